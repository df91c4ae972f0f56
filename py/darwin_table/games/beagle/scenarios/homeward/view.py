"""Scenario 5's part of the view.

Herbs, Darwin tokens and the common Determination are goods in the stock. On the island its pieces
are of the kind "herbs".

| Move | Place |
|---|---|
| Darwin's actions | ("scenario", a specimen) |
| Search the beach; a card of it | ("scenario", "beach"); ("scenario", "beach", "1" to "9") |
| Gather Herbs | ("space", the tile, "herbs") |
| a Unique Gather | ("source", the tile, the source), like the ordinary one |
| Remedy; who takes it | ("invention", "remedy"); ("person", the role) |
"""

from typing import TypedDict

from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.components import Cost, Deck, Role
from darwin_table.games.beagle.engine.geography import Source
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.needs import Needs
from darwin_table.games.beagle.scenarios.homeward import scoring
from darwin_table.games.beagle.scenarios.homeward.beach import TurnUp, card_text
from darwin_table.games.beagle.scenarios.homeward.numbers import RANKS
from darwin_table.games.beagle.scenarios.homeward.sheet import BeachCard, HomewardSheet
from darwin_table.games.beagle.scenarios.homeward.specimens import stage_cost
from darwin_table.i18n import cache, listing


class StageView(TypedDict):
    value: int
    price: str
    """What it spends and needs."""
    done: bool


class CareView(TypedDict):
    specimen: Specimen
    name: str
    """Of Darwin's action."""
    count: int
    """Those that score: of Sets, the complete ones."""
    value: int
    stages: list[StageView]


class BeachCardView(TypedDict):
    place: int
    card: BeachCard | None
    """None until someone has seen it; then it stays known."""
    text: str
    taken: bool
    face_up: bool
    """The first card of the search under way."""


class ScoreLineView(TypedDict):
    label: str
    count: int
    each: int
    points: int


class RankView(TypedDict):
    least: int
    title: str


class HomewardView(TypedDict):
    sick: list[Role]
    diseases: int
    """Still in the Event deck."""
    care: list[CareView]
    gaps: list[Source]
    """What each damaged Set lacks."""
    damaged_value: int
    uniques: list[Source]
    """On the Reconstruct Collection field."""
    beach: list[BeachCardView]
    """Nine places, in reading order."""
    lines: list[ScoreLineView]
    """The score sheet as it stands; once the scenario is won, the final one."""
    score: int
    rank: str
    ranks: list[RankView]


@cache
def _price(cost: Cost, needs: Needs) -> str:
    return listing([*(good.times(amount) for good, amount in cost), *needs.phrases()])


def _care(state: State, kind: Specimen) -> CareView:
    sheet = HomewardSheet.of(state)
    care = sheet.care[kind]
    return {
        "specimen": kind,
        "name": str(care.name),
        "count": sheet.scoring(state, kind),
        "value": sheet.value(kind),
        "stages": [
            {
                "value": stage.value,
                "price": _price(stage_cost(state, kind, stage), stage.needs),
                "done": index < sheet.tended.count(kind),
            }
            for index, stage in enumerate(care.stages)
        ],
    }


def view(state: State) -> HomewardView:
    sheet, score = HomewardSheet.of(state), scoring.score(state)
    face_up = [step.first for step, _ in state.agenda if isinstance(step, TurnUp)]
    return {
        "sick": sheet.sick(state),
        "diseases": state.events.get(Deck.DISEASE, 0),
        "care": [_care(state, kind) for kind in sheet.care],
        "gaps": list(sheet.gaps),
        "damaged_value": sheet.damaged_value,
        "uniques": list(sheet.uniques),
        "beach": [
            {
                "place": place,
                "card": card,
                "text": card_text(card) if card else "",
                "taken": card in sheet.pairs,
                "face_up": place in face_up,
            }
            for place, card in enumerate(sheet.beach, 1)
        ],
        "lines": [
            {"label": str(label), "count": count, "each": each, "points": count * each}
            for label, count, each in scoring.score_sheet(state)
        ],
        "score": score,
        "rank": str(scoring.rank(score)),
        "ranks": [{"least": least, "title": str(title)} for least, title in RANKS.items()],
    }
