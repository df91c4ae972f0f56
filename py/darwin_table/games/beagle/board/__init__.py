"""The table of the Voyage of the Beagle: a map, the party and its camp, and a desk to decide at."""

from collections.abc import Mapping, Sequence

from darwin_table.core.journal import Entry
from darwin_table.games.beagle.board import (
    camp,
    explanations,
    panels,
    planning,
    story,
    telling,
    text_view,
)
from darwin_table.games.beagle.board.catalogue import catalogue
from darwin_table.games.beagle.board.index import WORKING_IN, BoardIndex, move_warning
from darwin_table.games.beagle.board.layout import layout
from darwin_table.games.beagle.board.lessons import TUTORIAL
from darwin_table.games.beagle.board.narration import reason_name, reason_of
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.board.score_sheet import score_sheet
from darwin_table.games.beagle.board.thumbnail import thumbnail
from darwin_table.games.beagle.board.voyage import STATUS
from darwin_table.games.beagle.campaign.leg import ONE_SITTING_POINTS
from darwin_table.games.beagle.components import Phase
from darwin_table.games.beagle.engine.events import PhaseBegan, ScenarioBegan
from darwin_table.games.beagle.engine.reasons import ByAction
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.view import View
from darwin_table.i18n import Message, gettext, lazy
from darwin_table.play.presenter import Lesson, Part, Prompt, ScoreSheet, Section
from darwin_table.play.scene import Scene
from darwin_table.ui.board import BY_ROUND, Board, Explanation
from darwin_table.ui.markup import Markup

_PROMPTS = {
    "pawns": Prompt(lazy("{name}, choose who goes"), lazy("{name} is to choose who goes")),
    "window": Prompt(
        lazy("{name}, use something, or carry on"), lazy("{name} is to use something, or carry on")
    ),
    "dice": Prompt(
        lazy("{name}, keep the roll or change it"), lazy("{name} is to keep the roll or change it")
    ),
    "fight": Prompt(
        lazy("{name}, prepare for the fight"), lazy("{name} is to prepare for the fight")
    ),
    "camp": Prompt(lazy("{name}, choose where to camp"), lazy("{name} is to choose where to camp")),
    "interlude": Prompt(
        lazy("{name}, choose the next leg"), lazy("{name} is to choose the next leg")
    ),
}


class BeagleBoard(Board[View]):
    tutorial = TUTORIAL
    lasting_picks = frozenset({WORKING_IN})
    story_picks = frozenset({story.TOLD})
    chart_words = BY_ROUND
    chronicle = "darwin_table.games.beagle.chronicle"

    def render(self, scene: Scene[View]) -> Markup:
        return layout(BoardIndex(scene))

    def prompt(self, scene: Scene[View]) -> Prompt:
        question = scene.view["question"]
        if question is None or self.is_telling(scene):
            return Prompt(
                lazy("{name}, see how the day went"), lazy("{name} is to see how the day went")
            )
        if question["kind"] == "plan":
            return (
                Prompt(lazy("{name}, confirm the plan"), lazy("{name} is to confirm the plan"))
                if "confirm" in scene.moves
                else Prompt(
                    lazy("{name}, plan the day: place the pawns"),
                    lazy("{name} is to plan the day: place the pawns"),
                )
            )
        own = panel_for(scene.view["scenario"]).prompts
        asked = own.get(question["kind"]) or _PROMPTS.get(question["kind"])
        card = scene.view["cards"].get(question["card"] or "")
        return asked or (
            Prompt(
                lazy("{name}, decide on “{card}”", card=card["name"]),
                lazy("{name} is to decide on “{card}”", card=card["name"]),
            )
            if card
            else Prompt(lazy("{name}, make a choice"), lazy("{name} is to make a choice"))
        )

    def tell(self, scene: Scene[View], event: object) -> str | None:
        if isinstance(event, PhaseBegan) and event.phase is not Phase.EVENT:
            return None
        told, why = panels.tell(event), reason_of(event)
        text = sentences(told.text, told.left)
        if why is None or isinstance(why, ByAction):  # the action's own line comes before it
            return text
        return gettext("{reason}: {effect}", reason=reason_name(why), effect=text)

    def label(self, scene: Scene[View], move: str) -> str:
        view = scene.view
        for action in view["actions"]:
            if action["move"] == move:
                return planning.action_words(action)
        return next(each["label"] for each in view["moves"] if each["move"] == move)

    def warning(self, scene: Scene[View], move: str) -> str:
        signals = {each["signal"]: each["warning"] for each in scene.view["signals"]}
        return signals.get(move) or move_warning(scene.view, move)

    def take_back_warning(self, view: View) -> str:
        if not (view["voyage"] and view["voyage"]["one_sitting"]):
            return ""
        return gettext(
            "It also loses the {points}-point bonus for one sitting.", points=ONE_SITTING_POINTS
        )

    def signals(self, scene: Scene[View]) -> Mapping[str, str]:
        return {each["signal"]: each["label"] for each in scene.view["signals"]}

    def explain(self, scene: Scene[View], piece: str) -> Explanation:
        board = BoardIndex(scene)
        shown = explanations.explain(board.view, piece)
        return shown._replace(lines=[*shown.lines, *telling.about(board, piece)])

    def catalogue(self) -> Mapping[str, Sequence[Explanation]]:
        return catalogue()

    def text_view(self, scene: Scene[View]) -> Sequence[Section]:
        return text_view.sections(scene.view)

    def score_sheet(self, scene: Scene[View]) -> ScoreSheet:
        return score_sheet(scene)._replace(story=telling.last_words(scene))

    def part(self, view: View) -> Part | None:
        legs = view["voyage"]["legs"] if view["voyage"] else ()
        leg = next((each for each in reversed(legs) if each["status"] != "ahead"), None)
        return leg and Part(leg["number"], leg["title"], STATUS[leg["status"]])

    def begins_attempt(self, entry: Entry) -> bool:
        return any(isinstance(event, ScenarioBegan) for event in entry.events)

    def stage(self, view: View) -> Message:
        if not view["voyage"]:
            return camp.round_words(view)
        return lazy(
            "Leg {leg}, round {round} of {rounds}",
            leg=view["scenario"],
            round=view["round"],
            rounds=view["rounds"],
        )

    def thumbnail(self, view: View) -> Markup:
        return thumbnail(view, panel_for(view["scenario"]).miniature(view))

    def needs_secrets(self, view: View) -> bool:
        return False

    def is_telling(self, scene: Scene[View]) -> bool:
        return story.read(scene).telling

    def told_up_to(self, scene: Scene[View]) -> story.Moment | None:
        return next(iter(story.read(scene).ends), None)

    def shown(self, scene: Scene[View]) -> View:
        return story.view_at(scene, story.read(scene))

    def beat(self, entry: Entry) -> float:
        return 1.5 if entry.events else 0.25

    def chart_lines(self, scene: Scene[View]) -> Sequence[str]:
        return gettext("Wounds"), gettext("Stores"), gettext("Progress")

    def tour(self, scene: Scene[View]) -> Sequence[Lesson]:
        return panel_for(scene.view["scenario"]).tour


BOARD = BeagleBoard()
