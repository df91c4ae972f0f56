"""Each page of the story shows the table as it really stood at that moment."""

from dataclasses import replace

import pytest

import darwin_table as dt
from darwin_table.games.beagle.board import BOARD, art, story, telling
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.campaign.sitting import SittingEnded
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.scenarios.survey.events import ShipSailed, StormRolled
from darwin_table.games.beagle.scenarios.tribes.events import TribeReacted
from darwin_table.games.beagle.view import view
from darwin_table.play.scene import Scene
from darwin_table.ui.markup import h
from tests.games.beagle.kit import Party
from tests.games.beagle.test_board import turned
from tools import soak

ON_THE_TABLE = (
    *("people", "morale", "stock", "future", "found", "cabin", "kept", "levels", "shelter"),
    *("inventions", "island", "tokens", "threats", "decks", "sheet", "goal", "conditions"),
)


class Witness(list):
    """A journal that copies the state as each action, phase or ending is about to be noted."""

    def __init__(self, state):
        self.state, self.before = state, {}

    def append(self, event):
        if isinstance(event, story.Heading):
            self.before[len(self)] = self.state.copy()
        super().append(event)


def pages(game):
    """The board at each page that waits for a tap."""
    scene, found = Scene.of(game, game.to_move or 0), []
    while BOARD.is_telling(scene):
        found.append(BoardIndex(scene))
        scene = replace(scene, picks={"told": str(found[-1].story.ends[0])})
    return found


def random_games(scenario, first_seed):
    """The positions of one random game after another, since one may not show what is wanted."""
    for seed in range(first_seed, first_seed + 12):
        yield from soak.positions(scenario, 2, "easy", seed)


def table(shown, *, at_dawn):
    """A new round has wiped the last one's marks by the time that the witness hears of it."""
    shown = {part: shown[part] for part in ON_THE_TABLE}
    if at_dawn:
        shown["people"] = [(each["wounds"], each["determination"]) for each in shown["people"]]
        shown["kept"] = [(each["id"], each["uses"]) for each in shown["kept"]]
        shown["inventions"] = [(each["item"], each["built"]) for each in shown["inventions"]]
        shown["sheet"] = {**(shown["sheet"] or {}), "storm": "Tomorrow's is now today's."}
        del shown["conditions"]
    return shown


@pytest.mark.parametrize("scenario", range(1, 6))
def test_each_page_shows_the_true_state_of_its_moment(scenario):
    checked = 0
    for game in random_games(scenario, first_seed=scenario):
        if checked > 8 and not game.plies:
            break
        if not (game.first_ply < game.plies and (boards := pages(game))):
            continue
        past = game.at(game.plies - 1)
        journal = Witness(past.state)
        past.rules.apply(past.state, game.moves[-1], past.chance, journal)
        for board in boards:
            end = board.story.beats[-1].end.events
            assert board.view["question"] is None
            assert board.view["outcome"] is None
            if end in journal.before:
                true, dawn = journal.before[end], getattr(journal[end], "phase", "") == "event"
                true.agenda, true.options = [], None
                assert table(board.view, at_dawn=dawn) == table(view(true), at_dawn=dawn)
                assert board.view["round"] == true.round - dawn
                checked += 1
    assert checked > 8


def two_explorers():
    game = dt.new_game("beagle", 1, 2, scenario=1, difficulty="easy", characters="carpenter")
    for move in (
        *("explore B2", "lead carpenter", "add carpenter", "done"),
        *("explore A1", "lead darwin", "add dog", "done", "confirm"),
    ):
        if move in game.legal_moves():
            game.play(move)
    return game


def test_finds_stay_on_their_way_until_the_page_that_stores_them():
    game = two_explorers()
    first, last = (board.view for board in pages(game))
    assert (bool(first["found"]), last["found"]) == (True, [])


@pytest.mark.parametrize("saved", [dt.dumps, dt.link])
def test_the_pages_are_the_same_after_a_reload_and_in_a_link(saved):
    game = two_explorers()
    views = [board.view for board in pages(game)]
    assert views[0]["island"] != game.view(None)["island"]
    assert [board.view for board in pages(dt.loads(saved(game)))] == views


def test_the_pawns_stand_on_the_action_being_told_and_on_those_to_come():
    first = pages(two_explorers())[0].pawns
    assert [each.pawn for each in first["space:B2"]] == ["carpenter", "carpenter"]
    assert [each.pawn for each in first["space:A1"]] == ["darwin", "dog"]


def test_a_fatal_action_is_shown_with_its_wound_but_without_the_verdict():
    for seed in range(20):
        game = Party("cook", seed=seed).hurt(cook=12).plan("explore B2", "cook").game
        while "confirm" not in game.legal_moves():
            game.play(next(m for m in game.legal_moves() if m.startswith(("rest", "lead"))))
        game.play("confirm")
        if events.Fell in map(type, game.journal(None)[-1].events[:5]):
            break
    board = pages(game)[0]
    assert (board.view["people"][0]["wounds"], board.view["outcome"]) == (13, None)
    assert [each.pawn for each in board.pawns["space:B2"]] == ["cook"]


def test_play_copies_no_state_for_the_story(monkeypatch):
    game = two_explorers()
    before = game.at(game.plies - 1)
    monkeypatch.setattr(State, "copy", None)
    game.rules.apply(before.state, "confirm", before.chance, [])
    assert before.state == game.state


def test_the_ship_sails_on_the_chart_with_the_page_that_tells_of_it():
    waited, start = 0, None
    for game in random_games(3, first_seed=14):
        if waited and not game.plies:
            break
        told = []
        for board in pages(game):
            told += [event for beat in board.story.beats for event in beat.events]
            sailed = [event.end for event in told if isinstance(event, ShipSailed)]
            assert board.view["sheet"]["position"] == (sailed[0] if sailed else start)
            waited += not sailed and game.state.scenario.position != start
        start = game.state.scenario.position
    assert waited


def test_the_story_of_a_move_begins_with_the_pause_before_it():
    game = dt.new_game("beagle", players=1, seed=2)
    game.pause(10**6)
    game.play(game.legal_moves()[0])
    first = story.read(Scene.of(game, 0)).beats[0]
    assert isinstance(first.events[0], SittingEnded)


@pytest.mark.parametrize(
    ("scenario", "news"), [(3, StormRolled), (3, ShipSailed), (4, TribeReacted)]
)
def test_the_news_of_a_night_shares_no_page_with_the_work_or_the_morning(scenario, news):
    found = 0
    for game in soak.positions(scenario, 2, "easy", 14):
        if news in map(type, game.journal(None, game.plies)[-1].events):
            for page in turned(Scene.of(game, game.to_move or 0)):
                beats = story.read(page).beats
                if any(news in map(type, beat.events) for beat in beats):
                    found += 1
                    assert {beat.heading.phase for beat in beats} <= {"weather", "night"}
    assert found


def test_the_ships_move_is_not_told_below_a_storm_that_fills_the_page():
    crowded = 0
    for game in soak.positions(3, 2, "easy", 14):
        told = [story.read(page).beats for page in turned(Scene.of(game, game.to_move or 0))]
        for beats in told:
            lines = {getattr(beat.heading, "phase", None): len(beat.events) for beat in beats}
            if lines.get("weather", 0) > 4:
                crowded += 1
                assert not any(ShipSailed in map(type, beat.events) for beat in beats)
    assert crowded


@pytest.mark.parametrize("scenario", [1, 4])
def test_a_page_has_one_chief_card_and_begins_with_it(scenario):
    raised = 0
    for game in soak.positions(scenario, 2, "easy", seed=3):
        for board in map(BoardIndex, turned(Scene.of(game, game.to_move or 0))):
            happened = [event for beat in board.story.beats for event in beat.events]
            cards = list(filter(None, map(story.chief_card, happened)))
            assert len(cards) <= 1
            if cards and happened.index(next(filter(story.chief_card, happened))) > 1:
                told = str(h("div", telling.beats(board)))
                assert told.index("vb-card") < told.index("vb-line")
                raised += 1
    assert raised


def test_a_question_opens_with_its_card_and_shows_it_once():
    def is_about_an_adventure(game):
        drawn = [
            e.card for e in game.journal(None, game.plies)[-1].events if type(e) is events.CardDrawn
        ]
        return game.state.resolving and drawn[-1:] == [game.state.agenda[-1][1].card]

    game = next(filter(is_about_an_adventure, random_games(1, first_seed=1)))
    desk = BOARD.render(turned(Scene.of(game, game.to_move))[-1]).partition('id="beagle-desk"')[2]
    card = art.card(game.state.agenda[-1][1].card, game.rules.card_set)
    assert desk.count(card) == 1
    assert desk.index(card) < desk.index("vb-beat")
    assert "vb-from-the-end" not in desk
