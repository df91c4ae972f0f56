"""The border with static/js/nostr.js: the page's `Keys` and `Relays`."""

from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy

from darwin_table.play.remote.keys import Keys
from darwin_table.play.transfer import Unavailable


class Nostr:
    def __init__(self, module: Any) -> None:
        self._module = module
        self.keys: Keys = module.keys

    async def connect(
        self, url: str, mailbox: str, on_text: Callable[[str], None], on_lost: Callable[[], None]
    ) -> "_Connection":
        connection = _Connection(self._module.mailbox(mailbox), on_text, on_lost)
        try:
            await connection.open(url)
        except BaseException:  # a cancellation too, or the relay would go on calling back
            connection.close()
            raise
        return connection


class _Connection:
    def __init__(
        self, mailbox: Any, on_text: Callable[[str], None], on_lost: Callable[[], None]
    ) -> None:
        self._mailbox, self._listeners = mailbox, (create_proxy(on_text), create_proxy(on_lost))
        self.stored = ""

    async def open(self, url: str) -> None:
        try:
            self.stored = await self._mailbox.open(url, *self._listeners)
        except JsException as error:
            raise Unavailable(error.message) from error

    def publish(self, text: str) -> Awaitable[str]:
        answer: Awaitable[str] = self._mailbox.publish(text)
        return answer

    def close(self) -> None:
        self._mailbox.close()
        for listener in self._listeners:
            listener.destroy()
