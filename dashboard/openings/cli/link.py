"""The command that gives the link to a club's ladder."""

import click

from analytics import InputError
from dashboard import terminal
from dashboard.openings.cli import games


@click.command(epilog="Example: tabletop-odds openings link games.csv")
@games.file_or_dataset
@terminal.common
def link(file: str | None, name: str | None) -> None:
    """Print the link that carries a club's games, with the players' names.

    Put it after the address of any dashboard, as in https://example.org/LINK.
    """
    from analytics.openings.club import MOST_GAMES, Club, pack
    from analytics.openings.ranking import names_players
    from dashboard.openings.state import clubs
    from dashboard.openings.state.players import ROUTE, Players
    from dashboard.state import links

    given = games.chosen(file, name)
    if given is None:
        raise InputError("Give the club's games, as a FILE or by --dataset.")
    if not names_players(given):
        raise InputError("These games name no players, so they make no ladder.")
    may_fit = len(given.rows) <= MOST_GAMES
    if not (may_fit and clubs.fits_a_link(text := pack(Club.of(given).for_others()))):
        raise InputError(
            f"These {given.games:,} games are too many for a link, which can safely have about "
            f"{clubs.LONGEST_IN_A_LINK:,} characters; send the file instead."
        )
    found = f"{ROUTE}?{links.query(Players(club=text))}"
    for line in games.skip_lines(given.skipped):
        terminal.notice(line)
    terminal.answer({"link": found, "games": given.games}, found)


COMMANDS: tuple[click.Command, ...] = (link,)
