"""Why the autopilot gives the answer it does, outside planning: what it leaves better off."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import NamedTuple

from darwin_table.games.beagle.bot.prices import SUCCESS
from darwin_table.games.beagle.bot.strategy import Strategy
from darwin_table.games.beagle.bot.trial import outcomes
from darwin_table.games.beagle.components import RESOURCES, Level
from darwin_table.games.beagle.engine.geography import FOOD_SOURCES
from darwin_table.games.beagle.engine.model import Option, State
from darwin_table.games.beagle.engine.powers import Use
from darwin_table.games.beagle.engine.production import camp_yield
from darwin_table.games.beagle.engine.resolution import current_terms
from darwin_table.games.beagle.engine.rounds import pending_options
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.i18n import Text, gettext, lazy, listing, ngettext, signed

_ADVENTURE = lazy("An Adventure card would likely cost more than the 2 Determination.")
_BY_RULE = {
    "sail on": lazy("The scenario is won, and the voyage goes on."),
    "replay": lazy("A fresh deal may go better, and what the earlier scenarios left is kept."),
    "concede": lazy("The voyage has been tried many times over."),
    "keep": lazy("What these dice do costs less than the Determination to change them."),
    "reroll wound": lazy("The wound would cost more than the 2 Determination."),
    "reroll adventure": _ADVENTURE,
    "use prayer": _ADVENTURE,
    "draw": lazy("The Treasures still to be found outweigh the risk."),
    "stop": lazy("What is left to find is not worth the risk of wounds."),
}
_SLIGHT = 0.03
_DO_NOTHING = Option("", "")

Gains = Iterator[tuple[float, Text]]
"""The ways in which one position is better than another, each with its worth."""


def _people(strategy: Strategy, after: State, instead: State) -> Gains:
    spared = {
        role: person.wounds - after.people[role].wounds for role, person in instead.people.items()
    }
    most, edge = (
        max(spared, key=spared.__getitem__),
        strategy.health(after) - strategy.health(instead),
    )
    if (wounds := sum(spared.values())) > 0:
        words = ngettext(
            "It leaves the party with {n} wound less.",
            "It leaves the party with {n} wounds fewer.",
            wounds,
        )
        yield edge, words
    elif spared[most] > 0:
        words = ngettext(
            "{who} is spared, and would otherwise be {n} wound from death.",
            "{who} is spared, and would otherwise be {n} wounds from death.",
            max(0, instead.sheet(most).life - instead.people[most].wounds),
            who=most.subject,
        )
        yield edge, words
    morale, other = signed(after.morale), signed(instead.morale)
    edge = strategy.morale(after.morale) - strategy.morale(instead.morale)
    yield edge, gettext("It leaves morale at {morale}, not {other}.", morale=morale, other=other)
    for role, person in instead.people.items():
        held = after.people[role].determination
        edge = strategy.determination(role, held) - strategy.determination(
            role, person.determination
        )
        words = gettext(
            "{who} then has {n} Determination for skills and morale, not {other}.",
            who=role.subject,
            n=held,
            other=person.determination,
        )
        yield edge, words
        if set(after.people[role].covered) - set(person.covered):
            yield 0.5, gettext("That wound will then no longer lower morale.")
        if len(after.people[role].limits) + after.people[role].outside < (
            len(person.limits) + person.outside
        ):
            yield 1.5, gettext("{who} stays free to work and sleep in camp.", who=role.subject)


def _stores(strategy: Strategy, after: State, instead: State) -> Gains:
    for good in (*RESOURCES, *after.scenario.goods):
        if (more := after.owned(good) - instead.owned(good)) > 0:
            words = gettext("It leaves you {goods} better off.", goods=good.times(more))
            yield max(0.1, strategy.more(good, more)), words
    edge = strategy.preserved(after) - strategy.preserved(instead)
    yield edge, gettext("The food that is left then keeps until tomorrow.")
    for level in Level:
        height, other = after.level(level), instead.level(level)
        words = gettext(
            "The {level} then stands at {n}, not {other}.", level=level.label, n=height, other=other
        )
        yield (height > other) * max(0.1, strategy.raising(level, other, height - other)), words
    if after.rain + after.snow < instead.rain + instead.snow or after.snow < instead.snow:
        yield 2.0, gettext("The weather will then take less wood or food.")
    yield (
        strategy.tokens(after) - strategy.tokens(instead),
        gettext("It leaves the actions and the next Production with less in their way."),
    )


def _cards(strategy: Strategy, after: State, instead: State) -> Gains:
    for item in sorted({*after.items, *after.built} - {*instead.items, *instead.built}):
        yield (
            0.3 + strategy.item(item),
            gettext("It leaves you this Item: {item}.", item=item.label),
        )
    for item in sorted({*after.inventions} - {*instead.inventions, *instead.items, *instead.built}):
        words = gettext("You can then build this Invention: {item}.", item=item.label)
        yield strategy.invention(item), words
    for card, uses in after.kept.items():
        if uses > instead.kept.get(card, 0):
            words = gettext("It keeps this for later: {card}.", card=after.scenario.box.name(card))
            yield max(0.1, strategy.kept_uses.get(card, 0)), words


def _ground(strategy: Strategy, after: State, instead: State) -> Gains:
    if not after.island:
        return
    edge = strategy.camp(after) - strategy.camp(instead)
    if after.sheltered and not instead.sheltered:
        yield edge, gettext("The party sleeps under shelter there, and is spared a wound each.")
    elif goods := [good.times(n) for good in RESOURCES[::2] if (n := camp_yield(after, good))]:
        words = ngettext(
            "The camp then produces {goods}, and has {n} food source next to it.",
            "The camp then produces {goods}, and has {n} food sources next to it.",
            sum(source in FOOD_SOURCES for near in after.near() for source in after.yielding(near)),
            goods=listing(goods),
        )
        yield edge, words


def _later(strategy: Strategy, after: State, instead: State) -> Gains:
    foreseen = strategy.foresight(after) - strategy.foresight(instead)
    if after.next_tiles != instead.next_tiles:
        yield foreseen, gettext("It puts the most useful of the tiles on top of the stack.")
    elif after.hunting != instead.hunting:
        yield foreseen, gettext("It makes the next hunt a better bargain of food for wounds.")
    else:
        yield foreseen, gettext("You can then plan for what is coming.")
    put_off = [strategy.worth(each) - strategy.standing(each) for each in (after, instead)]
    edge = put_off[0] - put_off[1] - foreseen
    if len(after.threats) < len(instead.threats):
        yield edge, gettext("It takes away a threat before it can strike.")
    elif len(after.returning) > len(instead.returning):
        yield edge, gettext("The card will do good when it returns as an Event.")
    else:
        yield edge, gettext("It avoids harm that would come later.")


def _goal(strategy: Strategy, after: State, instead: State) -> Gains:
    if words := strategy.progress_reason(after, instead):
        edge = strategy.progress(after) - strategy.progress(instead)
        if after.camp is not instead.camp:
            edge += 3 * strategy.site_for_goal(after, after.camp)
            edge -= 3 * strategy.site_for_goal(instead, instead.camp)
        yield edge, words


_ASPECTS: tuple[Callable[[Strategy, State, State], Gains], ...] = (
    _people,
    _stores,
    _ground,
    _later,
    _goal,
)


class _Outcome(NamedTuple):
    worth: float
    state: State
    certain: bool


def _typical(strategy: Strategy, option: Option) -> _Outcome:
    """The middle one of what an option could lead to."""
    state = strategy.state
    found = outcomes(state, option.cause or state.agenda[-1][1], option.steps, strategy.worth)
    return _Outcome(*sorted(found, key=itemgetter(0))[len(found) // 2], len(found) == 1)


def _compared(strategy: Strategy, chosen: Option, rival: Option) -> str:
    """Where chance has a say, the outcome was only sampled, so no card of it is named."""
    own, other = _typical(strategy, chosen), _typical(strategy, rival)
    after, instead, certain = own.state, other.state, own.certain and other.certain
    if after.outcome and after.outcome.won and own.certain:
        return gettext("It wins the scenario.")
    if instead.outcome and not (instead.outcome.won or after.outcome):
        return gettext("The other answer, “{answer}”, could lose the scenario.", answer=rival.label)
    aspects = (*_ASPECTS, _cards) if certain else _ASPECTS
    gains = [gain for aspect in aspects for gain in aspect(strategy, after, instead)]
    edge, words = max(gains, key=itemgetter(0))
    effects = [_effect_text(strategy, step.card) for step in chosen.steps if type(step) is Use]
    if not certain and edge > _SLIGHT:
        words = sentences(words, gettext("That is likely, though not certain."))
    elif not certain:
        words = sentences(*effects, gettext("It is a matter of luck, but the odds favour it."))
    elif edge <= _SLIGHT and rival is _DO_NOTHING:
        words = sentences(*effects, gettext("It costs nothing that would be missed."))
    elif edge <= _SLIGHT:
        return gettext(
            "Either will do: “{answer}” would leave wounds, stores and morale no better.",
            answer=rival.label,
        )
    if rival is _DO_NOTHING:
        return str(words)
    return sentences(words, gettext("The next best answer is “{answer}”.", answer=rival.label))


def _effect_text(strategy: Strategy, card: str) -> str:
    return strategy.state.scenario.box.powers[card].effect.text()


def _passing(state: State) -> str:
    uses = (step for option in pending_options(state) for step in option.steps)
    if cards := [state.scenario.box.name(use.card) for use in uses if isinstance(use, Use)]:
        return gettext(
            "Nothing is at stake yet that is worth using up: {cards}.", cards=listing(cards)
        )
    return gettext("What is on offer will do more good on a later day.")


def reason(strategy: Strategy, move: str, instead_of: str = "") -> Text:
    """How the move most beats another answer: by default the next best, or doing nothing."""
    state = strategy.state
    if move in _BY_RULE:
        return _BY_RULE[move]
    if move.startswith("back "):
        return gettext("What the leg before left makes this one harder than winning both afresh.")
    if move == "pass":
        return _passing(state)
    if move == "reroll success":
        return gettext(
            "Another roll succeeds {n} times in 6, and the action is worth the 2 Determination.",
            n=round(6 * SUCCESS[current_terms(state).field]),
        )
    options = {option.move: option for option in pending_options(state)}
    chosen = options.pop(move)
    if own := strategy.own_reason(chosen):
        return own
    if chosen.again:
        return _compared(strategy, chosen, _DO_NOTHING)
    rival = options.get(instead_of) or max(
        options.values(), key=lambda option: _typical(strategy, option).worth
    )
    return _compared(strategy, chosen, rival)
