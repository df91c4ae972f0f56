"""Scenario 4's actions, Inventions, Discovery tokens and Brainstorm (C-9.7, C-9.13 to C-9.15)."""

from functools import cache

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.specimens import collect
from darwin_table.games.beagle.cards.base.equipment import discovery
from darwin_table.games.beagle.components import Cost, Field, Good, Item, Role
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.items import DrawInventions
from darwin_table.games.beagle.engine.model import Action, Context, Option, Question, State, Step
from darwin_table.games.beagle.engine.needs import Needs
from darwin_table.games.beagle.engine.people import HealAnyone, LoseDetermination, person_option
from darwin_table.games.beagle.engine.records import Cause, Few, Place
from darwin_table.games.beagle.engine.stores import Gain, gain
from darwin_table.games.beagle.engine.terms import Terms
from darwin_table.games.beagle.scenarios.tribes import events
from darwin_table.games.beagle.scenarios.tribes.moods import GainCulture, MoveTribe, PleaseAnyTribe
from darwin_table.games.beagle.scenarios.tribes.numbers import (
    BRAINSTORM_DRAWS,
    CUSTOMS,
    TRINKET_COSTS,
)
from darwin_table.games.beagle.scenarios.tribes.reasons import TribesRule
from darwin_table.games.beagle.scenarios.tribes.sheet import TribesSheet, TribeStep
from darwin_table.i18n import gettext, lazy, lazy_pgettext, ngettext

BRAINSTORM = "brainstorm"
_DRAW = DrawInventions(BRAINSTORM_DRAWS)

BEADS = discovery("glass-beads", lazy("Glass Beads"), PleaseAnyTribe())
MASK = discovery("carved-mask", lazy("Carved Mask"), GainCulture())
TOKENS = (
    BEADS,
    MASK,
    discovery("pelt", lazy_pgettext("card", "Pelt"), Gain(Good.FUR)),
    discovery("healing-paste", lazy("Healing Paste"), HealAnyone(2)),
)


@cache
def _entice_terms(tribe: int, space: Space, in_camp: bool) -> Terms:
    return Terms(
        f"entice {tribe} {space}",
        lazy("Entice Tribe {number} to {place}", number=tribe, place=space.label),
        Place("space", space, f"tribe-{tribe}"),
        Field.UNTYPED,
        cost=((CUSTOMS[tribe].demand, 1),),
        lent=True,
        space=space,
        claims=(f"tribe {tribe}",),
        refusal=lazy("a Tribe cannot be enticed to the camp tile") if in_camp else "",
    )


@stored_as("Tribes.Entice")
class Entice(Action, TribeStep):
    space: Space

    def terms(self, state: State) -> Terms:
        return _entice_terms(self.tribe, self.space, self.space is state.camp)

    def run(self, context: Context, cause: Cause) -> None:
        context.push(cause, MoveTribe(self.tribe, self.space))

    def text(self) -> str:
        return gettext(
            "The Tribe moves there, and you get {goods} back.",
            goods=CUSTOMS[self.tribe].demand.times(1),
        )

    def brings(self, state: State, good: Good) -> int:
        return sum(
            amount
            for planned in state.plan
            if planned.action == self
            for kind, amount in planned.paid
            if kind is good
        )


@cache
def _secret_terms(tribe: int, space: Space, explored: bool) -> Terms:
    return Terms(
        f"capture secret {tribe}",
        lazy(
            "Capture the secret of Tribe {number} at {place}",
            number=tribe,
            place=space.label,
        ),
        Place("space", space, "secret"),
        Field.EXPLORE,
        rolled=True,
        space=space,
        claims=(f"secret {tribe}",),
        refusal="" if explored else lazy("the space must be explored first"),
    )


@stored_as("Tribes.CaptureSecret")
class CaptureSecret(Action, TribeStep):
    space: Space

    def terms(self, state: State) -> Terms:
        return _secret_terms(self.tribe, self.space, bool(state.tile(self.space)))

    def gone(self, state: State) -> bool:
        return TribesSheet.of(state).tribe(self.tribe).secret is not self.space

    def run(self, context: Context, cause: Cause) -> None:
        sheet = TribesSheet.of(context.state)
        if not self.gone(context.state):
            sheet.update(self.tribe, sheet.tribe(self.tribe)._replace(secret=None, captured=True))
            context.note(events.SecretCaptured(self.tribe))
            collect(context, Specimen.SECRET, 1)

    def text(self) -> str:
        return gettext("The secret goes to Darwin’s cabin.")


@cache
def _trinket_terms(camp: Space, room: int, cost: Cost) -> Terms:
    return Terms(
        "build trinket",
        lazy("Make a Trinket"),
        Place("invention", "trinket"),
        Field.BUILD,
        rolled=True,
        cost=cost,
        space=camp,
        claims=("trinket",),
        most=room,
        refusal="" if room else lazy("the party holds as many as it can"),
    )


@stored_as("Tribes.BuildTrinket")
class BuildTrinket(Action):
    def terms(self, state: State) -> Terms:
        sheet = TribesSheet.of(state)
        room, cost = sheet.room_for(state, Good.TRINKET), sheet.value_in(TRINKET_COSTS)
        return _trinket_terms(state.camp, room, cost)

    def run(self, context: Context, cause: Cause) -> None:
        gain(context, cause._replace(actor=None), Good.TRINKET, 1)

    def text(self) -> str:
        return gettext("Gain 1 Trinket, an Item good only for a Trade.")


@cache
def _signal_fire_terms(camp: Space) -> Terms:
    return Terms(
        "build signal-fire",
        lazy("Build the Signal Fire"),
        Place("invention", "signal-fire"),
        Field.BUILD,
        rolled=True,
        needs=Needs((Item.FIRE,)),
        space=camp,
        claims=("signal-fire",),
    )


@stored_as("Tribes.BuildSignalFire")
class BuildSignalFire(Action):
    def terms(self, state: State) -> Terms:
        return _signal_fire_terms(state.camp)

    def gone(self, state: State) -> bool:
        return TribesSheet.of(state).signal_fire

    def run(self, context: Context, cause: Cause) -> None:
        TribesSheet.of(context.state).signal_fire = True
        context.note(events.SignalFireBuilt())

    def text(self) -> str:
        return gettext("In each Event phase, one Tribe can be made to stay put after its roll.")


def _determination(state: State) -> dict[Role, int]:
    return {role: held for role in state.members if (held := state.people[role].determination)}


@stored_as("Tribes.PoolIdeas")
class PayForBrainstorm(Question):
    """The members pay for a Brainstorm, a token at a time."""

    rule = TribesRule.BRAINSTORM
    owed: Few

    def options(self, state: State, cause: Cause) -> list[Option]:
        held = _determination(state)
        rest = PayForBrainstorm(self.owed - 1) if self.owed > 1 else _DRAW
        options = [
            person_option(
                "pay",
                role,
                lazy("{who} pays 1", who=role.subject),
                LoseDetermination(role, 1),
                rest,
            )
            for role in held
        ]
        return options if sum(held.values()) > self.owed else options[:1]

    def prompt(self, state: State, cause: Cause) -> str:
        return ngettext(
            "The Brainstorm takes {n} more Determination. Who pays next?",
            "The Brainstorm takes {n} more Determination. Who pays next?",
            self.owed,
        )


@stored_as("Tribes.Brainstorm")
class Brainstorm(Step):
    def run(self, context: Context, cause: Cause) -> None:
        context.state.used += (BRAINSTORM,)
        context.note(events.Brainstormed())
        context.push(cause, PayForBrainstorm(len(context.state.members)))

    def possible(self, state: State, cause: Cause) -> bool:
        return (
            not state.plan
            and BRAINSTORM not in state.used
            and sum(_determination(state).values()) >= len(state.members)
            and _DRAW.possible(state, cause)
        )
