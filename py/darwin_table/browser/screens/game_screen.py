"""What playing and replaying share: a board whose pieces explain themselves, the log, and Share."""

from dataclasses import replace
from typing import Any

from darwin_table.browser.device import Event
from darwin_table.browser.screen import Page, Screen
from darwin_table.browser.sharing import Sharing, file_name
from darwin_table.core import parts
from darwin_table.i18n import gettext
from darwin_table.play.saved_game import SavedGame, people
from darwin_table.play.scene import RECENT_PLIES, Scene
from darwin_table.play.transfer import exported
from darwin_table.play.viewer import Viewer
from darwin_table.ui import dialogs, table
from darwin_table.ui.board import board_for
from darwin_table.ui.markup import Markup
from darwin_table.ui.widgets import Notice


class GameScreen(Screen):
    fills_window = True

    def __init__(self, page: Page, saved: SavedGame) -> None:
        super().__init__(page)
        self.title, self.board = saved.title, board_for(saved.game.name)
        self.card: Markup | None = None
        """The explanation of a piece."""
        self.sharing = Sharing(self)
        self.parts.append(self.sharing)
        self._drawn: Scene[Any] | None = None
        self._drawings: dict[str | None, Markup] = {}
        """Of that scene, by the move that is previewed."""

    @property
    def saved(self) -> SavedGame:
        raise NotImplementedError

    @property
    def viewer(self) -> Viewer:
        raise NotImplementedError

    def version(self) -> object:
        return self.viewer, self.viewer.version

    def enriched(self) -> None:
        self._drawn = None

    def drawing(self, scene: Scene[Any]) -> Markup:
        """The board's markup, drawn once for each scene however the pointer comes and goes."""
        drawn = self._drawn
        if not (drawn and drawn.view is scene.view and drawn == replace(scene, preview=None)):
            self._drawn, self._drawings = replace(scene, preview=None), {}
        if scene.preview not in self._drawings:
            self._drawings[scene.preview] = self.board.render(scene)
        return self._drawings[scene.preview]

    def handle(self, event: Event) -> None:
        data = event.data
        if event.type == "preview":
            self.viewer.preview(event.value)
        elif event.type in ("blank", "escape", "focus"):
            self.card = None
        elif "info" in data:
            shown = self.board.explain(self.viewer.scene(), data["info"])
            self.card = table.info_card(shown, data.get("why"), high=event.low)
        elif "step" in data and "action" not in data:
            self.viewer.pick(data["step"])
            self.card, self.page.motion = None, True
            self.picked()
        else:
            super().handle(event)

    def picked(self) -> None:
        """A step control has changed the picks."""

    def on_close_card(self, _: str) -> None:
        self.card = None

    def on_rule(self, rule: str) -> None:
        self.dom.go(f"#help={self.saved.game.name}&rule={rule}")

    def on_log(self, shown: str) -> None:
        log = self.viewer.log(int(shown or 0) + RECENT_PLIES)
        self.dialog = dialogs.log(self.board, self.viewer.scene(), log)

    def on_chronicle(self, _: str) -> None:
        chronicle = parts.needed(self.board.chronicle)
        self.dialog = chronicle.reading(self.viewer.game, self.viewer.told_up_to)

    def on_save_chronicle(self, _: str) -> None:
        game = self.viewer.game
        page = parts.needed(self.board.chronicle).page(game)

        async def save() -> None:
            if not await self.dom.savePage(file_name(game, "html"), str(page)):
                text = gettext("The page could not be saved: a part of the site is missing.")
                self.dialog, self.page.notice = None, Notice(text, problem=True)

        self.start("dialog", save())

    def on_download(self, _: str) -> None:
        game = self.saved.game
        self.dom.download(file_name(game), exported(self.saved.text))

    def on_share(self, _: str) -> None:
        """A game that is played by whole-game links is never sent without a seat."""
        saved = self.saved
        friends = [seat for seat in people(saved.game) if seat not in saved.details.here]
        seat = saved.game.to_move if saved.game.to_move in friends else next(iter(friends), None)
        self.sharing.open(saved.game, seat if saved.is_by_link else None)

    def on_send_turn(self, _: str) -> None:
        self.sharing.open(self.saved.game, self.saved.game.to_move)
