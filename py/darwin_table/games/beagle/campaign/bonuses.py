"""C-6.18: what the Knowledge Points of scenario 1 bring in scenario 2."""

from typing import NamedTuple

from darwin_table.core.codec import stored_as
from darwin_table.games.beagle.campaign.leg import Leg
from darwin_table.games.beagle.components import LONG_SHEETS, SHEETS, Good, Role
from darwin_table.games.beagle.engine.model import Context, State, Step
from darwin_table.games.beagle.engine.people import Determination, Heal, Morale, Who
from darwin_table.games.beagle.engine.reasons import Reason
from darwin_table.games.beagle.engine.records import Cause
from darwin_table.games.beagle.engine.stores import Gain
from darwin_table.i18n import ngettext


class SheetTurned(NamedTuple):
    """Darwin's sheet shows its longer life track."""

    why: Reason | None = None


@stored_as("LongSide")
class LongSide(Step):
    def run(self, context: Context, cause: Cause) -> None:
        context.state.people[Role.DARWIN].long_side = True
        context.note(SheetTurned())

    def text(self) -> str:
        extra = LONG_SHEETS[Role.DARWIN].life - SHEETS[Role.DARWIN].life
        return ngettext(
            "Darwin can bear {n} more wound.", "Darwin can bear {n} more wounds.", extra
        )


_BONUSES = (
    Gain(Good.WOOD, 2),
    LongSide(),
    Determination(Who.EVERYONE, 2),
    Gain(Good.BARREL),
    Morale(1),
    Heal(Who.EVERYONE, 2),
)
_THRESHOLDS = {1: range(22, 53, 6), 2: range(20, 36, 3)}
"""By card set."""


def bonuses(state: State) -> dict[int, Step]:
    """By the Knowledge Points that earn each."""
    return dict(zip(Leg.of(state).value_in(_THRESHOLDS), _BONUSES, strict=True))
