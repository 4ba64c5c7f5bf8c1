"""WSGI middleware that selects each request's locale from Accept-Language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from .._locale.api import negotiate, use_locale
from .._locale.lookup import Among, override, selection_key
from .._locale.model import Locale
from ._http import checked, with_vary

__all__ = ["LocaleMiddleware"]


class LocaleMiddleware:
    """Runs `app` in the best locale, limited to `among`, and adds `Vary: Accept-Language`."""

    def __init__(self, app: WSGIApplication, among: Among = None) -> None:
        self.app = app
        self._among = checked(among)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start_with_vary(
            status: str, headers: list[tuple[str, str]], *rest: Any, **named: Any
        ) -> Any:
            return start_response(status, with_vary(headers), *rest, **named)

        locale = negotiate(environ.get("HTTP_ACCEPT_LANGUAGE"), among=self._among)
        with use_locale(locale):
            body = self.app(environ, start_with_vary)
        # These run no more of the app's code, and servers treat them specially.
        file_wrapper = environ.get("wsgi.file_wrapper")
        if type(body) in (list, tuple, file_wrapper):
            return body
        return _Body(body, locale)


class _Body:
    """A streamed body, each chunk of which is made in the request's locale.

    The locale is selected for one chunk at a time, since a server may interleave requests.
    """

    def __init__(self, body: Iterable[bytes], locale: Locale) -> None:
        self._body = body
        self._selected: str | Locale | None = selection_key(locale)
        self._chunks = self._run(iter, body)

    def __iter__(self) -> Iterator[bytes]:
        return self

    def __next__(self) -> bytes:
        return self._run(next, self._chunks)  # type: ignore[no-any-return]

    def close(self) -> None:
        if hasattr(self._body, "close"):
            self._run(self._body.close)

    def _run(self, function: Callable[..., Any], *arguments: object) -> Any:
        token = override.set(self._selected)
        try:
            return function(*arguments)
        finally:
            # The body may have selected a locale of its own, which must last to its next chunk.
            self._selected = override.get()
            override.reset(token)
