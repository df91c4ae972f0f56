"""Nothing that the campaign shows or says is English that a translator could not reach."""

import ast
import re
from dataclasses import replace

import pytest

import darwin_table as dt
from darwin_table.bots.advice import hint
from darwin_table.games.beagle.board import BOARD
from darwin_table.games.beagle.board.desk import desk
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.panels import all_panels
from darwin_table.games.beagle.cards.text import card_lines
from darwin_table.games.beagle.scenarios import scenario_types
from darwin_table.play.scene import Scene
from tests.games.beagle.test_board import GAME, sampled, tapped, told, turned, values
from tests.pseudo import NAMES, pseudo_language, untranslated
from tools.messages import KEYWORDS

NUMERALS = r"\b(II|III|IV)\b"
AN_ID = re.compile(r"[a-z0-9-]+|[A-Z]{1,2}\d+|(min|max) \w+")
NOTATION_KEYS = {
    "move",
    "pressing",
    "signal",
    "remove",
    "reopen",
    "earlier",
    "cancel",
    "drop",
    "leaders",
    "place",
}
SENTENCE = re.compile(r"[A-Z][a-z]+ [a-zA-Z]|\b(the|and|is|of|has) ")
WRONG_MOVES = ("confirm", "done", "lead dog", "add cook", "use bible", "sail on", "move C3", "xx")


def english_in(*shown):
    return untranslated(*shown, allow=NUMERALS)


def prose(shown):
    """Every text of a view that is neither an id nor a move."""
    if isinstance(shown, dict):
        return [prose(value) for key, value in shown.items() if key not in NOTATION_KEYS]
    if isinstance(shown, list):
        return list(map(prose, shown))
    return shown if type(shown) is str and not AN_ID.fullmatch(shown) else None


def everything_shown(game):
    """Of one position: the view, each page of the story, the table, and all that it opens."""
    seats = [dt.Seat(name) for name in NAMES[: game.players]]
    scene = replace(Scene.of(game, game.to_move or 0), seats=seats)
    yield prose(scene.view), BOARD.text_view(scene), BOARD.stage(scene.view)
    yield BOARD.sentences(scene, scene.journal), BOARD.chart_lines(scene)
    yield [BOARD.render(page) for page in turned(scene)[:-1]]
    scene = told(scene)
    table = BOARD.render(scene)
    yield table, [message.filled(name=NAMES[0]) for message in BOARD.prompt(scene)]
    yield [(BOARD.label(scene, move), BOARD.warning(scene, move)) for move in scene.moves]
    yield BOARD.signals(scene), BOARD.render(replace(scene, picks={**scene.picks, "voyage": "1"}))
    yield [BOARD.explain(scene, key)[:3] for key in dict.fromkeys(values(table, "data-spot"))]
    for step in dict.fromkeys(values(table, "data-step")):
        if step.startswith(("open=", "read=")):
            yield desk(BoardIndex(tapped(scene, step)))
    if scene.result:
        sheet = BOARD.score_sheet(scene)
        yield sheet.note, sheet.verdict, [row[:2] for row in sheet.rows]
    else:
        yield hint(game, seed=1, iterations=1).reasons


def refusals(game):
    """A refusal may quote the moves that would do."""
    refused = [action["move"] for action in game.view(None)["actions"] if action["why_not"]]
    wrong = [move for move in (*refused, *WRONG_MOVES) if move not in game.legal_moves()]
    moves = "|".join(map(re.escape, sorted((*game.legal_moves(), "xx"), key=len, reverse=True)))
    return [re.sub(moves, "", game.why_not(move)) for move in wrong]


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "players"), [(1, 1), (2, 2), (3, 4), (4, 3), (5, 1), (0, 2)])
def test_a_whole_scenario_is_shown_in_the_language_in_use(scenario, players):
    games = sampled(scenario, players)[0]
    list(everything_shown(games[0]))  # so that any cache holds English
    for game in games:
        BOARD.render(Scene.of(game, game.to_move or 0, narrated=False))
    with pseudo_language():
        shown = [[*everything_shown(game), refusals(game)] for game in games]
        assert english_in(shown) == []


def test_the_catalogue_the_cards_and_the_lessons_are_in_the_language_in_use():
    BOARD.catalogue()  # so that any cache holds English
    with pseudo_language():
        groups = BOARD.catalogue()
        entries = [entry[:3] for group in groups.values() for entry in group]
        tours = (lesson for panel in all_panels() for lesson in panel.tour)
        lessons = [(lesson.title, lesson.text) for lesson in (*BOARD.tutorial.lessons, *tours)]
        boxes = [kind.full_box for kind in scenario_types()]
        skills = [line[1:] for name in boxes[0].skills for line in card_lines(boxes[0], name)]
        assert english_in(list(groups), entries, lessons, skills) == []


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def loose_sentences(node):
    """The literals that read as English, outside messages, docstrings and programmers' errors."""
    called = getattr(getattr(node, "func", None), "id", "")
    children = ast.iter_child_nodes(node)
    if called in KEYWORDS:
        children = node.keywords
    elif called == "require" or isinstance(node, ast.Raise | ast.Assert) or is_docstring(node):
        return
    if isinstance(node, ast.Constant) and SENTENCE.search(str(node.value)):
        yield node.value
    for child in children:
        yield from loose_sentences(child)


def test_no_sentence_is_written_outside_a_message():
    """This reaches the cards and the branches that the games above do not."""
    sources = [path for path in GAME.rglob("*.py") if path.stem not in ("migrations", "invariants")]
    trees = [ast.parse(path.read_text("utf-8")) for path in sources]
    assert [text for tree in trees for text in loose_sentences(tree)] == []
