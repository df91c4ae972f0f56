"""What each base action would gain, given what is already planned."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from darwin_table.games.beagle.bot.evaluation import Evaluator
from darwin_table.games.beagle.bot.prices import SUCCESS, Memo
from darwin_table.games.beagle.bot.weights import Weights
from darwin_table.games.beagle.campaign.darwin import LookAt
from darwin_table.games.beagle.components import (
    RESOURCES,
    Cost,
    Field,
    Good,
    Item,
    Level,
    Pawn,
    Role,
    Token,
)
from darwin_table.games.beagle.engine import actions
from darwin_table.games.beagle.engine.geography import FOOD_SOURCES, NEIGHBOURS, Space
from darwin_table.games.beagle.engine.items import inventor
from darwin_table.games.beagle.engine.model import Action, Option, Question, State
from darwin_table.games.beagle.engine.position import UNSEEN, Slot
from darwin_table.games.beagle.engine.records import Cause
from darwin_table.i18n import Text, lazy, lazy_ngettext

_CARRIED_FOOD = ("biscuits", "goat")
_STONE_SOUP = 3


class Benefit(NamedTuple):
    """What an action's success is worth."""

    worth: float
    reason: Text
    """A complete clause in lower case, which a hint puts after a colon."""


NO_BENEFIT = Benefit(-1.0, "")
NO_GAIN = Benefit(0.0, "")


class Strategy(Evaluator):
    """The base game's judgement. A scenario's subclass adds its goal and its own actions."""

    planned_goods: ClassVar[tuple[Good, ...]] = RESOURCES
    """Those that it counts on a plan to bring."""
    hunt_spoils: ClassVar[Cost] = ((Good.FOOD, 3), (Good.FUR, 1))
    """What it expects of a Hunt."""

    def __init__(
        self, state: State, weights: Weights | None = None, memo: Memo | None = None
    ) -> None:
        super().__init__(state, weights, memo)
        self.goods: defaultdict[Good, float] = defaultdict(float, state.stock)
        """What there will be after the plan, counting rolled actions by their odds."""
        self.wounds_planned: defaultdict[Role | None, float] = defaultdict(int)
        self._more: dict[tuple[Good, float], float] = {}
        self.chances: list[tuple[Action, float]] = []
        self.rested: defaultdict[Role | None, int] = defaultdict(int)
        self.arranged: defaultdict[Role | None, int] = defaultdict(int)
        for planned in state.plan:
            action = planned.action
            odds = SUCCESS[action.terms(state).field] if planned.rolled else 1.0
            self.chances.append((action, odds))
            if planned.rolled or isinstance(action, actions.Hunt):
                self.wounds_planned[planned.actor] += 0.6 if planned.rolled else 1
            self.rested[planned.actor] += isinstance(action, actions.Rest)
            self.arranged[planned.actor] += isinstance(action, actions.Arrange)
            for good in self.planned_goods:
                if brought := action.brings(state, good):
                    brought += sum(aid in actions.CARRIERS for aid in planned.aids)
                    self.goods[good] += odds * (brought + isinstance(action, actions.Hunt))
        self.goods[Good.RATION] += sum(state.kept.get(card, 0) for card in _CARRIED_FOOD)
        if cook := state.people.get(Role.COOK):
            self.goods[Good.FOOD] += cook.determination >= _STONE_SOUP

    def expected(self, kind: type[Action] | Action) -> float:
        """How many planned actions of a kind, or equal to one, can be expected to succeed."""
        if isinstance(kind, type):
            return sum([odds for action, odds in self.chances if isinstance(action, kind)])
        return sum([odds for action, odds in self.chances if action == kind])

    def height(self, level: Level) -> float:
        built = (
            o for a, o in self.chances if isinstance(a, actions.BuildLevel) and a.level is level
        )
        return self.state.level(level) + sum(built)

    def roof_tonight(self) -> float:
        return self.height(Level.ROOF)

    def shelter_wood(self) -> int:
        return 0 if self.expected(actions.BuildShelter) else super().shelter_wood()

    def morale_tonight(self) -> float:
        return self.state.morale + self.expected(actions.Arrange)

    def more(self, good: Good, amount: float) -> float:
        """The worth of so much more of a good, or less, than the plan will leave."""
        if (worth := self._more.get((good, amount))) is None:
            worth = self._more[good, amount] = self._price_of_more(good, amount)
        return worth

    def _price_of_more(self, good: Good, amount: float) -> float:
        goods = self.goods
        if good not in (Good.FOOD, Good.RATION):
            return self.good(good, max(0, goods[good] + amount)) - self.good(good, goods[good])
        fresh, rations = goods[Good.FOOD], goods[Good.RATION]
        if good is Good.RATION or fresh + amount < 0:
            return self.food(fresh, max(0, rations + amount)) - self.food(fresh, rations)
        return self.food(fresh + amount, rations) - self.food(fresh, rations)

    def for_supper(self) -> Text:
        """Why more food is wanted than the plan so far will leave."""
        held = self.state.can_pay(Good.FOOD) + sum(
            action.brings(self.state, Good.FOOD) for action, _ in self.chances
        )
        if (hungry := self.party_size - held) > 0:
            return lazy_ngettext(
                "otherwise {n} character goes hungry tonight, and takes 2 wounds",
                "otherwise {n} characters go hungry tonight, and take 2 wounds each",
                hungry,
            )
        if self.food_wanted()[0] and (reason := self.food_reason()):
            return reason
        if self.leak(self.roof_tonight()) > 0.3:
            return lazy("tonight’s clouds are likely to spoil food that supper needs")
        if self.state.count(Good.RATION):
            return lazy("fresh food for supper saves a ration for another day")
        return lazy("supper has nothing to spare if a die or a card goes wrong")

    # The goal

    def work_left(self) -> float:
        """In pawns, until the goal is met."""
        return 0.0

    @cached_property
    def pawns(self) -> float:
        """How many the party has in a round, counting a crewman as half a one."""
        state = self.state
        helpers = state.alive(Role.DARWIN) + state.alive(Role.FRIDAY) + len(state.crew) / 2
        return 2 * state.players + helpers

    @cached_property
    def work(self) -> float:
        """What one pawn's work on the goal is worth."""
        share = self.work_left() / (self.pawns * (self.rounds_left + 0.6))
        pressure = self.weights.urgency * min(1.2, share) + 3 * (not self.rounds_left)
        return self.boldness * self.weights.work + pressure

    def urgency(self, rounds: float) -> float:
        """Scales a step that so many rounds of others wait on, as the time for them runs out."""
        return 1 + 0.4 * max(0.0, rounds + 2 - self.rounds_left)

    def action_for_goal(self, action: Action) -> Benefit:
        """What the goal adds to exploring, or to building a Shelter or a level."""
        return NO_GAIN

    def item_reason(self, item: Item) -> Text:
        """Why `item_for_goal` wants it, as a `Benefit` says it."""
        return ""

    def wood_reason(self) -> Text:
        """What the goal wants wood for, if it does."""
        return ""

    def food_reason(self) -> Text:
        """Why there is `food_wanted`."""
        return ""

    def progress_reason(self, after: State, instead: State) -> Text:
        """A sentence on why one position has more `progress` than another, or a better site."""
        return ""

    def reserved(self, pawn: Pawn) -> float:
        """What it adds to a pawn's scarcity that the goal has work which only he can do."""
        return 0.0

    def wants_food_to_plan(self) -> bool:
        """Whether food is worth calling on before the day's luck is known."""
        return False

    def before_confirming(self) -> str | None:
        """One of the scenario's own options, to take once the pawns are placed."""
        return None

    def own_features(self) -> dict[str, float]:
        """What the expert should know of the goal and the score, beyond `work_left`.

        The names are the same in every position, and none is that of a shared figure.
        """
        return {}

    def own_benefit(self, action: Action) -> Benefit:
        """Of one of the scenario's own actions."""
        return NO_BENEFIT

    def own_answer(self, question: Question, options: Sequence[Option]) -> str | None:
        """To one of the scenario's own questions, where trying each answer out would not do."""
        return None

    def own_reason(self, option: Option) -> Text | None:
        """Why it takes an option of the scenario's own; None for one that is tried out."""
        return None

    # Actions

    def risk(self, action: Action, actor: Role) -> float:
        """What an action costs its actor, dice apart; a Rest's cost is negative."""
        state = self.state
        if isinstance(action, actions.Rest):
            healing = 1 + state.has(Item.BED) + state.scenario.rest_bonus(state)
            taken = state.people[actor].wounds - healing * self.rested[actor]
            return self.weights.resting * self.harm(actor, -healing, taken)
        if isinstance(action, actions.Arrange):
            held = state.people[actor].determination + 2 * self.arranged[actor]
            return self.determination(actor, held) - self.determination(actor, held + 2)
        if isinstance(action, actions.Hunt):
            return self.fighting(actor, state.hunting[0])
        return 0.0

    def falls_in(self, slot: Slot) -> int:
        """How many Events it takes to push a threat off."""
        return 1 if slot is Slot.LEFT and len(self.state.threats) == len(Slot) else 2

    def threat_reward(self, action: actions.AnswerThreat) -> float:
        state = self.state
        if food := action.brings(state, Good.FOOD):
            rations = action.brings(state, Good.RATION)
            return self.more(Good.FOOD, food) + self.more(Good.RATION, rations)
        card = state.scenario.box.cards[action.card]
        reward = card.threat.ways[action.way].reward if card.threat else card.effect
        return self.effect(reward, Cause(card.id, state.first))

    def threat_averted(self, slot: Slot) -> float:
        if self.rounds_left < (rounds := self.falls_in(slot)):
            return 0.0
        share = 1 if rounds == 1 and not self.expected(actions.AnswerThreat) else 0.55
        return -self.weights.threat * share * self.if_ignored(self.state.threats[slot])

    def _threat(self, action: actions.AnswerThreat) -> float:
        return self.threat_reward(action) + self.threat_averted(action.slot)

    def _level(self, action: actions.BuildLevel) -> float:
        level = action.level
        height = self.height(level)
        worth = self.raising(level, height)
        if level is Level.ROOF:
            tonight = self.weights.leak * (self.leak(height) - self.leak(height + 1))
            tomorrow = self.cloud_odds(self.state.round + 1)
            soon = tomorrow[min(4, round(height))] * (self.rounds_left > 0)
            worth = self.invested(worth + max(0, tonight - 0.5), tonight + 1.5 * soon - 1.5)
        return worth + self.action_for_goal(action).worth

    def _shelter(self, action: actions.BuildShelter) -> float:
        state = self.state
        if action.space is not state.camp:
            return -1.0
        worth = self.action_for_goal(action).worth
        if state.sheltered:
            return worth + 0.25 * self.rounds_of_use
        worth += self.invested(
            self.wound_to_all * (self.rounds_of_use + 1), 1.5 * self.wound_to_all
        )
        return worth + 0.75 * self.wound_to_all * self.shelter_wood()

    def exploring(self, space: Space) -> tuple[float, float]:
        """What the next tile there does for the camp, and what for the goal."""
        state, planned = self.state, self.expected(actions.Explore)
        tiles, finds = self.tiles(near=space in NEIGHBOURS[state.camp]), self.finds()
        if known := state.next_tiles[round(planned) :]:
            living, goal = tiles[known[0]], finds[known[0]]
        else:
            living, goal = (sum(each.values()) / max(1, len(each)) for each in (tiles, finds))
        living += 0.06 * len(NEIGHBOURS[space]) * min(1, self.rounds_left / 4)
        return living * 0.87**planned, goal * 0.7**planned

    def _explore(self, action: actions.Explore) -> float:
        return sum(self.exploring(action.space)) + self.action_for_goal(action).worth

    @cached_property
    def _carriers(self) -> int:
        return sum(self.state.has(i) and i not in self.state.used for i in actions.CARRIERS)

    def _gather(self, action: actions.Gather) -> float:
        return self.more(action.source.good, action.amount(self.state) + self._carriers)

    def _invent(self, action: actions.Invent) -> float:
        item = action.item
        worth = self.new_item(item) + 0.6 * bool(inventor(self.state, item))
        return self.item_for_goal(item) + self.invested(worth, worth / (self.rounds_left + 2))

    def _hunt(self, action: actions.Hunt) -> float:
        spoils = self.hunt_spoils
        if (top := self.state.hunting[0]) != UNSEEN:
            beast = self.state.scenario.box.beasts[top]
            spoils = ((Good.FOOD, beast.food), (Good.FUR, beast.fur), *spoils[2:])
        worth = sum(self.more(good, amount) for good, amount in spoils)
        return worth * self.weights.hunting - 2 * self.expected(actions.Hunt)

    def _arrange(self, action: actions.Arrange) -> float:
        state = self.state
        if (Field.ARRANGE, Token.BLOCK) in state.tokens and not self.expected(actions.Arrange):
            return -0.3
        morale = self.morale_tonight() + (state.players == 1)
        worth = self.morale(morale + 1) - self.morale(morale) + 0.9 * ("bible" in state.kept)
        return worth - 0.5 * (state.players == 4)

    def _rest(self, action: actions.Rest) -> float:
        return 0.3 * self.state.has(Item.BED)

    def _surgeon(self, action: actions.SurgeonAction) -> float:
        hurt = any(self.state.people[role].wounds for role in self.state.members)
        return 3.0 * hurt if action.heals else 0.5

    def _follow_map(self, action: actions.FollowMap) -> float:
        return 3.0 * min(1, self.rounds_left / 3)

    def _look(self, action: LookAt) -> float:
        near = action.space in NEIGHBOURS[self.state.camp]
        use = 1 + (self.food_gap > 1) if action.marker in FOOD_SOURCES else 0.5
        return 0.4 * min(self.rounds_of_use, 4) * near * use - 0.4

    _BASE_ACTIONS: ClassVar[dict[type[Action], Callable[["Strategy", Any], float]]] = {
        actions.Invent: _invent,
        actions.Gather: _gather,
        actions.Explore: _explore,
        actions.BuildLevel: _level,
        actions.BuildShelter: _shelter,
        actions.Rest: _rest,
        actions.Arrange: _arrange,
        actions.AnswerThreat: _threat,
        actions.Hunt: _hunt,
        actions.SurgeonAction: _surgeon,
        actions.FollowMap: _follow_map,
        LookAt: _look,
    }

    def benefit(self, action: Action) -> float:
        """What a success is worth, before its cost, its dice and its actor's `risk`."""
        price = self._BASE_ACTIONS.get(type(action))
        return price(self, action) if price else self.own_benefit(action).worth
