"""The campaign behind the engine's protocol."""

import math
from collections.abc import Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType
from typing import cast

from darwin_table.core.about import Options
from darwin_table.core.apart import Joint
from darwin_table.core.chance import Chance
from darwin_table.core.codec import Json
from darwin_table.core.errors import require
from darwin_table.core.journal import Journal
from darwin_table.core.rules import Result, Rules
from darwin_table.games.beagle import apart, invariants, migrations
from darwin_table.games.beagle.about import ABOUT
from darwin_table.games.beagle.campaign import flow
from darwin_table.games.beagle.campaign.leg import (
    LEGS,
    Forfeit,
    Leg,
    Voyage,
    in_one_sitting,
)
from darwin_table.games.beagle.campaign.sitting import LONGEST_PAUSE_HOURS, end_sitting
from darwin_table.games.beagle.cards import CARD_SET
from darwin_table.games.beagle.components import RESOURCES, Difficulty, Role
from darwin_table.games.beagle.engine.edits import change_plan, is_plan_signal
from darwin_table.games.beagle.engine.midway import Snapshotting
from darwin_table.games.beagle.engine.model import Context, State
from darwin_table.games.beagle.engine.setup import deal
from darwin_table.games.beagle.formalities import formality
from darwin_table.games.beagle.refusals import why_not
from darwin_table.games.beagle.scenarios import scenario_type
from darwin_table.games.beagle.view import View, completed, glance, view

_MOVE = attrgetter("move")


def _text(name: str) -> str:
    return "".join(Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines())


class Beagle(Rules[State]):
    about = ABOUT
    state_type = State
    revision = 2
    checkpoint_spacing = 8  # each page of the story is drawn by replaying from one
    card_set = CARD_SET
    pauses = frozenset({Forfeit.PAUSE.value, Forfeit.REWIND.value})
    asks_anyway = MappingProxyType({"continue": True, "pass": False, "confirm": False})
    # Common stretches of saved positions. Old links need this very text: add a file, never edit it.
    link_dictionaries = (_text("link_dictionary.txt"), _text("link_dictionary_2.txt"))

    def prepare(self, options: Options) -> None:
        """Importing a scenario declares its tags."""
        scenario_type(options["scenario"] or LEGS[0])

    def setup(self, players: int, options: Options, chance: Chance, journal: Journal) -> State:
        scenario = scenario_type(options["scenario"] or LEGS[0]).chosen(options, self.card_set)
        if options["characters"] is None:
            pool = scenario.lot(players)
            party = [chance.pick(pool) for _ in range(players)]
        else:
            party = [Role(name) for name in str(options["characters"]).split(",")]
        if options["scenario"] is None and isinstance(scenario, Leg):
            scenario.voyage = Voyage(one_sitting=True)
        difficulty = Difficulty(str(options["difficulty"]))
        state = State(tuple(party), difficulty=difficulty, scenario=scenario)
        context = Context(state, chance, journal)
        deal(context, scenario)
        flow.play_on(context)
        return state

    def to_move(self, state: State) -> int | None:
        """The actor's seat for his own choice, else the First Player's; a companion's is 0."""
        if state.over:
            return None
        cause = state.agenda[-1][1]
        decider = cause.actor if cause.actor in state.members and not cause.shared else state.first
        return state.characters.index(decider) if decider in state.characters else 0

    def is_between_parts(self, state: State) -> bool:
        return flow.is_between_legs(state)

    def formality(self, state: State) -> str | None:
        return formality(state)

    def legal_moves(self, state: State) -> Sequence[str]:
        return list(map(_MOVE, flow.options(state)))

    def apply(self, state: State, move: str, chance: Chance, journal: Journal) -> None:
        self._play(Context(state, chance, journal), move)

    def midway(self, state: State, move: str, chance: Chance, events: int) -> State:
        context = Snapshotting(state, chance, events)
        self._play(context, move)
        return context.snapshot()

    def _play(self, context: Context, move: str) -> None:
        state = context.state
        if move in self.pauses:
            end_sitting(context, Forfeit(move))
        elif chosen := flow.find(state, move):
            flow.choose(context, chosen)
        else:
            change_plan(state, move)

    def accepts_signal(self, state: State, signal: str) -> bool:
        if signal in self.pauses:
            return in_one_sitting(state)
        return is_plan_signal(state, signal)

    def after_pause(self, state: State, seconds: float) -> str | None:
        if not (in_one_sitting(state) and seconds > LONGEST_PAUSE_HOURS * 60 * 60):
            return None
        return (Forfeit.REWIND if seconds == math.inf else Forfeit.PAUSE).value

    def joint(self, state: State, decider: int) -> Joint | None:
        return apart.joint(state, decider)

    def owners(self, state: State, move: str) -> set[int]:
        return apart.owners(state, move)

    def why_not(self, state: State, move: str) -> str:
        return why_not(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(state)

    def glance(self, state: State, seat: int | None) -> View:
        return glance(state)

    def complete(self, state: State, glance: Mapping[str, object]) -> View:
        return completed(state, cast(View, glance))

    def copy(self, state: State) -> State:
        return state.copy()

    def resample(self, state: State, seat: int | None, chance: Chance) -> None:
        """A position holds no secret: whatever is hidden is decided when it is drawn."""

    def result(self, state: State) -> Result:
        won = flow.won(state)
        return Result.shared(state.players, flow.score(state) if won else 0, won=won)

    def tally(self, state: State) -> tuple[int, Sequence[int]]:
        """By the scenario's round: the members' wounds, the stores, and progress to the goal."""
        wounds = sum(state.people[role].wounds for role in state.members)
        stores = sum(map(state.owned, RESOURCES))
        goal = sum(min(part.have, part.need) for part in state.scenario.goal(state))
        return state.round, (wounds, stores, goal)

    def check(self, state: State, players: int, options: Options) -> None:
        require(state.scenario.card_set == self.card_set, "the cards are those that were dealt")
        invariants.check(state, players, options)

    def migrate(self, position: Json, revision: int) -> Json:
        return migrations.STEPS[revision](position)

    def migrate_move(self, move: str, revision: int) -> str:
        verb, space, rest = move.partition(" ")
        return migrations.VERBS.get(revision, {}).get(verb, verb) + space + rest


RULES = Beagle()
for _leg in LEGS:  # Any save of the campaign may hold the tags of any leg.
    scenario_type(_leg)
