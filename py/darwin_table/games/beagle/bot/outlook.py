"""The evaluation that self-play fits: the chance to win, and what a win would be worth.

It is a network with one hidden layer, which the scenarios share. Each adds its own figures to that
layer, and has its own estimates, as weighted sums of the figures and of the hidden units.
"""

import json
from functools import cache
from math import exp, sqrt, tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple, TypedDict

from darwin_table.games.beagle import scenarios
from darwin_table.games.beagle.bot import futures, pilot
from darwin_table.games.beagle.bot.corrections import Corrections, Table
from darwin_table.games.beagle.bot.features import Features, features
from darwin_table.games.beagle.campaign.leg import ONE_SITTING_POINTS, in_campaign, in_one_sitting
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import ScenarioKey

POINTS_AT_STAKE, POINTS_AT_STAKE_ALONE = 6, 120
"""How risk is traded for score: a point is worth one part in so many of the chance to win.

A lost leg of the campaign can be played again, and a lone scenario cannot.
"""
SHARED_PATH = Path(__file__).with_name("outlook.json")
ESTIMATES = ("chance", "onward", "score", "score alone")


class Fitted(TypedDict):
    """A scenario's `outlook.json`."""

    hidden: dict[str, list[float]]
    """The weight in each hidden unit of "start", and of each of its own figures."""
    figures: dict[str, list[float]]
    """The weight in each of the `ESTIMATES` of "start", and of every figure."""
    units: dict[str, list[float]]
    """By estimate, the weight of each hidden unit. One that the scenario lacks is left out."""
    corrections: Table
    context: list[str]
    """The figures that the corrections weigh, in order."""


class Outlook(NamedTuple):
    chance: float
    """Of winning the scenario."""
    onward: float = 1.0
    """Of then winning the next leg at the first attempt, if there is one."""
    score: float = 0.0
    """The final score if all is won, without the bonus for one sitting."""
    stake: float = POINTS_AT_STAKE

    @property
    def prize(self) -> float:
        return self.onward * exp(self.score / self.stake)

    @property
    def worth(self) -> float:
        return self.chance * self.prize


def _stake(voyage: float) -> float:
    return POINTS_AT_STAKE if voyage else POINTS_AT_STAKE_ALONE


def _odds(logit: float) -> float:
    return 1 / (1 + exp(-max(-20, logit)))


class Model:
    def __init__(self, shared: dict[str, list[float]], fitted: Fitted) -> None:
        self.names, self._fitted = list(fitted["figures"]), fitted
        rows = shared | fitted["hidden"]
        self._hidden = list(zip(*(rows[name] for name in self.names), strict=True))
        direct = dict(zip(ESTIMATES, zip(*fitted["figures"].values(), strict=True), strict=True))
        self._sums = {name: (*direct[name], *units) for name, units in fitted["units"].items()}

    def judge(self, found: Features) -> Outlook:
        figures = {"start": 1.0} | found.shared | found.own
        inputs = [figures.get(name, 0) for name in self.names]
        inputs += [tanh(sum(map(mul, unit, inputs))) for unit in self._hidden]
        sums = {name: sum(map(mul, weights, inputs)) for name, weights in self._sums.items()}
        voyage = figures["voyage"]
        return Outlook(
            # A lead or a deficit counts for less, the more rounds of luck are still to come.
            _odds(sums["chance"] / sqrt(1 + figures["rounds"])),
            _odds(sums["onward"]) if voyage and "onward" in sums else 1.0,
            sums.get("score" if voyage else "score alone", 0.0),
            _stake(voyage),
        )

    def corrections(self, found: Features) -> Corrections:
        """The expert's, to the prices of a planning."""
        figures = {"start": 1.0, "chance": self.judge(found).chance} | found.shared | found.own
        context = [figures.get(name, 0) for name in self._fitted["context"]]
        return Corrections(self._fitted["corrections"], context)


def model_path(key: ScenarioKey) -> Path:
    return Path(str(scenarios.part(key, "strategy").__file__)).with_name("outlook.json")


@cache
def model(key: ScenarioKey) -> Model:
    shared, own = (path.read_text(encoding="utf-8") for path in (SHARED_PATH, model_path(key)))
    return Model(json.loads(shared), json.loads(own))


def final_score(state: State) -> int:
    return state.scenario.score(state) - ONE_SITTING_POINTS * in_one_sitting(state)


def next_leg(state: State, move: str, seed: int) -> State:
    """The first planning after a move between legs, on a copy."""
    future = futures.Future(seed, state.copy())
    pilot.play(future.position, move, future)
    return futures.next_planning(future)


def outlook(state: State, seed: int = 0) -> Outlook:
    """Of a position at the start of a planning, or at its end, where `seed` deals the next leg."""
    if not state.outcome:
        return model(state.scenario.key).judge(features(state))
    if not state.outcome.won:
        return Outlook(0.0)
    if state.over:
        return Outlook(1.0, score=final_score(state), stake=_stake(in_campaign(state)))
    following = outlook(next_leg(state, "sail on", seed), seed)
    return Outlook(1.0, following.chance, following.score)
