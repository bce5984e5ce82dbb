"""Makes a checkout's own virtual environment. It runs on a bare Python, so it imports little."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extras: str = "") -> None:
    """Install the project in `.venv`, unless it is there and pyproject.toml has not changed."""
    if sys.version_info < (3, 11):  # noqa: UP036  (A bare Python may be older.)
        sys.exit("Tabletop Odds needs Python 3.11 or later.")
    marker = FOLDER / f"installed-{extras or 'base'}"
    wanted = hashlib.sha256(PROJECT.read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and marker.exists() and marker.read_text() == wanted:
        return
    print("Installing into .venv; this takes a minute or two, once.", file=sys.stderr)
    venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
    target = f".[{extras}]" if extras else "."
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", target]
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message above says why.")
    marker.write_text(wanted)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, run with these arguments."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Windows has no true exec.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
