"""Scenario 3: its setup, Event phase, storm, Night and end."""

from collections import Counter

import pytest

from darwin_table.games.beagle.components import Icon, Role
from darwin_table.games.beagle.engine import events as island
from darwin_table.games.beagle.scenarios.survey import events
from darwin_table.games.beagle.scenarios.survey.chart import Encounter, Rotation
from tests.games.beagle.voyage.kit import PARTIES, Ship, wounds_rolled

CLOCKWISE, ANTICLOCKWISE = Rotation


def test_the_sea_is_dealt_as_the_layout_says():
    """C-8.1, C-8.6, C-8.8, Q-4."""
    sheet = Ship(bare=False).view["sheet"]
    sea = {each["waters"]: each for each in sheet["sea"]}
    assert {name: each["encounters"] for name, each in sea.items()} == {
        **dict.fromkeys(("S", "A1", "A2", "A3", "B1", "C1", "C2", "C3"), 1),
        **dict.fromkeys(("B2", "B3", "B4"), 2),
        "X": 0,
    }
    assert [name for name in sea if sea[name]["shoal"]] == ["A1", "A2", "B1", "C1", "C2", "C3"]
    assert [name for name in sea if sea[name]["islet"]] == ["A1", "B3", "C2"]
    assert [(sea[name]["q"], sea[name]["r"]) for name in "SX"] == [(-1, 1), (4, -1)]
    assert not any(each["top"] for each in sea.values())
    assert (sheet["position"], sheet["heading"], sheet["degrees"]) == ("S", "east", 90)
    assert [(part["good"], part["left"]) for part in sheet["hull"]] == [("wood", 10), ("rope", 5)]


def test_sixteen_encounter_tokens_are_two_of_each_kind():
    """C-8.25, Q-4."""
    party = Ship().at("B2", clear=False).mark(left_behind=(Encounter.FOG,), cleared=("S",))
    pool = Counter(party.dawn(None, "fog").sheet.unseen_encounters())
    assert pool == dict.fromkeys(set(Encounter) - {Encounter.FOG}, 2)


@pytest.mark.parametrize(
    ("difficulty", "weapon", "wood", "sound", "cabin"),
    [
        ("easy", 3, 3, ["mast", "sails", "cannons", "rudder", "hold", "keel"], (2, 2, 3, 3)),
        ("standard", 2, 1, [], (3, 4, 3, 3)),
        ("hard", 1, 0, [], (5, 5, 3, 3)),
    ],
)
def test_alone_the_difficulty_sets_the_ship_and_the_cabin(difficulty, weapon, wood, sound, cabin):
    """C-12.1, C-12.2, C-12.3."""
    party = Ship(difficulty=difficulty, bare=False)
    assert (party.count("weapon"), party.count("wood"), party.count("food")) == (weapon, wood, 3)
    assert party.state.stock.keys() <= {"wood", "food", "rope"}
    assert party.levels == dict.fromkeys(sound, 1)
    assert tuple(map(party.count, ("rare-beast", "plant", "fossil", "set"))) == cabin
    assert (party.wounds, party.state.morale, party.sheet.threatening) == ({}, 0, ())


@pytest.mark.parametrize(
    ("characters", "difficulty", "card_set", "strained"),
    [
        ("cook,soldier,explorer", "standard", 2, ""),
        ("cook,soldier,explorer", "hard", 2, "mast sails"),
        ("cook,soldier,explorer,carpenter", "standard", 2, "mast sails cannons rudder"),
        ("cook,soldier,explorer,carpenter", "hard", 1, ""),
    ],
)
def test_alone_a_large_party_has_a_worse_ship(characters, difficulty, card_set, strained):
    """C-12.3."""
    party = Ship(characters, difficulty, bare=False, card_set=card_set)
    assert party.levels == dict.fromkeys(strained.split(), 3)


@pytest.mark.parametrize(("card_set", "rope"), [(1, 0), (2, 1)])
def test_the_stores_start_with_a_rope(card_set, rope):
    """C-8.6."""
    party = Ship(bare=False, card_set=card_set)
    assert (party.count("rope"), party.sheet.rope) == (rope, 5)


def test_only_the_ships_own_cards_and_tokens_are_in_play():
    """C-8.3."""
    view = Ship(bare=False).view
    assert (view["inventions"], view["kept"], view["island"]) == ([], [], [])
    assert view["decks"]["discoveries"] == 4
    assert not any(part["card"]["threatening"] for part in view["sheet"]["locations"])


def test_the_event_deck_has_three_of_each_icon():
    """C-8.4, Q-16."""
    party = Ship(bare=False).calm().give(food=9)
    for _ in range(12):
        party.phase("event").finish().play(*party.moves[:1])
    assert Counter(read.icon for read in party.happened(events.IconRead)) == dict.fromkeys(Icon, 3)
    assert party.view["decks"]["events"] == 0


def test_an_event_phase_reads_the_icon_then_the_encounter_then_the_threats():
    """X-15, C-8.10, C-8.15, Q-11."""
    party = Ship().rig(threatening="rudder").dawn("book", "siren", CLOCKWISE).play("choose rope")
    assert (party.sheet.wood, party.sheet.rope, party.sheet.heading) == (10, 4, "south-east")
    assert (party.state.threats, party.happened(island.CardDrawn)) == ({}, [])
    order = [events.IconRead, events.EncounterMet, events.ShipThreatStruck]
    assert [type(event) for event in party.journal if type(event) in order] == order
    assert "darwin" not in party.day().view["free_pawns"]


def test_the_round_starts_with_an_event_and_keeps_the_base_order():
    """C-8.10, C-8.11, Q-3."""
    party = Ship(bare=False).set(morale=2).force(Icon.BROWN, Encounter.SQUALL)
    party.proceed().proceed()
    assert (party.determination, party.count("food")) == ({"cook": 1}, 3)
    assert party.proceed().count("food") == 4
    phases = [began.phase for began in party.happened(island.PhaseBegan)]
    assert phases == ["event", "morale", "production", "action"]


def test_the_book_takes_wood_when_there_is_no_rope():
    """C-8.24."""
    assert Ship().dawn("book").moves == ["choose rope", "choose wood"]
    assert Ship().mark(rope=0).dawn("book").sheet.wood == 9


def test_brown_lowers_morale_and_green_turns_the_ship():
    """C-8.24, C-8.15."""
    assert Ship().dawn("brown").state.morale == -1
    assert Ship().dawn("green", None, ANTICLOCKWISE).sheet.heading == "north-east"


@pytest.mark.parametrize(("plants", "food"), [(0, 2), (1, 1), (4, 1), (5, 0)])
def test_grey_feeds_every_four_live_specimens(plants, food):
    """C-8.24, C-4.10."""
    party = Ship().set(cabin={}).give(rare_beast=3, plant=plants, fossil=6, food=2).dawn("grey")
    assert (party.count("food"), party.wounds, party.asking) == (food, {}, False)


def test_each_food_missing_for_upkeep_costs_wounds_or_a_specimen():
    """C-4.10."""
    party = Ship().dawn("grey")
    assert party.moves == ["choose wounds", "choose rare-beast", "choose plant"]
    party.play("choose wounds", "choose plant")
    assert (party.wounds, party.count("plant"), party.count("rare-beast")) == ({"cook": 2}, 4, 5)


def test_the_siren_stops_darwin_for_the_round():
    """C-8.25, C-8.21h."""
    party = Ship().at("C1", clear=False).dawn(None, "siren").day()
    assert "Siren" in party.why_not("study")
    assert "study" in party.next_round().day().moves


def test_the_first_player_fights_the_kraken():
    """C-8.25, C-8.14, Q-15."""
    party = Ship().give(weapon=1).set(first="soldier").dawn(None, "kraken", *wounds_rolled(3))
    assert (party.wounds, party.count("weapon")) == ({"soldier": 2}, 0)


def test_whirlpool_reef_and_fog():
    """C-8.25, Q-12."""
    assert Ship().dawn(None, "whirlpool", ANTICLOCKWISE).sheet.heading == "north-east"
    assert Ship().dawn(None, "fog").state.morale == -1
    reef = Ship().dawn(None, "reef")
    assert (reef.levels, reef.sheet.threatening) == ({"keel": 3}, ("keel",))
    assert reef.sheet.wood == 9, "a card flipped in step 2 acts in step 3"


def test_an_encounter_strikes_each_round_until_it_is_cleared():
    """C-8.10."""
    party = Ship().dawn(None, "fog").next_round().proceed()
    assert (party.state.morale, party.sheet.encounters("S")) == (-2, 1)


def test_a_squall_adds_a_die_even_if_cleared_and_only_for_the_round():
    """C-8.25."""
    party = Ship().dawn(None, "squall").day().plan("clear", "cook", "cook").resolve()
    assert party.storm(1, 2, 3).levels == {"mast": 3, "sails": 3, "cannons": 3}
    assert len(party.storm(4, 4).happened(events.StormRolled)) == 5


@pytest.mark.parametrize(
    ("token", "gain"), [("flotsam", {"wood": 1}), ("school-of-fish", {"food": 2})]
)
def test_a_lucky_encounter_goes_and_leaves_the_next_face_down(token, gain):
    """C-8.25, C-8.10."""
    party = Ship().at("B2", clear=False).dawn(None, token)
    assert party.state.stock == gain
    assert (party.sheet.encounters("B2"), party.sheet.top("B2")) == (1, None)


def test_each_threat_has_its_effect_in_number_order():
    """C-8.18, C-8.22."""
    party = Ship().give(weapon=2, food=2).rig(threatening="keel hold rudder cannons sails mast")
    party.dawn(None, None, CLOCKWISE)
    struck = [event.location for event in party.happened(events.ShipThreatStruck)]
    assert struck == ["mast", "sails", "cannons", "rudder", "hold", "keel"]
    assert (party.wounds, party.state.morale, party.count("weapon")) == ({"cook": 1}, -1, 1)
    assert (party.sheet.heading, party.count("food"), party.sheet.wood) == ("south-east", 1, 9)


def test_threats_that_find_nothing_to_take_wound_nobody():
    """C-8.22, C-1.3."""
    assert Ship().rig(threatening="cannons hold").dawn().wounds == {}


def test_the_storm_of_the_books_example():
    """X-23, C-8.16, C-8.17, C-8.18, Q-13."""
    party = Ship().set(round=5).give(weapon=2, rope=1).damage(cannons=4).rig(mended="mast")
    party.storm(1, 4, 3)
    assert (party.levels, party.sheet.mended) == ({"rudder": 3, "cannons": 5}, ())
    assert party.sheet.threatening == ("rudder", "cannons")
    assert (party.sheet.heading, party.count("weapon")) == ("east", 2)
    party.day()
    assert "Cannons are at V" in party.why_not("hunt")
    assert "shows the threat" in party.why_not("build nets")


def test_a_reroll_can_meet_another_token_and_comes_before_protection():
    """C-8.16, C-8.17, Q-14."""
    party = Ship().rig(mended="mast sails", protected="mast keel").storm(1, 2, 1, 3)
    assert (party.sheet.mended, party.sheet.protected) == ((), ("keel",))
    assert (party.levels, party.sheet.threatening) == ({"cannons": 3}, ("cannons",))
    assert party.happened(island.WeatherRolled) == []


def test_only_protection_stops_damage_that_is_not_the_storms():
    """C-8.17."""
    assert Ship().rig(mended="keel").dawn(None, "reef").levels == {"keel": 3}
    assert Ship().rig(protected="keel").dawn(None, "reef").levels == {}


def test_the_mast_at_five_wounds_the_members_and_the_boy():
    """C-8.27, C-5.16."""
    party = Ship().hire("boy").damage(mast=4).storm(1, 2)
    assert party.wounds == {"cook": 1, "soldier": 1, "darwin": 1, "boy": 1}


def test_the_hold_at_five_loses_all_food_and_stops_production():
    """C-8.27."""
    party = Ship().give(food=2, ration=3, wood=1).rig(gear="cannons").damage(hold=4).storm(5, 1)
    assert party.phase("production").state.stock == {"wood": 1}


def test_the_keel_at_five_tears_out_two_wood():
    """C-8.27."""
    assert Ship().damage(keel=4).storm(6, 1).sheet.wood == 8


def test_sails_at_five_hold_the_ship_until_they_are_repaired():
    """C-8.27."""
    party = Ship().calm().damage(sails=5).night()
    assert party.sheet.position == "S"
    party.give(wood=2).day().plan("repair sails", "cook", "cook").resolve()
    assert party.night().sheet.position == "C1"


def test_a_location_at_five_that_is_damaged_again_loses():
    """C-8.9."""
    assert Ship().damage(rudder=5).storm(4).outcome is False
    assert Ship().damage(rudder=5).rig(protected="rudder").storm(4, 1).outcome is None


def test_a_hull_without_wood_loses():
    """C-8.9."""
    party = Ship().mark(wood=1).dawn("book").play("choose wood")
    assert (party.outcome, party.game.result.winners) == (False, ())


def test_the_ship_sails_one_space_after_supper():
    """X-24, C-8.19."""
    party = Ship().calm().give(food=5).phase("night").finish()
    assert (party.sheet.position, party.wounds) == ("C1", {})
    assert party.count("food") == 2, "nothing rots"


def test_hunger_wounds_at_sea():
    """C-8.19."""
    party = Ship().give(food=2).phase("night").play("starve darwin")
    assert party.wounds == {"darwin": 2}


def test_an_encounter_or_the_charts_edge_holds_the_ship():
    """C-8.19, Q-2."""
    assert Ship().night().sheet.position == "S"
    edge = Ship().at("S", "west").night()
    assert (edge.sheet.position, edge.levels, edge.wounds) == ("S", {}, {})


@pytest.mark.parametrize(
    ("heading", "reached"),
    [
        ("north-east", "A3"), ("east", "B4"), ("south-east", "C3"),
        ("south-west", "C2"), ("west", "B2"), ("north-west", "A2"),
    ],
)  # fmt: skip
def test_each_heading_leads_to_its_neighbour(heading, reached):
    """C-1.11."""
    assert Ship().at("B3", heading).night().sheet.position == reached


def test_reaching_the_destination_with_three_shoals_wins_at_once():
    """C-8.9."""
    for round_ in (7, 12):
        party = Ship().set(round=round_).measured(3).at("A3").night()
        assert (party.outcome, party.game.result.winners) == (True, (0, 1))


def test_with_two_shoals_the_ship_may_sail_on_from_the_destination():
    """C-8.9."""
    party = Ship().measured(2).at("A3").night()
    assert (party.sheet.position, party.outcome) == ("X", None)
    assert party.at("X", "south-west").night().sheet.position == "B4"


def test_round_twelve_ends_the_voyage():
    """C-8.9."""
    assert Ship().set(round=11).measured(3).night().outcome is None
    assert Ship().set(round=12).measured(3).night().outcome is False


def test_the_lookout_sees_the_neighbouring_encounters_without_meeting_them():
    """C-5.18."""
    party = Ship().hire("lookout").calm().night()
    seen = {each["waters"] for each in party.view["sheet"]["sea"] if each["top"]}
    assert (seen, party.happened(events.EncounterMet)) == ({"B1", "B2", "C2"}, [])
    sighted = party.sheet.top("C2")
    party.at("C2", clear=False).phase("event")
    assert party.happened(events.EncounterMet) == [("C2", sighted)]


def test_a_lookout_drawn_at_setup_sees_from_the_start():
    """C-5.18."""
    parties = (Ship(difficulty="easy", seed=seed, bare=False) for seed in range(30))
    party = next(each for each in parties if "lookout" in each.state.crew)
    assert {waters for waters, _ in party.sheet.sighted} == {"B1", "C1"}


def test_the_banned_skills_are_exactly_these():
    """C-8.20, Q-31."""
    allowed = set()
    for characters in (PARTIES[4], "missionary"):
        people = Ship(characters).view["people"]
        allowed |= {s["id"] for person in people for s in person["skills"] if not s["banned"]}
    assert allowed == {
        *("economical-construction", "craftsmanship", "handyman"),
        *("grandmas-recipe", "searching-talent", "stone-soup"),
        *("child-of-fortune", "motivational-speech", "frenzy", "one-body"),
        *("believe-in-success", "second-try"),
    }
    party = Ship("soldier,explorer").give_determination(soldier=9, explorer=9).day()
    assert [move for move in party.moves if move.startswith("use")] == ["use motivational-speech"]
    assert "cannot be used in this scenario" in party.why_not("use defense-plan")


def test_darwins_death_at_sea_loses():
    """C-4.2."""
    party = Ship().hurt(darwin=10).set(first=Role.DARWIN).rig(threatening="mast").dawn()
    assert party.outcome is False
