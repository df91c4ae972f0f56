"""Scenario 1: the goal's three kinds first, and then whatever repays its price at home."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from darwin_table.games.beagle.bot.prices import Tiers, cloud_odds
from darwin_table.games.beagle.bot.prospects import Quest, having
from darwin_table.games.beagle.bot.strategy import NO_BENEFIT, Benefit
from darwin_table.games.beagle.bot.voyage import AT_HOME, MOST_AT_HOME, LegStrategy, bears_a_tree
from darwin_table.games.beagle.bot.weights import fitted
from darwin_table.games.beagle.campaign.cabin import CABIN_TRACKS, Specimen
from darwin_table.games.beagle.campaign.carry_over import KNOWLEDGE, knowledge
from darwin_table.games.beagle.campaign.leg import in_campaign
from darwin_table.games.beagle.components import Good, Item, Level, Role
from darwin_table.games.beagle.engine.dice import D6, WeatherDie
from darwin_table.games.beagle.engine.geography import (
    NEIGHBOURS,
    TILES,
    Source,
    Space,
    Terrain,
    Tile,
)
from darwin_table.games.beagle.engine.model import Action, State
from darwin_table.games.beagle.scenarios.collect import actions
from darwin_table.games.beagle.scenarios.collect.numbers import (
    CAGES_A_BUILD,
    CHEST_YIELDS,
    FOSSILS_A_TILE,
    KINDS_NEEDED,
    KNOWLEDGE_NEEDED,
)
from darwin_table.games.beagle.scenarios.collect.sheet import CollectSheet
from darwin_table.i18n import Text, lazy, lazy_ngettext

_KINDS: dict[type[Action], Specimen] = {
    actions.DigFossil: Specimen.FOSSIL,
    actions.FindPlant: Specimen.PLANT,
    actions.Capture: Specimen.RARE_BEAST,
}
_WORK_FOR_THE_FIRST = {
    Specimen.FOSSIL: 2.2, Specimen.PLANT: 3.0, Specimen.RARE_BEAST: 4.6, Specimen.SET: 9.0,
}  # fmt: skip
_WORK_A_POINT = 0.85
_WORK_TO_BUILD = 2.0
_PLANT_TROUBLE = 1.6
_ALONE = {kind: 0.5 * points for kind, points in KNOWLEDGE.items()}
"""Played alone, the Knowledge Points are the score. They are not worth as great a risk."""
_LASTS = 5 / 6
"""The chance that a Chest's source does not dry up in a round."""
_MATCHED = 0.62
"""The share of the scarcest Chest's mean yield that the other two can be expected to match."""
_A_PAWN = 1.1
_A_TOOLS_SHARE = 0.3
"""Of what the specimens that wait for an Item are worth, beyond their other costs."""
_WORTH_A_THOUGHT = 0.1
"""Too little for any plan, but enough for the expert to weigh an action."""
_REFIT_ROUNDS, _REFIT_WOOD = 6, 4


def _work(cabin: Mapping[Specimen, float]) -> float:
    """The pawns that the goal still takes, Inventions apart."""
    points = sum([KNOWLEDGE[kind] * cabin.get(kind, 0) for kind in KNOWLEDGE])
    work = 0.0
    lacking = [
        (first * (share := max(0.0, 1 - cabin.get(kind, 0))), KNOWLEDGE[kind] * share)
        for kind, first in _WORK_FOR_THE_FIRST.items()
    ]
    for pawns, brought in sorted(lacking)[:KINDS_NEEDED]:
        work, points = work + pawns, points + brought
    short = max(0.0, KNOWLEDGE_NEEDED - points)
    return work + _WORK_A_POINT * (short + min(short, 1))


class CollectStrategy(LegStrategy):
    usual_weights = fitted(Path(__file__).with_name("weights.json"))

    @cached_property
    def sheet(self) -> CollectSheet:
        return CollectSheet.of(self.state)

    def specimen_points(self) -> Mapping[Specimen, float]:
        return AT_HOME if in_campaign(self.state) else _ALONE

    @cached_property
    def cabin(self) -> dict[Specimen, float]:
        """As the plan and the Chests can be expected to leave it."""
        cabin: dict[Specimen, float] = {kind: self.sheet.specimens(kind) for kind in KNOWLEDGE}
        for action, odds in self.chances:
            if kind := _KINDS.get(type(action)):
                cabin[kind] += odds
        cabin[Specimen.SET] += self._sets(self._chested)
        return cabin

    def gain(self, kind: Specimen, more: float = 1) -> tuple[float, float]:
        """What more of a kind does for the goal, and for the score."""
        cabin = self.cabin
        more = max(0, min(more, CABIN_TRACKS[kind] - cabin[kind]))
        saved = _work(cabin) - _work(cabin | {kind: cabin[kind] + more})
        return self.work * saved, self.point * self.specimen_points()[kind] * more

    # The goal

    def _has_had_a_cage(self) -> bool:
        return bool(self.state.owned(Good.CAGE) or self.cabin[Specimen.RARE_BEAST])

    def _needs(self, kind: Specimen) -> bool:
        """Whether the goal still waits for the first of a kind."""
        others = sum(self.cabin[each] >= 0.9 for each in KNOWLEDGE)
        return not self.sheet.specimens(kind) and others - (self.cabin[kind] >= 0.9) < KINDS_NEEDED

    def work_left(self) -> float:
        state = self.state
        cageless = self._needs(Specimen.RARE_BEAST) and not self._has_had_a_cage()
        builds = cageless * (1 + (not state.has(Item.ROPE)))
        builds += self._needs(Specimen.PLANT) and not state.has(Item.POT)
        held = self.sheet.cabin | {Specimen.SET: self.cabin[Specimen.SET]}
        return _work(held) + _WORK_TO_BUILD * builds + 2 * sum(each.worth for each in self._sought)

    @cached_property
    def _fossil_beds(self) -> list[Space]:
        state, dug = self.state, self.sheet.dug
        mountains = [s for s in state.island if state.terrain(s) is Terrain.MOUNTAINS]
        return [space for space in mountains for _ in range(FOSSILS_A_TILE - dug.count(space))]

    @cached_property
    def _sought(self) -> list[Quest]:
        return list(self._missing())

    def _missing(self) -> Iterator[Quest]:
        """What the goal needs and the island has yet to show, each with its weight."""
        state, sheet, terrains = self.state, self.sheet, self.state.terrains()
        if self._needs(Specimen.FOSSIL) and not self._fossil_beds:
            why = lazy("Fossils lie in the mountains, and none are in sight")
            yield Quest(1, having(Terrain.MOUNTAINS), why)
        if self._needs(Specimen.PLANT):
            if not (state.has(Item.POT) or Terrain.HILLS in terrains):
                yield Quest(
                    1, having(Terrain.HILLS), lazy("Plants need the Pot, which needs hills")
                )
            if not sheet.habitats:
                yield Quest(0.5, lambda tile: tile.totem, lazy("Plants grow on tiles with a totem"))
        if self._needs(Specimen.RARE_BEAST):
            if not (self._has_had_a_cage() or state.has(Item.ROPE) or Terrain.PLAINS in terrains):
                yield Quest(1, having(Terrain.PLAINS), lazy("Cages need Rope, which needs plains"))
            if not sheet.rare_beasts:
                yield Quest(0.5, lambda tile: tile.beast, lazy("no Rare Beast is in sight"))
        in_sight = knowledge(sheet.cabin)
        in_sight += KNOWLEDGE[Specimen.FOSSIL] * len(self._fossil_beds)
        in_sight += KNOWLEDGE[Specimen.PLANT] * len(sheet.habitats) * state.has(Item.POT)
        in_sight += KNOWLEDGE[Specimen.RARE_BEAST] * min(CAGES_A_BUILD, len(sheet.rare_beasts))
        if in_sight < KNOWLEDGE_NEEDED + 2 * bool(_work(sheet.cabin)):
            why = lazy("the specimens in sight leave the goal nothing to spare")
            yield Quest(0.5, lambda tile: tile.beast or tile.totem, why)

    def quests(self) -> Iterator[Quest]:
        missing = sum(each.worth for each in self._sought)
        for each in self._sought if self.rounds_left else ():
            worth = self.work * (0.9 + 0.3 * missing) * min(1, missing)
            yield each._replace(worth=worth * each.worth / missing)
        if in_campaign(self.state):
            yield from self._refit_quests()

    def progress(self, state: State) -> float:
        cabin = CollectSheet.of(state).cabin
        loose = sum([cabin.get(Specimen(source), 0) for source in Source])
        return super().progress(state) - self.work * _work(cabin) + 0.1 * loose

    def site_for_goal(self, state: State, space: Space) -> float:
        sheet = CollectSheet.of(state)
        targets = (*self._fossil_beds, *sheet.habitats, *sheet.rare_beasts, *sheet.rare_beasts)
        return 0.1 * sum([target is space or target in NEIGHBOURS[space] for target in targets])

    def item_for_goal(self, item: Item) -> float:
        if item is Item.ROPE and self.rounds_left > 1:
            wanted = not self._has_had_a_cage()
            surplus = self._beast_surplus * min(self._beasts_to_come, self.rounds_left - 1)
        elif item is Item.POT and self.rounds_left:
            wanted = self._needs(Specimen.PLANT)
            surplus = max(0, self.gain(Specimen.PLANT)[1] - 3) * len(self.sheet.habitats)
        else:
            return 0.0
        for_goal = wanted * self.work * (_WORK_TO_BUILD + 2 / self.rounds_left)
        return for_goal + _A_TOOLS_SHARE * surplus

    def item_reason(self, item: Item) -> Text:
        if item is Item.ROPE:
            return lazy("Cages need it, and a Rare Beast needs a Cage")
        return lazy("no Plant can be taken without it")

    def own_features(self) -> dict[str, float]:
        state, sheet = self.state, self.sheet
        time, near = min(1, self.rounds_left / 3), (state.camp, *state.near())
        armed, has_rope = (1 + min(3, state.level(Level.WEAPON))) / 8, state.has(Item.ROPE)
        return super().own_features() | {
            "cages": min(state.owned(Good.CAGE), len(sheet.rare_beasts)),
            "spare_cages": max(0, state.owned(Good.CAGE) - len(sheet.rare_beasts)) * time,
            "beasts_in_sight": len(sheet.rare_beasts) * time,
            "beasts_near": sum(space in near for space in sheet.rare_beasts),
            "plants_in_sight": len(sheet.habitats) * time,
            "fossils_in_sight": len(self._fossil_beds) * time,
            "fossils_near": sum(space in near for space in self._fossil_beds),
            "chests": state.owned(Good.CHEST) * self._sets(set(Source), 1),
            "chests_placed": len(self._chested) * self._sets(set(Source)),
            "sets_to_come": self._sets(self._chested),
            "still_to_find": -sum(each.worth for each in self._sought),
            "trees": min(2, self._trees),
            "sources": sum(len(state.sources(space)) for space in state.island),
            "beasts_to_come": len(sheet.rare_beasts) * time * armed * (1 + has_rope),
            "plants_to_come": len(sheet.habitats) * time * state.has(Item.POT),
        }

    # What the refit inherits

    def rounds_afterwards(self) -> int:
        return _REFIT_ROUNDS * in_campaign(self.state)

    def clouds_afterwards(self) -> tuple[float, ...]:
        """The storm between the two takes a level of Roof."""
        rain = cloud_odds((WeatherDie.RAIN,))
        return tuple(0.6 * self.rounds_afterwards() * odds for odds in (0.0, *rain[:-1]))

    def wood_wanted(self) -> float:
        late = self.rounds_left < 4
        return super().wood_wanted() + _REFIT_WOOD * (late and in_campaign(self.state))

    def wood_reason(self) -> Text:
        if self.rounds_left < 4 and in_campaign(self.state):
            return lazy("wood is kept for the next leg, whose repairs take a great deal")
        return ""

    @cached_property
    def _trees(self) -> int:
        state = self.state
        return sum(bears_a_tree(TILES[state.island[space].tile]) for space in state.explored())

    def _refit_quests(self) -> Iterator[Quest]:
        state, worth = self.state, 3 / (1 + self.rounds_left / 3)
        if Terrain.RIVER not in state.terrains():
            why = lazy("the next leg must fill Barrels at a river, and none is in sight")
            yield Quest(worth, having(Terrain.RIVER), why)
        if self._trees < 2:
            why = lazy("the next leg needs two Large Trees, from tiles with wood and a totem")
            yield Quest(0.7 * worth, bears_a_tree, why)

    # Rare Beasts

    @cached_property
    def _beast_surplus(self) -> float:
        """What one more Rare Beast is worth beyond the pawns and the fight, with a fair Weapon."""
        fight = min(3.0, *(self.fighting(role) for role in self.state.members))
        return max(0.0, sum(self.gain(Specimen.RARE_BEAST)) - 2 * _A_PAWN - fight + 1)

    @property
    def _beasts_to_come(self) -> float:
        return min(4, len(self.sheet.rare_beasts) + 0.15 * self.rounds_left)

    def tile_for_goal(self, tile: Tile) -> float:
        points = self.point * min(1, self.rounds_left / 3)
        at_home = self.specimen_points()
        beast = tile.beast * max(0, at_home[Specimen.RARE_BEAST] * points - 3.5)
        fossil = max(0, at_home[Specimen.FOSSIL] * points - _A_PAWN)
        return beast / (1 + len(self.sheet.rare_beasts)) + fossil * having(Terrain.MOUNTAINS)(tile)

    def good(self, good: Good, amount: float) -> float:
        if good is Good.CAGE:
            return 0.5 * amount
        return super().good(good, amount)

    def weapon_steps(self) -> Tiers:
        worth = self.point * self.specimen_points()[Specimen.RARE_BEAST]
        keen = (worth > 3) * max(1, worth / 4)
        beasts = min(len(self.sheet.rare_beasts) + 0.5, self.rounds_left, 3)
        wanted = max(beasts * keen, 2 * self._needs(Specimen.RARE_BEAST) * (self.rounds_left > 0))
        shares = (0.35, 0.2, 0.1, 0)
        tiers = zip(super().weapon_steps(), shares, strict=True)
        return [(levels, price + share * wanted) for (levels, price), share in tiers]

    def _cages(self) -> Benefit:
        state = self.state
        if not self.rounds_left or self.expected(actions.BuildCages):
            return NO_BENEFIT
        if self._needs(Specimen.RARE_BEAST) and not self._has_had_a_cage():
            worth = self.work * (_WORK_TO_BUILD + 2 / self.rounds_left) + self.wood_price()
            return Benefit(worth, lazy("the cabin has no Rare Beast, and each needs a Cage"))
        loose = len(self.sheet.rare_beasts) - state.owned(Good.CAGE)
        uses = min(CAGES_A_BUILD, self.rounds_left, loose + 0.15 * self.rounds_left)
        return Benefit(
            (self._beast_surplus + 1) * uses * 0.6 ** state.count(Good.CAGE),
            lazy("every further Rare Beast needs a Cage, and no specimen scores more"),
        )

    # Chests

    @cached_property
    def _chested(self) -> set[Source]:
        """The kinds of source that have a Chest, or will tonight."""
        kinds = {source for _, source in self.sheet.chests}
        for action, _ in self.chances:
            kinds.update(action.sources if isinstance(action, actions.PlaceChests) else ())
        return kinds

    def _sets(self, chested: set[Source], delay: int = 0) -> float:
        """The Sets that Chests on these kinds of source can be expected to complete."""
        if not chested:
            return 0.0
        rounds = (1 - _LASTS ** max(0, self.rounds_left - delay)) / (1 - _LASTS)
        mean = rounds * sum(self.sheet.value_in(CHEST_YIELDS)) / len(D6)
        held = self.sheet.specimens
        return _MATCHED * min(held(Specimen(each)) + mean * (each in chested) for each in Source)

    def _source_cost(self, space: Space, source: Source) -> float:
        """What the camp loses while a source is under a Chest, and if it then dries up."""
        state, weights = self.state, self.weights
        rounds = self.rounds_left + 0.7 * self.rounds_afterwards()
        if space is state.camp:
            return rounds * (weights.camp_wood if source is Source.WOOD else weights.camp_food)
        if space not in NEIGHBOURS[state.camp]:
            return 0.05 * rounds
        short = max(0.0, min(1.0, self.food_sources_short() + 1))
        return rounds * (0.1 if source is Source.WOOD else 0.1 + weights.near_food * short)

    def _cheapest_source(self, source: Source) -> float:
        """The price of putting a Chest on a source of this kind, pawns included."""
        state = self.state
        prices = (
            self._source_cost(space, source) + 0.8 * self.work * max(1, steps)
            for space, steps in state.distances().items()
            if source in state.yielding(space)
        )
        return min(prices, default=20.0)

    def _chest_surplus(self, delay: int = 0) -> tuple[float, float]:
        """The Sets that a Chest on every kind would add, and their worth beyond the placing."""
        sets = self._sets(set(Source), delay) - self._sets(self._chested)
        prices = sum(self._cheapest_source(each) for each in Source if each not in self._chested)
        return sets, sum(self.gain(Specimen.SET, sets)) - prices

    def _chests(self, action: Action) -> Benefit:
        if not isinstance(action, actions.PlaceChests):
            sets, worth = self._chest_surplus(delay=1)
            worth = max(_WORTH_A_THOUGHT, worth - self.work)
        elif self._chested.intersection(action.sources):
            return NO_BENEFIT
        else:
            sets, surplus = self._chest_surplus()
            worth = surplus * len(action.sources) / (len(Source) - len(self._chested))
            for source in action.sources:
                worth += self._cheapest_source(source) - self._source_cost(action.space, source)
        why = lazy_ngettext(
            "Chests on a bird, a fish and a wood source should bring about {n} Set",
            "Chests on a bird, a fish and a wood source should bring about {n} Sets",
            max(1, round(sets)),
        )
        return Benefit(worth, why)

    # Actions

    def risk(self, action: Action, actor: Role) -> float:
        if isinstance(action, actions.Capture):
            return self.fighting(actor) * (1 + 0.5 * self.expected(actions.Capture))
        if isinstance(action, actions.FindPlant):
            return self.harm(actor, 1) / 2
        return super().risk(action, actor)

    def _specimen(self, kind: Specimen) -> Benefit:
        for_goal, for_score = self.gain(kind)
        trouble = _PLANT_TROUBLE * self.weights.hardship * (kind is Specimen.PLANT)
        if self._needs(kind) and self.cabin[kind] < 1:
            why = lazy("the goal needs {n} kinds, and the cabin has none of this", n=KINDS_NEEDED)
        elif for_goal:
            why = lazy(
                "the cabin holds {have} of the {need} Knowledge Points, and this adds {more}",
                have=knowledge(self.sheet.cabin),
                need=KNOWLEDGE_NEEDED,
                more=KNOWLEDGE[kind],
            )
        else:
            points = MOST_AT_HOME[kind] if in_campaign(self.state) else KNOWLEDGE[kind]
            why = lazy_ngettext(
                "it can add {n} point to the final score",
                "it can add {n} points to the final score",
                points,
            )
        return Benefit(for_goal + for_score - trouble, why)

    def own_benefit(self, action: Action) -> Benefit:
        if kind := _KINDS.get(type(action)):
            return self._specimen(kind)
        if isinstance(action, actions.BuildCages):
            return self._cages()
        if isinstance(action, actions.BuildChests | actions.PlaceChests) and self.rounds_left:
            return self._chests(action)
        return NO_BENEFIT


STRATEGY = CollectStrategy
