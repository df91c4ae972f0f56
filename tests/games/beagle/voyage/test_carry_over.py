"""What scenarios 2, 3 and 4 hand on, and the campaign's end."""

import pytest

from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Role
from darwin_table.games.beagle.scenarios.homeward.sheet import BEACH_CARDS
from darwin_table.games.beagle.scenarios.survey.chart import SHOALS
from tests.games.beagle.kit import Party


def sail_on(party, *forced):
    """Win as things stand, and stop before the next scenario's first Event."""
    party.win().force(*forced).play("sail on")
    while party.asking:
        party.play(party.moves[0])
    return party


def reach(number):
    party = Party(scenario=None)
    for _ in range(1, number):
        sail_on(party)
    return party


def test_the_ship_sails_with_its_stores_and_leaves_the_camp_behind():
    """C-8.2, C-8.3."""
    party = reach(2).set(stock={}, shelter=True).own("map").keep("T07").keep("sailcloth")
    party.give(wood=2, fur=1, ration=4, food=5, large_tree=1, full_barrel=2, roof=2, weapon=3)
    party.sheet.stowed = 3
    state = sail_on(party).state
    assert state.stock == {"wood": 2, "fur": 1, "ration": 4, "large-tree": 1, "food": 3, "rope": 1}
    assert (state.levels, state.items, state.inventions, state.kept) == ({"weapon": 3}, (), (), {})


def test_the_party_comes_aboard_healed_by_six():
    """C-8.5."""
    party = (
        reach(2)
        .hurt(cook=7, soldier=5, darwin=12, friday=2)
        .give_determination(cook=4)
        .set(first="darwin")
    )
    party.state.people[Role.DARWIN].long_side = True
    sail_on(party)
    assert (party.wounds, party.determination) == ({"cook": 1, "darwin": 6}, {})
    assert (party.state.sheet(Role.DARWIN).life, party.state.first) == (11, "cook")


@pytest.mark.parametrize(("before", "after"), [(-3, -2), (-1, 0), (0, 0), (2, 2)])
def test_low_morale_rises_by_one_at_sea(before, after):
    """C-8.5."""
    assert sail_on(reach(2).set(morale=before)).state.morale == after


def test_full_repairs_start_at_one_and_patches_at_two():
    """C-8.7."""
    party = reach(2)
    party.sheet.repaired, party.sheet.sound = tuple(Location), (Location.KEEL, Location.SAILS)
    assert sail_on(party).sheet.damage == (2, 1, 2, 2, 2, 1)


def survey(shoals):
    party = reach(3).give(shoal=shoals)
    party.sheet.studied = tuple(zip(SHOALS, range(1, shoals + 1), strict=False))
    return party


def test_only_people_and_the_cabin_land_on_tribal_island():
    """C-9.1."""
    party = (
        survey(3)
        .give(wood=4, rope=2, weapon=5, plant=2)
        .hurt(cook=9, darwin=6)
        .give_determination(cook=3)
    )
    sail_on(party.set(morale=2, first="soldier"))
    assert (party.state.stock, party.count("weapon"), party.state.morale) == ({"ration": 3}, 1, 2)
    assert (party.wounds, party.determination, party.state.first) == ({"cook": 3}, {}, "cook")
    assert (party.state.scenario.cabin, party.state.shelter) == ({"shoal": 3, "plant": 2}, False)


def test_low_morale_is_forgotten_and_extra_shoals_hearten():
    """C-9.1."""
    party = sail_on(survey(5).set(morale=-3))
    assert party.state.morale == 0
    assert party.determination == {"cook": 2, "soldier": 2, "darwin": 2}


@pytest.mark.parametrize(
    ("culture", "tokens"), [(0, 0), (1, 1), (5, 1), (6, 2), (11, 2), (12, 3), (30, 3)]
)
def test_culture_becomes_darwin_tokens(culture, tokens):
    """C-10.5, Q-27."""
    party = reach(4)
    party.sheet.culture = culture
    assert party.view["sheet"]["darwin_tokens"] == tokens
    assert sail_on(party).count("darwin-token") == tokens


def test_nothing_but_the_cabin_reaches_the_last_island():
    """C-10.1, C-10.7."""
    party = (
        reach(4)
        .give(wood=3, fossil=2)
        .keep("pelt")
        .hurt(cook=9)
        .give_determination(cook=3)
        .set(morale=3)
    )
    sail_on(party)
    assert party.state.stock == {"ration": 3, "common-determination": 3}
    assert (party.wounds, party.determination) == ({"cook": 4, "soldier": 4, "darwin": 4}, {})
    assert (party.state.morale, party.count("fossil"), "pelt" in party.state.kept) == (-2, 2, False)


def test_four_sets_are_damaged_apart():
    """X-32, C-10.8, Q-9."""
    sheet = sail_on(reach(4).give(set=4), 1, 3, 2, 6).view["sheet"]
    assert sheet["gaps"] == ["bird", "fish", "bird", "wood"]
    assert [care["count"] for care in sheet["care"] if care["specimen"] == "set"] == [0]


def test_a_replay_gives_back_what_the_lost_scenario_cost():
    """C-4.3."""
    party = sail_on(reach(2).give(plant=4))
    party.give(plant=-2).phase("action").play("concede", "replay")
    assert (party.sheet.key, party.count("plant")) == (3, 4)


def perfect():
    party = reach(5).give(rare_beast=6, plant=6, fossil=6, set=5, shoal=6)
    party.sheet.tended = tuple(kind for kind, care in party.sheet.care.items() for _ in care.stages)
    party.sheet.beach, party.sheet.pairs = BEACH_CARDS, BEACH_CARDS[:4]
    return party


def test_the_best_possible_voyage_scores_119():
    """C-10.22, C-4.4, C-4.13."""
    party = perfect().win()
    assert (party.game.result.scores, party.game.result.winners) == ((119, 119), (0, 1))
    assert [line["points"] for line in party.view["sheet"]["lines"]] == [12, 36, 24, 25, 0, 12, 10]
    assert party.view["sheet"]["rank"] == "Father of a theory"


def test_a_long_pause_costs_the_bonus():
    """C-4.4."""
    party = perfect().phase("action")
    party.game.pause(4 * 60 * 60 + 1)
    assert party.win().game.result.scores == (109, 109)


def test_the_first_scenarios_points_are_not_added():
    """C-10.22."""
    party = Party(scenario=None).give(rare_beast=3)
    for _ in range(4):
        sail_on(party)
    assert party.state.scenario.specimens(Specimen.RARE_BEAST) == 3
    assert party.win().game.result.scores == (10, 10)
