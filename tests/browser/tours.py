"""Read the page in one of its languages, without playing.

    PYTHONPATH=py python -m tests.browser.tours pl darwinci
    PYTHONPATH=py python -m tests.browser.tours de beagle-3 --only midway --pictures sheet.png

It prints each text of a tour once, or makes phone pictures and lists the faults of their layout.
"""

import argparse
from functools import partial

from darwin_table import i18n
from darwin_table.games.beagle.about import BASE_SCENARIOS
from darwin_table.ui.board import board_for
from darwin_table.ui.manual import pieces
from darwin_table.ui.markup import h
from tests import languages
from tests.browser import moments
from tests.browser.moments import Moment, now
from tests.browser.stills import SIZES, stills, tabs
from tests.games.beagle.screens import page, screens
from tests.page.tab import Element, parse
from tests.play.kit import released_store

_LONG_PHONE = (SIZES["phone"][0], 8000)
"""For a screen that is meant to scroll."""
_INLINE = {"b", "bdi", "code", "em", "i", "strong", "tspan"}
_LABELS = ("aria-label", "placeholder", "title", "aria-description", "data-why")


def shared(new_tab):
    tab = new_tab(released_store())
    setups = ["#setup=footsteps", "#setup=darwinci", "#setup=beagle"]
    for address in ("#", *setups, "#settings", "#statistics", "#bots"):
        tab.go(address)
        yield now(address, tab)
    tab.go("#new=footsteps&seats=human,human&names=Ada,Huxley&seed=7&first=0")
    tab.tap(move="take 1")
    for action in ("menu", "share", "log"):
        tab.do(action)
        yield now(action, tab)
        tab.do("dismiss")


def campaign(scenario, players, _):
    for name, (game, scene) in screens(scenario, players).items():
        yield Moment(name, page(game, scene))


def catalogue(name, _):
    yield Moment("pieces", h("div", pieces(board_for(name).catalogue(), ""), id="app"))


TOURS = {
    "shared": shared,
    "footsteps": moments.footsteps,
    "darwinci": moments.darwinci,
    "around": moments.around_the_board,
    "lessons": moments.lessons,
    **{
        f"beagle-{n}": partial(campaign, n, players) for n, players in enumerate((2, 1, 2, 4, 4, 3))
    },
    **{key: partial(campaign, key, 2) for key in BASE_SCENARIOS},
    **{f"{name}-pieces": partial(catalogue, name) for name in ("footsteps", "darwinci", "beagle")},
}


def texts(markup):
    """What is read or heard of some markup."""

    def of(element):
        yield from (element.attributes.get(name) or "" for name in _LABELS)
        inner = [each for each in element.children if isinstance(each, Element)]
        is_sentence = any(isinstance(each, str) and each.strip() for each in element.children)
        if is_sentence and all(each.tag in {*_INLINE, "span", "svg"} for each in inner):
            yield element.text
            return
        for child in element.children:
            yield from of(child) if isinstance(child, Element) else [child]

    return [text.strip() for text in of(parse(markup)) if any(map(str.isalpha, text))]


def faults(still, moment):
    """Of its layout on a phone."""
    size = SIZES["phone"] if 'class="game game-' in moment.markup else _LONG_PHONE
    return still.at(size).show(moment.markup, moment.spot).faults()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("language", choices=["en", *languages.CODES])
    parser.add_argument("tours", nargs="+", choices=TOURS)
    parser.add_argument("--only", default="", help="the moments whose names hold this")
    parser.add_argument("--pictures", metavar="FILE", help="a .png to write")
    asked = parser.parse_args()
    code = asked.language
    translation = languages.watchful(code) if code != "en" else None
    with i18n.speaking(translation), tabs() as new_tab:
        walked = (each for name in asked.tours for each in TOURS[name](new_tab))
        chosen = [each for each in walked if asked.only in each.name]
        if asked.pictures:
            _photograph(chosen, asked.pictures)
        else:
            _print(chosen)
    print(*sorted(translation.lacking if translation else ()), sep="\n")


def _print(chosen):
    seen = {}
    for name, markup, _ in chosen:
        print(f"## {name}")
        for text in texts(markup):
            gist = "".join(filter(str.isalpha, text))
            if gist not in seen:
                print(seen.setdefault(gist, text))


def _photograph(chosen, file):
    with stills() as still:
        for moment in chosen:
            print(f"## {moment.name}", *faults(still, moment), sep="\n")
            still.at(SIZES["phone"]).snap()
        still.save(file)


if __name__ == "__main__":
    main()
