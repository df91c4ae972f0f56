"""Every card and token, declared as data from the steps in `engine`."""

from darwin_table.games.beagle.cards.base.adventures import ADVENTURES
from darwin_table.games.beagle.cards.base.beasts import BEASTS
from darwin_table.games.beagle.cards.base.equipment import DISCOVERIES, INVENTIONS, STARTING_ITEMS
from darwin_table.games.beagle.cards.base.events import EVENTS, WRECKAGE
from darwin_table.games.beagle.cards.base.mysteries import MYSTERIES
from darwin_table.games.beagle.cards.base.skills import SKILLS
from darwin_table.games.beagle.cards.voyage.events import DARWINS_EVENTS, UNIVERSAL_EVENTS
from darwin_table.games.beagle.cards.voyage.skills import DARWINS_SKILLS, MISSIONARYS_SKILLS
from darwin_table.games.beagle.engine.model import Box

CARD_SET = 2
"""The latest. Raise it to add cards, which name it as `since`, or to change one of our values."""

BOX = Box(
    (
        *EVENTS,
        *DARWINS_EVENTS,
        *UNIVERSAL_EVENTS,
        *WRECKAGE,
        *ADVENTURES,
        *MYSTERIES,
        *STARTING_ITEMS,
        *DISCOVERIES,
    ),
    BEASTS,
    INVENTIONS,
    (*SKILLS, *MISSIONARYS_SKILLS, *DARWINS_SKILLS),
)
