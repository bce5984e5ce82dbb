"""`python3 -m tests`: make the checkout's environment and run pytest there."""

import sys

from dashboard import environment

environment.prepare("test")
environment.hand_over("-m", "pytest", *sys.argv[1:])
