import pytest

from generator.tasks.tune.next_steps import how_to_paste, toml_line
from generator.tasks.tune.scale import Scale


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        ("format = 1\n[units]\n", "above the first heading", "rules.bids.Spain = 7"),
        (
            "format = 1\n[Rules] # all\nattacks = {}\n",
            "below the heading [Rules]",
            "bids.Spain = 7",
        ),
        ("[rules]\n[rules.bids]\nFrance = 2\n", "below the heading [rules.bids]", "Spain = 7"),
        ("[rules.attacks]\n", "above the first heading", "rules.bids.Spain = 7"),
        ("\nrules.bids = { France = 2 }\n", 'braces of "bids" on line 2', "Spain = 7"),
        ("[rules]\n\nbids = { spain = 2 }\n", "change the value on line 3", "spain = 7"),
    ],
)
def test_the_line_suits_the_file_that_it_goes_into(text, words, line):
    how, pasted = how_to_paste(text, "rules.bids.Spain", 7)
    assert words in how
    assert pasted == line


def test_a_name_with_a_space_is_quoted():
    assert toml_line("income.West Isle", 0.00005) == 'income."West Isle" = 0.00005'


@pytest.mark.parametrize(
    ("scale", "values"),
    [
        (Scale(3, 6, True), [3, 4, 5, 6]),
        (Scale(1, 99, True), [1, *range(5, 100, 5), 99]),
        (Scale(0.1, 0.3, False), [n / 1000 for n in range(100, 301, 5)]),
        (Scale(1, 2, False), [n / 100 for n in range(100, 201, 5)]),
    ],
)
def test_the_values_to_try_are_round_and_include_the_ends(scale, values):
    assert scale.candidates() == values
