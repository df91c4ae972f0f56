"""The board, without a browser: what it draws, says and lets a player do."""

import html
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import darwin_table as dt
from darwin_table.games import beagle
from darwin_table.games.beagle.about import BASE_SCENARIOS
from darwin_table.games.beagle.board import BOARD, story, telling
from darwin_table.games.beagle.board.desk import desk
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.engine import events
from darwin_table.play.scene import Scene
from darwin_table.play.viewer import Viewer
from darwin_table.ui.markup import join
from tests.games.beagle.drawings import drawings
from tests.games.beagle.kit import Party
from tests.games.beagle.voyage.kit import Ship
from tools import soak

GAME = Path(beagle.__file__).parent
ROOT = GAME.parents[3]
PARTIES = [(1, 1), (1, 4), (2, 2), (3, 1), (3, 4), (4, 3), (5, 1), (5, 4), (0, 2)]
PARTIES += zip(BASE_SCENARIOS, (1, 2, 4, 3, 2, 1), strict=True)
"""A scenario, where 0 is the whole campaign, and a number of players."""
NOTATION = re.compile(r"\b([ABC][1-4]|[A-Z]{1,2}\d\d|None|[A-Z]-\d+|[a-z]+_[a-z]+)\b|[{}<>]")


def values(markup, attribute):
    return [html.unescape(each) for each in re.findall(f' {attribute}="([^"]*)"', markup)]


def words(markup):
    """All that is shown or spoken."""
    shown = html.unescape(re.sub(r"<[^>]*>", " ", markup))
    return " ".join([shown, *values(markup, "aria-label")])


def scene_of(game, **picks):
    return Scene.of(game, game.to_move or 0, picks=picks)


def seated(game):
    """Two people at one screen."""
    return Viewer(game, (0, 1))


def after_the_story(game):
    return told(scene_of(game))


def tapped(scene, step):
    key, _, value = html.unescape(step).partition("&")[0].partition("=")
    return replace(scene, picks={**scene.picks, key: value.replace("%3A", ":")})


@cache
def sampled(scenario, players):
    """Of one random game: the first of each kind of decision, and a spread of the rest."""
    games, happened, seen = [], [], set()
    for game in soak.positions(
        scenario, players, "easy", seed=(scenario if isinstance(scenario, int) else 0) + players
    ):
        entries = game.journal(None, game.plies - 1)[-1:]
        latest = [event for entry in entries for event in entry.events]
        happened += latest
        step = type(game.state.agenda[-1][0]) if game.state.agenda else None
        novelties = {
            step,
            (step, game.state.scenario.key) if game.state.outcome else None,
        } - seen
        seen |= novelties
        if novelties or (scenario and (game.plies % 60 == 0 or game.state.resolving)):
            games.append(game.copy())
    return games, happened


@cache
def voyage(scenario, players):
    games, happened = sampled(scenario, players)
    return list(map(scene_of, games)), happened


def turned(scene):
    """The scene at each page of its story."""
    pages = [scene]
    while ends := story.read(pages[-1]).ends:
        pages.append(replace(scene, picks={**scene.picks, "told": str(ends[0])}))
    return pages


def told(scene):
    return turned(scene)[-1]


@cache
def drawn(scenario, players):
    """Each of those scenes once its story is over, with its markup and each desk that it opens."""
    pages = []
    for scene in map(told, voyage(scenario, players)[0]):
        first = BOARD.render(scene)
        steps = [step for step in dict.fromkeys(values(first, "data-step")) if "open=" in step]
        pages.append(
            (scene, first, {step: desk(BoardIndex(tapped(scene, step))) for step in steps})
        )
    return pages


sweep = pytest.mark.parametrize(("scenario", "players"), PARTIES)


@pytest.mark.slow
@sweep
def test_every_legal_move_is_on_its_piece_or_the_desk_and_no_other(scenario, players):
    for scene, first, opened in drawn(scenario, players):
        markup = first + "".join(page for step, page in opened.items() if step != "open=actions")
        offered = {*values(markup, "data-move"), *values(markup, "data-confirm")}
        assert offered == set(scene.moves)
        assert "concede" not in values(markup, "data-move")


@pytest.mark.slow
@sweep
def test_no_id_or_notation_is_shown_and_every_move_has_a_label(scenario, players):
    for scene, first, opened in drawn(scenario, players):
        labels = [BOARD.label(scene, move) for move in scene.moves]
        assert all(label[0].isupper() for label in labels)
        prompt = str(BOARD.prompt(scene).ours.filled(name="Ada"))
        for text in (*labels, prompt, *map(words, (first, *opened.values()))):
            assert NOTATION.findall(text) == [], text


@pytest.mark.slow
@sweep
def test_every_event_has_a_sentence(scenario, players):
    scenes, happened = voyage(scenario, players)
    for event in happened:
        if not isinstance(event, events.PhaseBegan):
            said = BOARD.tell(scenes[0], event)
            assert re.fullmatch(r"[“\dA-Z].*[.?]", said), said
            assert not NOTATION.search(said), said


@cache
def rule_ids():
    text = "".join(path.read_text("utf-8") for path in (ROOT / "docs/rules").glob("beagle*.md"))
    return set(re.findall(r"\b[RCI]-\d+(?:\.\d+)?[a-z]?", text))


@pytest.mark.slow
@sweep
def test_every_piece_explains_itself_and_leads_to_its_rule(scenario, players):
    for scene, first, _ in drawn(scenario, players)[::4]:
        for key in values(first, "data-spot"):
            shown = BOARD.explain(scene, key)
            assert shown.lines
            assert shown.rule in rule_ids()
            assert not NOTATION.search(" ".join(map(str, [shown.title, *shown.lines]))), shown


@pytest.mark.slow
@sweep
def test_every_drawing_that_is_used_exists_and_every_id_is_unique(scenario, players):
    known = drawings(GAME)
    for _, first, _ in drawn(scenario, players):
        assert {href.removeprefix("#") for href in values(first, "href")} <= known
        ids = values(first, "id")
        assert len(set(ids) - known) == len(ids)


@pytest.mark.slow
@sweep
def test_the_text_view_the_thumbnail_and_the_score_sheet_follow_the_game(scenario, players):
    scenes, _ = voyage(scenario, players)
    for scene in scenes[::4]:
        sections = dict(BOARD.text_view(scene))
        for person in scene.view["people"]:
            assert any(line.startswith(person["name"]) for line in sections["The party"])
        assert len(BOARD.thumbnail(scene.view)) < 1500
    last = scenes[-1]
    sheet = BOARD.score_sheet(last)
    assert sheet.note.startswith(last.view["outcome"]["reason"])
    assert {row.rule for row in sheet.rows} <= rule_ids()


@pytest.mark.slow
@sweep
def test_a_story_told_page_by_page_leaves_nothing_out(scenario, players):
    for scene in voyage(scenario, players)[0]:
        pages = turned(scene)
        heard = [beat for page in pages for beat in story.read(page).beats]
        assert heard == story.read(replace(scene, narrated=False)).beats
        assert not any(values(BOARD.render(page), "data-move") for page in pages[:-1])


def test_the_catalogue_has_every_card_and_tile():
    catalogue = BOARD.catalogue()
    sizes = {group: len(entries) for group, entries in catalogue.items()}
    assert (sizes["Treasure cards"], sizes["Invention cards"], sizes["Beast cards"]) == (26, 30, 16)
    assert (sizes["Island tiles"], sizes["Crewmen"], sizes["Disease cards"]) == (11, 5, 5)
    assert (sizes["Ship cards"], sizes["Encounters"], sizes["Shoals"]) == (6, 8, 6)
    assert (sizes["Repairs"], sizes["Tribes"], sizes["Beach cards"]) == (6, 4, 5)
    inventions = {str(entry.title) for entry in catalogue["Scenario Inventions"]}
    assert inventions == {"Cages", "Chests", "Barrel", "Trinket", "Signal", "Ideas", "Remedy"}
    entries = [entry for group in catalogue.values() for entry in group]
    assert all(entry.lines and entry.picture for entry in entries)
    assert {entry.rule for entry in entries} <= rule_ids()


def play(game, *moves):
    """Moves with only one answer are made by the engine, and are passed over."""
    for move in moves:
        if move in game.legal_moves():
            game.play(move)
    return game


def first_day(*moves):
    lesson = BOARD.tutorial
    game = dt.new_game("beagle", players=lesson.players, seed=lesson.seed, **lesson.options)
    return play(game, *moves)


TWO_EXPLORERS = (
    *("explore B2", "lead carpenter", "add carpenter", "done"),
    *("explore A1", "lead darwin", "add dog", "done"),
    "confirm",
)


def test_the_table_does_not_show_a_tile_before_its_page_of_the_story():
    pages = turned(scene_of(first_day(*TWO_EXPLORERS)))

    def charted(page):
        island = BoardIndex(pages[page]).view["island"]
        return [each["space"] for each in island if each["tile"]]

    assert charted(0) == ["B1", "B2"]
    assert charted(1) == ["A1", "B1", "B2"]


def test_a_rough_night_is_told_before_the_morning():
    game = first_day(*TWO_EXPLORERS, "pass", "stay")
    night, morning = map(BOARD.render, turned(scene_of(game)))
    assert "night in the open" in words(night)
    assert "Threat action" not in words(night)
    assert "Threat action" in words(morning)


def test_a_replay_is_not_held_up_by_the_story():
    game = first_day(*TWO_EXPLORERS)
    assert BOARD.is_telling(scene_of(game))
    assert not BOARD.is_telling(Scene.of(game, 0, private=False, live=False))


def test_a_quiet_round_takes_three_taps_beyond_planning():
    party = Party("cook,soldier").set(shelter=True).give(ration=9).keep("biscuits").lay(B2=6)
    game = party.edited().game
    while "confirm" not in game.legal_moves():
        play(game, "rest", "lead cook", "lead soldier", "lead darwin")
    game.play("confirm")
    sitting, taps = seated(game), []
    while sitting.is_telling or sitting.scene().view["question"]["kind"] != "plan":
        markup = BOARD.render(sitting.scene())
        if sitting.is_telling:
            taps.append("skip")
            sitting.pick(next(step for step in values(markup, "data-step") if "told" in step))
        else:
            taps.append(
                next(move for move in values(markup, "data-move") if move in ("pass", "stay"))
            )
            game.play(taps[-1])
            sitting.changed()
    assert game.state.round == 2
    assert len(taps) <= 3, taps


def test_an_action_shows_its_pawns_and_odds_and_a_refused_one_says_why():
    game = first_day()
    explore = words(BOARD.render(scene_of(game, open="space:B2")))
    for fact in ("Explore Midway", "17% fail", "50% wound", "83% Adventure", "2 pawns"):
        assert fact in explore
    assert "it needs a plains tile." in words(BOARD.render(scene_of(game, open="invention:rope")))


def test_a_planned_action_can_be_removed_from_the_desk():
    game = first_day("explore B2", "lead carpenter", "done")
    markup = BOARD.render(after_the_story(game))
    [signal] = re.findall(r'aria-label="Remove: Explore Midway" data-signal="([^"]*)"', markup)
    game.signal(signal)
    assert game.view(0)["plan"] == []


def test_a_hint_marks_the_piece_and_then_the_move():
    scene = replace(scene_of(first_day()), hint="explore B2")
    assert re.search(r'<g [^>]*hinted[^>]*data-spot="space:B2"', BOARD.render(scene))
    opened = BOARD.render(replace(scene, picks={"open": "space:B2"}))
    assert re.search(r'data-move="explore B2"[^>]*hinted', opened)


def test_a_players_name_stays_text():
    seats = [dt.Seat("<b>Ada</b>"), dt.Seat("Bo")]
    markup = BOARD.render(scene_of(dt.new_game("beagle", seed=1, seats=seats)))
    assert "&lt;b&gt;Ada&lt;/b&gt;" in markup


@pytest.mark.parametrize(("card_set", "pawns"), [(1, "2 pawns"), (2, "1 pawn")])
def test_a_revised_card_reads_and_plays_as_in_the_games_own_card_set(card_set, pawns):
    party = Party(card_set=card_set).event("EU6").phase("action")
    scene, said = Scene.of(party.game, 0), f"With {pawns}:"
    [action] = (each for each in scene.view["actions"] if each["move"] == "threat right")
    assert action["pawns"] == int(pawns[0])
    assert said in " ".join(BOARD.explain(scene, "threat:right").lines)
    assert any(said in str(line) for section in BOARD.text_view(scene) for line in section.lines)
    drawn = story.Beat(None, [events.CardDrawn("EU6")], story.Moment(0, 0))
    board = BoardIndex(scene)
    board.story = story.Story([drawn])
    assert said in join(telling.beats(board))


@pytest.mark.parametrize(("protected", "warned"), [("", True), ("sails", False)])
def test_planking_takes_a_part_out_of_the_warning_that_one_more_damage_sinks(protected, warned):
    party = Ship().damage(sails=5).rig(protected=protected).day()
    assert ("One more damage sinks" in BOARD.render(Scene.of(party.game, 0))) is warned


def test_at_night_the_warning_of_a_storm_is_tomorrows():
    party = Ship("cook").give_determination(cook=3).phase("night")
    assert party.view["sheet"]["storm"].startswith("Tomorrow’s storm rolls 2 dice.")


def test_an_opened_piece_tells_of_the_actions_below_its_first():
    scene = Scene.of(Ship().give(wood=1).day().game, 0, picks={"open": "scenario:mast"})
    assert "<small>Below: Build the Harpoon</small></h2>" in desk(BoardIndex(scene))
