"""What each legal move gives up: what its option says, and what playing the round out shows."""

from collections.abc import Sequence

from darwin_table.core.chance import Chance
from darwin_table.games.beagle.campaign import flow
from darwin_table.games.beagle.components import Phase
from darwin_table.games.beagle.engine.endings import Died, OutOfTime
from darwin_table.games.beagle.engine.model import Context, Option, Question, State
from darwin_table.games.beagle.engine.planning import is_planning
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.view.edits import option_warning
from darwin_table.games.beagle.view.reach import Finding, Reach, search
from darwin_table.i18n import gettext, listing

_BEFORE_PLANNING = (Phase.SETUP, Phase.EVENT, Phase.MORALE, Phase.PRODUCTION)


def _unmet(state: State) -> str:
    return listing(
        gettext("{part}, {have} of {need}", part=part.label, have=part.have, need=part.need)
        for part in state.scenario.goal(state)
        if part.have < part.need
    )


def _ending(state: State) -> str:
    assert state.outcome is not None
    match state.outcome.reason:
        case Died(role):
            return gettext("{who} would die.", who=role.subject)
        case OutOfTime():
            return gettext("Time would run out short of the goal: {parts}.", parts=_unmet(state))
    return gettext("It would end thus: {ending}", ending=state.outcome.reason.text())


def _cost(finding: Finding) -> list[str]:
    if finding.best.reach is Reach.GOES_ON:
        if finding.proven:
            return [gettext("This gives up winning in this round.")]
        return [gettext("This very likely gives up winning in this round.")]
    if finding.proven:
        return [gettext("This loses the scenario."), _ending(finding.best.end)]
    return [gettext("This very likely loses the scenario."), _ending(finding.best.end)]


def _wins_at_once(state: State, option: Option) -> bool:
    """Of an optional effect while planning."""
    if not (option.again and option.steps) or state.draft or not state.scenario.could_be_won(state):
        return False
    trial, dice = state.copy(), Chance.seeded(0)
    flow.choose(Context(trial, dice, []), option)
    return flow.won(trial) and not dice.revealed


def _while_planning(state: State, answers: Sequence[Option]) -> dict[str, list[str]]:
    """A plan can be changed until it is confirmed, so no other step of it gives anything up."""
    found: dict[str, list[str]] = {}
    if confirm := [option for option in answers if option.move == "confirm"]:
        finding = search(state, confirm, Reach.GOES_ON)
        if finding.best.reach is Reach.LOST:
            found["confirm"] = [*_cost(finding), gettext("The plan can still be changed.")]
        elif finding.best.reach is Reach.WON:
            found[flow.CONCEDE] = [gettext("This plan can win the scenario.")]
    if winning := next((option for option in answers if _wins_at_once(state, option)), None):
        instead = gettext("Instead: “{move}”", move=winning.label)
        found[flow.CONCEDE] = [gettext("The scenario can be won in this round.")]
        found["confirm"] = [gettext("The scenario can be won at once."), instead]
    if state.scenario.goal_met(state):
        found.setdefault(flow.CONCEDE, [gettext("As things stand, the goal is met.")])
    return found


def _while_choosing(state: State, answers: Sequence[Option]) -> dict[str, list[str]]:
    last = state.round == state.scenario.rounds
    winnable = state.phase not in _BEFORE_PLANNING and (last or state.scenario.could_be_won(state))
    best = search(state, answers, Reach.WON if winnable else Reach.GOES_ON).best
    if best.reach is Reach.LOST:
        return {}
    findings = {each.move: search(state, [each], best.reach, best.departures) for each in answers}
    findings[best.moves[0]] = Finding(best, proven=True)
    worse = {move: each for move, each in findings.items() if each.best.reach < best.reach}
    good = [each for each in answers if each.move not in worse]
    surest = min(good, key=lambda each: len(findings[each.move].best.moves))
    instead = gettext("Instead: “{move}”", move=surest.label)
    found = {move: [*_cost(finding), instead] for move, finding in worse.items()}
    if best.reach is Reach.WON:
        found[flow.CONCEDE] = [gettext("The scenario can be won in this round.")]
    elif state.scenario.goal_met(state):
        found[flow.CONCEDE] = [gettext("As things stand, the goal is met.")]
    return found


def warnings(state: State) -> dict[str, str]:
    """For every legal move. Most have none."""
    options, found = flow.options(state), dict[str, list[str]]()
    answers = [option for option in options if option.move != flow.CONCEDE]
    if answers and not state.outcome and isinstance(state.agenda[-1][0], Question):
        found = (_while_planning if is_planning(state) else _while_choosing)(state, answers)
    return {
        option.move: sentences(
            *found.get(option.move, ()), option.warning, option_warning(state, option)
        )
        for option in options
    }
