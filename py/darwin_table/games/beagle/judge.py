"""The autopilot at its three levels. It reads only the position, which holds no secret."""

from collections.abc import Callable

from darwin_table.bots.budget import Budget
from darwin_table.bots.findings import Review
from darwin_table.bots.judge import Coach, Hint
from darwin_table.core.chance import Chance
from darwin_table.core.game import Game
from darwin_table.games.beagle.bot import expert, legs, motives, pilot, reasons, review
from darwin_table.games.beagle.bot.pilot import Plan
from darwin_table.games.beagle.bot.weights import Weights
from darwin_table.games.beagle.engine.model import State
from darwin_table.games.beagle.engine.planning import is_planning
from darwin_table.i18n import gettext

PATIENCE = 9000
"""After so many moves it gives a campaign up at the next loss: some sixty scenarios' worth."""
_THINKING = 0.9
"""The share of the budget that the search gets. The rest is for its last trial, and the words."""


def _interlude(game: Game[State], chance: Chance) -> str:
    if "sail on" in game.legal_moves():
        return "sail on"
    return "concede" if game.plies > PATIENCE else legs.after_loss(game.state, chance)


def _weights(state: State, level: str) -> Weights:
    if level == "expert":
        return pilot.experts_weights(state)
    weights = pilot.usual_weights(state)
    return weights.of_a_beginner() if level == "easy" else weights


def _decide(game: Game[State], level: str, budget: Budget, chance: Chance) -> Plan | str:
    """The rest of the plan if pawns are to be placed, and else one move."""
    state = game.state
    if state.outcome:
        return _interlude(game, chance)
    weights, searching, budget = _weights(state, level), level == "expert", budget.share(_THINKING)
    if not is_planning(state):
        if searching:
            return expert.best_answer(state, budget, chance)
        return pilot.quick_move(state, weights)
    if effect := pilot.early_effect(state, weights):
        return effect
    plan = expert.best_plan(state, budget, chance) if searching else pilot.make_plan(state, weights)
    return plan if plan.tasks else pilot.closing_move(state, weights)


def _planning_hint(state: State, plan: Plan) -> Hint:
    moves, said = motives.advise(state, plan.tasks)
    if (closing := pilot.closing_move(plan.state, pilot.experts_weights(state))) == "confirm":
        return Hint(moves, said)
    why = reasons.reason(pilot.strategy_for(plan.state), closing)
    return Hint((*moves, closing), (*said, str(why)))


class Autopilot(Coach[State]):
    def line(self, game: Game[State], level: str, budget: Budget, chance: Chance) -> list[str]:
        decided = _decide(game, level, budget, chance)
        if isinstance(decided, str):
            return [decided]
        state = game.state.copy()
        moves = [move for task in decided.tasks for move in pilot.carry_out(state, task)]
        return [*moves, pilot.closing_move(state, _weights(state, level))]

    def easy(self, game: Game[State], chance: Chance) -> str:
        if game.state.outcome:
            return _interlude(game, chance)
        return pilot.quick_move(game.state, _weights(game.state, "easy"))

    def medium(self, game: Game[State], budget: Budget, chance: Chance) -> str:
        return _interlude(game, chance) if game.state.outcome else pilot.quick_move(game.state)

    def expert(self, game: Game[State], budget: Budget, chance: Chance) -> str:
        return self.line(game, "expert", budget, chance)[0]

    def hint(self, game: Game[State], budget: Budget, chance: Chance) -> Hint:
        """While planning, the rest of the plan; the player confirms it."""
        state, decided = game.state, _decide(game, "expert", budget, chance)
        if not isinstance(decided, str):
            return _planning_hint(state, decided)
        if decided == "confirm":
            return Hint((decided,), (gettext("No pawn that is left has anything useful to do."),))
        weights = pilot.experts_weights(state)
        said = [str(reasons.reason(pilot.strategy_for(state, weights), decided))]
        if not (state.outcome or is_planning(state)) and decided != pilot.quick_move(
            state, weights
        ):
            said = [gettext("Played on through many rolls and draws, this did best."), *said]
        return Hint((decided,), tuple(said))

    def review(
        self,
        game: Game[State],
        ply: int,
        budget: Budget,
        seed: int,
        progress: Callable[[int, int], None],
    ) -> Review:
        return review.review(game, ply, budget, seed, progress)


JUDGE = Autopilot()
