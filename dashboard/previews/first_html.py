"""Streamlit's empty HTML, with a link's Open Graph tags and its answer put in."""

import re
from pathlib import Path

import streamlit as st
from markupsafe import Markup, escape

from dashboard.previews.addresses import Addresses
from dashboard.previews.preview import Preview
from dashboard.site import heading
from dashboard.site.brand import NAME, PURPOSE
from dashboard.site.routes import ROUTES, tab_title_at, title_at
from dashboard.state import links
from dashboard.ui import html, scripts
from dashboard.ui.answer import without_stress
from dashboard.ui.html import joined, tag

PLAIN_QUERY = "plain"  # Asks for a page's plain picture.
PICTURE_SIZE = (1200, 630)
DASHBOARD = Path(__file__).parent.parent


def _source(*names: str) -> Markup:
    return Markup("\n".join((DASHBOARD / name).read_text(encoding="utf-8") for name in names))


STYLE = _source("ui/styles/top.css", "previews/first_sight.css")
SCRIPT = _source("previews/first_sight.js")


def filled(empty: str, route: str, asked: str, preview: Preview, addresses: Addresses) -> str:
    """`asked` is the query as it came.

    Streamlit's note for readers without scripts goes, as a chat might quote it.
    """
    before_title, after_title = re.split("<title>.*?</title>", empty)
    before_note, after_note = re.split("(?s)<noscript>.*?</noscript>", after_title)
    tags, sight = _tags(route, asked, preview, addresses), _first_sight(route, preview)
    return "".join([before_title, tags, scripts.preloads(), before_note, sight, after_note])


def _tags(route: str, asked: str, preview: Preview, addresses: Addresses) -> Markup:
    """A chat app may send its readers to `og:url`.

    So it keeps the query as it came wherever the page may have something to say about that.
    """
    title = title_at(route, preview.state)
    query = PLAIN_QUERY if preview.state is None else links.query(preview.state)
    keeps_the_query = preview.state is None or preview.is_outdated
    description = _description(preview)
    properties = {
        "og:type": "website",
        "og:site_name": NAME,
        "og:title": title,
        "og:description": description,
        "og:url": addresses.page(route, asked if keeps_the_query else query),
        "og:image": addresses.picture(route, query),
        "og:image:type": "image/png",
        "og:image:width": PICTURE_SIZE[0],
        "og:image:height": PICTURE_SIZE[1],
        "og:image:alt": f"{title} {description}",
    }
    names = {
        "description": description,
        "twitter:card": "summary_large_image",
        "public-url": addresses.root if addresses.is_public else None,  # For "Copy link".
    }
    return joined(
        [
            tag("title", tab_title_at(route, preview.state)),
            *(_meta("property", *pair) for pair in properties.items()),
            *(_meta("name", *pair) for pair in names.items()),
        ]
    )


def _description(preview: Preview) -> str:
    return without_stress(preview.answer.sentence) if preview.answer else PURPOSE


def _meta(kind: str, key: str, content: object) -> Markup:
    if content is None:
        return Markup()
    return Markup(f'\n<meta {kind}="{key}" content="{escape(content)}">')


def _first_sight(route: str, preview: Preview) -> Markup:
    """The page's heading and answer, where the page will draw them. A notice would move them."""
    if preview.state is None or not preview.is_the_pages or preview.is_outdated:
        return Markup()
    room_for_tabs = tag("div", class_="tabs") if ROUTES[route].game else ""
    header = heading.draw(route, preview.state, is_live=False)
    said = html.paragraph(PURPOSE)
    if preview.answer:
        said = html.answer(preview.answer, is_refusal=preview.is_refusal)
    parts = tag("div", room_for_tabs, header, class_="picture"), tag("div", said, class_="stHtml")
    return tag(
        "div",
        tag("style", STYLE),
        tag("div", *parts, class_="column"),
        tag("script", Markup("{"), SCRIPT, Markup("}")),
        id="first-sight",
        data_topic=preview.state.TOPIC,
        data_link="bare" if preview.is_bare else "full",
        style=f"color:{_themed('textColor')};background:{_themed('backgroundColor')}",
    )


def _themed(colour: str) -> str:
    light, dark = (st.get_option(f"theme.{theme}.{colour}") for theme in ("light", "dark"))
    return f"light-dark({light}, {dark})"
