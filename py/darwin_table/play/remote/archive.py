"""The notes that a device has accepted, and the tree of steps that they carry."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from darwin_table.play.remote import notes, steps
from darwin_table.play.remote.notes import Note
from darwin_table.play.remote.steps import Step

T = TypeVar("T")

NOTES_EACH = 10_000
MESSAGES_EACH = 50


class Link(NamedTuple):
    """A step in the tree."""

    parent: str
    step: Step
    height: int
    """The first step has 1."""
    carriers: list[Note]
    """The notes that hold it, earliest first. Two devices may take the same step."""


class Archive:
    def __init__(self) -> None:
        self._by_topic: dict[object, Note] = {}
        self._by_kind: dict[type, dict[object, Note]] = defaultdict(dict)
        self._children: dict[str, list[str]] = {}
        self._written: Counter[str] = Counter()
        self.links: dict[str, Link] = {}
        """By the step's id."""
        self.ids: set[str] = set()
        """Of every note that has been dealt with, kept or not."""
        self.numbers: dict[str, int] = {}
        """Of each author's latest note."""

    def __iter__(self) -> Iterator[Note]:
        """A note with steps comes after those that it follows."""
        return iter(self._by_topic.values())

    def __contains__(self, note: Note) -> bool:
        held = self._by_topic.get(note.topic)
        return held is not None and held.id == note.id

    def has_line_of(self, note: Note) -> bool:
        """With the very same signature, which therefore needs no checking."""
        held = self._by_topic.get(note.topic)
        return held is not None and held.line == note.line

    @property
    def latest_number(self) -> int:
        return max(self.numbers.values(), default=0)

    def next_number(self, author: str) -> int:
        """Another's absurd number is not followed, since it would leave none to come."""
        return max(min(self.latest_number, notes.MAX_NUMBER // 2), self.numbers.get(author, 0)) + 1

    def has_room_for(self, note: Note) -> bool:
        return self._written[note.author] < NOTES_EACH

    def add(self, note: Note) -> None:
        """It is not kept if a later note has replaced it."""
        self.ids.add(note.id)
        topic = note.topic
        rival = self._by_topic.get(topic)
        if rival and rival.order >= note.order:
            return
        self._by_topic[topic] = self._by_kind[type(note.body)][topic] = note
        self._written[note.author] += rival is None
        self.numbers[note.author] = max(self.numbers.get(note.author, 0), note.number)
        if isinstance(note.body, notes.Steps):
            self._grow(note, note.body)
        elif isinstance(note.body, notes.Said):
            own = [each for each, _ in self.of_kind(notes.Said) if each.author == note.author]
            for old in own[:-MESSAGES_EACH]:
                del self._by_topic[old.topic], self._by_kind[notes.Said][old.topic]
                self._written[note.author] -= 1

    def _grow(self, note: Note, body: notes.Steps) -> None:
        parent = note.seen
        for step in body.steps:
            name = steps.step_id(parent, step)
            if name not in self.links:
                self.links[name] = Link(parent, step, self.height(parent) + 1, [])
                self._children.setdefault(parent, []).append(name)
            carriers = self.links[name].carriers
            carriers[:] = sorted([*carriers, note], key=lambda each: each.order)
            parent = name

    def of_kind(self, kind: type[T]) -> list[tuple[Note, T]]:
        """Oldest first."""
        found = sorted(self._by_kind[kind].values(), key=lambda note: note.order)
        return [(note, note.body) for note in found if isinstance(note.body, kind)]

    def height(self, name: str) -> int:
        return self.links[name].height if name in self.links else 0

    def path_to(self, head: str) -> list[str]:
        """The ids of the steps that lead there, from the first."""
        path = []
        while head in self.links:
            path.append(head)
            head = self.links[head].parent
        return path[::-1]

    def leads_to(self, earlier: str, head: str) -> bool:
        for _ in range(self.height(head) - self.height(earlier)):
            head = self.links[head].parent
        return head == earlier

    def favoured_head(self, start: str) -> str:
        """Where the chain ends. That depends on which notes are held, and not on when they came."""
        while offered := self._children.get(start):
            start = offered[0] if len(offered) == 1 else min(offered, key=self._rank)
        return start

    def _rank(self, first: str) -> tuple[int, int, tuple[int, str]]:
        """Two steps may cross, as when a seat is given away while its player moves.

        The branch on which more devices have built is favoured; then one that overrides a turn, and
        of two such the longer; then the earlier.
        """
        authors, written, overrides, waiting = set[str](), set[str](), False, [first]
        while waiting:
            link = self.links[name := waiting.pop()]
            authors.update(note.author for note in link.carriers)
            written.update(note.id for note in link.carriers)
            overrides |= isinstance(link.step, steps.Override)
            waiting += self._children.get(name, ())
        return -len(authors), -len(written) * overrides, self.links[first].carriers[0].order
