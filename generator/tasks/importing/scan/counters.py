"""Reads one statement of counters: "2x 5-6-6 Inf XX 9, 27", "3x Model 3F3 0/8", "4x pos AA"."""

import re
from dataclasses import replace

from generator.scenario.order_of_battle.model import Arm, Counter, Rating, Size
from generator.tasks.importing.log import ImportLog, quoted
from generator.tasks.importing.scan.ocr_errors import DIGIT, number, outline, with_digits
from generator.tasks.importing.scan.statements import COUNT, ScannedStatement

_TYPE_WORDS = (
    "AA AT Aslt Arm Art Bdr Bicycle Cav Cons Eng Fort Gun HQ Inf Lt MG Mech Mot Mortar Mtn NG Nvl "
    "Para Pol Pz Recon Rifle RR Rocket Sec Siege Ski Static Tank Trps hv lt mot"
)
_TYPES = {outline(word): word for word in _TYPE_WORDS.split()}
_SIZES = {size.upper(): size for size in (Size.BRIGADE, Size.DIVISION, Size.CORPS, Size.CADRE)}
_STROKES = re.compile(r"[Il1|(!][Il1|f)!]{0,2}")
_STRONGEST = 20

_FACTOR = f"{DIGIT}{{1,2}}"
_RATING = rf"{_FACTOR}(?:[-.]{_FACTOR})?[-.](?:R|1[0-9](?![a-z])|{DIGIT})"
_GROUND = re.compile(rf"(?P<rating>{_RATING})(?![-.0-9]{{2}})(?P<star>['*\"])? ?(?P<rest>.+)")
_AIR = re.compile(
    rf"(?P<model>[A-Za-z].{{0,40}}?) (?P<attack>{_FACTOR})(?P<type>[A-HJ-NP-Z]{{1,3}})"
    rf"(?P<defence>{_FACTOR}) (?P<tactical>{_FACTOR})(?:-(?P<strategic>{_FACTOR}))?"
    rf"/(?P<range>{DIGIT}{{1,3}})(?P<rest> \(.{{1,20}}\))?"
)
_AA = re.compile(rf" ?\bAA ?= ?({_FACTOR})\b")
_POSITION_AA = re.compile(r"(?P<stray>[0-9]{1,2} )?(?P<type>pos(?:ition)? (?:\w\w )?AA)")
_FULL = re.compile(rf"\(({_RATING})\) ?")


def read_counters(statement: ScannedStatement, report: ImportLog) -> list[Counter] | None:
    """One for each counter, with no formation, turn or placement yet. None if it cannot be read."""
    start = re.match(rf"{COUNT}[ .]?", statement.text)
    if start is None:
        return None
    body = statement.text[start.end() :].removesuffix(" and").rstrip(" ,;.")
    aa = _AA.search(body)
    body = _AA.sub("", body, count=1)
    blank = Counter(
        formation="",
        turn=0,
        arm=Arm.GROUND,
        id="",
        type="",
        size=None,
        attack=0,
        defence=0,
        movement=0,
        placement=(),
        aa=number(aa[1]) if aa else 0,
        place=report.place(statement.line),
    )
    reader = _CounterReader(statement.line, report, blank)
    counter = reader.ground(body) or reader.air(body) or reader.position_aa(body)
    if counter is None:
        return None
    count = number(start["count"])
    report.reread(statement.line, start[0].strip(), f"{count}x")
    if counter.arm is not Arm.GROUND:
        return [counter] * count
    ids = [name for part in counter.id.split(",") if (name := part.strip(" =+-@"))]
    if len(ids) > count:
        message = f"{quoted(statement.text)} names {len(ids)} counters; wrote them all"
        report.note(statement.line, "doubt", message)
    return [replace(counter, id=id) for id in ids + [""] * (count - len(ids))]


class _CounterReader:
    def __init__(self, line: int, report: ImportLog, blank: Counter) -> None:
        self._line = line
        self._report = report
        self._blank = blank

    def ground(self, body: str) -> Counter | None:
        found = _GROUND.fullmatch(body)
        if found is None:
            return None
        words = re.sub(r"^([A-Za-z]{2,})(1{2,3})\b", r"\1 \2", found["rest"]).split()
        at = next((i for i, word in enumerate(words) if i and _is_size(word)), None)
        if at is None or not all(re.fullmatch(r"\w[\w.]*", word) for word in words[:at]):
            return None
        size, after = self._size(words[at:])
        full = _FULL.match(ids := " ".join(after))
        ids = ids[full.end() :] if full else ids
        # A second rating is a second statement whose count is lost.
        if re.search("[0-9]-[0-9R]", ids):
            return None
        rating = self._rating(found["rating"], size)
        return replace(
            self._blank,
            id=ids,
            type=" ".join(map(self._type_word, words[:at])),
            size=size,
            attack=rating.attack,
            defence=rating.defence,
            movement=rating.movement,
            rail_only=found["rating"].endswith("R"),
            self_supported=bool(found["star"]),
            full=self._rating(full[1], Size.DIVISION) if full else None,
        )

    def air(self, body: str) -> Counter | None:
        found = _AIR.fullmatch(body)
        if found is None:
            return None
        model = re.sub(r"(?<=[.\d-])[lI]+", lambda match: with_digits(match[0]), found["model"])
        self._report.reread(self._line, found["model"], model)
        figures = body[found.start("attack") : found.end("range")]
        self._report.reread(self._line, figures, with_digits(figures))
        return replace(
            self._blank,
            arm=Arm.AIR,
            id=model + (found["rest"] or ""),
            type=found["type"],
            attack=number(found["attack"]),
            defence=number(found["defence"]),
            movement=number(found["range"]),
            tactical=number(found["tactical"]),
            strategic=number(found["strategic"] or "0"),
        )

    def position_aa(self, body: str) -> Counter | None:
        found = _POSITION_AA.fullmatch(body)
        if found is None:
            return None
        if found["stray"]:
            self._report.reread(self._line, body, found["type"], "doubt")
        return replace(self._blank, arm=Arm.AA, type=found["type"])

    def _rating(self, written: str, size: Size) -> Rating:
        *strengths, movement = re.split("[-.]", with_digits(written))
        # Only divisions reach two digits, so in a smaller unit a hyphen has been lost.
        strongest = _STRONGEST if size in (Size.DIVISION, Size.CORPS) else 9
        if (
            len(strengths) == 1
            and len(strengths[0]) == 2
            and not 9 < int(strengths[0]) <= strongest
        ):
            strengths = list(strengths[0])
        self._report.reread(self._line, written, "-".join([*strengths, movement]))
        return Rating(
            int(strengths[0]), int(strengths[-1]), 0 if movement == "R" else int(movement)
        )

    def _type_word(self, written: str) -> str:
        meant = _TYPES.get(outline(written))
        if meant is None:
            self._report.note(self._line, "doubt", f"kept the unfamiliar type {quoted(written)}")
        self._report.reread(self._line, written, meant or written)
        return meant or written

    def _size(self, words: list[str]) -> tuple[Size, list[str]]:
        """A scanner splits the strokes of II and III, and reads them as ones."""
        if size := _SIZES.get(words[0].upper()):
            if size is Size.BRIGADE and words[1:2] == ["X"] and words[2:]:
                self._report.reread(self._line, "X X", Size.DIVISION)
                return Size.DIVISION, words[2:]
            return size, words[1:]
        taken = 1
        while taken < len(words) and _STROKES.fullmatch(words[taken]):
            # A one is the counter's own number, unless another number follows it.
            is_id = words[taken].isdigit() and not "".join(words[taken + 1 :])[:1].isdigit()
            if is_id or len("".join(words[: taken + 1])) > 3:
                break
            taken += 1
        size = Size("I" * len("".join(words[:taken])))
        is_even = len(set(map(len, words[:taken]))) == 1
        self._report.reread(
            self._line, " ".join(words[:taken]), size, "repair" if is_even else "doubt"
        )
        return size, words[taken:]


def _is_size(word: str) -> bool:
    return word.upper() in _SIZES or bool(_STROKES.fullmatch(word))
