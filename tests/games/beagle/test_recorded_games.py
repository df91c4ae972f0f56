"""Games played from start to end by legal moves: each way to win or lose, and a whole campaign."""

import pytest

import darwin_table as dt
from darwin_table.core.codec import tag_of
from darwin_table.core.links import MAX_FRAGMENT
from darwin_table.games.beagle.about import BASE_SCENARIOS
from darwin_table.games.beagle.campaign.leg import ONE_SITTING_POINTS, in_one_sitting
from darwin_table.games.beagle.cards import CARD_SET
from darwin_table.games.beagle.components import Role
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.endings import Died
from tests.games.beagle.recorded import replay

LARGEST_SAVE = 200_000
TIME = "Time ran out before the goal was met."


@pytest.mark.parametrize(
    "name", ["1-win", "2-win", "2-win-on-the-last-day", "3-win", "4-win", "5-win"]
)
def test_each_scenario_has_a_recorded_win(name):
    """C-6.2, C-7.10, C-8.9, C-9.3, C-10.9"""
    *_, game = replay(name)
    view = game.view(None)
    assert (view["scenario"], game.result.winners) == (int(name[0]), (0, 1))
    assert all(part["have"] >= part["need"] for part in view["goal"])
    assert (view["round"] < view["rounds"]) == (name in ("2-win", "3-win"))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((f"{scenario}-death", "has died.") for scenario in range(1, 6)),
        *((f"{scenario}-time", TIME) for scenario in range(1, 6)),
        ("3-damage", "could take no more damage."),
        ("3-hull", "The Hull has no wood left, and the Beagle founders."),
    ],
)
def test_each_way_to_lose_has_a_recorded_game(name, reason):
    """C-4.2, C-8.9, C-9.3, C-10.9"""
    *_, game = replay(name)
    view = game.view(None)
    assert (view["scenario"], game.result.winners) == (int(name[0]), ())
    assert view["outcome"]["reason"].endswith(reason)
    assert reason != TIME or view["round"] == view["rounds"]


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("castaways-win", "Castaways.Sighted"),
        ("castaways-win-by-the-last-wood", "Castaways.Sighted"),
        ("castaways-win-by-the-fire", "Castaways.Sighted"),
        ("cursed-island-win", "Cursed.CurseLifted"),
        ("jenny-win", "Jenny.Escaped"),
        ("volcano-win", "Volcano.PutToSea"),
        ("cannibals-win", "Cannibals.CityFell"),
        ("family-win", "Family.Settled"),
        *((f"{key}-death", "Died") for key in BASE_SCENARIOS),
        *((f"{key}-time", "OutOfTime") for key in BASE_SCENARIOS),
        ("jenny-on-the-rock", "Died"),
        ("jenny-in-the-camp", "Died"),
        ("volcano-lava", "Volcano.Engulfed"),
        ("family-children", "Family.ChildrenStarved"),
    ],
)
def test_each_way_to_win_or_lose_a_base_scenario_has_a_recorded_game(name, ending):
    """I-0.5, I-1.2, I-2.1, I-3.1, I-4.1, I-4.4, I-5.1, I-6.2, I-6.3"""
    *_, game = replay(name)
    game.check()
    view, reason = game.view(None), game.state.outcome.reason
    assert name.startswith(game.options["scenario"])
    assert (tag_of(type(reason)), bool(game.result.winners)) == (ending, "-win" in name)
    assert all(part["have"] >= part["need"] for part in view["goal"]) or "-win" not in name
    assert view["round"] == view["rounds"] or ending != "OutOfTime"
    assert (reason == Died(Role.JENNY)) == name.startswith(("jenny-on", "jenny-in"))
    if reason == Died(Role.JENNY):
        assert (Role.JENNY in game.state.members) == name.endswith("camp")


@pytest.mark.slow
def test_a_whole_campaign_is_won_and_fits_a_link_at_every_decision():
    """C-4.1, C-10.22"""
    for game in replay("campaign"):
        link = dt.link(game.resample(None, 0))
        assert len(link) <= MAX_FRAGMENT
        if game.plies % 20 == 0:
            assert dt.loads(link).state == game.state
    happened = [event for entry in game.journal(None) for event in entry.events]
    endings = [event for event in happened if isinstance(event, events.ScenarioEnded)]
    assert [ending.key for ending in endings if ending.won] == [1, 2, 3, 4, 5]
    assert in_one_sitting(game.state)
    assert game.result.scores[0] > ONE_SITTING_POINTS
    assert game.result.winners == (0, 1)
    assert len(dt.link(game)) <= MAX_FRAGMENT
    assert len(dt.dumps(game).encode()) < LARGEST_SAVE
    assert dt.loads(dt.dumps(game)).result == game.result


def test_the_highest_rank_is_reached_in_a_recorded_campaign():
    """C-10.22"""
    *_, game = replay("campaign-top-rank")
    assert (game.rules.card_set, game.options["difficulty"]) == (CARD_SET, "standard")
    assert game.view(None)["sheet"]["rank"] == "Father of a theory"
