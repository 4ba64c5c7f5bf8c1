"""WSGI middleware that selects each request's locale from Accept-Language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from .._locale.api import negotiate, use_locale
from .._locale.blocks import Carried
from .._locale.lookup import Among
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
        with use_locale(locale), _watching_files(environ) as is_wrapped_file:
            body = self.app(environ, start_with_vary)
        # These run no more of the app's code, and servers treat them specially.
        if type(body) in (list, tuple) or is_wrapped_file(body):
            return body
        return _Body(body, locale)


@contextmanager
def _watching_files(environ: WSGIEnvironment) -> Iterator[Callable[[object], bool]]:
    """Gives a test for whether a body came from the server's `wsgi.file_wrapper`."""
    file_wrapper = environ.get("wsgi.file_wrapper")
    if file_wrapper is None or isinstance(file_wrapper, type):
        yield lambda body: isinstance(body, file_wrapper or ())
        return
    # Where it is a function, as in uWSGI, the server knows its result by identity.
    wrapped: list[object] = []

    def wrap_and_note(*arguments: Any, **named: Any) -> object:
        wrapped.append(file_wrapper(*arguments, **named))
        return wrapped[-1]

    environ["wsgi.file_wrapper"] = wrap_and_note
    try:
        yield lambda body: any(body is each for each in wrapped)
    finally:
        environ["wsgi.file_wrapper"] = file_wrapper


class _Body:
    """A streamed body, each chunk of which is made in the request's locale.

    The locale is selected for one chunk at a time, since a server may interleave requests.
    """

    def __init__(self, body: Iterable[bytes], locale: Locale) -> None:
        self._body = body
        self._run = Carried(locale).run
        try:
            self._chunks = self._run(lambda: iter(body))
        except BaseException:
            self.close()  # The server never gets this body, so it cannot.
            raise

    def __iter__(self) -> Iterator[bytes]:
        return self

    def __next__(self) -> bytes:
        return self._run(self._chunks.__next__)

    def close(self) -> None:
        if hasattr(self._body, "close"):
            self._run(self._body.close)
