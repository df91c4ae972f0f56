"""Scenario 2, Refit: its rules, and its setup when played alone."""

import pytest

from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.engine.geography import TILES
from darwin_table.games.beagle.engine.logic import Book
from darwin_table.games.beagle.engine.stores import Raise
from tests.games.beagle.kit import Party
from tests.games.beagle.positions import action, end_round, refit

ORDER = ["B1", "B2", "A1", "C1", "B3", "A2", "C2", "B4"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("difficulty", "tiles", "spent", "cards", "items", "wounds", "camp", "levels", "rest"),
    [
        ("easy", 5, 3, 3, 5, 0, "B3", 5, (1, 4, 2, 3, 2, 2)),
        ("standard", 6, 4, 2, 4, 1, "B3", 3, (0, 3, 1, 2, 3, 4)),
        ("hard", 7, 5, 1, 3, 2, "B4", 2, (0, 3, 1, 2, 5, 5)),
    ],
)
def test_played_alone_it_is_set_up_by_the_table(
    seed, difficulty, tiles, spent, cards, items, wounds, camp, levels, rest
):
    """C-12.3, C-12.4, C-12.5, C-7.8, Q-8"""
    party = Party("carpenter,cook", 2, difficulty, seed=seed, bare=False)
    while party.asking:
        party.play(party.moves[-1])
    state = party.state
    assert sorted(state.island) == sorted(ORDER[: tiles + 1])
    assert all(state.island[space].exhausted for space in ORDER[:spent])
    corralled = any("corral" in plot.tokens for plot in state.island.values())
    assert sum(len(plot.exhausted) for plot in state.island.values()) == spent + corralled
    assert (len(state.items), len(state.inventions + state.items)) == (items, 9 + cards + 2)
    assert [state.people[role].wounds for role in state.members] == [wounds] * 3
    assert (state.camp, state.shelter, party.count("roof")) == (camp, True, levels)
    counted = map(party.count, ("wood", "fur", "weapon", "rare-beast", "plant"))
    assert (state.morale, *counted) == rest
    assert (party.count("ration"), party.count("palisade")) == (3, 0)
    assert (state.kept, state.hunting, state.threats) == ({}, (), {})
    assert (state.events, state.phase) == ({"book": 4, "question": 4}, "event")
    wooded = [s for s, plot in state.island.items() if plot.tile in (4, 5, 6, 7, 10)]
    assert sorted(party.sheet.trees) == sorted(wooded)
    inventions = party.sheet.box.inventions
    assert set(state.barren) == {i for i in state.items if isinstance(inventions[i].once, Raise)}


@pytest.mark.parametrize(
    ("characters", "cabin", "barrels", "food"),
    [
        ("cook", {}, 1, 1),
        ("cook", {"plant": 2}, 1, 1),
        ("cook,soldier,explorer", {"plant": 3, "rare_beast": 2}, 2, 4),
        ("cook,soldier,explorer,carpenter", {"plant": 4, "rare_beast": 3}, 4, 5),
        ("cook,soldier", {"plant": 6, "rare_beast": 6}, 3, 4),
    ],
)
def test_specimens_and_players_set_the_water_and_food_needed(characters, cabin, barrels, food):
    """C-7.10, Q-26"""
    goal = refit(characters).give(**cabin).view["goal"]
    assert [part["need"] for part in goal] == [6, barrels, food]


def test_in_a_game_of_the_first_card_set_an_odd_plant_needs_a_barrel():
    """C-7.10"""
    party = Party(scenario=2, bare=False, card_set=1).set(cabin={}).give(plant=1)
    assert party.view["goal"][1]["need"] == 2


def ready():
    party = refit().give(full_barrel=1)
    party.sheet.repaired, party.sheet.stowed = tuple(Location), 1
    return party


def test_with_the_goal_met_the_party_may_sail_or_stay():
    """C-7.10"""
    party = end_round(ready(), 3)
    assert party.moves == ["sail", "wait"]
    assert party.play("wait").state.round == 4
    assert end_round(party, 4).play("sail").game.result.winners == (0, 1)


def test_after_round_eight_the_goal_decides_unasked():
    """C-7.10"""
    assert end_round(ready(), 8).game.result.winners == (0, 1)
    assert end_round(ready().give(full_barrel=-1), 8).game.result.winners == ()


@pytest.mark.parametrize(("card_set", "winter"), [(1, ["winter"]), (2, [])])
def test_the_weather_worsens_in_round_five(card_set, winter):
    """C-7.11"""
    party = Party(scenario=2, bare=False, card_set=card_set)
    dice = [each["dice"] for each in party.view["weather"]["rounds"]]
    assert dice == [["rain"]] * 4 + [["rain", "animals"]] * 3 + [["rain", *winter, "animals"]]


@pytest.mark.parametrize(("card_set", "wood"), [(1, 2), (2, 6)])
def test_played_alone_a_large_party_has_more_wood(card_set, wood):
    """C-12.4"""
    party = Party("cook,soldier,explorer", 2, bare=False, card_set=card_set)
    assert party.count("wood") == wood


def test_the_book_takes_stowed_food_or_else_wood_and_never_wounds():
    """C-7.12"""
    party = ready().give(wood=1).happen(Book())
    assert (party.sheet.stowed, party.count("wood")) == (0, 1)
    assert (party.happen(Book()).count("wood"), party.happen(Book()).wounds) == (0, {})


@pytest.mark.parametrize("tile", [1, 2, 7])
def test_a_new_tile_gets_a_large_tree_if_it_has_a_totem_and_wood(tile):
    """C-7.12, C-7.15"""
    party = refit().plan("explore B2", "cook", "cook").resolve(tile)
    assert party.sheet.trees == (("B2",) if tile == 7 else ())
    assert TILES[tile].beast
    assert len(party.state.hunting) == 1
    assert "explore B2 lair" in party.phase("action").moves


def test_food_is_stowed_after_supper_perishable_first_and_does_not_rot():
    """C-7.14"""
    party = refit().give(food=5, ration=1).set(passing=True).phase("night")
    assert [move for move in party.moves if "stow" in move] == ["stow 1", "stow 2", "stow 3"]
    party.play("stow 1", "pass")
    assert (party.sheet.stowed, party.state.stock) == (1, {"ration": 1})


def test_there_are_six_barrels():
    """C-7.17"""
    party = refit().give(wood=3, barrel=1, full_barrel=3)
    party.plan("build barrel", "cook", "cook").plan("build barrel", "soldier", "soldier")
    assert "build barrel" not in party.moves
    assert party.resolve().state.stock == {"wood": 1, "barrel": 3, "full-barrel": 3}


def test_darwin_can_reopen_a_lair():
    """C-5.10, C-7.15"""
    party = (
        refit(B2=1).plan("explore B2 lair", "cook", "cook").resolve().give_determination(darwin=2)
    )
    party.phase("action").plan("look B2 lair", "darwin").resolve()
    assert (party.sheet.searched, party.determination) == ((), {})


@pytest.mark.parametrize(
    ("job", "cost", "tool", "salvage"),
    [
        ("mast min", {"large-tree": 1}, None, {}),
        ("mast max", {"large-tree": 2}, "rope", {"wood": 2}),
        ("sails min fur", {"fur": 1}, None, {}),
        ("sails min wood", {"wood": 2}, None, {}),
        ("sails max", {"fur": 2}, "knife", {"roof": 1}),
        ("cannons min", {"wood": 1}, None, {}),
        ("cannons max", {"wood": 2}, "fire", {"weapon": 2}),
        ("rudder min", {"wood": 1}, None, {}),
        ("rudder max", {"wood": 2}, "rope", {"morale": 2}),
        ("hold min", {"wood": 1}, None, {}),
        ("hold max", {"wood": 3}, "knife", {"ration": 2}),
        ("keel min", {"large-tree": 1}, None, {}),
        ("keel max", {"large-tree": 1, "wood": 2}, "pot", {"healed": 1}),
    ],
)
def test_each_repair_has_its_cost_and_salvage_and_is_final(job, cost, tool, salvage):
    """C-7.19, C-7.20"""
    party, move, location = refit().give(**cost).hurt(darwin=1), f"repair {job}", job.split()[0]
    if tool:
        assert party.why_not(move) == f"it needs the {tool.title()}"
        party.own(tool)
    assert action(party, move)["cost"] == cost
    state = party.plan(move, "cook", "soldier").resolve().state
    healed = 1 - state.people["darwin"].wounds
    outcome = {**state.stock, **state.levels, "morale": state.morale, "healed": healed}
    assert {name: amount for name, amount in outcome.items() if amount} == salvage
    assert (party.sheet.repaired, party.sheet.sound) == ((location,), (location,) * bool(tool))
    assert not [move for move in party.give(**cost).phase("action").moves if location in move]
