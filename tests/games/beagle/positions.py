"""Positions and look-ups that the island's own tests share."""

import darwin_table as dt
from darwin_table.games.beagle.components import STARTING_INVENTIONS
from darwin_table.games.beagle.engine.geography import BEACH_TILE, Space
from darwin_table.games.beagle.engine.position import Plot
from darwin_table.games.beagle.engine.setup import personal_inventions
from darwin_table.games.beagle.scenarios.refit.rules import Refit
from tests.games.beagle.kit import Party


def refit(characters="cook,soldier", **tiles):
    """Scenario 2 at planning, on a beach with a Shelter, these tiles and nothing else."""
    party = Party(characters, scenario=2)
    state = party.state
    state.scenario, state.island, state.camp = (
        Refit(card_set=state.scenario.card_set),
        {Space.B1: Plot(BEACH_TILE)},
        Space.B1,
    )
    state.levels, state.scenario.cabin, state.items, state.barren = {}, {}, (), ()
    state.inventions = STARTING_INVENTIONS + personal_inventions(state)
    party.set(morale=0).hurt(**dict.fromkeys(state.people, 0)).lay(**tiles)
    for space in tiles:
        party.sheet.tile_placed(party.context, Space(space))
    return party.edited()


def wood_and_tree():
    """Two pawns on wood, which bears a Slow token, and then Darwin alone on the Large Tree."""
    game = dt.new_game(
        "beagle", players=1, seed=37, scenario=2, difficulty="easy", characters="carpenter"
    )
    moves = ["exhaust B1 wood", "roof 3", "gather A2 wood", "lead carpenter", "add carpenter"]
    for move in (*moves, "done", "gather B3 tree", "lead darwin", "done"):
        game.play(move)
    return game


def action(party, move):
    """The view of one action on the table."""
    [found] = [each for each in party.view["actions"] if each["move"] == move]
    return found


def end_round(party, number):
    """Play the Night of a round, well fed and under a roof."""
    party.set(round=number, shelter=True).give(food=len(party.state.members))
    return party.phase("night").finish()
