"""ASGI middleware that selects each request's locale from Accept-Language."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from .._locale.api import negotiate, use_locale
from .._locale.lookup import Among
from ._http import checked, with_vary

__all__ = ["LocaleMiddleware"]

_Message = MutableMapping[str, Any]
_Receive = Callable[[], Awaitable[_Message]]
_Send = Callable[[_Message], Awaitable[None]]


class LocaleMiddleware:
    """Runs `app` in the best locale, limited to `among`, and adds `Vary: Accept-Language`."""

    def __init__(
        self, app: Callable[[_Message, _Receive, _Send], Awaitable[None]], among: Among = None
    ) -> None:
        self.app = app
        self._among = checked(among)

    async def __call__(self, scope: _Message, receive: _Receive, send: _Send) -> None:
        if scope["type"] not in ("http", "websocket"):
            await self.app(scope, receive, send)
            return

        async def send_with_vary(message: _Message) -> None:
            if message["type"] == "http.response.start":
                pairs = message.get("headers", ())
                headers = with_vary((n.decode("latin-1"), v.decode("latin-1")) for n, v in pairs)
                encoded = [(n.lower().encode("latin-1"), v.encode("latin-1")) for n, v in headers]
                message = {**message, "headers": encoded}
            await send(message)

        asked = (v for name, v in scope.get("headers", ()) if name.lower() == b"accept-language")
        with use_locale(negotiate(b",".join(asked), among=self._among)):
            await self.app(scope, receive, send_with_vary)
