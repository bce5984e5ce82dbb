"""The command that saves a link's main figure, as a picture or as its numbers."""

from pathlib import Path

import click

from analytics.errors import InputError
from analytics.phrases import quoted
from dashboard import output_file, terminal
from dashboard.cli import store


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
    output_file.check_writable(output)
    route, query = linked.split(link)
    store.prepare_for_pages()
    page = linked.read(route, query, terminal.notice)
    sentence = page.answer
    try:
        content = export.file(page.figure, file_format)
    except BusyError as error:
        raise click.ClickException(str(error)) from None
    output_file.write(output, content)
    terminal.answer(
        {"file": str(output), "route": route, "answer": sentence}, sentence, f"Saved {output}."
    )
