"""The replay's timelines, the ways into it and out of it, and the score sheet."""

from pathlib import Path

import pytest

import darwin_table as dt
from darwin_table.browser.device import Event
from darwin_table.games.beagle.campaign.leg import in_one_sitting
from darwin_table.play.timelines import timelines
from tests.games import beagle
from tests.games.beagle.kit import Party
from tests.games.beagle.recorded import recording
from tests.playing import played
from tests.pseudo import NAMES, pseudo_language, untranslated

CASES = Path(beagle.__file__).with_name("cases")


def case(name):
    return dt.loads((CASES / name).read_text("utf-8"))


def recorded(name, until=None):
    game, moves = recording(name)
    for move in moves[:until]:
        game.play(move)
    return game


def sit(tab, game):
    tab.go("")
    tab.choose_files("import", {"game.json": dt.dumps(game)})
    [key] = [key.rpartition(":")[2] for key in tab.store if ":game:" in key]
    tab.go(f"#game={key}")
    skip_story(tab)
    return key


def skip_story(tab):
    for skip in [each for each in tab.page.all(data_step=True) if each.text == "Skip"]:
        tab.tap(skip)


def press(tab, text):
    tab.tap(next(each for each in tab.page.all(data_action=True) if each.text == text))


def on_show(tab):
    return tab.app.screen.viewer.game


def attempts(tab):
    """The rounds of each, the one on show first."""
    groups = tab.page.all(class_="rounds")
    return {
        each.attributes["aria-label"]: [way.text for way in each.all("button")] for each in groups
    }


def test_each_attempt_at_a_leg_has_its_own_timeline(tab):
    game = case("replayed-leg.json")
    tab.go(f"#replay={sit(tab, game)}")
    assert attempts(tab) == {
        "1. Collect and Explore, attempt 2": list("12345"),
        "1. Collect and Explore, attempt 1": [*"123456789", "10"],
    }
    assert tab.page.one(class_="attempts panel").one("small").text == "Lost"
    assert tab.page.one(type="range").attributes["min"] == "200"
    press(tab, "Its chart")
    slider = tab.page.one(type="range").attributes
    assert (slider["min"], slider["max"], slider["value"]) == ("0", "199", "199")
    assert tab.page.all("figure", class_="chart")
    tab.tap(tab.page.one(id="seek-next"))
    assert (on_show(tab).plies, on_show(tab).state.round) == (200, 1)


def test_a_timeline_s_figures_are_those_of_its_own_attempt():
    game = case("replayed-leg.json")
    for timeline in timelines(game):
        end = game.at(timeline.last)
        assert timeline.samples[-1] == end.rules.tally(end.state)
        assert all(timeline.first <= ply < timeline.last for ply in timeline.starts.values())


@pytest.mark.parametrize("name", ["footsteps", "darwinci"])
def test_a_game_of_one_part_has_one_timeline_and_no_retry_before_its_end(tab, name):
    game = played(name, moves=9)
    assert [(each.first, each.last, each.part) for each in timelines(game)] == [(0, 9, None)]
    tab.go(f"#replay={sit(tab, game)}")
    assert tab.page.all(data_action="retry") == []


def test_a_last_round_that_asked_nothing_is_tried_again_from_the_decision_before_it(tab):
    game = case("last-round-button.txt")
    tab.go(f"#replay={sit(tab, game)}")
    tab.tap(tab.page.one(aria_label="Round 4"))
    assert on_show(tab).plies == game.plies - 1
    tab.do("retry")
    assert (tab.game.plies, tab.game.result) == (game.plies - 1, None)


def test_a_leg_is_tried_again_from_the_voyage_screen_while_the_voyage_goes_on(tab):
    moves = recording("campaign")[1]
    game = recorded("campaign", moves.index("sail on", moves.index("sail on") + 1))
    key = sit(tab, game)
    tab.tap(action="replay", value="1")
    assert list(attempts(tab)) == ["1. Collect and Explore", "2. Refit"]
    tab.tap(tab.page.one(aria_label="Round 3"))
    ply = on_show(tab).plies
    press(tab, "All attempts")
    assert on_show(tab).state.outcome.won
    tab.submit("seek", ply=str(ply))
    tab.do("retry")
    state = tab.game.state
    assert (state.scenario.key, state.round, in_one_sitting(state)) == (1, 3, False)
    tab.go(f"#game={key}")
    assert tab.game.moves == game.moves


@pytest.mark.parametrize("part", ["3", "x", ""])
def test_a_part_that_was_not_played_opens_the_replay_at_its_end(tab, part):
    game = recorded("campaign", 30)
    tab.go(f"#replay={sit(tab, game)}&part={part}")
    assert (on_show(tab).plies, list(attempts(tab))) == (30, ["1. Collect and Explore"])


def test_going_back_asks_first_by_tap_or_by_typing(tab):
    sit(tab, case("double-tap-loses-leg.txt"))
    tab.tap(confirm="stay")
    assert "This loses the scenario. Darwin would die." in tab.dialog
    tab.tap(move="stay")
    skip_story(tab)
    plies = tab.game.plies
    tab.tap(confirm="back 1")
    assert "You give up your wins of “Collect and Explore”, “Refit” and" in tab.dialog
    tab.do("dismiss", "menu", "text-view")
    tab.submit("typed", move="back 1")
    assert ("You give up your win" in tab.dialog, tab.game.plies) == (True, plies)
    tab.submit("typed", move="back 1")
    assert tab.game.moves[-1] == "back 1"


def test_the_autopilot_waits_for_the_person_after_a_loss(tab):
    sit(tab, case("autopilot-goes-back.txt"))
    tab.tap(move="stay")
    skip_story(tab)
    assert tab.game.moves[-1] == "stay"
    assert tab.page.all(data_move="replay")


def test_the_voyage_screen_spells_out_the_latest_result_and_an_earlier_one_if_asked(tab):
    moves = recording("campaign")[1]
    sit(tab, game := recorded("campaign", moves.index("sail on", moves.index("sail on") + 1)))
    first, second, *_ = (leg["carried"] for leg in game.view(0)["voyage"]["legs"])
    assert [line.text for line in tab.page.one(class_="vb-carried").all("p")] == second
    tab.tap(step="carried=1")
    assert [line.text for line in tab.page.one(class_="vb-carried").all("p")] == first
    tab.do("menu", "text-view")
    assert all(line in tab.dialog for line in second)


def test_the_voyage_and_its_timelines_are_in_whole_messages(tab):
    game = case("double-tap-loses-leg.txt")
    game.setup = game.setup._replace(seats=tuple(map(dt.Seat, NAMES[: game.players])))
    game.play("stay")
    with pseudo_language():
        key = sit(tab, game)
        tab.tap(tab.page.one(class_="button quiet vb-skip"))
        parts = [tab.page.one(id="beagle-voyage").text]
        parts += [
            each.attributes["aria-description"] for each in tab.page.all(aria_description=True)
        ]
        tab.go(f"#replay={key}")
        parts += [tab.page.one(class_="score-sheet attempt-end panel").text]
        assert untranslated(parts) == []


def rows(tab):
    return {
        row.one("th").text: row.one("td").text for row in tab.page.one(data_result=True).all("tr")
    }


@pytest.mark.parametrize("name", ["2-win", "3-win", "4-win"])
def test_a_win_without_points_shows_what_it_was_won_by_and_no_total(tab, name):
    sit(tab, game := recorded(name))
    goal = {
        part["label"]: "Yes" if part["need"] == 1 else f"{part['have']} of {part['need']}"
        for part in game.view(0)["goal"]
    }
    assert goal.items() <= rows(tab).items()
    assert "Total" not in rows(tab)


def test_a_homeward_that_saved_nothing_is_won_by_its_cures(tab):
    party = Party(scenario=5)
    party.sheet.cured = party.state.members
    sit(tab, party.win().game)
    assert (rows(tab)["Cured"], "Total" in rows(tab)) == ("3 of 3", False)


def test_the_score_sheet_says_why_the_bonus_was_lost(tab):
    game, moves = recording("campaign")
    game.pause(5 * 3600)
    for move in moves:
        game.play(move)
    sit(tab, game)
    assert rows(tab)["Total"] == str(game.result.scores[0])
    note = tab.page.one(data_result=True).one("header").text
    assert "bonus for one sitting is lost: the game was put aside" in note


def test_a_game_brought_from_elsewhere_says_at_its_next_move_that_the_bonus_is_lost(tab):
    sit(tab, game := recorded("campaign", 1))
    tab.send(Event("activate", data={"move": game.legal_moves()[0]}))
    lost = "bonus for one sitting is lost: the game was put aside"
    assert lost in tab.page.one(id="beagle-desk").text
    tab.do("log")
    assert lost in tab.dialog


def test_a_take_back_says_that_the_bonus_is_lost(tab):
    tab.go("#new=beagle&seats=human&seed=1")
    tab.send(Event("activate", data={"move": "use pipe-and-tobacco"}))
    tab.do("menu", "take-back")
    assert "It also loses the 10-point bonus" in tab.dialog
    tab.do("take-back")
    assert tab.game.moves == ("rewind",)
    assert "is lost: play went back" in tab.page.one(id="beagle-desk").text
