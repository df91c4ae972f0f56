"""A move that gives up a scoring asks first."""

import pytest

import darwin_table as dt
from darwin_table.games.darwinci.board import BOARD
from darwin_table.games.darwinci.components import Jewel
from darwin_table.play.scene import Scene
from tests.games.darwinci.positions import ELEVEN, edit, just_laid, placing, terrain
from tests.games.markup import controls
from tests.playing import decisions


def warnings(game, **picks):
    scene = Scene.of(game, game.to_move, picks={"lines": "all", **picks})
    found = {move: each.get("aria-description") for move, each in controls(BOARD.render(scene))}
    assert found == {move: BOARD.warning(scene, move) or None for move in found}  # if it is typed
    return found


def in_the_last_round(game):
    return edit(game, 1, terrain=terrain(ELEVEN))


def test_a_warning_comes_before_a_jewel_loses_its_best_line():
    found = warnings(placing("B31@0,0 B46@1,0 B21@2,0", "B22"))
    assert {move for move in found if found[move]} == {"place B22 -1,0 r0", "place B22 3,0 r0"}
    assert "amber in the 1st row (worth 12)" in found["place B22 3,0 r0"]


def test_a_warning_comes_before_a_rotten_bone_spoils_a_jewels_best_line():
    """D-36: (3 + 1) × 3 becomes (3 + 1 − 2) × 4."""
    found = warnings(placing("B31@0,0 B46@1,0", "B06"))
    assert {move for move in found if found[move]} == {"place B06 -1,0 r0", "place B06 2,0 r0"}
    assert "amber from 12 to 8" in found["place B06 2,0 r0"]


def test_a_warning_comes_before_a_turn_ends_with_a_creature_unscored():
    game = just_laid("B21@0,0r1 B22@1,0r3")
    assert "A creature worth 4 is not scored" in warnings(game)["done"]
    game.play("creature 0,0")
    assert warnings(game) == {"done": None}


def test_a_jewel_left_unscored_is_warned_of_only_in_the_last_round():
    game = just_laid("B31@0,0 B21@1,0")
    assert warnings(game)["done"] is None
    assert "amber would still score 3" in warnings(in_the_last_round(game))["done"]


def test_ending_the_last_turn_names_both_the_creature_and_the_jewel():
    warning = warnings(in_the_last_round(just_laid("B01@0,0r1 B22@1,0r3")))["done"]
    assert "A creature worth 4" in warning and "amber would still score 2" in warning


def test_laying_the_next_tile_in_the_last_round_warns_of_the_jewel_that_it_gives_up():
    """D-39."""
    game, laying = edit(just_laid("B31@0,0 B32@1,0"), 0, won=("B22",)), "place B22 0,1 r0"
    assert warnings(game)[laying] is None
    assert "amber would still score 3" in warnings(in_the_last_round(game))[laying]
    game.play("jewel amber row 0")
    assert warnings(game)[laying] is None


def test_the_last_marker_can_wait_for_the_next_tile():
    spent = tuple((jewel, 1) for jewel in list(Jewel)[1:])
    game = edit(just_laid("B31@0,0 B32@1,0"), 0, won=("B22",), markers=spent)
    assert warnings(in_the_last_round(game))["place B22 0,1 r0"] is None


def test_a_jewels_lesser_line_is_warned_of():
    """D-38."""
    found = warnings(just_laid("B31@0,0 B46@1,0"))
    assert found["jewel amber row 0"] is None
    assert "amber in the 1st row is worth 12" in found["jewel amber col 0"]


def test_a_lesser_jewel_is_warned_of_only_if_it_is_the_last():
    game = just_laid("B31@0,0 B02@1,0")
    assert warnings(game)["jewel emerald row 0"] is None
    assert "is worth 3" in warnings(in_the_last_round(game))["jewel emerald row 0"]


def after(game, *moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def most_darwin(game, seat):
    """By trying everything in the rest of the seat's turn."""
    if game.to_move != seat:
        return game.state.players[seat].darwin
    return max(most_darwin(after(game, move), seat) for move in game.legal_moves())


@pytest.mark.slow
def test_in_the_last_round_every_move_that_scoring_first_would_improve_is_warned_of():
    losing = set()
    for seed in range(25):
        game = dt.new_game("darwinci", 4, seed)
        for _ in decisions(game, seed):
            seat = game.to_move
            scorings = [m for m in game.legal_moves() if m.startswith(("jewel", "creature"))]
            if not scorings or len(game.state.players[seat].won) > 1:
                continue
            if not game.view(None)["last_round"]:
                continue
            for move, warning in warnings(game).items():
                if move in scorings:
                    continue
                best = max(most_darwin(after(game, first, move), seat) for first in scorings)
                if best > most_darwin(after(game, move), seat):
                    assert warning, (seed, game.plies, move)
                    losing.add(move.split()[0])
    assert losing == {"place", "done"}
