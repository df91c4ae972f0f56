"""Why scenario 2 starts as it does in the campaign (C-6.18, C-7.1 to C-7.9)."""

from darwin_table.games.beagle.campaign.arrival import Arrival, Topic
from darwin_table.games.beagle.campaign.bonuses import bonuses
from darwin_table.games.beagle.campaign.carry_over import knowledge
from darwin_table.games.beagle.engine.model import State
from darwin_table.i18n import gettext, lazy, ngettext


def _bonuses(start: State, points: int) -> list[str]:
    earned = [
        gettext("Bonus for {points} Knowledge Points: {effect}", points=needed, effect=bonus.text())
        for needed, bonus in bonuses(start).items()
        if points >= needed
    ]
    if earned:
        return [
            gettext(
                "{points} Knowledge Points earn these, which are counted in below.", points=points
            ),
            *earned,
        ]
    return [
        gettext(
            "{points} Knowledge Points earn no bonus: the first needs {least}.",
            points=points,
            least=min(bonuses(start)),
        )
    ]


def _island(start: State) -> str:
    tiles, camp = sum(plot.tile > 0 for plot in start.island.values()), start.camp.label
    if start.shelter:
        return ngettext(
            "The same island, of {n} tile, with the camp and its Shelter at {camp}.",
            "The same island, of {n} tiles, with the camp and its Shelter at {camp}.",
            tiles,
            camp=camp,
        )
    return ngettext(
        "The same island, of {n} tile, with the camp at {camp}.",
        "The same island, of {n} tiles, with the camp at {camp}.",
        tiles,
        camp=camp,
    )


ARRIVAL = Arrival(
    {
        Topic.WOUNDS: lazy("Wounds are kept."),
        Topic.MORALE: lazy("Morale is kept."),
        Topic.DETERMINATION: lazy("Only the bonus gives any."),
        Topic.STORES: lazy("Wood, fur and rations are kept, and each member gets a ration."),
        Topic.LEVELS: lazy(
            "The storm takes 1 off the Roof and the Palisade, and a lost Item takes its levels."
        ),
        Topic.ITEMS: lazy("The storm takes half of the Items, rounded down."),
    },
    lambda start, left: [*_bonuses(start, knowledge(dict(left.cabin))), _island(start)],
)
