"""Scenario 2's numbers."""

from typing import NamedTuple

from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Cost, Difficulty, Good, Item, Level
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.model import NOTHING, Step
from darwin_table.games.beagle.engine.needs import NO_NEEDS, Needs
from darwin_table.games.beagle.engine.people import Heal, Morale, Who
from darwin_table.games.beagle.engine.stores import Gain, Raise

ROUNDS = 8
BARREL_COST: Cost = ((Good.WOOD, 1),)

FIRST_ANIMALS = 5
WINTER_ROUNDS = {1: (ROUNDS,), 2: ()}
"""C-7.11, by card set."""

CREW_BARRELS = {1: 1, 2: 1, 3: 1, 4: 2}
CREW_FOOD = {1: 1, 2: 1, 3: 2, 4: 2}
"""C-7.10: what must be stowed for the crew, by the number of players."""
PLANTS_BARRELS = {1: (0, 1, 1, 2, 2), 2: (0, 0, 0, 1, 2)}
"""C-7.10, by card set: the Barrels for no Plant, for one, and so on. Any more share the last."""
MOST_BEASTS_FED = 3
"""C-7.10: any more share what these get."""

BARRELS = 6
WOOD, FUR, TREE = Good.WOOD, Good.FUR, Good.LARGE_TREE


class Job(NamedTuple):
    """One way to repair a location."""

    word: str
    """What stands for it in a move."""
    cost: Cost
    needs: Needs = NO_NEEDS
    salvage: Step = NOTHING
    maximum: bool = False


def _best(cost: Cost, tool: Item, salvage: Step) -> Job:
    return Job("max", cost, Needs((tool,)), salvage, maximum=True)


JOBS = {
    Location.MAST: (Job("min", ((TREE, 1),)), _best(((TREE, 2),), Item.ROPE, Gain(WOOD, 2))),
    Location.SAILS: (
        Job("min fur", ((FUR, 1),)),
        Job("min wood", ((WOOD, 2),)),
        _best(((FUR, 2),), Item.KNIFE, Raise(Level.ROOF)),
    ),
    Location.CANNONS: (
        Job("min", ((WOOD, 1),)),
        _best(((WOOD, 2),), Item.FIRE, Raise(Level.WEAPON, 2)),
    ),
    Location.RUDDER: (Job("min", ((WOOD, 1),)), _best(((WOOD, 2),), Item.ROPE, Morale(2))),
    Location.HOLD: (
        Job("min", ((WOOD, 1),)),
        _best(((WOOD, 3),), Item.KNIFE, Gain(Good.RATION, 2)),
    ),
    Location.KEEL: (
        Job("min", ((TREE, 1),)),
        _best(((TREE, 1), (WOOD, 2)), Item.POT, Heal(Who.EVERYONE)),
    ),
}


class Start(NamedTuple):
    """A column of C-12.4."""

    tiles: int
    exhausted: int
    inventions: int
    items: int
    wounds: int
    levels: int
    morale: int
    wood: int
    fur: int
    weapon: int


STARTS = {
    Difficulty.EASY: Start(5, 3, 3, 5, 0, 5, 1, 3, 2, 3),
    Difficulty.STANDARD: Start(6, 4, 2, 4, 1, 3, 0, 2, 1, 2),
    Difficulty.HARD: Start(7, 5, 1, 3, 2, 2, 0, 2, 1, 2),
}
MORE_WOOD: dict[int, dict[int, int]] = {1: {}, 2: {1: 1, 2: 1, 3: 4, 4: 4}}
"""C-12.4, by card set and players: the wood that is added to a column's."""
LAYING_ORDER = tuple(map(Space, ("B1", "B2", "A1", "C1", "B3", "A2", "C2", "B4")))
