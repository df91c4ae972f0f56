"""A window is closed unasked only if nothing is lost by it; and what an answer says of itself."""

import pytest

from darwin_table.games.beagle.board import BOARD
from darwin_table.games.beagle.board.answers import small_print
from darwin_table.games.beagle.components import Good
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.formalities import formality
from darwin_table.games.beagle.view.warnings import warnings
from darwin_table.play.scene import Scene
from tests.games.beagle.kit import Party
from tests.games.beagle.voyage.kit import Ship
from tests.page.tab import parse
from tools import soak


def wounds_tonight(game, first):
    """Taken until the next morning, with the same dice, when all else is declined."""
    game, start = game.copy(), game.plies + 1
    day = game.state.round
    game.play(first)
    while game.to_move is not None and game.state.round == day and not game.state.outcome:
        game.play(game.legal_moves()[0])
    taken = 0
    for event in (event for entry in game.journal(None, start) for event in entry.events):
        if isinstance(event, events.PhaseBegan) and event.round > day:
            break
        taken += event.amount if isinstance(event, events.Wounded) else 0
    return taken


def windows(scenario):
    """Those of a random game; and each again with no food, since the soak feeds its party."""
    for game in soak.positions(scenario, 2, "easy", scenario):
        if "pass" in game.legal_moves():
            yield game
            hungry = game.copy()
            hungry.state.stock.pop(Good.FOOD, None)
            hungry.state.stock.pop(Good.RATION, None)
            hungry.state.options = None
            hungry.rebase()
            if "pass" in hungry.legal_moves():
                yield hungry


@pytest.mark.parametrize("scenario", [1, 2, 5])
def test_nothing_on_offer_in_a_formality_would_have_spared_a_wound(scenario):
    passed = 0
    for game in windows(scenario):
        if not (way_out := formality(game.state)):
            continue
        passed += 1
        assert not warnings(game.state)[way_out]
        if game.state.phase == "night":
            for move in (each for each in game.legal_moves() if each.startswith("use")):
                assert wounds_tonight(game, move) >= wounds_tonight(game, way_out), move
    assert passed


def at_supper(party):
    party.phase("night")
    assert party.game.view(None)["question"]["prompt"] == "Use anything before supper?"
    return party.game


def test_food_is_offered_only_when_supper_is_short():
    assert formality(at_supper(Party("cook").keep("biscuits")).state) is None
    assert formality(at_supper(Party("cook").give(food=2).keep("biscuits")).state) == "pass"


def test_a_window_lists_first_what_it_was_opened_for():
    party = Party("cook").hurt(cook=2).give_determination(cook=3).give(food=1).keep("tobacco")
    game = at_supper(party)
    assert game.legal_moves()[2:5] == ("use tobacco", "use grandmas-recipe", "use stone-soup")
    assert game.view(None)["question"]["pressing"] == ["use stone-soup"]
    tray = parse(BOARD.render(Scene.of(game, 0))).one(class_="pane vb-answers vb-tray")
    assert tray.one(role="button").data["move"] == "use stone-soup"


def test_the_dying_are_offered_a_cure_before_supper_eats_its_price():
    game = at_supper(Party("cook").hurt(cook=12).give(food=2).give_determination(cook=2))
    assert formality(game.state) is None
    assert game.view(None)["question"]["pressing"] == ["use grandmas-recipe"]


def test_nothing_spoils_at_sea_so_spare_food_opens_no_window():
    party = Ship("cook").hurt(cook=2).give_determination(cook=2).give(food=4)
    game = at_supper(party)
    game.play("continue")
    assert "use grandmas-recipe" in game.legal_moves()
    assert formality(game.state) == "continue"


def test_an_answer_says_its_price_and_how_its_person_stands():
    game = at_supper(Party("cook").hurt(cook=2, darwin=1).keep("flask-of-rum"))

    def said(move):
        view = game.view(None)
        return small_print(view, next(each for each in view["moves"] if each["move"] == move))

    assert said("use flask-of-rum")[0] == "At night: Someone of your choice heals 1 wound."
    assert said("use flask-of-rum")[1] == "This uses it up."
    game.play("use flask-of-rum")
    assert said("heal cook")[0].startswith("11 of 13 life left.")
