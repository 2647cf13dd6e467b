"""Faults in a user's input: where they are, and how one run collects them all."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

_ALIKE = 0.5
_MOST_LISTED = 12


@dataclass(frozen=True)
class Place:
    """A file and, where known, a line in it. For an argument, `file` is its command-line name."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Fault:
    """One thing for the user to mend."""

    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class InputError(Exception):
    """The input has faults. `faults` lists every one that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refusal(place: Place, message: str) -> InputError:
    """The error for a fault after which nothing more can be read."""
    return InputError([Fault(place, message)])


class Faults:
    """Collects faults, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Fault, None] = {}

    def __len__(self) -> int:
        return len(self._found)

    def add(self, place: Place, message: str) -> None:
        self._found[Fault(place, message)] = None

    def extend(self, faults: Iterable[Fault]) -> None:
        self._found.update(dict.fromkeys(faults))

    def unknown(self, place: Place, kind: str, name: str, valid: Iterable[str]) -> None:
        """Report a name that nothing defines, with the nearest one that is valid."""
        self.add(place, unknown_name(kind, name, valid))

    def error(self) -> InputError:
        return InputError(sorted(self._found, key=lambda f: (f.place.file, f.place.line or 0)))

    def raise_if_any(self) -> None:
        if self._found:
            raise self.error()


def unknown_name(
    kind: str, name: str, valid: Iterable[str], spellings: Mapping[str, str] | None = None
) -> str:
    """`spellings` maps other names, in small letters, to those that they stand for."""
    choices = list(dict.fromkeys(valid))
    known = {**(spellings or {}), **{choice.casefold(): choice for choice in choices}}
    written = name.casefold()[:100]
    # Where nothing is alike, a short list says more than the least unlike name does.
    is_few = 1 < len(choices) <= _MOST_LISTED
    if nearest := get_close_matches(written, known, n=1, cutoff=_ALIKE if is_few else 0):
        return f'unknown {kind} "{name}"; the nearest is "{known[nearest[0]]}"'
    return f'unknown {kind} "{name}"' + (f"; choose from {', '.join(choices)}" if choices else "")
