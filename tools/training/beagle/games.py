"""Self-play. Some rounds are played three times in one future: as planned, and twice otherwise."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum
from random import Random
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

import darwin_table as dt
from darwin_table.games.beagle.bot import futures, outlook, pilot
from darwin_table.games.beagle.bot.corrections import DETAIL, kind_of, traits
from darwin_table.games.beagle.bot.features import Features, Row, features
from darwin_table.games.beagle.bot.futures import HAND, Future
from darwin_table.games.beagle.bot.pilot import Plan
from darwin_table.games.beagle.bot.plans import Correct, Pricing, Task
from darwin_table.games.beagle.bot.prices import Memo
from darwin_table.games.beagle.bot.rivals import Rivals, Wish, granting
from darwin_table.games.beagle.campaign.cabin import CABIN_TRACKS
from darwin_table.games.beagle.campaign.carry_over import KNOWLEDGE
from darwin_table.games.beagle.campaign.leg import LEGS, Leg
from darwin_table.games.beagle.engine.dice import ACTION_DICE
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.records import ScenarioKey
from tools.win_rates import FIRST_UNSEEN_SEED

T = TypeVar("T")
Array = NDArray[np.floating[Any]]
TRIALS = 3
WHIM, WHIM_FOR_DICE = 1.3, 1.0
"""In wounds: the spread of what a trial adds to each action's price, and to that of rolling it."""
TRYING = 0.25
"""The share of later rounds that are played otherwise too, as the first always is."""
STRAYING = 0.3
"""How often such a game goes on from another plan, so that the outlook knows more positions."""
RESTOCKING = 0.12
"""How often a leg starts with a cabin that is drawn by lot, for the same reason."""
IN_CAMPAIGN = 0.55
PLAYERS = {2: 65, 1: 13, 3: 11, 4: 11}
CAMPAIGNS = {"standard": 76, "easy": 16, "hard": 8}
LONE_LEGS = {"hard": 70, "standard": 22, "easy": 8}
BASE_SCENARIOS = {"easy": 40, "standard": 45, "hard": 15}
WORTH, LUCK = f"medium{DETAIL}worth", f"luck{DETAIL}"
"""Beside the traits: a plan's worth at medium's prices, and how well its dice fell."""
_DICE = {
    id(faces): (field, die) for field, each in ACTION_DICE.items() for die, faces in each.items()
}


class Fate(IntEnum):
    GOES_ON, LOST, WON, SAILS_ON = range(4)


class Rounds(NamedTuple):
    """Of one scenario, game after game. A game goes on from each round's first trial."""

    shared: list[str]
    own: list[str]
    starts: Array
    """The shared and the own figures."""
    plannings: Array
    """The same, once the skills that come before a plan are used."""
    ends: Array
    """For each trial that goes on: the figures of the next planning."""
    fates: NDArray[np.int8]
    scores: Array
    """For each trial that wins the game."""
    arrivals: Array
    """For each trial that sails on, in order: the figures of the next leg's first planning."""
    traits: list[str]
    amounts: Array
    """Of each trait, in each trial's plan."""

    @classmethod
    def joined(cls, parts: Sequence["Rounds"]) -> "Rounds":
        names = sorted({name for part in parts for name in part.traits})
        amounts = np.zeros(
            (sum(len(each.starts) for each in parts), TRIALS, len(names)), np.float32
        )
        at = 0
        for part in parts:
            columns = np.searchsorted(names, part.traits)
            amounts[at : at + len(part.starts), :, columns] = part.amounts
            at += len(part.starts)
        arrivals = [part.arrivals for part in parts if part.arrivals.size]
        return cls(
            parts[0].shared,
            parts[0].own,
            np.concatenate([part.starts for part in parts]),
            np.concatenate([part.plannings for part in parts]),
            np.concatenate([part.ends for part in parts]),
            np.concatenate([part.fates for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate(arrivals or [parts[0].arrivals]),
            names,
            amounts,
        )

    def column(self, name: str) -> Array:
        return self.starts[:, self.shared.index(name)]


class _Trial(NamedTuple):
    fate: Fate
    end: Features | None
    score: int
    traits: Row


class _Round(NamedTuple):
    start: Features
    planning: Features
    trials: list[_Trial]


class _Watched(Future):
    """Keeps count of how much better or worse than usual each action die has fallen."""

    __slots__ = ("luck",)

    def __init__(self, seed: int, position: State) -> None:
        super().__init__(seed, position)
        self.luck: Row = defaultdict(float)

    def roll(self, faces: Sequence[T]) -> T:
        face = super().roll(faces)
        if die := _DICE.get(id(faces)):
            self.luck[" ".join(die)] += (face is faces[0]) - faces.count(faces[0]) / len(faces)
        return face


class _Whims:
    """The expert's corrections, with a whim added. It notes the traits of all that it prices."""

    def __init__(self, correct: Correct | None, random: Random, strength: float) -> None:
        self._correct = correct
        self._whims: dict[object, float] = defaultdict(lambda: random.gauss(0, strength))
        self.priced: dict[object, tuple[float, list[tuple[str, float]]]] = {}

    def __call__(self, state: State, task: Task, pricing: Pricing) -> float:
        move, found = task.offer.terms.move, list(traits(state, task, pricing))
        self.priced[len(state.plan), move, task.pawns] = task.worth, found
        whim = WHIM * self._whims[move] + WHIM_FOR_DICE * self._whims[move, 1] * task.rolled
        return whim + (self._correct(state, task, pricing) if self._correct else 0)

    def traits_of(self, tasks: Sequence[Task]) -> Row:
        total: Row = defaultdict(float)
        for row, task in enumerate(tasks):
            worth, found = self.priced[row, task.offer.terms.move, task.pawns]
            for name, amount in ((WORTH, worth), *found):
                total[name] += amount
        return total


def _matrix(rows: Sequence[Mapping[str, float]], names: Sequence[str]) -> Array:
    return np.array([[row.get(name, 0) for name in names] for row in rows], np.float32)


def _figures(found: Sequence[Features | None], like: Features) -> Array:
    rows = [each.shared | each.own if each else {} for each in found]
    return _matrix(rows, [*like.shared, *like.own])


def _packed(rounds: Sequence[_Round]) -> Rounds:
    first, shape = rounds[0].start, (len(rounds), TRIALS)
    trials = [trial for each in rounds for trial in each.trials]
    ends = [trial.end if trial.fate is Fate.GOES_ON else None for trial in trials]
    arrivals = [trial.end for trial in trials if trial.end and trial.fate is Fate.SAILS_ON]
    names = sorted({name for trial in trials for name in trial.traits})
    return Rounds(
        list(first.shared),
        list(first.own),
        _figures([each.start for each in rounds], first),
        _figures([each.planning for each in rounds], first),
        _figures(ends, first).reshape(*shape, -1),
        np.array([trial.fate for trial in trials], np.int8).reshape(shape),
        np.array([trial.score for trial in trials], np.float32).reshape(shape),
        _figures(arrivals, arrivals[0] if arrivals else first),
        names,
        _matrix([trial.traits for trial in trials], names).reshape(*shape, -1),
    )


def _trial(end: State, found: Row, seed: int) -> _Trial:
    if not end.outcome:
        return _Trial(Fate.GOES_ON, features(end), 0, found)
    if end.outcome.won and end.over:
        return _Trial(Fate.WON, None, outlook.final_score(end), found)
    arrival = outlook.next_leg(end, "sail on", seed) if end.outcome.won else end
    if arrival.outcome:
        return _Trial(Fate.LOST, None, 0, found)
    return _Trial(Fate.SAILS_ON, features(arrival), 0, found)


class SelfPlay:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._won: dict[ScenarioKey, list[State]] = defaultdict(list)
        """For each leg, won positions of the one before."""

    def _drawn(self, weights: Mapping[T, int]) -> T:
        return self._random.choices(list(weights), list(weights.values()))[0]

    def _deal(self, key: ScenarioKey) -> State:
        random, seed = self._random, self._random.randrange(FIRST_UNSEEN_SEED)
        voyage = key in LEGS and random.random() < IN_CAMPAIGN
        if voyage and self._won[key]:
            won = random.choice(self._won[key][-8:]).copy()
            if random.random() < RESTOCKING:
                Leg.of(won).cabin |= {k: random.randrange(1, CABIN_TRACKS[k]) for k in KNOWLEDGE}
            return outlook.next_leg(won, "sail on", seed)
        voyage = voyage and key == LEGS[0]
        difficulties = CAMPAIGNS if voyage else LONE_LEGS if key in LEGS else BASE_SCENARIOS
        game = dt.new_game(
            "beagle",
            players=self._drawn(PLAYERS),
            seed=seed,
            scenario=None if voyage else key,
            difficulty=self._drawn(difficulties),
        )
        return futures.next_planning(Future(seed, game.state))

    def _wish(self, state: State, plan: Plan) -> tuple[Wish, ...]:
        """One that the search might try. A rare kind of action is drawn as often as any."""
        kinds: dict[tuple[str, bool], list[Wish]] = defaultdict(list)
        for wish in Rivals(state, pilot.experts_weights(state)).wishes(plan):
            kinds[kind_of(wish.move), wish.rolled is None].append(wish)
        return (self._random.choice(self._random.choice(list(kinds.values()))),) if kinds else ()

    def _trials(
        self, state: State, planning: Features, seed: int, *, vary: bool
    ) -> list[tuple[_Trial, State]]:
        """As planned; to `vary` it, also on a whim and with a wish. Play goes on from the first."""
        key, weights, memo = state.scenario.key, pilot.experts_weights(state), Memo()
        fitted = outlook.model_path(key).exists()
        correct = outlook.model(key).corrections(planning) if fitted else None

        def planned(strength: float, wishes: tuple[Wish, ...] = ()) -> tuple[Plan, _Whims]:
            whims = _Whims(correct, self._random, strength)
            return pilot.make_plan(
                state, weights, correct=granting(wishes, whims), memo=memo
            ), whims

        plans = [planned(0)]
        if vary:
            plans += planned(1), planned(0, self._wish(state, plans[0][0]) if fitted else ())
            if self._random.random() < STRAYING:
                plans.insert(0, plans.pop(self._random.randrange(1, TRIALS)))
        return [self._try(plan, whims, seed) for plan, whims in plans]

    def _try(self, plan: Plan, whims: _Whims, seed: int) -> tuple[_Trial, State]:
        weights, future = pilot.experts_weights(plan.state), _Watched(seed, plan.state)
        futures.confirm(future, weights)
        end, found = futures.next_planning(future, weights), whims.traits_of(plan.tasks)
        for die, luck in future.luck.items():
            gain = found.get(f"rolled {die.split()[0]}{DETAIL}gain", 0)
            found[LUCK + die], found[f"{LUCK}{die}, by gain"] = luck, luck * gain / 4
        return _trial(end, found, seed), end

    def play(self, key: ScenarioKey) -> list[_Round]:
        state, random, rounds = self._deal(key), self._random, list[_Round]()
        start = None if state.outcome else features(state)
        while start and not state.outcome:
            seed = random.getrandbits(32)
            state = futures.ready_to_plan(Future(seed + HAND, state), pilot.experts_weights(state))
            if state.outcome:
                rounds.append(_Round(start, start, [_trial(state, {}, seed)] * TRIALS))
                break
            planning = features(state)
            tried = self._trials(state, planning, seed, vary=not rounds or random.random() < TRYING)
            rounds.append(
                _Round(start, planning, [trial for trial, _ in tried] * (TRIALS // len(tried)))
            )
            start, state = tried[0][0].end, tried[0][1]
        if rounds and rounds[-1].trials[0].fate is Fate.SAILS_ON:
            self._won[LEGS[LEGS.index(key) + 1]].append(state)
        return rounds


def play(games: Mapping[ScenarioKey, int], seed: int) -> dict[ScenarioKey, Rounds]:
    """So many of each scenario, taking turns."""
    self_play, left = SelfPlay(seed), Counter(games)
    rounds: dict[ScenarioKey, list[_Round]] = defaultdict(list)
    while left:
        for key in left:
            rounds[key] += self_play.play(key)
        left -= Counter(left.keys())
    return {key: _packed(each) for key, each in rounds.items() if each}
