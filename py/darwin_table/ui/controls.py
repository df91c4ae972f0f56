"""The attributes that make an element, HTML or SVG, do something. Pass them to `h` as a child.

The page gives every control keyboard focus, Enter and Space, and arrow keys to its neighbours.
Beside these, it reads these marks:

- `data_piece="A01"`: when the piece is drawn somewhere else after a move, it travels there. A new
  piece comes from the element named by `data_from`, a piece too, or else fades in. Put it on an
  element with no `transform` of its own.
- `data_count=True`, on an element that holds only a number: it counts up to its new value.
- `data_drag="key=value"`: dragging it sets these picks; dropping it on a control activates that.
- `data_from_the_top=plies`: when it appears or changes, the page scrolls back to its top.
- `data_spot="key"`: names a piece whose use keeps changing. The keyboard's focus then moves on from
  it, whereas it stays with any other control that has an `id`.
- `data_repeats=True`, on a control with an `id` that is harmless to press twice, such as Rotate:
  each tap of a double tap counts. Everywhere else a double tap is one tap.
"""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlencode

from darwin_table.ui.markup import Attributes


def _control(label: str | None, **data: str | bool | None) -> Attributes:
    return {"role": "button", "tabindex": 0, "aria_label": label, **data}


def move_control(
    move: str,
    label: str | None = None,
    *,
    preview: bool = False,
    warning: str | None = None,
    then: str | None = None,
    picks: Mapping[str, str] | None = None,
) -> Attributes:
    """Plays a legal move. `label` names a control that has no text of its own.

    With `preview`, hover, focus or a first touch sets `Scene.preview`, and a second touch plays.
    A preview must not shift the layout. `warning` is the board's, which the page asks about first.
    `then` has further moves, between commas, played in the same tap for as long as they are legal.
    `picks` are set afterwards, as by a step control.
    """
    if warning:
        return _control(
            label, data_step=True, data_confirm=move, aria_description=warning, data_preview=preview
        )
    after = urlencode(picks) if picks else None
    return _control(label, data_move=move, data_preview=preview, data_then=then, data_picks=after)


@lru_cache(maxsize=256)
def step_control(label: str | None = None, /, **picks: str | int | None) -> Attributes:
    """Leads towards a move, or opens something, by changing `Scene.picks`. None clears a pick."""
    changes = urlencode({key: "" if value is None else value for key, value in picks.items()})
    return _control(label, data_step=changes or True)


def signal_control(
    signal: str, label: str | None = None, *, warning: str | None = None
) -> Attributes:
    """Gives the rules an unlisted input; see `Rules.accepts_signal`. `warning` is as for a move."""
    return _control(label, data_signal=signal, aria_description=warning)


@lru_cache(maxsize=256)
def info_control(piece: str, label: str | None = None, *, why: str | None = None) -> Attributes:
    """Shows `Board.explain(scene, piece)`, headed by `why` the piece cannot be played now."""
    return _control(label, data_info=piece, data_why=why)


def reveal_control(label: str | None = None) -> Attributes:
    """On a shared screen, asks for the hand-over that shows the deciding seat's secrets."""
    return _control(label, data_step=True, data_action="hand-over")


def cover_control(label: str | None = None) -> Attributes:
    """On a shared screen, hides the secrets that `reveal_control` showed."""
    return _control(label, data_action="cover")


def replay_control(part: int, label: str | None = None) -> Attributes:
    """Opens the replay at the latest attempt at a part of the game; see `Presenter.part`."""
    return _control(label, data_action="replay", data_value=str(part))


def rule_control(rule: str, label: str | None = None) -> Attributes:
    """Opens the rules at an id such as "F-31"."""
    return _control(label, data_action="rule", data_value=rule)
