"""Playing on a page by tapping its controls, and what each tap costs."""

from __future__ import annotations

import random
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from darwin_table.play.shelf import GAME_PREFIX
from tools.bench_page.probe import MARK, Tab

MOVES, HOVERS = 40, 8
"""Of one sitting."""

PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
#: Picks a move, or else a way to one, and tells whether there is any.
AIM = """pick => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const all = selector => [...scope.querySelectorAll(selector)];
    const moves = all("[data-move]:not([data-move=concede])");
    const leads = all("[data-step]:is(.vb-live, .primary, [data-first-focus])");
    const controls = [moves, leads, all("[data-step]")].find(some => some.length);
    window.game = document.querySelector("[data-plies]");
    window.aimed = controls?.[Math.floor(pick * controls.length)];
    return Boolean(aimed) && !document.querySelector("[data-result]");
}"""
#: `AIM` would keep the last game's board in memory.
LET_GO = "window.game = window.aimed = null"
#: Taps what was picked, and tells whether a move was played.
CLICK = """() => {
    const before = game.dataset.plies;
    aimed.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    return game.dataset.plies !== before;
}"""
TAP = f"""async () => {{
    performance.mark("{MARK}");
    const played = ({CLICK})();
    await {PAINTED};
    performance.mark("{MARK}");
    return played;
}}"""
#: Null stands for the game's end.
TAP_SEVERAL = f"picks => picks.map(pick => ({AIM})(pick) ? ({CLICK})() : null)"
REDRAW = f"""async () => {{
    document.getElementById("app").innerHTML = window.markup;
    await {PAINTED};
}}"""
GO_TO = f"""async ([fragment, selector]) => {{
    location.hash = fragment;
    // The address of a new game becomes that of its save once it is dealt.
    do await {PAINTED};
    while (location.hash.startsWith("#new=") || !document.querySelector(selector));
}}"""
#: Points at one of the controls that have a preview, and tells whether there was one.
HOVER = f"""async place => {{
    const control = document.querySelectorAll("[data-preview]")[place];
    const target = control ?? document.body;
    target.dispatchEvent(new PointerEvent("pointermove", {{bubbles: true, pointerType: "mouse"}}));
    await {PAINTED};
    return Boolean(control);
}}"""
#: A scenario's tour comes once, in its first round, and so is no part of a late game.
SKIP_TOUR = 'document.querySelector("[data-action=leave-lessons]")?.click()'
#: Ends what the last tap set moving, and lets the page do what it put off.
COME_TO_REST = f"""async () => {{
    {SKIP_TOUR};
    for (const each of document.getAnimations()) {{
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    }}
    await new Promise(done => setTimeout(done, 100));
    await {PAINTED};
}}"""
REST = f'async () => {{ await ({COME_TO_REST})(); performance.mark("{MARK}") }}'
#: Gives the milliseconds until it is on show.
ASK_FOR_A_HINT = f"""async () => {{
    await ({COME_TO_REST})();
    const asked = performance.now();
    document.querySelector("[data-action=hint]").click();
    while (!document.querySelector("[data-action=accept-hint]")) await {PAINTED};
    return performance.now() - asked;
}}"""
FORGET = """prefix => {
    const keys = Object.keys(localStorage).filter(key => key.startsWith(prefix));
    for (const key of keys) localStorage.removeItem(key);
}"""
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


class Cost(NamedTuple):
    tap: float
    """Up to the painted frame."""
    afterwards: float = 0
    played: bool = True
    """Whether the tap played a move. The others open something, or turn a page."""


def new_game(seed: int) -> str:
    return f"#new=footsteps&seats=human,human&seed={seed}"


def open_save(profile: BrowserContext, url: str, save: str) -> Tab:
    tab = Tab(profile)
    tab.load(url)
    _start_over(tab, save)
    return tab


def _start_over(tab: Tab, save: str) -> None:
    """Make a save the only game, as by pasting it: a link would drop a long game's moves."""
    tab.page.evaluate(FORGET, GAME_PREFIX)
    tab.page.evaluate(GO_TO, ["#", "[data-action=import]"])
    tab.page.evaluate(PASTE, save)
    tab.page.locator("a[href^='#game=']").first.click()
    tab.page.locator("[data-plies]").wait_for()  # A handle would keep this board in memory.


def tap_costs(tabs: list[Tab], save: str, sittings: int) -> list[list[Cost]]:
    """Each sitting starts from the save. The tabs take turns to play a move at random."""
    played: list[list[bool]] = [[] for _ in tabs]
    for tab in tabs:
        tab.start_marking()
    for sitting in range(sittings):
        chances = [random.Random(sitting) for _ in tabs]
        for tab in tabs:
            _start_over(tab, save)
            _look_at_the_board(tab)
        for _ in range(MOVES):
            if not all(map(_play_a_move, tabs, chances, played)):
                break
    return [_costs(tab.marks(), own) for tab, own in zip(tabs, played, strict=True)]


def _costs(marks: list[float], played: list[bool]) -> list[Cost]:
    """Each tap has three marks. Asking the page for its time would add the frames in between."""
    taps = zip(marks[::3], marks[1::3], marks[2::3], played, strict=True)
    return [
        Cost(painted - tapped, rested - painted, moved) for tapped, painted, rested, moved in taps
    ]


def _look_at_the_board(tab: Tab) -> None:
    """As a player does, before doing anything."""
    tab.page.wait_for_timeout(1000)


def _play_a_move(tab: Tab, chance: random.Random, played: list[bool]) -> bool:
    """Tap until a move is played, and note of each tap whether it was. False if the game ends."""
    while tab.page.evaluate(AIM, chance.random()):
        played.append(tab.page.evaluate(TAP))
        tab.page.evaluate(REST)
        if played[-1]:
            return True
    return False


def hover_costs(tab: Tab) -> list[float]:
    _look_at_the_board(tab)
    costs = [tab.cost(HOVER, place) for place in range(HOVERS)]
    tab.page.evaluate(HOVER, -1)
    tab.page.evaluate(COME_TO_REST)
    return [cost for cost, found in costs if found]


def redraw_costs(tab: Tab) -> list[Cost]:
    tab.page.evaluate("window.markup = app.innerHTML, null")
    return [Cost(tab.cost(REDRAW)[0]) for _ in range(20)]


def play_on(tab: Tab, moves: int, chance: random.Random) -> None:
    """Play through as many games as it takes, and stop at the start of a new one."""
    while True:
        played = tab.page.evaluate(TAP_SEVERAL, [chance.random() for _ in range(10)])
        moves -= played.count(True)
        if None in played:
            tab.page.evaluate(GO_TO, [new_game(chance.getrandbits(30)), "[data-plies='0']"])
            if moves <= 0:
                return
