"""Makes a checkout's own virtual environment. It runs on a bare Python, so it imports little."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"
FOLDER = ROOT / ".venv"
IS_WINDOWS = os.name == "nt"
PYTHON = FOLDER / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")
INTERRUPTED = 130  # The exit status for Ctrl-C.

# A Python that was upgraded in place still starts, but looks for packages in another folder.
SAY_VERSION = """
import os, sys, sysconfig
if os.path.isdir(sysconfig.get_path("purelib")):
    print(sys.version)
"""


def prepare(extras: str = "") -> None:
    """Install the project in `.venv`, unless neither it nor Python has changed since last time."""
    if sys.version_info < (3, 11):  # noqa: UP036  (A bare Python may be older.)
        sys.exit("Tabletop Odds needs Python 3.11 or later.")
    try:
        _prepare(extras)
    except KeyboardInterrupt:
        print("\nStopped; the same command takes up the installation again.", file=sys.stderr)
        sys.exit(INTERRUPTED)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, run with these arguments."""
    command = [str(PYTHON), *arguments]
    if IS_WINDOWS:  # It has no true exec. Ctrl-C reaches both processes; the other deals with it.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _prepare(extras: str) -> None:
    marker = FOLDER / f"installed-{extras or 'base'}"
    wanted = hashlib.sha256(PROJECT.read_bytes() + bytes(ROOT)).hexdigest()
    is_usable = _runs_this_python()
    if is_usable and marker.exists() and marker.read_text() == wanted:
        return
    if FOLDER.exists() and not is_usable:
        print(".venv does not run this Python, so it will be made anew.", file=sys.stderr)
        if FOLDER.is_symlink():  # What it leads to is not ours to clear.
            FOLDER.unlink()
    print("Installing into .venv; this takes a minute or two, once.", file=sys.stderr)
    venv.create(FOLDER, clear=not is_usable, with_pip=True, symlinks=not IS_WINDOWS)
    _install(f".[{extras}]" if extras else ".")
    marker.write_text(wanted)


def _runs_this_python() -> bool:
    try:
        said = subprocess.run(
            [str(PYTHON), "-I", "-c", SAY_VERSION], capture_output=True, text=True
        )
    except OSError:  # There is no environment, or the Python that made it is gone.
        return False
    return said.stdout.strip() == sys.version


def _install(target: str) -> None:
    """pip's complaints are held back until it ends, since Ctrl-C can make it print a traceback."""
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", target]
    done = subprocess.run(
        command, cwd=ROOT, stdout=sys.stderr, stderr=subprocess.PIPE, errors="replace"
    )
    print(done.stderr, end="", file=sys.stderr)
    if done.returncode:
        sys.exit("The installation failed; pip's message above says why.")
