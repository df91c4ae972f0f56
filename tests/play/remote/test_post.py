"""What goes to a relay, and when. Time here passes only when nothing else can happen."""

import asyncio
import itertools
import os
import random
import selectors
from unittest import mock

import pytest

from darwin_table.play.remote import manners, post
from tests.play.remote import kit
from tests.play.remote.network import Network

URL = "wss://relay.example"
DAY = 86_400


class Hurrying(selectors.DefaultSelector):
    """Moves a clock on, in place of waiting."""

    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting for ever"
        self.now += timeout
        return []


class Device:
    def __init__(self, table, replica):
        self.replica, self.reports = replica, []
        self.courier = post.Courier(URL, table.network, replica, self._receive, self._on_status)
        self._known, self._loop = set(), table.loop
        self.come()

    def come(self):
        self.task = self._loop.create_task(self.courier.run())

    def commit(self):
        own = {note.id for note in self.replica.archive if note.author == self.replica.key}
        self.courier.send(own - self._known)
        self._known |= own

    def say(self, text):
        manners.say(self.replica, text)
        self.commit()

    def has_heard(self, text):
        return any(text in line for line in kit.lines_of(self.replica))

    def _receive(self, lines):
        kit.deliver(self.replica, lines)
        self.commit()

    def _on_status(self):
        self.reports.append((round(self._loop.time()), self.courier.trouble))


class Table:
    def __init__(self, loop):
        self.loop, self.network = loop, Network()
        self.relay = self.network.relays[URL]

    def seat(self, name="footsteps", kinds="hf"):
        with mock.patch("os.urandom", random.Random(0).randbytes):  # it decides a game's length
            seated = kit.seated(name, kinds, relays=[URL], keys=kit.ToyKeys("post"))
        devices = [Device(self, replica) for replica in seated]
        self.wait()
        return devices

    def wait(self, seconds=0.001):
        self.loop.run_until_complete(asyncio.sleep(seconds))

    @property
    def texts(self):
        [texts] = self.relay.texts.values()
        return texts

    def stored_lines(self):
        return assembled(self.texts)


@pytest.fixture
def table():
    selector = Hurrying()
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.now
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        yield Table(runner.get_loop())


def noise(size):
    return os.urandom(size // 2).hex()


def assembled(texts):
    assembler = post.Assembler()
    return [line for text in texts for line in assembler.lines(text)]


def test_pieces_fit_the_strictest_relay_and_are_put_together_in_any_order():
    lines, keys = [noise(24_000), "short"], kit.ToyKeys()
    texts = post.pieces("game", lines)
    secret = keys.newSecret()
    assert len(texts) > 5
    assert max(len(keys.seal(secret, keys.publicOf(secret), text)) for text in texts) <= 4096
    assert assembled(texts[1:]) == []
    twice = texts[1:] * 2
    random.Random(1).shuffle(twice)
    assert assembled([*twice, texts[0]]) == lines


def test_batches_keep_the_order_and_only_a_single_note_exceeds_the_size():
    lines = [noise(size) for size in (1000, 2000, 1000, 9000, 10, 10)]
    assert list(post.batches(lines)) == [lines[:2], lines[2:3], lines[3:4], lines[4:]]


@pytest.mark.parametrize(
    "text",
    ["", "a b c d", "a 0 1 AAAA", "a 0 1 é", "a 1 1 AAAA", "a 0 41 AAAA", "a 0 1 " + "A" * 2504],
    ids=lambda text: text[:12],
)
def test_an_unsound_piece_gives_nothing_and_spoils_nothing(text):
    first, *rest = post.pieces("game", lines := [noise(9000)])
    assert assembled([first, text, *rest]) == lines


def test_unfinished_parcels_are_not_kept_without_end():
    first, *rest = post.pieces("game", [noise(9000)])
    assert assembled([first, *(f"{n} 0 2 AAAA" for n in range(post.MOST_PIECES)), *rest]) == []


@pytest.mark.parametrize(
    ("name", "kinds", "most"), [("footsteps", "hf", 27), ("darwinci", "hff", 200)]
)
def test_a_whole_game_sends_each_note_once_and_then_nothing(table, name, kinds, most):
    devices, dice = table.seat(name, kinds), random.Random(1)
    while mover := next((each for each in devices if kit.act(each.replica, dice)), None):
        mover.commit()
        table.wait(5)
    table.wait(30 * DAY)
    assert {each.replica.position.game.to_move for each in devices} == {None}
    lines = table.stored_lines()
    assert len(lines) == len(set(lines))
    assert table.relay.offers == len(table.texts) <= most
    assert table.relay.contacts == len(devices)
    assert [each.reports for each in devices] == [[(0, "")]] * len(devices)


def test_someone_who_returns_gets_what_was_said_meanwhile_and_sends_nothing(table):
    ann, bo = table.seat()
    bo.task.cancel()
    table.wait()
    assert len(table.relay.connections) == 1
    ann.say("Back soon?")
    table.wait(DAY)
    offers = table.relay.offers
    bo.come()
    table.wait(DAY)
    assert (bo.has_heard("Back soon?"), table.relay.offers) == (True, offers)


def test_a_note_leaves_before_the_loop_turns_and_only_once(table):
    ann, bo = table.seat()
    offers = table.relay.offers
    ann.say("First")
    assert table.relay.offers == offers + 1
    ann.say("Second")
    table.wait(DAY)
    assert (bo.has_heard("First"), bo.has_heard("Second")) == (True, True)
    assert table.relay.offers == offers + 2


def test_a_dead_relay_is_tried_ever_less_often_and_at_once_when_the_network_returns(table):
    ann, _ = table.seat()
    table.relay.die()
    tries = []
    for _ in range(1200):
        before = table.relay.contacts
        table.wait(1)
        tries += [round(table.loop.time())] * (table.relay.contacts > before)
    assert [b - a for a, b in itertools.pairwise(tries)] == [4, 8, 16, 32, 64, 128, 256, 300, 300]
    assert ann.courier.trouble == "connection failed"
    table.relay.is_dead = False
    ann.courier.reconnect()
    table.wait()
    assert ann.courier.trouble == ""


def test_a_relay_that_drops_every_connection_is_not_hammered(table):
    table.seat()
    for _ in range(600):
        for connection in list(table.relay.connections):
            connection.on_lost()
        table.wait(1)
    assert table.relay.contacts == 2 * 9


def test_a_connection_that_has_lasted_starts_the_waits_afresh(table):
    ann, _ = table.seat()
    for _ in range(5):
        table.wait(1800)
        table.relay.connections[0].on_lost()
        table.relay.connections[1].on_lost()
        table.wait(post.FIRST_WAIT + 0.1)
        assert ann.courier.trouble == ""


def test_a_relay_that_refuses_is_asked_ever_less_often_and_is_still_heard(table):
    ann, bo = table.seat()
    table.relay.refusal, offers = "rate-limited: slow down", table.relay.offers
    ann.say("One")
    table.wait(40)
    ann.say("Two")
    table.wait(1)
    assert table.relay.offers - offers == len([0, 2, 6, 14, 30])
    assert ann.courier.trouble == "rate-limited: slow down"
    table.relay.refusal = ""
    bo.say("Three")
    table.wait(1)
    assert (ann.has_heard("Three"), bo.has_heard("One")) == (True, False)
    table.wait(30)
    assert (bo.has_heard("One"), bo.has_heard("Two"), ann.courier.trouble) == (True, True, "")
    assert table.relay.contacts == 2


def test_a_relay_that_comes_back_empty_is_given_everything_again(table):
    ann, bo = table.seat()
    table.relay.die()
    table.texts.clear()
    ann.say("Still there?")
    table.wait(10)
    table.relay.is_dead = False
    table.wait(10)
    assert bo.has_heard("Still there?")
    assert sorted(table.stored_lines()) == sorted(kit.lines_of(ann.replica))


@pytest.mark.parametrize("connected_for", [1, DAY])
def test_a_relay_that_forgets_in_silence_is_found_out_by_what_a_friend_resends(
    table, connected_for
):
    ann, bo = table.seat()
    bo.task.cancel()
    table.wait(connected_for)
    ann.say("Your turn")
    table.wait()
    table.texts.clear()
    bo.come()
    table.wait(post.RECHECK_SECONDS)
    assert bo.has_heard("Your turn")
    table.wait(DAY)
    assert table.relay.contacts == 4


def test_a_forged_copy_at_the_relay_does_not_keep_the_true_note_from_being_sent(table):
    ann, bo = table.seat()
    ann.task.cancel()
    table.wait()
    ann.say("Truly")
    author, signature, text = kit.lines_of(ann.replica)[-1].split(" ", 2)
    table.texts.extend(post.pieces("game", [f"{author} {signature[::-1]} {text}"]))
    ann.come()
    table.wait()
    assert bo.has_heard("Truly")


def test_a_flood_is_cut_off_and_what_it_hid_is_read_later(table):
    ann, bo = table.seat()
    for _ in range(post.MOST_EVENTS_A_MINUTE):
        table.loop.call_soon(table.relay.connections[1].on_text, "junk")
    table.wait()
    assert len(table.relay.connections) == 1
    ann.say("Hello")
    table.wait(post.FIRST_WAIT + 0.1)
    assert bo.has_heard("Hello")
