"""What scenario 3 adds to the journal. Its d6 rolls are told by these, not by `D6Rolled`."""

from typing import NamedTuple

from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Field, Good, Icon, Role
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.reasons import Reason
from darwin_table.games.beagle.scenarios.survey.chart import (
    Encounter,
    Heading,
    Hindrance,
    Rotation,
    Waters,
)


class IconRead(NamedTuple):
    """The round's Event card, of which only the icon counts. Its effect follows."""

    icon: Icon


class EncounterMet(NamedTuple):
    """Its effect follows."""

    waters: Waters
    encounter: Encounter


class EncounterSighted(NamedTuple):
    """By the Lookout."""

    waters: Waters
    encounter: Encounter


class EncounterRemoved(NamedTuple):
    waters: Waters
    encounter: Encounter | None
    """None if it went face down."""
    why: Reason | None = None


class ShipThreatStruck(NamedTuple):
    """A card shows its Threat side; the effect follows."""

    location: Location


class ShipCardTurned(NamedTuple):
    location: Location
    threatening: bool
    why: Reason | None = None


class ShipTurned(NamedTuple):
    way: Rotation
    heading: Heading
    by_chance: bool
    why: Reason | None = None


class ShipSailed(NamedTuple):
    start: Waters
    end: Waters


class ShipStayed(NamedTuple):
    hindrances: tuple[Hindrance, ...]


class AnchorDropped(NamedTuple):
    """The Sea Anchor is spent: no storm dice, and no sailing tonight."""


class HullChanged(NamedTuple):
    good: Good
    change: int
    total: int
    why: Reason | None = None


class StormRolled(NamedTuple):
    pips: int
    location: Location
    rerolled: bool
    """Whether the location's Reroll token was spent on it, so that it is rolled again."""


class DamageChanged(NamedTuple):
    location: Location
    change: int
    level: int
    """From 1, the best, to 5."""
    why: Reason | None = None


class FatalDamage(NamedTuple):
    """To a location at V. The scenario's end follows."""

    location: Location
    why: Reason | None = None


class RerollPlaced(NamedTuple):
    location: Location


class DamageAverted(NamedTuple):
    """The location's Protection token is discarded."""

    location: Location


class Protected(NamedTuple):
    location: Location
    why: Reason | None = None


class GearArrived(NamedTuple):
    """A Harpoon, Sea Anchor, Net, Oar or the Hammocks, at cleanup."""

    location: Location


class CombatRolled(NamedTuple):
    actor: Role
    faces: tuple[tuple[Field, Face], ...]
    """The wound die of each colour."""
    weapon: int
    """With temporary bonuses."""


class SailingAdventureRolled(NamedTuple):
    """Its row of C-8.28 follows."""

    field: Field
    pips: int


class IsletEmptied(NamedTuple):
    waters: Waters


class ShoalStudied(NamedTuple):
    waters: Waters
    number: int
