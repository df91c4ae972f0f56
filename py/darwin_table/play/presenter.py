"""What a game tells the play layer: its words, and when it needs secrets or a pause."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from darwin_table import games
from darwin_table.core.about import Options
from darwin_table.core.journal import Entry
from darwin_table.i18n import Message, Text
from darwin_table.play.scene import Scene, View


class Prompt(NamedTuple):
    """What the deciding seat is choosing. The caller fills the place `{name}` of either message."""

    ours: Message
    """For the person who decides: "{name}, take a tile"."""
    theirs: Message
    """For everyone else: "{name} is to take a tile"."""


class ScoreRow(NamedTuple):
    label: Text
    values: Sequence[int | str]
    """One for each seat; in a co-operative game, just one."""
    rule: str | None = None


class ScoreSheet(NamedTuple):
    rows: Sequence[ScoreRow]
    """Without the total, which the page adds from the result."""
    note: str = ""
    """How a tie was broken, why a scenario ended, a rank."""
    verdict: str = ""
    """The heading, where "Ada wins" will not do."""
    has_total: bool = True
    """False where the rows are not points, but what the game was won or lost by."""
    story: Sequence[str] = ()
    """Paragraphs on how it all ended."""


class Part(NamedTuple):
    """One of the parts of a game that are won or lost by themselves, such as a campaign's legs."""

    number: int
    title: Text
    status: Text
    """Won, lost or under way, in a word or two."""


class Section(NamedTuple):
    heading: Text
    lines: Sequence[Text]


@dataclass(frozen=True)
class Lesson:
    """One idea of a tutorial or a tour. The first unseen lesson whose time has come is shown."""

    title: Text
    text: Text
    spot: str = ""
    """A CSS selector for the pieces to point at."""
    when: Callable[[Scene[Any]], bool] = lambda scene: bool(scene.moves)
    waits: bool = False
    """Whether it asks for a move, and so stays until one is played, rather than offer Next.

    While a story is told, which has a Next of its own, only such a lesson is shown.
    """
    asks: tuple[str, ...] = ("",)
    """How the moves begin that it asks for. Any other leaves it to be shown again."""

    @property
    def key(self) -> str:
        """What it is remembered by, in every language."""
        return self.title.id if isinstance(self.title, Message) else self.title


class Tutorial(NamedTuple):
    """A real game, with the learner in seat 0 and easy computer players in the rest."""

    players: int
    seed: int
    options: Options
    lessons: Sequence[Lesson]


class Presenter(ABC, Generic[View]):
    """Pure functions of a scene. `ui.board.Board` adds the ones that draw."""

    tutorial: Tutorial
    lasting_picks: frozenset[str] = frozenset()
    """The picks that outlive a move."""
    story_picks: frozenset[str] = frozenset()
    """Those that say how far the news has been read. They outlive others' moves, and a reload."""

    @abstractmethod
    def prompt(self, scene: Scene[View]) -> Prompt: ...

    @abstractmethod
    def tell(self, scene: Scene[View], event: object) -> str | None:
        """A journal event as a sentence, for the log and screen readers; or None to skip it."""

    @abstractmethod
    def label(self, scene: Scene[View], move: str) -> str:
        """A legal move in plain words, with what it brings: "Take the jaguar (+3)"."""

    @abstractmethod
    def text_view(self, scene: Scene[View]) -> Sequence[Section]:
        """The whole position in words, for screen readers and the terminal."""

    @abstractmethod
    def score_sheet(self, scene: Scene[View]) -> ScoreSheet: ...

    @abstractmethod
    def stage(self, view: View) -> Message:
        """How far the game has come: "Turn 5 of 12"."""

    @abstractmethod
    def thumbnail(self, view: View) -> str:
        """A square SVG of about 1 KB for the shelf, where the game's CSS and symbols are absent.

        It is drawn from a spectator's view, in `fill="var(--...)"` colours of tokens.css.
        """

    def part(self, view: View) -> Part | None:
        """None in a game of one part. Each attempt at a part has its own timeline in the replay."""
        return None

    def begins_attempt(self, entry: Entry) -> bool:
        """Whether this move set a part up, for the first time or again."""
        return False

    def warning(self, scene: Scene[View], move: str) -> str:
        """What a legal move or a signal gives up, if a person is to be asked first."""
        return ""

    def take_back_warning(self, view: View) -> str:
        """What a take-back would cost in this game, beyond its place in the statistics."""
        return ""

    def signals(self, scene: Scene[View]) -> Mapping[str, str]:
        """The signals that the deciding seat may type, each with its meaning."""
        return {}

    def needs_secrets(self, view: View) -> bool:
        """Given a spectator's view: must the deciding seat see its secrets for this decision?

        If not, people who share a screen play it from that view, with no hand-over.
        """
        return True

    def is_telling(self, scene: Scene[View]) -> bool:
        """Whether the board is showing what happened, step by step. Never unless `scene.narrated`.

        Computer players, hand-overs and the score sheet wait for it.
        """
        return False

    def told_up_to(self, scene: Scene[View]) -> tuple[int, int] | None:
        """The ply, and how many of its events, at which the page on show ends, if more follow."""
        return None

    def shown(self, scene: Scene[View]) -> View:
        """The view on the table, which lags behind the game while `is_telling`."""
        return scene.view

    def beat(self, entry: Entry) -> float:
        """Seconds that a move is left to be seen before a computer player makes the next."""
        return 0.9

    def tour(self, scene: Scene[View]) -> Sequence[Lesson]:
        """Lessons that anyone is shown once, tutorial or not: what is new in a scenario."""
        return ()

    def sentences(self, scene: Scene[View], entries: Iterable[Entry]) -> list[str]:
        told = (self.tell(scene, event) for entry in entries for event in entry.events)
        return [sentence for sentence in told if sentence]


def presenter_for(name: str) -> Presenter[Any]:
    presenter: Presenter[Any] = games.part(name, "board").BOARD
    return presenter
