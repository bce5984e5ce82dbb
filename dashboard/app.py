"""The dashboard's entry: navigation, and the one place that shows errors."""

import logging
import sys
from pathlib import Path

# `streamlit run` puts this folder on the path, and a fresh clone is not installed.
if (root := str(Path(__file__).resolve().parent.parent)) not in sys.path:
    sys.path.insert(0, root)

from analytics import InputError
from dashboard import offline, routes, storage
from dashboard.ui import page
from db import StoreError


def main() -> None:
    offline.stay_offline()
    current = routes.navigation()
    page.frame(current.title)
    try:
        storage.prepare()
        current.run()
    except (InputError, StoreError) as error:
        page.error(str(error))
    except Exception:
        logging.getLogger("tabletop-odds").exception("A page failed")
        page.error("Something went wrong on our side; the server's log has the details.")


main()
