"""A slider for every weight, with a range that suits it."""

from collections.abc import Iterator
from math import ceil

from generator.game.strategic.forces.formula_inputs import with_table_qualities
from generator.game.strategic.forces.targets import weighed_as
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES
from generator.scenario.strategic.weight_tables import Basis, Quality
from generator.studio.views.interface import Slider

_RANGES = {"multiplier": (20, 0.5), "split": (100, 1), "mix": (5, 0.1), "quality": (4, 0.05)}
_SHARES = {"ground": "Ground", "sea": "Sea", "air": "Air"}


def sliders(scenario: StrategicScenario) -> Iterator[Slider]:
    now, base = scenario.settings.weights, scenario.settings.baseline
    if now.basis is Basis.FORMULA:
        now, base = with_table_qualities(now, scenario), with_table_qualities(base, scenario)

    def slider(group: str, label: str, keys: tuple[str, ...], value: float, usual: float) -> Slider:
        most, step = _RANGES.get(keys[0], _RANGES["quality"])
        return Slider(group, label, ("weights", *keys), value, usual, max(most, ceil(value)), step)

    yield slider(
        "Size of all forces", "Turns of income", ("multiplier",), now.multiplier, base.multiplier
    )
    for army in scenario.settings.armies:
        yield slider("Size of all forces", f"{army} army", (army,), now.armies.get(army, 1), 1)
    for key, label in _SHARES.items():
        shares = getattr(now.split, key), getattr(base.split, key)
        yield slider("Split among ground, sea and air", label, ("split", key), *shares)
    for name, unit in scenario.settings.units.items():
        if weighed_as(unit) in WEIGHED_CLASSES:
            shares = now.mix.get(name, 1), base.mix.get(name, 1)
            yield slider("Mix of units", name, ("mix", name), *shares)
    for name in scenario.nations:
        for key, label in _SHARES.items():
            bonus, usual = (getattr(w.quality.get(name, Quality()), key) for w in (now, base))
            yield slider(f"Quality of {name}", label, ("quality", name, key), bonus, usual)
