"""The colours that a box of pegs may hold."""

Box = tuple[str, ...]  # Names, in the order of the game's colours.
MOST_IN_A_BOX = 8  # Past this, the colours cannot be chosen, and a link has a code's number.

# Each with its letter in a link, so no letter may ever change, and no two may be the same.
BOX_COLOURS = {
    "red": "r",
    "purple": "p",
    "yellow": "y",
    "blue": "b",
    "green": "g",
    "orange": "o",
    "white": "w",
    "cyan": "c",
    "black": "k",
    "pink": "i",
    "brown": "n",
    "grey": "e",
}
