"""Finds and reads an order of battle's two files."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.base.bundled import MAPS
from generator.base.diagnostics import Faults, Place
from generator.base.suggestions import unknown_name
from generator.base.tables.files import TABLE_SUFFIXES, WORKBOOK_SUFFIXES, find_table, table_stem
from generator.base.tables.reader import holds_table
from generator.scenario.named_tables import find_named_table
from generator.scenario.order_of_battle.counter_table import check_replacements, read_counters
from generator.scenario.order_of_battle.model import OrderOfBattle
from generator.scenario.order_of_battle.site_table import SITE_KEYS, with_sites

ORDERS_OF_BATTLE = MAPS / "orders_of_battle"


def table_names(written: str) -> tuple[str, str]:
    """Of the counters and of the sites, without an ending."""
    return table_stem(written), f"{table_stem(written)}_sites"


def tables_of(orders: Iterable[str]) -> list[str]:
    return [name for written in orders for name in table_names(written)]


def load_order_of_battle(
    written: str, folders: Sequence[Path], place: Place, faults: Faults
) -> OrderOfBattle | None:
    """`place` is where the name is written.

    `folders` are the scenario's, nearest first. A table there comes before the bundled one.
    """
    homes = (*folders, ORDERS_OF_BATTLE)
    with faults.collecting():
        if counters := find_named_table(written, homes, place):
            return read_order_of_battle(counters, faults, find_sites(written, folders))
        files = (file for home in homes for file in home.iterdir())
        known = {file.stem for file in files if file.suffix in TABLE_SUFFIXES}
        orders = (name for name in known if name != "forces" and not name.endswith("_sites"))
        faults.add("unknown-name", place, unknown_name("order of battle", written, sorted(orders)))
    return None


def read_order_of_battle(path: Path, faults: Faults, sites: Path | None = None) -> OrderOfBattle:
    """The sites are by default those beside it, if any. Every fault goes to `faults`."""
    order = OrderOfBattle(())
    with faults.collecting():
        order = OrderOfBattle(read_counters(path, faults))
        check_replacements(order, faults)
    with faults.collecting():
        if sites := sites or _sites_in(path.parent, path.name):
            order = with_sites(order, sites, faults)
    return order


def find_sites(written: str, folders: Sequence[Path]) -> Path | None:
    homes = (*folders, ORDERS_OF_BATTLE)
    return next(filter(None, (_sites_in(home, written) for home in homes)), None)


def _sites_in(folder: Path, written: str) -> Path | None:
    """A table of their own, or else another sheet in the workbook of the counters."""
    counters, sites = (find_table(folder, name) for name in table_names(written))
    is_workbook = counters and counters.suffix.casefold() in WORKBOOK_SUFFIXES
    return sites or (
        counters if counters and is_workbook and holds_table(counters, SITE_KEYS) else None
    )
