"""The ship's journal: a game told as a story, from its moves alone. Nothing of it is saved.

This is the module that `Board.chronicle` names.
"""

from darwin_table.core.game import Game
from darwin_table.games.beagle import pictures, tales
from darwin_table.games.beagle.about import ABOUT
from darwin_table.games.beagle.chronicle.account import Account
from darwin_table.games.beagle.engine.model import State
from darwin_table.i18n import gettext, language
from darwin_table.ui.markup import Markup, h
from darwin_table.ui.widgets import button, buttons, dialog

__all__ = ["page", "pictures", "reading", "tales"]
"""Importing `pictures` and `tales` has the page fetch them with this."""

_SEALED = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
"""The saved page runs no script and fetches nothing."""


def reading(game: Game[State], until: tuple[int, int] | None = None) -> Markup:
    save = button(gettext("Save as a page"), "save-chronicle", symbol="tool-file")
    account = Account(game, 3, until)
    return dialog("chronicle", gettext("The journal"), account.drawn(), buttons(save))


def page(game: Game[State]) -> Markup:
    """A whole document, but for the styles, font and symbols that `Dom.savePage` adds."""
    account = Account(game, 1)
    head = (
        h("meta", charset="utf-8"),
        h("meta", http_equiv="Content-Security-Policy", content=_SEALED),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", game.title or account.title),
    )
    credit = gettext(
        "Played on Darwin’s Table, an unofficial fan implementation of “{game}” ({credit}). Its "
        "words are model-written, and neither they nor the pictures are the publisher’s. Icons: "
        "game-icons.net, CC BY 3.0. Type: Alegreya, SIL Open Font License.",
        game=ABOUT.title,
        credit=ABOUT.credit,
    )
    body = h("body", h("main", account.drawn()), h("footer", credit), class_="vj-page")
    return h("html", h("head", head), body, lang=language())
