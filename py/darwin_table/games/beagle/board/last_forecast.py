"""A plan is painted before its forecast is known. Till then the last one stands, faded."""

from darwin_table.games.beagle.view import View
from darwin_table.games.beagle.view.shapes import ForecastView

_LAST: dict[tuple[object, int], list[ForecastView]] = {}
"""At most one, by its scenario and round."""


def filled_in(view: View) -> View:
    day = view["scenario"], view["round"]
    if "forecast_to_come" in view:
        return {**view, "forecast": _LAST.get(day, [])}
    if view["forecast"]:
        _LAST.clear()
        _LAST[day] = view["forecast"]
    return view
