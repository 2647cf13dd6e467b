"""The typefaces, both under the SIL Open Font License: a serif for names, a sans for figures."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Literal

from PIL import ImageFont

Style = Literal["Bold", "Black", "SemiboldIt"]


def font(style: Style, size: int) -> ImageFont.FreeTypeFont:
    return _face("font_source_serif_pro", f"SourceSerifPro-{style}.otf", size)


def sans(weight: Literal["Semibold", "Bold"], size: int) -> ImageFont.FreeTypeFont:
    return _face("font_source_sans_pro", f"SourceSansPro-{weight}.ttf", size)


@cache
def _face(package: str, name: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the only one that every Pillow wheel has.
    return ImageFont.truetype(
        BytesIO(_file(package, name)), size, layout_engine=ImageFont.Layout.BASIC
    )


@cache
def _file(package: str, name: str) -> bytes:
    return (files(package) / "files" / name).read_bytes()
