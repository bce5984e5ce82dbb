"""A checkout's `.venv`, made in a temporary folder with a stand-in for pip."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, posix_only

pytestmark = posix_only

# `python3 -m dashboard`, sparing the seconds that it takes to put the real pip in.
LAUNCH = """
import runpy, sys, venv
create = venv.create
venv.create = lambda folder, **options: create(folder, **options | {"with_pip": False})
from dashboard import environment
environment.IS_WINDOWS = "as-windows" in sys.argv
runpy.run_module("dashboard", run_name="__main__")
"""
WAITS = "import time; print('waiting', flush=True); time.sleep(300)"


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "dashboard").mkdir()
    for name in ("__init__.py", "__main__.py", "environment.py"):
        shutil.copy(ROOT / "dashboard" / name, tmp_path / "dashboard")
    (tmp_path / "dashboard" / "cli.py").write_text("print('ran')")
    (tmp_path / "pip.py").write_text("print('pip was here')")
    (tmp_path / "pyproject.toml").write_text("")
    return tmp_path


def start(checkout, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", LAUNCH, *arguments],
        cwd=checkout,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        # A shell's background job would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def installs(checkout):
    printed, _ = start(checkout).communicate()
    assert printed.endswith("ran\n"), printed
    return "pip was here" in printed


def press_ctrl_c(process):
    assert "waiting\n" in iter(process.stdout.readline, "")
    os.killpg(process.pid, signal.SIGINT)
    return process.communicate()[0]


def python_is_gone(folder):
    (folder / "bin" / "python").unlink()
    (folder / "bin" / "python").symlink_to(folder / "gone")


def python_is_another(folder):
    (folder / "bin" / "python").unlink()
    (folder / "bin" / "python").write_text("#!/bin/sh\necho 3.99.0")
    (folder / "bin" / "python").chmod(0o755)


def python_was_upgraded_in_place(folder):
    next((folder / "lib").iterdir()).rename(folder / "lib" / "python3.0")


@pytest.mark.slow
@pytest.mark.parametrize(
    "change", [python_is_gone, python_is_another, python_was_upgraded_in_place]
)
def test_the_environment_is_remade_when_python_changes(checkout, change):
    assert installs(checkout)
    (checkout / ".venv" / "old").touch()
    change(checkout / ".venv")
    assert installs(checkout) and not (checkout / ".venv" / "old").exists()
    assert not installs(checkout)


def test_an_environment_that_is_only_linked_to_is_not_cleared(checkout):
    (checkout / "theirs").mkdir()
    (checkout / "theirs" / "file").touch()
    (checkout / ".venv").symlink_to("theirs")
    assert installs(checkout) and (checkout / "theirs" / "file").exists()


def test_a_change_to_the_project_keeps_the_environment(checkout):
    assert installs(checkout) and not installs(checkout)
    (checkout / ".venv" / "old").touch()
    (checkout / "pyproject.toml").write_text("# Changed")
    assert installs(checkout) and (checkout / ".venv" / "old").exists()


def test_a_failed_install_shows_pips_message(checkout):
    (checkout / "pip.py").write_text("raise SystemExit('No wheel')")
    printed, _ = start(checkout).communicate()
    assert "No wheel\nThe installation failed" in printed


def test_ctrl_c_during_the_install(checkout):
    (checkout / "pip.py").write_text(WAITS)
    process = start(checkout)
    assert "Traceback" not in press_ctrl_c(process) and process.returncode == 130
    (checkout / "pip.py").write_text("print('pip was here')")
    assert installs(checkout)


def test_ctrl_c_as_on_windows_is_left_to_the_command(checkout):
    assert installs(checkout)
    command = f"try: {WAITS}\nexcept KeyboardInterrupt: print('Stopping'); raise SystemExit(7)"
    (checkout / "dashboard" / "cli.py").write_text(command)
    process = start(checkout, "as-windows")
    assert (press_ctrl_c(process), process.returncode) == ("Stopping\n", 7)
