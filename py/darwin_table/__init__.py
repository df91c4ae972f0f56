"""Darwin's Table: three Darwin board games behind one small API. See docs/api.md."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from darwin_table import games
from darwin_table.core import links, parts, reading, saves
from darwin_table.core.errors import BadSave, IllegalMove, NewerSave, quoted
from darwin_table.core.game import Game
from darwin_table.core.rules import Result
from darwin_table.core.seats import Seat
from darwin_table.core.setup import Setup
from darwin_table.i18n import ngettext

if TYPE_CHECKING:
    from darwin_table.bots.players import Bot
    from darwin_table.core.encoding import Encoding

__all__ = [
    "BadSave",
    "Game",
    "IllegalMove",
    "NewerSave",
    "Result",
    "Seat",
    "bot",
    "catalogue",
    "dumps",
    "encoding",
    "link",
    "loads",
    "lookup",
    "new_game",
]


def new_game(
    name: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    seats: Sequence[Seat | str] | None = None,
    **options: object,
) -> Game[Any]:
    """Deal a game. Without a seed it gets a fresh random one; `seats` names the players."""
    rules = games.rules(name)
    return Game(rules, Setup.checked(rules.about, players, seats, options, seed))


def bot(
    name: str, seed: int | None = None, seconds: float = 1.0, iterations: int | None = None
) -> "Bot":
    """A computer player: "easy", "medium", "expert", or an installed one. See docs/bots.md.

    It thinks for at most about `seconds` a move; with `iterations` and a seed, it is repeatable.
    """
    from darwin_table.bots import players  # so that a game between people never loads the bots

    return players.bot(name, seed, seconds, iterations)


def lookup(name: str, id: str | int) -> dict[str, Any]:
    """A tile or a card of the game of that name, ready for JSON."""
    entries = games.part(name, "catalogue").entries
    found: dict[str, Any] = parts.needed("darwin_table.core.catalogue").find(entries, id)
    return found


def catalogue(name: str) -> dict[str, dict[str, Any]]:
    """Every tile and card of the game of that name, by id."""
    return {entry["id"]: entry for entry in games.part(name, "catalogue").entries()}


def encoding(game: Game[Any]) -> "Encoding[Any]":
    """The numbered actions and the observations for a game such as this. See docs/learning.md."""
    if not isinstance(game, Game):
        raise TypeError(f"encoding() takes a game, as new_game() deals one, not {quoted(game)}")
    return _encoding(game.name, game.players, tuple(game.setup.options.items()))


@lru_cache(32)
def _encoding(name: str, players: int, options: tuple[Any, ...]) -> "Encoding[Any]":
    made: Encoding[Any] = games.part(name, "encoding").ENCODING(players, dict(options))
    return made


def dumps(game: Game[Any]) -> str:
    """The game's save file, as JSON."""
    return saves.text(game)


def link(game: Game[Any]) -> str:
    """The game as a URL fragment, "#g=...", to follow the site's address."""
    return links.write(game)


def loads(text: str | bytes) -> Game[Any]:
    """Open a save file, a fragment or a whole URL, or raise BadSave."""
    found = reading.read(text).games
    if len(found) != 1:
        raise BadSave(
            ngettext(
                "this file holds {n} game; import it on the home screen",
                "this file holds {n} games; import it on the home screen",
                len(found),
            )
        )
    return reading.open_game(found[0], games.rules)


def _picture(game: Game[Any]) -> str:
    # By name: drawing needs the site's artwork, which is not shipped to the browser.
    picture: str = import_module("darwin_table.site.picture").picture(game)
    return picture


Game._repr_svg_ = _picture
