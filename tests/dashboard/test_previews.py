"""Links as a chat app sees them, from a real server and with no browser."""

import io
import shutil
from urllib.parse import quote

import pytest
from PIL import Image

from analytics import InputError
from dashboard.previews import addresses, first_html, preview
from dashboard.site.brand import PURPOSE
from dashboard.site.routes import ROUTES, question_at
from tests.dashboard.test_links import LINKS
from tests.support.previews import Fetched, get
from tests.support.processes import COMMAND, run, serving, wait_for
from tests.support.states import opened
from tests.support.tables import TWO_GAMES
from tests.support.visitor import ask
from tests.support.wording import says

HOSTILE = '"><script>x</script>&amp;**\\g<0>'
OPENINGS_ROUTES = ["openings", "openings-games", "openings-players"]
LOST = f"data=upload-123abc&cells={'_'.join(['200-150'] * 6 + ['200-100'] * 30)}"


@pytest.fixture(scope="module")
def server(built, tmp_path_factory):
    path = shutil.copy(built.path, tmp_path_factory.mktemp("previewed"))
    with serving(path) as running:
        running.store = path
        yield running


def previewed(server, link):
    """A slow machine gives the plain preview until a sender's page has done the work."""
    url = f"{server.url}/{link}" if link else server.url
    if is_plain(Fetched(url)):
        ask(server.url, link)
    return wait_for(lambda: not is_plain(page := Fetched(url)) and page)


def is_plain(page):
    return page.tags["og:image"].endswith("?plain")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "said"),
    [
        (f"openings?{LOST}", ["Open with"]),
        (f"openings?{LOST}&model=skill", ["not", "“Equal players”"]),
        (f"openings-games?{LOST}&model=skill&seat=second", ["not", "“Equal players”"]),
        (f"openings?{LOST}&seat=second&against=B1-Y2-G3", ["star sizes alone"]),
        (f"openings-players?{LOST}", ["link", "no players"]),
        ("shop-strategies?first=rrrrr", ["After opening", "red, red, red, red, red"]),
    ],
    ids=range(6),
)
def test_a_sentence_needs_no_small_print_to_be_true(server, link, said):
    first_sentence = previewed(server, link).tags["og:description"].partition(". ")[0]
    assert says(first_sentence, *said)


@pytest.mark.slow
@pytest.mark.parametrize("link", sorted({*ROUTES, *LINKS}), ids=lambda link: link[:60])
def test_a_preview_has_the_pages_sentence(server, link):
    said, _ = ask(server.url, link)
    tags, question = previewed(server, link).tags, question_at(link.partition("?")[0])
    assert tags["og:title"].endswith(question.text) and tags["title"].startswith(tags["og:title"])
    if link.startswith("shop-play?"):
        said, _ = ask(server.url, tags["og:url"].removeprefix(f"{server.url}/"))
    assert (said or PURPOSE).startswith(" ".join(tags["og:description"].split()))
    assert tags["og:description"].endswith((".", "!"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("snakes", "Snakes and ladders: How long does a game take?"),
        ("shop?level=classic", "Mastermind: What do I guess next?"),
        ("shop-lock", "The lock riddle: What opens the lock?"),
        ("openings", "Homeworlds: Which homeworld should I pick?"),
        ("mine", "What have I kept?"),
    ],
)
def test_a_preview_names_its_game(server, link, title):
    assert previewed(server, link).tags["og:title"] == title


def test_a_damaged_links_preview_names_its_game(server):
    page = Fetched(f"{server.url}/openings?seat=nowhere")
    assert is_plain(page)
    assert page.tags["og:title"] == "Homeworlds: Which homeworld should I pick?"


@pytest.mark.slow
@pytest.mark.parametrize("route", ROUTES)
def test_every_route_has_a_picture_of_the_stated_size(server, route):
    tags = previewed(server, route).tags
    assert tags["og:image"].startswith(f"{server.url}/preview/")
    image = Image.open(io.BytesIO(get(tags["og:image"])))
    assert (image.format, image.size) == ("PNG", (1200, 630))
    assert image.size == (int(tags["og:image:width"]), int(tags["og:image:height"]))


def test_the_picture_is_the_links_own(store):
    pictures = {preview.picture("snakes-live", query) for query in ("", "tokens=40-3")}
    assert len(pictures - {None, preview.plain_picture("snakes-live")}) == 2


@pytest.mark.parametrize(
    "query",
    ["players=99", "check=0000&players=3", "playrs=3", "jumps=%ff%00", "x=" + "9" * 20_000],
    ids=lambda query: query[:20],
)
def test_a_damaged_link_gets_the_plain_preview(server, query):
    page = Fetched(f"{server.url}/snakes?{query}")
    assert page.tags["og:description"] == PURPOSE
    assert page.tags["og:title"].startswith("Snakes and ladders")
    assert page.tags["og:image"] == f"{server.url}/preview/snakes.png?plain"
    assert page.tags["og:url"] == f"{server.url}/snakes?{query}"
    assert "first-sight" not in page.source and 'id="root"' in page.source
    assert get(f"{server.url}/preview/snakes.png?{query}") == get(page.tags["og:image"])


@pytest.mark.slow
@pytest.mark.parametrize("added", ["__sign=a.b&__theme=dark", "mibextid=Zxz2cZ", "lang=en"])
def test_what_an_app_added_changes_no_preview(server, added):
    sent = previewed(server, "snakes?players=3").tags
    link = sent["og:url"].removeprefix(f"{server.url}/")
    assert previewed(server, f"{link}&{added}").tags == sent
    picture = sent["og:image"]
    assert (
        get(f"{picture}&{added}") == get(picture) != get(f"{server.url}/preview/snakes.png?plain")
    )


def test_a_link_with_no_answer_previews_the_reason(server):
    link = "snakes?squares=12&jumps=6-1.7-1.8-1.9-1.10-1.11-1"
    said, alerts = ask(server.url, link)
    assert previewed(server, link).tags["og:description"] == said and not alerts


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.parametrize("played", ["guesses=rgbyp", "guesses=rgbyp&gave-up=1", "guess=rgbyp"])
def test_a_challenge_previews_neither_secret_nor_guesses(server, played):
    challenge = previewed(server, "shop-play?puzzle=5")
    page = previewed(server, f"shop-play?puzzle=5&{played}")
    assert page.tags == challenge.tags
    assert not any(word in page.source for word in ("rgbyp", "secret was", "first-sight"))
    picture = f"{server.url}/preview/shop-play.png?puzzle=5"
    assert get(f"{picture}&{played}") == get(picture)


@pytest.mark.slow
def test_a_players_name_stays_text(server, tmp_path):
    header, *games = TWO_GAMES.splitlines()
    columns = header.split(",")
    row = dict(zip(columns, games[0].split(","), strict=True))
    row["first_player"] = '"' + HOSTILE.replace('"', '""') + '"'
    (tmp_path / "games.csv").write_text("\n".join([header, *[",".join(row.values())] * 9]))
    imported = run(
        "openings", "import", tmp_path / "games.csv", "--name", "club", "--store", server.store
    )
    assert imported.returncode == 0, imported.stderr
    page = previewed(server, f"openings-players?data=club&who={quote(HOSTILE)}")
    assert HOSTILE in page.tags["og:description"].replace("\u2060", "")
    assert page.elements.count("script") == Fetched(f"{server.url}/data").elements.count("script")


@pytest.mark.slow
def test_a_preview_follows_the_store(store, tmp_path):
    built_in = preview.of("data", "").answer
    assert preview.of("openings-games", "data=club") == preview.PLAIN
    (tmp_path / "games.csv").write_text(TWO_GAMES)
    assert run("openings", "import", tmp_path / "games.csv", "--name", "club").returncode == 0
    assert says(preview.of("openings-games", "data=club").answer.detail, "From 2 games", "club")
    assert preview.of("data", "").answer == question_at("data").answer(opened("data").state)
    assert preview.of("data", "").answer == built_in


@pytest.mark.parametrize("route", ["openings", "openings-games"])
@pytest.mark.parametrize("view", ["data=bga", "data=league&seat=second&against=B1"])
def test_a_preview_names_a_prior_that_is_not_the_default_once(store, route, view):
    answer = preview.of(route, f"{view}&mean=35&strength=50").answer
    assert says(answer.sentence, "prior", "50 games", "35%")
    assert "prior" not in answer.detail


@pytest.mark.parametrize("query", ["", "mean=50&strength=2", "model=pooled&mean=35&strength=50"])
def test_a_preview_names_no_prior_that_is_the_default_or_unused(store, query):
    assert "prior" not in preview.of("openings", query).answer.sentence


@pytest.fixture(scope="module")
def sent_before_growing(server, tmp_path_factory):
    """Each route's link to a dataset of 12 games, which now has 30."""
    file = tmp_path_factory.mktemp("season") / "games.csv"

    def add(games, day):
        rows = [f"2026-01-{day},player1,player{n + 2},SM,LL,1" for n in range(games)]
        file.write_text("\n".join(["date,p1,p2,first,second,result", *rows]))
        options = ["--name", "season", "--add", "--store", server.store]
        imported = run("openings", "import", file, *options)
        assert imported.returncode == 0, imported.stderr

    add(12, day=20)
    sent = {route: previewed(server, f"{route}?data=season").tags for route in OPENINGS_ROUTES}
    add(18, day=27)
    return {route: tags["og:url"].removeprefix(f"{server.url}/") for route, tags in sent.items()}


@pytest.mark.slow
@pytest.mark.parametrize("route", OPENINGS_ROUTES)
def test_a_link_to_a_dataset_that_has_grown_previews_todays_games(
    server, sent_before_growing, route
):
    link = sent_before_growing[route]
    tags, today = previewed(server, link).tags, previewed(server, f"{route}?data=season").tags
    assert says(tags["og:description"], "30 games")
    assert tags["og:image"] == today["og:image"]
    old_picture = f"{server.url}/preview/{link.replace('?', '.png?')}"
    plain_picture = f"{server.url}/preview/{route}.png?plain"
    assert get(old_picture) == get(tags["og:image"]) != get(plain_picture)
    assert tags["og:url"] == f"{server.url}/{link}"
    said, alerts = ask(server.url, link)
    assert said.startswith(tags["og:description"]) and "has changed" in str(alerts)


@pytest.mark.slow
@pytest.mark.parametrize("route", OPENINGS_ROUTES)
def test_a_damaged_link_to_a_dataset_that_has_grown_gets_the_plain_preview(
    server, sent_before_growing, route
):
    link = sent_before_growing[route]
    previewed(server, link)
    assert is_plain(Fetched(f"{server.url}/{link.partition('&cells=')[0]}"))
    assert is_plain(Fetched(f"{server.url}/{link}&min-turns=1"))


@pytest.mark.slow
def test_the_picture_command_says_that_a_dataset_has_grown(server, sent_before_growing, tmp_path):
    options = ["--output", tmp_path / "map.svg", "--store", server.store]
    drawn = run("picture", sent_before_growing["openings"], *options)
    assert says(drawn.stdout, "30 games") and "has changed" in drawn.stderr
    assert (tmp_path / "map.svg").exists()


def test_behind_a_proxy_the_addresses_are_the_visitors(server):
    url, host = f"{server.url}/data", 'odds.test"><b>'
    previewed(server, "data")
    assert Fetched(url, Host="odds.test:81").tags["og:url"].startswith("http://odds.test:81/data")
    page = Fetched(url, X_Forwarded_Proto="https", X_Forwarded_Host=f"{host}, inner.test")
    assert page.tags["og:image"].startswith(f"https://{host}/preview/data.png")
    assert "b" not in page.elements and "public-url" not in page.tags


@pytest.mark.slow
@pytest.mark.parametrize("public", [None, "https://odds.test", "https://odds.test/odds/"])
def test_under_a_sub_path(built, public):
    def command(port):
        return [*COMMAND, "serve", "--port", port, *(["--public-url", public] if public else [])]

    env = {"STREAMLIT_SERVER_BASE_URL_PATH": "odds"}
    with serving(built.path, command, base="/odds", env=env) as server:
        assert f"starting at {server.url}." in server.printed()
        root = "https://odds.test/odds" if public else server.url
        assert previewed(server, "").tags["og:url"] == f"{root}/"
        tags = previewed(server, "snakes?players=3").tags
        assert "three-player" in tags["og:description"]
        assert tags.get("public-url") == (public and root)
        assert get(tags["og:image"].replace(root, server.url)).startswith(b"\x89PNG")
        assert "three-player" in ask(server.url, "snakes?players=3")[0]


@pytest.mark.parametrize(
    "url",
    ["odds.test", "ftp://odds.test", "https://", "https://a.test/?b", "http://a:b", "http://a b"],
)
def test_a_public_address_that_cannot_be_one_is_refused(url):
    with pytest.raises(InputError, match="cannot be the public address"):
        addresses.check_public_url(url)


def test_nothing_in_our_style_or_script_ends_its_element():
    assert "</" not in first_html.STYLE + first_html.SCRIPT
