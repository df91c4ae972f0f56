"""What a small screen keeps one tap away: the score in full, and the theories on display."""

from darwin_table.games.footsteps.board.names import FootstepsScene
from darwin_table.games.footsteps.state import Decision
from darwin_table.i18n import gettext
from darwin_table.ui.controls import step_control
from darwin_table.ui.markup import Markup, h, icon, part

SCORE, OFFERS = "score", "offers"
"""Each is a pick, which is set while its page is open. The score stays open from move to move."""


def _decision(scene: FootstepsScene) -> str | None:
    return scene.view["decision"] if scene.moves else None


def shows_score(scene: FootstepsScene) -> bool:
    """It lies in the place of the notebook's theories, unless one of those must be given up."""
    return SCORE in scene.picks and _decision(scene) != Decision.RETURN


def shows_offers(scene: FootstepsScene) -> bool:
    """They lie in the place of the chart, which a preview or a hint takes back."""
    if _decision(scene) == Decision.THEORY:
        return True
    return OFFERS in scene.picks and not (scene.preview or scene.hint)


def switches(scene: FootstepsScene) -> tuple[Markup, Markup]:
    return (
        _switch(OFFERS, "fs-theory", gettext("On offer"), is_open=shows_offers(scene)),
        _switch(SCORE, "fs-publication", gettext("Score"), is_open=shows_score(scene)),
    )


def _switch(page: str, symbol: str, label: str, *, is_open: bool) -> Markup:
    return part(
        f"fs-show-{page}",
        "div",
        icon(symbol),
        h("span", label),
        step_control(None, **{page: None if is_open else "open"}),
        aria_pressed="true" if is_open else "false",
        class_="button fs-switch",
    )
