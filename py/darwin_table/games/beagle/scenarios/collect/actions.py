"""Scenario 1's Inventions and actions (C-6.7 to C-6.13)."""

from functools import cache
from typing import NamedTuple

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.specimens import Collect, collect
from darwin_table.games.beagle.components import Deck, Field, Good, Item
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.beasts import draw_beast, meet
from darwin_table.games.beagle.engine.counting import tally, without
from darwin_table.games.beagle.engine.decks import EnterThreat, Play
from darwin_table.games.beagle.engine.geography import Source, Space
from darwin_table.games.beagle.engine.land import ExhaustSource
from darwin_table.games.beagle.engine.model import Action, Context, State, Step
from darwin_table.games.beagle.engine.needs import Needs
from darwin_table.games.beagle.engine.reasons import Reason
from darwin_table.games.beagle.engine.records import Cause, Place
from darwin_table.games.beagle.engine.rolls import roll_d6
from darwin_table.games.beagle.engine.stores import gain
from darwin_table.games.beagle.engine.terms import Terms
from darwin_table.games.beagle.scenarios.collect.cards import CollectUnique
from darwin_table.games.beagle.scenarios.collect.numbers import (
    CAGES,
    CAGES_A_BUILD,
    CAGES_COST,
    CAPTURE_PAWNS,
    CHEST_YIELDS,
    CHESTS,
    CHESTS_COST,
    DRIES_UP,
    FOSSILS_A_TILE,
)
from darwin_table.games.beagle.scenarios.collect.reasons import CollectRule
from darwin_table.games.beagle.scenarios.collect.sheet import CollectSheet
from darwin_table.i18n import (
    gettext,
    lazy,
    lazy_listing,
    lazy_ngettext,
    ngettext,
)


class ChestPlaced(NamedTuple):
    space: Space
    source: Source
    why: Reason | None = None


class ChestReturned(NamedTuple):
    space: Space
    source: Source
    why: Reason | None = None


_TOO_FEW_CAGES = lazy(
    "fewer than {fewest} of the {cages} are left in the supply",
    fewest=CAGES_A_BUILD,
    cages=Good.CAGE.times(CAGES),
)


@cache
def _cages_terms(camp: Space, builds: int) -> Terms:
    return Terms(
        "build cages",
        lazy("Build Cages"),
        Place("invention", "cages"),
        Field.BUILD,
        rolled=True,
        cost=CAGES_COST,
        needs=Needs((Item.ROPE,)),
        space=camp,
        claims=("cages",),
        most=builds,
        refusal="" if builds else _TOO_FEW_CAGES,
    )


@stored_as("Collect.BuildCages")
class BuildCages(Action):
    def terms(self, state: State) -> Terms:
        builds = state.scenario.room_for(state, Good.CAGE) // CAGES_A_BUILD
        return _cages_terms(state.camp, builds)

    def run(self, context: Context, cause: Cause) -> None:
        gain(context, cause._replace(actor=None), Good.CAGE, CAGES_A_BUILD)

    def text(self) -> str:
        return gettext(
            "Gain {cages}, each good for one Rare Beast.", cages=Good.CAGE.times(CAGES_A_BUILD)
        )


@cache
def _chests_terms(camp: Space) -> Terms:
    return Terms(
        "build chests",
        lazy("Build the Collection Chests"),
        Place("invention", "chests"),
        Field.BUILD,
        rolled=True,
        cost=CHESTS_COST,
        space=camp,
        claims=("chests",),
    )


@stored_as("Collect.BuildChests")
class BuildChests(Action):
    def terms(self, state: State) -> Terms:
        return _chests_terms(state.camp)

    def run(self, context: Context, cause: Cause) -> None:
        CollectSheet.of(context.state).chests_built = True
        gain(context, cause._replace(actor=None), Good.CHEST, CHESTS)

    def text(self) -> str:
        return gettext(
            "Gain {chests}, which collect Unique Resources from sources.",
            chests=Good.CHEST.times(CHESTS),
        )


BUILD_CAGES, BUILD_CHESTS = BuildCages(), BuildChests()
_FACE_DOWN = lazy("the tile is face down")


@cache
def _capture_terms(space: Space, face_up: bool) -> Terms:
    return Terms(
        f"capture {space}",
        lazy("Capture the Rare Beast at {place}", place=space.label),
        Place("space", space, "rare-beast"),
        Field.HUNT,
        CAPTURE_PAWNS,
        cost=((Good.CAGE, 1),),
        space=space,
        claims=(f"{space} beast",),
        refusal="" if face_up else _FACE_DOWN,
    )


@stored_as("Collect.Capture")
class Capture(Action):
    space: Space

    def terms(self, state: State) -> Terms:
        return _capture_terms(self.space, bool(state.tile(self.space)))

    def run(self, context: Context, cause: Cause) -> None:
        sheet = CollectSheet.of(context.state)
        sheet.rare_beasts = without(sheet.rare_beasts, self.space)
        context.push(cause, Collect(Specimen.RARE_BEAST))
        if beast := draw_beast(context):
            meet(context, cause, beast, hunted=True, spoils=False)

    def text(self) -> str:
        return gettext(
            "Fight the top card of the Beast deck, for no food or fur. Gain 1 Rare Beast."
        )


@cache
def _fossil_terms(space: Space, covered: bool, dug_out: bool) -> Terms:
    refusal = lazy("the mountains are covered") if covered else ""
    if dug_out:
        refusal = lazy("this tile has given all its Fossils")
    return Terms(
        f"gather {space} fossil",
        lazy("Gather a Fossil at {place}", place=space.label),
        Place("space", space, "fossil"),
        Field.GATHER,
        rolled=True,
        space=space,
        claims=(f"{space} fossil",),
        refusal=refusal,
    )


@stored_as("Collect.DigFossil")
class DigFossil(Action):
    space: Space

    def terms(self, state: State) -> Terms:
        return _fossil_terms(self.space, not state.terrain(self.space), self.gone(state))

    def gone(self, state: State) -> bool:
        return CollectSheet.of(state).dug.count(self.space) >= FOSSILS_A_TILE

    def run(self, context: Context, cause: Cause) -> None:
        CollectSheet.of(context.state).dug += (self.space,)
        collect(context, Specimen.FOSSIL, 1)

    def text(self) -> str:
        return gettext("Gain 1 Fossil.")


@cache
def _plant_terms(space: Space, face_up: bool) -> Terms:
    return Terms(
        f"explore {space} plant",
        lazy("Find the Plant at {place}", place=space.label),
        Place("space", space, "habitat"),
        Field.EXPLORE,
        rolled=True,
        needs=Needs((Item.POT,)),
        space=space,
        claims=(f"{space} plant",),
        refusal="" if face_up else _FACE_DOWN,
    )


@stored_as("Collect.FindPlant")
class FindPlant(Action):
    space: Space

    def terms(self, state: State) -> Terms:
        return _plant_terms(self.space, bool(state.tile(self.space)))

    def run(self, context: Context, cause: Cause) -> None:
        sheet = CollectSheet.of(context.state)
        sheet.habitats = without(sheet.habitats, self.space)
        context.push(cause, Collect(Specimen.PLANT))
        if card := context.draw(Deck.PLANT):
            context.note(events.CardDrawn(card, cause.actor))
            context.push(cause._replace(card=card), Play(), EnterThreat())

    def text(self) -> str:
        return gettext("Gain 1 Plant. Its card takes effect, and then becomes a threat.")


@cache
def _placing_terms(space: Space, sources: tuple[Source, ...]) -> Terms:
    label = lazy_ngettext(
        "Place a Chest on the {sources} at {place}",
        "Place Chests on the {sources} at {place}",
        len(sources),
        sources=lazy_listing([source.label for source in sources]),
        place=space.label,
    )
    return Terms(
        f"chest {space} {' '.join(sources)}",
        label,
        Place("source", space, *sources) if len(sources) == 1 else Place("space", space, "chest"),
        Field.UNTYPED,
        cost=((Good.CHEST, len(sources)),),
        space=space,
        claims=tuple(f"{space} {source}" for source in sources),
    )


@stored_as("Collect.PlaceChests")
class PlaceChests(Action):
    space: Space
    sources: tuple[Source, ...]

    def terms(self, state: State) -> Terms:
        return _placing_terms(self.space, self.sources)

    def gone(self, state: State) -> bool:
        return not any(source in state.yielding(self.space) for source in self.sources)

    def run(self, context: Context, cause: Cause) -> None:
        state = context.state
        for source in self.sources:
            if source in state.yielding(self.space):
                CollectSheet.of(state).chests += ((self.space, source),)
                context.note(ChestPlaced(self.space, source))
            else:
                tally(state.stock, Good.CHEST, 1)
                context.note(ChestReturned(self.space, source))

    def text(self) -> str:
        return ngettext(
            "From the next Production the source gives Unique Resources, and nothing else.",
            "From the next Production the sources give Unique Resources, and nothing else.",
            len(self.sources),
        )


@stored_as("Collect.EmptyChests")
class EmptyChests(Step):
    rule = CollectRule.CHEST

    def run(self, context: Context, cause: Cause) -> None:
        context.push(
            cause, *(EmptyChest(*chest) for chest in CollectSheet.of(context.state).chests)
        )


@stored_as("Collect.EmptyChest")
class EmptyChest(Step):
    space: Space
    source: Source

    def run(self, context: Context, cause: Cause) -> None:
        pips = roll_d6(context, CollectRule.CHEST)
        if pips == DRIES_UP:
            context.push(cause, ExhaustSource(self.space, self.source))
        given = CollectSheet.of(context.state).value_in(CHEST_YIELDS)[pips - 1]
        context.push(cause, *[CollectUnique(Specimen(self.source))] * given)
