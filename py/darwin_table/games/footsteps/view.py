"""What anyone may know of a position (F-11). Every seat sees the same."""

from typing import TypedDict

from darwin_table.core.journal import Journal
from darwin_table.games.footsteps import events, moves, scoring, turn
from darwin_table.games.footsteps.components import FACING, STOPS, TILES, TILES_EACH
from darwin_table.games.footsteps.state import Decision, Notebook, State


class ScoreView(TypedDict):
    discoveries: int
    chart: int
    publications: int
    theories: int
    darwin_token: int
    total: int


class PlayerView(TypedDict):
    tiles: list[str]
    theories: list[str]
    guides: int
    compasses: int
    charts: int
    characters: list[str]
    stacks: list[list[str]]
    """The 16 cells, row by row; each bottom first."""
    published: list[list[int]]
    theory_scores: list[int]
    display_values: list[int | None]
    """What each theory on display would add to this player's score now."""
    score: ScoreView


class Preview(TypedDict, total=False):
    """What a legal move would do, as far as that can be known beforehand."""

    gain: ScoreView
    """The change in the mover's score. Absent for a guide, and for a theory taken unseen."""
    stop: int
    """Where the Beagle will be."""
    facing: list[int]
    """Sail: the spaces that it will face. Probe: those that will be replaced."""
    tile: str
    space: int
    cell: int | None
    covers: str | None
    guides: int
    compasses: int
    darwin_token: bool
    published: list[list[int]]
    earns_theory: bool


class View(TypedDict):
    board: list[list[str]]
    vacant: int | None
    """The space whose tile has been taken, while a theory is chosen and before it is refilled."""
    beagle: int
    facing: list[int]
    pile: int
    display: list[str]
    display_slots: list[str | None]
    theory_piles: list[int]
    darwin_token: int
    first: int
    to_move: int | None
    decision: str
    guide_used: bool
    round: int
    players: list[PlayerView]
    previews: dict[str, Preview]


def view(state: State) -> View:
    over = state.decision is Decision.NONE
    return View(
        board=[state.board[row : row + 3] for row in (0, 3, 6)],
        vacant=FACING[state.beagle][state.distance - 1] if state.distance else None,
        beagle=state.beagle,
        facing=list(FACING[state.beagle]),
        pile=len(state.pile.cards),
        display=[theory for theory in state.display if theory],
        display_slots=state.display.copy(),
        theory_piles=[len(pile.cards) for pile in state.theory_piles],
        darwin_token=state.darwin_token,
        first=state.first,
        to_move=None if over else state.seat,
        decision=state.decision.value,
        guide_used=state.guide_used,
        round=min(state.turn // len(state.notebooks) + 1, TILES_EACH),
        players=[_player(state, seat) for seat in range(len(state.notebooks))],
        previews={} if over else {move: _preview(state, move) for move in moves.legal(state)},
    )


def _player(state: State, seat: int) -> PlayerView:
    notebook = state.notebooks[seat]
    return PlayerView(
        tiles=list(notebook.tiles),
        theories=list(notebook.theories),
        guides=notebook.guides,
        compasses=scoring.compasses(notebook),
        charts=scoring.charts(notebook),
        characters=notebook.characters(),
        stacks=notebook.stacks(),
        published=[list(line) for line in notebook.published()],
        theory_scores=[scoring.theory_score(notebook, theory) for theory in notebook.theories],
        display_values=[
            _theory_gain(notebook, (*notebook.theories, theory))["total"] if theory else None
            for theory in state.display
        ],
        score=_score(scoring.score(state, seat)),
    )


def _score(score: scoring.Score) -> ScoreView:
    return ScoreView(
        discoveries=score.discoveries,
        chart=score.chart,
        publications=score.publications,
        theories=score.theories,
        darwin_token=score.darwin_token,
        total=score.total,
    )


def _theory_gain(notebook: Notebook, theories: tuple[str, ...]) -> ScoreView:
    before = scoring.theories_score(notebook.tiles, notebook.theories)
    after = scoring.theories_score(notebook.tiles, theories)
    return _score(scoring.Score(0, 0, 0, after - before, 0))


def _preview(state: State, move: str) -> Preview:
    notebook = state.notebooks[state.seat]
    match move.split():
        case ["take", distance]:
            return _preview_take(state, int(distance))
        case ["sail", step]:
            stop = (state.beagle + int(step)) % STOPS
            return Preview(stop=stop, facing=list(FACING[stop]))
        case ["probe"]:
            return Preview(stop=state.beagle, facing=list(FACING[state.beagle]))
        case ["theory", theory]:
            return Preview(gain=_theory_gain(notebook, (*notebook.theories, theory)))
        case ["return", theory]:
            kept = tuple(held for held in notebook.theories if held != theory)
            return Preview(gain=_theory_gain(notebook, kept))
    return Preview()


def _preview_take(state: State, distance: int) -> Preview:
    seat, after = state.seat, state.copy()
    journal: Journal = []
    earns_theory = turn.study(after, distance, journal)
    took = journal[0]
    assert isinstance(took, events.Took)
    scores = zip(scoring.score(after, seat), scoring.score(state, seat), strict=True)
    return Preview(
        gain=_score(scoring.Score(*(new - old for new, old in scores))),
        stop=(state.beagle + distance) % STOPS,
        tile=took.tile,
        space=took.space,
        cell=TILES[took.tile].cell,
        covers=took.covered,
        guides=took.guides,
        compasses=scoring.compasses(after.notebooks[seat])
        - scoring.compasses(state.notebooks[seat]),
        darwin_token=after.darwin_token != state.darwin_token,
        published=[list(event.cells) for event in journal if isinstance(event, events.Published)],
        earns_theory=earns_theory and turn.theory_available(state),
    )
