"""A link as a chat app fetches it."""

import urllib.request
from html.parser import HTMLParser

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Fetched(HTMLParser):
    """`tags` has the title and each meta tag; `elements` has the name of every element."""

    def __init__(self, url, **headers):
        super().__init__()
        self.source, self.tags, self.elements = get(url, **headers).decode(), {}, []
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.elements.append(tag)
        named = dict(attributes)
        if tag == "meta":
            self.tags[named.get("property") or named.get("name")] = named.get("content")

    def handle_data(self, data):
        if self.elements and self.elements[-1] == "title":
            self.tags.setdefault("title", data)


def get(url, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    with DIRECT.open(urllib.request.Request(url, headers=named), timeout=120) as response:
        return response.read()
