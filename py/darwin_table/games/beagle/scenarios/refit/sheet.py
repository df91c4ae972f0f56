"""Scenario 2's own pieces, and what the ship must carry (C-7.10)."""

from dataclasses import dataclass

from darwin_table.core.errors import require
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import Count
from darwin_table.games.beagle.scenarios.refit.numbers import (
    CREW_BARRELS,
    CREW_FOOD,
    MOST_BEASTS_FED,
    PLANTS_BARRELS,
)


@dataclass
class RefitSheet(Leg):
    repaired: tuple[Location, ...] = ()
    sound: tuple[Location, ...] = ()
    """Those of the repaired locations that had the maximum."""
    stowed: Count = 0
    trees: tuple[Space, ...] = ()
    searched: tuple[Space, ...] = ()
    """The lairs under a black marker."""
    camp_river_used: bool = False

    def check(self, state: State) -> None:
        require(len(set(self.repaired)) == len(self.repaired), "a location is repaired once")
        require(all(each in self.repaired for each in self.sound), "sound locations are repaired")
        for spaces in (self.trees, self.searched):
            require(len(set(spaces)) == len(spaces), "a tile has one token of a kind")
            require(all(state.plot(space).tile for space in spaces), "tokens lie on tiles")


def barrels_needed(state: State) -> int:
    leg = Leg.of(state)
    barrels = leg.value_in(PLANTS_BARRELS)
    plants = min(leg.specimens(Specimen.PLANT), len(barrels) - 1)
    return CREW_BARRELS[state.players] + barrels[plants]


def food_needed(state: State) -> int:
    beasts = min(MOST_BEASTS_FED, Leg.of(state).specimens(Specimen.RARE_BEAST))
    return CREW_FOOD[state.players] + beasts
