"""Scenario 4's numbers."""

from enum import StrEnum
from typing import NamedTuple

from darwin_table.games.beagle.components import Cost, Good, Item
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.i18n import (
    Message,
    lazy_pgettext,
)

ROUNDS = 10
ALREADY_BUILT = (Item.ROPE, Item.KNIFE, Item.SHOVEL)
TRIBES_IN_PLAY = {1: 2, 2: 2, 3: 3, 4: 4}
SECRETS_NEEDED = {1: 2, 2: 2, 3: 3, 4: 3}
"""By the number of players."""
TRINKET_COSTS: dict[int, Cost] = {1: ((Good.WOOD, 1),), 2: ()}
"""C-9.13, by card set."""
SMALL_PARTY = 2
SMALL_PARTY_BOOK_EFFECTS = 3
"""How often the Book effect happens to so few players, except on easy."""
BRAINSTORM_DRAWS = 2

FIRST_RAIN = 6
SHOALS_EXPECTED = 3
"""C-9.1: each Shoal beyond these is worth 1 Determination to everyone."""

LOWEST_BOX, NEUTRAL_BOX, HIGHEST_BOX = 1, 4, 7
MOST_TRINKETS = 3
UPKEEP_ROUNDS = (5, 10)


class Customs(NamedTuple):
    demand: Good
    boxes_a_gift: int
    face: Face
    """The face of the red die that offends it."""


CUSTOMS = {
    1: Customs(Good.WOOD, 1, Face.PALISADE),
    2: Customs(Good.FOOD, 1, Face.BLANK),
    3: Customs(Good.FUR, 2, Face.FOOD),
    4: Customs(Good.TROPHY, 2, Face.BEAST),
}


class Mood(StrEnum):
    HOSTILE = "hostile"
    WARY = "wary"
    NEUTRAL = "neutral"
    FRIENDLY = "friendly"
    TRUSTING = "trusting"

    @property
    def label(self) -> Message:
        return _MOOD_NAMES[self]


_MOOD_NAMES = {
    "hostile": lazy_pgettext("mood of a Tribe", "hostile"),
    "wary": lazy_pgettext("mood of a Tribe", "wary"),
    "neutral": lazy_pgettext("mood of a Tribe", "neutral"),
    "friendly": lazy_pgettext("mood of a Tribe", "friendly"),
    "trusting": lazy_pgettext("mood of a Tribe", "trusting"),
}


MOODS = {
    1: Mood.HOSTILE,
    2: Mood.WARY,
    3: Mood.WARY,
    4: Mood.NEUTRAL,
    5: Mood.FRIENDLY,
    6: Mood.FRIENDLY,
    7: Mood.TRUSTING,
}

WARES_OFFERED = 3
