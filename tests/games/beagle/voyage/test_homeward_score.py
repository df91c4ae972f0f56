"""Scenario 5: the beach, the damaged Sets, Darwin's actions and the final score."""

from collections import Counter

import pytest

from darwin_table.games.beagle.campaign import flow
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.engine import events as island
from darwin_table.games.beagle.engine.geography import Source, Space
from darwin_table.games.beagle.engine.land import CoverTile
from darwin_table.games.beagle.engine.position import Yield
from darwin_table.games.beagle.engine.stores import LoseResources
from darwin_table.games.beagle.scenarios.homeward.scoring import rank
from darwin_table.games.beagle.scenarios.homeward.sheet import BEACH_CARDS, BeachCard
from tests.games.beagle.kit import roll
from tests.games.beagle.voyage.kit import Patients

SHELLS, TURTLES, SEAWEED, CORALS, STINGRAY = BeachCard
WOOD, FISH, BIRD = Source


def search(party, first, second, *forced):
    party.day().plan("search beach", "cook").resolve(*forced)
    return party.play(f"turn {first}", f"turn {second}")


def known(party):
    return {card["place"]: card["card"] for card in party.view["sheet"]["beach"] if card["card"]}


def test_cards_that_differ_go_back_and_stay_known():
    """X-35, C-10.16."""
    party = Patients().plan("search beach", "cook").resolve(SHELLS, CORALS).play("turn 2")
    assert (known(party), len(party.moves)) == ({2: "shells"}, 8)
    assert [card["place"] for card in party.view["sheet"]["beach"] if card["face_up"]] == [2]
    party.play("turn 7")
    assert (known(party), party.sheet.pairs) == ({2: "shells", 7: "corals"}, ())
    assert party.happened(island.DiceRolled) == []
    assert len(party.day().plan("search beach", "cook").resolve().moves) == 9


@pytest.mark.parametrize(
    ("card", "stock", "morale", "determination"),
    [
        (SHELLS, {}, 1, {}),
        (TURTLES, {"food": 2}, 0, {}),
        (SEAWEED, {"herb": 1}, 0, {}),
        (CORALS, {}, 0, {"cook": 2}),
    ],
)
def test_a_pair_is_kept_for_three_points_and_its_reward(card, stock, morale, determination):
    """C-10.16, C-10.21."""
    party = search(Patients(), 1, 9, card, card)
    assert (party.state.stock, party.state.morale) == (stock, morale)
    assert (party.determination, party.view["sheet"]["score"]) == (determination, 3)
    assert "turn 1" not in party.day().plan("search beach", "cook").resolve().moves


def test_the_stingray_wounds_each_time_a_search_turns_it_up():
    """C-10.21."""
    party = search(Patients(), 1, 2, STINGRAY, SHELLS)
    assert search(party, 2, 1).wounds == {"cook": 2}


def test_the_beach_holds_four_pairs_and_the_stingray():
    """C-10.4, C-10.21."""
    party = Patients()
    for first in (1, 3, 5, 7):
        search(party, first, first + 1)
    party.keep("tide-chart").day().play("use tide-chart")
    assert Counter(known(party).values()) == dict.fromkeys(BeachCard, 2) | {STINGRAY: 1}


def test_searching_is_repeatable_until_the_four_pairs_are_taken():
    """C-10.16."""
    party = Patients().mark(beach=BEACH_CARDS, pairs=(SHELLS, TURTLES, SEAWEED)).day()
    party.plan("search beach", "cook").plan("search beach", "friday").resolve()
    party.play("turn 4", "turn 9")
    assert len(party.happened(island.ActionSkipped)) == 1
    assert "all the pairs" in party.day().why_not("search beach")


def test_the_tide_chart_shows_two_cards_without_a_sting():
    """C-10.14."""
    party = Patients().keep("tide-chart").day(STINGRAY, SHELLS)
    party.play("use tide-chart", "peek 3", "peek 4")
    assert (known(party), party.wounds, party.question) == ({3: STINGRAY, 4: SHELLS}, {}, "plan")


def test_seawater_takes_one_resource_from_each_set():
    """C-10.8."""
    party = Patients()
    flow.begin(party.force(2, 4, 5).context, 5)
    assert party.sheet.gaps == (BIRD, FISH, WOOD)


def on_totem(*gaps):
    """The camp on plains with a totem, wood and birds."""
    return Patients().lay(B2=6).set(camp="B2").mark(gaps=gaps)


def test_a_camp_on_a_totem_tile_may_make_its_output_unique():
    """X-36, C-10.17, C-10.11."""
    party = on_totem(BIRD).phase("production").play("produce unique")
    assert (party.sheet.uniques, party.state.stock) == ((WOOD, BIRD), {})
    ordinary = on_totem(BIRD).phase("production").play("produce ordinary")
    assert (ordinary.sheet.uniques, ordinary.state.stock) == ((), {"wood": 1, "food": 1})


def test_unique_resources_neither_rot_nor_get_lost():
    """C-10.17."""
    party = on_totem(BIRD).mark(uniques=(BIRD,)).happen(LoseResources()).phase("night").finish()
    assert (party.sheet.uniques, party.wounds["cook"]) == ((BIRD,), 3)


def test_extra_production_stays_ordinary_and_an_exhausted_source_gives_nothing():
    """C-10.17."""
    party = on_totem(BIRD).own("snare").put("snare", "B2").exhaust("B2", "wood")
    party.phase("production").play("produce unique")
    assert (party.sheet.uniques, party.state.stock) == ((BIRD,), {"food": 1})


def test_cards_change_production_before_it_is_declared_unique():
    """C-15.6."""
    party = on_totem(WOOD, BIRD).set(yields=(Yield.NO_FOOD,)).phase("production")
    assert party.play("produce unique").sheet.uniques == (WOOD,)


def test_unique_output_is_not_offered_off_a_totem_or_when_it_fits_no_gap():
    """C-10.17."""
    assert not Patients().mark(gaps=(FISH,)).phase("production").asking
    assert not on_totem(FISH, BIRD).mark(uniques=(BIRD,)).phase("production").asking


def test_a_unique_gather_reaches_the_field_at_cleanup():
    """C-10.17, C-10.19."""
    party = Patients().lay(B2=6, A1=9).own("sack").mark(gaps=(BIRD,)).give(wood=1).day()
    assert "gather A1 bird unique" not in party.moves
    party.plan("gather B2 bird unique", "cook", "cook", aids=["sack"])
    assert "already planned" in party.why_not("gather B2 bird")
    party.plan("reconstruct collection", "darwin").resolve()
    assert (party.sheet.uniques, party.sheet.gaps, party.state.stock) == (
        (BIRD,),
        (BIRD,),
        {"food": 1},
    )


def test_a_failed_unique_gather_brings_nothing():
    """C-10.17."""
    party = Patients().lay(B2=6).mark(gaps=(BIRD,)).day().plan("gather B2 bird unique", "cook")
    assert party.resolve(*roll(success=False)).sheet.uniques == ()


def tend(party, move):
    return party.day().plan(move, "darwin").resolve()


def test_fossils_are_restored_twice():
    """X-33, C-10.18."""
    party = Patients()
    assert (party.value("fossil"), party.why_not("restore fossils")) == (
        0,
        "it needs a mountains tile",
    )
    assert tend(party.lay(B4=5), "restore fossils").value("fossil") == 1
    assert party.day().why_not("restore fossils") == "it needs a hills tile"
    assert tend(party.lay(A3=4), "restore fossils").value("fossil") == 2
    assert "all its steps" in party.day().why_not("restore fossils")
    assert party.happened(island.DiceRolled) == []


def test_darwins_actions_are_his_alone_once_a_round_on_uncovered_terrain():
    """C-10.18."""
    party = Patients().lay(B2=5, A1=4, C1=3).give(darwin_token=1).day()
    party.plan("restore fossils", "darwin-token")
    assert "already planned" in party.why_not("restore fossils")
    assert "tend plants" not in party.plan("rest", "darwin").moves
    party.mark(tended=(Specimen.PLANT,))
    assert party.day().happen(CoverTile(Space.C1)).why_not("tend plants") == "it needs a river tile"


def test_beasts_are_tended_with_a_herb_food_and_a_cure():
    """C-10.18."""
    party = Patients().give(herb=1, food=1, ration=3, wood=1)
    assert (tend(party, "tend beasts").value("rare-beast"), party.count("herb")) == (2, 0)
    assert (tend(party, "tend beasts").value("rare-beast"), party.count("ration")) == (4, 2)
    assert party.day().why_not("tend beasts") == "it needs the Cure"
    assert tend(party.own("cure"), "tend beasts").value("rare-beast") == 6
    assert (party.count("wood"), "tend beasts" in party.day().moves) == (0, False)


def test_plants_are_tended_with_food_and_then_water():
    """C-10.18."""
    party = Patients().give(food=4, plant=-1)
    assert (tend(party, "tend plants").value("plant"), party.count("food")) == (3, 3)
    assert tend(party.lay(B2=3), "tend plants").value("plant") == 4
    assert "tend plants" not in party.day().moves


def test_a_game_of_the_first_card_set_keeps_its_three_steps_for_plants():
    """C-10.18."""
    party = Patients(card_set=1).lay(B2=3).give(food=4, plant=-1)
    assert tend(party, "tend plants").value("plant") == 1
    assert (tend(party, "tend plants").value("plant"), party.count("food")) == (3, 2)
    assert party.day().why_not("tend plants") == "it needs a plains tile and the Shovel"
    assert tend(party.lay(A1=1).own("shovel"), "tend plants").value("plant") == 4
    assert "tend plants" not in party.day().moves


@pytest.mark.parametrize(("card_set", "first", "second"), [(2, 3 + 4, 5 + 6), (1, 3, 5)])
def test_reconstruction_fills_the_gaps_that_fit_and_complete_sets_score_most(
    card_set, first, second
):
    """C-10.18, C-10.19, Q-10."""
    party = (
        Patients(card_set=card_set).give(wood=1).mark(gaps=(BIRD, BIRD, WOOD), uniques=(FISH, BIRD))
    )
    tend(party, "reconstruct collection")
    assert (party.sheet.gaps, party.sheet.uniques) == ((BIRD, WOOD), (FISH,))
    assert (party.view["sheet"]["score"], party.count("wood")) == (first, 0)
    assert party.day().why_not("reconstruct collection") == "it needs the Fire"
    assert tend(party.own("fire"), "reconstruct collection").view["sheet"]["score"] == second
    party.set(items=()).mark(uniques=(WOOD, BIRD, BIRD))
    assert tend(party, "reconstruct collection").view["sheet"]["score"] == 15
    assert party.sheet.uniques == (BIRD,)


def test_alone_the_score_has_no_bonus():
    """C-10.22, C-12.1, C-12.2."""
    party = Patients().mark(tended=(Specimen.FOSSIL, Specimen.PLANT)).win()
    assert party.game.result.scores == (3 * 1 + 5 * 3,) * 2
    assert party.view["sheet"]["rank"] == "Forgotten passenger"


@pytest.mark.parametrize(
    ("least", "most", "title"),
    [
        (0, 19, "Forgotten passenger"),
        (20, 29, "Keen amateur"),
        (30, 39, "Respected collector"),
        (40, 49, "Fellow of a learned society"),
        (50, 59, "Celebrated naturalist"),
        (60, 119, "Father of a theory"),
    ],
)
def test_each_score_has_its_rank(least, most, title):
    """C-10.22."""
    assert str(rank(least)) == str(rank(most)) == title
