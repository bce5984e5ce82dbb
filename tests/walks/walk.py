"""A seeded random walk over one page, which knows nothing of how the pages are made.

After each step the page must be clean, and a fresh visitor at its address must see the same. A tap
must also do the same for both, which it does not if old taps are played again. And each thing in
the browser's storage that the step did not edit must be as it was.

A friend has a club's ladder without its form, so there the fresh visitor comes a second time, with
the same things. On the other pages of Homeworlds they have its players by number.

A step uses any visible control, or several at once on a slow line. Or it goes Back, reloads, visits
another page, tab or friend's link, cuts the connection, or restarts the server or the browser.
"""

import random
import re
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import TimeoutError as TimedOut

from dashboard.openings.state import clubs
from dashboard.shop.state.colours import BOX_COLOURS
from dashboard.site.routes import ROUTES
from tests.dashboard.test_links import LINKS
from tests.support.browser import cut_off, go_by_menu, new_visitor, settle, stored, tap
from tests.support.sample_clubs import CLUB_LINKS, CLUBS, LADDER
from tests.support.tabs import forget
from tests.walks import looking, using

# The history is, and a newly dealt secret, and the colours of the next game.
OWN_TO_A_VISITOR = ("Undo", "New game", "Start again", "Keep a copy", "Back to my latest game")
OPENS_A_THING = ("Open “", "Update “")
FRIENDS = [
    link for link in LINKS if re.match(r"(snakes[-a-z]*|shop|shop-play)\?", link)
] + CLUB_LINKS
EDITING = ("use", "use_and_undo", "hurry", "cut", "sleep", "restart")  # The last three tap on.
BOX_EDITS = r"(?i)undo|" + "|".join(BOX_COLOURS)
HALF_DONE = (
    "swapping=",
    "jump-from=",
    "new-size=",
    "renaming=",
    "entry-",
)  # Undo goes back past these too.
# Each kind of step, and how often it is taken beside the others.
STEPS = {
    "use": 12,
    "use_and_undo": 2,
    "hurry": 2,
    "back": 1,
    "reload": 1,
    "cut": 1,
    "sleep": 1,
    "wander": 1,
    "restart": 0.6,
    "other_tab": 2,
    "friend": 2,
    "reopen": 1,
}


def walk(tabs, server, route, width, seed, length, kinds=tuple(STEPS)):
    """Take so many steps of these kinds, and give what was done in each.

    With an odd seed, a visitor to Homeworlds begins with a club of their own.
    """
    pick = random.Random(f"{route} {width} {seed}")
    with tabs.blank(width) as page, tabs.blank(width) as fresh:
        if route.startswith("openings") and seed % 2:
            page.goto(f"{server.url}/{LADDER}")
            tap(settle(page), "Keep a copy")
        page.goto(f"{server.url}/{route}")
        walker = Walker(settle(page), fresh, server, pick)
        try:
            for kind in pick.choices(kinds, [STEPS[kind] for kind in kinds], k=length):
                walker.step(kind)
        except Exception as error:
            error.add_note(f"At {walker.page.url}, after:\n  " + "\n  ".join(walker.steps))
            raise
        finally:
            walker.close()
    return walker.steps


class Walker:
    """Each of `STEPS` is a method. The tab called `fresh` stands for a new visitor."""

    def __init__(self, page, fresh, server, pick):
        self.page, self.fresh, self.server, self.pick = page, fresh, server, pick
        self.steps, self.last_picture = [], None
        self.other, self.reopened, self.opened = None, None, set()

    def close(self):
        if self.reopened:
            self.reopened.close()

    def step(self, kind):
        self.steps.append(kind)
        before, self.opened = stored(self.page), set()
        self._was_on_mine = self._is_own_page()
        getattr(self, kind)()
        self._check_things(before, may_edit=kind in EDITING)
        self._check()

    def other_tab(self):
        """Go to the visitor's second tab, which may by now be well behind the first."""
        if self.other is None:
            self.other = self._new_tab(self.page.context, self.page.url)
        self.page, self.other = self.other, self.page
        self.page.bring_to_front()
        self._settle()

    def friend(self):
        """A friend's link to a page of the same game, if there is one."""
        game = self._path().strip("/").partition("-")[0]
        link = self.pick.choice([each for each in FRIENDS if each.startswith(game)] or FRIENDS)
        self.steps[-1] += f" {link[:60]}"
        self.page.goto(f"{self.server.url}/{link}")
        self._settle()

    def reopen(self):
        """Close the browser, and open this page next week, with no query."""
        context, size, route = self.page.context, self.page.viewport_size, self._path()
        kept = context.storage_state()
        for tab in filter(None, (self.page, self.other)):
            tab.goto(f"{self.server.url}/_stcore/health")  # No script here writes after the wipe.
            forget(tab)  # The tab is used again, for another visitor.
            tab.goto("about:blank")
        later = new_visitor(context.browser, size["width"], storage_state=kept)
        self.page, self.other = self._new_tab(later, self.server.url + route), None
        self.close()
        self.reopened = later

    def use(self):
        if not any(map(self._count, using.USES)):  # Such a page is only for reading.
            return
        selector, place = self._any_control()
        if selector == using.PICTURE:
            self._tap_for_both(place)
        else:
            self._use(selector, place)
        self._settle()

    def use_and_undo(self):
        before, address = looking.seen(self.page, own=True), self.page.url
        folds = looking.open_folds(self.page)
        self.use()
        undo = self.page.get_by_role("button", name="Undo", exact=True)
        is_an_action = self.page.url != address and self._path() == urlsplit(address).path
        if (
            is_an_action
            and undo.count()
            and not self._is_own_page()
            and not any(half_done in address for half_done in HALF_DONE)
            and "Undo" not in self.steps[-1]
        ):
            self._note_the_open_thing()
            undo.click()
            looking.unfold_like(self._settle(), folds)  # Another game may have had no such fold.
            self._expect(before, "Undo went elsewhere")

    def hurry(self):
        """Several controls on a slow line, none waiting for the page."""
        self.page.evaluate("line.lag = 400")
        self.page.set_default_timeout(1_500)
        for _ in range(3):
            with suppress(TimedOut, LookupError):  # It, or the whole page, may have gone by now.
                self._use(*self._any_control())
        self.page.set_default_timeout(30_000)
        self._settle()
        self.page.keyboard.press("Escape")
        self.page.evaluate("line.lag = 0")
        self._settle()

    def back(self):
        self.page.go_back()
        if self.page.url == "about:blank":
            self.page.go_forward()
        self._settle()

    def reload(self):
        before = looking.seen(self.page, own=True)
        folds = looking.open_folds(self.page)
        self.page.reload()
        looking.unfold_like(settle(self.page), folds)
        self._expect(before, "A reload changed the page")

    def cut(self, ends_session=False):
        """A tap while the line is down does nothing, then or later."""
        before, keys = looking.seen(self.page, own=True), self.page.locator(using.KEYS)
        with cut_off(self.page, forget=ends_session):
            if keys.count():
                using.any_of(keys, self.pick).dispatch_event("click")
        self._expect(before, "A cut changed the page")
        self._tap_on()

    def sleep(self):
        self.cut(ends_session=True)

    def restart(self):
        before = looking.seen(self.page, own=True)
        self.server.restart()
        self._expect(before, "A restart changed the page")
        self._tap_on()

    def wander(self):
        """Go to another page, perhaps reload there, and come back by the menu, or else by Back."""
        here, before = ROUTES[self._path().strip("/")], looking.seen(self.page, own=True)
        folds = looking.open_folds(self.page)
        address = self.page.url
        # With nothing made, the page may open the visitor's own board or box instead.
        is_only_a_look = "thing=" not in address and len(stored(self.page))
        there = self.pick.choice(
            [route for route in ROUTES.values() if route.title and route != here]
        )
        self.steps[-1] += f" to {there.title}"
        go_by_menu(self.page, there.group, there.title)
        if self.pick.random() < 0.5:
            self.page.reload()
            settle(self.page)
        if here.title:
            go_by_menu(self.page, here.group, here.title)
        else:
            self.page.go_back()
        looking.unfold_like(settle(self.page), folds)
        if not any(half_done in address for half_done in HALF_DONE) and not is_only_a_look:
            self._expect(before, "Work was lost")

    def _tap_on(self):
        """A player goes on with the keys that they were using."""
        if self.last_picture is not None and self.last_picture < self._count(using.PICTURE):
            self._tap_for_both(self.last_picture)

    def _any_control(self):
        controls = [(kind, n) for kind in using.USES for n in range(self._count(kind))]
        return self.pick.choices(controls, [using.USES[kind][1] for kind, _ in controls])[0]

    def _count(self, selector):
        return self._controls(self.page, selector).count()

    def _controls(self, page, selector):
        return page.locator(".stMain").locator(selector).filter(visible=True)

    def _use(self, selector, place):
        control = self._controls(self.page, selector).nth(place)
        name = control.text_content()[:30]
        self._note_the_open_thing()
        done = using.USES[selector][0](control, self.pick)
        self.steps[-1] += f" | {selector[:14]} {name!r}: {done!r}"
        return done

    def _tap_for_both(self, place):
        """The fresh visitor, who is still at this address, taps the same key."""
        is_beside = self.fresh.url == self.page.url and not self._is_own_page()
        has_draft = any(box.input_value() for box in self.page.locator(".stTextInput input").all())
        name, self.last_picture = self._use(using.PICTURE, place), place
        is_own = name in OWN_TO_A_VISITOR or name.startswith(OPENS_A_THING)
        if is_beside and not has_draft and not is_own:
            self.fresh.get_by_role("button", name=name, exact=True).first.click()
            theirs, ours = self._in_common(settle(self.fresh)), self._in_common(self._settle())
            assert ours == theirs, (
                f"A tap was recorded wrongly: {looking.differences(ours, theirs)}"
            )
        self._settle()

    def _new_tab(self, context, url):
        tab = context.new_page()
        tab.set_viewport_size(self.page.viewport_size)
        tab.errors = []
        tab.on("pageerror", lambda error: tab.errors.append(error))
        tab.goto(url)
        return settle(tab)

    def _note_the_open_thing(self):
        self.opened.update(parse_qs(urlsplit(self.page.url).query).get("thing", []))

    def _is_own_page(self):
        """No link holds what it shows."""
        return self._path() == "/mine"

    def _check_things(self, before, may_edit):
        """A step may edit the open thing, a box by its colours, or a thing by its buttons."""
        after, step = stored(self.page), self.steps[-1]
        if not may_edit:
            assert after == before, f"Looking changed a thing: {before} became {after}"
        if "hurry" in step:  # An earlier control may have opened it.
            self._note_the_open_thing()
        for thing in before:
            its_buttons = rf"{re.escape(thing.name)}|Undo|Save name"
            is_in_reach = (
                thing.id in self.opened
                or (thing.kind == "box" and re.search(BOX_EDITS, step))
                or (thing.kind == "club" and "Update “" in step)
                or (self._was_on_mine and re.search(its_buttons, step))
            )
            assert is_in_reach or after.get(thing.id) == thing, f"{thing} was changed"

    def _settle(self):
        self.page.wait_for_timeout(100)
        return settle(self.page)

    def _path(self):
        return urlsplit(self.page.url).path

    def _is_own_ladder(self):
        query = parse_qs(urlsplit(self.page.url).query)
        is_own = any(map(stored(self.page).get, query.get("thing", [])))
        return self._path() == "/openings-players" and is_own

    def _in_common(self, tab):
        """What this tab shows, of all that a link to the page holds."""
        if self._path() == "/openings-players" or "club=" not in self.page.url:
            return looking.seen(tab)
        kept = stored(self.page).of_kind(clubs.CLUB)
        known = [*CLUBS, *(clubs.unpacked(thing.values["club"]) for thing in kept)]
        names = {name for club in known for name in club.players}
        return looking.nameless(looking.seen(tab), names)

    def _expect(self, before, otherwise):
        now = looking.seen(self._settle(), own=True)
        assert now == before, f"{otherwise}: {looking.differences(before, now)}"

    def _check(self):
        thrown = [error for error in self.page.errors if isinstance(error, Exception)]
        faults = looking.faults(self.page) + thrown
        assert not faults, faults
        self._bring_a_fresh_visitor()
        if self._is_own_ladder():
            ours, theirs = looking.ladder(self.page), looking.ladder(self.fresh)
            assert ours == theirs, f"A friend's ladder differs: {ours} and {theirs}"
            self._bring_a_fresh_visitor(self.page.evaluate("Object.entries(localStorage)"))
        looking.unfold_like(self.fresh, looking.open_folds(self.page))
        assert not looking.faults(self.fresh), looking.faults(self.fresh)
        ours, theirs = self._in_common(self.page), self._in_common(self.fresh)
        if not self._is_own_page():
            assert ours == theirs, f"A fresh visitor differs: {looking.differences(ours, theirs)}"

    def _bring_a_fresh_visitor(self, kept=()):
        """To this address, with only these entries in their browser's storage."""
        forget(self.fresh)
        if kept:
            self.fresh.evaluate("all => all.forEach((each) => localStorage.setItem(...each))", kept)
        self.fresh.goto(self.page.url)
        assert not looking.faults(settle(self.fresh)), looking.faults(self.fresh)
