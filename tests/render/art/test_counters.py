from dataclasses import replace
from io import BytesIO
from typing import get_args

import pytest
from PIL import Image

from generator.render.art.counters.drawing import counter_png
from generator.render.art.counters.faces import Face, Mark, Picture, Wear, symbol_of
from generator.scenario.order_of_battle.model import Arm

RED = "#b5423a"
DIVISION = Face(("infantry",), "5-6-2", "XX")


def picture(face, colour=RED):
    return Image.open(BytesIO(counter_png(face, colour)))


def test_every_symbol_has_a_picture_of_its_own():
    symbols = [(), *((mark,) for mark in get_args(Mark)), *get_args(Picture)]
    pictures = [picture(Face(symbol)) for symbol in symbols]
    assert {(it.size, it.mode) for it in pictures} == {((48, 48), "RGBA")}
    assert len({it.tobytes() for it in pictures}) == len(symbols)


def test_all_that_is_given_shows():
    faces = [
        *(replace(DIVISION, size=size) for size in ("I", "II", "III", "X", "XX", "XXX", "Cadre")),
        *(replace(DIVISION, ratings=it) for it in ("5-6-3", "6-6-2", "12-10-3", "12-10-8")),
        replace(DIVISION, label="12"),
    ]
    drawn = {counter_png(face, RED, wear) for face in faces for wear in Wear}
    assert len(drawn) == 3 * len(faces)


@pytest.mark.parametrize(
    ("colour", "ink"), [("#203040", (255, 255, 255)), ("#e0d090", (22, 19, 15))]
)
def test_ratings_contrast_with_the_nations_colour(colour, ink):
    image = picture(DIVISION, colour).convert("RGB")
    assert "#{:02x}{:02x}{:02x}".format(*image.getpixel((5, 20))) == colour
    assert ink in {it for _, it in image.crop((2, 30, 44, 44)).getcolors(1000)}


def test_long_text_stays_on_the_counter():
    long = picture(Face("bomber", "100-100-100-100", label="An aircraft with a long name"))
    for edge in ((0, 0, 2, 48), (45, 0, 48, 48)):
        assert long.crop(edge).tobytes() == picture(Face("bomber")).crop(edge).tobytes()


@pytest.mark.parametrize(
    ("arm", "kind", "symbol"),
    [
        ("ground", "Pz", ("armour",)),
        ("ground", "Tank", ("armour",)),
        ("ground", "Lt", ("armour", "cavalry")),
        ("ground", "lt AA", ("anti-aircraft",)),
        ("ground", "mot Inf", ("infantry", "motorised")),
        ("ground", "Mtn", ("infantry", "mountain")),
        ("ground", "Rifle", ("infantry",)),
        ("ground", "Siege Art", ("artillery", "heavy")),
        ("ground", "Anti-tank", ("anti-tank",)),
        ("ground", "anti-aircraft", ("anti-aircraft",)),
        ("ground", "Light Infantry", ("infantry",)),
        ("air", "HF", "fighter"),
        ("air", "D", "attack"),
        ("air", "NB", "bomber"),
        ("aa", "pos AA", "gun"),
    ],
)
def test_the_symbol_is_read_from_the_type(polish_order, arm, kind, symbol):
    assert symbol_of(replace(polish_order.counters[0], arm=Arm(arm), type=kind)) == symbol


def test_no_two_polish_ground_types_share_a_symbol(polish_order):
    ground = [it for it in polish_order.counters if it.arm is Arm.GROUND and not it.rail_only]
    assert len({symbol_of(it) for it in ground}) == len({it.type for it in ground}) > 15
