"""Drawing a panel again only when what it shows has changed."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar

from darwin_table.i18n import language
from darwin_table.ui.markup import Markup

Given = TypeVar("Given")
Found = TypeVar("Found")


def for_the_latest(find: Callable[[Given], Found]) -> Callable[[Given], Found]:
    """For a question that is put to one scene many times over. Its answer must hold no text."""
    latest: list[tuple[Given, Found]] = []

    @wraps(find)
    def remembering(given: Given) -> Found:
        if not latest or latest[0][0] is not given:
            latest[:] = [(given, find(given))]
        return latest[0][1]

    return remembering


class Memo:
    """The latest drawing of each of a few panels. Facts are compared, not hashed."""

    def __init__(self) -> None:
        self._latest: dict[Hashable, tuple[object, Markup]] = {}

    def get(self, panel: Hashable, facts: object, draw: Callable[[], Markup]) -> Markup:
        """`facts` must hold all that `draw` reads, and must not be changed afterwards."""
        key, latest = (language(), facts), self._latest.get(panel)
        if latest is None or latest[0] != key:
            latest = self._latest[panel] = key, draw()
        return latest[1]
