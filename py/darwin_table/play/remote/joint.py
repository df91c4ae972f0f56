"""A decision that people make together, such as the day's plan.

Each seat's edits are in a note of its own. Every device plays them in one order on its own copy,
and they enter the chain only when all have agreed to the result.
"""

import os
from dataclasses import replace
from functools import lru_cache
from typing import Any

from darwin_table.core.apart import Joint
from darwin_table.play.remote import drafts, ledger, notes
from darwin_table.play.remote.drafts import Draft, Leave
from darwin_table.play.remote.notes import Edit, Note, Share
from darwin_table.play.remote.position import Position
from darwin_table.play.remote.replica import Replica
from darwin_table.play.remote.steps import Move

MOST_MOVES = 90
"""A longer draft becomes fact as it stands, so that no share outgrows a note."""


def shares(replica: Replica) -> dict[int, tuple[Note, Share]]:
    head = replica.position.seating.head
    return {seat: each for seat, each in replica.by_seat(Share).items() if each[1].base == head}


def own_share(replica: Replica, seat: int) -> Share:
    found = shares(replica).get(seat)
    return found[1] if found else Share(seat, replica.position.seating.head)


def lenders(replica: Replica) -> dict[int, Note]:
    return {seat: note for seat, (note, loan) in replica.by_seat(notes.Loan).items() if loan.lent}


def leave(replica: Replica) -> Leave:
    return Leave({seat: share for seat, (_, share) in shares(replica).items()}, lenders(replica))


def proofs(replica: Replica) -> list[str]:
    """The notes from which another device can work out the draft, and who has agreed to it."""
    given = [note for note, _ in (*shares(replica).values(), *resignations(replica).values())]
    claims = replica.claims().values()
    return [note.line for note in (*given, *lenders(replica).values(), *claims)]


def resignations(replica: Replica) -> dict[int, tuple[Note, notes.Resignation]]:
    return replica.by_seat(notes.Resignation)


def draft(replica: Replica) -> Draft:
    return _draft(replica, replica.position, len(replica.archive.ids))


@lru_cache(4)
def _draft(replica: Replica, position: Position, notes_seen: int) -> Draft:
    """Only a step or a note can change it, and each tap asks a dozen times."""
    return drafts.draft(position, leave(replica))


def extended(replica: Replica, position: Position, edit: list[str]) -> Position | None:
    """The position after this device's unfinished edit; None if it no longer fits or may not."""
    given, own = leave(replica), replica.seats
    for made, move in enumerate(edit):
        following = drafts.after(position, move)
        if not following or given.withheld_by(position, own, edit[:made], move) is not None:
            return None
        position = following
    return position


def agreed(replica: Replica, position: Position, joint: Joint) -> dict[int, tuple[Note, Share]]:
    """The shares that agree to this draft."""
    return {
        seat: (note, share)
        for seat, (note, share) in shares(replica).items()
        if share.agrees == position.seating.head
        and share.closing in joint.closing
        and position.takes(share.closing)
    }


def undecided(replica: Replica, position: Position, joint: Joint) -> list[int]:
    """The seats that have yet to agree. If all have lent their share, any of them may decide."""
    given = agreed(replica, position, joint)
    chosen = [share for _, share in given.values()]
    if chosen and ledger.closing_move(joint, chosen) in joint.unanimous:
        return [seat for seat in position.people if seat not in (*given, *resignations(replica))]
    needed = sorted(joint.seats - lenders(replica).keys())
    if not (needed or given):
        return position.people if joint.lends else _stand_ins(replica, joint)
    return [seat for seat in needed if seat not in given]


def _stand_ins(replica: Replica, joint: Joint) -> list[int]:
    present = [seat for seat in replica.position.people if seat not in lenders(replica)]
    return present[:1] or sorted(joint.seats)


def closing(replica: Replica) -> list[Move]:
    """The moves that end the decision, once all have agreed."""
    position, moves, *_ = draft(replica)
    decision = position.joint()
    assert decision
    given = [share for _, share in agreed(replica, position, decision).values()]
    if not given or undecided(replica, position, decision):
        return []
    move = ledger.closing_move(decision, given)
    draw = ledger.joint_draw(given) if position.reveals(move) else ""
    return [*map(Move, moves), Move(move, draw)]


def revise(replica: Replica, seat: int, **parts: Any) -> None:
    """Change the seat's share. What others have done with its leave so far stays allowed."""
    allows = tuple(edit.id for owner, edit in draft(replica).borrowed if owner == seat)
    replica.say(replace(own_share(replica, seat), allows=allows, **parts))


def set_edits(replica: Replica, seat: int, edits: tuple[Edit, ...]) -> None:
    revise(replica, seat, edits=edits, asks="", agrees="", closing="", nonce="")


def add_edit(replica: Replica, seat: int, base: Position, moves: list[str]) -> None:
    by_number = moves[0] not in base.game.legal_moves()
    clock = replica.archive.next_number(replica.key)
    edit = Edit(clock, tuple(moves), base.seating.head if by_number else "")
    set_edits(replica, seat, (*own_share(replica, seat).edits, edit))


def forget_dropped(replica: Replica) -> bool:
    """Take this device's edits that have given way out of its shares. Says whether any had."""
    dropped = draft(replica).dropped
    for seat in replica.seats:
        edits = own_share(replica, seat).edits
        if (kept := tuple(edit for edit in edits if edit not in dropped)) != edits:
            revise(replica, seat, edits=kept)
            replica.overruled = True
            return True
    return False


def agree(replica: Replica, position: Position, move: str) -> None:
    """For every seat at this device."""
    for seat in replica.seats:
        nonce = os.urandom(6).hex()
        revise(replica, seat, asks="", agrees=position.seating.head, closing=move, nonce=nonce)
