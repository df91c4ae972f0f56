"""What a view takes over from the one before it is what it would have worked out."""

from itertools import islice

import pytest

import darwin_table as dt
from darwin_table.games.beagle.view import offers
from tests.games.beagle.kit import Party
from tests.playing import decisions


@pytest.mark.parametrize("scenario", range(1, 6))
def test_a_view_is_the_same_as_one_made_afresh(scenario, monkeypatch):
    game = dt.new_game("beagle", 2, seed=scenario, scenario=scenario)
    for _ in islice(decisions(game), 30):
        shown = game.view(0)
        with monkeypatch.context() as patch:
            patch.setattr(offers, "_latest", list)
            assert shown == game.view(0)


def test_staffing_an_action_works_nothing_out_again(monkeypatch):
    party = Party().phase("action")
    before = party.view
    monkeypatch.setattr(offers, "action_views", None)
    monkeypatch.setattr(offers, "forecast", None)
    assert party.play("explore B2", "lead cook").view["actions"] == before["actions"]


def test_changing_a_view_leaves_the_next_alone():
    game = Party().phase("action").game
    explore = next(each for each in game.view(0)["actions"] if each["move"] == "explore B2")
    explore["odds"].clear()
    assert all(each["odds"] != {} for each in game.view(0)["actions"])
