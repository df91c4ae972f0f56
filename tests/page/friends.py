"""Friends at their own tabs."""

import re

from darwin_table.browser.device import Event
from tests.play.remote.kit import NAMES, random_move


def fragment(address):
    return address[address.index("#") :]


def new_game(name, seats, more=""):
    return f"#new={name}&seats={seats}&names={','.join(NAMES)}&seed=7{more}"


def replica(tab):
    return tab.app.screen.session.replica


def plies(tab):
    return int(tab.page.one(data_plies=True).data["plies"])


def join(tab, seat, name=""):
    """Go on from an invitation through relays."""
    tab.do("connect")
    tab.send(Event("change", "name", fields={"name": name}))
    tab.tap(claim=str(seat))
    return tab


def through_relays(new_tab, name, seats, more=""):
    """The host's tab, and then each friend's."""
    host = new_tab(None, new_game(name, seats, more))
    host.do("connect")
    invitation = fragment(host.page.one(data_invitation=True).data["invitation"])
    free = [seat for seat, kind in enumerate(seats.split(",")) if kind == "remote"]
    return [host, *(join(new_tab(None, invitation), seat) for seat in free)]


def read_on(tab):
    """Close a recap, and pass any story that is being told."""
    if tab.page.all(id="dialog-recap"):
        tab.do("dismiss")
    while tab.app.screen.viewer.is_telling:
        steps = tab.page.one(id="table").all(data_step=True)
        tab.tap(next(each for each in reversed(steps) if re.search("told|seen", each.data["step"])))


def move(tab, text):
    kind = "move" if text in tab.app.screen.viewer.game.legal_moves() else "signal"
    tab.send(Event("activate", data={kind: text, "sure": "", "warned": ""}))


def act(tab, dice):
    """Make one move at random, and say whether there was one to make."""
    read_on(tab)
    if chosen := random_move(replica(tab), dice):
        move(tab, chosen)
    return bool(chosen)


def take_turn(tab, dice):
    moves = 0
    while act(tab, dice):
        moves += 1
    return moves
