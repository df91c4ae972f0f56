"""Games that travel as links."""

import pytest
from playwright.sync_api import expect

import darwin_table as dt
from tests.browser.helpers import TWO_PEOPLE, current, go, play, press, shared_link, stored
from tests.corpus import entries
from tests.playing import position


def test_two_friends_play_by_link_each_from_their_own_seat(new_visitor):
    ada = new_visitor().open(TWO_PEOPLE.replace("human,human", "human,link"))
    play(ada, "take 1")
    expect(ada.locator("[data-move]")).to_have_count(0)

    bo = new_visitor().open(shared_link(ada, "Send the link"))
    press(bo, "Yes, I am Bo")
    expect(bo.locator("#dialog-recap")).to_contain_text("Ada")
    press(bo, "Play on")
    play(bo, "take 2")
    expect(bo.locator("[data-move]")).to_have_count(0)

    go(ada, shared_link(bo, "Send the link"))
    expect(ada.locator("#dialog-recap li")).to_have_count(1)
    expect(ada.locator("#dialog-recap li")).to_contain_text("Bo")
    press(ada, "Play on")
    play(ada, "take 3")
    assert [dt.loads(text).plies for text in stored(ada).values()] == [3]


def test_the_link_goes_to_the_clipboard_the_share_sheet_and_a_qr_code(new_visitor):
    visitor = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    visitor.context.add_init_script("navigator.share = async data => { window.shared = data.url }")
    page = visitor.open(TWO_PEOPLE)
    address = visitor.url + dt.link(current(page))
    press(page, "Share")
    press(page, "Copy the link")
    expect(page.locator("dialog")).to_contain_text("Copied.")
    press(page, "Share…")
    page.wait_for_function("() => window.shared")
    assert page.evaluate("navigator.clipboard.readText()") == page.evaluate("shared") == address
    press(page, "QR code")
    modules = page.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    assert modules.startswith("".join(f"M{x} 0h1v1h-1z" for x in range(7)))  # a finder pattern


@pytest.mark.slow
def test_recorded_games_end_the_same_in_the_browser_as_on_cpython(page):
    """Each is dealt again from its seed on Pyodide, and played through move by move."""
    revisions = {name: dt.games.rules(name).revision for name in dt.games.NAMES}
    for name, revision in revisions.items():
        entry = entries(f"{name}-v*-r{revision}-finished")[-1]
        game = dt.loads(entry.save)
        answer = page.evaluate(
            """async ([name, save]) => {
                await darwin.loadGame(name);
                const loader = document.querySelector("script[src$='loader.js']").src;
                return (await (await import(loader)).python).pyodide.runPython(`
import darwin_table as dt
def replayed(save):
    recorded = dt.loads(save)
    game = dt.Game(recorded.rules, recorded.setup)
    for move in recorded.moves:
        game.replay(move)
    return dt.dumps(game)
replayed`)(save);
            }""",
            [game.name, entry.save],
        )
        assert position(dt.loads(answer)) == position(game)
        assert dt.loads(answer).result == game.result is not None
