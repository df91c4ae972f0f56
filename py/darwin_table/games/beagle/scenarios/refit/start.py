"""Scenario 2's two setups: after the storm (C-7.1 to C-7.9), and alone (C-12.4, C-12.5)."""

from typing import NamedTuple

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.bonuses import bonuses
from darwin_table.games.beagle.campaign.carry_over import IslandLeft, knowledge
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.campaign.reasons import VoyageRule
from darwin_table.games.beagle.components import STARTING_INVENTIONS, Good, Level, Role
from darwin_table.games.beagle.engine import setup
from darwin_table.games.beagle.engine.counting import tally, without
from darwin_table.games.beagle.engine.geography import COORDINATES, Space
from darwin_table.games.beagle.engine.items import lose_item
from darwin_table.games.beagle.engine.land import Exhaust, Reach, lay_tile
from darwin_table.games.beagle.engine.model import Context, Option, Question, State
from darwin_table.games.beagle.engine.records import BUTTON, NO_CAUSE, Cause, Few
from darwin_table.games.beagle.engine.stores import Gain, Raise, change_level
from darwin_table.games.beagle.scenarios.refit.numbers import LAYING_ORDER, MORE_WOOD, STARTS
from darwin_table.games.beagle.scenarios.refit.reasons import RefitRule
from darwin_table.i18n import (
    lazy,
    ngettext,
)


class Storm(NamedTuple):
    """For the journal: what follows is the storm's doing."""


def after_the_storm(context: Context, left: IslandLeft) -> None:
    state = context.state
    state.island, state.camp, state.shelter = dict(left.island), left.camp, left.shelter
    state.inventions, state.items = left.inventions, left.items
    state.barren, state.shelved = left.barren, left.shelved
    state.morale, state.first = left.morale, state.members[left.first]
    for good, amount in left.stock:
        tally(state.stock, good, amount)
    for level, height in zip(Level, (left.roof, left.palisade, left.weapon), strict=True):
        tally(state.levels, level, height)
    for role, wounds in zip(state.members, left.wounds, strict=True):
        state.people[role].wounds = wounds
    if Role.FRIDAY in state.people:
        state.people[Role.FRIDAY].wounds = left.friday

    context.note(Storm())
    context.because(RefitRule.STORM)
    change_level(context, Level.ROOF, -1)
    change_level(context, Level.PALISADE, -1)
    items = list(state.items)
    for _ in range(len(items) // 2):
        lose_item(context, context.chance.pick(items))
    points = knowledge(Leg.of(state).cabin)
    context.because(VoyageRule.KNOWLEDGE_BONUS)
    context.push(NO_CAUSE, *(bonus for needed, bonus in bonuses(state).items() if points >= needed))


@stored_as("Refit.ShareLevels")
class ShareLevels(Question):
    total: Few

    def options(self, state: State, cause: Cause) -> list[Option]:
        return [
            Option(
                f"roof {roof}",
                lazy("Roof {roof}, Palisade {palisade}", roof=roof, palisade=self.total - roof),
                BUTTON,
                (Raise(Level.ROOF, roof), Raise(Level.PALISADE, self.total - roof)),
            )
            for roof in range(self.total + 1)
        ]

    def prompt(self, state: State, cause: Cause) -> str:
        return ngettext(
            "Share {n} level between the Roof and the Palisade.",
            "Share {n} levels between the Roof and the Palisade.",
            self.total,
        )


def shelter_site(state: State) -> Space:
    """C-12.4: the tile of the beach's row, the middle one, that lies furthest from the beach."""
    _, row = COORDINATES[LAYING_ORDER[0]]
    in_row = (space for space in state.explored() if COORDINATES[space][1] == row)
    return max(in_row, key=COORDINATES.__getitem__)


def alone(context: Context) -> None:
    state, start = context.state, STARTS[context.state.difficulty]
    setup.lay_beach(context, start.inventions)
    for space in LAYING_ORDER[1 : start.tiles + 1]:
        lay_tile(context, space)
    state.camp, state.shelter, state.morale = shelter_site(state), True, start.morale
    tally(
        state.stock, Good.WOOD, start.wood + Leg.of(state).value_in(MORE_WOOD).get(state.players, 0)
    )
    tally(state.stock, Good.FUR, start.fur)
    tally(state.levels, Level.WEAPON, start.weapon)
    for role in state.members:
        state.people[role].wounds = start.wounds

    context.push(NO_CAUSE, ShareLevels(start.levels))
    cards = [*STARTING_INVENTIONS, *state.inventions[-start.inventions :]]
    for _ in range(start.items):
        item = context.chance.pick(cards)
        state.inventions, state.items = without(state.inventions, item), (*state.items, item)
        once = state.scenario.box.inventions[item].once
        if isinstance(once, Raise):
            state.barren += (item,)
        elif not isinstance(once, Gain):  # Its token is placed; it gives no level or resource.
            context.push(Cause(item), once)
    for space in reversed(LAYING_ORDER[: start.exhausted]):
        context.push(Cause(space=space), Exhaust(Reach.HERE))
