"""The weights for a map: the defaults, the strengths table's qualities, then each `--set`."""

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import reduce
from pathlib import Path
from typing import Any

from generator.base.diagnostics import Faults, Place
from generator.base.names import Names, fold
from generator.base.toml_file import Document, Origin, TomlTable
from generator.base.toml_overlay import overlay, setting
from generator.scenario.strategic.strengths import Strengths
from generator.scenario.strategic.weight_tables import Basis, Spread, Weights
from generator.scenario.values import Vocabulary
from generator.tasks.apply.defaults import defaults
from generator.tasks.apply.matching import Matching


class _Settings(TomlTable):
    weights: Weights


def read_spread(settings: Mapping[str, object]) -> Spread:
    """Ahead of the other weights, whose names depend on it. `read_weights` reports its faults."""
    spread = Spread.TABLE
    for key, value in settings.items():
        data: object = setting(key, value, Path()).data
        for part in ("weights", "spread"):
            entries = data.items() if isinstance(data, Mapping) else ()
            data = next((inner for name, inner in entries if fold(str(name)) == part), None)
        spread = Spread(Names("spread", Spread).get(str(data)) or spread)
    return spread


def read_weights(
    settings: Mapping[str, object], matching: Matching, strengths: Strengths, faults: Faults
) -> Weights | None:
    """Units and nations may be named as the map names them."""
    spread = read_spread(settings)
    kinds = Names("kind of unit", defaults().units, defaults().unit_aliases)
    # In the capitals, the units of a kind divide its weight, and have none of their own.
    own_units = [
        unit
        for unit, kind in matching.kinds.items()
        if not kind or (spread is not Spread.CAPITAL and kinds.get(unit) != kind)
    ]
    matched = {unit: kind for unit, kind in matching.kinds.items() if unit not in own_units}
    leaders = {player: nations[0] for player, nations in matching.redeployed.items()}
    in_play = {nation for nations in matching.redeployed.values() for nation in nations}
    no_names = Vocabulary(*(Names(field.name, ()) for field in fields(Vocabulary)))
    vocabulary = replace(
        no_names,
        units=Names("unit", [*own_units, *defaults().units], defaults().unit_aliases | matched),
        nations=strengths.names(leaders),
    )
    quality = {
        name: {str(unit_class): float(bonus) for unit_class, bonus in nation.quality.items()}
        for name, nation in strengths.nations.items()
    }
    start: dict[str, Any] = {
        "basis": Basis.FORMULA,
        "spread": spread,
        "mix": defaults().mix,
        "quality": quality,
    }
    documents = [Document({"weights": start}, {(): Origin(Place("--set"), Path())})]
    for key, value in settings.items():
        change = setting(key, value, Path())
        if [*map(fold, change.data)] != ["weights"]:
            faults.add(
                "bad-argument",
                Place(f"--set {key}"),
                f'"{key}" is not a key like weights.multiplier',
            )
        # Each is validated alone first, which gives its names their proper spelling.
        elif checked := change.validate(_Settings, faults, vocabulary):
            for nation in checked.weights.quality.keys() - in_play:
                faults.add(
                    "unknown-name",
                    Place(f"--set {key}"),
                    f'no player of this map stands for "{nation}"',
                )
            documents.append(Document(checked.model_dump(exclude_unset=True), change.origins))
    document = reduce(overlay, documents)
    merged = document.validate(_Settings, faults, vocabulary)
    if merged and merged.weights.basis is not Basis.FORMULA:
        message = f'another map has no "{merged.weights.basis}" table; the basis is "formula"'
        faults.add("invalid-value", document.place("weights", "basis"), message)
    return merged.weights if merged else None
