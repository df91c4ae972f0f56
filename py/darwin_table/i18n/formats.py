"""Lists and numbers, as the language in use writes them."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import reduce

from darwin_table.i18n import catalogue
from darwin_table.i18n.messages import Message, Text, gettext, lazy, pgettext

_PLAIN = str.maketrans({"ł": "l", "ø": "o", "œ": "oe", "æ": "ae", "’": "'", "\N{SOFT HYPHEN}": ""})
"""What Unicode does not take apart."""


def listing(items: Iterable[object]) -> str:
    """A list such as "a, b and c". No items give no text."""
    *others, last = [str(item) for item in items] or [""]
    return gettext("{others} and {last}", others=_run(others), last=last) if others else last


def lazy_listing(items: Iterable[Text]) -> Text:
    """`listing`, looked up when it is shown."""
    *others, last = list(items) or [""]
    return lazy("{others} and {last}", others=reduce(_pair, others), last=last) if others else last


def alternatives(items: Iterable[object]) -> str:
    """A list such as "a, b or c"."""
    *others, last = [str(item) for item in items] or [""]
    return gettext("{others} or {last}", others=_run(others), last=last) if others else last


def series(items: Iterable[Text]) -> str:
    """Items that may hold commas themselves, such as "a, b; c"."""
    said = list(map(str, items))
    if not (said and catalogue.translation):
        return "; ".join(said)
    return reduce(lambda a, b: gettext("{first}; {second}", first=a, second=b), said)


def paragraph(sentences: Iterable[Text]) -> str:
    """Whole sentences one after another, in such a way that `keep` still finds their messages."""
    said = list(filter(None, map(str, sentences)))
    if not (said and catalogue.translation):
        return " ".join(said)
    return reduce(lambda a, b: str(Message("{a} {b}", {"a": a, "b": b})), said)


def _run(items: Sequence[Text]) -> Text:
    """Items between commas. A translation must be able to reach each, to inflect it."""
    return reduce(_pair, items) if catalogue.translation else ", ".join(map(str, items))


def _pair(first: Text, second: Text) -> Text:
    return lazy("{first}, {second}", first=first, second=second)


def ordinal(place: int) -> str:
    """A place at a table, from 1st to 5th."""
    match place:
        case 1:
            return pgettext("place", "1st")
        case 2:
            return pgettext("place", "2nd")
        case 3:
            return pgettext("place", "3rd")
    return pgettext("place", "{n}th", n=place)


def signed(number: int) -> str:
    """With a true minus sign, or a plus."""
    return f"+{number}" if number >= 0 else f"−{-number}"


def day(iso: str) -> str:
    """A date such as 2027-02-12, in figures. Any other text stays as it is."""
    match iso.split("-"):
        case [year, month, day]:
            # Translators: put the three in your language's order, such as {day}.{month}.{year}
            return pgettext("date", "{year}-{month}-{day}", year=year, month=month, day=day)
    return iso


def folded(text: str) -> str:
    """Without case or accents, for searching."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    return "".join([each for each in apart if not unicodedata.combining(each)])
