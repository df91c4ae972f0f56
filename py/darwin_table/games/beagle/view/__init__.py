"""All that a board shows, built field by field. The types are in `shapes`."""

from typing import cast

from darwin_table.games.beagle import stories
from darwin_table.games.beagle.campaign import flow
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.leg import Leg, voyage_of
from darwin_table.games.beagle.components import RESOURCES, Crewman, Field, Good, Item, Level, Pawn
from darwin_table.games.beagle.engine.counting import tally
from darwin_table.games.beagle.engine.geography import SPACES
from darwin_table.games.beagle.engine.model import Question, State
from darwin_table.games.beagle.engine.planning import is_planning
from darwin_table.games.beagle.engine.position import Slot
from darwin_table.games.beagle.engine.resolution import Pray, Rerolls
from darwin_table.games.beagle.engine.tokens import tokens_on
from darwin_table.games.beagle.engine.windows import OpenWindow
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.formalities import pressing
from darwin_table.games.beagle.view import edits, pieces, plans
from darwin_table.games.beagle.view.offers import action_views, copied, forecast_views, on_offer
from darwin_table.games.beagle.view.pieces import card_view
from darwin_table.games.beagle.view.shapes import (
    ActionView,
    MoveView,
    QuestionView,
    View,
    WeatherView,
)
from darwin_table.games.beagle.view.voyage import voyage_view
from darwin_table.games.beagle.view.warnings import warnings
from darwin_table.i18n import cache

__all__ = ["View", "card_view", "completed", "glance", "view"]

_shared_card_view = cache(card_view)


def _question(state: State) -> QuestionView | None:
    step, cause = state.agenda[-1] if state.agenda else (None, None)
    if not (isinstance(step, Question) and cause):
        return None
    urgent = pressing(state, step.window) if isinstance(step, OpenWindow) else []
    return {
        "kind": step.kind,
        "prompt": step.prompt(state, cause),
        "card": str(cause.card) or None,
        "actor": cause.actor,
        "dice": dict(step.faces) if isinstance(step, Rerolls | Pray) else {},
        "pressing": [option.move for option in urgent],
    }


def _weather(state: State) -> WeatherView:
    scenario = state.scenario
    return {
        "rounds": [
            {
                "round": n,
                "dice": list(scenario.weather_dice(n)),
                "note": str(scenario.weather_note(n)),
            }
            for n in range(1, scenario.rounds + 1)
        ],
        "rolled": None if state.weather is None else dict(state.weather),
        "rain": state.rain,
        "snow": state.snow,
    }


def _mentioned(shown: View) -> list[str]:
    """The ids of every card that the rest of the view names."""
    decks, question = shown["decks"], shown["question"]
    named = [
        *(skill["id"] for person in shown["people"] for skill in person["skills"]),
        *(each["item"] for each in shown["inventions"]),
        *(each["id"] for each in shown["kept"]),
        *(aid for planned in shown["plan"] for aid in planned["aids"]),
        *(move["place"]["id"] for move in shown["moves"]),
        *shown["threats"].values(),
        *shown["found"],
        *decks["returning"],
        *decks["hunting"],
        decks["next_event"],
        question["card"] if question else None,
    ]
    return [str(name) for name in named if name]


def view(state: State) -> View:
    whole = completed(state, glance(state))
    whole["actions"], whole["forecast"] = copied(whole["actions"]), copied(whole["forecast"])
    whole["cards"] = copied(whole["cards"])
    return whole


def completed(state: State, shown: View) -> View:
    """A glance, with all that comes of playing the round out, or of trying a change of plan."""
    warned = warnings(state)
    moves: list[MoveView] = [{**move, "warning": warned[move["move"]]} for move in shown["moves"]]
    whole: View = {**shown, "moves": moves, "signals": edits.signal_views(state)}
    whole.pop("forecast_to_come", None)
    if is_planning(state):
        whole["actions"], whole["forecast"] = action_views(state), forecast_views(state)
    return whole


def glance(state: State) -> View:
    """The view, less the warnings that take a search, and a forecast that is not yet known."""
    scenario, box = state.scenario, state.scenario.box
    planning = is_planning(state)
    future: dict[Good, int] = {}
    for haul in state.future:
        tally(future, haul.good, haul.amount)
    goods = (*RESOURCES, *scenario.goods, *[Good.MEDICINE] * (Crewman.SURGEON in state.crew))
    cabin = scenario.cabin if isinstance(scenario, Leg) else {}
    on_table = state.inventions + state.built + state.items
    offered = on_offer(state) if planning else None
    shown: View = {
        "scenario": scenario.key,
        "title": str(scenario.title),
        "story": str(scenario.story),
        "aim": str(scenario.aim),
        "book": scenario.book.text(),
        "difficulty": state.difficulty,
        "card_set": scenario.card_set,
        "players": state.players,
        "round": state.round,
        "rounds": scenario.rounds,
        "phase": state.phase,
        "resolving": state.resolving,
        "goal": [
            {"label": str(g.label), "have": g.have, "need": g.need} for g in scenario.goal(state)
        ],
        "outcome": state.outcome
        and {
            "won": state.outcome.won,
            "reason": state.outcome.reason.text(),
            "score": flow.score(state),
        },
        "over": state.over,
        "voyage": voyage_view(state, voyage) if (voyage := voyage_of(state)) else None,
        "sheet": scenario.view(state),
        "people": [pieces.person_view(state, role) for role in state.people],
        "crew": list(map(pieces.crewman_view, state.crew)),
        "dog": Pawn.DOG in scenario.pawns(state),
        "morale": state.morale,
        "conditions": pieces.party_conditions(state),
        "stock": {**dict.fromkeys(goods, 0), **state.stock},
        "future": future,
        "found": [find.card for find in state.found],
        "cabin": {specimen: cabin.get(specimen, 0) for specimen in Specimen},
        "kept": [
            {"id": c, "uses": n, "standing": box.powers[c].standing, "used": c in state.used}
            for c, n in state.kept.items()
        ],
        "shelter": state.shelter,
        "sheltered": state.sheltered,
        "levels": {level: state.level(level) for level in Level},
        "inventions": [pieces.invention_view(state, item) for item in Item if item in on_table],
        "island": [pieces.space_view(state, space) for space in SPACES if state.island],
        "tokens": {field: list(map(pieces.token_view, tokens_on(state, field))) for field in Field},
        "threats": {s: state.threats[s].card if s in state.threats else None for s in Slot},
        "decks": pieces.decks_view(state),
        "weather": _weather(state),
        "question": _question(state),
        "moves": [
            {
                "move": option.move,
                "label": str(option.label),
                "place": plans.place_view(option.place),
                "warning": sentences(option.warning),
            }
            for option in flow.options(state)
        ],
        "actions": cast(list[ActionView], offered.actions) if offered else [],
        "plan": plans.plan_views(state),
        "draft": state.draft and plans.draft_view(state, state.draft),
        "signals": edits.plain_signal_views(state),
        "free_pawns": plans.free_pawns(state) if planning else [],
        "forecast": (offered and offered.forecast) or [],
        "cards": {},
    }
    if offered and offered.forecast is None:
        shown["forecast_to_come"] = True
    story = stories.of_cards(scenario.key)
    shown["cards"] = {
        name: _shared_card_view(box, name, story(name))
        for name in _mentioned(shown)
        if box.knows(name)
    }
    return shown
