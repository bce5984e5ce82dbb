"""`openings fetch`, against a server on loopback. The real addresses are never tried."""

import hashlib
import io
import shutil
import ssl
import subprocess
import threading
import zipfile
from dataclasses import replace
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import truststore

from analytics import InputError
from analytics.openings import downloading, fetching, stored
from tests.support.processes import free_port
from tests.support.seasons import transcript, write_days

TABLE = b"first,second,games,wins\nSM,SL,10,4\n"
REAL = dict(fetching.PUBLIC)


@pytest.fixture
def store(small_store):
    return small_store


@cache
def repository(games, folder="superdupergames-archive"):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Homeworlds-0/tests/elsewhere.raw", transcript(0))
        archive.writestr(f"Homeworlds-0/{folder}/1.cooked", "build g1 at player1\n")
        archive.writestr(f"Homeworlds-0/{folder}/1.raw-raw", transcript(1) + "3) player1: Pass\n")
        for number in range(1, games + 1):
            archive.writestr(f"Homeworlds-0/{folder}/{number}.raw", transcript(number))
    return packed.getvalue()


@pytest.fixture
def server(monkeypatch):
    """Serves `body` in the manner that the path names. Small stand-ins are what is expected."""
    site, ended = SimpleNamespace(body=TABLE), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            manner = self.path[1:]
            if manner == "babble":
                self.wfile.write(b"Not HTTP\r\n")
                return
            self.send_response({"absent": 404, "moved": 302, "circle": 302}.get(manner, 200))
            self.send_header("Location", "/whole" if manner == "moved" else self.path)
            if manner == "chunks":
                self.send_header("Transfer-Encoding", "chunked")
            elif manner != "unmeasured":
                self.send_header("Content-Length", len(site.body))
            self.end_headers()
            if manner == "stalled":
                ended.wait()
            elif manner == "chunks":
                self.wfile.write(b"5\r\nfirst\r\n")
            else:
                self.wfile.write(site.body[:-5] if manner == "short" else site.body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, args=[0.01]).start()
        site.url, site.listening = f"http://127.0.0.1:{listening.server_port}", listening
        small = {"url": f"{site.url}/whole", "most_bytes": 20_000}
        digest = hashlib.sha256(TABLE).hexdigest()
        bga = replace(REAL["bga"], games=10, sha256=digest, **small)
        monkeypatch.setitem(fetching.PUBLIC, "bga", bga)
        monkeypatch.setitem(fetching.PUBLIC, "sdg", replace(REAL["sdg"], games=3, **small))
        monkeypatch.setenv("no_proxy", "*")
        yield site
        ended.set()
        listening.shutdown()


def with_real_checks(name, server):
    fetching.PUBLIC[name] = replace(REAL[name], url=f"{server.url}/whole")


def test_a_fetch_imports_with_progress_and_credit(server, store, cli):
    done = cli("openings fetch bga")
    assert "10 games" in done.out and "Babamots" in done.out
    assert "127.0.0.1" in done.err
    [kept] = stored.datasets(store)
    assert (kept.name, kept.credit) == ("bga", REAL["bga"].credit)
    before = store.stamp
    assert cli.json("openings fetch bga")["imported"] == 0 and store.stamp == before


@pytest.mark.parametrize("manner", ["moved", "unmeasured"])
def test_only_the_archives_transcripts_are_used(server, store, cli, manner):
    server.body = repository(3)
    done = cli.json("openings fetch sdg --from", f"{server.url}/{manner}")
    assert (done["imported"], done["skipped"]) == (3, 0)
    assert stored.dataset(store, "sdg").rows["game_id"].tolist() == ["sdg:1", "sdg:2", "sdg:3"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="It needs openssl to make a certificate.")
def test_https_is_checked_against_the_systems_certificates(server, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*making.split(), *names], check=True, capture_output=True)
    own = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    own.load_cert_chain(certificate, key)
    server.listening.socket = own.wrap_socket(server.listening.socket, server_side=True)
    url = server.url.replace("http", "https") + "/whole"
    with pytest.raises(InputError, match="trust"):
        downloading.download(url, 100, print)

    def system_that_trusts_it(protocol, context=truststore.SSLContext):
        trusting = context(protocol)
        trusting.load_verify_locations(certificate)
        return trusting

    monkeypatch.setattr(truststore, "SSLContext", system_that_trusts_it)
    assert downloading.download(url, 100, print) == TABLE


def test_progress_counts_the_bytes(server):
    server.body, told = bytes(200_000), []
    downloading.download(f"{server.url}/whole", 10**6, lambda *so_far: told.append(so_far))
    assert len(told) > 1 and told == sorted(told) and told[-1] == (200_000, 200_000)


def test_the_real_table_passes_the_real_checks(server, store, cli, shared):
    with_real_checks("bga", server)
    server.body = (shared / "outside" / "bga_colour_wins.csv").read_bytes()
    assert cli.json("openings fetch bga")["games"] == 4928
    assert stored.dataset(store, "bga").has("first_homeworld")


@pytest.mark.slow
def test_an_archive_of_the_real_size_passes_the_real_checks(server, store, cli):
    with_real_checks("sdg", server)
    server.body = repository(3442)
    assert cli.json("openings fetch sdg")["games"] == 3442


@pytest.mark.parametrize(
    ("name", "manner", "body", "cause"),
    [
        ("bga", "absent", TABLE, "404 (Not Found)"),
        ("bga", "circle", TABLE, "302"),
        ("bga", "short", TABLE, "cut short"),
        ("bga", "chunks", TABLE, "cut short"),
        ("bga", "babble", TABLE, "not HTTP"),
        ("bga", "whole", TABLE.replace(b"4", b"5"), "SHA-256"),
        ("bga", "whole", b"", "SHA-256"),
        ("bga", "whole", bytes(20_001), "larger than the limit"),
        ("bga", "unmeasured", bytes(20_001), "larger than the limit"),
        ("sdg", "whole", b"<html>Sign in</html>", "not a zip"),
        ("sdg", "unmeasured", repository(3)[:-30], "zip is damaged"),
        ("sdg", "whole", repository(2), "number 2, not 3"),
        ("sdg", "whole", repository(4), "number 4, not 3"),
        ("sdg", "whole", repository(3, "other"), "no folder called"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_is_named_and_stores_nothing(server, cli, tmp_path, name, manner, body, cause):
    server.body = body
    done = cli(f"openings fetch {name} --from {server.url}/{manner} --store", tmp_path / "s.duckdb")
    assert (done.code, done.out) == (2, "") and cause in done.err.splitlines()[-1]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("manner", "limit", "seconds", "cause"),
    [("stalled", "SILENT_SECONDS", 0.2, "nothing came"), ("whole", "MOST_SECONDS", -1, "took")],
)
def test_a_slow_server_is_given_up(server, store, cli, monkeypatch, manner, limit, seconds, cause):
    monkeypatch.setattr(downloading, limit, seconds)
    done = cli(f"openings fetch bga --from {server.url}/{manner}")
    assert done.code == 2 and cause in done.err and stored.datasets(store) == []


def test_a_server_that_is_down_is_named(server, store, cli):
    done = cli(f"openings fetch bga --from http://127.0.0.1:{free_port()}/")
    assert done.code == 2 and "127.0.0.1" in done.err and "refused" in done.err


@pytest.mark.parametrize(
    "url", ["", "games.csv", "file:games.csv", "http://", "http://127.0.0.1:x"]
)
def test_only_a_web_address_is_fetched(server, store, cli, url):
    assert "https://" in cli.refused("openings fetch bga --from", url)


def test_games_of_ones_own_are_not_overwritten(server, store, games, cli):
    cli.json("openings import --name bga", games)
    done = cli("openings fetch bga")
    assert done.code == 2 and "openings remove bga" in done.err
    assert stored.dataset(store, "bga").games == 2


@pytest.mark.slow
def test_fetched_games_that_are_added_to_keep_their_credit(server, store, cli, tmp_path):
    server.body = repository(3)
    cli.json("openings fetch sdg")
    for day in (1, 2):
        cli.json("openings import --name sdg --add", write_days(tmp_path / "more.csv", day, day))
    assert stored.datasets(store)[0].credit == f"{REAL['sdg'].credit}, with games added"
    assert cli("openings fetch sdg").code == 2 and stored.dataset(store, "sdg").games == 5
