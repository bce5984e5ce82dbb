"""Each page's first HTML, and its picture, over HTTP. Neither waits long for heavy work."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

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

LONGEST_STEP = 0.15  # Seconds that count of each step; the rest is taken to be loading code.
STREAMLITS_HTML = Path(file_util.get_static_dir(), "index.html").read_text(encoding="utf-8")

log = logging.getLogger("tabletop-odds")


class Allowance(NamedTuple):
    """Seconds of work, and seconds by the clock, after which the plain preview is given."""

    work: float
    wait: float
    threads: ThreadPoolExecutor


# Ranking even a small club takes over half a second on a slow host, and stopped work is not kept.
SENTENCES = Allowance(work=1, wait=3, threads=ThreadPoolExecutor(8))
PICTURES = Allowance(work=6, wait=10, threads=ThreadPoolExecutor(2))
PLAIN_PICTURES = Allowance(work=20, wait=20, threads=ThreadPoolExecutor(1))


def routes() -> list[Route]:
    base = _base()
    pages = [Route(f"{base}/{route}", partial(_page, route)) for route in ROUTES]
    pictures = [
        Route(f"{base}/{picture_path(route)}", partial(_picture, route)) for route in ROUTES
    ]
    return [*pages, *pictures]


async def _page(route: str, request: Request) -> Response:
    query = _query(request)
    found = await _within(SENTENCES, partial(preview.of, route, query)) or preview.PLAIN
    addresses = Addresses.of(request, _base(), os.environ.get(PUBLIC_URL))
    html = first_html.filled(STREAMLITS_HTML, route, query, found, addresses)
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})


async def _picture(route: str, request: Request) -> Response:
    query = _query(request)
    if query != first_html.PLAIN_QUERY and (
        png := await _within(PICTURES, partial(preview.picture, route, query))
    ):
        return Response(png, media_type="image/png", headers={"Cache-Control": "max-age=3600"})
    if png := await _within(PLAIN_PICTURES, partial(preview.plain_picture, route)):
        return Response(png, media_type="image/png", headers={"Cache-Control": "no-cache"})
    return Response(status_code=503, headers={"Retry-After": "10"})


async def _within(allowance: Allowance, work: Callable[[], T]) -> T | None:
    """None if it takes too long, or fails: the page itself will then say why."""

    def do() -> T | None:
        try:
            with pool.visitor(_timer(allowance.work)):
                return work()
        except BusyError:
            return None
        except Exception:
            log.exception("A preview failed")
            return None

    try:
        return await asyncio.wait_for(
            asyncio.wrap_future(allowance.threads.submit(do)), allowance.wait
        )
    except TimeoutError:
        return None


def _timer(seconds: float) -> Callable[[], bool]:
    """Gives a function that says whether the time is up."""
    last_asked = time.monotonic()

    def is_up() -> bool:
        nonlocal seconds, last_asked
        now = time.monotonic()
        seconds -= min(now - last_asked, LONGEST_STEP)
        last_asked = now
        return seconds < 0

    return is_up


def _query(request: Request) -> str:
    return request.scope["query_string"].decode(errors="replace")


def _base() -> str:
    """The sub-path, such as `/odds`; or nothing."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
