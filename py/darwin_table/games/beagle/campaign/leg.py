"""What the five scenarios of the campaign have in common."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, ClassVar, Self, TypeVar

from darwin_table.core.codec import Between
from darwin_table.games.beagle.campaign.cabin import SPECIMENS_ALONE, Specimen
from darwin_table.games.beagle.campaign.darwin import looks
from darwin_table.games.beagle.components import (
    HIGHEST_MORALE,
    LOWEST_MORALE,
    Difficulty,
    Good,
    Role,
)
from darwin_table.games.beagle.engine.model import Action, Scenario, State
from darwin_table.games.beagle.engine.records import Count, Few, Record

T = TypeVar("T")
LEGS = (1, 2, 3, 4, 5)
"""The scenarios of the campaign, in the order they are played (C-4.1)."""
CREWMEN_DRAWN = {Difficulty.EASY: 2, Difficulty.STANDARD: 1, Difficulty.HARD: 0}  # C-4.6
ONE_SITTING_POINTS = 10
"""C-4.4."""


class CarryOver(Record):
    """What a won scenario leaves to the next, and no more. A scenario may subclass it."""

    cabin: tuple[tuple[Specimen, Few], ...] = ()
    wounds: tuple[Few, ...] = ()
    """Of each member, in order."""
    morale: Annotated[int, Between(LOWEST_MORALE, HIGHEST_MORALE)] = 0
    weapon: Count = 0
    stock: tuple[tuple[Good, Count], ...] = ()

    def check(self, state: State) -> None:
        """State the invariants of a subclass's own fields with `require`."""


class Forfeit(StrEnum):
    """What ended the one sitting of C-4.4."""

    LOSS = "loss"
    ABANDONED = "abandoned"
    PAUSE = "pause"
    REWIND = "rewind"


class Voyage(Record):
    """The whole campaign, as far as it has come."""

    records: tuple[CarryOver, ...] = ()
    """What each earlier leg left to the next."""
    one_sitting: bool = False
    """Whether the bonus of C-4.4 is still to be had."""
    forfeit: Forfeit | None = field(default=None, compare=False)
    """Why it is not. An older save does not say, and is the same position all the same."""


@dataclass
class Leg(Scenario):
    """A scenario of the campaign, played as part of the voyage or alone."""

    leaves: ClassVar[type[CarryOver]] = CarryOver
    companions = (Role.DARWIN,)

    cabin: dict[Specimen, Few] = field(default_factory=dict)
    voyage: Voyage | None = None
    """None when it is played alone."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.cabin = self.cabin.copy()
        return twin

    @property
    def carried(self) -> CarryOver | None:
        """What the leg before it left."""
        return self.voyage.records[-1] if self.voyage and self.voyage.records else None

    def value_in(self, values: Mapping[int, T]) -> T:
        """Of the values that card sets have brought in, the one that this game was dealt with."""
        return values[max(since for since in values if since <= self.card_set)]

    def specimens(self, specimen: Specimen) -> int:
        return self.cabin.get(specimen, 0)

    def stock_cabin(self, difficulty: Difficulty) -> None:
        """Fill it as the leg before left it, or as C-12.3 says."""
        self.cabin = dict(self.carried.cabin if self.carried else SPECIMENS_ALONE[difficulty])

    def crewmen(self, state: State) -> int:
        return CREWMEN_DRAWN[state.difficulty]

    def companion_actions(self, state: State) -> Iterable[Action]:
        return looks(state)

    def leave(self, state: State) -> CarryOver:
        """Asked once the leg is won."""
        return CarryOver(tuple(self.cabin.items()))


def voyage_of(state: State) -> Voyage | None:
    """None unless the whole campaign is being played."""
    return state.scenario.voyage if isinstance(state.scenario, Leg) else None


def in_campaign(state: State) -> bool:
    return voyage_of(state) is not None


def in_one_sitting(state: State) -> bool:
    voyage = voyage_of(state)
    return voyage is not None and voyage.one_sitting
