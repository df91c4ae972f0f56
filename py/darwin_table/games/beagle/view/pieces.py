"""The view of what is on the table: people, the island, Inventions, cards and decks."""

from darwin_table.games.beagle.cards.text import card_lines
from darwin_table.games.beagle.components import Crewman, Deck, Item, Role, Token
from darwin_table.games.beagle.engine.beasts import beasts_left
from darwin_table.games.beagle.engine.decks import event_backs
from darwin_table.games.beagle.engine.geography import COORDINATES, TILES, Source, Space
from darwin_table.games.beagle.engine.items import inventor, unmet
from darwin_table.games.beagle.engine.logic import At
from darwin_table.games.beagle.engine.model import Box, Delayed, State, remaining
from darwin_table.games.beagle.engine.night import ExtraRation
from darwin_table.games.beagle.engine.people import (
    Outside,
    Restrict,
    SpecialWound,
    Who,
    spendable,
)
from darwin_table.games.beagle.engine.position import UNSEEN
from darwin_table.games.beagle.engine.production import Production
from darwin_table.games.beagle.engine.tokens import TOKEN_TEXTS
from darwin_table.games.beagle.engine.wording import Names
from darwin_table.games.beagle.view.shapes import (
    CardView,
    CrewmanView,
    DecksView,
    InventionView,
    PersonView,
    SpaceView,
    TileView,
    TokenView,
)
from darwin_table.i18n import (
    gettext,
    lazy,
)

_CREW_TEXTS = {
    Crewman.BOY: lazy("One pawn that supports any action. Bad weather wounds him; at 4 he leaves."),
    Crewman.PARROT: lazy("The First Player gains 2 Determination in each Morale phase."),
    Crewman.LOOKOUT: lazy(
        "You see what lies ahead: the next tile, or at sea the nearby Encounters."
    ),
    Crewman.HORSE: lazy(
        "One pawn that supports any action, which then counts as next to the camp."
    ),
    Crewman.SURGEON: lazy(
        "Each round he gathers a medicinal herb, or spends an earlier one to heal 1 wound."
    ),
}


def card_view(box: Box, name: str, story: str = "") -> CardView:
    """A card, token, Beast, skill or Invention by its id. A `full_box` holds them all."""
    card = box.cards.get(name)
    other = Deck.BEAST if name in box.beasts else "skill" if name in box.skills else "invention"
    return {
        "id": str(name),
        "name": str(box.name(name)),
        "kind": card.deck if card else other,
        "icon": card.icon if card else None,
        "lines": [
            {"part": part, "heading": heading, "text": text}
            for part, heading, text in card_lines(box, name)
        ],
        "story": story,
    }


def _conditions(state: State, role: Role) -> list[str]:
    person, cards = state.people[role], state.scenario.box.cards
    conditions = [Restrict(role, limit).text() for limit in person.limits]
    if person.cursed:
        conditions.append(gettext("{who} must roll each success again, once.", who=role.subject))
    if person.outside:
        conditions.append(Outside().text_for(Names(role.subject)))
    return conditions + [
        gettext(
            "Special wound to {part}: {card}.", part=step.part.label, card=cards[cause.card].name
        )
        for cause in state.returning
        if cause.actor is role
        for step in cards[cause.card].effect.parts()
        if isinstance(step, SpecialWound)
    ]


def person_view(state: State, role: Role) -> PersonView:
    person, sheet, scenario = state.people[role], state.sheet(role), state.scenario
    seats = state.characters
    return {
        "role": role,
        "name": str(role.heading),
        "seat": seats.index(role) if role in seats else None,
        "first": role is state.first,
        "wounds": person.wounds,
        "life": sheet.life,
        "drops": list(sheet.drops),
        "rises": list(sheet.rises),
        "covered": list(person.covered),
        "determination": person.determination,
        "skills": [
            {
                "id": skill.id,
                "cost": skill.cost,
                "used": skill.id in state.used,
                "banned": skill.id in scenario.banned_skills,
                "affordable": spendable(state, role) >= skill.cost,
            }
            for skill in scenario.box.skills.values()
            if skill.owner is role
        ],
        "invention": sheet.invention,
        "conditions": _conditions(state, role),
        "outside": person.outside,
    }


def crewman_view(crewman: Crewman) -> CrewmanView:
    return {"crewman": crewman, "name": str(crewman.heading), "text": str(_CREW_TEXTS[crewman])}


def _delayed_text(state: State, delayed: Delayed) -> str:
    effect = At(delayed.when, delayed.step).text_for(Names.of(delayed.cause))
    if card := delayed.cause.card:
        return gettext("{effect} ({card})", effect=effect, card=state.scenario.box.name(card))
    return effect


def party_conditions(state: State) -> list[str]:
    conditions = [Restrict(Who.EVERYONE, ban).text() for ban in state.bans]
    conditions += [Production(change).text() for change in state.yields]
    if state.extra_ration:
        conditions.append(ExtraRation().text())
    if state.stalker:
        conditions.append(
            gettext("A beast is stalking the camp, and strikes in the next Event phase.")
        )
    return conditions + [_delayed_text(state, each) for each in state.delayed]


def token_view(token: Token) -> TokenView:
    return {"token": token, "label": str(token.label), "text": str(TOKEN_TEXTS[token])}


def tile_view(number: int, exhausted: tuple[Source, ...] = ()) -> TileView:
    tile = TILES[number]
    return {
        "number": number,
        "terrain": tile.terrain,
        "sources": [{"source": each, "exhausted": each in exhausted} for each in tile.sources],
        "discoveries": tile.discoveries,
        "beast": tile.beast,
        "totem": tile.totem,
        "natural_shelter": tile.natural_shelter,
    }


def space_view(state: State, space: Space) -> SpaceView:
    plot, (q, r) = state.plot(space), COORDINATES[space]
    tile = tile_view(plot.tile, plot.exhausted) if plot.tile else None
    if tile and not state.scenario.heeds_totem(space):
        tile["totem"] = False
    return {
        "space": space,
        "q": q,
        "r": r,
        "tile": tile,
        "closed": plot.closed,
        "covered": plot.covered,
        "camp": space is state.camp,
        "distance": state.distances().get(space),
        "tokens": list(map(token_view, plot.tokens)),
        "pieces": [
            {"kind": kind, "label": str(label), "source": source}
            for kind, label, source in state.scenario.pieces(state, space)
        ],
    }


def invention_view(state: State, item: Item) -> InventionView:
    invention = state.scenario.box.inventions[item]
    needs = state.scenario.item_needs(item, invention.needs)
    return {
        "item": item,
        "built": item in state.items,
        "coming": item in state.built,
        "owner": inventor(state, item),
        "costs": [dict(cost) for cost in invention.costs],
        "needs": needs.words(),
        "missing": unmet(state, needs).words() if item in state.inventions else [],
        "used": item in state.used,
        "marked": any(trace.mark is item for trace in state.traces),
    }


def decks_view(state: State) -> DecksView:
    events = len(event_backs(state))
    return {
        "events": events,
        "next_back": state.next_back if events else None,
        "next_event": state.next_event or None,
        "returning": [cause.card for cause in state.returning],
        "hunting": [None if beast == UNSEEN else beast for beast in state.hunting],
        "beasts": beasts_left(state),
        "stalker": state.stalker,
        "next_tiles": list(map(tile_view, state.next_tiles)),
        "discoveries": len(remaining(state, Deck.DISCOVERY)),
    }
