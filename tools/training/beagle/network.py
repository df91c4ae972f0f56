"""Fitting the outlook to the games.

Each position is fitted to a blend of how its game ended and of what the outlook makes of the
positions that followed (TD(λ)), which has far less luck in it than the ending alone.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from darwin_table.games.beagle.bot.outlook import ESTIMATES
from darwin_table.games.beagle.bot.voyage import AT_HOME
from darwin_table.games.beagle.campaign.leg import LEGS
from darwin_table.games.beagle.engine.records import ScenarioKey
from tools.training.beagle.games import Array, Fate, Rounds

UNITS = 32
LAMBDA, PRIZE_LAMBDA = 0.3, 0.6
BATCH, RATE, DECAY = 256, 0.004, 0.4
OWN_DECAY = DECAY * np.array([2, 2, 0.2, 0.2], np.float32)
"""For each estimate. The score follows the cabin too closely to be held back much."""
A_SCORE, USUAL_SCORE = 10.0, 12.0
"""The points in one unit of the network's output, and those that it starts from."""
EXPECTED = {
    **{kind.value: points for kind, points in AT_HOME.items()},
    **{f"likely_{kind}": 1.0 for kind in AT_HOME},
    "points": 1.0,
    "beasts_to_come": 2.0,
    "plants_to_come": 1.0,
    "sets_to_come": 2.5,
}
"""What these figures add to the score before any game. The network fits the rest."""
CHANCE, ONWARD, SCORE, SCORE_ALONE = range(len(ESTIMATES))


class Estimates(NamedTuple):
    """Arrays of what `outlook.Outlook` holds."""

    chance: Array
    onward: Array
    score: Array


class _Weights:
    """An array that AdamW moves."""

    def __init__(self, start: Array, decay: float | Array = DECAY) -> None:
        self.value, self._decay, self._steps = start.astype(np.float32), decay, 0
        self._mean, self._square = np.zeros_like(self.value), np.zeros_like(self.value)

    def move(self, slope: Array, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.005 * (slope * slope - self._square)
        spread = np.sqrt(self._square / (1 - 0.995**self._steps)) + 1e-7
        self.value -= rate * (self._mean / spread + self._decay * self.value)


class _Scenario:
    """Its inputs are the shared figures and its own, each less its mean and over its spread."""

    def __init__(self, rounds: Rounds, names: list[str], mean: Array, spread: Array) -> None:
        self.shared, self.own = rounds.shared, rounds.own
        self.rows = [names.index(name) for name in rounds.shared]
        own = rounds.starts[:, len(self.shared) :]
        self.mean = np.concatenate([mean[self.rows], own.mean(axis=0)])
        self.spread = np.concatenate([spread[self.rows], own.std(axis=0) + 0.2])
        self.expected = np.zeros((len(self.mean), len(ESTIMATES)), np.float32)
        self.expected[len(self.shared) :, SCORE:] = [
            [EXPECTED.get(n, 0) / A_SCORE] for n in self.own
        ]
        self.hidden = _Weights(np.zeros((len(self.own), UNITS), np.float32))
        self.bias = _Weights(np.zeros(UNITS + len(ESTIMATES), np.float32), 0)
        self.bias.value[UNITS + SCORE :] = (
            USUAL_SCORE / A_SCORE + self.mean @ self.expected[:, SCORE]
        )
        self.direct = _Weights(np.zeros((len(self.mean), len(ESTIMATES)), np.float32), OWN_DECAY)
        self.units = _Weights(np.zeros((UNITS, len(ESTIMATES)), np.float32), 3 * DECAY)

    def scales(self, figures: Array) -> Array:
        scales = np.ones((len(figures), len(ESTIMATES)), np.float32)
        scales[:, CHANCE] = 2.5 / np.sqrt(1 + figures[:, self.shared.index("rounds")])
        return scales


def _odds(logits: Array) -> Array:
    odds: Array = 1 / (1 + np.exp(-logits.clip(-20, 20)))
    return odds


class Network:
    """Each scenario's direct and output weights are common ones plus its own."""

    def __init__(self, games: Mapping[ScenarioKey, Rounds], seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self.names = list(dict.fromkeys(name for each in games.values() for name in each.shared))
        columns = [
            np.concatenate([each.column(name) for each in games.values() if name in each.shared])
            for name in self.names
        ]
        self.mean = np.array([column.mean() for column in columns])
        self.spread = np.array([column.std() + 0.1 for column in columns])
        self.scenarios = {
            key: _Scenario(each, self.names, self.mean, self.spread) for key, each in games.items()
        }
        self.hidden = _Weights(self._noise(len(self.names), UNITS) * 0.04)
        self.units = _Weights(self._noise(UNITS, len(ESTIMATES)) * 0.05)
        self.direct = _Weights(np.zeros((len(self.names), len(ESTIMATES)), np.float32))

    def _noise(self, *shape: int) -> Array:
        return self._random.standard_normal(shape, np.float32)

    def layers(self, key: ScenarioKey) -> tuple[Array, Array]:
        """From the inputs to the hidden units and the outputs; from those units to the outputs."""
        own = self.scenarios[key]
        direct = own.direct.value + own.expected * own.spread[:, None]
        direct[: len(own.rows)] += self.direct.value[own.rows]
        hidden = np.vstack([self.hidden.value[own.rows], own.hidden.value])
        return np.hstack([hidden, direct]), self.units.value + own.units.value

    def _forward(self, key: ScenarioKey, figures: Array) -> tuple[Array, Array, Array]:
        own, (first, second) = self.scenarios[key], self.layers(key)
        inputs = (figures - own.mean) / own.spread
        sums = inputs @ first + own.bias.value
        units = np.tanh(sums[:, :UNITS])
        outputs = (sums[:, UNITS:] + units @ second) * own.scales(figures)
        outputs[:, :SCORE] = _odds(outputs[:, :SCORE])
        return inputs, units, outputs

    def estimates(self, key: ScenarioKey, figures: Array) -> Estimates:
        outputs = self._forward(key, figures)[2]
        voyage = figures[:, self.scenarios[key].shared.index("voyage")] > 0
        return Estimates(
            outputs[:, CHANCE],
            np.where(voyage & (key != LEGS[-1]), outputs[:, ONWARD], 1),
            A_SCORE * np.where(voyage, outputs[:, SCORE], outputs[:, SCORE_ALONE]),
        )

    def after(self, key: ScenarioKey, rounds: Rounds) -> Estimates:
        """Of where each trial of each round led."""
        fates, ends = rounds.fates, rounds.ends.reshape(rounds.fates.size, -1)
        chance, onward, score = (each.reshape(fates.shape) for each in self.estimates(key, ends))
        ended, sailed = fates != Fate.GOES_ON, fates == Fate.SAILS_ON
        chance[ended], onward[ended] = fates[ended] != Fate.LOST, 1
        score[ended] = rounds.scores[ended]
        if sailed.any():
            following = self.estimates(LEGS[LEGS.index(key) + 1], rounds.arrivals)
            onward[sailed], score[sailed] = following.chance, following.score
        return Estimates(chance, onward, score)

    def _targets(self, key: ScenarioKey, rounds: Rounds) -> tuple[Array, Array]:
        """With their weights. What a win is worth counts as far as there was one."""
        chance, onward, score = (each[:, 0] for each in self.after(key, rounds))
        going_on = np.nonzero(rounds.fates[:, 0] == Fate.GOES_ON)[0]

        def blend(next_round: Array, later: float) -> Array:
            blended = next_round.copy()
            for _ in range(int(rounds.column("rounds").max()) + 4):
                blended[going_on] = (
                    later * blended[going_on + 1] + (1 - later) * next_round[going_on]
                )
            return blended

        won, voyage = blend(chance, PRIZE_LAMBDA), rounds.column("voyage")
        onward, score = (
            blend(chance * each, PRIZE_LAMBDA) / (won + 1e-6) for each in (onward, score / A_SCORE)
        )
        weights = [np.ones_like(won), won * voyage * (key != LEGS[-1]), won * voyage / 2]
        weights.append(won * (1 - voyage) / 4)
        return np.stack([blend(chance, LAMBDA), onward, score, score], axis=1), np.stack(
            weights, axis=1
        )

    def _step(
        self, key: ScenarioKey, figures: Array, targets: Array, weights: Array, rate: float
    ) -> None:
        own, (inputs, units, outputs) = self.scenarios[key], self._forward(key, figures)
        errors = (outputs - targets) * weights * own.scales(figures) / len(figures)
        blame = np.hstack([errors @ self.layers(key)[1].T * (1 - units * units), errors])
        slopes, shared = inputs.T @ blame, np.zeros((len(self.names), blame.shape[1]), np.float32)
        shared[own.rows], second = slopes[: len(own.rows)], units.T @ errors
        own.hidden.move(slopes[len(own.rows) :, :UNITS], 2 * rate)
        own.direct.move(slopes[:, UNITS:], rate)
        own.bias.move(blame.sum(axis=0), 3 * rate)
        own.units.move(second, rate)
        self.hidden.move(shared[:, :UNITS], rate)
        self.direct.move(shared[:, UNITS:], rate / 2)
        self.units.move(second, rate)

    def fit(self, games: Mapping[ScenarioKey, Rounds], sweeps: int) -> None:
        for sweep in range(sweeps):
            targets = {key: self._targets(key, each) for key, each in games.items()}
            batches = [
                (key, rows)
                for key, each in games.items()
                for rows in np.array_split(
                    self._random.permutation(len(each.starts)), 1 + len(each.starts) // BATCH
                )
            ]
            for done, index in enumerate(self._random.permutation(len(batches))):
                key, rows = batches[index]
                rate = RATE * (1 - (sweep + done / len(batches)) / sweeps)
                aims, weights = targets[key]
                self._step(key, games[key].starts[rows], aims[rows], weights[rows], rate)

    def shared_rows(self) -> dict[str, Array]:
        """This and `own_rows` take the figures as they come, as `outlook.Model` does."""
        return dict(zip(self.names, self.hidden.value / self.spread[:, None], strict=True))

    def own_rows(self, key: ScenarioKey, rounds: Rounds) -> dict[str, dict[str, Array]]:
        own, (first, second) = self.scenarios[key], self.layers(key)
        first = first / own.spread[:, None]
        rows = {"start": own.bias.value - own.mean @ first}
        rows |= dict(zip([*own.shared, *own.own], first, strict=True))
        scale = np.array([2.5, 1, A_SCORE, A_SCORE], np.float32)
        alone = rounds.column("voyage") == 0
        known = True, key in LEGS[:-1], key in LEGS, bool(rounds.scores[alone].any())
        return {
            "hidden": {name: rows[name][:UNITS] for name in ("start", *own.own)},
            "figures": {name: row[UNITS:] * scale * known for name, row in rows.items()},
            "units": {
                name: units
                for name, units, has in zip(ESTIMATES, (second * scale).T, known, strict=True)
                if has
            },
        }
