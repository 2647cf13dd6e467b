"""The bundled board of Poland."""

import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest
import shapely

from generator.base.names import territory_name
from generator.board.hexes.georeference import Georeference
from generator.model.hex_grid import cell_at, cell_of

NUMBERED_TOWNS = """
    Warszawa 2420, Hel 1609, Grudziadz 1715, Torun 1717, Brzesc 3319, Gdynia 1510, Bielsko 2030,
    Czestochowa 1926, Mlawa 2116, Ostroleka 2616, Lomza 2716, Wilno 3607, Baranowicze 3913,
    Rowne 4223, Krzemieniec 4226, Tarnopol 4228, Czortkow 4430, Deblin 2722, Rzeszow 2929,
    Katowice 1929, Wloclawek 1818, Plock 2018, Modlin 2319, Grodno 3211, Bialystok 3115, Lodz 2022,
    Lublin 3023, Lwow 3628, Jaroslaw 3228, Pinsk 3917
"""


def hex_of(hex_map, town):
    return next(place.number for place in hex_map.hexes.values() if place.town == town)


def test_the_thirty_numbered_towns_lie_in_their_hexes(poland):
    file, _, hex_map, _ = poland
    names, fit = [name.strip() for name in NUMBERED_TOWNS.split(",")], Georeference(file.tables)
    assert len(set(names)) == 30
    for name in names:
        place = hex_map.by_name[name]
        assert place.country == "Poland"
        assert cell_at(*fit([file.tables.towns[place.town].at])[0]) == cell_of(place.number)


def test_the_countries_have_about_their_true_share(hex_map):
    sizes = Counter(place.country for place in hex_map.hexes.values())
    # 389,700 square kilometres, at 543 to the hex.
    assert sizes["Poland"] == pytest.approx(718, abs=15)
    assert 950 < sizes.total() < 1050
    assert set(sizes) == {
        *("Poland", "Germany", "Danzig", "Slovakia", "Hungary", "Rumania"),
        *("USSR", "Latvia", "Lithuania"),
    }
    assert hex_map.hexes[hex_of(hex_map, "Königsberg")].region == "East Prussia"


def test_every_army_boundary_starts_on_the_frontier(hex_map):
    starts = "2532 3031 1826 2432 1223 1825 1118 1123 1915 1217 2015 2415 2515 3111"
    for place in map(hex_map.hexes.get, starts.split()):
        assert place.country == "Poland"
        assert any(hex_map.hexes[other].country != "Poland" for other in place.neighbours)


def test_the_works_are_those_of_the_order_of_battle(hex_map, polish_order):
    listed = {
        str(number): f"{'improved ' * site.improved}{site.feature}"
        for site in polish_order.sites
        if site.feature in ("fort", "fortress")
        for number in site.hexes
    }
    hexes = hex_map.hexes
    assert {n: it.fortification for n, it in hexes.items() if it.fortification} == listed
    sides = [site.hexes for site in polish_order.sites if site.feature == "fortified hexside"]
    assert hexes["1930"].fortified == {str(outside): "unimproved" for _, outside in sides}
    assert {n: it.airfield for n, it in hexes.items() if it.airfield} == {"2722": 3}


def test_sides_are_the_same_from_both_hexes(hex_map):
    for place in hex_map.hexes.values():
        for other in map(hex_map.hexes.get, place.neighbours):
            assert hex_map.distance(place.number, other.number) == 1
            assert place.number in other.neighbours
            assert place.rivers.get(other.number) == other.rivers.get(place.number)
            assert (other.number in place.railways) == (place.number in other.railways)


def test_all_is_reached_by_land_but_not_across_the_bay(hex_map):
    assert hex_map.steps_from(["2420"]).keys() == hex_map.hexes.keys()
    assert hex_map.hexes["1609"].neighbours == ("1509",)


def test_every_polish_city_is_on_the_railway_from_the_capital(hex_map):
    reached = hex_map.steps_from(["2420"], lambda here, there: there.number in here.railways)
    cities = [it for it in hex_map.hexes.values() if it.rank in ("major", "dot")]
    assert [it.name for it in cities if it.country == "Poland" and it.number not in reached] == []


def test_towns_keep_their_bank_of_the_vistula(hex_map):
    west, east = hex_map.side_of("Vistula", "west"), hex_map.side_of("Vistula", "east")
    assert not west & east
    assert ("2420" in west, "2520" in east) == (True, True)
    for town in ("Kraków", "Sandomierz", "Włocławek", "Bydgoszcz", "Tczew", "Łódź"):
        assert hex_of(hex_map, town) in west
    for town in ("Dęblin", "Modlin", "Płock", "Toruń", "Grudziądz", "Lublin"):
        assert hex_of(hex_map, town) in east


def test_joined_rivers_close_off_the_east(hex_map):
    east = hex_map.enclosed("3917", ["Pisa", "Narew", "Vistula", "San"])
    towns = {hex_map.hexes[number].town for number in east}
    assert {"Wilno", "Lwów", "Lublin", "Białystok"} <= towns
    assert not {"Modlin", "Rzeszów", "Radom", "Mława"} & towns


@pytest.mark.parametrize(
    ("river", "towns"), [("Niemen", ["Grodno"]), ("San", ["Sanok", "Przemyśl", "Jarosław"])]
)
def test_rivers_pass_their_towns(hex_map, river, towns):
    for town in towns:
        assert river in hex_map.hexes[hex_of(hex_map, town)].rivers.values()


def test_territories_have_legal_names_and_room_for_a_stack(poland):
    _, board, hex_map, _ = poland
    assert list(board.by_name) == [*hex_map.by_name, "Record Box"]
    size = board.unit_size
    for territory in board.territories:
        assert territory_name(territory.name).isascii()
        ground = shapely.Polygon(territory.rings[0])
        assert shapely.box(0, 0, board.width, board.height).contains(ground)
        slots = [shapely.box(x, y, x + size, y + size) for x, y in territory.slots]
        assert len(slots) == (8 if territory.impassable else 7)
        assert ground.contains(slots).all()
        assert all(
            max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= size
            for a, b in combinations(territory.slots, 2)
        )
    shapes = [shapely.Polygon(territory.rings[0]) for territory in board.territories]
    assert shapely.coverage_is_valid(shapes)


def test_counters_are_never_too_large_for_their_hexes(small_board):
    sizes = [
        small_board(old="pixels = 120", new=f"pixels = {pixels}, counters = 60")[1].unit_size
        for pixels in (120, 150, 200)
    ]
    assert sizes == [48, 50, 60]


def test_connections_are_the_neighbours(poland):
    _, board, hex_map, _ = poland
    for name, place in hex_map.by_name.items():
        assert board.neighbours[name] == tuple(
            sorted(hex_map.hexes[n].name for n in place.neighbours)
        )


def test_reading_and_placing_load_no_heavy_library():
    code = (
        "import sys, generator.scenario.boards.hexes_file,"
        "generator.game.campaign.placement.solver,"
        "generator.render.art.counters.faces; print({'numpy', 'shapely', 'PIL'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
