"""The command that saves a link's main figure, as a picture or as its numbers."""

import os
from pathlib import Path

import click

from analytics.errors import InputError
from analytics.phrases import quoted
from dashboard import terminal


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
    from dashboard import linked
    from dashboard.pictures import export
    from dashboard.server.errors import BusyError

    file_format = output.suffix.lower().removeprefix(".")
    if file_format not in export.FORMATS:
        raise InputError(f"The name {quoted(output.name)} must end in .png, .svg or .csv.")
    if not output.parent.is_dir():
        raise InputError(f"There is no folder {quoted(output.parent, longest=200)}.")
    route, query = linked.split(link)
    _prepare_store()
    page = linked.read(route, query, terminal.notice)
    sentence = page.answer
    try:
        content = export.file(page.figure, file_format)
    except BusyError as error:
        raise click.ClickException(str(error)) from None
    _write(output, content)
    terminal.answer(
        {"file": str(output), "route": route, "answer": sentence}, sentence, f"Saved {output}."
    )


def _prepare_store() -> None:
    """As a first visit would."""
    from dashboard.server import storage

    store = terminal.chosen_store()
    os.environ["TABLETOP_ODDS_STORE"] = str(store.path)
    if not storage.is_ready():
        with terminal.progress() as report:
            storage.build(report)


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
