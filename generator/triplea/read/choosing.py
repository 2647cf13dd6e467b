"""Picks one of a map's games, by its name or its file's."""

from generator.base.diagnostics import Diagnostic, Place, diagnostic, refusal
from generator.base.names import fold
from generator.base.suggestions import unknown_name
from generator.triplea.read.game import GameXml
from generator.triplea.read.map_yml import read_map_yml
from generator.triplea.read.package import POLYGONS, Package
from generator.triplea.read.xml_file import MalformedXml


def choose_game(package: Package, wanted: str | None) -> tuple[GameXml, list[Diagnostic]]:
    """By its name or its file's; by default the first. The warnings name the other games."""
    whole = package.place("")
    if package.is_lone_game or not package.in_other_case(POLYGONS):
        raise refusal(
            "unusable-map",
            whole,
            f"there is no {POLYGONS} with this; give a whole map's folder or zip",
        )
    if not package.game_files:
        raise refusal("unusable-map", whole, "the map has no game")
    names = names_by_path(package)
    if wanted is None:
        path = package.chosen_game or next(iter(names))
        others = ", ".join(f'"{name}"' for other, name in names.items() if other != path)
        note = diagnostic(
            "game-chosen", whole, f'taking the game "{names[path]}"; --game can choose {others}'
        )
        return read_game(package, path), [note] if others and not package.chosen_game else []
    for path, name in names.items():
        file = path.rpartition("/")[2]
        if fold(wanted) in (fold(name), fold(file), fold(file[: -len(".xml")])):
            return read_game(package, path), []
    raise refusal("unknown-name", Place("--game"), unknown_name("game", wanted, names.values()))


def names_by_path(package: Package) -> dict[str, str]:
    """Of every game, in the order of map.yml."""
    paths = {path.rpartition("/")[2]: path for path in package.game_files}
    listing = read_map_yml(package)
    names = {
        paths[listed.file]: listed.name
        for listed in (listing.games if listing else ())
        if listed.file in paths
    }
    for file, path in paths.items():
        if not names.get(path):
            try:
                names[path] = GameXml(package, path).name or file
            except MalformedXml:
                names[path] = file
    return names


def read_game(package: Package, path: str) -> GameXml:
    """Raises InputError where GameXml raises MalformedXml."""
    try:
        return GameXml(package, path)
    except MalformedXml as error:
        raise refusal("syntax", package.place(path, error.line), str(error)) from None
