"""Fitting the corrections: which traits did the plans have that led to the better outlooks?

The trials of a round share a future, so most luck cancels out of their differences. These are
regressed on the differences in traits. Each scenario's weights are common ones plus its own.
"""

from collections.abc import Callable, Mapping

import numpy as np

from darwin_table.games.beagle.bot.corrections import DETAIL, SHARED_CONTEXT
from darwin_table.games.beagle.bot.outlook import POINTS_AT_STAKE, POINTS_AT_STAKE_ALONE
from darwin_table.games.beagle.engine.records import ScenarioKey
from tools.training.beagle.games import LUCK, WORTH, Array, Rounds
from tools.training.beagle.network import Network

RIDGE, CONTEXT_RIDGE, DETAIL_RIDGE = 40.0, 1000.0, 100.0
"""How firmly a weight is held to 0, in rounds' worth of evidence."""
COMMON = 1.5
LARGEST_GAP = 9.0
"""In wounds. A greater difference between two trials is mostly luck."""
LEAST_TRUST = 0.6
"""What a wound of medium's is taken to be worth, at the least."""
STEPS = 40
NEGLIGIBLE = 0.02
_COMMON_CONTEXT = 2 + len(SHARED_CONTEXT)


class Evidence:
    """One scenario's rounds, as a weighted linear system in its traits' weights."""

    def __init__(self, key: ScenarioKey, rounds: Rounds, network: Network) -> None:
        now, after = network.estimates(key, rounds.plannings), network.after(key, rounds)
        voyage = rounds.column("voyage")
        stake = np.where(voyage, POINTS_AT_STAKE, POINTS_AT_STAKE_ALONE)[:, None]
        prizes = after.onward * np.exp(((after.score - now.score[:, None]) / stake).clip(max=2))
        worths = after.chance * prizes / now.onward[:, None].clip(min=0.1)
        a_wound = 0.5 * now.chance * (1 - now.chance) / np.sqrt(1 + rounds.column("rounds"))
        a_wound += 0.025 * now.chance * voyage + 0.006
        tried = (rounds.amounts[:, :1] != rounds.amounts[:, 1:]).any(axis=(1, 2))
        worths, a_wound, amounts = worths[tried], a_wound[tried], rounds.amounts[tried]
        gaps = (worths - worths.mean(axis=1, keepdims=True)) / a_wound[:, None]
        weights = np.sqrt(a_wound / a_wound.mean())[:, None].astype(np.float32)
        self.gaps = (gaps.clip(-LARGEST_GAP, LARGEST_GAP) * weights).astype(np.float32)
        amounts -= amounts.mean(axis=1, keepdims=True)
        amounts *= weights[:, :, None]
        plain = np.array([DETAIL in name for name in rounds.traits])
        self.traits = [*np.compress(~plain, rounds.traits), *np.compress(plain, rounds.traits)]
        self._varying, self._plain = amounts[:, :, ~plain].copy(), amounts[:, :, plain].copy()

        columns = dict(zip([*rounds.shared, *rounds.own], rounds.plannings.T, strict=True))
        zeros = np.zeros_like(voyage)
        figures = {"start": zeros + 1, "chance": now.chance}
        figures |= {name: columns.get(name, zeros) for name in (*SHARED_CONTEXT, *rounds.own)}
        self.context, matrix = list(figures), np.stack(list(figures.values()), axis=1)[tried]
        self._mean, self._spread = matrix.mean(axis=0), matrix.std(axis=0) + 0.1
        self._mean[0], self._spread[0] = 0, 1
        self._figures = (matrix - self._mean) / self._spread

    def predict(self, weights: Array) -> Array:
        count = self._varying.shape[2]
        prices = self._figures @ weights[:count].T
        gaps: Array = (self._varying @ prices[:, :, None])[:, :, 0]
        gaps += (self._plain.reshape(gaps.size, -1) @ weights[count:, 0]).reshape(gaps.shape)
        return gaps

    def slopes(self, errors: Array) -> Array:
        """The transpose of `predict`."""
        count = self._varying.shape[2]
        slopes = np.zeros((len(self.traits), len(self.context)), np.float32)
        slopes[:count] = (errors[:, None, :] @ self._varying)[:, 0].T @ self._figures
        slopes[count:, 0] = errors.ravel() @ self._plain.reshape(errors.size, -1)
        return slopes

    def curvature(self) -> Array:
        squares = [np.einsum("rtk,rtk->k", each, each) for each in (self._varying, self._plain)]
        return np.repeat(np.concatenate(squares)[:, None], len(self.context), axis=1)

    def ridge(self) -> Array:
        ridge = np.full((len(self.traits), len(self.context)), CONTEXT_RIDGE, np.float32)
        for row, name in enumerate(self.traits):
            ridge[row, 0] = DETAIL_RIDGE * (8 if name.endswith("gain") else 1)
            if DETAIL not in name or name.startswith((LUCK, WORTH)):
                ridge[row, 0] = RIDGE
        return ridge

    def table(self, weights: Array) -> dict[str, Array]:
        """In medium's units, and for the figures as they come."""
        weights = weights / max(LEAST_TRUST, weights[self.traits.index(WORTH), 0])
        weights[:, 1:] *= abs(weights[:, 1:]) > NEGLIGIBLE
        weights /= self._spread
        weights[:, 0] -= weights @ self._mean
        return {
            str(name): np.trim_zeros(row, "b")
            for name, row in sorted(zip(self.traits, weights, strict=True))
            if not name.startswith((LUCK, WORTH)) and row.any()
        }


def _conjugate_gradients(apply: Callable[[Array], Array], goal: Array, diagonal: Array) -> Array:
    found, residue = np.zeros_like(goal), goal.copy()
    way = residue / diagonal
    size = first = residue @ way
    for _ in range(STEPS):
        if size <= 1e-10 * first:
            break
        applied = apply(way)
        length = size / (way @ applied)
        found += length * way
        residue -= length * applied
        size, before = residue @ (residue / diagonal), size
        way = residue / diagonal + size / before * way
    return found


def solve(evidence: Mapping[ScenarioKey, Evidence]) -> dict[ScenarioKey, Array]:
    """Ridge regression. The unknowns are the common weights, and then each scenario's own."""
    names = sorted({name for each in evidence.values() for name in each.traits})
    size = len(names) * _COMMON_CONTEXT
    common, own = {}, {}
    for key, each in evidence.items():
        rows, shape = np.searchsorted(names, each.traits), (len(each.traits), len(each.context))
        common[key] = rows[:, None] * _COMMON_CONTEXT + np.arange(_COMMON_CONTEXT)
        own[key] = size + np.arange(shape[0] * shape[1]).reshape(shape)
        size += own[key].size

    def weights(key: ScenarioKey, unknowns: Array) -> Array:
        total: Array = unknowns[own[key]]
        total[:, :_COMMON_CONTEXT] += unknowns[common[key]]
        return total

    def gathered(part: Callable[[ScenarioKey, Evidence], Array]) -> Array:
        total = np.zeros(size, np.float32)
        for key, each in evidence.items():
            total[own[key]] = found = part(key, each)
            total[common[key]] += found[:, :_COMMON_CONTEXT]
        return total

    ridge = np.ones(size, np.float32)
    for key, each in evidence.items():
        ridge[own[key]] = each.ridge()
        ridge[common[key]] = COMMON * each.ridge()[:, :_COMMON_CONTEXT]
    found = _conjugate_gradients(
        lambda x: (
            ridge * x + gathered(lambda key, each: each.slopes(each.predict(weights(key, x))))
        ),
        gathered(lambda _, each: each.slopes(each.gaps)),
        ridge + gathered(lambda _, each: each.curvature()),
    )
    return {key: weights(key, found) for key in evidence}
