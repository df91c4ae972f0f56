"""What the strategies of the campaign's legs have in common: the cabin is the final score."""

from collections.abc import Mapping

from darwin_table.games.beagle.bot.strategy import Strategy
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.campaign.leg import Leg, in_campaign
from darwin_table.games.beagle.engine.geography import Source, Tile
from darwin_table.games.beagle.engine.model import State
from darwin_table.i18n import Text, lazy

AT_HOME = {Specimen.RARE_BEAST: 5.0, Specimen.PLANT: 2.8, Specimen.FOSSIL: 1.2, Specimen.SET: 2.8}
"""The points that it hopes each specimen will score when the voyage ends."""
MOST_AT_HOME = {Specimen.RARE_BEAST: 6, Specimen.PLANT: 4, Specimen.FOSSIL: 2, Specimen.SET: 5}
"""C-10.18: what each scores if Darwin takes every step for it."""


def bears_a_tree(tile: Tile) -> bool:
    """C-7.8."""
    return tile.totem and Source.WOOD in tile.sources


class LegStrategy(Strategy):
    def specimen_points(self) -> Mapping[Specimen, float]:
        """Nothing, for a leg that is played alone and keeps no score."""
        return AT_HOME if in_campaign(self.state) else {}

    def ration_price(self) -> float:
        return self.weights.ration if in_campaign(self.state) else super().ration_price()

    def points(self, state: State) -> float:
        """The final score that a position has in hand, should the game be won."""
        cabin = Leg.of(state).cabin
        return sum([points * cabin.get(kind, 0) for kind, points in self.specimen_points().items()])

    def progress(self, state: State) -> float:
        return self.point * self.points(state)

    def own_features(self) -> dict[str, float]:
        return {kind.value: Leg.of(self.state).specimens(kind) for kind in AT_HOME}

    def progress_reason(self, after: State, instead: State) -> Text:
        for kind in AT_HOME:
            if (more := Leg.of(after).specimens(kind) - Leg.of(instead).specimens(kind)) > 0:
                return lazy("It leaves {specimens} more in the cabin.", specimens=kind.times(more))
        return ""
