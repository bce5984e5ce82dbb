"""The pages that belong to no game: those before the games in the menu, and those after."""

from dashboard.game import Pages, Questions, Section


def _questions() -> Questions:
    from dashboard.site import questions

    return {
        "": questions.HOME,
        "mine": questions.MINE,
        "data": questions.DATA,
        "hosting": questions.HOSTING,
    }


def _pages() -> Pages:
    from dashboard.site import data_page, home, hosting_page, questions
    from dashboard.site.mine import page as mine_page

    return (
        questions.HOME.shown_by(home.show),
        questions.MINE.shown_by(mine_page.show),
        questions.DATA.shown_by(data_page.show),
        questions.HOSTING.shown_by(hosting_page.show),
    )


FRONT = Section(
    name="", routes={"": "Home", "mine": "My things"}, questions=_questions, pages=_pages
)
ABOUT = Section(
    name="About",
    routes={"data": "Data and downloads", "hosting": "Put it online"},
    questions=_questions,
    pages=_pages,
)
