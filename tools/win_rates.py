"""The autopilot's win rates in each scenario played alone, as a Markdown table; or its campaigns.

    python -m tools.win_rates --games 100 --players 2
    python -m tools.win_rates --level easy --against medium --difficulties standard
    python -m tools.win_rates --campaigns --players 2 --difficulties standard

Characters are drawn by lot. Each cell gives the games won in per cent, and a 95% Wilson interval.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from itertools import product
from math import comb, sqrt
from operator import sub
from statistics import fmean, median, stdev

import darwin_table as dt
from darwin_table.bots import LEVELS
from darwin_table.bots.arena import wilson
from darwin_table.bots.budget import Budget
from darwin_table.bots.players import chance_from
from darwin_table.core.chance import Chance
from darwin_table.core.game import Game
from darwin_table.games.beagle.about import SCENARIOS
from darwin_table.games.beagle.bot.futures import HAND, Future
from darwin_table.games.beagle.bot.outlook import final_score
from darwin_table.games.beagle.campaign.leg import LEGS
from darwin_table.games.beagle.components import Difficulty
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import ScenarioKey
from darwin_table.games.beagle.judge import JUDGE
from darwin_table.games.beagle.scenarios.homeward.scoring import rank

FIRST_UNSEEN_SEED = 100_000


def scenario_key(text: str) -> ScenarioKey:
    key = int(text) if text.isdigit() else text
    if key not in SCENARIOS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(map(str, SCENARIOS))}")
    return key


def positive(text: str) -> int:
    if not text.isdigit() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


class Player:
    """Plays whole plans, as when a hint is accepted, and notes its longest decision."""

    def __init__(self, level: str, iterations: int | None = None) -> None:
        """Without `iterations`, the expert has its usual second, of CPU time."""
        self.level, self.longest = level, 0.0
        self.budget = Budget(iterations=iterations, clock=time.process_time)

    def moves(self, game: Game[State], chance: Chance) -> Sequence[str]:
        if self.level == "random":
            return [chance.roll([move for move in game.legal_moves() if move != "concede"])]
        began = time.process_time()
        moves = JUDGE.line(game, self.level, self.budget, chance)
        self.longest = max(self.longest, time.process_time() - began)
        return moves

    def playing(self, game: Game[State], chance: Chance) -> Iterator[str]:
        """Each move to the end of the scenario, just before it is played."""
        while not game.state.outcome:
            for move in self.moves(game, chance):
                yield move
                game.play(move)

    def wins(self, game: Game[State], chance: Chance) -> bool:
        """Play to the end of the scenario."""
        list(self.playing(game, chance))
        return bool(game.state.outcome and game.state.outcome.won)

    def voyage(self, game: Game[State], chance: Chance) -> Iterator[str]:
        """`playing`, to the end of the game."""
        while True:
            yield from self.playing(game, chance)
            if game.result:
                return
            yield (move := JUDGE.medium(game, self.budget, chance))
            game.play(move)


def _results(
    player: Player, seeds: range, *, matched: bool = False, **options: ScenarioKey
) -> list[bool]:
    """`matched` games meet the same cards and weather whoever plays, as far as can be."""
    won = []
    for seed in seeds:
        game = dt.new_game("beagle", seed=seed, **options)  # type: ignore[arg-type]
        if matched:
            game.chance = Future(HAND * seed, game.state)  # No two games share a hand.
        won.append(player.wins(game, chance_from(seed)))
    return won


def _rate(won: Sequence[bool]) -> str:
    low, high = wilson(fmean(won), len(won))
    return f"{fmean(won):.0%} ({100 * low:.0f}–{100 * high:.0f})"


def _lead(gaps: Sequence[float]) -> str:
    """In percentage points, with the 95% interval of a mean."""
    lead = 100 * fmean(gaps)
    margin = 196 * stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else 100
    return f"{lead:+.0f} ({lead - margin:+.0f} to {lead + margin:+.0f})"


def _median(figures: Sequence[int]) -> str:
    """With the order statistics that hold it 95 times in 100, if there are enough."""
    ordered, count, tail = sorted(figures), len(figures), 0
    while sum(comb(count, n) for n in range(tail + 1)) / 2**count <= 0.025:
        tail += 1
    bounds = f" ({ordered[tail - 1]}–{ordered[-tail]})" if tail else ""
    return f"{median(ordered):g}{bounds}"


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _head(*cells: str) -> None:
    _row(*cells)
    print("|---" * len(cells) + "|")


def rates(arguments: argparse.Namespace, player: Player, seeds: range) -> None:
    _head("Scenario", "Players", *map(str.title, arguments.difficulties))
    for key, players in product(arguments.scenarios, arguments.players):
        cells = (
            _rate(_results(player, seeds, scenario=key, players=players, difficulty=each))
            for each in arguments.difficulties
        )
        _row(key, players, *cells)


def comparison(arguments: argparse.Namespace, player: Player, seeds: range) -> None:
    """The interval of a lead is that of the mean difference between matched games."""

    def row(names: Sequence[object], ours: list[bool], theirs: list[bool]) -> None:
        _row(*names, _rate(ours), _rate(theirs), _lead(list(map(sub, ours, theirs))))

    rival, all_ours, all_theirs = Player(arguments.against, arguments.iterations), [], []
    _head("Scenario", "Players", "Difficulty", player.level.title(), rival.level.title(), "Lead")
    for key, players, level in product(
        arguments.scenarios, arguments.players, arguments.difficulties
    ):
        ours, theirs = (
            _results(each, seeds, matched=True, scenario=key, players=players, difficulty=level)
            for each in (player, rival)
        )
        row((key, players, level), ours, theirs)
        all_ours += ours
        all_theirs += theirs
    row(("All", "", ""), all_ours, all_theirs)


def campaigns(arguments: argparse.Namespace, player: Player, seeds: range) -> None:
    """Scores are without the bonus for one sitting, and the best is with it."""
    _head("Players", "Difficulty", "Won", "Median score", "Median legs replayed", "Best")
    for players, difficulty in product(arguments.players, arguments.difficulties):
        replays, scores, best = list[int](), list[int](), (0, seeds.start)
        for seed in seeds:
            game = dt.new_game("beagle", players=players, seed=seed, difficulty=difficulty)
            moves = list(player.voyage(game, chance_from(seed)))
            legs = sum(move.startswith(("sail on", "replay", "back ")) for move in moves) + 1
            replays.append(max(0, legs - len(LEGS)))
            if game.result and game.result.winners:
                scores.append(final_score(game.state))
                best = max(best, (game.result.scores[0], seed))
        _row(
            players,
            difficulty,
            f"{len(scores)} of {len(seeds)}",
            _median(scores + [0] * (len(seeds) - len(scores))),
            _median(replays),
            f"{best[0]}, {rank(best[0])} (seed {best[1]})",
        )


def common_arguments(description: str | None, level: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--level", choices=(*LEVELS, "random"), default=level)
    add("--iterations", type=positive, help="for each of the expert's decisions; default: 1 s")
    add("--games", type=positive, default=100, help="for each cell")
    add("--seed", type=int, default=FIRST_UNSEEN_SEED, help="of each cell's first game")
    return parser


def main() -> None:
    parser = common_arguments(__doc__, "medium")
    add, difficulties = parser.add_argument, [each.value for each in Difficulty]
    add("--scenarios", type=scenario_key, nargs="+", default=list(SCENARIOS))
    add("--players", type=int, nargs="+", choices=range(1, 5), default=range(1, 5))
    add("--difficulties", nargs="+", choices=difficulties, default=difficulties)
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--against", choices=(*LEVELS, "random"), help="compare with it, in matched games")
    instead("--campaigns", action="store_true", help="play whole campaigns, with replays")
    arguments = parser.parse_args()
    player = Player(arguments.level, arguments.iterations)
    report = campaigns if arguments.campaigns else comparison if arguments.against else rates
    report(arguments, player, range(arguments.seed, arguments.seed + arguments.games))
    print(f"\nThe longest decision took {player.longest:.2f} s of CPU.")


if __name__ == "__main__":
    main()
