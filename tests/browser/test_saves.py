"""No game is ever lost: the shelf, failing storage, other tabs, crashes and faults."""

import json
import re

from playwright.sync_api import expect

import darwin_table as dt
from tests.browser.helpers import (
    GAME_KEYS,
    TWO_PEOPLE,
    at_ply,
    current,
    downloaded,
    file,
    go,
    play,
    press,
    shared_link,
    stored,
)
from tests.playing import played, position

HOSTILE = '<img src=x onerror="a()">داروين'


def shelved(page):
    return page.locator("[data-saved-game]")


def test_two_taps_start_a_game_and_the_shelf_keeps_renames_deletes_and_restores_it(visitor, page):
    page.evaluate("localStorage.neighbour = 'another site’s'")
    press(page, "Play: In the Footsteps")
    press(page, "Start the game")
    page.wait_for_selector("[data-move='take 1']")
    assert [seat.bot for seat in current(page).seats] == [None, "easy"]
    press(page, "Home")
    expect(shelved(page)).to_contain_text(
        re.compile(r"Player 1 and Huxley \(easy\).*Player 1 to play · just now")
    )
    expect(shelved(page).locator(".thumbnail svg:not(.icon)")).to_be_visible()

    press(page, "Rename")
    page.get_by_role("textbox").fill(HOSTILE)
    page.keyboard.press("Enter")
    expect(shelved(page).locator("h3")).to_have_text(HOSTILE)
    before = stored(page)
    press(page, "Delete")
    assert (shelved(page).count(), stored(page)) == (0, {})
    press(page, "Undo")
    assert stored(page) == before
    press(page, "Continue", ".shelf")
    expect(page).to_have_title(re.compile(re.escape(HOSTILE)))
    assert page.evaluate("localStorage.neighbour") == "another site’s"


def test_games_are_exported_and_imported_by_picker_drop_and_paste(page):
    games = [played("footsteps", seed=seed, moves=5, seats=[HOSTILE, "Bo"]) for seed in range(3)]
    press(page, "Import")
    files = [file("a.json", dt.dumps(games[0]).encode("utf-16")), file("notes.txt", "hello")]
    page.locator("[type=file]").set_input_files(files)
    expect(page.locator("#notice")).to_contain_text(
        re.compile("1 game added.*notes.txt: this is neither")
    )
    page.evaluate(
        """([dropped, pasted]) => {
            const dataTransfer = new DataTransfer(), clipboardData = new DataTransfer();
            dataTransfer.items.add(new File([dropped], "b.json"));
            clipboardData.setData("text", pasted);
            dispatchEvent(new DragEvent("drop", {dataTransfer}));
            dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }""",
        [dt.dumps(game) for game in games[1:]],
    )
    expect(shelved(page)).to_have_count(3)
    expect(shelved(page).first).to_contain_text(HOSTILE)
    assert dt.dumps(dt.loads(downloaded(page, "Export:"))) in map(dt.dumps, games)

    everything = downloaded(page, "Export all")
    for _ in games:
        press(page, "Delete")
    for outcome in ("3 games added", "3 games here already"):
        press(page, "Import")
        page.get_by_role("textbox").fill(everything)
        press(page, "Import", "dialog")
        expect(page.locator("#notice")).to_contain_text(outcome)
    kept = {dt.dumps(dt.loads(text)) for text in stored(page).values()}
    assert kept == set(map(dt.dumps, games))


def test_with_storage_full_play_goes_on_unsaved_and_no_other_game_gives_way(visitor):
    page = visitor.open(TWO_PEOPLE.replace("seed=7", "seed=1"))
    go(page, TWO_PEOPLE)
    page.wait_for_function(f"() => {GAME_KEYS}.length == 2")
    before = stored(page)
    page.evaluate(
        """() => { for (let size = 1 << 22, n = 0; size; )
            try { localStorage["f" + n] = "x".repeat(size); n++ } catch { size >>= 1 } }"""
    )
    play(page, "take 1", "take 2")
    expect(page.get_by_role("alert")).to_contain_text("not saved: this browser’s storage is full")
    expect(page.locator(".saved")).to_have_text("Not saved")
    assert stored(page) == before
    assert dt.loads(downloaded(page, "Save as a file")).moves == ("take 1", "take 2")
    assert dt.loads(shared_link(page, "Get the link")).moves == ("take 1", "take 2")

    address = page.evaluate("location.hash")
    press(page, "Home")
    press(page, "Import")
    page.get_by_role("textbox").fill(dt.dumps(played("footsteps", seed=2, moves=3)))
    press(page, "Import", "dialog")
    expect(page.locator("#notice")).to_contain_text("1 game not saved")
    go(page, address)

    page.evaluate("localStorage.removeItem('f0')")
    play(page, "take 3")
    expect(page.locator(".saved")).to_have_text("Saved")
    assert current(page).plies == 3


def test_with_storage_blocked_the_address_carries_the_game_through_a_reload(visitor):
    visitor.context.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("denied", "SecurityError") } })"""
    )
    page = visitor.open(TWO_PEOPLE)
    play(page, "take 1")
    expect(page.get_by_role("alert")).to_contain_text("not saved: this browser blocks storage")
    visitor.reload(page)
    at_ply(page, 1)
    press(page, "Home")
    expect(shelved(page)).to_contain_text("Not saved")


def test_two_tabs_follow_each_other_and_neither_overwrites(visitor):
    first = visitor.open(TWO_PEOPLE)
    address = first.evaluate("location.hash")
    second = visitor.context.new_page()
    second.add_init_script(
        "addEventListener('storage', event => window.deaf && event.stopImmediatePropagation())"
    )
    visitor.open(address, page=second)
    play(first, "take 1")
    at_ply(second, 1)
    play(second, "take 2")
    at_ply(first, 2)

    # Even a tab that has missed the news does not write over the other's move.
    second.evaluate("window.deaf = true")
    play(first, "take 3")
    second.wait_for_function(
        "key => localStorage[key].includes('take 3')", arg=next(iter(stored(first)))
    )
    play(second, "take 1")
    assert current(second).moves == ("take 1", "take 2", "take 3")
    assert len(stored(first)) == 1

    second.evaluate("window.deaf = false")
    press(first, "Home")
    for action, status in (("Delete", "Not saved"), ("Undo", "Saved"), ("Delete", "Not saved")):
        press(first, action)
        expect(second.locator(".saved")).to_have_text(status)
    play(second, "sail +1")
    expect(shelved(first)).to_have_count(1)
    press(first, "Undo")
    assert current(second).plies == 4


def test_a_killed_tab_reopens_at_the_same_decision_with_the_same_cards_to_come(visitor):
    twin = dt.new_game("footsteps", 2, 7, first=0)
    page = visitor.open(TWO_PEOPLE)
    address = page.evaluate("location.hash")
    for move in ("take 1", "sail +1"):
        play(page, move)
        twin.play(move)
    # No pagehide, no unload: from here on, nothing more can be written.
    page.evaluate("Storage.prototype.setItem = () => {}")
    page.close()
    page = visitor.open(address)
    at_ply(page, 2)
    press(page, "Undo")
    twin.undo()
    for move in ("probe", "take 2"):
        play(page, move)
        twin.play(move)
    assert position(current(page)) == position(twin)


def test_a_fault_in_the_very_first_screen_is_reported_too(visitor):
    visitor.context.add_init_script(
        "history.replaceState = () => { delete history.replaceState; throw new Error('once') }"
    )
    page = visitor.open(TWO_PEOPLE)
    expect(page.get_by_label("The report")).to_contain_text("once")
    press(page, "Close", "dialog")
    play(page, "take 1")
    assert current(page).plies == 1


def test_where_the_browser_may_clear_storage_it_says_so_once(visitor):
    visitor.context.add_init_script(
        """Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
        if (navigator.storage) navigator.storage.persist = async () => !(window.asked = true);"""
    )
    page = visitor.open(TWO_PEOPLE)
    expect(page.locator("#notice")).to_contain_text("may clear saved games")
    page.get_by_role("button", name="Keep them…").click()
    assert json.loads(downloaded(page, "Export all games"))["games"][0]["game"] == "footsteps"
    visitor.reload(page)
    page.wait_for_function("() => window.asked")
    play(page, "take 1")
    expect(page.locator("#notice")).to_be_empty()
