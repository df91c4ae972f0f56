"""A scene, sorted by piece: what can be done on each, and which pawns stand there.

A piece is named by a key such as "space:B2" or "level:roof", which is also what explains it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from darwin_table.games.beagle.board import art, last_forecast, story, symbols
from darwin_table.games.beagle.components import Pawn
from darwin_table.games.beagle.engine.events import ActionBegan
from darwin_table.games.beagle.view import View
from darwin_table.games.beagle.view.shapes import ActionView, MoveView, PlaceView
from darwin_table.i18n import Text, gettext, listing
from darwin_table.play.scene import Scene
from darwin_table.ui.controls import info_control, move_control, step_control
from darwin_table.ui.markup import Attributes, Child, Markup, classes, h, icon, part

OPEN = "open"
"""The pick that names the piece whose actions the desk shows."""
TAB = "tab"
"""The pick that names the drawer on show."""
WORKING_IN = "working"
"""The pick that names the drawer from which actions were last chosen. It outlives a move."""
GOAL = "goal:"
EVERY = "every"
"""The kind of a piece that stands for one action on any space, as "every:cross" does."""
CONCEDE = "concede"
_SAME_PIECE = {"source": "space", "pawn": "person"}


class Standing(NamedTuple):
    pawn: Pawn
    piece: str
    """The same wherever this pawn is drawn, so that it travels."""


def key_of(place: PlaceView, camp: str | None = None) -> str:
    kind, name = place["kind"], place["id"]
    if name == "shelter" and camp and place["detail"] != camp:
        return f"space:{place['detail']}"
    return f"{_SAME_PIECE.get(kind, kind)}:{name}"


def move_warning(view: View, move: str) -> str:
    return next((each["warning"] for each in view["moves"] if each["move"] == move), "")


class BoardIndex:
    def __init__(self, scene: Scene[View]) -> None:
        self.scene = scene
        self.story = story.read(scene)
        view = story.view_at(scene, self.story)
        is_present = view is scene.view
        self.view = view = last_forecast.filled_in(view) if is_present else view
        self.awaits_forecast = is_present and "forecast_to_come" in view
        self.camp = next((each["space"] for each in view["island"] if each["camp"]), None)
        deciding = bool(scene.moves) and not self.story.telling
        self.asked = view["question"]["kind"] if deciding and view["question"] else ""
        """The kind of question that the person at the screen can answer now."""
        wanted = scene.picks.get(OPEN, "")
        self.opened = wanted if self._may_open(wanted) else ""

        self.actions: dict[str, list[ActionView]] = defaultdict(list)
        for action in view["actions"] if self.asked == "plan" else ():
            self.actions[self.key(action["place"])].append(action)
        planning = {action["move"] for each in self.actions.values() for action in each}
        self.options = [
            move
            for move in (view["moves"] if deciding else ())
            if move["move"] not in planning and move["move"] != CONCEDE
        ]
        """The legal moves, apart from those that begin an action."""
        self.moves: dict[str, list[MoveView]] = defaultdict(list)
        for move in self.options:
            self.moves[self.key(move["place"])].append(move)

        self._next = self._next_pieces()
        self._seen: Counter[Pawn] = Counter()
        self.pawns: dict[str, list[Standing]] = defaultdict(list)
        self._stand_pawns()
        self.free = self._standing(view["free_pawns"])

    def key(self, place: PlaceView) -> str:
        """Where its owner's sheet opens, a skill is used from there."""
        if place["kind"] == "skill" and self.asked in ("plan", "window"):
            for person in self.view["people"]:
                if any(skill["id"] == place["id"] for skill in person["skills"]):
                    return f"person:{person['role']}"
        return key_of(place, self.camp)

    def _next_pieces(self) -> set[str]:
        """Where the free pawns could go next, if the draft can stand. A tap there finishes it."""
        view, draft = self.view, self.view["draft"]
        if not (draft and self.asked and "done" in self.scene.moves) or self.warning("done"):
            return set()
        free = set(view["free_pawns"])
        open_to_them = (
            action
            for action in view["actions"]
            if not free.isdisjoint(action["leaders"]) and action["pawns"] <= len(view["free_pawns"])
        )
        keys = {self.key(action["place"]) for action in open_to_them}
        return keys - {self.key(draft["action"]["place"]), *self.moves}

    @property
    def has_news(self) -> bool:
        """Whether the morning's story is still on the desk, ahead of an empty plan."""
        unread = bool(self.story.beats) and "read" not in self.scene.picks
        return unread and not self.view["plan"]

    def _may_open(self, key: str) -> bool:
        """Conceding is kept behind the goal, which therefore opens whenever it is allowed."""
        if key == GOAL:
            return bool(self.asked) and CONCEDE in self.scene.moves
        return self.asked in ("plan", "window")

    def _standing(self, pawns: list[Pawn]) -> list[Standing]:
        standing = []
        for pawn in pawns:
            self._seen[pawn] += 1
            standing.append(Standing(pawn, f"pawn-{pawn}-{self._seen[pawn]}"))
        return standing

    def _stand_pawns(self) -> None:
        for beat in self.story.beats if self.story.telling else ():
            if isinstance(beat.heading, ActionBegan) and not beat.goes_on:  # else it is in the plan
                kind, name, detail = beat.heading.place
                key = self.key({"kind": kind, "id": name, "detail": detail})
                self.pawns[key] += self._standing(list(beat.heading.pawns))
        for planned in self.view["plan"]:
            if not planned["opened"]:
                self.pawns[self.key(planned["place"])] += self._standing(planned["pawns"])
        if draft := self.view["draft"]:
            self.pawns[self.key(draft["action"]["place"])] += self._standing(draft["pawns"])

    def offers(self, key: str) -> Sequence[ActionView]:
        kind, _, detail = key.partition(":")
        if kind != EVERY:
            return self.actions.get(key, ())
        actions = (action for some in self.actions.values() for action in some)
        return [action for action in actions if action["place"]["detail"] == detail]

    def _legal(self, key: str) -> list[str]:
        begun = [action["move"] for action in self.offers(key) if not action["why_not"]]
        return begun + [move["move"] for move in self.moves.get(key, ())]

    def name(self, key: str, label: Text) -> str:
        """A piece's label, with whose pawns stand on it."""
        who = dict.fromkeys(each.pawn.label for each in self.pawns.get(key, ()))
        if not who:
            return str(label)
        return gettext("{piece} (pawns of {who})", piece=label, who=listing(who))

    def control(self, key: str) -> Attributes:
        """What a tap on a piece does: open its actions, answer with it, or explain it."""
        legal, draft = self._legal(key), self.view["draft"]
        if self._may_open(key) and (legal or self.offers(key) or key == GOAL):
            control = step_control(open=None if key == self.opened else key)
        elif len(legal) == 1:
            control = move_control(legal[0], warning=self.warning(legal[0]))
        elif key in self._next:
            control = move_control("done", picks={OPEN: key})
        else:
            waiting = self.asked == "pawns" and not legal
            control = info_control(
                key, why=gettext("finish or cancel this action first") if waiting else None
            )
        look = classes(
            vb_live=legal or key in self._next,
            vb_chosen=key == self.opened or (draft and key == self.key(draft["action"]["place"])),
            hinted=self.scene.hint in legal,
        )
        return {**control, "class_": look, "data_spot": key}

    def piece(
        self,
        key: str,
        label: Text,
        *content: Child,
        class_: str,
        with_pawns: bool = True,
        apart: bool = False,
    ) -> Markup:
        """A piece outside the map. If it is drawn in two places, one has its pawns.

        One that is drawn `apart` is a part, which the page updates without its neighbours.
        """
        standing = [art.pawn(*each) for each in self.pawns.get(key, ())]
        pawns = with_pawns and bool(standing) and h("span", standing, class_="vb-standing")
        face = art.spoken_as(self.name(key, label), *content, class_=class_)
        children, look = (self.control(key), face, pawns), f"vb-piece {class_}"
        if apart:
            return part(f"beagle-{key}", "div", *children, class_=look)
        return h("div", *children, class_=look)

    def play(self, move: str, label: str | None = None, then: str | None = None) -> Attributes:
        look = classes(hinted=move == self.scene.hint)
        return {**move_control(move, label, warning=self.warning(move), then=then), "class_": look}

    def warning(self, move: str) -> str:
        return move_warning(self.view, move)

    def caution(self, move: str, label: Text = "") -> Child:
        """The warning of the move that would usually be the way on, shown before it is tapped."""
        if not (warning := self.warning(move)):
            return None
        text = gettext("{move}: {warning}", move=label, warning=warning) if label else warning
        return h("p", icon(symbols.DANGER), h("span", text), class_="vb-line vb-grave vb-caution")
