"""Small pictures that every part of the table shares: pawns, portraits, dice, cards and goods."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache

from darwin_table import i18n
from darwin_table.games.beagle.board import names, symbols
from darwin_table.games.beagle.cards.text import Part
from darwin_table.games.beagle.components import Field, Good, Icon, Role
from darwin_table.games.beagle.engine.dice import ACTION_DICE, WEATHER_DICE, Face
from darwin_table.games.beagle.view.shapes import PersonView, View
from darwin_table.i18n import Text, lazy, pgettext
from darwin_table.ui.markup import Child, Markup, classes, h, icon, join, use

_PIPS = {
    1: ((50, 50),),
    2: ((30, 30), (70, 70)),
    3: ((28, 28), (50, 50), (72, 72)),
    4: ((30, 30), (70, 30), (30, 70), (70, 70)),
    5: ((28, 28), (72, 28), (50, 50), (28, 72), (72, 72)),
    6: ((30, 26), (70, 26), (30, 50), (70, 50), (30, 74), (70, 74)),
}
_DOUBLED = (Face.DOUBLE_RAIN, Face.DOUBLE_SNOW)
_SIDES = {str(name): sides for name, sides in WEATHER_DICE.items()}


def picture(*content: Child, class_: str | None = None, piece: str | None = None) -> Markup:
    """A decorative square drawing, 100 units a side."""
    return h(
        "svg", *content, viewBox="0 0 100 100", class_=class_, aria_hidden="true", data_piece=piece
    )


def spoken_as(words: Text, *content: Child, class_: str) -> Child:
    """Figures and pictures for the eye, and words for a screen reader.

    The wrapper makes no box. It repeats its parent's class, whose rules then reach the content.
    """
    face = h("div", *content, class_=f"vb-face {class_}", aria_hidden="true")
    return h("div", words, class_="visually-hidden"), face


@cache
def emblem(symbol: str) -> Markup:
    return picture(h("circle", cx=50, cy=50, r=48), use(symbol, 18, 18, 64), class_="vb-emblem")


class Health(StrEnum):
    """How a face looks."""

    HALE = "hale"
    GRAZED = "grazed"
    HURT = "hurt"
    FAILING = "failing"
    FALLEN = "fallen"

    @classmethod
    def of(cls, person: PersonView) -> "Health":
        """A bandage once a third of the life is gone, and another when a third is left."""
        wounds, life = person["wounds"], person["life"]
        if wounds >= life:
            return cls.FALLEN
        if 3 * wounds >= 2 * life:
            return cls.FAILING
        if 3 * wounds >= life:
            return cls.HURT
        return cls.GRAZED if wounds else cls.HALE


def likeness(role: str, health: Health, *, sick: bool = False) -> Child:
    looks = [*["sick"] * sick, health]
    return use(f"vb-{role}", 0, 0, 100), [h("use", href=f"#vb-look-{each}") for each in looks]


def portrait_in(view: View, who: str) -> Markup:
    """A portrait with the wounds that its subject has."""
    found = (Health.of(person) for person in view["people"] if person["role"] == who)
    return portrait(who, next(found, Health.HALE))


@cache
def portrait(who: str, health: Health = Health.HALE, *, sick: bool = False) -> Markup:
    """Of a role, a crewman or a pawn. Those without a face show their emblem."""
    if who in tuple(Role):
        return picture(likeness(who, health, sick=sick), class_=f"vb-portrait vb-as-{who}")
    disc = h("circle", cx=50, cy=50, r=47), use(symbols.EMBLEMS[who], 20, 20, 60)
    return picture(disc, class_=f"vb-portrait vb-helper vb-as-{who}")


@cache
def pawn_shape(pawn: str) -> Markup:
    body = use("vb-pawn", 0, 0, 100), use(symbols.EMBLEMS[pawn], 28, 46, 44, "vb-pawn-mark")
    return h("g", body, class_=f"vb-as-{pawn}")


@cache
def pawn(name: str, piece: str | None = None) -> Markup:
    return picture(pawn_shape(name), class_="vb-pawn", piece=piece)


def _cube(marks: Child, passing: Iterable[Child], class_: str) -> Markup:
    """The `passing` faces lie over its own while it rolls."""
    side = h("rect", x=4, y=4, width=92, height=92, rx=18, class_="vb-cube")
    others = [h("g", side, each, class_="vb-passing") for each in passing]
    return picture(side, marks, others, use("vb-bevel", 0, 0, 100), class_=class_)


def _marks(face: Face) -> Child:
    symbol = symbols.FACES.get(face)
    if symbol and face in _DOUBLED:
        return use(symbol, 13, 13, 40), use(symbol, 45, 45, 40)
    return symbol and use(symbol, 20, 20, 56)


@cache
def die(colour: str, face: Face) -> Markup:
    """`colour` is a field or a weather die."""
    sides = _SIDES.get(colour) or next(
        each for each in ACTION_DICE[Field.BUILD].values() if face in each
    )
    other = next(side for side in sides if side != face)
    return _cube(_marks(face), map(_marks, (other, sides[0])), f"vb-die vb-die-{colour}")


def _spots(pips: int) -> Child:
    return [h("circle", cx=x - 2, cy=y - 2, r=9) for x, y in _PIPS[pips]]


@cache
def d6(pips: int) -> Markup:
    return _cube(_spots(pips), (_spots((pips + n) % 6 + 1) for n in (1, 3)), "vb-die")


@cache
def terrain(name: str) -> Markup:
    return picture(use(f"vb-{name}", 0, 0, 100), class_="vb-tile-picture")


def chip(symbol: str | None, *text: Child, tone: str | None = None) -> Markup:
    return h("span", symbol and icon(symbol), *text, class_=classes("vb-chip", tone))


def costs(cost: Mapping[Good, int]) -> list[Markup]:
    return [chip(symbols.GOODS[good], good.times(amount)) for good, amount in cost.items()]


@cache
def pips(filled: int, total: int) -> Markup:
    """A row of boxes, of which the first are filled."""
    marks = [h("i", class_=classes(vb_on=n < filled)) for n in range(total)]
    return h("span", marks, class_="vb-pips", aria_hidden="true")


@cache
def deck(kind: str) -> Markup:
    """The cards of this kind, face down."""
    back = use("vb-stock", 0, 0, 100, "vb-stock"), use(symbols.back(kind), 19, 22, 50)
    return picture(back, class_=f"vb-deck vb-kind-{kind}")


def _framed(painting: Markup | None, symbol: str) -> Markup:
    """A symbol stands in until the page has the paintings."""
    return picture(painting or use(symbol, 20, 20, 60), class_="vb-painting")


def illustration(name: str) -> Markup:
    """A card's picture."""
    symbol, pictures = symbols.of_card(name), symbols.pictures()
    if pictures and names.card(name)["kind"] == "invention":
        return _framed(pictures.of_invention(symbol), symbol)
    return _framed(pictures.of_card(name) if pictures else None, symbol)


def _face(kind: str, painting: Markup, head: Child, passage: str, *text: Child) -> Markup:
    return h(
        "div",
        painting,
        h("div", head, deck(kind), class_="vb-card-head"),
        passage and h("p", passage, class_="vb-passage"),
        *text,
        h("span", icon(symbols.back(kind)), class_="vb-back"),
        class_=f"vb-card vb-kind-{kind}",
    )


def card(name: str, card_set: int, only: Part | None = None, passage: str = "") -> Markup:
    """A card's face, or `only` one part of it."""
    return _card(name, card_set, only, passage, illustration(name))


@i18n.cache
def _card(name: str, card_set: int, only: Part | None, passage: str, painting: Markup) -> Markup:
    shown = names.card(name, card_set)
    corner = shown["icon"] and icon(
        symbols.BOOK if shown["icon"] is Icon.BOOK else symbols.QUESTION, f"vb-{shown['icon']}"
    )
    title = h("span", h("b", shown["name"]), " ", h("small", names.KINDS[shown["kind"]]))
    lines = [
        h("p", lazy("{heading}: {text}", heading=h("i", line["heading"]), text=line["text"]))
        for line in shown["lines"]
        if only in (None, line["part"])
    ]
    return _face(shown["kind"], painting, (title, corner), passage, lines)


def encounter_picture(name: str) -> Markup:
    pictures = symbols.pictures()
    return _framed(pictures.of_encounter(name) if pictures else None, symbols.QUESTION)


def encounter(name: str, title: Text, text: Text, passage: str = "") -> Markup:
    """An Encounter at sea, as a card."""
    head = h("span", h("b", title), " ", h("small", pgettext("kind of card", "Encounter")))
    return _face("encounter", encounter_picture(name), head, passage, h("p", text))


def fitted(name: Text, letters: int) -> Markup:
    """A name for a box that is so many letters wide. A longer one is set narrower."""
    text = str(name)
    over = len(text) - letters if i18n.language() != "en" else 0
    return h("span", text, class_=f"vb-narrow-{min(over, 3)}") if over > 0 else join(text)
