"""Choosing the next action of a plan, and its pawns.

Each action is priced rolled and sure. A pawn's going rate is what the last free pawn could still
earn; the action that beats that rate by most comes next.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from darwin_table.games.beagle.bot.prices import SUCCESS
from darwin_table.games.beagle.bot.strategy import Strategy
from darwin_table.games.beagle.components import OWNERS, Cost, Field, Pawn, Role, Token
from darwin_table.games.beagle.engine.actions import Arrange, Rest
from darwin_table.games.beagle.engine.dice import ACTION_DICE, Die, Face
from darwin_table.games.beagle.engine.model import Offer, Planned, State
from darwin_table.games.beagle.engine.pawns import complete
from darwin_table.games.beagle.engine.planner import Planner
from darwin_table.games.beagle.engine.terms import Quote

_WOUND = {f: dice[Die.WOUND].count(Face.WOUND) / 6 for f, dice in ACTION_DICE.items()}
_ADVENTURE = {f: dice[Die.ADVENTURE].count(Face.ADVENTURE) / 6 for f, dice in ACTION_DICE.items()}
_SPARE_PAWN = 0.1
_SCARCITY = {
    Pawn.FRIDAY: 0.8, Pawn.BOY: 0.6, Pawn.HORSE: 0.65, Pawn.HANDYMAN: 0.55, Pawn.DARWIN: 1.02,
    Pawn.DARWIN_TOKEN: 1.2, Pawn.CANDLE: 0.5, Pawn.TREASURE_CANDLE: 0.5, Pawn.HAMMER: 0.5,
}  # fmt: skip
"""How much of a character's pawn each is worth. Those bound to one field are `_SPARE_PAWN`."""
_TOKENS_SET_OFF = {Token.TRAP: -1.3, Token.MONSTER: -1.3, Token.TREASURE: 1.5, Token.DANGER: -0.3}
_WEAPON_BONUS = 1.3
_REST, _FILLERS = Rest(), (Rest, Arrange)
_HOPELESS = 0.45
"""An action that earns less than this share of the going rate is not priced again in one plan."""
_ALWAYS_PRICED = (Field.GATHER, Field.HUNT, Field.ARRANGE, Field.REST)
"""These can gain in worth as the plan spends the stores, or be all that is left."""


class Task(NamedTuple):
    """An action with the pawns that would take it."""

    offer: Offer
    pawns: tuple[Pawn, ...]
    worth: float
    load: float
    """The pawns it takes, by their scarcity."""
    rolled: bool


class Pricing(NamedTuple):
    """What a task's worth is made of."""

    gain: float
    """Of its success."""
    odds: float
    toll: float
    """What it costs its leader."""
    cost: Cost


Correct = Callable[[State, Task, Pricing], float]
"""What to add to a task's worth, in a position with the plan so far."""


class _Stack(NamedTuple):
    pawns: tuple[Pawn, ...]
    load: float
    rolled: bool
    cost: float
    """To its leader."""


class ActionChooser:
    """Chooses the next action of a plan, by a strategy's prices."""

    def __init__(self, strategy: Strategy, correct: Correct | None = None) -> None:
        self.strategy, self.state, self.correct = strategy, strategy.state, correct
        self.planner = Planner(strategy.state)
        self.scarcity = {pawn: self._scarcity(pawn) for pawn in {*self.planner.free, Pawn.HANDYMAN}}
        self.hopeless: list[str] = []
        """The moves that `ranked` found too poor to price again."""
        self._stacks: dict[object, list[_Stack]] = {}
        self._dice: dict[tuple[Field, Role], float] = {}
        self._tokens: dict[Field, tuple[Token, ...]] = {}
        """On each field that no planned action has yet set off."""
        if self.state.tokens:
            taken = [planned.action.terms(self.state).field for planned in self.state.plan]
            for field, token in self.state.tokens:
                if field not in taken:
                    self._tokens[field] = (*self._tokens.get(field, ()), token)

    def _scarcity(self, pawn: Pawn) -> float:
        scarcity = _SCARCITY.get(pawn, 1.0 if pawn in OWNERS else _SPARE_PAWN)
        if (role := OWNERS.get(pawn)) in self.state.members and role:
            # The wounded support others, until they had better rest.
            healing = -self.strategy.risk(_REST, role)
            scarcity += 0.3 if healing > 1.8 else -0.02 * healing
        return scarcity + self.strategy.reserved(pawn)

    def dice_cost(self, field: Field, role: Role) -> float:
        """What the wound and adventure dice cost an actor, less the comfort of a failure."""
        if (cost := self._dice.get((field, role))) is None:
            strategy, wound, adventure = self.strategy, _WOUND[field], _ADVENTURE[field]
            taken = self.state.people[role].wounds + strategy.wounds_planned[role]
            one, two = strategy.harm(role, 1, taken), strategy.harm(role, 2, taken)
            if role is Role.FRIDAY:
                both = wound * adventure
                cost = (wound + adventure - 2 * both) * one + both * two
            else:
                cost = wound * one + adventure * (strategy.adventure(field) + 0.06 * two)
            cost *= strategy.weights.dice
            cost -= (1 - SUCCESS[field]) * 2 * strategy.weights.determination
            self._dice[field, role] = cost
        return cost

    def _staff(self, quote: Quote, draft: Planned, *, sure: bool) -> tuple[Pawn, ...] | None:
        """Add the most dispensable pawns until the stack is enough, or sure."""
        rule, pawns = quote.pawn_rule, draft.pawns
        while not complete(rule, pawns) or (sure and len(pawns) == rule.fewest(pawns)):
            fitting = self.planner.pawns_for(quote, Planned(draft.action, pawns))
            if not fitting:
                return None
            riding = rule.distance and Pawn.HORSE in fitting
            pawns += (Pawn.HORSE if riding else min(fitting, key=self.scarcity.__getitem__),)
        return pawns

    def _best_stacks(self, offer: Offer, quote: Quote, draft: Planned) -> list[_Stack]:
        """The best stack that rolls and the best that is sure, as far as there are such."""
        action, terms, scarcity, stacks = offer.action, offer.terms, self.scarcity, []
        risks = {
            pawn: self.strategy.risk(action, OWNERS[pawn]) if pawn in OWNERS else 0.0
            for pawn in draft.pawns[:1] or self.planner.pawns_for(quote, draft)
        }
        for sure in (False, True) if terms.rolled else (False,):
            costs = risks
            if terms.rolled and not sure:
                costs = {p: risks[p] + self.dice_cost(terms.field, OWNERS[p]) for p in risks}
            # Friday cannot lead a character, so he leads only what spare pawns can complete.
            for leader in sorted(costs, key=lambda pawn: costs[pawn] + scarcity[pawn]):
                if pawns := self._staff(
                    quote, Planned(action, draft.pawns or (leader,)), sure=sure
                ):
                    rolled = terms.rolled and len(pawns) == quote.pawn_rule.fewest(pawns)
                    load = sum(map(scarcity.__getitem__, pawns))
                    stacks.append(_Stack(pawns, load, rolled, (costs if rolled else risks)[leader]))
                    break
        return stacks

    def _stacks_for(self, offer: Offer, quote: Quote) -> list[_Stack]:
        risk = self.strategy.risk(offer.action, self.state.first)
        key = quote.pawn_rule, quote.free, offer.terms.field, risk
        if (stacks := self._stacks.get(key)) is None:
            stacks = self._stacks[key] = self._best_stacks(offer, quote, Planned(offer.action))
        return stacks

    def options(self, offer: Offer, draft: Planned | None = None) -> list[Task]:
        strategy, terms = self.strategy, offer.terms
        gain = strategy.benefit(offer.action)
        if gain <= 0 and not (draft or isinstance(offer.action, _FILLERS)):
            return []
        quote = self.planner.quote(offer, draft.aids if draft else ())
        if not isinstance(quote, Quote):
            return []
        for good, amount in () if terms.lent else quote.cost:
            gain += strategy.more(good, -amount)
        tokens = self._tokens.get(terms.field, ())
        tokens += self.state.plot(terms.space).tokens if terms.space else ()
        aside, odds, card = -_WEAPON_BONUS * offer.weapon_short, SUCCESS.get(terms.field, 1.0), 0.0
        if tokens:
            aside += sum(_TOKENS_SET_OFF.get(token, 0) for token in tokens)
            odds **= 1 + (Token.REROLL in tokens)
            card = 0.5 * strategy.adventure(terms.field) * (Token.ADVENTURE in tokens)
        stacks = self._best_stacks(offer, quote, draft) if draft else self._stacks_for(offer, quote)
        found = []
        for pawns, load, rolled, cost in stacks:
            worth = odds * gain - card * (1 - _ADVENTURE[terms.field]) if rolled else gain - card
            task = Task(offer, pawns, worth + aside - cost, load, rolled)
            if self.correct:
                pricing = Pricing(gain, odds if rolled else 1.0, cost, quote.cost)
                task = task._replace(worth=task.worth + self.correct(self.state, task, pricing))
            found.append(task)
        return found

    def going_rate(self, options: list[list[Task]]) -> float:
        """What the last free pawn would earn, if the best things were all done."""
        steps: dict[object, list[tuple[float, float]]] = {}
        floor = 0.0
        for first, *sure in options:
            rate = first.worth / first.load
            if isinstance(first.offer.action, _FILLERS):
                floor = max(floor, 0.6 * rate)
            rates = [(rate, first.load)]
            for better in sure:
                added = max(0.05, better.load - first.load)
                upgrade = (better.worth - first.worth) / added
                whole = [(better.worth / better.load, better.load)]
                rates = whole if upgrade > rate else [*rates, (upgrade, added)]
            rivals = first.offer.terms.claims or first.offer.terms.place
            steps[rivals] = max(steps.get(rivals, rates), rates)
        free = sum(self.scarcity[pawn] for pawn in self.planner.free if self.scarcity[pawn] > 0.55)
        for rate, load in sorted((step for each in steps.values() for step in each), reverse=True):
            free -= load
            if free < -0.3:
                return max(rate, floor)
        return floor

    def ranked(self, without: Collection[str] = ()) -> list[Task]:
        """What could come next, best first: the draft's stacks, or any action but these moves."""
        planner, draft = self.planner, self.state.draft
        offers = [offer for offer in planner.open_offers() if offer.terms.move not in without]
        priced = list(map(self.options, offers))
        rate = self.going_rate(list(filter(None, priced)))
        self.hopeless = [
            offer.terms.move
            for offer, tasks in zip(offers, priced, strict=True)
            if offer.terms.field not in _ALWAYS_PRICED
            and all(task.worth < _HOPELESS * min(rate, 1.5) * task.load for task in tasks)
        ]
        if draft:
            tasks = self.options(planner.offers[draft.action.terms(self.state).move], draft)
        else:
            tasks = [task for found in priced for task in found]
            if not planner.must_place():
                tasks = [task for task in tasks if task.worth > 0.15 + (task.load > 1.1)]
        return sorted(tasks, key=lambda task: rate * task.load - task.worth)
