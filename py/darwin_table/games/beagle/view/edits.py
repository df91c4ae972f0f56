"""The view of the ways to change a plan, each with what else it would do."""

from collections.abc import Sequence

from darwin_table.games.beagle.components import Pawn, Token
from darwin_table.games.beagle.engine.edits import option_effects, plan_signals, signal_effects
from darwin_table.games.beagle.engine.model import Option, State
from darwin_table.games.beagle.engine.planning import opened_row
from darwin_table.games.beagle.engine.replanning import Loss, SideEffect
from darwin_table.games.beagle.view.shapes import SignalView
from darwin_table.i18n import gettext


def _told(state: State, effect: SideEffect) -> str:
    action = str(effect.action.terms(state).label)
    match effect.loss:
        case Loss.GONE:
            return gettext(
                "“{action}” could no longer be done, and would leave the plan.", action=action
            )
        case Loss.UNPAID:
            return gettext(
                "“{action}” could no longer be paid for, and would leave the plan.", action=action
            )
        case Loss.UNDERSTAFFED:
            return gettext(
                "“{action}” would have too few pawns, and would leave the plan.", action=action
            )
        case Loss.UNSURE:
            return gettext(
                "“{action}” would no longer be certain: the dice would decide.", action=action
            )
        case Loss.PAWN:
            pawn = Pawn(effect.part).subject
            return gettext("{pawn} would come off “{action}”.", pawn=pawn, action=action)
        case Loss.AID:
            card = state.scenario.box.name(effect.part)
            return gettext("“{action}” would no longer use {card}.", action=action, card=card)
        case Loss.DRAFT:
            return gettext("Your unfinished work on “{action}” would be dropped.", action=action)


def _warning(state: State, effects: Sequence[SideEffect]) -> str:
    """The side effects of a change in words, and the Slow token if that is their cause."""
    short = (each for each in effects if each.loss in (Loss.UNSURE, Loss.UNDERSTAFFED))
    causes = [
        gettext(
            "The first {field} action needs another pawn for the Slow token.", field=field.label
        )
        for field in dict.fromkeys(each.action.terms(state).field for each in short)
        if (field, Token.SLOW) in state.tokens
    ]
    return " ".join([*causes, *(_told(state, effect) for effect in effects)])


def option_warning(state: State, option: Option) -> str:
    """What a move would do to the actions that are planned."""
    return _warning(state, option_effects(state, option))


def _label(state: State, signal: str) -> str:
    box, aids = state.scenario.box, state.draft.aids if state.draft else ()
    match signal.split():
        case ["remove", number]:
            return gettext("Remove: {action}", action=_planned(state, number))
        case ["reopen", number]:
            return gettext("Change: {action}", action=_planned(state, number))
        case ["earlier", number]:
            return gettext("Do it earlier: {action}", action=_planned(state, number))
        case ["leader", pawn]:
            return gettext("Let {pawn} lead", pawn=Pawn(pawn).label)
        case ["drop", word]:
            if aid := next((aid for aid in aids if box.word(aid) == word), None):
                return gettext("Do without {card}", card=box.name(aid))
            return gettext("Take {pawn} off", pawn=Pawn(word).label)
    if opened_row(state) is None:
        return gettext("Drop this action")
    return gettext("Leave this action as it was")


def _planned(state: State, number: str) -> str:
    return str(state.plan[int(number) - 1].action.terms(state).label)


def plain_signal_views(state: State) -> list[SignalView]:
    """Without their warnings."""
    return [
        {"signal": signal, "label": _label(state, signal), "warning": ""}
        for signal in plan_signals(state)
    ]


def signal_views(state: State) -> list[SignalView]:
    return [
        {**each, "warning": _warning(state, signal_effects(state, each["signal"]))}
        for each in plain_signal_views(state)
    ]
