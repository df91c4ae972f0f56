"""The tiles: laying them, black markers, closing them, and moving the camp (R-8 and R-9)."""

from enum import StrEnum
from itertools import permutations

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.components import Crewman, Deck, Item, Level, Token
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.counting import without
from darwin_table.games.beagle.engine.geography import (
    SPACES,
    TILES,
    Source,
    Space,
    Terrain,
    steps_from,
)
from darwin_table.games.beagle.engine.items import ITEM_TOKENS, lose_item
from darwin_table.games.beagle.engine.model import (
    Context,
    NamingStep,
    Option,
    Question,
    State,
    Step,
)
from darwin_table.games.beagle.engine.people import Who, Wound, fall_short
from darwin_table.games.beagle.engine.position import Mark, Plot, TileNumber, Trace
from darwin_table.games.beagle.engine.reasons import BaseRule
from darwin_table.games.beagle.engine.records import Cause, Few, Place
from darwin_table.games.beagle.engine.stores import change_level
from darwin_table.games.beagle.engine.tokens import PutInCamp, place_token, remove_token
from darwin_table.games.beagle.engine.wording import Names, deferred
from darwin_table.i18n import (
    Text,
    alternatives,
    gettext,
    lazy,
    listing,
    ngettext,
    series,
)

_TRAVELLING_TOKENS = (Token.SNARE, Token.CORRAL, Token.HATCHET)


def _tile_phrase(number: int) -> str:
    tile = TILES[number]
    features = [
        *(source.label for source in tile.sources),
        *[gettext("a beast")] * tile.beast,
        *[gettext("a totem")] * tile.totem,
        *[gettext("a natural shelter")] * tile.natural_shelter,
    ]
    return gettext(
        "{terrain} with {features}", terrain=tile.terrain.label, features=listing(features)
    )


def _stack_label(order: tuple[int, ...]) -> str:
    return gettext("From the top: {tiles}", tiles=series(map(_tile_phrase, order)))


def stacked_tiles(state: State) -> list[int]:
    """The tiles not yet laid, in no meaningful order."""
    laid = [plot.tile for plot in state.island.values()]
    return [n for n in TILES if n not in laid and n not in state.scenario.tiles_aside]


def see_tiles(context: Context, count: int) -> tuple[int, ...]:
    """Look at the top of the tile stack, as deep as it goes."""
    state = context.state
    unseen = [number for number in stacked_tiles(state) if number not in state.next_tiles]
    while unseen and len(state.next_tiles) < count:
        number = state.scenario.next_tile(context, unseen)
        unseen.remove(number)
        state.next_tiles += (number,)
    return state.next_tiles[:count]


def look_out(context: Context) -> None:
    """C-5.18: with the Lookout the top tile is always known."""
    if Crewman.LOOKOUT in context.state.crew:
        see_tiles(context, 1)


def lay_tile(context: Context, space: Space) -> None:
    state = context.state
    [number] = see_tiles(context, 1)
    state.next_tiles = state.next_tiles[1:]
    state.island[space] = state.plot(space)._replace(tile=number)
    context.note(events.TilePlaced(space, number))
    look_out(context)


def remember(state: State, cause: Cause, mark: Source | Mark | Level, space: Space | None) -> None:
    """Record what an Event did, so that its threat action can reverse it."""
    card = state.scenario.box.cards.get(cause.card)
    if card and card.deck is Deck.EVENT:
        state.traces += (Trace(card.id, mark, space),)


def exhaust(context: Context, cause: Cause, space: Space, source: Source) -> None:
    state = context.state
    if source in state.sources(space):
        plot = state.island[space]
        state.island[space] = plot._replace(exhausted=(*plot.exhausted, source))
        remember(state, cause, source, space)
        context.note(events.TileMarked(space, source))
        state.scenario.source_exhausted(context, space, source)


def restore(context: Context, space: Space, mark: Source | Mark) -> None:
    """Reopen a source, uncover a terrain or turn a tile face up."""
    state = context.state
    before = state.plot(space)
    if isinstance(mark, Source):
        plot = before._replace(exhausted=without(before.exhausted, mark))
    else:
        plot = before._replace(covered=False) if mark is Mark.COVERED else Plot(before.tile)
    if plot != before and before.closed == (mark is Mark.CLOSED):
        state.island[space] = plot
        state.traces = tuple(each for each in state.traces if each[1:] != (mark, space))
        if state.resolving and isinstance(mark, Mark):
            state.gains = state.gains._replace(restored=(*state.gains.restored, (space, mark)))
        context.note(events.TileRestored(space, mark))


def move_camp(context: Context, cause: Cause, space: Space, *, sheltered: bool) -> None:
    """R-8. `sheltered` says whether a built Shelter makes the move."""
    state = context.state
    start = state.camp
    if space is start or not state.tile(space):
        return
    state.camp = space
    context.note(events.CampMoved(start, space))
    context.because(BaseRule.MOVING_CAMP)
    for level in (Level.ROOF, Level.PALISADE):
        if change_level(context, level, -(state.level(level) // (2 if sheltered else 1))):
            remember(state, cause, level, None)
    lose_item(context, Item.SHORTCUT)
    for token in _TRAVELLING_TOKENS:
        if remove_token(context, token, start) and not place_token(context, token, space):
            for item, given in ITEM_TOKENS.items():
                if given is token:
                    lose_item(context, item)


def _nearest(state: State, spaces: list[Space]) -> list[Space]:
    steps = steps_from(state.camp, SPACES)
    fewest = min((steps[space] for space in spaces), default=0)
    return [space for space in spaces if steps[space] == fewest]


def _space_option(verb: str, space: Space, label: Text, *steps: Step) -> Option:
    return Option(f"{verb} {space}", label, Place("space", space), steps)


class Reach(StrEnum):
    """Where a card looks for the sources that it exhausts."""

    NEAREST = "nearest"
    NEAR = "near"
    HERE = "here"
    CAMP = "camp"


_EXHAUST_TEXTS = {
    Reach.NEAREST: (
        lazy("Exhaust {name}, the nearest to the camp."),
        lazy("Exhaust {name}, the nearest to the camp, if possible."),
    ),
    Reach.NEAR: (
        lazy("Exhaust {name} next to the camp."),
        lazy("Exhaust {name} next to the camp, if possible."),
    ),
    Reach.HERE: (
        lazy("Exhaust {name} on this tile."),
        lazy("Exhaust {name} on this tile, if possible."),
    ),
    Reach.CAMP: (
        lazy("Exhaust {name} on the camp tile."),
        lazy("Exhaust {name} on the camp tile, if possible."),
    ),
}
"""As a demand, and as a loss that never wounds. `name` is the sources: "1 fish source"."""


@stored_as("ExhaustSource")
class ExhaustSource(Step):
    space: Space
    source: Source

    def run(self, context: Context, cause: Cause) -> None:
        exhaust(context, cause, self.space, self.source)


def exhaust_option(space: Space, source: Source, *rest: Step) -> Option:
    return Option(
        f"exhaust {space} {source}",
        lazy("Exhaust the {source} source at {place}", source=source.label, place=space.label),
        Place("source", space, source),
        (ExhaustSource(space, source), *rest),
    )


@stored_as("Exhaust")
class Exhaust(Question, NamingStep):
    reach: Reach
    kinds: tuple[Source, ...] = tuple(Source)
    count: Few = 1
    demand: bool = True

    def options(self, state: State, cause: Cause) -> list[Option]:
        if self.reach is Reach.NEAREST:
            with_one = [s for s in SPACES if any(kind in self.kinds for kind in state.sources(s))]
            spaces = _nearest(state, with_one)
        elif self.reach is Reach.HERE:
            spaces = [cause.space] if cause.space else []
        else:
            spaces = state.near() if self.reach is Reach.NEAR else [state.camp]
        more = Exhaust(self.reach, self.kinds, max(0, self.count - 1), self.demand)
        return [
            exhaust_option(space, source, *[more] * (self.count > 1))
            for space in spaces
            for source in state.sources(space)
            if source in self.kinds
        ]

    def run(self, context: Context, cause: Cause) -> None:
        if self.reach is Reach.HERE and not (cause.space and context.state.tile(cause.space)):
            if cause.space:  # The marker waits on the empty space
                place_token(context, Token.BLIGHT, cause.space)
        elif self.demand:
            fall_short(context, cause, events.Demand.SOURCE, self.count)

    def _sources(self) -> str:
        if len(self.kinds) == len(Source):
            return ngettext("{n} source", "{n} sources", self.count)
        kinds = alternatives(kind.label for kind in self.kinds)
        return ngettext("{n} {kind} source", "{n} {kind} sources", self.count, kind=kinds)

    def text_for(self, names: Names) -> str:
        sources = self._sources()
        if self.reach is Reach.HERE and names.space:
            return gettext(
                "Exhaust {sources} at {place}.", sources=sources, place=names.space.label
            )
        demand, if_possible = _EXHAUST_TEXTS[self.reach]
        return str((demand if self.demand else if_possible).filled(name=sources))


@stored_as("ExhaustThisSource")
class ExhaustThisSource(Step):
    def run(self, context: Context, cause: Cause) -> None:
        if cause.space and cause.source:  # C-15.2
            exhaust(context, cause, cause.space, cause.source)

    def text(self) -> str:
        return gettext("Exhaust this source.")


@stored_as("ExhaustThatTile")
class ExhaustThatTile(Step):
    def run(self, context: Context, cause: Cause) -> None:
        if cause.space and (tile := context.state.tile(cause.space)):
            sources = context.state.sources(cause.space)
            for source in sources:
                exhaust(context, cause, cause.space, source)
            fall_short(context, cause, events.Demand.SOURCE, len(tile.sources) - len(sources))

    def text(self) -> str:
        return gettext("Exhaust every source on that tile.")


@stored_as("ExhaustNearTile")
class ExhaustNearTile(Question):
    def options(self, state: State, cause: Cause) -> list[Option]:
        return [
            _space_option(
                "exhaust",
                space,
                lazy("Exhaust every source at {place}", place=space.label),
                *(ExhaustSource(space, source) for source in sources),
            )
            for space in state.near()
            if (sources := state.sources(space))
        ]

    def text(self) -> str:
        return gettext("Exhaust every source on one tile next to the camp, if possible.")


@stored_as("PenBirds")
class PenBirds(Question):
    """The Corral."""

    def options(self, state: State, cause: Cause) -> list[Option]:
        return [
            exhaust_option(space, Source.BIRD, PutInCamp(Token.CORRAL))
            for space in state.near()
            if Source.BIRD in state.sources(space)
        ]

    def text(self) -> str:
        return gettext(
            "If there is a bird source next to the camp, exhaust it "
            "and put a +1 food token on the camp tile."
        )


@stored_as("CoverTile")
class CoverTile(NamingStep):
    """The terrain of a space, or of the cause's own."""

    space: Space | None = None

    def run(self, context: Context, cause: Cause) -> None:
        state, space = context.state, self.space or cause.space
        if space and state.terrain(space):
            state.island[space] = state.island[space]._replace(covered=True)
            remember(state, cause, Mark.COVERED, space)
            context.note(events.TileMarked(space, Mark.COVERED))

    def text_for(self, names: Names) -> str:
        if space := self.space or names.space:
            return gettext("Cover the terrain at {place}.", place=space.label)
        return gettext("Cover this tile’s terrain.")


@stored_as("Cover")
class Cover(Question):
    terrain: Terrain

    def options(self, state: State, cause: Cause) -> list[Option]:
        showing = [space for space in SPACES if state.terrain(space) is self.terrain]
        return [
            _space_option(
                "cover",
                space,
                lazy(
                    "Cover the {terrain} at {place}", terrain=self.terrain.label, place=space.label
                ),
                CoverTile(space),
            )
            for space in _nearest(state, showing)
        ]

    def text(self) -> str:
        return gettext(
            "Cover the {terrain} nearest the camp, if possible.", terrain=self.terrain.label
        )


def close_space(context: Context, space: Space) -> None:
    """It loses all its tokens and markers, and no card that marked it has a say any more."""
    state = context.state
    if Token.SHORTCUT in state.plot(space).tokens:
        lose_item(context, Item.SHORTCUT)
    state.island[space] = Plot(state.plot(space).tile, closed=True)
    state.traces = tuple(trace for trace in state.traces if trace.space is not space)


@stored_as("CloseTile")
class CloseTile(Step):
    space: Space

    def run(self, context: Context, cause: Cause) -> None:
        state, space = context.state, self.space
        if not state.tile(space) or space is state.camp:
            return
        close_space(context, space)
        remember(state, cause, Mark.CLOSED, space)
        context.note(events.TileMarked(space, Mark.CLOSED))
        state.scenario.tile_closed(context, space)


@stored_as("CloseNearTile")
class CloseNearTile(Question):
    def options(self, state: State, cause: Cause) -> list[Option]:
        return [
            _space_option(
                "close", space, lazy("Turn {place} face down", place=space.label), CloseTile(space)
            )
            for space in state.near()
        ]

    def text(self) -> str:
        return gettext("Turn a tile next to the camp face down, if possible.")


@stored_as("CloseThatTile")
class CloseThatTile(Step):
    def run(self, context: Context, cause: Cause) -> None:
        if cause.space:
            fleeing = [ForcedMove()] if cause.space is context.state.camp else []
            context.push(cause, *fleeing, CloseTile(cause.space))

    def text(self) -> str:
        return gettext(
            "Turn that tile face down. If the camp is there, it must move first. "
            "If it cannot, the tile stays and each character takes 1 wound."
        )


@stored_as("Restore")
class Restore(Step):
    space: Space
    mark: Source | Mark

    def run(self, context: Context, cause: Cause) -> None:
        restore(context, self.space, self.mark)


TERRAIN_MARKER = "terrain"


def black_markers(state: State, space: Space) -> dict[str, Step]:
    """The markers on a tile by their word in a move, each with the step that removes it."""
    plot = state.plot(space)
    markers: dict[str, Step] = {source: Restore(space, source) for source in plot.exhausted}
    if plot.covered:
        markers[TERRAIN_MARKER] = Restore(space, Mark.COVERED)
    return {**markers, **state.scenario.markers(space)}


class Marks(StrEnum):
    """What a card did, for the words of `ReverseMarks`."""

    TERRAIN = "terrain"
    TILE = "tile"
    SOURCE = "source"
    SOURCES = "sources"
    LEVELS = "levels"


_REVERSALS = {
    Marks.TERRAIN: lazy("Uncover that terrain."),
    Marks.TILE: lazy("Turn that tile face up again."),
    Marks.SOURCE: lazy("Reopen that source."),
    Marks.SOURCES: lazy("Reopen the sources that this card exhausted."),
    Marks.LEVELS: lazy(
        "Roof +1 and Palisade +1, each only if that move lowered it, and if the camp has shelter."
    ),
}


@stored_as("Undo")
class ReverseMarks(Step):
    """Reverse what this card did to the island, or to the camp by moving it."""

    marks: Marks

    def run(self, context: Context, cause: Cause) -> None:
        for card, mark, space in context.state.traces:
            if card == cause.card and isinstance(mark, Level):
                change_level(context, mark, 1)
            elif card == cause.card and space and isinstance(mark, Source | Mark):
                restore(context, space, mark)

    def text(self) -> str:
        return str(_REVERSALS[self.marks])


@stored_as("MoveCamp")
class MoveCamp(Step):
    space: Space

    def run(self, context: Context, cause: Cause) -> None:
        move_camp(context, cause, self.space, sheltered=context.state.shelter)


def camp_moves(state: State) -> list[Option]:
    return [_MOVES[space] for space in state.near() if not state.scenario.bars_camp(space)]


_MOVES = {
    s: _space_option("move", s, lazy("Move the camp to {place}", place=s.label), MoveCamp(s))
    for s in SPACES
}


@stored_as("ForcedMove")
class ForcedMove(Question):
    def options(self, state: State, cause: Cause) -> list[Option]:
        return camp_moves(state)

    def run(self, context: Context, cause: Cause) -> None:
        context.push(cause, Wound(Who.EVERYONE))

    def text(self) -> str:
        return gettext(
            "The camp must move to a tile next to it, with the usual losses. "
            "If there is none, each character takes 1 wound."
        )


@stored_as("Restack")
class Restack(Step):
    """Put these tiles on top of the stack, in this order."""

    tiles: tuple[TileNumber, ...]
    shuffled: bool = False
    """Whether the rest of the stack is shuffled."""

    def run(self, context: Context, cause: Cause) -> None:
        state = context.state
        below = () if self.shuffled else state.next_tiles
        if self.shuffled:
            state.scenario.tiles_shuffled()
        stacked = stacked_tiles(state)
        state.next_tiles = tuple(n for n in dict.fromkeys(self.tiles + below) if n in stacked)


@stored_as("OrderTiles")
class OrderTiles(Question):
    keep_all: bool
    depth: Few = 3

    def options(self, state: State, cause: Cause) -> list[Option]:
        seen = state.next_tiles[: self.depth]
        return [
            Option(
                "stack " + " ".join(map(str, order)),
                deferred(_stack_label, order),
                Place("tile", " ".join(map(str, order))),
                (Restack(order, shuffled=not self.keep_all),),
            )
            for order in permutations(seen, len(seen) if self.keep_all else 1)
        ]

    def prompt(self, state: State, cause: Cause) -> str:
        if self.keep_all:
            return gettext("In which order do the tiles go back?")
        return gettext("Which tile comes next?")


@stored_as("SurveyTiles")
class SurveyTiles(Step):
    """Reconnaissance, or with `keep_all` the Spyglass."""

    keep_all: bool = False

    def run(self, context: Context, cause: Cause) -> None:
        context.note(events.TilesSeen(see_tiles(context, 3)))
        context.push(cause, OrderTiles(self.keep_all))

    def possible(self, state: State, cause: Cause) -> bool:
        return bool(state.unexplored())

    def text(self) -> str:
        if self.keep_all:
            return gettext("Look at the top 3 island tiles, and put them back in any order.")
        return gettext("Look at the top 3 island tiles, shuffle 2 back and put the third on top.")
