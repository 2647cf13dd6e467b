"""Builds and installs that meet other files, fail, or run at once."""

import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.paths import ISLANDS

from generator import InputError, build, install
from generator.tasks.build.earlier_maps import MapSource
from generator.tasks.build.installing import install_files
from generator.tasks.build.maps_folder import default_maps_dir
from generator.triplea.write.archive import zipped

pytestmark = pytest.mark.slow

OLD = {"map.yml": b"old", "map/old.txt": b"old"}
TINY = MapSource("tiny")
NEW = {"map.yml": b"new"}


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    found = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
    return {name: data for name, data in found.items() if not name.endswith(".triplea-generator")}


@pytest.fixture
def maps_dir(tmp_path):
    install_files("tiny", OLD, tmp_path / "maps", TINY, force=False)
    return tmp_path / "maps"


def test_two_cold_builds_at_once_give_the_same_bytes_as_a_cached_one(world_build, tmp_path):
    def cold_build(seed):
        environment = os.environ | {"TRIPLEA_GEN_CACHE": "cache", "PYTHONHASHSEED": seed}
        command = [sys.executable, "-m", "generator", "build", "world_1939", "-o", seed]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        return tree(tmp_path / seed)

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(cold_build, ["1", "2"])
    cached = build("world_1939", tmp_path / "cached")
    assert first.keys() == {"world_1939-master.zip", "world_1939.png", "world_1939.html"}
    assert [name for name in first if first[name] != second[name]] == []
    assert [name for name, data in tree(cached.zip.parent).items() if data != first[name]] == []


@pytest.fixture
def write(tmp_path):
    """Builds a small map, with its forces multiplied."""
    return lambda multiplier, force=False: build(
        ISLANDS, tmp_path, id="tiny", settings={"weights.multiplier": multiplier}, force=force
    )


@pytest.mark.parametrize("name", ["tiny-master.zip", "tiny.png", "tiny.html"])
def test_a_build_replaces_only_its_own_files_unless_forced(write, tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(InputError, match="--force"):
        write(1)
    assert tree(tmp_path) == {name: b"mine"}
    write(1, force=True)
    before = tree(tmp_path)
    write(2)
    assert len(before) == 3
    assert [name for name, data in tree(tmp_path).items() if data == before[name]] == []


def test_a_full_disk_leaves_the_earlier_output_whole(write, tmp_path, monkeypatch):
    write(1)
    before, write_bytes = tree(tmp_path), Path.write_bytes

    def fail_on_the_last(path, content):
        if ".html" in path.name:
            raise OSError(28, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fail_on_the_last)
    with pytest.raises(InputError, match="No space left"):
        write(2)
    assert tree(tmp_path) == before


def test_install_writes_what_the_zip_holds(world_files, tmp_path):
    folder = install("world_1939", tmp_path).folder
    assert folder == tmp_path / "world_1939"
    assert tree(folder).items() <= world_files.items()
    assert len(tree(folder)) == len(world_files) - 1


@pytest.mark.parametrize("parts", [("Documents", "triplea"), ("triplea",)])
def test_install_finds_tripleas_folder(tmp_path, monkeypatch, parts):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "Documents").mkdir()
    tmp_path.joinpath(*parts).mkdir()
    assert default_maps_dir() == tmp_path.joinpath(*parts, "downloadedMaps")


def test_an_install_replaces_every_earlier_copy_of_ours(maps_dir):
    (maps_dir / "tiny" / "Thumbs.db").touch()
    (maps_dir / "tiny-master.zip").write_bytes(zipped("tiny", OLD))
    install_files("tiny", NEW, maps_dir, TINY, force=False)
    assert tree(maps_dir.parent) == {"maps/tiny/map.yml": b"new"}


def test_a_zip_that_triplea_unpacked_is_still_ours(tmp_path):
    (tmp_path / "download.zip").write_bytes(zipped("tiny", OLD))
    zipfile.ZipFile(tmp_path / "download.zip").extractall(tmp_path / "maps" / "tiny")
    install_files("tiny", NEW, tmp_path / "maps", TINY, force=False)
    assert tree(tmp_path / "maps") == {"tiny/map.yml": b"new"}


@pytest.mark.parametrize("name", ["tiny/map.yml", "tiny/mine.txt", "tiny-master.zip"])
def test_an_install_spares_what_someone_else_wrote_unless_forced(maps_dir, name):
    (maps_dir / name).write_bytes(b"mine")
    before = tree(maps_dir)
    with pytest.raises(InputError, match="--force"):
        install_files("tiny", NEW, maps_dir, TINY, force=False)
    assert tree(maps_dir) == before
    install_files("tiny", NEW, maps_dir, TINY, force=True)
    assert tree(maps_dir) == {"tiny/map.yml": b"new"}


@pytest.mark.parametrize("step", ["mkdir", "rename"])
def test_an_interrupted_install_leaves_the_earlier_map_whole(maps_dir, monkeypatch, step):
    before, original = tree(maps_dir.parent), getattr(Path, step)

    def interrupt(path, *arguments, **options):
        if "new" in path.parts:
            raise KeyboardInterrupt
        return original(path, *arguments, **options)

    monkeypatch.setattr(Path, step, interrupt)
    with pytest.raises(KeyboardInterrupt):
        install_files("tiny", NEW, maps_dir, TINY, force=False)
    assert tree(maps_dir.parent) == before


@pytest.mark.parametrize("source", ["scenario.toml", "work/Forces.xlsx", "map/board.toml"])
@pytest.mark.parametrize("name", ["tiny", "Tiny-master", "t_iny"])
def test_not_even_force_replaces_a_folder_with_a_scenarios_files(tmp_path, name, source):
    (tmp_path / name / source).parent.mkdir(parents=True)
    (tmp_path / name / source).write_bytes(b"mine")
    for force in (False, True):
        with pytest.raises(InputError, match="never replaced") as refused:
            install_files("tiny", NEW, tmp_path, TINY, force=force)
        assert "--force" not in str(refused.value)
    assert tree(tmp_path) == {f"{name}/{source}": b"mine"}


@pytest.mark.parametrize("id", ["islands", "is_lands"])
@pytest.mark.parametrize("earlier", ["folder", "zip", "folder of the first release"])
def test_another_game_replaces_or_shadows_a_map_only_when_forced(tmp_path, variant, id, earlier):
    maps_dir = tmp_path / "maps"
    if earlier == "zip":
        build(ISLANDS, maps_dir)
    else:
        manifest = install(ISLANDS, maps_dir).folder / ".triplea-generator"
        if earlier != "folder":
            manifest.write_text(manifest.read_text().partition("made from")[0])
    before, other = tree(maps_dir), variant(extends=ISLANDS.as_posix())
    with pytest.raises(InputError, match="another game"):
        install(other, maps_dir, id=id)
    assert tree(maps_dir) == before
    install(other, maps_dir, id=id, force=True)
    assert [path.name for path in maps_dir.iterdir() if path.suffix in ("", ".zip")] == [id]


def test_a_scenario_replaces_its_own_map_under_another_name(tmp_path):
    for name in ("First", "Second"):
        folder = install(ISLANDS, tmp_path, id="large", settings={"name": name}).folder
    assert "Second" in (folder / "map.yml").read_text()


KILLED = """
import os, sys
from pathlib import Path
from generator.tasks.build.earlier_maps import MapSource
from generator.tasks.build.installing import install_files

rename = Path.rename
Path.rename = lambda path, to: os._exit(9) if path.name == "new" else rename(path, to)
install_files("tiny", {"map.yml": b"new"}, Path(sys.argv[1]), MapSource("tiny"), False)
"""


def test_the_next_install_puts_back_what_a_killed_one_had_moved(maps_dir):
    before = tree(maps_dir.parent)
    assert subprocess.run([sys.executable, "-c", KILLED, maps_dir], check=False).returncode == 9
    assert not (maps_dir / "tiny").exists()
    install_files("other", NEW, maps_dir, MapSource("other"), force=False)
    shutil.rmtree(maps_dir / "other")
    assert tree(maps_dir.parent) == before
    assert list(maps_dir.parent.iterdir()) == [maps_dir]


def test_installs_at_once_all_end_well(maps_dir):
    def install_one(number):
        files = {"map.yml": b"new", **{f"map/{name}": b"%d" % number for name in range(30)}}
        install_files("tiny", files, maps_dir, TINY, force=False)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(install_one, range(12)))
    assert len(set(tree(maps_dir / "tiny" / "map").values())) == 1
    assert list(maps_dir.parent.iterdir()) == [maps_dir]


def test_a_folder_that_holds_the_map_among_other_things_is_left_alone(tmp_path):
    listing = {"map.yml": b"map_name: tiny"}
    install_files("tiny", listing, tmp_path / "backup", TINY, force=False)
    (tmp_path / "backup" / "letter.txt").write_bytes(b"mine")
    install_files("tiny", NEW, tmp_path, TINY, force=True)
    assert sorted(tree(tmp_path)) == ["backup/letter.txt", "backup/tiny/map.yml", "tiny/map.yml"]
