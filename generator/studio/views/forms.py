"""Shares the fields of scenario.toml out among the page's tabs."""

from msgspec.structs import replace

from generator.scenario.inheritance import BOARD_FILE, SCENARIO_FILE
from generator.studio.views import viewer_for
from generator.studio.views.interface import BaseView
from generator.tasks.edit.fields import Field
from generator.tasks.edit.snapshot import Snapshot

# The map and the sliders edit the first two; the rest would only get in the way.
_WITHOUT_A_FORM = {"income", "weights", "baseline", "format", "extends"}


class Placed(BaseView):
    keys: tuple[str, ...]
    field: Field


class Forms(BaseView):
    sections: dict[str, list[Placed]]
    scenario: Field
    board: Field


def forms(snapshot: Snapshot) -> Forms:
    shape, sections = snapshot.shape(SCENARIO_FILE), viewer_for(snapshot).sections
    taken = {key for section in sections for key in section.keys}
    others = [field.key for field in shape.fields if field.key not in taken | _WITHOUT_A_FORM]
    # The scenario's name and description first.
    others.sort(key=lambda key: key not in ("name", "description"))

    def placed(dotted: str) -> Placed:
        field = shape.at(keys := tuple(dotted.split(".")))
        rest = tuple(inner for inner in field.fields if f"{dotted}.{inner.key}" not in taken)
        return Placed(keys, replace(field, fields=rest))

    by_tab = {title: list(map(placed, keys or others)) for title, keys in sections}
    return Forms(by_tab, shape, snapshot.shape(BOARD_FILE))
