"""Scenario 2: the cheapest repairs, and water and food enough."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from darwin_table.games.beagle.bot.prices import Tiers
from darwin_table.games.beagle.bot.prospects import Quest, having
from darwin_table.games.beagle.bot.strategy import NO_BENEFIT, Benefit, Strategy
from darwin_table.games.beagle.bot.voyage import LegStrategy, bears_a_tree
from darwin_table.games.beagle.bot.weights import fitted
from darwin_table.games.beagle.campaign.leg import in_campaign
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Good
from darwin_table.games.beagle.engine.geography import NEIGHBOURS, Space, Terrain
from darwin_table.games.beagle.engine.model import Action, Option, Question, State
from darwin_table.games.beagle.engine.night import food_stored
from darwin_table.games.beagle.engine.production import camp_yield
from darwin_table.games.beagle.engine.records import NO_CAUSE
from darwin_table.games.beagle.scenarios.refit import actions
from darwin_table.games.beagle.scenarios.refit.numbers import JOBS
from darwin_table.games.beagle.scenarios.refit.sheet import RefitSheet, barrels_needed, food_needed
from darwin_table.i18n import Text, lazy, lazy_ngettext

_TO_BUILD, _TO_FELL, _TO_FILL, _TO_GATHER, _TO_STOW = 2.0, 1.7, 1.2, 1.0, 1.0
"""The work in each part of the goal, in pawns."""
_NEED_A_TREE = (Location.MAST, Location.KEEL)
_REASONS = {
    "stow": lazy("This food is not needed for another supper, and the hold needs it."),
    "sail": lazy("The goal is met, and another day could only put it at risk."),
}
"""By the first word of the move."""


class RefitStrategy(LegStrategy):
    usual_weights = fitted(Path(__file__).with_name("weights.json"))
    kept_uses: ClassVar = {**Strategy.kept_uses, actions.COPPER_NAILS: 1.0}

    @cached_property
    def sheet(self) -> RefitSheet:
        return RefitSheet.of(self.state)

    @cached_property
    def broken(self) -> list[Location]:
        return [each for each in Location if each not in self.sheet.repaired]

    @cached_property
    def trees_lacking(self) -> int:
        needed = sum(location in _NEED_A_TREE for location in self.broken)
        return max(0, needed - self.state.owned(Good.LARGE_TREE))

    @cached_property
    def barrels_to_fill(self) -> int:
        return max(0, barrels_needed(self.state) - self.state.owned(Good.FULL_BARREL))

    @cached_property
    def barrels_lacking(self) -> int:
        return max(0, self.barrels_to_fill - self.state.owned(Good.BARREL))

    @cached_property
    def wood_needed(self) -> int:
        """The wood that the goal still takes."""
        repairs = sum(location not in _NEED_A_TREE for location in self.broken)
        if Location.SAILS in self.broken:
            repairs += -1 if self.state.owned(Good.FUR) else 1
        return repairs + self.barrels_lacking

    @cached_property
    def food_to_stow(self) -> int:
        return max(0, food_needed(self.state) - self.sheet.stowed)

    @cached_property
    def _wood_to_come(self) -> float:
        """What Production should add in time to be of use, after the weather and the Events."""
        return 0.5 * camp_yield(self.state, Good.WOOD) * max(0, self.rounds_left - 2)

    def work_left(self) -> float:
        state = self.state
        wood = max(0, self.wood_needed - state.owned(Good.WOOD) - self._wood_to_come)
        return (
            _TO_BUILD * (len(self.broken) + self.barrels_lacking)
            + _TO_FELL * self.trees_lacking
            + _TO_FILL * self.barrels_to_fill
            + _TO_GATHER * wood
            + _TO_STOW * self.food_to_stow
        )

    def wood_wanted(self) -> float:
        planned = sum(n for each in self.state.plan for good, n in each.paid if good is Good.WOOD)
        return max(0, self.wood_needed - planned - self._wood_to_come) * (self.rounds_left > 0)

    def wood_price(self) -> float:
        return _TO_GATHER * self.work * self.urgency(0)

    def food_wanted(self) -> tuple[float, float]:
        # The Book takes stowed food, so the hold is best filled late.
        price = _TO_STOW * self.weights.hardship * self.work
        return self.food_to_stow, price * (0.45 + 1.1 / (1 + self.rounds_left))

    def good(self, good: Good, amount: float) -> float:
        if good is Good.FULL_BARREL:
            return min(amount, barrels_needed(self.state)) * 1.0
        if good is Good.FUR and Location.SAILS in self.broken:
            return super().good(good, amount) + min(1, amount) * self.wood_price()
        return super().good(good, amount) + 0.3 * amount * (good is Good.BARREL)

    def progress(self, state: State) -> float:
        """Stowing goes by rule, in `own_answer`; here stowed food only counts when it is lost."""
        stowed, before = RefitSheet.of(state).stowed, self.sheet.stowed
        return super().progress(state) + self.food_wanted()[1] * min(0, stowed - before)

    def site_for_goal(self, state: State, space: Space) -> float:
        near = (space, *NEIGHBOURS[space])
        trees = sum(tree in near for tree in RefitSheet.of(state).trees)
        rivers = sum(state.terrain(each) is Terrain.RIVER for each in near)
        free_water = state.terrain(space) is Terrain.RIVER
        water = (0.5 * bool(rivers) + 0.5 * free_water) * min(self.barrels_to_fill, 3) / 3
        wood = camp_yield(state, Good.WOOD) * min(
            1, max(0, self.wood_needed - self.state.count(Good.WOOD)) / 3
        )
        return self.work * (0.15 * min(trees, self.trees_lacking) + 0.5 * water + 0.4 * wood)

    def quests(self) -> Iterator[Quest]:
        state = self.state
        if self.barrels_to_fill and Terrain.RIVER not in state.terrains():
            why = lazy("the Barrels can only be filled at a river, and none is in sight")
            yield Quest(2.8 * self.work, having(Terrain.RIVER), why)
        if sum(bool(state.tile(space)) for space in self.sheet.trees) < self.trees_lacking:
            why = lazy("too few Large Trees are in sight for the Mast and the Keel")
            yield Quest(2.0 * self.work, bears_a_tree, why)

    def wood_reason(self) -> Text:
        if not self.wood_needed:
            return ""
        wood = Good.WOOD.times(self.wood_needed)
        return lazy("the repairs and the Barrels still take {wood}", wood=wood)

    def food_reason(self) -> Text:
        return lazy("the hold still lacks {food}", food=Good.FOOD.times(self.food_to_stow))

    def own_features(self) -> dict[str, float]:
        state = self.state
        near = (state.camp, *state.near())
        return super().own_features() | {
            "broken": len(self.broken),
            "trees_lacking": self.trees_lacking,
            "trees_near": min(self.trees_lacking, sum(tree in near for tree in self.sheet.trees)),
            "barrels_lacking": self.barrels_lacking,
            "barrels_to_fill": self.barrels_to_fill,
            "too_late_to_fill": max(
                0, self.barrels_to_fill + bool(self.barrels_lacking) - self.rounds_left
            ),
            "water_at_hand": bool(self.barrels_to_fill)
            * sum(state.terrain(space) is Terrain.RIVER for space in (state.camp, *near)),
            "wood_lacking": max(0, self.wood_needed - state.owned(Good.WOOD)),
            "food_to_stow": self.food_to_stow,
            "food_to_stow_soon": self.food_to_stow / (1 + self.rounds_left),
            "still_to_find": -len(list(self.quests())),
            "full_repairs": len(self.sheet.sound),
        }

    def _repair(self, action: actions.Repair) -> Benefit:
        job, cheapest = JOBS[action.location][action.job], JOBS[action.location][0]
        worth = self.work * _TO_BUILD
        if action.location is Location.SAILS:
            worth += self.wood_price() * (2 - bool(self.state.owned(Good.FUR)))
        else:
            worth += self.wood_price() * dict(cheapest.cost).get(Good.WOOD, 0)
        if job.maximum:
            worth += self.effect(job.salvage, NO_CAUSE) + 0.7 * in_campaign(self.state)
            worth -= self.work * _TO_FELL * (action.location is Location.MAST)
        why = lazy_ngettext(
            "{n} part of the ship is still to be repaired",
            "{n} parts of the ship are still to be repaired",
            len(self.broken),
        )
        if job.maximum:
            why = lazy("the ship needs the repair, and the full one brings salvage as well")
        return Benefit(worth, why)

    def own_benefit(self, action: Action) -> Benefit:
        work, dry = self.work, self.barrels_to_fill
        water = lazy_ngettext(
            "the voyage needs {n} more full Barrel", "the voyage needs {n} more full Barrels", dry
        )
        match action:
            case actions.Repair():
                return self._repair(action)
            case actions.FellTree() if self.trees_lacking > self.expected(actions.FellTree) + 0.3:
                worth = work * _TO_FELL * self.urgency(1)
                return Benefit(
                    worth,
                    lazy(
                        "the repairs still lack {trees}",
                        trees=Good.LARGE_TREE.times(self.trees_lacking),
                    ),
                )
            case actions.BuildBarrel() if self.barrels_lacking > self.expected(action) + 0.4:
                worth = work * _TO_BUILD * self.urgency(dry - self.expected(action))
                return Benefit(worth + self.wood_price(), water)
            case actions.FillBarrel() if dry > self.expected(actions.FillBarrel):
                return Benefit(work * _TO_FILL * self.urgency(dry), water)
            case actions.SearchLair() if self.rounds_left and not self.expected(actions.SearchLair):
                return self._lair()
        return NO_BENEFIT

    def _lair(self) -> Benefit:
        """Only a hunt brings enough in one day to feed the camp and stock the hold."""
        state = self.state
        meat = 2 * self.weights.ration + 1.5 * self.food_wanted()[1] * (self.food_to_stow > 0)
        cost = min(self.fighting(role) for role in state.members)
        worth = self.weights.hunting * (meat + self.weights.fur - cost) * 0.7
        return Benefit(
            worth * (len(state.hunting) < 1 + (self.food_to_stow > 2)),
            lazy("it finds a beast to hunt, which would feed the camp and stock the hold"),
        )

    def weapon_steps(self) -> Tiers:
        hunts = 0.8 * min(2, self.rounds_left)
        return [(levels, price + hunts * (price > 0.1)) for levels, price in super().weapon_steps()]

    def own_answer(self, question: Question, options: Sequence[Option]) -> str | None:
        """Food is stowed if it would rot, or once it need no longer be kept for supper."""
        if isinstance(question, actions.ReadyToSail):
            return "sail"
        state, moves = self.state, [option.move for option in options]
        food = state.can_pay(Good.FOOD)
        ready = not (self.broken or self.barrels_to_fill) and food >= self.food_to_stow
        amount = max(0, state.count(Good.FOOD) - food_stored(state))
        if ready or not self.rounds_left:
            amount = max(amount, min(food, self.food_to_stow))
        return f"stow {amount}" if f"stow {amount}" in moves else None

    def own_reason(self, option: Option) -> Text | None:
        return _REASONS.get(option.move.partition(" ")[0])


STRATEGY = RefitStrategy
