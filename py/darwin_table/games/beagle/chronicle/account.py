"""The journal, drawn: the party, a chapter for each attempt with its map, and the collection."""

from collections import Counter
from collections.abc import Sequence

from darwin_table.core import parts
from darwin_table.core.game import Game
from darwin_table.core.seats import Seat
from darwin_table.games.beagle import collection, stories
from darwin_table.games.beagle.board import cabin, plates
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.chronicle.chapters import Chapter, chapters
from darwin_table.games.beagle.chronicle.entries import Day, Item, date_of, days
from darwin_table.games.beagle.engine.events import ScenarioEnded
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import ScenarioKey
from darwin_table.games.beagle.view import View
from darwin_table.games.beagle.view.shapes import PersonView
from darwin_table.i18n import Text, gettext, lazy, ngettext
from darwin_table.ui.markup import Child, Markup, h
from darwin_table.ui.seats import player_label


def _tale(key: ScenarioKey) -> stories.Tale:
    found: stories.Tale = parts.needed(stories.tale_module(key)).TALE
    return found


class Account:
    """`level` is that of its title: 1 on a page of its own, and deeper inside the table's."""

    def __init__(self, game: Game[State], level: int, until: tuple[int, int] | None = None) -> None:
        self._game, self._level, self._chapters = game, level, chapters(game, until)
        self._view = self._chapters[-1].view
        self._party = collection.party_of(self._view["people"])
        self._told = set[str]()
        voyage = self._view["voyage"]
        self.title = gettext("The voyage of the Beagle") if voyage else self._view["title"]

    def _heading(self, depth: int, *text: Child) -> Markup:
        return h(f"h{self._level + depth}", *text, class_=f"vj-heading-{depth}")

    def _section(self, heading: Text, *body: Child) -> Markup:
        return h("section", self._heading(1, heading), *body)

    def drawn(self) -> Markup:
        title = self._game.title
        head = h("header", self._heading(0, self.title), title and h("p", h("bdi", title)))
        attempts = Counter[ScenarioKey]()
        written = []
        for chapter in self._chapters:
            attempts[chapter.view["scenario"]] += 1
            written.append(self._chapter(chapter, attempts[chapter.view["scenario"]]))
        body = self._company(), self._lost_legs(), written, self._collection(), self._epilogue()
        return h("article", head, body, class_="vj")

    # The party

    def _company(self) -> Markup:
        people = [_person(each, self._game.seats) for each in self._view["people"]]
        return h("ul", people, class_="vj-party", aria_label=gettext("The party"))

    # The chapters

    def _lost_legs(self) -> Child:
        """Those won before the earliest position at hand."""
        first = self._chapters[0].view
        legs = first["voyage"]["legs"] if first["voyage"] else ()
        return [
            self._section(
                leg["title"],
                h("p", _tale(leg["number"]).opening, class_="vj-opening"),
                h("p", gettext("This leg was won, but its pages are lost."), class_="vj-gap"),
            )
            for leg in legs
            if leg["number"] < int(first["scenario"])
        ]

    def _chapter(self, chapter: Chapter, attempt: int) -> Markup:
        view, outcome = chapter.view, chapter.outcome
        key, tale = view["scenario"], _tale(view["scenario"])
        written = days(chapter, tale, self._told)
        self._told.update(item.text for day in written for item in day.items)
        is_open = self._level > 1 and chapter is self._chapters[-1] and not view["over"]
        latest = written[-1] if written and is_open else None
        ended = outcome and stories.passage(key, ScenarioEnded(key, *outcome), self._party)
        gap = gettext("The earlier pages are lost, as this game cannot be replayed from its start.")
        body = (
            attempt == 1 and h("p", tale.opening, class_="vj-opening"),
            not chapter.whole and h("p", gap, class_="vj-gap"),
            [self._day(day, is_latest=day is latest) for day in written],
            ended and h("p", ended.text, class_="vj-ending"),
            _map(view, date_of(tale, view["round"])),
        )
        if not view["voyage"]:
            return self._section(gettext("Day by day"), body)
        again = gettext("{leg}, attempt {n}", leg=view["title"], n=attempt)
        return self._section(again if attempt > 1 else view["title"], body)

    def _day(self, day: Day, *, is_latest: bool) -> Markup:
        """A dialog opens at the latest entry of a game that is under way."""
        round = h("small", gettext("Round {round}", round=day.round))
        pictured = min(filter(_picture, day.items), key=lambda item: item.interest, default=None)
        return h(
            "div",
            self._heading(2, day.date, " ", round),
            [_passage(item, pictured=item is pictured) for item in day.items],
            bool(day.facts) and h("p", " ".join(day.facts)),
            class_="vj-day",
            autofocus=is_latest,
            tabindex=-1 if is_latest else None,
        )

    # What was brought home

    def _collection(self) -> Child:
        shelves = collection.held(self._view["cabin"], self._party)
        found = [
            _specimen(each)
            for kind, finds in shelves.items()
            for find in finds
            for each in (find.parts if kind is Specimen.SET else [find])
        ]
        labels = h("ul", dict.fromkeys(found).keys(), class_="vj-plates")
        return bool(found) and self._section(gettext("The collection"), labels)

    def _epilogue(self) -> Child:
        view, outcome = self._view, self._view["outcome"]
        if not (view["over"] and outcome and outcome["won"]):
            return None
        told = stories.epilogue(view["scenario"], outcome["score"], view["cabin"], self._party)
        points = ngettext("{n} point.", "{n} points.", outcome["score"])
        rank = panel_for(view["scenario"]).score_note(view)
        result = h("p", points, " ", rank, class_="vj-result")
        return told and self._section(gettext("Epilogue"), h("p", told, class_="vj-ending"), result)


def _person(person: PersonView, seats: Sequence[Seat]) -> Markup:
    seat = person["seat"]
    player = seat is not None and h("bdi", player_label(seats[seat]))
    return h("li", plates.face(person), h("b", person["name"]), player)


def _picture(item: Item) -> Child:
    return cabin.picture(item.find) if item.find else item.card and plates.card(item.card)


def _passage(item: Item, *, pictured: bool) -> Markup:
    vignette = pictured and h("span", _picture(item), class_="vj-vignette")
    titled = lazy("{heading}: {text}", heading=h("b", item.title), text=item.text)
    return h("p", vignette, titled if item.title else item.text)


def _map(view: View, date: str) -> Markup:
    caption = gettext("Our chart, as it stood on {date}", date=date)
    chart = h("div", panel_for(view["scenario"]).plate(view), aria_hidden="true")
    return h("figure", chart, h("figcaption", caption), class_="vj-map")


def _specimen(find: collection.Find) -> Markup:
    label = stories.label(find.id)
    return h(
        "li",
        cabin.picture(find.id),
        h("b", find.name),
        label
        and (label.latin and h("i", label.latin), h("small", label.origin), h("p", label.note)),
    )
