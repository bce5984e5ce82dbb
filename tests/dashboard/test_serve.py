"""A real server: the address that it gives, its workers, and its end."""

import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from dashboard.cli.serve import host_of
from tests.support import large_files
from tests.support.previews import get
from tests.support.processes import (
    ROOT,
    has_ended,
    posix_only,
    serving,
    streamlit_run,
    wait_for,
)
from tests.support.uploader import uploader
from tests.support.visitor import ask, begun
from tests.support.wording import says

pytestmark = pytest.mark.slow

# `serve`, with a browser that only says where it was sent.
SERVE = """
import os
from streamlit import cli_util
from dashboard.cli import main
if os.name != "nt":
    os.setpgid(0, 0)  # As a shell would, so that a test can press Ctrl-C.
cli_util.open_browser = lambda url: print("Opened", url, flush=True)
main()
"""
HEAVY = "shop?level=super&clues=yppgo-1-1"
OTHER_HEAVY = "shop?level=custom&features=4&colours=9"


def serve(*flags):
    return lambda port: [sys.executable, "-c", SERVE, "serve", "--port", port, *flags]


def held_worker(server):
    """One that has a task, which it is kept from finishing. It has a thread to watch it."""

    def at_work():
        children = psutil.Process(server.pid).children(recursive=True)
        return next((each for each in children if not has_ended(each) and is_busy(each)), None)

    def is_busy(process):
        try:
            return process.nice() > os.nice(0) and process.num_threads() > 1
        except psutil.Error:
            return False

    worker = wait_for(at_work)
    worker.suspend()
    return worker


@pytest.fixture
def server(built):
    with serving(built.path, serve()) as running:
        assert "Guess" in ask(running.url, OTHER_HEAVY)[0]  # So the kernels are compiled.
        yield running


@posix_only
def test_a_killed_worker_costs_one_request(server):
    with ThreadPoolExecutor(1) as visitors:
        asking = visitors.submit(ask, server.url, HEAVY)
        worker = held_worker(server)
        assert ask(server.url, "snakes")[1] == []
        worker.kill()
        _, [alert] = asking.result()
    assert "stopped" in alert and "try again" in alert
    said, alerts = ask(server.url, HEAVY)
    assert "Guess" in said and not alerts


@posix_only
def test_work_stops_when_its_visitor_leaves(server):
    with begun(server.url, HEAVY):
        worker = held_worker(server)
    wait_for(lambda: has_ended(worker))
    assert "Traceback" not in server.printed()


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_every_process_ends_with_the_server(server, name):
    with begun(server.url, HEAVY):
        held_worker(server).resume()
        children = psutil.Process(server.pid).children(recursive=True)
        send = os.killpg if name == "SIGINT" else os.kill  # Ctrl-C goes to the whole group.
        send(server.pid, getattr(signal, name))
        server.process.wait(60)
    wait_for(lambda: all(map(has_ended, children)))
    assert "Traceback" not in server.printed()


@posix_only
def test_an_upload_is_kept_for_a_visitor_who_moves_on_while_it_is_read(server):
    with uploader(server.url) as tab:
        tab.open("openings-games").begin_upload("club.csv", large_files.games(0, 60, 8))
        worker = held_worker(server)
        tab.begin_opening("openings")
        worker.resume()
        assert says(tab.drawn().answer, "60 games", "this club")


def test_a_links_first_html_logs_nothing(server):
    before = server.printed()
    assert b"modulepreload" in get(f"{server.url}/snakes")
    assert server.printed() == before


def test_heavy_work_is_done_under_streamlit_run_too(built):
    with serving(built.path, streamlit_run(ROOT / "dashboard" / "app.py")) as running:
        said, alerts = ask(running.url, HEAVY)
        assert "Guess" in said and not alerts
        assert psutil.Process(running.pid).children()
        assert "ScriptRunContext" not in running.printed()  # As a worker that ran the app says.


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_the_usual_limit_on_open_files_is_raised(built):
    def command(port):
        return ["sh", "-c", 'ulimit -Sn 1024; exec "$@"', "sh", *serve()(port)]

    with serving(built.path, command) as running:
        now, most = psutil.Process(running.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert now >= min(most, 4_000)


@pytest.mark.parametrize(
    ("address", "host", "opened"),
    [
        ("127.0.0.1", "127.0.0.1", "localhost"),
        ("127.0.0.2", "127.0.0.2", "127.0.0.2"),
        ("::1", "[::1]", "[::1]"),
    ],
)
def test_the_address_that_is_printed_and_opened_is_live(built, tmp_path, address, host, opened):
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, 0), family=family).close()
    except OSError:
        pytest.skip(f"this machine has no {address}")
    env = {"STREAMLIT_SERVER_HEADLESS": "false", "HOME": str(tmp_path)}
    with serving(built.path, serve("--address", address), host=host, env=env) as server:
        wait_for(lambda: "Opened" in server.printed())
        assert f"starting at {server.url}." in server.printed()
        assert f"Opened {server.url.replace(host, opened)}\n" in server.printed()
        assert ("localhost" in server.printed()) == (opened == "localhost")
        assert ask(server.url, "data")[0]


@pytest.mark.parametrize("address", ["0.0.0.0", "::"])
def test_every_address_at_once_is_called_localhost(address):
    assert host_of(address) == "localhost"
