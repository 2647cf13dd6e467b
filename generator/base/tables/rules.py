"""What counts as a comment, a note, a total and a number, in every table."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from generator.base.names import fold
from generator.base.tables.sheet import UNCALCULATED

MAX_COUNT = 999

_NOTES = frozenset({"note", "notes", "comment", "comments", "remark", "remarks"})
_TOTALS = frozenset({"total", "totals", "sum", "grandtotal"})
_ROW_NUMBERS = frozenset({"no", "nr"})
# Such as #REF!, #DIV/0!, #NAME? and #N/A, in the spreadsheet's own language.
_FAILED_FORMULA = re.compile(r"#[¡¿]?[^\W\d_a-z]{2,}(/0)?[!?]|#N/[A-Z]!?|#NV|Err:5\d\d")
_ENGLISH_FAILURES = re.compile(r"#(REF|DIV/0|VALUE|NUM|NULL|SPILL|UNCALCULATED)!|#NAME\?|#N/A")
_DITTO_MARKS = ('"', "\u201d", "\u201c", "\u3003")
_NOTHING = re.compile(r"[-\u2013\u2014]?")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]{1,20})?[eE][-+][0-9]{1,2}")
_NUMBER = re.compile(r"'?([-+\u2212]?)\s*([0-9]+)(?:[.,]([0-9]*))?")


def is_aside(heading: str) -> bool:
    """Whether a column holds notes, totals or row numbers, which are for people alone."""
    return heading == "#" or fold(heading) in _NOTES | _TOTALS | _ROW_NUMBERS


def is_failed_formula(cell: str) -> bool:
    return bool(_FAILED_FORMULA.fullmatch(cell))


def lacks_value(cell: str) -> bool:
    """Whether the cell only stands for a value: a failed formula, or a ditto mark."""
    return cell in _DITTO_MARKS or is_failed_formula(cell)


def failure(cell: str) -> str:
    """What to tell of a cell that lacks its value."""
    if cell in _DITTO_MARKS:
        return "a ditto mark does not repeat the cell above; type the value"
    if cell == UNCALCULATED:
        return "this formula has no result; open the file in a spreadsheet and save it"
    return f'"{cell}" is a formula that failed; mend it, or type its value'


def is_comment(cells: tuple[str, ...]) -> bool:
    """A row that begins with "#", unless a formula put it there. "#NAVY!" alone is a heading."""
    first, *others = cells
    has_failed = _ENGLISH_FAILURES.fullmatch(first) or (is_failed_formula(first) and any(others))
    return first.startswith("#") and not has_failed


def is_total(keys: Sequence[str], cells: Sequence[str]) -> bool:
    """A row whose first word is "Total" or the like, and that names nothing else."""
    words = [
        cell for cell in cells if re.match(r"\W*[^\W\d]", cell) and not is_failed_formula(cell)
    ]
    if not words or fold(words[0]) not in _TOTALS:
        return False
    return len(words) == 1 or all(key in ("", words[0]) for key in keys)


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) or _SCIENTIFIC.fullmatch(cell))


def parse_number(cell: str, most: int, *, whole: bool) -> Fraction:
    """From 0 to `most`, with a decimal point or comma. Raises ValueError to say what is wrong."""
    is_scientific = _SCIENTIFIC.fullmatch(cell)
    plain = format(Decimal(cell.replace(",", ".")), "f") if is_scientific else cell
    found = _NUMBER.fullmatch(plain)
    if found is None:
        raise ValueError("is not a number" if whole else "is not a number of 0 or more")
    sign, units, decimals = found[1], found[2].lstrip("0"), found[3] or ""
    if sign not in ("", "+"):
        raise ValueError("is negative")
    if len(decimals) == 3 and re.fullmatch("[1-9].{0,2}", found[2]) and not is_scientific:
        other = "" if whole else ", or two decimals"
        raise ValueError(f"could be thousands or decimals; write a plain whole number{other}")
    if whole and decimals.strip("0"):
        raise ValueError("is not a whole number")
    if len(units) > 20 or (number := Fraction(f"0{units}.{decimals[:20]}0")) > most:
        raise ValueError(f"is more than the limit of {most:,}")
    return number
