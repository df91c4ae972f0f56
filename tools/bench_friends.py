"""Measure a move through a relay on loopback beside a local tap, and count what a game sends."""

from __future__ import annotations

import argparse
import json
import statistics
from itertools import pairwise
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from tools import chromium, friends
from tools.bench_page.probe import MILESTONES
from tools.hosting import StaticHost, built_site
from tools.relay import Relay


class Table(NamedTuple):
    game: str
    """With its options."""
    people: int
    games: int = 1


TABLES = {
    "footsteps": Table("footsteps", 2, games=2),
    "darwinci": Table("darwinci", 3),
    "beagle": Table("beagle&scenario=3", 2, games=3),
}
ROWS = "A tap at one screen", "A tap among friends", "One that is sent", "To the other boards"
ALONE, OWN, SENT, OTHERS = ROWS
MOST_IDLE_ROUNDS = 100
#: Unlike the tests' browser, this one optimises Python's WebAssembly as it runs.
AS_FOR_A_PLAYER = "--js-flags=--wasm-dynamic-tiering"
#: Marks each tap, each event from the relay, and the frame after each change of `data-plies`.
STOPWATCH = """
    const mark = what => performance.mark(`stopwatch ${what} ${window.device}`);
    const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    let painting = null;
    new MutationObserver(() => { painting = frame().then(() => mark("painted")) })
        .observe(document, {subtree: true, attributeFilter: ["data-plies"]});
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", () => mark("heard"));
        }
    };
    window.stopwatch = {
        rest: () => wire.settle().then(() => painting),
        /** Null if there is nothing to tap; else whether the tap played a move. */
        async tap() {
            if (!player.next()) return null;
            painting = null;
            mark("tapped");
            player.tap();
            const moved = await frame().then(() => Boolean(painting));
            await new Promise(done => setTimeout(done, %d));
            await this.rest();
            return moved;
        },
    };
"""
QUIET_MS = 80
"""The benchmark itself does nothing for so long after a tap, while the move is on its way."""
ONE_SCREEN = 0
"""The number of the device that plays alone."""


class Mark(NamedTuple):
    """Times are in milliseconds: by the machine's clock, and of the page's main thread."""

    wall: float
    cpu: float
    what: str
    device: int


class Cost(NamedTuple):
    cpu: float
    wall: float


def _open(browser: Browser, site: str, number: int) -> Page:
    device = browser.new_context(**chromium.DEVICES["desktop"], service_workers="block")
    device.set_default_timeout(chromium.PATIENCE_MS)
    scripts = MILESTONES, friends.SCRIPT, STOPWATCH % QUIET_MS, f"window.device = {number};"
    device.add_init_script("".join(scripts))
    page = device.new_page()
    page.goto(site, wait_until="commit")
    page.evaluate("usable")
    return page


def _go(page: Page, fragment: str) -> None:
    page.evaluate("fragment => { wire.sent = []; location.hash = fragment }", fragment)


def _sit_down(game: str, alone: Page, pages: list[Page], relay: Relay) -> None:
    host, *guests = pages
    for page in (alone, *pages):  # or the last game's end would be taken for this one's
        _go(page, "#")
        page.wait_for_selector("[data-plies]", state="detached")
    _go(alone, f"#new={game}&seats=human{',human' * len(guests)}&seed=7")
    alone.evaluate("player.playsEverySeat = true")
    _go(host, friends.new_game(game, "human" + ",remote" * len(guests), relay))
    invitation = friends.invite(host)
    for seat, page in enumerate(guests, 1):
        _go(page, invitation)
        friends.join(page, seat)
    for page in pages:
        page.wait_for_selector("[data-plies]")


def _play(alone: Page, pages: list[Page]) -> None:
    """The two games keep pace, so that a change in the machine's load touches both."""
    lead = idle = 0
    while not all(page.evaluate("player.isOver()") for page in pages):
        idle += 1
        for page in pages:
            while (moved := page.evaluate("stopwatch.tap()")) is not None:
                lead, idle = lead + moved, 0
                for each in pages:
                    each.evaluate("stopwatch.rest()")
            page.evaluate("stopwatch.rest()")
        if idle > MOST_IDLE_ROUNDS:
            plies = [page.evaluate("player.plies()") for page in pages]
            raise SystemExit(f"The game has stalled, with the devices at moves {plies}.")
        while lead > 0 and (moved := alone.evaluate("stopwatch.tap()")) is not None:
            lead -= moved


def _marks(trace: bytes) -> list[Mark]:
    named = ((event, event["name"].split()) for event in json.loads(trace)["traceEvents"])
    return sorted(
        Mark(event["ts"] / 1000, event["tts"] / 1000, words[1], int(words[2]))
        for event, words in named
        if words[:1] == ["stopwatch"]
    )


def costs(marks: list[Mark], devices: int) -> dict[str, list[Cost]]:
    """Of each tap that played a move, until its own board showed it, and until all others did."""
    found: dict[str, list[Cost]] = {title: [] for title in ROWS}
    taps = [place for place, mark in enumerate(marks) if mark.what == "tapped"]
    for start, end in pairwise([*taps, len(marks)]):
        tap, first = marks[start], {(m.what, m.device): m for m in reversed(marks[start:end])}
        if not (painted := first.get(("painted", tap.device))):
            continue
        own = Cost(painted.cpu - tap.cpu, painted.wall - tap.wall)
        found[ALONE if tap.device == ONE_SCREEN else OWN].append(own)
        arrivals = [
            Cost(own.cpu + shown.cpu - first["heard", device].cpu, shown.wall - tap.wall)
            for (what, device), shown in first.items()
            if what == "painted" and device != tap.device and ("heard", device) in first
        ]
        if len(arrivals) == devices - 1:
            found[SENT].append(own)
            found[OTHERS].append(Cost(*map(max, zip(*arrivals, strict=True))))
    return found


def measure(table: Table, browser: Browser, alone: Page, pages: list[Page], relay: Relay) -> None:
    """Play the game at one screen, and at `pages` through the relay."""
    rows: dict[str, list[Cost]] = {title: [] for title in ROWS}
    for _ in range(table.games):
        _sit_down(table.game, alone, pages, relay)
        browser.start_tracing(categories=["blink.user_timing"])
        _play(alone, pages)
        for title, found in costs(_marks(browser.stop_tracing()), len(pages)).items():
            rows[title] += found
    _report(table, rows)
    _report_traffic(pages)


def _report(table: Table, rows: dict[str, list[Cost]]) -> None:
    print(f"\n{table.game:28} {'moves':>6} {'CPU':>9} {'ratio':>6} {'wall':>9} {'ratio':>6}")
    medians = {
        title: [statistics.median(each) for each in zip(*row, strict=True)]
        for title, row in rows.items()
    }
    for title, row in rows.items():
        pairs = zip(medians[title], medians[ALONE], strict=True)
        figures = "".join(f" {ours:6.0f} ms {ours / base:6.2f}" for ours, base in pairs)
        print(f"  {title:26} {len(row):6}{figures}", flush=True)


def _report_traffic(pages: list[Page]) -> None:
    sent: list[str] = [text for page in pages for text in page.evaluate("wire.sent")]
    events = [text for text in sent if text.startswith('["EVENT"')]
    moves = pages[0].evaluate("player.plies()")
    print(
        f"  In the last game, {moves} moves by {len(pages)} devices took "
        f"{len(events)} events and {len(sent) - len(events)} other messages: "
        f"{sum(map(len, sent)):,} bytes in all, and {max(map(len, sent)):,} in the largest"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_friends", description=__doc__)
    parser.add_argument("--only", choices=TABLES, help="one game")
    parser.add_argument("--people", type=int, choices=(2, 3), help="at each table")
    asked = parser.parse_args()
    tables = [TABLES[asked.only]] if asked.only else list(TABLES.values())
    tables = [table._replace(people=asked.people or table.people) for table in tables]
    with (
        built_site() as folder,
        StaticHost(folder, "/") as host,
        Relay() as relay,
        sync_playwright() as playwright,
        chromium.launch(playwright, AS_FOR_A_PLAYER) as browser,
    ):
        count = 1 + max(table.people for table in tables)
        alone, *pages = [_open(browser, host.url, number) for number in range(count)]
        for table in tables:
            measure(table, browser, alone, pages[: table.people], relay)


if __name__ == "__main__":
    main()
