"""Gives each minor a shade of its own, near the colour of the side that it leans to."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import product
from math import dist, hypot

from generator.base.cache import cached
from generator.base.colour_space import Lab, to_colour, to_lab
from generator.model.board import Board
from generator.model.game import IMPASSABLE, UNOWNED_COLOURS
from generator.scenario.strategic.model import StrategicScenario

# Distances in Oklab. A shade strays no farther from its side's colour than it takes to keep them.
_FROM_NEIGHBOURS = 8.0
_FROM_OTHER_MINORS = 3.2
_FROM_POWERS = 11.0
_LIGHTNESS_REACH = 9.0
_STEPS = 3
_ROUNDS = 3


def with_shades(scenario: StrategicScenario, board: Board) -> StrategicScenario:
    """A minor that states its `colour` keeps it."""
    written = scenario.settings.nations
    bases = {m.name: m.colour for m in scenario.minors if written[m.name].colour is None}
    stated = {m.name: m.colour for m in scenario.minors if m.name not in bases}
    reserved = [*(power.colour for power in scenario.powers), UNOWNED_COLOURS[IMPASSABLE]]
    inputs = bases, stated, reserved, _neighbours(scenario, board)
    shades = cached("shades", inputs, lambda: choose_shades(*inputs))
    nations = {
        name: replace(nation, colour=shades.get(name, nation.colour))
        for name, nation in scenario.nations.items()
    }
    return replace(scenario, nations=nations)


def choose_shades(
    bases: Mapping[str, str],
    stated: Mapping[str, str],
    reserved: Collection[str],
    neighbours: Mapping[str, Collection[str]],
) -> dict[str, str]:
    """A shade for each minor in `bases`. Those with the most neighbours choose first."""
    families = set(bases.values())
    palettes = {base: _palette(base, families - {base}, reserved) for base in families}
    taken = {name: to_lab(colour) for name, colour in stated.items()}
    shades = {}
    # The first to choose take the middle of the palette, and make room when they choose again.
    for name in sorted(bases, key=lambda name: (-len(neighbours[name]), name)) * _ROUNDS:
        palette = palettes[bases[name]]
        taken.pop(name, None)
        gaps = [
            (lab, _FROM_NEIGHBOURS if other in neighbours[name] else _FROM_OTHER_MINORS)
            for other, lab in taken.items()
        ]
        merits = {
            shade: min([1, *(dist(lab, other) / gap for other, gap in gaps)])
            for shade, lab in palette.items()
        }
        shades[name] = max(merits, key=merits.__getitem__)
        taken[name] = palette[shades[name]]
    return shades


def _palette(base: str, other_bases: Collection[str], reserved: Collection[str]) -> dict[str, Lab]:
    """The shades that still read as `base`, the nearest first."""
    middle = lightness, red, yellow = to_lab(base)
    # A grey turns into another colour with a smaller tint than a strong colour does.
    reach = 1.1 + hypot(red, yellow) / 3.8
    rivals = [*map(to_lab, other_bases)]
    # A base may itself be near a power's colour, and must still have shades.
    clearances = {
        power: min(_FROM_POWERS, 0.92 * _tint_gap(middle, power)) for power in map(to_lab, reserved)
    }
    palette = {base: middle}
    shares = [step / _STEPS for step in range(-_STEPS, _STEPS + 1)]
    for up, a, b in sorted(product(shares, repeat=3), key=lambda at: round(hypot(*at), 6)):
        lab = (lightness + up * _LIGHTNESS_REACH, red + a * reach, yellow + b * reach)
        is_kin = all(1.8 * dist(lab, middle) < dist(lab, rival) for rival in rivals)
        is_clear = all(_tint_gap(lab, power) >= least for power, least in clearances.items())
        if 0 < hypot(up, a, b) < 1.1 and is_kin and is_clear and (shade := to_colour(lab)):
            palette[shade] = lab
    return palette


def _tint_gap(one: Lab, other: Lab) -> float:
    """Lightness counts half: land is paled and units are deepened, but their tint stays."""
    return hypot((one[0] - other[0]) / 2, one[1] - other[1], one[2] - other[2])


def _neighbours(scenario: StrategicScenario, board: Board) -> dict[str, list[str]]:
    owners = scenario.owners
    return {
        minor.name: sorted(
            {
                owners[other].name
                for area in minor.territories
                for other in board.neighbours[area]
                if other in owners and other not in minor.territories
            }
        )
        for minor in scenario.minors
    }
