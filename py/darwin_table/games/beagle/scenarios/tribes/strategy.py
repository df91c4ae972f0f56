"""Scenario 4: bring a Tribe next door, camp on its tile, and give all that can be spared."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from darwin_table.games.beagle.bot.prices import tiered
from darwin_table.games.beagle.bot.prospects import Quest
from darwin_table.games.beagle.bot.strategy import NO_BENEFIT, Benefit, Strategy
from darwin_table.games.beagle.bot.voyage import LegStrategy
from darwin_table.games.beagle.bot.weights import fitted
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.carry_over import DARWIN_TOKENS
from darwin_table.games.beagle.campaign.leg import in_campaign
from darwin_table.games.beagle.components import Good, Item, Phase, Role
from darwin_table.games.beagle.engine.actions import Explore, Invent
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.model import Action, Option, Question, State
from darwin_table.games.beagle.scenarios.tribes import actions, trade
from darwin_table.games.beagle.scenarios.tribes.numbers import CUSTOMS, HIGHEST_BOX, LOWEST_BOX
from darwin_table.games.beagle.scenarios.tribes.sheet import Tribe, TribesSheet
from darwin_table.i18n import Text, lazy, lazy_ngettext

_TO_FIND, _A_BOX, _TO_REVEAL, _TO_CAPTURE = 2.5, 1.0, 1.5, 2.2
"""The work in each part of the goal, in pawns."""
_A_TRADE, _AT_HAND = 0.6, 0.7
_A_TOKEN = 2.5
"""What each of the Darwin tokens that Culture Points bring is worth in the next leg."""


class TribesStrategy(LegStrategy):
    usual_weights = fitted(Path(__file__).with_name("weights.json"))
    hunt_spoils = (*Strategy.hunt_spoils, (Good.TROPHY, 1))

    @cached_property
    def sheet(self) -> TribesSheet:
        return TribesSheet.of(self.state)

    @cached_property
    def secrets_lacking(self) -> int:
        [goal] = self.sheet.goal(self.state)
        return max(0, goal.need - sum(bool(t.secret or t.captured) for t in self.sheet.tribes))

    def _worth_pleasing(self, tribe: Tribe) -> bool:
        return (
            self.secrets_lacking > 0
            and not (tribe.secret or tribe.captured)
            and self.rounds_left > 0
        )

    @cached_property
    def _hidden(self) -> int:
        """The Tribes that must still be found."""
        return max(0, self.secrets_lacking - sum(map(self._worth_pleasing, self.sheet.tribes)))

    def work_left(self) -> float:
        tribes = self.sheet.tribes
        boxes = sum(HIGHEST_BOX - tribe.box + 1 for tribe in tribes if self._worth_pleasing(tribe))
        lying = sum(tribe.secret is not None for tribe in tribes)
        work = _A_BOX * boxes + (_TO_FIND + 4 * _A_BOX) * self._hidden
        return work + (_TO_REVEAL + _TO_CAPTURE) * self.secrets_lacking + _TO_CAPTURE * lying

    def mood(self, tribe: Tribe, box: float) -> float:
        """What it is worth to have a Tribe on a box: its reactions, and the way to its secret."""
        reactions = (
            0.6 * self.weights.hardship * self.wound_to_all * min(self.rounds_left + 1, 5) / 3
        )
        worth = tiered(
            box - 1, ((1, reactions), (2, reactions * 0.6), (1, reactions / 2), (2, reactions / 4))
        )
        if in_campaign(self.state) and self.sheet.culture < DARWIN_TOKENS[-1]:
            culture = len(DARWIN_TOKENS) * _A_TOKEN / DARWIN_TOKENS[-1]
            worth += 0.5 * culture * min(self.rounds_left + 1, 4) * max(0, min(2, box - 4))
        if self._worth_pleasing(tribe):
            worth += self.work * (_A_BOX * box + _TO_REVEAL * (box >= HIGHEST_BOX))
        return worth

    def progress(self, state: State) -> float:
        sheet = TribesSheet.of(state)
        worth = sum(self.mood(tribe, tribe.box) for tribe in sheet.tribes)
        worth += (0.1 + 0.4 * in_campaign(state)) * sheet.culture + super().progress(state)
        if state.phase is Phase.EVENT:
            at_hand = (state.camp, *state.near())
            worth += _AT_HAND * sum(
                1 + self._worth_pleasing(tribe) for tribe in sheet.tribes if tribe.space in at_hand
            )
        if state.phase is Phase.NIGHT and state.camp is not self.state.camp:
            return worth + self._gifts_at(state.camp) - self._gifts_at(self.state.camp)
        return worth

    def progress_reason(self, after: State, instead: State) -> Text:
        sheet, other = TribesSheet.of(after), TribesSheet.of(instead)
        for number, tribe, rival in zip(sheet.numbers, sheet.tribes, other.tribes, strict=False):
            if tribe.box > rival.box:
                return lazy(
                    "It brings Tribe {number} to box {box}. A Tribe gives Culture Points from box "
                    "5, and shows its secret on box {highest}.",
                    number=number,
                    box=tribe.box,
                    highest=HIGHEST_BOX,
                )
            if tribe.space is after.camp is not instead.camp:
                return lazy("Tribe {number} is there, and can be given a Gift.", number=number)
            if tribe.space is not rival.space:
                return lazy("It keeps Tribe {number} within the camp’s reach.", number=number)
        return super().progress_reason(after, instead)

    def own_features(self) -> dict[str, float]:
        tribes, time = self.sheet.tribes, min(1, self.rounds_left / 4)
        state, courted = self.state, list(filter(self._worth_pleasing, tribes))
        near = (state.camp, *state.near())
        return super().own_features() | {
            "secrets_lacking": self.secrets_lacking,
            "secrets_lying": sum(tribe.secret is not None for tribe in tribes),
            "secrets_near": sum(tribe.secret in near for tribe in tribes),
            "boxes_to_go": sum(HIGHEST_BOX - tribe.box for tribe in courted),
            "courted_near": sum(tribe.space in near for tribe in courted),
            "tribes_near": sum(tribe.space in near for tribe in tribes),
            "hostile": sum(tribe.box == LOWEST_BOX for tribe in tribes),
            "signal_fire": self.sheet.signal_fire * time,
            "spare_wares": min(5, len(trade.wares(state))) * time,
            "grudges": -time * sum(max(0, 4 - tribe.box) for tribe in tribes),
            "goodwill": time * sum(max(0, tribe.box - 4) for tribe in tribes),
            "wares": min(3, len(trade.wares(self.state))) * (self.secrets_lacking > 0),
            "hidden_tribes": -self._hidden,
            "culture": min(DARWIN_TOKENS[-1], self.sheet.culture),
        }

    @cached_property
    def _trade_cost(self) -> float:
        """What a Trade gives up, beyond the token that it brings."""
        worths = [
            self.item_a_round(ware) * self.rounds_left if isinstance(ware, Item) else 0.0
            for ware in trade.wares(self.state)
        ]
        return _A_TRADE + 0.8 * min(worths, default=0.0)

    def _spare(self, good: Good) -> float:
        if good is not Good.FOOD:
            return self.goods[good] + (good is Good.FUR) * self.state.kept.get("goat", 0)
        return self.goods[Good.FOOD] + self.goods[Good.RATION] - self.party_size * (not self.fed)

    def gift(self, number: int, extra: float = 0) -> float:
        """The most that a Gift to a Tribe could gain tonight."""
        tribe, (good, boxes, _) = self.sheet.tribe(number), CUSTOMS[number]
        price = 1.0 if good is not Good.FOOD or self.goods[Good.RATION] else 0.3
        start = tribe.box - 0.33 * (not self.fed)
        gains = [
            self.mood(tribe, min(HIGHEST_BOX, start + given * boxes)) - price * given
            for given in range(int(self._spare(good) + extra + 0.3) + 1)
        ]
        return max(0.0, max(gains, default=0.0) - self.mood(tribe, start) - self._trade_cost)

    def _gifts_at(self, space: Space) -> float:
        """What a camp there could gain from the Tribes that stand on it."""
        here = [n for n in self.sheet.numbers if self.sheet.tribe(n).space is space]
        return sum(map(self.gift, here[: len(trade.wares(self.state))]))

    def _space_tonight(self, number: int) -> Space:
        for action, _ in self.chances:
            if isinstance(action, actions.Entice) and action.tribe == number:
                return action.space
        return self.sheet.tribe(number).space

    @cached_property
    def _sites(self) -> dict[Space, float]:
        """What each tile that the camp could stand on tonight would gain it, Tribes apart."""
        state, sites = self.state, {self.state.camp: 0.0}
        for space in state.near():
            moved = state.copy()
            moved.camp = space
            sites[space] = 1.5 * (self.site(moved) - self.site(state))
        return sites

    def _best_camp(self, places: dict[int, Space]) -> float:
        gifts = {number: self.gift(number, extra=1) for number in places}
        return max(
            worth + sum(gifts[number] for number, place in places.items() if place is space)
            for space, worth in self._sites.items()
        )

    def _wants(self, good: Good) -> tuple[float, float]:
        """How much of a good its Tribe could take, and what each unit would be worth."""
        for number in self.sheet.numbers:
            tribe, (demand, boxes, _) = self.sheet.tribe(number), CUSTOMS[number]
            if demand is good and tribe.box < HIGHEST_BOX and self.rounds_left:
                gap = HIGHEST_BOX - tribe.box + 0.5 * (not self.fed)
                worth = self.mood(tribe, HIGHEST_BOX) - self.mood(tribe, tribe.box)
                barter = 1 if trade.wares(self.state) or self._worth_pleasing(tribe) else 0.5
                return gap / boxes, 0.7 * barter * worth * boxes / gap
        return 0, 0

    def food_wanted(self) -> tuple[float, float]:
        return (0, 0) if self.fed and not self.sheet.traded else self._wants(Good.FOOD)

    def wood_wanted(self) -> float:
        return super().wood_wanted() + self._wants(Good.WOOD)[0]

    def wood_price(self) -> float:
        return max(super().wood_price(), 0.8 * self._wants(Good.WOOD)[1])

    def good(self, good: Good, amount: float) -> float:
        if good in (Good.FUR, Good.TROPHY):
            wanted, price = self._wants(good)
            return super().good(good, amount) + 0.7 * price * min(amount, wanted)
        return super().good(good, amount) + 0.5 * amount * (good is Good.TRINKET)

    def item_for_goal(self, item: Item) -> float:
        """Every Gift takes an Item."""
        planned = self.expected(actions.BuildTrinket) + sum(
            odds for action, odds in self.chances if isinstance(action, Invent)
        )
        cheap = sum(
            not isinstance(ware, Item) or self.item_a_round(ware) < 0.3
            for ware in trade.wares(self.state)
        )
        if self.item_a_round(item) >= 0.3:
            return 0.0
        if not self.secrets_lacking:
            return 0.6 * self._best_gift * max(0, 1 - cheap - planned)
        return 0.9 * self.work * max(0, min(2, self.secrets_lacking + 1 - cheap - planned))

    @cached_property
    def _best_gift(self) -> float:
        return max((self.gift(number) for number in self.sheet.numbers), default=0.0)

    def item_reason(self, item: Item) -> Text:
        return lazy("every Gift must follow a Trade, which takes an Item")

    def wood_reason(self) -> Text:
        return lazy("a Tribe wants wood as a Gift") if self._wants(Good.WOOD)[0] else ""

    def food_reason(self) -> Text:
        return lazy("a Tribe wants food as a Gift")

    @cached_property
    def red_die_rounds(self) -> int:
        return 0

    def quests(self) -> Iterator[Quest]:
        if self._hidden:
            why = lazy_ngettext(
                "the goal needs {n} more Tribe, and Tribes are found on tiles with a totem",
                "the goal needs {n} more Tribes, and Tribes are found on tiles with a totem",
                self._hidden,
            )
            worth = 0.6 * self.work * _TO_FIND * (1 + 2 / (1 + self.rounds_left))
            yield Quest(worth, lambda tile: tile.totem, why)

    def action_for_goal(self, action: Action) -> Benefit:
        secrets = (tribe.secret for tribe in self.sheet.tribes)
        if isinstance(action, Explore) and action.space in secrets and self.rounds_left:
            why = lazy("a secret lies there, and cannot be captured until the space is explored")
            return Benefit(self.work * _TO_CAPTURE, why)
        return super().action_for_goal(action)

    def own_benefit(self, action: Action) -> Benefit:
        match action:
            case actions.CaptureSecret():
                [goal] = self.sheet.goal(self.state)
                needed = self.sheet.specimens(Specimen.SECRET) < goal.need
                return Benefit(
                    self.work * _TO_CAPTURE * needed + 1.0,
                    lazy(
                        "the cabin holds {have} of the {need} secrets that the goal needs",
                        have=goal.have,
                        need=goal.need,
                    )
                    if needed
                    else lazy("the secret lies open, and a pawn can be spared"),
                )
            case actions.BuildTrinket():
                return Benefit(self.item_for_goal(Item.ROPE), self.item_reason(Item.ROPE))
            case actions.BuildSignalFire():
                # A Tribe at hand would wander out of reach about every other round.
                rounds = min(self.rounds_left, 1.5 + 2 * self.secrets_lacking)
                return Benefit(
                    _AT_HAND * rounds * bool(self.sheet.tribes),
                    lazy("it can hold a Tribe beside the camp, which spares Enticing it back"),
                )
            case actions.Entice(tribe=number, space=space) if space in self._sites:
                places = {n: self._space_tonight(n) for n in self.sheet.numbers}
                gain = self._best_camp(places | {number: space}) - self._best_camp(places)
                wares = len(trade.wares(self.state)) > self.expected(actions.Entice)
                return Benefit(
                    gain * wares, lazy("the camp can move there tonight and make a Gift")
                )
        return NO_BENEFIT

    def own_answer(self, question: Question, options: Sequence[Option]) -> str | None:
        if isinstance(question, trade.OfferTrade):
            return options[self.gift(question.tribe) > 0].move
        if isinstance(question, actions.PayForBrainstorm):
            people = self.state.people
            return max(options, key=lambda each: people[Role(each.place.id)].determination).move
        if isinstance(question, trade.LayOutWares):
            wares = [option.place.id for option in options]
            worths = [self.item_a_round(each) if isinstance(each, Item) else 0.0 for each in wares]
            return options[worths.index(min(worths))].move
        return None

    def own_reason(self, option: Option) -> Text | None:
        question = self.state.agenda[-1][0]
        if isinstance(question, actions.PayForBrainstorm):
            return lazy("Whoever holds most Determination can best spare it.")
        if isinstance(question, trade.LayOutWares):
            return lazy("Of the Items that are left, this one would be missed least.")
        if not isinstance(question, trade.OfferTrade):
            return None
        if self.gift(question.tribe) > 0:
            return lazy("A Trade allows a Gift, which raises the Tribe’s mood.")
        return lazy("No Gift that the party can spare would make up for the Item.")


STRATEGY = TribesStrategy
