"""Every change is in the journal, and says why it happened."""

from collections import Counter

import pytest

from darwin_table.games.beagle.about import BASE_SCENARIOS
from darwin_table.games.beagle.campaign.reasons import VoyageRule
from darwin_table.games.beagle.campaign.specimens import Collected
from darwin_table.games.beagle.components import Good, Phase, Role
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.planner import skills_in
from darwin_table.games.beagle.engine.reasons import BaseRule, ByAction, ByCard, Together
from darwin_table.games.beagle.scenarios import scenario_types
from darwin_table.games.beagle.scenarios.collect.actions import ChestReturned
from darwin_table.games.beagle.scenarios.jenny.actions import JennyJoined
from darwin_table.games.beagle.scenarios.refit.reasons import RefitRule
from darwin_table.games.beagle.scenarios.survey.chart import Encounter
from tests.games.beagle.kit import Party, roll
from tools import soak


def holdings(state):
    """What the party has, with all that an unconfirmed plan has only set aside."""
    held = Counter({("morale",): state.morale})
    for role, person in state.people.items():
        held["wounds", role], held["determination", role] = person.wounds, person.determination
    held.update({("good", good): state.owned(good) for good in Good})
    held.update({("level", level): height for level, height in state.levels.items()})
    held.update({("cabin", kind): n for kind, n in getattr(state.scenario, "cabin", {}).items()})
    for planned in () if state.resolving else state.plan:
        skills = skills_in(planned, planned.action.terms(state), state)
        price = sum(state.scenario.box.skills[name].cost for name in skills)
        held["determination", planned.actor] += price - planned.pooled
        held["good", Good.COMMON_DETERMINATION] += planned.pooled
    return held


def change(event):
    match event:
        case events.Wounded(role, amount):
            return {("wounds", role): amount}
        case events.Healed(role, amount):
            return {("wounds", role): -amount}
        case events.DeterminationChanged(role, amount):
            return {("determination", role): amount}
        case events.MoraleChanged(amount):
            return {("morale",): amount}
        case events.Gained(good, amount):
            return {("good", good): amount}
        case events.Spent(good, amount):
            return {("good", good): -amount}
        case events.FoodRotted(amount):
            return {("good", Good.FOOD): -amount}
        case ChestReturned():
            return {("good", Good.CHEST): 1}
        case JennyJoined(wounds):
            return {("wounds", Role.JENNY): wounds}
        case events.LevelChanged(level, amount):
            return {("level", level): amount}
        case Collected(specimen, amount):
            return {("cabin", specimen): amount}
    return {}


def audit(scenario, players, seed):
    """Hold each move of a soak to its journal."""
    difficulty = ("easy", "standard", "hard")[seed % 3]
    before = None
    for game in soak.positions(scenario, players, difficulty, seed):
        state = game.state
        if before is not None and game.first_ply < game.plies:
            happened = game.journal(None, game.plies)[0].events
            for event in happened:
                before.update(change(event))
                assert not change(event) or getattr(event, "why", True), event
                assert getattr(event, "why", "") not in (None, *tuple(Phase)[1:]), event
            if not state.outcome and events.ScenarioBegan not in map(type, happened):
                assert holdings(state) == before, (game.moves[-1], happened)
        before = holdings(state)


@pytest.mark.parametrize("scenario", range(6))
@pytest.mark.parametrize("players", [1, 4])
def test_every_change_between_two_decisions_is_told_with_its_reason(scenario, players):
    audit(scenario, players, seed=scenario + players)


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(BASE_SCENARIOS)))
def test_so_it_is_in_the_base_games_scenarios(seed, scenario):
    audit(scenario, 1 + seed % 4, seed)


def reasons(party, kind):
    return [event.why for event in party.happened(kind)]


def test_a_night_names_hunger_the_open_air_and_the_morale_arrow():
    party = Party("cook").hurt(cook=2).phase("night").finish()
    hurt = [(event.amount, event.why) for event in party.happened(events.Wounded)]
    assert hurt == [(2, BaseRule.HUNGER)] * 2 + [(1, BaseRule.OPEN_AIR)] * 2
    assert reasons(party, events.MoraleChanged) == [BaseRule.MORALE_ARROW]


def test_an_unmet_demand_names_the_card_and_its_wounds_the_demand():
    party = Party().put("rain", "weather").phase("weather").finish()
    assert [(each.what, each.why) for each in party.happened(events.FellShort)] == [
        (Good.WOOD, BaseRule.WEATHER),
        (Good.FOOD, BaseRule.WEATHER),
    ]
    assert set(reasons(party, events.Wounded)) == {BaseRule.UNMET_DEMAND}


def test_fridays_two_wounds_have_two_reasons():
    party = Party().plan("explore B2", "friday").resolve(*roll(wound=True, adventure=True))
    assert reasons(party, events.Wounded) == [BaseRule.WOUND_DIE, BaseRule.FRIDAYS_ADVENTURE]


def test_a_reason_outlasts_a_decision_and_a_reload():
    party = Party(scenario=3).plan("turn", "friday").resolve(*roll(adventure=True))
    party.reloaded().play("turn clockwise")
    told = [event.why for event in party.journal if hasattr(event, "why")]
    assert [type(told[0]), told[1]] == [ByAction, BaseRule.FRIDAYS_ADVENTURE]


def test_a_failed_action_gives_its_cost_back_and_says_so():
    party = Party().give(wood=1).plan("build weapon", "cook").resolve(*roll(success=False))
    assert party.happened(events.Returned) == [(((Good.WOOD, 1),), BaseRule.FAILED_ACTION)]
    assert reasons(party, events.DeterminationChanged) == [BaseRule.FAILED_ACTION]


def test_a_skill_that_was_paid_in_planning_is_told_when_the_plan_is_confirmed():
    party = Party("carpenter,cook").give(wood=1).give_determination(carpenter=3)
    party.plan("build weapon", "carpenter", "handyman")
    assert party.happened(events.DeterminationChanged) == []
    [paid] = party.resolve().happened(events.DeterminationChanged)
    assert (paid.change, paid.why) == (-3, ByCard("handyman"))


def test_the_morale_phase_names_all_that_adds_up():
    party = Party("cook").hire("parrot").own("diary").phase("morale").finish()
    assert reasons(party, events.MoraleChanged) == [BaseRule.SOLO_BONUS]
    assert reasons(party, events.DeterminationChanged) == [
        Together((BaseRule.MORALE_TRACK, BaseRule.PARROT, ByCard("diary")))
    ]


def test_the_book_is_told_apart_from_the_card_that_shows_it():
    party = Party().event("E11")
    assert reasons(party, events.MoraleChanged) == [BaseRule.BOOK, ByCard("E11")]


def test_a_cancelled_cloud_is_told():
    party = Party().give(food=5).give_determination(cook=3).set(round=5)
    party.phase("weather", Face.DOUBLE_RAIN).play("use hooch")
    assert party.happened(events.CloudsChanged) == [(-1, 0, ByCard("hooch"))]


def test_an_encounter_is_a_reason():
    party = Party(scenario=3)
    party.sheet.position = next(w for w in type(party.sheet.position) if party.sheet.encounters(w))
    party.phase("event", Encounter.FOG).finish()
    assert reasons(party, events.MoraleChanged) == [Encounter.FOG]


def test_the_next_leg_names_the_storm_and_the_knowledge_bonus():
    party = Party(scenario=None).set(shelter=True).give(roof=2, fossil=6, rare_beast=2)
    party.win().play("sail on")
    assert reasons(party, events.LevelChanged) == [RefitRule.STORM]
    assert reasons(party, events.Gained) == [VoyageRule.KNOWLEDGE_BONUS]


def test_the_reason_is_the_last_field_of_every_event_that_has_one():
    """`Context.note` fills it in by its position."""
    scenario_types()
    kinds = [kind for kind in tuple.__subclasses__() if ".beagle." in kind.__module__]
    events = [kind for kind in kinds if "why" in getattr(kind, "_fields", ())]
    assert events
    assert [kind for kind in events if kind._fields[-1] != "why"] == []
