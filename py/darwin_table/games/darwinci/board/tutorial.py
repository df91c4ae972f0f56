"""A first game, one idea at a time. Each lesson waits for the moment that it is about."""

from collections.abc import Callable

from darwin_table.games.darwinci import events, notation
from darwin_table.games.darwinci.board import choices
from darwin_table.games.darwinci.board.names import DarwinciScene
from darwin_table.games.darwinci.state import Phase
from darwin_table.i18n import lazy
from darwin_table.play.presenter import Lesson, Tutorial


def _during(phase: Phase, from_round: int = 1) -> Callable[[DarwinciScene], bool]:
    def when(scene: DarwinciScene) -> bool:
        due = scene.view["phase"] == phase and scene.view["round"] >= from_round
        return due and bool(scene.moves) and not choices.is_telling(scene)

    return when


def _starting_tile(laid: int) -> Callable[[DarwinciScene], bool]:
    return lambda scene: bool(scene.moves) and len(choices.decider(scene)["terrain"]) == laid


def _offering(kind: type) -> Callable[[DarwinciScene], bool]:
    return lambda scene: bool(choices.offered(scene, kind))


def _has_bid(scene: DarwinciScene, *, own: bool) -> bool:
    """Whether the learner has ever placed a stone of their own colour, or else of a rival's."""
    return any(
        isinstance(event, events.Bid)
        and event.seat == scene.seat
        and (event.stone.colour == scene.seat) == own
        for entry in scene.journal
        for event in entry.events
    )


def _owes_a_rivals_stone(scene: DarwinciScene) -> bool:
    owing = _during(Phase.BIDDING)(scene) and notation.DONE not in scene.moves
    return owing and not _has_bid(scene, own=False)


def _own_stone_is_due(scene: DarwinciScene) -> bool:
    held = choices.held_stone(scene)
    ours = held is not None and held.colour == scene.seat
    return ours and notation.DONE in scene.moves and not _has_bid(scene, own=True)


def _later_bidding(scene: DarwinciScene) -> bool:
    bidding = scene.view["bidding"]
    return bool(scene.moves) and bidding is not None and bidding["round"] > 1


LESSONS = (
    Lesson(
        lazy("Build beasts from bones"),
        lazy(
            "You win bone tiles at auction and lay them out. Finished creatures and lines of "
            "jewels earn Darwin, and whoever has most Darwin wins."
        ),
        ".dw-own .dw-darwin",
        _during(Phase.SETUP),
    ),
    Lesson(
        lazy("Lay your first bone"),
        lazy("Pick a tile, and rotate it if you like. Then tap the marked square."),
        ".dw-rack, .dw-cell",
        _starting_tile(0),
        waits=True,
    ),
    Lesson(
        lazy("Join a second to it"),
        lazy(
            "Pick another, rotate it, and lay it where their bones meet. Once every bone is "
            "closed, a creature scores its tiles times its skulls, feet and tails."
        ),
        ".dw-rack, .dw-cell",
        _starting_tile(1),
        waits=True,
    ),
    Lesson(
        lazy("Buy, or save"),
        lazy(
            "A round opens with the chance to change your hand. It costs Darwin, which is also "
            "your score, so keep this hand for now."
        ),
        "[data-move=pass]",
        lambda scene: _during(Phase.BUYING)(scene) and "pass" in scene.moves,
        waits=True,
    ),
    Lesson(
        lazy("Offer a tile"),
        lazy(
            "Everyone sells one tile, and may bid for their own. Offer one that could finish your "
            "creature."
        ),
        ".dw-cards",
        _during(Phase.SELECTION),
        waits=True,
    ),
    Lesson(
        lazy("A stone bids for its colour"),
        lazy(
            "You must start with a rival’s stone, and it bids for them, not for you. Put it on a "
            "rival’s lot: whoever wins a tile has to place it, wanted or not."
        ),
        ".dw-pick.dw-chosen, .dw-lot",
        _owes_a_rivals_stone,
        waits=True,
    ),
    Lesson(
        lazy("Now bid for yourself"),
        lazy("Put a stone of your own colour on your own lot. Then finish your bid."),
        ".dw-pick:first-child",
        _own_stone_is_due,
        waits=True,
    ),
    Lesson(
        lazy("Two more turns"),
        lazy(
            "Now bid up to two stones of any colour. A winner pays all but one to the seller, so "
            "on your own lot they cost you nothing."
        ),
        ".dw-purse",
        _later_bidding,
    ),
    Lesson(
        lazy("The lots are sold"),
        lazy(
            "Each goes to the colour with most stones, and a tie to the column on the left. A lot "
            "with no stones stays with its seller."
        ),
        ".dw-lots",
        choices.is_telling,
        waits=True,
    ),
    Lesson(
        lazy("Place what you won"),
        lazy(
            "Rotate the tile and choose a square. Your terrain must fit in 3 by 4 tiles, and a "
            "rotten bone costs its red number."
        ),
        ".dw-rack",
        lambda scene: _during(Phase.PLACEMENT)(scene) and bool(choices.layable(scene)),
        waits=True,
    ),
    Lesson(
        lazy("Jewels score once each"),
        lazy(
            "After placing, you may score one jewel in one line: its tiles’ values times its "
            "symbols. It pays to wait for a rich line, but a full line scores nothing."
        ),
        ".dw-scoring",
        _offering(notation.ScoreJewel),
    ),
    Lesson(
        lazy("A creature is complete"),
        lazy("No bone is left open, so it scores its tiles times its ends. Tap to collect."),
        "[data-move^=creature]",
        _offering(notation.ScoreCreature),
        waits=True,
    ),
    Lesson(
        lazy("Play on"),
        lazy(
            "Every round goes the same way. The last is the one in which somebody lays a twelfth "
            "tile, and nothing is scored afterwards, so use your jewels in time."
        ),
        ".dw-size",
        _during(Phase.BUYING, from_round=2),
    ),
)

TUTORIAL = Tutorial(players=3, seed=7, options={"first": 0}, lessons=LESSONS)
