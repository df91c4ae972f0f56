"""The expert's first plan for a round, and the plans that differ from one by a single wish."""

from collections.abc import Iterator, Mapping
from itertools import chain, zip_longest
from typing import NamedTuple

from darwin_table.games.beagle.bot import pilot
from darwin_table.games.beagle.bot.features import features
from darwin_table.games.beagle.bot.outlook import model
from darwin_table.games.beagle.bot.pilot import Plan
from darwin_table.games.beagle.bot.plans import ActionChooser, Correct, Pricing, Task
from darwin_table.games.beagle.bot.prices import Memo
from darwin_table.games.beagle.bot.weights import Weights
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.planning import seen_by_draft
from darwin_table.games.beagle.engine.replanning import replan

_INSISTING = 50.0
"""In wounds: more than any action is worth."""


class Wish(NamedTuple):
    """That a plan has an action, or has it not."""

    move: str
    earlier: int
    """How often the plan has it already."""
    rolled: bool | None
    """None to do without it."""


def granting(wishes: tuple[Wish, ...], corrections: Correct) -> Correct:
    """Of two wishes for one action, the later counts."""
    wanted: Mapping[tuple[str, int], Wish] = {wish[:2]: wish for wish in wishes}
    moves = {wish.move for wish in wishes}

    def correct(state: State, task: Task, pricing: Pricing) -> float:
        move, correction = task.offer.terms.move, corrections(state, task, pricing)
        if move in moves and (wish := wanted.get((move, _count(state, task)))):
            return correction + (_INSISTING if wish.rolled is task.rolled else -_INSISTING)
        return correction

    return correct


class Rivals:
    """Plans for one position. All keep the pawns that are placed, and finish what is begun."""

    def __init__(self, state: State, weights: Weights | None) -> None:
        self._state, self._weights, self._memo = state, weights, Memo()
        unplanned = state
        if state.plan or state.draft:  # The corrections know only positions with no pawn placed.
            unplanned = state.copy()
            unplanned.draft = None
            replan(unplanned, ())
        self._corrections = model(state.scenario.key).corrections(features(unplanned))

    def plan(self, wishes: tuple[Wish, ...] = ()) -> Plan:
        correct = granting(wishes, self._corrections)
        return pilot.make_plan(self._state, self._weights, correct=correct, memo=self._memo)

    def wishes(self, plan: Plan) -> Iterator[Wish]:
        """In turn: two for actions that a plan lacks, the best first, and one to do without."""
        state = seen_by_draft(self._state)
        strategy = pilot.strategy_for(state, self._weights, self._memo)
        held = [(task.offer.terms.move, task.rolled) for task in plan.tasks]
        more, again, fewer = list[Wish](), list[Wish](), list[Wish]()
        for task in ActionChooser(strategy, self._corrections).ranked():
            move = task.offer.terms.move
            if (move, task.rolled) not in held:
                more.append(Wish(move, _count(state, task), task.rolled))
            elif task.offer.terms.most > _count(plan.state, task) or not task.offer.terms.claims:
                again.append(Wish(move, _count(plan.state, task), task.rolled))
        for task in reversed(plan.tasks):
            fewer.append(Wish(task.offer.terms.move, _count(plan.state, task) - 1, None))
        turns = zip_longest(more[::2], fewer, more[1::2], again)
        return iter(dict.fromkeys(filter(None, chain.from_iterable(turns))))


def _count(state: State, task: Task) -> int:
    return sum(planned.action == task.offer.action for planned in state.plan)


def first_thought(state: State, weights: Weights | None) -> Plan:
    """The plan that the corrected prices make, with no search."""
    return Rivals(state, weights).plan()
