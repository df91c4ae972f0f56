"""Recorded games of the Voyage of the Beagle, replayed on the table's own controls."""

from playwright.sync_api import expect

import darwin_table as dt
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.engine.events import ScenarioBegan
from darwin_table.play.scene import Scene
from tests.browser.helpers import at_ply, current, go
from tests.games.beagle.recorded import recording

SKIP, TRAY = ".vb-skip", '[data-step="open=tray"]'
AIM = """selector => {
  document.querySelector("[data-action=leave-lessons]")?.click();
  const control = document.querySelector(selector);
  if (!control) throw new Error(`nothing on the table is ${selector}`);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
#: Clicks whatever lies where the mouse would, without waiting for a frame after each.
CLICK_ALL = f"""selectors => {{
  for (const selector of selectors) {{
    const hit = document.elementFromPoint(...({AIM})(selector));
    hit.dispatchEvent(new MouseEvent("click", {{ bubbles: true, cancelable: true, detail: 1 }}));
  }}
}}"""


def route(game, moves):
    """The controls that a player taps to make these moves, and the game that they lead to."""
    taps, left = [], list(moves)
    while left:
        move = left.pop(0)
        board = BoardIndex(Scene.of(game, game.to_move))
        if board.story.telling:
            taps.append(SKIP)
        view, control = board.scene.view, f'#beagle-desk [data-move="{move}"]'
        game.play(move)
        if view["question"]["kind"] == "plan" and move != "confirm":
            action = next((each for each in view["actions"] if each["move"] == move), None)
            if action is None:
                taps.append(TRAY)
            else:
                taps.append(f'[data-spot="{board.key(action["place"])}"]')
            if action and left[0].startswith("lead"):
                control += f'[data-then="{left[0]}"]'
                game.play(left.pop(0))
        elif view["question"]["kind"] == "window" and move not in ("pass", "continue"):
            opening = any(isinstance(beat.heading, ScenarioBegan) for beat in board.story.beats)
            taps += [TRAY] * opening
        taps.append(control)
    return taps + [SKIP] * BoardIndex(Scene.of(game, 0)).story.telling, game


def begin(visitor, name):
    dealt, moves = recording(name)
    page = visitor.open("#settings")
    page.locator("[name=asks][value=always]").evaluate("choice => choice.click()")
    go(page, dt.link(dealt))  # It names the card set that the game was recorded with.
    at_ply(page, 0)
    return page, *route(dealt, moves)


def test_a_recorded_win_of_scenario_1_is_played_with_the_mouse(visitor):
    page, taps, game = begin(visitor, "1-win")
    for selector in taps:
        page.mouse.click(*page.evaluate(AIM, selector))
    expect(page.locator("[data-result] h2")).to_have_text("Collect and Explore is won")
    assert current(page).state == game.state


def test_the_recorded_campaign_is_won_by_clicks(visitor):
    page, taps, game = begin(visitor, "campaign")
    page.evaluate(CLICK_ALL, taps)
    expect(page.locator("[data-result] h2")).to_have_text("The Beagle comes home")
    expect(page.locator("[data-result] tfoot td")).to_have_text(str(game.result.scores[0]))
    assert current(page).state == game.state
