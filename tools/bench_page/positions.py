"""The positions that the benchmark opens."""

from __future__ import annotations

from functools import cache
from typing import Any

import darwin_table as dt
from darwin_table import games

#: How far through a game its screen is at its fullest, with moves still left to measure.
LATE = 0.7
BUSIEST_OPTIONS: dict[str, dict[str, Any]] = {"beagle": {"scenario": 5}}


@cache
def busiest(name: str) -> dt.Game[Any]:
    """Late in a game of the most players, as the easy bot plays it, with a person in each seat."""
    players = max(games.about(name).players)
    game = dt.new_game(name, players, seed=1, **BUSIEST_OPTIONS.get(name, {}))
    bot = dt.bot("easy", seed=1)
    while game.to_move is not None:
        game.play(bot.choose(game))
    return game.at(int(game.plies * LATE))


@cache
def last_scenario() -> dt.Game[Any]:
    """A whole campaign, with all its moves, on reaching scenario 5."""
    game = dt.new_game("beagle", 2, seed=1, difficulty="easy")
    bot = dt.bot("easy", seed=1)
    while game.view(None)["scenario"] != 5:
        game.play("replay" if "replay" in game.legal_moves() else bot.choose(game))
    return game


def first_planning(leg: int) -> dt.Game[Any]:
    """Of a lone leg for two, with one action planned, so that the morning's story is over."""
    game, bot = dt.new_game("beagle", 2, seed=1, scenario=leg), dt.bot("medium", seed=1)
    while not game.state.plan:
        game.play(bot.choose(game))
    return game
