"""The latest moves as a story: cut into pages, with the table as it stood at the page on show."""

from collections.abc import Sequence
from typing import NamedTuple

from darwin_table.core.journal import Entry
from darwin_table.games.beagle.board import names
from darwin_table.games.beagle.campaign.sitting import SittingEnded
from darwin_table.games.beagle.components import Deck, Phase
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.view import View
from darwin_table.play.scene import Scene
from darwin_table.ui.memo import for_the_latest

TOLD = "told"
"""The pick that holds the `Moment` up to which the story has been read."""

Heading = events.ActionBegan | events.PhaseBegan | events.ScenarioBegan | events.ScenarioEnded
_WORTH_A_PAUSE = (events.CardDrawn, events.BeastMet, events.TilePlaced)
_TRIFLES = (Deck.DISCOVERY, Deck.STARTING_ITEM)
"""Kinds of card that need no page of their own."""
_ROUTINE = (events.Ate, events.Spent, events.FoodRotted, events.CampMoved, events.TokenRemoved)
"""What an evening may hold, and still be no news."""
_A_FULL_EVENING = 4
"""After more lines of weather, the night's news would be out of view on a phone."""
_GLANCE = 5
"""So many lines may stand above the cause of a question, and leave it in view."""


class Moment(NamedTuple):
    """A move, and how many of its events have happened."""

    ply: int
    events: int

    def __str__(self) -> str:
        return f"{self.ply}.{self.events}"


class Beat(NamedTuple):
    """An action or a phase, and what happened in it."""

    heading: Heading | None
    events: list[object]
    end: Moment
    resumed: bool = False
    """Whether it began before the last question or card, so that its heading has been seen."""
    goes_on: bool = False
    """Whether the next beat takes it up, with another card."""


class Story(NamedTuple):
    beats: list[Beat]
    """On show now."""
    page: int = 0
    ends: Sequence[Moment] = ()
    """Of the pages that wait for a tap, from this one on."""

    @property
    def telling(self) -> bool:
        """The last page takes no tap: it stands beside the next decision."""
        return bool(self.ends)

    @property
    def pages(self) -> int:
        return self.page + len(self.ends) + 1


def chief_card(event: object) -> str | None:
    """The card that an event turns up, if it is one to which a page belongs."""
    match event:
        case events.CardDrawn(card) if names.card(card)["kind"] not in _TRIFLES:
            return card
        case events.BeastMet(card) | events.CardReturned(card):
            return card
        case events.ThreatStruck(card) if not names.is_harmless(card):
            return card
    return None


def _has_a_card(*beats: Beat) -> bool:
    return any(chief_card(event) for beat in beats for event in beat.events)


def _opening_beat(earlier: Sequence[Entry]) -> Beat:
    """The action or phase that the story takes up again, and the news of a pause just before."""
    past = (event for entry in reversed(earlier) for event in reversed(entry.events))
    resumed = next((e for e in past if isinstance(e, Heading | events.FutureArrived)), None)
    heading = resumed if isinstance(resumed, events.ActionBegan | events.PhaseBegan) else None
    previous = list(earlier[-1].events) if earlier else []
    paused = all(isinstance(event, SittingEnded) for event in previous)
    start = Moment(earlier[-1].ply + 1 if earlier else 0, 0)
    return Beat(heading, previous * paused, start, resumed=True)


def _beats(journal: Sequence[Entry], since: int) -> list[Beat]:
    beats = [_opening_beat([entry for entry in journal if entry.ply <= since])]
    for entry in (entry for entry in journal if entry.ply > since):
        for count, event in enumerate(entry.events, 1):
            end = Moment(entry.ply, count)
            if isinstance(event, Heading):
                beats.append(Beat(event, [], end))
            elif isinstance(event, events.FutureArrived):
                beats.append(Beat(None, [event], end))
            elif chief_card(event) and _has_a_card(beats[-1]):
                beats[-1] = beats[-1]._replace(goes_on=True)
                beats.append(Beat(beats[-1].heading, [event], end, resumed=True))
            else:
                beats[-1] = beats[-1]._replace(events=[*beats[-1].events, event], end=end)
    return [
        beat
        for number, beat in enumerate(beats)
        if beat.events or (number and not isinstance(beat.heading, events.PhaseBegan))
    ]


def _during(beat: Beat, *phases: Phase) -> bool:
    return isinstance(beat.heading, events.PhaseBegan) and beat.heading.phase in phases


def _is_morning(beat: Beat) -> bool:
    return _during(beat, Phase.EVENT, Phase.MORALE, Phase.PRODUCTION)


def _is_evening(beat: Beat) -> bool:
    return _during(beat, Phase.WEATHER, Phase.NIGHT)


def _is_action(beat: Beat) -> bool:
    return isinstance(beat.heading, events.ActionBegan)


def _turns_something_up(beat: Beat) -> bool:
    return _is_action(beat) and any(isinstance(event, _WORTH_A_PAUSE) for event in beat.events)


def _is_routine(beats: Sequence[Beat]) -> bool:
    return all(isinstance(event, _ROUTINE) for beat in beats for event in beat.events)


def _begins_a_page(page: Sequence[Beat], beat: Beat) -> bool:
    if _has_a_card(beat) and _has_a_card(*page):
        return True
    if _is_action(beat):
        new_card = _turns_something_up(beat) and any(map(_turns_something_up, page))
        return new_card or any(map(_is_morning, page))
    if isinstance(beat.heading, events.ScenarioBegan | events.ScenarioEnded):
        return True
    if _is_evening(beat):
        crowded = sum(len(each.events) for each in page) > _A_FULL_EVENING
        return not _is_evening(page[-1]) or (crowded and not _is_routine([beat]))
    return _is_morning(beat) and any(_is_evening(each) or _is_action(each) for each in page)


def _pages(beats: Sequence[Beat]) -> list[list[Beat]]:
    """The day's work, with one find to a page; then the evening; then the morning. No page has
    two chief cards.

    An evening in which nothing happened is told with the day, or else with the morning.
    """
    pages: list[list[Beat]] = []
    for beat in beats:
        if pages and not _begins_a_page(pages[-1], beat):
            pages[-1].append(beat)
        elif pages and _is_evening(pages[-1][0]) and _is_routine(pages[-1]):
            evening = pages.pop()
            pages[-1:] = [pages[-1] + evening, [beat]] if pages else [[*evening, beat]]
        else:
            pages.append([beat])
    return pages


def _up_to_the_decision(view: View, page: list[Beat]) -> list[list[Beat]]:
    """The last page stands beside the decision, so other actions than its cause come before."""
    if not any(map(_is_action, page)):
        return [page]
    if not view["resolving"]:
        return [page, []]
    earlier = page[:-1]
    short = sum(len(beat.events) + 1 for beat in earlier) <= _GLANCE
    return [page] if short and not any(map(_turns_something_up, earlier)) else [earlier, page[-1:]]


def _has_an_audience(scene: Scene[View]) -> bool:
    """Spectators, and a table of computer players, are not made to tap."""
    watched = scene.private and not all(seat.bot for seat in scene.seats)
    return scene.narrated and scene.midway is not None and (bool(scene.moves) or watched)


def reached(scene: Scene[View]) -> Moment:
    """Up to where the story has been read."""
    ply, _, count = scene.picks.get(TOLD, "").partition(".")
    return Moment(int(ply), int(count)) if ply.isdecimal() and count.isdecimal() else Moment(-1, 0)


@for_the_latest
def read(scene: Scene[View]) -> Story:
    last_move = scene.plies - 1
    if not _has_an_audience(scene):
        return Story(_beats(scene.journal, last_move))
    since = last_move if scene.since is None else scene.since
    if since >= scene.plies:
        return Story(next(reversed(_pages(_beats(scene.journal, last_move))), []))
    beats = _beats(scene.journal, since)
    told = reached(scene)
    pages = _pages([beat for beat in beats if beat.end > told])
    pages[-1:] = _up_to_the_decision(scene.view, pages[-1] if pages else [])
    page = len(_pages([beat for beat in beats if beat.end <= told]))
    return Story(pages[0], page, [each[-1].end for each in pages[:-1]])


def view_at(scene: Scene[View], story: Story) -> View:
    """The table at the end of the page on show, so that it gives nothing away."""
    return scene.midway(*story.ends[0]) if story.telling and scene.midway else scene.view
