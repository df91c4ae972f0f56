"""The 20 Event cards that come with the campaign. Their contents are our own (C-11.2)."""

from darwin_table.games.beagle.cards.base.events import (
    BOOK,
    BROWN,
    DESPAIR,
    FIRE,
    GREEN,
    GREY,
    SHOVEL,
    event,
)
from darwin_table.games.beagle.cards.shorthand import (
    BUILD,
    EVERYONE,
    EXPLORE,
    FIRST_PLAYER,
    FOOD,
    FUR,
    GATHER,
    PALISADE,
    RAIN,
    ROOF,
    STORM,
    WOOD,
    gain_determination,
    threat,
)
from darwin_table.games.beagle.components import Item, Limit, Role, Token
from darwin_table.games.beagle.engine.geography import FOOD_SOURCES
from darwin_table.games.beagle.engine.land import Exhaust, Marks, Reach, ReverseMarks
from darwin_table.games.beagle.engine.logic import do
from darwin_table.games.beagle.engine.model import Threat, Way
from darwin_table.games.beagle.engine.people import (
    Determination,
    Heal,
    LoseDetermination,
    Morale,
    Restrict,
    Wound,
)
from darwin_table.games.beagle.engine.position import Yield
from darwin_table.games.beagle.engine.production import Production
from darwin_table.games.beagle.engine.stores import Gain, Lose, Lower, Pay
from darwin_table.games.beagle.engine.tokens import PutNear, RemoveAnyToken, put
from darwin_table.i18n import lazy, lazy_pgettext

DARWIN = Role.DARWIN
TRAP, MONSTER, TREASURE = Token.TRAP, Token.MONSTER, Token.TREASURE

# fmt: off
DARWINS_EVENTS = (
    event("ED1", lazy("Mislaid Notebook"), BOOK, LoseDetermination(DARWIN, 2),
          threat(reward=Determination(DARWIN, 2), if_ignored=Morale(-1))),
    event("ED2", lazy("Heated Debate"), BOOK, Morale(-1),
          Threat((Way(Morale(2), pawns=2, joined_by=DARWIN),), if_ignored=DESPAIR)),
    event("ED3", lazy("Candlelit Study"), BOOK, do(Wound(DARWIN), Determination(DARWIN, 2)),
          Threat((Way(Heal(DARWIN, 2), led_by=DARWIN),),
                 if_ignored=Restrict(DARWIN, Limit.NO_PAWN))),
    event("ED4", lazy("Damp Papers"), BROWN, RAIN,
          threat(WOOD, reward=gain_determination(2), if_ignored=LoseDetermination(DARWIN)),
          ).revised(2, threat(WOOD, reward=(Morale(1), gain_determination(2)),
                              if_ignored=(Morale(-1), LoseDetermination(DARWIN)))),
    event("ED5", lazy("Beetle Bite"), GREY, Wound(DARWIN),
          threat(Item.CURE, reward=(gain_determination(), Heal(DARWIN)),
                 if_ignored=Wound(DARWIN, 2))),
    event("ED6", lazy("Off the Path"), GREEN, Restrict(DARWIN, Limit.EXPLORE_OR_REST),
          threat(if_ignored=Wound(DARWIN, 2))),
)

UNIVERSAL_EVENTS = (
    event("EU1", lazy("Glint in the Rocks"), BOOK, PutNear((TREASURE, TRAP)),
          threat(SHOVEL, reward=(gain_determination(), RemoveAnyToken(TRAP)),
                 if_ignored=RemoveAnyToken(TREASURE))),
    event("EU2", lazy("Night Prowler"), BOOK, put(MONSTER, GATHER),
          threat(weapon=2, reward=(gain_determination(2), RemoveAnyToken(MONSTER)),
                 if_ignored=Lower(PALISADE))),
    event("EU3", lazy("Old Snares"), BOOK, put(TRAP, EXPLORE),
          threat(Item.KNIFE, reward=(gain_determination(), RemoveAnyToken(TRAP)),
                 if_ignored=Wound(FIRST_PLAYER, 2))),
    event("EU4", lazy_pgettext("card", "Termites"), BOOK, Lose(WOOD),
          threat(FIRE, reward=gain_determination(2), if_ignored=Lower(ROOF))),
    event("EU5", lazy("Thieving Gulls"), BOOK, Lose(FOOD),
          threat(weapon=1, reward=Gain(FOOD), if_ignored=Production(Yield.NO_FOOD))),
    event("EU6", lazy_pgettext("card", "Homesick"), BOOK, Morale(-1),
          threat(pawns=2, reward=(Morale(1), gain_determination()), if_ignored=DESPAIR),
          ).revised(2, threat(reward=(Morale(1), gain_determination()), if_ignored=DESPAIR)),
    event("EU7", lazy("Falling Glass"), BOOK, RAIN,
          threat(WOOD, reward=gain_determination(2), if_ignored=STORM)),
    event("EU8", lazy("Buried Strongbox"), BROWN, do(put(TREASURE, BUILD), Wound(FIRST_PLAYER)),
          threat(SHOVEL, if_ignored=Morale(-1))),
    event("EU9", lazy("Rotten Footing"), BROWN, put(TRAP, BUILD),
          threat(WOOD, reward=(gain_determination(), RemoveAnyToken(TRAP)),
                 if_ignored=Lower(PALISADE))),
    event("EU10", lazy("Fresh Den"), GREY, PutNear((MONSTER,)),
          threat(pawns=2, weapon=2, reward=(Gain(FUR), RemoveAnyToken(MONSTER)),
                 if_ignored=Pay(FOOD))),
    event("EU11", lazy_pgettext("card", "Blight"), GREY,
          Exhaust(Reach.NEAR, FOOD_SOURCES, demand=False),
          threat(SHOVEL, reward=(gain_determination(), ReverseMarks(Marks.SOURCE)),
                 if_ignored=(Lose(FOOD), Morale(-1)))),
    event("EU12", lazy("Torn Chart"), GREEN, do(put(TREASURE, EXPLORE), put(MONSTER, EXPLORE)),
          threat(Item.MAP, reward=(gain_determination(2), RemoveAnyToken(MONSTER)),
                 if_ignored=RemoveAnyToken(TREASURE))),
    event("EU13", lazy("Hidden Pits"), GREEN, PutNear((TRAP,)),
          threat(Item.ROPE, reward=(gain_determination(), RemoveAnyToken(TRAP)),
                 if_ignored=put(TRAP, GATHER))),
    event("EU14", lazy("Eyes in the Brush"), GREEN, put(MONSTER, EXPLORE),
          threat(FIRE, reward=(gain_determination(), RemoveAnyToken(MONSTER)),
                 if_ignored=Wound(EVERYONE))),
)
# fmt: on
