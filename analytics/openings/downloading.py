"""One file from the network. Nothing else in Tabletop Odds contacts another host."""

import http.client
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from urllib.parse import urlsplit

import truststore

from analytics.errors import InputError
from analytics.phrases import quoted

SILENT_SECONDS = 30
MOST_SECONDS = 1800
CHUNK = 1 << 16

# Told the bytes so far, and the bytes in all, or 0 if the server does not say.
Progress = Callable[[int, int], None]


def download(url: str, most_bytes: int, progress: Progress) -> bytes:
    """What is at an http or https address. Raises `InputError` with the cause of any failure."""
    host = host_of(url)
    # The system's certificates, since Python from python.org has none of its own on macOS.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(url, timeout=SILENT_SECONDS, context=trust) as response:
            return _body(response, most_bytes, progress)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise InputError(f"The download from {host} failed: {_cause(error)}.") from None


def host_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in ("http", "https") and parts.port != 0 and not parts.username
    except ValueError:
        is_usable = False
    if not (is_usable and parts.hostname and url.isascii() and url.isprintable()):
        form = "give one that begins with https:// or http://, with no user name"
        raise InputError(f"{quoted(url)} is not an address that can be fetched; {form}.")
    return parts.hostname


def _body(response: http.client.HTTPResponse, most_bytes: int, progress: Progress) -> bytes:
    promised = response.length or 0
    deadline = time.monotonic() + MOST_SECONDS
    data = bytearray()
    while chunk := response.read1(CHUNK):
        data += chunk
        if max(promised, len(data)) > most_bytes:
            raise InputError(f"the file is larger than the limit of {most_bytes / 1e6:g} MB")
        if time.monotonic() > deadline:
            raise InputError(f"it took more than {MOST_SECONDS / 60:g} minutes")
        progress(len(data), promised)
    if len(data) < promised:
        raise http.client.IncompleteRead(b"")
    return bytes(data)


def _cause(error: object) -> str:
    if isinstance(error, urllib.error.HTTPError):
        error.close()
        meaning = http.client.responses.get(error.code, "an unknown status")
        return f"the server answered {error.code} ({meaning})"
    if isinstance(error, urllib.error.URLError):
        return _cause(error.reason)
    if isinstance(error, ssl.SSLCertVerificationError):
        return "this computer does not trust its certificate"
    if isinstance(error, TimeoutError):
        return f"nothing came for {SILENT_SECONDS:g} seconds"
    if isinstance(error, http.client.IncompleteRead | ConnectionResetError):
        return "it was cut short"
    if isinstance(error, http.client.BadStatusLine | http.client.LineTooLong):
        return "the answer was not HTTP"
    return getattr(error, "strerror", None) or str(error)
