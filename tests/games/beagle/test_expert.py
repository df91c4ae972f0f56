"""The expert's search, the fitted outlook, the review, and the tools that measure them."""

import json
import sys
from collections import Counter
from functools import partial
from itertools import islice
from statistics import fmean

import pytest

import darwin_table as dt
from darwin_table.bots.advice import hint
from darwin_table.bots.budget import Budget
from darwin_table.bots.players import bot, chance_from
from darwin_table.bots.review import Review, review
from darwin_table.core import codec
from darwin_table.games.beagle.about import SCENARIOS
from darwin_table.games.beagle.bot import expert, futures, outlook, pilot, rivals
from darwin_table.games.beagle.bot.corrections import SHARED_CONTEXT, Corrections, kind_of
from darwin_table.games.beagle.bot.features import features
from darwin_table.games.beagle.bot.futures import Future
from darwin_table.games.beagle.engine.dice import D6
from darwin_table.games.beagle.engine.planning import is_planning
from tests.games.beagle.kit import Party
from tests.games.beagle.recorded import replay
from tools import usage, win_rates


def first_planning(scenario, seed=1):
    game = dt.new_game("beagle", players=2, seed=seed, scenario=scenario)
    return futures.next_planning(Future(seed, game.state))


def test_a_future_is_fair_and_its_weather_does_not_depend_on_what_else_is_rolled():
    state = Party().state
    rolls, picks = Counter(), Counter()
    for seed in range(600):
        idle, busy = Future(seed, state), Future(seed, state)
        busy.roll("ab")
        picks[busy.pick(list("uvwxyz"))] += 1
        rolls[pips := idle.roll(D6)] += 1
        assert busy.roll(D6) == pips
    assert all(70 < count < 130 for count in (*rolls.values(), *picks.values()))
    assert len(rolls) == len(picks) == 6


def test_in_a_hand_of_futures_each_die_shows_each_face_once():
    state, seeds = Party().state, futures.seeds(chance_from(1))
    hands = []
    for _ in range(2):
        hand = [Future(seed, state) for seed in islice(seeds, futures.HAND)]
        hands += ([each.roll(D6) for each in hand] for _ in range(2))
    assert {tuple(sorted(rolls)) for rolls in hands} == {D6}
    assert len(set(map(tuple, hands))) == 4


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("gather B2 fish", "gather food"),
        ("gather B2 wood", "gather wood"),
        ("build shelter B1 fur", "build shelter"),
        ("threat right 2", "threat right"),
        ("explore A1 plant", "explore plant"),
    ],
)
def test_an_action_s_kind_leaves_out_its_place_and_its_payment(move, kind):
    assert kind_of(move) == kind


def test_a_correction_moves_a_price_by_the_position_s_figures():
    def rests(figure):
        correct = Corrections({"rest": (-20, 10)}, (1, figure))
        plan = pilot.make_plan(Party().state, correct=correct)
        return [task.offer.terms.move for task in plan.tasks].count("rest")

    assert (rests(0), rests(5)) == (0, 6)


def test_placed_pawns_do_not_change_the_figures_that_the_corrections_weigh(monkeypatch):
    seen, party = [], Party().give(wood=2)
    monkeypatch.setattr(rivals, "features", lambda s: seen.append(features(s)) or seen[-1])
    rivals.first_thought(party.state, None)
    rivals.first_thought(party.plan("build shelter B1 wood", "cook").state, None)
    assert seen[0] == seen[1]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_outlook_was_fitted_to_today_s_features_and_fears_wounds(scenario):
    state = first_planning(scenario)
    found, fitted = features(state), json.loads(outlook.model_path(scenario).read_text())
    assert list(fitted["figures"]) == ["start", *found.shared, *found.own]
    assert fitted["context"] == ["start", "chance", *SHARED_CONTEXT, *found.own]
    hurt = state.copy()
    for role in hurt.members:
        hurt.people[role].wounds = 9
    assert 0 < outlook.outlook(hurt).chance < outlook.outlook(state).chance < 1


def test_the_outlook_counts_specimens_towards_the_final_score():
    party = Party(scenario=None).set(round=9).give(fossil=4, plant=1, rare_beast=1)
    before = outlook.outlook(party.state)
    assert outlook.outlook(party.give(rare_beast=2).state).score > before.score + 1


def test_at_fixed_iterations_and_seed_the_expert_repeats_itself_and_reads_no_clock():
    game = dt.new_game("beagle", players=2, seed=2, scenario="jenny")
    game.state = first_planning("jenny", 2)
    game.rebase()
    bots = [bot("expert", seed=5, iterations=30, clock=pytest.fail) for _ in range(2)]
    assert bots[0].choose(game) == bots[1].choose(game)
    assert hint(game, seed=5, iterations=30) == hint(game, seed=5, iterations=30)


def test_the_search_stops_when_its_time_is_up():
    readings = iter(range(10**6))
    budget = Budget(seconds=12, clock=lambda: next(readings))
    expert.best_plan(first_planning(1), budget, chance_from(1))
    assert next(readings) <= 14


def test_the_search_drops_a_plan_that_may_kill_for_one_that_cannot():
    def laid(action):
        party = Party().set(round=9, shelter=True).give(ration=6, roof=4, palisade=3, weapon=3)
        party.give(fossil=4, plant=1, rare_beast=1).hurt(cook=12).plan(action, "cook")
        return pilot.make_plan(party.state).state

    rash, safe = (partial(expert.after_plan, laid(each)) for each in ("explore B2", "rest"))
    for first, rival, better in ((rash, safe, True), (safe, rash, False)):
        search = expert.Search(first, Budget(iterations=40), chance_from(1), last_round=False)
        assert (search.takes_the_lead(rival), search.leader_holds()) == (better, True)


def test_a_leader_that_fails_over_several_rounds_gives_way(monkeypatch):
    first, rival = (partial(expert.after_plan, pilot.make_plan(Party().state).state) for _ in "ab")
    monkeypatch.setattr(
        expert, "next_outlook", lambda start, _: outlook.Outlook(0.55 if start is rival else 0.5)
    )
    monkeypatch.setattr(expert.Search, "_longer_trial", lambda _, start, seed: start is first)
    search = expert.Search(first, Budget(iterations=100), chance_from(1), last_round=False)
    assert (search.takes_the_lead(rival), search.leader_holds()) == (True, False)


def test_a_wish_is_granted_and_keeps_the_pawns_that_people_have_placed():
    party = Party().lay(B2=4).give(wood=2).plan("rest", "darwin").play("explore A1", "lead cook")
    made = rivals.Rivals(party.state, None)
    first = made.plan()
    for wish in made.wishes(first):
        rest, exploring, *_ = made.plan((wish,)).state.plan
        assert (rest, exploring.action, exploring.pawns[0]) == (
            party.state.plan[0],
            party.state.draft.action,
            "cook",
        )
    made = rivals.Rivals(Party().lay(B2=4).give(wood=2).state, None)
    wishes = list(made.wishes(made.plan()))
    assert {wish.rolled for wish in wishes} == {True, False, None}
    for wish in wishes:
        alike = [t.rolled for t in made.plan((wish,)).tasks if t.offer.terms.move == wish.move]
        if wish.rolled is None:
            assert len(alike) <= wish.earlier
        elif not wish.earlier:
            assert alike[0] is wish.rolled


@pytest.fixture(scope="module")
def idled():
    """Castaways, in which the party rests all through round 2, and gives up in round 4."""
    game = dt.new_game("beagle", players=2, seed=3, scenario="castaways")
    while not (game.state.round == 4 and is_planning(game.state)):
        legal = game.legal_moves()
        idle = game.state.round == 2 and is_planning(game.state) and not game.state.draft
        game.play(
            ("confirm" if "confirm" in legal else "rest") if idle else pilot.quick_move(game.state)
        )
    game.play("concede")
    return game


@pytest.mark.slow
def test_a_review_blames_the_wasted_round_and_its_figures_add_up(idled):
    steps = []
    found = review(idled, iterations=30, progress=lambda *step: steps.append(step))
    assert [each.number for each in found.rounds] == [1, 2, 3, 4]
    following = [each.chance for each in found.rounds[1:]] + [0]
    assert [each.chance - each.cost + each.luck for each in found.rounds] == following
    assert found.rounds[-1].luck == 0
    worst = found.mistakes[0]
    assert (worst.ply, worst.played, worst.plan) == (found.rounds[1].ply, "rest", "Rest")
    assert worst.better in idled.at(worst.ply).legal_moves()
    assert worst.cost == found.rounds[1].cost > 5
    assert steps[-1][0] == steps[-1][1] == len(steps) - 1
    assert codec.decode(Review, codec.encode(Review, found)) == found


def test_a_review_is_of_one_finished_attempt():
    game = dt.new_game("beagle", players=2, seed=1)
    with pytest.raises(ValueError, match="once it has been won or lost"):
        review(game, iterations=1)
    for following in ("replay", "concede"):
        while not is_planning(game.state):
            game.play(pilot.quick_move(game.state))
        game.play("concede")
        game.play(following)
    second = game.moves.index("replay") + 1
    assert all(ply < second for ply, _ in review(game, iterations=1, ply=0).chances)
    assert all(ply >= second for ply, _ in review(game, iterations=1).chances)


@pytest.mark.slow
def test_the_outlook_ends_higher_in_the_recorded_wins_than_in_the_deaths():
    def last_chance(name):
        starts = [
            game.state.copy()
            for game in replay(name)
            if is_planning(game.state) and not game.state.plan and not game.state.draft
        ]
        return outlook.outlook(starts[-1]).chance

    wins, deaths = (
        fmean(last_chance(f"{n}-{end}") for n in range(1, 6)) for end in ("win", "death")
    )
    assert wins > deaths + 0.3


def test_a_review_that_was_kept_before_there_were_rounds_still_opens():
    mistake = {"ply": 1, "seat": 0, "played": "a", "better": "b", "cost": 5, "reason": "Why."}
    found = codec.decode(Review, {"chances": [[0, [50, 50]]], "mistakes": [mistake]})
    assert (found.rounds, found.mistakes[0].plan) == ((), "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "arguments", "row"),
    [
        (win_rates, "--scenarios 3 --players 2 --difficulties easy", "| 3 | 2 | 100% (34–100) |"),
        (
            win_rates,
            "--scenarios 3 --players 2 --difficulties easy --against random",
            "| All |  |  | 100% (34–100) | 0% (0–66) | +100 (+100 to +100) |",
        ),
        (usage, "--scenario 3 --level medium --difficulty easy", "| 3 | study | "),
    ],
)
def test_the_tools_print_their_tables(tool, arguments, row, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["tool", "--games", "2", *arguments.split()])
    tool.main()
    assert row in capsys.readouterr().out


def test_a_win_whose_next_leg_is_lost_at_once_is_worth_nothing(monkeypatch):
    worths = {"doomed": outlook.Outlook(1.0, onward=0.0), "sound": outlook.Outlook(0.5)}
    monkeypatch.setattr(expert, "next_outlook", lambda start, seed: worths[start])
    search = expert.Search("doomed", Budget(iterations=100), chance_from(1), last_round=True)
    assert search.takes_the_lead("sound")
