"""What a view takes over from the one before it is what it would have worked out."""

from itertools import islice
from unittest.mock import patch

import pytest

import darwin_table as dt
from darwin_table.games.beagle.view import offers, plans
from tests.games.beagle.kit import Party
from tests.playing import decisions


@pytest.mark.parametrize("scenario", range(1, 6))
def test_a_view_is_the_same_as_one_made_afresh(scenario, monkeypatch):
    game = dt.new_game("beagle", 2, seed=scenario, scenario=scenario)
    for _ in islice(decisions(game), 30):
        shown = game.view(0)
        with monkeypatch.context() as afresh:
            afresh.setattr(offers, "_latest", list)
            assert shown == game.view(0)


def test_staffing_an_action_works_nothing_out_again(monkeypatch):
    party = Party().phase("action")
    before = party.view
    monkeypatch.setattr(offers, "action_outlines", None)
    monkeypatch.setattr(offers, "forecast", None)
    assert party.play("explore B2", "lead cook").view["actions"] == before["actions"]


def test_changing_a_view_leaves_the_next_alone():
    game = Party().phase("action").game
    explore = next(each for each in game.view(0)["actions"] if each["move"] == "explore B2")
    explore["odds"].clear()
    assert all(each["odds"] != {} for each in game.view(0)["actions"])


def test_a_glance_works_out_no_odds_until_they_are_read(monkeypatch):
    game = Party().give(wood=7).phase("action").game
    monkeypatch.setattr(offers, "_latest", list)
    with patch.object(plans, "Outlooks", wraps=plans.Outlooks) as outlooks:
        outlines = game.rules.glance(game.state, 0)["actions"]
        assert outlooks.call_count == 0
    whole = game.view(0)["actions"]
    game.play("explore B2")
    assert [{key: each[key] for key in whole[0]} for each in outlines] == whole
