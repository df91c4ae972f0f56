"""A browser with a profile of its own, and the instruments that the benchmark reads."""

from __future__ import annotations

import json
import math
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright

from tools import chromium

#: Notes, in the page's own clock, when the page took input. It polls nothing, so it adds no work of
#: its own to the thread that is being measured.
MILESTONES = """
    window.milestones = {};
    window.usable = new Promise(resolve => {
        const observer = new MutationObserver(() => {
            const drawn = !location.hash || document.querySelector("[data-plies]");
            if (document.documentElement.hasAttribute("data-ready") && drawn) {
                observer.disconnect();
                milestones.ready = performance.now();
                resolve();
            }
        });
        const attributeFilter = ["data-ready"];
        observer.observe(document, {childList: true, subtree: true, attributeFilter});
    });
"""
MARK = "stopwatch"
FETCHED_BY = """moment => performance.getEntriesByType("resource")
    .filter(entry => entry.startTime < moment).map(entry => entry.name)"""


@dataclass(frozen=True)
class Start:
    """One load of a page. Times are in milliseconds from the start of the navigation."""

    cpu: float
    wall: float
    fetched: list[str]


class Tab:
    def __init__(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self._session = context.new_cdp_session(self.page)

    def load(self, url: str) -> Start:
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.page.goto(url, wait_until="commit")
        self.page.evaluate("usable")
        cpu = self.cpu()
        wall = self.page.evaluate("milestones.ready")
        return Start(cpu, wall, self.fetched(wall))

    def fetched(self, before: float = math.inf) -> list[str]:
        """The address of each file that the page had asked for by then."""
        return list(self.page.evaluate(FETCHED_BY, before))

    def cpu(self) -> float:
        """Milliseconds for which the page's main thread has run, whatever else the machine did."""
        return self.metric("ThreadTime") * 1000

    def cost(self, script: str, argument: object = None) -> tuple[float, object]:
        """The main thread's time on a script, and the script's result."""
        before = self.cpu()
        result = self.page.evaluate(script, argument)
        return self.cpu() - before, result

    def start_marking(self) -> None:
        self._browser.start_tracing(categories=["blink.user_timing"])

    def marks(self) -> list[float]:
        """The main thread's time, in milliseconds, at each `MARK` since `start_marking`."""
        events = json.loads(self._browser.stop_tracing())["traceEvents"]
        return sorted(event["tts"] / 1000 for event in events if event["name"] == MARK)

    @property
    def _browser(self) -> Browser:
        assert self.page.context.browser
        return self.page.context.browser

    def metric(self, name: str) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == name))

    def megabytes(self) -> float:
        """Memory of the renderer that holds the page and its workers. Linux only."""
        browser = self.page.context.browser
        if browser is None or not Path("/proc/self/status").exists():
            return math.nan
        before = _renderers(browser)
        self._session.send("HeapProfiler.collectGarbage")
        for worker in self.page.workers:
            worker.evaluate("gc()")
        # A closed tab's renderer may linger, and be larger. Ours is the one that just did the work.
        worked = {each: cpu - before.get(each, cpu) for each, cpu in _renderers(browser).items()}
        self.page.wait_for_timeout(2000)  # Freed memory is handed back lazily.
        return _own_megabytes(max(worked, key=worked.__getitem__))


def _renderers(browser: Browser) -> dict[int, float]:
    """The CPU time of each renderer process."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}


def _own_megabytes(process: int) -> float:
    """Resident memory other than files, such as the browser's code, that all tabs share."""
    status = Path(f"/proc/{process}/status").read_text()
    return sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s+(\d+)", status))) * 1024 / 1e6


@contextmanager
def new_profile(playwright: Playwright, device: str = "desktop") -> Iterator[BrowserContext]:
    """A browser never used before, with caches on disk as a player's has."""
    with tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=chromium.find(),
            args=[*chromium.FLAGS, "--js-flags=--expose-gc"],
            **chromium.DEVICES[device],
        )
        context.set_default_timeout(chromium.PATIENCE_MS)
        context.add_init_script(MILESTONES)
        try:
            yield context
        finally:
            context.close()
