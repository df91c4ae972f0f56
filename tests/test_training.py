"""The campaign's training, on a few games: what it writes is what it fitted."""

import json

import numpy as np
import pytest

from darwin_table.games.beagle.bot import outlook
from darwin_table.games.beagle.bot.features import Features
from tools.training.beagle import __main__ as training
from tools.training.beagle import games, prices
from tools.training.beagle.network import Network

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def played():
    return games.play({5: 2, "castaways": 1}, seed=1)


@pytest.fixture(scope="module")
def network(played):
    network = Network(played, 0)
    network.fit(played, 20)
    return network


def test_the_written_outlook_judges_as_the_network_does(played, network, tmp_path, monkeypatch):
    monkeypatch.setattr(outlook, "SHARED_PATH", tmp_path / "shared")
    monkeypatch.setattr(outlook, "model_path", lambda key: tmp_path / str(key))
    training.write(network, played)
    rounds, shared = played[5], len(played[5].shared)
    model = outlook.Model(*(json.loads((tmp_path / name).read_text()) for name in ("shared", "5")))
    judged = [
        model.judge(
            Features(
                dict(zip(rounds.shared, row[:shared], strict=True)),
                dict(zip(rounds.own, row[shared:], strict=True)),
            )
        )
        for row in rounds.starts.tolist()
    ]
    fitted = network.estimates(5, rounds.starts)
    assert np.ptp(fitted.chance) > 0.05
    assert [each.chance for each in judged] == pytest.approx(fitted.chance, abs=0.01)


def test_the_regression_finds_a_price_that_was_planted(played, network):
    evidence = prices.Evidence("castaways", played["castaways"], network)
    planted = np.zeros((len(evidence.traits), len(evidence.context)), np.float32)
    planted[evidence.traits.index("any explore"), 0] = 5
    evidence.gaps = evidence.predict(planted)
    [found] = prices.solve({"castaways": evidence}).values()
    assert found[evidence.traits.index("any explore"), 0] > 0
    assert np.abs(evidence.predict(found) - evidence.gaps).sum() < 0.8 * np.abs(evidence.gaps).sum()
