"""What runs in the Web Worker: everything that takes long enough to freeze a page."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import darwin_table as dt
from darwin_table import i18n
from darwin_table.bots import advice, plugins, review
from darwin_table.bots.judge import judge_of
from darwin_table.bots.players import BuiltIn
from darwin_table.core import codec
from darwin_table.core.game import Game
from darwin_table.i18n.catalogue import ENGLISH

if TYPE_CHECKING:
    from darwin_table.i18n.translation import Entries, Translation

PLAN_SECONDS = 2.0
"""For a hint in a co-operative game, which plans a whole round."""
LEAST_SECONDS = 0.5
"""For a hint that is late already."""
_latest: dict[str, BuiltIn] = {}
"""The last bot of each level that was asked."""


def handle(request: str, progress: Callable[[str], None], content: bytes = b"") -> str:
    """Answers with JSON: {"value": ...}, or {"fault": ...} if someone's own bot is to blame."""
    try:
        return json.dumps({"value": _perform(request, progress, content)})
    except plugins.BotFault as fault:
        return json.dumps({"fault": str(fault)})


def _choose(game: Game[Any], name: str, seed: int) -> str:
    """A plan takes many moves, and is thought out only at the first."""
    if (begun := _latest.get(name)) and (move := begun.planned_move(game)):
        return move
    bot = dt.bot(name, seed=seed)
    if isinstance(bot, BuiltIn):
        _latest[name] = bot
    return bot.choose(game)


def _hint(game: Game[Any], due: float) -> codec.Json:
    judge_of(game)  # Importing it takes a new worker a good part of the time.
    most = PLAN_SECONDS if game.rules.about.cooperative else 1.0
    hint = advice.hint(game, min(most, max(LEAST_SECONDS, due - time.time())))
    return [hint.moves, hint.reasons]


def _perform(request: str, progress: Callable[[str], None], content: bytes) -> codec.Json:
    match json.loads(request):
        case {"task": "choose", "save": save, "bot": bot, "seed": seed}:
            return _choose(dt.loads(save), bot, seed)
        case {"task": "hint", "save": save, "due": due}:
            return _hint(dt.loads(save), due)
        case {"task": "review", "save": save, "seats": seats, "ply": ply}:
            return _review(save, seats, ply, progress)
        case {"task": "add", "name": name}:
            plugins.add_source(name, content)
            return None
        case {"task": "names"}:
            return plugins.names()
        case {"task": "speak", "language": code}:
            if code != i18n.language():
                i18n.use(_translation(code, json.loads(content)) if content else None)
            return None
        case {"task": "wake"}:
            return None
    raise ValueError(f"the worker has no such task: {request[:60]}")


def _review(
    save: str, seats: list[int], ply: int | None, progress: Callable[[str], None]
) -> codec.Json:
    """A review is stored, so its reasons are kept as messages. Only a translation tells them."""
    with i18n.speaking(_translation(ENGLISH, {})):
        found = review.review(
            dt.loads(save), seats, None, lambda *n: progress(json.dumps(n)), ply=ply
        )
    mistakes = [
        replace(each, reason=i18n.keep(each.reason), plan=i18n.keep(each.plan))
        for each in found.mistakes
    ]
    return codec.encode(review.Review, replace(found, mistakes=mistakes))


def _translation(code: str, entries: "Entries") -> "Translation":
    from darwin_table.i18n.translation import Translation  # it is in a part

    return Translation(code, entries)
