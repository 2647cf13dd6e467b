"""Each setting that a fault of the board names does cure that fault."""

import re

import pytest

from generator import InputError
from generator.board.regions.build import build_regions

pytestmark = pytest.mark.slow

SPAIN = """
kind = "regions"
width = 1400
height = 1100
view = { centre = [-4, 40], at = [700, 550], scale = 0.9 }

[land]
Spain = { countries = ["Spain", "Andorra"] }
Portugal = { countries = ["Portugal"] }
France = { countries = ["France"], impassable = true }
Africa = { countries = ["Morocco", "Algeria"], impassable = true }

[seas]
"Atlantic Sea Zone" = { at = [-10.5, 42] }
"Mediterranean Sea Zone" = { at = [1, 38] }

[channels]
Gibraltar = { line = [[-6.2, 35.95], [-5.0, 36.03]], width = 30 }

[sea_lines]
Gibraltar = { line = [[-5.7, 36.6], [-5.6, 35.5]] }
"""
CASES = {
    "a small island": ('land.Majorca.provinces.Spain = ["Baleares"]', "room for"),
    "an enlarged island": (
        'land.Majorca = { provinces.Spain = ["Baleares"], enlarge = 1.2 }',
        "room for",
    ),
    "an island too small to see": (
        'land.Malta.countries = ["Malta"]\nview.at = [0, 400]\nwidth = 2000',
        "too small to see",
    ),
    "a small area inland": ('land.Madrid.provinces.Spain = ["Madrid"]', "room for"),
    "an area with few slots": (
        'land.Toledo = { provinces.Spain = ["Toledo", "Madrid"], slots = 9 }',
        "room for",
    ),
    "land off the board": (
        'land.Sardinia = { provinces.Italy = ["Nuoro"], impassable = true }\nwidth = 1300',
        "off the board",
    ),
    "a zone on land": ('seas."Atlantic Sea Zone".at = [-4, 40]', "is on land"),
    "a zone off the board": ('seas."Atlantic Sea Zone".at = [-40, 40]', "is off the board"),
    "a line that stops short": (
        "sea_lines.Gibraltar.line = [[-5.7, 36.6], [-5.65, 35.98]]",
        "no unbroken",
    ),
    "no line at all": ('seas."Biscay Sea Zone".at = [-5, 45]', "no unbroken"),
    "water without a zone": ("sea_lines.Corner.line = [[-8, 43], [-14, 44]]", "in no sea zone"),
    "a short border on land": (
        'land.North.provinces.Spain = ["Leon", "Zamora", "Palencia", "Valladolid", "Asturias"]\n'
        'land.South.provinces.Spain = ["Caceres", "Badajoz", "Toledo", "Avila"]\n'
        "shortest_border = 50",
        "touch for only",
    ),
    "a short coast": (
        "sea_lines.Minho.line = [[-8.6, 41.85], [-14, 41.5]]\n"
        'seas."Lisbon Sea Zone".at = [-10.5, 38]',
        "touch for only",
    ),
    "a strait on land": ('straits.Tagus.between = ["Spain", "Portugal"]', "already touch"),
    "a short canal": (
        'canals.Midi = { seas = ["Atlantic Sea Zone", "Mediterranean Sea Zone"],'
        ' held_by = ["Spain"], line = [[-2, 43.8], [1.5, 42.5]] }',
        "does not reach",
    ),
}


def messages(file):
    try:
        build_regions(file)
    except InputError as error:
        return [fault.message for fault in error.faults]
    return []


@pytest.mark.parametrize(("change", "words"), CASES.values(), ids=CASES)
def test_every_cure_that_is_offered_works(board_of, change, words):
    found = [message for message in messages(board_of(SPAIN, change)) if words in message]
    assert found
    trouble, _, cures = found[0].partition(". To mend it, write ")
    subject = re.search('"[A-Z][^"]*"|water at', trouble)[0]
    for cure in re.split(r" or (?=[a-z_]+[. ])", cures):
        left = messages(board_of(SPAIN, change, cure))
        assert [text for text in left if words in text and subject in text] == [], cure


def test_mending_keeps_the_connections_and_the_coast(board_of):
    change = CASES["a short coast"][0]
    _, plain = build_regions(board_of(SPAIN, change, "shortest_border = 1"))
    before, _ = build_regions(board_of(SPAIN, change, "shortest_border = 1"))
    after, mended = build_regions(board_of(SPAIN, change, "mend_borders = true"))
    assert after.connections == before.connections
    assert mended.coasts.hausdorff_distance(plain.coasts) < 1.5
