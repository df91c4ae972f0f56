"""The save format, which files, links and the browser's shelf share. See docs/saves.md."""

import json
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias

from darwin_table.core import codec
from darwin_table.core.about import Value
from darwin_table.core.codec import Between, Json
from darwin_table.core.errors import BadSave, NewerSave, quoted
from darwin_table.core.game import Checkpoint, Game
from darwin_table.core.rules import Rules
from darwin_table.core.seats import Seat, check_name
from darwin_table.core.setup import Setup
from darwin_table.i18n import gettext

FORMAT = "darwin-table"
VERSION = 1
MAX_MOVES = codec.MAX_ITEMS
MAX_MOVE_LENGTH = 200
RESUME_SPAN = 160
"""Opening a save replays about this many moves, for the log and undo, however long the game."""

FindRules: TypeAlias = Callable[[str], Rules[Any]]
Ply: TypeAlias = Annotated[int, Between(0, 10**9)]


@dataclass
class _Header:
    """The parts of a save that have the same type in every game."""

    revision: Annotated[int, Between(1, 10**9)]
    seats: tuple[Seat, ...]
    seed: int
    moves: list[str]
    title: str = ""
    takebacks: tuple[Ply, ...] = field(default=())
    id: str = ""
    card_set: int = 1
    draws: dict[Ply, str] = field(default_factory=dict)


def compact(document: Json) -> str:
    """JSON in plain ASCII, which no editor or mail program can re-encode wrongly."""
    return json.dumps(document, separators=(",", ":"))


def write(game: Game[Any]) -> dict[str, Json]:
    document = _write_present(game)
    if resume := _resume_point(game):
        document["resume"] = _write_position(game.rules, resume)
    return document


def text(game: Game[Any]) -> str:
    """`compact(write(game))`, in half the time for a game that is saved after every move."""
    present, resume = compact(_write_present(game)), _resume_point(game)
    return f'{present[:-1]},"resume":{_RESUME.text(game.rules, resume)}}}' if resume else present


class _LatestResume:
    """A game keeps its resume point for dozens of moves."""

    def __init__(self) -> None:
        self._latest: tuple[Checkpoint | None, str] = None, ""

    def text(self, rules: Rules[Any], point: Checkpoint) -> str:
        latest = self._latest
        if latest[0] is not point:
            latest = self._latest = point, compact(_write_position(rules, point))
        return latest[1]


_RESUME = _LatestResume()


def _resume_point(game: Game[Any]) -> Checkpoint | None:
    resume = game.resume_point(RESUME_SPAN)
    return resume if 0 < resume.ply < game.plies else None


def _write_present(game: Game[Any]) -> dict[str, Json]:
    header = _Header(
        game.rules.revision,
        game.seats,
        game.seed,
        game.moves_since(game.plies - MAX_MOVES),
        game.title,
        game.takebacks[-MAX_MOVES:],
        game.id,
        game.rules.card_set,
        dict(game.draws),
    )
    now = Checkpoint(game.plies, game.state, game.chance.state)
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "options": game.options,
        **codec.encode(_Header, header),
        "position": _write_position(game.rules, now),
    }


def _write_position(rules: Rules[Any], point: Checkpoint) -> dict[str, Json]:
    state = codec.encode(rules.state_type, point.state)
    position = {"ply": point.ply, "chance": f"{point.chance:016x}", "state": state}
    return {**position, "checksum": checksum(position)}


def checksum(position: dict[str, Json]) -> str:
    """Of a position's content, so that reindenting or reordering a file leaves it the same."""
    content = [position.get(part) for part in ("ply", "chance", "state")]
    return f"{zlib.crc32(json.dumps(content, sort_keys=True).encode()):08x}"


def game_name(document: Json) -> str:
    """Check that a document is a save that this release understands, and name its game."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadSave(gettext("this is not a Darwin's Table save"))
    check_version(document.get("version"), VERSION, gettext("format version"))
    name = document.get("game")
    if not isinstance(name, str):
        raise BadSave(gettext("the save is damaged: it does not say which game it holds"))
    return name


def check_version(found: object, known: int, what: str) -> None:
    if type(found) is not int or found < 1:
        raise BadSave(
            gettext("the save is damaged: its {part} is {value}", part=what, value=quoted(found))
        )
    if found > known:
        raise NewerSave(
            gettext(
                "this game was saved by a newer release of Darwin's Table ({part} {found}, "
                "and this release reads up to {known}); update to open it",
                part=what,
                found=quoted(found),
                known=known,
            )
        )


def read(document: Json, find_rules: FindRules) -> Game[Any]:
    name = game_name(document)
    try:
        rules = find_rules(name)
    except ValueError as error:
        raise NewerSave(
            gettext("this release cannot open the save: {reason}", reason=error)
        ) from error
    check_version(document.get("revision"), rules.revision, gettext("rules revision"))
    card_set = document.get("card_set", 1)
    check_version(card_set, rules.card_set, gettext("card set"))
    try:
        return _read(document, rules.with_card_set(card_set))
    except ValueError as error:
        raise BadSave(gettext("the save is damaged: {reason}", reason=error)) from error


def _read(document: dict[str, Json], rules: Rules[Any]) -> Game[Any]:
    names = ("revision", "seats", "seed", "moves", "title", "takebacks", "id", "draws")
    header = codec.decode(_Header, {name: document[name] for name in names if name in document})
    if not all(len(move) <= MAX_MOVE_LENGTH and move.isprintable() for move in header.moves):
        raise ValueError(gettext("a move is one short line of text"))
    if not re.fullmatch("[0-9a-f]{0,32}", header.id):
        raise ValueError(gettext("its id is {value}", value=quoted(header.id)))
    check_name(header.title)
    options: dict[str, Value] = _part(document, "options")
    setup = Setup.checked(rules.about, None, header.seats, options, header.seed)
    rules.prepare(setup.options)
    position = _read_position(_part(document, "position"), rules, header.revision, setup)
    moves = header.moves[max(0, len(header.moves) - position.ply) :]
    moves = [migrated_move(move, rules, header.revision) for move in moves]

    resume = None
    if "resume" in document:
        try:
            resume = _read_position(_part(document, "resume"), rules, header.revision, setup)
        except ValueError:
            resume = None  # only a short cut: the position and the moves do without it
    draws = {ply: draw for ply, draw in header.draws.items() if ply <= position.ply}
    unreplayed = Game(rules, setup, position, moves, draws)
    game = _replayed(unreplayed, resume) or unreplayed
    game.title, game.id = header.title, header.id
    game.takebacks = tuple(min(ply, game.plies) for ply in header.takebacks)
    return game


def migrated_move(move: str, rules: Rules[Any], revision: int) -> str:
    """A move of an earlier revision, in today's notation."""
    for older in range(revision, rules.revision):
        move = rules.migrate_move(move, older)
    return move


def _part(document: dict[str, Json], name: str) -> dict[str, Json]:
    part = document.get(name)
    if not isinstance(part, dict):
        raise ValueError(gettext("it lacks its {part}", part=name))
    return part


def _read_position(
    position: dict[str, Json], rules: Rules[Any], revision: int, setup: Setup
) -> Checkpoint:
    if position.get("checksum", checksum(position)) != checksum(position):
        raise ValueError(gettext("its position does not match its checksum"))
    ply, chance, data = position.get("ply"), position.get("chance"), _part(position, "state")
    if type(ply) is not int or not 0 <= ply <= 10**9:
        raise ValueError(gettext("its move count is {value}", value=quoted(ply)))
    if not isinstance(chance, str) or len(chance) != 16 or chance.strip("0123456789abcdef"):
        raise ValueError(gettext("the state of its dice is {value}", value=quoted(chance)))
    try:
        for older in range(revision, rules.revision):
            data = rules.migrate(data, older)
        state = codec.decode(rules.state_type, data)
        rules.check(state, len(setup.seats), setup.options)
    except (LookupError, TypeError, AttributeError, ArithmeticError, AssertionError) as error:
        # The checks are ordinary code, and a position can be too broken for them to finish.
        raise ValueError(
            gettext("its position is impossible ({error})", error=repr(error))
        ) from error
    return Checkpoint(ply, state, int(chance, 16))


def _replayed(opened: Game[Any], resume: Checkpoint | None) -> Game[Any] | None:
    """The game with a living past, if its moves still lead to its position."""
    moves, recent = opened.moves, opened.plies - (resume.ply if resume else 0)
    if not 0 <= recent <= len(moves):
        return None
    split = len(moves) - recent
    game = Game(opened.rules, opened.setup, resume, moves[:split], opened.draws)
    return game if game.leads_to(moves[split:], opened.checkpoint()) else None
