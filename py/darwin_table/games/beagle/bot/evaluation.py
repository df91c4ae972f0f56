"""The worth of a whole position, and of a tile to camp on."""

from collections.abc import Mapping
from functools import cached_property
from operator import attrgetter
from typing import ClassVar

from darwin_table.games.beagle.bot.prospects import Prospects
from darwin_table.games.beagle.bot.trial import try_out
from darwin_table.games.beagle.components import Good, Limit, Phase, Token
from darwin_table.games.beagle.engine.geography import FOOD_SOURCES, NEIGHBOURS, Source, Space
from darwin_table.games.beagle.engine.model import State, Step
from darwin_table.games.beagle.engine.night import food_stored
from darwin_table.games.beagle.engine.position import When, Yield
from darwin_table.games.beagle.engine.production import tile_bonus
from darwin_table.games.beagle.engine.records import Cause
from darwin_table.games.beagle.engine.weather import cloud_cost

_TOKENS = {
    Token.ADVENTURE: -0.4, Token.REROLL: -0.3, Token.SLOW: -1.0, Token.DANGER: -0.3,
    Token.BLOCK: -1.2, Token.EXTRA_WOOD: -0.9, Token.RAIN: -1.8, Token.SNOW: -2.8,
    Token.STORM: -2.2, Token.ANIMALS: -2.0, Token.TRAP: -1.5, Token.MONSTER: -1.5,
    Token.TREASURE: 1.5,
}  # fmt: skip
_YIELDS = {
    Yield.EXTRA_WOOD: 1.0, Yield.NO_WOOD: -1.2, Yield.NO_FOOD: -2.2, Yield.LESS_FOOD: -1.8,
    Yield.HALF: -1.2, Yield.SKIP: -3.4, Yield.LESSER_HALF: -1.8,
}  # fmt: skip
_LIMITS = {Limit.NO_SKILLS: -0.4, Limit.CAMP_ACTIONS: -0.7, Limit.REST_ONLY: -2.0}
_KEPT_USES = {
    "biscuits": 1.4, "goat": 1.6, "pistol": 1.6, "T04": 1.6, "X22": 1.6, "large-leaves": 1.2,
    "T16": 0.6, "flask-of-rum": 0.8, "T18": 1.3, "vegetables": 1.1, "candles": 1.2, "T03": 1.2,
    "hammer-and-nails": 1.2, "storm-glass": 0.1, "T07": 2.0, "T02": 1.0,
    "T20": 1.5, "T21": 0.7, "T15": 1.0, "T09": 1.0, "T13": 1.0, "T26": 1.0, "T06": 0.8,
}  # fmt: skip
"""What one use is worth for being kept. Other cards are best used at the first chance."""
_STORES = attrgetter(
    "stock", "kept", "levels", "future", "rain", "snow", "phase", "items", "built", "found"
)
_A_FIND = 1.0
_NEAR_WOOD, _NEAR_SPACE = 0.15, 0.2


class Evaluator(Prospects):
    """Adds the prices up for a whole position."""

    kept_uses: ClassVar[Mapping[str, float]] = _KEPT_USES
    """A scenario adds its own cards."""

    def progress(self, state: State) -> float:
        """What a position has done for the goal."""
        return 0.0

    def site_for_goal(self, state: State, space: Space) -> float:
        """What a camp there does for the goal, in each round."""
        return 0.0

    @cached_property
    def wood_a_round(self) -> float:
        """The worth of a supply of wood, which is less beside a pile that has no use."""
        idle = self.state.owned(Good.WOOD) - self.wood_wanted() - 2
        return self.weights.camp_wood * max(0.4, min(1, 1 - 0.2 * idle))

    def site(self, state: State) -> float:
        """What the camp's tile and its neighbours give in each round."""
        weights, camp, worth, food = self.weights, state.camp, 0.0, 0
        wood = self.wood_a_round
        for source in state.yielding(camp):
            worth += wood if source is Source.WOOD else weights.camp_food
        if state.island[camp].tokens:
            worth += weights.camp_food * tile_bonus(state, camp, Good.FOOD)
            worth += wood * tile_bonus(state, camp, Good.WOOD)
            worth += 0.6 * sum(_TOKENS.get(token, 0) for token in state.island[camp].tokens)
        for space in NEIGHBOURS[camp]:
            if not state.plot(space).tile:
                worth += _NEAR_SPACE
            for source in state.yielding(space):
                food += source in FOOD_SOURCES
                worth += _NEAR_WOOD * (source is Source.WOOD)
        worth += weights.near_food * (min(food, self.mouths() - 1) + 0.3 * food)
        return worth + self.site_for_goal(state, camp)

    def camp(self, state: State) -> float:
        """It is left out of `standing` for as long as nothing has changed it."""
        base = self.state
        if (state.camp, state.shelter, state.island) == (base.camp, base.shelter, base.island):
            return 0.0
        return self._camp_worth(state) - self._camp_now

    @cached_property
    def _camp_now(self) -> float:
        return self._camp_worth(self.state)

    def _camp_worth(self, state: State) -> float:
        rounds = min(self.rounds_of_use, self.weights.camp_rounds)
        nights = 0 if state.sheltered else min(self.rounds_of_use + 1, 0.5 + state.players / 2)
        sources = sum(0.1 * len(plot.exhausted) + plot.closed for plot in state.island.values())
        sources += sum(0.3 * plot.covered for plot in state.island.values())
        return rounds * (self.site(state) - sources) - nights * self.wound_to_all

    def health(self, state: State) -> float:
        return -sum(self.harm(role, person.wounds, 0) for role, person in state.people.items())

    def morale_drop_near(self) -> bool:
        """Whether a wound or two would lower morale."""
        state = self.state
        return any(
            0 < drop - person.wounds <= 2 and drop not in person.covered
            for role, person in state.people.items()
            for drop in state.sheet(role).drops
        )

    def people(self, state: State) -> float:
        worth = self.morale(state.morale)
        for role, person in state.people.items():
            worth += self.determination(role, person.determination)
            worth -= self.harm(role, person.wounds, 0)
            if person.outside:
                worth -= self.harm(role, 3) - self.weights.ration
            for limit in person.limits:
                worth += _LIMITS.get(limit, -1.6)
            for wound in person.covered:
                worth += self.morale(1) - self.morale(0) if 0 < wound - person.wounds <= 2 else 0.1
        return worth

    def stores(self, state: State) -> float:
        goods: dict[Good, float] = dict(state.stock)
        for haul in state.future:
            goods[haul.good] = goods.get(haul.good, 0) + haul.amount
        fresh, rations, wood = (goods.pop(good, 0) for good in (Good.FOOD, Good.RATION, Good.WOOD))
        worth = sum(self.good(good, amount) for good, amount in goods.items())
        if state.phase is Phase.WEATHER:
            fuel, spoiled = cloud_cost(state, state.rain, state.snow)
            worth -= self.wound_to_all * (max(0, fuel - wood) + max(0, spoiled - fresh - rations))
            wood, rations = max(0, wood - fuel), max(0, rations - max(0, spoiled - fresh))
            fresh = max(0, fresh - spoiled)
        worth += self.food(fresh, rations) + self.good(Good.WOOD, wood)
        worth += sum(self.level(level, height) for level, height in state.levels.items())
        if (state.items, state.built) != (self.state.items, self.state.built):
            worth += self._equipment(state) - self._equipment(self.state)
        return worth + self.kept(state) + _A_FIND * len(state.found)

    def _stores(self, state: State) -> float:
        """Most of what is tried out leaves them as they are."""
        return self._stores_now if _STORES(state) == _STORES(self.state) else self.stores(state)

    @cached_property
    def _stores_now(self) -> float:
        return self.stores(self.state)

    def kept(self, state: State) -> float:
        holding = min(1, 0.2 + 0.4 * self.rounds_left)
        return holding * sum([self.kept_uses.get(card, 0.02) * n for card, n in state.kept.items()])

    def tokens(self, state: State) -> float:
        """Those on the fields, and what cards will do to Production and supper."""
        worth = sum([_TOKENS.get(token, 0.0) for _, token in state.tokens])
        return (
            worth + sum([_YIELDS.get(each, -1.8) for each in state.yields]) - 2 * state.extra_ration
        )

    def preserved(self, state: State) -> float:
        """The food left from supper that would spoil in this position, and keeps in that one."""
        if not self.fed or state.phase is not Phase.NIGHT:
            return 0.0
        kept = min(state.count(Good.FOOD), food_stored(state), self.party_size)
        return self.ration_price() * max(0, kept - food_stored(self.state))

    def _equipment(self, state: State) -> float:
        return sum(self.item(item) + 0.3 for item in state.items + state.built)

    def standing(self, state: State) -> float:
        """The worth of a position, leaving out the cards that are yet to strike."""
        if state.outcome:
            return 1000.0 if state.outcome.won else -1000.0
        worth = self.people(state) + self._stores(state) + self.progress(state)
        worth += self.tokens(state) + self.preserved(state)
        if state.inventions is not self.state.inventions:
            worth += self._inventions(state, self.state) - self._inventions(self.state, state)
        return worth + self.camp(state) if state.island else worth

    def _inventions(self, state: State, other: State) -> float:
        """Those that the other position has neither on the table nor built."""
        known = other.inventions + other.items + other.built
        return sum(self.invention(item) for item in state.inventions if item not in known)

    @cached_property
    def now(self) -> float:
        return self.standing(self.state)

    def effect(self, step: Step, cause: Cause) -> float:
        """What a step would be worth if it happened now, short of ending the game."""
        if (change := self.memo.effects.get((step, cause))) is None:
            change = try_out(self.state, cause, (step,), self.standing) - self.now
            change = self.memo.effects[step, cause] = max(-15.0, min(15.0, change))
        return change

    def if_ignored(self, cause: Cause) -> float:
        """What a card in a Threat slot would do, as a negative figure."""
        threat = self.state.scenario.box.cards[cause.card].threat
        return self.effect(threat.if_ignored, cause._replace(shared=True)) if threat else 0.0

    def worth(self, state: State) -> float:
        """`standing`, with what has been put off or put away since this position."""
        before, worth = self.state, self.standing(state)
        if state.outcome:
            return worth
        returns = min(0.75, self.rounds_left / 5)
        for cause in state.returning[len(before.returning) :]:
            worth += returns * self.effect(state.scenario.box.cards[cause.card].later, cause)
        for when, step, cause in state.delayed[len(before.delayed) :]:
            if when is not When.NEXT_ROUND or self.rounds_left:
                worth += self.effect(step, cause)
        for slot, cause in before.threats.items():
            if slot not in state.threats and self.rounds_left:
                worth -= 0.6 * self.if_ignored(cause)
        return worth + self.foresight(state)
