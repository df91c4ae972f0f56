"""Around the map: the rounds and the goal, the stores, the threats, the camp and the Inventions."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from darwin_table import i18n
from darwin_table.games.beagle.board import art, names, symbols, tonight
from darwin_table.games.beagle.board.index import GOAL, BoardIndex
from darwin_table.games.beagle.board.redrawing import remembered
from darwin_table.games.beagle.components import Field, Good, Item, Level
from darwin_table.games.beagle.engine.position import Slot
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.view import View
from darwin_table.games.beagle.view.shapes import GoalView, InventionView, RoundView
from darwin_table.i18n import (
    Message,
    Text,
    alternatives,
    gettext,
    lazy,
    lazy_pgettext,
    listing,
    ngettext,
    pgettext,
    series,
)
from darwin_table.ui.board import Explanation
from darwin_table.ui.markup import Child, Markup, classes, h, icon, part

_SHORT_NAMES = {
    Good.MEDICINE: lazy_pgettext("short name of a good", "Medicine"),
    Good.LARGE_TREE: lazy_pgettext("short name of a good", "Trees"),
    Good.BARREL: lazy_pgettext("short name of a good", "Barrels"),
    Good.FULL_BARREL: lazy_pgettext("short name of a good", "Water"),
    Good.DARWIN_TOKEN: lazy_pgettext("short name of a good", "Tokens"),
    Good.COMMON_DETERMINATION: lazy_pgettext("short name of a good", "Shared"),
}


class OwnInvention(NamedTuple):
    """A scenario's own Invention."""

    id: str
    name: Text
    symbol: str
    about: Text
    rule: str
    built: bool = False
    kind: str = "invention"
    """Of the place that its moves have."""
    cost: Mapping[Good, int] | None = None
    missing: Sequence[str] = ()
    """Without a `cost`, both are read from its action, and so shown only while planning."""

    def explanation(self) -> Explanation:
        return Explanation(self.name, [self.about], art.emblem(self.symbol), self.rule)


def _day(day: RoundView, today: int, usual_sky: str) -> Markup:
    sky = [icon(symbols.WEATHER_DICE[die], f"vb-sky-{die}") for die in day["dice"]]
    if day["note"]:
        sky.append(icon(symbols.DICE))
    look = classes(vb_past=day["round"] < today, vb_today=day["round"] == today)
    weather = h("span", sky or icon(usual_sky, "vb-fair"))
    return h("span", h("b", day["round"]), weather, class_=look)


def round_words(view: View) -> Message:
    return lazy("Round {round} of {rounds}", round=view["round"], rounds=view["rounds"])


def rounds(board: BoardIndex, usual_sky: str) -> Markup:
    return _rounds(
        board, "rounds:", board.view["weather"]["rounds"], board.view["round"], usual_sky
    )


@remembered
def _rounds(
    board: BoardIndex, key: str, every: list[RoundView], today: int, usual_sky: str
) -> Markup:
    days = [_day(day, today, usual_sky) for day in every]
    label = gettext(
        "Round {round} of {rounds}, and the weather to come",
        round=today,
        rounds=len(every),
    )
    return part(
        "beagle-rounds", "div", board.piece(key, label, days, class_="vb-rounds", apart=True)
    )


def goal_words(view: View) -> list[str]:
    return [
        gettext(
            "{goal}: {have} of {need}.", goal=each["label"], have=each["have"], need=each["need"]
        )
        for each in view["goal"]
    ]


def goal(board: BoardIndex) -> Markup:
    return _goal(board, GOAL, board.view["goal"], goal_words(board.view))


@remembered
def _goal(board: BoardIndex, key: str, steps: list[GoalView], words: list[str]) -> Markup:
    parts = []
    for each in steps:
        have, need = each["have"], each["need"]
        share = min(100, 100 * have // need) if need else 100
        figure = h("b", have >= need and icon(symbols.TICK), f"{have}/{need}")
        bar = h("svg", h("rect", width=f"{share}%", height="100%"), class_="vb-progress")
        parts.append(
            h("span", h("span", each["label"]), figure, bar, class_=classes(good=have >= need))
        )
    label = sentences(gettext("The goal."), *words)
    shown = board.piece(
        key, label, h("strong", gettext("Goal")), h("span", parts), class_="vb-goal", apart=True
    )
    return part("beagle-goal", "div", shown)


def store_words(view: View, good: Good) -> str:
    return _store_words(good, view["stock"][good], view["future"].get(good, 0))


@i18n.cache
def _store_words(good: Good, amount: int, coming: int) -> str:
    held = str(good.times(amount))
    if coming:
        return gettext("{goods}, and {n} on the way", goods=held, n=coming)
    return held


@i18n.cache
def _store(good: Good, amount: int, coming: int) -> Markup:
    return h(
        "span",
        icon(symbols.GOODS[good]),
        h("span", h("b", amount, data_count=True), coming > 0 and h("em", f"+{coming}")),
        h("small", _SHORT_NAMES.get(good, good.heading)),
        class_=classes("vb-store", f"vb-good-{good}", vb_none=not amount),
    )


def stores(board: BoardIndex) -> Markup:
    view = board.view
    held = series(store_words(view, good) for good in view["stock"])
    goods = [_store(good, n, view["future"].get(good, 0)) for good, n in view["stock"].items()]
    shelf = board.piece(
        "stores:", names.headed(gettext("Stores"), held), goods, class_="vb-stores", apart=True
    )
    return part("beagle-stores", "div", shelf)


def _threat(board: BoardIndex, slot: Slot) -> Markup:
    name = board.view["threats"][slot]
    if not name:
        empty = gettext("No threat")
        return board.piece(f"threat:{slot}", empty, empty, class_="vb-threat vb-empty")
    shown = names.card(name)
    pressing = slot is Slot.LEFT and bool(tonight.about_to_strike(board.view))
    note = str(names.KINDS["wreckage"]) if shown["kind"] == "wreckage" else gettext("Threat")
    if pressing:
        note = gettext("Strikes next")
    return board.piece(
        f"threat:{slot}",
        names.headed(note, shown["name"]),
        h("small", pressing and icon(symbols.DANGER), note),
        art.illustration(name),
        h("b", shown["name"], data_piece=f"threat-{name}"),
        class_=classes("vb-threat", f"vb-kind-{shown['kind']}", vb_pressing=pressing),
        apart=True,
    )


def post(
    board: BoardIndex, key: str, symbol: str, name: Text, figure: Child = None, note: Text = ""
) -> Markup:
    """A place for pawns: a symbol, a name, and perhaps a figure, which `note` puts in words."""
    return _post(board, key, icon(symbol), name, figure, note)


@remembered
def _post(
    board: BoardIndex, key: str, picture: Markup, name: Text, figure: Child, note: Text
) -> Markup:
    top = h("span", picture, figure is not None and h("b", figure))
    label = names.headed(name, note) if note else name
    return board.piece(
        key, label, top, h("small", art.fitted(name, 8)), class_="vb-post", apart=True
    )


def level_words(which: Level, height: int) -> str:
    return gettext("{level} {n}", level=which.label, n=height)


def level(board: BoardIndex, which: Level) -> Markup:
    height = board.view["levels"][which]
    return post(board, f"level:{which}", symbols.LEVELS[which], which.label, height, str(height))


def chores(board: BoardIndex) -> list[Markup]:
    named = {
        Field.ARRANGE: pgettext("short for Arrange Camp", "Arrange"),
        Field.REST: str(Field.REST.label),
    }
    return [
        post(board, f"field:{field}", symbols.FIELDS[field], name) for field, name in named.items()
    ]


def event_deck(board: BoardIndex) -> Markup:
    cards = board.view["decks"]["events"]
    note = ngettext("{n} card to come", "{n} cards to come", cards)
    top = art.deck(board.view["decks"]["next_back"] or "event")
    return _post(board, "deck:", top, gettext("Events"), cards, note)


def _shelter(board: BoardIndex) -> Markup:
    if board.view["shelter"]:
        note = pgettext("the Shelter", "built")
    elif board.view["sheltered"]:
        note = pgettext("the Shelter", "natural")
    else:
        note = pgettext("the Shelter", "not built")
    mark = icon(symbols.TICK, "good") if board.view["sheltered"] else icon(symbols.CROSS, "bad")
    return post(board, "level:shelter", symbols.LEVELS["shelter"], gettext("Shelter"), mark, note)


def island_posts(board: BoardIndex) -> Child:
    beasts = len(board.view["decks"]["hunting"])
    quarry = ngettext("{n} beast", "{n} beasts", beasts)
    hunting = art.deck("beast") if beasts else icon(symbols.FIELDS["hunt"])
    return (
        [_threat(board, slot) for slot in Slot],
        event_deck(board),
        _shelter(board),
        [level(board, which) for which in Level],
        _post(board, "field:hunt", hunting, Field.HUNT.label, beasts, quarry),
        chores(board),
    )


def invention_words(invention: InventionView) -> str:
    if invention["built"]:
        return gettext("It is built.")
    if invention["coming"]:
        return gettext("It is built, and ready after the actions.")
    missing = listing(invention["missing"])
    cost = alternatives(filter(None, map(names.cost_words, invention["costs"])))
    words = sentences(
        missing and gettext("It still needs {needs}.", needs=missing),
        cost and gettext("It costs {goods}.", goods=cost),
    )
    return words or gettext("It can be built.")


def _price(costs: Iterable[Mapping[Good, int]]) -> Child:
    """A stroke parts the ways to pay, and not the goods of one way."""
    goods = [[(n, icon(symbols.GOODS[good])) for good, n in cost.items()] for cost in costs if cost]
    return [("/" * bool(index), each) for index, each in enumerate(goods)] or pgettext(
        "a price", "free"
    )


@remembered
def _invention(board: BoardIndex, key: str, invention: InventionView, *, wanted: bool) -> Markup:
    item, done = invention["item"], invention["built"] or invention["coming"]
    missing, owner = invention["missing"], invention["owner"]
    note: Child = icon(symbols.TICK) if done else _price(invention["costs"])
    if missing:
        note = art.fitted(missing[0], 10), len(missing) > 1 and "…"
    return board.piece(
        key,
        names.headed(item.label, invention_words(invention)),
        icon(symbols.ITEMS[item]),
        h("b", art.fitted(item.label, 9)),
        h("small", note),
        owner and not done and art.portrait(owner),
        class_=classes(
            "vb-invention",
            vb_built=done,
            vb_wanting=missing,
            vb_marked=invention["marked"],
            vb_wanted=wanted,
        ),
        apart=True,
    )


def _own_invention(board: BoardIndex, plan: OwnInvention) -> Markup:
    key = f"{plan.kind}:{plan.id}"
    actions = [each for each in board.view["actions"] if board.key(each["place"]) == key]
    note: Child = icon(symbols.TICK) if plan.built else None
    missing = plan.missing
    if plan.cost is not None and not plan.built:
        note = missing[0] if missing else _price([plan.cost])
    elif actions:
        built = [str(each["item"].label) for each in board.view["inventions"] if each["built"]]
        missing = [need for need in actions[0]["needs"] if need not in built]
        note = missing[0] if missing else _price([actions[0]["cost"]])
    name = plan.name if " " in str(plan.name) else art.fitted(plan.name, 8)
    content = icon(plan.symbol), h("b", name), h("small", note)
    look = classes("vb-invention vb-special", vb_built=plan.built, vb_wanting=missing)
    return board.piece(key, plan.name, content, class_=look, apart=True)


def inventions(
    board: BoardIndex, own: Sequence[OwnInvention], wanted: Collection[Item] = ()
) -> Child:
    """The `wanted` ones, which the goal needs, are starred."""
    return (
        [_own_invention(board, each) for each in own],
        [
            _invention(board, f"invention:{each['item']}", each, wanted=each["item"] in wanted)
            for each in board.view["inventions"]
        ],
    )
