"""Sending notes through relays. Devices are the record, and a relay is only the post.

So there is no outbox: on connecting, a device reads all that a relay has, and sends what it lacks.
"""

import asyncio
import base64
import math
import os
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn, Protocol

from darwin_table.core.errors import BadSave
from darwin_table.play.remote import parcels
from darwin_table.play.remote.charter import PROTOCOL
from darwin_table.play.remote.replica import Replica
from darwin_table.play.transfer import Unavailable

PIECE = 2_500
"""Letters in one event. Sealed, that fits the 4,096 that the strictest relays allow."""
MOST_PIECES = 40
BATCH = 3_500
"""Notes are sent together up to this many characters, which deflate to about one piece."""
MOST_EVENTS_A_MINUTE = 600
FIRST_WAIT, LONGEST_WAIT = 2.0, 300.0
RECHECK_SECONDS = 60.0
"""A connection counts as sound after so long, and is not given up sooner to read all again."""


class Connection(Protocol):
    stored: str
    """The texts that the relay held, one to a line."""

    def publish(self, text: str) -> Awaitable[str]:
        """Sends at once. The answer is empty when the relay has it; else why it does not."""

    def close(self) -> None: ...


class Relays(Protocol):
    async def connect(
        self, url: str, mailbox: str, on_text: Callable[[str], None], on_lost: Callable[[], None]
    ) -> Connection:
        """`on_text` gets what others publish from now on. Raises Unavailable."""


def pieces(game_id: str, lines: Sequence[str]) -> list[str]:
    letters = base64.b64encode(parcels.pack(parcels.Label(PROTOCOL, game_id), list(lines))).decode()
    name, parts = os.urandom(4).hex(), range(0, len(letters), PIECE)
    return [f"{name} {n} {len(parts)} {letters[at : at + PIECE]}" for n, at in enumerate(parts)]


def batches(lines: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for line in lines:
        if batch and sum(map(len, batch)) + len(line) > BATCH:
            yield batch
            batch = []
        batch.append(line)
    if batch:
        yield batch


class Assembler:
    """Puts pieces together again, whatever their order."""

    def __init__(self) -> None:
        self._partial: dict[tuple[str, int], dict[int, str]] = {}

    def lines(self, piece: str) -> list[str]:
        """The notes of the parcel that this piece completes, if it does and is sound."""
        with suppress(ValueError, BadSave, KeyError):
            name, number, count, letters = piece.split(" ")
            if 0 <= int(number) < int(count) <= MOST_PIECES and len(letters) <= PIECE:
                parts = self._partial.setdefault((name, int(count)), {})
                parts[int(number)] = letters
                if len(parts) == int(count):
                    del self._partial[name, int(count)]
                    whole = "".join(parts[n] for n in range(int(count)))
                    return parcels.unpack(base64.b64decode(whole))[1]
                for oldest in list(self._partial)[:-MOST_PIECES]:
                    del self._partial[oldest]
        return []


def _waits() -> Iterator[float]:
    wait = FIRST_WAIT
    while True:
        yield wait
        wait = min(2 * wait, LONGEST_WAIT)


def _now() -> float:
    return asyncio.get_event_loop().time()


@dataclass
class _Outgoing:
    piece: str
    completes: Sequence[str]
    """The lines that the relay has once it has this piece too."""
    answer: Awaitable[str] | None = None
    """Set if it has been sent ahead."""


class Courier:
    """Keeps one relay and one replica in step, for as long as `run` runs."""

    def __init__(
        self,
        url: str,
        relays: Relays,
        replica: Replica,
        receive: Callable[[list[str]], None],
        on_status: Callable[[], None],
    ) -> None:
        self.url, self._relays, self._replica = url, relays, replica
        self._receive, self._on_status = receive, on_status
        self.trouble: str | None = None
        """Empty while all is well; else what went wrong; None before the first try ends."""
        self._held: set[str] = set()
        """The lines that the relay is known to have. An id would let a forgery stand for one."""
        self._owed: set[str] = set()
        """The ids of notes to send, if the relay lacks them."""
        self._outgoing: deque[_Outgoing] = deque()
        self._connection: Connection | None = None
        self._wake = asyncio.Event()
        self._is_lost = self._is_hurried = self._has_forgotten = False
        self._arrivals: deque[float] = deque(maxlen=MOST_EVENTS_A_MINUTE)
        self._sound_at = math.inf
        self._assembler = Assembler()

    def send(self, ids: Iterable[str]) -> None:
        """On an idle connection the first piece leaves now, and travels while the page paints."""
        self._owed.update(ids)
        if self._connection and self._owed and not (self._outgoing or self._is_lost):
            self._pack_what_is_owed()
            if self._outgoing:
                self._outgoing[0].answer = self._connection.publish(self._outgoing[0].piece)
        self._wake.set()

    def reconnect(self) -> None:
        """At once, since the connection may have died unnoticed or come back."""
        self._is_lost = self._is_hurried = True
        self._wake.set()

    async def run(self) -> None:
        waits = _waits()
        while True:
            try:
                await self._stay_connected()
            except Unavailable as error:
                if not self._is_hurried:
                    self._report(str(error))
            if _now() >= self._sound_at:
                waits = _waits()
            if not self._is_hurried:
                await self._until(lambda: self._is_hurried, next(waits))

    async def _until(self, is_time: Callable[[], object], seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not is_time():
                    self._wake.clear()
                    await self._wake.wait()

    async def _stay_connected(self) -> NoReturn:
        """Ends by raising Unavailable."""
        self._is_lost = self._is_hurried = self._has_forgotten = False
        self._held, self._sound_at, replica = set(), math.inf, self._replica
        mailbox = replica.identity.mailbox
        connection = await self._relays.connect(self.url, mailbox, self._on_text, self._on_lost)
        try:
            self._sound_at = _now() + RECHECK_SECONDS
            texts = connection.stored.split("\n")
            self._take([line for text in texts for line in self._assembler.lines(text)])
            self._owed = {note.id for note in replica.archive}
            self._connection = connection
            while not self._is_lost:
                await self._send_what_is_owed(connection)
                self._report("")
                await self._until(lambda: self._has_work() or self._has_forgotten)
                if self._has_forgotten:
                    left = max(self._sound_at - _now(), FIRST_WAIT)
                    await self._until(self._has_work, left)
                    if _now() >= self._sound_at:
                        self.reconnect()
        finally:
            self._connection = None
            self._outgoing.clear()
            connection.close()
        raise Unavailable("connection closed")

    def _has_work(self) -> bool:
        return bool(self._owed or self._outgoing or self._is_lost)

    def _pack_what_is_owed(self) -> None:
        owed, self._owed = self._owed, set()
        unheld = (note for note in self._replica.archive if note.line not in self._held)
        for batch in batches([note.line for note in unheld if note.id in owed]):
            *first, last = pieces(self._replica.charter.id, batch)
            self._outgoing += [*(_Outgoing(piece, ()) for piece in first), _Outgoing(last, batch)]

    async def _send_what_is_owed(self, connection: Connection) -> None:
        self._pack_what_is_owed()
        while self._outgoing:
            await self._publish(connection, self._outgoing[0])
            self._held.update(self._outgoing.popleft().completes)

    async def _publish(self, connection: Connection, outgoing: _Outgoing) -> None:
        """A relay that refuses is asked ever less often, and is still listened to meanwhile."""
        waits = _waits()
        while refusal := await (outgoing.answer or connection.publish(outgoing.piece)):
            outgoing.answer = None
            if not self._is_lost:
                self._report(refusal)
                await self._until(lambda: self._is_lost, next(waits))
            if self._is_lost:
                raise Unavailable(refusal)

    def _on_text(self, text: str) -> None:
        now = _now()
        self._arrivals.append(now)
        if len(self._arrivals) == MOST_EVENTS_A_MINUTE and now - self._arrivals[0] < 60:
            self._on_lost()
            return
        lines = self._assembler.lines(text)
        # Someone sends again what this relay had: so it has forgotten, and may lack ours too.
        if not self._held.isdisjoint(lines):
            self._has_forgotten = True
            self._wake.set()
        self._take(lines)

    def _take(self, lines: list[str]) -> None:
        if lines:
            self._held.update(lines)
            self._receive(lines)

    def _on_lost(self) -> None:
        self._is_lost = True
        self._wake.set()

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._on_status()
