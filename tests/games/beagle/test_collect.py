"""Scenario 1, Collect and Explore."""

import pytest

from darwin_table.games.beagle.campaign.specimens import Collected
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.geography import Source, Space
from darwin_table.games.beagle.engine.land import CloseTile, ExhaustSource
from darwin_table.games.beagle.engine.logic import Book
from tests.games.beagle.kit import Party
from tests.games.beagle.positions import end_round


@pytest.mark.parametrize("characters", ["cook", "cook,soldier,explorer,missionary"])
def test_setup_is_the_base_one_with_rations_and_no_first_event(characters):
    """C-6.1, C-4.9, C-12.1, R-2"""
    party = Party(characters, bare=False)
    while party.question != "plan":
        party.play("pass") if party.asking else party.proceed()
    view, players = party.view, party.game.players
    assert view["stock"]["ration"] == players + 1
    assert view["threats"] == {"left": None, "right": "food-crates"}
    assert party.state.events == {"book": 5, "question": 5}
    assert [kept["uses"] for kept in view["kept"]] == [2, 2]
    assert len(view["inventions"]) == 9 + 5 + players
    assert (view["round"], view["voyage"]) == (1, None)


@pytest.mark.parametrize(
    ("cabin", "won"),
    [
        ({"rare_beast": 1, "plant": 1, "fossil": 4}, True),
        ({"rare_beast": 1, "set": 2, "fossil": 1}, False),
        ({"rare_beast": 4, "plant": 4}, False),
    ],
)
def test_the_goal_is_three_kinds_and_sixteen_points_when_round_ten_ends(cabin, won):
    """C-6.2, C-15.10"""
    party = Party().give(**cabin)
    assert end_round(party, 9).state.outcome is None
    assert end_round(party, 10).game.result.winners == ((0, 1) if won else ())
    assert party.game.result.scores == ((16, 16) if won else (0, 0))


def test_the_weather_worsens_in_rounds_four_and_eight():
    """C-6.3"""
    dice = [each["dice"] for each in Party(difficulty="easy").view["weather"]["rounds"]]
    assert dice == [[]] * 3 + [["rain"]] * 4 + [["rain", "animals"]] * 3
    party = Party().set(round=8).give(wood=3, food=3)
    party.phase("weather", Face.RAIN, Face.SNOW, Face.FOOD)
    assert (party.state.stock, party.wounds) == ({}, {})


@pytest.mark.parametrize(
    ("characters", "difficulty", "card_set", "first"),
    [
        ("cook", "standard", 2, 9),
        ("cook,soldier", "standard", 2, 8),
        ("cook,soldier", "hard", 2, 6),
        ("cook,soldier,explorer", "hard", 2, 8),
        ("cook,soldier", "hard", 1, 11),
    ],
)
def test_winter_comes_by_difficulty_and_party(characters, difficulty, card_set, first):
    """C-6.3"""
    rounds = Party(characters, 1, difficulty, card_set=card_set).view["weather"]["rounds"]
    assert ["winter" in each["dice"] for each in rounds] == [n >= first for n in range(1, 11)]


def test_the_book_takes_darwins_determination_or_else_morale():
    """C-6.4"""
    party = Party().give_determination(darwin=1).happen(Book())
    assert (party.determination, party.state.morale) == ({}, 0)
    assert (party.happen(Book()).state.morale, party.wounds) == (-1, {})


@pytest.mark.parametrize(("tile", "beast", "habitat"), [(1, 1, 0), (4, 0, 1), (7, 1, 1)])
def test_a_new_tile_gets_a_rare_beast_for_its_icon_and_a_habitat_for_its_totem(
    tile, beast, habitat
):
    """C-6.5"""
    party = Party().plan("explore B2", "cook", "cook").resolve(tile)
    assert (party.sheet.rare_beasts, party.sheet.habitats) == (("B2",) * beast, ("B2",) * habitat)
    assert len(party.state.hunting) == beast


def test_cages_are_built_two_at_a_time_while_the_supply_lasts():
    """C-6.7, C-1.10, C-1.14"""
    party = Party("cook,soldier,explorer").own("rope").give(wood=3)
    party.plan("build cages", "cook", "cook").plan("build cages", "soldier", "soldier")
    assert "build cages" not in party.moves
    assert party.resolve().state.stock == {"wood": 1, "cage": 4}
    assert "fewer than 2" in party.give(cage=-1).phase("action").why_not("build cages")


def test_the_chests_are_built_once():
    """C-6.8"""
    party = Party().give(wood=4).plan("build chests", "cook", "cook")
    assert "build chests" not in party.moves
    assert party.resolve().state.stock == {"wood": 2, "chest": 3}
    assert "build chests" not in party.phase("action").moves


def test_danger_on_the_hunting_deck_strengthens_a_rare_beast_whose_text_applies():
    """C-6.9, C-15.3"""
    party = Party().lay(B2=1).give(cage=1, weapon=3).put("danger", "hunt")
    party.sheet.rare_beasts = (Space.B2,)
    party.edited().plan("capture B2", "soldier", "cook").resolve("wild-dog")
    assert (party.wounds, party.tokens("hunt")) == ({"soldier": 1 + 2}, [])


def test_a_mountain_gives_one_fossil_a_round_and_two_in_all():
    """C-6.10"""
    party = Party().lay(B2=5).own("sack")
    for _ in range(2):
        party.phase("action").plan("gather B2 fossil", "cook", "cook")
        assert party.why_not("gather B2 fossil") == "it is already planned"
        party.resolve()
    assert party.count("fossil") == 2
    assert "all its Fossils" in party.phase("action").why_not("gather B2 fossil")


def test_a_plant_pushes_a_threat_off_onto_everyone_at_once():
    """C-6.11"""
    party = Party().lay(B2=4).own("pot").threaten("E05", "left").threaten("E11")
    party.sheet.habitats = (Space.B2,)
    party.edited().plan("explore B2 plant", "cook", "cook").resolve("PL7")
    assert party.wounds == {"cook": 1, "soldier": 1, "darwin": 1}


def with_chests(*chests, **options):
    party = Party(**options).lay(B2=6)
    party.sheet.chests = tuple((Space(space), Source(source)) for space, source in chests)
    return party.edited()


@pytest.mark.parametrize(
    ("card_set", "pips", "birds", "back"),
    [(2, 1, 1, 1), (2, 2, 1, 0), (2, 4, 1, 0), (2, 5, 2, 0), (1, 2, 0, 0), (1, 6, 1, 0)],
)
def test_a_chest_yields_by_a_die_and_may_run_dry(card_set, pips, birds, back):
    """C-6.13"""
    party = with_chests(("B2", "bird"), card_set=card_set).phase("production", pips)
    assert (party.count("bird"), party.count("chest")) == (birds, back)
    assert party.state.island["B2"].exhausted == ("bird",) * back


def test_three_unique_resources_become_a_set_and_covered_sources_produce_nothing():
    """C-6.14, C-15.6, Q-10"""
    party = with_chests(("B1", "wood"), ("B1", "fish"), ("B2", "bird")).phase("production", 2, 3, 4)
    assert (party.state.scenario.cabin, party.state.stock) == ({"set": 1}, {})


def test_chests_yield_even_when_a_card_stops_production():
    """C-15.6"""
    party = with_chests(("B2", "bird")).threaten("E46").ignore().phase("production", 4)
    assert (party.state.scenario.cabin, party.state.stock) == ({"bird": 1}, {})


@pytest.mark.parametrize("step", [ExhaustSource(Space.B2, Source.BIRD), CloseTile(Space.B2)])
def test_a_chest_comes_back_when_its_source_is_exhausted_or_its_tile_closed(step):
    """C-15.5"""
    party = with_chests(("B2", "bird")).happen(step)
    assert (party.sheet.chests, party.count("chest")) == ((), 1)


def test_a_gain_beyond_the_end_of_a_track_is_lost():
    """C-4.14"""
    party = Party().lay(B2=5).give(fossil=6).plan("gather B2 fossil", "cook", "cook").resolve()
    assert (party.count("fossil"), party.happened(Collected)) == (6, [])
