"""Fit the expert by self-play: the outlook, and its corrections to medium's prices.

    python -m tools.training.beagle --passes 20 --games 300

A pass plays so many games of each leg, and a fifth as many of each base scenario, at the prices
that the last pass left. Then everything is fitted to the latest passes' games, and written to the
`outlook.json` files. Deals come from seeds below 100,000, which `tools.win_rates` never uses.
"""

import argparse
import json
import os
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from darwin_table.games.beagle.about import SCENARIOS
from darwin_table.games.beagle.bot import outlook
from darwin_table.games.beagle.campaign.leg import LEGS
from darwin_table.games.beagle.engine.records import ScenarioKey
from tools.training.beagle import games, prices
from tools.training.beagle.games import Array, Fate, Rounds
from tools.training.beagle.network import Network
from tools.win_rates import positive

FIRST_SWEEPS, SWEEPS = 16, 6
BASE_ONE_IN = 5


def _row(weights: Array) -> str:
    return json.dumps([float(f"{weight:.3g}") or 0 for weight in weights], separators=(",", ":"))


def _block(rows: Mapping[str, Array], indent: str = "") -> str:
    """As JSON with one row to a line, so that the file can be read and compared."""
    lines = (f"{indent} {json.dumps(name)}: {_row(row)}" for name, row in rows.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _write(path: Path, text: str) -> None:
    path.write_text(text + "\n", encoding="utf-8")


def joined(batches: Sequence[Mapping[ScenarioKey, Rounds]]) -> dict[ScenarioKey, Rounds]:
    return {key: Rounds.joined([each[key] for each in batches if key in each]) for key in SCENARIOS}


def write(network: Network, played: Mapping[ScenarioKey, Rounds]) -> None:
    evidence = {key: prices.Evidence(key, each, network) for key, each in played.items()}
    solved = prices.solve(evidence)
    _write(outlook.SHARED_PATH, _block(network.shared_rows()))
    for key, weights in solved.items():
        tables = network.own_rows(key, played[key]) | {"corrections": evidence[key].table(weights)}
        parts = [f' "{name}": {_block(rows, " ")}' for name, rows in tables.items()]
        parts.append(f' "context": {json.dumps(evidence[key].context)}')
        _write(outlook.model_path(key), "{\n" + ",\n".join(parts) + "\n}")


def _won(rounds: Rounds) -> float:
    fates = rounds.fates[:, 0]
    return float(np.mean(fates[fates != Fate.GOES_ON] != Fate.LOST))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--passes", type=positive, default=20)
    add("--games", type=positive, default=300, help="of each leg, in each pass")
    add("--memory", type=positive, default=12, help="how many passes are fitted to")
    add("--processes", type=positive, default=os.cpu_count())
    add("--seed", type=int, default=0)
    arguments = parser.parse_args()
    count = arguments.processes
    each = -(-arguments.games // count)
    mix = {key: each if key in LEGS else -(-each // BASE_ONE_IN) for key in SCENARIOS}
    batches: deque[dict[ScenarioKey, Rounds]] = deque(maxlen=arguments.memory * count)
    network = None
    for number in range(1, arguments.passes + 1):
        first = (arguments.seed * arguments.passes + number) * count
        with ProcessPoolExecutor(count) as pool:  # New processes read the new files.
            new = list(pool.map(partial(games.play, mix), range(first, first + count)))
        batches.extend(new)
        played, sweeps = joined(batches), SWEEPS if network else FIRST_SWEEPS
        network = network or Network(played, arguments.seed)
        network.fit(played, sweeps)
        write(network, played)
        rates = (f"{key}: {_won(rounds):.0%}" for key, rounds in joined(new).items())
        print(f"Pass {number}, games won. {', '.join(rates)}", flush=True)


if __name__ == "__main__":
    main()
