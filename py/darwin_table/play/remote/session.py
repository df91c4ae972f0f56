"""A game among friends, behind the same calls as a game at one screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from darwin_table.core.game import Game
from darwin_table.core.journal import Entry
from darwin_table.i18n import gettext
from darwin_table.play.formalities import Formalities
from darwin_table.play.remote import duties, manners, turns
from darwin_table.play.remote.remote_game import RemoteGame
from darwin_table.play.remote.replica import Replica
from darwin_table.play.saved_game import Details, SavedGame, now
from darwin_table.play.session import Listener, Playing, TakeBack
from darwin_table.play.viewer import Limits, Viewer


class RemoteSession(Playing):
    turn: turns.Turn
    """What is on show."""
    _viewer: Viewer

    def __init__(
        self,
        remote: RemoteGame,
        listener: Listener,
        *,
        plays_formalities: bool,
        stories: bool = True,
    ) -> None:
        self.remote, self._listener, self._stories = remote, listener, stories
        self._formalities = Formalities(are_played=plays_formalities)
        self._sit_down()

    @property
    def replica(self) -> Replica:
        return self.remote.replica

    @property
    def saved(self) -> SavedGame:
        return self.remote.saved

    @property
    def viewer(self) -> Viewer:
        return self._viewer

    def play(self, moves: Sequence[str], details: Details | None = None) -> None:
        def play() -> None:
            kept, game = details or self.saved.details, self.turn.game
            gap = (now() - kept.moved) / 1000 if kept.moved else 0
            self.saved.details = replace(kept, moved=now(), recap=False)
            if pause := game.rules.after_pause(game.state, gap):
                turns.play(self.replica, pause)
            for move in moves:
                if not turns.play(self.replica, move):
                    break
                self._formalities.note(game, [move])
            self._play_formalities()

        self.change(play)

    def signal(self, signal: str) -> None:
        self.play([signal])

    @property
    def computer_to_move(self) -> tuple[str, Game[Any]] | None:
        position = duties.current(self.replica)
        bot = duties.bot_to_move(self.replica, position, asked=self._takes_the_lead)
        return (bot, position.game) if bot else None

    def take_the_lead(self) -> None:
        """Move for the computer here, since the device that should has gone quiet."""
        self._takes_the_lead = True

    def play_for_computer(self, move: str, stand_in: str | None = None) -> None:
        self._takes_the_lead = False

        def play() -> None:
            turns.play_for_computer(self.replica, move)
            self._play_formalities()

        self.change(play, by_others=True)

    def settle_formalities(self) -> None:
        """Others' moves may have led to a decision that needs no thought here."""
        if self._play_formalities():
            self.remote.commit()

    def _play_formalities(self) -> bool:
        played = False
        while (turn := turns.turn(self.replica)).seat is not None:
            move = self._formalities.move(turn.game)
            if not (move and turns.play(self.replica, move)):
                break
            played = True
        return played

    @property
    def can_undo(self) -> bool:
        return bool(self.viewer.scene().moves) and turns.can_undo(self.replica, self.turn)

    def undo(self) -> None:
        self.change(lambda: turns.undo(self.replica))

    def last_move(self) -> TakeBack | None:
        last = None if manners.vote(self.replica) else manners.last_own_move(self.replica)
        return TakeBack(last[0], "") if last and not self.replica.unsent.run else None

    def take_back(self, ply: int) -> None:
        self.change(lambda: manners.ask_to_take_back(self.replica))

    def keep(self, details: Details) -> None:
        self.remote.follow()
        self.remote.keep(details)

    def unseen(self) -> list[Entry]:
        seen = self.saved.details.seen
        return [entry for entry in self.viewer.scene().journal if entry.ply > seen]

    def follow(self) -> bool:
        return self.remote.follow()

    def revert(self) -> None:
        self.remote.revert()
        self._sit_down()

    def change(self, change: Callable[[], object], *, by_others: bool = False) -> None:
        """Do something to the replica, show the result, and only then save and send it."""
        if self.remote.follow():
            return
        change()
        duties.perform(self.replica)
        self.refresh(by_others=by_others)
        seen, bookmark = self.replica.position.game.plies, self._viewer.bookmark
        self.saved.details = replace(self.saved.details, seen=seen, bookmark=bookmark)
        self.remote.commit()

    def refresh(self, *, by_others: bool = True) -> None:
        """Show the game as it now stands, if that is not what is on show."""
        before, viewer = self.turn, self._viewer
        if by_others and viewer.is_telling:
            return  # the story is not snatched away; `refresh` is called again when it is read
        self.turn = turn = turns.turn(self.replica)
        if self._here() != viewer.here:
            self._sit_down()
        elif by_others and _looks_alike(before, turn):
            viewer.limit(self._limits())
            return
        else:
            keeps_picks = by_others and before.seat == turn.seat is not None
            viewer.changed(
                turn.game,
                self._limits(),
                keep_picks=keeps_picks,
                by_others=by_others,
                hurried=self._listener.settles,
            )
        scene = self._viewer.scene()
        new = [entry for entry in scene.journal if entry.ply > before.game.plies]
        self._listener.changed(self._viewer.presenter.sentences(scene, new))

    def _sit_down(self) -> None:
        self._takes_the_lead = False
        self.turn = turns.turn(self.replica)
        self._viewer = Viewer(
            self.turn.game, self._here(), stories=self._stories, limits=self._limits()
        )
        self._viewer.resume(self.saved.details.bookmark)

    def _here(self) -> tuple[int, ...]:
        return tuple(self.replica.seats) if self.replica.knows_hand else ()

    def _limits(self) -> Limits:
        turn, replica = self.turn, self.replica

        def refusal(move: str) -> str:
            seat = turn.withheld_by(move)
            if seat is None:
                return ""
            return gettext("only {name} can use that", name=manners.name_of(replica, seat))

        return Limits(turn.seat is not None, refusal)


def _looks_alike(one: turns.Turn, other: turns.Turn) -> bool:
    def look(turn: turns.Turn) -> object:
        return turn.seat, turn.game.plies, turn.game.to_move, turn.game.seats, turn.game.state

    return look(one) == look(other)
