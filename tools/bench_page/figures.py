"""The measurements. Each function yields rows that hold our figure beside its baseline."""

from __future__ import annotations

import gzip
import random
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, Playwright

import darwin_table as dt
from darwin_table import games
from darwin_table.browser.worker_client import IDLE_SECONDS
from darwin_table.games.beagle.campaign.leg import LEGS
from tools.bench_page import positions
from tools.bench_page.checkout import Checkout
from tools.bench_page.probe import Start, Tab, new_profile
from tools.bench_page.tapping import (
    ASK_FOR_A_HINT,
    GO_TO,
    LET_GO,
    MOVES,
    PAINTED,
    TAP_SEVERAL,
    Cost,
    hover_costs,
    new_game,
    open_save,
    play_on,
    redraw_costs,
    tap_costs,
)
from tools.hosting import StaticHost

NEW_GAME = "#new=footsteps&seats=human,expert&first=0&seed=7"
STOCK = "stock PyScript"
RETURNS = {"Footsteps": ("busiest", "footsteps"), "the campaign": ("last_scenario",)}
DOWNLOADS = {"Footsteps": NEW_GAME, "the campaign": "#new=beagle&seats=human,human&seed=7"}
PART = re.compile(r"/app/.*\.(tgz|css|svg)$")
FRAME_MS, HINT_MS = 1000 / 60, 3000
WARM_UP_MOVES, SOAK_MOVES = 200, 1000
SHELVES = (20, 200)


@dataclass(frozen=True)
class Row:
    figure: str
    ours: float
    baseline: float
    unit: str
    against: str
    aim: float | None = None
    """The highest ratio that will do."""


@dataclass(frozen=True)
class Bench:
    playwright: Playwright
    site: Path
    stock: Path
    runs: int
    other: Checkout | None = None
    """A further baseline for starts, and that of taps in place of `innerHTML`."""
    tapped: Sequence[str] = games.NAMES
    device: str = "desktop"

    def starts(self) -> Iterator[Row]:
        """First visits. The pages take turns, so that a change in the load falls on all."""
        pages = [(self.stock, ""), *((site, NEW_GAME) for site in self._sites)]
        visits = [[self._first_visit(*page) for page in pages] for _ in range(self.runs)]
        stock, *ours = zip(*visits, strict=True)
        yield from self._compare("First visit to Footsteps", stock, ours, aim=0.4)

    def downloads(self) -> Iterator[Row]:
        stock = _gzipped(self.stock, self._first_visit(self.stock, "").fetched)
        for title, address in DOWNLOADS.items():
            (ours, later), *others = (self._downloaded(site, address) for site in self._sites)
            figure = f"Download before a first move in {title}"
            yield Row(figure, ours, stock, "MB", STOCK)
            for theirs, _ in others:
                yield Row(figure, ours, theirs, "MB", self._other_name, 1.02)
            if later:
                figure = "The same, with the parts that follow the first paint"
                yield Row(figure, ours + later, ours, "MB", "without them")

    def returns(self) -> Iterator[Row]:
        with ExitStack() as stack:
            stock = stack.enter_context(self._stock_visited())
            profiles = [stack.enter_context(self._offline(site)) for site in self._sites]
            for title, position in RETURNS.items():
                save = self._save(*position)
                pages = [stock, *((each, _leave(each, url, save)) for each, url in profiles)]
                visits = [[_visit(*page) for page in pages] for _ in range(self.runs)]
                stocks, *ours = zip(*visits, strict=True)
                yield from self._compare(f"Return to {title}", stocks, ours, aim=0.25)

    def taps(self) -> Iterator[Row]:
        against = self._other_name or "an innerHTML redraw"
        with ExitStack() as stack:
            profiles = [stack.enter_context(self._offline(site)) for site in self._sites]
            for name in self.tapped:
                save = self._save("busiest", name)
                tabs = [open_save(profile, url, save) for profile, url in profiles]
                hovers = [hover_costs(tab) for tab in tabs]
                ours, *others = tap_costs(tabs, save, self.runs)
                theirs = others[0] if others else redraw_costs(tabs[0])
                yield from _compare_taps(name, ours, theirs, against, has_aim=bool(others))
                if others and all(hovers):
                    one, other = map(median, hovers)
                    yield Row(f"Hover in {name}, median", one, other, "ms", against)
                for tab in tabs:
                    tab.page.close()

    def memory(self) -> Iterator[Row]:
        with self._stock_visited() as (profile, url):
            tab = Tab(profile)
            tab.load(url)
            stock = _at_rest(tab)
        with self._offline(self.site) as (profile, url):
            tab = open_save(profile, url, self._save("last_scenario"))
            for _ in range(MOVES):
                tab.page.evaluate(TAP_SEVERAL, [0])
                tab.page.evaluate(PAINTED)
            yield Row("Memory of a campaign at rest", _at_rest(tab), stock, "MB", STOCK, 1.7)
            tab.page.close()

            tab, chance = (
                open_save(profile, url, self._save("busiest", "footsteps")),
                random.Random(1),
            )
            play_on(tab, WARM_UP_MOVES, chance)
            tab.page.click("[data-action=hint]")
            tab.page.locator("[data-action=accept-hint]").wait_for()
            figure = f"Memory of Footsteps after {WARM_UP_MOVES} moves"
            yield Row(f"{figure}, with its worker", tab.megabytes(), stock, "MB", STOCK)
            before = _footprint(tab)
            yield Row(f"{figure}, at rest", before["Memory", "MB"], stock, "MB", STOCK, 1.7)
            play_on(tab, SOAK_MOVES, chance)
            for (figure, unit), after in _footprint(tab).items():
                title = f"{figure} after {SOAK_MOVES:,} more moves"
                yield Row(title, after, before[figure, unit], unit, "before them")

    def hints(self) -> Iterator[Row]:
        """The first of a visit, which has to start the worker, at each leg's first planning."""
        waits = []
        with self._offline(self.site) as (profile, url):
            for leg in LEGS:
                tab = open_save(profile, url, dt.dumps(positions.first_planning(leg)))
                waits.append(tab.page.evaluate(ASK_FOR_A_HINT))
                tab.page.close()
        figure = f"First hint in the campaign, slowest of {len(waits)}: wall"
        yield Row(figure, max(waits), HINT_MS, "ms", "the aim", 1)

    def shelf(self) -> Iterator[Row]:
        with self._offline(self.site) as (profile, url):
            tab = Tab(profile)
            tab.load(url)
            costs, saved = [], 0
            for size in SHELVES:
                for seed in range(saved, size):
                    tab.page.evaluate(GO_TO, [new_game(seed), "[data-plies]"])
                saved, last, draws = size, tab.page.evaluate("location.hash"), []
                for _ in range(9):
                    tab.page.evaluate(GO_TO, [last, "[data-plies]"])
                    draws.append(tab.cost(GO_TO, ["#", "#app:not(:has([data-plies]))"])[0])
                costs.append(median(draws))
            few, many = SHELVES
            yield Row(
                f"Home screen, {many} saved games: CPU", costs[1], costs[0], "ms", f"{few}", 2
            )

    @property
    def _sites(self) -> list[Path]:
        return [self.site, self.other.site] if self.other else [self.site]

    @property
    def _other_name(self) -> str:
        return self.other.root.name if self.other else ""

    def _save(self, position: str, *arguments: str) -> str:
        if self.other:
            return self.other.save(position, *arguments)
        return dt.dumps(getattr(positions, position)(*arguments))

    def _compare(
        self, title: str, stock: Sequence[Start], sites: Sequence[Sequence[Start]], aim: float
    ) -> Iterator[Row]:
        ours, *others = sites
        baselines = [(stock, STOCK, aim), *((each, self._other_name, 1.0) for each in others)]
        for theirs, name, most in baselines:
            one, other = (median(each.cpu for each in side) for side in (ours, theirs))
            yield Row(f"{title}: CPU", one, other, "ms", name, most)
        for theirs, name, _ in baselines:
            one, other = (median(each.wall for each in side) for side in (ours, theirs))
            yield Row(f"{title}: wall", one, other, "ms", name)

    def _downloaded(self, site: Path, fragment: str) -> tuple[float, float]:
        """The megabytes fetched before the board takes input, and those of the parts after."""
        with StaticHost(site, "/") as host, new_profile(self.playwright, self.device) as profile:
            tab = Tab(profile)
            first = tab.load(host.url + fragment).fetched
            tab.page.wait_for_timeout(1000)
            later = [url for url in tab.fetched() if url not in first and PART.search(url)]
        return _gzipped(site, [f"{host.url}index.html", *first]), _gzipped(site, later)

    def _first_visit(self, site: Path, fragment: str) -> Start:
        with StaticHost(site, "/") as host, new_profile(self.playwright, self.device) as profile:
            return _visit(profile, host.url + fragment)

    @contextmanager
    def _stock_visited(self) -> Iterator[tuple[BrowserContext, str]]:
        with (
            StaticHost(self.stock, "/") as host,
            new_profile(self.playwright, self.device) as profile,
        ):
            _visit(profile, host.url)
            yield profile, host.url

    @contextmanager
    def _offline(self, site: Path) -> Iterator[tuple[BrowserContext, str]]:
        """A browser that holds the site and its snapshot, and the site's address, now dead."""
        with new_profile(self.playwright, self.device) as profile:
            with StaticHost(site, "/") as host:
                tab = Tab(profile)
                tab.load(host.url)
                tab.page.wait_for_selector("html[data-offline-ready]")
                tab.page.close()
            yield profile, host.url


def _visit(profile: BrowserContext, url: str) -> Start:
    tab = Tab(profile)
    start = tab.load(url)
    tab.page.close()
    return start


def _leave(profile: BrowserContext, url: str, save: str) -> str:
    """Open a game and leave it, which keeps its still picture. Gives its address."""
    tab = open_save(profile, url, save)
    address = tab.page.url
    tab.page.goto("about:blank")
    tab.page.close()
    return address


def _compare_taps(
    name: str, ours: list[Cost], theirs: list[Cost], against: str, *, has_aim: bool
) -> Iterator[Row]:
    moves = [[each for each in side if each.played] for side in (ours, theirs)]
    one, other = (_high([each.tap for each in side]) for side in moves)
    aim = max(0.4, FRAME_MS / other) if has_aim else None
    yield Row(f"Move in {name}, 95th percentile of {len(moves[0])}", one, other, "ms", against, aim)
    one, other = (median(each.tap for each in side) for side in moves)
    yield Row(f"Move in {name}, median", one, other, "ms", against)
    one, other = (_high([each.tap + each.afterwards for each in side]) for side in moves)
    figure = f"Move in {name} and what follows its paint, 95th percentile"
    yield Row(figure, one, other, "ms", against)
    one, other = (_high([each.tap for each in side]) for side in (ours, theirs))
    yield Row(f"Any tap in {name}, 95th percentile of {len(ours)}", one, other, "ms", against)


def _at_rest(tab: Tab) -> float:
    """Megabytes, once the worker is released and the browser has dropped its spare pixels."""
    tab.page.evaluate(LET_GO)
    tab.page.wait_for_timeout(1000 * IDLE_SECONDS + 1000)
    assert not tab.page.workers
    return tab.megabytes()


def _footprint(tab: Tab) -> dict[tuple[str, str], float]:
    return {
        ("Memory", "MB"): _at_rest(tab),
        ("JavaScript heap", "MB"): tab.metric("JSHeapUsedSize") / 1e6,
        ("DOM nodes", "nodes"): tab.metric("Nodes"),
    }


def _high(costs: list[float]) -> float:
    return quantiles(costs, n=20, method="inclusive")[-1]


def _gzipped(folder: Path, urls: list[str]) -> float:
    paths = {url.split("/", 3)[3].partition("?")[0] for url in urls}
    return sum(len(gzip.compress((folder / path).read_bytes(), 6)) for path in paths) / 1e6
