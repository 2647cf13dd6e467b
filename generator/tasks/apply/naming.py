"""The id and the name of a map's copy."""

import re
import unicodedata

from generator.base.diagnostics import Place, refusal
from generator.base.names import MAX_NAME_LENGTH, fold, map_id
from generator.triplea.read.game import GameXml

_ID_ENDING = "_gilbert"


def id_and_name(game: GameXml, given: str | None) -> tuple[str, str]:
    """TripleA tells maps apart by id and games by name, so both are new."""
    title = " ".join(game.name.split()) or "Map"
    if given is None:
        plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
        words = re.sub(r"^(?![a-z])", "map_", "_".join(re.findall("[a-z0-9]+", plain)))
        stem = words[: MAX_NAME_LENGTH - len(_ID_ENDING)].rstrip("_")
        return stem + _ID_ENDING, f"{title} - Gilbert"
    try:
        map_id(given)
    except ValueError as error:
        raise refusal("invalid-name", Place("--id"), str(error)) from None
    if fold(given) == fold(game.properties.get("mapName", "")):
        raise refusal(
            "bad-argument",
            Place("--id"),
            f'"{given}" is the id of the original, which would be replaced',
        )
    return given, f"{title} - {given}"
