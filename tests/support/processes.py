"""Real commands and real servers, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "dashboard.cli"]

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX names, modes or signals")


def run(*arguments, prefix=(), **options):
    command = [*prefix, *COMMAND, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, **options)


def run_unprivileged(*arguments):
    return run(*arguments, prefix=unprivileged())


def wait_for(condition):
    """The first true value of a function. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 300
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return value


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(store_path, command=None, *, cwd=ROOT, base="", env=None, port=None, host="127.0.0.1"):
    """A running dashboard. `command` maps a port to the command line; by default it is `serve`."""
    port = port or free_port()
    line = command(port) if command else [*COMMAND, "serve", "--port", port]
    variables = {"TABLETOP_ODDS_STORE": str(store_path), "STREAMLIT_SERVER_HEADLESS": "true"}
    url = f"http://{host}:{port}{base}"
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        printed = Path(log.name).read_text
        process = subprocess.Popen(
            list(map(str, line)),
            cwd=cwd,
            env=os.environ | variables | (env or {}),
            stdout=log,
            stderr=log,
        )
        try:
            if not _comes_up(process, url):
                raise RuntimeError(f"The server did not start:\n{printed()}")
            yield SimpleNamespace(url=url, pid=process.pid, process=process, printed=printed)
        finally:
            process.terminate()
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.kill()


class Restartable:
    """A dashboard that can be stopped and started again at the same address."""

    def __init__(self, store_path):
        checkout = os.environ.get("SERVED_CHECKOUT", ROOT)  # To see if tests fail on older code.
        self._start = partial(serving, store_path, cwd=checkout, port=free_port())
        self._running = ExitStack()

    def __enter__(self):
        self.url = self._running.enter_context(self._start()).url
        return self

    def __exit__(self, *_):
        self._running.close()

    def restart(self):
        self._running.close()
        self.__enter__()


def unprivileged():
    """A prefix for a command that file modes then bind, as they do not bind root."""
    if getattr(os, "geteuid", lambda: 1)():
        return []
    if not shutil.which("setpriv"):
        pytest.skip("root ignores file modes, and there is no setpriv to make it heed them")
    dropped = "-dac_override,-dac_read_search,-chown"
    return ["setpriv", f"--bounding-set={dropped}", f"--inh-caps={dropped}"]


def streamlit_run(script, *flags):
    start = [sys.executable, "-m", "streamlit", "run", script, "--server.address=127.0.0.1"]
    return lambda port: [*start, f"--server.port={port}", *flags]


def _comes_up(process, url):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 300
    while process.poll() is None and time.monotonic() < deadline:
        try:
            direct.open(f"{url}/_stcore/health", timeout=5).close()
            return True
        except OSError:
            time.sleep(0.05)
    return False
