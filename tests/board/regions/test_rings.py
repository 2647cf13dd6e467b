import shapely

from generator.board.regions.rings import engine_rings


def test_land_is_cut_open_round_an_enclave_but_not_round_a_pinched_inlet():
    land = shapely.MultiPolygon([shapely.box(0, 0, 99, 99) - shapely.box(10, 10, 20, 20)])
    elsewhere, inside = (shapely.STRtree([shapely.Point(x, 15)]) for x in (200, 15))
    assert len(engine_rings(land, elsewhere, is_water=False)) == 2
    assert len(engine_rings(land, inside, is_water=False)) == 1
