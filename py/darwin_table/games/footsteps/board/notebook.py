"""The notebooks, of which one is open: animals, characters, theories, tokens and live score."""

from collections.abc import Sequence
from dataclasses import replace

from darwin_table.games.footsteps.board import names, narration
from darwin_table.games.footsteps.board.display import card
from darwin_table.games.footsteps.board.names import Category, FootstepsScene
from darwin_table.games.footsteps.board.pieces import (
    drawing,
    habitat,
    hidden_text,
    theory_face,
    tile_face,
)
from darwin_table.games.footsteps.components import (
    CLASSES,
    COLUMNS,
    ECOSYSTEMS,
    MAX_CHARACTERS,
    MAX_COMPASSES,
    MAX_GUIDES,
    MAX_THEORIES,
    ROWS,
    THEORIES,
)
from darwin_table.games.footsteps.species import PEOPLE
from darwin_table.games.footsteps.state import Decision
from darwin_table.games.footsteps.view import PlayerView, Preview
from darwin_table.i18n import cache, gettext, lazy_ngettext, ngettext, signed
from darwin_table.ui.controls import info_control
from darwin_table.ui.markup import Child, Markup, classes, h, icon, part, use
from darwin_table.ui.memo import Memo
from darwin_table.ui.seats import seat_name

_PAGES = Memo()


def open_seat(scene: FootstepsScene) -> int:
    """The notebook that was asked for, unless a preview needs the player's own."""
    seats = {str(seat): seat for seat in range(len(scene.seats))}
    return scene.seat if scene.preview else seats.get(scene.picks.get("notebook", ""), scene.seat)


def notebooks(scene: FootstepsScene) -> list[Markup]:
    """Those of the other people at the screen lie parked, ready for their turns."""
    return [_notebook(scene, seat) for seat in sorted({*scene.here, open_seat(scene)})]


def _notebook(scene: FootstepsScene, seat: int) -> Markup:
    is_open = seat == open_seat(scene)
    if is_open and (scene.preview or scene.view["decision"] == Decision.RETURN):
        page = _page(scene, seat)
    else:
        facts = scene.name(seat), {**scene.view["players"][seat], "display_values": None}
        page = _PAGES.get(seat, facts, lambda: _page(replace(scene, preview=None, moves=()), seat))
    return part(
        f"fs-notebook-{seat}",
        "section",
        page,
        class_=classes(
            f"fs-notebook seat-{seat}",
            fs_borrowed=is_open and seat != scene.seat,
            parked=not is_open,
        ),
        data_may_lag=True,
        aria_label=gettext("Notebook of {name}", name=scene.name(seat)) if is_open else None,
    )


def _page(scene: FootstepsScene, seat: int) -> Markup:
    player, preview = scene.view["players"][seat], narration.preview(scene)
    scores = [_score(player, seat, each, preview) for each in names.CATEGORIES]
    return part(
        f"fs-page-{seat}",
        "div",
        _heading(scene, seat, preview),
        _grid(scene, seat, preview),
        _theories(scene, seat),
        h(
            "div",
            part(f"fs-scores-{seat}", "div", scores, class_="fs-scores"),
            _characters(player, seat, preview),
            _tokens(player, seat, preview),
            class_="fs-ledger pane",
        ),
        class_="fs-page",
    )


def _heading(scene: FootstepsScene, seat: int, preview: Preview) -> Markup:
    total = scene.view["players"][seat]["score"]["total"]
    figure = h("b", total, id=f"fs-total-{seat}", data_count=True)
    return part(
        f"fs-heading-{seat}",
        "div",
        h("h2", seat_name(seat, scene.name(seat))),
        h(
            "p",
            lazy_ngettext("{total} point", "{total} points", total, total=figure),
            _change(preview["gain"]["total"] if "gain" in preview else 0),
        ),
        class_="fs-heading",
    )


def _change(gain: int) -> Markup | None:
    return h("span", signed(gain), class_=classes("fs-change", fs_loss=gain < 0)) if gain else None


def _grid(scene: FootstepsScene, seat: int, preview: Preview) -> Markup:
    player = scene.view["players"][seat]
    theory = THEORIES.get((scene.preview or "").partition(" ")[2])
    lit = {cell for line in preview.get("published", ()) for cell in line}
    lit.update(theory.cells if theory else ())
    items = [h("span")]
    for land, column in zip(ECOSYSTEMS, COLUMNS, strict=True):
        items.append(_line_heading(player, preview, column, land, f"fs-column fs-{land}"))
    for kind, row in zip(CLASSES, ROWS, strict=True):
        items.append(_line_heading(player, preview, row, kind, "fs-row"))
        items += [_cell(player, seat, cell, preview, lit=cell in lit) for cell in row]
    return part(f"fs-grid-{seat}", "div", items, class_="fs-grid")


def _line_heading(
    player: PlayerView, preview: Preview, line: Sequence[int], name: str, look: str
) -> Markup:
    """The head of a row or a column. A book takes the place of its sign once it is published."""
    soon = list(line) in preview.get("published", ())
    published = soon or list(line) in player["published"]
    return h(
        "span",
        icon("fs-publication" if published else f"fs-{name}"),
        h("span", names.HEADINGS[name]),
        class_=classes(look, fs_published=published, fs_soon=soon),
        aria_hidden="true",
    )


def _cell(player: PlayerView, seat: int, cell: int, preview: Preview, *, lit: bool) -> Markup:
    stack = player["stacks"][cell]
    look = classes(
        f"fs-cell fs-{habitat(cell)}",
        fs_lit=lit,
        fs_stacked=len(stack) > 1,
        fs_latest=stack and stack[-1] == player["tiles"][-1],
    )
    ghost = _ghost(preview["tile"]) if preview.get("cell") == cell else None
    if not stack:
        sign = _watermark(habitat(cell), CLASSES[cell // 4])
        return part(f"fs-cell-{seat}-{cell}", "div", sign, ghost, class_=look)
    return part(
        f"fs-cell-{seat}-{cell}",
        "div",
        _placed(stack[-1]),
        len(stack) > 1 and h("span", f"×{len(stack)}", class_="fs-depth", aria_hidden="true"),
        ghost,
        hidden_text(names.describe_stack(stack)),
        info_control(f"cell {seat} {cell}"),
        class_=look,
    )


@cache
def _watermark(land: str, sign: str) -> Markup:
    scenery = use(f"fs-land-{land}", 0, 0, 100)
    return drawing(scenery, use(f"fs-{sign}", 29, 29, 42, "fs-faint"), class_="fs-watermark")


@cache
def _placed(tile: str) -> Markup:
    return part(f"fs-placed-{tile}", "div", tile_face(tile), class_="fs-placed", data_piece=tile)


def _ghost(tile: str) -> Markup:
    return h("div", tile_face(tile), class_="fs-ghost")


def _characters(player: PlayerView, seat: int, preview: Preview) -> Markup:
    slots = [
        h(
            "div",
            _placed(tile),
            hidden_text(names.describe_tile(tile)),
            info_control(f"tile {tile}"),
            class_=classes("fs-cell fs-character", fs_latest=tile == player["tiles"][-1]),
        )
        for tile in player["characters"]
    ]
    ghost = _ghost(preview["tile"]) if preview.get("tile") in PEOPLE else None
    while len(slots) < MAX_CHARACTERS:
        slots.append(
            h("div", _watermark("character", "cameo"), ghost, class_="fs-cell fs-character")
        )
        ghost = None
    heading = h("span", gettext("Characters"), class_="fs-column")
    return part(f"fs-characters-{seat}", "div", heading, slots, class_="fs-characters")


def _theories(scene: FootstepsScene, seat: int) -> Markup:
    player = scene.view["players"][seat]
    cards = []
    for theory, worth in zip(player["theories"], player["theory_scores"], strict=True):
        move = f"return {theory}" if f"return {theory}" in scene.moves else None
        face = part(f"fs-held-{theory}", "div", theory_face(theory, str(worth)), data_piece=theory)
        words = names.describe_theory(theory, worth)
        cards.append(card(scene, face, words, f"theory {theory}", move))
    free = h("div", icon("fs-branch"), class_="fs-card fs-vacant")
    cards += [free] * (MAX_THEORIES - len(cards))
    return part(f"fs-theories-{seat}", "div", cards, class_="fs-theories")


def _tokens(player: PlayerView, seat: int, preview: Preview) -> Markup:
    compasses, guides = player["compasses"], player["guides"]
    return part(
        f"fs-tokens-{seat}",
        "div",
        h(
            "div",
            _slots("fs-compass", compasses, preview.get("compasses", 0), MAX_COMPASSES),
            info_control("compasses", names.compasses(compasses)),
        ),
        h(
            "div",
            _slots("fs-guide", guides, preview.get("guides", 0), MAX_GUIDES),
            info_control("guides", names.guides(guides)),
        ),
        class_="fs-tokens",
    )


def _slots(symbol: str, held: int, coming: int, room: int) -> list[Markup]:
    looks = [None] * held + ["fs-soon"] * coming + ["fs-unfilled"] * (room - held - coming)
    return [icon(symbol, look) for look in looks]


def _score(player: PlayerView, seat: int, category: Category, preview: Preview) -> Markup:
    value = player["score"][category.key]
    compasses, charts = player["compasses"], player["charts"]
    label: Child = category.label
    source = str(category.label)
    if category.key == "chart" and (compasses or charts):
        label = compasses, icon("fs-compass"), " × ", charts, icon("fs-chart")
        source = f"{names.compasses(compasses)} × {names.charts(charts)}"
    spoken = ngettext("{n} point from {source}", "{n} points from {source}", value, source=source)
    holds_token = category.key == "darwin_token" and value > 0
    sign = icon(category.symbol, None if value else "fs-unearned")
    return h(
        "div",
        h("span", sign, data_piece="darwin-token" if holds_token else None),
        h("b", value, id=f"fs-score-{seat}-{category.key}", data_count=True, aria_hidden="true"),
        hidden_text(spoken),
        h("span", label, class_="fs-category", aria_hidden="true"),
        _change(preview["gain"][category.key] if "gain" in preview else 0),
        info_control(f"score {category.key} {seat}"),
    )
