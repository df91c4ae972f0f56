"""The autopilot's solo rounds, entered by taps on what a 360x640 phone shows, and counted.

PYTHONPATH=py .venv/bin/python -m tests.page.solo_rounds GAMES_OF_EACH_SCENARIO
"""

import statistics
import sys
from collections import Counter, defaultdict

import darwin_table as dt
from darwin_table.games.beagle.board.index import BoardIndex
from tests.page.tab import parse

ROUNDS = 5
PLANNING, READING, ANSWERING = "planning", "reading", "answering"
"""What a tap is for: the plan, the story, or a choice that the rules give, such as a skill."""


class Player:
    """Takes the shortest way that the screen offers, and reads every page of the story."""

    def __init__(self, tab):
        self.tab, self.taps = tab, defaultdict(Counter)
        """By the round on show, and then by purpose."""
        self._look()

    def _look(self):
        self.page = parse(self.tab.markup)
        self.board = BoardIndex(self.tab.app.screen.viewer.scene())
        self._shut = {
            each.attributes["aria-controls"]: each
            for each in self.page.all(aria_expanded="false", aria_controls=True)
        }

    def _tab_to(self, element):
        """The tab behind which the element lies, if any."""
        while element and element.attributes.get("id") not in self._shut:
            element = element.parent
        return element and self._shut[element.attributes["id"]]

    def tap(self, purpose, *elements):
        """Whichever of them is nearest to hand."""
        element = min(elements, key=lambda each: bool(self._tab_to(each)))
        for each in filter(None, (self._tab_to(element), element)):
            self.taps[self.board.view["round"]][purpose] += 1
            self.tab.tap(each, touch=True)
        self._look()
        if asked := self.page.all("dialog"):
            self.tap(purpose, asked[0].one(data_warned=True))

    def read_on(self):
        while onward := self.page.all(id="vb-next"):
            self.tap(READING, *onward)

    def play(self, moves):
        """Play as many of these moves as one control can, opening its piece if need be."""
        begun = {action["move"] for action in self.board.view["actions"]}
        plans = self.board.asked == "pawns" or moves[0] in (*begun, "confirm")
        purpose = PLANNING if plans else ANSWERING
        if moves[0] == "done" and (onward := self._pieces(moves[1], data_move="done")):
            self.tap(purpose, *onward)
            return
        if not self._controls(moves):
            tray = self.page.all(data_step="open=tray") or self.page.all(data_step="open=actions")
            self.tap(purpose, *self._pieces(moves[0], data_step=True) or tray)
        found = self._controls(moves)
        self.tap(purpose, *found[max(found)])

    def _pieces(self, move, **attributes):
        board, view = self.board, self.board.view
        places = (
            each["place"] for each in (*view["actions"], *view["moves"]) if each["move"] == move
        )
        keys = set(map(board.key, places))
        return [each for key in keys for each in self.page.all(data_spot=key, **attributes)]

    def _controls(self, moves):
        """Those that play the first of these moves and nothing else, by how many they play."""
        found = defaultdict(list)
        for control in self.page.all(data_move=moves[0]) + self.page.all(data_confirm=moves[0]):
            trial, played = self.tab.game.copy(), []
            for move in (moves[0], *filter(None, control.data.get("then", "").split(","))):
                if move not in trial.legal_moves():
                    break
                trial.play(move)
                played.append(move)
            if played == moves[: len(played)] and "picks" not in control.data:
                found[len(played)].append(control)
        return found

    def play_rounds(self, bot, rounds):
        """The taps of each whole round."""
        self.read_on()
        while self.tab.game.to_move is not None and self.board.view["round"] <= rounds:
            self.play(_intentions(self.tab.game, bot))
            self.read_on()
        return [taps for day, taps in self.taps.items() if day < self.board.view["round"]]


def _intentions(game, bot):
    """The bot's next move; the rest of the action that it plans; and the move after a `done`."""
    trial, moves = game.copy(), []
    while not moves or trial.state.draft or moves[-1] == "done":
        moves.append(bot.choose(trial))
        trial.play(moves[-1])
    return moves


def count(new_tab, scenario, seed, rounds=ROUNDS):
    tab = new_tab(None, f"#new=beagle&seats=human&seed={seed}&scenario={scenario}")
    return Player(tab).play_rounds(dt.bot("easy", seed=seed), rounds)


def _medians(rounds):
    parts = (
        f"{purpose} {statistics.median(each[purpose] for each in rounds):g}"
        for purpose in (PLANNING, READING, ANSWERING)
    )
    whole = statistics.median(each.total() for each in rounds)
    return f"{len(rounds)} rounds, median {whole:g} taps ({', '.join(parts)})"


def main():
    from tests.browser.stills import tabs

    everything = []
    with tabs() as new_tab:
        for scenario in range(1, 6):
            seeds = range(int(sys.argv[1]))
            rounds = [each for seed in seeds for each in count(new_tab, scenario, seed)]
            everything += rounds
            print(f"Scenario {scenario}: {_medians(rounds)}", flush=True)
    print(f"All: {_medians(everything)}")


if __name__ == "__main__":
    main()
