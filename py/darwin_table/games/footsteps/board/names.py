"""What the pieces are called, and what they do, in a player's words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from darwin_table.games.footsteps.components import COLUMNS, ROWS, THEORIES, TILES, Subject
from darwin_table.games.footsteps.species import PICTURED
from darwin_table.games.footsteps.view import View
from darwin_table.i18n import Message, cache, gettext, lazy, lazy_pgettext, listing, ngettext
from darwin_table.play.scene import Scene

FootstepsScene: TypeAlias = Scene[View]
ScoreKey: TypeAlias = Literal["discoveries", "chart", "publications", "theories", "darwin_token"]


class Category(NamedTuple):
    """One of the five ways to score."""

    key: ScoreKey
    label: Message
    symbol: str
    rule: str
    meaning: Message


CATEGORIES = (
    Category(
        "discoveries", lazy("Discoveries"), "fs-discovery", "F-30",
        lazy("The numbers on your tiles. Those on covered animals do not count."),
    ),
    Category(
        "chart", lazy("Charts"), "fs-chart", "F-31",
        lazy("Your compasses times the charts that show on your tiles."),
    ),
    Category(
        "publications", lazy("Publications"), "fs-publication", "F-32",
        lazy("5 points for each full row or column of your notebook."),
    ),
    Category(
        "theories", lazy("Theories"), "fs-theory", "F-33",
        lazy("Each theory scores for what it pictures. Cover an animal to earn another."),
    ),
    Category(
        "darwin_token", lazy("Darwin token"), "fs-token", "F-34",
        lazy("2 points for whoever holds it at the end. An animal with a crown brings it to you."),
    ),
)  # fmt: skip

HEADINGS = {
    "arthropod": lazy("Arthropod"),
    "mammal": lazy("Mammal"),
    "bird": lazy("Bird"),
    "reptile": lazy("Reptile"),
    "america": lazy("America"),
    "africa": lazy("Africa"),
    "asia": lazy("Asia"),
    "oceania": lazy("Oceania"),
}
"""Of the notebook's rows and columns, by class and by ecosystem."""

CLASS_PLURALS = (lazy("Arthropods"), lazy("Mammals"), lazy("Birds"), lazy("Reptiles"))
_CELL_TITLES = (
    lazy("Arthropod of {land}"),
    lazy("Mammal of {land}"),
    lazy("Bird of {land}"),
    lazy("Reptile of {land}"),
)
_CELL_NAMES = (
    lazy("arthropod of {land}"),
    lazy("mammal of {land}"),
    lazy("bird of {land}"),
    lazy("reptile of {land}"),
)
_LANDS = (
    lazy_pgettext("animal of", "America"),
    lazy_pgettext("animal of", "Africa"),
    lazy_pgettext("animal of", "Asia"),
    lazy_pgettext("animal of", "Oceania"),
)
_LINE_NAMES = (
    lazy("the arthropod row"),
    lazy("the mammal row"),
    lazy("the bird row"),
    lazy("the reptile row"),
    lazy("the America column"),
    lazy("the Africa column"),
    lazy("the Asia column"),
    lazy("the Oceania column"),
)

STOP_POSITIONS = (
    lazy("above the left column"),
    lazy("above the middle column"),
    lazy("above the right column"),
    lazy("right of the top row"),
    lazy("right of the middle row"),
    lazy("right of the bottom row"),
    lazy("below the right column"),
    lazy("below the middle column"),
    lazy("below the left column"),
    lazy("left of the bottom row"),
    lazy("left of the middle row"),
    lazy("left of the top row"),
)
"""Where each stop of the track lies, seen from outside the nine tiles."""


class Chapter(NamedTuple):
    title: Message
    rate: Message
    """What it scores, with the place `{points}` open."""
    rule: str


CHAPTERS = (
    Chapter(CLASS_PLURALS[0], lazy("{points} for each arthropod, covered or not"), "F-36"),
    Chapter(CLASS_PLURALS[1], lazy("{points} for each mammal, covered or not"), "F-36"),
    Chapter(CLASS_PLURALS[2], lazy("{points} for each bird, covered or not"), "F-36"),
    Chapter(CLASS_PLURALS[3], lazy("{points} for each reptile, covered or not"), "F-36"),
    Chapter(lazy("America"), lazy("{points} for each animal of America, covered or not"), "F-37"),
    Chapter(lazy("Africa"), lazy("{points} for each animal of Africa, covered or not"), "F-37"),
    Chapter(lazy("Asia"), lazy("{points} for each animal of Asia, covered or not"), "F-37"),
    Chapter(lazy("Oceania"), lazy("{points} for each animal of Oceania, covered or not"), "F-37"),
    Chapter(
        lazy("Upper left"),
        lazy("{points} for each animal in the upper left quarter, covered or not"),
        "F-38",
    ),
    Chapter(
        lazy("Upper right"),
        lazy("{points} for each animal in the upper right quarter, covered or not"),
        "F-38",
    ),
    Chapter(
        lazy("Lower left"),
        lazy("{points} for each animal in the lower left quarter, covered or not"),
        "F-38",
    ),
    Chapter(
        lazy("Lower right"),
        lazy("{points} for each animal in the lower right quarter, covered or not"),
        "F-38",
    ),
    Chapter(lazy("Theories"), lazy("{points} for each theory you hold, this one included"), "F-39"),
    Chapter(lazy("Guides"), lazy("{points} for each guide that shows on your tiles"), "F-40"),
    Chapter(
        lazy_pgettext("a theory", "Publications"),
        lazy("{points} for each publication, on top of its own 5"),
        "F-41",
    ),
    Chapter(lazy("Crowns"), lazy("{points} for each crown that shows on your animals"), "F-42"),
)
SUBJECT_SYMBOLS = {
    Subject.THEORIES: "fs-theory",
    Subject.GUIDE_ICONS: "fs-guide",
    Subject.PUBLICATIONS: "fs-publication",
    Subject.EMBLEMATIC: "fs-emblematic",
}


def points(number: int) -> str:
    return ngettext("{n} point", "{n} points", number)


def guides(number: int) -> str:
    return ngettext("{n} guide", "{n} guides", number)


def compasses(number: int) -> str:
    return ngettext("{n} compass", "{n} compasses", number)


def charts(number: int) -> str:
    return ngettext("{n} chart", "{n} charts", number)


def title(tile: str) -> str:
    return str(PICTURED[tile].title)


def mention(tile: str) -> str:
    """As the object of a verb: "the lion", "Charles Darwin"."""
    return str(PICTURED[tile].mention)


def cell_title(cell: int) -> str:
    return str(_CELL_TITLES[cell // 4].filled(land=_LANDS[cell % 4]))


def cell_name(cell: int) -> str:
    return str(_CELL_NAMES[cell // 4].filled(land=_LANDS[cell % 4]))


def line_name(cells: Sequence[int]) -> str:
    return str(_LINE_NAMES[(ROWS + COLUMNS).index(tuple(cells))])


def icons(name: str) -> str:
    """What is printed on a tile: "2 points and 1 crown"."""
    tile = TILES[name]
    shown = (
        tile.vp and points(tile.vp),
        tile.theories and ngettext("{n} theory", "{n} theories", tile.theories),
        tile.compasses and compasses(tile.compasses),
        tile.charts and charts(tile.charts),
        tile.guides and guides(tile.guides),
        tile.emblematic and gettext("1 crown"),
    )
    return listing(filter(None, shown))


@cache
def describe_tile(name: str) -> str:
    cell = TILES[name].cell
    kind = gettext("character") if cell is None else cell_name(cell)
    return gettext("{tile}, {kind}: {icons}.", tile=title(name), kind=kind, icons=icons(name))


def describe_stack(stack: Sequence[str]) -> str:
    """The animals on one cell, which are given bottom first."""
    top, *covered = reversed(stack)
    return f"{describe_tile(top)} {covers(covered)}" if covered else describe_tile(top)


def covers(covered: Sequence[str]) -> str:
    return gettext("Covers {tiles}.", tiles=listing(map(mention, covered)))


def chapter(theory: str) -> Chapter:
    return CHAPTERS[THEORIES[theory].chapter - 1]


def mention_theory(theory: str) -> str:
    return gettext("the {chapter} theory", chapter=chapter(theory).title)


@cache
def theory_rate(theory: str) -> str:
    """What it scores: "1 point for each bird, covered or not"."""
    return str(chapter(theory).rate.filled(points=points(THEORIES[theory].vp_each)))


def describe_theory(theory: str, worth: int) -> str:
    return gettext(
        "{chapter} theory: {rate}; worth {worth} now.",
        chapter=chapter(theory).title,
        rate=theory_rate(theory),
        worth=worth,
    )
