"""Relays in memory, which can be made to die, refuse or forget."""

import asyncio
from collections import defaultdict

from darwin_table.play.transfer import Unavailable
from tests.play.remote.kit import ToyKeys


class Relay:
    def __init__(self):
        self.texts = defaultdict(list)
        """By mailbox. A real relay has them sealed."""
        self.connections = []
        self.is_dead, self.refusal, self.contacts, self.offers = False, "", 0, 0

    def die(self):
        self.is_dead = True
        for connection in list(self.connections):
            connection.on_lost()


class Connection:
    def __init__(self, relay, mailbox, on_text, on_lost):
        self._relay, self.mailbox, self.on_text, self.on_lost = relay, mailbox, on_text, on_lost
        self._loop = asyncio.get_running_loop()
        self.stored = "\n".join(reversed(relay.texts[mailbox]))
        relay.connections.append(self)

    def publish(self, text):
        answer = self._loop.create_future()
        answer.set_result(self._offer(text))
        return answer

    def _offer(self, text):
        self._relay.offers += 1
        if self._relay.is_dead or self._relay.refusal:
            return self._relay.refusal or "closed"
        self._relay.texts[self.mailbox].append(text)
        for each in self._relay.connections:
            if each.mailbox == self.mailbox and each is not self:
                self._loop.call_soon(each.on_text, text)
        return ""

    def close(self):
        self._relay.connections.remove(self)


class Network:
    def __init__(self):
        self.keys, self.relays = ToyKeys(), defaultdict(Relay)

    async def connect(self, url, mailbox, on_text, on_lost):
        relay = self.relays[url]
        relay.contacts += 1
        if relay.is_dead:
            raise Unavailable("connection failed")
        return Connection(relay, mailbox, on_text, on_lost)
