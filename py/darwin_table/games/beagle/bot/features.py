"""The figures by which the fitted evaluation knows a position at the start of a planning."""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from darwin_table.games.beagle.bot.pilot import strategy_for
from darwin_table.games.beagle.bot.strategy import Strategy
from darwin_table.games.beagle.bot.weights import Weights
from darwin_table.games.beagle.campaign.leg import in_campaign
from darwin_table.games.beagle.components import Crewman, Good, Item, Level, Pawn, Role
from darwin_table.games.beagle.engine.actions import CARRIERS
from darwin_table.games.beagle.engine.geography import FOOD_SOURCES, NEIGHBOURS, Source, Terrain
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.pawns import supply
from darwin_table.games.beagle.engine.production import camp_yield, morale_bonus

Row = dict[str, float]
_PLAIN = Weights()
"""The figures must not move when a scenario's prices do."""
_HELPERS = (Pawn.BOY, Pawn.HORSE, Pawn.LANTERN, Pawn.BELTS, Pawn.RAFT)
_SCOUTS = (Pawn.DOG, Pawn.MAP, Pawn.COMPASS, Pawn.SHIELD)
_TERRAINS = (Terrain.PLAINS, Terrain.HILLS, Terrain.MOUNTAINS, Terrain.RIVER)
_NAMED_ITEMS = (
    Item.CURE, Item.POT, Item.FIREPLACE, Item.BED, Item.CELLAR, Item.SHOVEL, Item.ROPE, Item.KNIFE,
    Item.FIRE, Item.BRICKS,
)  # fmt: skip


class Features(NamedTuple):
    shared: Row
    """Those that mean the same in every scenario."""
    own: Row


def _people(strategy: Strategy) -> Iterator[tuple[str, float]]:
    state, party = strategy.state, strategy.party_size
    lives = [state.sheet(role).life - state.people[role].wounds for role in state.members]
    yield "life", sum(lives) / party
    yield "least_life", min(lives)
    yield "most_life", max(lives)
    yield "frailty", sum(exp(-life / 2.5) for life in lives)
    held = sum(min(5, state.people[role].determination) for role in state.members)
    yield "determination", (held + state.count(Good.COMMON_DETERMINATION)) / party
    following = state.members[(state.members.index(state.first) + 1) % party]
    yield "next_determination", min(3, state.people[following].determination)
    yield "drop_near", strategy.morale_drop_near()
    yield "morale", state.morale
    yield "low_morale", min(0, state.morale)
    yield "morale_bonus", morale_bonus(state)
    yield "one_player", state.players == 1
    yield "three_players", state.players == 3
    yield "four_players", state.players == 4
    yield "cook", Role.COOK in state.people
    yield "carpenter", Role.CARPENTER in state.people
    yield "soldier", Role.SOLDIER in state.people
    yield "explorer", Role.EXPLORER in state.people
    friday, pawns = state.alive(Role.FRIDAY), supply(state)
    yield "friday", friday
    yield "fridays_wounds", friday and state.people[Role.FRIDAY].wounds
    yield "pawns_missing", sum(bool(person.limits) for person in state.people.values())
    yield "helpers", sum(map(pawns.count, _HELPERS))
    yield "scouts", sum(map(pawns.count, _SCOUTS))
    yield "surgeon", Crewman.SURGEON in state.crew


def _stores(strategy: Strategy) -> Iterator[tuple[str, float]]:
    state, party = strategy.state, strategy.party_size
    wood, weapon = state.count(Good.WOOD), state.level(Level.WEAPON)
    yield "supper", min(party + 1, state.can_pay(Good.FOOD)) / party
    yield "fresh_food", state.count(Good.FOOD) / party
    yield "rations", state.count(Good.RATION) / party
    yield "any_wood", min(1, wood)
    yield "wood", min(4, wood)
    yield "spare_wood", max(0, min(6, wood - 4))
    yield "fur", min(3, state.count(Good.FUR))
    yield "weapon", min(3, weapon)
    yield "great_weapon", max(0, min(3, weapon - 3))
    yield "kept_cards", strategy.kept(state)
    yield "tokens", strategy.tokens(state)


def _camp(strategy: Strategy) -> Iterator[tuple[str, float]]:
    state, party, rounds = strategy.state, strategy.party_size, strategy.rounds_of_weather
    roof, palisade = state.level(Level.ROOF), state.level(Level.PALISADE)
    weapon, red = state.level(Level.WEAPON), strategy.red_die_rounds
    leaks = [sum(strategy.cloud_odds(round)[roof:]) for round in rounds]
    yield "food_gap", max(-1, strategy.food_gap) / party
    yield "food_out_of_reach", max(0, strategy.food_sources_short()) / party
    yield "camp_wood", camp_yield(state, Good.WOOD)
    near = [source for space in state.near() for source in state.yielding(space)]
    yield "food_near", min(3, sum(map(FOOD_SOURCES.__contains__, near)))
    yield "wood_near", min(2, near.count(Source.WOOD))
    yield "spaces_near", sum(not state.plot(space).tile for space in NEIGHBOURS[state.camp])
    yield "unsheltered", not state.sheltered
    yield "shelter", state.shelter
    yield "roof", min(3, roof)
    yield "clouds_tonight", strategy.leak(roof)
    yield "clouds_soon", sum(leaks[:2])
    yield "clouds_later", sum(leaks[2:])
    yield "palisade", min(2, palisade)
    yield "open_to_animals", max(0, red / 3 + 0.5 * bool(red) - palisade)
    yield "open_to_beasts", red / 6 * max(0, 3 - weapon)
    yield "beasts", min(3, len(state.hunting))
    yield "good_hunts", min(2, len(state.hunting)) * min(5, weapon) / 5
    yield "carriers", sum(map(state.has, CARRIERS))
    yield from ((item.value, state.has(item)) for item in _NAMED_ITEMS)
    terrains = state.terrains()
    yield from ((each.value, each in terrains) for each in _TERRAINS)
    yield "inventions", sum(map(strategy.invention, state.inventions))
    yield "tiles", len(state.explored())
    yield "returning", len(state.returning)
    threats = (
        strategy.if_ignored(cause) / events
        for slot, cause in state.threats.items()
        if (events := strategy.falls_in(slot)) <= strategy.rounds_left
    )
    yield "threats", max(-6.0, sum(threats))


def features(state: State) -> Features:
    strategy = strategy_for(state, _PLAIN)
    rounds, work = strategy.rounds_left + 1, strategy.work_left()
    figures: Row = {
        "rounds": rounds,
        "nearness": 1 / rounds,
        "voyage": in_campaign(state),
        "work": work / strategy.pawns,
        "haste": min(1.5, work / (strategy.pawns * rounds)),
        "any_work": min(1, work),
    }
    figures.update(_people(strategy))
    figures.update(_stores(strategy))
    if state.island:
        figures.update(_camp(strategy))
    return Features(figures, strategy.own_features())
