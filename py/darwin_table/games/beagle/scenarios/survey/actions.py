"""The actions at sea (C-8.21)."""

from collections.abc import Iterator
from functools import cache

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.darwin import DARWINS_PAWNS
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.campaign.specimens import collect
from darwin_table.games.beagle.components import Deck, Field, Good, Level, Limit, Role
from darwin_table.games.beagle.engine.decks import Play
from darwin_table.games.beagle.engine.events import CardDrawn
from darwin_table.games.beagle.engine.logic import At
from darwin_table.games.beagle.engine.model import Action, Context, State, Step
from darwin_table.games.beagle.engine.people import Determination, Who
from darwin_table.games.beagle.engine.position import When
from darwin_table.games.beagle.engine.records import Cause, Place
from darwin_table.games.beagle.engine.stores import Gain, change_level, gain
from darwin_table.games.beagle.engine.terms import Terms
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.scenarios.survey import events
from darwin_table.games.beagle.scenarios.survey.chart import Waters
from darwin_table.games.beagle.scenarios.survey.numbers import (
    GEAR_PRICE,
    HARPOON_WEAPON,
    HUNT_FOOD,
    HUNT_PAWNS,
    ISLET_YIELDS,
    MOST_GEAR,
    REPAIR_WOOD,
    SOUND,
    THREAT_DETERMINATION,
)
from darwin_table.games.beagle.scenarios.survey.sheet import NUMERALS, WORST, Ship
from darwin_table.games.beagle.scenarios.survey.ship import (
    Combat,
    Damage,
    DiscardEncounter,
    Mend,
    ProtectAnyLocation,
    Steer,
    StripHull,
    turn_card,
)
from darwin_table.games.beagle.scenarios.survey.tables import SHIP_CARDS, SHOAL_EFFECTS, gear_text
from darwin_table.i18n import Text, gettext, lazy

_SECURED = Determination(Who.ACTOR, THREAT_DETERMINATION)


@stored_as("Survey.SecureCard")
class SecureCard(Step):
    location: Location

    def run(self, context: Context, cause: Cause) -> None:
        turn_card(context, self.location, threatening=False)
        context.push(cause, _SECURED)


@cache
def _threat_terms(location: Location) -> Terms:
    return Terms(
        f"threat {location}",
        lazy("Deal with the threat to the {location}", location=location.label),
        Place("scenario", location, "threat"),
        Field.THREAT,
        claims=(f"{location} threat",),
    )


@stored_as("Survey.AnswerShipThreat")
class AnswerShipThreat(Action):
    """C-8.21a."""

    location: Location

    def terms(self, state: State) -> Terms:
        return _threat_terms(self.location)

    def run(self, context: Context, cause: Cause) -> None:
        fight = [Combat()] * (self.location is Location.HOLD)
        context.push(cause, *fight, SecureCard(self.location))

    def text(self) -> str:
        fight = [Combat().text()] * (self.location is Location.HOLD)
        turned = gettext("The card turns back to {name}.", name=SHIP_CARDS[self.location].name)
        return " ".join([*fight, turned, _SECURED.text()])


_HUNT = Terms("hunt", Field.HUNT.label, Place("field", Field.HUNT), Field.HUNT, HUNT_PAWNS)
_NO_HUNT = _HUNT._replace(refusal=lazy("the Cannons are at {level}", level=WORST))
_CATCH = Gain(Good.FOOD, HUNT_FOOD)


@stored_as("Survey.HuntAtSea")
class HuntAtSea(Action):
    """C-8.21b."""

    def terms(self, state: State) -> Terms:
        return _NO_HUNT if Ship.of(state).critical(Location.CANNONS) else _HUNT

    def run(self, context: Context, cause: Cause) -> None:
        context.push(cause, Combat(), _CATCH)

    def text(self) -> str:
        return f"{Combat().text()} {_CATCH.text()}"

    def brings(self, state: State, good: Good) -> int:
        return HUNT_FOOD * (good is Good.FOOD)


@cache
def _repair_terms(location: Location, level: int) -> Terms:
    wood = REPAIR_WOOD.get(level)
    return Terms(
        f"repair {location}",
        lazy("Repair the {location}", location=location.label),
        Place("scenario", location, "repair"),
        Field.BUILD,
        rolled=True,
        cost=((Good.WOOD, wood),) if wood else (),
        claims=(f"{location} repair",),
        refusal=lazy("there is no damage to repair") if level == SOUND else "",
    )


@stored_as("Survey.RepairAtSea")
class RepairAtSea(Action):
    """C-8.21c."""

    location: Location

    def terms(self, state: State) -> Terms:
        return _repair_terms(self.location, Ship.of(state).level(self.location))

    def gone(self, state: State) -> bool:
        return Ship.of(state).level(self.location) == SOUND

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        Mend(self.location).run(context, cause)
        if self.location not in ship.mended:
            ship.mended += (self.location,)
            context.note(events.RerollPlaced(self.location))

    def reward(self, state: State) -> str:
        level = NUMERALS[max(SOUND, Ship.of(state).level(self.location) - 1)]
        return gettext(
            "The damage eases to {level}, and the next storm die to strike there is rolled again.",
            level=level,
        )


@stored_as("Survey.RigGear")
class RigGear(Step):
    location: Location

    def run(self, context: Context, cause: Cause) -> None:
        ship, location = Ship.of(context.state), self.location
        context.note(events.GearArrived(location))
        if location is Location.MAST:
            change_level(context, Level.WEAPON, HARPOON_WEAPON)
        elif ship.gear.count(location) < MOST_GEAR.get(location, 0):
            ship.gear += (location,)

    def text(self) -> str:
        return gettext("The work on the {gear} is done.", gear=SHIP_CARDS[self.location].product)


def _loads(spare: int, load: int) -> int:
    """How many actions a plan may have that each take a load. Only a lone one can come short."""
    return max(spare // load, spare > 0)


@cache
def _gear_terms(location: Location, good: Good, room: int | None, threatening: bool) -> Terms:
    card = SHIP_CARDS[location]
    move, label = f"build {card.word}", lazy("Build the {gear}", gear=card.product)
    if len(card.prices) > 1:
        move += f" {good}"
        label = lazy("Build the {gear} with {good}", gear=card.product, good=good.label)
    refusal: Text = ""
    if threatening:
        refusal = lazy("its card shows the threat")
    elif room == 0:
        refusal = lazy("the ship has as many as she can")
    return Terms(
        move,
        label,
        Place("scenario", location, "build"),
        Field.BUILD,
        rolled=True,
        cost=((good, GEAR_PRICE),),
        claims=() if room is None else (card.word,),
        most=room or 0,
        refusal=refusal,
    )


@stored_as("Survey.BuildGear")
class BuildGear(Action):
    """C-8.21i."""

    location: Location
    good: Good

    def _room(self, ship: Ship) -> int | None:
        if self.location is Location.KEEL:
            return _loads(ship.spare_protection, ship.outfit.planks)
        most = MOST_GEAR.get(self.location)
        return most and most - ship.gear.count(self.location)

    def terms(self, state: State) -> Terms:
        ship, location = Ship.of(state), self.location
        return _gear_terms(location, self.good, self._room(ship), location in ship.threatening)

    def run(self, context: Context, cause: Cause) -> None:
        if self.location is Location.KEEL:
            context.push(cause, *[ProtectAnyLocation()] * Ship.of(context.state).outfit.planks)
        else:
            context.push(Cause(), At(When.CLEANUP, RigGear(self.location)))
        if food := self.brings(context.state, Good.FOOD):
            gain(context, cause, Good.FOOD, food)

    def reward(self, state: State) -> str:
        ship = Ship.of(state)
        planks = min(ship.outfit.planks, ship.spare_protection or 1)
        return gear_text(self.location, ship.outfit._replace(planks=planks))

    def brings(self, state: State, good: Good) -> int:
        caught = good is Good.FOOD and self.location is Location.MAST
        return Ship.of(state).outfit.harpoon_food * caught


@cache
def _forage_terms(good: Good, supplied: bool) -> Terms:
    word = good.removeprefix("large-")
    return Terms(
        f"gather {word}",
        lazy("Gather {goods} on the Islet", goods=good.times(ISLET_YIELDS.get(good, 0))),
        Place("scenario", "islet", good),
        Field.GATHER,
        rolled=True,
        claims=(f"islet {word}",),
        refusal="" if supplied else lazy("the party holds all the Large Trees there are"),
    )


@stored_as("Survey.Forage")
class Forage(Action):
    """C-8.21d."""

    good: Good

    def terms(self, state: State) -> Terms:
        return _forage_terms(self.good, state.scenario.room_for(state, self.good) > 0)

    def run(self, context: Context, cause: Cause) -> None:
        Ship.of(context.state).foraged = True
        gain(context, cause, self.good, self.brings(context.state, self.good))

    def text(self) -> str:
        return gettext(
            "Gain {goods}. After today the Islet is empty, and gives a Discovery token.",
            goods=self.good.times(ISLET_YIELDS.get(self.good, 0)),
        )

    def brings(self, state: State, good: Good) -> int:
        return ISLET_YIELDS.get(good, 0) * (good is self.good)


_LEAVE = Terms("leave islet", lazy("Leave the Islet"), Place("scenario", "islet"), Field.GATHER)


@stored_as("Survey.LeaveIslet")
class LeaveIslet(Action):
    """Takes no pawn: it follows the day's gathering there."""

    def terms(self, state: State) -> Terms:
        return _LEAVE

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        foraged, ship.foraged = ship.foraged, False
        if foraged and ship.islet(ship.position):
            ship.emptied += (ship.position,)
            context.note(events.IsletEmptied(ship.position))
            if token := context.draw(Deck.DISCOVERY):
                context.note(CardDrawn(token))
                context.push(Cause(token), Play())


@cache
def _hull_terms(good: Good, loads: int) -> Terms:
    return Terms(
        f"disassemble {good}",
        lazy("Take {good} from the Hull", good=good.label),
        Place("scenario", "hull", good),
        Field.GATHER,
        rolled=True,
        claims=(f"hull {good}",),
        most=loads,
        refusal="" if loads > 0 else lazy("the Hull has no {good} to spare", good=good.label),
    )


@stored_as("Survey.Disassemble")
class Disassemble(Action):
    """C-8.21e."""

    good: Good

    def _spare(self, state: State) -> int:
        ship = Ship.of(state)
        return {Good.WOOD: ship.wood - 1, Good.ROPE: ship.rope}.get(self.good, 0)

    def _amount(self, state: State) -> int:
        return Ship.of(state).outfit.rope_taken if self.good is Good.ROPE else 1

    def terms(self, state: State) -> Terms:
        return _hull_terms(self.good, _loads(self._spare(state), self._amount(state)))

    def gone(self, state: State) -> bool:
        return self._spare(state) <= 0

    def run(self, context: Context, cause: Cause) -> None:
        amount = self.brings(context.state, self.good)
        context.push(cause, StripHull(self.good, amount), Gain(self.good, amount))

    def reward(self, state: State) -> str:
        goods = self.good.times(self.brings(state, self.good))
        return gettext("Move {goods} from the Hull to the stores.", goods=goods)

    def brings(self, state: State, good: Good) -> int:
        amount = max(1, min(self._amount(state), self._spare(state)))
        return amount * (good is self.good)


_HELM = Place("scenario", "helm")
_TURN = Terms("turn", lazy("Turn the ship"), _HELM, Field.EXPLORE, rolled=True)
_NO_TURN = _TURN._replace(refusal=lazy("the Rudder is at {level}", level=WORST))
_ROW = Terms("row", lazy("Row the ship round"), _HELM, Field.EXPLORE)


@stored_as("Survey.TakeTheHelm")
class TakeTheHelm(Action):
    """C-8.21f."""

    def terms(self, state: State) -> Terms:
        return _NO_TURN if Ship.of(state).critical(Location.RUDDER) else _TURN

    def run(self, context: Context, cause: Cause) -> None:
        context.push(cause, Steer())

    def text(self) -> str:
        return gettext("The ship turns one side, whichever way you then choose.")


@stored_as("Survey.Row")
class Row(Action):
    """Takes no pawn: the Oars' free turns, after the Turn actions."""

    def terms(self, state: State) -> Terms:
        return _ROW

    def run(self, context: Context, cause: Cause) -> None:
        if oars := Ship.of(context.state).gear.count(Location.RUDDER):
            context.push(cause, Steer(oars))


@cache
def _clear_terms(waters: Waters, encounters: int) -> Terms:
    return Terms(
        "clear",
        lazy("Clear an Encounter"),
        Place("scenario", "encounter", waters),
        Field.EXPLORE,
        rolled=True,
        claims=("encounter",),
        most=encounters,
    )


@stored_as("Survey.ClearEncounter")
class ClearEncounter(Action):
    """C-8.21g."""

    def terms(self, state: State) -> Terms:
        ship = Ship.of(state)
        return _clear_terms(ship.position, ship.encounters(ship.position))

    def gone(self, state: State) -> bool:
        ship = Ship.of(state)
        return not ship.encounters(ship.position)

    def run(self, context: Context, cause: Cause) -> None:
        context.push(cause, DiscardEncounter())

    def text(self) -> str:
        return gettext("Remove the top Encounter token. The ship cannot sail while one is left.")


@cache
def _study_terms(waters: Waters, enchanted: bool) -> Terms:
    return Terms(
        "study",
        lazy("Study the Shoal"),
        Place("scenario", "shoal", waters),
        Field.UNTYPED,
        claims=("shoal",),
        leaders=DARWINS_PAWNS,
        refusal=lazy("Darwin is listening to the Siren") if enchanted else "",
    )


def _unseen_shoals(ship: Ship) -> list[int]:
    seen = [number for _, number in ship.studied]
    return [n for n in range(1, len(SHOAL_EFFECTS) + 1) if n not in seen]


@stored_as("Survey.StudyShoal")
class StudyShoal(Action):
    """C-8.21h."""

    draw_is_forecast = True

    def terms(self, state: State) -> Terms:
        enchanted = Limit.NO_ACTION in state.people[Role.DARWIN].limits
        return _study_terms(Ship.of(state).position, enchanted)

    def run(self, context: Context, cause: Cause) -> None:
        ship = Ship.of(context.state)
        if ship.shoal(ship.position):
            number = context.chance.pick(_unseen_shoals(ship))
            ship.studied += ((ship.position, number),)
            context.note(events.ShoalStudied(ship.position, number))
            collect(context, Specimen.SHOAL, 1)
            context.push(cause, SHOAL_EFFECTS[number - 1])

    def text(self) -> str:
        return gettext("The Shoal is measured, and its number says what else happens.")

    def reward(self, state: State) -> str:
        unseen = [SHOAL_EFFECTS[number - 1] for number in _unseen_shoals(Ship.of(state))]
        dangers = (
            gettext("One chance in {n}: {effect}", n=len(unseen), effect=each.text())
            for each in unseen
            if isinstance(each, Damage)
        )
        return sentences(self.text(), *dangers)


ORDER = (  # C-8.12
    AnswerShipThreat, HuntAtSea, RepairAtSea, BuildGear, Forage, LeaveIslet,
    Disassemble, TakeTheHelm, Row, ClearEncounter, StudyShoal,
)  # fmt: skip
_ALWAYS = (
    HuntAtSea(),
    *map(RepairAtSea, Location),
    *(BuildGear(location, good) for location, card in SHIP_CARDS.items() for good in card.prices),
    Disassemble(Good.WOOD),
    Disassemble(Good.ROPE),
    TakeTheHelm(),
)


def on_offer(ship: Ship) -> Iterator[Action]:
    yield from (AnswerShipThreat(each) for each in Location if each in ship.threatening)
    yield from _ALWAYS
    if ship.islet(ship.position):
        yield from map(Forage, ISLET_YIELDS)
    if ship.encounters(ship.position):
        yield ClearEncounter()
    if ship.shoal(ship.position):
        yield StudyShoal()
