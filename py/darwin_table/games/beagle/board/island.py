"""The map: painted hexes in a sea, with their tokens, the camp and the pawns."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from darwin_table.games.beagle.board import art, campsite, names, ship, sky, symbols
from darwin_table.games.beagle.board.index import BoardIndex, Standing
from darwin_table.games.beagle.board.redrawing import remembered
from darwin_table.games.beagle.engine.tokens import TOKEN_PHRASES
from darwin_table.games.beagle.view import View
from darwin_table.games.beagle.view.shapes import SpaceView, TileView
from darwin_table.i18n import Text, gettext, listing, ngettext, pgettext, series
from darwin_table.ui.markup import Child, Markup, classes, h, join, part, use

HEX = "M0-100L86.6-50V50L0 100L-86.6 50V-50z"
_ROW = 5
_PAWN = 54
_LONGEST_LINE, _LONGEST_AT_SEA = 11, 9
_UNCHARTED = 3
"""So many sketches take turns on the unexplored spaces."""
BEAGLE = ship.at_anchor()


class TokenStyle(NamedTuple):
    """A round token on a hex. `colour` is the end of a CSS class."""

    symbol: str
    colour: str
    spent: bool = False
    piece: str | None = None
    """Names a token that travels from hex to hex."""


class Scenery(NamedTuple):
    """What a scenario paints on a space, in the hex's own coordinates."""

    ground: Child = None
    """In place of the terrain and its totem, or of the blank."""
    landmark: Child = None
    """In place of the totem."""
    over: Child = None
    """On the ground, and under the sky and the camp."""
    glow: Child = None
    """Over the sky, so that the night does not dim it, and under the tokens."""


class Margin(NamedTuple):
    """What a map holds beyond its spaces."""

    land: tuple[tuple[int, int], ...] = ()
    """The coordinates of more hexes inside its coast."""
    west: int = 0
    """More sea on that side, in the map's units."""


NO_MARGIN = Margin()
Painter = Callable[[SpaceView], Scenery]


def unpainted(space: SpaceView) -> Scenery:
    return Scenery()


def centre(q: int, r: int) -> tuple[float, float]:
    return 177 * (q + r / 2), 153 * r


def at(q: int, r: int) -> str:
    return "translate({:g} {:g})".format(*centre(q, r))


@cache
def _counter(counter: TokenStyle, x: float, y: float, radius: float) -> Markup:
    size = radius * 1.4
    return h(
        "g",
        h("circle", cx=x, cy=y, r=radius),
        use(counter.symbol, x - size / 2, y - size / 2, size),
        counter.spent and h("path", d=f"M{x - size / 2:g} {y + size / 2:g}l{size:g} {-size:g}"),
        class_=classes("vb-counter", f"vb-{counter.colour}", vb_spent=counter.spent),
        data_piece=counter.piece,
    )


def counters(shown: Sequence[TokenStyle]) -> Child:
    """In a row across the hex, and in more rows above it if they are many."""
    radius = 20 if len(shown) < _ROW else 16.5
    rows = [shown[start : start + _ROW] for start in range(0, len(shown), _ROW)]
    return [
        _counter(each, (column - (len(row) - 1) / 2) * (2 * radius + 1), 16 - 34 * line, radius)
        for line, row in enumerate(rows)
        for column, each in enumerate(row)
    ]


def pawns(standing: Sequence[Standing], middle: float = 0) -> Child:
    pitch = min(34, 110 / max(1, len(standing)))
    left = middle - _PAWN / 2 - pitch * (len(standing) - 1) / 2
    return [
        h(
            "g",
            h(
                "g",
                art.pawn_shape(pawn),
                transform=f"translate({left + pitch * n:g} -64) scale({_PAWN / 100})",
            ),
            data_piece=piece,
        )
        for n, (pawn, piece) in enumerate(standing)
    ]


def caption(name: Text, *, faint: bool = False, one_line: bool = False) -> Markup:
    """A `faint` name is written on the bare chart, in the page's own ink."""
    return _caption(str(name), faint, one_line)


@cache
def _caption(name: str, faint: bool, one_line: bool) -> Markup:
    """A long name is broken at its last space or hyphen, or else set narrower."""
    lines: Child = name
    narrowed = {}
    if len(name) > (_LONGEST_AT_SEA if one_line else _LONGEST_LINE):
        if not one_line and (cut := max(name.rfind(" "), name.rfind("-")) + 1):
            first, rest = name[:cut], name[cut:]
            lines = h("tspan", first, x=0, dy="-0.9em"), h("tspan", rest, x=0, dy="0.9em")
        else:
            narrowed = {
                "textLength": "3.9em" if one_line else "4.4em",
                "lengthAdjust": "spacingAndGlyphs",
            }
    look = classes("vb-place", vb_faint=faint)
    return join(
        h("text", lines, narrowed, y=60, class_=look, aria_hidden="true"),
        h("path", d=HEX, class_="vb-rim"),
    )


def tile_words(tile: TileView) -> str:
    """A noun phrase: "hills with wood and a totem"."""
    features = [
        gettext("exhausted {source}", source=each["source"].label)
        if each["exhausted"]
        else str(each["source"].label)
        for each in tile["sources"]
    ]
    features += [gettext("a totem")] * tile["totem"]
    features += [gettext("a natural shelter")] * tile["natural_shelter"]
    return gettext(
        "{terrain} with {features}", terrain=tile["terrain"].label, features=listing(features)
    )


def space_words(space: SpaceView) -> str:
    """A list of what is there."""
    if space["closed"]:
        facts = [pgettext("a space", "cut off")]
    else:
        facts = [tile_words(space["tile"]) if space["tile"] else pgettext("a space", "unexplored")]
    facts += [gettext("the camp")] * space["camp"]
    facts += [gettext("terrain covered")] * space["covered"]
    facts += [piece["label"] for piece in space["pieces"]]
    facts += [str(TOKEN_PHRASES[token["token"]]) for token in space["tokens"]]
    if steps := space["distance"]:
        facts.append(ngettext("{n} step from camp", "{n} steps from camp", steps))
    return series(facts)


def _counters(space: SpaceView, looks: Mapping[str, TokenStyle]) -> list[TokenStyle]:
    shown, tile = list[TokenStyle](), space["tile"]
    pieces = [piece for piece in space["pieces"] if piece["kind"] in looks]
    if tile and not space["closed"]:
        covers = {piece["source"]: looks[piece["kind"]] for piece in pieces}
        for each in tile["sources"]:
            source = TokenStyle(symbols.SOURCES[each["source"]], each["source"], each["exhausted"])
            shown.append(covers.get(each["source"], source))
        shown += [TokenStyle(symbols.CAVE, "feature")] * tile["natural_shelter"]
        shown += [TokenStyle(symbols.ITEMS["map"], "feature", spent=True)] * space["covered"]
    shown += [looks[piece["kind"]] for piece in pieces if not piece["source"]]
    return shown + [TokenStyle(symbols.TOKENS[each["token"]], "token") for each in space["tokens"]]


@cache
def _blank(q: int, r: int) -> Markup:
    sketch = use(f"vb-uncharted-{(q - r) % _UNCHARTED}", -102, -102, 204, "vb-sketch")
    return join(h("path", d=HEX, class_="vb-blank", fill="#f2e8d0", stroke="#8a7757"), sketch)


@cache
def _tile(number: int, painting: str, totem: bool) -> Markup:
    shapes = use(f"vb-{painting}", -102, -102, 204), totem and use("vb-totem", 46, -58, 50)
    return h("g", shapes, data_piece=f"tile-{number}")


def ground(space: SpaceView, scenery: Scenery) -> Markup:
    """A space's painting, in its place on the map."""
    tile, painted = space["tile"], scenery.ground
    if tile and not painted:
        totem = tile["totem"] and not (space["closed"] or scenery.landmark)
        painted = _tile(tile["number"], "closed" if space["closed"] else tile["terrain"], totem)
    shapes = painted or _blank(space["q"], space["r"]), scenery.landmark, scenery.over
    return h("g", *shapes, transform=at(space["q"], space["r"]))


def camp(view: View, *, dark: bool = False) -> Child:
    """The camp, in its place on the map."""
    for space in view["island"]:
        if space["camp"]:
            site = campsite.drawn(campsite.Campsite.of(view), dark=dark)
            return h("g", h("g", site, transform=at(space["q"], space["r"])), data_piece="camp")
    return None


@remembered
def _space(
    board: BoardIndex, key: str, space: SpaceView, looks: Mapping[str, TokenStyle], scenery: Scenery
) -> Markup:
    name = space["space"].label
    blank = not (space["tile"] or scenery.ground)
    return part(
        f"beagle-{space['space']}",
        "g",
        board.control(key),
        h("title", board.name(key, names.headed(name, space_words(space)))),
        blank and use(symbols.QUESTION, -19, -42, 38, "vb-unknown"),
        scenery.glow,
        counters(_counters(space, looks)),
        caption(name, faint=blank and not scenery.over),
        pawns(board.pawns.get(key, []), 24 * space["camp"]),
        transform=at(space["q"], space["r"]),
        class_="vb-hex",
    )


def _campsite(view: View, overhead: sky.Sky) -> Markup:
    """Over the sky, so that it can be found in the dark."""
    return part("beagle-campsite", "g", camp(view, dark=overhead.dark), pointer_events="none")


def outline(spaces: Sequence[SpaceView], margin: Margin = NO_MARGIN) -> tuple[str, Markup]:
    """The view box that holds these spaces, and their coast."""
    return _outline((*[(space["q"], space["r"]) for space in spaces], *margin.land), margin.west)


@cache
def _outline(coordinates: tuple[tuple[int, int], ...], west: int) -> tuple[str, Markup]:
    centres = [centre(q, r) for q, r in coordinates]
    east = max(x for x, _ in centres) + 102
    line = "".join(f"M{x:g} {y:g}m0-100l87 50v100l-87 50l-87-50v-100z" for x, y in centres)
    bands = [
        h("path", d=line, class_=f"vb-{band}", stroke=colour, stroke_width=width)
        for band, colour, width in (
            ("shallows", "#cfdfd5", 70),
            ("surf", "#8fb8b6", 26),
            ("shore", "#edd292", 20),
        )
    ]
    coast = h("g", bands, fill="#edd292", stroke_linejoin="round")
    return f"{-102 - west} -268 {east + 102 + west:g} 536", join(
        coast, use("vb-rose", east - 92, 168, 92, "vb-rose")
    )


SWELL = h("rect", x=-1500, y=-1200, width=3600, height=2400, fill="url(#vb-swell)")


def layers(label: Text, box: str, land: Child, overhead: sky.Sky, pieces: Child) -> Markup:
    """A map: its painting, the sky over that, and on top all that can be tapped."""
    return part(
        "beagle-map",
        "div",
        part("beagle-land", "svg", SWELL, land, viewBox=box, aria_hidden="true"),
        sky.drawn(overhead),
        h("svg", pieces, viewBox=box, role="group", aria_label=str(label)),
        class_=overhead.look,
    )


def chart(
    board: BoardIndex,
    looks: Mapping[str, TokenStyle],
    scenery: Painter = unpainted,
    offshore: Child = BEAGLE,
    overhead: sky.Sky | None = None,
    margin: Margin = NO_MARGIN,
) -> Markup:
    """`looks` has a token for each kind of the scenario's pieces that is shown as one.

    `offshore` stands in the sea, in the map's coordinates, and may hold controls.
    """
    view, overhead = board.view, overhead or sky.read(board)
    painted = [(space, scenery(space)) for space in view["island"]]
    box, coast = outline(view["island"], margin)
    land = (
        coast,
        [part(f"beagle-ground-{space['space']}", "g", ground(space, on)) for space, on in painted],
    )
    hexes = [_space(board, f"space:{space['space']}", space, looks, on) for space, on in painted]
    pieces = _campsite(view, overhead), hexes, part("beagle-offshore", "g", offshore)
    return layers(gettext("The island"), box, land, overhead, pieces)
