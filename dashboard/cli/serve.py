"""The command that opens the dashboard."""

import os
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from pathlib import Path

import click

from analytics import InputError
from dashboard import terminal
from dashboard.cli import store
from dashboard.previews.addresses import PUBLIC_URL, check_public_url

PACKAGE = Path(__file__).resolve().parent.parent
USUAL_PORT = 8501
USUAL_ADDRESS = "127.0.0.1"
EVERY_ADDRESS = ("0.0.0.0", "::", "")


@click.command(epilog="Example: tabletop-odds serve --port 8600")
@click.option("--port", type=click.IntRange(1, 65535), help="Default: the first free from 8501.")
@click.option("--address", default=USUAL_ADDRESS, help="0.0.0.0 lets other machines in.")
@click.option(
    "--public-url",
    metavar="URL",
    help=f"The address that others use, for previews behind a proxy; else {PUBLIC_URL}.",
)
@terminal.common
def serve(port: int | None, address: str, public_url: str | None) -> None:
    """Build what is missing, and serve the dashboard."""
    from dashboard.server import kernels

    if public_url := public_url or os.environ.get(PUBLIC_URL):
        check_public_url(public_url)
        os.environ[PUBLIC_URL] = public_url
    port = _free_port(address, port)
    store.prepare_for_pages()
    kernels.begin()
    base_path = os.environ.get("STREAMLIT_SERVER_BASE_URL_PATH", "").strip("/")
    url = f"http://{host_of(address)}:{port}/{base_path}".rstrip("/")
    terminal.answer({"url": url}, f"Tabletop Odds is starting at {url}. Ctrl-C stops it.")
    _run_streamlit(address, port)


def host_of(address: str) -> str:
    """How a URL names a server that listens at this address."""
    if address in EVERY_ADDRESS:
        return "localhost"
    return f"[{address}]" if ":" in address else address


def _run_streamlit(address: str, port: int) -> None:
    from streamlit.web import cli

    from dashboard.server.offline import stay_offline

    stay_offline()
    # The browser checks each of Streamlit's own messages against the sites that may frame and steer
    # the app. Only Community Cloud needs that long list, and it cannot be made empty.
    os.environ.setdefault("STREAMLIT_CLIENT_ALLOWED_ORIGINS", "https://none.invalid")
    # A browser keeps a visitor's work under the host's name, so the usual one must not change.
    opened = "localhost" if address == USUAL_ADDRESS else host_of(address)
    place = {"server": {"address": address, "port": port}, "browser": {"serverAddress": opened}}
    flags = [*_flags(settings()), *_flags(place)]
    for stop in (signal.SIGINT, signal.SIGTERM):  # The server passes each on once it has closed.
        signal.signal(stop, lambda number, frame: sys.exit(0))
    with redirect_stdout(sys.stderr):
        cli.main(["run", str(PACKAGE / "web.py"), *flags], standalone_mode=False)


def settings() -> dict[str, object]:
    """Streamlit's settings, from the wheel's copy of `.streamlit/config.toml` or the checkout's."""
    import tomllib

    packaged = PACKAGE / "config.toml"
    file = packaged if packaged.exists() else PACKAGE.parent / ".streamlit" / "config.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


def _flags(section: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    """Nested settings as flags: --theme.dark.textColor=..."""
    for name, value in section.items():
        if isinstance(value, Mapping):
            yield from _flags(value, f"{prefix}{name}.")
        else:
            yield f"--{prefix}{name}={value}"


def _free_port(address: str, port: int | None) -> int:
    import socket

    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for number in [port] if port else range(USUAL_PORT, USUAL_PORT + 100):
        try:
            socket.create_server((address, number), family=family).close()
            return number
        except OSError as error:
            code = error.errno or 0  # A name that is not found has a negative one.
            cause = os.strerror(code) if code > 0 else "unknown address"
    raise InputError(f"Cannot serve on {address}, port {number} ({cause}); choose another.")
