"""The actions on offer and the forecast, which are the dearest parts of a view.

Neither depends on the draft, so they are worked out once for all the taps that staff an action.
"""

from dataclasses import dataclass
from typing import Any, TypeVar, cast

from darwin_table.games.beagle.engine.facts import ForecastLine
from darwin_table.games.beagle.engine.forecast import forecast
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.view.plans import ActionOutline, action_outlines
from darwin_table.games.beagle.view.shapes import ActionView, ForecastView
from darwin_table.i18n import cache

T = TypeVar("T")


@dataclass
class Offers:
    """Its lists are shared, so whoever hands them on has them `copied`."""

    table: State
    """The position, without its draft."""
    actions: list[ActionOutline]
    forecast: list[ForecastView] | None = None
    """None until it has been asked for."""


@cache
def _latest() -> list[Offers]:
    """At most one. A change of language empties it."""
    return []


def copied(data: T) -> T:
    """A caller may change its view. This is several times quicker than `copy.deepcopy`."""
    source: Any = data
    if type(source) is dict:
        source = {k: copied(v) if type(v) in (dict, list) else v for k, v in source.items()}
    else:
        source = [copied(v) if type(v) in (dict, list) else v for v in source]
    return cast(T, source)


def _forecast_line(line: ForecastLine) -> ForecastView:
    return {
        "topic": line.topic,
        "text": str(line.text),
        "grave": line.grave,
        "facts": [
            {
                "kind": fact.kind,
                "detail": fact.detail if isinstance(fact.detail, int | str) else None,
                "verdict": likelihood.verdict,
                "least": likelihood.least,
                "most": likelihood.most,
            }
            for fact, likelihood in line.claims
        ],
    }


def on_offer(state: State) -> Offers:
    """While planning."""
    table = state.copy()
    table.draft, table.agenda = None, state.agenda[:1]
    found = next((each for each in _latest() if each.table == table), None)
    if found is None:
        found = Offers(table, action_outlines(state.copy()))
        _latest()[:] = [found]
    return found


def action_views(state: State) -> list[ActionView]:
    """While planning."""
    return [each.whole() for each in on_offer(state).actions]


def forecast_views(state: State) -> list[ForecastView]:
    """While planning."""
    found = on_offer(state)
    if found.forecast is None:
        found.forecast = list(map(_forecast_line, forecast(state)))
    return found.forecast
