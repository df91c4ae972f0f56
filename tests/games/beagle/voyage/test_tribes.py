"""Scenario 4: its setup, the Tribes' moves and moods, and its actions."""

import pytest

from darwin_table.games.beagle.components import Item
from darwin_table.games.beagle.engine import events as island
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.land import CloseTile
from darwin_table.games.beagle.engine.logic import Book
from darwin_table.games.beagle.scenarios.tribes import events
from tests.games.beagle.kit import roll
from tests.games.beagle.voyage.kit import PARTIES, Visitors


def test_the_setup_alone():
    """C-9.1, C-12.2."""
    party = Visitors(difficulty="standard", bare=False)
    state = party.state
    assert (set(state.items), party.count("weapon")) == ({"rope", "knife", "shovel"}, 1)
    assert (state.stock, list(state.kept.values()), state.threats) == ({"ration": 3}, [2, 2], {})
    assert (state.events, state.phase, state.first) == ({"book": 5, "question": 5}, "event", "cook")
    assert (party.count("shoal"), party.count("plant"), party.determination) == (3, 4, {})
    assert (len(state.inventions), list(state.island)) == (6 + 2 + 5, ["B1"])


@pytest.mark.parametrize(
    ("players", "tribes", "secrets"), [(1, 2, 2), (2, 2, 2), (3, 3, 3), (4, 4, 3)]
)
def test_totems_reveal_the_tribes_in_play_in_order(players, tribes, secrets):
    """C-9.2, C-9.3, C-9.4."""
    party = Visitors(PARTIES[players]).hire("horse")
    assert (len(party.view["sheet"]["tribes"]), party.view["goal"][0]["need"]) == (tribes, secrets)
    order = {"B2": 1, "A1": 2, "C1": 4, "A2": 5, "C2": 6, "B3": 7}
    for space, tile in order.items():
        far = space in ("A2", "C2", "B3")
        party.day().plan(f"explore {space}", "cook", "horse" if far else "cook").resolve(tile)
    assert (party.spaces, party.boxes) == (list(order)[1 : tribes + 1], [4] * tribes)


@pytest.mark.parametrize(("captured", "won"), [(1, False), (2, True)])
def test_the_goal_is_checked_when_round_ten_ends(captured, won):
    """C-9.3."""
    party = Visitors().meet("B4", "B4").give(secret=captured, food=4).set(round=9, shelter=True)
    party.mark(
        tribes=tuple(t._replace(captured=n < captured) for n, t in enumerate(party.sheet.tribes))
    )
    assert party.night().outcome is None
    assert party.give(food=2).night().outcome is won


@pytest.mark.parametrize(
    ("characters", "difficulty", "before", "after"),
    [
        ("cook,soldier,explorer", "hard", (4, 6), [4, 5]),
        ("cook,soldier", "easy", (5, 5), [4, 5]),
        ("cook,soldier", "standard", (4, 6), [3, 4]),
        ("cook", "hard", (1, 1), [1, 1]),
    ],
)
def test_the_book_lowers_the_best_mood_and_thrice_for_a_small_party(
    characters, difficulty, before, after
):
    """C-9.4, C-9.17."""
    party = Visitors(characters, difficulty=difficulty)
    assert party.meet("A1", "A2", boxes=before).happen(Book()).boxes == after


def test_hidden_tribes_are_left_alone():
    """C-9.4, C-15.7."""
    party = Visitors().happen(Book()).phase("event").phase("weather", Face.PALISADE).finish()
    assert {tribe["box"] for tribe in party.view["sheet"]["tribes"]} == {4}
    assert (party.happened(island.D6Rolled), party.wounds) == ([], {})


@pytest.mark.parametrize(
    ("start", "ends"),
    [
        ("B2", ["A2", "B3", "C2", "C1", "B1", "A1"]),
        ("B4", ["C3", "B1", "A3", "C3", "B3", "A3"]),
        ("A1", ["B1", "A2", "B2", "B1", "A3", "C2"]),
        ("C2", ["B3", "C3", "A1", "A3", "C1", "B2"]),
    ],
)
def test_a_tribe_moves_by_the_die_and_wraps_round(start, ends):
    """X-25, X-26, C-9.5."""
    party = Visitors().meet(start)
    assert party.view["sheet"]["tribes"][0]["wanders"] == ends
    for pips, end in enumerate(ends, 1):
        assert party.meet(start).phase("event", pips).spaces == [end]


def test_tribes_move_after_the_event_card_in_number_order():
    """C-9.5."""
    party = Visitors().meet("B2", "A1").event("E59", 5, 4)
    assert party.spaces == ["B1", "B1"]
    told = [type(e) for e in party.journal if type(e) in (island.CardDrawn, events.TribeMoved)]
    assert told == [island.CardDrawn, events.TribeMoved, events.TribeMoved]


def test_the_signal_fire_needs_fire_and_holds_one_tribe_a_round():
    """C-9.13."""
    party = Visitors(PARTIES[3])
    assert "needs the Fire" in party.why_not("build signal-fire")
    party.own("fire").day().plan("build signal-fire", "cook", "cook").resolve()
    assert "build signal-fire" not in party.day().moves
    party.meet("B2", "B2", "B2").phase("event", 1, 2, 3)
    assert "North Reach" in party.view["moves"][0]["label"], "the roll is known"
    assert party.play("let go", "use signal-fire").spaces == ["A2", "B2", "C2"]
    assert "use signal-fire" in party.phase("event").moves


def test_production_is_as_usual():
    """C-9.6."""
    assert Visitors().meet("B1").phase("production").state.stock == {"wood": 1, "food": 1}


def test_the_brainstorm_of_the_books_example():
    """X-27, C-9.7, Q-19."""
    party = Visitors("soldier,missionary,cook").give_determination(
        soldier=3, missionary=1, cook=3, darwin=2
    )
    party.set(inventions=()).day().force(Item.FURNACE, Item.SNARE)
    party.play("brainstorm", "pay soldier", "pay soldier", "pay missionary", "pay cook")
    assert party.moves == ["add furnace", "add snare"]
    party.play("add snare")
    assert (party.state.inventions, party.state.shelved) == (("snare",), ("furnace",))
    assert party.determination == {"soldier": 1, "cook": 2, "darwin": 2}
    assert "brainstorm" not in party.moves
    assert "brainstorm" in party.next_round().day().moves


def test_a_brainstorm_takes_one_determination_a_member_before_any_action_is_planned():
    """C-9.7, Q-19."""
    assert "brainstorm" not in Visitors().give_determination(cook=2, friday=5).day().moves
    party = Visitors().give_determination(cook=2, darwin=1).day()
    assert "brainstorm" not in party.plan("rest", "cook").moves
    assert party.play("remove 1", "brainstorm").determination == {}


@pytest.mark.parametrize(
    ("face", "boxes"),
    [
        (Face.PALISADE, [3, 4, 4, 4]),
        (Face.BLANK, [4, 3, 4, 4]),
        (Face.FOOD, [4, 4, 3, 4]),
        (Face.BEAST, [4, 4, 4, 3]),
    ],
)
def test_the_red_die_offends_a_tribe_and_spares_the_party(face, boxes):
    """X-30, C-9.8, C-9.16, Q-17."""
    party = Visitors(PARTIES[4]).meet(*["A1"] * 4).give(palisade=1, food=1)
    party.phase("weather", face).finish()
    assert party.boxes == boxes
    assert (party.count("palisade"), party.count("food"), party.wounds) == (1, 1, {})


def test_the_red_die_is_rolled_once_a_round_and_the_rain_die_from_round_six():
    """C-9.8, C-15.7."""
    party = Visitors().put("animals", "weather").phase("weather").finish()
    assert [len(rolled.faces) for rolled in party.happened(island.WeatherRolled)] == [1]
    dice = [each["dice"] for each in party.view["weather"]["rounds"]]
    assert dice == [["animals"]] * 5 + [["rain", "animals"]] * 5


def test_the_storm_glass_foretells_which_tribe_takes_offence():
    """C-15.7."""
    party = Visitors().meet("A1").keep("storm-glass").day(Face.PALISADE).play("use storm-glass")
    assert party.boxes == [4]
    assert party.phase("weather").finish().boxes == [3]


@pytest.mark.parametrize(
    ("box", "palisade", "determination", "culture", "secret"),
    [
        (1, 1, 1, 0, None),
        (2, 2, 1, 0, None),
        (3, 2, 1, 0, None),
        (4, 2, 2, 0, None),
        (5, 2, 2, 1, None),
        (6, 2, 2, 1, None),
        (7, 2, 2, 1, "B4"),
    ],
)
def test_each_box_has_its_reaction_wherever_the_tribe_is(
    box, palisade, determination, culture, secret
):
    """C-9.12, C-9.17, Q-21."""
    party = Visitors().set(shelter=True).give(palisade=2).meet("B4", boxes=[box])
    party.give_determination(cook=2, soldier=2, darwin=2).night()
    assert (party.count("palisade"), party.sheet.culture) == (palisade, culture)
    assert party.determination == dict.fromkeys(("cook", "soldier", "darwin"), determination)
    assert party.sheet.tribe(1).secret == secret


def test_a_hostile_tribe_wounds_those_who_cannot_pay():
    """C-9.17."""
    party = Visitors().set(shelter=True).meet("B4", boxes=[1]).give_determination(cook=1).night()
    assert party.wounds == {"cook": 1, "soldier": 2, "darwin": 2}


def test_a_secret_is_revealed_once_and_stays_where_it_is():
    """C-9.12."""
    party = Visitors().set(shelter=True).meet("B2", boxes=[7]).night()
    party.phase("event", 1).night()
    assert (party.spaces, party.sheet.tribe(1).secret, party.sheet.culture) == (["A2"], "B2", 2)
    assert "explored first" in party.day().why_not("capture secret 1")
    party.lay(B2=1).day().plan("capture secret 1", "cook", "cook").resolve().night()
    assert (party.count("secret"), party.sheet.tribe(1).secret) == (1, None)


def test_a_secret_on_the_camp_tile_is_captured_with_the_exploration_dice():
    """X-28, C-9.15."""
    party = Visitors().meet("B4").secret(1, "B1").day().plan("capture secret 1", "cook")
    party.resolve(*roll())
    assert (party.count("secret"), party.happened(island.DiceRolled)[0].field) == (1, "explore")


def test_distance_counts_for_secrets_and_enticing():
    """C-9.14, C-9.15."""
    party = Visitors().lay(B2=1, B3=3).meet("A1").secret(1, "B3").give(wood=1).day()
    pawns = {action["move"]: (action["pawns"], action["sure"]) for action in party.view["actions"]}
    assert (pawns["capture secret 1"], pawns["entice 1 B3"]) == ((2, 3), (2, 2))


def test_a_closed_tile_gives_a_secret_back_to_its_tribe():
    """C-15.5."""
    party = Visitors().set(shelter=True).lay(B2=1).meet("B2", boxes=[7]).secret(1, "B2")
    party.happen(CloseTile(Space.B2)).night()
    assert (party.sheet.tribe(1).secret, party.sheet.culture) == (None, 1)
    assert party.phase("event", 2).night().sheet.tribe(1).secret == "B3"


@pytest.mark.parametrize("food", ["food", "ration"])
def test_enticing_moves_a_tribe_and_the_bait_comes_back(food):
    """X-29, C-9.14."""
    party = Visitors().lay(B2=1, A1=3).meet("B4", "C3").give(**{food: 2}).day()
    assert "enticed to the camp" in party.why_not("entice 2 B1")
    assert "costs 1 wood" in party.why_not("entice 1 B2")
    assert "entice 2 C1" not in party.moves
    party.plan("entice 2 B2", "cook")
    assert "already planned" in party.why_not("entice 2 A1")
    party.resolve()
    assert (party.spaces, party.state.stock) == (["B4", "B2"], {food: 2})
    assert [each[:3] for each in party.happened(island.Gained)] == [(food, 1, True)]


def test_bait_that_was_never_paid_does_not_come_back():
    """C-9.14."""
    party = Visitors("carpenter,cook").lay(B2=1).meet("B4").give_determination(carpenter=2).day()
    party.plan("entice 1 B2", "carpenter", aids=["economical-construction"]).resolve()
    assert (party.spaces, party.count("wood")) == (["B2"], 0)


@pytest.mark.parametrize(("players", "trophies"), [(4, 1), (3, 0)])
def test_a_hunt_gives_a_trophy_when_tribe_four_is_in_play(players, trophies):
    """C-9.16."""
    party = Visitors(PARTIES[players]).stock_hunt("birds").day().plan("hunt", "cook", "cook")
    assert party.resolve().count("trophy") == trophies


@pytest.mark.parametrize(("card_set", "wood"), [(1, 1), (2, 3)])
def test_at_most_three_trinkets_are_held(card_set, wood):
    """C-9.13."""
    party = Visitors(card_set=card_set).give(wood=3, trinket=1).day()
    party.plan("build trinket", "cook", "cook")
    party.plan("build trinket", "soldier", "soldier")
    assert "build trinket" not in party.moves
    assert party.resolve().state.stock == {"wood": wood, "trinket": 3}


def test_the_special_tokens():
    """C-9.13."""
    party = Visitors().meet("A1", "A2").hurt(cook=3, darwin=1)
    for token in ("glass-beads", "carved-mask", "pelt", "healing-paste"):
        party.keep(token)
    party.day().play("use glass-beads", "please 2", "use carved-mask", "use pelt")
    party.play("use healing-paste", "heal cook")
    assert (party.boxes, party.sheet.culture, party.count("fur")) == ([4, 5], 1, 1)
    assert (party.wounds, party.state.kept) == ({"cook": 1, "darwin": 1}, {})


def test_a_party_that_passed_is_still_offered_its_mask_on_the_last_night():
    party = Visitors().keep("carved-mask").give(ration=9).set(shelter=True, passing=True)
    assert not party.phase("night").asking
    assert "use carved-mask" in party.set(round=10).phase("night").moves


@pytest.mark.parametrize(("round_", "left"), [(4, 2), (5, 0), (10, 0)])
def test_upkeep_comes_before_rotting_in_rounds_five_and_ten(round_, left):
    """C-9.9, C-4.10."""
    party = Visitors().set(round=round_, shelter=True).give(food=5).phase("night").finish()
    assert sum(rotted.amount for rotted in party.happened(island.FoodRotted)) == left
    assert (party.count("plant"), party.wounds) == (5, {})
