"""Getting a move, a hint or a review out of the computer, whatever goes wrong with it."""

import time
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import darwin_table as dt
from darwin_table.bots import BUILT_IN
from darwin_table.core import parts
from darwin_table.core.codec import Json
from darwin_table.core.game import Game
from darwin_table.i18n import gettext

STAND_IN = "medium"
HINT_SECONDS = 2.4
"""From asking for a hint to the end of its search, with the start of a worker if there is none."""


class WorkerFailed(Exception):
    """The worker died, hung or raised, and has been thrown away."""


class BotFailed(Exception):
    """Someone's own bot is at fault. The message names it."""


class Worker(Protocol):
    """Where long thoughts are had; `browser/worker.py` lists the requests."""

    async def ask(
        self,
        game: str,
        request: Mapping[str, object],
        *,
        needs: str = "",
        fresh: bool = False,
        progress: Callable[[Json], None] | None = None,
    ) -> Json:
        """`needs` names a file of the user's that must be loaded first, and with `fresh` alone."""

    async def forget(self) -> None:
        """Drop all that has been loaded, once the question in hand is answered."""


class Choice(NamedTuple):
    move: str
    stand_in: str | None = None
    """The level that chose it, if the seat's own player could not."""
    trouble: str = ""
    """A sentence for the people at the table, when something has newly gone wrong."""


def redacted_save(game: Game[Any]) -> str:
    """A save that holds only what the deciding seat knows: no secret ever reaches the worker."""
    return dt.dumps(game.resample(game.to_move, _seed(game)))


def _seed(game: Game[Any]) -> int:
    """The same at every reload, so that reloading is no way to get a different reply."""
    return zlib.crc32(f"{game.seed} {game.plies}".encode())


class Computers:
    """The computer players of one table."""

    def __init__(self, worker: Worker, bot_files: Callable[[], Mapping[str, str]]) -> None:
        self._worker, self._bot_files = worker, bot_files
        self._stopped: set[str] = set()

    async def choose(self, game: Game[Any], bot: str) -> Choice:
        if len(game.legal_moves()) == 1:
            return Choice(game.legal_moves()[0])
        if bot in BUILT_IN:
            return await self._built_in(game, bot)
        trouble = ""
        if bot not in self._stopped:
            try:
                return Choice(await self._own(game, bot))
            except (BotFailed, WorkerFailed) as failure:
                self._stopped.add(bot)
                trouble = _stopped(bot, failure)
        choice = await self._built_in(game, STAND_IN)
        return Choice(choice.move, choice.stand_in or STAND_IN, trouble or choice.trouble)

    async def hint(self, game: Game[Any]) -> tuple[Sequence[str], Sequence[str]]:
        """Moves, and the reasons for them. Raises WorkerFailed."""
        request = {"task": "hint", "save": redacted_save(game), "due": time.time() + HINT_SECONDS}
        moves, reasons = await self._worker.ask(game.name, request)
        return moves, reasons

    async def _built_in(self, game: Game[Any], level: str) -> Choice:
        # Easy is instant in a competitive game, and so spares most players a second Python.
        if level == "easy" and not game.rules.about.cooperative:
            return Choice(_easy(game))
        for _ in range(2):
            try:
                return Choice(await self._ask(game, level))
            except WorkerFailed:
                continue
        trouble = gettext("The computer could not think, so it made an easy move.")
        return Choice(_easy(game), None if level == "easy" else "easy", trouble)

    async def _own(self, game: Game[Any], bot: str) -> str:
        file = self._bot_files().get(bot)
        if file is None:
            raise BotFailed(
                gettext("the bot {bot} has not been added to this browser", bot=repr(bot))
            )
        move = await self._ask(game, bot, file)
        if move not in game.legal_moves():
            raise BotFailed(gettext("the bot {bot} answered illegally", bot=repr(bot)))
        return move

    async def _ask(self, game: Game[Any], bot: str, needs: str = "") -> str:
        request = {"task": "choose", "save": redacted_save(game), "bot": bot, "seed": _seed(game)}
        return str(await self._worker.ask(game.name, request, needs=needs))


def _easy(game: Game[Any]) -> str:
    """A judge that only the worker has had so far is fetched for the next move."""
    try:
        return dt.bot("easy", seed=_seed(game)).choose(game)
    except parts.Missing as missing:
        parts.wanted.add(missing.module)
        return game.legal_moves()[0]


def _stopped(bot: str, failure: Exception) -> str:
    if isinstance(failure, BotFailed):
        return gettext("The medium computer player stands in: {reason}.", reason=failure)
    return gettext(
        "The bot {bot} was stopped: {reason}. The medium computer player stands in.",
        bot=repr(bot),
        reason=failure,
    )
