"""The expert: it tries rival plans and answers in sampled futures, and judges where they lead.

It starts from its first thought, and changes one action at a time. Each rival meets the same
futures as the best choice so far, and is played to the next planning, where the fitted outlook
judges it. A weak rival soon drops out, and a strong one takes the lead. In the end the leader meets
the first thought over several rounds, in fresh futures.

One iteration of the budget is a rival plan made, a round played in one future, or a leg dealt.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from operator import sub
from typing import NamedTuple

from darwin_table.bots.budget import Budget
from darwin_table.core.chance import Chance
from darwin_table.games.beagle.bot import futures, pilot, prompts
from darwin_table.games.beagle.bot.futures import HAND, Future
from darwin_table.games.beagle.bot.outlook import Outlook, outlook
from darwin_table.games.beagle.bot.pilot import Plan, experts_weights
from darwin_table.games.beagle.bot.rivals import Rivals, Wish, first_thought
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.night import ChooseCamp
from darwin_table.games.beagle.engine.rounds import pending_options

Start = Callable[[int], Future]
"""Makes a decision on a copy, in the future of a seed."""

MOST_ANSWERS = 5
_HURDLES = {HAND // 2: -0.3, HAND: 0.2, 2 * HAND: 0.4}
"""After so many futures, a rival must lead by so many standard errors."""
_DUELS = 0.88
"""The share of the budget after which the leader meets the first thought."""
_BLEND = (0.4, 0.35, 0.25)
"""How much the outlook counts at each planning of that longer trial."""
_MOST_LONG_TRIALS = 4 * HAND
_MISJUDGED = 0.02
"""The outlook's own error in a difference, which no number of futures removes."""
_LUCK = 0.08
"""The spread of a difference in one future, until there are enough of them to tell."""
_OUT_OF_THE_QUESTION = 5.0
"""In wounds: an answer that the prices put so far behind is not tried."""


class Edge(NamedTuple):
    """By how much one choice beats another."""

    mean: float
    error: float
    """The standard error."""

    @classmethod
    def of(cls, ours: Sequence[float], theirs: Sequence[float], luck: float = _LUCK) -> "Edge":
        gaps = list(map(sub, ours, theirs))
        if not gaps:
            return cls(0.0, 1.0)
        mean = sum(gaps) / len(gaps)
        variance = (sum((gap - mean) ** 2 for gap in gaps) + luck**2) / len(gaps)
        return cls(mean, sqrt(variance / len(gaps)))


class Choice(NamedTuple):
    start: Start
    worths: list[float]
    """In each of the search's futures that it has met."""


def after_plan(laid: State, seed: int) -> Future:
    future = Future(seed, laid.copy())
    futures.confirm(future, experts_weights(laid))
    return future


def after_move(state: State, move: str, seed: int) -> Future:
    future = Future(seed, state.copy())
    pilot.play(future.position, move, future)
    return future


def next_outlook(start: Start, seed: int) -> Outlook:
    future = start(seed)
    return outlook(futures.next_planning(future, experts_weights(future.position)), seed)


class Search:
    def __init__(self, first: Start, budget: Budget, chance: Chance, *, last_round: bool) -> None:
        self._iterations, self._fresh = budget.spend(), futures.seeds(chance)
        self._seeds = list(islice(self._fresh, max(_HURDLES)))
        self._first = self._leader = Choice(first, [])
        self._duels = 1.0 if last_round else _DUELS
        self._used = self._prize = 0.0

    def may_go_on(self, share: float | None = None) -> bool:
        """Spends one iteration, unless so much of the budget is gone."""
        share = share or self._duels
        if self._used < share:
            self._used = next(self._iterations, 1.0)
        return self._used < share

    def _worth(self, found: Outlook) -> float:
        """In units of the chance to win."""
        if found.worth and not self._prize:
            self._prize = found.prize
        return found.worth and found.worth / self._prize

    def _meets(self, choice: Choice, count: int) -> bool:
        """Plays it in the first so many futures, if the budget allows."""
        while len(choice.worths) < count and self.may_go_on():
            seed = self._seeds[len(choice.worths)]
            found = next_outlook(choice.start, seed)
            choice.worths.append(self._worth(found))
            if found.chance == 1 > found.onward:
                self.may_go_on()  # For the next leg's first morning.
        return len(choice.worths) >= count

    def takes_the_lead(self, start: Start) -> bool:
        rival, edge = Choice(start, []), Edge(0.0, 1.0)
        for count, hurdle in _HURDLES.items():
            if not (self._meets(self._leader, count) and self._meets(rival, count)):
                if edge.mean < edge.error:
                    return False
                break
            edge = Edge.of(rival.worths, self._leader.worths)
            if edge.mean <= hurdle * edge.error:
                return False
        self._leader = rival
        return True

    def _longer_trial(self, start: Start, seed: int) -> float | None:
        """None if the budget ran out on the way."""
        worths, future = [], start(seed)
        plannings = futures.rounds(future, experts_weights(future.position), first_thought)
        for _ in _BLEND:
            if not self.may_go_on(1.0):
                return None
            state = next(plannings)
            worths.append(self._worth(outlook(state, seed)))
            if state.outcome:
                break
        worths += worths[-1:] * (len(_BLEND) - len(worths))
        return sum(share * worth for share, worth in zip(_BLEND, worths, strict=True))

    def leader_holds(self) -> bool:
        """Whether the evidence of both kinds of trial, taken together, is for the leader."""
        if self._leader is self._first or self._duels == 1:
            return True
        ours, theirs = list[float](), list[float]()
        for seed in islice(self._fresh, _MOST_LONG_TRIALS):
            own, usual = (self._longer_trial(c.start, seed) for c in (self._leader, self._first))
            if own is None or usual is None:
                break
            ours.append(own)
            theirs.append(usual)
        near, far = (
            Edge.of(self._leader.worths, self._first.worths),
            Edge.of(ours, theirs, 2 * _LUCK),
        )
        return near.mean / (near.error**2 + _MISJUDGED**2) + far.mean / far.error**2 > 0


def _likeness(plan: Plan) -> tuple[tuple[str, str, int], ...]:
    return tuple(sorted((t.offer.terms.move, t.pawns[0], len(t.pawns)) for t in plan.tasks))


def _is_last_round(state: State) -> bool:
    return state.round == state.scenario.rounds


def best_plan(state: State, budget: Budget, chance: Chance) -> Plan:
    """It keeps the pawns that are placed, and finishes an action that is begun."""
    rivals = Rivals(state, experts_weights(state))
    first = leader = rivals.plan()
    search = Search(
        partial(after_plan, first.state), budget, chance, last_round=_is_last_round(state)
    )
    granted: tuple[Wish, ...] = ()
    wishes, tried, seen = rivals.wishes(leader), set[Wish](), {_likeness(first)}
    while (
        wish := next((each for each in wishes if each not in tried), None)
    ) and search.may_go_on():
        tried.add(wish)
        rival = rivals.plan((*granted, wish))
        if _likeness(rival) not in seen:
            seen.add(_likeness(rival))
            if search.takes_the_lead(partial(after_plan, rival.state)):
                leader, granted, wishes = rival, (*granted, wish), rivals.wishes(rival)
    return leader if search.leader_holds() else first


def _is_critical(state: State) -> bool:
    lives = (state.sheet(role).life - state.people[role].wounds for role in state.members)
    return _is_last_round(state) or min(lives) <= 2


def best_answer(state: State, budget: Budget, chance: Chance) -> str:
    """It looks ahead for the camp's place, and for any answer on which the scenario may hang."""
    weights = experts_weights(state)
    usual, (question, cause) = pilot.quick_move(state, weights), state.agenda[-1]
    if not (isinstance(question, ChooseCamp) or _is_critical(state)):
        return usual
    options = [option for option in pending_options(state) if option.move != "continue"]
    worths = prompts.worths(pilot.strategy_for(state, weights), cause, options)
    least = worths[usual] - _OUT_OF_THE_QUESTION
    rivals = [move for move in worths if move != usual and worths[move] > least]
    first, leader = partial(after_move, state, usual), usual
    search = Search(first, budget.share(0.3), chance, last_round=_is_last_round(state))
    for move in sorted(rivals, key=worths.__getitem__, reverse=True)[: MOST_ANSWERS - 1]:
        if search.takes_the_lead(partial(after_move, state, move)):
            leader = move
    return leader if search.leader_holds() else usual
