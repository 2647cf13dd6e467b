"""Faults that only geometry shows, each with its spot and the settings that cure it."""

from typing import NamedTuple

import shapely

from generator.base.diagnostics import Diagnostic, Faults, diagnostic
from generator.base.toml_file import Document
from generator.base.toml_writing import assignment


class Cure(NamedTuple):
    """A line of board.toml."""

    keys: tuple[str, ...]
    value: object

    def __str__(self) -> str:
        return assignment(self.keys, self.value)


class Flaw(NamedTuple):
    told: Diagnostic
    spot: shapely.Point | None = None
    cures: tuple[Cure, ...] = ()
    """Any one will do; the best first."""
    keys: tuple[str, ...] = ()
    """Of what has the fault."""


class Flaws(list[Flaw]):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document

    def add(
        self,
        keys: tuple[str, ...],
        message: str,
        spot: shapely.Point | None,
        *cures: Cure,
    ) -> None:
        if cures:
            message += f". To mend it, write {' or '.join(map(str, cures))}"
        told = diagnostic("board-geometry", self._document.place(*keys), message)
        self.append(Flaw(told, spot, cures, keys))

    def raise_if_any(self) -> None:
        faults = Faults()
        faults.extend(flaw.told for flaw in self)
        faults.raise_if_any()
