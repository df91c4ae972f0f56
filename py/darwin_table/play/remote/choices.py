"""Choices that a seat makes before its turn, in a game with a dealer."""

from functools import lru_cache
from typing import Any, NamedTuple

from darwin_table.core.apart import Ahead
from darwin_table.core.errors import IllegalMove
from darwin_table.play.remote import notes
from darwin_table.play.remote.position import Position
from darwin_table.play.remote.replica import Queue, Replica

_ROOM = 32
"""Choices are padded to so many characters, so that a short one looks like any other."""


class _Sealed(NamedTuple):
    start: int
    moves: list[str]


def stage(position: Position, seat: int) -> str | None:
    game = position.game
    if game.rules.secrets is None or game.to_move is None or not position.seating.started:
        return None
    name = game.rules.secrets.early_stage(game.state, seat)
    return name and f"{position.seating.era} {name}"


def is_sent(replica: Replica, position: Position, seat: int) -> bool:
    found = replica.by_seat(notes.Choice).get(seat)
    return found is not None and found[1].stage == stage(position, seat)


def queue(replica: Replica, position: Position, seat: int) -> Queue:
    """The seat's choices for this stage, so far as this device can read them and they still fit."""
    name, made = stage(position, seat) or "", position.seating.made[seat]
    found = replica.unsent.queues.get(seat)
    if (found is None or found.stage != name) and is_sent(replica, position, seat):
        note, choice = replica.by_seat(notes.Choice)[seat]
        other = position.seating.dealer if note.author == replica.key else note.author
        found = Queue(name, *replica.unsealed(_Sealed, other, choice.sealed, _Sealed(made, [])))
    if found is None or found.stage != name or found.start > made:
        return Queue(name, made)
    left = Queue(name, made, found.moves[made - found.start :])
    return left if ahead(position, seat, left.moves) else Queue(name, made)


def ahead(position: Position, seat: int, moves: list[str]) -> Ahead[Any] | None:
    secrets = position.game.rules.secrets
    try:
        return secrets.ahead(position.game.state, seat, moves) if secrets else None
    except IllegalMove:
        return None


def has_more(position: Position, seat: int, moves: list[str]) -> bool:
    return _has_more(position, seat, tuple(moves))


@lru_cache(64)
def _has_more(position: Position, seat: int, moves: tuple[str, ...]) -> bool:
    found = ahead(position, seat, list(moves)) if stage(position, seat) else None
    return found is not None and found.more


def is_awaited(replica: Replica, position: Position, seat: int) -> bool:
    """Whether another device's seat has yet to choose. The dealer sees if a choice does not fit."""
    if replica.is_dealer:
        return has_more(position, seat, queue(replica, position, seat).moves)
    return not is_sent(replica, position, seat) and has_more(position, seat, [])


def send_finished(replica: Replica, position: Position) -> None:
    """Seal for the dealer what this device's seats have finished choosing."""
    for seat in list(replica.unsent.queues):
        if seat not in replica.seats or not stage(position, seat):
            del replica.unsent.queues[seat]
            continue
        chosen = queue(replica, position, seat)
        if chosen.moves and not has_more(position, seat, chosen.moves):
            content = _Sealed(chosen.start, chosen.moves)
            sealed = replica.sealed(_Sealed, position.seating.dealer, content, _ROOM)
            replica.say(notes.Choice(seat, chosen.stage, sealed))
        if not (chosen.moves and has_more(position, seat, chosen.moves)):
            del replica.unsent.queues[seat]
