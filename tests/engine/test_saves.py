import gzip
from pathlib import Path

import pytest

from generator import install
from generator.triplea.engine import EngineProcess

IBERIA = Path(__file__).parent / "iberia"
FIRST_RELEASE_GAME = Path(__file__).parents[1] / "support/first_release/world_1939.xml.gz"


@pytest.fixture(scope="module")
def own(engine):
    with EngineProcess(engine) as process:
        yield process


@pytest.mark.parametrize("prefix", ["", "A", "Old", "New", "Free", "Zz"])
def test_a_save_loads_whatever_the_players_are_named(own, tmp_path, prefix):
    nations = ("Spain", "Portugal", "Moors", "France", "Cats")
    names = {f"nations.{nation}.player": prefix + nation for nation in nations}
    id = f"iberia_{prefix.lower()}x"
    install(IBERIA, own.maps_dir, settings=names, id=id)
    game = own.new_game(id)
    owners = game.state().owners
    game.save(tmp_path / "game.tsvg")
    assert own.load(tmp_path / "game.tsvg").state().owners == owners
    assert owners["Africa"] == f"{prefix}Moors"


def test_a_game_saved_with_the_first_release_is_played_to_a_victory_on_this_map(own, tmp_path):
    game_file = install("world_1939", own.maps_dir).folder / "map/games/world_1939.xml"
    current = game_file.read_bytes()
    game_file.write_bytes(gzip.decompress(FIRST_RELEASE_GAME.read_bytes()))
    game = own.new_game("world_1939")
    game.advance_to("germansUserActions")
    assert any("Declare_war" in action for action in game.offered_actions())
    game.save(tmp_path / "game.tsvg")
    game_file.write_bytes(current)

    game = own.load(tmp_path / "game.tsvg")
    game.arrange("Denmark", owner="British", clear=True, add={"British": {"armour": 30}})
    game.advance_to("britishCombatMove")
    game.dice({"British": "hit"}, others="miss")
    game.chance("hit")
    game.move({"armour": 30}, "Denmark", "Germany")
    game.play_rounds(1)
    assert "British" in game.state().winners
    told = [message.text for message in game.messages() if message.kind in ("notice", "victory")]
    assert any(text.startswith("Berlin has fallen") for text in told)
    assert told[-1] == "Victory for the Allies, by holding Germany."
