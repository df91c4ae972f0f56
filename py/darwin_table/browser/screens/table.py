"""A game in play: draws its session, and passes taps on to it."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import darwin_table as dt
from darwin_table.browser.device import Event
from darwin_table.browser.hints import Hints
from darwin_table.browser.persistence import ask_to_persist
from darwin_table.browser.screen import Page
from darwin_table.browser.screens.game_screen import GameScreen
from darwin_table.browser.sounds import Sounds
from darwin_table.core.game import Game
from darwin_table.i18n import gettext
from darwin_table.play import daily, dealing
from darwin_table.play.autosave import Autosaver
from darwin_table.play.computers import Computers
from darwin_table.play.gestures import Meaning, meaning
from darwin_table.play.lessons import Lessons
from darwin_table.play.library import Library
from darwin_table.play.preferences import PACE
from darwin_table.play.saved_game import SavedGame
from darwin_table.play.session import Listener, Playing, Session
from darwin_table.play.shelf import GAME_PREFIX
from darwin_table.play.timelines import timelines
from darwin_table.play.viewer import Viewer
from darwin_table.ui import dialogs, score_sheet, table
from darwin_table.ui.chart import Samples
from darwin_table.ui.controls import move_control, signal_control
from darwin_table.ui.markup import Child, Markup
from darwin_table.ui.widgets import Notice

FOLLOWER_DELAY = 5.0
"""A tab that has followed another leaves the computer's moves to it, unless it falls silent."""


class TableScreen(GameScreen, Listener):
    settles = True

    def __init__(
        self,
        page: Page,
        library: Library,
        computers: Computers,
        saved: SavedGame,
        session: Playing | None = None,
    ) -> None:
        super().__init__(page, saved)
        self._shelf, self._preferences = library.shelf, library.preferences
        self._computers = computers
        self.session = session or Session(
            saved,
            Autosaver(library),
            self,
            plays_formalities=library.preferences.plays_formalities,
            stories=library.preferences.chosen.stories,
        )
        self._lessons = Lessons(saved.game.name, library.preferences)
        self._hints = Hints(self, self.session, computers, self._play_hinted)
        self._sounds = Sounds(self.dom, library.preferences)
        self.parts += self._hints, self._sounds
        self._delay, self._halted = 0.0, False
        """After a fault the computer waits to be asked: its move may be what failed."""
        self._clear()
        self._picks_to_follow = ""
        """Those that go with the move which is being played."""
        self._typed_answer: str | None = None
        """None unless the text view is open."""

    @property
    def saved(self) -> SavedGame:
        return self.session.saved

    @property
    def viewer(self) -> Viewer:
        return self.session.viewer

    def address(self) -> str:
        return self.saved.address()

    def opened(self) -> None:
        self.page.spawn(ask_to_persist(self.page, self._preferences), redraw=False)
        self._recap()
        self.carry_on()

    def _recap(self) -> None:
        if self.saved.details.recap and self.saved.details.sent_to is None:
            self.dialog = dialogs.recap(self.board, self.viewer.scene(), self.session.unseen())

    def recover(self) -> str:
        super().recover()
        self.session.revert()
        self._clear()
        self._halted, self._typed_answer = True, None
        return dt.link(self.saved.game)

    def _clear(self) -> None:
        """Leave nothing on show that belonged to the last position, or to its viewer."""
        self.card, self.page.announcement = None, ""
        self._hints.on_stop_hint()
        self._shown_first = ""
        """The move that a first touch has shown."""
        self._tallies: Samples | None = None

    # Drawing

    def render(self) -> Markup:
        viewer, saved, board, scene = self.viewer, self.saved, self.board, self.viewer.scene()
        lesson = None if viewer.awaits_hand_over else self._lessons.due(scene, saved.details)
        self.spot = lesson.spot if lesson else ""
        self.dom.keepStill("" if viewer.shows_secrets else saved.game.name, GAME_PREFIX + saved.key)
        self._sounds.follow(viewer)

        prompt = self.prompt()
        if self._typed_answer is not None:
            self.dialog = dialogs.text_view(board, scene, prompt, self._typed_answer)
        if move := self._shown_first:
            label, warning = board.brief_label(scene, move), board.warning(scene, move)
            prompt = table.confirming_prompt(move, label, warning)
        bar = table.bar(
            prompt,
            table.status(str(board.stage(board.shown(scene))), saved=not saved.problem),
            self.tools(
                can_undo=self.session.can_undo and not viewer.awaits_hand_over,
                can_hint=bool(scene.moves) and not (viewer.awaits_hand_over or viewer.is_telling),
            ),
            beside=self.beside_the_prompt(),
        )
        above = saved.problem and table.unsaved(saved.problem), self.panel()
        taught = table.lesson_card(lesson, tutorial=saved.details.tutorial) if lesson else None
        card = self.card or self._hints.card
        return table.table(viewer.game, saved.title, bar, above, self.drawing(scene), card, taught)

    def prompt(self) -> Child:
        return table.prompt(self.board, self.viewer.scene(), ours=self.viewer.is_ours)

    def tools(self, *, can_undo: bool, can_hint: bool) -> Child:
        return table.playing_tools(can_undo=can_undo, can_hint=can_hint)

    def beside_the_prompt(self) -> Child:
        return table.sound_switch(is_on=self._sounds.are_on)

    def panel(self) -> Child:
        viewer, seat = self.viewer, self.viewer.game.to_move
        if (sent_to := self.saved.details.sent_to) is not None:
            return table.are_you(sent_to, viewer.scene().name(sent_to))
        if seat is None:
            return None if viewer.is_telling else self._score_sheet()
        name = viewer.scene().name(seat)
        if viewer.awaits_hand_over:
            return table.hand_over(seat, name)
        if viewer.is_covered:
            return table.covered(seat, name)
        if viewer.awaited_friend is not None and self.saved.is_by_link and viewer.here:
            return table.awaiting(seat, name)
        return table.halted() if self._halted and viewer.deciding_bot else None

    def _score_sheet(self) -> Markup:
        if self._tallies is None:
            self._tallies = timelines(self.viewer.game)[-1].samples
        scene = self.viewer.scene()
        return score_sheet.score_sheet(self.board, scene, self.saved, self._tallies, self.ways_on())

    def ways_on(self) -> Child:
        saved = self.saved
        result = saved.details.daily and daily.report(saved, self.dom.siteAddress())
        return score_sheet.actions(saved.key, result, by_link=saved.is_by_link)

    # What the session tells

    def changed(self, told: Sequence[str]) -> None:
        self._clear()
        if self._picks_to_follow:
            self.viewer.pick(self._picks_to_follow)
        self.drawing(self.viewer.scene())  # what cannot be drawn is never saved
        said, self.page.motion = " ".join([*told, self.viewer.next_up()]).strip(), True
        if self._typed_answer is None:
            self.page.announcement = said
        else:  # the page behind a dialog is silent
            self._typed_answer = said
        if not self.viewer.is_settled:
            self.start("settle", self._settle(), redraw=False)
        self.carry_on()

    async def _settle(self) -> None:
        await self.dom.afterPaint()
        if self.viewer.settle():
            self.page.draw()

    def replaced(self) -> None:
        self.dialog = None  # it may ask about the old position, or show its holder's secrets
        self._delay = FOLLOWER_DELAY
        self._sounds.skip()

    def forked(self) -> None:
        self.page.notice = Notice(
            gettext(
                "Another tab changed this game at the same moment, so this one goes on as its own "
                "copy."
            )
        )

    # Moves

    def handle(self, event: Event) -> None:
        data = event.data
        self.viewer.settle()
        if event.type == "storage":
            self.session.follow()
        elif event.type == "hidden":
            self.on_cover("")
        elif move := data.get("move") or data.get("confirm"):
            moves = [move, *filter(None, data.get("then", "").split(","))]
            self._choose(moves, data, touch=event.touch)
        elif "signal" in data:
            self._signal(data["signal"], data)
        elif not (event.type == "preview" and self._shown_first):
            if event.type in ("activate", "blank", "escape"):
                self._shown_first = ""
                self.viewer.preview(None)
            if event.type in ("blank", "escape") and not self.card:
                self._hints.on_stop_hint()
            if event.type == "escape" and self.viewer.awaits_hand_over:
                self.viewer.cancel_hand_over()
            self._handle_or_read_on(event)

    def _handle_or_read_on(self, event: Event) -> None:
        """A turned page is saved, and the story's end is the end of any lesson about it."""
        before, bookmark, was_telling = (
            self.viewer.scene(),
            self.viewer.bookmark,
            self.viewer.is_telling,
        )
        super().handle(event)
        if was_telling and "step" in event.data and self.viewer.bookmark != bookmark:
            details = replace(self.saved.details, bookmark=self.viewer.bookmark)
            over = not self.viewer.is_telling
            self.session.keep(self._lessons.passed(before, details) if over else details)

    def _choose(self, moves: Sequence[str], data: Mapping[str, str], *, touch: bool) -> None:
        """`data` is that of the control, and the first of the moves is the one that it names."""
        scene, move = self.viewer.scene(), moves[0]
        if move not in scene.moves:
            return
        warning = self._unheard_warning(move, data)
        match meaning(
            shows_first=("preview" in data and touch) or self._preferences.chosen.confirm,
            shown=self._shown_first == move,
            warns=bool(warning),
            confirmed="sure" in data,
        ):
            case Meaning.SHOW:
                self._shown_first, self.card = move, None
                self.viewer.preview(move)
            case Meaning.ASK:
                label, self._shown_first = self.board.label(scene, move), ""
                self.dialog = dialogs.confirm(label, move_control(move), warning)
            case Meaning.PLAY:
                self.dialog = None
                self._play(moves, data.get("picks", ""))

    def _play_hinted(self, moves: Sequence[str]) -> None:
        self._choose(moves, {"sure": ""}, touch=False)

    def _signal(self, signal: str, data: Mapping[str, str]) -> None:
        self.dialog = None
        if warning := self._unheard_warning(signal, data):
            label = self.board.signals(self.viewer.scene()).get(signal, gettext("Go on"))
            self.dialog = dialogs.confirm(label, signal_control(signal), warning)
        else:
            self.session.signal(signal)

    def _unheard_warning(self, move: str, data: Mapping[str, str]) -> str:
        return "" if "warned" in data else self.board.warning(self.viewer.scene(), move)

    def _play(self, moves: Sequence[str], picks: str = "") -> None:
        details = self._lessons.passed(self.viewer.scene(), self.saved.details, moves[0])
        self._picks_to_follow = picks
        try:
            self.session.play(moves, details)
        finally:
            self._picks_to_follow = ""

    def on_text_view(self, _: str) -> None:
        self._typed_answer = ""

    def submit_typed(self, fields: Mapping[str, str]) -> None:
        try:
            meant = self.viewer.typed(fields["move"])
        except dt.IllegalMove as refusal:
            self._typed_answer = str(refusal)
            return
        if question := self.viewer.second_thoughts(meant):
            self._typed_answer = question
        elif meant in self.viewer.scene().moves:
            self._play([meant])
        else:
            self.session.signal(meant)
        self.dom.clearFocusedField()

    def on_dismiss(self, _: str) -> None:
        super().on_dismiss(_)
        self._typed_answer = None
        if self.saved.details.recap:
            self.session.keep(replace(self.saved.details, recap=False))

    # The computer's turn

    def picked(self) -> None:
        if not self.is_running("computer"):
            self.carry_on()

    def on_carry_on(self, _: str) -> None:
        self.carry_on()

    def carry_on(self) -> None:
        delay, self._delay, self._halted = self._delay, 0, False
        self.cancel("computer")
        if (due := self.session.computer_to_move) and not self.viewer.is_telling:
            self.start("computer", self._computer_turn(*due, delay))

    async def _computer_turn(self, bot: str, game: Game[Any], delay: float) -> None:
        beat = self.board.beat(self.viewer.scene().journal[-1])
        pace = 0 if self.dom.prefersStillness() else PACE[self._preferences.chosen.motion]
        await asyncio.sleep(delay + 0.03)  # the last move is painted first
        pause = asyncio.ensure_future(asyncio.sleep(beat * pace))
        move, stand_in, trouble = await self._computers.choose(game, bot)
        if trouble:
            self.page.notice = Notice(trouble, problem=True)
        await pause
        self.session.play_for_computer(move, stand_in)

    # Tools

    def on_undo(self, _: str) -> None:
        self.session.undo()

    def on_menu(self, _: str) -> None:
        self.dialog = dialogs.menu(self.saved, self.session.last_move())

    def on_take_back(self, ply: str) -> None:
        last = self.session.last_move()
        warning = self.board.take_back_warning(self.viewer.scene().view)
        self.dialog = dialogs.take_back(last, warning) if last and not ply else None
        if ply:
            self.session.take_back(int(ply))

    def on_replay(self, part: str) -> None:
        self.dom.go(f"#replay={self.saved.key}" + (part and f"&part={part}"))

    def on_rematch(self, _: str) -> None:
        self.page.route(f"#game={dealing.rematch(self._shelf, self.saved).key}")

    def on_next_lesson(self, _: str) -> None:
        self.session.keep(self._lessons.passed(self.viewer.scene(), self.saved.details))

    def on_leave_lessons(self, _: str) -> None:
        self.session.keep(self._lessons.left(self.viewer.scene(), self.saved.details))

    # Who is looking

    def on_hand_over(self, _: str) -> None:
        self._clear()
        self.viewer.ask_for_hand_over()

    def on_cancel_hand_over(self, _: str) -> None:
        self.viewer.cancel_hand_over()

    def on_take_over(self, _: str) -> None:
        self.viewer.take_over()

    def on_cover(self, _: str) -> None:
        if self.viewer.shows_secrets:
            self._clear()
            self.on_dismiss("")
            self.viewer.cover()

    def on_it_is_me(self, _: str, *, is_theirs: bool = True) -> None:
        assert isinstance(self.session, Session)
        self.session.answer_who(is_theirs=is_theirs)
        self._recap()
        self.carry_on()

    def on_it_is_not_me(self, _: str) -> None:
        self.on_it_is_me("", is_theirs=False)
