"""What self-play has taught the expert about medium's prices: where they err, and by how much.

A task has traits, such as what it builds or that it is rolled. Each trait has a price, which is a
weighted sum of some of the position's figures.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from operator import mul

from darwin_table.games.beagle.bot.plans import Pricing, Task
from darwin_table.games.beagle.components import Pawn
from darwin_table.games.beagle.engine.geography import SPACES
from darwin_table.games.beagle.engine.model import State

Table = Mapping[str, Sequence[float]]
"""For each trait, the weights of the first so many figures of the context."""
SHARED_CONTEXT = (
    "rounds", "nearness", "voyage", "haste", "life", "least_life", "morale", "supper", "wood",
    "food_gap", "clouds_soon", "weapon", "tiles",
)  # fmt: skip
"""The figures that a price can depend on, besides the chance to win and the scenario's own."""
DETAIL = ": "
"""A trait with this in its name has one price in every position."""
_FOOD = re.compile(r"bird|fish")
_TOLD_APART = (Pawn.FRIDAY, Pawn.DARWIN_TOKEN)
_MOST_WORTH = 12.0


@cache
def kind_of(move: str) -> str:
    """An action, wherever it is taken and whatever pays for it."""
    verb, *rest = _FOOD.sub("food", move).split()
    words = [word for word in rest if word not in SPACES and not word.isdigit()]
    paid_in = len(words) > 1 and words[-1] in ("wood", "fur")
    return " ".join([verb, *words[: len(words) - paid_in]])


def traits(state: State, task: Task, pricing: Pricing) -> Iterator[tuple[str, float]]:
    """Each with its amount."""
    terms, odds = task.offer.terms, pricing.odds
    kind = kind_of(terms.move)
    yield kind, odds
    yield f"any {terms.field}", odds
    yield f"{kind}{DETAIL}gain", odds * min(pricing.gain, _MOST_WORTH)
    if repeats := [type(each.action) for each in state.plan].count(type(task.offer.action)):
        yield f"{kind}{DETAIL}again", odds * repeats
    if pricing.toll:
        yield f"{terms.field}{DETAIL}toll", min(pricing.toll, _MOST_WORTH)
    if task.rolled:
        yield f"rolled {terms.field}", 1
        yield f"rolled {terms.field}{DETAIL}gain", min(pricing.gain, _MOST_WORTH)
        yield f"rolled {terms.field}{DETAIL}by {task.pawns[0]}", 1
    for good, amount in () if terms.lent else pricing.cost:
        yield f"paid {good}", odds * amount
    for pawn in task.pawns:
        if pawn in _TOLD_APART:
            yield f"with {pawn}", 1


class Corrections:
    """For one planning."""

    def __init__(self, table: Table, context: Sequence[float]) -> None:
        self._table, self._context = table, context
        self._prices: dict[str, float] = {}

    def __call__(self, state: State, task: Task, pricing: Pricing) -> float:
        total, prices = 0.0, self._prices
        for trait, amount in traits(state, task, pricing):
            if (price := prices.get(trait)) is None:
                price = prices[trait] = sum(map(mul, self._table.get(trait, ()), self._context))
            total += amount * price
        return total
