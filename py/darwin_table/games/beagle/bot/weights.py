"""The autopilot's prices. The unit is one wound to a character in fair health."""

import json
from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Weights:
    """Each scenario's `weights.json` holds medium's. They stay fixed, as it is the yardstick."""

    # Wounds
    wound: float = 0.75
    wound_a_round: float = 0.04
    """Added for each round still to come."""
    frailty: float = 4.5
    """The most that nearness to death adds to a wound."""
    margin: float = 2.1
    margin_a_round: float = 0.35
    death: float = 20.0
    composure: float = 0.6
    """How far wounds are discounted when everyone is frail, from 0 to 1."""
    caution: float = 0.3
    """How far the goal and the score are discounted then."""

    # People
    determination: float = 0.3
    morale: float = 0.5
    low_morale: float = 1.1
    """Like `morale`, for a step and a round."""
    morale_rounds: float = 4.0
    dice: float = 1.0
    """Scales what rolling the wound and adventure dice costs."""
    build_adventure: float = 0.9
    gather_adventure: float = 0.5
    explore_adventure: float = 0.7

    # Stores and camp
    hunger: float = 1.3
    ration: float = 1.9
    wanted_wood: float = 1.5
    spare_wood: float = 0.7
    fur: float = 0.9
    weapon: float = 0.7
    weapon_a_hunt: float = 0.2
    palisade: float = 0.7
    leak: float = 2.6
    """The wood and food that one cloud too many costs."""
    investment: float = 4.5
    """What a lasting gain is worth beyond this round's share of it: it could be made later."""
    item: float = 1.0
    food_item: float = 1.0
    """Scales the Items that bring food, in place of `item`."""
    token: float = 0.55
    exploring: float = 0.75
    camp_rounds: float = 3.0
    camp_food: float = 2.2
    camp_wood: float = 1.2
    near_food: float = 0.6
    """Like the two before, for a source and a round."""
    threat: float = 0.8
    hunting: float = 1.0
    resting: float = 1.0
    overlooked: float = 0.05
    """A skill or a card that gains no more than this is not used."""

    # The goal
    work: float = 1.2
    urgency: float = 3.5
    """A pawn's work on the goal is worth `work`, plus this times the goal's share of all pawns."""
    hardship: float = 1.0
    """Scales what a scenario's own troubles cost: Plants, the hold, damage, grudges, sickness."""

    # The score
    point: float = 0.9
    """Of the final score."""

    def scaled(self, **factors: float) -> "Weights":
        return replace(self, **{name: getattr(self, name) * by for name, by in factors.items()})

    def of_a_collector(self) -> "Weights":
        """One who risks more for the score, since a lost leg can be played again."""
        return self.scaled(point=1.8)

    def of_a_beginner(self) -> "Weights":
        """One who feeds and shelters the party and works at the goal, but looks little further."""
        return self.scaled(
            investment=0.5,
            item=0.5,
            food_item=0.4,
            threat=0.5,
            leak=0.6,
            morale=0.5,
            low_morale=0.5,
            dice=0.3,
            overlooked=25,
            exploring=0.6,
            weapon=0.5,
            margin_a_round=0.4,
            camp_rounds=0.5,
            point=0.6,
        )


def fitted(path: Path) -> Weights:
    return Weights(**json.loads(path.read_text(encoding="utf-8")))
