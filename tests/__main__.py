"""`python3 -m tests`: make the checkout's environment and run pytest there, in two processes.

With no arguments it runs the quick tests. Any arguments are pytest's, and choose from all of them.
"""

import sys

from dashboard import environment

QUICK = ["-m", "not slow and not browser"]

environment.prepare("test")
environment.hand_over("-m", "pytest", "--numprocesses=2", *(sys.argv[1:] or QUICK))
