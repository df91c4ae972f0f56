"""The parts of the table that a small screen keeps behind tabs, in the desk's place."""

from typing import NamedTuple

from darwin_table.games.beagle.board.index import TAB, WORKING_IN, BoardIndex
from darwin_table.i18n import Text
from darwin_table.ui.controls import step_control
from darwin_table.ui.markup import Child, Markup, classes, h, icon, part

CAMP, BUILD, PARTY, SHEET = "camp", "build", "party", "sheet"
DESK = "desk"
"""The value of the pick that shuts every drawer."""
_PANES = {CAMP: "posts", BUILD: "workshop", PARTY: "party", SHEET: "sheet"}


class Tab(NamedTuple):
    name: Text
    """One short word."""
    symbol: str


def _usual(board: BoardIndex) -> str:
    return BUILD if board.scene.picks.get(WORKING_IN) == BUILD else CAMP


def _chosen(board: BoardIndex) -> str:
    placing = board.asked == "plan" and "confirm" not in board.scene.moves and not board.has_news
    return board.scene.picks.get(TAB, _usual(board) if placing else DESK)


def at_the_desk(board: BoardIndex) -> bool:
    """Whether the desk has the place that it shares. While pawns are free, a drawer has it."""
    return bool(board.opened) or _chosen(board) == DESK


def drawer(board: BoardIndex, key: str, tab: Tab, content: Child) -> Markup:
    """A tab, and the pane that it shows. Where there is room for the pane, the tab is hidden."""
    pulled = key == _chosen(board) or (key, _chosen(board)) == (_usual(board), DESK)
    shown, pane = pulled and not at_the_desk(board), f"beagle-{_PANES[key]}"
    working = {WORKING_IN: key} if key in (CAMP, BUILD) else {}
    handle = part(
        f"vb-tab-{key}",
        "div",
        step_control(tab=DESK if shown else key, open=None, **working),
        icon(tab.symbol),
        h("small", tab.name),
        class_="vb-tab",
        aria_expanded=str(shown).lower(),
        aria_controls=pane,
    )
    contents = part(
        pane, "section", content, class_="pane vb-pane", aria_label=str(tab.name), tabindex=0
    )
    return part(
        f"vb-drawer-{key}", "div", handle, contents, class_=classes("vb-drawer", vb_pulled=pulled)
    )
