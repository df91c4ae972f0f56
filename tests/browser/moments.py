"""Moments of Footsteps and Darwinci at which the screen is fullest, as markup."""

import random
from functools import cache
from typing import NamedTuple

import darwin_table as dt
from darwin_table.browser.device import Event
from darwin_table.games.darwinci.state import Phase
from tests.games.darwinci.positions import sensibly
from tests.page import friends

NAMES = ["Ada", "Charlotte-Wilhelmina of Mecklenburg", "Huxley", "Hooker", "Wallace"]


class Moment(NamedTuple):
    name: str
    markup: str
    spot: str = ""
    """What a lesson points at."""


def now(name, tab):
    return Moment(name, tab.markup, tab.app.screen.spot)


def against_computers(name, players, seed, **options):
    seats = [NAMES[0], *(dt.Seat(each, "easy") for each in NAMES[1:players])]
    return dt.new_game(name, seed=seed, seats=seats, first=0, **options)


def darwinci_decision(players, reached, **options):
    """A game stopped at the first decision of seat 0 that suits."""
    return _darwinci_decision(players, reached, **options).copy()


@cache
def _darwinci_decision(players, reached, **options):
    for seed in range(30):
        for game in sensibly(against_computers("darwinci", players, seed, **options)):
            if game.to_move == 0 and reached(game):
                return game
    raise AssertionError("no game came to such a decision")


def footsteps_decision(players, decision):
    """A game of keen coverers, stopped at such a decision of seat 0 in the last three turns."""
    for seed in range(200):
        game, chance = against_computers("footsteps", players, seed), random.Random(seed)
        while game.to_move is not None:
            view = game.view(None)
            if game.to_move == 0 and view["round"] > 9 and view["decision"] == decision:
                return game
            covering = [move for move, does in view["previews"].items() if does.get("covers")]
            game.play(chance.choice(covering or game.legal_moves()))
    raise AssertionError(f"no game for {players} reached a late {decision} decision")


def opened(new_tab, game):
    tab = new_tab(None, dt.link(game))
    if tab.page.all(id="dialog-recap"):
        tab.do("dismiss")
    return tab


def _wordiest_preview(tab):
    """Touch the move whose preview has most to say."""
    controls = tab.page.one(id="table").all(data_preview=True)

    def words(control):
        tab.send(Event("blank"))
        tab.tap(control, touch=True)
        return len(tab.page.text)

    words(max(controls, key=words))


@cache
def _late(phase):
    return lambda game: game.state.round > 4 and game.state.phase is phase


def _discarding(game):
    return game.state.phase is Phase.DISCARDING


def _scoring_and_placing(game):
    verbs = {move.split()[0] for move in game.legal_moves()}
    return game.state.round > 2 and {"jewel", "place"} <= verbs


def _widest_terrain(game):
    """Three tiles by three, with room on every side."""
    cells = game.view(0)["players"][0]["open_cells"]
    spans = [max(axis) - min(axis) for axis in zip(*cells, strict=True)]
    return game.state.phase is Phase.PLACEMENT and spans == [4, 4] and game.view(0)["placements"]


def darwinci(new_tab):
    yield now("setting up", opened(new_tab, against_computers("darwinci", 4, 1)))
    for players, phase in ((3, Phase.BUYING), (4, Phase.DISCARDING), (5, Phase.SELECTION)):
        reached = _late(phase) if players != 4 else _discarding
        yield now(f"{phase}, {players}", opened(new_tab, darwinci_decision(players, reached)))
    for players in (3, 4, 5):
        tab = opened(new_tab, darwinci_decision(players, _late(Phase.BIDDING)))
        yield now(f"bidding, {players}", tab)
    _wordiest_preview(tab)
    yield now("a bid previewed", tab)
    tab.tap(tab.page.one(id="dw-rival-1"))
    yield now("a rival's place", tab)
    while not tab.app.screen.viewer.is_telling:
        friends.move(tab, tab.game.legal_moves()[-1])
    yield now("the sale", tab)
    tab = opened(new_tab, darwinci_decision(5, _scoring_and_placing, expert=True))
    friends.read_on(tab)
    yield now("scoring and placing", tab)
    tab = opened(new_tab, darwinci_decision(3, _widest_terrain))
    friends.read_on(tab)
    _wordiest_preview(tab)
    yield now("a tile previewed", tab)


def footsteps(new_tab):
    yield now("the first turn", opened(new_tab, against_computers("footsteps", 2, 7)))
    for players, decision in ((3, "theory"), (4, "return"), (2, "tile"), (5, "tile")):
        tab = opened(new_tab, footsteps_decision(players, decision))
        yield now(f"{decision}, {players}", tab)
    _wordiest_preview(tab)
    yield now("a tile previewed", tab)
    for page in ("score", "offers"):
        tab.tap(tab.page.one(id=f"fs-show-{page}"))
        yield now(f"the {page}", tab)


def lessons(new_tab):
    """Each lesson of both tutorials, as a player who moves at random meets it."""
    for name in ("darwinci", "footsteps"):
        tab, chance = new_tab(None, f"#tutorial={name}"), random.Random(1)
        while tab.game.to_move is not None and tab.game.plies < 70:
            if lesson := tab.page.all(class_="lesson"):
                yield now(f"{name}: {lesson[0].one('h2').text}", tab)
            if tab.page.all(data_action="next-lesson"):
                tab.do("next-lesson")
            elif tab.app.screen.viewer.is_telling:
                friends.read_on(tab)
            else:
                friends.move(tab, chance.choice(tab.game.legal_moves()))


def around_the_board(new_tab):
    """Whatever takes room from a board, each over the fullest board."""
    fullest = darwinci_decision(5, _late(Phase.BIDDING)), footsteps_decision(5, "tile")
    for game in fullest:
        tab = opened(new_tab, game)
        tab.do("hint")
        yield now(f"{game.name}: a hint", tab)
        tab.do("stop-hint")
        tab.send(Event("update"))
        yield now(f"{game.name}: a notice", tab)
        yield now(f"{game.name}: in Safari", new_tab(tab.store, tab.dom.address, webkit=True))
        tab.go(f"#replay={tab.app.screen.saved.key}")
        tab.tap(tab.page.one(id="seek-last"))
        yield now(f"{game.name}: a replay", tab)
        host, *_ = friends.through_relays(new_tab, game.name, "human,remote,easy")
        yield now(f"{game.name}: among friends", host)
        tab = new_tab(None, friends.new_game(game.name, "human,link,link", "&first=0"))
        yield now(f"{game.name}: by link", tab)
    yield now("a hand-over", new_tab(None, friends.new_game("darwinci", "human,human,human")))
    game = footsteps_decision(2, "tile")
    while game.to_move is not None:
        game.play(game.legal_moves()[0])
    tab = opened(new_tab, game)
    tab.go(f"#replay={tab.app.screen.saved.key}")
    tab.do("review")
    yield now("a review", tab)
    tab.do("show-costly")
    yield now("a costly move", tab)
