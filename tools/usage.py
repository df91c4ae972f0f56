"""How often the autopilot uses each action, Invention, skill and card, and what it collects.

    python -m tools.usage --games 20 --ours
    python -m tools.usage --scenario castaways --level medium

Each row counts the attempts at a scenario in which a thing was on offer, the share of them in which
it was used, and the same share of the rounds. A thing that is hardly ever used may be too dear, and
one that is always used may leave no choice.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import darwin_table as dt
from darwin_table.bots.players import chance_from
from darwin_table.core.game import Game
from darwin_table.games.beagle.bot.voyage import AT_HOME
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.cards import BOX
from darwin_table.games.beagle.cards.voyage.events import DARWINS_EVENTS, UNIVERSAL_EVENTS
from darwin_table.games.beagle.cards.voyage.skills import DARWINS_SKILLS, MISSIONARYS_SKILLS
from darwin_table.games.beagle.components import Difficulty
from darwin_table.games.beagle.engine.actions import AnswerThreat
from darwin_table.games.beagle.engine.geography import SPACES
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.planner import offers
from darwin_table.games.beagle.engine.planning import is_planning
from darwin_table.games.beagle.engine.records import ScenarioKey
from tools.win_rates import Player, common_arguments, scenario_key

_EFFECTS = re.compile(r"(use|with|reroll|trade|brainstorm|pile|stow|add handyman|produce unique)\b")
_WHERE = re.compile(rf" ({'|'.join(SPACES)}|\d+)\b")
_EXPANSION = {
    each.id for each in (*DARWINS_EVENTS, *UNIVERSAL_EVENTS, *DARWINS_SKILLS, *MISSIONARYS_SKILLS)
}
_BASE_GAME = {*BOX.cards, *BOX.skills, *BOX.inventions} - _EXPANSION
ANYWHERE = "Any"


class Thing(NamedTuple):
    scenario: str
    name: str
    ours: bool
    """Whether it is the campaign's, whose values are mostly our own."""


def _thing(state: State, move: str) -> Thing | None:
    """What a move uses, wherever and however much; nothing for a move that only answers."""
    offer = offers(state).by_move.get(move) if is_planning(state) and not state.draft else None
    key, name = str(state.scenario.key), _WHERE.sub("", move)
    if offer and isinstance(offer.action, AnswerThreat):
        card = state.scenario.box.cards[offer.action.card]
        where = ANYWHERE if card.id in BOX.cards else key
        return Thing(where, f"threat: {card.name} ({card.id})", card.id not in _BASE_GAME)
    if offer:
        return Thing(key, name, type(offer.action).__module__ != AnswerThreat.__module__)
    if not _EFFECTS.match(move):
        return None
    verb, _, card_id = name.partition(" ")
    card_id = next((c.id for c in BOX.cards.values() if card_id and c.word == card_id), card_id)
    ours = card_id not in _BASE_GAME and verb not in ("reroll", "add", "pile")
    return Thing(ANYWHERE if card_id in _EXPANSION else key, name, ours)


class Usage:
    def __init__(self) -> None:
        self._attempt = 0
        self.offered, self.used = (defaultdict[Thing, set[tuple[int, int]]](set) for _ in range(2))
        """The attempts and rounds of each."""
        self.cabins: dict[ScenarioKey, list[dict[str, int]]] = {}

    def watch(self, game: Game[State], moves: Iterator[str]) -> None:
        """`moves` yields each move just before it is played."""
        for move in moves:
            state = game.state
            if state.outcome:
                self._note_end(state)
                continue
            for each in game.legal_moves():
                if thing := _thing(state, each):
                    self.offered[thing].add((self._attempt, state.round))
                    self.used[thing].update([(self._attempt, state.round)] * (each == move))
        self._note_end(game.state)

    def _note_end(self, state: State) -> None:
        self._attempt += 1
        if isinstance(leg := state.scenario, Leg) and state.outcome and state.outcome.won:
            cabin = {kind.value: leg.specimens(kind) for kind in AT_HOME}
            self.cabins.setdefault(leg.key, []).append(cabin)

    def report(self, *, only_ours: bool) -> Iterator[str]:
        yield "| Scenario | Move | Attempts on offer | Used in attempts | In rounds |"
        yield "|---|---|--:|--:|--:|"
        for thing in sorted(each for each in self.offered if each.ours or not only_ours):
            offered, used = self.offered[thing], self.used[thing]
            attempts, taken = (len({attempt for attempt, _ in each}) for each in (offered, used))
            shares = f"{taken / attempts:.0%} | {len(used) / len(offered):.0%}"
            yield f"| {thing.scenario} | {thing.name} | {attempts} | {shares} |"
        if self.cabins:
            yield "\n| Won scenario | Specimen | Mean held | Held at all |\n|---|---|---|---|"
        for key, cabins in self.cabins.items():
            for kind in cabins[0]:
                held = [cabin[kind] for cabin in cabins]
                some = sum(map(bool, held)) / len(held)
                yield f"| {key} | {kind} | {sum(held) / len(held):.1f} | {some:.0%} |"


def main() -> None:
    parser = common_arguments(__doc__, "expert")
    add = parser.add_argument
    add("--scenario", type=scenario_key, help="by default, the whole campaign")
    add("--players", type=int, choices=range(1, 5), default=2)
    add("--difficulty", choices=[each.value for each in Difficulty], default="standard")
    add("--ours", action="store_true", help="leave out what the base game has")
    arguments = parser.parse_args()
    player, usage = Player(arguments.level, arguments.iterations), Usage()
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        game = dt.new_game(
            "beagle",
            players=arguments.players,
            seed=seed,
            scenario=arguments.scenario,
            difficulty=arguments.difficulty,
        )
        usage.watch(game, player.voyage(game, chance_from(seed)))
    print("\n".join(usage.report(only_ours=arguments.ours)))


if __name__ == "__main__":
    main()
