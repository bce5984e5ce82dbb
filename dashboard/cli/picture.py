"""The command that saves a link's main figure, as a picture or as its numbers."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

import click

from analytics.errors import InputError
from analytics.phrases import listed, quoted
from dashboard import terminal

if TYPE_CHECKING:
    from dashboard.state.links import State


@click.command(epilog='Example: tabletop-odds picture "snakes?players=4" --output lengths.png')
@click.argument("link")
@click.option(
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write or replace; its name ends in .png or .svg, or .csv for the numbers.",
)
@terminal.common
def picture(link: str, output: Path) -> None:
    """Save a link's main figure. LINK is a whole address, or ROUTE?QUERY; it is never fetched."""
    from dashboard.pictures import export
    from dashboard.server.errors import BusyError
    from dashboard.site.routes import question_at

    file_format = output.suffix.lower().removeprefix(".")
    if file_format not in export.FORMATS:
        raise InputError(f"The name {quoted(output.name)} must end in .png, .svg or .csv.")
    if not output.parent.is_dir():
        raise InputError(f"There is no folder {quoted(output.parent, longest=200)}.")
    route, query = _split(link)
    question = question_at(route)
    assert question.answer and question.figure
    _prepare_store()
    state = _read(question.state, query)
    sentence = question.answer(state).sentence.replace("**", "")
    try:
        content = export.file(partial(question.figure, state), file_format)
    except BusyError as error:
        raise click.ClickException(str(error)) from None
    _write(output, content)
    terminal.answer(
        {"file": str(output), "route": route, "answer": sentence}, sentence, f"Saved {output}."
    )


def _split(link: str) -> tuple[str, str]:
    """The route, which must have a figure, and the query."""
    from dashboard.site.routes import ROUTES, question_at

    try:
        parts = urlsplit(link.strip())
    except ValueError:
        raise InputError(f"{quoted(link)} is not an address.") from None
    route = parts.path.rstrip("/").rpartition("/")[2]
    if route in ROUTES and question_at(route).figure:
        return route, parts.query
    page = f"The page {quoted(route)}" if route else "The home page"
    cause = f"{page} has no figure" if route in ROUTES else f"There is no page {quoted(route)}"
    offered = [each for each in ROUTES if question_at(each).figure]
    raise InputError(f"{cause}; give a link to {listed(offered, 'or')}.")


def _prepare_store() -> None:
    """As a first visit would."""
    from dashboard.server import storage

    store = terminal.chosen_store()
    os.environ["TABLETOP_ODDS_STORE"] = str(store.path)
    if not storage.is_ready():
        with terminal.progress() as report:
            storage.build(report)


def _read(kind: type["State"], query: str) -> "State":
    from dashboard.state.visit import Visit

    visit = Visit()
    visit.arrive(kind, parse_qsl(query, keep_blank_values=True))
    if visit.complaints:
        complaints = " ".join(visit.complaints)
        raise InputError(f"Nothing was drawn, since the link’s page says: {complaints}")
    for notice in visit.notices:
        terminal.notice(notice)
    return visit.state


def _write(file: Path, content: bytes) -> None:
    """A file that is there already is replaced whole, or not at all."""
    target = file.resolve()
    draft = target.with_name(f".picture-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {quoted(file, longest=200)}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
