"""A line chart, for scores turn by turn and for winning chances."""

from collections.abc import Sequence
from math import ceil

from darwin_table.i18n import (
    Text,
    gettext,
    series,
)
from darwin_table.ui.markup import Markup, h
from darwin_table.ui.seats import seat_name, seat_shape

_WIDTH, _HEIGHT = 340, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 328, 10, 152
_MOST_MARKS = 14

Samples = Sequence[tuple[int, Sequence[float]]]


def chart(
    title: Text, axis: Text, names: Sequence[str], samples: Samples, *, per_cent: bool = False
) -> Markup:
    """One line for each name, through samples of (x, a value for each line)."""
    values = [value for _, row in samples for value in row]
    first, last = samples[0][0], max(samples[-1][0], samples[0][0] + 1)
    step = _round_step(max(values) - min(0, *values), 5)
    floor, ceiling = min(0, *values) // step * step, max(ceil(max(values) / step), 1) * step

    def figure(value: float) -> str:
        return gettext("{chance}%", chance=round(value)) if per_cent else str(round(value))

    def x(turn: int) -> float:
        return round(_LEFT + (turn - first) / (last - first) * (_RIGHT - _LEFT), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (value - floor) / (ceiling - floor) * (_BOTTOM - _TOP), 1)

    grid = [
        (
            h("path", d=f"M{_LEFT} {y(level)}H{_RIGHT}", class_="chart-grid"),
            h("text", figure(level), x=_LEFT - 6, y=y(level) + 4, text_anchor="end"),
        )
        for level in range(int(floor), ceiling + 1, step)
    ]
    ticks = [
        h("text", turn, x=x(turn), y=_BOTTOM + 18, text_anchor="middle")
        for turn in range(first, last + 1, _round_step(last - first, 8))
    ]
    marked = samples[:: -ceil(len(samples) / _MOST_MARKS)]
    lines = [
        h(
            "g",
            h("polyline", points=" ".join(f"{x(at)},{y(row[line])}" for at, row in samples)),
            [seat_shape(line, x(at), y(row[line]), 4) for at, row in marked],
            class_=f"chart-line seat-{line}",
        )
        for line in range(len(names))
    ]
    described = series(
        gettext(
            "{name}: {text}",
            name=name,
            text=", ".join(figure(row[line]) for _, row in reversed(marked)),
        )
        for line, name in enumerate(names)
    )
    caption = h("text", axis, x=(_LEFT + _RIGHT) / 2, y=_HEIGHT - 4, text_anchor="middle")
    drawing = h(
        "svg",
        (grid, ticks, caption, lines),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=f"{title}. {described}",
    )
    legend = h("p", [seat_name(line, name) for line, name in enumerate(names)], class_="legend")
    return h("figure", h("figcaption", title), drawing, legend, class_="chart")


def _round_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that cuts the span into at most `most` pieces."""
    steps = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))
