"""The desk during planning: actions with their terms, the pawns, the plan and its forecast."""

from itertools import groupby

from darwin_table.games.beagle.board import art, names, symbols
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.components import ACTION_FIELDS, Pawn
from darwin_table.games.beagle.view.shapes import (
    ActionView,
    DraftView,
    LeaderOddsView,
    OddsView,
    PlannedView,
)
from darwin_table.i18n import alternatives, gettext, listing, ngettext, series
from darwin_table.ui.controls import signal_control, step_control
from darwin_table.ui.markup import Attributes, Child, Markup, classes, h, icon

CHOOSING_LEADER = "leader"
"""The pick that has the desk offer other leaders for the draft."""


def _pawns(count: int) -> str:
    return ngettext("{n} pawn", "{n} pawns", count)


def odds_words(odds: OddsView) -> str:
    return gettext("{failure}% to fail, {wound}% a wound, {adventure}% an Adventure", **odds)


def _terms_words(action: ActionView, odds: OddsView | None, sure: OddsView | None) -> list[str]:
    def row(pawns: int, odds: OddsView) -> str:
        return gettext("{pawns}: {odds}", pawns=_pawns(pawns), odds=odds_words(odds))

    rows = [row(action["pawns"], odds)] if odds else []
    if sure:
        return [*rows, row(action["sure"], sure)]
    if odds:
        return [*rows, gettext("{pawns}: certain", pawns=_pawns(action["sure"]))]
    return [_pawns(action["pawns"])]


def _led_by(exception: LeaderOddsView) -> str:
    leaders = alternatives(pawn.label for pawn in exception["leaders"])
    return gettext("If led by {leaders}", leaders=leaders)


def action_words(action: ActionView) -> str:
    """An action with its pawns, odds and cost, for a list of moves."""
    terms = _terms_words(action, action["odds"], action["sure_odds"])
    for each in action["exceptions"]:
        own = series(_terms_words(action, each["odds"], each["sure_odds"]))
        terms.append(gettext("{heading} ({terms})", heading=_led_by(each), terms=own))
    if action["cost"]:
        terms.append(gettext("costs {cost}", cost=names.cost_words(action["cost"])))
    return gettext("{action} ({terms})", action=action["label"], terms=series(terms))


def _odds(odds: OddsView) -> Child:
    return (
        art.chip(symbols.CROSS, gettext("{n}% fail", n=odds["failure"])),
        art.chip(symbols.WOUND, gettext("{n}% wound", n=odds["wound"])),
        art.chip(symbols.QUESTION, gettext("{n}% Adventure", n=odds["adventure"])),
    )


def _terms(action: ActionView) -> Child:
    def row(pawns: int, outlook: Child) -> Markup:
        return h("p", h("b", _pawns(pawns)), h("span", outlook), class_="vb-terms")

    def exception(own: LeaderOddsView) -> Child:
        sure = own["sure_odds"]
        return (
            h("p", _led_by(own), class_="vb-note"),
            own["odds"] and row(action["pawns"], _odds(own["odds"])),
            sure != action["sure_odds"] and sure_row(sure),
        )

    def sure_row(odds: OddsView | None) -> Markup:
        certain = art.chip(symbols.TICK, gettext("certain, no dice"), tone="good")
        return row(action["sure"], _odds(odds) if odds else certain)

    return (
        h("p", action["reward"]),
        action["odds"] and row(action["pawns"], _odds(action["odds"])),
        sure_row(action["sure_odds"]),
        list(map(exception, action["exceptions"])),
        [h("p", note, class_="vb-note") for note in action["notes"]],
    )


def _title(action: ActionView) -> Markup:
    name = h("span", action["label"])
    return h("h3", icon(symbols.FIELDS[action["field"]]), name, art.costs(action["cost"]))


def _edit(board: BoardIndex, signal: str, *, named: bool = True) -> Attributes:
    """The control of a change to the plan. It asks first if more would change than it says."""
    shown = next(each for each in board.view["signals"] if each["signal"] == signal)
    label = shown["label"] if named else None
    return signal_control(signal, label, warning=shown["warning"] or None)


def _who(board: BoardIndex, pawn: Pawn, label: str, control: Attributes) -> Markup:
    left = sum(each.pawn is pawn for each in board.free)
    many = left > 1 and h("b", f"×{left}")
    name = h("small", art.fitted(pawn.heading, 8))
    face = art.spoken_as(label, art.portrait_in(board.view, pawn), name, many, class_="vb-who")
    return h("div", control, face, class_="vb-who", data_first_focus=True)


def _team(board: BoardIndex, action: ActionView, team: list[Pawn]) -> Markup:
    """One tap for a whole stack. An only leader is chosen by the rules."""
    moves = [f"lead {team[0]}"] * (len(action["leaders"]) > 1)
    moves += [f"add {pawn}" for pawn in team[1:]]
    label = gettext(
        "{action}, by {pawns} together",
        action=action["label"],
        pawns=listing(pawn.label for pawn in team),
    )
    faces = h("span", [art.portrait_in(board.view, pawn) for pawn in team], class_="vb-together")
    face = art.spoken_as(label, faces, h("small", _pawns(len(team))), class_="vb-who")
    return h("div", board.play(action["move"], then=",".join(moves)), face, class_="vb-who")


def offer(board: BoardIndex, action: ActionView) -> Markup:
    """An action, with a button for each pawn that could lead it; or why it cannot be planned."""
    if action["why_not"]:
        reward, why = h("p", action["reward"]), h("p", action["why_not"], class_="why")
        return h("div", _title(action), reward, why, class_="vb-offer vb-refused")
    leaders = [
        _who(
            board,
            pawn,
            gettext("{action}, led by {pawn}", action=action["label"], pawn=pawn.label),
            board.play(action["move"], then=f"lead {pawn}"),
        )
        for pawn in action["leaders"]
    ]
    leaders += [_team(board, action, team) for team in action["teams"]]
    choice = h("div", h("i", gettext("Who leads?")), leaders, class_="vb-choice")
    return h("div", _title(action), _terms(action), choice, class_="vb-offer")


def every_action(board: BoardIndex) -> Child:
    """All that can be planned now, by type."""
    legal = [action for action in board.view["actions"] if not action["why_not"]]
    legal.sort(key=lambda action: ACTION_FIELDS.index(action["field"]))
    return [
        (
            h("h3", icon(symbols.FIELDS[field]), str(field.label)),
            [
                h(
                    "div",
                    board.play(action["move"]),
                    h("span", h("b", action["label"]), h("small", action["reward"])),
                    art.costs(action["cost"]),
                    class_="vb-option",
                    data_first_focus=True,
                )
                for action in actions
            ],
        )
        for field, actions in groupby(legal, lambda action: action["field"])
    ]


def _stack(board: BoardIndex, shown: DraftView) -> Markup:
    """The draft's pawns and aids, each of which a tap takes off, and the way to another leader."""

    def part(name: str, picture: Child) -> Markup:
        control = _edit(board, shown["drop"][name])
        return h("span", control, picture, icon(symbols.CROSS, "vb-off"), class_="vb-placed")

    choosing = CHOOSING_LEADER in board.scene.picks
    toggle = step_control(**{CHOOSING_LEADER: None if choosing else 1})
    return h(
        "div",
        [part(pawn, art.portrait_in(board.view, pawn)) for pawn in shown["pawns"]],
        [h("i", class_="vb-needed")] * shown["missing"],
        [part(aid, art.chip(symbols.of_card(aid), names.card_name(aid))) for aid in shown["aids"]],
        bool(shown["leaders"])
        and h(
            "span",
            toggle,
            gettext("Keep the leader") if choosing else gettext("Change leader"),
            class_="button vb-relead",
        ),
        class_="vb-stack",
    )


def draft(board: BoardIndex, shown: DraftView) -> Child:
    action = shown["action"]
    return h("div", _title(action), _stack(board, shown), _terms(action), class_="vb-offer")


def _choice(board: BoardIndex, shown: DraftView) -> Child:
    """The pawns that may join the draft, or those that may take it over."""
    if CHOOSING_LEADER in board.scene.picks and shown["leaders"]:
        ask = gettext("Who leads instead?")
        pawns = [
            _who(board, pawn, gettext("Let {pawn} lead", pawn=pawn.label), _edit(board, signal))
            for pawn, signal in shown["leaders"].items()
        ]
        return h("div", h("i", ask), pawns, class_="vb-choice")
    if not shown["pawns"]:
        ask = gettext("Who leads?")
    elif shown["missing"] or not shown["rolled"]:
        ask = gettext("Who else goes?")
    elif shown["action"]["sure_odds"]:
        ask = gettext("Add a pawn to roll only for success")
    else:
        ask = gettext("Add a pawn to make it certain")
    pawns = [
        _who(board, Pawn(move["place"]["id"]), move["label"], board.play(move["move"]))
        for move in board.options
        if move["place"]["kind"] == "pawn"
    ]
    return bool(pawns) and h("div", h("i", ask), pawns, class_="vb-choice")


def staffing(board: BoardIndex, shown: DraftView, aids: Child) -> Child:
    """What can still be done to the draft. `aids` are the buttons that attach one."""
    risky = (icon(symbols.DICE), gettext("Risk the dice"))
    done = "done" in board.scene.moves and h(
        "span",
        board.play("done"),
        risky if shown["rolled"] else gettext("Done"),
        class_="button primary",
    )
    cancel = h("span", gettext("Cancel"), signal_control(shown["cancel"]), class_="button quiet")
    return _choice(board, shown), aids, h("div", cancel, done, class_="vb-pager")


def planned_words(planned: PlannedView) -> str:
    action, pawns = planned["label"], listing(pawn.label for pawn in planned["pawns"])
    if odds := planned["odds"]:
        return gettext(
            "{action}: {pawns}; {odds}.", action=action, pawns=pawns, odds=odds_words(odds)
        )
    return gettext("{action}: {pawns}; certain.", action=action, pawns=pawns)


def _planned(board: BoardIndex, planned: PlannedView) -> Markup:
    odds, editable = planned["odds"], board.asked == "plan"
    notes = [gettext("{n}% to succeed", n=100 - odds["failure"]) if odds else gettext("certain")]
    notes += filter(
        None, [names.cost_words(planned["cost"]), *map(names.card_name, planned["aids"])]
    )
    content = (
        h("span", [art.pawn(pawn) for pawn in planned["pawns"]], class_="vb-pawns"),
        h("span", h("b", planned["label"]), h("small", " · ".join(notes))),
    )

    def tool(signal: str | None, title: str, symbol: str, look: str | None = None) -> Child:
        if not (signal and editable):
            return None
        return h("span", _edit(board, signal), icon(symbol, look), title=title, class_="vb-tool")

    words, change = planned_words(planned), None
    if editable and (reopen := planned["reopen"]):
        words, change = gettext("Change: {action}", action=words), _edit(board, reopen, named=False)
    return h(
        "li",
        h("div", change, art.spoken_as(words, content, class_="vb-task"), class_="vb-task"),
        tool(planned["earlier"], gettext("Do it earlier"), symbols.ARROW, "vb-upward"),
        tool(planned["remove"], gettext("Remove"), symbols.CROSS),
    )


def plan(board: BoardIndex) -> Child:
    rows = [_planned(board, each) for each in board.view["plan"]]
    return bool(rows) and h("ol", rows, class_="vb-plan", aria_label=gettext("The plan"))


def forecast(board: BoardIndex) -> Child:
    lines = [
        h(
            "p",
            icon(symbols.TOPICS.get(line["topic"], symbols.SHIP)),
            h("span", line["text"]),
            class_=classes("vb-line", vb_grave=line["grave"]),
        )
        for line in board.view["forecast"]
    ]
    return h(
        "div",
        h("h3", gettext("Forecast, barring new cards and skills")),
        lines,
        class_="vb-forecast",
        aria_busy=board.awaits_forecast and "true",
    )


def confirmation(board: BoardIndex, ways: Child) -> Markup:
    """The free pawns, the `ways` to other pages, and Confirm once the plan is whole."""
    free = [art.pawn(*each) for each in board.free]
    who = listing(each.pawn.label for each in board.free)
    label = gettext("Free pawns: {pawns}", pawns=who) if who else gettext("No pawn is free")
    pawns = h("span", free, class_="vb-pawns", role="img", aria_label=label)
    ready = "confirm" in board.scene.moves
    confirm = ready and h(
        "span",
        gettext("Confirm the plan"),
        board.play("confirm"),
        class_=classes("button", primary=not board.warning("confirm")),
        data_first_focus=not board.warning("confirm"),
    )
    return h("div", pawns, ways, confirm, class_="vb-pager vb-confirmation")
