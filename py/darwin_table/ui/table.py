"""What surrounds a board: the prompt line, the tools, and the cards that float over it."""

from collections.abc import Sequence
from typing import Any

from darwin_table.core.game import Game
from darwin_table.i18n import (
    cache,
    gettext,
    lazy,
)
from darwin_table.play.presenter import Lesson
from darwin_table.play.scene import Scene
from darwin_table.ui.board import Board, Explanation
from darwin_table.ui.controls import move_control, rule_control
from darwin_table.ui.markup import Attributes, Child, Markup, classes, h, icon, part
from darwin_table.ui.seats import seat_mark, seat_name
from darwin_table.ui.widgets import (
    Notice,
    button,
    buttons,
    close_button,
    home_link,
    notice,
    tool_label,
)

STEP = {"data_step": True, "data_first_focus": True}


def table(
    game: Game[Any],
    title: str,
    bar: Markup,
    above: Child,
    board: Markup,
    card: Markup | None,
    lesson: Markup | None = None,
) -> Markup:
    return part(
        "game",
        "div",
        bar,
        h(
            "main",
            h("h1", title, class_="visually-hidden"),
            part("above", "div", above),
            part("table", "div", board),
        ),
        part("floating", "div", card, lesson),
        class_=classes("game", f"game-{game.name}", with_lesson=lesson),
        data_plies=game.plies,
    )


def bar(prompt: Child, status: Child, *tools: Child, beside: Child = None) -> Markup:
    return part(
        "bar",
        "header",
        home_link(),
        part("prompt", "div", prompt, tabindex=-1),
        part("status", "p", status, class_="status"),
        part("tools", "nav", *tools, aria_label=gettext("Tools")),
        beside,
        class_="bar",
    )


@cache
def playing_tools(*, can_undo: bool, can_hint: bool, among_friends: bool = False) -> Child:
    return (
        _tool(gettext("Undo"), "undo", "tool-undo", enabled=can_undo),
        _tool(gettext("Hint"), "hint", "tool-hint", enabled=can_hint),
        reading_tools(among_friends=among_friends),
        _tool(gettext("More"), "menu", "tool-menu"),
    )


def reading_tools(*, among_friends: bool = False) -> Child:
    log = _tool(gettext("Log"), "log", "tool-log")
    if among_friends:
        return log, _tool(gettext("Friends"), "friends", "tool-talk")
    return log, _tool(gettext("Share"), "share", "tool-share")


def _tool(label: str, action: str, symbol: str, *, enabled: bool = True) -> Markup:
    state: Attributes = {"disabled": not enabled, "title": label}
    return button(tool_label(label), action, None, state, kind="quiet tool", symbol=symbol)


@cache
def sound_switch(*, is_on: bool) -> Markup:
    label, symbol = gettext("Sounds"), "tool-sound" if is_on else "tool-silence"
    state = {"role": "switch", "aria_checked": str(is_on).lower(), "aria_label": label}
    return button(None, "sounds", None, state, {"title": label}, kind="quiet tool", symbol=symbol)


@cache
def status(stage: str, *, saved: bool) -> Child:
    mark = (
        (icon("tool-check"), gettext("Saved"))
        if saved
        else (icon("tool-warning"), gettext("Not saved"))
    )
    return h("span", stage), h("span", mark, class_=classes("saved", bad=not saved))


def prompt(board: Board[Any], scene: Scene[Any], *, ours: bool) -> Child:
    """Whose turn it is, and what they are choosing."""
    if scene.to_move is None:
        untold = board.is_telling(scene)
        return h("p", gettext("See how the day went") if untold else gettext("The game is over."))
    name, task = seat_name(scene.to_move, scene.name(scene.to_move)), board.prompt(scene)
    if ours:
        return h("p", task.ours.filled(name=name), class_="ours")
    return h(
        "p", task.theirs.filled(name=name), h("span", "…", class_="pondering", aria_hidden="true")
    )


def confirming_prompt(move: str, label: str, warning: str | None) -> Child:
    """After a first touch: what the move would do, and a second way to play it."""
    control = move_control(move, warning=warning)
    confirm = h(
        "button",
        gettext("Confirm"),
        control,
        type="button",
        class_="button primary",
        data_sure=True,
    )
    return h("p", label, class_="ours"), confirm


def hand_over(seat: int, name: str) -> Markup:
    named = h("bdi", name)
    return h(
        "section",
        seat_mark(seat),
        h("h2", lazy("Pass the screen to {name}", name=named)),
        h("p", gettext("Everyone else, look away: the next screen shows secrets."), class_="soft"),
        button(h("span", lazy("I am {name}", name=named)), "take-over", None, STEP, kind="primary"),
        button(gettext("Back to the table"), "cancel-hand-over"),
        class_="hand-over panel",
        aria_label=gettext("Hand-over"),
    )


def covered(seat: int, name: str) -> Markup:
    """The hand-over has been put off, and the open table is on show."""
    return h(
        "section",
        h("p", lazy("{name} needs the screen alone to go on.", name=seat_name(seat, name))),
        buttons(button(gettext("Hand over"), "hand-over", None, STEP, kind="primary")),
        class_="notice",
        aria_label=gettext("Hand-over"),
    )


def awaiting(seat: int, name: str) -> Markup:
    """Play by link: the turn has passed to someone who is elsewhere."""
    named = seat_name(seat, name)
    return h(
        "section",
        h("p", lazy("Over to {name}. Send them this turn, and open their reply.", name=named)),
        buttons(
            button(gettext("Send the link"), "send-turn", kind="primary", symbol="tool-share"),
        ),
        class_="notice",
        aria_label=gettext("Play by link"),
    )


def are_you(seat: int, name: str) -> Markup:
    """A turn link of release 1.0 shows no hand until its reader says that it is theirs."""
    named, claim = h("bdi", name), {**STEP, "data_claim": seat}
    return h(
        "section",
        seat_mark(seat),
        h("h2", lazy("Are you {name}?", name=named)),
        h(
            "p",
            lazy("This turn was sent to {name}, and shows their side.", name=named),
            class_="soft",
        ),
        button(
            h("span", lazy("Yes, I am {name}", name=named)), "it-is-me", None, claim, kind="primary"
        ),
        button(gettext("No"), "it-is-not-me"),
        class_="hand-over panel",
        aria_label=gettext("Who is reading"),
    )


def unsaved(problem: str) -> Markup:
    causes = {
        "full": gettext("this browser’s storage is full"),
        "blocked": gettext("this browser blocks storage"),
        "deleted": gettext(
            "it has been deleted from the shelf, and the next move will put it back"
        ),
    }
    text = gettext("This game is not saved: {reason}. You can play on.", reason=causes[problem])
    ways = button(gettext("Save as a file"), "download"), button(gettext("Get the link"), "share")
    return notice(Notice(text, ways, problem=True))


def halted() -> Markup:
    text = gettext("The computer player was stopped by the fault.")
    return notice(Notice(text, (button(gettext("Carry on"), "carry-on"),)))


def explanation(shown: Explanation) -> Child:
    return (
        shown.picture and h("div", shown.picture, class_="picture"),
        h(
            "div",
            h("h3", shown.title),
            shown.note and h("p", h("i", shown.note), class_="soft"),
            [h("p", line) for line in shown.lines],
            shown.figure,
            shown.rule
            and h("span", gettext("Read the rule"), rule_control(shown.rule), class_="to-rule"),
        ),
    )


def info_card(shown: Explanation, why: str | None, *, high: bool) -> Markup:
    """`high` puts it at the top of the screen, clear of a piece in the lower half."""
    return h(
        "aside",
        why and h("p", gettext("Not now: {reason}.", reason=why), class_="why"),
        h("div", explanation(shown), class_="explanation"),
        close_button("close-card"),
        class_="card",
        data_high=high,
        aria_label=gettext("About this piece"),
        role="status",
    )


def thinking_card() -> Markup:
    pondering = h("p", gettext("Thinking"), h("span", "…", class_="pondering", aria_hidden="true"))
    return h(
        "aside",
        pondering,
        close_button("stop-hint"),
        class_="card",
        aria_label=gettext("Hint"),
        role="status",
    )


def hint_card(label: str, reasons: Sequence[str], *, plan: bool) -> Markup:
    """A plan floats over the board. A single move stands below it, and leaves its marks in view."""
    words = (
        (
            h("h3", gettext("A plan for this round")),
            h("ul", [h("li", each) for each in reasons], class_="pane", tabindex=0),
        )
        if plan
        else h("div", h("h3", label), h("p", " ".join(reasons)), class_="pane", tabindex=0)
    )
    return h(
        "aside",
        words,
        buttons(
            button(
                gettext("Use this plan") if plan else gettext("Play it"),
                "accept-hint",
                None,
                {"data_plays": True},
                kind="primary",
            )
        ),
        close_button("stop-hint"),
        class_="card hint plan" if plan else "card hint",
        aria_label=gettext("Hint"),
        role="status",
    )


def lesson_card(lesson: Lesson, *, tutorial: bool) -> Markup:
    return h(
        "aside",
        h("div", h("h2", lesson.title), h("p", lesson.text), role="status"),
        buttons(
            not lesson.waits and button(gettext("Next"), "next-lesson", None, STEP, kind="primary"),
            button(
                gettext("Leave the tutorial") if tutorial else gettext("Skip"),
                "leave-lessons",
                kind="quiet",
            ),
        ),
        class_="lesson",
        aria_label=gettext("Lesson"),
    )
