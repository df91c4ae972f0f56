"""The desk: what has just happened, and what there is to decide."""

from collections.abc import Sequence
from typing import NamedTuple

from darwin_table.games.beagle.board import (
    art,
    drawers,
    explanations,
    names,
    planning,
    symbols,
    telling,
)
from darwin_table.games.beagle.board.answers import small_print
from darwin_table.games.beagle.board.index import CONCEDE, GOAL, BoardIndex
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.campaign.leg import Forfeit
from darwin_table.games.beagle.campaign.sitting import SittingEnded, forfeit_text
from darwin_table.games.beagle.components import Phase
from darwin_table.games.beagle.engine.dice import Die
from darwin_table.games.beagle.engine.events import ScenarioBegan
from darwin_table.games.beagle.view.shapes import ActionView, MoveView, QuestionView
from darwin_table.i18n import gettext, lazy, ngettext
from darwin_table.ui.controls import rule_control, step_control
from darwin_table.ui.markup import Child, Markup, classes, h, icon, part

EVERY_ACTION, TRAY = "actions", "tray"
"""What the desk can open besides a piece."""
_ROUTINE = (Phase.MORALE, Phase.PRODUCTION, Phase.WEATHER)
"""A question that one of these phases asks is headed by it, or would seem the last card's."""
_WINDOW_LABELS = {"pass": lazy("Carry on"), "continue": lazy("Ask me at each step")}


class Page(NamedTuple):
    """What the desk shows: a body that may scroll, above a foot that stays in view."""

    name: str
    body: Child
    foot: Child = None
    from_the_end: bool = False
    """Whether a body that overflows starts scrolled to its end."""


def _picture(board: BoardIndex, move: MoveView) -> Child:
    kind, name, detail = move["place"]["kind"], move["place"]["id"], move["place"]["detail"]
    question = board.view["question"]
    tiles = {str(each["space"]): each["tile"] for each in board.view["island"]}
    if kind in ("person", "pawn"):
        return art.portrait_in(board.view, name)
    if kind == "die" and question and board.view["plan"]:
        return art.die(board.view["plan"][0]["field"], question["dice"][Die(name)])
    if kind == "space" and (tile := tiles.get(name)):
        return art.terrain(tile["terrain"])
    if name in board.view["cards"] and kind in ("card", "skill", "invention"):
        return icon(symbols.of_card(name))
    if kind == "scenario":
        return icon(panel_for(board.view["scenario"]).sheet_tab.symbol)
    known = {"source": symbols.SOURCES.get(detail), "token": symbols.TOKENS.get(detail)}
    return icon(known.get(kind) or symbols.ARROW)


def _option(board: BoardIndex, move: MoveView) -> Markup:
    """An answer, with its small print."""
    text = h("b", move["label"]), [h("small", line) for line in small_print(board.view, move)]
    return h(
        "div",
        board.play(move["move"]),
        _picture(board, move),
        h("span", text),
        bool(move["warning"]) and icon(symbols.DANGER, "vb-warned"),
        class_="vb-option",
        data_first_focus=(board.asked != "window" or bool(board.opened)) and not move["warning"],
    )


def _options(board: BoardIndex, moves: Sequence[MoveView]) -> list[Markup]:
    return [_option(board, move) for move in moves]


def concession(board: BoardIndex) -> Child:
    label = next((each["label"] for each in board.view["moves"] if each["move"] == CONCEDE), None)
    if not label or CONCEDE not in board.scene.moves:
        return None
    return h("span", label, board.play(CONCEDE), class_="button quiet danger")


def _opener(label: str, symbol: str, what: str, *, first: bool = False) -> Markup:
    content = icon(symbol), label
    return h(
        "span", step_control(open=what), content, class_="button vb-opener", data_first_focus=first
    )


def _to_the_desk(label: str) -> Markup:
    """Shown only while a drawer lies over the desk."""
    return h("span", label, step_control(tab=drawers.DESK), class_="button vb-return")


def _close() -> Markup:
    control = step_control(gettext("Close"), open=None, read=1)
    return h("span", control, icon(symbols.CROSS), class_="vb-tool vb-close")


def _effects(board: BoardIndex) -> list[MoveView]:
    return [move for move in board.options if move["move"] not in ("confirm", *_WINDOW_LABELS)]


def _tray_opener(effects: Sequence[MoveView]) -> Child:
    label = gettext("Use something ({n})", n=len(effects))
    return bool(effects) and _opener(label, symbols.DETERMINATION, TRAY)


def _further(actions: Sequence[ActionView]) -> Child:
    """A small desk has room for a piece's first action, so its title tells of the others."""
    labels = [action["label"] for action in actions if not action["why_not"]]
    if len(labels) == len(set(labels)) == 2:
        return h("small", gettext("Below: {action}", action=labels[1]))
    more = len(labels) - 1
    return more > 0 and h(
        "small", ngettext("{n} more action below", "{n} more actions below", more)
    )


def _piece(board: BoardIndex, key: str) -> Child:
    shown = explanations.explain(board.view, key)
    rule = shown.rule and h("span", gettext("Rule"), rule_control(shown.rule), class_="to-rule")
    # What a tile itself offers comes before a Shelter that could be built there.
    actions = sorted(
        board.offers(key),
        key=lambda action: (bool(action["why_not"]), action["place"]["kind"] == "level"),
    )
    idle = all(action["why_not"] for action in actions)
    title = h("h2", shown.title, _further(actions), tabindex=-1, data_first_focus=idle)
    voyage = board.view["voyage"] and h(
        "span", gettext("The voyage so far"), step_control(voyage=1), class_="button"
    )
    about = h("div", [h("p", line) for line in shown.lines], shown.figure, class_="vb-about")
    offers = [planning.offer(board, action) for action in actions]
    uses = _options(board, board.moves.get(key, ()))
    return (
        h("div", shown.picture, title, rule, _close(), class_="vb-subject"),
        (uses, about, offers) if idle else (offers, uses, about),
        key == GOAL and h("div", voyage, concession(board), class_="buttons"),
    )


def _opened(board: BoardIndex) -> Child:
    if board.opened == EVERY_ACTION:
        title = h("div", h("h2", gettext("What can be done")), _close(), class_="vb-subject")
        return title, planning.every_action(board)
    if board.opened == TRAY:
        title = h("div", h("h2", gettext("Ready to use")), _close(), class_="vb-subject")
        return title, _options(board, _effects(board))
    return _piece(board, board.opened)


def _planning(board: BoardIndex) -> Page:
    effects = _effects(board)
    ready = "confirm" in board.scene.moves
    more = board.opened != EVERY_ACTION and any(not a["why_not"] for a in board.view["actions"])
    listed = more and _opener(
        gettext("All actions"),
        symbols.FIELDS["untyped"],
        EVERY_ACTION,
        first=not (ready or board.opened),
    )
    openers = h(
        "div",
        listed,
        _tray_opener(effects),
        class_="vb-openers",
    )
    begin = board.has_news and h(
        "span",
        gettext("Plan the day"),
        step_control(read=1, tab=None, working=None),
        class_="button primary vb-begin",
    )
    confirmation = planning.confirmation(board, (_to_the_desk(gettext("See the plan")), begin))
    if board.opened:
        return Page("opened", _opened(board), confirmation)
    # The forecast may come a moment later, so nothing stands below it.
    outlook, foot = (openers, planning.forecast(board)), (board.caution("confirm"), confirmation)
    if board.has_news:
        return Page("news", (telling.beats(board), outlook), foot)
    advice = h(
        "p", gettext("Tap anything outlined in orange to send pawns there."), class_="vb-prose"
    )
    title = h("h2", gettext("The plan for round {round}", round=board.view["round"]))
    body = title, planning.plan(board) or advice, outlook
    return Page("ready" if ready else "planning", body, foot)


def _ends_with_its_cause(board: BoardIndex) -> bool:
    """A card stands at the top of its page. Any other cause is the last thing that happened."""
    return board.asked != "interlude" and not telling.has_a_card(board)


def _window(board: BoardIndex, question: QuestionView) -> Page:
    effects = sorted(_effects(board), key=lambda each: each["move"] not in question["pressing"])
    safe = next((move for move in ("pass", "continue") if not board.warning(move)), None)
    onward = [
        h(
            "span",
            _WINDOW_LABELS[move],
            board.play(move),
            class_=classes("button", primary=move == safe, quiet=move != safe),
            data_first_focus=move == safe,
        )
        for move in ("continue", "pass")
        if move in board.scene.moves
    ]
    pager = board.caution("pass", _WINDOW_LABELS["pass"]), h("div", onward, class_="vb-pager")
    if board.opened:
        return Page("opened", _opened(board), pager)
    if any(isinstance(beat.heading, ScenarioBegan) for beat in board.story.beats):
        # Nothing threatens yet, so the opening words have the room.
        return Page("asking", (telling.beats(board), _tray_opener(effects)), pager)
    tray = h("div", _options(board, effects), class_="pane vb-answers vb-tray")
    ask = h("h2", question["prompt"])
    return Page("asking", telling.beats(board), (ask, tray, pager), _ends_with_its_cause(board))


def _question(board: BoardIndex, question: QuestionView) -> Page:
    body = telling.cause(board, question["card"])
    own = panel_for(board.view["scenario"]).answers(board)
    answers = h("div", own or _options(board, board.options), class_="pane vb-answers")
    leave = board.asked == "interlude" and concession(board)
    prompt, phase = question["prompt"], board.view["phase"]
    if question["kind"] == "choice" and not question["card"] and phase in _ROUTINE:
        prompt = names.headed(phase.label, prompt)
    from_the_end = question["card"] not in board.view["cards"] and _ends_with_its_cause(board)
    return Page("asking", body, (h("h2", prompt), answers, leave), from_the_end)


def _page(board: BoardIndex) -> Page:
    view = board.view
    if board.story.telling:
        return Page("telling", telling.beats(board), telling.pager(board))
    if not (board.asked and view["question"]):
        return Page("watching", (telling.beats(board), planning.plan(board)), from_the_end=True)
    if view["draft"] and board.opened:
        return Page("opened", _opened(board))
    if view["draft"]:
        aids = [move for move in board.options if move["place"]["kind"] not in ("pawn", "button")]
        foot = planning.staffing(board, view["draft"], _options(board, aids))
        return Page("staffing", planning.draft(board, view["draft"]), foot)
    if board.asked == "plan":
        return _planning(board)
    return (_window if board.asked == "window" else _question)(board, view["question"])


def _forfeit(board: BoardIndex, page: Page) -> Child:
    """A pause comes just before a tap's one or two moves, and most pages tell no story."""
    if page.name not in ("staffing", "planning", "ready", "opened"):
        return None
    lately = (event for entry in board.scene.journal[-3:] for event in entry.events)
    return [
        h(
            "p",
            icon(symbols.SHIP),
            h("span", forfeit_text(event.forfeit)),
            class_="vb-line vb-grave",
        )
        for event in lately
        if isinstance(event, SittingEnded) and event.forfeit is not Forfeit.LOSS
    ]


def desk(board: BoardIndex) -> Markup:
    page = _page(board)
    # A new id makes a new element, which starts unscrolled and lets its dice tumble in.
    turned = f"{board.scene.plies}-{board.story.page}" if board.story.beats else ""
    body = h(
        "div",
        h("div", _forfeit(board, page), page.body),
        id=f"vb-leaf-{page.name}-{board.opened or turned}".replace(" ", "-"),
        class_=classes("pane vb-leaf", vb_from_the_end=page.from_the_end),
        tabindex=0,
        role="group",
        aria_label=gettext("Details"),
    )
    return part(
        "beagle-desk",
        "section",
        body,
        h("div", page.foot, class_="pane vb-foot"),
        page.name not in ("news", "planning", "ready")
        and _to_the_desk(gettext("Back to the game")),
        class_=f"vb-{page.name}",
        aria_label=gettext("The desk"),
    )
