"""The campaign's round on the page: few taps, and a story that is never cut short."""

import pytest

from tests.page import solo_rounds
from tests.page.friends import move, read_on
from tests.page.test_manners import campaign, plan, rest

START = "#new=beagle&seats=human&seed=2&scenario=1&difficulty=easy&characters=carpenter"


class Player:
    """Taps only what is on show, and counts."""

    def __init__(self, tab):
        self.tab, self.taps = tab, 0
        tab.go(START)

    def tap(self, element):
        self.taps += 1
        self.tab.tap(element)

    def send(self, piece, verb, team):
        self.tap(self.tab.page.one(data_spot=piece))
        offers = self.tab.page.all(data_then=team)
        self.tap(next(each for each in offers if each.data["move"].startswith(verb)))

    def finish_the_action(self):
        for done in self.tab.page.all(data_move="done"):
            self.tap(done)

    def on_to_the_morning(self):
        while True:
            page = self.tab.page
            ways = (
                page.all(id="vb-next") or page.all(data_move="stay") or page.all(data_move="pass")
            )
            ways = ways or page.all(data_move="confirm")
            if not ways:
                return
            self.tap(ways[0])


def desk(tab):
    return tab.page.one(id="beagle-desk").text


def two_explorers(tab):
    tab.go(START)
    plan(tab, "explore B2", "lead carpenter", "add carpenter", "done")
    plan(tab, "explore A1", "lead darwin", "add dog", "done", "confirm")
    return tab


def test_a_quiet_solo_round_of_three_actions_takes_at_most_twelve_taps(tab):
    player = Player(tab)
    player.send("space:B2", "explore", "lead darwin,add dog")
    player.send("space:A1", "explore", "lead carpenter,add carpenter")
    player.send("threat:right", "threat", "lead friday")
    player.finish_the_action()
    player.on_to_the_morning()
    assert "Round 2" in desk(tab)
    assert player.taps <= 12


def test_a_tap_on_the_next_place_finishes_an_action_that_can_stand(tab):
    tab.go(START)
    plan(tab, "explore B2")
    assert "info" in tab.page.one(data_spot="space:A1").data  # nobody leads it yet
    plan(tab, "lead carpenter")
    assert "info" in tab.page.one(data_spot="space:B2").data
    tab.tap(spot="space:A1")
    assert tab.game.moves[-1] == "done"
    assert tab.page.all(data_move="explore A1", data_then="lead darwin")


def test_the_workshop_stays_open_from_one_action_to_the_next(tab):
    tab.go(START)
    tab.tap(tab.page.one(id="vb-tab-build"))
    tab.tap(spot="invention:shovel")
    tab.tap(move="build shovel", then="lead carpenter,add carpenter")
    assert tab.page.one(id="vb-tab-build").attributes["aria-expanded"] == "true"


def test_the_autopilot_s_first_day_can_be_entered_and_counted(new_tab):
    [taps] = solo_rounds.count(new_tab, scenario=1, seed=0, rounds=1)
    assert 5 <= taps[solo_rounds.PLANNING] <= 14
    assert taps[solo_rounds.READING] > 0


def test_a_window_in_which_nothing_matters_is_passed_as_a_recorded_move(tab):
    two_explorers(tab)
    assert tab.game.moves[-2:] == ("confirm", "pass")
    assert "Explore Midway" in desk(tab)


def test_a_player_who_always_wants_to_be_asked_is(tab):
    tab.go("#settings")
    tab.submit("settings", confirm="no", asks="always")
    assert two_explorers(tab).game.moves[-1] == "confirm"
    read_on(tab)
    assert tab.page.all(data_move="pass")


def test_a_take_back_withdraws_the_players_own_move_and_not_the_pages(tab):
    two_explorers(tab).do("menu", "take-back", "take-back")
    assert "confirm" in tab.game.legal_moves()


def test_a_skill_is_used_from_its_owner_and_says_its_price(tab):
    tab.go(START)
    tab.tap(spot="person:carpenter")
    assert "Costs 3 Determination. The Carpenter has 3." in desk(tab)
    assert desk(tab).index("Use A New Idea") < desk(tab).index("life left")
    tab.tap(move="use a-new-idea")
    assert tab.game.moves == ("use a-new-idea",)


def test_a_reload_returns_to_the_same_page_and_hint_waits_for_the_last(tab, new_tab):
    first = desk(two_explorers(tab))
    assert "disabled" in tab.page.one(data_action="hint").attributes
    assert desk(new_tab(tab.store, tab.dom.address)) == first
    tab.tap(tab.page.one(id="vb-next"))
    assert desk(new_tab(tab.store, tab.dom.address)) == desk(tab) != first
    read_on(tab)
    assert not new_tab(tab.store, tab.dom.address).page.all(id="vb-next")


def test_the_log_and_the_journal_stop_at_the_page_on_show(tab):
    def told():
        tab.do("log")
        log = tab.dialog
        tab.do("chronicle")
        journal = tab.dialog
        tab.do("dismiss")
        return log.count("is charted"), len(journal)

    two_explorers(tab)
    finds, length = told()
    read_on(tab)
    assert (finds, told()[0]) == (1, 2)
    assert length < told()[1]


def test_the_night_has_its_own_page_with_each_wound_its_cause_and_the_life_left(tab):
    read_on(two_explorers(tab))
    move(tab, "stay")
    while tab.page.all(data_move="pass"):
        move(tab, "pass")
    assert "Darwin takes 1 wound. The open air 10 of 11 life left." in desk(tab)
    assert "Round 2" not in desk(tab)
    read_on(tab)
    assert ("Round 2" in desk(tab), "wound. The open air" in desk(tab)) == (True, False)


@pytest.mark.parametrize("last", [0, 1])
def test_every_friend_is_told_the_whole_day(new_tab, last):
    tabs = ann, bo = campaign(new_tab)
    rest(ann, "cook", "cook", "darwin")
    rest(bo, "soldier", "soldier")
    for tab in (tabs[1 - last], tabs[last]):
        move(tab, "confirm")
    for tab in tabs:
        assert (desk(tab).count("Rest") >= 5, bool(tab.page.all(id="vb-next"))) == (True, True)
