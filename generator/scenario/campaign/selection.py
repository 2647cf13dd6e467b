"""The part of an order of battle that takes part in a campaign."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from generator.base.diagnostics import Faults, Place
from generator.base.names import Names
from generator.scenario.campaign.tables import ArmyTable
from generator.scenario.order_of_battle.model import OrderOfBattle


def selected(
    order: OrderOfBattle, table: ArmyTable, at: Callable[..., Place], faults: Faults
) -> OrderOfBattle:
    """`at` gives the place of a key of the table. A replacement follows what it replaces."""

    def resolved(key: str, kind: str, known: Iterable[str]) -> set[str | None]:
        names, written = Names(kind, dict.fromkeys(known)), getattr(table, key) or ()
        return {names.resolve(name, at(key, index), faults) for index, name in enumerate(written)}

    labels = [counter.label for counter in order.counters]
    formations = resolved("formations", "formation", (row.formation for row in order.counters))
    also, without = (resolved(key, "counter", labels) for key in ("also", "without"))
    if None in formations | also | without:
        return order
    kept: set[int] = set()
    for counter in sorted(order.counters, key=lambda counter: counter.turn):
        if counter.replaces:
            is_chosen = kept.issuperset(map(id, order.replaced_by(counter)))
        else:
            is_chosen = table.formations is None or counter.formation in formations
            is_chosen = is_chosen or counter.label in also
        if is_chosen and counter.label not in without:
            kept.add(id(counter))
        elif counter.label in also:
            cause = 'is also under "without"' if counter.label in without else "replaces others"
            cure = "name it once" if counter.label in without else "name those, and it follows"
            faults.add("contradiction", at("also"), f'"{counter.label}" {cause}: {cure}')
    if order.counters and not kept:
        message = "no counter of this army is left; to do without it, set the army to false"
        faults.add("missing-entry", at("without" if without else "formations"), message)
    return replace(
        order,
        counters=tuple(counter for counter in order.counters if id(counter) in kept),
        rail_capacity=order.rail_capacity if table.rail_capacity is None else table.rail_capacity,
        air_repair=order.air_repair if table.air_repair is None else table.air_repair,
    )
