"""Scenario 5: the sick, Darwin's care of his specimens, the beach and the final score."""

from collections import Counter
from typing import ClassVar, cast

from darwin_table.games.beagle.board import art, cabin, symbols
from darwin_table.games.beagle.board.camp import OwnInvention
from darwin_table.games.beagle.board.drawers import Tab
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.island import TokenStyle
from darwin_table.games.beagle.board.lessons import stop
from darwin_table.games.beagle.board.narration import BAD, GOOD, Told
from darwin_table.games.beagle.board.panel import Panel
from darwin_table.games.beagle.board.party import Mark
from darwin_table.games.beagle.board.redrawing import remembered
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.engine.geography import Source
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.scenarios.homeward import events
from darwin_table.games.beagle.scenarios.homeward.beach import card_text
from darwin_table.games.beagle.scenarios.homeward.sheet import BeachCard
from darwin_table.games.beagle.scenarios.homeward.view import (
    BeachCardView,
    CareView,
    HomewardView,
    ScoreLineView,
    StageView,
)
from darwin_table.games.beagle.view import View
from darwin_table.i18n import (
    gettext,
    lazy,
    lazy_ngettext,
    lazy_pgettext,
    listing,
    ngettext,
)
from darwin_table.play.presenter import Prompt, ScoreRow, Section
from darwin_table.ui.board import Explanation
from darwin_table.ui.markup import Child, Markup, classes, h, icon

_BEACH = "scenario:beach"
_SICK, _REMEDY = "icon-medical-thermometer", symbols.ITEMS["cure"]
_CARD_SYMBOLS = {
    "shells": "icon-scallop",
    "turtles": "icon-sea-turtle",
    "seaweed": "icon-algae",
    "corals": "icon-coral",
    "stingray": "icon-manta-ray",
}


def _sheet(view: View) -> HomewardView:
    return cast(HomewardView, view["sheet"])


def _worth(care: CareView) -> str:
    kind, held = care["specimen"], care["count"]
    sets = lazy_ngettext("{n} complete Set", "{n} complete Sets", held)
    return cabin.worth(sets if kind is Specimen.SET else kind.times(held), care["value"])


def _stage_line(stage: StageView) -> str:
    if stage["done"]:
        return ngettext("{n} point each: done.", "{n} points each: done.", stage["value"])
    return ngettext(
        "For {n} point each you need {price}.",
        "For {n} points each you need {price}.",
        stage["value"],
        price=stage["price"],
    )


def _uniques(sources: list[Source]) -> str:
    return listing(Specimen(source).times(n) for source, n in Counter(sources).items())


def _care_lines(sheet: HomewardView, care: CareView) -> list[str]:
    lines = [sentences(_worth(care), gettext("Only Darwin’s work raises that."))]
    lines += map(_stage_line, care["stages"])
    if care["specimen"] is Specimen.SET and sheet["gaps"]:
        lines += [
            ngettext(
                "Damaged Sets are now worth {n} point each. They lack {resources}.",
                "Damaged Sets are now worth {n} points each. They lack {resources}.",
                sheet["damaged_value"],
                resources=_uniques(sheet["gaps"]),
            ),
            gettext("Put by so far: {resources}.", resources=_uniques(sheet["uniques"]))
            if sheet["uniques"]
            else gettext("Unique Resources come from tiles with a totem."),
        ]
    return lines


def _care(board: BoardIndex, care: CareView) -> Markup:
    kind, sheet = care["specimen"], _sheet(board.view)
    row = cabin.row(board.view, kind)
    return _cared_for(board, f"scenario:{kind}", care, row, sheet["gaps"], sheet["uniques"])


@remembered
def _cared_for(
    board: BoardIndex,
    key: str,
    care: CareView,
    row: Markup,
    lacks: list[Source],
    put_by: list[Source],
) -> Markup:
    kind = care["specimen"]
    stages = [h("b", each["value"], class_=classes(vb_on=each["done"])) for each in care["stages"]]
    gaps = [
        icon(
            symbols.SOURCES[gap],
            "good" if lacks[:n].count(gap) < put_by.count(gap) else "bad",
        )
        for n, gap in enumerate(lacks)
        if kind is Specimen.SET
    ]
    return board.piece(
        key,
        _worth(care),
        h("span", kind.times(care["count"]), " ", gaps),
        h("span", stages, class_="vb-stages"),
        row,
        class_="vb-care",
        apart=True,
    )


def _card_line(card: BeachCardView) -> str:
    number = card["place"]
    if not card["card"]:
        return gettext("Card {number}: not yet seen.", number=number)
    name = card["card"].label
    if card["taken"]:
        return gettext("Card {number} (taken): {card}.", number=number, card=name)
    return sentences(gettext("Card {number}: {card}.", number=number, card=name), card["text"])


def _grid(board: BoardIndex, *, live: bool) -> Markup:
    moves = {move["place"]["detail"]: move for move in board.moves.get(_BEACH, ())} if live else {}
    cells = []
    for card in _sheet(board.view)["beach"]:
        move = moves.get(str(card["place"]))
        look = classes(vb_seen=card["card"], vb_taken=card["taken"], vb_face_up=card["face_up"])
        face = icon(_CARD_SYMBOLS[card["card"]] if card["card"] else symbols.QUESTION)
        cells.append(h("span", move and board.play(move["move"], move["label"]), face, class_=look))
    return h("span", cells, class_="vb-beach")


def _points(sheet: HomewardView) -> str:
    return ngettext("{n} point", "{n} points", sheet["score"])


def _standing(sheet: HomewardView) -> str:
    return gettext("{points}: {rank}", points=_points(sheet), rank=sheet["rank"])


def _score_label(line: ScoreLineView) -> str:
    return gettext(
        "{name}: {count} × {each}", name=line["label"], count=line["count"], each=line["each"]
    )


def _score_lines(sheet: HomewardView) -> list[str]:
    lines = list(map(_score_label, sheet["lines"]))
    above = [rank for rank in sheet["ranks"] if rank["least"] > sheet["score"]]
    if above:
        rank = min(above, key=lambda each: each["least"])
        lines.append(
            gettext("The next rank, at {points}: {rank}.", points=rank["least"], rank=rank["title"])
        )
    return lines


def _sickness_lines(sheet: HomewardView) -> list[str]:
    sick = listing(role.label for role in sheet["sick"])
    return [
        gettext("Sick: {people}.", people=sick) if sick else gettext("Nobody is sick."),
        ngettext(
            "{n} Disease card is in the Event deck.",
            "{n} Disease cards are in the Event deck.",
            sheet["diseases"],
        ),
    ]


class HomewardPanel(Panel):
    rule = "C-10.9"
    has_points = True
    sheet_tab = Tab(lazy_pgettext("a tab", "Cabin"), symbols.SPECIMENS["fossil"])
    heading = lazy("Saving the collection")
    prompts: ClassVar = {
        "beach": Prompt(
            lazy("{name}, turn up a card on the beach"),
            lazy("{name} is to turn up a card on the beach"),
        )
    }
    inventions = (
        OwnInvention(
            "remedy",
            lazy("Remedy"),
            _REMEDY,
            lazy("Brewed from a Herb in the Pot, it cures one sick member for good."),
            "C-10.13",
        ),
    )
    counters: ClassVar = {"herbs": TokenStyle(symbols.GOODS["herb"], "green")}
    tour = (
        stop(
            lazy("Cure everyone"),
            lazy(
                "Everyone starts sick. Explore until you find plains, gather Herbs there, and "
                "brew a Remedy for each of the party before the last round ends."
            ),
            '[data-spot="invention:remedy"]',
        ),
        stop(
            lazy("Save the collection"),
            lazy(
                "Every specimen is now worth nothing until Darwin tends its kind. Pairs found on "
                "the beach score too. This is the voyage’s final score."
            ),
            "#beagle-sheet",
        ),
    )

    def sheet(self, board: BoardIndex) -> Child:
        sheet = _sheet(board.view)
        score = h("b", _points(sheet)), h("small", sheet["rank"])
        grid = h("b", gettext("Beach")), _grid(board, live=False)
        beach = board.piece(_BEACH, gettext("The beach"), grid, class_="vb-strand", apart=True)
        return (
            [_care(board, care) for care in sheet["care"]],
            beach,
            board.piece("score:", _standing(sheet), score, class_="vb-cabin-summary", apart=True),
        )

    def answers(self, board: BoardIndex) -> Child:
        return board.asked == "beach" and _grid(board, live=True)

    def catalogue(self) -> dict[str, list[Explanation]]:
        cards = [
            Explanation(card.label, [card_text(card)], art.emblem(_CARD_SYMBOLS[card]), "C-10.21")
            for card in BeachCard
        ]
        return {gettext("Beach cards"): cards}

    def marks(self, view: View) -> dict[str, Mark]:
        return dict.fromkeys(_sheet(view)["sick"], Mark(_SICK, gettext("Sick."), sickly=True))

    def tell(self, event: object) -> Told | None:
        match event:
            case events.SetDamaged(lacks):
                text = gettext("Seawater spoils the {source} of a Set.", source=lacks.label)
                return Told(text, symbols.SOURCES[lacks], BAD)
            case events.SetCompleted(given):
                text = gettext("A Set is made whole with {resource}.", resource=_uniques([given]))
                return Told(text, symbols.SOURCES[given], GOOD)
            case events.UniqueGained(source):
                text = gettext(
                    "The party puts by {resource} for Darwin.", resource=_uniques([source])
                )
                return Told(text, symbols.SOURCES[source], GOOD)
            case events.Cured(role):
                return Told(gettext("{who} is cured.", who=role.subject), _REMEDY, GOOD)
            case events.Tended(specimen, value):
                text = ngettext(
                    "Each {specimen} is now worth {n} point.",
                    "Each {specimen} is now worth {n} points.",
                    value,
                    specimen=specimen.label,
                )
                return Told(text, symbols.SPECIMENS[specimen], GOOD)
            case events.BeachCardSeen(place, card):
                text = gettext("Beach card {number} is “{card}”.", number=place, card=card.label)
                return Told(text, _CARD_SYMBOLS[card])
            case events.PairTaken(card):
                text = gettext("The party takes the pair of “{card}” cards.", card=card.label)
                return Told(text, _CARD_SYMBOLS[card], GOOD)
        return None

    def picture(self, event: object) -> Child:
        return isinstance(event, events.BeachCardSeen) and art.emblem(_CARD_SYMBOLS[event.card])

    def explain(self, view: View, kind: str, name: str) -> Explanation | None:
        sheet = _sheet(view)
        if kind == "score":
            title = _standing(sheet)
            return Explanation(title, _score_lines(sheet), art.portrait("darwin"), "C-10.22")
        if f"{kind}:{name}" == _BEACH:
            lines = [
                gettext("Turn up two cards: a pair scores and brings a reward."),
                gettext("Cards once seen stay known."),
            ]
            lines += [
                _card_line(card) for card in sheet["beach"] if card["card"] and not card["taken"]
            ]
            return Explanation(gettext("The beach"), lines, art.terrain("beach"), "C-10.16")
        for care in sheet["care"] if kind == "scenario" else ():
            if care["specimen"] == name:
                picture = art.emblem(symbols.SPECIMENS[name])
                lines, held = _care_lines(sheet, care), cabin.labels(view, [care["specimen"]])
                return Explanation(care["name"], lines, picture, "C-10.18", held)
        return None

    def words(self, view: View) -> list[Section]:
        sheet = _sheet(view)
        care = [
            gettext(
                "{action}: {effect}",
                action=each["name"],
                effect=sentences(*_care_lines(sheet, each)),
            )
            for each in sheet["care"]
        ]
        beach = list(map(_card_line, sheet["beach"]))
        return [
            Section(gettext("Sickness"), _sickness_lines(sheet)),
            Section(gettext("The collection"), [*care, _standing(sheet)]),
            Section(gettext("The beach, in three rows of three"), beach),
        ]

    def score_rows(self, view: View) -> list[ScoreRow]:
        lines = _sheet(view)["lines"]
        return [ScoreRow(_score_label(line), [line["points"]], "C-10.22") for line in lines]

    def score_note(self, view: View) -> str:
        return gettext("Darwin’s rank: {rank}.", rank=_sheet(view)["rank"])


PANEL = HomewardPanel()
