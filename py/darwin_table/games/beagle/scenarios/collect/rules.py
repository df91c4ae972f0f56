"""How scenario 1 is set up and won, and its hooks into the round."""

from collections.abc import Iterator
from dataclasses import dataclass

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.bonuses import bonuses
from darwin_table.games.beagle.campaign.carry_over import (
    KNOWLEDGE,
    IslandLeft,
    knowledge,
    wounds_of,
)
from darwin_table.games.beagle.campaign.leg import in_campaign
from darwin_table.games.beagle.cards import BOX
from darwin_table.games.beagle.components import Good, Level, Phase, Role, Token
from darwin_table.games.beagle.engine import setup
from darwin_table.games.beagle.engine.counting import tally, without
from darwin_table.games.beagle.engine.dice import WeatherDie
from darwin_table.games.beagle.engine.geography import Source, Space, Terrain
from darwin_table.games.beagle.engine.items import ITEM_TOKENS
from darwin_table.games.beagle.engine.model import Action, Context, State, Step
from darwin_table.games.beagle.engine.position import EMPTY_PLOT, Slot
from darwin_table.games.beagle.engine.records import Cause
from darwin_table.games.beagle.engine.sheets import Goal, Piece
from darwin_table.games.beagle.engine.tokens import all_tokens
from darwin_table.games.beagle.scenarios.collect import actions
from darwin_table.games.beagle.scenarios.collect.cards import CARDS, CollectBook
from darwin_table.games.beagle.scenarios.collect.numbers import (
    CAGES,
    CHESTS,
    FIRST_ANIMALS,
    FIRST_RAIN,
    FIRST_WINTER,
    FOSSILS_A_TILE,
    KINDS_NEEDED,
    KNOWLEDGE_NEEDED,
    ROUNDS,
)
from darwin_table.games.beagle.scenarios.collect.sheet import CollectSheet
from darwin_table.games.beagle.scenarios.collect.view import CollectView
from darwin_table.i18n import (
    lazy,
)


@stored_as("Collect")
@dataclass
class CollectAndExplore(CollectSheet):
    key = 1
    title = lazy("Collect and Explore")
    story = lazy(
        "The Beagle has put you ashore on Discovery Island for ten days. Darwin wants beasts, "
        "plants, fossils and whatever else can be crated, and you want to be alive to load it."
    )
    aim = lazy(
        "When round {last} ends, hold specimens of {kinds} kinds, "
        "worth {points} Knowledge Points or more.",
        last=ROUNDS,
        kinds=KINDS_NEEDED,
        points=KNOWLEDGE_NEEDED,
    )
    rounds = ROUNDS
    full_box = BOX.adding(*CARDS)
    leaves = IslandLeft
    first_phase = Phase.MORALE
    book = CollectBook()
    goods = (Good.CAGE, Good.CHEST)

    def set_up(self, context: Context) -> None:
        if rounds := self.value_in(FIRST_WINTER).get(context.state.difficulty):
            self.first_winter = rounds[context.state.players - 1]
        setup.lay_beach(context)
        setup.deal_events(context.state)
        setup.deal_starting_items(context)
        setup.add_rations(context.state)
        context.state.threats[Slot.RIGHT] = Cause(context.take("food-crates"))

    @classmethod
    def script(cls, phase: Phase, usual: tuple[Step, ...]) -> tuple[Step, ...]:
        return (*usual, actions.EmptyChests()) if phase is Phase.PRODUCTION else usual

    def goal(self, state: State) -> tuple[Goal, ...]:
        kinds = sum(self.specimens(specimen) > 0 for specimen in KNOWLEDGE)
        return (
            Goal(lazy("Kinds of specimen"), kinds, KINDS_NEEDED),
            Goal(lazy("Knowledge Points"), knowledge(self.cabin), KNOWLEDGE_NEEDED),
        )

    def score(self, state: State) -> int:
        return knowledge(self.cabin)

    def leave(self, state: State) -> IslandLeft:
        """What C-7.2 to C-7.6 discard is left out already."""
        tokens = [token for _, token in all_tokens(state)]
        undone = tuple(item for item in state.items if ITEM_TOKENS.get(item) in tokens)
        # Someone who spent the last night outside brings his Items back too late for their effects.
        undone += tuple(item for item in state.built if item in ITEM_TOKENS)
        late = tuple(item for item in state.built if item not in undone)
        plots = {
            space: plot._replace(tokens=(Token.BLIGHT,) * (Token.BLIGHT in plot.tokens))
            for space, plot in state.island.items()
        }
        goods = (Good.WOOD, Good.FUR, Good.RATION)
        return IslandLeft(
            cabin=tuple((kind, n) for kind in KNOWLEDGE if (n := self.specimens(kind))),
            wounds=wounds_of(state),
            morale=state.morale,
            weapon=state.level(Level.WEAPON),
            stock=tuple((good, n) for good in goods if (n := state.owned(good))),
            island=tuple((space, plot) for space, plot in plots.items() if plot != EMPTY_PLOT),
            camp=state.camp,
            shelter=state.shelter,
            roof=state.level(Level.ROOF),
            palisade=state.level(Level.PALISADE),
            inventions=state.inventions + undone + state.removed,
            items=tuple(item for item in state.items if item not in undone) + late,
            barren=state.barren + late,
            shelved=state.shelved,
            first=(state.members.index(state.first) + 1) % len(state.members),
            friday=state.people[Role.FRIDAY].wounds if state.alive(Role.FRIDAY) else 0,
        )

    def actions(self, state: State) -> Iterator[Action]:
        yield from map(actions.Capture, self.rare_beasts)
        yield actions.BUILD_CAGES
        if not self.chests_built:
            yield actions.BUILD_CHESTS
        explored = state.explored()
        for space in explored:
            if (tile := state.tile(space)) and tile.terrain is Terrain.MOUNTAINS:
                yield actions.DigFossil(space)
        yield from map(actions.FindPlant, self.habitats)
        for space in explored if state.owned(Good.CHEST) else ():
            sources = tuple(state.yielding(space))
            yield from (actions.PlaceChests(space, (source,)) for source in sources)
            if len(sources) > 1:
                yield actions.PlaceChests(space, sources)

    def room_for(self, state: State, good: Good) -> int:
        if good is Good.CAGE:
            return CAGES - state.owned(good)
        if good is Good.CHEST:
            return CHESTS - state.owned(good) - len(self.chests)
        return super().room_for(state, good)

    def tile_placed(self, context: Context, space: Space) -> None:
        """C-6.5."""
        if tile := context.state.tile(space):
            self.rare_beasts += (space,) * tile.beast
            self.habitats += (space,) * tile.totem

    def tile_closed(self, context: Context, space: Space) -> None:
        for source in Source:
            self.source_exhausted(context, space, source)

    def source_exhausted(self, context: Context, space: Space, source: Source) -> None:
        """C-6.13, C-15.5: the Chest comes back."""
        if (space, source) in self.chests:
            self.chests = without(self.chests, (space, source))
            tally(context.state.stock, Good.CHEST, 1)
            context.note(actions.ChestReturned(space, source))

    def covers(self, space: Space, source: Source) -> bool:
        return (space, source) in self.chests

    def weather_dice(self, round: int) -> tuple[WeatherDie, ...]:
        rain, animals = round >= FIRST_RAIN, round >= FIRST_ANIMALS
        winter = self.first_winter is not None and round >= self.first_winter
        return (
            *[WeatherDie.RAIN] * rain,
            *[WeatherDie.WINTER] * winter,
            *[WeatherDie.ANIMALS] * animals,
        )

    def pieces(self, state: State, space: Space) -> list[Piece]:
        pieces = [Piece("rare-beast", lazy("A Rare Beast"))] * (space in self.rare_beasts)
        pieces += [Piece("habitat", lazy("A Plant’s habitat"))] * (space in self.habitats)
        if (tile := state.tile(space)) and tile.terrain is Terrain.MOUNTAINS:
            pieces += [Piece("fossil", lazy("A Fossil"))] * (FOSSILS_A_TILE - self.dug.count(space))
        return pieces + [
            Piece("chest", lazy("A Chest on the {source}", source=source.label), source)
            for where, source in self.chests
            if where is space
        ]

    def view(self, state: State) -> CollectView:
        points = knowledge(self.cabin)
        return {
            "knowledge": points,
            "values": dict(KNOWLEDGE),
            "bonuses": [
                {"knowledge": needed, "text": bonus.text(), "reached": points >= needed}
                for needed, bonus in (bonuses(state).items() if in_campaign(state) else ())
            ],
            "chests_built": self.chests_built,
        }


SCENARIO = CollectAndExplore
