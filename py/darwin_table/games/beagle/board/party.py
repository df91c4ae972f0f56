"""The party: lives and morale, skills, the crew, what is carried and what hangs over everyone."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from darwin_table import i18n
from darwin_table.games.beagle.board import art, names, symbols
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.redrawing import remembered
from darwin_table.games.beagle.components import HIGHEST_MORALE, LOWEST_MORALE
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.view.shapes import PersonView, SkillView
from darwin_table.i18n import Text, gettext, ngettext
from darwin_table.ui.markup import Child, Markup, classes, h, icon, part
from darwin_table.ui.memo import Memo
from darwin_table.ui.seats import seat_name

_ROSTER = Memo()
_LAST_GASP = 2
"""The life that one missed supper takes."""


class Mark(NamedTuple):
    """What a scenario says of one member."""

    symbol: str
    sentence: str
    sickly: bool = False
    """Whether it shows in the face."""


def person_words(person: PersonView) -> str:
    left = person["life"] - person["wounds"]
    words = [gettext("{left} of {life} life left.", left=left, life=person["life"])]
    if person["skills"]:
        words.append(gettext("{n} Determination.", n=person["determination"]))
    if person["first"]:
        words.append(gettext("First Player."))
    return sentences(*words)


def _life(person: PersonView) -> Markup:
    drops = tuple(wound for wound in person["drops"] if wound not in person["covered"])
    rises = tuple(wound for wound in person["rises"] if wound not in person["covered"])
    return _track(person["wounds"], person["life"], drops, rises)


@cache
def _track(wounds: int, life: int, drops: tuple[int, ...], rises: tuple[int, ...]) -> Markup:
    boxes = [
        h("i", class_=classes(vb_hurt=n <= wounds, vb_drop=n in drops, vb_rise=n in rises))
        for n in range(1, life + 1)
    ]
    return h("span", boxes, class_="vb-life")


def _skill(skill: SkillView) -> Markup:
    return _skill_mark(skill["id"], skill["cost"], skill["affordable"], skill["used"])


@i18n.cache
def _skill_mark(name: str, cost: int, affordable: bool, used: bool) -> Markup:
    look = classes(vb_ready=affordable and not used, vb_used=used)
    return h("span", h("b", cost), names.card_name(name), class_=look)


def member(board: BoardIndex, person: PersonView, mark: Mark | None) -> Markup:
    return _member(board, f"person:{person['role']}", person, mark)


@remembered
def _member(board: BoardIndex, key: str, person: PersonView, mark: Mark | None) -> Markup:
    role, left = person["role"], max(0, person["life"] - person["wounds"])
    dying = left <= _LAST_GASP
    badges = (
        person["first"] and icon(symbols.FIRST_PLAYER, "vb-first"),
        mark and icon(mark.symbol, "bad"),
        bool(person["conditions"]) and icon(symbols.DANGER, "bad"),
    )
    figures = h(
        "span",
        h("span", icon(symbols.DEATH if dying else symbols.HEALTH), h("b", left, data_count=True)),
        bool(person["skills"])
        and h("span", icon(symbols.DETERMINATION), h("b", person["determination"])),
        class_="vb-figures",
    )
    words = sentences(
        gettext("Near death.") * dying, person_words(person), mark.sentence if mark else ""
    )
    sheet = board.piece(
        key,
        names.headed(person["name"], words),
        art.portrait(role, art.Health.of(person), sick=bool(mark and mark.sickly)),
        h("b", person["name"], class_="vb-person-name"),
        h("span", badges, class_="vb-badges"),
        figures,
        _life(person),
        class_=classes("vb-person", vb_failing=3 * left <= person["life"], vb_dying=dying),
        apart=True,
    )
    return part(f"beagle-{role}", "div", sheet, class_="vb-member")


def _roster(board: BoardIndex, person: PersonView) -> Markup:
    seat, several = person["seat"], len(board.scene.seats) > 1
    player = seat_name(seat, board.scene.name(seat)) if several and seat is not None else None
    return _ROSTER.get(person["role"], (person, player), lambda: _skills_of(person, player))


def _skills_of(person: PersonView, player: Child) -> Markup:
    skills = [_skill(skill) for skill in person["skills"] if not skill["banned"]]
    life = gettext(
        "{left} of {life} life", left=max(0, person["life"] - person["wounds"]), life=person["life"]
    )
    return part(
        f"beagle-skills-{person['role']}",
        "div",
        art.portrait(person["role"], art.Health.of(person)),
        h("p", h("b", person["name"]), h("small", life), player),
        h("p", skills, class_="vb-skills"),
        [h("p", each, class_="vb-note") for each in person["conditions"]],
        class_="vb-roster",
    )


def _morale(board: BoardIndex) -> Markup:
    return _morale_track(board, "morale:", board.view["morale"])


@remembered
def _morale_track(board: BoardIndex, key: str, morale: int) -> Markup:
    scale = [
        h(
            "i",
            names.morale(n),
            class_=classes(vb_on=n == morale, vb_low=n < 0, vb_high=n > 0),
        )
        for n in range(LOWEST_MORALE, HIGHEST_MORALE + 1)
    ]
    label = gettext("Morale {morale}", morale=names.morale(morale))
    content = h("small", gettext("Morale")), h("span", scale)
    track = board.piece(key, label, content, class_="vb-morale", apart=True)
    return part("beagle-morale", "div", track)


@remembered
def _tag(board: BoardIndex, key: str, symbol: str, name: Text, note: str = "") -> Markup:
    label = names.headed(name, note) if note else name
    content = icon(symbol), name, note and h("small", note)
    return board.piece(key, label, content, class_="vb-tag")


def _company(board: BoardIndex) -> list[Markup]:
    view = board.view
    with_sheets = [str(person["role"]) for person in view["people"]]
    crew = {str(each["crewman"]): each["name"] for each in view["crew"]}
    if view["dog"]:
        crew["dog"] = gettext("Dog")
    return [
        _tag(board, f"person:{who}", symbols.EMBLEMS[who], name)
        for who, name in crew.items()
        if who not in with_sheets
    ]


def _carried(board: BoardIndex) -> list[Markup]:
    notes = [(each["id"], f"×{each['uses']}" * (each["uses"] > 1)) for each in board.view["kept"]]
    notes += [(name, gettext("on its way")) for name in board.view["found"]]
    return [
        _tag(board, f"card:{name}", symbols.of_card(name), names.card_name(name), note)
        for name, note in notes
    ]


def _in_force(board: BoardIndex) -> list[Markup]:
    tags = [
        _tag(
            board,
            f"token:{field}",
            symbols.TOKENS[token["token"]],
            names.headed(field.label, token["label"]),
        )
        for field, tokens in board.view["tokens"].items()
        for token in tokens
    ]
    if conditions := board.view["conditions"]:
        name = ngettext("{n} lasting effect", "{n} lasting effects", len(conditions))
        tags.append(_tag(board, "conditions:", symbols.TOKENS["slow"], name))
    return tags


def vitals(board: BoardIndex, marks: Mapping[str, Mark], more: Child) -> Markup:
    """All that can lose the game. `marks`, by role, and `more` are a scenario's own."""
    members = [member(board, each, marks.get(each["role"])) for each in board.view["people"]]
    label = gettext("Life and morale")
    return part("beagle-vitals", "section", members, more, _morale(board), aria_label=label)


def details(board: BoardIndex) -> Child:
    return (
        part("beagle-in-force", "div", _in_force(board), class_="vb-tags"),
        part("beagle-carried", "div", _company(board), _carried(board), class_="vb-tags"),
        part("beagle-roster", "div", [_roster(board, each) for each in board.view["people"]]),
    )
