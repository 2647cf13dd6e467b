"""Which power can buy which unit, at what price, and how many."""

from collections.abc import Iterator

from generator.base.diagnostics import Diagnostic, diagnostic
from generator.base.english import listed
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import UnitType

_LIMITS = Note(
    "Limits on units",
    (
        "A power that has as many of a unit as its limit can buy no more, until it loses one. "
        "Units that it captures or is given may take it past the limit.",
    ),
    ("The Easy AI does not know the limits, and buys nothing in a turn in which it breaks one.",),
)


def add_purchase_lists(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    units = scenario.settings.units
    for power in scenario.powers:
        mechanics.prices[power.player] = {
            name: unit.prices.get(power.name, unit.cost)
            for name, unit in units.items()
            if unit.is_sold_to(power.name)
        }
    limited = {name: unit.limit for name, unit in units.items() if unit.limit and unit.buyable}
    for name, limit in limited.items():
        mechanics.unit_options[name].append(Option("maxBuiltPerPlayer", limit))
    if limited:
        mechanics.notes.append(_LIMITS)
    for name, unit in units.items():
        mechanics.unit_traits[name] += _traits(unit)
        mechanics.warnings += _idle_keys(scenario, name, unit)


def _traits(unit: UnitType) -> Iterator[str]:
    if not unit.buyable:
        yield "cannot be bought"
        return
    if unit.comes_later:
        yield f"can be bought from turn {unit.from_turn}"
    if isinstance(unit.buyable, tuple):
        yield f"only {listed(unit.buyable)} can buy it"
    if prices := [f"{power} {ipc}" for power, ipc in unit.prices.items() if unit.is_sold_to(power)]:
        yield f"costs {listed(prices)}"
    if unit.limit:
        yield f"limit of {unit.limit} for each power"


def _idle_keys(scenario: StrategicScenario, name: str, unit: UnitType) -> Iterator[Diagnostic]:
    def caution(message: str, *keys: str) -> Diagnostic:
        return diagnostic("no-effect", scenario.document.place("units", name, *keys), message)

    for power in unit.prices:
        if not unit.is_sold_to(power):
            message = f'this price has no effect: "buyable" does not let {power} buy "{name}"'
            yield caution(message, "prices", power)
    stated = {
        "from_turn": unit.from_turn > 1,
        "limit": unit.limit,
        "construction": unit.construction,
    }
    for key, value in stated.items():
        if value and not unit.buyable:
            yield caution(f'{key} has no effect: "buyable" lets nobody buy "{name}"', key)
