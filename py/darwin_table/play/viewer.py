"""Who is looking at a screen, and so what it may show. Every scene comes from here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from darwin_table.core.errors import IllegalMove, quoted
from darwin_table.core.game import Game
from darwin_table.core.journal import Entry, up_to
from darwin_table.i18n import gettext, ngettext
from darwin_table.play.presenter import presenter_for
from darwin_table.play.scene import Scene


class Log(NamedTuple):
    entries: Sequence[Entry]
    takebacks: Sequence[int]
    unplayable: Sequence[str]
    """Early moves that no longer replay, and so can only be shown as written."""
    more: bool
    """Whether there are earlier entries."""
    lost_past: str
    """Why the entries do not go back to the start; or empty."""


def lost_past(game: Game[Any]) -> str:
    """Why a game that has been recalled does not go back to its start. Empty if it does."""
    if not game.first_ply:
        return ""
    if len(game.moves) < game.plies:
        return ngettext(
            "The first move cannot be replayed: the link or file did not bring all of the past.",
            "The first {n} moves cannot be replayed: "
            "the link or file did not bring all of the past.",
            game.first_ply,
        )
    return ngettext(
        "The first move cannot be replayed: it does not lead here under today’s rules.",
        "The first {n} moves cannot be replayed: they do not lead here under today’s rules.",
        game.first_ply,
    )


class Limits(NamedTuple):
    """What holds the people here back, in a game among friends."""

    may_move: bool = True
    refusal: Callable[[str], str] = lambda move: ""
    """Why a legal move or a signal is not theirs to play; empty if it is."""


_NO_LIMITS = Limits()


class Viewer:
    """One person sees their own side. People who share a screen see what a spectator would,
    until the deciding seat takes the screen over; it is covered again at the next public moment.
    """

    _seen: Scene[Any]
    """The position, as this viewer may see it."""
    _scene: Scene[Any]
    """The same, with what they have picked and may play."""
    is_settled: bool
    """Whether the scene has all that takes a search."""
    _hand_over: bool | None
    """Whether the hand-over was asked for or put off. None leaves it to the decision."""

    def __init__(
        self,
        game: Game[Any],
        here: Sequence[int],
        *,
        narrated: bool = True,
        stories: bool = True,
        limits: Limits = _NO_LIMITS,
    ) -> None:
        """`here` are the seats of the people at this screen."""
        self.game, self.here, self._narrated = game, tuple(here), narrated
        self._stories = stories
        self.presenter = presenter_for(game.name)
        self.version = 0
        """Rises whenever the position or the person looking at it changes."""
        self._seat = self.here[0] if self.here else 0
        self._holder: int | None = None
        """Who has taken a shared screen over."""
        self._private_stage: str | None = None
        """How far the game has come, if the decision at hand needs its seat's secrets."""
        self._picks: dict[str, str] = {}
        self._warned: tuple[int, str] | None = None
        """The typed move that was last warned of, and the `version` at the time."""
        self._plies, self._since = game.plies, game.plies - 1
        self.changed(game, limits, by_others=True)

    def changed(
        self,
        game: Game[Any] | None = None,
        limits: Limits = _NO_LIMITS,
        *,
        keep_picks: bool = False,
        by_others: bool = False,
        hurried: bool = False,
    ) -> None:
        """To be called whenever the game has moved, forwards or back, or has been replaced.

        What others do is added to the news, which begins afresh with a choice made here.
        A `hurried` scene may lack what takes a search until `settle` is called.
        """
        self.game, self._limits = game or self.game, limits
        self._since = min(self._since if by_others else self._plies, self.game.plies)
        self._plies = self.game.plies
        lasting, stage = self.presenter.lasting_picks, self._private_stage
        lasting |= self.presenter.story_picks if by_others else frozenset()
        self._picks = {k: value for k, value in self._picks.items() if keep_picks or k in lasting}
        if self.game.to_move is not None and self.is_ours:
            self._seat = self.game.to_move
        holder, self._holder = self._holder, None
        self._look(hurried=hurried)
        if holder == self.game.to_move and stage is not None and stage == self._private_stage:
            self._holder = holder  # one private decision follows another
            self._look()

    # Whose turn it is

    @property
    def is_ours(self) -> bool:
        return self.game.to_move in self.here and self._limits.may_move

    def refusal(self, move: str) -> str:
        """Why the people here may not play what the rules would take; else empty."""
        game = self.game
        takes = move in game.legal_moves() or game.rules.accepts_signal(game.state, move)
        return self._limits.refusal(move) if self.is_ours and takes else ""

    def limit(self, limits: Limits) -> None:
        """The position is the same, but whose things may be used in it is not."""
        self._limits = limits

    @property
    def deciding_bot(self) -> str | None:
        return None if self.game.to_move is None else self.game.seats[self.game.to_move].bot

    @property
    def awaited_friend(self) -> int | None:
        """The deciding seat, if that is a person who plays by link."""
        return None if self.is_ours or self.deciding_bot else self.game.to_move

    @property
    def is_telling(self) -> bool:
        return self._narrated and self.presenter.is_telling(self.scene())

    @property
    def told_up_to(self) -> tuple[int, int] | None:
        """Where the log and the journal stop, so as not to give the story's next pages away."""
        return self.presenter.told_up_to(self.scene()) if self._narrated else None

    # Secrets

    @property
    def is_shared(self) -> bool:
        return self.game.rules.about.secrets and len(self.here) > 1

    @property
    def shows_secrets(self) -> bool:
        """Whether a shared screen is in one person's hands."""
        return self._holder is not None

    @property
    def is_covered(self) -> bool:
        """Whether the deciding seat is here, and cannot move until it takes the screen over."""
        return self._private_stage is not None and not self.shows_secrets and not self.is_telling

    @property
    def awaits_hand_over(self) -> bool:
        return self.is_covered if self._hand_over is None else self._hand_over

    def ask_for_hand_over(self) -> None:
        if self.is_shared and self.is_ours and not self.shows_secrets:
            self._hand_over = True
            self.version += 1

    def cancel_hand_over(self) -> None:
        """Show the open table, until the hand-over is asked for again."""
        self._hand_over = False
        self.version += 1

    def take_over(self) -> None:
        """The deciding seat says that they alone now see the screen."""
        if self.is_shared and self.is_ours:
            self._holder = self.game.to_move
            self._look()

    def cover(self) -> None:
        self._holder = None
        self._picks = {k: v for k, v in self._picks.items() if k in self.presenter.lasting_picks}
        self._look()

    @property
    def public_view(self) -> object:
        """The view on show, if it is all that a spectator would see; else None."""
        return None if self._seen.private and self.game.rules.about.secrets else self._seen.view

    # What is shown

    def scene(self) -> Scene[Any]:
        """The same object, for as long as there is nothing new to draw."""
        return self._scene

    def pick(self, changes: str) -> None:
        """Apply the query string of a step control."""
        picks = self._picks | dict(parse_qsl(changes, keep_blank_values=True))
        self._picks = {key: value for key, value in picks.items() if value}
        self._scene = replace(self._scene, picks=self._picks, preview=None)

    @property
    def bookmark(self) -> str:
        """Where the news begins and how far it has been read, for `resume`."""
        kept = self.presenter.story_picks
        picks = {key: value for key, value in self._picks.items() if key in kept}
        return f"{self._plies} {self._since} {urlencode(picks)}" if kept else ""

    def resume(self, bookmark: str) -> None:
        """Go back to the page that was on show. One from later in the game is ignored."""
        found = re.fullmatch(r"(\d{1,9}) (-?\d{1,9}) (.*)", bookmark)
        if found and int(found[1]) <= self.game.plies:
            kept = self.presenter.story_picks
            self._picks |= {key: value for key, value in parse_qsl(found[3]) if key in kept}
            self._since = min(int(found[2]), self.game.plies)
            self._look()

    def preview(self, move: str | None) -> None:
        move = move if move in self._scene.moves else None
        if move != self._scene.preview:
            self._scene = replace(self._scene, preview=move)

    def hint(self, move: str | None) -> None:
        self._scene = replace(self._scene, hint=move if move in self._scene.moves else None)

    def next_up(self) -> str:
        """What to announce after a move, if the game is over or it is the turn of someone here."""
        scene = self._scene
        if scene.to_move is None:
            return "" if self.is_telling else gettext("The game is over.")
        ours = self.presenter.prompt(scene).ours
        return str(ours.filled(name=scene.name(scene.to_move))) if self.is_ours else ""

    def log(self, span: int) -> Log:
        """The last `span` moves, as this viewer saw them."""
        game, since = self.game, max(0, self.game.plies - span)
        if since < game.first_ply:
            game.recall()
        entries = game.journal(self._seat if self._seen.private else None, since)
        entries = up_to(entries, self.told_up_to)
        more = since > 0 and since >= game.first_ply
        # As written, moves may give away what was in a hand.
        readable = not more and (game.to_move is None or not game.rules.about.secrets)
        early = game.moves[: len(game.moves) - (game.plies - game.first_ply)] if readable else ()
        return Log(entries, game.takebacks, early, more, "" if more else lost_past(game))

    def typed(self, text: str) -> str:
        """The move or signal that a person here means; or IllegalMove, with a whole sentence."""
        scene, plain = self._scene, " ".join(text.lower().split())
        if not scene.moves:
            raise IllegalMove(gettext("It is not your turn, or the screen has to be handed over."))
        if plain in self.presenter.signals(scene):
            return plain
        trial = self.game.copy()
        try:
            trial.play(text)
        except IllegalMove:
            move, reason = quoted(text), self.game.why_not(text)
            refusal = gettext("Cannot play {move}: {reason}.", move=move, reason=reason)
            raise IllegalMove(refusal) from None
        if reason := self.refusal(trial.moves[-1]):
            raise IllegalMove(
                gettext("Cannot play {move}: {reason}.", move=quoted(text), reason=reason)
            )
        return trial.moves[-1]

    def second_thoughts(self, move: str) -> str:
        """What to ask before a typed move is played. Typing the same again is the answer."""
        warned, self._warned = self._warned, (self.version, move)
        warning = warned != self._warned and self.presenter.warning(self._scene, move)
        return " ".join([warning, gettext("To go ahead, enter it again.")]) if warning else ""

    def settle(self) -> bool:
        """Add what a hurried scene lacked. Says whether there was anything."""
        if self.is_settled:
            return False
        self.is_settled, glance = True, self._seen.view
        view = self.game.rules.complete(self.game.state, glance)
        if view == glance:
            return False
        self._seen, self._scene = replace(self._seen, view=view), replace(self._scene, view=view)
        return True

    def _look(self, *, hurried: bool = False) -> None:
        game, shared = self.game, self.is_shared
        private = self.shows_secrets if shared else bool(self.here)
        glance = game.rules.glance(game.state, self._seat if private else None) if hurried else None
        self.is_settled = glance is None
        self.version += 1
        self._hand_over = None
        self._seen = Scene.of(
            game,
            self._seat,
            private=private,
            glance=glance,
            live=self.is_ours,
            picks=self._picks,
            here=self.here,
            shared=shared,
            since=self._since,
            narrated=self._narrated,
            stories=self._stories,
        )
        self._scene = self._seen
        if not self.shows_secrets:
            view = self._seen.view
            needed = shared and self.is_ours and self.presenter.needs_secrets(view)
            self._private_stage = str(self.presenter.stage(view)) if needed else None
            if needed:  # legal moves, and the reasons against others, can name what is in a hand
                self._scene = replace(self._seen, moves=(), why_not=_covered)


def _covered(move: str) -> str:
    return gettext("the screen has to be handed over first")
