"""The sickness and its cure (C-10.9, C-10.11 to C-10.13, C-10.15, C-10.20)."""

from functools import cache

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.components import Deck, Field, Good, Item, Limit, Role
from darwin_table.games.beagle.engine.actions import CARRIERS, carried
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.logic import At, Conditional, do
from darwin_table.games.beagle.engine.model import (
    Action,
    Card,
    Context,
    Option,
    Question,
    State,
    Step,
)
from darwin_table.games.beagle.engine.needs import Needs
from darwin_table.games.beagle.engine.people import (
    Determination,
    Morale,
    Restrict,
    Who,
    Wound,
    heal,
    person_option,
)
from darwin_table.games.beagle.engine.position import When
from darwin_table.games.beagle.engine.records import Cause, Place
from darwin_table.games.beagle.engine.stores import Gain, Lose, gain
from darwin_table.games.beagle.engine.terms import Terms
from darwin_table.games.beagle.engine.wording import Names, deferred, sentences
from darwin_table.games.beagle.scenarios.homeward import events
from darwin_table.games.beagle.scenarios.homeward.numbers import (
    HERB_ATTEMPTS,
    REMEDY_COST,
    SMALL_PARTY,
)
from darwin_table.games.beagle.scenarios.homeward.reasons import HomewardRule
from darwin_table.games.beagle.scenarios.homeward.sheet import HomewardSheet
from darwin_table.i18n import Text, gettext, lazy, lazy_pgettext, ngettext

_VICTIM = Who.VICTIM


@stored_as("Homeward.EachSick")
class EachSick(Step):
    """`step` befalls the victim, who is each sick member in turn."""

    step: Step

    def run(self, context: Context, cause: Cause) -> None:
        for role in reversed(HomewardSheet.of(context.state).sick(context.state)):
            context.push(Cause(cause.card, role), self.step)

    def text(self) -> str:
        return self.step.text_for(Names(lazy("Each sick character")))


@stored_as("Homeward.OneSick")
class OneSick(Question):
    """`step` befalls the sick member with the most wounds, or the fewest."""

    step: Step
    most: bool

    def options(self, state: State, cause: Cause) -> list[Option]:
        wounds = {role: state.people[role].wounds for role in HomewardSheet.of(state).sick(state)}
        extreme = (max if self.most else min)(wounds.values(), default=0)
        return [
            person_option(
                "afflict", role, deferred(self.step.text_for, Names(role.subject)), self.step
            )._replace(cause=Cause(cause.card, role))
            for role, taken in wounds.items()
            if taken == extreme
        ]

    def prompt(self, state: State, cause: Cause) -> str:
        return gettext("It is a tie. Whom does the disease strike?")

    def text(self) -> str:
        most = lazy("The sick character with the most wounds")
        fewest = lazy("The sick character with the fewest wounds")
        return self.step.text_for(Names(most if self.most else fewest))


@stored_as("Homeward.IfAnySick")
class IfAnySick(Conditional):
    step: Step

    def run(self, context: Context, cause: Cause) -> None:
        if HomewardSheet.of(context.state).sick(context.state):
            context.push(cause, self.step)

    def text_for(self, names: Names) -> str:
        return gettext("If anyone is sick: {effect}", effect=self.step.text_for(names))


def _disease(id: str, name: Text, effect: Step) -> Card:
    return Card(id, name, Deck.DISEASE, effect)


_FEVER = EachSick(Wound(_VICTIM))
DISEASES = (
    _disease("fever", lazy_pgettext("card", "Fever"), _FEVER),
    _disease("scurvy", lazy_pgettext("card", "Scurvy"), EachSick(Determination(_VICTIM, -1))),
    _disease("flux", lazy_pgettext("card", "Flux"), IfAnySick(do(Lose(Good.FOOD), Morale(-1)))),
    _disease("ague", lazy_pgettext("card", "Ague"), OneSick(Wound(_VICTIM, 2), most=False)),
    _disease(
        "wasting",
        lazy_pgettext("card", "Wasting"),
        OneSick(Restrict(_VICTIM, Limit.MUST_REST), most=True),
    ),
)


_LIGHT_FEVER = OneSick(Wound(_VICTIM), most=False)


@stored_as("Homeward.Book")
class HomewardBook(Step):
    """The Book effect."""

    def run(self, context: Context, cause: Cause) -> None:
        context.push(cause, _FEVER if context.state.players <= SMALL_PARTY else _LIGHT_FEVER)

    def text(self) -> str:
        return gettext(
            "Each sick character takes 1 wound. With more than {players} players, "
            "only the one with the fewest wounds does.",
            players=SMALL_PARTY,
        )


@stored_as("Homeward.CureMember")
class CureMember(Step):
    rule = HomewardRule.REMEDY
    role: Role

    def run(self, context: Context, cause: Cause) -> None:
        sheet = HomewardSheet.of(context.state)
        if self.role in sheet.sick(context.state):
            sheet.cured += (self.role,)
            context.note(events.Cured(self.role))
            heal(context, self.role, sheet.remedy_heals(context.state))


@stored_as("Homeward.GiveRemedy")
class GiveRemedy(Question):
    def options(self, state: State, cause: Cause) -> list[Option]:
        sick = HomewardSheet.of(state).sick(state)
        return [
            person_option("cure", r, lazy("Cure {who}", who=r.label), CureMember(r)) for r in sick
        ]

    def prompt(self, state: State, cause: Cause) -> str:
        return gettext("Who takes the Remedy?")

    def text(self) -> str:
        return gettext("One sick character is cured for good.")


_DOSE = At(When.CLEANUP, GiveRemedy())


@cache
def _remedy_terms(camp: Space, wanted: int) -> Terms:
    return Terms(
        "build remedy",
        lazy("Brew a Remedy"),
        Place("invention", "remedy"),
        Field.BUILD,
        rolled=True,
        cost=REMEDY_COST,
        needs=Needs((Item.POT,)),
        space=camp,
        claims=("remedy",),
        most=wanted,
        refusal="" if wanted > 0 else lazy("nobody needs one"),
    )


@stored_as("Homeward.BrewRemedy")
class BrewRemedy(Action):
    def terms(self, state: State) -> Terms:
        brewed = sum(delayed.step == _DOSE.step for delayed in state.delayed)
        return _remedy_terms(state.camp, len(HomewardSheet.of(state).sick(state)) - brewed)

    def run(self, context: Context, cause: Cause) -> None:
        context.push(Cause(), _DOSE)

    def text(self) -> str:
        return _DOSE.text()

    def reward(self, state: State) -> str:
        healed = HomewardSheet.of(state).remedy_heals(state)
        healing = ngettext("It also heals {n} wound.", "It also heals {n} wounds.", healed)
        return sentences(self.text(), healing)


@cache
def _herbs_terms(space: Space, uncovered: bool) -> Terms:
    return Terms(
        f"gather {space} herbs",
        lazy("Gather Herbs at {place}", place=space.label),
        Place("space", space, "herbs"),
        Field.GATHER,
        rolled=True,
        space=space,
        claims=(f"{space} herbs",),
        most=HERB_ATTEMPTS,
        aids=CARRIERS,
        refusal="" if uncovered else lazy("the plains are covered"),
    )


@stored_as("Homeward.GatherHerbs")
class GatherHerbs(Action):
    space: Space

    def terms(self, state: State) -> Terms:
        return _herbs_terms(self.space, bool(state.terrain(self.space)))

    def run(self, context: Context, cause: Cause) -> None:
        gain(context, cause, Good.HERB, 1 + carried(context.state))

    def text(self) -> str:
        return Gain(Good.HERB).text()

    def brings(self, state: State, good: Good) -> int:
        return int(good is Good.HERB)
