"""Scenario 5's own pieces: the sick, the specimens' care, the damaged Sets and the beach."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from darwin_table.core.codec import Between
from darwin_table.core.errors import require
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.components import Role
from darwin_table.games.beagle.engine.geography import TILES, Source, Terrain
from darwin_table.games.beagle.engine.land import stacked_tiles
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import Few
from darwin_table.games.beagle.scenarios.homeward.numbers import (
    CARE,
    DAMAGED_SET,
    PLAINS_WITHIN,
    REMEDY_HEALS,
    Care,
)
from darwin_table.i18n import (
    Message,
    lazy_pgettext,
)


class BeachCard(StrEnum):
    """The face of a Beach card (C-10.21)."""

    SHELLS = "shells"
    TURTLES = "turtles"
    SEAWEED = "seaweed"
    CORALS = "corals"
    STINGRAY = "stingray"

    @property
    def label(self) -> Message:
        return _BEACH_NAMES[self]


_BEACH_NAMES = {
    "shells": lazy_pgettext("Beach card", "Shells"),
    "turtles": lazy_pgettext("Beach card", "Turtles"),
    "seaweed": lazy_pgettext("Beach card", "Seaweed"),
    "corals": lazy_pgettext("Beach card", "Corals"),
    "stingray": lazy_pgettext("Beach card", "Stingray"),
}


BEACH_CARDS = (*BeachCard, *tuple(BeachCard)[:-1])
BeachPlace = Annotated[int, Between(1, len(BEACH_CARDS))]
"""The grid is numbered in reading order."""


def is_plains(number: int) -> bool:
    return TILES[number].terrain is Terrain.PLAINS


@dataclass
class HomewardSheet(Leg):
    cured: tuple[Role, ...] = ()
    tended: tuple[Specimen, ...] = ()
    """The kind of each step that Darwin has taken."""
    gaps: tuple[Source, ...] = ()
    """What each damaged Set lacks."""
    uniques: tuple[Source, ...] = ()
    """On the Reconstruct Collection field."""
    beach: tuple[BeachCard | None, ...] = (None,) * len(BEACH_CARDS)
    """The cards that have been seen. The others are picked from the rest when they are."""
    pairs: tuple[BeachCard, ...] = ()
    depth: Few | None = None
    """How many tiles have been seen, for as long as C-10.23 has a bearing on the next."""
    first_weather: Few = 3

    @property
    def care(self) -> dict[Specimen, Care]:
        return self.value_in(CARE)

    def sick(self, state: State) -> list[Role]:
        return [role for role in state.members if role not in self.cured]

    def value(self, kind: Specimen) -> int:
        steps = self.tended.count(kind)
        return self.care[kind].stages[steps - 1].value if steps else 0

    @property
    def damaged_value(self) -> int:
        return self.value_in(DAMAGED_SET)[self.tended.count(Specimen.SET)]

    def remedy_heals(self, state: State) -> int:
        return self.value_in(REMEDY_HEALS)[state.players]

    def scoring(self, state: State, kind: Specimen) -> int:
        """How many of a kind have its full value: damaged Sets do not (C-10.19)."""
        return self.specimens(kind) - (len(self.gaps) if kind is Specimen.SET else 0)

    def wanted(self, source: Source) -> bool:
        """Whether a damaged Set lacks this, and the field has none to spare for it."""
        return self.gaps.count(source) > self.uniques.count(source)

    def face_down(self) -> list[int]:
        return [place for place, card in enumerate(self.beach, 1) if card not in self.pairs]

    def check(self, state: State) -> None:
        require(len(set(self.cured)) == len(self.cured), "a member is cured once")
        require(all(role in state.members for role in self.cured), "only members fall sick")
        for kind in self.tended:
            most = len(self.care[kind].stages) if kind in self.care else 0
            require(self.tended.count(kind) <= most, "Darwin's actions have so many steps")
        require(len(self.gaps) <= self.specimens(Specimen.SET), "damaged Sets are in the cabin")
        require(len(self.beach) == len(BEACH_CARDS), "the beach has nine places")
        for card in BeachCard:
            require(self.beach.count(card) <= BEACH_CARDS.count(card), "Beach cards are limited")
        require(len(set(self.pairs)) == len(self.pairs), "a pair is taken once")
        require(all(self.beach.count(card) == 2 for card in self.pairs), "pairs have been seen")
        if self.depth is not None:
            unseen = [number for number in stacked_tiles(state) if number not in state.next_tiles]
            plains = sum(map(is_plains, TILES)) - (self.depth >= PLAINS_WITHIN)
            require(sum(map(is_plains, unseen)) >= plains, "the stack holds its plains")
