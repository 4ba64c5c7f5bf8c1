"""ASGI, with Starlette under uvicorn, and WSGI."""

import asyncio
import socket
from datetime import date
from wsgiref.util import setup_testing_defaults
from wsgiref.validate import validator

import httpx
import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse, StreamingResponse
from starlette.routing import Route

import momentpy as mp
from momentpy.contrib import asgi, wsgi

MARCH = {"de-AT": "März", "fr;q=0.9, qq": "mars", "ja": "3月", "../de": "March", "ru": "March"}


def month():
    return mp.format(date(2026, 3, 5), "MMMM")


async def plain(request):
    await asyncio.sleep(0.01)
    return PlainTextResponse(month() * 2, headers={"Vary": "Cookie"})


def in_a_thread(request):
    return PlainTextResponse(month() * 2)


async def streamed(request):
    async def chunks():
        for _ in range(2):
            await asyncio.sleep(0.01)
            yield month()

    return StreamingResponse(chunks())


def streamed_from_a_thread(request):
    return StreamingResponse(month() for _ in range(2))


def test_concurrent_requests_under_uvicorn():
    handlers = (plain, in_a_thread, streamed, streamed_from_a_thread)
    app = Starlette(
        routes=[Route(f"/{handler.__name__}", handler) for handler in handlers],
        middleware=[Middleware(asgi.LocaleMiddleware, among=["en", "de", "fr", "ja"])],
    )
    requests = [(handler.__name__, header) for handler in handlers for header in MARCH] * 4

    async def ask(listener):
        server = uvicorn.Server(uvicorn.Config(app, lifespan="on", log_level="error"))
        serving = asyncio.create_task(server.serve([listener]))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as client:
            responses = await asyncio.gather(
                *(client.get(path, headers={"Accept-Language": each}) for path, each in requests)
            )
        server.should_exit = True
        await serving
        return responses

    with socket.create_server(("127.0.0.1", 0)) as listener:
        responses = asyncio.run(ask(listener))
    for (path, header), response in zip(requests, responses, strict=True):
        assert response.text == MARCH[header] * 2
        assert (
            response.headers["vary"] == ("Cookie, " if path == "plain" else "") + "Accept-Language"
        )


def call_wsgi(app, header, started):
    environ = {"HTTP_ACCEPT_LANGUAGE": header, "QUERY_STRING": ""}
    setup_testing_defaults(environ)
    return validator(wsgi.LocaleMiddleware(app))(environ, lambda *start: started.append(start[1]))


def test_interleaved_wsgi_bodies_keep_their_locales_and_leak_none():
    closed_in = []

    def app(environ, start_response):
        start_response("200 OK", [("Content-Type", "text/plain")])
        try:
            while True:
                yield month().encode()
        finally:
            closed_in.append(mp.get_locale().name)

    bodies = [call_wsgi(app, header, []) for header in ("de", "it")]
    for _ in range(2):
        assert [next(body).decode() for body in bodies] + [month()] == ["März", "marzo", "March"]
    for body in bodies:
        body.close()
    assert closed_in == ["de", "it"]


@pytest.mark.parametrize(
    ("existing", "expected"),
    [
        (["Cookie", "Origin"], ["Cookie, Origin, Accept-Language"]),
        (["accept-language, Cookie"], ["accept-language, Cookie"]),
        (["*"], ["*"]),
    ],
)
def test_an_existing_vary_is_kept(existing, expected):
    def app(environ, start_response):
        start_response("204 No Content", [("vary", value) for value in existing])
        return []

    started = []
    call_wsgi(app, "de", started).close()
    assert [value for _, value in started[0]] == expected


@pytest.mark.parametrize("module", [asgi, wsgi])
def test_a_wrong_among_fails_at_start_up(module):
    with pytest.raises(mp.LocaleNotFoundError):
        module.LocaleMiddleware(None, among=["german"])


@pytest.mark.parametrize("calendar", ["islamic", "japanese", "persian", "hebrew"])
def test_a_visitors_calendar_does_not_break_a_page(calendar):
    def page(request):
        return PlainTextResponse(mp.format(date(1850, 3, 5), "LL"))

    def wsgi_page(environ, start_response):
        start_response("200 OK", [])
        return [page(None).body]

    options = {"headers": {"Accept-Language": f"en-u-ca-{calendar}"}}
    app = asgi.LocaleMiddleware(Starlette(routes=[Route("/", page)]))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), **options)
    assert asyncio.run(client.get("http://localhost/")).text == "March 5, 1850"
    client = httpx.Client(
        transport=httpx.WSGITransport(wsgi.LocaleMiddleware(wsgi_page)), **options
    )
    assert client.get("http://localhost/").text == "March 5, 1850"
