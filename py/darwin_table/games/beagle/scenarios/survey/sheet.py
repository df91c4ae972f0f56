"""Scenario 3's own pieces: the ship, and what is left on the sea."""

from dataclasses import dataclass
from typing import Annotated

from darwin_table.core.codec import Between
from darwin_table.core.errors import require
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.scenarios.survey.chart import (
    AHEAD,
    ENCOUNTER_TOKENS,
    ENCOUNTERS_DEALT,
    ISLETS,
    SHOALS,
    Encounter,
    Heading,
    Hindrance,
    Waters,
)
from darwin_table.games.beagle.scenarios.survey.numbers import (
    CRITICAL,
    HULL_ROPE,
    HULL_WOOD,
    MOST_GEAR,
    OUTFITS,
    PATCHED,
    PROTECTION_TOKENS,
    SHOALS_NEEDED,
    SOUND,
    SQUALL_DICE,
    STORM_DICE,
    Outfit,
)

LOCATIONS = tuple(Location)
NUMERALS = dict(enumerate(("I", "II", "III", "IV", "V"), SOUND))
WORST = NUMERALS[CRITICAL]

DamageLevel = Annotated[int, Between(SOUND, CRITICAL)]


@dataclass
class Ship(Leg):
    """No face-down token has a value yet: it is picked from the rest when it is first seen."""

    position: Waters = Waters.START
    heading: Heading = Heading.EAST
    wood: Annotated[int, Between(0, HULL_WOOD)] = HULL_WOOD
    rope: Annotated[int, Between(0, HULL_ROPE)] = HULL_ROPE
    damage: tuple[DamageLevel, ...] = (PATCHED,) * len(LOCATIONS)
    threatening: tuple[Location, ...] = ()
    """The cards that show their Threat side."""
    mended: tuple[Location, ...] = ()
    """The locations with a Reroll token."""
    protected: tuple[Location, ...] = ()
    gear: tuple[Location, ...] = ()
    """The card of each Sea Anchor, Net, Oar and Hammock aboard."""

    cleared: tuple[Waters, ...] = ()
    """Where each Encounter token that has gone once lay."""
    sighted: tuple[tuple[Waters, Encounter], ...] = ()
    """The top tokens that are known."""
    left_behind: tuple[Encounter, ...] = ()
    """The tokens that were known, and have gone."""
    studied: tuple[tuple[Waters, Annotated[int, Between(1, len(SHOALS))]], ...] = ()
    emptied: tuple[Waters, ...] = ()

    foraged: bool = False
    """Whether the Islet has given something in this Action phase."""
    squall: bool = False
    anchored: bool = False

    @property
    def outfit(self) -> Outfit:
        return self.value_in(OUTFITS)

    @property
    def spare_protection(self) -> int:
        """The Protection tokens that are on no location."""
        return PROTECTION_TOKENS - len(self.protected)

    def level(self, location: Location) -> int:
        return self.damage[LOCATIONS.index(location)]

    def critical(self, location: Location) -> bool:
        return self.level(location) == CRITICAL

    def encounters(self, waters: Waters) -> int:
        return ENCOUNTERS_DEALT[waters] - self.cleared.count(waters)

    def top(self, waters: Waters) -> Encounter | None:
        return dict(self.sighted).get(waters)

    def unseen_encounters(self) -> list[Encounter]:
        pool = list(ENCOUNTER_TOKENS)
        for seen in (*self.left_behind, *(encounter for _, encounter in self.sighted)):
            pool.remove(seen)
        return pool

    def shoal(self, waters: Waters) -> bool:
        return waters in SHOALS and waters not in dict(self.studied)

    def islet(self, waters: Waters) -> bool:
        return waters in ISLETS and waters not in self.emptied

    @property
    def ahead(self) -> Waters | None:
        return AHEAD[self.position][self.heading]

    @property
    def storm_dice(self) -> int:
        return 0 if self.anchored else SQUALL_DICE if self.squall else STORM_DICE

    def hindrances(self) -> tuple[Hindrance, ...]:
        """C-8.19, Q-2: all that keeps the ship from sailing, as things stand."""
        reasons = {
            Hindrance.ANCHOR: self.anchored,
            Hindrance.ENCOUNTER: self.encounters(self.position) > 0,
            Hindrance.SAILS: self.critical(Location.SAILS),
            Hindrance.EDGE: self.ahead is None,
        }
        return tuple([reason for reason, holds in reasons.items() if holds])

    def arrived(self, state: State) -> bool:
        measured = self.specimens(Specimen.SHOAL) >= SHOALS_NEEDED
        return measured and self.position is Waters.DESTINATION

    def check(self, state: State) -> None:
        require(len(self.damage) == len(LOCATIONS), "each location has a damage track")
        for marked in (self.threatening, self.mended, self.protected, self.emptied):
            require(len(set(marked)) == len(marked), "a place holds one token of a kind")
        require(len(self.protected) <= PROTECTION_TOKENS, "Protection tokens are limited")
        for card in self.gear:
            require(self.gear.count(card) <= MOST_GEAR.get(card, 0), "the ship's gear is limited")
        require(all(self.encounters(each) >= 0 for each in Waters), "cleared tokens were dealt")
        tops, shoals = dict(self.sighted), dict(self.studied)
        require(len(tops) == len(self.sighted), "a stack has one top")
        require(all(map(self.encounters, tops)), "a sighted Encounter is on the chart")
        require(len(self.left_behind) <= len(self.cleared), "Encounters leave by being cleared")
        seen = [*self.left_behind, *tops.values()]
        for kind in seen:
            require(seen.count(kind) <= ENCOUNTER_TOKENS.count(kind), "Encounters are limited")
        require(len({*shoals.values()}) == len(self.studied), "a Shoal is studied once")
        require(all(waters in SHOALS for waters in shoals), "studied Shoals were dealt")
        require(self.specimens(Specimen.SHOAL) == len(shoals), "the cabin counts the Shoals")
        require(all(waters in ISLETS for waters in self.emptied), "empty Islets were dealt")
        require(self.wood or state.outcome, "a Hull without wood loses the game")
        require(state.outcome or not self.arrived(state), "arrival wins the game")
        ashore = state.inventions or state.items or state.built or state.tokens or state.threats
        require(not (ashore or state.kept or state.returning), "the island's pieces stay there")
