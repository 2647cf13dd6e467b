"""`build` and `install`, each a list of its passes."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from generator.base.bundled import MAPS
from generator.base.diagnostics import Fault, as_faults
from generator.base.names import fold
from generator.base.progress import Progress
from generator.base.signature import save_signed
from generator.model.game import Game
from generator.render.art.png import encode_signed_png
from generator.tasks.build.earlier_maps import MapSource
from generator.tasks.build.maps_folder import default_maps_dir, namesakes, overlooked
from generator.tasks.build.outputs import Outputs
from generator.tasks.build.self_check import self_check
from generator.tasks.passes import Settings, StrPath, compile_game, load
from generator.triplea.write.archive import top_folder, zipped


@dataclass(frozen=True, kw_only=True)
class BuiltMap:
    """The files that a build wrote."""

    id: str
    zip: Path
    picture: Path
    chart: Path
    warnings: tuple[Fault, ...]


@dataclass(frozen=True, kw_only=True)
class InstalledMap:
    """Where an install put the map, and how to find it in TripleA."""

    id: str
    folder: Path
    games: tuple[str, ...] = ()
    """The names under which TripleA lists its games, the main one first."""
    warnings: tuple[Fault, ...]


def build(
    scenario: StrPath,
    output: StrPath = "output",
    *,
    settings: Settings | None = None,
    id: str | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> BuiltMap:
    """Build a map into the folder `output`.

    `scenario` is a bundled id or a scenario folder, and `settings` maps dotted keys of
    scenario.toml to new values. Raises InputError for faults in the input.
    """
    compiled = compile_game(load(scenario, settings, id), progress)
    game, folder = compiled.game, Path(output)
    outputs = Outputs(compiled, progress)
    # Pillow lets go of the interpreter while it encodes, so the rest runs beside it.
    with ThreadPoolExecutor(2) as other_core:
        picture = other_core.submit(encode_signed_png, outputs.start_position)
        archive = other_core.submit(zipped, game.id, outputs.map_files)
        warnings = self_check(game, outputs.map_files)
        chart = outputs.chart()
    built = BuiltMap(
        id=game.id,
        zip=folder / f"{top_folder(game.id)}.zip",
        picture=folder / f"{game.id}.png",
        chart=folder / f"{game.id}.html",
        warnings=as_faults(warnings),
    )
    contents = {built.zip: archive.result(), built.picture: picture.result(), built.chart: chart}
    save_signed(contents, folder, force)
    return built


def install(
    scenario: StrPath,
    maps_dir: StrPath | None = None,
    *,
    settings: Settings | None = None,
    id: str | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> InstalledMap:
    """Build a map, as `build` does, into `maps_dir`: by default TripleA's own folder."""
    from generator.tasks.build.installing import install_files

    compiled = compile_game(load(scenario, settings, id), progress)
    game, files = compiled.game, Outputs(compiled, progress).map_files
    warnings = self_check(game, files)
    destination = default_maps_dir() if maps_dir is None else Path(maps_dir)
    folder, of_saves = install_files(game.id, files, destination, _origin(game), force)
    return InstalledMap(
        id=game.id,
        folder=folder,
        games=tuple(edition.name for edition in game.editions),
        warnings=as_faults((*warnings, *overlooked(destination), *namesakes(folder), *of_saves)),
    )


def _origin(game: Game) -> MapSource:
    folder = game.folders[0].resolve()
    kind = "bundled scenario" if folder.is_relative_to(MAPS.resolve()) else "folder"
    return MapSource(f"the {kind} {fold(folder.name)}", fold(folder.name) != fold(game.id))
