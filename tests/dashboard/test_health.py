"""The image's health check, against a stand-in for the server and against the real one."""

import os
import subprocess
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from dashboard.server import health
from tests.support.processes import ROOT, free_port, serving
from tests.support.wording import says


class WellUnderOdds(BaseHTTPRequestHandler):
    def do_GET(self):
        is_health = self.path == "/odds/_stcore/health"
        self.send_response(HTTPStatus.OK if is_health else HTTPStatus.NOT_FOUND)
        self.end_headers()


@pytest.fixture(scope="module")
def port():
    with HTTPServer(("127.0.0.1", 0), WellUnderOdds) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


def check(port, base_path):
    """Run the check as the image does."""
    variables = {"PORT": str(port), "STREAMLIT_SERVER_BASE_URL_PATH": base_path}
    command = [sys.executable, "-m", "dashboard.server.health"]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True
    )


@pytest.mark.parametrize("base_path", ["odds", "/odds", "/odds/"])
def test_a_sub_path_is_followed_with_or_without_its_slashes(port, base_path):
    assert health.trouble(port, base_path) == ""


def test_a_port_that_gives_no_answer_is_named():
    unused = free_port()
    assert says(health.trouble(unused, ""), str(unused), "no answer")


def test_the_command_exits_with_1_and_the_cause_unless_all_is_well(port):
    well, unwell = check(port, "odds"), check(port, "")
    assert (well.returncode, well.stderr) == (0, "")
    assert unwell.returncode == 1 and says(unwell.stderr, "/_stcore/health", "404")


@pytest.mark.slow
def test_the_real_server_is_well(built):
    port = free_port()
    with serving(built.path, port=port):
        assert health.trouble(port, "") == health.trouble(port, "/") == ""
