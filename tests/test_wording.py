"""The helper that other tests lean on must fail when a figure or its place is wrong."""

import pytest

from tests.support.wording import says

SAID = "MM beats LL in 1,250 games, by −3 or 14.35%. It is unproven."


def test_the_words_between_do_not_matter():
    assert says(SAID, "MM", "LL", "1,250 games", "14.35%")


@pytest.mark.parametrize("part", ["1", "250", "3", "14", "4.35", "14.3", "35%", "proven", "game"])
def test_a_piece_of_a_number_or_a_word_is_not_found(part):
    assert part in SAID and not says(SAID, part)


def test_the_parts_must_come_in_order_and_in_one_sentence():
    assert not says(SAID, "LL", "MM")
    assert not says(SAID, "MM", "unproven")
