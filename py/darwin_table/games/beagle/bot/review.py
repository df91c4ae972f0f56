"""Looking back over one attempt at a scenario: what the dice and cards did, and what the plans."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from darwin_table.bots.budget import Budget
from darwin_table.bots.findings import Mistake, Review, Round
from darwin_table.core.chance import Chance
from darwin_table.core.game import Game
from darwin_table.games.beagle.bot import expert, futures, motives, pilot, reasons
from darwin_table.games.beagle.bot.expert import Edge, Start
from darwin_table.games.beagle.campaign.flow import CONCEDE
from darwin_table.games.beagle.engine.model import Planned, State
from darwin_table.games.beagle.engine.planning import is_planning
from darwin_table.i18n import gettext, listing, paragraph

FUTURES_AN_ITERATION = 0.3
"""To appraise a plan, for each iteration of the search for a better one. An answer gets half."""
MOST_MISTAKES, SMALLEST_COST = 3, 3
ACTIONS_TOLD = 2
"""Of a better plan: the most pressing of those that the played one lacks."""


class _Decision(NamedTuple):
    ply: int
    seat: int
    state: State
    move: str
    laid: State | None = None
    """For a plan: the position in which it was confirmed."""


class _Verdict(NamedTuple):
    chance: float
    """With the better choice."""
    cost: float
    mistake: Mistake | None = None


def _usual_answer(state: State) -> str:
    return pilot.quick_move(state, pilot.experts_weights(state))


def _decisions(game: Game[State], plies: range) -> Iterator[_Decision]:
    """Each plan from its last empty table, and each answer that the prices would not give."""
    past, begun = game.at(plies.start), None
    for move in game.moves_since(plies.start)[: len(plies)]:
        state, seat = past.state, past.to_move
        if state.outcome or seat is None:
            return
        if not is_planning(state):
            answered = move in past.legal_moves() and move != CONCEDE
            usual = _usual_answer(state)
            if answered and usual != ("pass" if move == "continue" else move):
                yield _Decision(past.plies, seat, state.copy(), move)
        elif move in past.legal_moves() and (not (state.plan or state.draft) or not begun):
            begun = _Decision(past.plies, seat, state.copy(), move)
        if begun and move in ("confirm", CONCEDE):
            yield begun._replace(laid=state.copy() if move == "confirm" else begun.state)
            begun = None
        past.replay(move, game.draws.get(past.plies + 1, ""))


def _appraise(better: Start, played: Start, count: int, chance: Chance) -> tuple[float, float]:
    """The chance to win with the better choice, and what the other surely gave up of it.

    The futures are fresh: those that picked the better choice would flatter it. A risk that the
    score repays is no mistake.
    """
    seeds = list(islice(futures.seeds(chance), max(2, count)))
    best, actual = ([expert.next_outlook(start, n) for n in seeds] for start in (better, played))
    edge = Edge.of([each.chance for each in best], [each.chance for each in actual])
    repaid = fmean(each.worth for each in actual) >= fmean(each.worth for each in best)
    cost = 0.0 if repaid else max(0.0, edge.mean - edge.error)
    return fmean(each.chance for each in actual) + cost, cost


def _staffing(state: State, planned: Planned) -> tuple[str, str, bool]:
    return planned.action.terms(state).move, planned.pawns[0], planned.rolled


def _lacking(plan: State, other: State) -> list[int]:
    """The rows of a plan that another does not have: by action, or failing that by their pawns."""
    for detail in (1, 3):
        theirs, rows = [_staffing(other, each)[:detail] for each in other.plan], []
        for row, planned in enumerate(plan.plan):
            if (own := _staffing(plan, planned)[:detail]) in theirs:
                theirs.remove(own)
            else:
                rows.append(row)
        if rows:
            return rows
    return []


def _judge_plan(decision: _Decision, laid: State, budget: Budget, chance: Chance) -> _Verdict:
    state = decision.state
    plan = expert.best_plan(state, budget, chance)
    better = partial(expert.after_plan, plan.state)
    played = partial(expert.after_move, laid, "confirm") if laid is not state else better
    count = round((budget.iterations or 100) * FUTURES_AN_ITERATION)
    best, cost = _appraise(better, played, count, chance)
    rows = [row - len(state.plan) for row in _lacking(plan.state, laid) if row >= len(state.plan)]
    if not (cost and rows):
        return _Verdict(best, cost)
    advice = motives.advise(state, plan.tasks)
    told: dict[str, str] = {}
    for row in rows:
        told.setdefault(plan.tasks[row].offer.terms.move, advice.reasons[row])
    spared = [laid.plan[row] for row in _lacking(laid, plan.state)] or laid.plan
    mistake = Mistake(
        decision.ply,
        decision.seat,
        decision.move,
        advice.moves[0],
        round(100 * cost),
        paragraph(list(told.values())[:ACTIONS_TOLD]),
        listing(dict.fromkeys(str(each.action.terms(laid).label) for each in spared))
        or gettext("No action"),
    )
    return _Verdict(best, cost, mistake)


def _judge_answer(decision: _Decision, budget: Budget, chance: Chance) -> _Verdict:
    ply, seat, state, move, _ = decision
    usual, count = _usual_answer(state), (budget.iterations or 100) * FUTURES_AN_ITERATION / 2
    better, played = (partial(expert.after_move, state, each) for each in (usual, move))
    best, cost = _appraise(better, played, round(count), chance)
    if not cost:
        return _Verdict(best, cost)
    why = str(reasons.reason(pilot.strategy_for(state, pilot.experts_weights(state)), usual, move))
    return _Verdict(best, cost, Mistake(ply, seat, move, usual, round(100 * cost), why))


def attempt(game: Game[State], ply: int) -> range:
    """The plies of the moves of the attempt that was under way, or had just ended, at a ply."""
    first = game.first_ply
    for past in game.history():
        if past.state.outcome:
            if past.plies >= ply:
                return range(first, past.plies)
            first = past.plies + 1
    raise ValueError(gettext("a scenario is reviewed once it has been won or lost"))


def review(
    game: Game[State], ply: int, budget: Budget, seed: int, progress: Callable[[int, int], None]
) -> Review:
    plies = attempt(game, ply)
    decisions = list(_decisions(game, plies))
    starts: list[tuple[_Decision, int]] = []
    costs: list[float] = []
    mistakes = []
    progress(0, len(decisions))
    for done, decision in enumerate(decisions, 1):
        chance = Chance.seeded(seed + decision.ply)
        if decision.laid:
            verdict = _judge_plan(decision, decision.laid, budget, chance)
            starts.append((decision, round(100 * verdict.chance)))
            costs.append(0.0)
        else:
            verdict = _judge_answer(decision, budget, chance)
        if costs:
            costs[-1] += verdict.cost
        if verdict.mistake and verdict.mistake.cost >= SMALLEST_COST:
            mistakes.append((verdict.mistake, round(100 * verdict.chance)))
        progress(done, len(decisions))
    outcome = game.at(plies.stop).state.outcome
    end = 100 * bool(outcome and outcome.won)
    following = [*(percent for _, percent in starts[1:]), end]
    lost = [round(100 * cost) for cost in costs]
    if starts and game.moves_since(plies.stop - 1)[0] == CONCEDE:
        lost[-1] = starts[-1][1]
    rounds = tuple(
        Round(decision.ply, decision.state.round, percent, cost, after - percent + cost)
        for (decision, percent), cost, after in zip(starts, lost, following, strict=False)
    )
    worst = sorted(mistakes, key=lambda each: -each[0].cost)[:MOST_MISTAKES]
    chances = {mistake.ply: percent for mistake, percent in worst}
    chances |= {each.ply: each.chance for each in rounds} | {plies.stop: end}
    chart = [(at, [chances[at]] * game.players) for at in sorted(chances)]
    return Review(chart, [mistake for mistake, _ in worst], rounds)
