"""Names that TripleA's formats can carry, and names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count

from generator.base.diagnostics import Faults, Place
from generator.base.suggestions import unknown_name

MAX_NAME_LENGTH = 60

# The engine reads these words in a list of territories as "every territory that...".
_LIST_KEYWORDS = re.compile(r"(all|map|each|enemy|controlled|original)(NoWater)?", re.IGNORECASE)
# Names become file names, and Windows refuses these.
_DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What is left of a name without its letter case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else with the first number that sets it apart."""
    folded = set(map(fold, taken))
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in folded)


def _checked(name: str, pattern: str, rule: str) -> str:
    if not re.fullmatch(pattern, name):
        raise ValueError(f'TripleA cannot carry the name "{name[:80]}": {rule}')
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f'the name "{name[:80]}" is longer than {MAX_NAME_LENGTH} characters')
    if _LIST_KEYWORDS.fullmatch(name) or _DEVICE_NAMES.fullmatch(name):
        raise ValueError(f'the name "{name}" has a meaning of its own to TripleA or to Windows')
    return name


def territory_name(name: str) -> str:
    return _checked(
        name,
        r"(?=.*[A-Za-z])[A-Za-z0-9][A-Za-z0-9'.-]*( [A-Za-z0-9'.-]+)*",
        "use unaccented letters, digits, single spaces, apostrophes, dots and inner hyphens",
    )


def identifier(name: str) -> str:
    return _checked(
        name,
        r"[A-Za-z][A-Za-z0-9_-]*",
        "use one word of unaccented letters, digits, hyphens and underscores, a letter first",
    )


def map_id(name: str) -> str:
    return _checked(
        name,
        r"[a-z][a-z0-9_]*",
        "a map's id is small unaccented letters, digits and underscores, and starts with a letter",
    )


class Names:
    """The names of one kind of thing, looked up in any spelling that `fold` makes the same."""

    def __init__(
        self, kind: str, names: Iterable[str], aliases: Mapping[str, str] | None = None
    ) -> None:
        self.kind = kind
        self.names = tuple(names)
        self._aliases = {fold(alias): name for alias, name in (aliases or {}).items()}
        self.mistaken_for: Sequence[Names] = ()
        """Other kinds of thing, whose names people write in place of these."""
        self.listed_in = ""
        """Where to find the names, if they are too many for a message."""
        self._by_folded = self._aliases | {fold(name): name for name in self.names}

    def get(self, written: str) -> str | None:
        return self._by_folded.get(fold(written))

    def resolve(self, written: str, place: Place, faults: Faults) -> str | None:
        """The proper spelling; an unknown name is reported."""
        name = self.get(written)
        if name is None:
            faults.add("unknown-name", place, self.unknown(written))
        return name

    def unknown(self, written: str) -> str:
        """The message for a name that is none of these."""
        for other in self.mistaken_for:
            if name := other.get(written):
                return f'unknown {self.kind} "{written}": "{name}" is a {other.kind}'
        message = unknown_name(self.kind, written, self.names, self._aliases)
        is_bare = message.endswith(f' {self.kind} "{written}"')
        return f"{message}; {self.listed_in} lists them" if is_bare and self.listed_in else message


# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    dict(zip("ŁłØøĐđ\u0131ð\u2019", "LlOoDdid'", strict=True))
    | {"ß": "ss", "Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Þ": "Th", "þ": "th"}
)


def unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.translate(_PLAIN))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
