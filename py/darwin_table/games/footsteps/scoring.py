"""What a notebook is worth, at any moment of the game."""

from functools import lru_cache
from typing import NamedTuple

from darwin_table.games.footsteps.components import (
    CELLS,
    DARWIN_TOKEN_VP,
    MAX_COMPASSES,
    PUBLICATION_VP,
    THEORIES,
    TILES,
    Subject,
    Tile,
)
from darwin_table.games.footsteps.state import Notebook, State


class Score(NamedTuple):
    discoveries: int
    chart: int
    publications: int
    theories: int
    darwin_token: int

    @property
    def total(self) -> int:
        return sum(self)


def visible(notebook: Notebook) -> list[Tile]:
    """F-21, F-22: the top animal of each cell, and every character."""
    by_place: dict[int | str, Tile] = {}
    for name in notebook.tiles:
        tile = TILES[name]
        by_place[name if tile.cell is None else tile.cell] = tile
    return list(by_place.values())


def compasses(notebook: Notebook) -> int:
    """F-20, F-21: the tokens stay when their tile is covered, and are never spent."""
    return min(MAX_COMPASSES, sum(TILES[tile].compasses for tile in notebook.tiles))


def charts(notebook: Notebook) -> int:
    return sum(tile.charts for tile in visible(notebook))


def theory_score(notebook: Notebook, name: str) -> int:
    return _theory_score(notebook.tiles, len(notebook.theories), name)


@lru_cache(maxsize=512)
def _theory_score(tiles: tuple[str, ...], theories_held: int, name: str) -> int:
    """F-36 to F-42. Remembered, because a view asks for each many times, move after move."""
    theory, notebook = THEORIES[name], Notebook(tiles)
    match theory.subject:
        case Subject.ANIMALS:
            found = len([tile for tile in tiles if CELLS[tile] in theory.cells])
        case Subject.THEORIES:
            found = theories_held
        case Subject.GUIDE_ICONS:
            found = sum(tile.guides for tile in visible(notebook))
        case Subject.PUBLICATIONS:
            found = len(notebook.published())
        case Subject.EMBLEMATIC:
            found = sum(tile.emblematic for tile in visible(notebook))
    return found * theory.vp_each


@lru_cache(maxsize=128)
def theories_score(tiles: tuple[str, ...], theories: tuple[str, ...]) -> int:
    """F-33."""
    return sum([_theory_score(tiles, len(theories), name) for name in theories])


def notebook_score(notebook: Notebook, *, has_darwin_token: bool) -> Score:
    return _score(notebook.tiles, notebook.theories, has_darwin_token)


@lru_cache(maxsize=64)
def _score(tiles: tuple[str, ...], theories: tuple[str, ...], has_darwin_token: bool) -> Score:
    notebook = Notebook(tiles, theories)
    shown = visible(notebook)
    return Score(
        discoveries=sum([tile.vp for tile in shown]),  # F-30
        chart=compasses(notebook) * sum([tile.charts for tile in shown]),  # F-31
        publications=PUBLICATION_VP * len(notebook.published()),  # F-32
        theories=theories_score(tiles, theories),
        darwin_token=DARWIN_TOKEN_VP if has_darwin_token else 0,  # F-34
    )


def score(state: State, seat: int) -> Score:
    return notebook_score(state.notebooks[seat], has_darwin_token=state.darwin_token == seat)
