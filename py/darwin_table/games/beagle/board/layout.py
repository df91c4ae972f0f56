"""The table's parts, in reading order. assets/10-table.css arranges them for each screen."""

from darwin_table.games.beagle.board import camp, drawers, island, party, symbols, tonight
from darwin_table.games.beagle.board.desk import desk
from darwin_table.games.beagle.board.drawers import Tab, drawer
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.panel import Panel
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.board.voyage import voyage
from darwin_table.games.beagle.view import View
from darwin_table.i18n import lazy_pgettext
from darwin_table.ui.markup import Child, Markup, classes, h, part

_PARTY_TAB = Tab(lazy_pgettext("a tab", "Party"), symbols.DETERMINATION)


def _drawers(board: BoardIndex, panel: Panel) -> Child:
    posts = h("div", panel.posts(board), class_="vb-posts"), camp.rounds(board, panel.usual_sky)
    sheet = h("h2", panel.heading), panel.sheet(board)
    return (
        drawer(board, drawers.CAMP, panel.posts_tab, posts),
        drawer(board, drawers.BUILD, panel.workshop_tab, panel.workshop(board)),
        drawer(board, drawers.PARTY, _PARTY_TAB, party.details(board)),
        drawer(board, drawers.SHEET, panel.sheet_tab, sheet),
    )


def _alert(view: View, panel: Panel) -> tonight.Alert:
    if outcome := view["outcome"]:
        return tonight.Alert(panel.emblem, outcome["reason"], grave=not outcome["won"])
    return panel.alert(view)


def _needs_the_desk(board: BoardIndex) -> bool:
    """More than the map: for a story, or for a question that is not about places."""
    of_places = any(key.startswith(("space:", "waters:")) for key in board.moves)
    return board.story.telling or not (board.asked in ("", "plan", "pawns") or of_places)


def layout(board: BoardIndex) -> Markup:
    view, panel = board.view, panel_for(board.view["scenario"])
    if view["voyage"] and (board.asked == "interlude" or "voyage" in board.scene.picks):
        return h("div", voyage(board, view["voyage"]), desk(board), class_="vb-table vb-ashore")
    return part(
        "beagle-table",
        "div",
        party.vitals(board, panel.marks(view), panel.vitals(board)),
        camp.stores(board),
        camp.goal(board),
        tonight.line(_alert(view, panel), outdated=board.awaits_forecast),
        panel.chart(board),
        _drawers(board, panel),
        desk(board),
        class_=classes(
            f"vb-table vb-playing vb-scenario-{view['scenario']}",
            vb_wide=panel.margin != island.NO_MARGIN,
            vb_reading=_needs_the_desk(board),
            vb_at_the_desk=drawers.at_the_desk(board),
        ),
    )
