"""`python3 -m tests`: make the checkout's environment and run pytest there.

Two workers share the tests, since those in a browser mostly wait. `-n 0` runs them in one.
"""

import sys

from dashboard import environment

environment.prepare("test")
environment.hand_over("-m", "pytest", "--numprocesses=2", *sys.argv[1:])
