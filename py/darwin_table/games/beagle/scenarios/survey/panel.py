"""Scenario 3: the ship's damage, her Hull, and the work on deck."""

from typing import ClassVar, cast

from darwin_table.games.beagle.board import art, cabin, camp, ship, symbols, tonight
from darwin_table.games.beagle.board.drawers import Tab
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.lessons import stop
from darwin_table.games.beagle.board.narration import Told
from darwin_table.games.beagle.board.panel import Panel
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.cards import CARD_SET
from darwin_table.games.beagle.components import Field, Good, Level
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.scenarios.survey import events, narration, sea
from darwin_table.games.beagle.scenarios.survey.chart import AHEAD, Encounter
from darwin_table.games.beagle.scenarios.survey.numbers import BATTERED, STORM_DICE
from darwin_table.games.beagle.scenarios.survey.rules import HydrographicSurvey
from darwin_table.games.beagle.scenarios.survey.sheet import NUMERALS, WORST
from darwin_table.games.beagle.scenarios.survey.tables import (
    SHOAL_EFFECTS,
    effect_text,
)
from darwin_table.games.beagle.scenarios.survey.view import (
    ICON_NAMES,
    LocationView,
    ShipCardView,
    SurveyView,
    TableView,
    WatersView,
    card_view,
    encounter_view,
)
from darwin_table.games.beagle.view import View
from darwin_table.i18n import gettext, lazy, lazy_pgettext, listing, ngettext, pgettext
from darwin_table.play.presenter import Prompt, Section
from darwin_table.ui.board import Explanation
from darwin_table.ui.markup import Child, Markup, classes, h, icon

_WORK = {
    "helm": (
        lazy("The helm"),
        sea.WHEEL,
        lazy("Each night the ship sails one hex the way she faces."),
        "C-8.19",
    ),
    "encounter": (
        lazy("Encounters"),
        symbols.QUESTION,
        lazy("An Encounter holds the ship, and strikes every morning until it is cleared."),
        "C-8.25",
    ),
    "shoal": (
        lazy("Shoals"),
        sea.SHOAL,
        lazy("Only Darwin can study a Shoal, and only from its hex."),
        "C-8.26",
    ),
    "islet": (
        lazy("Islets"),
        sea.ISLET,
        lazy("An Islet can be visited once, from its hex."),
        "C-8.21d",
    ),
    "hull": (
        lazy("The Hull"),
        symbols.SHIP,
        lazy("It can be stripped for wood and rope, but the ship sinks with its last wood."),
        "C-8.21e",
    ),
}


def _sheet(view: View) -> SurveyView:
    return cast(SurveyView, view["sheet"])


def _here(sheet: SurveyView) -> WatersView:
    return next(each for each in sheet["sea"] if each["waters"] == sheet["position"])


def _named(name: object, text: str) -> str:
    return pgettext("a name, and what it does", "{name}: {text}", name=name, text=text)


def _offer(card: ShipCardView) -> str:
    return gettext(
        "{invention}, for {price}: {gives}",
        invention=card["invention"],
        price=card["price"],
        gives=card["gives"],
    )


def _threat(card: ShipCardView) -> str:
    return gettext("The threat strikes every morning: {effect}", effect=card["threat"])


def _damage(location: LocationView) -> str:
    return gettext(
        "{location}: damage {level}", location=location["name"], level=location["numeral"]
    )


def _location_lines(location: LocationView) -> list[str]:
    card = location["card"]
    lines = [location["at_worst"], gettext("Damage beyond {level} sinks the ship.", level=WORST)]
    if location["reroll"]:
        lines.append(gettext("A Reroll token turns the next storm die aside."))
    if location["protection"]:
        lines.append(gettext("A Protection token absorbs the next damage."))
    if card["threatening"]:
        lines.append(_threat(card))
    lines.append(_offer(card))
    if card["built"]:
        lines.append(gettext("Aboard: {n}.", n=card["built"]))
    return lines


def _location_label(location: LocationView, worst: int) -> str:
    card = location["card"]
    damage = gettext(
        "{location}: damage {level} of {worst}.",
        location=location["name"],
        level=location["level"],
        worst=worst,
    )
    if card["threatening"]:
        side = gettext("The threat is active.")
    else:
        side = gettext("On offer: {invention}.", invention=card["invention"])
    return f"{damage} {side}"


def _location(board: BoardIndex, location: LocationView, worst: int) -> Markup:
    name, card, level = location["location"], location["card"], location["level"]
    track = [
        h("i", NUMERALS[step], class_=classes(vb_on=step == level, vb_passed=step < level))
        for step in range(1, worst + 1)
    ]
    tokens = (
        location["reroll"] and icon(symbols.TOKENS["reroll"]),
        location["protection"] and icon(sea.GEAR["keel"]),
    )
    face: Child = icon(sea.GEAR[name]), h("span", h("b", card["invention"]), card["price"])
    if card["threatening"]:
        face = icon(symbols.DANGER), h("span", card["threat"])
    aboard = bool(card["built"]) and art.chip(sea.GEAR[name], f"×{card['built']}")
    return board.piece(
        f"scenario:{name}",
        _location_label(location, worst),
        h("span", art.d6(location["number"]), h("b", location["name"]), class_="vb-station-name"),
        h("span", track, class_=f"vb-damage vb-damage-{level}"),
        h("span", face, class_=classes("vb-station-card", vb_threatening=card["threatening"])),
        h("span", tokens, aboard, class_="vb-station-tokens"),
        class_="vb-station",
        apart=True,
    )


def _gauges(board: BoardIndex, sheet: SurveyView) -> Markup:
    """The damage to every location, as six columns that fill up."""
    worst = max(sheet["locations"], key=lambda each: each["level"])
    columns = [
        h("span", [h("i")] * each["level"], class_=f"vb-damage-{each['level']}")
        for each in sheet["locations"]
    ]
    label = sentences(gettext("The ship’s damage."), _peril(sheet) or _damage(worst))
    return board.piece(
        "damage:",
        label,
        h("span", columns, class_="vb-gauges"),
        h("b", icon(symbols.DANGER if _peril(sheet) else symbols.SHIP), worst["numeral"]),
        class_=classes("vb-vessel", vb_failing=worst["level"] >= BATTERED, vb_dying=_peril(sheet)),
    )


def _peril(sheet: SurveyView) -> str:
    """Empty unless one more blow would sink the ship."""
    bare = (each for each in sheet["locations"] if each["critical"] and not each["protection"])
    if critical := listing(each["name"] for each in bare):
        return gettext("One more damage sinks the ship: {locations}.", locations=critical)
    if any(each["good"] is Good.WOOD and each["left"] == 1 for each in sheet["hull"]):
        return gettext("The Hull is down to its last wood, and the ship sinks without it.")
    return ""


def _hull_words(sheet: SurveyView) -> str:
    timbers = listing(
        gettext("{left} of {all}", left=each["left"], all=each["good"].times(each["most"]))
        for each in sheet["hull"]
    )
    return gettext("The Hull holds {timbers}.", timbers=timbers)


def _rows(table: TableView) -> list[str]:
    return [_named(row["key"], row["text"]) for row in table["rows"]]


def _waters(waters: WatersView) -> Explanation:
    lines = [gettext("Here: {contents}.", contents=sea.contents(waters))]
    if top := waters["top"]:
        lines.append(_named(top["name"], top["text"]))
    return Explanation(sea.name(waters["waters"]), lines, art.emblem(symbols.SHIP), "C-8.8")


def _work(sheet: SurveyView, name: str) -> Explanation:
    title, symbol, about, rule = _WORK[name]
    top = _here(sheet)["top"]
    facing = gettext("She faces {heading}.", heading=sheet["heading"].label)
    more = {
        "helm": [facing, sheet["course"]["text"]],
        "encounter": [_named(top["name"], top["text"])] if top else [],
        "hull": [_hull_words(sheet)],
    }
    return Explanation(str(title), [str(about), *more.get(name, ())], art.emblem(symbol), rule)


def _event_deck(sheet: SurveyView) -> Explanation:
    left = listing(f"{ICON_NAMES[icon]} ×{n}" for icon, n in sheet["icons"].items() if n)
    lines = [
        gettext("At sea only a card’s icon counts."),
        gettext("Still to come: {icons}.", icons=left) if left else gettext("No card is left."),
        *(row for table in sheet["tables"] if table["kind"] == "events" for row in _rows(table)),
    ]
    return Explanation(gettext("The Event deck"), lines, art.emblem(symbols.CARD), "C-8.24")


def _ship_card(location: Location) -> Explanation:
    card = card_view(HydrographicSurvey(card_set=CARD_SET), location)
    title = _named(location.label, card["invention"])
    return Explanation(
        title, [_offer(card), _threat(card)], art.emblem(sea.GEAR[location]), "C-8.22"
    )


def _neighbours(waters: WatersView) -> str:
    ways = listing(
        gettext("{place} to the {heading}", place=to.label, heading=heading.label)
        for heading, to in AHEAD[waters["waters"]].items()
        if to
    )
    return gettext("Next to it: {places}.", places=ways)


def _encounter(encounter: Encounter) -> Explanation:
    shown = encounter_view(encounter)
    picture = art.encounter_picture(encounter)
    return Explanation(shown["name"], [shown["text"]], picture, "C-8.25")


class SurveyPanel(Panel):
    rule = "C-8.9"
    sheet_tab = Tab(lazy_pgettext("a tab", "Hull"), symbols.SHIP)
    posts_tab = Tab(lazy_pgettext("a tab", "Deck"), sea.WHEEL)
    workshop_tab = Tab(lazy_pgettext("a tab", "Repair"), symbols.FIELDS["build"])
    heading = lazy("The Beagle")
    usual_sky = sea.STORM
    prompts: ClassVar = {
        "helm": Prompt(
            lazy("{name}, choose the new heading"), lazy("{name} is to choose the new heading")
        )
    }
    tour = (
        stop(
            lazy("Set a course"),
            lazy(
                "Each night the ship sails one hex along her red arrow, unless an Encounter holds "
                "her. Cross the sandy Shoals for Darwin to study, then make for the flag."
            ),
            "#beagle-map",
        ),
        stop(
            lazy("Work on deck"),
            lazy(
                "Turn the ship, clear the Encounter, study the Shoal or land on an Islet from here."
            ),
            "#beagle-posts",
        ),
        stop(
            lazy("Ride out the storm"),
            lazy(
                "Every round {n} dice each damage one of these, and wake its threat. Tap one to "
                "repair it, quiet the threat or build. Damage beyond {level} sinks her.",
                n=STORM_DICE,
                level=WORST,
            ),
            "#beagle-workshop",
        ),
    )

    def vitals(self, board: BoardIndex) -> Child:
        return _gauges(board, _sheet(board.view))

    def alert(self, view: View) -> tonight.Alert:
        sheet = _sheet(view)
        if _peril(sheet) or sheet["wreck_risk"]:
            return tonight.Alert(sea.STORM, sentences(_peril(sheet), sheet["storm"]), grave=True)
        return tonight.worst_forecast(view) or tonight.Alert(sea.STORM, sheet["storm"])

    def chart(self, board: BoardIndex) -> Markup:
        return sea.chart(board, _sheet(board.view))

    def plate(self, view: View) -> Markup:
        return sea.plate(_sheet(view))

    def sheet(self, board: BoardIndex) -> Child:
        sheet = _sheet(board.view)
        states = {
            str(each["location"]): "wrecked" if each["level"] >= BATTERED else "sound"
            for each in sheet["locations"]
        }
        timbers = [
            h(
                "span",
                icon(symbols.GOODS[each["good"]]),
                h("b", each["left"]),
                art.pips(each["left"], each["most"]),
            )
            for each in sheet["hull"]
        ]
        hull = h("b", gettext("Hull")), timbers
        course = icon(sea.WHEEL), h("span", sheet["course"]["text"])
        storm = icon(sea.STORM), h("span", sheet["storm"])
        return (
            ship.profile(states),
            board.piece("scenario:hull", _hull_words(sheet), hull, class_="vb-hull"),
            h("p", course, class_="vb-line"),
            h("p", storm, class_=classes("vb-line", vb_grave=sheet["wreck_risk"])),
            cabin.summary(board),
        )

    def posts(self, board: BoardIndex) -> Child:
        here = _here(_sheet(board.view))
        top, waiting = here["top"], here["encounters"]
        encounter = sea.ENCOUNTERS[top["encounter"]] if top else symbols.QUESTION
        return (
            camp.post(board, sea.HELM, sea.WHEEL, pgettext("work on deck", "Turn")),
            camp.post(
                board,
                "scenario:encounter",
                encounter,
                pgettext("work on deck", "Clear"),
                waiting,
                ngettext("{n} Encounter", "{n} Encounters", waiting),
            ),
            camp.post(board, "scenario:shoal", sea.SHOAL, pgettext("work on deck", "Study")),
            camp.post(board, "scenario:islet", sea.ISLET, pgettext("work on deck", "Islet")),
            camp.post(board, "field:hunt", symbols.FIELDS["hunt"], str(Field.HUNT.label)),
            camp.chores(board),
            camp.level(board, Level.WEAPON),
            camp.event_deck(board),
            camp.post(board, "adventures:", symbols.DICE, gettext("Adventures")),
        )

    def workshop(self, board: BoardIndex) -> Child:
        sheet = _sheet(board.view)
        return [_location(board, each, sheet["worst_level"]) for each in sheet["locations"]]

    def tell(self, event: object) -> Told | None:
        return narration.tell(event)

    def picture(self, event: object) -> Child:
        match event:
            case events.StormRolled(pips) | events.SailingAdventureRolled(_, pips):
                return art.d6(pips)
            case events.CombatRolled(_, faces):
                return [art.die(field, face) for field, face in faces]
        return None

    def card(self, event: object, passage: str) -> Markup | None:
        if not isinstance(event, events.EncounterMet):
            return None
        shown = encounter_view(event.encounter)
        return art.encounter(event.encounter, shown["name"], shown["text"], passage)

    def explain(self, view: View, kind: str, name: str) -> Explanation | None:
        sheet = _sheet(view)
        if kind == "waters":
            return _waters(next(each for each in sheet["sea"] if each["waters"] == name))
        if kind == "scenario" and name in _WORK:
            return _work(sheet, name)
        if kind == "scenario":
            location = next(each for each in sheet["locations"] if each["location"] == name)
            picture = art.emblem(ship.SYMBOLS[name])
            return Explanation(_damage(location), _location_lines(location), picture, "C-8.17")
        if kind == "damage":
            lines = [*map(_damage, sheet["locations"]), _hull_words(sheet), sheet["storm"]]
            picture = art.emblem(symbols.SHIP)
            return Explanation(gettext("The ship’s damage"), lines, picture, "C-8.17")
        if kind == "deck":
            return _event_deck(sheet)
        if kind == "rounds":
            rule = gettext("Every round, each storm die damages the part with its number.")
            picture = art.emblem(sea.STORM)
            return Explanation(gettext("The storm"), [rule, sheet["storm"]], picture, "C-8.16")
        if kind == "adventures":
            lines = [
                _named(table["title"], " ".join(_rows(table)))
                for table in sheet["tables"]
                if table["kind"] == "adventures"
            ]
            picture = art.emblem(symbols.DICE)
            return Explanation(gettext("Adventures at sea"), lines, picture, "C-8.28")
        if (kind, name) == ("field", "hunt"):
            rule = gettext("Fight the wound dice for food. Each fight wears the Weapon down.")
            picture = art.emblem(symbols.FIELDS["hunt"])
            return Explanation(str(Field.HUNT.label), [rule], picture, "C-8.14")
        return None

    def catalogue(self) -> dict[str, list[Explanation]]:
        return {
            gettext("Ship cards"): list(map(_ship_card, Location)),
            gettext("Encounters"): list(map(_encounter, Encounter)),
            gettext("Shoals"): [
                Explanation(
                    gettext("Shoal {number}", number=number),
                    [effect_text(effect)],
                    art.emblem(sea.SHOAL),
                    "C-8.26",
                )
                for number, effect in enumerate(SHOAL_EFFECTS, 1)
            ],
        }

    def words(self, view: View) -> list[Section]:
        sheet = _sheet(view)
        vessel = [
            gettext(
                "At {place}, facing {heading}.",
                place=sheet["position"].label,
                heading=sheet["heading"].label,
            ),
            sheet["course"]["text"],
            _hull_words(sheet),
            sheet["storm"],
        ]
        vessel += [
            " ".join([_location_label(each, sheet["worst_level"]), *_location_lines(each)])
            for each in sheet["locations"]
        ]
        chart = [f"{sea.described(each)} {_neighbours(each)}" for each in sheet["sea"]]
        return [Section(gettext("The ship"), vessel), Section(gettext("The sea"), chart)]


PANEL = SurveyPanel()
