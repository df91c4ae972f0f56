"""Scenario 1's own pieces."""

from dataclasses import dataclass

from darwin_table.core.errors import require
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.engine.geography import Source, Space
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import Few
from darwin_table.games.beagle.scenarios.collect.numbers import FOSSILS_A_TILE


@dataclass
class CollectSheet(Leg):
    rare_beasts: tuple[Space, ...] = ()
    habitats: tuple[Space, ...] = ()
    dug: tuple[Space, ...] = ()
    """A space for each Fossil taken from it."""
    chests: tuple[tuple[Space, Source], ...] = ()
    chests_built: bool = False
    first_winter: Few | None = None

    def check(self, state: State) -> None:
        for spaces in (self.rare_beasts, self.habitats):
            require(len(set(spaces)) == len(spaces), "a tile has one token of a kind")
            require(all(state.plot(space).tile for space in spaces), "tokens lie on tiles")
        require(all(self.dug.count(s) <= FOSSILS_A_TILE for s in self.dug), "Fossils run out")
        require(len(set(self.chests)) == len(self.chests), "a source takes one Chest")
        for space, source in self.chests:
            require(source in state.sources(space), "Chests lie on unexhausted sources")
