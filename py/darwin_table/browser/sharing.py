"""Handing things on: a game as a link, a QR code or a file, and a picture as a PNG."""

import re
from typing import Any

import darwin_table as dt
from darwin_table.browser.screen import Screen
from darwin_table.core import links
from darwin_table.core.game import Game
from darwin_table.i18n import Message, gettext, lazy
from darwin_table.play.transfer import Unavailable, game_file
from darwin_table.ui import dialogs
from darwin_table.ui.markup import Markup, h
from darwin_table.ui.widgets import Notice


def file_name(game: Game[Any], ending: str = "json") -> str:
    name = re.sub(r"\W+", "-", game.title).strip("-") or game.name
    return f"{name}-move-{game.plies}.{ending}"


class Sharing:
    """A part of a game's screen."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._dom = screen, screen.dom

    def open(self, game: Game[Any], seat: int | None = None) -> None:
        """Share a whole game. With `seat`, it is that seat's turn which is sent."""
        title = lazy("Share this game")
        about = gettext(
            "The link holds the whole game as it stands now. Whoever opens it gets their own copy."
        )
        if seat is not None:
            title = lazy("Send the turn to {name}", name=h("bdi", game.seats[seat].name))
            about = gettext(
                "They open it, play their turn, and send a link back. Opening that updates this "
                "game."
            )
        turn = "" if seat is None else f"&seat={seat}"
        self.show(title, about, dt.link(game) + turn, game_file(dt.dumps(game), seat=seat))
        self._file_name = file_name(game)

    def show(self, title: Message, about: str, fragment: str, file: str = "") -> None:
        """Without a `file`, the one that is offered holds the link."""
        self._title, self._about, self._address = title, about, self._dom.siteAddress() + fragment
        self._file = file or self._address
        self._file_name = "darwin-table.json" if file else "darwin-table-link.txt"
        caution = gettext("Some chats cut a link this long. If yours does, send it as a file.")
        self._show(caution if len(fragment) > links.FITS_A_CHAT else "")

    def _show(self, note: str = "", code: Markup | None = None) -> None:
        self._screen.dialog = dialogs.share(
            self._title,
            self._about,
            self._address,
            can_share=self._dom.canShare(),
            code=code,
            note=note,
        )

    def on_share_file(self, _: str) -> None:
        self._dom.download(self._file_name, self._file)

    def on_share_sheet(self, _: str) -> None:
        self._dom.share(str(self._screen.title), self._address)

    def on_save_picture(self, element_id: str) -> None:
        async def save() -> None:
            if not await self._dom.savePicture(element_id):
                text = gettext("This browser could not make the picture. Try a screenshot.")
                self._screen.page.notice = Notice(text, problem=True)

        if not self._screen.is_running("picture"):
            self._screen.start("picture", save())

    def on_copy_link(self, _: str) -> None:
        async def copy() -> None:
            if await self._dom.copy(self._address):
                self._show(gettext("Copied."))
            else:
                self._show(gettext("The browser refused. Copy it from the box."))

        self._screen.start("dialog", copy())

    def on_qr_code(self, _: str) -> None:
        async def draw() -> None:
            try:
                await self._screen.page.device.load_package("segno")
            except Unavailable as error:
                self._show(gettext("The QR code cannot be drawn: {reason}.", reason=error))
                return
            import segno  # only now is it installed

            try:
                rows = segno.make_qr(self._address, error="L").matrix
            except segno.DataOverflowError:
                self._show(gettext("This link is too long for a QR code."))
                return
            self._show(gettext("Point the other device’s camera at this."), dialogs.qr_code(rows))

        self._show(gettext("Drawing the QR code…"))
        self._screen.start("dialog", draw())
