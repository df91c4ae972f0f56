"""Playing a scenario on, with no search, in one possible future."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import TypeVar
from zlib import crc32

from darwin_table.core.chance import Chance
from darwin_table.games.beagle.bot import pilot
from darwin_table.games.beagle.bot.weights import Weights
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.planning import is_planning

T = TypeVar("T")
HAND = 6
_ORDERS = list(permutations(range(HAND)))


@lru_cache(maxsize=4096)
def _number(name: Hashable) -> int:
    """Unlike `hash`, it is the same in every run."""
    return crc32(repr(name).encode())


class Future(Chance):
    """Fair dice and draws that fall alike for one seed, as far as possible, whatever is played.

    Each pile, and each die in each phase of each round, has a generator of its own. So two plans
    meet the same Event and the same weather, and most luck cancels out of their difference.

    More cancels out of their mean: in the six futures of a `HAND`, each die shows each face once.
    """

    __slots__ = ("_place", "_seed", "_streams", "position")

    def __init__(self, seed: int, position: State) -> None:
        super().__init__(Chance.seeded(seed).state)
        hand, self._place = divmod(seed, HAND)
        self._seed, self.position = Chance.seeded(hand).state, position
        self._streams: dict[Hashable, Chance] = {}

    def _index(self, name: Hashable, size: int) -> int:
        self.revealed = True
        if (stream := self._streams.get(name)) is None:
            stream = self._streams[name] = Chance.seeded(self._seed ^ _number(name))
        return (stream.roll(_ORDERS)[self._place] * size + stream.below(size)) // HAND

    def roll(self, faces: Sequence[T]) -> T:
        return faces[self._index((self.position.round, self.position.phase, *faces), len(faces))]

    def pick(self, pool: list[T]) -> T:
        """A pile is known by its last card, which seldom changes."""
        return pool.pop(self._index(pool[-1], len(pool)))


def seeds(chance: Chance) -> Iterator[int]:
    """Of one hand of futures after another."""
    while True:
        first = HAND * chance.below(2**29)
        yield from range(first, first + HAND)


def confirm(future: Future, weights: Weights | None = None) -> None:
    """Confirm a plan that is laid out, with no pawn added."""
    state, move = future.position, ""
    while move != "confirm" and not state.outcome:
        move = pilot.play(state, pilot.closing_move(state, weights), future)


def next_planning(future: Future, weights: Weights | None = None) -> State:
    """Answer whatever is asked until there is a plan to make, or the scenario has ended."""
    state = future.position
    while not (state.outcome or is_planning(state)):
        pilot.play(state, pilot.quick_move(state, weights), future)
    return state


def ready_to_plan(future: Future, weights: Weights | None = None) -> State:
    """From a planning, use the effects that come before any pawn is placed."""
    state = future.position
    while not state.outcome and (move := pilot.early_effect(state, weights)):
        pilot.play(state, move, future)
        next_planning(future, weights)
    return state


def rounds(
    future: Future,
    weights: Weights | None = None,
    plan: Callable[[State, Weights | None], pilot.Plan] = pilot.make_plan,
) -> Iterator[State]:
    """The position at each planning from here, and then at the end. It is moved on in place."""
    yield (state := next_planning(future, weights))
    while not state.outcome:
        if not (state := ready_to_plan(future, weights)).outcome:
            future.position = plan(state, weights).state
            confirm(future, weights)
        yield (state := next_planning(future, weights))
