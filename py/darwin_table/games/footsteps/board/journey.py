"""The Journey board: nine tiles, the Beagle on its track, and the three ways to use a guide."""

from darwin_table.games.footsteps import events
from darwin_table.games.footsteps.board import names, narration, pages
from darwin_table.games.footsteps.board.names import FootstepsScene
from darwin_table.games.footsteps.board.pieces import drawing, hidden_text, tile_face
from darwin_table.games.footsteps.components import FACING, STOPS
from darwin_table.games.footsteps.view import Preview
from darwin_table.i18n import Message, cache, gettext, lazy, pgettext, signed
from darwin_table.ui.controls import info_control, move_control
from darwin_table.ui.markup import Markup, classes, h, icon, part, use
from darwin_table.ui.seats import seat_shape

# The track, in hundredths of the chart. journey.css lays the tiles and the ship on the same lines.
_NEAR, _FAR = 6.5, 93.5
_LINES = (25.2, 50.0, 74.8)
STOP_POINTS = (
    *((x, _NEAR) for x in _LINES),
    *((_FAR, y) for y in _LINES),
    *((x, _FAR) for x in reversed(_LINES)),
    *((_NEAR, y) for y in reversed(_LINES)),
)
_CORNER_AFTER = {2: (_FAR, _NEAR), 5: (_FAR, _FAR), 8: (_NEAR, _FAR), 11: (_NEAR, _NEAR)}
_GUIDED = (
    ("sail -1", lazy("Sail back"), "icon-anticlockwise-rotation"),
    ("probe", lazy("Probe"), "icon-spyglass"),
    ("sail +1", lazy("Sail on"), "icon-clockwise-rotation"),
)


def chart(scene: FootstepsScene) -> Markup:
    view, preview = scene.view, narration.preview(scene)
    voyage = _last_voyage(scene)
    fresh = voyage[1].space if voyage else None
    ship = gettext("The Beagle, {position}", position=names.STOP_POSITIONS[view["beagle"]])
    stop = preview.get("stop", view["beagle"])
    return part(
        "fs-journey",
        "section",
        part("fs-track", "div", _track(scene, preview, voyage)),
        [_space(scene, space, preview, fresh=space == fresh) for space in range(9)],
        h(
            "div",
            h(
                "div",
                drawing(use("fs-beagle", 0, 0, 100)),
                id=f"fs-hull-{scene.plies}",  # New with each move, so that its animation restarts.
                class_=_corner_classes(voyage[1]) if voyage else None,
            ),
            info_control("beagle", ship),
            class_=f"fs-ship fs-stop-{view['beagle']}",
            id="fs-ship",
            data_piece="beagle",
        ),
        h(
            "div",
            hidden_text(gettext("Tiles in the draw pile:")),
            h("span", view["pile"], class_="fs-back", data_piece="pile"),
            info_control("pile"),
            class_="fs-pile",
        ),
        stop != view["beagle"]
        and h(
            "div", drawing(use("fs-beagle", 0, 0, 100)), class_=f"fs-ship fs-ghost fs-stop-{stop}"
        ),
        aria_label=gettext("Journey board"),
    )


def _last_voyage(scene: FootstepsScene) -> tuple[int, events.Voyaged] | None:
    """Who last moved the Beagle by taking a tile, if nothing has happened since."""
    for entry in scene.journal[-1:]:
        for event in entry.events:
            if isinstance(event, events.Voyaged) and entry.seat is not None:
                return entry.seat, event
    return None


def _corner_classes(sailed: events.Voyaged) -> str | None:
    """Pieces travel straight, so a ship that has turned a corner swings wide of the tiles."""
    side, place = divmod(sailed.stop, 3)
    return (
        f"fs-rounding fs-onto-{side} fs-by-{sailed.distance}" if place < sailed.distance else None
    )


def _route(start: int, stops: int) -> str:
    """The way along the track, clockwise."""
    path = "M{} {}".format(*STOP_POINTS[start % STOPS])
    for stop in range(start, start + stops):
        corner = _CORNER_AFTER.get(stop % STOPS)
        path += "Q{} {} ".format(*corner) if corner else "L"
        path += "{} {}".format(*STOP_POINTS[(stop + 1) % STOPS])
    return path


@cache
def _sea() -> Markup:
    lane = h("path", d=_route(0, STOPS), class_="fs-lane")
    return part("fs-waters", "g", use("fs-sea", 0, 0, 100), lane)


def _track(
    scene: FootstepsScene, preview: Preview, voyage: tuple[int, events.Voyaged] | None
) -> Markup:
    beagle = scene.view["beagle"]
    layers = [_sea()]
    if scene.to_move is not None:
        layers.append(_beam(beagle))
    if scene.preview in ("sail +1", "sail -1"):
        layers.append(_beam(preview["stop"]))
    if voyage:
        seat, sailed = voyage
        wake = _route(sailed.stop - sailed.distance, sailed.distance)
        layers.append(h("path", d=wake, class_=f"fs-wake seat-{seat}"))
    if "tile" in preview:
        course = _route(beagle, (preview["stop"] - beagle) % STOPS)
        layers.append(h("path", d=course, class_="fs-course"))
    for stop, (x, y) in enumerate(STOP_POINTS):
        ahead = (stop - beagle) % STOPS
        if f"take {ahead}" in scene.moves:
            number = h("text", ahead, x=x, y=y + 1.4)
            layers.append(h("g", h("circle", cx=x, cy=y, r=3), number, class_="fs-port"))
        elif ahead:
            layers.append(h("circle", cx=x, cy=y, r=1.2, class_="fs-buoy"))
    if voyage:
        layers.append(seat_shape(seat, *STOP_POINTS[(sailed.stop - sailed.distance) % STOPS], 2.3))
    return drawing(layers)


def _beam(stop: int) -> Markup:
    """A band of light from a stop, across the three tiles that it faces."""
    band = h("rect", x=_LINES[stop % 3] - 13.2, y=1, width=26.4, height=87, rx=3)
    return h("g", band, transform=f"rotate({stop // 3 * 90} 50 50)", class_="fs-beam")


def _space(scene: FootstepsScene, space: int, preview: Preview, *, fresh: bool) -> Markup:
    view = scene.view
    key = f"fs-space-{space}"
    if space == view["vacant"]:
        return part(key, "div", class_=f"{key} fs-vacant")
    tile = view["board"][space // 3][space % 3]
    distance = view["facing"].index(space) + 1 if space in view["facing"] else None
    move = f"take {distance}"
    live = move in scene.moves
    words = names.describe_tile(tile)
    if live:
        words = f"{narration.spoken(scene, move)} {words}"
        control = move_control(move, preview=True)
    else:
        why = scene.why_not(move) if distance else _out_of_line(scene, space)
        control = info_control(f"tile {tile}", why=why)
    chosen = preview.get("space") == space
    piece = h(
        "div",
        hidden_text(words),
        _afloat(tile),
        live and h("span", distance, class_="fs-distance", aria_hidden="true"),
        fresh and h("span", pgettext("tile", "new"), class_="fs-fresh", aria_hidden="true"),
        chosen
        and h("span", signed(preview["gain"]["total"]), class_="fs-gain", aria_hidden="true"),
        control,
        class_=classes(
            "fs-space",
            fs_live=live,
            fs_chosen=chosen,
            fs_coming=scene.preview != "probe" and space in preview.get("facing", ()),
            fs_going=scene.preview == "probe" and distance,
            fs_aside=scene.moves and not distance,
            hinted=live and scene.hint == move,
        ),
    )
    # The control has no id, so that the keyboard's focus follows the move and not the space.
    return part(key, "div", piece, class_=key)


@cache
def _afloat(tile: str) -> Markup:
    return part(f"fs-at-sea-{tile}", "div", tile_face(tile), data_piece=tile, data_from="pile")


def _out_of_line(scene: FootstepsScene, space: int) -> str | None:
    """Why a tile that the Beagle does not face cannot be taken."""
    if "probe" in scene.moves:
        beagle = scene.view["beagle"]
        if space in FACING[(beagle + 1) % STOPS]:
            return gettext("it is not in line with the Beagle, but it will be if you sail on")
        if space in FACING[(beagle - 1) % STOPS]:
            return gettext("it is not in line with the Beagle, but it will be if you sail back")
    return gettext("it is not in line with the Beagle") if scene.moves else None


def guide_bar(scene: FootstepsScene) -> Markup:
    guides = scene.view["players"][scene.seat]["guides"]
    return part(
        "fs-guides",
        "section",
        part(
            "fs-purse",
            "div",
            icon("fs-guide"),
            h("span", names.guides(guides)),
            info_control("guides"),
            class_="fs-purse",
        ),
        [_guide_button(scene, *each) for each in _GUIDED],
        pages.switches(scene),
        aria_label=gettext("Use a guide"),
    )


def _guide_button(scene: FootstepsScene, move: str, words: Message, symbol: str) -> Markup:
    live = move in scene.moves
    if live:
        control = move_control(move, narration.spoken(scene, move), preview=True)
    else:
        control = info_control("guides", why=scene.why_not(move))
    look = classes("button", fs_chosen=scene.preview == move, hinted=scene.hint == move)
    return h("div", icon(symbol), h("span", words), control, class_=look)
