"""The view of planning: the actions on the table, the plan and the draft."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import cast

from darwin_table.games.beagle.components import (
    MYSTERY_TOKENS,
    OWNERS,
    PAWN_GOODS,
    Field,
    Level,
    Pawn,
    Token,
)
from darwin_table.games.beagle.engine.counting import without
from darwin_table.games.beagle.engine.edits import CANCEL, new_leaders, plan_signals
from darwin_table.games.beagle.engine.listing import all_actions
from darwin_table.games.beagle.engine.model import Action, Planned, State
from darwin_table.games.beagle.engine.odds import ActionOdds
from darwin_table.games.beagle.engine.pawns import SINGLE_USE, next_pawns
from darwin_table.games.beagle.engine.planner import Availability, Planner
from darwin_table.games.beagle.engine.planning import opened_row, seen_by_draft
from darwin_table.games.beagle.engine.records import Place
from darwin_table.games.beagle.engine.terms import PawnRule, Quote, Terms
from darwin_table.games.beagle.engine.tokens import tokens_on
from darwin_table.games.beagle.view.odds import Outlooks, odds_view
from darwin_table.games.beagle.view.shapes import ActionView, DraftView, PlaceView, PlannedView
from darwin_table.i18n import gettext, ngettext

_COSTLY = (*SINGLE_USE, *PAWN_GOODS, Pawn.HANDYMAN)


def place_view(place: Place) -> PlaceView:
    return {"kind": place.kind, "id": str(place.id), "detail": str(place.detail)}


def _notes(state: State, terms: Terms, rule: PawnRule, *, first: bool) -> Iterator[str]:
    on_field = tokens_on(state, terms.field) if first else ()
    tokens = (*on_field, *(tokens_on(state, terms.space) if terms.space else ()))
    if far := rule.distance:
        yield ngettext(
            "The distance takes {n} more pawn.", "The distance takes {n} more pawns.", far
        )
    if not terms.flat and (slow := tokens.count(Token.SLOW)):
        yield ngettext("Slow going takes {n} more pawn.", "Slow going takes {n} more pawns.", slow)
    for place, note in () if terms.flat else state.scenario.obstacles(state):
        if place in (terms.space, terms.field):
            yield str(note)
    if Token.ADVENTURE in tokens and terms.adventure_wounds:
        yield gettext("The Adventure token wounds the actor even if it is made sure.")
    elif Token.ADVENTURE in tokens:
        yield gettext("It brings an Adventure even if it is made sure.")
    if Token.REROLL in tokens and terms.rolled:
        yield gettext("A success must be rolled twice.")
    if Token.DANGER in on_field and terms.field is Field.HUNT:
        yield gettext("The beast has strength +1.")
    elif Token.DANGER in tokens and not state.level(Level.WEAPON):
        yield gettext("With no Weapon, it wounds the actor.")
    for kind in MYSTERY_TOKENS:
        if kind in tokens:
            yield gettext("It sets off the {token} token.", token=kind.label)


@lru_cache(maxsize=256)
def _teams(rule: PawnRule, free: tuple[Pawn, ...]) -> tuple[tuple[Pawn, ...], ...]:
    """For each leader who can fill the stack with helpers, and then with his own pawns."""
    teams = []
    for leader in next_pawns(rule, (), free):
        team: tuple[Pawn, ...] = (leader,)
        left = without(free, leader)
        while len(team) < rule.most(team):
            fitting = next_pawns(rule, team, left)
            spare = [pawn for pawn in fitting if pawn not in OWNERS and pawn not in _COSTLY]
            spare += [leader] * (leader in fitting)
            if not spare:
                break
            team, left = (*team, spare[0]), without(left, spare[0])
        if 1 < len(team) == rule.most(team):
            teams.append(team)
    return tuple(teams)


class ActionOutline(dict[str, object]):
    """An `ActionView` whose words and odds are worked out when one of them is first read.

    A board that has just been tapped needs to know which actions are open, and little else.
    """

    def __init__(
        self, known: Mapping[str, object], rest: Callable[[], Mapping[str, object]]
    ) -> None:
        super().__init__(known)
        self._work_out = rest

    @cached_property
    def _rest(self) -> Mapping[str, object]:
        return self._work_out()

    def __missing__(self, key: str) -> object:
        return self._rest[key]

    def whole(self) -> ActionView:
        return cast(ActionView, {**self, **self._rest})


def _action_outline(
    planner: Planner,
    availability: Availability,
    outlooks: Callable[[], Outlooks],
    action: Action,
    earlier: Sequence[Field],
    draft: Planned | None = None,
) -> ActionOutline:
    """`earlier` has the types of the actions that come before it in the plan."""
    state = planner.state
    terms = action.terms(state)
    offer = availability.offer(action, terms)
    price, quote = planner.price(offer), availability.refusal(terms) or planner.quote(offer)
    is_open = isinstance(quote, Quote)
    leaders = list(next_pawns(quote.pawn_rule, (), quote.free)) if isinstance(quote, Quote) else []

    def rest() -> dict[str, object]:
        candidates = draft.pawns[:1] if draft and draft.pawns else leaders
        usual, sure, exceptions = outlooks().of(action, terms, candidates)
        teams = _teams(quote.pawn_rule, quote.free) if isinstance(quote, Quote) else ()
        return {
            "label": str(terms.label),
            "reward": action.reward(state),
            "needs": terms.needs.words(),
            "sure": price.pawn_rule.fewest() + terms.rolled,
            "odds": usual,
            "sure_odds": sure,
            "exceptions": list(exceptions),
            "teams": list(map(list, teams)),
            "notes": list(_notes(state, terms, price.pawn_rule, first=terms.field not in earlier)),
        }

    known = {
        "move": terms.move,
        "place": place_view(terms.place),
        "field": terms.field,
        "cost": dict(price.cost),
        "pawns": price.pawn_rule.fewest(),
        "leaders": leaders,
        "why_not": "" if is_open else gettext("Not now: {reason}.", reason=quote),
    }
    return ActionOutline(known, rest)


def _fields(state: State) -> list[Field]:
    return [planned.action.terms(state).field for planned in state.plan]


def action_outlines(state: State) -> list[ActionOutline]:
    """They go on reading the state, which must stay as it is."""
    planner, availability, fields = Planner(state), Availability(state), _fields(state)
    outlooks = cache(partial(Outlooks, state))
    return [
        _action_outline(planner, availability, outlooks, action, fields)
        for action in all_actions(state)
    ]


def free_pawns(state: State) -> list[Pawn]:
    """Those that are neither in the plan nor on the draft."""
    free = Planner(seen_by_draft(state)).free
    for pawn in state.draft.pawns if state.draft else ():
        free = without(free, pawn)
    return list(free)


def draft_view(state: State, draft: Planned) -> DraftView:
    planner, row = Planner(seen_by_draft(state)), opened_row(state)
    rule = planner.price(planner.offers[draft.action.terms(state).move]).pawn_rule
    words = {str(pawn): str(pawn) for pawn in draft.pawns}
    words |= {str(aid): state.scenario.box.word(aid) for aid in draft.aids}
    return {
        "action": _action_outline(
            planner,
            Availability(state),
            partial(Outlooks, planner.state, row),
            draft.action,
            _fields(state)[:row],
            draft,
        ).whole(),
        "pawns": list(draft.pawns),
        "aids": list(map(str, draft.aids)),
        "missing": max(0, rule.fewest(draft.pawns) - len(draft.pawns)),
        "rolled": rule.rolled and len(draft.pawns) <= rule.fewest(draft.pawns),
        "opened": row is not None,
        "cancel": CANCEL,
        "drop": {part: f"drop {word}" for part, word in words.items()},
        "leaders": {pawn: f"leader {pawn}" for pawn in new_leaders(state)},
    }


def plan_views(state: State) -> list[PlannedView]:
    signals, odds, views = plan_signals(state), ActionOdds(state), list[PlannedView]()
    for number, planned in enumerate(state.plan, 1):
        if not planned.pawns:
            continue
        terms = planned.action.terms(state)
        remove, reopen, earlier = (
            signal if (signal := f"{verb} {number}") in signals else None
            for verb in ("remove", "reopen", "earlier")
        )
        views.append(
            {
                "label": str(terms.label),
                "place": place_view(terms.place),
                "field": terms.field,
                "reward": planned.action.reward(state),
                "pawns": list(planned.pawns),
                "actor": planned.actor,
                "aids": list(map(str, planned.aids)),
                "cost": dict(planned.paid),
                "rolled": planned.rolled,
                "odds": odds_view(odds.of_row(number - 1), rolled=planned.rolled),
                "opened": number - 1 == opened_row(state),
                "remove": remove,
                "reopen": reopen,
                "earlier": earlier,
            }
        )
    return views
