"""A change to a TOML file leaves the rest of it as it was typed."""

import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.base.diagnostics import InputError, Place
from generator.base.saved_text import saved_like
from generator.base.toml_editing import with_key_renamed, with_value, without

TEXT = """\
# About the file
name = "Mine"  # shown in the list
weights.split.sea = 25

# About the nations
[nations]
Red = { side = "East", treasury = 6 }
"Blue Land".side = 'West'

# About the rules
[rules.entry.Red]
attack_on = [
    "A",  # first
    "B",
]
"""


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (("name",), "Ours", '"Mine"', '"Ours"'),
        (("nations", "Red", "treasury"), 9, "= 6", "= 9"),
        (("nations", "Red", "city"), "X", "6 }", '6, city = "X" }'),
        (("nations", "Blue Land", "treasury"), 2, "t'\n", 't\'\n"Blue Land".treasury = 2\n'),
        (("weights", "split", "air"), 5, "25\n", "25\nweights.split.air = 5\n"),
        (("rules", "entry", "Red", "attack_on"), ["A", "B", "C"], '"B",\n', '"B",\n    "C",\n'),
        (("income", "A"), 3, '"B",\n]\n', '"B",\n]\n\n[income]\nA = 3\n'),
    ],
)
def test_a_value_is_written_beside_its_relatives_in_their_style(keys, value, old, new):
    assert with_value(TEXT, keys, value) == TEXT.replace(old, new)


def test_a_key_is_removed_or_renamed_and_nothing_else():
    assert without(TEXT, ("nations", "Red", "treasury")) == TEXT.replace(", treasury = 6", "")
    assert without(TEXT, ("weights",)) == TEXT.replace("weights.split.sea = 25\n", "")
    assert "# About the rules" in without(TEXT, ("nations",))
    assert with_key_renamed(TEXT, ("nations", "Red"), "Dark Red") == TEXT.replace(
        "Red = {", '"Dark Red" = {'
    )


TABLES = [
    (),
    ("weights",),
    ("nations",),
    ("nations", "Red"),
    ("rules",),
    ("rules", "entry"),
    ("x",),
]
VALUES = st.integers(0, 9) | st.text('a "\\\n#\u00e9', max_size=5) | st.lists(st.booleans())


@given(st.lists(st.tuples(st.sampled_from(TABLES), st.sampled_from(["k", "a b", "c.d"]), VALUES)))
def test_any_values_are_read_back_and_the_comments_stay(changes):
    text, wanted = TEXT, tomllib.loads(TEXT)
    for path, key, value in changes:
        text, table = with_value(text, (*path, key), value), wanted
        for part in path:
            table = table.setdefault(part, {})
        table[key] = value
    assert tomllib.loads(text) == wanted
    assert all(line in text for line in TEXT.splitlines() if "#" in line)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_changed_file_keeps_its_encoding_and_line_ends(encoding, end):
    text = "# Gr\u00f6\u00dfere Heere f\u00fcr \u00d6sterreich\na = 1\n"

    def saved(text):
        return text.replace("\n", end).encode(encoding)

    assert saved_like(saved(text), text + "b = 2\n", Place("f")) == saved(text + "b = 2\n")


def test_a_letter_that_the_encoding_lacks_is_refused():
    raw = "# Gr\u00f6\u00dfere Heere f\u00fcr \u00d6sterreich\n".encode("cp1252")
    with pytest.raises(InputError, match="save it as UTF-8"):
        saved_like(raw, "# \u0141\u00f3d\u017a\n", Place("f"))
