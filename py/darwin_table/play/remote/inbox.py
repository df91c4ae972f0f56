"""Notes on their way in. Each is accepted, is dropped, or waits for what it depends on."""

from collections import Counter
from collections.abc import Callable, Iterable

from darwin_table.play.remote import notes, steps
from darwin_table.play.remote.archive import Archive
from darwin_table.play.remote.chain import Chain, Lost
from darwin_table.play.remote.charter import Charter
from darwin_table.play.remote.keys import Keys
from darwin_table.play.remote.ledger import OutOfTurn, Refused
from darwin_table.play.remote.notes import Foreign, Note

WAITING_EACH = 200_000
"""Characters that may wait, of each device at the table and of all other authors together."""
CLAIMS_EACH = 40
"""For one ticket."""


class Inbox:
    def __init__(
        self,
        charter: Charter,
        keys: Keys,
        build: str,
        archive: Archive,
        chain: Chain,
        present: Callable[[], set[str]],
    ) -> None:
        """`present` gives the keys of the devices that are at the table."""
        self._charter, self._keys, self._build = charter, keys, build
        self._archive, self._chain, self._present = archive, chain, present
        self._waiting: dict[str, Note | Foreign] = {}
        self.overruled = False
        """A step that was shown here has given way to another."""

    def take_in(self, lines: Iterable[str]) -> list[Note]:
        """Gives the notes that have been accepted, which may include some that were waiting."""
        known = {*self._charter.keys, *self._archive.numbers}
        arrived = sum(self._receive(notes.unabridged(line, known)) for line in lines)
        return self.reconsider() if arrived else []

    def reconsider(self) -> list[Note]:
        """Accept what need wait no longer. This device's own step may be what it waited for."""
        if not self._waiting:
            return []
        accepted: list[Note] = []
        while more := self._accept_what_is_ready():
            accepted += more
            self.overruled |= self._chain.settle()
        self._make_room()
        return [note for note in accepted if note in self._archive]

    @property
    def kept(self) -> list[str]:
        """What waits and is worth storing: a link may never come again."""
        present = self._present() if self._waiting else ()
        return [each.line for each in self._waiting.values() if each.author in present]

    @property
    def lacks_steps(self) -> bool:
        """Whether steps have come that follow others which have not."""
        return any(
            isinstance(each, Note)
            and isinstance(each.body, notes.Steps)
            and each.author in self._present()
            for each in self._waiting.values()
        )

    @property
    def needs_update(self) -> bool:
        """Whether the game may be waiting on what another build wrote and this cannot follow."""
        return any(
            self._is_in_the_way(each) and each.author in self._present()
            for each in self._waiting.values()
            if isinstance(each, Foreign)
        )

    def _is_in_the_way(self, note: Foreign) -> bool:
        if note.kind is notes.Steps:
            return note.seen == self._chain.position.seating.head
        is_latest = note.number > self._archive.numbers.get(note.author, 0)
        return is_latest and note.kind not in (None, *notes.ASIDES)

    def _receive(self, line: str) -> bool:
        name = notes.line_id(line)
        if name in self._archive.ids or name in self._waiting:
            return False
        if not notes.is_signed(self._keys, self._charter.id, line):
            return False
        try:
            note = notes.read(line)
            proofs = notes.proofs(note)
        except notes.Unreadable:
            foreign = notes.foreign(line)
            if foreign and foreign.build != self._build:
                self._waiting[name] = foreign
            return name in self._waiting
        unseen = (each for each in proofs if not self._archive.has_line_of(each))
        signed = (notes.is_signed(self._keys, self._charter.id, each.line) for each in unseen)
        if not (all(signed) and all(map(self._is_vouched, (note, *proofs)))):
            return False
        for each in (note, *proofs):
            if each.id not in self._archive.ids:
                self._waiting[each.id] = each
        return True

    def _is_vouched(self, note: Note) -> bool:
        claim = note.body
        return not isinstance(claim, notes.Claim) or bool(
            self._keys.verify(claim.ticket, f"{self._charter.id} {note.author}", claim.voucher)
        )

    def _accept_what_is_ready(self) -> list[Note]:
        readable = (each for each in self._waiting.values() if isinstance(each, Note))
        accepted, present = [], self._present()
        for note in sorted(readable, key=lambda note: note.order):
            if self._is_ready(note, present):
                del self._waiting[note.id]
                if self._archive.has_room_for(note) and self._is_sound(note):
                    self._archive.add(note)
                    accepted.append(note)
                elif note.id not in self._waiting:
                    self._archive.ids.add(note.id)
        return accepted

    def _is_ready(self, note: Note, present: set[str]) -> bool:
        archive = self._archive
        match note.body:
            case notes.Steps():
                return note.seen == self._charter.id or note.seen in archive.links
            case notes.Claim(seat=seat, ticket=ticket):
                first = enumerate(chair.ticket for chair in self._charter.chairs)
                taken = (link.step for link in archive.links.values())
                later = ((s.seat, s.ticket) for s in taken if isinstance(s, steps.Opened))
                rivals = sum(each.ticket == ticket for _, each in archive.of_kind(notes.Claim))
                return (seat, ticket) in (*first, *later) and rivals < CLAIMS_EACH
        return note.author in present

    def _is_sound(self, note: Note) -> bool:
        """Steps that only this build's rules refuse go back to wait, for an update."""
        try:
            if isinstance(note.body, notes.Steps):
                self._chain.judge(note)
        except (OutOfTurn, Lost):
            return False
        except Refused:
            if note.build != self._build and (foreign := notes.foreign(note.line)):
                self._waiting[note.id] = foreign
            return False
        return True

    def _make_room(self) -> None:
        present, used = self._present(), Counter[str]()
        for name, note in reversed(list(self._waiting.items())):
            share = note.author if note.author in present else ""
            used[share] += len(note.line)
            if used[share] > WAITING_EACH:
                del self._waiting[name]
