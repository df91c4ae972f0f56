"""The island scenarios' own words, and the autopilot's: whole messages that agree and are true."""

import json
import re
from functools import cache

import pytest

from darwin_table.bots.budget import Budget
from darwin_table.core.chance import Chance
from darwin_table.games.beagle.about import SCENARIOS
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.engine.planning import Planning
from darwin_table.games.beagle.judge import JUDGE
from darwin_table.games.beagle.scenarios import scenario_type
from darwin_table.games.beagle.scenarios.homeward.events import Tended
from darwin_table.games.beagle.scenarios.refit.actions import Repair, Repaired
from darwin_table.play.scene import Scene
from darwin_table.ui.markup import h
from tests.games.beagle.kit import Party
from tests.games.beagle.recorded import replay
from tests.games.beagle.test_structure import GAME, mentions
from tests.pseudo import pseudo_language, untranslated

ISLANDS = (1, 2, 4, 5)


@cache
def won_game(key):
    """Its first position of each kind of question and of each round, and its last; its events."""
    positions = {}
    for game in replay(f"{key}-win"):
        state = game.state
        step = state.agenda[-1][0] if state.agenda else None
        kind = (type(step), isinstance(step, Planning) and state.round)
        if kind not in positions:
            positions[kind] = game.copy()
    return list(positions.values()), [e for entry in game.journal(None) for e in entry.events]


def sheet_markup(game):
    panel = panel_for(game.state.scenario.key)
    return h("div", panel.sheet(BoardIndex(Scene.of(game, 0))))


def own_words(game):
    """All that the scenario and its panel say of a position."""
    state, view = game.state, game.view(None)
    scenario, panel = state.scenario, panel_for(state.scenario.key)
    yield scenario.title, scenario.story, scenario.aim, scenario.book.text()
    yield scenario.weather_note(state.round), [goal.label for goal in scenario.goal(state)]
    yield [piece.label for space in state.island for piece in scenario.pieces(state, space)]
    for action in scenario.actions(state):
        yield action.terms(state).label, action.terms(state).refusal, action.reward(state)
    for question, cause in state.agenda[-1:]:
        if ".scenarios." in type(question).__module__:
            yield question.prompt(state, cause)
            yield [option.label for option in question.options(state, cause)]
    yield (markup := sheet_markup(game))
    for kind, name in re.findall(r'data-spot="([^:"]*):([^"]*)"', markup):
        if explained := panel.explain(view, kind, name):
            yield explained.title, explained.lines
    yield panel.words(view), panel.score_note(view), [row.label for row in panel.score_rows(view)]


@pytest.mark.parametrize("key", ISLANDS)
def test_a_scenario_says_nothing_in_english_that_is_not_a_whole_message(key):
    (positions, happened), panel = won_game(key), panel_for(key)
    with pseudo_language():
        said = [list(own_words(game)) for game in positions]
        said += [told.text for told in map(panel.tell, happened) if told]
        said += [(each.name, each.about) for each in panel.inventions]
        said += [panel.heading, [(lesson.title, lesson.text) for lesson in panel.tour]]
        for group, entries in panel.catalogue().items():
            said += [group, [(entry.title, entry.lines) for entry in entries]]
        assert untranslated(said) == []


@pytest.mark.parametrize("key", ISLANDS)
def test_a_hint_gives_its_reasons_in_whole_messages_and_the_same_moves_in_any_language(key):
    def hints():
        budget, chance = Budget(iterations=1), Chance.seeded(0)
        return [JUDGE.hint(game, budget, chance) for game in won_game(key)[0][:-1]]

    english = hints()
    with pseudo_language():
        foreign = hints()
    assert [hint.moves for hint in foreign] == [hint.moves for hint in english]
    assert untranslated([hint.reasons for hint in foreign]) == []
    for reason in (reason for hint in english for reason in hint.reasons):
        assert re.fullmatch(r"[A-Z].*\.", reason), reason
        assert not re.search(r"\b[ABC][1-4]\b", reason), reason


@pytest.mark.parametrize("key", [1, 5])
def test_one_of_a_kind_is_never_put_in_the_plural(key):
    party = Party(scenario=key)
    kinds = (Specimen.RARE_BEAST, Specimen.PLANT, Specimen.FOSSIL, Specimen.SET)
    party.sheet.cabin = dict.fromkeys(kinds, 1)
    if key == 5:
        party.sheet.gaps, party.sheet.tended = (), kinds
    said = json.dumps(list(own_words(party.edited().game)), default=str, ensure_ascii=False)
    said = " ".join(re.sub(r"<[^>]*>", " ", said).split())
    assert "1 Fossil." in said
    assert re.findall(r"\b1 (?:Fossils|Plants|Rare Beasts|(?:complete )?Sets|points)", said) == []
    told = panel_for(5).tell(Tended(Specimen.FOSSIL, 1))
    assert told.text == "Each Fossil is now worth 1 point."


@pytest.mark.parametrize("location", Location)
def test_no_verb_has_to_agree_with_a_part_of_the_ship(location):
    """The Sails and the Cannons are plural, and the others are not."""
    said = [Repair(location, job).text() for job in (0, -1)]
    said += [panel_for(2).tell(Repaired(location, best)).text for best in (False, True)]
    assert all(f"the {location.label}." in text for text in said)


def test_the_sentences_of_the_sheets_give_their_numbers():
    assert [str(scenario_type(key).aim) for key in ISLANDS] == [
        "When round 10 ends, hold specimens of 3 kinds, worth 16 Knowledge Points or more.",
        "Within 8 rounds, repair all 6 parts of the ship and load water and food for the voyage.",
        "When round 10 ends, hold 2 tribal secrets, or 3 with more than 2 players.",
        "When round 8 ends, have everyone cured. The specimens that Darwin saves are your score.",
    ]
    assert str(Party(scenario=5).sheet.weather_note(5)) == (
        "A d6 sets the weather. On 1 or 2 it is fair. On 3 or 4, roll the rain die. "
        "On 5, roll the rain die and the red die. On 6, roll the winter die."
    )


def test_the_shared_autopilot_names_no_scenario():
    folders = "|".join(listed.folder for listed in SCENARIOS.values())
    pattern = rf"(?i)\b({folders}|stow|beach|herb|tide-chart|copper-nails)\b|\.key ==|back \d"
    assert mentions(GAME / "bot", pattern) == []
    assert re.findall(pattern, (GAME / "judge.py").read_text("utf-8")) == []
