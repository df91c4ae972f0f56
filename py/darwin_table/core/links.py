"""A save packed into a URL fragment. See docs/saves.md for the layout."""

import base64
import json
import re
import zlib
from bisect import bisect_left
from typing import Any, NamedTuple

from darwin_table.core import saves, unwrapping
from darwin_table.core.codec import Json
from darwin_table.core.errors import BadSave, NewerSave
from darwin_table.core.game import Game
from darwin_table.core.rules import Rules
from darwin_table.i18n import gettext

PREFIX = "#g="
LAYOUT, PARCEL_LAYOUT = 1, 128
MAX_PARCEL = 65_535
FITS_A_CHAT = 1_900
MAX_FRAGMENT = FITS_A_CHAT - len("&seat=0")
"""The page may add whose turn a link is for."""
MAX_INFLATED = 1_000_000
_MAX_CHOICES = 1_200
"""Longer games cannot fit as choices either, so they are not replayed to find that out."""
_MAX_TAKEBACKS = 40

_CHECKSUM_LENGTH = 8
_SHARED_DICTIONARY = (
    '"takebacks":[],"choices":[],"bot":"medium"},"bot":"easy"},"bot":"expert"}],"seed":'
    '{"format":"darwin-table","version":1,"game":"","options":{"first":null},"revision":1,'
    '"seats":[{"name":"Player 1"},{"name":"Player 2"},"moves":["'
    '"],"position":{"ply":,"chance":"","state":{"'
)
"""Part of layout 1: old links cannot be read without exactly this text."""

_LETTERS = "[A-Za-z0-9_-]"
_POSSIBLE_LINK = re.compile(rf"(?<=g=){_LETTERS}{{12,}}")
"""Its checksum tells a link from other text, so it is found even if its "#" was replaced."""
_INTENDED_LINK = re.compile(rf"(?:^|#|#[^#]{{0,500}}?&)g=({_LETTERS}*)")
_SEAT = re.compile(r"(?:[?&][\w.~+=-]{1,200}){0,20}?&seat=([0-9])")


class Packed(NamedTuple):
    """A link whose checksum holds, not yet inflated: that takes its game's dictionary."""

    game: str
    dictionary: int
    body: bytes
    seat: int | None = None
    """The seat whose turn link it is, from the `&seat=N` after it."""


class Parcel(NamedTuple):
    """An invitation or a turn of a game among friends, whose checksum holds."""

    body: bytes


def write(game: Game[Any]) -> str:
    """The position, with as much of the past as fits."""
    document = saves.write(game)
    for unwanted in ("resume", "title"):
        document.pop(unwanted, None)
    del document["position"]["checksum"]  # the link has its own
    if game.takebacks:
        document["takebacks"] = game.takebacks[-_MAX_TAKEBACKS:]
    moves = document["moves"]

    def with_latest(count: int) -> str:
        latest = {**document, "moves": moves[len(moves) - count :]}
        if game.draws and count < len(moves):
            latest["draws"] = [each for each in document["draws"] if each[0] > game.plies - count]
        return pack(latest, game.rules)

    if len(whole := with_latest(len(moves))) <= MAX_FRAGMENT:
        return whole
    if (choices := _choices(game)) is not None:
        numbered = pack({**document, "moves": [], "choices": choices}, game.rules)
        if len(numbered) <= MAX_FRAGMENT:
            return numbered
    counts = range(1, min(len(moves), MAX_FRAGMENT) + 1)
    count = bisect_left(counts, True, key=lambda count: len(with_latest(count)) > MAX_FRAGMENT)
    return with_latest(count)


def _choices(game: Game[Any]) -> list[int | str] | None:
    """Each move as its place among the legal ones: much smaller, but only good for replay."""
    if game.plies > _MAX_CHOICES or not game.recall():
        return None
    return [
        past.legal_moves().index(move) if move in past.legal_moves() else move
        for move, past in zip(game.moves, game.history(), strict=False)
    ]


def pack(document: Json, rules: Rules[Any]) -> str:
    edition = len(rules.link_dictionaries) - 1
    deflater = zlib.compressobj(9, wbits=-15, memLevel=9, zdict=_dictionary(rules, edition))
    text = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
    name = rules.about.name.encode()
    content = (
        bytes([edition, len(name)]) + name + deflater.compress(text.encode()) + deflater.flush()
    )
    return _framed(LAYOUT, content)


def among_friends(parcel: bytes) -> str:
    """A link that holds a parcel of `play.remote`. A ValueError says that it is too long."""
    if len(parcel) > MAX_PARCEL:
        raise ValueError(gettext("the game has grown too long for a link"))
    return _framed(PARCEL_LAYOUT, parcel)


def _framed(layout: int, content: bytes) -> str:
    framed = bytes([layout]) + len(content).to_bytes(2) + content
    letters = base64.urlsafe_b64encode(framed).decode().rstrip("=")
    return PREFIX + letters + _checksum(letters)


def _dictionary(rules: Rules[Any], edition: int) -> bytes:
    return (rules.link_dictionaries[edition] + _SHARED_DICTIONARY).encode()


def find(text: str) -> Packed | Parcel | None:
    """The first whole link in some text, however a mail or chat program has wrapped it.

    If there is none, a link that is cut off or altered raises BadSave.
    """
    # A link states its own length, so the words that run on after it do no harm.
    text = unwrapping.link_letters(text)
    for found in _POSSIBLE_LINK.finditer(text):
        link = found[0][: _stated_length(found[0])]
        letters, checksum = link[:-_CHECKSUM_LENGTH], link[-_CHECKSUM_LENGTH:]
        if checksum == _checksum(letters) and len(link) == _stated_length(link):
            return _unpacked(_decoded(letters), _seat_after(link, text))
    if intended := _INTENDED_LINK.search(text):
        raise BadSave(_damage(intended[1]))
    return None


def _stated_length(letters: str) -> int:
    """How many letters the link that starts like this has, with its checksum."""
    size = 3 + int.from_bytes(_decoded(letters[:4])[1:])
    return -(-size * 4 // 3) + _CHECKSUM_LENGTH


def _damage(letters: str) -> str:
    if len(letters) < 4:
        return gettext("the link is cut off: ask for it again, and copy all of it")
    if len(letters) < _stated_length(letters):
        return gettext("the link is cut off or altered: ask for it again, and copy all of it")
    return gettext("the link is altered or cut off: its checksum does not match")


def _seat_after(link: str, text: str) -> int | None:
    """The same link may stand twice, as a label and as an address, and only once with its seat."""
    marks = filter(None, map(_SEAT.match, text.split(link)[1:]))
    return next((int(mark[1]) for mark in marks), None)


def _unpacked(framed: bytes, seat: int | None) -> Packed | Parcel:
    if framed[0] == PARCEL_LAYOUT:
        return Parcel(framed[3:])
    if framed[0] != LAYOUT:
        raise NewerSave(
            gettext("this link was made by a newer release of Darwin's Table; update to open it")
        )
    if len(framed) < 5:
        raise BadSave(gettext("the link is altered: it holds no game"))
    body_start = 5 + framed[4]
    name = framed[5:body_start].decode(errors="replace")
    return Packed(name, framed[3], framed[body_start:], seat)


def _checksum(letters: str) -> str:
    return f"{zlib.crc32(letters.encode()):08x}"


def _decoded(letters: str) -> bytes:
    return base64.urlsafe_b64decode(letters + "==")


def inflate(packed: Packed, rules: Rules[Any]) -> bytes:
    saves.check_version(
        packed.dictionary + 1, len(rules.link_dictionaries), gettext("link dictionary")
    )
    inflater = zlib.decompressobj(wbits=-15, zdict=_dictionary(rules, packed.dictionary))
    try:
        text = inflater.decompress(packed.body, MAX_INFLATED + 1)
    except zlib.error as error:
        raise BadSave(gettext("the link is altered: it does not inflate")) from error
    if len(text) > MAX_INFLATED:
        raise BadSave(gettext("the link is too large: more than 1 MB once inflated"))
    return text


def with_past(game: Game[Any], choices: Json, revision: int) -> Game[Any]:
    """The game with the past that `choices` spell out; or as it is, if they lead elsewhere."""
    if not isinstance(choices, list) or len(choices) > _MAX_CHOICES:
        return game
    again = Game(game.rules, game.setup, draws=game.draws)
    try:
        for choice in choices:
            if isinstance(choice, str):
                again.replay(saves.migrated_move(choice, game.rules, revision))
            else:
                again.replay(again.legal_moves()[choice])
    except (ValueError, IndexError, TypeError):
        return game
    again.takebacks, again.id = game.takebacks, game.id
    return again if again.leads_to((), game.checkpoint()) else game
