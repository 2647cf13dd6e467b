"""Puts what tomllib and pydantic find wrong with a file into words that its writer can act on."""

import re
from pathlib import Path

from pydantic_core import ErrorDetails

from generator.base.diagnostics import Place


def syntax_fault(path: Path, text: str, reason: str) -> tuple[Place, str]:
    lines = text.rstrip().split("\n")
    position = re.search(r" \(at (?:line (\d+), column (\d+)|end of document)\)", reason)
    if position is None:
        return Place(str(path)), f"this is not valid TOML: {reason[:80]}"
    number = min(int(position[1] or len(lines)), len(lines))
    written = lines[number - 1].strip()
    cause = reason[: position.start()].lower()
    if re.search("[\u2018\u2019\u201c\u201d\u201e]", written):
        cause = "use straight quotes, not curly ones"
    elif re.search("[\u00a0\u202f]", lines[number - 1]):
        cause = "the line has a no-break space; type an ordinary space in its place"
    elif re.search(r"=\s*\d+,\d+\s*(#.*)?$", written):
        cause = "write decimals with a point, not a comma"
    elif re.fullmatch(r"[\w.-]+( +[\w.-]+)+\s*=.*|\[[\w.-]+( +[\w.-]+)+\]", written):
        cause = "put a name that has spaces in quotes"
    elif cause == "invalid value" and re.search(r"=\s*[^\W\d]", written):
        cause = "put text in quotes, and write true and false in small letters"
    elif cause.startswith(("cannot overwrite", "cannot declare")):
        cause = "this key is given twice"
        if written.startswith("["):
            cause += "; move the lines above that begin with it under this heading, without it"
    column = int(position[2]) if position[2] else None
    return Place(str(path), number, column), f'cannot read "{written[:80]}": {cause}'


def code_of(message: str) -> str:
    """Pydantic hands on nothing of a validator's error but its words."""
    if message.startswith("unknown "):
        return "unknown-key" if message.startswith("unknown key") else "unknown-name"
    if "; the limit is " in message:
        return "over-limit"
    return "missing-entry" if message.endswith(" is missing") else "invalid-value"


def message_of(error: ErrorDetails) -> str:
    kind, message = error["type"], error["msg"]
    key = next((key for key in reversed(error["loc"]) if isinstance(key, str)), "")
    if kind == "described":
        return message
    if kind == "missing" and isinstance(error["loc"][-1], str):
        return f'the key "{key}" is missing'
    if kind == "value_error":
        return message.removeprefix("Value error, ")
    if kind == "too_long":
        most = error["ctx"]["max_length"]
        return f'"{key}" has {len(error["input"]):,} entries; the limit is {most:,}'
    if kind in ("model_type", "dict_type"):
        message = "should be a table"
    elif kind in ("tuple_type", "list_type"):
        message = "should be a list in square brackets"
    elif kind.startswith(("int_type", "int_parsing", "int_from_float")):
        message = "should be a whole number"
    elif kind in ("float_type", "float_parsing"):
        message = "should be a number"
    elif kind == "string_type":
        message = "should be text in quotes"
    message = re.sub(r"^(Input|String|Tuple|List|Dictionary|Value) ", "", message)
    subject = "" if key in ("", "[key]") else f"{key} = "
    given = str(error["input"]).lower() if isinstance(error["input"], bool) else str(error["input"])
    return f'{subject}"{given[:80]}": {message.replace(" after validation", "")}'
