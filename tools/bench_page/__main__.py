"""Measure the page beside its baselines, and print the figures as a Markdown table."""

import argparse
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from darwin_table import games
from tools import chromium
from tools.bench_page.checkout import built_checkout
from tools.bench_page.figures import Bench, Row
from tools.bench_page.stock import write_hello_world
from tools.hosting import built_site

PARTS = {
    part.__name__: part
    for part in (
        Bench.starts,
        Bench.returns,
        Bench.downloads,
        Bench.taps,
        Bench.hints,
        Bench.memory,
        Bench.shelf,
    )
}


def line(row: Row) -> str:
    digits = 2 if row.unit == "MB" and row.ours < 20 else 0
    ours, baseline = (f"{value:,.{digits}f} {row.unit}" for value in (row.ours, row.baseline))
    ratio, aim = round(row.ours / row.baseline, 2), row.aim and round(row.aim, 2)
    mark = "**" if aim and ratio > aim else ""
    cells = row.figure, ours, f"{baseline}, {row.against}", f"{mark}{ratio:.2f}{mark}", aim or ""
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_page", description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="default: all of them")
    parser.add_argument(
        "--game", action="append", choices=games.NAMES, help="whose taps to time; default: all"
    )
    parser.add_argument(
        "--runs", type=int, default=5, help="starts to take the median of, and sittings of taps"
    )
    parser.add_argument(
        "--against",
        type=Path,
        metavar="CHECKOUT",
        help="an older checkout, as a further baseline of starts, returns, downloads and taps",
    )
    parser.add_argument("--device", choices=chromium.DEVICES, default="desktop")
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "tools" / "bench_page").is_dir():
        parser.error(f"{arguments.against} is not a checkout that has this benchmark")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    print("| Figure | Ours | Baseline | Ratio | Aim |\n|---|--:|--:|--:|--:|", flush=True)
    with ExitStack() as stack:
        site = stack.enter_context(built_site())
        other = arguments.against and stack.enter_context(built_checkout(arguments.against))
        stock = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_hello_world(stock)
        playwright, tapped = stack.enter_context(sync_playwright()), arguments.game or games.NAMES
        bench = Bench(playwright, site, stock, arguments.runs, other, tapped, arguments.device)
        for name in arguments.only or PARTS:
            for row in PARTS[name](bench):
                print(line(row), flush=True)
    if hasattr(os, "getloadavg"):
        print(
            f"\n{os.cpu_count()} cores, load {os.getloadavg()[1]:.1f} over the last five minutes."
        )


if __name__ == "__main__":
    main()
