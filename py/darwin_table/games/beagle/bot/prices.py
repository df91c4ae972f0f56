"""What wounds, stores, levels and Items are worth in one position."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate, product
from math import exp
from typing import ClassVar

from darwin_table.games.beagle.bot.weights import Weights
from darwin_table.games.beagle.campaign.leg import in_campaign
from darwin_table.games.beagle.components import (
    CAMP_COSTS,
    Field,
    Good,
    Item,
    Level,
    Phase,
    Role,
    Token,
)
from darwin_table.games.beagle.engine.actions import CARRIERS
from darwin_table.games.beagle.engine.dice import ACTION_DICE, WEATHER_DICE, Die, Face, WeatherDie
from darwin_table.games.beagle.engine.geography import FOOD_SOURCES, Source
from darwin_table.games.beagle.engine.model import State, Step
from darwin_table.games.beagle.engine.night import Eat, food_stored
from darwin_table.games.beagle.engine.production import camp_yield, morale_bonus
from darwin_table.games.beagle.engine.records import Cause
from darwin_table.games.beagle.engine.rounds import has_begun
from darwin_table.games.beagle.engine.stores import Raise
from darwin_table.games.beagle.engine.weather import RAIN_CLOUDS, SNOW_CLOUDS, clouds

Tiers = Sequence[tuple[float, float]]
"""So many units at one price, then so many at the next."""

SUCCESS = {f: dice[Die.SUCCESS].count(Face.SUCCESS) / 6 for f, dice in ACTION_DICE.items()}
_USE_OF_DETERMINATION = {Role.COOK: 1.5, Role.SOLDIER: 1.1, Role.DARWIN: 0.7, Role.FRIDAY: 0.4}
_FRIDAYS_HARM = (0.0, 0.3, 0.7, 1.4)
_MORALE_DRIFT = 0.8
_CARD_CLOUDS = 0.15
"""How often an Event adds a cloud."""
_A_ROUND = {
    Item.CURE: 0.3, Item.POT: 0.25, Item.MAP: 0.25, Item.FIREPLACE: 0.35, Item.BED: 0.5,
    Item.BELTS: 0.7, Item.CELLAR: 0.3, Item.DIARY: 0.4, Item.DRUMS: 0.8, Item.FURNACE: 0.1,
    Item.LANTERN: 0.9, Item.RAFT: 0.8, Item.SHIELD: 0.2, Item.SHOVEL: 0.2, Item.FIRE: 0.1,
    Item.KNIFE: 0.08, Item.ROPE: 0.08,
}  # fmt: skip
FOOD_ITEMS = {
    Item.SNARE: 1.6, Item.SHORTCUT: 1.2, Item.BASKET: 1.3, Item.SACK: 1.3, Item.CORRAL: 1.0,
    Item.PIT: 1.9,
}  # fmt: skip
"""Like `_A_ROUND`, what each Item is worth in a round."""
_PIT_FOOD = 4 / 3


@dataclass(slots=True)
class Memo:
    """What does not depend on the plan, so that all the steps of one planning can share it."""

    harms: dict[Role, list[float]] = field(default_factory=dict)
    boldness: float = 1.0
    roof_steps: list[float] = field(default_factory=list)
    level_tiers: dict[Level, Tiers] = field(default_factory=dict)
    effects: dict[tuple[Step, Cause], float] = field(default_factory=dict)
    fights: dict[tuple[Role, str], float] = field(default_factory=dict)
    gifts: dict[Item, float] = field(default_factory=dict)
    tiles: dict[bool, dict[int, float]] = field(default_factory=dict)
    finds: dict[int, float] = field(default_factory=dict)


def tiered(amount: float, tiers: Tiers) -> float:
    worth = 0.0
    for units, price in tiers:
        if amount <= units:
            return worth + amount * price
        worth, amount = worth + units * price, amount - units
    return worth


@lru_cache(maxsize=1024)
def _harms(life: int, wound: float, frailty: float, margin: float, death: float) -> list[float]:
    """What it costs to stand at each number of wounds."""
    costs = [wound + frailty / (1 + exp((life - taken - margin) / 1.5)) for taken in range(life)]
    costs[-1] += death
    return list(accumulate(costs, initial=0.0))


@lru_cache(maxsize=64)
def cloud_odds(dice: tuple[WeatherDie, ...]) -> tuple[float, ...]:
    """The chance of more clouds than each Roof level from 0 to 4."""
    counts = RAIN_CLOUDS | SNOW_CLOUDS
    skies = [
        sum(counts.get(face, 0) for face in sky)
        for sky in product(*map(WEATHER_DICE.__getitem__, dice))
    ]
    more = [sum(sky > roof for sky in skies) / len(skies) for roof in range(-1, 5)]
    return tuple(more[n + 1] + _CARD_CLOUDS * (more[n] - more[n + 1]) for n in range(5))


@lru_cache(maxsize=64)
def mean_snow(dice: tuple[WeatherDie, ...]) -> float:
    return sum(SNOW_CLOUDS.get(face, 0) / 6 for die in dice for face in WEATHER_DICE[die])


class Prices:
    """Prices, in wounds, worked out for one position and applied to those that might follow it."""

    usual_weights: ClassVar[Weights] = Weights()

    def __init__(
        self, state: State, weights: Weights | None = None, memo: Memo | None = None
    ) -> None:
        self.state, self.weights, self.memo = state, weights or self.usual_weights, memo or Memo()
        self.last_round = self.expected_end()
        self.rounds_left = self.last_round - state.round
        """The rounds that follow this one."""
        self.rounds_of_use = self.rounds_left + self.rounds_afterwards()
        self.party_size = len(state.members)
        self.fed = state.phase is Phase.NIGHT and has_begun(state, Eat)
        if not self.memo.harms:
            self.memo.harms, self.memo.boldness = self._harms()
        self.harms, self.boldness = self.memo.harms, self.memo.boldness
        self.point = self.boldness * self.weights.point
        """Of the final score."""
        self.wound_to_all = sum([self.harm(role, 1) for role in state.members])
        """One wound to each character."""

    def expected_end(self) -> int:
        """The last round that it expects to play."""
        return self.state.scenario.rounds

    def rounds_afterwards(self) -> int:
        """How many rounds of the next scenario to count, if it is played in the same camp."""
        return 0

    def _harms(self) -> tuple[dict[Role, list[float]], float]:
        """What each number of wounds costs each person, and how far that leaves room for more."""
        state, weights = self.state, self.weights
        ahead = self.rounds_of_use
        wound = weights.wound + weights.wound_a_round * ahead
        margin = weights.margin + weights.margin_a_round * ahead
        harms = {
            role: _harms(state.sheet(role).life, wound, weights.frailty, margin, weights.death)
            for role in state.members
        }
        # When everyone is frail, all that spares wounds is dearer too; so only part of it counts.
        taken = [(costs, state.people[role].wounds) for role, costs in harms.items()]
        usual = sum(min(4, costs[min(n + 1, len(costs) - 1)] - costs[n]) for costs, n in taken)
        frailty: float = max(1.0, usual / self.party_size)
        scale = frailty**-weights.composure
        helper = [*_FRIDAYS_HARM, _FRIDAYS_HARM[-1] + 0.5 + 1.2 * self.rounds_left]
        return {
            role: [scale * cost for cost in harms[role]] if role in harms else helper
            for role in state.people
        }, frailty**-weights.caution

    def harm(self, role: Role, wounds: float, taken: float | None = None) -> float:
        """Of so many more wounds, or fewer; `taken` are those he has, if not the state's."""
        taken = self.state.people[role].wounds if taken is None else taken
        harms = self.harms.get(role) or self._newcomer(role)
        if type(taken) is int and type(wounds) is int and 0 <= taken <= taken + wounds < len(harms):
            return harms[taken + wounds] - harms[taken]
        return self._harm_at(role, taken + wounds) - self._harm_at(role, taken)

    def _newcomer(self, role: Role) -> list[float]:
        """Someone who joins the party in a position that is tried out."""
        harms = self.harms[role] = self.harms[self.state.first]
        return harms

    def _harm_at(self, role: Role, wounds: float) -> float:
        harms = self.harms[role]
        wounds = max(0.0, min(wounds, len(harms) - 1.001))
        whole = int(wounds)
        return harms[whole] + (wounds - whole) * (harms[whole + 1] - harms[whole])

    def determination(self, role: Role, held: float) -> float:
        price = self.weights.determination * _USE_OF_DETERMINATION.get(role, 1)
        tiers = ((4, price * min(1, 0.4 + 0.3 * self.rounds_left)), (6, price / 3))
        if role is self._next_first and (owed := self._morale_debt) > 0:
            return tiered(held, ((owed, 0.8 * self.harm(role, 1)), *tiers))
        return tiered(held, tiers)

    @cached_property
    def _next_first(self) -> Role | None:
        """Who meets the next Morale phase."""
        state = self.state
        if state.phase in (Phase.SETUP, Phase.EVENT, Phase.MORALE):
            return state.first
        following = (state.members.index(state.first) + 1) % self.party_size
        return state.members[following] if self.rounds_left else None

    @cached_property
    def _morale_debt(self) -> float:
        """The Determination that he can expect to owe there, as wounds drag morale down."""
        state = self.state
        return _MORALE_DRIFT - self.morale_tonight() - morale_bonus(state) - (state.players == 1)

    def morale_tonight(self) -> float:
        return self.state.morale

    def morale(self, morale: float) -> float:
        weights = self.weights
        rounds = min(self.rounds_of_use + in_campaign(self.state), weights.morale_rounds)
        steps = ((3, weights.low_morale), (2, weights.morale), (1, weights.morale / 2))
        return rounds * tiered(morale + 3, steps)

    def adventure(self, field: Field) -> float:
        weights = self.weights
        cost = {Field.BUILD: weights.build_adventure, Field.GATHER: weights.gather_adventure}
        return cost.get(field, weights.explore_adventure) * min(1, 0.5 + 0.15 * self.rounds_left)

    # The weather

    def cloud_odds(self, round: int) -> tuple[float, ...]:
        return cloud_odds(self.state.scenario.weather_dice(round))

    @cached_property
    def rounds_of_weather(self) -> range:
        state = self.state
        return range(state.round + (state.phase is Phase.NIGHT), self.last_round + 1)

    def clouds_afterwards(self) -> tuple[float, ...]:
        """Like `cloud_odds`, for all the `rounds_afterwards` together."""
        return (0.0,) * 5

    @property
    def roof_steps(self) -> list[float]:
        """What each level of Roof saves in all the rounds to come."""
        if not self.memo.roof_steps:
            odds = zip(
                self.clouds_afterwards(), *map(self.cloud_odds, self.rounds_of_weather), strict=True
            )
            self.memo.roof_steps = [self.weights.leak * sum(level) for level in odds]
        return self.memo.roof_steps

    @cached_property
    def red_die_rounds(self) -> int:
        """How often the red die will come."""
        dice = self.state.scenario.weather_dice
        return sum(WeatherDie.ANIMALS in dice(round) for round in self.rounds_of_weather)

    def snow(self, round: int) -> float:
        """The wood that a round's snow can be expected to take, whatever the Roof."""
        state = self.state
        if round == state.round and state.phase in (Phase.WEATHER, Phase.NIGHT):
            return 0.0
        token = round == state.round and (Field.WEATHER, Token.SNOW) in state.tokens
        return mean_snow(state.scenario.weather_dice(round)) + token

    def leak(self, roof: float) -> float:
        """The clouds that this round's weather can be expected to bring through a Roof."""
        state = self.state
        if state.phase in (Phase.WEATHER, Phase.NIGHT):
            return 0.0
        if state.weather is not None:  # The Storm Glass has shown it.
            return max(0, sum(clouds(state, [face for _, face in state.weather])) - round(roof))
        tokens = sum(token in (Token.RAIN, Token.SNOW) for _, token in state.tokens)
        beyond = round(roof) - tokens
        return sum(self.cloud_odds(state.round)[max(0, beyond) :]) + max(0, -beyond)

    # Levels

    def weapon_steps(self) -> Tiers:
        weights, hunts = self.weights, min(len(self.state.hunting), self.rounds_left / 2, 3)
        fights = weights.weapon * min(1, self.rounds_of_use / 4) + weights.weapon_a_hunt * hunts
        prowlers = self.red_die_rounds * self.wound_to_all / 6
        return ((3, fights + prowlers), (2, fights), (1, 0.6 * fights), (9, 0.1))

    def _level_tiers(self) -> dict[Level, Tiers]:
        demands = self.red_die_rounds / 3 + 0.15 * self.rounds_left
        demands += (Field.WEATHER, Token.STORM) in self.state.tokens
        palisade = self.weights.palisade * self.wound_to_all
        return {
            Level.ROOF: [(1, step + 0.1 * self.rounds_left) for step in self.roof_steps],
            Level.PALISADE: [
                (1, palisade * min(1, demands / level**1.5)) for level in (1, 2, 3, 4)
            ],
            Level.WEAPON: self.weapon_steps(),
        }

    def level(self, level: Level, height: float) -> float:
        memo = self.memo
        memo.level_tiers = memo.level_tiers or self._level_tiers()
        return tiered(height, memo.level_tiers[level])

    def raising(self, level: Level, height: float, by: float = 1) -> float:
        return self.level(level, height + by) - self.level(level, height)

    # Stores

    def mouths(self) -> float:
        """The food that is eaten on most of the nights to come."""
        return self.party_size

    @cached_property
    def food_gap(self) -> float:
        """What Production leaves of that to be found each day."""
        state = self.state
        if not state.island:
            return self.mouths()
        made = camp_yield(state, Good.FOOD) + _PIT_FOOD * state.has(Item.PIT)
        return self.mouths() - made - state.has(Item.SHORTCUT)

    def food_wanted(self) -> tuple[float, float]:
        """How much food the goal could use tonight, after supper, and at what price."""
        return 0, 0

    def wood_wanted(self) -> float:
        """How much wood there is a good use for."""
        state = self.state
        roofing = self.roof_steps[min(4, state.level(Level.ROOF))] > 3
        return (1 + roofing * CAMP_COSTS[Good.WOOD][state.players]) * (self.rounds_of_use > 0)

    def shelter_wood(self) -> int:
        """What must be saved up for a Shelter. Each piece brings it a night nearer."""
        state = self.state
        furred = state.owned(Good.FUR) >= CAMP_COSTS[Good.FUR][state.players]
        if state.sheltered or furred or not self.rounds_left:
            return 0
        return CAMP_COSTS[Good.WOOD][state.players] - camp_yield(state, Good.WOOD)

    def wood_price(self) -> float:
        return self.weights.wanted_wood

    def ration_price(self) -> float:
        return self.weights.ration * (self.rounds_of_use > 0)

    def roof_tonight(self) -> float:
        return self.state.level(Level.ROOF)

    @cached_property
    def _food_prices(self) -> tuple[float, float, tuple[float, float], float, float]:
        state, weights = self.state, self.weights
        meals = 0 if self.fed else self.party_size * (1 + state.extra_ration / 2)
        hunger = (
            weights.hunger * sum(self.harm(role, 2) for role in state.members) / self.party_size
        )
        keeping = self.ration_price()
        healing = any(state.has(item) for item in (Item.POT, Item.FIREPLACE))
        spare = keeping if food_stored(state) else 0.5 if healing and not self.fed else 0.1
        need = meals + self.leak(self.roof_tonight())
        return need, max(hunger, keeping + 0.1), self.food_wanted(), keeping, spare

    def food(self, fresh: float, rations: float) -> float:
        need, hunger, (wanted, price), keeping, spare = self._food_prices
        eaten = min(need, fresh + rations)
        given = min(wanted, fresh + rations - eaten)
        rest = fresh + rations - eaten - given
        kept = min(rest, rations)
        return eaten * hunger + given * price + kept * keeping + min(3, rest - kept) * spare

    @cached_property
    def wood_tiers(self) -> Tiers:
        spare = self.weights.spare_wood * min(1, self.rounds_of_use / 3)
        leak = self.leak(self.roof_tonight()) + 1.2 * self.snow(self.state.round)
        fuel = (1, max(self.wood_price(), min(1, leak + 0.15) * self.wound_to_all))
        return (
            *[fuel] * (leak > 0.2),
            (max(0, leak - 1), self.wound_to_all),
            (max(0, self.shelter_wood()), max(self.wood_price(), 0.75 * self.wound_to_all)),
            (self.wood_wanted(), self.wood_price()),
            (3, spare),
            (9, spare / 3),
        )

    def good(self, good: Good, amount: float) -> float:
        """Anything but food."""
        if good is Good.WOOD:
            return tiered(amount, self.wood_tiers)
        if good is Good.FUR:
            return tiered(
                amount, ((3, self.weights.fur * min(1, self.rounds_of_use / 2)), (9, 0.2))
            )
        return amount * (0.4 if good in (Good.MEDICINE, Good.COMMON_DETERMINATION) else 0.0)

    # Items

    def item_for_goal(self, item: Item) -> float:
        return 0.0

    def item(self, item: Item) -> float:
        """What an Item goes on giving."""
        return self.item_a_round(item) * self.item_rounds + self.item_for_goal(item)

    @property
    def item_rounds(self) -> float:
        """An Item has an even chance of outlasting the scenario."""
        return (self.rounds_left + self.rounds_of_use) / 2

    def item_a_round(self, item: Item) -> float:
        if item not in FOOD_ITEMS:
            return self.weights.item * _A_ROUND.get(item, 0)
        wanted = item in self.state.items or self.food_gap > 0.5 or item in CARRIERS
        return self.weights.food_item * FOOD_ITEMS[item] * (1 if wanted else 0.45)

    def _feasible(self, item: Item) -> bool:
        state = self.state
        if item not in (Item.SNARE, Item.CORRAL):
            return True
        stocked = Item.SNARE in state.items or Item.CORRAL in state.items
        game = any(source in FOOD_SOURCES for source in state.yielding(state.camp))
        birds = any(Source.BIRD in state.sources(space) for space in state.near())
        return game and not stocked and (item is Item.SNARE or birds)

    def new_item(self, item: Item) -> float:
        """With what it gives at once and a share of what it leads to, but not the goal's part."""
        if (worth := self.memo.gifts.get(item)) is None:
            worth = self._new_item(item)
            for other in self.successors(item):
                worth += 0.6 * max(0, self._new_item(other) - 4)
            self.memo.gifts[item] = worth
        return worth

    def successors(self, item: Item) -> list[Item]:
        """The Inventions on the table that need it."""
        inventions = self.state.scenario.box.inventions
        return [other for other in self.state.inventions if item in inventions[other].needs.items]

    def _new_item(self, item: Item) -> float:
        state = self.state
        inventions = state.scenario.box.inventions
        worth = self.item_a_round(item) * self.item_rounds * self._feasible(item)
        once = inventions[item].once
        if isinstance(once, Raise) and (once.level is Level.WEAPON or state.sheltered):
            worth += self.raising(once.level, state.level(once.level), once.amount)
        elif item is Item.DAM:
            worth += 2 * self.weights.ration
        powers = state.scenario.box.powers
        return worth + sum(item in powers[card].needs.items for card in state.kept)

    def invested(self, in_all: float, this_round: float = 0) -> float:
        """The worth of making a lasting gain now, which could also be made later."""
        return min(in_all, self.weights.investment + this_round + 0.2 * in_all)
