"""Play each game in Firefox and WebKit: a few moves, a reload, a link, and a start offline.

Each step is photographed, and its layout checked, on a desktop and on a phone held both ways. The
page is in a frame, since neither browser's window can be made so small.

This needs Selenium (`.venv/bin/pip install selenium`) and, on PATH, each browser's driver:
  firefox   Firefox and geckodriver
  webkit    WebKitWebDriver (Debian: webkit2gtk-driver); without a screen, run under xvfb-run
"""

from __future__ import annotations

import argparse
import random
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException

import darwin_table as dt
from darwin_table import games
from tools.hosting import StaticHost, built_site

PATIENCE = 240
MOVES = 6
SIZES = {"desktop": (1280, 720), "phone": (360, 640), "sideways": (640, 330)}
LAYOUT_FAULTS = (Path(__file__).parents[1] / "tests/browser/layout_faults.js").read_text("utf-8")
FRAME = """
    const frame = Object.assign(document.createElement('iframe'), {src: arguments[0]});
    frame.style = 'display: block; border: 0; width: 360px; height: 640px';
    document.body.replaceChildren(frame);
"""
RESIZE = (
    "Object.assign(frameElement.style, {width: arguments[0] + 'px', height: arguments[1] + 'px'})"
)
PLIES = "return Number(document.querySelector('[data-plies]')?.dataset.plies ?? -1)"
FAILURE = "return document.querySelector('#loading.failed #loading-status')?.textContent"
CLICK = """
    const controls = document.querySelectorAll('[data-move]:not([data-move=concede]), [data-step]');
    controls[Math.floor(arguments[0] * controls.length)]
        ?.dispatchEvent(new MouseEvent('click', {bubbles: true}));
"""
COLLECT_ERRORS = """
    window.errors = [];
    console.error = (...words) => errors.push(words.join(' '));
    addEventListener('error', event => errors.push(event.message));
    addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
"""


class CheckFailed(Exception):
    """The browser did not do what Chromium does."""


def program(*names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise CheckFailed(f"{names[0]} is not on PATH; see --help")


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> Any:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS: dict[str, Callable[[], Any]] = {"firefox": firefox, "webkit": webkit}


class Tour:
    """One browser's visit to the site."""

    def __init__(self, driver: Any, host: StaticHost, pictures: Path) -> None:
        self.driver, self.host, self.pictures = driver, host, pictures
        self.chance = random.Random(0)
        self.faults = 0

    def run(self, names: Sequence[str]) -> None:
        self.driver.set_window_size(1400, 950)
        self.driver.get(self.host.url + "site-files.txt")
        self.load("")
        self.passed("home")
        for name in names:
            self.load(f"#new={name}&seed=7")
            self.play()
            self.passed(f"{name}-played")
            self.reload()
            self.passed(f"{name}-reloaded")
            self.open_link(name)
            self.passed(f"{name}-link")
        self.wait("the offline copy", lambda: self.has("html[data-offline-ready]"))
        self.host.stop()
        for name in names:
            self.load(f"#new={name}&seed=8")
            self.play()
            self.passed(f"{name}-offline")
        if self.faults:
            raise CheckFailed(f"{self.faults} faults of layout")

    def reload(self) -> None:
        plies = self.plies()
        self.load(self.driver.execute_script("return location.hash"))
        self.wait("the saved game", lambda: self.plies() >= plies)

    def open_link(self, name: str) -> None:
        game = dt.new_game(name, seed=9)
        for _ in range(MOVES):
            game.play(game.legal_moves()[0])
        self.load(dt.link(game))
        self.wait("the linked game", lambda: self.plies() == MOVES)

    def load(self, fragment: str) -> None:
        self.driver.switch_to.default_content()
        self.driver.execute_script(FRAME, self.host.url + fragment)
        self.driver.switch_to.frame(0)
        self.wait("the page", lambda: self.has("#app"))
        self.driver.execute_script(COLLECT_ERRORS)
        self.wait("Python", lambda: self.has("html[data-ready]"))

    def play(self) -> None:
        self.wait("the board", lambda: self.plies() >= 0)
        goal = self.plies() + MOVES

        def step() -> bool:
            self.driver.execute_script(CLICK, self.chance.random())
            return self.plies() >= goal

        self.wait("the moves", step)

    def plies(self) -> int:
        return int(self.driver.execute_script(PLIES))

    def has(self, selector: str) -> bool:
        return bool(self.driver.find_elements("css selector", selector))

    def wait(self, what: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            if failure := self.driver.execute_script(FAILURE):
                raise CheckFailed(failure)
            if time.monotonic() > deadline:
                self.driver.save_screenshot(f"{self.pictures}-failed.png")
                raise CheckFailed(f"gave up waiting for {what}")
            time.sleep(0.1)

    def look(self, name: str, size: tuple[int, int]) -> None:
        self.driver.execute_script(RESIZE, *size)
        time.sleep(0.5)
        if self.plies() >= 0:
            found = self.driver.execute_script(f"return ({LAYOUT_FAULTS.rstrip().rstrip(';')}\n)()")
            # These browsers have a mouse, for which the page makes some targets smaller.
            found = [each for each in found if not each.startswith("small target")]
            self.faults += len(found)
            print(*(f"  {name}: {each}\n" for each in found), sep="", end="", flush=True)
        self.driver.switch_to.default_content()
        self.driver.save_screenshot(f"{self.pictures}-{name}.png")
        self.driver.switch_to.frame(0)

    def passed(self, step: str) -> None:
        time.sleep(1)  # Lets pieces finish moving before the picture.
        for name, size in SIZES.items():
            self.look(f"{step}-{name}", size)
        if errors := self.driver.execute_script("return errors"):
            raise CheckFailed(f"{step}: {errors}")
        start = self.driver.execute_script("return document.documentElement.dataset.start")
        print(f"  {step}: passed ({start} start)", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--browser", action="append", choices=BROWSERS, help="default: both")
    parser.add_argument("--game", action="append", choices=games.NAMES, help="default: all")
    parser.add_argument("--pictures", type=Path, default=Path("build/browsers"), metavar="DIR")
    arguments = parser.parse_args()
    arguments.pictures.mkdir(parents=True, exist_ok=True)
    failed = False
    with built_site() as folder:
        for name in arguments.browser or BROWSERS:
            try:
                with StaticHost(folder) as host, BROWSERS[name]() as driver:
                    print(name, driver.capabilities["browserVersion"], flush=True)
                    Tour(driver, host, arguments.pictures / name).run(arguments.game or games.NAMES)
            except (CheckFailed, WebDriverException) as error:
                print(f"{name} FAILED: {error}", file=sys.stderr)
                failed = True
    print(f"The pictures are in {arguments.pictures}.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
