"""The round's script, and the loop that works through the agenda until someone must decide."""

from collections.abc import Mapping, Sequence

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.components import Phase, Window
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.beasts import StalkerStrikes
from darwin_table.games.beagle.engine.decks import DrawEvent
from darwin_table.games.beagle.engine.endings import OutOfTime
from darwin_table.games.beagle.engine.logic import Due
from darwin_table.games.beagle.engine.model import (
    NOTHING,
    Context,
    Option,
    Question,
    Scenario,
    State,
    Step,
)
from darwin_table.games.beagle.engine.night import ChooseCamp, Eat, OpenAir, Rot
from darwin_table.games.beagle.engine.people import PassFirstPlayer
from darwin_table.games.beagle.engine.planning import Planning
from darwin_table.games.beagle.engine.position import When
from darwin_table.games.beagle.engine.production import Produce, ReckonMorale, SoloMoraleBonus
from darwin_table.games.beagle.engine.records import NO_CAUSE, Cause
from darwin_table.games.beagle.engine.resolution import NEXT_ACTION, Cleanup, StoreFuture
from darwin_table.games.beagle.engine.weather import ApplyWeather, RollWeather
from darwin_table.games.beagle.engine.windows import OpenWindow

PHASES: dict[Phase, tuple[Step, ...]] = {
    Phase.EVENT: (OpenWindow(Window.EVENT), StalkerStrikes(), DrawEvent(), Due(When.EVENT_END)),
    Phase.MORALE: (SoloMoraleBonus(), OpenWindow(Window.MORALE), ReckonMorale()),
    Phase.PRODUCTION: (Produce(),),
    Phase.ACTION: (Planning(), NEXT_ACTION, Cleanup(), Due(When.CLEANUP), StoreFuture()),
    Phase.WEATHER: (RollWeather(), OpenWindow(Window.WEATHER), ApplyWeather()),
    Phase.NIGHT: (
        OpenWindow(Window.SUPPER),
        Eat(),
        ChooseCamp(),
        OpenWindow(Window.LATE),
        OpenAir(),
        Due(When.NIGHT),
        Due(When.EVERY_NIGHT),
        Rot(),
    ),
}


@stored_as("EndRound")
class EndRound(Step):
    def run(self, context: Context, cause: Cause) -> None:
        context.state.scenario.round_ended(context)


@stored_as("NextRound")
class NextRound(Step):
    def run(self, context: Context, cause: Cause) -> None:
        state = context.state
        if state.round >= state.scenario.rounds:
            context.lose(OutOfTime())
            return
        state.round, state.stage = state.round + 1, 0
        state.used, state.bans, state.shortcut_took = (), (), None
        for person in state.people.values():
            person.limits, person.outside = (), False
        if state.traces:
            in_play = [each.card for each in (*state.threats.values(), *state.returning)]
            state.traces = tuple(trace for trace in state.traces if trace.card in in_play)
        context.push(cause, *_DAWN)
        if state.scenario.dawn is not NOTHING:
            context.push(cause, state.scenario.dawn)
        begin_phase(context, Phase.EVENT)


_DAWN = (PassFirstPlayer(), StoreFuture(), Due(When.NEXT_ROUND))


Script = tuple[tuple[Phase, Step], ...]
_SCRIPTS: dict[type[Scenario], Script] = {}


def script(state: State) -> Script:
    """Every step of a round of the running scenario, with its phase."""
    kind = type(state.scenario)
    if kind not in _SCRIPTS:
        steps = [(of, step) for of, usual in PHASES.items() for step in kind.script(of, usual)]
        _SCRIPTS[kind] = (*steps, (Phase.NIGHT, EndRound()), (Phase.NIGHT, NextRound()))
    return _SCRIPTS[kind]


def has_begun(state: State, kind: type[Step]) -> bool:
    """Whether this round has come to a step of its script."""
    return any(isinstance(step, kind) for _, step in script(state)[: state.stage])


def first_stage(state: State, phase: Phase) -> int:
    return next(stage for stage, (of, _) in enumerate(script(state)) if of is phase)


def begin_phase(context: Context, phase: Phase) -> None:
    context.state.phase = phase
    context.note(events.PhaseBegan(context.state.round, phase))


def pending_options(state: State) -> Sequence[Option]:
    """The answers to the question on top of the agenda."""
    if state.options is None:
        step, cause = state.agenda[-1]
        state.options = step.options(state, cause) if isinstance(step, Question) else ()
    return state.options


def _resume(context: Context, question: Question, cause: Cause) -> None:
    """What led to a question is not saved, but the step of the script that it belongs to is."""
    state = context.state
    if state.phase is not Phase.SETUP:
        context.running.append((0, script(state)[state.stage - 1][1], NO_CAUSE))
    context.enter(question, cause)


def answer(context: Context, question: Question, cause: Cause, option: Option) -> None:
    """Answer a question that has been taken off the agenda."""
    if not context.running:
        _resume(context, question, cause)
    if option.again:
        context.state.agenda.append((question, cause))
    question.answer(context, cause, option)


def advance(context: Context) -> None:
    """Run steps until a question has more than one answer, or the scenario ends."""
    state = context.state
    agenda, steps = state.agenda, script(state)
    while state.outcome is None:
        if agenda:
            step, cause = agenda.pop()
            context.enter(step, cause)
        else:
            phase, step = steps[state.stage]
            cause = NO_CAUSE
            context.running.clear()
            context.enter(step, cause)
            state.stage += 1
            if phase is not state.phase:
                begin_phase(context, phase)
        if not isinstance(step, Question) or not (options := step.options(state, cause)):
            step.run(context, cause)
        elif len(options) > 1 or step.always_asked:
            agenda.append((step, cause))
            state.options = options
            return
        else:
            answer(context, step, cause, options[0])


def after(usual: tuple[Step, ...], extras: Mapping[Step, tuple[Step, ...]]) -> tuple[Step, ...]:
    """For `Scenario.script`: the usual steps, each followed by its extras."""
    return tuple(each for step in usual for each in (step, *extras.get(step, ())))
