"""Scenario 5: Herbs and Remedies, and Darwin's few days spent where they score most."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import prod
from pathlib import Path

from darwin_table.games.beagle.bot.prices import cloud_odds
from darwin_table.games.beagle.bot.prospects import Quest, having
from darwin_table.games.beagle.bot.strategy import NO_BENEFIT, Benefit, Strategy
from darwin_table.games.beagle.bot.weights import fitted
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.components import Good, Item, Pawn, Phase
from darwin_table.games.beagle.engine.geography import NEIGHBOURS, Space, Terrain
from darwin_table.games.beagle.engine.model import Action, Option, Question, State
from darwin_table.games.beagle.engine.production import camp_yield
from darwin_table.games.beagle.scenarios.homeward import beach, scoring, sickness
from darwin_table.games.beagle.scenarios.homeward.numbers import (
    DAMAGED_SET,
    PAIR_POINTS,
    WEATHER,
    Stage,
)
from darwin_table.games.beagle.scenarios.homeward.sheet import BeachCard, HomewardSheet
from darwin_table.games.beagle.scenarios.homeward.specimens import GatherUnique, Tend, stage_cost
from darwin_table.i18n import Text, lazy, lazy_ngettext

_TO_FIND, _TO_GATHER, _TO_BREW = 3.0, 1.5, 2.0
"""The work in each part of the goal, in pawns."""
_SICK_A_ROUND = 0.8
_CLOUDS = tuple(sum(odds) / len(WEATHER) for odds in zip(*map(cloud_odds, WEATHER), strict=True))
_PAIRS = len(BeachCard) - 1
_A_REWARD, _SEARCHES_A_PAIR = 1.7, 1.65
_A_STEP = 1.5
"""The points that are not worth one of Darwin's pawns."""


def _fitting(sheet: HomewardSheet) -> int:
    """The Unique Resources on the field that fit a gap."""
    return sum(min(sheet.gaps.count(each), sheet.uniques.count(each)) for each in set(sheet.gaps))


class HomewardStrategy(Strategy):
    usual_weights = fitted(Path(__file__).with_name("weights.json"))
    planned_goods = (*Strategy.planned_goods, Good.HERB)

    @cached_property
    def sheet(self) -> HomewardSheet:
        return HomewardSheet.of(self.state)

    # The cure

    @cached_property
    def sick(self) -> int:
        return len(self.sheet.sick(self.state))

    @cached_property
    def herbs_lacking(self) -> int:
        return max(0, self.sick - self.state.owned(Good.HERB))

    @cached_property
    def _no_plains(self) -> bool:
        return self.herbs_lacking > 0 and Terrain.PLAINS not in self.state.terrains()

    @cached_property
    def _cost_of_sickness(self) -> float:
        """What it costs to leave someone sick."""
        wound = self.wound_to_all / self.party_size
        return _SICK_A_ROUND * self.weights.hardship * wound * min(self.rounds_left, 3)

    def work_left(self) -> float:
        return _TO_BREW * self.sick + _TO_GATHER * self.herbs_lacking + _TO_FIND * self._no_plains

    def cloud_odds(self, round: int) -> tuple[float, ...]:
        return _CLOUDS if round >= self.sheet.first_weather else super().cloud_odds(round)

    def site_for_goal(self, state: State, space: Space) -> float:
        near = any(state.terrain(each) is Terrain.PLAINS for each in (space, *NEIGHBOURS[space]))
        return 0.6 * near * min(3, self.herbs_lacking)

    # Darwin's steps

    @cached_property
    def _days(self) -> int:
        """The plannings to come, this round's included if it is still ahead."""
        state = self.state
        over = state.resolving or state.phase in (Phase.WEATHER, Phase.NIGHT)
        return self.rounds_left + (not over)

    def _lacks(self, kind: Specimen, stage: Stage) -> list[Item | Terrain | Good]:
        state = self.state
        return [
            *(item for item in stage.needs.items if not state.has(item)),
            *(terrain for terrain in stage.needs.terrains if terrain not in state.terrains()),
            *(good for good, n in stage_cost(state, kind, stage) if state.can_pay(good) < n),
        ]

    @cached_property
    def _steps(self) -> dict[Specimen, list[tuple[float, list[Item | Terrain | Good]]]]:
        """Of each kind, the steps that there is time for: the points of each, and what it lacks."""
        sheet, found = self.sheet, {}
        for kind, care in sheet.care.items():
            held: float = sheet.scoring(self.state, kind)
            if kind is Specimen.SET:
                fitting = _fitting(sheet)
                held += fitting + 0.3 * (len(sheet.gaps) - fitting) * (self.rounds_left > 2)
            values = [held * value for value in (0, *(stage.value for stage in care.stages))]
            if kind is Specimen.SET:
                damaged = sheet.specimens(kind) - held
                values = [
                    n + damaged * each
                    for n, each in zip(values, sheet.value_in(DAMAGED_SET), strict=True)
                ]
            taken = sheet.tended.count(kind)
            found[kind] = [
                (values[n + 1] - values[n], self._lacks(kind, care.stages[n]))
                for n in range(taken, min(len(care.stages), taken + self._days))
                if values[-1]
            ]
        return found

    @cached_property
    def _unlocks(self) -> dict[Item | Terrain | Good, float]:
        """The points that wait for each thing that the steps lack, by how likely they then are."""
        waiting: dict[Item | Terrain | Good, float] = {}
        for steps in self._steps.values():
            spare_days, lacking = self._days - len(steps), []
            for n, (points, lacks) in enumerate(steps):
                lacking += lacks
                for thing in lacking if n or spare_days else ():
                    share = max(0, points - _A_STEP) * 0.6 ** (len(lacking) - 1)
                    waiting[thing] = waiting.get(thing, 0) + share
        return waiting

    def _for_darwin(self, thing: Item | Terrain | Good) -> float:
        """What getting it now is worth. While there is time, it could also be got later."""
        points = self._unlocks.get(thing, 0.0) * (self.rounds_left > 0)
        return self.point * points * min(0.8, 2.2 / (1 + self.rounds_left))

    @cached_property
    def _haste(self) -> float:
        """How far a step that is not taken today is lost, from 0 to 1."""
        steps = sum(points > _A_STEP for each in self._steps.values() for points, _ in each)
        return min(1, 0.5 + steps / (self._days + self.state.count(Good.DARWIN_TOKEN) or 1))

    def reserved(self, pawn: Pawn) -> float:
        if pawn is not Pawn.DARWIN_TOKEN:
            return 0.0
        steps = sum(points > 2 * _A_STEP for each in self._steps.values() for points, _ in each)
        return 1.5 * self.point * (self.rounds_left > 0) * (steps > self.rounds_left - 2)

    def _tend(self, kind: Specimen) -> Benefit:
        steps, sheet = self._steps[kind], self.sheet
        if kind is Specimen.SET and sheet.value(kind):
            mended = _fitting(sheet) * (sheet.value(kind) - sheet.damaged_value)
            steps = [(mended + (steps[0][0] if steps else 0), [])]
        if not steps:
            return NO_BENEFIT
        # A step is worth the best mean of itself and those that it leads to.
        odds = [
            prod(0.7 ** len(lacks) for _, lacks in steps[1:n]) for n in range(1, len(steps) + 1)
        ]
        gains = [points * chance for (points, _), chance in zip(steps, odds, strict=True)]
        points = max(sum(gains[:n]) / n for n in range(1, len(gains) + 1))
        haste = 1 if len(steps) >= self._days - 1 else self._haste
        worth = self.point * points * haste
        costs = Tend(kind).terms(self.state).cost
        if any(good is Good.FOOD and n > camp_yield(self.state, good) for good, n in costs):
            worth = 1.3 * self.point * points  # So much food is seldom at hand.
        worth -= sum(self.more(good, -n) for good, n in costs if good is Good.HERB) * (
            self.state.count(Good.HERB) > self.sick
        )
        why = lazy_ngettext(
            "it should add {n} point to the score",
            "it should add {n} points to the score",
            max(1, round(steps[0][0])),
        )
        return Benefit(worth, why)

    @cached_property
    def _a_unique(self) -> float:
        """The points that a Unique Resource which fits a gap can be expected to bring."""
        sheet = self.sheet
        step = max(1, sheet.tended.count(Specimen.SET))
        mended = sheet.care[Specimen.SET].stages[step - 1].value - sheet.value_in(DAMAGED_SET)[step]
        return 0.7 * mended * (self.rounds_left > 0)

    def _food_for_darwin(self, state: State) -> float:
        """The points of the steps that the food at hand pays for, while they can be planned."""
        return sum(
            steps[0][0]
            for kind, steps in self._steps.items()
            if steps and steps[0][1] == [Good.FOOD]
            for _, amount in Tend(kind).terms(state).cost
            if state.can_pay(Good.FOOD) >= amount
        )

    def wants_food_to_plan(self) -> bool:
        due = (steps[0][1] == [Good.FOOD] for steps in self._steps.values() if steps)
        return self.state.phase is Phase.ACTION and any(due)

    def ration_price(self) -> float:
        return super().ration_price() + min(1.5, 0.3 * self._for_darwin(Good.FOOD))

    # Prices

    def quests(self) -> Iterator[Quest]:
        if self._no_plains:
            worth = 1.3 * self.work + 0.1 * self._cost_of_sickness * self.sick
            yield Quest(worth, having(Terrain.PLAINS), lazy("the Remedies’ Herbs grow on plains"))
        for terrain in Terrain:
            if worth := 0.3 * self._for_darwin(terrain):
                why = lazy(
                    "Darwin cannot save all his specimens without this terrain: {terrain}",
                    terrain=terrain.label,
                )
                yield Quest(worth, having(terrain), why)

    def good(self, good: Good, amount: float) -> float:
        if good is not Good.HERB:
            return super().good(good, amount)
        needed = min(amount, self.sick - self.expected(sickness.BrewRemedy))
        price = self.work * _TO_GATHER + 0.5 * self._cost_of_sickness
        beasts = self._steps[Specimen.RARE_BEAST]
        wanted = not (
            self.sheet.value(Specimen.RARE_BEAST) or self.expected(Tend(Specimen.RARE_BEAST))
        )
        fodder = 0.3 * self.point * sum(points for points, _ in beasts) * wanted
        spare = min(1, amount - needed) * min(price, fodder)
        return (price * needed + spare + 0.3 * amount) * (self.rounds_left > 0)

    def item_for_goal(self, item: Item) -> float:
        if item in (Item.DAM, Item.SNARE, Item.CORRAL, Item.PIT, Item.CELLAR):
            return 0.5 * self._for_darwin(Good.FOOD)
        return 3 * self.work * (item is Item.POT and self.sick > 0) + self._for_darwin(item)

    def item_reason(self, item: Item) -> Text:
        if item is Item.POT:
            return lazy("no Remedy can be made without it")
        if item not in self._unlocks:
            return lazy("Darwin needs food at hand in the morning to tend his specimens")
        return lazy("one of Darwin’s steps needs it, to raise what his specimens score")

    def progress(self, state: State) -> float:
        sheet = HomewardSheet.of(state)
        points = self._a_unique * _fitting(sheet) + PAIR_POINTS * len(sheet.pairs)
        if state.stock != self.state.stock and self.wants_food_to_plan():
            points += 0.8 * self._food_for_darwin(state)
        seen = sum(card is not None for card in sheet.beach)
        cured = sum([self.harm(role, 1) for role in sheet.cured])
        return cured + self.point * points + 0.3 * seen

    def progress_reason(self, after: State, instead: State) -> Text:
        sheet, other = HomewardSheet.of(after), HomewardSheet.of(instead)
        if _fitting(sheet) > _fitting(other):
            return lazy("It lets Darwin complete a damaged Set, which then scores more.")
        if sheet.cured != other.cured:
            return lazy("Wounds from the sickness would be most dangerous to this patient.")
        if sheet.beach != other.beach:
            return lazy("Every Beach card that has been seen makes a pair easier to find.")
        if self.wants_food_to_plan():
            return lazy("With this food at hand, Darwin can tend his specimens today.")
        return ""

    def own_features(self) -> dict[str, float]:
        state, sheet = self.state, self.sheet
        likely = dict.fromkeys(self._steps, 0.0)
        for kind, steps in self._steps.items():
            odds = 1.0
            for points, lacks in steps:
                odds *= 0.65 ** len(lacks)
                likely[kind] += odds * points
        next_steps = [steps[0] for steps in self._steps.values() if steps]
        near = (state.camp, *state.near())
        return {
            **{f"likely_{kind}": points for kind, points in likely.items()},
            "points": sum(line.number * line.each for line in scoring.collection(state)),
            "possible_points": sum(points for each in self._steps.values() for points, _ in each),
            "points_today": sum(points for points, lacks in next_steps if not lacks),
            "points_for_food": sum(points for points, lacks in next_steps if Good.FOOD in lacks),
            "points_for_herbs": self._unlocks.get(Good.HERB, 0),
            "points_for_items": sum(n for x, n in self._unlocks.items() if isinstance(x, Item)),
            "points_for_tiles": sum(n for x, n in self._unlocks.items() if isinstance(x, Terrain)),
            "steps_left": sum(map(len, self._steps.values())),
            "darwin_tokens": state.count(Good.DARWIN_TOKEN),
            "sick": self.sick,
            "herbs_lacking": self.herbs_lacking,
            "no_plains": self._no_plains,
            "plains_near": any(state.terrain(space) is Terrain.PLAINS for space in near)
            * min(2, self.herbs_lacking),
            "pairs_to_find": (_PAIRS - len(sheet.pairs)) * min(1, self._days / 3),
            "cards_seen": sum(card is not None for card in sheet.beach) - 2 * len(sheet.pairs),
            "healing_to_come": self.sick * sheet.remedy_heals(state),
            "points_at_risk": sum(likely.values()) / (1 + self.rounds_left),
            "steps_a_day": sum(map(len, self._steps.values())) / (1 + self.rounds_left),
        }

    # The beach

    def _search(self) -> Benefit:
        sheet, planned = self.sheet, self.expected(beach.SearchBeach)
        seen = [sheet.beach[place - 1] for place in sheet.face_down()]
        known = sum(seen.count(card) == 2 for card in BeachCard)
        left = _PAIRS - len(sheet.pairs)
        # The points can wait for idle pawns, and the rewards cannot.
        points = 0.7 * self.point * PAIR_POINTS * min(1, 0.25 + left / (1 + self.rounds_left))
        pair = _A_REWARD * min(1, 0.4 + 0.3 * self.rounds_left) + points
        if known > planned:
            why = lazy("a pair has been seen, worth {n} points and its reward", n=PAIR_POINTS)
            return Benefit(pair, why)
        singles = sum(card not in (None, BeachCard.STINGRAY) for card in seen) - 2 * known
        searches = max(left, _SEARCHES_A_PAIR * left - 0.4 * singles)
        sting = 0.2 * (BeachCard.STINGRAY not in seen) * self.wound_to_all / self.party_size
        worth = pair * left / searches * (1 if self.rounds_left else 0.75) - sting
        why = lazy("each pair is worth {n} points and a reward", n=PAIR_POINTS)
        return Benefit(worth * (planned + 0.5 < searches) * 0.9**planned, why)

    def own_benefit(self, action: Action) -> Benefit:
        match action:
            case sickness.BrewRemedy():
                healing = self.sheet.remedy_heals(self.state) ** 0.5
                worth = self.work * _TO_BREW + healing + self._cost_of_sickness
                why = lazy_ngettext(
                    "{n} member is still sick, and all must be cured",
                    "{n} members are still sick, and all must be cured",
                    self.sick,
                )
                return Benefit(worth - self.more(Good.HERB, -1), why)
            case sickness.GatherHerbs():
                why = lazy_ngettext(
                    "the Remedies still lack {n} Herb",
                    "the Remedies still lack {n} Herbs",
                    self.herbs_lacking,
                )
                if self.goods[Good.HERB] > self.sick - 0.5:
                    why = lazy("Darwin needs a Herb to begin tending the Rare Beasts")
                return Benefit(self.more(Good.HERB, 1), why)
            case beach.SearchBeach():
                return self._search()
            case Tend(specimen=kind):
                return self._tend(kind)
            case GatherUnique(source=source):
                sheet = self.sheet
                coming = sum(
                    isinstance(a, GatherUnique) and a.source is source for a, _ in self.chances
                )
                wanted = sheet.gaps.count(source) > sheet.uniques.count(source) + coming
                worth = self.point * self._a_unique * min(1, 3 / (1 + self.rounds_left))
                return Benefit(
                    worth * wanted, lazy("it completes a damaged Set, which then scores more")
                )
        return NO_BENEFIT

    def own_answer(self, question: Question, options: Sequence[Option]) -> str | None:
        """At the beach: a known pair, or else a card that nobody has seen."""
        if isinstance(question, beach.PeekAtCards):
            return options[0].move
        if not isinstance(question, beach.TurnUp):
            return None
        cards = self.sheet.beach

        def chance_of_a_pair(option: Option) -> int:
            place = int(option.place.detail)
            card = cards[place - 1]
            match = card is cards[question.first - 1] if question.first else cards.count(card) == 2
            return 1 if card is None else 2 if match else -(card is BeachCard.STINGRAY)

        return max(options, key=chance_of_a_pair).move

    def own_reason(self, option: Option) -> Text | None:
        if option.place.id == "beach":
            return lazy("It is the best chance of a pair, from the cards seen so far.")
        return None


STRATEGY = HomewardStrategy
