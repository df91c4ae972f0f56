"""The frame of the campaign, and what scenario 1 carries into scenario 2."""

import pytest

import darwin_table as dt
from darwin_table.games.beagle.campaign.leg import in_one_sitting
from darwin_table.games.beagle.components import Role
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.land import CloseTile, CoverTile
from darwin_table.games.beagle.engine.people import Wound
from tests.games.beagle.kit import Party

HOUR = 3600


def voyage(characters="cook,soldier", **options):
    return Party(characters, scenario=None, **options)


def sail_on(party):
    return party.win().play("sail on")


def test_the_island_the_camp_and_the_wounds_carry_over():
    """C-4.1, C-6.16, C-7.1, C-7.2, C-7.8, Q-7"""
    party = voyage().lay(B2=4, A1=6, C1=7).exhaust("B2", "fish")
    party.happen(CloseTile(Space.C1)).happen(CoverTile(Space.A1))
    party.set(camp="B2", shelter=True, morale=2, first="soldier").give(weapon=3)
    island = party.hurt(cook=5, darwin=2, friday=3).state.island.copy()
    state = sail_on(party).state
    assert (state.scenario.key, state.round, state.phase) == (2, 1, "event")
    assert (state.island, state.camp, state.shelter) == (island, "B2", True)
    assert (state.morale, party.count("weapon"), state.first) == (2, 3, "darwin")
    assert party.wounds == {"cook": 5, "darwin": 2, "friday": 3}
    assert party.sheet.trees == ("A1", "B2")
    assert state.events == {"book": 4, "question": 4}


def test_a_dead_friday_starts_the_next_scenario_unhurt():
    """C-4.7"""
    assert sail_on(voyage().hurt(friday=4)).wounds == {}


def test_the_storm_takes_food_cards_tokens_and_a_level_of_each_defence():
    """C-7.2, C-7.3, C-7.4, C-7.5, C-6.14"""
    party = voyage().set(shelter=True).give(wood=3, fur=2, food=4, ration=1, cage=2, roof=2, fish=2)
    party.keep("pistol").keep("T07").keep("goat").threaten("E11").stock_hunt("fox")
    party.put("slow", "B1").put("trap", "build").draw("P13", "cook").draw("G03", "cook")
    state = sail_on(party.give_determination(cook=3).give(fossil=1)).state
    assert (state.stock, state.levels) == ({"wood": 3, "fur": 2, "ration": 1 + 3}, {"roof": 1})
    assert (state.scenario.cabin, party.determination, party.tokens("B1")) == (
        {"fossil": 1},
        {},
        [],
    )
    held = (state.kept, state.threats, state.hunting, state.tokens, state.delayed, state.returning)
    assert not any((*held, state.drawn))


def test_items_with_tokens_go_and_half_of_the_others_stay():
    """C-7.6, C-7.7, C-1.8, Q-5"""
    party = voyage().own("snare", "rope", "knife", "spear", "pot", "map").put("snare", "B1")
    state = sail_on(party.give(weapon=5)).state
    assert len(state.items) == 3
    assert {"snare", "rope", "knife", "spear", "pot", "map"} - {*state.items} <= {*state.inventions}
    assert party.count("weapon") == 1 + ("knife" in state.items) + 3 * ("spear" in state.items)


@pytest.mark.parametrize(
    ("cabin", "bonuses"),
    [
        ({"rare_beast": 3, "set": 1}, 0),
        ({"rare_beast": 4}, 1),
        ({"rare_beast": 4, "plant": 1}, 2),
        ({"rare_beast": 4, "plant": 2}, 3),
        ({"rare_beast": 5, "set": 1}, 4),
        ({"rare_beast": 6, "fossil": 1}, 5),
        ({"rare_beast": 5, "fossil": 5}, 6),
    ],
)
def test_knowledge_brings_bonuses_that_add_up(cabin, bonuses):
    """C-6.18, C-7.9, C-5.5, Q-6"""
    party = sail_on(voyage().give(**cabin).hurt(darwin=5))
    darwin = party.state.people[Role.DARWIN]
    given = [
        party.count("wood") == 2,
        party.state.sheet(Role.DARWIN).life == 13,
        party.determination == {"cook": 2, "soldier": 2, "darwin": 2},
        party.count("barrel") == 1,
        party.state.morale == 1,
        darwin.wounds == 3,
    ]
    assert given == [True] * bonuses + [False] * (6 - bonuses)


@pytest.mark.parametrize(("difficulty", "crewmen"), [("easy", 2), ("standard", 1), ("hard", 0)])
def test_crewmen_are_drawn_afresh_for_each_scenario(difficulty, crewmen):
    """C-4.6"""
    parties = [voyage(difficulty=difficulty, seed=seed) for seed in range(4)]
    first = [party.state.crew for party in parties]
    second = [sail_on(party).state.crew for party in parties]
    assert {len(set(crew)) for crew in first + second} == {crewmen}
    assert (first != second) == bool(crewmen)


@pytest.mark.parametrize("victim", [Role.COOK, Role.DARWIN])
def test_any_members_death_loses_the_scenario(victim):
    """C-4.2, R-1"""
    party = voyage().happen(Wound(victim, 13))
    assert party.view["outcome"]["reason"].endswith(f"{victim.title()} has died.")
    assert (party.moves, party.game.result) == (["replay", "concede"], None)


def test_a_replay_starts_again_from_the_record_with_fresh_luck():
    """C-4.3"""
    party = sail_on(voyage().give(wood=5).own("rope", "pot", "map", "cure", "shovel", "dam"))
    spared = {party.state.items}
    for _ in range(3):
        party.give(wood=-5).phase("action").play("concede")
        assert party.moves == ["replay", "back 1", "concede"]
        spared.add(party.play("replay").state.items)
        assert (party.sheet.key, party.count("wood")) == (2, 5)
    assert len(spared) > 1


def test_going_back_drops_the_later_results():
    """C-4.3"""
    party = sail_on(voyage().give(fossil=3)).phase("action").play("concede")
    assert [leg["status"] for leg in party.view["voyage"]["legs"][:2]] == ["won", "lost"]
    state = party.play("back 1").state
    assert (state.scenario.key, state.scenario.voyage.records, state.scenario.cabin) == (1, (), {})
    assert state.members == ("cook", "soldier", "darwin")


def test_conceding_loses_a_scenario_and_conceding_again_ends_the_campaign():
    """C-15.10"""
    assert Party().play("concede").game.result.winners == ()
    party = voyage().play("concede")
    assert party.game.result is None
    assert party.play("concede").game.result.winners == ()


def test_giving_up_after_a_won_scenario_is_no_win():
    result = voyage().give(fossil=3).win().play("concede").game.result
    assert (result.winners, result.scores) == ((), (0, 0))


def test_a_loss_or_a_long_pause_ends_the_sitting():
    """C-4.4, C-12.1"""
    assert in_one_sitting(sail_on(voyage()).state)
    assert not in_one_sitting(voyage().play("concede", "replay").state)
    assert not in_one_sitting(Party().state)
    game = dt.new_game("beagle", players=2, seed=1)
    game.pause(4 * HOUR)
    assert game.view(0)["voyage"]["one_sitting"]
    game.pause(4 * HOUR + 1)
    assert not game.can_undo
    assert not dt.loads(dt.dumps(game)).view(0)["voyage"]["one_sitting"]


def test_characters_drawn_by_lot_differ_and_a_lone_player_is_never_the_missionary():
    """C-4.5, C-5.6"""
    alone = {dt.new_game("beagle", players=1, seed=seed).state.members[0] for seed in range(30)}
    assert alone == {"carpenter", "cook", "explorer", "soldier"}
    assert len(set(dt.new_game("beagle", players=4, seed=1).state.members)) == 5
