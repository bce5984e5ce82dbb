"""The process that renders one picture, from standard input to standard output.

`chart` makes SVG of Vega-Lite, and `png SCALE` makes PNG of SVG.
"""

import os
import sys

import vl_convert

NICENESS = 10

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    source = sys.stdin.buffer.read().decode()
    if sys.argv[1] == "chart":
        made = vl_convert.vegalite_to_svg(source, allowed_base_urls=[]).encode()
    else:
        made = vl_convert.svg_to_png(source, float(sys.argv[2]))
    sys.stdout.buffer.write(made)
