"""Record the autopilot's games for tests/games/beagle/recorded/, where one is missing.

    python -m tools.record_voyages

Delete a file that a mended rule has broken, and run this again.
"""

import re
import textwrap
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

import darwin_table as dt
from darwin_table.bots.players import chance_from
from darwin_table.core.game import Game
from darwin_table.games.beagle.about import BASE_SCENARIOS
from darwin_table.games.beagle.bot.pilot import quick_move
from darwin_table.games.beagle.campaign.leg import LEGS
from darwin_table.games.beagle.components import Phase, Role
from darwin_table.games.beagle.engine.endings import Died, Ending, OutOfTime
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import ScenarioKey
from darwin_table.games.beagle.scenarios.family.children import ChildrenStarved
from darwin_table.games.beagle.scenarios.homeward.numbers import RANKS
from darwin_table.games.beagle.scenarios.survey.endings import Foundered, Wrecked
from darwin_table.games.beagle.scenarios.volcano.eruption import Engulfed
from tools.win_rates import FIRST_UNSEEN_SEED, Player

FOLDER = Path(__file__).parents[1] / "tests" / "games" / "beagle" / "recorded"
LEAST_SCORE = 20
EXPERTS_ITERATIONS = 140
"""In place of its clock, so that a recording can be made again."""
Test = Callable[[Game[State]], bool]


class Wanted(NamedTuple):
    scenario: ScenarioKey | None
    fits: Test
    shuns: str = ""
    """A pattern of moves that are overruled, where the autopilot hardly ever ends in this way."""
    insists: str = ""
    """A move that is played whenever it is legal."""
    level: str = "medium"
    first_seed: int = 1


def _won(game: Game[State]) -> bool:
    return bool(game.result and game.result.winners)


def _won_if(also: Test) -> Test:
    return lambda game: _won(game) and also(game)


def _ended(fits: Callable[[Ending], bool]) -> Test:
    return lambda game: bool(game.state.outcome and fits(game.state.outcome.reason))


def _lost(ending: type[Ending]) -> Test:
    return _ended(lambda reason: isinstance(reason, ending))


_JENNY_DIED = Died(Role.JENNY)
_A_DEATH = _ended(lambda reason: isinstance(reason, Died) and reason != _JENNY_DIED)
_JENNYS_DEATH = _ended(lambda reason: reason == _JENNY_DIED)
_ALL: tuple[ScenarioKey, ...] = (*LEGS, *BASE_SCENARIOS)
WANTED = {
    **{f"{key}-win": Wanted(key, _won) for key in _ALL},
    **{f"{key}-death": Wanted(key, _A_DEATH) for key in _ALL},
    **{f"{key}-time": Wanted(key, _lost(OutOfTime)) for key in _ALL},
    "2-win": Wanted(2, _won_if(lambda game: game.moves[-1] == "sail")),
    "2-win-on-the-last-day": Wanted(2, _won_if(lambda game: game.moves[-1] != "sail")),
    "3-time": Wanted(3, _lost(OutOfTime), shuns="study"),
    "3-damage": Wanted(3, _lost(Wrecked)),
    "3-hull": Wanted(3, _lost(Foundered), insists="disassemble wood"),
    "castaways-win": Wanted("castaways", _won_if(lambda game: game.state.phase is Phase.EVENT)),
    "castaways-win-by-the-last-wood": Wanted(
        "castaways", _won_if(lambda game: game.moves[-1].startswith("pile"))
    ),
    "castaways-win-by-the-fire": Wanted(
        "castaways",
        _won_if(
            lambda game: (
                game.state.items[-1:] == ("fire",)
                and game.state.phase is Phase.ACTION
                and game.moves[-1] == "confirm"
            )
        ),
        shuns="build fire in round [1-9]$",
    ),
    "castaways-time": Wanted("castaways", _lost(OutOfTime), shuns="build fire"),
    "cannibals-time": Wanted("cannibals", _lost(OutOfTime), shuns="burn city"),
    "jenny-on-the-rock": Wanted("jenny", _JENNYS_DEATH, shuns="rescue"),
    "jenny-in-the-camp": Wanted(
        "jenny", lambda game: _JENNYS_DEATH(game) and Role.JENNY in game.state.people
    ),
    "volcano-lava": Wanted("volcano", _lost(Engulfed), shuns="move"),
    "family-children": Wanted("family", _lost(ChildrenStarved)),
    "campaign": Wanted(
        None, _won_if(lambda game: game.state.scenario.score(game.state) >= LEAST_SCORE)
    ),
    "campaign-top-rank": Wanted(
        None,
        _won_if(lambda game: game.state.scenario.score(game.state) >= max(RANKS)),
        level="expert",
        first_seed=FIRST_UNSEEN_SEED,
    ),
}


def _overruled(game: Game[State], wanted: Wanted) -> str:
    move, legal = quick_move(game.state), game.legal_moves()
    if wanted.insists in legal:
        return wanted.insists
    if wanted.shuns and re.match(wanted.shuns, f"{move} in round {game.state.round}"):
        return next((each for each in ("rest", "confirm", "stay") if each in legal), move)
    return move


def record(name: str) -> str:
    wanted, player = WANTED[name], Player(WANTED[name].level, EXPERTS_ITERATIONS)
    difficulty = "easy" if wanted.scenario in BASE_SCENARIOS else "standard"
    for seed in count(wanted.first_seed):
        game = dt.new_game(
            "beagle", players=2, seed=seed, scenario=wanted.scenario, difficulty=difficulty
        )
        while (wanted.shuns or wanted.insists) and not game.state.outcome:
            game.play(_overruled(game, wanted))
        while player.wins(game, chance_from(seed)) and not game.result:
            game.play("sail on")  # A campaign is wanted without a loss.
        if wanted.fits(game):
            break
    heading = f"scenario {wanted.scenario}, " * bool(wanted.scenario)
    heading += f"players 2, difficulty {difficulty}, seed {seed}, cards {game.rules.card_set}"
    # A move is never split between lines.
    moves = textwrap.fill(
        ", ".join(move.replace(" ", "_") for move in game.moves), 100, break_on_hyphens=False
    )
    return f"{heading}\n\n{moves.replace('_', ' ')}\n"


def main() -> None:
    for name in WANTED:
        if not (path := FOLDER / f"{name}.txt").exists():
            path.write_text(record(name), encoding="utf-8")
            print(path, flush=True)


if __name__ == "__main__":
    main()
