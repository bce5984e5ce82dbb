"""A browser's storage and its tabs, as `things.js` treats them, but without a browser."""

import json
import time

from dashboard.site.mine import format_1
from dashboard.state import browser_storage
from dashboard.state.browser_storage import BrowserStorage, Report
from dashboard.state.things import Things
from dashboard.state.visit import Visit
from tests.support.states import destination


class Browser:
    def __init__(self, stored=()):
        self.stored, self.is_full = dict(stored), False

    @property
    def things(self):
        found = (browser_storage.read(*entry) for entry in self.stored.items())
        return Things.of(filter(None, found))

    @property
    def names(self):
        return sorted(thing.name for thing in self.things)

    def values_of(self, name):
        return next(thing.values for thing in self.things if thing.name == name)


class Tab:
    """It hears of other tabs' changes only when it is told to `sync`."""

    def __init__(self, browser, link):
        self.browser, self._views, self._written, self._failed = browser, {}, set(), []
        self._new_session()
        self.go(link)

    @property
    def state(self):
        return self.visit.state

    @property
    def link(self):
        """What is in the address bar."""
        return self.route + "?" + "&".join(map("=".join, self.visit.address.items()))

    def go(self, link):
        self.route = link.partition("?")[0]
        self.visit.arrive(*destination(link))
        return self._publish()

    def reload(self):
        self._written, self._failed = set(), []
        return self.wake()

    def wake(self):
        """The session has ended, and the page has not."""
        link = self.link
        self._new_session()
        return self.go(link)

    def tries(self, action):
        time.sleep(0.001)  # Things are in order of the millisecond of their last edit.
        is_done = self.visit.act("control", action)
        self._publish()
        return is_done

    def do(self, *actions):
        for action in actions:
            assert self.tries(action), self.visit.message
        return self

    def undo(self):
        self.visit.undo("undo")
        return self._publish()

    def sync(self):
        self._storage.hear(self._report())
        self.visit.unkept = self._storage.failed_ids
        self.visit.follow(self._storage.things)
        return self._publish()

    def _new_session(self):
        self.visit, self._storage = Visit(), BrowserStorage()
        self._storage.start(self._report(), format_1.migrated)
        self.visit.recall(self._views, self._storage.things)
        self.visit.unkept = self._storage.failed_ids

    def _report(self):
        stored, written = self.browser.stored, list(self._written)
        sent = {"stored": stored, "written": written, "failed": self._failed}
        return Report.from_json(_as_json(sent))

    def _publish(self):
        self._storage.keep(self.visit.things)
        self._views[self.state.TOPIC] = _as_json(self.visit.view.to_json())
        self._failed = [write for write in self._storage.writes if self._fails(*write)]
        return self

    def _fails(self, put, drop):
        for key in put.keys() - self._written:
            if self.browser.is_full:
                return True
            self.browser.stored[key] = put[key]
            self._written.add(key)
        for key in drop:
            self.browser.stored.pop(key, None)
        return False


def _as_json(value):
    return json.loads(json.dumps(value))
