"""Every sentence that a player reads, as a whole message with named places.

    gettext("{name} takes the {tile}.", name=name, tile=tile)
    ngettext("{n} guide is left.", "{n} guides are left.", guides)
    TITLE = lazy("The market")

Babel extracts the messages, so each is a string literal inside the call. No code edits a finished
sentence or glues one from fragments. See docs/architecture.md.
"""

from darwin_table.i18n.catalogue import cache, language, speaking, use
from darwin_table.i18n.formats import (
    alternatives,
    day,
    folded,
    lazy_listing,
    listing,
    ordinal,
    paragraph,
    series,
    signed,
)
from darwin_table.i18n.keeping import keep, recall
from darwin_table.i18n.messages import (
    Message,
    Text,
    gettext,
    lazy,
    lazy_ngettext,
    lazy_pgettext,
    ngettext,
    npgettext,
    pgettext,
)

__all__ = [
    "Message",
    "Text",
    "alternatives",
    "cache",
    "day",
    "folded",
    "gettext",
    "keep",
    "language",
    "lazy",
    "lazy_listing",
    "lazy_ngettext",
    "lazy_pgettext",
    "listing",
    "ngettext",
    "npgettext",
    "ordinal",
    "paragraph",
    "pgettext",
    "recall",
    "series",
    "signed",
    "speaking",
    "use",
]
