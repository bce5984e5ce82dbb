"""Each page's first HTML, and its picture, over HTTP. Neither waits long for heavy work."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from streamlit import file_util

from dashboard.previews import first_html, preview
from dashboard.previews.addresses import PUBLIC_URL, Addresses, picture_path
from dashboard.server import pool
from dashboard.server.errors import BusyError
from dashboard.site.routes import ROUTES

T = TypeVar("T")

SENTENCE_WAIT, PICTURE_WAIT = 3, 30  # Seconds, after which the plain preview is given.
HANDOVER = 2  # Seconds for which its work goes on after that, for the page to take it over.
STREAMLITS_HTML = Path(file_util.get_static_dir(), "index.html").read_text(encoding="utf-8")

log = logging.getLogger("tabletop-odds")
_threads = ThreadPoolExecutor(2 * pool.MOST_TASKS)  # So that those who wait hold up no others.


def routes() -> list[Route]:
    base = _base()
    pages = [Route(f"{base}/{route}", partial(_page, route)) for route in ROUTES]
    pictures = [
        Route(f"{base}/{picture_path(route)}", partial(_picture, route)) for route in ROUTES
    ]
    return [*pages, *pictures]


async def _page(route: str, request: Request) -> Response:
    query = _query(request)
    found = await _within(SENTENCE_WAIT, partial(preview.of, route, query)) or preview.PLAIN
    addresses = Addresses.of(request, _base(), os.environ.get(PUBLIC_URL))
    html = first_html.filled(STREAMLITS_HTML, route, query, found, addresses)
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})


async def _picture(route: str, request: Request) -> Response:
    query = _query(request)
    if query != first_html.PLAIN_QUERY and (
        png := await _within(PICTURE_WAIT, partial(preview.picture, route, query))
    ):
        return Response(png, media_type="image/png", headers={"Cache-Control": "max-age=3600"})
    if png := await _within(PICTURE_WAIT, partial(preview.plain_picture, route)):
        return Response(png, media_type="image/png", headers={"Cache-Control": "no-cache"})
    return Response(status_code=503, headers={"Retry-After": "10"})


async def _within(seconds: float, work: Callable[[], T]) -> T | None:
    """None if it takes too long, or fails: the page itself will then say why."""
    deadline = time.monotonic() + seconds + HANDOVER

    def check_is_wanted() -> None:
        if time.monotonic() > deadline:
            raise BusyError

    def do() -> T | None:
        try:
            with pool.visitor(check_is_wanted):
                return work()
        except BusyError:
            return None
        except Exception:
            log.exception("A preview failed")
            return None

    try:
        return await asyncio.wait_for(asyncio.wrap_future(_threads.submit(do)), seconds)
    except TimeoutError:
        return None


def _query(request: Request) -> str:
    return request.scope["query_string"].decode(errors="replace")


def _base() -> str:
    """The sub-path, such as `/odds`; or nothing."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
