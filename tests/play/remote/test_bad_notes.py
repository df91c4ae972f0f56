"""A note that is forged, out of turn, illegal, repeated, too large or malformed changes nothing."""

import json
import random
from dataclasses import replace
from unittest import mock

import pytest

from darwin_table.core import codec
from darwin_table.core.errors import BadSave
from darwin_table.play.remote import (
    duties,
    ledger,
    letters,
    manners,
    notes,
    parcels,
    steps,
    talk,
    turns,
)
from darwin_table.play.remote.ledger import Refused
from darwin_table.play.remote.replica import Identity
from darwin_table.play.remote.steps import Move
from tests.play.remote import kit
from tools.simulate_friends import devices

DRAW = "0123456789ab"


def signed(author, body, *, build="b", number=500, table=None, seen=None):
    """`body` is a record, or any JSON."""
    body = body if isinstance(body, dict) else codec.encode(notes.Body, body)
    text = json.dumps([number, seen or author.position.seating.head, build, body])
    signature = author.keys.sign(author.identity.secret, f"{table or author.charter.id} {text}")
    return f"{author.key} {signature} {text}"


def shown(device):
    """By every path that reads notes."""
    turn, to = turns.turn(device), letters.addressee(device)
    letters.turn_link(device, to)
    return (
        *(device.position.seating, turn.game.state, turn.seat, turns.awaited(device), to),
        *(talk.lines(device), manners.vote(device), manners.resigned(device), device.needs_update),
        [(manners.name_of(device, s), manners.orders(device, s)) for s in device.position.people],
    )


def assert_changes_nothing(device, *lines):
    before = shown(device)
    kit.deliver(device, lines)
    assert shown(device) == before
    assert shown(devices.reloaded(devices.written(device), device.keys)) == before


def footsteps():
    """The device whose turn it is, and the other."""
    both = kit.seated("footsteps", "hf")
    return sorted(both, key=lambda device: turns.turn(device).seat is None)


def sent_turn(device, seed=0):
    """The note of a whole turn, made on a second device with the same seat."""
    twin, dice = devices.reloaded(devices.written(device), device.keys), random.Random(seed)
    while twin.position.seating.head == device.position.seating.head:
        assert kit.act(twin, dice)
    return list(twin.archive)[-1]


def test_a_sound_note_is_taken_once():
    mover, other = footsteps()
    line = signed(mover, sent_turn(mover).body)
    assert kit.deliver(other, [line])
    assert_changes_nothing(other, line, line)


def test_a_move_that_is_forged_out_of_turn_or_from_elsewhere():
    mover, other = footsteps()
    spectator, body = kit.opened(letters.spectator_link(mover), mover.keys), sent_turn(mover).body
    kit.sync(mover, spectator)
    assert_changes_nothing(
        other,
        signed(spectator, body),
        signed(spectator, body).replace(spectator.key, mover.key),
        signed(spectator, notes.Said("Hello")),
        signed(spectator, notes.Resignation(0)),
        signed(mover, body).replace("500", "501"),
        signed(mover, body, table="another"),
        *("", " ", "a b c", "é é é", "\x01"),
    )
    assert_changes_nothing(mover, signed(other, body), signed(other, body, build="newer"))


def test_steps_stand_or_fall_together():
    mover, other = footsteps()
    body = sent_turn(mover).body
    for bad in (Move("fly"), Move(body.steps[0].text, "zz"), steps.Replaced(-1, False)):
        assert_changes_nothing(other, signed(mover, notes.Steps((*body.steps, bad), body.check)))
    assert_changes_nothing(other, signed(mover, notes.Steps(body.steps, "0000")))


def test_a_note_that_breaks_a_limit():
    mover, other = footsteps()
    body, seat = sent_turn(mover).body, mover.seats[0]
    assert_changes_nothing(
        other,
        signed(mover, notes.Steps(body.steps, body.check, boxes={"x": "x" * notes.MAX_NOTE})),
        *(signed(mover, notes.Said(text)) for text in ("", "x" * 201, "a\x1bb", "\ud800")),
        signed(mover, notes.Rematch("x" * notes.MAX_SMALL_NOTE)),
        signed(mover, notes.Hinted(seat, 10**30)),
        signed(mover, notes.Said("Hello"), number=2**53),
        signed(mover, notes.Request(seat, 10**30)),
        signed(mover, notes.Resignation(other.seats[0])),
    )


def test_the_highest_number_leaves_others_theirs():
    mover, other = footsteps()
    kit.deliver(mover, [signed(other, notes.Said("Hello"), number=notes.MAX_NUMBER)])
    assert kit.deliver(other, [sent_turn(mover).line])


@pytest.mark.parametrize("name", ["", " ", "B\no", "x" * 41, "\ud800"])
def test_a_claim_with_an_impossible_name(name):
    keys = kit.ToyKeys()
    host = kit.hosting.host(
        kit.dealt("footsteps", "hf"), [0], keys, "b", relays=["wss://r.example"]
    )
    friend = kit.opened(letters.invitations(host)[1], keys)
    manners.claim(friend, 1)
    [(_, claim)] = friend.archive.of_kind(notes.Claim)
    assert_changes_nothing(host, signed(friend, claim._replace(name=name)))
    assert_changes_nothing(host, signed(friend, claim._replace(voucher="x")))


def test_one_key_with_two_invitations_gets_one_seat():
    keys = kit.ToyKeys()
    host = kit.hosting.host(kit.dealt("darwinci", "hff"), [0], keys, "b")
    bo, cy = (kit.opened(link, keys) for link in letters.invitations(host).values())
    cy.become(Identity(bo.identity.secret, cy.identity.ticket))
    manners.claim(bo, 1)
    manners.claim(cy, 2)
    kit.deliver(host, kit.lines_of(bo) + kit.lines_of(cy))
    assert [chair.holder for chair in host.position.chairs].count(bo.key) == 1


def test_a_forged_proof_counts_for_nothing_even_inside_another_proof():
    ann, bo, cy = kit.seated("footsteps", "hff")
    forged = signed(bo, notes.Resignation(2)).replace(bo.key, cy.key)
    body = notes.Steps((steps.Replaced(2, resigned=True),), ann.position.check(), (forged,))
    wrapped = notes.Steps((Move("fly"),), "0000", (signed(bo, body),))
    assert_changes_nothing(ann, signed(bo, body), signed(bo, wrapped))
    kit.deliver(ann, [signed(bo, replace(body, proofs=(signed(cy, notes.Resignation(2)),)))])
    assert manners.resigned(ann) == [2]


def test_a_known_note_is_no_proof_under_a_false_signature():
    """A device that lacks the note would refuse these steps, and the game would fork."""
    ann, bo, cy = kit.seated("footsteps", "hff")
    kit.deliver(ann, [true := signed(cy, notes.Resignation(2))])
    false = signed(bo, notes.Resignation(2)).replace(bo.key, cy.key)
    assert notes.line_id(false) == notes.line_id(true)
    body = notes.Steps((steps.Replaced(2, resigned=True),), ann.position.check(), (false,))
    assert kit.deliver(ann, [signed(bo, body)]) == []
    assert kit.deliver(ann, [signed(bo, replace(body, proofs=(true,)))])


def mutations(data):
    """The same JSON, with one part at a time replaced."""
    yield from (None, True, -1, 11, 10**30, 0.5, "", "\x00", [], {})
    places = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for place in list(places)[:4]:
        for changed in mutations(data[place]):
            copy = data.copy()
            copy[place] = changed
            yield copy


@pytest.mark.parametrize("name", ["darwinci", "beagle"])
def test_no_field_of_any_kind_of_note_can_raise(name):
    host, friend, _ = kit.seated(name, "hff")
    head, era = host.position.seating.head, host.position.seating.era
    edit = notes.Edit(1, host.position.game.legal_moves()[:1], "")
    taken = [Move("pass", DRAW), steps.Seated(2, "k"), steps.Replaced(2, True), steps.Opened(2, "")]
    bodies = [
        *(notes.Steps((step,), "0000") for step in (*taken, steps.TakenBack(0))),
        notes.Steps((steps.NewDealer(friend.key),), "0000", ("x",), {"k": "x"}),
        *(notes.Claim(1, "Bo", "k", "x"), notes.Choice(1, "0 setup 1", "x"), notes.Loan(1, True)),
        *(notes.Orders(1, era, {"keep": "always"}), notes.Request(1, 0), notes.Consent("x", True)),
        *(notes.Said("Hello"), notes.Hinted(1, 1), notes.Holding(1, era, "x"), notes.Rematch("x")),
        *(notes.Record({1: steps.Known("", "")}), notes.Resignation(2)),
        notes.Share(1, head, (edit,), agrees=head, closing="confirm"),
    ]
    assert {type(body) for body in bodies} == set(notes.Body.__args__)
    changed = [each for body in bodies for each in mutations(codec.encode(notes.Body, body))]
    for number, body in enumerate(each for each in changed if isinstance(each, dict)):
        if kit.deliver(host, [signed(friend, body, number=100 + number)]):
            shown(host)
    assert (host.position.seating.head, host.needs_update) == (head, False)


def test_a_later_second_move_for_a_step_already_taken():
    mover, other = footsteps()
    first = sent_turn(mover)
    second = next(n for seed in range(9) if (n := sent_turn(mover, seed)).body != first.body)
    kit.deliver(other, [first.line])
    assert_changes_nothing(other, signed(mover, second.body))
    assert not other.overruled


def test_a_note_that_came_early_is_taken_once_this_device_takes_the_step_before_it():
    _, bo, cy = kit.seated("footsteps", "hff")
    manners.give_to_computer(cy, 0)
    manners.open_to_newcomer(cy, 0)
    kit.deliver(bo, kit.lines_of(cy)[-1:])
    assert bo.lacks_steps
    manners.give_to_computer(bo, 0)
    duties.perform(bo)
    assert bo.position.seating.head == cy.position.seating.head


def test_a_replaced_players_notes():
    mover, other = footsteps()
    move, seat = sent_turn(mover), mover.seats[0]
    manners.give_to_computer(other, seat)
    kit.play_on([other], until=lambda game: game.plies > 8)
    manners.give_to_computer(mover, other.seats[0])
    revenge = list(mover.archive)[-1].body
    assert_changes_nothing(other, move.line, signed(mover, revenge, number=0))
    kit.deliver(mover, kit.lines_of(other))
    late = (notes.Said("Hello"), notes.Hinted(seat, 1), notes.Request(seat, 0), revenge)
    assert_changes_nothing(other, *(signed(mover, body) for body in late))


def test_another_build_plays_on_if_it_can():
    mover, other = footsteps()
    assert_changes_nothing(other, signed(mover, {"Wave": []}, build="newer"))
    assert kit.deliver(other, [signed(mover, sent_turn(mover).body, build="newer")])
    assert turns.turn(other).seat is not None


def test_steps_that_only_another_build_allows_are_kept_for_after_the_update():
    mover, other = footsteps()
    note = sent_turn(mover)
    with mock.patch("darwin_table.play.remote.ledger.follow", side_effect=Refused):
        kit.deliver(other, [signed(mover, note.body, build="newer")])
        other = devices.reloaded(devices.written(other), other.keys)
        assert other.needs_update
    updated = devices.reloaded(devices.written(other), other.keys, "newer")
    assert not updated.needs_update
    assert turns.turn(updated).seat is not None


def test_a_known_kind_in_a_newer_form_asks_for_an_update():
    mover, other = footsteps()
    kit.deliver(other, [signed(mover, {"Steps": {"leaps": []}}, build="newer")])
    assert devices.reloaded(devices.written(other), other.keys).needs_update


@pytest.mark.parametrize("name", ["footsteps", "darwinci"])
def test_a_stored_game_plays_to_its_end_though_its_start_no_longer_replays(name):
    everyone = kit.seated(name, "hfc")
    kit.play_on(everyone, until=lambda game: game.plies > 20)
    follow = ledger.follow

    def mended(charter, position, *rest):
        if position.seating.height < 8:
            raise Refused
        return follow(charter, position, *rest)

    with mock.patch("darwin_table.play.remote.ledger.follow", mended):
        everyone = [devices.reloaded(devices.written(d), d.keys, "newer") for d in everyone]
        kit.play_on(everyone)
    assert [turns.awaited(device) for device in everyone] == [([], "")] * 2
    assert everyone[0].position.game.result == everyone[1].position.game.result


def test_a_damaged_or_swollen_parcel_is_refused_by_name():
    label = parcels.Label(1, "table")
    lines = ["Ab+/" * 300 + " x", "Ab+/" * 300, "é"]
    assert parcels.unpack(parcels.pack(label, lines)) == (label, lines)
    with pytest.raises(BadSave, match="altered"):
        parcels.unpack(parcels.pack(label, ["\x037;"]))
    with pytest.raises(BadSave, match="too large"):
        parcels.unpack(parcels.pack(label, ["Ab+/" * 250] * 1_100))
