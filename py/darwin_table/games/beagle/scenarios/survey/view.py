"""Scenario 3's part of the view.

Its moves have `Place("scenario", id, detail)`:

| id | detail |
|---|---|
| a location | "repair", "threat" or "build"; "pick" for Planking and Tar |
| "hull" | "wood" or "rope" |
| "islet" | "food", "large-tree" or "wood" |
| "encounter", "shoal" | the ship's space |
| "helm" | none for the Turn action; the new heading when the way is chosen |
| "sails" | "anchor", to drop the Sea Anchor |

The Hunt has `Place("field", "hunt")`.
"""

from collections.abc import Iterable
from typing import TypedDict

from darwin_table.games.beagle import stories
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Field, Good, Icon
from darwin_table.games.beagle.engine.facts import percent
from darwin_table.games.beagle.engine.model import State, Step
from darwin_table.games.beagle.scenarios.survey import tables
from darwin_table.games.beagle.scenarios.survey.chart import (
    COORDINATES,
    ISLETS,
    Encounter,
    Heading,
    Waters,
)
from darwin_table.games.beagle.scenarios.survey.forecast import course, lookahead, storm
from darwin_table.games.beagle.scenarios.survey.numbers import (
    CRITICAL,
    GEAR_PRICE,
    HULL_ROPE,
    HULL_WOOD,
    MOST_GEAR,
)
from darwin_table.games.beagle.scenarios.survey.sheet import NUMERALS, Ship
from darwin_table.i18n import alternatives, cache, gettext, lazy_pgettext


class EncounterView(TypedDict):
    encounter: Encounter
    name: str
    text: str
    story: str


class WatersView(TypedDict):
    waters: Waters
    q: int
    r: int
    start: bool
    destination: bool
    encounters: int
    top: EncounterView | None
    """The top token, if it has been turned up or the Lookout has seen it."""
    shoal: bool
    """Still to be studied."""
    studied: int | None
    """The number of the Shoal that lay here."""
    islet: bool
    islet_empty: bool


class CourseView(TypedDict):
    """While planning, the forecast of tonight's sailing; at other times, the ship as she lies."""

    ahead: Waters | None
    """None if the ship faces off the chart."""
    sails: bool
    """Whether she can be sure to."""
    text: str


class ShipCardView(TypedDict):
    """An Invention/Threat card."""

    threatening: bool
    invention: str
    price: str
    gives: str
    threat: str
    built: int
    """How many are aboard; `most` is 0 where that is not counted."""
    most: int


class LocationView(TypedDict):
    location: Location
    number: int
    name: str
    level: int
    numeral: str
    critical: bool
    """At V: one more damage loses the game."""
    at_worst: str
    """What level V does."""
    reroll: bool
    protection: bool
    card: ShipCardView


class HullView(TypedDict):
    good: Good
    left: int
    most: int


class RowView(TypedDict):
    key: str
    text: str


class TableView(TypedDict):
    kind: str
    """One of "events", "encounters", "shoals" and "adventures"."""
    title: str
    rows: list[RowView]


class SurveyView(TypedDict):
    sea: list[WatersView]
    position: Waters
    heading: Heading
    degrees: int
    """The heading, clockwise from north."""
    course: CourseView
    hull: list[HullView]
    locations: list[LocationView]
    worst_level: int
    storm_dice: int
    wreck_risk: int
    """In per cent: while planning, of losing the ship today; else of a storm sinking her now."""
    storm: str
    """The dice and the risk in words."""
    icons: dict[Icon, int]
    """What is left in the Event deck."""
    tables: list[TableView]
    """For reference: Events, Encounters, Shoals and the three Sailing Adventures."""


ICON_NAMES = {
    Icon.BOOK: lazy_pgettext("Event icon", "Book"),
    Icon.BROWN: lazy_pgettext("Event icon", "Brown"),
    Icon.GREY: lazy_pgettext("Event icon", "Grey"),
    Icon.GREEN: lazy_pgettext("Event icon", "Green"),
}


def encounter_view(encounter: Encounter, story: str = "") -> EncounterView:
    text = tables.effect_text(tables.ENCOUNTERS[encounter])
    return {"encounter": encounter, "name": str(encounter.label), "text": text, "story": story}


def _waters(ship: Ship, waters: Waters) -> WatersView:
    top, (q, r) = ship.top(waters), COORDINATES[waters]
    return {
        "waters": waters,
        "q": q,
        "r": r,
        "start": waters is Waters.START,
        "destination": waters is Waters.DESTINATION,
        "encounters": ship.encounters(waters),
        "top": encounter_view(top, stories.of_cards(ship.key)(top)) if top else None,
        "shoal": ship.shoal(waters),
        "studied": dict(ship.studied).get(waters),
        "islet": waters in ISLETS,
        "islet_empty": waters in ship.emptied,
    }


def card_view(ship: Ship, location: Location) -> ShipCardView:
    card = tables.SHIP_CARDS[location]
    return {
        "threatening": location in ship.threatening,
        "invention": str(card.name),
        "price": alternatives(good.times(GEAR_PRICE) for good in card.prices),
        "gives": tables.gear_text(location, ship.outfit),
        "threat": tables.effect_text(card.threat),
        "built": ship.gear.count(location),
        "most": MOST_GEAR.get(location, 0),
    }


def _location(ship: Ship, number: int, location: Location) -> LocationView:
    return {
        "location": location,
        "number": number,
        "name": str(location.label),
        "level": ship.level(location),
        "numeral": NUMERALS[ship.level(location)],
        "critical": ship.critical(location),
        "at_worst": tables.critical_text(location),
        "reroll": location in ship.mended,
        "protection": location in ship.protected,
        "card": card_view(ship, location),
    }


@cache
def _reference() -> list[tuple[str, str, dict[str, str]]]:
    """Each table's kind, title and rows."""

    def rows(steps: Iterable[tuple[object, Step]]) -> dict[str, str]:
        return {str(key): tables.effect_text(step) for key, step in steps}

    adventures = {
        Field.BUILD: gettext("Build adventures"),
        Field.GATHER: gettext("Gather adventures"),
        Field.EXPLORE: gettext("Explore adventures"),
    }
    icons = ((ICON_NAMES[icon], step) for icon, step in tables.ICONS.items())
    encounters = ((kind.label, step) for kind, step in tables.ENCOUNTERS.items())
    return [
        ("events", gettext("Event icons"), rows(icons)),
        ("encounters", gettext("Encounters"), rows(encounters)),
        ("shoals", gettext("Shoals"), rows(enumerate(tables.SHOAL_EFFECTS, 1))),
        *(
            ("adventures", adventures[field], rows(enumerate(steps, 1)))
            for field, steps in tables.ADVENTURES.items()
        ),
    ]


def view(state: State) -> SurveyView:
    ship = Ship.of(state)
    ahead = lookahead(state)
    (sails, bound), (risk, danger) = course(state, ahead), storm(state, ahead)
    return {
        "sea": [_waters(ship, waters) for waters in Waters],
        "position": ship.position,
        "heading": ship.heading,
        "degrees": 30 + 60 * list(Heading).index(ship.heading),
        "course": {"ahead": ship.ahead, "sails": sails, "text": str(bound.text)},
        "hull": [
            {"good": Good.WOOD, "left": ship.wood, "most": HULL_WOOD},
            {"good": Good.ROPE, "left": ship.rope, "most": HULL_ROPE},
        ],
        "locations": [_location(ship, *numbered) for numbered in enumerate(Location, 1)],
        "worst_level": CRITICAL,
        "storm_dice": ship.storm_dice,
        "wreck_risk": percent(risk.most),
        "storm": str(danger.text),
        "icons": {icon: state.events.get(icon, 0) for icon in Icon},
        "tables": [
            {"kind": kind, "title": title, "rows": [{"key": k, "text": v} for k, v in rows.items()]}
            for kind, title, rows in _reference()
        ],
    }
