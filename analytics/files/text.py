"""Bytes to text, within the limit on size."""

import io
import zipfile
import zlib
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

import webencodings
from rs_chardet import detect_rs_enc_name

from analytics.errors import InputError
from analytics.phrases import quoted

MOST_BYTES = 100_000_000
MOST_MEMBERS = 200_000
SAMPLED_LINES = 5_000  # The detector reads only some 6 MB a second.
WESTERN = "windows-1252"
BALTIC = ("windows-1257", "ISO-8859-4", "ISO-8859-13")  # Ruled out: French names pass for these.
UNREADABLE = "\N{REPLACEMENT CHARACTER}"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

Members = list[tuple[str, bytes]]  # The files in a zip, each with its name.


class Decoded(NamedTuple):
    text: str  # With plain line ends.
    encoding: str  # Empty if the text shows that it is Unicode.


def check_size(size: int, most: int = MOST_BYTES, state: str = "") -> None:
    if size > most:
        raise InputError(f"The file is larger than the limit of {most / 1e6:g} MB{state}.")


def load(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it is not a file's name"
        raise InputError(f"Cannot read {quoted(Path(str(path)).name or path)}: {cause}.") from None
    check_size(len(data))
    return data


def check_encoding(name: str) -> None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, TypeError, ValueError):
        examples = "such as utf-8, windows-1250 or mac-roman"
        raise InputError(f"{quoted(name)} is not the name of an encoding, {examples}.") from None


def decode(data: bytes, encoding: str = "") -> str:
    return decoded(data, encoding).text


def decoded(data: bytes, encoding: str = "") -> Decoded:
    """Text that is not Unicode is in `encoding`, or else in what Firefox's detector finds."""
    if data.startswith(OLD_EXCEL):
        raise InputError("This is an .xls, or a locked workbook; save it as .xlsx or CSV.")
    check_encoding(encoding)
    telling_lines = islice(filterfalse(bytes.isascii, io.BytesIO(data)), SAMPLED_LINES)
    guess = detect_rs_enc_name(b"".join(telling_lines))
    text, found = webencodings.decode(data, WESTERN if guess in BALTIC else guess)
    if found.name.startswith("utf") and "\0" not in text:
        encoding = ""
    elif encoding:
        text = data.decode(encoding, errors="replace")
    else:
        encoding = found.name
    if "\0" in text:
        remedy = "save it as CSV or .xlsx, or give its encoding"
        raise InputError(f"This is neither text nor an .xlsx workbook; {remedy}.")
    if UNREADABLE in text and UNREADABLE.encode() not in data:
        remedy = "save it as UTF-8, or give its encoding"
        raise InputError(f"The text is not in {encoding or found.name}; {remedy}.")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text.rstrip("\x1a"), encoding)


def unzip(data: bytes, most: int) -> Members | None:
    """The named files in a zip or a workbook; None if this is neither."""
    check_size(len(data), most)
    if not data.startswith(ZIP):
        return None
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = [member for member in archive.infolist() if not member.is_dir()]
        check_size(sum(member.file_size for member in members), most, " when unpacked")
        if len(members) > MOST_MEMBERS:
            raise InputError(f"The zip holds more than the limit of {MOST_MEMBERS:,} files.")
        if {m.compress_type for m in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise InputError("The zip uses an unusual compression; make an ordinary zip.")
        if {"mimetype", "content.xml"} <= set(archive.namelist()):
            raise InputError("This is an OpenDocument file (.ods); save it as .xlsx or CSV.")
        # Reading to a size keeps zlib from unpacking more than was stated.
        return [(m.filename, archive.open(m).read(m.file_size + 1)) for m in members]
    except InputError:
        raise
    except ZIP_FAULTS:
        raise InputError("The zip is damaged, or needs a password; pack it again.") from None
