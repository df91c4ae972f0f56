"""What keeps the campaign easy to change: its layers, its registry and its card sets."""

import graphlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import grimp
import pytest

import darwin_table as dt
from darwin_table.core import codec, lineage
from darwin_table.core.chance import Chance
from darwin_table.core.codec import stored_as, tag_of
from darwin_table.core.errors import NewerSave
from darwin_table.core.setup import Setup
from darwin_table.games import beagle
from darwin_table.games.beagle import about, scenarios
from darwin_table.games.beagle.cards import BOX, CARD_SET
from darwin_table.games.beagle.components import Deck, Icon, Phase
from darwin_table.games.beagle.engine import setup
from darwin_table.games.beagle.engine.endings import Ending
from darwin_table.games.beagle.engine.model import Beast, Box, Card, Scenario, State, Step
from darwin_table.games.beagle.engine.people import Morale
from darwin_table.games.beagle.engine.sheets import Goal
from darwin_table.games.beagle.rules import RULES
from darwin_table.games.beagle.scenarios import scenario_type, scenario_types
from tests.games.beagle.kit import Party
from tests.games.beagle.recorded import recording

GAME = Path(beagle.__file__).parent


def mentions(folder, pattern):
    return [
        f"{path.name}: {found[0]}"
        for path in sorted(folder.rglob("*.py"))
        for found in re.finditer(pattern, path.read_text("utf-8"))
    ]


def test_the_engine_knows_no_scenario_no_darwin_and_no_ship():
    words = r"(?i)darwin(?!_table)|specimen|cabin|\bship\b|\btribe|\bvoyage|\bcampaign"
    assert mentions(GAME / "engine", words) == []


def test_no_code_depends_on_where_a_class_lives_or_cites_what_the_project_lacks():
    assert mentions(GAME, r"__module__|TYPE_CHECKING|\b([Bb]ase|[Cc]ards) \d") == []


def test_no_modules_import_each_other():
    graph = grimp.build_graph("darwin_table", cache_dir=None)
    modules = graph.find_descendants(beagle.__name__)
    imports = {each: graph.find_modules_directly_imported_by(each) & modules for each in modules}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index(f"{beagle.__name__}.engine.model") < order.index(f"{beagle.__name__}.rules")


@pytest.mark.parametrize("key", about.SCENARIOS)
def test_a_scenario_is_one_folder(key):
    home = tag_of(scenario_type(key))
    assert scenario_type(key).key == key
    assert scenarios.part(key, "panel").PANEL
    assert scenarios.part(key, "strategy").STRATEGY
    folder = GAME / "scenarios" / about.SCENARIOS[key].folder
    assert mentions(folder, rf'stored_as\("(?!{home}[."])\S+') == []


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


@pytest.mark.parametrize("base", [Step, Ending])
def test_every_record_that_can_be_pending_has_a_tag_of_its_own(base):
    ours = {kind for kind in descendants(base) if kind.__module__.startswith(beagle.__name__)}
    assert [kind for kind in ours if not (tag_of(kind) or kind.__subclasses__())] == []
    tags = list(filter(None, map(tag_of, ours)))
    assert len(set(tags)) == len(tags)


@dataclass
class Stranded(Scenario):
    """Three nights on the beach, with no Darwin."""

    key = "stranded"
    title = story = aim = "Stranded"
    rounds = 3
    full_box = BOX
    first_phase = Phase.MORALE

    def set_up(self, context):
        setup.lay_beach(context)

    def goal(self, state):
        return (Goal("Nights", state.round, self.rounds),)


@pytest.fixture
def sixth_scenario(monkeypatch):
    part = scenarios.part
    monkeypatch.setitem(about.SCENARIOS, Stranded.key, about.Listed("stranded", Stranded.title))
    here = SimpleNamespace(SCENARIO=Stranded)
    monkeypatch.setattr(
        scenarios, "part", lambda key, module: here if key == Stranded.key else part(key, module)
    )
    monkeypatch.setattr(codec, "_TAGS", codec._TAGS.copy())
    monkeypatch.setattr(codec, "_KINDS", codec._KINDS.copy())
    stored_as("Stranded")(Stranded)


def test_the_campaign_ends_with_its_fifth_leg_however_many_scenarios_there_are(sixth_scenario):
    party = Party(scenario=None)
    for _ in range(4):
        party.win().play("sail on")
    assert scenario_types()[-1] is Stranded
    assert party.win().game.result.winners == (0, 1)


def test_a_scenario_needs_no_darwin_and_no_cabin(sixth_scenario):
    options = {"scenario": Stranded.key, "difficulty": "hard", "characters": "cook,soldier"}
    seats = dt.new_game("beagle", players=2).seats
    game, chance = dt.Game(RULES, Setup(seats, options, 5)), Chance.seeded(5)
    assert (game.state.players, game.state.members) == (2, ("cook", "soldier"))
    deciders = set()
    while game.to_move is not None:
        deciders.add(game.to_move)
        game.play(chance.roll([move for move in game.legal_moves() if move != "concede"]))
        game.check()
        assert (
            codec.decode(State, json.loads(json.dumps(codec.encode(State, game.state))))
            == game.state
        )
        assert "darwin" not in [person["role"] for person in game.view(None)["people"]]
    assert (game.state.round, deciders) == (3, {0, 1})


@pytest.fixture
def added_cards(monkeypatch):
    """The rules of a later release, which has one more Event, Adventure and Beast."""
    later = CARD_SET + 1
    cards = (
        Card("new-event", "New", Deck.EVENT, Morale(1), icon=Icon.BOOK, since=later),
        Card("new-adventure", "New", Deck.BUILD, Morale(1), since=later),
    )
    for kind in scenario_types():
        box = kind.full_box
        beasts = (Beast("new-beast", "New", 1, 0, 1, 0, since=later), *box.beasts.values())
        bigger = Box(
            (*cards, *box.cards.values()), beasts, box.inventions.values(), box.skills.values()
        )
        monkeypatch.setattr(kind, "full_box", bigger)
    monkeypatch.setattr(RULES, "card_set", later)


@pytest.mark.parametrize("name", ["1-win", "2-win", "4-win", "5-win"])
def test_adding_cards_breaks_no_recorded_game(added_cards, name):
    game, moves = recording(name)
    for move in moves:
        game.play(move)
    assert game.result.winners
    assert not dt.Game(RULES, game.setup).leads_to(moves, game.checkpoint())


@pytest.fixture
def earlier_game():
    """A game of this release, long enough for its link to hold `choices`."""
    game, moves = recording("1-win")
    for move in moves[:-1]:
        game.play(move)
    return game, dt.dumps(game), dt.link(game)


def test_a_save_and_a_link_from_before_cards_were_added_keep_their_past(earlier_game, added_cards):
    game, save, link = earlier_game
    dealt = game.rules.card_set
    assert ("card_set" in json.loads(save)) == (dealt > 1)
    for text in (save, link):
        opened = dt.loads(text)
        again = dt.loads(dt.link(opened.at(5))), dt.loads(dt.dumps(opened.resample(0, 1)))
        assert (opened.recall(), opened.moves) == (True, game.moves)
        assert [each.rules.card_set for each in (opened, *again)] == [dealt] * 3
        assert lineage.compare(again[0], opened) is lineage.Lineage.NEWER
    assert lineage.compare(opened, dt.Game(RULES, game.setup)) is lineage.Lineage.UNRELATED


def test_a_save_names_its_card_set_and_a_newer_one_is_refused(added_cards, monkeypatch):
    game = dt.new_game("beagle", seed=1)
    save, link = dt.dumps(game), dt.link(game)
    assert json.loads(save)["card_set"] == dt.loads(link).rules.card_set == CARD_SET + 1
    with pytest.raises(dt.BadSave, match="its card set is 'new'"):
        dt.loads(json.dumps({**json.loads(save), "card_set": "new"}))
    monkeypatch.setattr(RULES, "card_set", CARD_SET)
    for text in (save, link):
        with pytest.raises(NewerSave, match=f"card set {CARD_SET + 1}"):
            dt.loads(text)
