"""The broad tones: the depth of the sea, and light and shade on the land."""

import numpy as np
from PIL import Image, ImageColor

from generator.render.art.atlas.surface import DISTANCE_STEPS, Surface, SurfaceMap
from generator.render.art.pen import Bytes, Trace

LAKE = "#93c1d3"
ISLET = "#cfc6ab"
_SEA_RAMP = {0: "#38678a", 50: "#497e9f", 110: "#6a9fb7", 180: "#9ec6cf", 255: "#e2f0e8"}
_SHADE, _LIGHT = (38, 24, 20), (255, 247, 226)

_LEVELS = np.arange(256)
_PIXELS = _LEVELS / DISTANCE_STEPS

SEA_PALETTE: Bytes = np.column_stack(
    [
        np.interp(_LEVELS, list(_SEA_RAMP), channel)
        for channel in zip(*map(ImageColor.getrgb, _SEA_RAMP.values()), strict=True)
    ]
).astype(np.uint8)

_WATER_LINES = sum(
    strength * np.exp(-(((_PIXELS - offshore) / 0.95) ** 2))
    for offshore, strength in ((6, 38), (12, 31), (20, 23), (31, 15))
)
_SURF = (62 * (1 - _LEVELS / 255) ** 2.2 + _WATER_LINES).round().tolist()

# Land is toned in steps: 0 is the deepest shade, _CLEAR leaves the owner's colour alone. Coarse
# steps are not seen in terrain, and they keep the tiles small.
_CLEAR = 100
_ALPHA_STEP = 5
_HATCH_PERIOD = 14
_HATCH = np.array([4, 13, 13, 4] + [0] * (_HATCH_PERIOD - 4), np.uint8)
# Gentle, or the hills would be as busy as the units that stand on them.
_HILLS = np.interp(_LEVELS, (0, 64, 108, 122, 135, 152, 192, 255), (-15, -10, -3, 0, 0, 2, 5, 8))
_HILL_TONES = (_CLEAR // 2 + _HILLS).round().tolist()
# Full colour along a national border, as in an atlas. Inland is paler, so units stand out.
_RIBBON = np.interp(_PIXELS, (0, 4, 10, 13, 21, 34), (-10, -6, -3, 6, 13, 17))
_RIBBON_TONES = (_CLEAR // 2 + _RIBBON).round().tolist()
_ISLET_TONE, _LAKE_TONE = 254, 255


def _land_palette() -> Bytes:
    palette = np.zeros((256, 4), np.uint8)
    palette[:, :3] = np.where(_LEVELS[:, None] < _CLEAR, _SHADE, _LIGHT)
    palette[:, 3] = np.minimum(abs(_LEVELS - _CLEAR) * _ALPHA_STEP, 255)
    palette[_ISLET_TONE] = ImageColor.getcolor(ISLET, "RGBA")
    palette[_LAKE_TONE] = ImageColor.getcolor(LAKE, "RGBA")
    return palette


_LAND_PALETTE = _land_palette().view(np.uint32).ravel()


def sea_tones(ground: SurfaceMap, distance: Image.Image, graticule: Trace, top: int) -> Bytes:
    """A strip of the sea, as indices into SEA_PALETTE."""
    shape = (distance.height, distance.width)
    tones = np.array(ground.shallows.strip(top, shape))
    tones += np.asarray(distance.point(_SURF))
    tones -= graticule.cover(1, top, shape) // 11
    return tones


def land_wash(surface: Bytes, distance: Image.Image, hills: Image.Image, top: int) -> Bytes:
    """A strip of the RGBA layer that lies over the owners' colours; clear over the sea."""
    tones = np.asarray(hills.point(_HILL_TONES)) + np.asarray(distance.point(_RIBBON_TONES))
    height, width = surface.shape
    stripes = np.resize(np.roll(_HATCH, -top), width + height - 1)
    hatching = np.lib.stride_tricks.sliding_window_view(stripes, width)
    np.subtract(tones, hatching, out=tones, where=surface == Surface.IMPASSABLE.value)
    for kind, tone in (
        (Surface.SEA, _CLEAR),
        (Surface.ISLET, _ISLET_TONE),
        (Surface.LAKE, _LAKE_TONE),
    ):
        tones[surface == kind.value] = tone
    wash: Bytes = _LAND_PALETTE.take(tones).view(np.uint8)
    return wash.reshape(height, width, 4)
