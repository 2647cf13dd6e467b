"""A campaign that is cut down to some of its hexes and formations."""

import re

import pytest
from support.stages import game_of

from generator import starting_forces
from generator.model.hex_grid import cell_of
from generator.triplea.write.production import production

pytestmark = pytest.mark.slow

CORRIDOR = "poland_1939_corridor"


@pytest.fixture(scope="module")
def corridor():
    return game_of(CORRIDOR)


def test_the_corridor_is_a_small_part_of_the_same_board_and_armies(corridor, setup):
    part = corridor.setup
    arrivals = sum(posting.counter.turn > 0 for posting in part.postings)
    assert sum(stack.count for stack in corridor.stacks) + arrivals <= 50
    assert {it.counter for it in part.postings} < {it.counter for it in setup.postings}
    assert 80 < len(part.map.hexes) < 120
    for number, hex in part.map.hexes.items():
        same = setup.map.hexes[number]
        assert (hex.name, hex.terrain, hex.rivers) == (same.name, same.terrain, same.rivers)
        assert set(hex.neighbours) == set(same.neighbours) & part.map.hexes.keys()


def test_a_counter_obeys_its_placement_on_the_whole_board(set_up):
    """The Polish strip is measured from a frontier that lies partly outside the corridor."""
    for seed in range(4):
        part = set_up({"seed": seed}, CORRIDOR)
        assert {it.hexes[0].number for it in part.postings} <= part.map.hexes.keys()
        coast = {it.hexes[0].number for it in part.postings if "Wybrzeza" in it.counter.formation}
        assert coast == {"1509", "1510", "1609"}


def test_a_replacement_comes_only_with_what_it_replaces(corridor, set_up):
    def later(part):
        return [it.counter.label for it in part.postings if it.counter.turn]

    assert later(corridor.setup) == ["Inf XX 5"]
    without = ["Fort X Wisla", "inf cadre 5"]
    assert later(set_up({"armies.Polish.without": without}, CORRIDOR)) == ["Inf XX 31"]


def test_the_whole_campaign_shows_words_and_programs_still_get_the_codes():
    game = game_of("poland_1939_hex")
    assert [name for name in (*game.units, *game.effects) if re.search("_|XX|III", name)] == []
    assert any("German_Pz_XX_10-8-4" in row.units for row in starting_forces(game.id).rows)


def test_names_in_words_reach_the_player_and_each_side_lists_its_own(corridor):
    shown = [*corridor.units, *corridor.effects, *corridor.resources]
    assert [name for name in shown if re.search("_|XX|III", name)] == []
    assert {"German-10-8-Panzer-Division", "Polish-Fortress", "Costs-2-Moves"} <= set(shown)
    rules, frontiers, frontier_of = production(corridor)
    for player, army in (("Germans", "German-"), ("Poles", "Polish-")):
        assert [rules[rule][0].startswith(army) for rule in frontiers[frontier_of[player]]] == [
            True
        ]


def test_another_part_keeps_the_rules_that_fit_it(variant):
    folder = variant(
        """
        attacker.land = ["Germany"]
        rules = { intervention = false, evacuation = false }
        armies.Slovak = false
        armies.Soviet = false
        armies.German.formations = ["3rd Army"]
        armies.German.without = ["Bdr X Eberhardt", "Inf XX 21", "Inf XX 228"]
        armies.Polish.formations = ["Army Modlin", "Group Narew"]
        """,
        extends="poland_1939_hex",
        board='part.corners = ["4021", "2011"]',
    )
    game = game_of(folder)
    columns, rows = zip(*map(cell_of, game.setup.map.hexes), strict=True)
    assert (min(columns), max(columns), min(rows), max(rows)) == (20, 40, 11, 21)
    assert "Polish-Government" in game.units
    assert game.warnings == ()


@pytest.mark.parametrize(
    ("key", "value", "told"),
    [
        ("armies.Polish.formations", "[Army Pomorce]", 'the nearest is "Army Pomorze"'),
        ("armies.Polish.formations", "[Army Pomorze, Group Grodno]", "cannot stand in the part"),
        ("armies.Polish.also", "[Inf XX 226]", 'unknown counter "Inf XX 226"'),
        ("armies.Polish.also", "[Inf XX 11]", "replaces others"),
        ("armies.Polish.also", "[Fort X Wisla]", 'is also under "without"'),
        ("victory.hexes.2420", "3", "is no hex of the defender's land"),
        ("movement.stops", "[swamp]", 'unknown ground "swamp"'),
        ("movement.cost.river", "0", "greater than or equal to 1"),
    ],
)
def test_a_wrong_choice_is_refused_at_its_place(faults, key, value, told):
    (fault,) = faults({key: value}, CORRIDOR)
    assert fault.startswith(f"--set {key}: ")
    assert told in fault


@pytest.mark.parametrize(
    ("board", "told"),
    [
        ('part = { corners = ["9090", "9595"], without = [] }', "no hex in play lies between"),
        ('part.without = ["2420"]', "not among the hexes between the corners"),
    ],
)
def test_a_wrong_part_is_refused_in_its_file(variant, faults, board, told):
    folder = variant(extends=CORRIDOR, board=board)
    (fault,) = faults({}, folder)
    assert fault.startswith(str(folder / "board.toml"))
    assert told in fault
