"""The Dockerfile's steps, followed in a clean folder, make a server that is ready at once."""

import re
import shutil
import signal
import urllib.request
from pathlib import Path

import psutil
import pytest

from analytics import catalogue
from analytics.openings.reading import TEMPLATE
from analytics.openings.stored import kept
from dashboard.server import health
from db import Store
from tests.db.test_store import change
from tests.support.image import Image, instructions, send_context
from tests.support.processes import ROOT, free_port, posix_only, serving
from tests.support.visitor import ask

pytestmark = posix_only

STEPS = instructions((ROOT / "Dockerfile").read_text())
CACHED_KERNEL = re.compile(r"^@(?:entry|njit\(.*cache=True.*\))\ndef (\w+)", re.MULTILINE)

# What a start does in the background, on another kind of processor than the one that built.
LOAD_KERNELS_ELSEWHERE = """
import llvmlite.binding
llvmlite.binding.get_host_cpu_name = lambda: "another"
from dashboard.server import worker
worker.compile_kernels()
"""

# Links that are answered from the store, and by each game's kernels.
LINKS = {
    "snakes": "14.4 rounds",
    "shop-strategies": "Proven best",
    "snakes?players=3&knock-off=1": "rounds",
    "shop?level=custom&features=3&colours=4": "guess",
}


@pytest.fixture
def image(tmp_path):
    send_context(ROOT, tmp_path / "context")
    shutil.rmtree(tmp_path / "context" / "games", ignore_errors=True)  # A fork may have its own.
    return Image(tmp_path / "root", tmp_path / "context")


def test_the_image_serves_with_nothing_left_to_do(image, store):
    """One test, since the steps compile every kernel, and each worker would repeat a fixture."""
    (image.context / "games").mkdir()
    (image.context / "games" / "club.csv").write_text(TEMPLATE)
    change(store, "DROP TABLE snake_seats")
    made = build(image, head_start=store)

    assert catalogue.stale(made) == []
    assert [dataset.name for dataset in kept.datasets(made)] == ["club"]
    assert compiled_kernels(image) == cached_kernels(image) != set()

    files = image.files()
    assert image.run(["python", "-c", LOAD_KERNELS_ELSEWHERE]).stderr == ""
    serve_and_stop(image, made)
    assert image.files() == files


def build(image, head_start):
    """Follow the steps. They find a store that lacks one table, which spares them the proofs."""
    made = None
    for keyword, rest in STEPS:
        image.follow(keyword, rest)
        if keyword == "USER":
            made_by_root = image.files()
        if not made and "TABLETOP_ODDS_STORE" in image.variables:
            made = Store(Path(shutil.copy(head_start.path, image.variables["TABLETOP_ODDS_STORE"])))

    *options, name = (image.root / "users").read_text().split()
    assert options == ["--create-home", "--uid", image.user]
    written = [path for path, _ in image.files().items() - made_by_root.items()]
    assert all(path.is_relative_to(image.root / "home" / name) for path in written)
    return made


def cached_kernels(image):
    sources = (image.context / "analytics").rglob("*.py")
    return {name for path in sources for name in CACHED_KERNEL.findall(path.read_text("utf-8"))}


def compiled_kernels(image):
    files = Path(image.variables["NUMBA_CACHE_DIR"]).rglob("*.nbc")
    return {re.match(r"\w+\.(\w+)-", path.name)[1] for path in files}


def serve_and_stop(image, store):
    """Start as the manual says to: on another port, under a sub-path, and with a Space's frame."""
    port = free_port()
    given = {
        "PORT": port,
        "STREAMLIT_SERVER_BASE_URL_PATH": "odds",
        "STREAMLIT_SERVER_ENABLE_XSRF_PROTECTION": "false",
    }
    on_loopback = [word.replace("0.0.0.0", "127.0.0.1") for word in image.command]
    assert on_loopback != image.command
    command = image.inside(on_loopback, **given)
    with serving(
        store.path, lambda _: command, cwd=image.workdir, base="/odds", port=port
    ) as server:
        assert image.run(image.health_check, **given).returncode == 0
        assert "status 404" in image.run(image.health_check, PORT=port).stderr  # No sub-path.
        for link, words in LINKS.items():
            answer, alerts = ask(server.url, link)
            assert words in answer and alerts == []
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{server.url}/_stcore/health") as response:
            assert "Set-Cookie" not in response.headers

        assert Path(psutil.Process(server.pid).exe()).name.startswith("python")  # Not a shell.
        server.process.terminate()
        assert server.process.wait(120) in (0, -signal.SIGTERM)
    assert image.run(image.health_check, **given).returncode == 1


def test_the_image_suits_a_space_and_needs_no_games(image):
    for keyword, rest in STEPS:
        if keyword != "RUN":
            image.follow(keyword, rest)
    assert image.user == "1000"
    assert image.port == image.variables["PORT"] == "7860"
    games = Path(image.variables["TABLETOP_ODDS_DATASETS"])
    assert [path.name for path in games.iterdir()] == ["README.md"]


def test_nothing_private_is_sent_to_the_builder(tmp_path):
    wanted = [".streamlit/config.toml", "db/store.py", "games/club.csv"]
    private = [".git/config", ".streamlit/secrets.toml", "db/__pycache__/a.nbc", "odds.duckdb"]
    folder = tmp_path / "clone"
    for name in wanted + private:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    shutil.copy(ROOT / ".dockerignore", folder)
    send_context(folder, context := tmp_path / "context")
    sent = [path.relative_to(context) for path in context.rglob("*") if path.is_file()]
    assert sorted(map(str, sent)) == wanted


def test_the_health_check_says_what_is_wrong(built):
    port = free_port()
    assert "gave no answer" in health.trouble(port, "")
    with serving(built.path, port=port):
        assert health.trouble(port, "") == health.trouble(port, "/") == ""
