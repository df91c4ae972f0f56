"""The forecast at sea: tonight's course, the storm, and next morning's threats."""

from collections.abc import Hashable, Iterator
from enum import StrEnum

from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.campaign.upkeep import upkeep_food
from darwin_table.games.beagle.components import Good, Icon, Phase
from darwin_table.games.beagle.engine.facts import (
    Fact,
    ForecastLine,
    Likelihood,
    Prospects,
    percent,
)
from darwin_table.games.beagle.engine.forecast import supplies
from darwin_table.games.beagle.engine.lookahead import (
    Concern,
    Lookahead,
    Search,
    Stretch,
    at_stage,
)
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.planning import is_planning
from darwin_table.games.beagle.engine.rounds import first_stage, has_begun
from darwin_table.games.beagle.scenarios.survey import events
from darwin_table.games.beagle.scenarios.survey.chart import Hindrance, Waters
from darwin_table.games.beagle.scenarios.survey.endings import Foundered, Wrecked
from darwin_table.games.beagle.scenarios.survey.numbers import CRITICAL, KEEL_TEARS_OUT
from darwin_table.games.beagle.scenarios.survey.sheet import LOCATIONS, Ship
from darwin_table.games.beagle.scenarios.survey.ship import RideTheStorm, StormDie
from darwin_table.games.beagle.scenarios.survey.tables import SHIP_CARDS
from darwin_table.i18n import alternatives, gettext, listing, ngettext


class AtSea(StrEnum):
    """The kinds of fact."""

    SAILS = "sails"
    SAILS_TO = "sails-to"
    HINDERED = "hindered"
    SECURED = "secured"
    """A location's card is turned back from its Threat side."""
    SINKS = "sinks"


def _exposed(state: State, limits: dict[Location, int]) -> Hashable:
    """What decides whether damage takes some locations to their limits this round.

    The other locations only draw the storm's dice away from these, so they are all alike.
    """
    ship, acting = Ship.of(state), state.phase is Phase.ACTION
    dice = sum(isinstance(step, StormDie) for step, _ in state.agenda)
    if not dice and state.phase is not Phase.NIGHT:
        dice = ship.storm_dice
    tracks = {
        location: (level, location in ship.mended, location in ship.protected)
        for location, level in zip(LOCATIONS, ship.damage, strict=True)
        if location in limits
        and level + dice + (acting and location is Location.KEEL) >= limits[location]  # A Shoal.
    }
    if not (tracks and dice):
        return tuple(tracks.items())
    return tuple(tracks.items()), len(ship.mended), acting and len(ship.protected)


def camp_key(state: State) -> Hashable:
    """All that bears on supper and on the storm's wounds."""
    limits = {Location.MAST: CRITICAL, Location.HOLD: CRITICAL}
    return supplies(state, Good.FOOD, Good.RATION), _exposed(state, limits)


class _Course(Concern):
    def key(self, state: State) -> Hashable:
        ship = Ship.of(state)
        sails = _exposed(state, {Location.SAILS: CRITICAL})
        return ship.heading, ship.encounters(ship.position), sails

    def facts(self, stretch: Stretch) -> Iterator[Fact]:
        for event in stretch.journal:
            match event:
                case events.ShipSailed():
                    yield from (Fact(AtSea.SAILS), Fact(AtSea.SAILS_TO, event.end))
                case events.ShipStayed():
                    yield from (Fact(AtSea.HINDERED, each) for each in event.hindrances)
                case events.ShipCardTurned(threatening=False):
                    yield Fact(AtSea.SECURED, event.location)


class _Wreck(Concern):
    last_phase = Phase.WEATHER

    def key(self, state: State) -> Hashable:
        # No action costs the Hull more than 1 wood, so beyond some amount it cannot run out.
        plenty = len(state.plan) + KEEL_TEARS_OUT + 1
        wood = min(Ship.of(state).wood, plenty)
        limits = dict.fromkeys(LOCATIONS, CRITICAL + 1)
        limits[Location.KEEL] -= wood < plenty
        return wood, _exposed(state, limits)

    def facts(self, stretch: Stretch) -> Iterator[Fact]:
        outcome = stretch.state.outcome
        if outcome and isinstance(outcome.reason, Wrecked | Foundered):
            yield Fact(AtSea.SINKS)


COURSE, WRECK = _Course(), _Wreck()


def _bound_for(prospects: Prospects, ends: list[Waters]) -> str:
    sails, places = prospects[Fact(AtSea.SAILS)], [end.label for end in ends]
    if sails.least == sails.most and len(ends) == 1:
        if sails.certain:
            return gettext("Tonight the ship sails to {place}.", place=places[0])
        return gettext(
            "Tonight the ship sails to {place}, if the dice allow ({chance}).",
            chance=sails.text(),
            place=places[0],
        )
    choices = [
        end.label
        if (chance := prospects[Fact(AtSea.SAILS_TO, end)].most) == 1
        else gettext("{place} ({chance}%)", place=end.label, chance=percent(chance))
        for end in ends
    ]
    return gettext(
        "As you steer, the ship can reach {places} tonight.", places=alternatives(choices)
    )


def _held(prospects: Prospects) -> str:
    likelihoods = {each: prospects[Fact(AtSea.HINDERED, each)] for each in Hindrance}
    sure = [each.label for each, likelihood in likelihoods.items() if likelihood.certain]
    maybe = [each.label for each, likelihood in likelihoods.items() if likelihood.possible]
    reason = listing(sure) or alternatives(maybe)
    return gettext("Tonight the ship stays where she is: {reason}.", reason=reason)


def lookahead(state: State) -> Lookahead | None:
    """None outside planning, when the sheet speaks of the ship as she stands."""
    return Lookahead(state) if is_planning(state) else None


def course(state: State, ahead: Lookahead | None) -> tuple[bool, ForecastLine]:
    """Whether the ship can be sure to sail tonight, and the line that says so."""
    ship = Ship.of(state)
    if ahead is None:
        if ship.ahead and not ship.hindrances():
            text = gettext("As she lies, the ship is bound for {place}.", place=ship.ahead.label)
            return True, ForecastLine("course", text)
        reason = listing(each.label for each in ship.hindrances())
        text = gettext("As she lies, the ship cannot sail: {reason}.", reason=reason)
        return False, ForecastLine("course", text, grave=True)
    prospects = ahead.prospects(COURSE)
    ends = [end for end in Waters if Fact(AtSea.SAILS_TO, end) in prospects]
    claims = prospects.claims(Fact(AtSea.SAILS), *(Fact(AtSea.SAILS_TO, end) for end in ends))
    sure = prospects[Fact(AtSea.SAILS)].most == 1
    text = _bound_for(prospects, ends) if ends else _held(prospects)
    return sure, ForecastLine("course", text, claims, grave=not sure)


def storm(state: State, ahead: Lookahead | None) -> tuple[Likelihood, ForecastLine]:
    """The risk of losing the ship, and the line that gives it."""
    if ahead:
        prospects = ahead.prospects(WRECK)
    else:
        prospects = Search(WRECK).prospects(at_stage(state, first_stage(state, Phase.WEATHER)))
    dice, risk = Ship.of(state).storm_dice, prospects[Fact(AtSea.SINKS)]
    if not dice:
        text = gettext("No storm this round.")
    else:
        text = ngettext("The storm rolls {n} die.", "The storm rolls {n} dice.", dice)
        if has_begun(state, RideTheStorm):
            text = ngettext(
                "Tomorrow’s storm rolls {n} die.", "Tomorrow’s storm rolls {n} dice.", dice
            )
        text += " " + _danger(risk, planning=ahead is not None)
    return risk, ForecastLine("weather", text, ((Fact(AtSea.SINKS), risk),), grave=risk.possible)


def _danger(risk: Likelihood, *, planning: bool) -> str:
    if planning and risk.possible:
        return gettext("Risk of a wreck today: {chance}.", chance=risk.text())
    if planning:
        return gettext("No risk of a wreck today.")
    if risk.possible:
        return gettext("As she stands, the risk that it sinks her is {chance}.", chance=risk.text())
    return gettext("As she stands, it cannot sink her.")


def _threats(state: State, ahead: Lookahead) -> Iterator[ForecastLine]:
    prospects, threatening = ahead.prospects(COURSE), Ship.of(state).threatening
    left = {
        fact: SHIP_CARDS[location].threat
        for location in Location
        if location in threatening and (fact := Fact(AtSea.SECURED, location)) not in prospects
    }
    if left:
        effects = " ".join(threat.text() for threat in left.values())
        text = gettext("Threats next round: {effects}", effects=effects)
        yield ForecastLine("threat", text, prospects.claims(*left), grave=True)


def forecast(state: State) -> Iterator[ForecastLine]:
    ahead = Lookahead(state)
    yield course(state, ahead)[1]
    yield storm(state, ahead)[1]
    if state.round < state.scenario.rounds:
        yield from _threats(state, ahead)
        if state.events.get(Icon.GREY) and (food := upkeep_food(state)):
            text = gettext(
                "A grey Event will ask {food} for the live specimens.", food=Good.FOOD.times(food)
            )
            yield ForecastLine("upkeep", text)
