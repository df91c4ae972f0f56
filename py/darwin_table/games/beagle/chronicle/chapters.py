"""A game's past, cut into one chapter for each attempt at a scenario, and those into rounds."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from darwin_table.core.game import Game
from darwin_table.core.journal import Entry, up_to
from darwin_table.games.beagle.components import Phase
from darwin_table.games.beagle.engine.endings import Outcome
from darwin_table.games.beagle.engine.events import PhaseBegan, ScenarioBegan, ScenarioEnded
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.view import View


class Chapter(NamedTuple):
    view: View
    """At its end, or as it stands."""
    outcome: Outcome | None
    rounds: dict[int, list[object]]
    """What happened in each."""
    whole: bool
    """False if the game cannot be replayed from this scenario's setup."""


def _begins(entry: Entry) -> bool:
    return any(isinstance(event, ScenarioBegan) for event in entry.events)


def _rounds(entries: Iterable[Entry], under_way: int | None) -> dict[int, list[object]]:
    """Setting the table is part of no round."""
    rounds: dict[int, list[object]] = {}
    for event in (event for entry in entries for event in entry.events):
        if isinstance(event, PhaseBegan) and event.phase is not Phase.SETUP:
            under_way = event.round
        if under_way:
            rounds.setdefault(under_way, []).append(event)
    return rounds


def _chapter(game: Game[State], entries: Sequence[Entry]) -> Chapter:
    whole, last = _begins(entries[0]), entries[-1].ply
    end = game if last == game.plies else game.at(last)
    rounds = _rounds(entries, None if whole else game.at(entries[0].ply).state.round)
    return Chapter(cast(View, end.view(None)), end.state.outcome, rounds, whole)


def _cut_short(game: Game[State], chapter: Chapter, last: Entry) -> Chapter:
    """As it stood after those of its last move's events that are given."""
    ended = [event for event in last.events if isinstance(event, ScenarioEnded)]
    view = cast(View, game.view_midway(None, last.ply, len(last.events)))
    return chapter._replace(view=view, outcome=chapter.outcome if ended else None)


def chapters(game: Game[State], until: tuple[int, int] | None = None) -> list[Chapter]:
    """In the order of play, as far back as the game can be recalled. There is always one.

    `until` is a ply, and how many of its events are to be told.
    """
    game.recall()
    entries = up_to(game.journal(None), until)
    starts = [0, *(n for n, entry in enumerate(entries) if n and _begins(entry)), len(entries)]
    found = [_chapter(game, entries[first:following]) for first, following in pairwise(starts)]
    return [*found[:-1], _cut_short(game, found[-1], entries[-1])] if until else found
