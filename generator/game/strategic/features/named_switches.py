"""The engine's switches and numbers that a scenario sets by name."""

from collections.abc import Collection

from generator.base.diagnostics import Faults, diagnostic
from generator.base.names import Names
from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.features.switch_limits import (
    AT_LEAST_ONE,
    NEEDED,
    NOT_IN_1_9,
    RESERVED,
    RISKY,
    WITHOUT_EFFECT,
)
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario
from generator.triplea.check.engine_switches import FORMER_NAMES, PROPERTY_TYPES

_NAMES = Names("switch", sorted(PROPERTY_TYPES), FORMER_NAMES)
_NAMES.listed_in = "generator/triplea/check/engine_switches.py"


def add_named_switches(
    scenario: StrategicScenario, mechanics: Mechanics, settled: Collection[str]
) -> None:
    """`settled` are those that the scenario's other keys have set, and rely on."""
    faults, stated = Faults(), dict[str, bool | int]()
    for written, value in scenario.settings.switches.items():
        place = scenario.document.place("switches", written)
        name = _NAMES.resolve(written, place, faults)
        # As everywhere, `false` takes a number away.
        if name is None or (value is False and PROPERTY_TYPES[name] is int):
            continue
        setting = f'"{name}" = {str(value).lower()}'
        if name in stated:
            faults.add("given-twice", place, f'"{written}" is another name of "{name}"')
        elif wanted := _wanted_instead(name, value):
            faults.add("invalid-value", place, f"{setting}: should be {wanted}")
        elif reason := _why_refused(name, value, mechanics, settled):
            faults.add("contradiction", place, f"{setting}: {reason}")
        elif caution := _caution(name, value):
            code, reason = caution
            mechanics.warnings.append(diagnostic(code, place, f"{setting}: {reason}"))
        stated[name] = value
    faults.raise_if_any()
    mechanics.switches |= stated
    mechanics.optional_switches[:] = (s for s in mechanics.optional_switches if s not in stated)
    if stated:
        lines = tuple(_line(name, value) for name, value in stated.items())
        mechanics.notes.append(Note("TripleA's switches", lines))


def _wanted_instead(name: str, value: bool | int) -> str | None:
    if type(value) is not PROPERTY_TYPES[name]:
        return "a whole number" if isinstance(value, bool) else "true or false"
    return "1 or more" if name in AT_LEAST_ONE and not value else None


def _why_refused(
    name: str, value: bool | int, mechanics: Mechanics, settled: Collection[str]
) -> str | None:
    if name in RESERVED:
        return f"it follows from {RESERVED[name]}; set that instead"
    if value == mechanics.switches.get(name, False):
        return None
    if name in NEEDED:
        return f"{NEEDED[name]}; remove this line"
    if name in settled:
        return "other keys of this scenario set it, and rely on it; remove this line"
    return None


def _caution(name: str, value: bool | int) -> tuple[str, str] | None:
    if name in RISKY and value != RISKY[name].usual:
        return "bends-rule", RISKY[name].otherwise
    if value and name in WITHOUT_EFFECT:
        return "no-effect", f"it concerns {WITHOUT_EFFECT[name]}, which no scenario has"
    if value and name in NOT_IN_1_9:
        return "old-engine", "TripleA 1.9 does not know this switch, and plays without it"
    return None


def _line(name: str, value: bool | int) -> str:
    state = ("on" if value else "off") if isinstance(value, bool) else value
    parts = [f'"{name}" is {state}.']
    if name in RISKY and value != RISKY[name].usual:
        parts.append(f"So {RISKY[name].otherwise}.")
    if value and name in NOT_IN_1_9:
        parts.append("TripleA 1.9 plays without it.")
    return " ".join(parts)
