"""Browser tabs for new visitors. Each is wiped and used again, which is far quicker."""

from contextlib import contextmanager

from tests.support.browser import DESKTOP, new_visitor


def forget(page):
    """Leave the tab with nothing that a visitor made."""
    if page.url.startswith("http"):
        page.evaluate("localStorage.clear(); sessionStorage.clear()")


class Tabs:
    def __init__(self, browser):
        self.browser, self._spare = browser, []

    @contextmanager
    def blank(self, width=DESKTOP):
        """`page.errors` and `page.requests` record what happens in it."""
        page = self._spare.pop() if self._spare else self._new()
        page.errors, page.requests = [], []
        page.set_viewport_size({"width": width, "height": 900})
        page.set_default_timeout(30_000)
        try:
            yield page
        except BaseException:
            page.context.close()
            raise
        self._wipe(page)
        self._spare.append(page)

    def _new(self):
        page = new_visitor(self.browser).new_page()
        page.on("console", lambda message: message.type == "error" and page.errors.append(message))
        page.on("pageerror", lambda error: page.errors.append(error))
        page.on("request", lambda request: page.requests.append(request.url))
        return page

    def _wipe(self, page):
        for other in page.context.pages:
            if other is not page:
                other.close()
        page.context.set_offline(False)
        forget(page)
        page.goto("about:blank")
        page.mouse.move(0, 0)
        tools = page.context.new_cdp_session(page)
        tools.send("Page.resetNavigationHistory")
        tools.detach()
