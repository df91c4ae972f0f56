"""Scenario 3's numbers. Those of the chart are in `chart`."""

from typing import NamedTuple

from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Difficulty, Good

ROUNDS = 12
SHOALS_NEEDED = 3
EVENTS_AN_ICON = 3
LARGE_TREES = 5
MORALE_RECOVERED = 1
"""C-8.5: by a party that sets out with its morale below 0."""

# The ship

SOUND, PATCHED, BATTERED, CRITICAL = 1, 2, 4, 5
HULL_WOOD, HULL_ROPE = 10, 5
STORM_DICE, SQUALL_DICE = 2, 3
PRODUCTION_FOOD = 1
SPAR_WOUNDS = 1
"""C-8.27: for each character, when the Mast reaches V."""
KEEL_TEARS_OUT = 2
"""C-8.27: the wood that the Hull loses when the Keel reaches V."""

# Actions (C-8.21)

THREAT_DETERMINATION = 1
HUNT_PAWNS, HUNT_FOOD = 2, 2
COMBAT_WEAR = 1
"""C-8.14: the Weapon levels that a Combat costs."""
REPAIR_WOOD = {BATTERED: 1, CRITICAL: 2}
"""By the level repaired from; the others are free."""
ISLET_YIELDS = {Good.FOOD: 3, Good.LARGE_TREE: 1, Good.WOOD: 2}

# Gear (C-8.22)

GEAR_PRICE = 1
MOST_GEAR = {Location.SAILS: 1, Location.CANNONS: 3, Location.RUDDER: 2, Location.HOLD: 1}
"""How many Sea Anchors, Nets, Oars and Hammocks the ship can have."""
PROTECTION_TOKENS = 3
HARPOON_WEAPON = 2
NET_FOOD = 1
HAMMOCK_HEALING = 1


class Outfit(NamedTuple):
    rope_at_hand: int
    """C-8.6: in the stores at the start."""
    rope_taken: int
    """C-8.21e: out of the Hull, by one action."""
    harpoon_food: int
    planks: int
    """The Protection tokens that one Planking gives."""


OUTFITS = {1: Outfit(0, 1, 0, 1), 2: Outfit(1, 2, 3, 2)}
"""By card set."""

# Finds (C-8.23, C-8.25, C-8.26, C-8.28)

SKELETON_DETERMINATION, SHOAL_DETERMINATION, ADVENTURE_DETERMINATION = 3, 2, 1
EGGS_FOOD, SCHOOL_FOOD = 2, 2


class Start(NamedTuple):
    """A column of C-12.3."""

    weapon: int
    sound: tuple[Location, ...]
    wood: int


STARTS = {
    Difficulty.EASY: Start(3, tuple(Location), 3),
    Difficulty.STANDARD: Start(2, (), 1),
    Difficulty.HARD: Start(1, (), 0),
}
STRAINED: dict[int, dict[tuple[Difficulty, int], tuple[Location, ...]]] = {
    1: {},
    2: {
        (Difficulty.HARD, 3): tuple(Location)[:2],
        (Difficulty.STANDARD, 4): tuple(Location)[:4],
        (Difficulty.HARD, 4): tuple(Location)[:4],
    },
}
"""C-12.3, by card set, difficulty and players: the locations that start one level worse."""
