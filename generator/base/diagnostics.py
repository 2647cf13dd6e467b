"""What the tool has to tell about a user's input, and how one run collects it all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, Protocol

from generator.base.codes import CURES, ERRORS, WARNINGS
from generator.base.suggestions import unknown_name

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Place:
    """A file and, where known, a line in it. For an argument, `file` is its command-line name."""

    file: str
    line: int | None = None
    column: int | None = field(default=None, compare=False)
    """From 1. In a table it counts cells, and elsewhere characters."""
    sheet: str | None = None
    """In a workbook, where `line` is the row."""
    keys: tuple[str | int, ...] = field(default=(), compare=False, repr=False)
    """In a TOML file, the path to the value."""

    def __str__(self) -> str:
        if self.sheet is None:
            return self.file if self.line is None else f"{self.file}:{self.line}"
        spot = f"cell {_letters(self.column)}{self.line}" if self.column else f"row {self.line}"
        return f'{self.file}, sheet "{self.sheet}"' + (f", {spot}" if self.line else "")


def _letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + last)


@dataclass(frozen=True, kw_only=True)
class Diagnostic:
    """One error, warning or note. Its `code` stays the same in every release."""

    code: str
    severity: Severity
    place: Place
    message: str
    cure: str
    names: tuple[str, ...] = ()
    """What it is about, by which a user can tell `check` to leave it out."""


def diagnostic(code: str, place: Place, message: str) -> Diagnostic:
    """With the severity and the cure that `codes` gives the code."""
    severity: Severity = "error" if code in ERRORS else "warning" if code in WARNINGS else "note"
    return Diagnostic(code=code, severity=severity, place=place, message=message, cure=CURES[code])


class DiagnosticView(Protocol):
    """A class in which the public API shows a diagnostic. One that a caller made has none."""

    @property
    def diagnostic(self) -> Diagnostic | None: ...


def diagnostics_of(views: Iterable[DiagnosticView]) -> tuple[Diagnostic, ...]:
    return tuple(view.diagnostic for view in views if view.diagnostic)


@dataclass(frozen=True)
class Fault:
    """One thing for the user to mend."""

    place: Place
    message: str
    diagnostic: Diagnostic | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def as_faults(diagnostics: Iterable[Diagnostic | Fault]) -> tuple[Fault, ...]:
    return tuple(
        told if isinstance(told, Fault) else Fault(told.place, told.message, told)
        for told in diagnostics
    )


class InputError(Exception):
    """The input has faults. `faults` and `diagnostics` each list every one that was found."""

    def __init__(self, faults: Iterable[Diagnostic | Fault]) -> None:
        self.faults = as_faults(faults)
        self.diagnostics = diagnostics_of(self.faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refusal(code: str, place: Place, message: str) -> InputError:
    """The error for a fault after which nothing more can be read."""
    return InputError([diagnostic(code, place, message)])


class Faults:
    """Collects errors, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(sorted(self._found, key=reading_order))

    def add(self, code: str, place: Place, message: str) -> None:
        self._found[diagnostic(code, place, message)] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    def unknown(self, place: Place, kind: str, name: str, valid: Iterable[str]) -> None:
        """Report a name that nothing defines, with the nearest one that is valid."""
        self.add("unknown-name", place, unknown_name(kind, name, valid))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """A refusal ends only this block, and joins the other errors."""
        try:
            yield
        except InputError as error:
            self.extend(error.diagnostics)

    def error(self) -> InputError:
        return InputError(self)

    def raise_if_any(self) -> None:
        if self._found:
            raise self.error()


def reading_order(told: Diagnostic) -> tuple[str, str, int]:
    return told.place.file, told.place.sheet or "", told.place.line or 0
