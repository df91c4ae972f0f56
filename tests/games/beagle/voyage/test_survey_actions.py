"""Scenario 3: its actions, Inventions, tokens and adventures."""

import pytest

from darwin_table.games.beagle.engine import events as island
from darwin_table.games.beagle.scenarios.survey import events
from darwin_table.games.beagle.scenarios.survey.chart import Rotation
from tests.games.beagle.kit import roll
from tests.games.beagle.voyage.kit import PARTIES, Ship, wounds_rolled


def test_of_the_base_actions_only_arranging_and_rest_remain():
    """C-8.12, C-4.8."""
    moves = {action["move"].split()[0] for action in Ship().view["actions"]}
    assert moves == {"hunt", "repair", "build", "disassemble", "turn", "clear", "arrange", "rest"}
    assert "build weapon" not in Ship().give(wood=5).day().moves


def test_actions_resolve_in_the_ships_order():
    """C-8.12."""
    party = Ship(PARTIES[4]).hire("boy", "horse").give(wood=1, weapon=3).rig(threatening="sails")
    party.at("C2", clear=False).day()
    party.plan("rest", "cook").plan("arrange", "cook").plan("study", "darwin")
    party.plan("clear", "soldier").plan("turn", "soldier").plan("disassemble rope", "explorer")
    party.plan("gather wood", "explorer").plan("build harpoon", "carpenter")
    party.plan("repair keel", "carpenter").resolve(*roll() * 3, "turtle-eggs", *roll() * 3, 3)
    party.play("turn clockwise", "choose morale")
    assert [str(began.label).split()[0] for began in party.happened(island.ActionBegan)] == [
        "Repair", "Build", "Gather", "Take", "Turn", "Clear", "Study", "Arrange", "Rest",
    ]  # fmt: skip
    party.journal.clear()
    party.day().plan("repair mast", "cook", "cook").plan("hunt", "soldier", "horse")
    party.plan("threat sails", "darwin").resolve()
    labels = [str(began.label).split()[0] for began in party.happened(island.ActionBegan)]
    assert labels == ["Deal", "Hunt", "Repair"]


def test_a_threat_action_turns_the_card_back():
    """C-8.21, C-8.21a."""
    party = Ship().rig(threatening="mast").day().plan("threat mast", "cook")
    assert "already planned" in party.why_not("threat mast")
    party.resolve()
    assert (party.sheet.threatening, party.determination, party.wounds) == ((), {"cook": 1}, {})


def test_the_holds_threat_action_takes_a_combat():
    """C-8.21a, C-8.14."""
    party = Ship().rig(threatening="hold").day().plan("threat hold", "cook")
    party.resolve(*wounds_rolled(2))
    assert (party.sheet.threatening, party.wounds) == ((), {"cook": 2})


def test_a_hunt_is_a_combat_for_two_food():
    """X-16, C-8.14, C-8.21b."""
    party = Ship().give(weapon=2).plan("hunt", "cook", "soldier").resolve(*wounds_rolled(3))
    assert (party.wounds, party.count("food"), party.count("weapon")) == ({"cook": 1}, 2, 1)


def test_a_second_hunt_has_the_lower_weapon_which_stops_at_zero():
    """C-8.21b, C-8.14, Q-15."""
    party = Ship().give(weapon=1).plan("hunt", "cook", "cook").plan("hunt", "soldier", "soldier")
    party.resolve(*wounds_rolled(1) * 2)
    assert (party.wounds, party.count("food"), party.count("weapon")) == ({"soldier": 1}, 4, 0)


def test_frenzy_counts_in_combat_and_its_dice_are_not_rerolled():
    """C-8.14."""
    party = Ship().give_determination(soldier=3).day().plan("hunt", "soldier", "soldier")
    party.resolve(*wounds_rolled(3)).play("use frenzy")
    assert (party.wounds, party.determination) == ({}, {})
    cook = (
        Ship()
        .give_determination(cook=2)
        .day()
        .plan("hunt", "cook", "cook")
        .resolve(*wounds_rolled(3))
    )
    assert (cook.asking, cook.wounds) == (False, {"cook": 3})


def test_the_repair_of_the_books_example():
    """X-17, C-8.21c."""
    party = Ship().give(wood=1).damage(mast=3, cannons=4).rig(threatening="mast").day()
    costs = {action["move"]: action["cost"] for action in party.view["actions"]}
    party.plan("repair mast", "cook").resolve(*roll(adventure=True), 4)
    assert (party.count("wood"), party.levels, party.sheet.mended) == (1, {"cannons": 4}, ("mast",))
    assert (party.wounds, party.state.morale, party.sheet.threatening) == ({}, 0, ("mast",))
    assert costs["repair cannons"] == {"wood": 1}


@pytest.mark.parametrize(("level", "wood"), [(2, 0), (3, 0), (4, 1), (5, 2)])
def test_a_repair_costs_by_the_level(level, wood):
    """C-8.21c."""
    party = Ship().give(wood=2).damage(keel=level).rig(mended="keel").day()
    party.plan("repair keel", "cook", "cook")
    assert "already planned" in party.why_not("repair keel")
    party.resolve()
    assert (party.count("wood"), party.sheet.level("keel")) == (2 - wood, level - 1)
    assert party.sheet.mended == ("keel",)


def test_nothing_at_one_is_repaired_and_a_failure_changes_nothing():
    """C-8.21c."""
    party = Ship().give(wood=1).damage(mast=1, keel=4).day()
    assert "no damage" in party.why_not("repair mast")
    party.plan("repair keel", "cook").resolve(*roll(success=False))
    assert (party.levels, party.count("wood"), party.sheet.mended) == (
        {"mast": 1, "keel": 4},
        1,
        (),
    )


def test_a_repair_lifts_a_ban_only_for_the_next_planning():
    """C-8.27."""
    party = Ship().give(wood=2).damage(rudder=5).rig(gear="rudder").day()
    party.plan("repair rudder", "cook", "cook")
    assert "Rudder is at V" in party.why_not("turn")
    assert not party.resolve().asking, "the Oar is not offered"
    assert "turn" in party.day().moves


def test_a_rudder_at_five_still_turns_at_random():
    """C-8.27."""
    party = Ship().damage(rudder=5).dawn("green", None, Rotation.CLOCKWISE)
    assert party.sheet.heading == "south-east"


def test_the_islet_of_the_books_example():
    """X-18, C-8.21d, C-8.23."""
    party = Ship().at("B3").day().plan("gather food", "cook", "cook").plan("gather tree", "soldier")
    assert "already planned" in party.why_not("gather food")
    party.resolve(*roll(), "reptile-skeleton")
    assert (party.state.stock, party.determination) == ({"food": 3, "large-tree": 1}, {"darwin": 3})
    kinds = [type(e) for e in party.journal if type(e) in (island.DiceRolled, island.CardDrawn)]
    assert kinds == [island.DiceRolled, island.CardDrawn]
    assert not [move for move in party.day().moves if move.startswith("gather")]


def test_an_islet_that_gave_nothing_stays():
    """C-8.21d."""
    party = Ship().at("A1").day().plan("gather wood", "cook").resolve(*roll(success=False))
    assert (party.happened(island.CardDrawn), party.sheet.emptied) == ([], ())
    party.day().plan("gather wood", "cook", "cook").resolve("fresh-spring")
    assert (party.count("wood"), party.sheet.emptied) == (2, ("A1",))


def test_no_sixth_large_tree_can_be_gathered():
    """C-1.14."""
    assert "all the Large Trees" in Ship().give(large_tree=5).at("A1").day().why_not("gather tree")


def forage(party, token):
    return party.at("A1").day().plan("gather wood", "cook", "cook").resolve(token)


def test_the_special_tokens_resolve_as_they_are_drawn():
    """C-8.23."""
    assert forage(Ship(), "turtle-eggs").count("food") == 2
    spring = forage(Ship().hurt(cook=2, darwin=1, friday=1), "fresh-spring")
    assert spring.wounds == {"cook": 1, "friday": 1}
    tar = forage(Ship().damage(mast=1, keel=5), "tar")
    assert "mend mast" not in tar.moves
    tar.play("mend keel")
    assert (tar.levels, tar.sheet.mended, tar.state.kept) == ({"mast": 1, "keel": 4}, (), {})


def test_disassembling_moves_wood_from_the_hull_to_future():
    """X-19, C-8.21e."""
    party = Ship().plan("disassemble wood", "cook").plan("disassemble wood", "cook")
    party.plan("disassemble rope", "soldier", "soldier").resolve(*roll() * 2)
    assert len(party.happened(island.DiceRolled)) == 2
    assert all(gained.future for gained in party.happened(island.Gained))
    assert (party.sheet.wood, party.sheet.rope, party.state.stock) == (8, 3, {"wood": 2, "rope": 2})


@pytest.mark.parametrize(
    ("card_set", "held", "taken"), [(1, 5, 1), (2, 5, 2), (2, 3, 2), (2, 1, 1)]
)
def test_disassembling_takes_as_much_rope_as_it_says(card_set, held, taken):
    """C-8.21e."""
    party = Ship(card_set=card_set).mark(rope=held).day().plan("disassemble rope", "cook", "cook")
    assert party.view["plan"][0]["reward"].startswith(f"Move {taken} rope ")
    assert ("disassemble rope" in party.moves) is (held >= 2 * taken)
    party.resolve()
    assert (party.sheet.rope, party.count("rope")) == (held - taken, taken)


def test_the_last_wood_cannot_be_taken_even_if_planned():
    """C-8.21e."""
    party = Ship().mark(wood=2).day().plan("disassemble wood", "soldier", "soldier")
    assert "disassemble wood" not in party.moves
    party.plan("repair mast", "cook").resolve(*roll(adventure=True), 2)
    assert (party.sheet.wood, party.count("wood"), party.outcome) == (1, 0, None)


def test_clearing_an_encounter_frees_the_ship():
    """X-20, C-8.21g."""
    party = Ship().plan("clear", "cook", "cook")
    assert "clear" not in party.moves
    party.resolve()
    assert party.happened(island.DiceRolled) == []
    assert party.night().sheet.position == "C1"


def test_a_face_down_encounter_is_cleared_unseen():
    """C-8.21g."""
    party = Ship().at("B2", clear=False).dawn(None, "fog").day()
    party.plan("clear", "cook", "cook").plan("clear", "soldier", "soldier").resolve()
    assert [each[:2] for each in party.happened(events.EncounterRemoved)] == [
        ("B2", "fog"),
        ("B2", None),
    ]
    assert len(party.happened(events.EncounterMet)) == 1


def test_two_turns_are_chosen_as_they_resolve():
    """X-21, C-8.21f, C-8.15."""
    party = Ship().plan("turn", "cook", "cook").plan("turn", "soldier", "soldier").resolve()
    assert party.moves == ["turn clockwise", "turn anticlockwise"]
    party.play("turn anticlockwise", "turn anticlockwise")
    assert (party.sheet.heading, party.happened(island.DiceRolled)) == ("north-west", [])
    assert not any(turn.by_chance for turn in party.happened(events.ShipTurned))


def study(number):
    party = Ship().at("C1", clear=False).day()
    return party.plan("study", "darwin").resolve(number)


def test_darwin_studies_a_shoal_despite_an_encounter():
    """X-22, C-8.21h."""
    party = study(5)
    assert (party.count("food"), party.count("shoal")) == (1, 1)
    assert party.happened(island.DiceRolled) == []
    assert "study" not in party.day().moves


def test_only_darwin_studies():
    """C-8.21h."""
    assert "study" not in Ship().at("C1").day().plan("rest", "darwin").moves


def changes(party):
    """All that a row of a table can change, where it has."""
    hull = 10 - party.sheet.wood
    found = {"levels": party.levels, "wounds": party.wounds, "morale": party.state.morale}
    found |= {"determination": party.determination, "food": party.count("food"), "hull": hull}
    return {name: value for name, value in found.items() if value}


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (1, {"levels": {"keel": 3}}),
        (2, {"wounds": {"darwin": 1}}),
        (3, {}),
        (4, {"determination": {"darwin": 2}}),
        (5, {"food": 1}),
        (6, {"morale": 1}),
    ],
)
def test_each_shoal_has_its_effect(number, expected):
    """C-8.26."""
    assert changes(study(number)) == expected


HURT, HEARTENED = {"wounds": {"cook": 1}}, {"determination": {"cook": 1}}
FOUGHT = {"wounds": {"cook": 2}}
ADVENTURES = {
    "build nets": [HURT, {"hull": 1}, {"morale": -1}, {}, {}, HEARTENED],
    "disassemble rope": [FOUGHT, FOUGHT | {"food": 2}, {}, {}, {}, {"food": 2}],
    "clear": [HURT, {"morale": -1}, {"food": 0}, {}, {}, HEARTENED],
}


@pytest.mark.parametrize("action", ADVENTURES)
@pytest.mark.parametrize("pips", range(1, 7))
def test_each_sailing_adventure_has_its_effect(action, pips):
    """C-8.13, C-8.28."""
    party = Ship().give(rope=1, food=1).day().plan(action, "cook")
    party.resolve(*roll(adventure=True), pips, *wounds_rolled(2))
    assert {"food": 0} | changes(party) == {"food": 1} | ADVENTURES[action][pips - 1]


def test_friday_takes_a_wound_in_place_of_an_adventure():
    """C-8.13."""
    party = Ship().plan("clear", "friday").resolve(*roll(adventure=True))
    assert (party.wounds, party.happened(events.SailingAdventureRolled)) == ({"friday": 1}, [])


def test_a_harpoon_arrives_at_cleanup_and_can_be_built_again():
    """C-8.21i, C-8.22, C-8.18."""
    party = Ship().give(wood=2).day().plan("build harpoon", "cook", "cook")
    party.plan("build harpoon", "soldier", "soldier").plan("disassemble rope", "darwin")
    party.resolve(*roll(adventure=True), 1, *wounds_rolled(1))
    assert (party.count("weapon"), party.count("wood"), party.wounds) == (4, 0, {"darwin": 1})
    assert party.sheet.threatening == ()


@pytest.mark.parametrize(("card_set", "food"), [(1, 0), (2, 3)])
def test_a_harpoon_brings_a_catch(card_set, food):
    """C-8.22."""
    party = Ship(card_set=card_set).give(wood=1).day().plan("build harpoon", "cook", "cook")
    assert ("3 food" in party.view["plan"][0]["reward"]) is bool(food)
    assert party.resolve().count("food") == food


@pytest.mark.parametrize(("card_set", "guarded"), [(1, ["keel"]), (2, ["keel", "mast"])])
def test_one_planking_protects_so_many_locations(card_set, guarded):
    """C-8.22."""
    party = Ship(card_set=card_set).give(wood=1).day().plan("build planking", "cook", "cook")
    party.resolve().play(*(f"protect {each}" for each in guarded))
    assert (list(party.sheet.protected), party.asking) == (guarded, False)


@pytest.mark.parametrize(("protected", "given"), [("", 2), ("mast", 2), ("mast sails", 1)])
def test_no_planking_is_planned_for_tokens_that_another_will_take(protected, given):
    """C-8.22."""
    party = Ship().give(wood=2).rig(protected=protected).day()
    party.plan("build planking", "cook", "cook")
    assert party.view["plan"][0]["reward"].startswith(f"{given} Protection token")
    assert "build planking" not in party.moves


def test_a_card_turned_back_today_cannot_be_built_today():
    """C-8.21i."""
    party = Ship().give(wood=1).rig(threatening="mast").day().plan("threat mast", "cook")
    assert "shows the threat" in party.why_not("build harpoon")


def test_the_sea_anchor_skips_one_storm_and_one_nights_sailing():
    """C-8.22."""
    party = Ship().calm().give(rope=2).day().plan("build sea-anchor", "cook", "cook")
    assert "build sea-anchor" not in party.moves
    party.resolve().set(passing=True).phase("weather").play("use sea-anchor").finish()
    assert (party.happened(events.StormRolled), party.sheet.gear, party.count("rope")) == (
        [],
        (),
        1,
    )
    assert party.night().sheet.position == "S"
    assert party.night().sheet.position == "C1"


def test_a_sea_anchor_may_be_kept():
    """C-8.22."""
    party = Ship().rig(gear="sails").storm(1, 1)
    assert (party.levels, party.sheet.gear) == ({"mast": 4}, ("sails",))


def test_up_to_three_nets_feed_the_ship_whichever_side_their_card_shows():
    """C-8.22, C-8.18, C-8.11."""
    party = Ship().give(rope=2).rig(gear="cannons cannons").day().plan("build nets", "cook", "cook")
    assert "build nets" not in party.moves
    party.resolve().rig(threatening="cannons").phase("production")
    assert party.state.stock == {"rope": 1, "food": 4}


def test_each_oar_gives_a_free_turn_from_the_next_round():
    """C-8.22, Q-11, Q-14."""
    party = Ship().give(large_tree=3).day().plan("build oar", "cook", "cook")
    party.plan("build oar", "soldier", "soldier")
    assert "build oar" not in party.moves
    assert not party.resolve().asking
    party.day().resolve().play("turn clockwise", "turn clockwise")
    assert (party.sheet.heading, party.asking) == ("south-west", False)
    assert party.day().resolve().play("hold course").sheet.heading == "south-west"


@pytest.mark.parametrize("good", ["rope", "fur"])
def test_hammocks_add_to_rest_once_they_have_arrived(good):
    """C-8.22, C-8.21i."""
    party = Ship().give(**{good: 2}).hurt(darwin=3).day()
    party.plan(f"build hammocks {good}", "cook", "cook").plan("rest", "darwin").resolve()
    assert (party.wounds, party.count(good)) == ({"darwin": 2}, 1)
    assert f"build hammocks {good}" not in party.day().moves
    assert party.plan("rest", "darwin").resolve().wounds == {}


def test_planking_protects_at_once_and_has_three_tokens():
    """C-8.22, C-8.21i, Q-14."""
    party = Ship().give(wood=2).rig(protected="mast sails").at("C1").day()
    party.plan("build planking", "cook", "cook").plan("study", "darwin")
    assert "build planking" not in party.moves
    assert "protect mast" not in party.resolve(1).moves
    party.play("protect keel")
    assert (party.levels, party.sheet.protected, party.count("wood")) == ({}, ("mast", "sails"), 1)


def test_a_shoal_warns_of_the_keel_and_a_fatal_blow_is_told_with_its_cause():
    """C-8.26, C-8.17."""
    party = Ship().damage(keel=5).at("C1").day().plan("study", "darwin")
    warning = "One chance in 6: The ship takes 1 damage to her Keel."
    assert party.view["plan"][0]["reward"].endswith(warning)
    [blow] = party.resolve(1).happened(events.FatalDamage)
    assert (blow.location, str(blow.why.label)) == ("keel", "Study the Shoal")


def test_a_repair_tells_of_its_reroll_token_unless_one_was_there():
    """C-8.21c."""
    party = Ship().rig(mended="mast").day().plan("repair mast", "cook", "cook")
    party.plan("repair keel", "soldier", "soldier").resolve()
    assert party.happened(events.RerollPlaced) == [("keel",)]
