"""The Voyage of the Beagle in a real browser: the tutorial, touch and the keyboard."""

import re
from functools import cache

from playwright.sync_api import expect

import darwin_table as dt
from darwin_table.games.beagle.board.lessons import LESSONS
from darwin_table.games.beagle.board.panels import panel_for
from tests.browser.helpers import at_ply, current, go, press
from tools import soak

POINTED_AT = "[data-spotlit]:visible, .vb-drawer:has([data-spotlit]) > .vb-tab"
"""What a lesson points at, or the tab that it lies behind."""
FIRST_DAY = "#new=beagle&seats=human&seed=2&scenario=1&difficulty=easy&characters=carpenter"
BOARDS = [(1, 4), (2, 1), (3, 4), (4, 4), (5, 1)]
"""Each scenario, with a number of players."""


@cache
def midway(scenario, players):
    """A link to a half-made plan in the fourth round."""
    for game in soak.positions(scenario, players, "easy", seed=players):
        planning = (
            game.state.round >= 4 and len(game.state.plan) == 1 and "rest" in game.legal_moves()
        )
        if planning:
            return dt.link(game), game.plies
    raise AssertionError("the game ended too soon")


def test_one_tap_on_a_portrait_begins_an_action_and_the_plan_can_be_undone(visitor):
    page = visitor.open(FIRST_DAY)
    press(page, "Midway")
    press(page, "Explore Midway, led by Darwin")
    press(page, "Add the Dog")
    expect(page.locator('[data-spot="space:B2"] [data-piece^=pawn]')).to_have_count(2)
    press(page, "Remove: Explore Midway")
    expect(page.locator('[data-spot="space:B2"] [data-piece^=pawn]')).to_have_count(0)

    press(page, "The goal")
    press(page, "Give up this scenario")
    expect(page.locator("dialog")).to_contain_text("The game ends, and is lost.")
    press(page, "Give up this scenario", "dialog")
    expect(page.locator("[data-result]")).to_contain_text("Collect and Explore is lost")


def first_of(page, *selectors):
    """The first of these that is on show, found in one trip to the page."""
    return page.evaluate(
        """selectors => selectors.find(selector =>
            [...document.querySelectorAll(selector)].some(each => each.getClientRects().length))""",
        selectors,
    )


ONWARD = (
    "dialog [data-move]",
    "#vb-next",
    "[data-move=confirm]",
    "[data-confirm=confirm]",
    "[data-move=pass]",
    "[data-confirm=pass]",
    "[data-move=done]",
    ".vb-answers [data-move]",
    ".vb-who[data-move]",
    ".vb-begin",
    '[data-spot="field:arrange"]',
    "#vb-tab-camp",
)
"""What someone with no ambition taps, by preference."""


def test_a_newcomer_on_a_phone_follows_the_tutorial_to_its_end(phone):
    page, seen = phone.open("#tutorial=beagle"), []
    for _ in range(120):
        lesson = page.locator(".lesson h2")
        if lesson.count() and lesson.inner_text() not in seen:
            seen.append(lesson.inner_text())
            expect(page.locator(POINTED_AT).first).to_be_in_viewport()
        if str(LESSONS[-1].title) in seen:
            break
        pointed = "[data-spotlit] [data-move='add dog']", "[data-spotlit][data-step]"
        page.locator(first_of(page, "[data-action=next-lesson]", *pointed, *ONWARD)).first.tap()
    assert {*seen, "Skills and supplies"} == {str(lesson.title) for lesson in LESSONS}


def test_each_later_scenario_opens_with_a_tour_and_keeps_its_goal_in_view(phone):
    page = phone.open()
    for scenario, players in BOARDS[1:]:
        link, plies = midway(scenario, players)
        go(page, link)
        at_ply(page, plies)
        for lesson in panel_for(scenario).tour:
            expect(page.locator(".lesson h2")).to_have_text(str(lesson.title))
            expect(page.locator(POINTED_AT).first).to_be_in_viewport()
            press(page, "Next", ".lesson")
        expect(page.locator(".lesson")).to_have_count(0)
        expect(page.locator("#beagle-goal")).to_be_in_viewport(ratio=1)


def test_enter_on_a_hex_takes_the_focus_to_its_first_leader(visitor):
    page = visitor.open(FIRST_DAY)
    page.locator('[data-spot="space:B1"]').focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("^Midway: unexplored"))
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_accessible_name("Explore Midway, led by the Carpenter")
    page.locator('[data-spot="field:rest"]').focus()
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("^Rest, led by"))


def test_a_scenario_is_played_to_its_end_by_keyboard(visitor):
    page = visitor.open("#new=beagle&seats=human&seed=3&scenario=3&difficulty=hard")
    page.keyboard.press("Tab")
    while not page.locator("[data-result]").count():
        wanted = first_of(page, "[data-action=next-lesson]", *ONWARD)
        route = """wanted => {
            const stops = [...document.querySelectorAll("a, button:enabled, [tabindex='0']")]
                .filter(each => each.getClientRects().length);
            const from = stops.indexOf(document.activeElement);
            return stops.findIndex(each => each.matches(wanted)) - from;
        }"""
        assert page.evaluate("document.activeElement !== document.body")
        while distance := page.evaluate(route, wanted):
            for _ in range(abs(distance)):
                page.keyboard.press("Tab" if distance > 0 else "Shift+Tab")
        page.keyboard.press("Enter")
    game = current(page)
    assert game.result is not None
    assert game.moves.count("confirm") >= 2
