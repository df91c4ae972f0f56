"""How scenario 2 is set up and won, and its hooks into the round."""

from collections.abc import Iterator
from dataclasses import dataclass

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.carry_over import IslandLeft, ShipLeft, wounds_of
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.cards import BOX
from darwin_table.games.beagle.components import Good, Level, Phase, Window
from darwin_table.games.beagle.engine import setup
from darwin_table.games.beagle.engine.counting import without
from darwin_table.games.beagle.engine.dice import WeatherDie
from darwin_table.games.beagle.engine.geography import Source, Space, Terrain
from darwin_table.games.beagle.engine.model import Action, Context, Option, State, Step
from darwin_table.games.beagle.engine.records import NO_CAUSE, Place
from darwin_table.games.beagle.engine.sheets import Goal, Piece
from darwin_table.games.beagle.scenarios.refit import actions, start
from darwin_table.games.beagle.scenarios.refit.numbers import (
    BARRELS,
    FIRST_ANIMALS,
    JOBS,
    ROUNDS,
    WINTER_ROUNDS,
)
from darwin_table.games.beagle.scenarios.refit.sheet import RefitSheet, barrels_needed, food_needed
from darwin_table.games.beagle.scenarios.refit.view import RefitView, location_view
from darwin_table.i18n import (
    lazy,
)

_REPAIRS = [actions.Repair(part, job) for part, jobs in JOBS.items() for job in range(len(jobs))]
_BUILD_BARREL = actions.BuildBarrel()


@stored_as("Refit")
@dataclass
class Refit(RefitSheet):
    key = 2
    title = lazy("Refit")
    story = lazy(
        "A storm has flattened half the camp, and the Beagle has limped back into the bay in "
        "no better shape. Nobody leaves until she is mended, watered and provisioned."
    )
    aim = lazy(
        "Within {rounds} rounds, repair all {parts} parts of the ship "
        "and load water and food for the voyage.",
        rounds=ROUNDS,
        parts=len(Location),
    )
    rounds = ROUNDS
    full_box = BOX.adding(*actions.TOKENS)
    leaves = ShipLeft
    book = actions.RefitBook()
    goods = (Good.LARGE_TREE, Good.BARREL, Good.FULL_BARREL)

    def set_up(self, context: Context) -> None:
        state, carried = context.state, self.carried
        self.stock_cabin(state.difficulty)
        if isinstance(carried, IslandLeft):
            start.after_the_storm(context, carried)
        else:
            start.alone(context)
        for space in state.explored():
            self.tile_placed(context, space)
        setup.deal_events(state)
        setup.add_rations(state)

    @classmethod
    def script(cls, phase: Phase, usual: tuple[Step, ...]) -> tuple[Step, ...]:
        return (*usual, actions.DrawWater()) if phase is Phase.PRODUCTION else usual

    def goal(self, state: State) -> tuple[Goal, ...]:
        return (
            Goal(lazy("Repairs"), len(self.repaired), len(Location)),
            Goal(Good.FULL_BARREL.heading, state.count(Good.FULL_BARREL), barrels_needed(state)),
            Goal(lazy("Stowed food"), self.stowed, food_needed(state)),
        )

    def could_be_won(self, state: State) -> bool:
        planned = [type(each.action) for each in state.plan]
        repairs = len(self.repaired) + planned.count(actions.Repair)
        cards = (*state.kept, *(find.card for find in state.found))
        fills = sum(
            self.box.powers[card].effect == actions.Fill()
            for card in cards
            if card in self.box.powers
        )
        water = state.owned(Good.FULL_BARREL) + planned.count(actions.FillBarrel) + fills
        return repairs >= len(Location) and water >= barrels_needed(state)

    def round_ended(self, context: Context) -> None:
        if self.goal_met(context.state):
            last = context.state.round == self.rounds
            context.push(NO_CAUSE, actions.SetSail() if last else actions.ReadyToSail())
        else:
            super().round_ended(context)

    def leave(self, state: State) -> ShipLeft:
        goods = (Good.WOOD, Good.FUR, Good.RATION, Good.LARGE_TREE)
        return ShipLeft(
            cabin=tuple(self.cabin.items()),
            wounds=wounds_of(state),
            morale=state.morale,
            weapon=state.level(Level.WEAPON),
            stock=tuple((good, n) for good in goods if (n := state.owned(good))),
            sound=tuple(location for location in Location if location in self.sound),
        )

    def actions(self, state: State) -> Iterator[Action]:
        yield from (repair for repair in _REPAIRS if repair.location not in self.repaired)
        yield _BUILD_BARREL
        yield from map(actions.FellTree, self.trees)
        for space in state.explored():
            tile = state.tile(space)
            if tile and tile.beast:
                yield actions.SearchLair(space)
            if tile and tile.terrain is Terrain.RIVER:
                yield actions.FillBarrel(space)

    def options(self, state: State, window: Window) -> list[Option]:
        """C-7.14."""
        food = state.can_pay(Good.FOOD) if window is Window.LATE else 0
        return [
            Option(
                f"stow {n}",
                lazy("Stow {food}", food=Good.FOOD.times(n)),
                Place("scenario", "stow"),
                (actions.Stow(n),),
                True,
            )
            for n in range(1, food + 1)
        ]

    def room_for(self, state: State, good: Good) -> int:
        if good in (Good.BARREL, Good.FULL_BARREL):
            return BARRELS - state.owned(Good.BARREL) - state.owned(Good.FULL_BARREL)
        return super().room_for(state, good)

    def tile_placed(self, context: Context, space: Space) -> None:
        """C-7.8, C-7.12."""
        tile = context.state.tile(space)
        if tile and tile.totem and Source.WOOD in tile.sources:
            self.trees += (space,)

    def tile_closed(self, context: Context, space: Space) -> None:
        self.searched = without(self.searched, space)

    def markers(self, space: Space) -> dict[str, Step]:
        return {"lair": actions.ReopenLair(space)} if space in self.searched else {}

    def weather_dice(self, round: int) -> tuple[WeatherDie, ...]:
        winter, animals = round in self.value_in(WINTER_ROUNDS), round >= FIRST_ANIMALS
        return (WeatherDie.RAIN, *[WeatherDie.WINTER] * winter, *[WeatherDie.ANIMALS] * animals)

    def pieces(self, state: State, space: Space) -> list[Piece]:
        pieces = [Piece("large-tree", lazy("A Large Tree"))] * (space in self.trees)
        if space in self.searched:
            pieces.append(Piece("exhausted-lair", lazy("An exhausted lair")))
        elif (tile := state.tile(space)) and tile.beast:
            pieces.append(Piece("lair", lazy("A lair")))
        return pieces

    def view(self, state: State) -> RefitView:
        return {
            "locations": [
                location_view(each, repaired=each in self.repaired, sound=each in self.sound)
                for each in Location
            ],
            "stowed": self.stowed,
        }


SCENARIO = Refit
