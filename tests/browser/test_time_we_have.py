from playwright.sync_api import expect

from tests.support.browser import PHONE, answer, settle, stored, tap


def test_the_minutes_that_we_have_choose_among_the_kept_boards(open_page):
    page = open_page("snakes?board=classic&players=3", PHONE)
    tonight = page.locator(".kept-boards")
    tap(page, "Keep a copy")
    expect(tonight).to_have_count(0)
    page.goto(page.url.partition("?")[0] + "?board=goose&pace=15")
    tap(settle(page), "Keep a copy")
    things = stored(page)
    expect(tonight.locator("tbody tr")).to_have_count(2)

    box = page.get_by_label("Minutes that we have")
    box.fill("10")
    box.press("Enter")
    expect(answer(page)).to_contain_text("52%")
    expect(answer(page)).to_be_in_viewport(ratio=1)
    expect(page.locator(".stVegaLiteChart")).to_contain_text("10 minutes")
    expect(tonight.locator("tbody tr").first).to_contain_text("71%")
    for table in page.locator(".odds-table").all():
        assert table.evaluate("table => table.scrollWidth <= table.clientWidth")

    tap(page, "My Chutes and Ladders", "link")
    expect(answer(page)).to_contain_text("Chutes and Ladders")
    expect(box).to_have_value("10")
    page.get_by_role("button", name="Clear value").click()
    expect(answer(page)).to_contain_text("nine in ten")
    assert "within" not in settle(page).url and stored(page) == things
