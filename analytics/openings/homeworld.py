"""Openings, which are the sizes of a homeworld's two stars, and the universes that they make."""

OPENINGS = ("SM", "SL", "ML", "SS", "MM", "LL")
SIZES = {"S": "small", "M": "medium", "L": "large"}
UNIVERSES = ("micro", "small", "large")


def universe(first: str, second: str) -> str:
    """How far apart two homeworlds are. Stars connect only where they share no size."""
    if not set(first) & set(second):
        return "micro"
    return "small" if len(set(first + second)) <= 2 else "large"


def in_words(opening: str) -> str:
    one, other = (SIZES[size] for size in opening)
    return f"two {one} stars" if one == other else f"a {one} and a {other} star"
