"""Files of games at the pages' limits, each as costly to read or to analyse as we can make it."""

import datetime
import io
import random
import zipfile
from itertools import count, product

import openpyxl

from analytics.openings import homeworld
from tests.support import logs
from tests.support.seasons import transcript

MOST_BYTES, MOST_ROWS = 4_990_000, 19_990
DAYS = 49_990
HEADER = "first_player,second_player,first_homeworld,second_homeworld,first_score,turns,date"
HOMEWORLDS = [" ".join(pieces) for pieces in product(sorted(homeworld.PIECES), repeat=3)]


def games(seed, rows=MOST_ROWS, names=60_000):
    """A table in which every name plays, with all colours, and every date differs."""
    pick = random.Random(seed)
    lines = [HEADER]
    for row in range(rows):
        one = row % names
        other = (one + pick.randrange(1, names)) % names if row + rows >= names else row + rows
        homes = pick.sample(HOMEWORLDS, 2)
        while not homeworld.bank_has(" ".join(homes).split()):
            homes = pick.sample(HOMEWORLDS, 2)
        date = datetime.date(1950, 1, 1) + datetime.timedelta(row % DAYS)
        cells = (f"p{seed}n{one}", f"p{seed}n{other}", *homes, pick.randint(0, 1))
        lines.append(",".join(map(str, (*cells, pick.randint(8, 100), date))))
    return "\n".join(lines).encode()


def largest_club(seed):
    """As large as can be kept: by turns with the most games, and with the most players."""
    return games(seed, 11_000, 22_000) if seed % 2 else games(seed, MOST_ROWS, 100)


def filled(parts, head=""):
    """As many of these parts as the limit on size allows."""
    text = io.BytesIO()
    text.write(head.encode())
    for part in map(str.encode, parts):
        if text.tell() + len(part) > MOST_BYTES:
            break
        text.write(part)
    return text.getvalue()


def wide_table():
    """Short rows under 250 headings, each of which is given a cell."""
    spare = "".join(f",c{number}" for number in range(247))
    return f"first,second,first_score{spare}\n".encode() + b"SM,LL,1\n" * MOST_ROWS


def many_logs():
    starts = (f"3/21/{1950 + n // 3600} 6:{n // 60 % 60:02}:{n % 60:02} PM" for n in count())
    return filled(
        logs.log(start=start).replace("player", f"p{n}_") for n, start in enumerate(starts)
    )


def endless_log():
    """One log whose every line differs."""
    return filled((f"Move {n} :1:11\n" for n in count(4)), logs.log(moves=logs.MOVES[:3]))


def many_transcripts():
    return filled(transcript(n).replace("player", f"p{n}_") for n in count())


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return packed.getvalue()


def zip_of_transcripts():
    return zipped((f"{n}", transcript(n)) for n in range(MOST_ROWS))


def workbook():
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for line in games(0, rows=11_000).decode().split("\n"):
        sheet.append(line.split(","))
    packed = io.BytesIO()
    book.save(packed)
    return packed.getvalue()
