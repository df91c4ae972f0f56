"""How Volcano Island is set up and won, and its hooks into the round."""

from collections.abc import Iterator
from dataclasses import dataclass

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.basegame.cards import BASE_BOX
from darwin_table.games.beagle.basegame.sheet import Blueprint
from darwin_table.games.beagle.basegame.view import base_view
from darwin_table.games.beagle.components import Field, Item, Pawn, Token
from darwin_table.games.beagle.engine import setup
from darwin_table.games.beagle.engine.counting import without
from darwin_table.games.beagle.engine.facts import ForecastLine
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.model import Action, Context, State
from darwin_table.games.beagle.engine.position import Plot
from darwin_table.games.beagle.engine.sheets import Goal, Obstacle, Piece
from darwin_table.games.beagle.scenarios.volcano.actions import (
    BOAT,
    LADDER,
    TOKENS,
    FindSite,
    SearchSite,
)
from darwin_table.games.beagle.scenarios.volcano.eruption import Erupt, SpreadAsh
from darwin_table.games.beagle.scenarios.volcano.forecast import lava_forecast
from darwin_table.games.beagle.scenarios.volcano.mixing import mixed_builds
from darwin_table.games.beagle.scenarios.volcano.numbers import (
    ASH_A_BOOK,
    CAMP_SPACE,
    CAMP_TILE,
    FIRST_ITEMS,
    LAVA,
    ROUNDS,
    SITE_CARDS,
    SITE_PAWNS,
    SITES_NEEDED,
    VOLCANO_SPACE,
    VOLCANO_TILE,
    WEATHER,
)
from darwin_table.games.beagle.scenarios.volcano.sheet import VolcanoSheet, under_lava
from darwin_table.games.beagle.scenarios.volcano.view import VolcanoView
from darwin_table.i18n import Text, lazy, lazy_ngettext

_HARD_GOING = Obstacle(Field.EXPLORE, lazy("On this island every Explore takes 1 more pawn."))
_ASHEN = lazy("The Ash takes 1 more pawn.")


@stored_as("Volcano")
@dataclass
class VolcanoIsland(VolcanoSheet):
    key = "volcano"
    title = lazy("Volcano Island")
    story = lazy(
        "You came for the ruins of a lost people, and the mountain above them has woken. Search "
        "their Sites while the ground still bears you, and keep moving the camp towards the sea."
    )
    aim = lazy(
        "Search {few} Sites, or {many} with three or four players, and then build the Jolly Boat, "
        "by round {last}.",
        few=SITES_NEEDED[2],
        many=SITES_NEEDED[3],
        last=ROUNDS,
    )
    rounds = ROUNDS
    full_box = BASE_BOX.adding(*TOKENS)
    weather = WEATHER
    book = SpreadAsh(ASH_A_BOOK)
    dawn = Erupt()
    totem_effects = tuple(map(FindSite, SITE_CARDS))
    blueprints = (LADDER, BOAT)
    fixed_tokens = ((Field.EXPLORE, Token.SLOW),)

    def lay_island(self, context: Context) -> None:
        state = context.state
        setup.lay_beach(context)
        state.island = {CAMP_SPACE: Plot(CAMP_TILE), VOLCANO_SPACE: Plot(VOLCANO_TILE, closed=True)}
        state.camp = CAMP_SPACE
        setup.start_built(context, *FIRST_ITEMS)

    def goal(self, state: State) -> tuple[Goal, ...]:
        return (
            Goal(lazy("Sites searched"), len(self.searched), SITES_NEEDED[state.players]),
            Goal(BOAT.name, int(BOAT.id in self.built), 1),
        )

    def goal_items(self) -> tuple[Item, ...]:
        return BOAT.needs.items

    def could_be_won(self, state: State) -> bool:
        return self.under_way(state, BOAT)

    def why_not_build(self, state: State, blueprint: Blueprint) -> Text:
        needed = SITES_NEEDED[state.players]
        if blueprint is BOAT and len(self.searched) < needed:
            return lazy_ngettext(
                "it needs {n} Site searched", "it needs {n} Sites searched", needed
            )
        return ""

    def pawns(self, state: State) -> tuple[Pawn, ...]:
        return super().pawns(state) + (Pawn.LADDER,) * (LADDER.id in self.built)

    def obstacles(self, state: State) -> list[Obstacle]:
        return [_HARD_GOING, *(Obstacle(space, _ASHEN) for space in self.ash)]

    def actions(self, state: State) -> Iterator[Action]:
        yield from mixed_builds(state)
        yield from super().actions(state)
        done = (*self.searched, *self.sealed(state))
        yield from (SearchSite(space) for space in self.sites if space not in done)

    def tile_closed(self, context: Context, space: Space) -> None:
        self.ash = without(self.ash, space)

    def heeds_totem(self, space: Space) -> bool:
        """I-4.2."""
        return space is not CAMP_SPACE

    def pieces(self, state: State, space: Space) -> Iterator[Piece]:
        if space is VOLCANO_SPACE:
            yield Piece("volcano", lazy("The Volcano"))
        elif space in under_lava(state.round):
            yield Piece("lava", lazy("Lava"))
        elif space in self.searched:
            yield Piece("site", lazy("Site {n}, searched", n=self.sites.index(space) + 1))
        elif space in self.sites:
            yield Piece("site", lazy("Site {n}", n=self.sites.index(space) + 1))
        if space in LAVA.get(state.round + 1, ()):
            yield Piece("next-lava", lazy("The lava comes here in the next round"))
        if space in self.ash:
            yield Piece("ash", lazy("Ash"))

    def forecast(self, state: State) -> Iterator[ForecastLine]:
        return lava_forecast(state)

    def view(self, state: State) -> VolcanoView:
        lava, found = under_lava(state.round), dict(enumerate(self.sites))
        return {
            **base_view(state),
            "volcano": VOLCANO_SPACE,
            "flows": [{"round": first, "spaces": list(spaces)} for first, spaces in LAVA.items()],
            "lava": list(lava),
            "next_lava": list(LAVA.get(state.round + 1, ())),
            "ash": list(self.ash),
            "sites": [
                {
                    "number": n + 1,
                    "space": found.get(n),
                    "cards": cards,
                    "pawns": SITE_PAWNS[n],
                    "searched": found.get(n) in self.searched,
                    "lost": found.get(n) in lava and found.get(n) not in self.searched,
                }
                for n, cards in enumerate(SITE_CARDS)
            ],
            "sites_needed": SITES_NEEDED[state.players],
        }


SCENARIO = VolcanoIsland
