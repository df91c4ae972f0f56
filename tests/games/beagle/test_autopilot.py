"""The autopilot: it plays legally anywhere, sees what is at stake, and explains its plan."""

import re
from itertools import islice

import pytest

import darwin_table as dt
from darwin_table.bots import LEVELS
from darwin_table.bots.advice import hint
from darwin_table.bots.players import chance_from
from darwin_table.games.beagle.about import BASE_SCENARIOS, SCENARIOS
from darwin_table.games.beagle.bot import futures, legs, motives, pilot, reasons
from darwin_table.games.beagle.bot.plans import ActionChooser
from darwin_table.games.beagle.bot.voyage import MOST_AT_HOME
from darwin_table.games.beagle.engine.geography import Source, Space
from darwin_table.games.beagle.engine.planning import is_planning
from darwin_table.games.beagle.judge import PATIENCE
from darwin_table.games.beagle.scenarios.homeward.numbers import CARE
from tests.games.beagle.kit import Party, roll
from tests.games.beagle.recorded import replay
from tools.soak import positions
from tools.win_rates import Player


def advice(party):
    party.game.rebase()
    return hint(party.game, seed=1, iterations=1)


def planned(party):
    party.play(*advice(party).moves)
    return [each["label"] for each in party.view["plan"]]


def reason_for(party, move):
    """What a hint would say of an action that came next."""
    strategy = pilot.strategy_for(party.state)
    task = next(each for each in ActionChooser(strategy).ranked() if each.offer.terms.move == move)
    return motives.explain(strategy, task).partition("): ")[2]


def pair(scenario, **options):
    return Party("carpenter,explorer", scenario, **options)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_has_a_legal_move_and_a_reason_in_positions_that_it_would_never_reach(scenario):
    number = list(SCENARIOS).index(scenario)
    bot, players = dt.bot("easy", seed=1), number % 4 + 1
    for game in islice(positions(scenario, players, "easy", seed=number), 0, None, 7):
        if game.to_move is not None:
            assert bot.choose(game) in set(game.legal_moves()) - {"concede"}
            for reason in hint(game, iterations=1, seed=1).reasons:
                assert reason.endswith(".")
                assert not re.search(r"[{}]|: \.|clearly better", reason)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_medium_wins_every_scenario_on_easy(scenario):
    games = (
        dt.new_game("beagle", players=2, seed=seed, scenario=scenario, difficulty="easy")
        for seed in range(12)
    )
    assert any(Player("medium").wins(game, chance_from(1)) for game in games)


def test_a_bot_thinks_once_for_a_whole_plan_and_easy_by_a_beginner_s_prices(monkeypatch):
    prices, make_plan = [], pilot.make_plan
    monkeypatch.setattr(pilot, "make_plan", lambda s, w: prices.append(w) or make_plan(s, w))
    for level in ("easy", "medium"):
        party, bot = Party(), dt.bot(level, seed=1)
        while (move := bot.choose(party.game)) != "confirm":
            party.play(move)
    easy, medium = prices
    assert easy.investment < medium.investment == pilot.usual_weights(party.state).investment


def test_a_bot_drops_its_plan_when_someone_changes_the_table():
    party, bot = Party(), dt.bot("medium", seed=1)
    party.play(bot.choose(party.game))
    party.game.signal("cancel")
    party.plan("rest", "darwin")
    while (move := bot.choose(party.game)) != "confirm":
        party.play(move)
    assert party.view["plan"][0]["label"] == "Rest"


@pytest.mark.parametrize("name", ["1-win", "5-win", "volcano-win"])
def test_a_plan_laid_out_directly_is_the_one_that_its_moves_give(name):
    starts = (game.state for game in replay(name) if is_planning(game.state))
    for state in (each.copy() for each in starts if not (each.plan or each.draft)):
        plan = pilot.make_plan(state)
        assert [move for task in plan.tasks for move in pilot.carry_out(state, task)]
        assert state == plan.state


def test_a_hint_is_a_whole_plan_with_a_plain_reason_for_each_action():
    party = Party(bare=True).lay(B2=4).give(wood=2)
    found = advice(party)
    party.play(*found.moves)
    assert "confirm" in party.moves
    assert len(found.reasons) == len(party.view["plan"])
    for reason, action in zip(found.reasons, party.view["plan"], strict=True):
        assert re.fullmatch(re.escape(action["label"]) + r" \(.+\): [^_]+\.", reason)
    assert advice(party).moves == ("confirm",)


def test_a_reason_says_what_the_weather_would_cost_and_by_when():
    """Rounds 4 to 6 let 4.45 clouds through. Each takes 1 food, for which someone goes hungry."""
    party = Party(card_set=1).set(round=4, shelter=True).give(wood=6, fur=1, food=3)
    party.give(fossil=4, plant=1, rare_beast=1)
    assert "without a Roof, the weather is likely to cost 9 wounds by round 6." in " ".join(
        advice(party).reasons
    )


def test_a_reason_counts_the_nights_in_the_open_and_the_hungry():
    party = (
        Party()
        .lay(B2=4, A1=1, C1=11)
        .set(round=2, morale=3)
        .give(wood=2, food=2)
        .hurt(cook=8, soldier=8)
    )
    party.give(fossil=4, plant=1, rare_beast=1)
    assert reason_for(party, "build shelter B1 wood") == (
        "without it, nights in the open cost the party 9 wounds by round 4."
    )
    assert reason_for(party, "gather B2 fish") == (
        "otherwise 1 character goes hungry tonight, and takes 2 wounds."
    )


def test_a_hint_finishes_what_the_player_has_begun():
    party = Party().plan("rest", "darwin").play("explore B2", "lead cook")
    assert planned(party)[:2] == ["Rest", "Explore Midway"]
    assert "confirm" in party.moves


def test_a_hint_is_the_same_whatever_dice_are_to_come():
    game = dt.new_game("beagle", players=2, seed=3, scenario=4)
    hints = {hint(game.resample(0, seed), seed=1, iterations=3) for seed in range(3)}
    assert len(hints) == 1


def test_on_the_last_day_it_goes_for_the_goal():
    party = Party().lay(B2=1).set(round=10, shelter=True)
    party.give(fossil=4, plant=1, cage=1, weapon=2, ration=6, roof=2)
    party.sheet.rare_beasts = (Space.B2,)
    assert "Capture the Rare Beast at Midway" in planned(party.edited())


def test_the_character_who_can_best_bear_it_goes_hungry():
    party = Party().set(shelter=True).give(food=2).hurt(cook=11, darwin=8).phase("night")
    found = advice(party)
    assert found.moves == ("starve soldier",)
    assert found.reasons == (
        "Darwin is spared, and would otherwise be 1 wound from death. "
        "The next best answer is “Darwin goes hungry”.",
    )


def test_it_rerolls_a_wound_that_would_kill():
    party = (
        Party("explorer")
        .give_determination(explorer=2)
        .hurt(explorer=11)
        .plan("explore B2", "explorer")
    )
    assert advice(party.resolve(*roll(wound=True))).moves == ("reroll wound",)


def test_it_replays_a_lost_scenario_until_its_patience_ends():
    game, bot = Party(scenario=None).play("concede").game, dt.bot("easy", seed=1)
    assert bot.choose(game) == "replay"
    game.plies = PATIENCE + 1
    assert bot.choose(game) == "concede"


def test_it_goes_back_a_leg_only_from_a_start_that_is_nearly_hopeless():
    def answers(wounds, morale, **stores):
        party = Party(scenario=None).lay(B2=10, A1=6, C1=5).set(shelter=True, morale=morale)
        party.give(fossil=4, plant=1, rare_beast=1, **stores)
        party.hurt(cook=wounds, soldier=wounds, darwin=wounds).win().finish()
        party.game.play("sail on")
        state = futures.next_planning(futures.Future(0, party.state))
        pilot.play(state, "concede", chance_from(0))
        return [legs.after_loss(state, chance_from(seed)) for seed in range(4)]

    assert answers(0, 2, wood=6, roof=3, fur=2, ration=3).count("replay") >= 3
    assert answers(8, -1) == ["back 1"] * 4


def test_with_the_goal_met_a_voyage_goes_on_collecting():
    party = Party(scenario=None).lay(B2=1, A1=5, C1=10, B3=4).set(round=10, shelter=True, morale=3)
    party.give(fossil=4, plant=1, rare_beast=1, cage=1, weapon=6, ration=4, roof=3, palisade=2)
    party.sheet.rare_beasts = (Space.B2,)
    assert "capture B2" in advice(party.edited()).moves
    assert reason_for(party, "capture B2") == "it can add 6 points to the final score."


def test_the_points_that_a_hint_promises_are_those_of_darwin_s_last_steps():
    for cares in CARE.values():
        assert {kind: care.stages[-1].value for kind, care in cares.items()} == MOST_AT_HOME


def test_with_time_and_sources_to_spare_chests_are_built():
    party = Party().lay(B2=6, A1=4, C1=10).set(round=2, shelter=True, morale=3)
    assert "build chests" in advice(party.give(wood=4, ration=6)).moves


def test_chests_go_on_the_kinds_of_source_that_lack_one():
    party = Party().lay(B2=6, A1=4, C1=10).set(round=3, shelter=True).give(chest=1, ration=5)
    party.sheet.chests = ((Space.A1, Source.WOOD), (Space.A1, Source.FISH))
    party.sheet.chests_built = True
    assert "chest B2 bird" in advice(party.edited()).moves


def test_in_a_base_scenario_every_level_finds_a_move():
    for scenario in BASE_SCENARIOS:
        game = dt.new_game("beagle", players=2, seed=1, scenario=scenario)
        for level in LEVELS:
            assert dt.bot(level, seed=1, iterations=6).choose(game) in game.legal_moves()


def test_a_castaways_hint_ends_by_finishing_a_stage_with_the_wood_that_is_spare():
    party = pair("castaways").set(round=6, shelter=True).give(roof=4, wood=9, food=2)
    party.sheet.pile = 3
    found = advice(party.edited())
    assert (found.moves[-1], found.reasons[-1]) == (
        "pile 3",
        "Put spare wood on the pile now: it takes one stage a round, and 3 are left.",
    )


def test_jenny_is_fetched_surely_on_the_last_day_that_she_has():
    party = pair("jenny").set(round=6, shelter=True)
    party.sheet.built, party.sheet.exposure = ("rescue-raft",), 10
    planned(party.edited())
    [rescue] = [
        each for each in party.state.plan if each.action.terms(party.state).move == "rescue"
    ]
    assert not rescue.rolled


def test_the_camp_leaves_a_good_tile_on_the_night_before_the_lava():
    party = pair("volcano").lay(B2=1).set(round=3, shelter=True).give(roof=2, food=2).phase("night")
    found = advice(party)
    assert found.moves == ("move B2",)
    assert found.reasons[0].startswith("The lava reaches Longview in round 4.")


def test_nobody_is_sent_to_a_city_that_would_kill_him():
    def storms(weapon):
        party = Party("carpenter,explorer,cook", "cannibals").lay(B2=1, B3=3, B4=9)
        return "Burn the City" in planned(
            party.set(round=5, shelter=True).give(weapon=weapon, food=3)
        )

    assert (storms(8), storms(11)) == (False, True)


@pytest.mark.parametrize(("food", "blessed"), [(5, True), (2, False)])
def test_the_blessing_keeps_the_food_that_supper_leaves(food, blessed):
    party = Party("missionary").set(shelter=True).give(food=food).give_determination(missionary=2)
    game, said = party.phase("night").game, {}
    while game.to_move is not None and game.state.phase == "night":
        advised = hint(game, iterations=1)
        said[advised.moves[0]] = advised.reasons[0]
        game.play(advised.moves[0])
    assert ("use the-blessing" in said) is blessed
    assert not blessed or "keeps until tomorrow" in said["use the-blessing"]


@pytest.mark.parametrize("effect", ["treasure", "a-new-idea"])
def test_a_hint_names_no_card_that_is_yet_to_be_drawn(effect):
    party = Party("carpenter").keep("treasure").give_determination(carpenter=3).phase("action")
    said = str(reasons.reason(pilot.strategy_for(party.state), f"use {effect}"))
    box = party.state.scenario.box
    hidden = (*box.piles["treasure"][1], *box.inventions)
    assert [name for name in hidden if f": {box.name(name)}." in said] == []
    assert "luck" in said or "not certain" in said
