"""The events of each move. Each game defines its own, and its presenter turns them into text."""

from collections.abc import Callable
from functools import partial
from types import NoneType
from typing import Any, NamedTuple, TypeAlias, TypeVar

Event = TypeVar("Event", bound=tuple[object, ...])

Journal: TypeAlias = list[object]
"""The events of one move. Rules append small immutable records to it."""


Log: TypeAlias = list[object]
"""Many moves: for each, the seat that played it (None for the setup) and then its events.

It is flat because a list for each move would keep the garbage collector busy.
"""
_SEAT_TYPES = (int, NoneType)


class Private(NamedTuple):
    """An event that only one seat may know of."""

    seat: int
    event: object


class Entry(NamedTuple):
    """One move as a given seat saw it. The move's text is absent: it may be a secret."""

    ply: int
    """The number of moves played once this one was; 0 is the setup."""
    seat: int | None
    events: tuple[object, ...]


def up_to(entries: list[Entry], moment: tuple[int, int] | None) -> list[Entry]:
    """As far as a ply, and so many of its events. None keeps all."""
    if moment is None:
        return entries
    ply, count = moment
    return [
        entry._replace(events=entry.events[:count]) if entry.ply == ply else entry
        for entry in entries
        if entry.ply <= ply
    ]


def maker(kind: type[Event]) -> Callable[[tuple[object, ...]], Event]:
    """For the commonest events: `kind._make`, at a third of the cost of calling the class."""
    return partial(tuple.__new__, kind)


def latest(log: Log, moves: int) -> list[tuple[Any, Journal]]:
    """The seat and the events of each of the last so many moves, oldest first."""
    found: list[tuple[Any, Journal]] = []
    place = end = len(log)
    while len(found) < moves:
        place -= 1
        if type(log[place]) in _SEAT_TYPES:
            found.append((log[place], log[place + 1 : end]))
            end = place
    return found[::-1]


def forget(log: Log, moves: int) -> None:
    """Remove the last so many moves."""
    del log[len(log) - sum(1 + len(events) for _, events in latest(log, moves)) :]


def visible(events: Journal, seat: int | None) -> tuple[object, ...]:
    """The public events, and this seat's private ones. None is a spectator."""
    if Private not in map(type, events):
        return tuple(events)
    return tuple(
        event.event if isinstance(event, Private) else event
        for event in events
        if not isinstance(event, Private) or event.seat == seat
    )
