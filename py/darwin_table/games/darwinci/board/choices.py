"""Questions about a scene: what is on offer, what is picked up, and what has just happened."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from darwin_table.games.darwinci import events, notation
from darwin_table.games.darwinci.auction import Sale
from darwin_table.games.darwinci.board.names import DarwinciScene
from darwin_table.games.darwinci.components import TILES, Stone
from darwin_table.games.darwinci.state import Phase
from darwin_table.games.darwinci.terrain import Laid
from darwin_table.games.darwinci.view import CreatureView, JewelView, PlayerView
from darwin_table.ui.markup import Attributes
from darwin_table.ui.memo import for_the_latest

T = TypeVar("T")

SEEN = "seen"
"""The pick that holds the ply of the last sale that has been looked at."""

RIVAL = "rival"
"""The pick that holds the `rival_key` of the rival whose place is open."""


class Held(NamedTuple):
    tile: str
    rotation: int


def offered(scene: DarwinciScene, kind: type[T]) -> list[T]:
    """The legal moves of one kind."""
    return [move for text in scene.moves if isinstance(move := notation.parse(text), kind)]


def decider(scene: DarwinciScene) -> PlayerView:
    return scene.view["players"][scene.seat if scene.to_move is None else scene.to_move]


def creature_of(scene: DarwinciScene, move: notation.ScoreCreature) -> CreatureView:
    return next(each for each in decider(scene)["creatures"] if list(move.cell) in each["cells"])


def jewel_of(scene: DarwinciScene, move: notation.ScoreJewel) -> JewelView:
    scores = decider(scene)["jewel_scores"]
    return next(each for each in scores if (each["jewel"], each["axis"], each["line"]) == move)


def jewel_move(score: JewelView) -> str:
    return notation.jewel(score["jewel"], score["axis"], score["line"])


def previewed(scene: DarwinciScene) -> notation.Move | None:
    return notation.parse(scene.preview or "")


def hinted(scene: DarwinciScene) -> notation.Move | None:
    return notation.parse(scene.hint or "")


def hint_mark(wanted: bool) -> Attributes:
    return {"class_": "hinted"} if wanted else {}


def layable(scene: DarwinciScene) -> list[str]:
    return list(dict.fromkeys(laid.tile for laid in offered(scene, Laid)))


@for_the_latest
def held_tile(scene: DarwinciScene) -> Held | None:
    """The tile picked; else the one hinted at; else the first."""
    tiles, hint = layable(scene), hinted(scene)
    if not tiles:
        return None
    tile, turns = scene.picks.get("tile"), scene.picks.get("turns", "0")
    if tile in tiles:
        return Held(tile, int(turns) % len(TILES[tile].points))
    return Held(hint.tile, hint.rotation) if isinstance(hint, Laid) else Held(tiles[0], 0)


def rival_key(scene: DarwinciScene, seat: int) -> str:
    """It lapses with the round, and whenever one's own terrain is needed for a new move."""
    building = scene.moves and scene.view["phase"] in (Phase.SETUP, Phase.PLACEMENT)
    return f"{seat}.{scene.view['round']}" + (f".{scene.plies}" if building else "")


@for_the_latest
def open_seat(scene: DarwinciScene) -> int:
    """Whose place is on show: the rival's that was asked for, unless a preview needs one's own."""
    if isinstance(previewed(scene), Laid | notation.ScoreCreature | notation.ScoreJewel):
        return scene.seat
    seats = {rival_key(scene, seat): seat for seat in range(len(scene.seats))}
    return seats.get(scene.picks.get(RIVAL, ""), scene.seat)


def stone_key(stone: Stone) -> str:
    return f"{'big' if stone.big else 'small'}{stone.colour}"


@for_the_latest
def held_stone(scene: DarwinciScene) -> Stone | None:
    """The stone picked; else the one hinted at; else one that is owed, or one's own."""
    stones, hint = [bid.stone for bid in offered(scene, notation.Bid)], hinted(scene)
    for stone in stones:
        if stone_key(stone) == scene.picks.get("stone"):
            return stone
    if isinstance(hint, notation.Bid):
        return hint.stone
    owed = notation.DONE not in scene.moves
    return min(stones, key=lambda stone: (stone.colour == scene.seat) == owed, default=None)


def _latest_first(scene: DarwinciScene) -> Iterator[object]:
    return (event for entry in reversed(scene.journal) for event in reversed(entry.events))


@for_the_latest
def sales(scene: DarwinciScene) -> list[Sale]:
    """This round's, in the order sold. A game opened part-way may not recall them."""
    if scene.view["phase"] in (Phase.PLACEMENT, Phase.OVER):
        for entry in reversed(scene.journal):
            if found := [event for event in entry.events if isinstance(event, Sale)]:
                return found
    return []


@for_the_latest
def is_telling(scene: DarwinciScene) -> bool:
    """Whether the board shows the sale, and waits for Continue."""
    just_sold = any(isinstance(e, Sale) for entry in scene.journal[-1:] for e in entry.events)
    watched = any(seat.bot is None for seat in scene.seats)
    return scene.narrated and just_sold and watched and scene.picks.get(SEEN) != str(scene.plies)


def fresh_bids(scene: DarwinciScene) -> dict[tuple[int, int], list[int]]:
    """By lot and colour, who placed each stone since this seat's last turn, latest first."""
    fresh: dict[tuple[int, int], list[int]] = {}
    turns: Counter[int] = Counter()
    for event in _latest_first(scene):
        if isinstance(event, events.EndedBid):
            turns[event.seat] += 1
        if isinstance(event, events.Revealed) or (turns[scene.seat] and len(turns) > 1):
            break
        if isinstance(event, events.Bid):
            fresh.setdefault((event.lot, event.stone.colour), []).append(event.seat)
    return fresh


@for_the_latest
def fresh_tiles(scene: DarwinciScene) -> set[str]:
    """The tiles laid since the latest sale."""
    fresh = set()
    for event in _latest_first(scene):
        if isinstance(event, Sale):
            break
        if isinstance(event, events.Placed):
            fresh.add(event.laid.tile)
    return fresh
