"""The ways of hosting that docs/hosting.md describes, with real servers on loopback."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import answer, tap
from tests.support.processes import COMMAND, ROOT, run, serving, streamlit_run, unprivileged
from tests.support.tables import TWO_GAMES
from tests.support.visitor import ask


def test_streamlit_run_from_a_fresh_clone_under_a_sub_path(open_page, store, tmp_path):
    clone = tmp_path / "clone"
    for folder in ("analytics", "dashboard", "db", ".streamlit"):
        shutil.copytree(ROOT / folder, clone / folder)
    store.path.unlink()
    command = streamlit_run("dashboard/app.py", "--server.baseUrlPath=odds")
    with serving(store.path, command, cwd=clone, base="/odds") as server:
        assert "14.4 rounds" in ask(server.url, "snakes")[0]  # The first visit builds the store.
        page = open_page(f"{server.url}/snakes?players=3")
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(253, 252, 249)")
        tap(page, "Copy link")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link.startswith(f"{server.url}/snakes?")
        expect(answer(open_page(link))).to_contain_text("three-player")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX file modes")
def test_a_read_only_store(built, tmp_path):
    folder = tmp_path / "read-only"
    folder.mkdir()
    path = shutil.copy(built.path, folder)
    for each in (folder / built.path.name, folder):
        each.chmod(0o555)
    with serving(path, lambda port: [*unprivileged(), *COMMAND, "serve", "--port", port]) as server:
        for link in ("snakes?squares=70", "shop?clues=rrrrr-1-0", "openings?model=pooled", "data"):
            said, alerts = ask(server.url, link)
            assert said and not alerts
    folder.chmod(0o755)
    assert [file.name for file in folder.iterdir()] == [built.path.name]


def test_two_servers_on_one_file_see_an_import_without_a_restart(store, tmp_path):
    (tmp_path / "games.csv").write_text(TWO_GAMES)
    with serving(store.path) as one, serving(store.path) as other:
        before, stamp = ask(one.url, "data"), store.stamp
        assert ask(other.url, "data") == before and store.stamp == stamp  # Visitors write nothing.
        assert run("openings", "import", tmp_path / "games.csv", "--name", "club").returncode == 0
        assert run("build").returncode == 0
        link = "openings?data=club-" + store.query("FROM opening_datasets")["fingerprint"][0][:6]
        assert "From 2 games: “club”" in ask(one.url, link)[0] == ask(other.url, link)[0]


# Python reports every socket call to an audit hook. This one records, and refuses, any that would
# leave this machine.
WATCHED = """
import sys
log = sys.argv.pop(1)
def watch(event, details):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo"):
        host = details[0] if event == "socket.getaddrinfo" else details[1][0]
        if host not in ("127.0.0.1", "localhost", "::1", None):
            open(log, "a").write(f"{event} {host}")
            raise OSError("refused by the test")
sys.addaudithook(watch)
from dashboard.cli import main
main()
"""


def test_the_server_contacts_no_other_host(store, tmp_path):
    from websockets.exceptions import InvalidStatus
    from websockets.sync.client import connect

    log = tmp_path / "contacts"
    with serving(
        store.path, lambda port: [sys.executable, "-c", WATCHED, log, "serve", "--port", port]
    ) as server:
        address = server.url.replace("http", "ws", 1) + "/_stcore/stream"
        with pytest.raises(InvalidStatus):  # An unknown origin, which Streamlit would look up.
            connect(address, origin="http://elsewhere.test", proxy=None)
        assert ask(server.url, "openings")[0]
    assert not log.exists()
