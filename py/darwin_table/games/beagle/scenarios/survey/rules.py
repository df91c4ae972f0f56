"""How scenario 3 is set up and won, and its hooks into the round."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.carry_over import ShipLeft, recover, wounds_of
from darwin_table.games.beagle.campaign.leg import CarryOver
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.cards import BOX
from darwin_table.games.beagle.components import Deck, Field, Good, Icon, Level, Phase, Window
from darwin_table.games.beagle.engine.counting import tally
from darwin_table.games.beagle.engine.facts import ForecastLine
from darwin_table.games.beagle.engine.model import Action, Context, Option, State, Step
from darwin_table.games.beagle.engine.night import Eat
from darwin_table.games.beagle.engine.reasons import BaseRule
from darwin_table.games.beagle.engine.records import Cause, Place
from darwin_table.games.beagle.engine.sheets import Goal
from darwin_table.games.beagle.engine.stores import gain
from darwin_table.games.beagle.engine.terms import Terms
from darwin_table.games.beagle.engine.windows import OpenWindow
from darwin_table.games.beagle.scenarios.survey import actions, forecast, ship, tables
from darwin_table.games.beagle.scenarios.survey.chart import AHEAD, Waters
from darwin_table.games.beagle.scenarios.survey.numbers import (
    EVENTS_AN_ICON,
    HAMMOCK_HEALING,
    LARGE_TREES,
    MORALE_RECOVERED,
    NET_FOOD,
    PATCHED,
    PRODUCTION_FOOD,
    ROUNDS,
    SHOALS_NEEDED,
    SOUND,
    STARTS,
    STRAINED,
)
from darwin_table.games.beagle.scenarios.survey.sheet import Ship
from darwin_table.games.beagle.scenarios.survey.view import SurveyView, view
from darwin_table.i18n import lazy


@stored_as("Survey.HaulNets")
class HaulNets(Step):
    """C-8.11."""

    rule = BaseRule.PRODUCTION

    def run(self, context: Context, cause: Cause) -> None:
        beagle = Ship.of(context.state)
        if not beagle.critical(Location.HOLD):
            nets = beagle.gear.count(Location.CANNONS)
            gain(context, cause, Good.FOOD, PRODUCTION_FOOD + NET_FOOD * nets)


_PHASES_AT_SEA: dict[Phase, tuple[Step, ...]] = {
    Phase.EVENT: (
        OpenWindow(Window.EVENT),
        tables.ReadIcon(),
        tables.MeetEncounter(),
        *map(tables.ShipThreat, Location),
    ),
    Phase.PRODUCTION: (HaulNets(),),
    Phase.WEATHER: (OpenWindow(Window.WEATHER), ship.RideTheStorm()),
    Phase.NIGHT: (OpenWindow(Window.SUPPER), Eat(), OpenWindow(Window.LATE), ship.SailOn()),
}
_DROP_ANCHOR = Option(
    "use sea-anchor",
    lazy("Use up the Sea Anchor: no storm, and no sailing tonight"),
    Place("scenario", Location.SAILS, "anchor"),
    (ship.DropAnchor(),),
    True,
)


@stored_as("Survey")
@dataclass
class HydrographicSurvey(Ship):
    key = 3
    title = lazy("Hydrographic Survey Mission")
    story = lazy(
        "Held together by hope and new timber, the Beagle goes back to the work she was sent for. "
        "The weather is foul and stays foul. Keep her afloat while Darwin sounds the shoals."
    )
    aim = lazy(
        "Within {rounds} rounds, measure {shoals} Shoals and bring the ship to the far side.",
        rounds=ROUNDS,
        shoals=SHOALS_NEEDED,
    )
    rounds = ROUNDS
    full_box = BOX.adding(
        *tables.TOKENS, without=tuple(deck for deck in Deck if deck is not Deck.EVENT)
    )
    book = tables.ICONS[Icon.BOOK]
    goods = (Good.ROPE, Good.LARGE_TREE)
    base_actions = (Field.ARRANGE, Field.REST)
    banned_skills = (  # C-8.20
        "a-new-idea", "hooch", "reconnaissance", "scouting", "tracking", "defense-plan", "the-hunt",
        "let-me-look-at-this", "calming-down-the-beast",
        "the-blessing", "religious-parable", "prayer",
    )  # fmt: skip

    def set_up(self, context: Context) -> None:
        state, carried = context.state, self.carried
        self.stock_cabin(state.difficulty)
        self.cabin.pop(Specimen.SHOAL, None)
        if isinstance(carried, ShipLeft):
            recover(state, carried)
            state.morale = carried.morale + MORALE_RECOVERED * (carried.morale < 0)
            weapon, sound, stock = carried.weapon, carried.sound, carried.stock
            strained: tuple[Location, ...] = ()
        else:
            weapon, sound, wood = STARTS[state.difficulty]
            stock = ((Good.WOOD, wood),)
            strained = self.value_in(STRAINED).get((state.difficulty, state.players), ())
        stock += (Good.FOOD, len(state.members)), (Good.ROPE, self.outfit.rope_at_hand)
        for good, amount in stock:
            tally(state.stock, good, min(amount, self.room_for(state, good)))
        tally(state.levels, Level.WEAPON, weapon)
        self.damage = tuple(
            (SOUND if location in sound else PATCHED) + (location in strained)
            for location in Location
        )
        state.events = {icon.value: EVENTS_AN_ICON for icon in Icon}
        state.shelter = True  # C-8.19
        ship.keep_watch(context)

    @classmethod
    def script(cls, phase: Phase, usual: tuple[Step, ...]) -> tuple[Step, ...]:
        return _PHASES_AT_SEA.get(phase, usual)

    def goal(self, state: State) -> tuple[Goal, ...]:
        return (
            Goal(lazy("Shoals measured"), self.specimens(Specimen.SHOAL), SHOALS_NEEDED),
            Goal(lazy("At the far side"), int(self.position is Waters.DESTINATION), 1),
        )

    def could_be_won(self, state: State) -> bool:
        near = Waters.DESTINATION in (self.position, *AHEAD[self.position].values())
        return near and self.specimens(Specimen.SHOAL) + 1 >= SHOALS_NEEDED

    def leave(self, state: State) -> CarryOver:
        return CarryOver(tuple(self.cabin.items()), wounds_of(state), state.morale)

    def actions(self, state: State) -> Iterator[Action]:
        return actions.on_offer(self)

    def automatic_actions(self, state: State) -> Iterator[Action]:
        if any(isinstance(planned.action, actions.Forage) for planned in state.plan):
            yield actions.LeaveIslet()
        if Location.RUDDER in self.gear and not self.critical(Location.RUDDER):
            yield actions.Row()

    def rank(self, action: Action, terms: Terms) -> int:
        if isinstance(action, actions.ORDER):
            return actions.ORDER.index(type(action))
        return len(actions.ORDER) + super().rank(action, terms)

    def adventure(self, field: Field, usual: Step) -> Step:
        return tables.SailingAdventure(field)

    def options(self, state: State, window: Window) -> list[Option]:
        return [_DROP_ANCHOR] if window is Window.WEATHER and Location.SAILS in self.gear else []

    def rest_bonus(self, state: State) -> int:
        return HAMMOCK_HEALING * self.gear.count(Location.HOLD)

    def room_for(self, state: State, good: Good) -> int:
        if good is Good.LARGE_TREE:
            return LARGE_TREES - state.owned(good)
        return super().room_for(state, good)

    def forecast(self, state: State) -> Iterator[ForecastLine]:
        return forecast.forecast(state)

    def forecast_key(self, state: State, usual: Hashable) -> Hashable:
        return forecast.camp_key(state)

    def view(self, state: State) -> SurveyView:
        return view(state)


SCENARIO = HydrographicSurvey
