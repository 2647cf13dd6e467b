"""Unit images in an owner's colour."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image, ImageColor

from generator.render.art.miniatures import air, buildings, early_air, guns, sea, soldiers, vehicles
from generator.render.art.miniatures.fire import fire
from generator.render.art.miniatures.renderer import Photograph, photograph
from generator.render.art.miniatures.solids import Floats, Miniature
from generator.render.art.png import encode_png

_MINIATURES: dict[str, Callable[[], Miniature]] = {
    "infantry": soldiers.infantry,
    "artillery": guns.artillery,
    "armour": vehicles.armour,
    "fighter": air.fighter,
    "bomber": air.bomber,
    "submarine": sea.submarine,
    "transport": sea.transport,
    "destroyer": sea.destroyer,
    "carrier": sea.carrier,
    "battleship": sea.battleship,
    "aaGun": guns.aa_gun,
    "factory": buildings.factory,
    "fort": buildings.fort,
    "cruiser": sea.cruiser,
    "heavy tank": vehicles.heavy_tank,
    "mechanised infantry": vehicles.mechanised_infantry,
    "marine": soldiers.marine,
    "cavalry": soldiers.cavalry,
    "tactical bomber": air.tactical_bomber,
    "air transport": air.air_transport,
    "airfield": buildings.airfield,
    "harbour": buildings.harbour,
    "trench": buildings.trench,
    "early infantry": soldiers.early_infantry,
    "howitzer": guns.howitzer,
    "early tank": vehicles.early_tank,
    "biplane": early_air.biplane,
    "triplane": early_air.triplane,
    "biplane bomber": early_air.biplane_bomber,
    "airship": early_air.airship,
    "armoured cruiser": sea.armoured_cruiser,
    "dreadnought": sea.dreadnought,
}
_DARKEST = 0.54
_SCORCHED = 0.8


def unit_png(silhouette: str, colour: str, damaged: bool = False) -> bytes:
    shot = _photograph(silhouette)
    rgb = (shot.owner * _enamel(colour) + shot.fixed) * (_SCORCHED if damaged else 1)
    pixels = np.dstack([np.minimum(rgb, 1), shot.alpha]) * 255 + 0.5
    image = Image.fromarray(pixels.astype(np.uint8))
    if damaged:
        image.alpha_composite(fire())
    return encode_png(image)


@cache
def _photograph(silhouette: str) -> Photograph:
    return photograph(_MINIATURES[silhouette]())


@cache
def _enamel(colour: str) -> Floats:
    """The owner's colour made richer and deeper, so that a unit stands out from its own land."""
    rgb = np.array(ImageColor.getrgb(colour)) / 255
    grey = rgb.mean()
    # A pale colour is deepened, or the lamp would bleach it; a dark one is lifted, or the unit
    # would be a blot.
    depth = np.clip(1.15 - 0.5 * grey, 0.78, 0.9) * max(1, _DARKEST / max(rgb.max(), 0.3))
    richer: Floats = np.clip(grey + (rgb - grey) * 1.4, 0.06, 1) * depth
    return richer
