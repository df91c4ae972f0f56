"""One position to try every card in, and a short way to say exactly what a card changes.

A position is boiled down to counted facts. An outcome lists every fact that changes, as in
"-2 wood, +all wound, +rain on weather", so a card that does anything more fails its test.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import pytest

from darwin_table.games.beagle.components import STARTING_INVENTIONS, Good, Item
from darwin_table.games.beagle.engine.tokens import all_tokens
from tests.games.beagle.kit import Party

#: Every (component, part) that some test forces. `test_every_component` holds it to the box.
TESTED = set()


def camp(characters="carpenter,soldier", scenario=1):
    """A well-stocked camp on the beach, in which every demand can be paid.

      A1 plains (wood, bird)
    B1 beach (wood, fish)   B2 hills (wood, fish)   B3 river (wood, fish)
      C1 empty
    """
    party = Party(characters, scenario)
    state = party.state
    personal = [item for role in state.members if (item := state.sheet(role).invention)]
    party.set(inventions=(*STARTING_INVENTIONS, *personal), items=(), barren=(), levels={})
    party.set(scenario=type(party.sheet)(card_set=party.sheet.card_set), next_tiles=())
    party.set(island={}, camp="B1", shelter=True, cabin={}).lay(B1=8, A1=6, B2=4, B3=10)
    party.give(wood=5, food=5, fur=3, roof=5, palisade=7, weapon=3).own("dam", "bed", "furnace")
    party.hurt(**dict.fromkeys(state.members, 0)).set(morale=0)
    return party.give_determination(**dict.fromkeys(state.members, 3))


def facts(party):
    state = party.state
    counted = Counter({str(good): state.owned(good) for good in Good})
    counted.update({**state.levels, "morale": state.morale, "hunting": len(state.hunting)})
    counted.update({f"cabin {kind}": count for kind, count in state.scenario.cabin.items()})
    counted.update({f"kept {card}": uses for card, uses in state.kept.items()})
    for role, person in state.people.items():
        counted.update({f"{role} wound": person.wounds, f"{role} Det": person.determination})
        counted.update({f"{role} outside": person.outside, f"{role} cursed": person.cursed})
        counted.update(f"{role} {limit}" for limit in person.limits)
        counted.update(f"{role} arrow {wound}" for wound in person.covered)
    for space, plot in state.island.items():
        counted.update({f"{space} covered": plot.covered, f"{space} closed": plot.closed})
        counted.update(f"{space} {source} exhausted" for source in plot.exhausted)
    counted.update({"stalker": state.stalker, "extra ration": state.extra_ration})
    counted.update({"recurs": len(state.returning), "delayed": len(state.delayed)})
    counted.update(
        [
            f"camp {state.camp}",
            f"{state.first} first",
            *(f"{token} on {place}" for place, token in all_tokens(state)),
            *(f"kept {find.card}" for find in state.found),
            *(f"item {item}" for item in state.items),
            *(f"unbuilt {item}" for item in state.inventions),
            *(f"threat {cause.card}" for cause in state.threats.values()),
            *(f"production {change}" for change in state.yields),
            *(f"party {ban}" for ban in state.bans),
        ]
    )
    return counted


def assert_changed(before, party, *changes):
    """That the changes listed, and no others, lead from the facts `before` to the party's."""
    expected = Counter()
    for change in filter(None, ", ".join(changes).split(", ")):
        sign, amount, fact = re.fullmatch(r"([+-])(?:(\d+) )?(.+)", change).groups()
        everyone = party.state.members if fact.startswith("all ") else ()
        for name in [f"{role}{fact[3:]}" for role in everyone] or [fact]:
            expected[name] += int(sign + (amount or "1"))
    actual = facts(party)
    actual.subtract(before)
    assert _nonzero(actual) == _nonzero(expected)


def _nonzero(counted):
    return {str(fact): count for fact, count in counted.items() if count}


def built(*items):
    return ", ".join(f"+item {Item(item)}, -unbuilt {item}" for item in items)


def lost(*items):
    return ", ".join(f"-item {Item(item)}, +unbuilt {item}" for item in items)


class Case(NamedTuple):
    """One way that an effect can go."""

    changes: str
    moves: tuple[str, ...] = ()
    offered: frozenset[str] = frozenset()
    """Every answer to the first question, if they are to be checked."""
    given: Callable | None = None
    forced: tuple = ()

    def prepare(self, party):
        if self.given:
            self.given(party)
        return party

    def answer(self, party):
        """Make the case's choices. No other real choice may come up."""
        party.finish()
        assert not self.offered or set(party.moves) - {"concede"} == self.offered
        for move in self.moves:
            party.play(move).finish()
        assert party.question in (None, "plan"), party.moves


def cases(outcome):
    """An outcome is a list of changes, a case, or a list of outcomes."""
    if isinstance(outcome, list):
        return [case for each in outcome for case in cases(each)]
    return [Case(outcome) if isinstance(outcome, str) else outcome]


def after(moves, outcome):
    """The outcome of these answers, which are separated by semicolons."""
    return [case._replace(moves=(*moves.split("; "), *case.moves)) for case in cases(outcome)]


def choice(outcomes):
    """Exactly these answers are offered, each with its outcome."""
    offered = frozenset(moves.split("; ")[0] for moves in outcomes)
    return [
        case._replace(offered=offered)
        for moves, outcome in outcomes.items()
        for case in after(moves, outcome)
    ]


def given(set_up, outcome):
    return [case._replace(given=set_up) for case in cases(outcome)]


def drawing(*forced, then):
    return [case._replace(forced=forced) for case in cases(then)]


def cure(*, lacking, having=""):
    return [Case(lacking), Case(having, given=lambda party: party.own("cure"))]


def armed(weapon):
    return lambda party: party.give(weapon=weapon - party.count("weapon"))


def fight(who, strength, weapon_loss=0, food=0, fur=0, palisade_loss=0, also=""):
    """R-7, with Weapon 1, which every such beast on a card beats."""
    changes = (
        f"+{strength - 1} {who} wound, -{weapon_loss} weapon, +{food} food, +{fur} fur, "
        f"-{palisade_loss} palisade, {also}"
    )
    return given(armed(1), changes)


EACH_TYPE = ("threat right 2", "hunt", "build shovel", "gather B2 wood", "explore C1")


def supported_by(pawn, set_up):
    """The types of action on which the Soldier is offered this pawn."""

    def offered(action):
        party = set_up().stock_hunt("fox").threaten("food-crates").play(action, "lead soldier")
        return f"add {pawn}" in party.moves

    return set(filter(offered, EACH_TYPE))


def under_rain_and_snow(party):
    """With no Roof these two clouds take 3 wood and 2 food."""
    party.set(items=()).give(roof=-5).put("rain", "weather").put("snow", "weather")
    return party.phase("weather")


def each_case(part, outcomes):
    """Run a test for each case of each component's outcome, as `component` and `case`."""
    TESTED.update((component, part) for component in outcomes)
    return pytest.mark.parametrize(
        ("component", "case"),
        [
            pytest.param(component, case, id="-".join((component, *case.moves[:2])))
            for component, outcome in outcomes.items()
            for case in cases(outcome)
        ],
    )


def covers(*components, part="power"):
    """Name the components that a test forces."""
    TESTED.update((component, part) for component in components)
    return lambda test: test


RAIN, SNOW, STORM, ANIMALS = (
    f"+{kind} on weather" for kind in ("rain", "snow", "storm", "animals")
)
REROLL_EVERYWHERE = "+reroll on build, +reroll on gather, +reroll on explore"
LOWER_CAMP = choice({"choose roof": "-roof", "choose palisade": "-palisade"})
RAISE_CAMP = choice({"choose roof": "+roof", "choose palisade": "+palisade"})
HALVE_CAMP = choice({"choose roof": "-2 roof", "choose palisade": "-3 palisade"})
DISCARD_THREE = "discard map; discard pot; discard fire"
THREE_DISCARDED = "-unbuilt map, -unbuilt pot, -unbuilt fire"
