"""What to say of text that is in none of the formats that we read."""

from collections.abc import Collection

from analytics.errors import InputError

READ = (
    "We read tables of games (CSV or .xlsx, with columns such as first_player, second_player and "
    "winner), BoardGameArena logs in English, and SuperDuperGames transcripts."
)
# Reasons to skip a file, or a log in it.
NOT_A_RECORD = "not a transcript"
OTHER_GAME = "a BoardGameArena log with no Homeworlds moves in English"
OTHER_LANGUAGE = "a BoardGameArena log that is not in English"
UNREADABLE = {NOT_A_RECORD, OTHER_GAME, OTHER_LANGUAGE}


def refusal(reasons: Collection[str] = (), files: int = 1) -> InputError:
    """For files that were all skipped, for these `UNREADABLE` reasons."""
    if OTHER_LANGUAGE in reasons:
        cause = "This looks like a BoardGameArena log in another language"
        return InputError(f"{cause}; set the site to English and copy it again. {READ}")
    if OTHER_GAME in reasons:
        cause = "This looks like a BoardGameArena log, but has no Homeworlds moves in English"
        return InputError(f"{cause}; it may be of another game. {READ}")
    if files > 1:
        return InputError(f"None of these {files:,} files is in a format that we read. {READ}")
    return InputError(f"This is neither a transcript nor a table of games, nor a log. {READ}")
