"""Scenario 5: its setup, the sickness, the weather and the cure."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from darwin_table.core.chance import Chance
from darwin_table.games.beagle.components import Item, Role
from darwin_table.games.beagle.engine import events as island
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.geography import TILES, Space
from darwin_table.games.beagle.engine.items import DiscardInventions, LoseItem
from darwin_table.games.beagle.engine.land import CoverTile, see_tiles
from darwin_table.games.beagle.engine.logic import Book
from darwin_table.games.beagle.engine.model import Context
from darwin_table.games.beagle.engine.people import Determination, Who
from darwin_table.games.beagle.scenarios.homeward.sickness import BrewRemedy, CureMember
from tests.games.beagle.kit import roll
from tests.games.beagle.voyage.kit import PARTIES, Patients

EVERYONE = (Role.COOK, Role.SOLDIER, Role.DARWIN)


def test_the_table_is_laid_as_for_the_base_game():
    """C-10.1, C-10.2, C-10.4, Q-27."""
    party = Patients(bare=False)
    state = party.state
    assert (set(state.items), party.count("weapon")) == ({"knife", "rope", "pot"}, 1)
    assert (len(state.inventions), list(state.island), state.threats) == (13, ["B1"], {})
    assert (list(state.kept.values()), state.phase, state.first) == ([2, 2], "event", "cook")
    assert [card["card"] for card in party.view["sheet"]["beach"]] == [None] * 9


@pytest.mark.parametrize(
    ("players", "wounds", "morale"), [(1, 4, -1), (2, 4, -2), (3, 4, -3), (4, 5, -3)]
)
def test_the_party_starts_sick_and_wounded(players, wounds, morale):
    """C-10.1, C-10.3, C-10.6, C-10.7, C-10.9."""
    party = Patients(PARTIES[players], bare=False)
    members = party.state.members
    assert (party.wounds, party.state.morale) == (dict.fromkeys(members, wounds), morale)
    assert (party.count("ration"), party.state.shelter) == (players + 1, False)
    assert party.count("common-determination") == players + 1
    assert party.state.events == {"book": 4, "question": 4, "disease": players + 1}
    assert party.view["sheet"]["sick"] == list(members)


def test_the_missionarys_arrow_does_not_trigger_at_setup():
    """C-10.7."""
    party = Patients("missionary,soldier", bare=False)
    assert (party.state.morale, party.state.people["missionary"].covered) == (-2, ())


@pytest.mark.parametrize(("difficulty", "tokens"), [("easy", 3), ("standard", 2), ("hard", 1)])
def test_alone_the_difficulty_gives_the_darwin_tokens(difficulty, tokens):
    """C-12.3."""
    assert Patients(difficulty=difficulty, bare=False).count("darwin-token") == tokens


def test_the_common_pool_pays_for_skills_and_demands_after_ones_own():
    """C-10.3, C-15.8."""
    party = (
        Patients()
        .give(common_determination=4)
        .give_determination(cook=1)
        .day()
        .play("use stone-soup")
    )
    assert (party.determination, party.count("common-determination")) == ({}, 2)
    party.happen(Determination(Who.EVERYONE, -1))
    assert (party.count("common-determination"), party.wounds) == (0, {"darwin": 1})


def test_friday_cannot_draw_on_the_pool():
    """C-15.8."""
    party = Patients().give(common_determination=4).day().plan("explore B2", "friday")
    assert not party.resolve(*roll(success=False)).asking


def test_a_darwin_token_is_a_pawn_of_his_for_one_action():
    """C-10.5."""
    party = Patients().give(darwin_token=2).day().plan("explore B2", "darwin-token")
    party.resolve(*roll(wound=True, success=False))
    assert (party.wounds, party.determination) == ({"darwin": 1}, {"darwin": 2})
    assert party.day().view["free_pawns"].count("darwin-token") == 1


def test_a_limit_on_darwin_does_not_bind_his_tokens():
    """C-15.8."""
    party = Patients().give(darwin_token=1).event("ED6").day()
    leaders = {action["move"]: action["leaders"] for action in party.view["actions"]}
    assert "darwin-token" in leaders["search beach"]
    assert "darwin" not in leaders["search beach"]


@pytest.mark.parametrize(("cured", "won"), [(EVERYONE[:2], False), (EVERYONE, True)])
def test_nobody_may_be_sick_when_round_eight_ends(cured, won):
    """C-10.9."""
    party = Patients().mark(cured=cured).set(round=7)
    assert party.night().outcome is None
    assert party.night().outcome is won


@pytest.mark.parametrize(
    ("pips", "dice"),
    [(1, []), (2, []), (3, ["rain"]), (4, ["rain"]), (5, ["rain", "animals"]), (6, ["winter"])],
)
def test_a_d6_sets_the_weather(pips, dice):
    """C-10.10."""
    party = Patients().set(round=2).phase("weather").finish()
    assert party.happened(island.D6Rolled) == []
    party.set(round=5).phase("weather", pips).finish()
    assert [die for each in party.happened(island.WeatherRolled) for die, _ in each.faces] == dice


@pytest.mark.parametrize("forced", [(1,), (3, Face.SNOW)])
def test_the_storm_glass_rolls_the_d6_and_its_dice_once(forced):
    """C-15.7."""
    party = Patients().set(round=5).keep("storm-glass").day(*forced).play("use storm-glass")
    party.phase("weather").finish()
    assert len(party.happened(island.D6Rolled)) == 1
    assert len(party.happened(island.WeatherRolled)) == len(forced) - 1


def test_the_book_wounds_the_sick():
    """C-10.11."""
    party = Patients().mark(cured=(Role.COOK,)).happen(Book())
    assert party.wounds == {"soldier": 1, "darwin": 1}


@pytest.mark.parametrize("players", [3, 4])
def test_with_a_large_party_the_book_wounds_only_the_least_hurt_of_the_sick(players):
    """C-10.11."""
    party = Patients(PARTIES[players]).mark(cured=(Role.DARWIN,))
    fittest, *others = party.state.characters
    party.hurt(**dict.fromkeys(others, 2)).happen(Book())
    assert party.wounds == {fittest: 1, **dict.fromkeys(others, 2)}


@pytest.mark.parametrize(("players", "healed"), [(1, 1), (2, 3), (3, 5), (4, 5)])
def test_a_remedy_heals_more_in_a_large_party(players, healed):
    """C-10.13."""
    party = Patients(PARTIES[players]).hurt(darwin=6).happen(CureMember(Role.DARWIN))
    assert party.wounds == {"darwin": 6 - healed}
    assert f"It also heals {healed} wound" in BrewRemedy().reward(party.state)


def test_in_a_game_of_the_first_card_set_a_remedy_heals_two_players_1():
    """C-10.13."""
    assert Patients(card_set=1).hurt(darwin=6).happen(CureMember(Role.DARWIN)).wounds == {
        "darwin": 5
    }


@pytest.mark.parametrize(
    ("card_set", "players", "first"), [(2, 1, 2), (2, 2, 5), (2, 3, 3), (2, 4, 6), (1, 2, 3)]
)
def test_the_weather_begins_by_the_number_of_players(card_set, players, first):
    """C-10.10."""
    party = Patients(PARTIES[players], card_set=card_set)
    party.set(round=first - 1).phase("weather").finish()
    assert party.happened(island.D6Rolled) == []
    assert len(party.set(round=first).phase("weather", 1).finish().happened(island.D6Rolled)) == 1


@pytest.mark.parametrize(("card_set", "first"), [(1, 3), (2, 6)])
def test_on_easy_the_weather_begins_a_round_later(card_set, first):
    """C-10.10."""
    assert Patients(difficulty="easy", card_set=card_set).sheet.first_weather == first


def test_a_disease_takes_no_threat_slot_and_another_card_follows():
    """C-10.12, C-10.20."""
    party = Patients().set(events={"disease": 1, "grey": 1}).mark(cured=(Role.DARWIN,))
    assert party.stack_event("fever").view["decks"]["next_back"] == "event"
    party.event("fever", "E59")
    assert party.wounds == {"cook": 1, "soldier": 1}
    assert party.view["threats"] == {"left": None, "right": "E59"}


def test_scurvy_and_flux():
    """C-10.20."""
    scurvy = (
        Patients().mark(cured=(Role.DARWIN,)).give_determination(cook=1, darwin=1).event("scurvy")
    )
    assert (scurvy.determination, scurvy.wounds) == ({"darwin": 1}, {"soldier": 1})
    flux = Patients().give(ration=2).event("flux")
    assert (flux.count("ration"), flux.state.morale) == (1, -1)
    assert Patients().event("flux").wounds == {}


def test_ague_strikes_the_sick_member_with_the_fewest_wounds():
    """C-10.20."""
    party = Patients().mark(cured=(Role.DARWIN,)).hurt(cook=1, soldier=2).event("ague")
    assert party.wounds == {"cook": 3, "soldier": 2}
    tie = Patients().hurt(cook=1).event("ague")
    assert tie.moves == ["afflict soldier", "afflict darwin"]
    assert tie.play("afflict darwin").wounds == {"cook": 1, "darwin": 2}


def test_wasting_makes_the_worst_hurt_sick_member_rest():
    """C-10.20."""
    party = Patients().mark(cured=(Role.DARWIN,)).hurt(cook=2, darwin=3).event("wasting").day()
    party.plan("arrange", "cook").play("arrange")
    assert "lead cook" not in party.moves
    assert party.play("cancel").plan("rest", "cook").state.plan[-1].pawns == ("cook",)


@pytest.mark.parametrize("card", ["fever", "scurvy", "flux", "ague", "wasting"])
def test_a_disease_does_nothing_once_all_are_cured(card):
    """C-10.20."""
    party = Patients().mark(cured=EVERYONE).give(food=1).event(card)
    assert (party.wounds, party.count("food"), party.state.morale) == ({}, 1, 0)
    assert party.happened(island.Limited) == []


def test_a_remedy_cures_a_chosen_member_when_the_actions_are_over():
    """C-10.13."""
    party = Patients().give(herb=1).hurt(darwin=4).day().plan("build remedy", "cook", "cook")
    party.plan("arrange", "soldier").resolve()
    assert party.happened(island.ActionBegan)[-1].field == "arrange"
    party.play("cure darwin")
    assert (party.view["sheet"]["sick"], party.wounds) == (["cook", "soldier"], {"darwin": 1})
    assert party.count("herb") == 0


def test_remedies_need_the_pot_a_herb_and_a_patient():
    """C-10.13."""
    assert "costs 1 Herb" in Patients().why_not("build remedy")
    assert "needs the Pot" in Patients().give(herb=1).happen(LoseItem(Item.POT)).why_not(
        "build remedy"
    )
    party = Patients().give(herb=3).mark(cured=(Role.DARWIN,)).day()
    party.plan("build remedy", "cook").plan("build remedy", "cook")
    assert "build remedy" not in party.moves


def test_fast_work_cannot_brew_a_remedy_that_nobody_needs():
    """C-10.13, C-15.3."""
    party = Patients().give(herb=2).mark(cured=EVERYONE[1:]).day().plan("build remedy", "cook")
    party.resolve(*roll(adventure="B21")).play("accept")
    assert "build remedy" not in party.moves


def test_herbs_are_gathered_on_plains_even_in_camp_and_keep():
    """X-34, C-10.15."""
    party = Patients().lay(B2=1).set(camp="B2").day().plan("gather B2 herbs", "cook")
    assert party.resolve(*roll()).night().count("herb") == 1


def test_a_tile_allows_two_attempts_and_the_sack_and_basket_help():
    """C-10.15."""
    party = Patients().lay(B2=1, A1=4).own("sack", "basket").day()
    assert "gather A1 herbs" not in party.moves
    party.plan("gather B2 herbs", "cook", "cook", aids=["sack", "basket"])
    party.plan("gather B2 herbs", "soldier", "soldier")
    assert "gather B2 herbs" not in party.moves
    assert party.resolve().count("herb") == 4
    assert "covered" in party.happen(CoverTile(Space.B2)).why_not("gather B2 herbs")


def test_wild_herbs_and_citrus():
    """C-10.14."""
    party = Patients().keep("wild-herbs").keep("wild-herbs", 2).keep("citrus").hurt(cook=3).day()
    party.play("use wild-herbs", "use wild-herbs", "use citrus")
    assert (party.count("herb"), party.wounds, party.state.kept) == (2, {"cook": 1}, {})


def test_the_pot_always_comes_back_and_needs_no_hills():
    """C-10.23."""
    party = Patients().happen(LoseItem(Item.POT, for_good=True))
    assert "build pot" in party.moves
    assert "discard pot" not in party.happen(DiscardInventions(1)).moves


def plains_places(dealt, seed):
    state = dealt.copy()
    stack = see_tiles(Context(state, Chance.seeded(seed), []), 10)
    return tuple(place for place, tile in enumerate(stack, 1) if TILES[tile].terrain == "plains")


def test_the_stack_is_as_if_the_nearest_plains_were_swapped_into_third_place():
    """C-10.23."""
    dealt = Patients().state
    exact = Counter((min(a, 3), b, c) for a, b, c in combinations(range(1, 11), 3))
    deals = 4000
    seen = Counter(plains_places(dealt, seed) for seed in range(deals))
    assert set(seen) <= set(exact)
    for place in range(1, 11):
        odds = Fraction(sum(n for at, n in exact.items() if place in at), exact.total())
        found = sum(n for at, n in seen.items() if place in at) / deals
        assert found == pytest.approx(odds, abs=0.025)


def test_reconnaissance_shuffles_the_promised_plains_away():
    """C-10.23."""
    party = (
        Patients("explorer,cook")
        .give_determination(explorer=2)
        .day(3, 4)
        .play("use reconnaissance")
    )
    assert TILES[party.state.next_tiles[2]].terrain == "plains"
    party.play("stack 3").force(4, 5)
    assert see_tiles(party.context, 3) == (3, 4, 5)
