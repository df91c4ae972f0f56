"""The guided first game, on scenario 1, and the stops of the later scenarios' tours."""

from collections.abc import Callable

from darwin_table.games.beagle.board import story
from darwin_table.games.beagle.board.index import OPEN, BoardIndex
from darwin_table.games.beagle.engine.events import ActionBegan
from darwin_table.games.beagle.engine.night import HUNGER_WOUNDS
from darwin_table.games.beagle.view import View
from darwin_table.i18n import Text, lazy
from darwin_table.play.presenter import Lesson, Tutorial
from darwin_table.play.scene import Scene

When = Callable[[Scene[View]], bool]


def _asked(scene: Scene[View], kind: str) -> bool:
    question = scene.view["question"]
    asked = bool(scene.moves) and question is not None and question["kind"] == kind
    return asked and not story.read(scene).telling


def _planning(scene: Scene[View]) -> bool:
    return _asked(scene, "plan") and OPEN not in scene.picks


def _at_dawn(day: int) -> When:
    return lambda scene: _planning(scene) and scene.view["round"] >= day and not scene.view["plan"]


def _first_day(scene: Scene[View]) -> bool:
    return _planning(scene) and scene.view["round"] == 1 and "confirm" not in scene.moves


def _may_plan(verb: str, after: int) -> When:
    """On the first day, for as long as such an action is to be had."""

    def due(scene: Scene[View]) -> bool:
        offered = any(move.startswith(verb) for move in scene.moves)
        return offered and _first_day(scene) and len(scene.view["plan"]) >= after

    return due


def _choosing_a_leader(scene: Scene[View]) -> bool:
    if not (_asked(scene, "plan") and OPEN in scene.picks):
        return False
    board = BoardIndex(scene)
    return any(action["leaders"] for action in board.offers(board.opened))


def _may_make_sure(scene: Scene[View]) -> bool:
    draft = scene.view["draft"]
    may_add = "done" in scene.moves and any(move.startswith("add") for move in scene.moves)
    return may_add and draft is not None and draft["rolled"] and OPEN not in scene.picks


def _telling_of_actions(scene: Scene[View]) -> bool:
    told = story.read(scene)
    return told.telling and any(isinstance(beat.heading, ActionBegan) for beat in told.beats)


def _from_dawn(day: int, true: Callable[[View], object]) -> When:
    return lambda scene: _at_dawn(day)(scene) and bool(true(scene.view))


def stop(title: Text, text: Text, spot: str) -> Lesson:
    """One stop of a tour, shown once the party is planning."""
    return Lesson(title, text, spot, _planning)


def _spot(key: str) -> str:
    return f'[data-spot="{key}"]'


_EVERY_NIGHT = (
    Lesson(
        lazy("Supper, or hunger"),
        lazy(
            "Every night each character eats 1 food or takes {n} wounds. Friday feeds himself. "
            "Fresh food spoils overnight, but rations keep.",
            n=HUNGER_WOUNDS,
        ),
        "#beagle-stores",
        _at_dawn(2),
    ),
    Lesson(
        lazy("Threats"),
        lazy(
            "Each day’s Event stays under Camp as a threat. Deal with it before newer cards push "
            "it off the left, or it strikes."
        ),
        ".vb-piece.vb-threat",
        _from_dawn(2, lambda view: any(view["threats"].values())),
    ),
    Lesson(
        lazy("Shelter first"),
        lazy("Every night without shelter wounds each character. Save wood for the Shelter."),
        _spot("level:shelter"),
        _from_dawn(2, lambda view: not view["sheltered"]),
    ),
)
_WEATHER = Lesson(
    lazy("Weather"),
    lazy(
        "The days under Camp show when weather dice are rolled. Each cloud beyond your Roof "
        "costs 1 wood and 1 food, and snow 1 wood more. What you cannot pay wounds everyone."
    ),
    _spot("rounds:"),
    _at_dawn(3),
)

LESSONS = (
    stop(
        lazy("Ten days ashore"),
        lazy(
            "Collect specimens for Darwin and keep everyone alive. The goal, and how near you are "
            "to it, is always shown here."
        ),
        "#beagle-goal",
    ),
    Lesson(
        lazy("Explore"),
        lazy(
            "Each day you send pawns to work. Specimens lie inland, so tap Midway, next to the "
            "camp."
        ),
        _spot("space:B2"),
        _may_plan("explore B2", after=0),
        waits=True,
        asks=("explore",),
    ),
    Lesson(
        lazy("Choose who leads"),
        lazy(
            "Tap a portrait: the leader takes the risks and the rewards. A pair of portraits sends "
            "both at once."
        ),
        "#beagle-desk .vb-choice",
        _choosing_a_leader,
        waits=True,
    ),
    Lesson(
        lazy("Risk it, or make sure"),
        lazy(
            "As it stands the dice decide, and the leader may fail or be hurt. One more pawn makes "
            "it certain."
        ),
        "#beagle-desk .vb-choice",
        _may_make_sure,
        waits=True,
    ),
    Lesson(
        lazy("Wreckage"),
        lazy("Crates of food have washed ashore. Tap the card under Camp, and send someone."),
        _spot("threat:right"),
        _may_plan("threat right", after=1),
        waits=True,
        asks=("threat",),
    ),
    Lesson(
        lazy("Place every pawn"),
        lazy(
            "Anything outlined in orange can take pawns, and there is more under Build. Until you "
            "confirm, any action can be taken out of the plan."
        ),
        ".vb-confirmation",
        lambda scene: _first_day(scene) and bool(scene.view["plan"]),
        waits=True,
    ),
    Lesson(
        lazy("Read the forecast"),
        lazy("It tells you what tonight will cost with this plan. Confirm when you are ready."),
        ".vb-forecast, .vb-confirmation",
        lambda scene: _planning(scene) and "confirm" in scene.moves,
        waits=True,
        asks=("confirm",),
    ),
    Lesson(
        lazy("See how it went"),
        lazy("The day is told a page at a time, with its dice and cards. Go on with Next."),
        "#beagle-desk .vb-pager",
        _telling_of_actions,
        waits=True,
    ),
    Lesson(
        lazy("Skills and supplies"),
        lazy(
            "You are asked like this when using something now could matter. Use it, or carry on "
            "and keep it."
        ),
        "#beagle-desk .vb-pager",
        lambda scene: _asked(scene, "window"),
        waits=True,
    ),
    Lesson(
        lazy("Move the camp?"),
        lazy(
            "The camp’s tile gives its wood and food every morning, and work far from it takes "
            "more pawns. Moving inland is usually wise."
        ),
        "#beagle-desk .vb-answers",
        lambda scene: _asked(scene, "camp"),
        waits=True,
    ),
    *_EVERY_NIGHT,
    Lesson(
        lazy("The First Player"),
        lazy(
            "The First Player’s mark passes to the next character every morning. Its holder gains "
            "or pays Determination for the party’s morale."
        ),
        ".vb-person:has(.vb-first)",
        _at_dawn(2),
    ),
    Lesson(
        lazy("Morale"),
        lazy(
            "Above 0 it gives the First Player Determination each morning. Below 0 it takes some, "
            "or wounds instead. Arranging the camp raises it."
        ),
        _spot("morale:"),
        _at_dawn(2),
    ),
    Lesson(
        lazy("Wounds and Determination"),
        lazy(
            "The heart counts life, and a notched wound also lowers morale. The fist counts "
            "Determination, which pays for skills. Tap anyone to use theirs."
        ),
        ".vb-piece.vb-person",
        _at_dawn(3),
    ),
    _WEATHER,
    Lesson(
        lazy("Fill the cabin"),
        lazy(
            "You need three kinds of specimen. Tap a shelf of the cabin to see how to get it. The "
            "rest of the expedition is yours."
        ),
        "#beagle-sheet",
        _at_dawn(3),
    ),
)

FIRST_STEPS = (
    stop(
        lazy("Send your pawns"),
        lazy(
            "Tap anything outlined in orange, then a portrait. One pawn rolls the dice, and two "
            "make sure. Explore for terrain: Inventions need it."
        ),
        "#beagle-map",
    ),
    *_EVERY_NIGHT,
    _WEATHER,
)
"""For a scenario that is suggested to newcomers, who may not have played the guided game."""

TUTORIAL = Tutorial(1, 2, {"scenario": 1, "difficulty": "easy", "characters": "carpenter"}, LESSONS)
