"""The unit types as they are played, which may differ from the tables that were written."""

from generator.base.names import Names
from generator.model.silhouettes import SILHOUETTES
from generator.scenario.strategic.tables import ScenarioFile
from generator.scenario.strategic.unit_types import UnitType

_PICTURES = Names("picture", SILHOUETTES)


def with_units_in_play(file: ScenarioFile) -> ScenarioFile:
    units = {name: _in_play(name, unit, file) for name, unit in file.units.items()}
    return file.model_copy(update={"units": units})


def _in_play(name: str, unit: UnitType, file: ScenarioFile) -> UnitType:
    changes: dict[str, object] = {}
    if picture := _PICTURES.get(unit.picture or name):
        changes["picture"] = picture if unit.picture or picture != name else None
    if unit.is_mere_transport and file.has_defenceless_transports:
        changes["defence"] = 0
    return unit.model_copy(update=changes)
