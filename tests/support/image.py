"""A stand-in for `docker build`, which follows a Dockerfile's steps in a folder.

The folder is the image's root. Its base is this Python with the tests' libraries, so pip installs
the project alone, offline. Steps see only the image's own programs, and so cannot change the
machine. They run as the tests' user: `USER` is only recorded. What it does not know, it refuses.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import venv
from fnmatch import fnmatchcase
from pathlib import Path

ABSOLUTE_PATH = re.compile(r"""(?<![^\s="':])/(?=\w)""")
OFFLINE_PIP = {
    "PIP_CONFIG_FILE": os.devnull,
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PIP_IGNORE_INSTALLED": "1",
    "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this as "isolation: off".
    "PIP_NO_DEPS": "1",
    "PIP_NO_INDEX": "1",
}


def instructions(dockerfile):
    """Each step's keyword and the rest of it."""
    lines = [line for line in dockerfile.splitlines() if not line.lstrip().startswith("#")]
    steps = "\n".join(lines).replace("\\\n", " ").splitlines()
    return [tuple(step.split(maxsplit=1)) for step in steps if step.strip()]


def is_ignored(path, dockerignore):
    """Docker's rule: the last pattern that matches the path, or a folder above it, decides."""
    ignored = False
    for line in dockerignore.splitlines():
        pattern = line.removeprefix("!").split("/")
        if line and not line.startswith("#") and _begins_with(path.parts, pattern):
            ignored = not line.startswith("!")
    return ignored


def _begins_with(parts, pattern):
    if not pattern:
        return True
    if pattern[0] == "**":
        return any(_begins_with(parts[skipped:], pattern[1:]) for skipped in range(len(parts) + 1))
    if not (parts and fnmatchcase(parts[0], pattern[0])):
        return False
    return _begins_with(parts[1:], pattern[1:])


def send_context(folder, context):
    """Copy what Docker would send from this folder."""
    dockerignore = (folder / ".dockerignore").read_text()

    def left_out(parent, names):
        paths = [Path(parent, name).relative_to(folder) for name in names]
        ignored = [path for path in paths if is_ignored(path, dockerignore)]
        holding_no_exception = [path for path in ignored if f"!{path}/" not in dockerignore]
        return [path.name for path in holding_no_exception]

    shutil.copytree(folder, context, ignore=left_out)


class Image:
    """What the steps so far have made: the files under `root`, and the image's settings."""

    def __init__(self, root, context):
        self.root = root
        self.context = context
        self.workdir = root
        self.user = "root"
        self.variables = {}
        self.port = None
        self.command = None
        self.health_check = None

    def follow(self, keyword, rest):
        rest = ABSOLUTE_PATH.sub(f"{self.root}/", rest)
        match keyword:
            case "FROM" if rest.startswith("python:"):
                self._lay_base()
            case "WORKDIR":
                self.workdir = self.workdir / rest
                self.workdir.mkdir(parents=True, exist_ok=True)
            case "COPY":
                self._copy(rest)
            case "ENV" if "$" not in rest:
                self.variables |= dict(pair.split("=", 1) for pair in shlex.split(rest))
            case "RUN":
                done = self.run(["sh", "-c", rest])
                assert done.returncode == 0, f"RUN {rest}\n{done.stdout}{done.stderr}"
            case "USER":
                self.user = rest
            case "EXPOSE":
                self.port = rest
            case "HEALTHCHECK":
                self.health_check = json.loads(rest.partition("CMD")[2])
            case "CMD":
                self.command = json.loads(rest)
            case _:
                raise NotImplementedError(f"{keyword} {rest}")

    def inside(self, command, **variables):
        """A command line that runs with the image's variables and these, and no others."""
        settings = [f"{name}={value}" for name, value in (self.variables | variables).items()]
        return ["env", "-i", *settings, *command]

    def run(self, command, **variables):
        return subprocess.run(
            self.inside(command, **variables),
            cwd=self.workdir,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    def files(self):
        """When each file was last written."""
        return {path: path.lstat().st_mtime_ns for path in self.root.rglob("*") if path.is_file()}

    def _lay_base(self):
        prefix = self.root / "usr" / "local"
        venv.create(prefix, symlinks=True)
        [site] = prefix.glob("lib/*/site-packages")
        # That folder's own .pth files are not read, so the checkout stays unseen.
        (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
        (prefix / "bin" / "sh").symlink_to(shutil.which("sh"))
        useradd = prefix / "bin" / "useradd"
        useradd.write_text(f'#!/bin/sh\necho "$@" >> "{self.root}/users"\n')
        useradd.chmod(0o755)
        self.variables = {"PATH": prefix / "bin", "HOME": self.root / "home", **OFFLINE_PIP}

    def _copy(self, rest):
        *patterns, target = [word for word in rest.split() if not word.startswith("--chown=")]
        folder = self.workdir / target
        for pattern in patterns:
            sources = list(self.context.glob(pattern))
            is_optional = bool(set(pattern) & set("*?["))
            assert sources or is_optional, f"{pattern} is not in the context."
            for source in sources:
                if source.is_dir():
                    shutil.copytree(source, folder, dirs_exist_ok=True)
                else:
                    assert target.endswith("/"), "A file is only copied into a folder here."
                    folder.mkdir(parents=True, exist_ok=True)
                    shutil.copy(source, folder)
