"""The final score and its rank (C-10.22)."""

from typing import NamedTuple

from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.leg import ONE_SITTING_POINTS, in_campaign, in_one_sitting
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.scenarios.homeward.numbers import DAMAGED_SET, PAIR_POINTS, RANKS
from darwin_table.games.beagle.scenarios.homeward.sheet import HomewardSheet
from darwin_table.i18n import (
    Message,
    lazy,
)


class ScoreLine(NamedTuple):
    label: Message
    number: int
    each: int


def collection(state: State) -> list[ScoreLine]:
    sheet = HomewardSheet.of(state)
    lines = [
        ScoreLine(
            lazy("Complete Sets") if kind is Specimen.SET else kind.plural,
            sheet.scoring(state, kind),
            sheet.value(kind),
        )
        for kind in sheet.care
    ]
    if any(sheet.value_in(DAMAGED_SET)):
        lines.append(ScoreLine(lazy("Damaged Sets"), len(sheet.gaps), sheet.damaged_value))
    lines.append(ScoreLine(lazy("Beach pairs"), len(sheet.pairs), PAIR_POINTS))
    return lines


def score_sheet(state: State) -> list[ScoreLine]:
    lines = collection(state)
    if in_campaign(state):
        lines.append(
            ScoreLine(lazy("In one sitting"), int(in_one_sitting(state)), ONE_SITTING_POINTS)
        )
    return lines


def score(state: State) -> int:
    return sum(line.number * line.each for line in score_sheet(state))


def rank(points: int) -> Message:
    return RANKS[max(least for least in RANKS if least <= points)]
