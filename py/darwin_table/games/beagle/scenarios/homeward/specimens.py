"""Saving the specimens: Unique Resources, and Darwin's actions (C-10.17 to C-10.19)."""

from functools import cache
from math import ceil

from darwin_table.core.codec import stored_as
from darwin_table.core.errors import require
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.darwin import DARWINS_PAWNS
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.components import Cost, Field, Good
from darwin_table.games.beagle.engine.actions import Gather, carried
from darwin_table.games.beagle.engine.counting import without
from darwin_table.games.beagle.engine.geography import Source, Space
from darwin_table.games.beagle.engine.logic import At
from darwin_table.games.beagle.engine.model import Action, Context, Option, Question, State, Step
from darwin_table.games.beagle.engine.needs import NO_NEEDS
from darwin_table.games.beagle.engine.position import When
from darwin_table.games.beagle.engine.production import Store
from darwin_table.games.beagle.engine.records import BUTTON, Cause, Few, Place
from darwin_table.games.beagle.engine.stores import gain
from darwin_table.games.beagle.engine.terms import Terms
from darwin_table.games.beagle.engine.wording import deferred, sentences
from darwin_table.games.beagle.scenarios.homeward import events
from darwin_table.games.beagle.scenarios.homeward.numbers import DAMAGED_SET, Care, Stage
from darwin_table.games.beagle.scenarios.homeward.sheet import HomewardSheet
from darwin_table.i18n import Message, gettext, lazy, listing, ngettext


@stored_as("Homeward.SetAside")
class SetAside(Step):
    source: Source

    def run(self, context: Context, cause: Cause) -> None:
        HomewardSheet.of(context.state).uniques += (self.source,)
        context.note(events.UniqueGained(self.source))

    def text(self) -> str:
        return gettext(
            "Put {resource} on the Reconstruct Collection field.",
            resource=Specimen(self.source).times(1),
        )


def _take(amounts: list[Message]) -> str:
    return gettext("Take {goods}", goods=listing(amounts))


@stored_as("Homeward.ChooseOutput")
class ChooseOutput(Question):
    """Production, as cards have left it (C-15.6). Unique output that fits no gap is not offered."""

    wood: Few
    food: Few

    def options(self, state: State, cause: Cause) -> list[Option]:
        left = {Good.WOOD: self.wood, Good.FOOD: self.food}
        sources = [source for source in state.yielding(state.camp) if left[source.good]]
        label = deferred(_take, [good.times(amount) for good, amount in left.items() if amount])
        options = [Option("produce ordinary", label, BUTTON, (Store(*left.values()),))]
        if any(map(HomewardSheet.of(state).wanted, sources)):
            for source in sources:
                left[source.good] -= 1
            steps = (Store(*left.values()), *map(SetAside, sources))
            label = deferred(_take, [Specimen(source).times(1) for source in sources])
            options.append(Option("produce unique", label, BUTTON, steps))
        return options

    def prompt(self, state: State, cause: Cause) -> str:
        return gettext(
            "The camp is on a totem tile. Is its output ordinary, or Unique for Darwin’s Sets?"
        )


@cache
def _unique_terms(usual: Terms, space: Space, source: Source, wanted: bool) -> Terms:
    resource = Specimen(source).times(1)
    return usual._replace(
        move=f"{usual.move} unique",
        label=lazy("Gather {resource} at {place}", resource=resource, place=space.label),
        refusal=usual.refusal or ("" if wanted else lazy("no damaged Set lacks it")),
    )


@stored_as("Homeward.GatherUnique")
class GatherUnique(Gather):
    def terms(self, state: State) -> Terms:
        wanted = HomewardSheet.of(state).wanted(self.source)
        return _unique_terms(super().terms(state), self.space, self.source, wanted)

    def amount(self, state: State) -> int:
        """Only the extras are ordinary."""
        return super().amount(state) - 1

    def run(self, context: Context, cause: Cause) -> None:
        gain(context, cause, self.source.good, self.amount(context.state) + carried(context.state))
        context.push(Cause(), At(When.CLEANUP, SetAside(self.source)))

    def reward(self, state: State) -> str:
        extra = super().reward(state) if self.amount(state) else ""
        return sentences(SetAside(self.source).text(), extra)


def _value_text(kind: Specimen, value: int) -> str:
    if kind is Specimen.SET:
        return ngettext(
            "Each complete Set is then worth {n} Knowledge Point.",
            "Each complete Set is then worth {n} Knowledge Points.",
            value,
        )
    return ngettext(
        "Each {specimen} is then worth {n} Knowledge Point.",
        "Each {specimen} is then worth {n} Knowledge Points.",
        value,
        specimen=kind.label,
    )


def stage_cost(state: State, kind: Specimen, stage: Stage) -> Cost:
    held = Leg.of(state).specimens(kind)
    amount = ceil(held / stage.one_for) if stage.one_for else 1
    return ((stage.spends, amount),) if stage.spends and amount else ()


@cache
def _tend_terms(kind: Specimen, care: Care, stage: Stage | None, cost: Cost) -> Terms:
    """`stage` is None once all have been taken; Sets can still be mended then."""
    finished = stage is None and kind is not Specimen.SET
    return Terms(
        care.move,
        care.name,
        Place("scenario", kind),
        Field.UNTYPED,
        cost=cost,
        needs=stage.needs if stage else NO_NEEDS,
        claims=(care.move,),
        leaders=DARWINS_PAWNS,
        refusal=lazy("all its steps have been taken") if finished else "",
    )


@stored_as("Homeward.Tend")
class Tend(Action):
    specimen: Specimen

    def _next(self, state: State) -> Stage | None:
        sheet = HomewardSheet.of(state)
        stages, taken = sheet.care[self.specimen].stages, sheet.tended.count(self.specimen)
        return stages[taken] if taken < len(stages) else None

    def terms(self, state: State) -> Terms:
        stage = self._next(state)
        cost = stage_cost(state, self.specimen, stage) if stage else ()
        return _tend_terms(self.specimen, HomewardSheet.of(state).care[self.specimen], stage, cost)

    def run(self, context: Context, cause: Cause) -> None:
        sheet = HomewardSheet.of(context.state)
        if stage := self._next(context.state):
            sheet.tended += (self.specimen,)
            context.note(events.Tended(self.specimen, stage.value))
        for source in sheet.uniques if self.specimen is Specimen.SET else ():
            if source in sheet.gaps:
                sheet.gaps, sheet.uniques = (
                    without(sheet.gaps, source),
                    without(sheet.uniques, source),
                )
                context.note(events.SetCompleted(source))

    def reward(self, state: State) -> str:
        stage = self._next(state)
        value = stage.value if stage else HomewardSheet.of(state).value(self.specimen)
        if self.specimen is not Specimen.SET:
            return _value_text(self.specimen, value)
        mending = gettext("The Unique Resources on the field fill the gaps that they fit.")
        sheet = HomewardSheet.of(state)
        points = sheet.value_in(DAMAGED_SET)[sheet.tended.count(Specimen.SET) + bool(stage)]
        damaged = gettext("A damaged one is worth {points}.", points=points)
        return sentences(mending, _value_text(self.specimen, value), damaged)

    def check(self, state: State) -> None:
        require(
            self.specimen in HomewardSheet.of(state).care, "Darwin tends the specimens that score"
        )
