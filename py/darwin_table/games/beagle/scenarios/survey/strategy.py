"""Scenario 3: the shortest course past three Shoals, and a ship kept just sound enough."""

from functools import cache, cached_property
from math import pow
from pathlib import Path

from darwin_table.games.beagle.bot.prices import Memo, Tiers
from darwin_table.games.beagle.bot.strategy import NO_BENEFIT, Benefit
from darwin_table.games.beagle.bot.voyage import LegStrategy
from darwin_table.games.beagle.bot.weights import Weights, fitted
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Field, Good, Level, Limit, Phase, Role
from darwin_table.games.beagle.engine.model import Action, State
from darwin_table.games.beagle.scenarios.survey import actions
from darwin_table.games.beagle.scenarios.survey.chart import (
    AHEAD,
    ENCOUNTERS_DEALT,
    HEADINGS,
    SHOALS,
    Heading,
    Waters,
)
from darwin_table.games.beagle.scenarios.survey.numbers import (
    BATTERED,
    CRITICAL,
    HARPOON_WEAPON,
    HUNT_FOOD,
    MOST_GEAR,
    SHOALS_NEEDED,
)
from darwin_table.games.beagle.scenarios.survey.sheet import Ship
from darwin_table.games.beagle.scenarios.survey.storms import Stakes, Track, peril
from darwin_table.i18n import Text, lazy, lazy_ngettext

_A_TURN, _AN_ENCOUNTER = 0.3, 0.25
"""In rounds."""
_HORIZON, _LOST = 8, 14.0
_WRECK, _REPAIR = 60.0, 5.0
_A_DAY_AT_ANCHOR = 0.23
"""The share of the ship's peril that a day for repairs is expected to spare."""
_CRISES = {
    Location.MAST: 3.0, Location.SAILS: 9.0, Location.CANNONS: 1.0,
    Location.RUDDER: 5.0, Location.HOLD: 5.0, Location.KEEL: 3.0,
}  # fmt: skip
"""Of reaching V."""
_THREATS = {
    Location.MAST: 0.9, Location.SAILS: 1.0, Location.CANNONS: 0.4,
    Location.RUDDER: 1.8, Location.HOLD: 1.6, Location.KEEL: 0.5,
}  # fmt: skip
"""For each round that a card shows its threat."""
_COMBAT_ODDS = (10 / 72, 32 / 72, 26 / 72, 4 / 72)
"""Of 0 to 3 wounds on the three dice."""


def _sides(one: Heading, other: Heading) -> int:
    apart = abs(HEADINGS.index(one) - HEADINGS.index(other))
    return min(apart, len(HEADINGS) - apart)


@cache
def _rounds(
    at: Waters, facing: Heading, shoals: tuple[Waters, ...], needed: int, depth: int
) -> float:
    """From a morning at `at`, until the ship is home with its Shoals."""
    if at is Waters.DESTINATION and needed <= 0:
        return 0.0
    if not depth:
        return _LOST
    rest = tuple(shoal for shoal in shoals if shoal is not at)
    needed = max(0, needed - (at in shoals))
    return (
        1
        + _AN_ENCOUNTER * ENCOUNTERS_DEALT[at]
        + min(
            _A_TURN * _sides(facing, heading)
            + _rounds(ahead, heading, rest if needed else (), needed, depth - 1)
            for heading, ahead in AHEAD[at].items()
            if ahead and _sides(facing, heading) < 3
        )
    )


def _track(ship: Ship, location: Location) -> Track:
    return Track(ship.level(location), location in ship.mended, location in ship.protected)


class SurveyStrategy(LegStrategy):
    usual_weights = fitted(Path(__file__).with_name("weights.json"))

    def __init__(
        self, state: State, weights: Weights | None = None, memo: Memo | None = None
    ) -> None:
        super().__init__(state, weights, memo)
        self.ship = Ship.of(state)
        self.rounds_left = min(
            self.rounds_left, round(self.course(self.ship.heading, self.studies))
        )

    @cached_property
    def studies(self) -> bool:
        """Whether the Shoal here, if there is one, can still be measured today."""
        state = self.state
        if state.resolving or self.fed or state.phase is Phase.WEATHER:
            return self.expected(actions.StudyShoal) > 0
        return Limit.NO_ACTION not in state.people[Role.DARWIN].limits

    def course(self, facing: Heading, studies: bool) -> float:
        """The rounds after this one, if the ship ends the day on a heading, free to sail."""
        ship = self.ship
        done = studies and ship.shoal(ship.position)
        needed = max(0, SHOALS_NEEDED - Leg.of(self.state).specimens(Specimen.SHOAL) - done)
        shoals = tuple(s for s in SHOALS if ship.shoal(s) and not (done and s is ship.position))
        ahead = AHEAD[ship.position][facing] or ship.position
        return _rounds(ahead, facing, shoals if needed else (), needed, _HORIZON)

    @cached_property
    def bearing(self) -> Heading:
        facing = self.ship.heading
        return min(
            HEADINGS, key=lambda h: self.course(h, self.studies) + _A_TURN * _sides(facing, h)
        )

    @cached_property
    def day(self) -> float:
        """What it is worth not to lose a round."""
        slack = self.state.scenario.rounds - self.state.round - self.rounds_left
        return self.weights.work * (1 + 2 / (1 + max(0, slack)))

    def leak(self, roof: float) -> float:
        return 0.0

    def wood_wanted(self) -> float:
        return 1 + sum(level >= BATTERED for level in self.ship.damage)

    def food(self, fresh: float, rations: float) -> float:
        return super().food(0, fresh + rations)

    def good(self, good: Good, amount: float) -> float:
        if good is Good.ROPE:
            nets = MOST_GEAR[Location.CANNONS] - self.ship.gear.count(Location.CANNONS)
            for_nets = min(amount, nets) * 0.2 * (self.rounds_left - 1)
            return for_nets + min(amount, 1) * 0.3 * self._an_anchor
        return super().good(good, amount)

    def weapon_steps(self) -> Tiers:
        return ((2, 0.6), (3, 0.35))

    def _hull(self, wood: float) -> float:
        return -25 / pow(max(1.0, wood), 1.5) * min(1, self.rounds_left / 3)

    def _peril(self, ship: Ship, location: Location, track: Track) -> float:
        hardship = self.weights.hardship
        stakes = Stakes(_WRECK * hardship, _CRISES[location], _REPAIR * hardship)
        dice = 0 if self.state.phase is Phase.NIGHT else ship.storm_dice
        stranded = track.level == CRITICAL and location in (Location.SAILS, Location.RUDDER)
        return peril(track, dice, self.rounds_left + ship.anchored, stakes) + self.day * stranded

    def _sparing(self, location: Location, before: Track, after: Track) -> float:
        return self._peril(self.ship, location, before) - self._peril(self.ship, location, after)

    def _planking(self) -> float:
        """What the best Protection tokens that are not yet planned would spare."""
        spared = []
        for location in Location:
            track = _track(self.ship, location)
            if self.expected(actions.RepairAtSea(location)):
                track = track.repaired()
            spared.append(self._sparing(location, track, track._replace(protection=True)))
        planks, spare = self.ship.outfit.planks, self.ship.spare_protection
        planned = planks * round(self.expected(actions.BuildGear(Location.KEEL, Good.WOOD)))
        return sum(sorted(spared, reverse=True)[planned : min(spare, planned + planks)])

    def progress(self, state: State) -> float:
        ship = Ship.of(state)
        worth = self._hull(ship.wood) + 0.3 * ship.rope + 0.5 * len(ship.gear)
        worth -= sum(self._peril(ship, each, _track(ship, each)) for each in Location)
        worth -= 0.5 * self.day * ship.anchored
        worth += super().progress(state)
        return worth - 0.5 * self.day * _sides(ship.heading, self.bearing)

    def progress_reason(self, after: State, instead: State) -> Text:
        ship, other = Ship.of(after), Ship.of(instead)
        if ship.heading is not other.heading:
            return lazy("It leaves the ship nearest to the shortest course past her Shoals.")
        if ship.anchored:
            return lazy("Tonight’s storm could wreck the ship, and a day gives time to repair her.")
        if ship.wood > other.wood:
            return lazy("The ship founders when the Hull has no wood, and rope can be spared.")
        for location in Location:
            if self._sparing(location, _track(other, location), _track(ship, location)) > 0:
                return lazy("The storms do most harm here: the {part}.", part=location.label)
        return super().progress_reason(after, instead)

    def own_features(self) -> dict[str, float]:
        ship = self.ship
        course = min(
            self.course(h, self.studies) + _A_TURN * _sides(ship.heading, h) for h in HEADINGS
        )
        slack = self.state.scenario.rounds - self.state.round - course
        stakes = Stakes(1.0, 0.0, 0.08)
        return super().own_features() | {
            "course": -course,
            "behind_time": -min(6, max(0, 3 - slack)),
            "peril": -sum(
                peril(_track(ship, each), ship.storm_dice, self.rounds_left, stakes)
                for each in Location
            ),
            "hull": self._hull(ship.wood),
            "ship_threats": -sum(_THREATS[each] for each in ship.threatening),
            "nets": ship.gear.count(Location.CANNONS) * self.rounds_left,
            "damage": sum(ship.damage),
            "battered": sum(level >= BATTERED for level in ship.damage),
            "critical": ship.damage.count(CRITICAL),
            "guarded": len(ship.mended) + len(ship.protected),
            "hull_wood": ship.wood,
            "rope_at_hand": self.state.count(Good.ROPE),
            "trees": self.state.count(Good.LARGE_TREE),
            "oars": ship.gear.count(Location.RUDDER),
            "sea_anchor": Location.SAILS in ship.gear,
            "hammocks": Location.HOLD in ship.gear,
            "encounters": ship.encounters(ship.position),
            "islet": ship.islet(ship.position),
        }

    def combat(self, actor: Role) -> float:
        weapon = self.state.level(Level.WEAPON) - self.expected(actions.HuntAtSea)
        harm = sum(
            p * self.harm(actor, max(0, n - max(0, weapon))) for n, p in enumerate(_COMBAT_ODDS)
        )
        return harm + (weapon > 0) * self.raising(Level.WEAPON, max(0, weapon - 1))

    def adventure(self, field: Field) -> float:
        fights = self.combat(self.state.first) / 3 if field is Field.GATHER else 0
        return super().adventure(field) + fights - 0.3 * (field is Field.GATHER)

    def risk(self, action: Action, actor: Role) -> float:
        hold = action == actions.AnswerShipThreat(Location.HOLD)
        if hold or isinstance(action, actions.HuntAtSea):
            return self.combat(actor)
        return super().risk(action, actor)

    def _gear(self, location: Location) -> Benefit:
        outfit = self.ship.outfit
        if location is Location.CANNONS:
            return Benefit(
                1.5 * self.weights.item * self.rounds_left, lazy("Nets bring food every day")
            )
        if location is Location.MAST:
            weapon = self.state.level(Level.WEAPON) + HARPOON_WEAPON * self.expected(
                actions.BuildGear
            )
            return Benefit(
                self.raising(Level.WEAPON, weapon, HARPOON_WEAPON)
                + self.more(Good.FOOD, outfit.harpoon_food),
                lazy("it spares wounds in Combat"),
            )
        if location is Location.RUDDER:
            return Benefit(0.7 * self.rounds_left, lazy("an Oar turns the ship for nothing"))
        if location is Location.KEEL:
            return Benefit(
                self._planking(), lazy("it wards off the next damage to the weakest part")
            )
        if location is Location.HOLD:
            wounds = sum(self.state.people[role].wounds for role in self.state.members)
            rests = min(self.rounds_left, max(0, wounds - 3 * self.party_size) / 2)
            worth = 0.7 * rests * self.wound_to_all / self.party_size
            return Benefit(worth, lazy("every Rest will then heal 1 more wound"))
        if worth := self._anchoring():
            return Benefit(worth, lazy("tonight’s storm could wreck the ship"))
        return Benefit(
            self._an_anchor, lazy("it can buy a day for repairs, if the storms go badly")
        )

    @cached_property
    def _an_anchor(self) -> float:
        """What it is worth to have a Sea Anchor for a later day."""
        ship = self.ship
        if Location.SAILS in ship.gear or self.rounds_left < 2:
            return 0.0
        return _A_DAY_AT_ANCHOR * sum(self._peril(ship, at, _track(ship, at)) for at in Location)

    def _anchoring(self) -> float:
        """What it would gain to lie at anchor tonight."""
        if self.expected(actions.RepairAtSea) or CRITICAL not in self.ship.damage:
            return 0.0
        anchored = self.state.copy()
        Ship.of(anchored).anchored = True
        return self.progress(anchored) - self.progress(self.state)

    def own_benefit(self, action: Action) -> Benefit:
        ship = self.ship
        match action:
            case actions.StudyShoal():
                saved = min(self.course(h, False) for h in HEADINGS) - self.course(
                    self.bearing, True
                )
                return Benefit(
                    self.day * min(2, saved + 0.1) + 0.5,
                    lazy(
                        "the survey has {have} of the {need} Shoals that it needs",
                        have=ship.specimens(Specimen.SHOAL),
                        need=SHOALS_NEEDED,
                    )
                    if ship.specimens(Specimen.SHOAL) < SHOALS_NEEDED
                    else lazy("Darwin has nothing better to do than measure it"),
                )
            case actions.ClearEncounter():
                return Benefit(
                    self.day * self.weights.exploring,
                    lazy("the ship cannot sail while it is there"),
                )
            case actions.TakeTheHelm():
                turns = _sides(ship.heading, self.bearing) - ship.gear.count(Location.RUDDER)
                lacking = max(0.0, min(1.0, turns - self.expected(actions.TakeTheHelm)))
                return Benefit(
                    self.day * 1.1 * (lacking > 0.5),
                    lazy("the shortest course past the Shoals lies another way"),
                )
            case actions.RepairAtSea(location=location):
                track = _track(ship, location)
                worth = self._sparing(location, track, track.repaired())
                worth += self.wood_price() * (track.level >= BATTERED)
                return Benefit(
                    worth,
                    lazy_ngettext(
                        "the ship is lost if storms hit this part {n} more time",
                        "the ship is lost if storms hit this part {n} more times",
                        CRITICAL + 1 - track.level,
                    ),
                )
            case actions.AnswerShipThreat(location=location):
                worth = _THREATS[location] * self.weights.threat * min(self.rounds_left, 2.5)
                if location is Location.KEEL:
                    worth += 2 * (self._hull(ship.wood) - self._hull(ship.wood - 1))
                return Benefit(worth, lazy("it strikes every round until it is dealt with"))
            case actions.HuntAtSea():
                return Benefit(self.more(Good.FOOD, HUNT_FOOD), self.for_supper())
            case actions.Forage(good=good):
                return Benefit(
                    self.more(good, action.brings(self.state, good)) + 0.5,
                    self.for_supper()
                    if good is Good.FOOD
                    else lazy("the ship needs timber, and the Islet also gives a token"),
                )
            case actions.Disassemble(good=good):
                taken = self.expected(action)
                loss = self._hull(ship.wood - taken) - self._hull(ship.wood - taken - 1)
                held, more = self.state.count(good), action.brings(self.state, good)
                worth = self.good(good, held + more * (taken + 1))
                worth -= self.good(good, held + more * taken)
                return Benefit(
                    worth - (loss if good is Good.WOOD else 0.3),
                    lazy("repairs and Planking take wood")
                    if good is Good.WOOD
                    else lazy("Nets and the Sea Anchor take rope"),
                )
            case actions.BuildGear(location=location):
                return self._gear(location)
        return NO_BENEFIT


STRATEGY = SurveyStrategy
