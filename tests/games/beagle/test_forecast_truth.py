"""Forecasts and odds, held against thousands of rounds that the real engine plays."""

from collections import defaultdict
from itertools import islice
from math import sqrt

import pytest

import darwin_table as dt
from darwin_table.core.chance import Chance
from darwin_table.games.beagle.engine import lookahead, odds
from darwin_table.games.beagle.engine.forecast import CAMP
from darwin_table.games.beagle.engine.lookahead import Lookahead, Search
from darwin_table.games.beagle.engine.model import Context
from darwin_table.games.beagle.engine.planner import Planner
from darwin_table.games.beagle.engine.weather import ApplyWeather
from darwin_table.games.beagle.rules import RULES
from darwin_table.games.beagle.scenarios.survey.actions import StudyShoal
from darwin_table.games.beagle.scenarios.survey.forecast import COURSE, WRECK
from darwin_table.games.beagle.scenarios.volcano.forecast import NEXT_FLOW
from darwin_table.games.beagle.view.offers import action_views
from darwin_table.games.beagle.view.plans import draft_view, plan_views
from tests.games.beagle.forecast_rounds import STORM_FORECAST, Round, draw_blank, plannings, plans
from tests.games.beagle.kit import Party
from tests.games.beagle.positions import action

PLANS, ROUNDS_A_PLAN = 45, 20
DEVIATIONS = 4.5
WARNED_OF = {
    "missed-meals", "wood-for-clouds", "food-for-clouds", "weather-wounds", "storm", "open-air",
    "threat", "sails-to", "sinks", "wary", "hostile", "upkeep-missing", "night-on-the-rock",
    "death-on-the-rock", "camp-in-the-way", "children-unfed",
}  # fmt: skip
"""Whatever of these kinds a forecast does not mention, it calls impossible."""
FATAL = {"sinks", "death-on-the-rock", "children-unfed"}
"""These cut the round short, and are known all the same."""


class Ledger:
    """What was said, against what happened."""

    def __init__(self):
        self.faults, self.rounds = [], 0
        self.came_true = set()
        self._bets = defaultdict(list)

    def enter(self, fact, least, most, happened, where, *, fair=True):
        self.came_true |= {fact[0]} if happened else set()
        if (least == 1 and not happened) or (most == 0 and happened):
            self.faults.append(
                f"{fact} was called {'impossible' if happened else 'certain'}{where}"
            )
        elif fair and least < 1 and most > 0:
            for group in (fact, "in all"), (fact, round(most, 2)):
                self._bets[group].append((least, most, happened))

    def wrong_odds(self):
        for group, bets in self._bets.items():
            least, most, happened = map(sum, zip(*bets, strict=True))
            spread = sqrt(sum(max(low * (1 - low), high * (1 - high)) for low, high, _ in bets))
            slack = DEVIATIONS * spread + 2
            if not least - slack <= happened <= most + slack:
                yield f"{group}: {happened} of {len(bets)} times, not {least:.0f} to {most:.0f}"

    @property
    def kinds(self):
        return {kind for (kind, _), _ in self._bets}


def hold_to_account(state, ledger, chance, rounds=ROUNDS_A_PLAN):
    view = RULES.view(state, None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Context, "draw", draw_blank)
        played = [Round(state, chance) for _ in range(rounds)]
    if any(each.met_a_new_card for each in played):
        return
    said = {(f["kind"], f["detail"]): f for line in view["forecast"] for f in line["facts"]}
    where = f" in round {state.round}: {[line['text'] for line in view['forecast']]}"
    nobody_died = not any(each.died for each in played)  # Survivors are the lucky.
    fair = nobody_died and (state.scenario.key == 3 or not any(each.cut_short for each in played))
    for each in played:
        ledger.rounds += 1
        happened = each.facts()
        unsaid = {fact: {"least": 0, "most": 0} for fact in happened if fact[0] in WARNED_OF}
        for fact, claim in (unsaid | said).items():
            if not each.cut_short or (fact[0] in FATAL and not each.died):
                even = nobody_died if fact[0] in FATAL else fair
                ledger.enter(
                    fact, claim["least"], claim["most"], fact in happened, where, fair=even
                )
        attempts = each.attempts()
        for planned in view["plan"] if each.phases["weather"] else ():
            befell = attempts[planned["label"]].pop(0)
            for kind, percent in (planned["odds"] or {"failure": 0}).items():
                if befell is not None:
                    chance_of, label = percent / 100, f" of {planned['label']}"
                    ledger.enter((kind, None), chance_of, chance_of, kind in befell, label)


ON_LAND = {"missed-meals", "wood-for-clouds", "weather-wounds", "failure", "wound", "adventure"}
EXERCISED = {
    1: ON_LAND | {"red-die"},
    2: ON_LAND,
    3: {"missed-meals", "sails", "sails-to", "sinks", "failure", "wound", "adventure"},
    4: ON_LAND | {"wary", "hostile"},
    5: ON_LAND,
}
DICE = {"failure", "wound", "adventure"}
IN_THE_BASE_GAME = {
    "castaways": DICE | {"missed-meals"},
    "cursed-island": DICE | {"wood-for-clouds"},
    "jenny": DICE | {"night-on-the-rock"},
    "volcano": DICE | {"camp-in-the-way"},
    "cannibals": DICE | {"missed-meals"},
    "family": DICE | {"children-unfed"},
}


@pytest.mark.parametrize("scenario", EXERCISED)
def test_what_is_forecast_happens_as_often_as_was_said(scenario):
    ledger, chance = Ledger(), Chance.seeded(scenario)
    for state in islice(plans(scenario), PLANS):
        hold_to_account(state, ledger, chance)
    assert list(dict.fromkeys(ledger.faults)) == []
    assert list(ledger.wrong_odds()) == []
    assert ledger.rounds > 400
    assert ledger.kinds >= EXERCISED[scenario]


@pytest.mark.parametrize("scenario", IN_THE_BASE_GAME)
def test_so_it_does_in_the_base_games_scenarios(scenario):
    ledger, chance = Ledger(), Chance.seeded(1)
    for state in islice(plans(scenario), PLANS // 2):
        hold_to_account(state, ledger, chance, ROUNDS_A_PLAN // 2)
    assert list(dict.fromkeys(ledger.faults)) == []
    assert list(ledger.wrong_odds()) == []
    assert ledger.rounds > 80
    assert ledger.came_true >= IN_THE_BASE_GAME[scenario]


def _overlook_the_weather(patch):
    patch.setattr(CAMP, "skips", lambda step: isinstance(step, ApplyWeather))
    return Party().give(food=3, wood=1).put("rain", "weather").plan("rest", "cook").state


def _overlook_the_shoal(patch):
    patch.setattr(StudyShoal, "draw_is_forecast", False)
    return dt.loads(STORM_FORECAST.read_text("utf-8")).state


def _take_friday_for_anyone(patch):
    patch.setattr(odds, "_traits", lambda state, actor: None)
    party = Party()
    assert action(party, "explore B2")["odds"]["adventure"] == 83
    return party.plan("explore B2", "friday").state


@pytest.mark.parametrize(
    ("mistake", "rounds", "caught"),
    [
        (_overlook_the_weather, 1, "missed-meals"),
        (_overlook_the_shoal, 700, "sinks"),
        (_take_friday_for_anyone, 60, "adventure"),
    ],
)
def test_a_false_forecast_is_caught(mistake, rounds, caught, monkeypatch):
    monkeypatch.setattr(lookahead, "_SEARCHES", lookahead._Searches())
    monkeypatch.setattr(odds, "_ATTEMPTS", {})
    state, ledger = mistake(monkeypatch), Ledger()
    while pawns := Planner(state).must_place():
        for move in ("rest", f"lead {pawns[0]}"):
            if move in RULES.legal_moves(state):
                RULES.apply(state, move, Chance(0), [])
    hold_to_account(state, ledger, Chance.seeded(1), rounds)
    assert any(caught in fault for fault in (*ledger.faults, *ledger.wrong_odds()))


@pytest.mark.parametrize("scenario", EXERCISED)
def test_an_action_has_the_odds_in_the_plan_that_it_was_offered_with(scenario):
    """And as a draft, whoever leads it."""
    chance, differing = Chance.seeded(scenario), 0
    for state in islice(plannings(scenario), 0, 120, 3):
        offered = [each for each in action_views(state) if each["leaders"] and each["odds"]]
        if not offered:
            continue
        action = chance.roll(offered)
        exception = action["exceptions"] and action["exceptions"][0]
        promised, leader = exception or action, (exception or action)["leaders"][0]
        differing += bool(exception)
        trial = state.copy()
        for move in (action["move"], f"lead {leader}"):
            if move in RULES.legal_moves(trial) and len(trial.plan) == len(state.plan):
                RULES.apply(trial, move, chance, [])
        while trial.draft:
            assert draft_view(trial, trial.draft)["action"]["odds"] == promised["odds"]
            moves = [move for move in RULES.legal_moves(trial) if move != "concede"]
            RULES.apply(trial, chance.roll(moves), chance, [])
        planned = plan_views(trial)[-1]
        assert planned["odds"] == promised["odds" if planned["rolled"] else "sure_odds"]
    assert differing


def _unmerged(concern):
    class Unmerged(type(concern)):
        def key(self, state):
            return repr(state)

    return Search(Unmerged())


@pytest.mark.parametrize(
    ("scenario", "concern"),
    [
        *((n, CAMP) for n in EXERCISED | IN_THE_BASE_GAME),
        (3, COURSE),
        (3, WRECK),
        ("volcano", NEXT_FLOW),
    ],
)
def test_positions_with_one_key_have_the_same_prospects(scenario, concern, monkeypatch):
    """Each planning's searches are shared by all its plans, so this holds them to that too."""
    monkeypatch.setattr(lookahead, "_SEARCHES", lookahead._Searches())
    most = 1 if scenario in (3, "castaways", "family") else 2
    short = (state for state in plannings(scenario) if 0 < len(state.plan) <= most)
    for state in islice(short, 8 if scenario in (1, 2, 4, 5) else 3):
        ahead = Lookahead(state)
        merged, exact = ahead.prospects(concern), _unmerged(concern).prospects(ahead.start)
        assert merged.keys() == exact.keys()
        assert all(merged[fact] == pytest.approx(exact[fact]) for fact in exact)
