"""Scenario 1's numbers."""

from darwin_table.games.beagle.components import Cost, Difficulty, Good

ROUNDS = 10
CAGES_COST: Cost = ((Good.WOOD, 1),)
CHESTS_COST: Cost = ((Good.WOOD, 2),)
CAPTURE_PAWNS = 2

KINDS_NEEDED = 3
KNOWLEDGE_NEEDED = 16
FIRST_RAIN, FIRST_ANIMALS = 4, 8
FIRST_WINTER: dict[int, dict[Difficulty, tuple[int, ...]]] = {
    1: {},
    2: {Difficulty.STANDARD: (9, 8, 9, 9), Difficulty.HARD: (6, 6, 8, 8)},
}
"""C-6.3, by card set and difficulty, for one to four players."""

CAGES = 4
CHESTS = 3
FOSSILS_A_TILE = 2

CAGES_A_BUILD = 2
CHEST_YIELDS = {1: (1, 0, 1, 1, 1, 1), 2: (1, 1, 1, 1, 2, 2)}
"""C-6.13, by card set: what a Chest gives on each face of its d6."""
DRIES_UP = 1
