"""JSON Schemas of the TOML files, with which editors complete and check them."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel

from generator.base.toml_file import read_toml
from generator.scenario.boards.hexes_tables import Hexes
from generator.scenario.boards.regions_tables import Regions
from generator.scenario.campaign.tables import CampaignFile
from generator.scenario.inheritance import FORMAT_VERSION, SCENARIO_FILE, bundled_folders
from generator.scenario.strategic.army_tables import WEIGHT_KEYS
from generator.scenario.strategic.tables import ScenarioFile

_DRAFT = "http://json-schema.org/draft-07/schema#"
_MODELS: dict[str, tuple[type[BaseModel], ...]] = {
    "scenario": (ScenarioFile,),
    "campaign": (CampaignFile,),
    "board": (Regions, Hexes),
}


def json_schema(kind: str, armies: Iterable[str] = ()) -> str:
    """It suits variants too: any key may be left out, or removed with `false`.

    `armies` are those that a variant inherits, besides the bundled ones.
    """
    definitions: dict[str, Any] = {}
    roots = []
    for model in _MODELS[kind]:
        schema = model.model_json_schema(ref_template=f"#/definitions/{model.__name__}_{{model}}")
        for name, definition in schema.pop("$defs", {}).items():
            definitions[f"{model.__name__}_{name}"] = _for_toml(definition)
        roots.append(_for_toml(schema))
    root: dict[str, Any] = roots[0] if len(roots) == 1 else {"anyOf": roots}
    if kind != "board":
        root["properties"]["format"] = {"const": FORMAT_VERSION, "description": "The file format"}
        root["required"] = ["format"]
    if kind == "scenario":
        # A scale needs its army to be valid.
        keys = [*WEIGHT_KEYS, *sorted({*armies, *_bundled_armies()})]
        root["if"] = {"not": {"required": ["armies"]}}
        root["then"] = {"properties": {"weights": {"propertyNames": {"enum": keys}}}}
    return json.dumps({"$schema": _DRAFT, **root, "definitions": definitions}, indent=2) + "\n"


def _bundled_armies() -> Iterator[str]:
    """Those of campaigns have a side in place of a nation, and no scale."""
    for folder in bundled_folders().values():
        armies = read_toml(folder / SCENARIO_FILE).data.get("armies", {})
        yield from (name for name, army in armies.items() if army and "nation" in army)


def _for_toml(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    # TOML has no null, and pydantic's titles only repeat the keys.
    result = {
        key: value
        for key, value in schema.items()
        if key not in ("required", "title", "minProperties") and value is not None
    }
    if "properties" in result:
        result["properties"] = {key: _removable(part) for key, part in result["properties"].items()}
    if isinstance(result.get("additionalProperties"), dict):
        result["additionalProperties"] = _removable(result["additionalProperties"])
    if "anyOf" in result:
        result["anyOf"] = [
            _for_toml(choice) for choice in result["anyOf"] if choice != {"type": "null"}
        ]
    if "items" in result:
        result["items"] = _for_toml(result["items"])
    if "prefixItems" in result:
        result["items"] = [_for_toml(item) for item in result.pop("prefixItems")]
    return result


def _removable(schema: dict[str, Any]) -> dict[str, Any]:
    inner = _for_toml(schema)
    if inner.get("type") == "boolean":
        return dict(inner)
    outer = {key: inner.pop(key) for key in ("description", "default") if key in inner}
    return {**outer, "anyOf": [*inner.get("anyOf", [inner]), {"const": False}]}
