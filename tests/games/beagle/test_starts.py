"""What the voyage screen says a leg starts with, beside how it really starts."""

import re

import pytest

from darwin_table.games.beagle.components import Level
from darwin_table.i18n import signed
from tests.games.beagle.kit import Party
from tests.games.beagle.recorded import recording
from tests.pseudo import pseudo_language, untranslated

PARTIES = [
    "cook",
    "cook,soldier",
    "carpenter,explorer,missionary",
    "cook,soldier,explorer,carpenter",
]


def carried(party):
    return [leg for leg in party.view["voyage"]["legs"] if leg["status"] == "won"][-1]["carried"]


def figure(lines, heading, name):
    """The values that a line allows. What it does not name is 0."""
    line = next((line.split(". ")[0] for line in lines if line.startswith(heading)), "")
    found = re.search(rf"{name} (?:about (\d+) to )?(\d+)", line)
    return range(int(found[1] or found[2]), int(found[2]) + 1) if found else [0]


def assert_true(lines, start):
    text = " ".join(lines)
    for role in start.members:
        assert start.people[role].wounds in figure(lines, "Wounds:", role.label)
        assert start.people[role].determination in figure(lines, "Determination:", role.label)
    for level in Level:
        assert start.level(level) in figure(lines, "Levels:", level.label)
    assert f"Morale {signed(start.morale) if start.morale else 0}." in text
    for heading, held in (("Stores: ", start.stock), ("In the cabin: ", start.scenario.cabin)):
        line = next((line.split(".")[0] for line in lines if line.startswith(heading)), "")
        said = set(re.split(", | and ", line.removeprefix(heading))) - {""}
        assert said == {str(kind.times(n)) for kind, n in held.items()}
    if "by chance. The storm takes half" in text:
        assert re.search(rf"\b{len(start.items)} Items?, which", text)
    else:
        assert all(str(item.label) in text for item in start.items)


def test_each_leg_of_the_recorded_campaign_starts_as_was_said():
    game, moves = recording("campaign")
    party = Party(scenario=None)
    for move in moves:
        if move == "sail on":
            party.game = game.copy()
            lines = carried(party)
            for seed in range(10):
                party.game = game.resample(0, seed)
                assert carried(party) == lines  # so they give nothing of the real dice away
                assert_true(lines, party.play(move).state)
        game.play(move)
    assert game.result.winners


@pytest.mark.parametrize("characters", PARTIES)
@pytest.mark.parametrize(("wounds", "morale"), [(0, 2), (8, -3)])
def test_every_leg_starts_as_was_said_whatever_the_party(characters, wounds, morale):
    party = Party(characters, scenario=None, difficulty="easy", seed=wounds)
    party.give(rare_beast=6, plant=6, fossil=2, set=2, wood=3, food=2, roof=2, weapon=4)
    party.own("knife", "bow", "wall", "rope")
    for _ in range(4):
        lines = carried(
            party.hurt(**dict.fromkeys(party.state.members, wounds)).set(morale=morale).win()
        )
        with pseudo_language():
            assert untranslated(carried(party), party.view["voyage"]["bonus"]) == []
        assert_true(lines, party.play("sail on").state)
        party.phase("action")


def test_wounds_and_morale_that_the_next_leg_resets_are_not_carried():
    party = Party(scenario=None).win().play("sail on").phase("action")
    lines = carried(party.hurt(cook=7, soldier=5).set(morale=-2).win())
    assert "Wounds: the Cook 1. Each member heals 6 on the way." in lines
    assert "Morale −1. Morale is kept, and rises by 1 if it was below 0." in lines


def test_the_knowledge_point_bonuses_are_named_and_counted_in():
    """C-6.18"""
    lines = carried(Party(scenario=None).give(rare_beast=6, wood=1).win())
    assert lines[1:4] == [
        "30 Knowledge Points earn these, which are counted in below.",
        "Bonus for 20 Knowledge Points: Gain 2 wood.",
        "Bonus for 23 Knowledge Points: Darwin can bear 2 more wounds.",
    ]
    assert any(line.startswith("Stores: 3 wood") for line in lines)


def test_what_chance_settles_is_said_to_be_by_chance():
    lines = carried(Party(scenario=None).own("knife", "rope").give(weapon=1).win())
    assert any(line.startswith("Levels: Weapon about 0 to 1, by chance.") for line in lines)
    assert any(line.startswith("1 Item, which one by chance.") for line in lines)
