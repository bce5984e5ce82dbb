"""The dashboard's entry: the navigation and the frame around every page."""

import sys
from pathlib import Path

# `streamlit run` puts this folder on the path, and a fresh clone is not installed.
if (root := str(Path(__file__).resolve().parent.parent)) not in sys.path:
    sys.path.insert(0, root)

if __name__ == "__main__":  # A worker of the pool imports this file too.
    from dashboard.server import offline
    from dashboard.site import navigation
    from dashboard.site.mine import format_1

    offline.stay_offline()
    navigation.run(format_1.migrated)
