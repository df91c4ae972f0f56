"""A choice that gives up a goal within reach says so, and is never the highlighted one."""

from pathlib import Path

import pytest

from darwin_table.games.beagle.board import BOARD
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.campaign.upkeep import UnfedSpecimens
from darwin_table.games.beagle.components import Role
from darwin_table.games.beagle.view.warnings import warnings
from darwin_table.play.scene import Scene
from tests.games.beagle import recorded
from tests.games.beagle.kit import Party, roll
from tests.games.beagle.positions import refit
from tests.page.tab import _Tree
from tests.playing import decisions, position
from tests.pseudo import pseudo_language, untranslated

LOSES = "This loses the scenario."
RECORDED = sorted(path.stem for path in Path(recorded.__file__).parent.glob("?-*.txt"))


def warned(party):
    """And that no control that plays one of these is highlighted, or plays without asking."""
    found = {each["move"]: each["warning"] for each in party.view["moves"] if each["warning"]}
    page = _Tree(BOARD.render(Scene.of(party.game, party.game.to_move, narrated=False))).root
    for move, warning in found.items():
        assert page.all(data_move=move) == []
        for control in page.all(data_confirm=move):
            assert control.attributes["aria-description"] == warning
            assert "primary" not in control.attributes.get("class", "")
            assert "first-focus" not in control.data
    with pseudo_language():
        shown = [text.split("“")[0] for text in warnings(party.state).values()]
        assert all(text.startswith("⟦") for text in shown if text)
        assert untranslated(warnings(party.state).get("concede", "")) == []
    found.pop("concede", None)
    return found


def ready_but_for_the_food(round, food):
    party = refit().set(round=round).give(full_barrel=1, food=3 + food)
    party.sheet.repaired = tuple(Location)
    return party


def test_refit_s_last_night_warns_against_carrying_on_with_the_food_in_hand():
    party = ready_but_for_the_food(8, food=1).phase("night")
    warning = (
        f"{LOSES} Time would run out short of the goal: Stowed food, 0 of 1. Instead: “Stow 1 food”"
    )
    assert warned(party) == {"pass": warning, "continue": warning}
    assert warning in BOARD.render(Scene.of(party.game, 0, narrated=False))
    assert "can be won in this round" in BOARD.warning(Scene.of(party.game, 0), "concede")
    assert party.play("stow 1").game.result.winners


def test_an_earlier_night_warns_that_the_win_is_put_off():
    party = ready_but_for_the_food(5, food=1).phase("night")
    assert warned(party)["pass"].startswith("This gives up winning in this round.")
    assert warned(party.play("stow 1")) == {
        "wait": "This gives up winning in this round. Instead: “Set sail”"
    }


def test_eating_the_food_that_the_goal_needs_is_warned_against():
    party = ready_but_for_the_food(8, food=1).own("pot").hurt(cook=3).phase("night")
    assert party.question == "window"
    assert warned(party)["use pot"].startswith(LOSES)


def test_nothing_is_warned_against_when_nothing_can_be_saved():
    party = ready_but_for_the_food(8, food=1).give(rare_beast=2).phase("night")
    assert ("stow 1" in party.moves, warned(party)) == (True, {})


@pytest.mark.parametrize("scenario", [1, 2, 3, 4, 5])
def test_at_supper_starving_someone_to_death_is_warned_against(scenario):
    party = Party(scenario=scenario, seed=3).set(shelter=True).give(food=2)
    party.hurt(cook=party.state.sheet(Role.COOK).life - 1, soldier=0, darwin=0).phase("night")
    assert list(warned(party.finish())) == ["starve cook"]
    assert warned(party)["starve cook"].startswith(f"{LOSES} The Cook would die.")


def test_a_neglect_that_kills_is_warned_against():
    party = Party(scenario=4).set(first="cook")
    party.hurt(cook=party.state.sheet(Role.COOK).life - 2).happen(UnfedSpecimens())
    assert list(warned(party)) == ["choose wounds"]


def resting(party):
    while "confirm" not in party.moves:
        party.play("rest")
        party.play(*party.moves[:1] * bool(party.state.draft))
        party.play(*["done"] * bool(party.state.draft))
    return party


@pytest.mark.parametrize("scenario", [1, 2, 3, 4, 5])
def test_a_last_plan_that_cannot_meet_the_goal_is_warned_against(scenario):
    party = Party(scenario=scenario).give(food=9, wood=9, roof=4, palisade=4).set(shelter=True)
    assert warned(resting(party)) == {}
    warning = warned(party.set(round=party.sheet.rounds))["confirm"]
    assert "loses the scenario. Time would run out short of the goal" in warning


def last_cure():
    party = Party("carpenter,soldier", scenario=5).set(round=8, shelter=True)
    party.give(food=9, wood=9, roof=4, herb=1)
    party.sheet.cured = (Role.SOLDIER, Role.DARWIN)
    return party.own("pot").edited()


def test_a_last_plan_that_can_meet_the_goal_is_not():
    party = resting(last_cure().plan("build remedy", "carpenter"))
    assert warned(party) == {}
    assert party.view["moves"][-1]["warning"].startswith("This plan can win the scenario.")


def test_keeping_a_failed_roll_that_the_goal_needs_is_warned_against():
    party = last_cure().give_determination(carpenter=2)
    party.plan("build remedy", "carpenter").resolve(*roll(success=False))
    assert "keep" in warned(party)
    assert "reroll success" in set(party.moves) - set(warned(party))


def test_conceding_says_when_the_goal_is_met():
    party = Party().give(rare_beast=2, plant=2, fossil=1)
    assert party.view["moves"][-1]["warning"].startswith("As things stand, the goal is met.")


@pytest.mark.parametrize("name", RECORDED)
def test_in_real_games_a_certain_loss_is_one_and_no_avoidable_one_goes_unwarned(name):
    game, moves = recorded.recording(name)
    for move in moves[:-12]:
        game.play(move)
    for move in moves[-12:]:
        before, found, ends = position(game.copy()), warnings(game.state), {}
        assert position(game) == before
        for each in set(game.legal_moves()) - {"concede"}:
            trial = game.resample(0, game.plies)
            trial.play(each)
            if trial.chance.state == game.resample(0, game.plies).chance.state and trial.result:
                ends[each] = bool(trial.result.winners)
            if found[each].startswith(LOSES):
                list(decisions(trial))
                assert (trial.state.round, trial.result.winners) == (game.state.round, ())
        if True in ends.values():
            assert all(bool(found[each]) != won for each, won in ends.items())
        game.play(move)
