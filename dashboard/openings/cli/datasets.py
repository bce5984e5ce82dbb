"""Commands for the Homeworlds games that the store keeps."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from analytics.errors import InputError
from analytics.phrases import quoted
from dashboard import terminal
from dashboard.openings.cli import games
from dashboard.ui.words import counted

if TYPE_CHECKING:
    from analytics.openings.dataset import Dataset
    from analytics.openings.stored import Kept

STORING = "Storing the games"
MEND_OR_REPLACE = "--mend with every game of those days, or --replace with the whole season"
USE_REPLACE = "With --replace, a file of all the games takes the dataset's place."
ORIGINS = {"hand": "by hand", "folder": "the folder of datasets", "fetched": "fetched"}


@click.command("import", epilog="Example: tabletop-odds openings import club.csv --name club")
@click.argument("file")
@click.option("--name", required=True, help="What the dashboard will call it.")
@click.option("--add", is_flag=True, help="Add the games that the dataset lacks.")
@click.option("--all", "even_so", is_flag=True, help="With --add: even if they look corrected.")
@click.option("--mend", is_flag=True, help="Put these games in place of those of the same days.")
@click.option("--replace", is_flag=True, help="Put these games in the dataset's place.")
@click.option("--force", is_flag=True, help="With --mend or --replace: even if games may be lost.")
@terminal.dates
@terminal.encoding
@terminal.common
def import_(
    file: str, name: str, add: bool, even_so: bool, mend: bool, replace: bool, force: bool
) -> None:
    """Keep a dataset in the store, for everyone on its dashboard. It is all or nothing.

    FILE is a table of counts or of single games, or logs or transcripts: one, a folder or a zip.
    """
    from analytics.openings import stored

    if add + mend + replace > 1:
        raise InputError("Give only one of --add, --mend and --replace.")
    if even_so and not add:
        raise InputError("--all goes only with --add.")
    if force and not (mend or replace):
        raise InputError("--force goes only with --mend or --replace; --add has --all.")
    stored.check_name(name)
    store = terminal.chosen_store()
    given = games.read(file, stored.habits(store, name))
    if add:
        _add(name, given, even_so)
    elif mend:
        _mend(name, given, force)
    elif replace:
        _replace(name, given, force)
    else:
        with terminal.working(STORING):
            is_new = stored.keep(store, name, given)
        _tell_of_import(name, given, is_new)


def _add(name: str, given: "Dataset", even_so: bool) -> None:
    from analytics.openings import stored

    fix = MEND_OR_REPLACE if given.has("date") else "--replace with all the games"
    remedy = f"If it corrects them, use {fix}. If they are other games, use --add --all."
    with _changing(remedy, otherwise=USE_REPLACE):
        change = stored.add(terminal.chosen_store(), name, given, even_so)
    if not change.how:  # There was no such dataset to compare with.
        terminal.notice(f"There was no dataset called {quoted(name)}, so these games start it.")
        _tell_of_import(name, given, is_new=True)
        return
    known = given.games - change.new
    had = f"; it had {known:,} of these already, recognised {change.how}" if known else ""
    terminal.answer(
        {"imported": change.new, "games": change.games.games, "known": known}
        | games.skips(given.skipped),
        f"Added {counted(change.new, 'new game')} to {quoted(name)}, which has "
        f"{change.games.games:,}{had}.",
        *games.skip_lines(given.skipped),
    )


def _mend(name: str, given: "Dataset", force: bool) -> None:
    from analytics.openings import season, stored

    store = terminal.chosen_store()
    before = stored.require(store, name)
    remedy = (
        "Give the whole season's file to --replace. Or add --force, which takes out every kept "
        "game from this file's first day to its last, and no others."
    )
    with _changing(remedy, otherwise=USE_REPLACE):
        change = stored.mend(store, name, given, force)
    gone = season.described(change.removed)
    done = f"Took {counted(len(gone), 'game')} out of {quoted(name)} and put {change.new:,} in"
    if not (gone or change.new):
        is_same = change.games.fingerprint == before.fingerprint
        done = f"{'No game changed' if is_same else 'Updated details of games'} in {quoted(name)}"
    terminal.answer(
        {"imported": change.new, "games": change.games.games, "known": given.games - change.new}
        | {"removed": len(gone), "taken_out": gone}
        | games.skips(given.skipped),
        f"{done}; it has {change.games.games:,}.",
        *_listed("Taken out", gone),
        *games.skip_lines(given.skipped),
    )


def _replace(name: str, given: "Dataset", force: bool) -> None:
    from analytics.openings import stored

    store = terminal.chosen_store()
    before = stored.find(store, name)
    remedy = "Use --add to add these, --mend to correct their days, or --replace --force."
    with _changing(remedy, otherwise=remedy):
        is_new = stored.replace(store, name, given, force)
    _tell_of_import(name, given, is_new, in_place_of=before)


@contextmanager
def _changing(remedy: str, otherwise: str) -> Iterator[None]:
    """An unsafe change lists its games and the `remedy`. Other refusals name what `otherwise`."""
    from analytics.openings.season import UnsafeChangeError

    try:
        with terminal.working(STORING):
            yield
    except UnsafeChangeError as refusal:
        for line in _listed("In the file", refusal.given) + _listed("Kept", refusal.kept):
            terminal.notice(line)
        raise InputError(f"Nothing was changed. {refusal} {remedy}") from None
    except InputError as error:
        raise InputError(f"Nothing was changed. {error} {otherwise}") from None


def _listed(heading: str, lines: Sequence[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines)] if lines else []


def _tell_of_import(
    name: str,
    given: "Dataset",
    is_new: bool,
    in_place_of: "Kept | None" = None,
    more: Sequence[str] = (),
) -> None:
    done = "Imported" if is_new else "Nothing changed: the store already has the"
    former = f", in place of {in_place_of.games:,}" if is_new and in_place_of else ""
    data = {"imported": given.games if is_new else 0, "games": given.games}
    terminal.answer(
        data | games.skips(given.skipped),
        f"{done} {counted(given.games, 'game')} as {quoted(name)}{former}.",
        *games.skip_lines(given.skipped),
        *more,
    )


@click.command("list", epilog="Example: tabletop-odds openings list")
@terminal.common
def list_() -> None:
    """List the datasets in the store."""
    from analytics.openings import stored

    held = stored.datasets(terminal.chosen_store())
    keys = ("name", "games", "origin", "credit")
    data = {"datasets": [{key: getattr(each, key) for key in keys} for each in held]}
    if not held:
        terminal.answer(data, "The store has no datasets; `openings import` or `fetch` adds one.")
        return
    rows = ((each.name, f"{each.games:,}", each.credit or ORIGINS[each.origin]) for each in held)
    terminal.answer(
        data,
        f"The store has {counted(len(held), 'dataset')}.",
        terminal.table(("Name", "Games", "From"), rows),
    )


@click.command(epilog="Example: tabletop-odds openings remove club")
@click.argument("name")
@terminal.common
def remove(name: str) -> None:
    """Take a dataset out of the store, for good."""
    from analytics.openings import stored

    gone = stored.remove(terminal.chosen_store(), name)
    if gone.origin == "folder":
        terminal.notice("While its file is in the folder of datasets, a build will bring it back.")
    terminal.answer(
        {"removed": gone.games, "name": name},
        f"Removed {quoted(name)} and its {counted(gone.games, 'game')}.",
    )


@click.command(epilog="Example: tabletop-odds openings fetch bga")
@click.argument("name", type=click.Choice(["bga", "sdg"]))
@click.option(
    "--from", "url", metavar="URL", help="Download from this address, with the same checks."
)
@terminal.common
def fetch(name: str, url: str | None) -> None:
    """Download a public dataset, check it, and import it under that name.

    bga is BoardGameArena's games by colours; sdg is SuperDuperGames's, with players and dates.
    """
    from analytics.openings import downloading, fetching, stored

    public = fetching.PUBLIC[name]
    url = public.url if url is None else url
    stage = f"Downloading from {downloading.host_of(url)}"
    store = terminal.chosen_store()
    if store.stamp:  # Before the download, not after.
        store.check_sound()
        store.check_writable()
    with terminal.progress() as report:
        report(0, 0, stage)
        given = fetching.fetch(public, url, lambda done, total: report(done, total, stage))
    with terminal.working(STORING):
        is_new = stored.keep_fetched(store, name, given, public.credit)
    credit = f"Credit: {public.credit} ({public.home})."
    if terminal.wants_json():
        terminal.notice(credit)
    _tell_of_import(name, given, is_new, more=[credit])


COMMANDS = (import_, list_, remove, fetch)
