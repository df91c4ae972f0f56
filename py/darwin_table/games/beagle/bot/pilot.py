"""The move that the prices alone choose in any position, and their plan for a whole round."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from darwin_table.core.chance import Chance
from darwin_table.games.beagle import scenarios
from darwin_table.games.beagle.bot import prompts
from darwin_table.games.beagle.bot.plans import ActionChooser, Correct, Task
from darwin_table.games.beagle.bot.prices import Memo
from darwin_table.games.beagle.bot.strategy import Strategy
from darwin_table.games.beagle.bot.trial import Unrecorded
from darwin_table.games.beagle.bot.weights import Weights
from darwin_table.games.beagle.campaign import flow
from darwin_table.games.beagle.campaign.leg import in_campaign
from darwin_table.games.beagle.components import Pawn
from darwin_table.games.beagle.engine.model import Planned, Question, State
from darwin_table.games.beagle.engine.planner import Planner
from darwin_table.games.beagle.engine.planning import is_planning, seen_by_draft
from darwin_table.games.beagle.engine.records import ScenarioKey
from darwin_table.games.beagle.engine.replanning import commit
from darwin_table.games.beagle.engine.rounds import pending_options
from darwin_table.games.beagle.engine.terms import Quote


class Plan(NamedTuple):
    """The rest of a round's plan, short of confirming it."""

    tasks: tuple[Task, ...]
    state: State
    """A copy of the position, with the plan laid out."""


@cache
def strategy_type(key: ScenarioKey) -> type[Strategy]:
    found: type[Strategy] = scenarios.part(key, "strategy").STRATEGY
    return found


def usual_weights(state: State) -> Weights:
    return strategy_type(state.scenario.key).usual_weights


def experts_weights(state: State) -> Weights:
    return _collectors_weights(state.scenario.key) if in_campaign(state) else usual_weights(state)


@cache
def _collectors_weights(key: ScenarioKey) -> Weights:
    return strategy_type(key).usual_weights.of_a_collector()


def strategy_for(
    state: State, weights: Weights | None = None, memo: Memo | None = None
) -> Strategy:
    return strategy_type(state.scenario.key)(state, weights, memo)


def _staffing_move(state: State, pawns: tuple[Pawn, ...]) -> str:
    """The next step of the draft towards these pawns. Every aid on offer is worth attaching."""
    moves = [option.move for option in pending_options(state)]
    placed = len(state.draft.pawns) if state.draft else 0
    wishes = [f"{'add' if placed else 'lead'} {pawn}" for pawn in pawns[placed : placed + 1]]
    wishes += [*(move for move in moves if move.startswith("with ")), "done", *moves]
    return next(move for move in wishes if move in moves)


def play(state: State, move: str, chance: Chance) -> str:
    """Play a legal move, with no journal."""
    option = flow.find(state, move)
    assert option, move
    flow.choose(Unrecorded(state, chance), option)
    return move


def carry_out(state: State, task: Task) -> Iterator[str]:
    """Play the moves that put a task into the plan. They leave nothing to chance."""
    if not state.draft:
        yield play(state, task.offer.terms.move, Chance(0))
    while state.draft:
        yield play(state, _staffing_move(state, task.pawns), Chance(0))


def lay(state: State, task: Task) -> None:
    """`carry_out`, without listing the moves on the way where no aid has to be chosen."""
    if not state.draft:
        planner, offer, draft = Planner(state), task.offer, Planned(task.offer.action, task.pawns)
        quote = planner.quote(offer)
        plain = isinstance(quote, Quote) and not planner.aids_for(offer, quote, draft)
        if isinstance(quote, Quote) and plain and planner.ready(offer, quote, draft):
            commit(planner, offer, quote, draft)
            state.options = None
            return
    list(carry_out(state, task))


def make_plan(
    state: State,
    weights: Weights | None = None,
    *,
    correct: Correct | None = None,
    memo: Memo | None = None,
) -> Plan:
    """Complete the plan on a copy. Plans for one position and one `weights` can share a `memo`."""
    state, tasks, memo, skipped = state.copy(), list[Task](), memo or Memo(), set[str]()
    while state.draft or Planner(state).free:
        chooser = ActionChooser(strategy_for(seen_by_draft(state), weights, memo), correct)
        ranked = chooser.ranked(skipped)
        if not ranked and (chooser.planner.must_place() or state.draft):
            ranked = chooser.ranked()
        if not ranked:
            break
        skipped.update(chooser.hopeless)
        lay(state, ranked[0])
        tasks.append(ranked[0])
    return Plan(tuple(tasks), state)


def early_effect(state: State, weights: Weights | None = None) -> str | None:
    """An optional effect to use before any pawn is placed."""
    if state.plan or state.draft:
        return None
    question, cause = state.agenda[-1]
    strategy, options = strategy_for(state, weights), pending_options(state)
    if isinstance(question, Question) and (move := strategy.own_answer(question, options)):
        return move
    effect = prompts.best_effect(strategy, cause, options)
    return effect and effect.move


def closing_move(state: State, weights: Weights | None = None) -> str:
    """What to do once the pawns are placed."""
    return strategy_for(state, weights).before_confirming() or "confirm"


def quick_move(state: State, weights: Weights | None = None) -> str:
    """The next move in a scenario that is under way."""
    question, cause = state.agenda[-1]
    if isinstance(question, Question) and not is_planning(state):
        return prompts.answer(strategy_for(state, weights), question, cause, pending_options(state))
    if effect := early_effect(state, weights):
        return effect
    ranked = ActionChooser(strategy_for(seen_by_draft(state), weights)).ranked()
    if state.draft:
        return _staffing_move(state, ranked[0].pawns if ranked else ())
    return ranked[0].offer.terms.move if ranked else closing_move(state, weights)
