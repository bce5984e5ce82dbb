"""The two front ends: the Streamlit pages and the command line. Only `page` is a public name."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dashboard.linked import LinkedPage

__all__ = ["page"]


def page(link: str) -> "LinkedPage":
    """What a link's page says. It needs no server, and the link is never fetched.

    It reads the dashboard's store, and builds that first if there is none.

    Args:
        link: A whole address, or `ROUTE?QUERY` such as "snakes?players=4".

    Returns:
        The page: its `answer` is one plain sentence, and a notebook shows that with its main
        figure. A `UserWarning` tells of anything that has changed since the link was made.

    Raises:
        InputError: If the link is damaged, its page has no figure, or its game has no answer.
    """
    from dashboard import linked  # Not at the top: `python3 -m dashboard` runs on a bare Python.

    return linked.page(link)
