"""Scenario 3's cards, tokens and tables (C-8.22 to C-8.28), and the steps that read them."""

from typing import NamedTuple

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.campaign.upkeep import Upkeep
from darwin_table.games.beagle.cards.shorthand import ACTOR, EVERYONE, FIRST_PLAYER, FOOD, WOOD
from darwin_table.games.beagle.components import Deck, Field, Good, Icon, Level, Limit, Role
from darwin_table.games.beagle.engine.counting import tally
from darwin_table.games.beagle.engine.dice import D6
from darwin_table.games.beagle.engine.logic import do, either
from darwin_table.games.beagle.engine.model import NOTHING, Card, Context, Step
from darwin_table.games.beagle.engine.people import Determination, Heal, Morale, Restrict, Wound
from darwin_table.games.beagle.engine.records import Cause
from darwin_table.games.beagle.engine.stores import Gain, Lose, LoseLevel
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.scenarios.survey import events
from darwin_table.games.beagle.scenarios.survey.chart import Encounter
from darwin_table.games.beagle.scenarios.survey.numbers import (
    ADVENTURE_DETERMINATION,
    EGGS_FOOD,
    HAMMOCK_HEALING,
    HARPOON_WEAPON,
    NET_FOOD,
    SCHOOL_FOOD,
    SHOAL_DETERMINATION,
    SKELETON_DETERMINATION,
    Outfit,
)
from darwin_table.games.beagle.scenarios.survey.reasons import SeaRule
from darwin_table.games.beagle.scenarios.survey.sheet import WORST, Ship
from darwin_table.games.beagle.scenarios.survey.ship import (
    ON_REACHING_CRITICAL,
    Combat,
    Damage,
    DiscardEncounter,
    MendAnyLocation,
    RandomTurn,
    Squall,
    StripHull,
    sight,
)
from darwin_table.i18n import Message, gettext, lazy, lazy_pgettext, ngettext


class ShipCard(NamedTuple):
    """An Invention on one side, and a threat on the other."""

    word: str
    """What stands for it in a move."""
    name: Message
    product: Message
    """What is built from it."""
    prices: tuple[Good, ...]
    """Any one of these pays for it."""
    threat: Step


_HARPOON, _ANCHOR = lazy_pgettext("gear", "Harpoon"), lazy_pgettext("gear", "Sea Anchor")
_NETS, _HAMMOCKS = lazy_pgettext("gear", "Nets"), lazy_pgettext("gear", "Hammocks")
_PLANKING = lazy_pgettext("gear", "Planking")

# fmt: off
SHIP_CARDS = {  # C-8.22
    Location.MAST: ShipCard("harpoon", _HARPOON, _HARPOON, (WOOD,), Wound(FIRST_PLAYER)),
    Location.SAILS: ShipCard("sea-anchor", _ANCHOR, _ANCHOR, (Good.ROPE,), Morale(-1)),
    Location.CANNONS: ShipCard("nets", _NETS, _NETS, (Good.ROPE,), LoseLevel(Level.WEAPON)),
    Location.RUDDER: ShipCard(
        "oar", lazy_pgettext("gear", "Oar Reparation"), lazy_pgettext("gear", "Oar"),
        (Good.LARGE_TREE,), RandomTurn()),
    Location.HOLD: ShipCard("hammocks", _HAMMOCKS, _HAMMOCKS, (Good.ROPE, Good.FUR), Lose(FOOD)),
    Location.KEEL: ShipCard("planking", _PLANKING, _PLANKING, (WOOD,), StripHull(WOOD)),
}

TOKENS = (  # C-8.23
    Card("reptile-skeleton", lazy("Reptile Skeleton"), Deck.DISCOVERY,
         Determination(Role.DARWIN, SKELETON_DETERMINATION)),
    Card("turtle-eggs", lazy("Turtle Eggs"), Deck.DISCOVERY, Gain(FOOD, EGGS_FOOD)),
    Card("tar", lazy("Tar"), Deck.DISCOVERY, MendAnyLocation()),
    Card("fresh-spring", lazy("Fresh Spring"), Deck.DISCOVERY, Heal(EVERYONE)),
)

ICONS = {  # C-8.24
    Icon.BOOK: either(StripHull(Good.ROPE), StripHull(WOOD)),
    Icon.BROWN: Morale(-1),
    Icon.GREY: Upkeep(),
    Icon.GREEN: RandomTurn(),
}

ENCOUNTERS = {  # C-8.25
    Encounter.SIREN: Restrict(Role.DARWIN, Limit.NO_ACTION),
    Encounter.KRAKEN: Combat(),
    Encounter.WHIRLPOOL: RandomTurn(),
    Encounter.REEF: Damage(Location.KEEL),
    Encounter.FOG: Morale(-1),
    Encounter.SQUALL: Squall(),
    Encounter.FLOTSAM: do(Gain(WOOD), DiscardEncounter()),
    Encounter.SCHOOL_OF_FISH: do(Gain(FOOD, SCHOOL_FOOD), DiscardEncounter()),
}

SHOAL_EFFECTS = (  # C-8.26
    Damage(Location.KEEL), Wound(Role.DARWIN), NOTHING,
    Determination(Role.DARWIN, SHOAL_DETERMINATION), Gain(FOOD), Morale(1),
)

WHILE_CRITICAL = {  # C-8.27
    Location.SAILS: lazy("The ship does not sail."),
    Location.CANNONS: lazy("There is no Hunt."),
    Location.RUDDER: lazy("There is no Turn action, and Oars do not help."),
    Location.HOLD: lazy("There is no Production."),
}

_LESSON = Determination(ACTOR, ADVENTURE_DETERMINATION)
ADVENTURES = {  # C-8.28
    Field.BUILD: (
        Wound(ACTOR), StripHull(WOOD), Morale(-1), NOTHING, NOTHING, _LESSON),
    Field.GATHER: (
        Combat(), do(Combat(), Gain(FOOD)), NOTHING, NOTHING, NOTHING, Gain(FOOD)),
    Field.EXPLORE: (
        Wound(ACTOR), Morale(-1), Lose(FOOD), NOTHING, NOTHING, _LESSON),
}
# fmt: on


def gear_text(location: Location, outfit: Outfit) -> str:
    """What is gained by building from a location's card."""
    match location:
        case Location.MAST:
            catch = Gain(FOOD, outfit.harpoon_food).text() if outfit.harpoon_food else ""
            return sentences(gettext("Weapon +{n}.", n=HARPOON_WEAPON), catch)
        case Location.SAILS:
            return gettext(
                "Discard it before a storm: no dice are rolled, "
                "and the ship does not sail that night."
            )
        case Location.CANNONS:
            return gettext("{n} more food in each Production.", n=NET_FOOD)
        case Location.RUDDER:
            return gettext("An Oar, good for one free turn every round.")
        case Location.HOLD:
            return gettext("Each Rest heals {n} more.", n=HAMMOCK_HEALING)
        case Location.KEEL:
            return ngettext(
                "{n} Protection token, which spares one location its next damage.",
                "{n} Protection tokens, each of which spares one location its next damage.",
                outfit.planks,
            )


def effect_text(step: Step) -> str:
    return step.text() or gettext("Nothing happens.")


def critical_text(location: Location) -> str:
    sentences = []
    if once := ON_REACHING_CRITICAL.get(location):
        sentences.append(gettext("On reaching {level}: {effect}", level=WORST, effect=once.text()))
    if lasting := WHILE_CRITICAL.get(location):
        sentences.append(gettext("While at {level}: {effect}", level=WORST, effect=lasting))
    return " ".join(sentences)


@stored_as("Survey.ReadIcon")
class ReadIcon(Step):
    """C-8.10, step 1. As the card's text is never read, only its icon is drawn."""

    rule = SeaRule.ICON

    def run(self, context: Context, cause: Cause) -> None:
        deck = context.state.events
        if icons := [icon for icon in Icon for _ in range(deck.get(icon, 0))]:
            icon = context.chance.roll(icons)
            tally(deck, icon.value, -1)
            context.note(events.IconRead(icon))
            context.push(cause, ICONS[icon])


@stored_as("Survey.MeetEncounter")
class MeetEncounter(Step):
    """C-8.10, step 2."""

    rule = SeaRule.ENCOUNTER

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        if ship.encounters(ship.position):
            encounter = sight(context, ship.position)
            context.note(events.EncounterMet(ship.position, encounter))
            context.because(encounter)
            context.push(cause, ENCOUNTERS[encounter])


@stored_as("Survey.ShipThreat")
class ShipThreat(Step):
    """C-8.10, step 3, for one card."""

    rule = SeaRule.THREAT
    location: Location

    def run(self, context: Context, cause: Cause) -> None:
        if self.location in Ship.of(context.state).threatening:
            context.note(events.ShipThreatStruck(self.location))
            context.push(cause, SHIP_CARDS[self.location].threat)


@stored_as("Survey.SailingAdventure")
class SailingAdventure(Step):
    """C-8.13."""

    rule = SeaRule.ADVENTURE
    field: Field

    def run(self, context: Context, cause: Cause) -> None:
        if self.field in ADVENTURES:
            pips = context.chance.roll(D6)
            effect = ADVENTURES[self.field][pips - 1]
            context.note(events.SailingAdventureRolled(self.field, pips))
            context.push(cause, effect)
