"""A game among friends on this device: its replica, kept on the shelf and in step with relays."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import darwin_table as dt
from darwin_table.core.game import Game
from darwin_table.play.library import Library
from darwin_table.play.remote import duties, manners, stored, turns
from darwin_table.play.remote.keys import Keys
from darwin_table.play.remote.notes import Note, line_id
from darwin_table.play.remote.post import Courier, Relays
from darwin_table.play.remote.replica import Replica
from darwin_table.play.results import outcome_for
from darwin_table.play.saved_game import Details, SavedGame


class Services(NamedTuple):
    library: Library
    keys: Keys
    relays: Relays
    build: str
    spawn: Callable[[Coroutine[Any, Any, None]], "asyncio.Task[None]"]


def awaited_names(replica: Replica) -> tuple[str, ...]:
    seats, device = turns.awaited(replica)
    return tuple(
        manners.name_of(replica, seat) for seat in seats or replica.position.seats_of(device)
    )


class RemoteGame:
    def __init__(
        self, services: Services, replica: Replica, saved: SavedGame | None = None
    ) -> None:
        """Without `saved`, it is on no shelf until `shelve` is called."""
        self._services, self._shelf, self.replica = services, services.library.shelf, replica
        self.saved = saved or SavedGame(replica.position.game, Details())
        self.watchers: list[Callable[[], None]] = []
        """Called whenever anything has changed other than by this tab's own doing."""
        self.is_on_screen = False
        self.couriers: list[Courier] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._viewed: tuple[Game[Any], object] | None = None
        self._sent = {note.id for note in replica.archive}

    @property
    def is_finished(self) -> bool:
        seats, device = turns.awaited(self.replica)
        return self.replica.position.game.to_move is None and not (seats or device)

    def shelve(self, details: Details) -> None:
        self.saved = self._shelf.place_for(self.replica.position.game, details)
        self.commit()

    def keep(self, details: Details) -> None:
        self.saved.details = details
        self._save(touch=False)

    # Changes

    def commit(self) -> None:
        """After any change made here: do what follows from it, then save, and only then send."""
        duties.perform(self.replica)
        self._save()
        own = {note.id for note in self.replica.archive if note.author == self.replica.key}
        for courier in self.couriers:
            courier.send(own - self._sent)
        self._sent |= own

    def receive(self, lines: Iterable[str]) -> list[Note]:
        self.follow()
        before, outdated = self.replica.position.seating.head, self.replica.needs_update
        waiting, new = self.replica.inbox.kept, self.replica.absorb(lines)
        if new or waiting != self.replica.inbox.kept:
            moved = self.replica.position.seating.head != before and not self.is_on_screen
            self.saved.details = replace(
                self.saved.details, recap=self.saved.details.recap or moved
            )
            self.commit()
        if new or outdated != self.replica.needs_update:
            self._tell()
        return new

    def follow(self) -> bool:
        """Take on what another tab has saved, if anything. Says whether there was any."""
        own = self.saved
        text = self._shelf.stored_text(own.key) if own.key else ""
        if text in ("", own.text, own.written):
            if own.key and own.problem in ("", "deleted"):
                own.problem = "" if text else "deleted"
            return False
        try:
            theirs = self._shelf.read(own.key, text)
            parts = stored.parts(theirs)
        except dt.BadSave:  # damaged, or a newer release's: either way not ours to overwrite
            self.shelve(replace(own.details, saved=0))
            return False
        if parts.identity != self.replica.identity:
            self.replica.become(parts.identity)
        self.replica.absorb([*parts.notes, *parts.inbox])
        self.saved, self.replica.unsent = theirs, parts.unsent
        if {note.id for note in self.replica.archive} - set(map(line_id, parts.notes)):
            self._save(touch=False)
        self._tell()
        return True

    def revert(self) -> None:
        """Forget what has been chosen here since the last save."""
        self.replica.unsent = stored.parts(self.saved).unsent

    def _save(self, *, touch: bool = True) -> None:
        saved, replica = self.saved, self.replica
        if not saved.key or (saved.problem == "deleted" and not self.is_on_screen):
            return
        title = saved.game.title
        game, saved.remote = stored.write(replica)
        saved.game = game.copy()
        saved.game.title = title
        seats, _ = turns.awaited(replica)
        saved.details = replace(
            saved.details,
            here=tuple(replica.seats),
            apart="relay" if replica.charter.relays else "link",
            awaited=awaited_names(replica),
            our_turn=replica.position.seating.started and bool(set(seats) & set(replica.seats)),
            live=not self.is_finished,
        )
        self._shelf.save(saved, self._public_view(), touch=touch)
        self._count()

    def _public_view(self) -> object:
        """For the shelf's picture. Most saves, such as those of a plan, leave it as it was."""
        game = self.replica.position.game
        if self._viewed is None or self._viewed[0] is not game:
            self._viewed = game, game.rules.glance(game.state, None) or game.view(None)
        return self._viewed[1]

    def _count(self) -> None:
        replica, results = self.replica, self._services.library.results
        gone, game = set(manners.resigned(replica)), replica.position.game
        rivals = set(range(game.players)) - set(replica.seats)
        if gone & set(replica.seats):
            results.merge(outcome_for(self.saved, won=False, score=0))
        elif (
            rivals
            and rivals <= gone
            and len(replica.seats) == 1
            and not game.rules.about.cooperative
        ):
            results.merge(outcome_for(self.saved, won=True, score=0))
        elif game.to_move is None:
            results.update(self.saved)

    def _tell(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    # Relays

    def connect(self) -> None:
        """Nothing happens until the player has agreed to this game's relays."""
        services, replica = self._services, self.replica
        if self.couriers or not self.saved.details.connects:
            return

        def receive(lines: list[str]) -> None:
            self.receive(lines)

        self.couriers = [
            Courier(url, services.relays, replica, receive, self._tell)
            for url in replica.charter.relays
        ]
        self._tasks = [services.spawn(courier.run()) for courier in self.couriers]

    def disconnect(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.couriers, self._tasks = [], []
