"""Bytes to text, within the limit on size."""

import codecs
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from analytics.errors import InputError, quoted

MOST_BYTES = 100_000_000
MOST_MEMBERS = 200_000
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def check_size(size: int, most: int = MOST_BYTES, state: str = "") -> None:
    if size > most:
        raise InputError(f"The file is larger than the limit of {most / 1e6:g} MB{state}.")


def load(path: str | Path, most: int = MOST_BYTES) -> bytes:
    try:
        with Path(path).open("rb") as file:
            check_size(Path(path).stat().st_size, most)
            data = file.read(most + 1)  # A pipe has no size to ask for.
    except InputError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "not a file's name"
        raise InputError(f"Cannot read {quoted(Path(path).name or path)}: {cause}.") from None
    check_size(len(data), most)
    return data


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or Windows-1252, with its line ends made plain."""
    if data.startswith(OLD_EXCEL):
        raise InputError("This is an old or locked Excel file; save it as .xlsx or CSV.")
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), None)
    head = data[:200]
    if not encoding and head.count(0) > len(head) / 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise InputError("This is not a text file; save it as CSV or .xlsx.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def unzipped(data: bytes, most: int = MOST_BYTES) -> Iterator[zipfile.ZipFile]:
    """A zip that unpacks within the limit. Python never reads past a member's stated size."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            check_size(sum(member.file_size for member in members), most, " when unpacked")
            if len(members) > MOST_MEMBERS:
                raise InputError(f"The zip holds more than the limit of {MOST_MEMBERS:,} files.")
            if any(
                m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members
            ):
                raise InputError("The zip uses an unusual compression; make an ordinary zip.")
            yield archive
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise InputError("The zip is damaged, or needs a password; pack it again.") from None


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # With a size, so that zlib stops there too.
