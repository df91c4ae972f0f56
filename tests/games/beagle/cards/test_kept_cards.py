"""Starting Items, Discovery tokens and the cards that are kept: what each does when used.

R-11, R-12, C-1.9, C-6.6, C-7.13.
"""

import pytest

from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.geography import Source, Space
from tests.games.beagle.cards.outcomes import (
    after,
    armed,
    assert_changed,
    built,
    camp,
    choice,
    covers,
    drawing,
    each_case,
    facts,
    given,
    supported_by,
    under_rain_and_snow,
)
from tests.games.beagle.kit import roll


def with_the_pot(outcome):
    return given(lambda party: party.own("pot"), outcome)


# fmt: off
AT_ANY_TIME = {
    "biscuits": "+food",
    "empty-bottle": "+weapon",
    "pipe-and-tobacco": choice({f"give {who}": f"+2 {who} Det"
                                for who in ("carpenter", "soldier", "darwin")}),
    "goat": "+food, +fur",
    "treasure": drawing("T05", then="+2 fur"),
    "old-machete": "+weapon",
    "thorny-bushes": "+palisade",
    "tobacco": "+morale",
    "herbs": with_the_pot("+morale"),
    "healing-herbs": with_the_pot(built("cure")),
    "poison": with_the_pot("+2 weapon"),
    "T06": given(lambda party: party.put("slow", "B2").put("rain", "weather")
                 .put("extra-wood", "camp-cost").put("block", "arrange"),
                 choice({"lift slow B2": "-slow on B2", "lift rain weather": "-rain on weather",
                         "lift extra-wood camp-cost": "-extra-wood on camp-cost"})),

    "petrified-bone": "+cabin fossil",
    "old-crate": "+cage",
    "field-notes": "+2 darwin Det",
    "odd-sample": choice({f"choose {kind}": f"+cabin {kind}" for kind in ("bird", "fish", "wood")}),

    "washed-up-cask": "+barrel",
    "sailcloth": "+fur",
    "rain-pool": given(lambda party: party.give(barrel=1), "-barrel, +full-barrel"),
}
AT_NIGHT = {
    "flask-of-rum": after("heal friday", "-friday wound"),
    "vegetables": with_the_pot(after("heal soldier; heal darwin", "-soldier wound, -darwin wound")),
    "T08": "-soldier wound, -darwin wound",
    "T18": after("heal soldier", "-2 soldier wound"),
}
# fmt: on
STARTING_ITEMS = (
    "bible",
    "biscuits",
    "empty-bottle",
    "flask-of-rum",
    "hammer-and-nails",
    "pipe-and-tobacco",
    "pistol",
    "storm-glass",
)  # fmt: skip
SCENARIO_2_TOKENS = ("washed-up-cask", "sailcloth", "copper-nails", "rain-pool")
KEPT_TOKENS = (
    "goat", "candles", "treasure", "old-machete", "thorny-bushes", "tobacco", "large-leaves",
    "herbs", "healing-herbs", "poison", "vegetables",
    "petrified-bone", "old-crate", "field-notes", "odd-sample", *SCENARIO_2_TOKENS,
)  # fmt: skip
WORDS = {"T06": "protective-amulet", "T08": "barrel", "T18": "bottle-of-wine"}


def camp_for(card):
    return camp(scenario=2 if card in SCENARIO_2_TOKENS else 1)


def use(card):
    return f"use {WORDS.get(card, card)}"


@each_case("now", {card: f"+2 kept {card}" for card in STARTING_ITEMS})
def test_a_starting_item_comes_with_two_uses(component, case):
    party = camp().threaten("captains-chest").plan("threat right 2", "soldier", "soldier")
    before = facts(party)
    party.resolve(component)
    assert_changed(before, party, case.changes, "+wood, -threat captains-chest")


@each_case(
    "now",
    {"fallen-tree": "+wood", "larvae": "+2 food"} | {each: f"+kept {each}" for each in KEPT_TOKENS},
)
def test_a_discovery_token_is_kept_unless_it_is_simply_a_resource(component, case):
    party = camp_for(component).plan("explore C1", "soldier", "soldier")
    before = facts(party)
    assert_changed(before, party.resolve(5, component), case.changes)


@each_case("power", AT_ANY_TIME)
def test_what_can_be_used_at_any_time(component, case):
    party = case.prepare(camp_for(component).keep(component))
    before = facts(party)
    case.answer(party.force(*case.forced).play(use(component)))
    assert_changed(before, party, case.changes, f"-kept {component}")


@each_case("power", AT_NIGHT)
def test_what_heals_only_at_night(component, case):
    party = case.prepare(camp().keep(component)).hurt(soldier=3, darwin=1, friday=1)
    assert use(component) not in party.moves
    before = facts(party.phase("night"))
    party.play(use(component), *case.moves)
    assert_changed(before, party, case.changes, f"-kept {component}")


def test_both_uses_of_a_starting_item_may_fall_in_one_round():
    party = camp().keep("biscuits", 2).play("use biscuits", "use biscuits")
    assert party.count("food") == 7
    assert "use biscuits" not in party.moves


@pytest.mark.parametrize(
    ("card", "set_up"),
    [
        ("goat", armed(0)),
        ("thorny-bushes", lambda party: party.set(shelter=False, levels={})),
        ("herbs", None),
        ("healing-herbs", None),
        ("poison", None),
        ("old-crate", lambda party: party.give(cage=4)),
    ],
)
def test_a_token_waits_for_what_it_needs(card, set_up):
    """C-1.14."""
    party = camp().keep(card)
    assert use(card) not in (set_up(party) if set_up else party).moves


@covers("bible")
@pytest.mark.parametrize(
    ("characters", "morale"), [("soldier,cook", "+morale"), ("soldier,cook,carpenter,explorer", "")]
)
def test_the_bible_makes_arranging_camp_give_3_determination_and_heal(characters, morale):
    party = camp(characters).keep("bible", 2).hurt(soldier=2)
    before = facts(party)
    party.plan("arrange", "soldier", aids=["bible"]).resolve()
    assert_changed(before, party, "-kept bible, +3 soldier Det, -soldier wound", morale)


BUILDERS = {"hammer-and-nails": "hammer", "candles": "candle", "T03": "treasure-candle"}


@covers(*BUILDERS)
@pytest.mark.parametrize("card", BUILDERS)
def test_a_single_use_pawn_supports_one_build(card):
    assert supported_by(BUILDERS[card], lambda: camp().keep(card)) == {"build shovel"}
    party = camp().keep(card)
    before = facts(party)
    party.plan("build shovel", "soldier", BUILDERS[card]).resolve(*roll(success=False))
    assert_changed(before, party, built("shovel"), f"-kept {card}")


@covers("T07")
def test_the_compass_supports_an_explore_and_is_not_used_up():
    assert supported_by("compass", lambda: camp().keep("T07")) == {"explore C1"}
    assert camp().keep("T07").plan("explore C1", "soldier", "compass").resolve().state.kept["T07"]


def hunt(party, *beasts):
    """The Carpenter hunts each of these, with Weapon 1."""
    party = armed(1)(party).stock_hunt(*beasts)
    for supporter in ("darwin", "friday")[: len(beasts)]:
        party.plan("hunt", "carpenter", supporter)
    return party.give_determination(darwin=0).resolve()


@covers("pistol", "T04", "X22")
@pytest.mark.parametrize(
    ("card", "word"), [("pistol", "pistol"), ("T04", "old-rifle"), ("X22", "surprising-discovery")]
)
def test_a_gun_adds_3_to_one_fight_once_the_beast_is_seen_but_saves_no_weapon_level(card, word):
    """R-7: strength 6 against 1 + 3, and a loss of 2 levels of which only 1 is there."""
    party = hunt(camp().keep(card), "tiger").play(f"use {word}")
    assert (party.wounds, party.count("weapon"), party.state.kept) == ({"carpenter": 3}, 0, {})


@covers("T09")
def test_the_sabre_adds_3_to_any_fight_for_a_wound():
    party = hunt(camp().keep("T09").own("cure"), "puma", "jaguar").play("use sabre", "use sabre")
    assert (party.wounds, party.state.kept) == ({"carpenter": 4}, {"T09": 1})


@covers("T02")
def test_the_helmet_spares_one_character_a_wound_in_each_fight_of_a_round():
    party = hunt(camp().keep("T02").own("cure"), "wild-dog", "fox").play("use helmet")
    assert party.wounds == {"carpenter": 1}
    assert party.draw("M04", "darwin").wounds == {"carpenter": 1, "darwin": 3}


@covers("T12")
def test_the_whip_disarms_traps_for_one_character_a_round():
    party = camp().keep("T12").put("trap", "gather").put("trap", "A1")
    party.plan("gather B2 wood", "soldier", "soldier").plan("gather A1 wood", "darwin", "friday")
    party.resolve("P03", "P11")
    assert party.moves == ["use whip", "suffer"]
    assert party.play("use whip").wounds == {"darwin": 2}


@covers("T15")
def test_the_backpack_finds_one_more_token_with_each_tile_that_one_character_lays():
    party = camp().keep("T15").lay(A1=0, B2=0, B3=0).own("map", "raft")
    party.plan("explore A1", "soldier", "map").plan("explore B2", "soldier", "raft")
    party.plan("explore C1", "carpenter", "carpenter")
    party.resolve(4, "candles", "goat", "poison", 5, "candles", "herbs", "tobacco", 6, "treasure")
    assert party.moves == ["keep goat", "keep poison"]
    party.play("keep poison", "keep herbs")
    assert party.state.kept == {"T15": 1, "candles": 2, "poison": 1, "herbs": 1, "treasure": 1}


@covers("T21")
def test_the_hammock_adds_1_determination_to_each_rest():
    party = camp().set(items=()).keep("T21").hurt(soldier=2)
    before = facts(party)
    party.plan("rest", "soldier").plan("rest", "soldier").resolve()
    assert_changed(before, party, "-2 soldier wound, +2 soldier Det")


@covers("T20")
def test_the_boxes_keep_all_food_overnight():
    assert camp().keep("T20").give(food=4).phase("night").finish().count("food") == 6


def test_the_barrel_keeps_2_food_once_emptied_which_takes_no_wound():
    assert camp().keep("T08").give(food=4).phase("night").finish().count("food") == 0
    party = camp().keep("T08").give(food=4).phase("night").play("use barrel")
    assert party.finish().count("food") == 2


@covers("T23")
def test_the_herbal_mixture_shows_the_next_event():
    party = camp().keep("T23").set(events={"book": 2}).force("E11").play("use herbal-mixture")
    assert party.state.kept == {}
    assert party.phase("event", "E05").finish().state.threats["right"].card == "E11"


@covers("T26")
def test_the_treasure_map_is_explored_for_2_treasures_and_spent_only_on_a_success():
    party = camp().keep("T26").plan("explore treasure-map", "soldier")
    assert party.resolve(*roll(success=False)).state.kept == {"T26": 1}
    before = facts(party.phase("action"))
    party.plan("explore treasure-map", "soldier").resolve(*roll(), "T05", "T25").play("draw")
    assert_changed(before, party, "-kept T26, +2 fur, +2 weapon")


@covers("large-leaves", "T13", "T16")
@pytest.mark.parametrize(
    ("card", "moves", "wood", "food", "uses_left"),
    [
        ("large-leaves", ["use large-leaves"], 2, 1, 0),
        ("T16", ["use blankets"], 1, 1, 0),
        ("T13", ["use old-clothes"], 2, 2, 1),
        ("T06", ["use protective-amulet", "lift snow weather"], 1, 1, 0),
        ("T06", ["use protective-amulet", "lift rain weather"], 2, 1, 0),
    ],
)
def test_what_wards_off_a_cloud(card, moves, wood, food, uses_left):
    """R-3.5."""
    party = under_rain_and_snow(camp().keep(card)).play(*moves).finish()
    assert (5 - party.count("wood"), 5 - party.count("food")) == (wood, food)
    assert party.state.kept.get(card, 0) == uses_left


def test_old_clothes_thaw_one_cloud_in_each_weather_phase():
    party = camp().keep("T13").set(items=(), round=4).put("snow", "weather")
    party.phase("weather", Face.SNOW).play("use old-clothes")
    assert "use old-clothes" not in party.moves
    assert "use old-clothes" in party.finish().next_round().phase("weather", Face.SNOW).moves


@covers("storm-glass")
def test_the_storm_glass_rolls_the_weather_before_the_plan_is_made():
    """C-15.7."""
    party = camp().keep("storm-glass", 2).set(round=8).give(roof=-5)
    before = facts(party)
    party.force(Face.DOUBLE_RAIN, Face.PALISADE).play("use storm-glass").reloaded()
    party.resolve(Face.SNOW, Face.BEAST).proceed().finish()
    assert_changed(before, party, "-kept storm-glass, -2 wood, -2 food, -palisade")


@covers("copper-nails")
def test_copper_nails_save_1_wood_on_one_repair():
    party = camp(scenario=2).keep("copper-nails").give(wood=-5)
    party.plan("repair rudder min", "soldier", "soldier", aids=["copper-nails"]).resolve()
    assert (party.sheet.repaired, party.state.kept) == (("rudder",), {})


def test_a_token_is_offered_one_last_time_before_the_scenario_ends_even_after_a_pass():
    """R-19."""
    party = camp().keep("petrified-bone").set(round=10).phase("night").play("pass", "stay")
    assert party.play("use petrified-bone").count("fossil") == 1


@pytest.mark.parametrize(("round", "asked"), [(4, False), (5, True)])
def test_a_party_that_has_passed_is_offered_its_biscuits_before_an_upkeep_it_cannot_pay(
    round, asked
):
    """C-4.10."""
    party = camp(scenario=4).give(food=-2, plant=4).keep("biscuits").set(round=round)
    assert ("use biscuits" in party.phase("night").play("pass", "stay").moves) == asked


def test_an_odd_sample_can_complete_a_set():
    """C-6.14, Q-10."""
    party = camp().keep("odd-sample").give(bird=2, fish=1).play("use odd-sample", "choose wood")
    assert party.state.scenario.cabin == {"bird": 1, "set": 1}


@covers("hatchet", "flock", part="token")
@pytest.mark.parametrize(("token", "good"), [("hatchet", "wood"), ("flock", "food")])
def test_the_hatchet_and_a_new_flock_yield_even_without_a_source(token, good):
    party = camp().put(token, "B1").exhaust("B1", "wood", "fish")
    before = facts(party)
    assert_changed(before, party.phase("production"), f"+{good}")


def test_a_new_flock_adds_to_a_gather_and_stays_on_its_tile():
    party = camp().put("flock", "B2").plan("gather B2 fish", "soldier", "soldier").resolve()
    assert party.count("food") == 7
    party.set(camp="B2").phase("night").play("continue", "move B1")
    assert (party.tokens("B1"), party.tokens("B2")) == ([], ["flock"])


def test_a_source_under_a_chest_gives_nothing_to_the_snare_or_the_shortcut():
    """C-15.6: but a card that skips Production does not stop the Chests."""
    party = camp().own("snare", "shortcut").put("snare", "B1").put("shortcut", "B2")
    party.sheet.chests = ((Space.B1, Source.FISH), (Space.B2, Source.FISH))
    before = facts(party)
    assert_changed(before, party.phase("production", 2, 2), "+2 wood, +2 cabin fish")
    before = facts(party.threaten("E46").ignore())
    party.phase("production", 3, 4)
    assert_changed(before, party, "-production skip, +2 cabin fish")
