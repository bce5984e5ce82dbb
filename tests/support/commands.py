"""The command line, run in this process."""

import json
import shlex
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from dashboard.cli import main


class Commands:
    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, line, *more):
        with pytest.raises(SystemExit) as stopped:
            main([*shlex.split(line), *map(str, more)])
        out, err = self.capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code, out=out, err=err)

    def json(self, line, *more, code=0):
        done = self(line, *more, "--json")
        assert done.code == code, done.err
        return json.loads(done.out)

    def refused(self, line, *more):
        """The one-line message of a command that must exit 2."""
        with patch("dashboard.terminal.BEFORE_A_LINE", 3600):  # However slow the machine.
            done = self(line, *more)
        assert (done.code, done.out) == (2, "")
        assert done.err.count("\n") == 1 and "Tabletop Odds failed" not in done.err, done.err
        return done.err
