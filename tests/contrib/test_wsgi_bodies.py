"""What the WSGI middleware owes to servers, and preferences in both middlewares."""

import asyncio
import io
from datetime import datetime
from wsgiref.util import FileWrapper

import pytest

import momentpy as mp
from momentpy.contrib import asgi, wsgi


def serve(app, **environ):
    body = wsgi.LocaleMiddleware(app, among=["en", "de"])(environ, lambda *_: None)
    try:
        return b"".join(body)
    finally:
        body.close()


class FailsAtOnce:
    closed_in = ()

    def __iter__(self):
        raise RuntimeError("no body")

    def close(self):
        self.closed_in += (mp.get_locale().name,)


class FailsLater(FailsAtOnce):
    def __iter__(self):
        yield b"start"
        raise RuntimeError("no body")


@pytest.mark.parametrize("kind", [FailsAtOnce, FailsLater])
def test_a_body_that_fails_is_closed_once(kind):
    body = kind()
    with pytest.raises(RuntimeError, match="no body"):
        serve(lambda *_: body, HTTP_ACCEPT_LANGUAGE="de")
    assert body.closed_in == ("de",)


@pytest.mark.parametrize("file_wrapper", [FileWrapper, lambda file, size=0: file])
def test_a_wrapped_file_reaches_the_server_as_it_is(file_wrapper):
    made, environ = [], {"wsgi.file_wrapper": file_wrapper}

    def app(environ, start_response):
        made.append(environ["wsgi.file_wrapper"](io.BytesIO(b"text"), 2))
        return made[0]

    assert wsgi.LocaleMiddleware(app)(environ, None) is made[0]
    assert environ["wsgi.file_wrapper"] is file_wrapper


def clock():
    return mp.format(datetime(2026, 3, 5, 14, 30), "LT").encode()


def test_preferences_last_through_a_stream():
    def app(environ, start_response):
        yield clock()
        yield clock()

    assert serve(app, HTTP_ACCEPT_LANGUAGE="en-US-u-hc-h23") == b"14:3014:30"
    assert serve(app, HTTP_ACCEPT_LANGUAGE="en-US") == b"2:30 PM2:30 PM"


def test_preferences_in_asgi():
    seen = []

    async def app(scope, receive, send):
        seen.append(clock())

    scope = {"type": "http", "headers": [(b"accept-language", b"xx, en-u-hc-h23;q=0.5")]}
    asyncio.run(asgi.LocaleMiddleware(app, among=["de", "en"])(scope, None, None))
    assert seen == [b"14:30"]
