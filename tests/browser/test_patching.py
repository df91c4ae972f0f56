"""However little of the page a tap redraws, the result is the page that Python described."""

import random

from tests.browser.helpers import go

DESCRIBED = """
import gc
from darwin_table.browser.app import App
if "running" not in globals():
    [running] = [each for each in gc.get_objects() if type(each) is App]
running._drawn.html()
"""
TAP = """pick => {
    document.querySelector("[data-action=leave-lessons]")?.click();
    const scope = document.querySelector("dialog[open]") ?? document;
    const all = selector => [...scope.querySelectorAll(selector)];
    const moves = all("[data-move]:not([data-move=concede]), .hand-over button");
    const leads = all(".vb-live, .vb-skip");
    const among = [pick < 0.8 && moves, pick < 0.9 && leads, all("[data-step]"), moves]
        .find(controls => controls.length) ?? all("[data-action=dismiss]");
    const control = among[Math.floor(pick * 1000) % among.length];
    control.dispatchEvent(new MouseEvent("click", {bubbles: true}));
}"""
#: Parked panels catch up a moment after the paint.
MATCHES = """async code => {
    const loader = document.querySelector("script[src$='loader.js']").src;
    const {pyodide} = await (await import(loader)).python;
    const described = document.createElement("template");
    const screen = root => root.getElementById("screen");
    for (let tries = 0; tries < 200; tries++) {
        described.innerHTML = pyodide.runPython(code);
        if (screen(described.content).isEqualNode(screen(document))) return true;
        await new Promise(done => setTimeout(done, 30));
    }
    return false;
}"""
#: Takes a tile. Gives the pieces that were measured, and those that travel.
TAKE = """() => {
    const measured = new Set(), { getBoundingClientRect } = Element.prototype;
    Element.prototype.getBoundingClientRect = function () {
        measured.add(this.dataset.piece);
        return getBoundingClientRect.call(this);
    };
    const tile = document.querySelector("[data-move^=take]:has([data-piece])");
    const taken = tile.querySelector("[data-piece]").dataset.piece;
    tile.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    const travelling = document.getAnimations().map(({effect}) => effect)
        .filter(effect => effect.getKeyframes()[0]?.transform)
        .map(effect => effect.target.dataset.piece);
    const all = [...document.querySelectorAll("[data-piece]")].map(each => each.dataset.piece);
    return {taken, travelling, unmeasured: all.filter(piece => !measured.has(piece))};
}"""


def test_a_taken_tile_travels_and_pieces_in_unchanged_parts_are_not_measured(new_visitor):
    visitor = new_visitor(reduced_motion="no-preference")
    page = visitor.open("#new=footsteps&seats=human,easy&first=0&seed=7")
    page.wait_for_selector("[data-move^=take]")
    seen = page.evaluate(TAKE)
    assert seen["taken"] in seen["travelling"]
    assert seen["unmeasured"]


def test_patches_add_up_to_the_whole_markup_as_seats_and_phases_change(page):
    chance = random.Random(1)
    for game in ("footsteps", "darwinci", "beagle&scenario=4"):
        go(page, f"#new={game}&seats=human,human,human&seed=2")
        page.wait_for_selector(f".game-{game.partition('&')[0]}[data-plies]")
        for tap in range(60 if game == "darwinci" else 24):
            # Some taps come before the page has finished with the last.
            picks = [chance.random() for _ in range(3 if tap % 10 == 5 else 1)]
            page.evaluate(f"picks => picks.forEach({TAP})", picks)
            assert page.evaluate(MATCHES, DESCRIBED), (game, tap)
        assert int(page.locator("[data-plies]").get_attribute("data-plies")) > 10
