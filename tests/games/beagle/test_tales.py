"""The passages: one for everything that needs it, each its own, and told where it belongs."""

import ast
import re
from collections import Counter
from dataclasses import replace
from html import escape
from pathlib import Path

import pytest

import darwin_table as dt
from darwin_table.core import parts
from darwin_table.games import beagle
from darwin_table.games.beagle import collection, stories, tales
from darwin_table.games.beagle.about import SCENARIOS
from darwin_table.games.beagle.board import BOARD, story
from darwin_table.games.beagle.campaign.cabin import CABIN_TRACKS, Specimen
from darwin_table.games.beagle.components import PLAYABLE, Role
from darwin_table.games.beagle.engine import endings, events
from darwin_table.games.beagle.engine.model import NOTHING
from darwin_table.games.beagle.scenarios import scenario_type
from darwin_table.games.beagle.scenarios.homeward.numbers import RANKS
from darwin_table.games.beagle.scenarios.survey.chart import Encounter
from darwin_table.play.scene import Scene
from tests.games.beagle.kit import Party
from tests.games.beagle.recorded import replay

GAME = Path(beagle.__file__).parent
LONGEST = 170
"""Letters. More would not fit three lines of a phone's desk."""
PARTY = (Role.COOK, Role.SOLDIER)

every_scenario = pytest.mark.parametrize("key", SCENARIOS)


def written(*patterns):
    """Every sentence in these files, as it stands in the source."""
    return [
        node.args[0].value
        for pattern in patterns
        for path in sorted(GAME.glob(pattern))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "lazy"
        if node.args[0].value.rstrip("”").endswith((".", "?"))
    ]


ALL = written("tales/*.py", "scenarios/*/tale.py")


def pages(game, **screen):
    """The markup of each page of what has just happened."""
    scene = Scene.of(game, 0, **screen)
    turned = [replace(scene, picks={story.TOLD: str(end)}) for end in story.read(scene).ends]
    return "".join(map(BOARD.render, [scene, *turned]))


@every_scenario
def test_every_card_has_its_passages_and_no_others(key):
    box, known = scenario_type(key).full_box, stories.cards(key)
    assert [name for name in (*box.cards, *box.beasts) if name not in known] == []
    for name, card in box.cards.items():
        _, returned, answered, ignored = map(bool, known[name])
        assert (name, returned) == (name, card.later is not NOTHING)
        assert (name, answered, ignored) == (name, bool(card.threat), bool(card.threat))
    assert set(stories.tale(key).cards) <= {*box.cards, *Encounter}


def test_no_shared_passage_is_left_without_a_card():
    boxes = [scenario_type(key).full_box for key in SCENARIOS]
    assert [name for name in tales.CARDS if not any(box.knows(name) for box in boxes)] == []


@every_scenario
def test_every_way_to_end_has_an_ending(key):
    """Any scenario can be given up, run out of time or kill. One with its own ways has its win."""
    kind, tale = scenario_type(key), stories.tale(key)
    folder = kind.__module__.removesuffix("rules")
    own = {each for each in endings.Ending.__subclasses__() if each.__module__.startswith(folder)}
    always = {endings.Conceded, endings.Died, endings.OutOfTime}
    assert set(tale.endings) == always | (own or {endings.GoalMet})
    assert "{Who}" in tale.endings[endings.Died].id
    assert len(tale.mornings) >= 2 and all(1 < day <= kind.rounds for day in tale.mornings)


def test_no_passage_is_used_twice_or_runs_long():
    assert len(ALL) > 700
    assert [text for text, count in Counter(ALL).items() if count > 1] == []
    sentences = {text: len(re.findall(r"[.?!]”?(?: [A-Z{“]|$)", text)) for text in ALL}
    assert [text for text in ALL if sentences[text] > 2 or len(text) > LONGEST] == []


def test_no_passage_speaks_of_the_rules():
    jargon = (
        r"(?i)\b(pawns?|tokens?|morale|determination|wounds?|dice|discard\w*|tiles?|players?)\b"
    )
    assert [text for text in ALL if re.search(jargon, text)] == []


def test_a_card_that_the_base_game_can_draw_knows_no_darwin_and_no_beagle():
    shared = [passages for name, passages in tales.CARDS.items() if not name.startswith("ED")]
    texts = [text.id for passages in shared for text in passages if text]
    assert [text for text in texts if re.search(r"Darwin|Beagle|specimen|naturalist", text)] == []


def test_every_second_passage_names_who_brought_it_on():
    for passages in tales.CARDS.values():
        if passages.returned:
            assert "he Cook" in stories.naming(passages.returned, Role.COOK)
            assert "ne of us" in stories.naming(passages.returned, None)


def test_a_view_gives_a_card_and_an_encounter_their_story():
    party = Party("cook,soldier").event("E45")
    cards = party.game.view(None)["cards"]
    assert cards["E45"]["story"] == "Blows were struck over a crab. The crab got away."
    assert cards["stone-soup"]["story"] == ""
    game = next(game for game in replay("3-win") if "clear" in game.legal_moves())
    tops = [each["top"] for each in game.view(None)["sheet"]["sea"] if each["top"]]
    assert tops and all(top["story"] in ALL for top in tops)
    assert set(Encounter) <= set(stories.tale(3).cards)


def test_the_table_tells_each_passage_of_a_leg_as_it_happens():
    seen = set()
    for game in replay("1-win"):
        happened, party = game.journal(None, game.plies)[0].events, game.state.characters
        told = {type(e): found.text for e in happened if (found := stories.passage(1, e, party))}
        if told.keys() - seen:
            seen |= told.keys()
            markup = pages(game)
            assert [text for text in told.values() if escape(text) not in markup] == []
            assert "vb-passage" not in pages(game, stories=False)
            assert story.read(Scene.of(game, 0, stories=False)) == story.read(Scene.of(game, 0))
    assert seen >= {
        *(events.CardDrawn, events.CardReturned, events.BeastMet, events.PhaseBegan),
        *(events.ThreatAnswered, events.ThreatStruck, events.ScenarioEnded),
    }


def test_the_table_does_without_the_tales_until_they_have_come(monkeypatch):
    game = dt.new_game("beagle", 2, 3)
    with monkeypatch.context() as patch:
        patch.setattr(parts, "optional", lambda module: None)
        assert {card["story"] for card in game.view(None)["cards"].values()} == {""}
        assert "vb-passage" not in pages(game)
    assert "Put ashore at seven" in pages(game)


def test_the_score_sheet_has_the_ending_and_names_what_came_home():
    *_, game = replay("5-win")
    ending, epilogue = BOARD.score_sheet(Scene.of(game, 0)).story
    beast = collection.held(game.state.scenario.cabin, game.state.characters)["rare-beast"][0]
    assert "Falmouth" in ending and str(beast.name) in epilogue
    assert BOARD.score_sheet(Scene.of(game, 0, stories=False)).story == []
    *_, lost = replay("5-death")
    (ending,) = BOARD.score_sheet(Scene.of(lost, 0)).story
    assert ending.startswith(f"{lost.state.outcome.reason.role.subject} had gone round the world")


def test_each_rank_has_an_epilogue_of_its_own():
    cabin = {Specimen.FOSSIL: 1}
    fossil = str(collection.held(cabin, PARTY)[Specimen.FOSSIL][0].name)
    told = [stories.epilogue(5, least, cabin, PARTY) for least in RANKS]
    assert len(set(told)) == len(RANKS) and all(fossil in each for each in told)
    assert [stories.epilogue(5, least - 1, cabin, PARTY) for least in list(RANKS)[1:]] == told[:-1]
    assert "one empty crate" in stories.epilogue(5, 0, {}, PARTY)


def test_a_full_cabin_holds_no_species_twice_and_each_has_a_label():
    for kind, most in CABIN_TRACKS.items():
        finds = collection.held({kind: most}, PARTY)[kind]
        assert len({find.id for find in finds}) == most
    assert set(tales.LABELS) == {find.id for shelf in collection.SHELVES.values() for find in shelf}


def test_a_specimen_keeps_its_name_as_the_cabin_fills_and_parties_differ():
    def held(kind, party=PARTY, **cabin):
        return collection.held({Specimen(k): n for k, n in cabin.items()}, party)[kind]

    assert held("plant", plant=4)[:2] == held("plant", plant=2)
    assert held("bird", set=1, bird=1)[0] == held("set", set=2)[1].parts[0]
    assert len({held("fossil", [role], fossil=1)[0].id for role in PLAYABLE}) == len(PLAYABLE)
