"""`python3 -m dashboard`: in a checkout, make its environment and run `tabletop-odds` there."""

import sys

from dashboard import environment

if __name__ == "__main__":
    if environment.PROJECT.exists():
        environment.prepare()
        environment.hand_over("-m", "dashboard.cli", *sys.argv[1:])
    else:
        from dashboard.cli import main

        main()
