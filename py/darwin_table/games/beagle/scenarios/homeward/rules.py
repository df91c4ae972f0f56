"""How scenario 5 is set up and won, and its hooks into the round."""

from collections.abc import Iterator
from dataclasses import dataclass

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.carry_over import CultureLeft, darwin_tokens
from darwin_table.games.beagle.cards import BOX
from darwin_table.games.beagle.cards.base.equipment import discovery
from darwin_table.games.beagle.components import Deck, Difficulty, Good, Item
from darwin_table.games.beagle.engine import setup
from darwin_table.games.beagle.engine.counting import tally
from darwin_table.games.beagle.engine.dice import WeatherDie
from darwin_table.games.beagle.engine.events import Gained
from darwin_table.games.beagle.engine.geography import Space, Terrain
from darwin_table.games.beagle.engine.model import Action, Context, State, Step
from darwin_table.games.beagle.engine.people import HealAnyone
from darwin_table.games.beagle.engine.reasons import BaseRule
from darwin_table.games.beagle.engine.rolls import roll_d6
from darwin_table.games.beagle.engine.sheets import Goal, Piece
from darwin_table.games.beagle.engine.stores import Gain
from darwin_table.games.beagle.engine.wording import deferred, sentences
from darwin_table.games.beagle.scenarios.homeward import beach, events, scoring, sickness, specimens
from darwin_table.games.beagle.scenarios.homeward.numbers import (
    ALREADY_BUILT,
    DARWIN_TOKENS_ALONE,
    FIRST_MORALE,
    FIRST_WEATHER,
    FIRST_WOUNDS,
    LATER_ON_EASY,
    PLAINS_WITHIN,
    ROUNDS,
    SEA_DAMAGE,
    WEATHER,
)
from darwin_table.games.beagle.scenarios.homeward.reasons import HomewardRule
from darwin_table.games.beagle.scenarios.homeward.sheet import HomewardSheet, is_plains
from darwin_table.games.beagle.scenarios.homeward.view import HomewardView, view
from darwin_table.i18n import (
    Text,
    alternatives,
    cache,
    gettext,
    lazy,
    lazy_pgettext,
    listing,
)

TOKENS = (  # C-10.14
    discovery("wild-herbs", lazy("Wild Herbs"), Gain(Good.HERB), copies=2),
    discovery("citrus", lazy_pgettext("card", "Citrus"), HealAnyone(2)),
    discovery("tide-chart", lazy("Tide Chart"), beach.PeekAtCards()),
)


def _sky_text(dice: tuple[WeatherDie, ...]) -> str:
    faces = alternatives(pips for pips, brought in enumerate(WEATHER, 1) if brought == dice)
    if not dice:
        return gettext("On {faces} it is fair.", faces=faces)
    return gettext("On {faces}, roll {dice}.", faces=faces, dice=listing(die.label for die in dice))


@cache
def _weather_text() -> str:
    return sentences(gettext("A d6 sets the weather."), *map(_sky_text, dict.fromkeys(WEATHER)))


def _after_the_swap(depth: int, unseen: list[int]) -> list[int]:
    """The unseen tiles, each as often as its odds of lying next, once a plains was swapped up.

    The swap took the plains nearest the top, so the other two tend to lie deeper. Each place for
    the upper one counts once for each way to put the swapped one above it and the last below.
    """
    plains = [number for number in unseen if is_plains(number)]
    others = [number for number in unseen if not is_plains(number)]
    here, *deeper = (
        (depth - PLAINS_WITHIN + 1 + place) * (len(unseen) - 1 - place)
        for place in range(len(unseen))
    )
    return plains * (here * len(others)) + others * (sum(deeper) * len(plains)) or unseen


@stored_as("Homeward")
@dataclass
class Homeward(HomewardSheet):
    key = 5
    title = lazy("Homeward")
    story = lazy(
        "Nearly five years out and bound for England, everyone aboard falls ill, and the "
        "collection is rotting with them. One more island, on no chart, has to save both."
    )
    aim = lazy(
        "When round {last} ends, have everyone cured. "
        "The specimens that Darwin saves are your score.",
        last=ROUNDS,
    )
    rounds = ROUNDS
    full_box = BOX.adding(*TOKENS, *sickness.DISEASES)
    book = sickness.HomewardBook()
    goods = (Good.HERB, Good.DARWIN_TOKEN, Good.COMMON_DETERMINATION)
    safe_items = (Item.POT,)

    def set_up(self, context: Context) -> None:
        state, carried, members = context.state, self.carried, len(context.state.members)
        self.stock_cabin(state.difficulty)
        setup.lay_beach(context)
        setup.deal_events(state)
        setup.add_rations(state)
        setup.deal_starting_items(context)
        setup.start_built(context, *ALREADY_BUILT)
        if isinstance(carried, CultureLeft):
            if earned := tally(state.stock, Good.DARWIN_TOKEN, darwin_tokens(carried.culture)):
                context.note(Gained(Good.DARWIN_TOKEN, earned, False, earned, HomewardRule.CULTURE))
        else:
            tally(state.stock, Good.DARWIN_TOKEN, DARWIN_TOKENS_ALONE[state.difficulty])
        tally(state.stock, Good.COMMON_DETERMINATION, members)
        state.events[Deck.DISEASE.value] = members
        state.morale = FIRST_MORALE[state.players]
        for role in state.members:
            state.people[role].wounds = FIRST_WOUNDS[state.players]
        for _ in range(self.specimens(Specimen.SET)):
            self.gaps += (SEA_DAMAGE[roll_d6(context, HomewardRule.SEA_DAMAGE) - 1],)
            context.note(events.SetDamaged(self.gaps[-1]))
        self.depth, self.first_weather = 0, self.value_in(FIRST_WEATHER)[state.players]
        self.first_weather += self.value_in(LATER_ON_EASY) * (state.difficulty is Difficulty.EASY)

    def goal(self, state: State) -> tuple[Goal, ...]:
        return (Goal(lazy("Cured"), len(self.cured), len(state.members)),)

    def score(self, state: State) -> int:
        return scoring.score(state)

    def actions(self, state: State) -> Iterator[Action]:
        yield sickness.BrewRemedy()
        for space in state.explored():
            tile = state.tile(space)
            if tile and tile.terrain is Terrain.PLAINS:
                yield sickness.GatherHerbs(space)
            if tile and tile.totem:
                yield from (specimens.GatherUnique(space, source) for source in tile.sources)
        yield beach.SearchBeach()
        yield from map(specimens.Tend, self.care)

    def next_tile(self, context: Context, unseen: list[int]) -> int:
        """C-10.23, for a stack whose order is settled only as it is seen."""
        if self.depth is None:
            return super().next_tile(context, unseen)
        swapped = self.depth == PLAINS_WITHIN - 1
        if swapped:
            unseen = list(filter(is_plains, unseen))
        elif self.depth >= PLAINS_WITHIN:
            unseen = _after_the_swap(self.depth, unseen)
        number = super().next_tile(context, unseen)
        self.depth = self.depth + 1 if swapped or not is_plains(number) else None
        return number

    def tiles_shuffled(self) -> None:
        self.depth = None

    def harvest(self, state: State, wood: int, food: int, usual: Step) -> Step:
        tile = state.tile(state.camp)
        return specimens.ChooseOutput(wood, food) if tile and tile.totem else usual

    def weather_note(self, round: int) -> Text:
        return "" if round < self.first_weather else deferred(_weather_text)

    def choose_weather_dice(self, context: Context) -> tuple[WeatherDie, ...]:
        return (
            WEATHER[roll_d6(context, BaseRule.WEATHER) - 1]
            if context.state.round >= self.first_weather
            else ()
        )

    def pieces(self, state: State, space: Space) -> list[Piece]:
        return [Piece("herbs", lazy("Herbs grow here"))] * (state.terrain(space) is Terrain.PLAINS)

    def view(self, state: State) -> HomewardView:
        return view(state)


SCENARIO = Homeward
