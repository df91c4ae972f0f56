"""Which windows are worth a person's tap: those where using something now beats using it later."""

from darwin_table.games.beagle.components import Good, Role, Window
from darwin_table.games.beagle.engine.beasts import Beasts
from darwin_table.games.beagle.engine.decks import PeekAtEvent, Scout
from darwin_table.games.beagle.engine.items import DrawInventions
from darwin_table.games.beagle.engine.land import SurveyTiles
from darwin_table.games.beagle.engine.model import Option, State, Step
from darwin_table.games.beagle.engine.night import food_short, food_stored
from darwin_table.games.beagle.engine.people import Encourage, Heal, HealAnyone, Morale
from darwin_table.games.beagle.engine.powers import usable
from darwin_table.games.beagle.engine.records import NO_CAUSE
from darwin_table.games.beagle.engine.stores import Gain, Pay, Raise
from darwin_table.games.beagle.engine.tokens import RemoveAnyToken
from darwin_table.games.beagle.engine.weather import weather_toll
from darwin_table.games.beagle.engine.windows import OpenWindow, matters

NEAR_DEATH = 4
"""With so little life left, or less, a chance to heal is always offered."""

_FOR_PLANNING = (Beasts, DrawInventions, PeekAtEvent, Scout, SurveyTiles)
"""These avert no harm, and can wait until the party next plans."""
_LAST_CALLS = (Window.WEATHER, Window.LATE)
"""For the effects that belong to these times of day."""
_HEALING = (Heal, HealAnyone)
_BEFORE_PRODUCTION = (Morale, RemoveAnyToken)


def _steps(state: State, option: Option) -> list[Step]:
    """Every step of an effect that can be used."""
    effect = state.scenario.box.powers[str(option.place.id)].effect
    return [] if isinstance(effect, _FOR_PLANNING) else list(effect.parts())


def _any(steps: list[Step], *kinds: type[Step]) -> bool:
    return any(isinstance(step, kinds) for step in steps)


def _is_anyone_near_death(state: State) -> bool:
    return any(
        state.sheet(role).life - person.wounds <= NEAR_DEATH and person.wounds
        for role, person in state.people.items()
    )


def _is_weather_paid_from_stores(state: State) -> bool:
    toll = weather_toll(state)
    food = sum(step.amount for step in toll if isinstance(step, Pay) and step.good is Good.FOOD)
    paid = all(isinstance(step, Pay) and step.possible(state, NO_CAUSE) for step in toll)
    return paid and food <= state.can_pay(Good.FOOD)


def _could_bring_food(state: State, steps: list[Step]) -> bool:
    """Determination can become the Cook's Stone Soup."""
    gains = (step.good for step in steps if isinstance(step, Gain))
    soup = Role.COOK in state.people and _any(steps, Encourage)
    return soup or any(good in (Good.FOOD, Good.RATION) for good in gains)


def _could_matter(state: State, window: Window, steps: list[Step]) -> bool:
    """For an effect that could also be used at other times."""
    if _any(steps, *_HEALING) and _is_anyone_near_death(state):
        return True
    match window:
        case Window.EVENT:
            return state.stalker and _any(steps, Raise)
        case Window.MORALE:
            return _any(steps, *_BEFORE_PRODUCTION) or (matters(state, window) and bool(steps))
        case Window.WEATHER:
            return bool(steps) and not _is_weather_paid_from_stores(state)
        case Window.SUPPER:
            return food_short(state) > 0 and _could_bring_food(state, steps)
    spoils = bool(state.island) and state.count(Good.FOOD) > food_stored(state)
    return spoils and _any(steps, Pay)


def pressing(state: State, window: Window) -> list[Option]:
    """What a window offers that is better used now than later."""
    timed = usable(state, window, timed_only=True) if window in _LAST_CALLS else ()
    effects = [
        option
        for option in usable(state, window)
        if option in timed or _could_matter(state, window, _steps(state, option))
    ]
    return [*state.scenario.options(state, window), *effects]


def formality(state: State) -> str | None:
    """The way out of a window in which nothing could matter; else None.

    `pass` would also skip later windows, so it is not used while something on offer may be wanted
    in one of those.
    """
    question, scenario = state.agenda[-1][0], state.scenario
    if not isinstance(question, OpenWindow):
        return None
    window, could_be_won = question.window, scenario.could_be_won(state)
    ending = window is Window.LATE and (could_be_won or state.round == scenario.rounds)
    if ending or scenario.matters(state, window) or pressing(state, window):
        return None
    steps = [step for option in usable(state, Window.EVENT) for step in _steps(state, option)]
    wanted = _any(steps, *_HEALING, *_BEFORE_PRODUCTION) or (state.stalker and _any(steps, Raise))
    return "continue" if wanted or could_be_won else "pass"
