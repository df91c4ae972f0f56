"""A pseudo-language, which shows up text that does not come from a whole, extracted message.

It is a real catalogue, made from what Babel extracts. Each message has its letters swapped for
Cyrillic ones and stands between ⟦ and ⟧. Give players `NAMES`, so that they hold no Latin letter.

    with pseudo_language():
        assert untranslated(board.render(scene), board.label(scene, move)) == []
"""

import functools
import re
import string
from contextlib import contextmanager
from html.parser import HTMLParser

from darwin_table import i18n
from darwin_table.i18n.translation import Translation, key
from darwin_table.ui.markup import Markup
from tests import languages
from tools import messages

NAMES = ["Άννα", "Βάσος", "Γιώτα", "Δήμος", "Ελένη"]
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_SWAPPED = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_READ_ATTRIBUTES = {"aria-label", "aria-valuetext", "alt", "placeholder", "title"}
_READ_ATTRIBUTES |= {"aria-description", "data-why"}
_NOT_PROSE = {"code", "textarea"}


def _translated(message):
    pieces = re.split(r"(\{\w+[^{}]*\})", message)
    pieces[::2] = [piece.translate(_SWAPPED) for piece in pieces[::2]]
    return f"⟦{''.join(pieces)}⟧"


@functools.cache
def entries():
    return {
        key(messages.english(message)[0], message.context): (
            list(map(_translated, message.id)) if message.pluralizable else _translated(message.id)
        )
        for message in messages.extract()
        if message.id
    }


def _shape(value):
    """A message and the messages in its places, which settle what forms are asked for."""
    message = getattr(value, "message", value)
    if not isinstance(message, i18n.Message):
        return None
    return message.id, message.context, *map(_shape, message.places.values())


class _Pseudo(Translation):
    def __init__(self):
        super().__init__("qps", entries())
        self.said = {}

    def pieces(self, message, form=""):
        if message.places and any((shape := _shape(message))[2:]):
            self.said[shape] = message
        return super().pieces(message, form)


@contextmanager
def pseudo_language():
    """Whatever is said in it is then said in each real language, where no form may be lacking."""
    with i18n.speaking(pseudo := _Pseudo()):
        yield
    for code in languages.offered():
        with languages.spoken(code) as translation:
            for message in pseudo.said.values():
                translation.pieces(message)


class _Prose(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.text, self.labels, self._skipping = "", [], False
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.labels += [value for name, value in attrs if name in _READ_ATTRIBUTES and value]
        self._skipping |= tag in _NOT_PROSE
        self.text += "\n"

    def handle_endtag(self, tag):
        self._skipping &= tag not in _NOT_PROSE
        self.text += "\n"

    def handle_data(self, data):
        self.text += "" if self._skipping else data


def untranslated(*shown, allow=None):
    """What, in these texts, markups and nested lists of them, is English or a cut message.

    `allow` is a pattern for what is the same in every language, such as a move or a file's name.
    """
    found = []
    for each in shown:
        if isinstance(each, Markup):
            prose = _Prose(each)
            found += untranslated(prose.text, prose.labels, allow=allow)
        elif isinstance(each, str | i18n.Message):
            text = re.sub(allow, "", str(each)) if allow else str(each)
            found += re.findall(r"[^\n⟦⟧]*[A-Za-z]{2}[^\n⟦⟧]*", text)
            if text.count("⟦") != text.count("⟧"):
                found.append(text)
        elif isinstance(each, dict):
            found += untranslated(*each.values(), allow=allow)
        elif isinstance(each, list | tuple):
            found += untranslated(*each, allow=allow)
    return list(dict.fromkeys(found))
