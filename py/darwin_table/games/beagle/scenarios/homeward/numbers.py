"""Scenario 5's numbers."""

from typing import NamedTuple

from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.components import Cost, Difficulty, Good, Item
from darwin_table.games.beagle.engine.dice import WeatherDie
from darwin_table.games.beagle.engine.geography import Source, Terrain
from darwin_table.games.beagle.engine.needs import NO_NEEDS, Needs
from darwin_table.i18n import (
    Message,
    lazy,
)

ROUNDS = 8
ALREADY_BUILT = (Item.KNIFE, Item.ROPE, Item.POT)  # C-10.2
REMEDY_COST: Cost = ((Good.HERB, 1),)

DARWIN_TOKENS_ALONE = {Difficulty.EASY: 3, Difficulty.STANDARD: 2, Difficulty.HARD: 1}  # C-12.3
FIRST_WOUNDS = {1: 4, 2: 4, 3: 4, 4: 5}  # C-10.7, by the number of players
FIRST_MORALE = {1: -1, 2: -2, 3: -3, 4: -3}
SEA_DAMAGE = (Source.BIRD, Source.BIRD, Source.FISH, Source.FISH, Source.WOOD, Source.WOOD)
"""C-10.8: what a Set loses on each face of the d6."""

# A large party has more mouths to feed and a dearer Shelter to build, on the same beach.
SMALL_PARTY = 2
"""C-10.11: with more players than this, the Book strikes only one of the sick."""
REMEDY_HEALS = {1: {1: 1, 2: 1, 3: 3, 4: 3}, 2: {1: 1, 2: 3, 3: 5, 4: 5}}
"""C-10.13, by card set and players."""
FIRST_WEATHER = {1: {1: 3, 2: 3, 3: 3, 4: 5}, 2: {1: 2, 2: 5, 3: 3, 4: 6}}
"""C-10.10, by card set and players: the first round in which the d6 is rolled."""
LATER_ON_EASY = {1: 0, 2: 1}

_RAIN = (WeatherDie.RAIN,)
WEATHER = ((), (), _RAIN, _RAIN, (WeatherDie.RAIN, WeatherDie.ANIMALS), (WeatherDie.WINTER,))
"""C-10.10: the dice that each face of the d6 brings."""

HERB_ATTEMPTS = 2

PAIR_POINTS = 3
DAMAGED_SET = {1: (0, 0, 0), 2: (0, 2, 3)}
"""C-10.19, by card set: its points before Darwin's first step, and after each."""

PLAINS_WITHIN = 3
"""C-10.23: one of this many tiles at the top of the stack is plains."""


class Stage(NamedTuple):
    """One step of one of Darwin's actions."""

    value: int
    needs: Needs = NO_NEEDS
    spends: Good | None = None
    one_for: int | None = None
    """It spends one for every so many of the kind, rounded up; or else just one."""


class Care(NamedTuple):
    """One of Darwin's actions."""

    move: str
    name: Message
    stages: tuple[Stage, ...]


def _on(terrain: Terrain, *items: Item) -> Needs:
    return Needs(items, (terrain,))


# fmt: off
_FIRST_CARE = {
    Specimen.FOSSIL: Care("restore fossils", lazy("Restore Fossils"), (
        Stage(1, _on(Terrain.MOUNTAINS)), Stage(2, _on(Terrain.HILLS)))),
    Specimen.RARE_BEAST: Care("tend beasts", lazy("Tend Beasts"), (
        Stage(2, spends=Good.HERB), Stage(4, spends=Good.FOOD, one_for=2),
        Stage(6, Needs((Item.CURE,)), Good.WOOD))),
    Specimen.PLANT: Care("tend plants", lazy("Tend Plants"), (
        Stage(1, _on(Terrain.RIVER)), Stage(3, spends=Good.FOOD, one_for=2),
        Stage(4, _on(Terrain.PLAINS, Item.SHOVEL)))),
    Specimen.SET: Care("reconstruct collection", lazy("Reconstruct Collection"), (
        Stage(3, spends=Good.WOOD), Stage(5, Needs((Item.FIRE,))))),
}
_SECOND_CARE = _FIRST_CARE | {
    Specimen.RARE_BEAST: _FIRST_CARE[Specimen.RARE_BEAST]._replace(stages=(
        Stage(2, spends=Good.HERB), Stage(4, spends=Good.FOOD, one_for=4),
        Stage(6, Needs((Item.CURE,)), Good.WOOD))),
    Specimen.PLANT: _FIRST_CARE[Specimen.PLANT]._replace(stages=(
        Stage(3, spends=Good.FOOD, one_for=4), Stage(4, _on(Terrain.RIVER)))),
}
# fmt: on
CARE = {1: _FIRST_CARE, 2: _SECOND_CARE}
"""C-10.18, by card set."""

RANKS = {
    0: lazy("Forgotten passenger"),
    20: lazy("Keen amateur"),
    30: lazy("Respected collector"),
    40: lazy("Fellow of a learned society"),
    50: lazy("Celebrated naturalist"),
    60: lazy("Father of a theory"),
}
