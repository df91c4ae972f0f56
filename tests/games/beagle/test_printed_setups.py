"""What the campaign book prints of the island scenarios' setups, for every party and difficulty.

Balance may move our own values, and never these.
"""

from itertools import product

import pytest

from darwin_table.games.beagle.engine.model import Question
from darwin_table.games.beagle.engine.setup import deal
from tests.games.beagle.kit import Party

CHARACTERS = ("cook", "soldier", "explorer", "carpenter")
DIFFICULTIES = ("easy", "standard", "hard")


def by_difficulty(*values):
    return lambda players, difficulty: values[DIFFICULTIES.index(difficulty)]


def by_players(*values):
    return lambda players, difficulty: values[players - 1]


ONE_A_MEMBER = by_players(2, 3, 4, 5)
EVERYWHERE = {
    "members": ONE_A_MEMBER,  # C-5.1
    "crewmen": by_difficulty(2, 1, 0),  # C-4.6
}
SPECIMENS = {  # C-12.3
    "rare-beast": by_difficulty(2, 3, 5),
    "plant": by_difficulty(2, 4, 5),
    "fossil": 3,
    "set": 3,
}
NEW_ISLAND = {
    "tiles": 1,
    "camp": "B1",
    "shelter": False,
    "roof and palisade": 0,
    "wood": 0,
    "fur": 0,
    "food": 0,
    "common Inventions": 9 + 5,
    "Starting Items": 2,
}
PRINTED = {
    1: {  # C-4.11, C-6.1, C-6.2
        **NEW_ISLAND,
        **dict.fromkeys(SPECIMENS, 0),
        "rounds": 10,
        "ration": ONE_A_MEMBER,
        "morale": 0,
        "weapon": 0,
        "wounds": {0},
        "items": set(),
        "goal": [3, 16],
    },
    2: {  # C-7.8, C-12.4
        "tiles": by_difficulty(1 + 5, 1 + 6, 1 + 7),
        "exhausted sources": by_difficulty(3, 4, 5),
        "common Inventions": by_difficulty(9 + 3, 9 + 2, 9 + 1),
        "built": by_difficulty(5, 4, 3),
        "wounds": by_difficulty({0}, {1}, {2}),
        "shelter": True,
        "camp": by_difficulty("B3", "B3", "B4"),
        "roof and palisade": by_difficulty(5, 3, 2),
        "ration": ONE_A_MEMBER,
        "Starting Items": 0,
        "threats": 0,
        "events": {"book": 4, "question": 4},
    },
    4: {  # C-9.2, C-9.3
        **SPECIMENS,
        "rounds": 10,
        "Tribes": by_players(*(["neutral"] * tribes for tribes in (2, 2, 3, 4))),
    },
    5: {  # C-10.1 to C-10.8, C-12.3
        **NEW_ISLAND,
        **SPECIMENS,
        "events": by_players(*({"book": 4, "question": 4, "disease": n} for n in (2, 3, 4, 5))),
        "threats": 0,
        "items": {"knife", "rope", "pot"},
        "weapon": 1,
        "ration": ONE_A_MEMBER,
        "common-determination": ONE_A_MEMBER,
        "own Determination": {0},
        "darwin-token": by_difficulty(3, 2, 1),
        "wounds": by_players({4}, {4}, {4}, {5}),
        "morale": by_players(-1, -2, -3, -3),
        "Beach cards": 9,
        "damaged Sets": 3,
    },
}


def _exhausted(party):
    """The Corral, if it starts built, exhausts one of its own."""
    plots = party.state.island.values()
    return sum(len(plot.exhausted) - ("corral" in plot.tokens) for plot in plots)


def _of_members(party, name):
    return {getattr(party.state.people[role], name) for role in party.state.members}


READINGS = {
    "members": lambda party: len(party.state.members),
    "crewmen": lambda party: len(party.state.crew),
    "rounds": lambda party: party.sheet.rounds,
    "goal": lambda party: [part.need for part in party.sheet.goal(party.state)],
    "tiles": lambda party: len(party.state.explored()),
    "exhausted sources": _exhausted,
    "roof and palisade": lambda party: party.count("roof") + party.count("palisade"),
    "common Inventions": lambda party: (
        len(party.state.inventions + party.state.items) - party.state.players
    ),
    "items": lambda party: set(party.state.items),
    "built": lambda party: len(party.state.items),
    "Starting Items": lambda party: len(party.state.drawn.get("starting-item", ())),
    "threats": lambda party: len(party.state.threats),
    "wounds": lambda party: _of_members(party, "wounds"),
    "own Determination": lambda party: _of_members(party, "determination"),
    "Tribes": lambda party: [tribe["mood"] for tribe in party.view["sheet"]["tribes"]],
    "Beach cards": lambda party: len(party.sheet.beach),
    "damaged Sets": lambda party: len(party.sheet.gaps),
}


def read(party, name):
    if name in READINGS:
        return READINGS[name](party)
    if name in ("camp", "shelter", "morale", "events"):
        return getattr(party.state, name)
    return party.count(name)


def as_dealt(scenario, players, difficulty):
    """The party once the table is laid, and before anything of round 1."""
    party = Party(",".join(CHARACTERS[:players]), scenario, difficulty, bare=False)
    state = party.state
    deal(party.context, type(party.sheet)(card_set=party.sheet.card_set))
    while state.agenda:
        step, cause = state.agenda.pop()
        if isinstance(step, Question) and (options := step.options(state, cause)):
            step.answer(party.context, cause, options[-1])
        else:
            step.run(party.context, cause)
    return party


@pytest.mark.parametrize(
    ("scenario", "players", "difficulty"), list(product(PRINTED, range(1, 5), DIFFICULTIES))
)
def test_a_scenario_played_alone_is_set_up_as_printed(scenario, players, difficulty):
    """C-4.6, C-6.1, C-6.2, C-7.8, C-9.2, C-10.1 to C-10.8, C-12.3, C-12.4"""
    party = as_dealt(scenario, players, difficulty)
    printed = {
        name: value(players, difficulty) if callable(value) else value
        for name, value in (EVERYWHERE | PRINTED[scenario]).items()
    }
    assert {name: read(party, name) for name in printed} == printed
