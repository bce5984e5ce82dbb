"""The image's health check: `python -m dashboard.server.health` exits 0 if the server answers."""

import os
import sys
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException  # Unlike urllib, it heeds no proxy.
from posixpath import join

PATIENCE = 20  # Seconds. Docker waits for 30.


def trouble(port: int, base_path: str) -> str:
    """Why the server on this machine is not well, or nothing."""
    path = join("/", base_path.strip("/"), "_stcore/health")
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", path)
        status = connection.getresponse().status
    except (OSError, HTTPException) as error:
        return f"Port {port} gave no answer: {error}"
    finally:
        connection.close()
    return "" if status == HTTPStatus.OK else f"{path} gave status {status}."


if __name__ == "__main__":
    base_path = os.environ.get("STREAMLIT_SERVER_BASE_URL_PATH", "")
    if cause := trouble(int(os.environ["PORT"]), base_path):
        sys.exit(cause)
