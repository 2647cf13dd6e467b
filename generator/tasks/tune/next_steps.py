"""What a user does with an answer: the line to paste and where, and the commands to give."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.base.bundled import MAPS
from generator.base.folders import find_file
from generator.base.text import read_text
from generator.base.toml_file import fold_path
from generator.base.toml_lines import key_lines, split_key
from generator.base.toml_writing import dotted
from generator.scenario.inheritance import SCENARIO_FILE
from generator.scenario.model import Scenario
from generator.tasks.playtest.plan import Plan
from generator.tasks.tune.results import Tuning
from generator.tasks.tune.scale import number_text

_HEADING = re.compile(r"\s*\[([^\[\]]+)\]\s*(#.*)?")
_CHECKING_GAMES = 40
_AT_THE_TOP = "above the first heading in square brackets"


def toml_line(key: str, value: float) -> str:
    return _line(split_key(key), value)


def next_steps(tuning: Tuning, plan: Plan, scenario: Scenario) -> Iterator[tuple[str, str]]:
    if tuning.line is None or tuning.value is None:
        return
    folder = scenario.folders[0]
    if folder.is_relative_to(MAPS):
        where = f"the {SCENARIO_FILE} of a variant of {scenario.id}"
        yield f"To keep it, paste this line into {where}, {_AT_THE_TOP}:", tuning.line
    else:
        file = find_file(folder, SCENARIO_FILE) or folder / SCENARIO_FILE
        how, line = how_to_paste(read_text(file), tuning.key, tuning.value)
        yield f"To keep it, open {file}, and {how}:", line
    changes = {**tuning.settings, tuning.key: number_text(tuning.value)}
    subject = [plan.subject, *(part for k, v in changes.items() for part in ("--set", f"{k}={v}"))]
    yield "To play it now:", _command("install", *subject)
    terms = {
        "--games": _CHECKING_GAMES,
        "--game": plan.game,
        "--ai": None if plan.ai == "fast" else plan.ai,
        "--rounds": None if plan.rounds == 20 else plan.rounds,
        "--engine": plan.engine,
        "--scheduler": plan.scheduler,
    }
    options = [str(part) for option in terms.items() if option[1] for part in option]
    yield "To check it with other dice:", _command("playtest", *subject, *options)


def how_to_paste(text: str, key: str, value: float) -> tuple[str, str]:
    """Words and a line that suit this file, since TOML refuses a table that is begun twice."""
    keys, lines = split_key(key), text.split("\n")
    written = {fold_path(path): (path, number) for path, number in key_lines(text).items()}
    depth = max((n for n in range(1, len(keys) + 1) if fold_path(keys[:n]) in written), default=0)
    known, number = written[fold_path(keys[:depth])] if depth else ((), 0)
    keys = (*map(str, known), *keys[depth:])
    if depth == len(keys):
        return f"change the value on line {number} to", _line(keys[-1:], value)
    places = {(): (0, _AT_THE_TOP)} | {
        split_key(heading[1]): (after, f"just below the heading [{heading[1]}]")
        for after, line in enumerate(lines, 1)
        if (heading := _HEADING.fullmatch(line))
    }
    table = max((table for table in places if keys[: len(table)] == table), key=len)
    (after, where), line = places[table], _line(keys[len(table) :], value)
    with suppress(tomllib.TOMLDecodeError):
        tomllib.loads("\n".join([*lines[:after], line, *lines[after:]]))
        return f"paste this line {where}", line
    braces = f'the braces of "{keys[depth - 1]}" on line {number}'
    return f"add this inside {braces}, with a comma between entries", _line(keys[depth:], value)


def _line(keys: Sequence[str], value: float) -> str:
    return f"{dotted(keys)} = {number_text(value)}"


def _command(*words: str) -> str:
    """In double quotes, which the consoles of Windows take as well as other shells."""
    quoted = (
        word if re.fullmatch(r"[\w./\\:=-]+", word) else '"{}"'.format(word.replace('"', "'"))
        for word in words
    )
    return " ".join(["triplea-gen", *quoted])
