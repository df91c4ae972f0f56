"""The dialogs of a game in progress."""

from collections.abc import Sequence
from typing import Any

from darwin_table.core.journal import Entry
from darwin_table.i18n import (
    gettext,
    lazy,
)
from darwin_table.play.saved_game import SavedGame
from darwin_table.play.scene import Scene
from darwin_table.play.session import TakeBack
from darwin_table.play.viewer import Log
from darwin_table.ui.board import Board, board_for
from darwin_table.ui.markup import Attributes, Child, Markup, h
from darwin_table.ui.seats import seat_mark
from darwin_table.ui.widgets import (
    button,
    buttons,
    cancel_button,
    copyable,
    dialog,
    field,
    link_button,
    submit,
)

_TAKEN_BACK = lazy("Play was taken back to this point.")


def _told(
    board: Board[Any], scene: Scene[Any], entries: Sequence[Entry], takebacks: Sequence[int] = ()
) -> list[Markup]:
    items = []
    for entry in entries:
        if sentences := board.sentences(scene, [entry]):
            mark = None if entry.seat is None else seat_mark(entry.seat)
            items.append(h("li", h("span", mark), h("p", " ".join(sentences))))
        if entry.ply in takebacks:
            items.append(h("li", h("span"), h("p", h("em", _TAKEN_BACK))))
    return items


def chronicle_button(board: Board[Any]) -> Child:
    return board.chronicle and button(gettext("Read the journal"), "chronicle", symbol="tool-book")


def log(board: Board[Any], scene: Scene[Any], shown: Log) -> Markup:
    entries, takebacks, unplayable, more, lost_past = shown
    return dialog(
        "log",
        gettext("The log, latest first"),
        board.chronicle and buttons(chronicle_button(board)),
        h("ol", reversed(_told(board, scene, entries, takebacks)), class_="log"),
        more and buttons(button(gettext("Show earlier moves"), "log", len(entries))),
        bool(lost_past) and h("p", lost_past),
        bool(unplayable)
        and h(
            "details",
            h("summary", gettext("Earlier moves, in notation")),
            h("code", "; ".join(unplayable)),
        ),
    )


def recap(board: Board[Any], scene: Scene[Any], entries: Sequence[Entry]) -> Markup | None:
    items = _told(board, scene, entries)
    if not items:
        return None
    resume = button(gettext("Play on"), "dismiss", None, {"data_step": True}, kind="primary")
    return dialog(
        "recap", gettext("Since your last turn"), h("ol", items, class_="log"), buttons(resume)
    )


def menu(saved: SavedGame, last: TakeBack | None) -> Markup:
    name, is_whole = saved.game.name, not saved.details.live
    take_back = lazy("Take back my last move")
    if last and last.whose:
        take_back = lazy("Take back {name}’s last move", name=h("bdi", last.whose))
    return dialog(
        "menu",
        saved.title,
        h(
            "div",
            chronicle_button(board_for(name)),
            link_button(gettext("Rules and pieces"), f"#help={name}", symbol="tool-book"),
            button(gettext("Text view and typed moves"), "text-view", symbol="tool-log"),
            button(h("span", take_back), "take-back", None, {"disabled": last is None}),
            is_whole and button(gettext("Replay from the start"), "replay"),
            is_whole and button(gettext("Save as a file"), "download", symbol="tool-file"),
            link_button(gettext("Settings"), "#settings"),
            class_="menu",
        ),
    )


def take_back(last: TakeBack, warning: str) -> Markup:
    ply, whose = last
    title, name = lazy("Take back your last move?"), h("bdi", whose)
    if whose:
        title = lazy("Take back {name}’s last move?", name=name)
    return dialog(
        "take-back",
        title,
        whose and h("p", lazy("The move was {name}’s, so only {name} should do this.", name=name)),
        h(
            "p",
            gettext(
                "This is for a slip of the finger. It goes back even if something hidden has been "
                "seen since, so the log will record it, and the game will not count in the "
                "statistics."
            ),
        ),
        warning and h("p", warning),
        buttons(button(gettext("Take it back"), "take-back", ply), cancel_button("primary")),
    )


def confirm(label: str, control: Attributes, warning: str) -> Markup:
    """`control` is that of the move or the signal, without its warning."""
    heeded = {"data_sure": True, "data_warned": True}
    go_on = h("button", label, control, heeded, type="button", class_="button")
    choice = buttons(go_on, cancel_button("primary"))
    return dialog("confirm", gettext("Are you sure?"), h("p", warning), choice)


def text_view(board: Board[Any], scene: Scene[Any], prompt: Child, answer: str) -> Markup:
    """`answer` is what came of the last typed move: what happened, or why it was refused."""
    typed = h("input", type="text", name="move", autocomplete="off", autocapitalize="off")
    meanings = {move: board.label(scene, move) for move in scene.moves}
    meanings |= board.signals(scene) if scene.moves else {}
    moves = [h("li", h("code", move), " ", meaning) for move, meaning in meanings.items()]
    return dialog(
        "text-view",
        gettext("Text view"),
        prompt,
        h(
            "form",
            field(gettext("Type a move"), typed),
            submit(gettext("Play")),
            data_form="typed",
            class_="inline",
        ),
        h("p", answer, role="status"),
        bool(moves) and h("details", h("summary", gettext("Moves you can play")), h("ul", moves)),
        [
            h("section", h("h3", heading), h("ul", [h("li", line) for line in lines]))
            for heading, lines in board.text_view(scene)
        ],
    )


def share(
    title: Child, about: str, address: str, *, can_share: bool, code: Markup | None, note: str
) -> Markup:
    return dialog(
        "share",
        title,
        code or h("p", about),
        buttons(
            button(gettext("Copy the link"), "copy-link", kind="primary"),
            can_share and button(gettext("Share…"), "share-sheet", symbol="tool-share"),
            code is None and button(gettext("QR code"), "qr-code"),
            button(gettext("Save as a file"), "share-file", symbol="tool-file"),
        ),
        h("p", note, role="status"),
        copyable(address, gettext("The link")),
    )


def qr_code(rows: Sequence[Sequence[int]]) -> Markup:
    """Black on white in either theme, with the quiet zone that scanners need."""
    modules = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    side = len(rows) + 8
    return h(
        "svg",
        h("rect", x=-4, y=-4, width=side, height=side, fill="#fff"),
        h("path", d=modules, fill="#000"),
        viewBox=f"-4 -4 {side} {side}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=gettext("QR code of the link"),
        class_="qr-code",
    )


def fault(report: str, *, in_game: bool) -> Markup:
    kept = gettext("Your game stands as it did before.") if in_game else None
    return dialog(
        "fault",
        gettext("Something went wrong"),
        h("p", gettext("This is a fault in Darwin’s Table, not something you did."), " ", kept),
        h("p", gettext("To help mend it, send this report to whoever runs the site.")),
        copyable(report, gettext("The report"), rows=8),
        buttons(
            button(gettext("Copy the report"), "copy", report, kind="primary"),
            button(gettext("Close"), "dismiss"),
        ),
    )
