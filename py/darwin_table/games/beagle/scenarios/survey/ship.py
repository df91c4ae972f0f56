"""What befalls the ship: turns, damage, the Hull, Combat, Encounters and sailing."""

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Crewman, Good, Level
from darwin_table.games.beagle.engine.beasts import AnyFight, fighter
from darwin_table.games.beagle.engine.counting import without
from darwin_table.games.beagle.engine.dice import ACTION_DICE, D6, Die, Face
from darwin_table.games.beagle.engine.model import Context, Option, Question, State, Step
from darwin_table.games.beagle.engine.people import bearers, wound
from darwin_table.games.beagle.engine.records import ALL, BUTTON, NO_CAUSE, Cause, Few, Place
from darwin_table.games.beagle.engine.stores import Lose, change_level
from darwin_table.games.beagle.scenarios.survey import events
from darwin_table.games.beagle.scenarios.survey.chart import (
    AHEAD,
    Encounter,
    Heading,
    Rotation,
    Waters,
)
from darwin_table.games.beagle.scenarios.survey.endings import Arrived, Foundered, Wrecked
from darwin_table.games.beagle.scenarios.survey.numbers import (
    COMBAT_WEAR,
    CRITICAL,
    KEEL_TEARS_OUT,
    SOUND,
    SPAR_WOUNDS,
    SQUALL_DICE,
)
from darwin_table.games.beagle.scenarios.survey.reasons import SeaRule
from darwin_table.games.beagle.scenarios.survey.sheet import LOCATIONS, NUMERALS, Ship
from darwin_table.i18n import Message, gettext, lazy, ngettext


def _turn(context: Context, rotation: Rotation, *, by_chance: bool) -> None:
    ship = Ship.of(context.state)
    ship.heading = ship.heading.turned(rotation)
    context.note(events.ShipTurned(rotation, ship.heading, by_chance))


@stored_as("Survey.RandomTurn")
class RandomTurn(Step):
    """C-8.15."""

    def run(self, context: Context, cause: Cause) -> None:
        _turn(context, context.chance.roll(tuple(Rotation)), by_chance=True)

    def text(self) -> str:
        return gettext("The ship turns one side, at random.")


@stored_as("Survey.TurnShip")
class TurnShip(Step):
    rotation: Rotation

    def run(self, context: Context, cause: Cause) -> None:
        if cause.actor is None:
            context.because(SeaRule.OARS)
        _turn(context, self.rotation, by_chance=False)


def _facing(heading: Heading, ahead: Waters | None) -> Message:
    if ahead:
        return lazy("Face {heading}, towards {place}", heading=heading.label, place=ahead.label)
    return lazy("Face {heading}, off the chart", heading=heading.label)


@stored_as("Survey.Steer")
class Steer(Question):
    """A Turn action's one side, or with `oars` up to that many free ones."""

    kind = "helm"
    oars: Few = 0

    def options(self, state: State, cause: Cause) -> list[Option]:
        ship, options = Ship.of(state), []
        more = [Steer(self.oars - 1)] if self.oars > 1 else []
        for rotation in Rotation:
            heading = ship.heading.turned(rotation)
            label = _facing(heading, AHEAD[ship.position][heading])
            place = Place("scenario", "helm", heading)
            options.append(Option(f"turn {rotation}", label, place, (TurnShip(rotation), *more)))
        hold = Option(
            "hold course", lazy("Keep facing {heading}", heading=ship.heading.label), BUTTON
        )
        return [hold, *options] if self.oars else options

    def prompt(self, state: State, cause: Cause) -> str:
        if self.oars:
            return gettext("Turn the ship with an Oar?")
        return gettext("Which way does the ship turn?")


@stored_as("Survey.StripHull")
class StripHull(Step):
    good: Good
    amount: Few = 1

    def _left(self, state: State) -> int:
        ship = Ship.of(state)
        return {Good.WOOD: ship.wood, Good.ROPE: ship.rope}.get(self.good, 0)

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        if lost := min(self.amount, self._left(context.state)):
            if self.good is Good.WOOD:
                ship.wood -= lost
            else:
                ship.rope -= lost
            context.note(events.HullChanged(self.good, -lost, self._left(context.state)))
        if not ship.wood:
            context.lose(Foundered())

    def possible(self, state: State, cause: Cause) -> bool:
        return self._left(state) > 0

    def text(self) -> str:
        return gettext("The Hull loses {goods}.", goods=self.good.times(self.amount))

    def word(self) -> str:
        return self.good


@stored_as("Survey.FallingSpars")
class FallingSpars(Step):
    """In the Weather phase these wounds reach the Boy too (C-5.16)."""

    def run(self, context: Context, cause: Cause) -> None:
        for role in bearers(context.state, NO_CAUSE):
            wound(context, role, SPAR_WOUNDS)

    def text(self) -> str:
        return ngettext(
            "Each character takes {n} wound.", "Each character takes {n} wounds.", SPAR_WOUNDS
        )


ON_REACHING_CRITICAL = {  # C-8.27
    Location.MAST: FallingSpars(),
    Location.HOLD: Lose(Good.FOOD, ALL),
    Location.KEEL: StripHull(Good.WOOD, KEEL_TEARS_OUT),
}


def _shift(context: Context, location: Location, change: int) -> None:
    ship = Ship.of(context.state)
    ship.damage = tuple([ship.level(each) + change * (each is location) for each in LOCATIONS])
    context.note(events.DamageChanged(location, change, ship.level(location)))


def turn_card(context: Context, location: Location, *, threatening: bool) -> None:
    ship = Ship.of(context.state)
    if (location in ship.threatening) != threatening:
        ship.threatening = (*without(ship.threatening, location), *[location] * threatening)
        context.note(events.ShipCardTurned(location, threatening))


@stored_as("Survey.Damage")
class Damage(Step):
    """C-8.17."""

    location: Location

    def run(self, context: Context, cause: Cause) -> None:
        ship, location = Ship.of(context.state), self.location
        if location in ship.protected:
            ship.protected = without(ship.protected, location)
            context.note(events.DamageAverted(location))
        elif ship.critical(location):
            context.note(events.FatalDamage(location))
            context.lose(Wrecked(location))
        else:
            _shift(context, location, 1)
            turn_card(context, location, threatening=True)
            if ship.level(location) == CRITICAL and location in ON_REACHING_CRITICAL:
                context.because(SeaRule.CRITICAL)
                context.push(cause, ON_REACHING_CRITICAL[location])

    def text(self) -> str:
        return gettext("The ship takes 1 damage to her {location}.", location=self.location.label)


@stored_as("Survey.Mend")
class Mend(Step):
    location: Location

    def run(self, context: Context, cause: Cause) -> None:
        if Ship.of(context.state).level(self.location) > SOUND:
            _shift(context, self.location, -1)


def _mending(ship: Ship, location: Location) -> Option:
    level = NUMERALS[ship.level(location)]
    label = lazy("Mend the {location}, now at {level}", location=location.label, level=level)
    return Option(f"mend {location}", label, Place("scenario", location, "pick"), (Mend(location),))


@stored_as("Survey.MendAnyLocation")
class MendAnyLocation(Question):
    def options(self, state: State, cause: Cause) -> list[Option]:
        ship = Ship.of(state)
        damaged = [location for location in Location if ship.level(location) > SOUND]
        return [_mending(ship, each) for each in damaged]

    def prompt(self, state: State, cause: Cause) -> str:
        return gettext("Which location improves by 1 level?")

    def text(self) -> str:
        return gettext("One location improves by 1 level, with no Reroll token.")


@stored_as("Survey.Protect")
class Protect(Step):
    location: Location

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        if self.location not in ship.protected and ship.spare_protection:
            ship.protected += (self.location,)
            context.note(events.Protected(self.location))


def _protecting(ship: Ship, location: Location) -> Option:
    level, place = NUMERALS[ship.level(location)], Place("scenario", location, "pick")
    label = lazy("Protect the {location}, now at {level}", location=location.label, level=level)
    return Option(f"protect {location}", label, place, (Protect(location),))


@stored_as("Survey.ProtectAnyLocation")
class ProtectAnyLocation(Question):
    def options(self, state: State, cause: Cause) -> list[Option]:
        ship = Ship.of(state)
        bare = [location for location in Location if location not in ship.protected]
        return [_protecting(ship, each) for each in bare if ship.spare_protection]

    def prompt(self, state: State, cause: Cause) -> str:
        return gettext("Which location gets the Protection token?")


@stored_as("Survey.Combat")
class Combat(AnyFight):
    """C-8.14."""

    def greatest_strength(self) -> int:
        return len(ACTION_DICE)

    def settle(self, context: Context, cause: Cause, bonus: int) -> None:
        role, weapon = fighter(context.state, cause), context.state.level(Level.WEAPON) + bonus
        faces = [
            (field, context.chance.roll(dice[Die.WOUND])) for field, dice in ACTION_DICE.items()
        ]
        context.note(events.CombatRolled(role, tuple(faces), weapon))
        wound(context, role, sum(face is Face.WOUND for _, face in faces) - weapon)
        change_level(context, Level.WEAPON, -COMBAT_WEAR)

    def text(self) -> str:
        return gettext(
            "Fight a Combat: {dice} wound dice against the Weapon, which then falls by {wear}.",
            dice=self.greatest_strength(),
            wear=COMBAT_WEAR,
        )


def sight(context: Context, waters: Waters) -> Encounter:
    """The top token of a space that has one."""
    ship = Ship.of(context.state)
    if not (top := ship.top(waters)):
        top = context.chance.pick(ship.unseen_encounters())
        ship.sighted += ((waters, top),)
    return top


def keep_watch(context: Context) -> None:
    """C-5.18."""
    ship = Ship.of(context.state)
    for waters in AHEAD[ship.position].values() if Crewman.LOOKOUT in context.state.crew else ():
        if waters and ship.encounters(waters) and not ship.top(waters):
            context.note(events.EncounterSighted(waters, sight(context, waters)))


@stored_as("Survey.DiscardEncounter")
class DiscardEncounter(Step):
    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        waters, top = ship.position, ship.top(ship.position)
        if ship.encounters(waters):
            ship.cleared += (waters,)
            if top:
                ship.sighted = without(ship.sighted, (waters, top))
                ship.left_behind += (top,)
            context.note(events.EncounterRemoved(waters, top))

    def text(self) -> str:
        return gettext("Discard the token.")


@stored_as("Survey.Squall")
class Squall(Step):
    def run(self, context: Context, cause: Cause) -> None:
        Ship.of(context.state).squall = True

    def text(self) -> str:
        return gettext(
            "This round’s storm rolls {n} dice, even if the token is cleared first.", n=SQUALL_DICE
        )


@stored_as("Survey.DropAnchor")
class DropAnchor(Step):
    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        ship.gear, ship.anchored = without(ship.gear, Location.SAILS), True
        context.note(events.AnchorDropped())


@stored_as("Survey.StormDie")
class StormDie(Step):
    """C-8.16."""

    def run(self, context: Context, cause: Cause) -> None:
        ship, pips = Ship.of(context.state), context.chance.roll(D6)
        location = LOCATIONS[pips - 1]
        rerolled = location in ship.mended
        ship.mended = without(ship.mended, location)
        context.note(events.StormRolled(pips, location, rerolled))
        context.push(cause, self if rerolled else Damage(location))


@stored_as("Survey.RideTheStorm")
class RideTheStorm(Step):
    rule = SeaRule.STORM

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        context.push(cause, *[StormDie()] * ship.storm_dice)
        ship.squall = False


@stored_as("Survey.SailOn")
class SailOn(Step):
    """C-8.9, C-8.19."""

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        start, end, hindrances = ship.position, ship.ahead, ship.hindrances()
        ship.anchored = False
        if hindrances or end is None:
            context.note(events.ShipStayed(hindrances))
            return
        ship.position = end
        context.note(events.ShipSailed(start, end))
        if ship.arrived(context.state):
            context.win(Arrived())
        else:
            keep_watch(context)
