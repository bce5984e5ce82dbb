"""`python3 -m tests.benchmarks [NAME ...]`: run the benchmarks and print their ratios.

Run nothing else meanwhile. All of them take about 45 minutes. Ratios are steadier than times, but
one near its target can fall on either side.
"""

import argparse
import importlib
import importlib.util
import sys

from dashboard import environment

NAMES = (
    "snakes",
    "shop",
    "solver",
    "openings",
    "pictures",
    "load",
    "memory",
    "start",
    "pages",
    "things",
    "club",
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)}; default all")
parser.add_argument("--mmstrat", metavar="PATH", help="a release build, to compare the search with")
parser.add_argument("--before", metavar="PATH", help="another checkout, for redraws and the build")
options = parser.parse_args()
if unknown := set(options.names) - set(NAMES):
    parser.error(f"no benchmark is called {', '.join(unknown)}")
if not importlib.util.find_spec("playwright"):
    environment.prepare("test")
    environment.hand_over("-m", "tests.benchmarks", *sys.argv[1:])
for name in options.names or NAMES:
    print(f"\n## {name}", flush=True)
    importlib.import_module(f"tests.benchmarks.{name}").run(options)
