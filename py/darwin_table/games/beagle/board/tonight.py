"""The one line that is always in view: the worst that this round threatens."""

from typing import NamedTuple

from darwin_table.games.beagle.board import names, symbols
from darwin_table.games.beagle.components import Phase
from darwin_table.games.beagle.engine.position import Slot
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.view import View
from darwin_table.games.beagle.view.shapes import ForecastView
from darwin_table.i18n import gettext, listing, ngettext
from darwin_table.ui.markup import Markup, classes, h, icon, part

_HARM = {"food": 4, "weather": 3, "shelter": 2, "tribes": 2, "upkeep": 1.5, "threat": 1}
"""Roughly what each topic of the forecast costs, if it comes to pass."""


class Alert(NamedTuple):
    symbol: str
    text: str
    grave: bool = False


def _weight(line: ForecastView) -> tuple[bool, float]:
    chance = max((fact["most"] for fact in line["facts"]), default=0)
    return line["grave"], chance * _HARM.get(line["topic"], 0.5)


def worst_forecast(view: View) -> Alert | None:
    """None unless a plan is being made."""
    if not view["forecast"]:
        return None
    return _alert(view, max(view["forecast"], key=_weight))


def about(view: View, topic: str) -> Alert | None:
    """The forecast's line on one topic, for a scenario that knows it to be the worst."""
    return next((_alert(view, line) for line in view["forecast"] if line["topic"] == topic), None)


def _alert(view: View, worst: ForecastView) -> Alert:
    n = sum(each["grave"] for each in view["forecast"] if each is not worst)
    more = ngettext("{n} more warning.", "{n} more warnings.", n) if n else ""
    symbol = symbols.TOPICS.get(worst["topic"], symbols.SHIP)
    return Alert(symbol, sentences(worst["text"], more), worst["grave"])


def about_to_strike(view: View) -> str | None:
    """The card that the next Event will push off, if that does any harm."""
    name = view["threats"].get(Slot.LEFT)
    return name if name and all(view["threats"].values()) and not names.is_harmless(name) else None


def ashore(view: View) -> Alert:
    """What the table itself shows, for the times when there is no forecast."""
    dice = view["weather"]["rounds"][view["round"] - 1]["dice"]
    if not view["sheltered"]:
        text = gettext("The camp has no shelter, and a night in the open wounds everyone.")
        return Alert(symbols.TOPICS["shelter"], text, grave=True)
    if name := about_to_strike(view):
        text = gettext("{card} strikes when the next Event comes.", card=names.card_name(name))
        return Alert(symbols.DANGER, text, grave=True)
    if dice and view["phase"] is not Phase.NIGHT:
        text = gettext("Today’s weather rolls {dice}.", dice=listing(die.label for die in dice))
        return Alert(symbols.TOPICS["weather"], text)
    return Alert(symbols.NIGHT, gettext("The camp is sheltered for the night."))


def line(alert: Alert, *, outdated: bool) -> Markup:
    return part(
        "beagle-tonight",
        "p",
        icon(alert.symbol),
        h("span", alert.text),
        class_=classes("vb-line", vb_grave=alert.grave),
        aria_busy=outdated and "true",
    )
