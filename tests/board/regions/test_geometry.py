"""What holds for every board, checked on the rings as the engine gets them."""

from itertools import combinations

import numpy as np
import pytest
import shapely

from generator.model.board import (
    FLAG_MARKER_HEIGHT,
    FLAG_MARKER_SIZE,
    INCOME_MARKER_SIZE,
    UNIT_SIZE,
)

pytestmark = pytest.mark.slow


def polygons(territory):
    return [shapely.Polygon(ring) for ring in territory.rings]


def box_about(middle, width, height):
    x, y = middle
    return shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def slot_boxes(territory):
    slots = () if territory.impassable else territory.slots
    return [shapely.box(x, y, x + UNIT_SIZE, y + UNIT_SIZE) for x, y in slots]


def old_click(hits):
    """TripleA 1.9 and 2.5: land beats water, and any other overlap is left to chance."""
    land = {name for name, _ in hits if not name.endswith("Sea Zone")}
    return land or {name for name, _ in hits}


def new_click(hits):
    """TripleA 2.6 and 2.7: the ring with the smallest bounding box wins."""
    return {min(hits, key=lambda hit: hit[1].envelope.area)[0]}


@pytest.mark.parametrize("click", [old_click, new_click])
def test_a_click_finds_the_territory_that_is_drawn_there(any_build, click):
    board, scenery = any_build
    rings = [(it.name, ring) for it in board.territories for ring in polygons(it)]
    tree = shapely.STRtree([ring for _, ring in rings])
    clicks = [(it.name, shapely.Point(it.centre)) for it in board.territories]
    clicks += [
        (name, part.point_on_surface())
        for name, shape in scenery.shapes.items()
        for part in shape.geoms
    ]
    for name, point in clicks:
        assert click([rings[index] for index in tree.query(point, "intersects")]) == {name}


def test_territories_tile_the_board(any_build):
    board, scenery = any_build
    shapes = list(scenery.shapes.values())
    assert shapely.is_valid(shapes).all()
    assert shapely.area(shapes).sum() == board.width * board.height
    assert shapely.union_all(shapes).equals(shapely.box(0, 0, board.width, board.height))


def test_rings_are_the_shapes(any_build):
    board, scenery = any_build
    land = shapely.union_all([scenery.shapes[it.name] for it in board.territories if not it.water])
    for it in board.territories:
        drawn = shapely.union_all(polygons(it))
        assert ((drawn - land if it.water else drawn) ^ scenery.shapes[it.name]).area < 100, it.name
        assert all(type(x) is type(y) is int and min(x, y) >= 0 for r in it.rings for x, y in r)


def test_what_touches_connects_and_nothing_else_but_crossings(any_build):
    board, scenery = any_build
    names, shapes = zip(*sorted(scenery.shapes.items()), strict=True)
    pairs = shapely.STRtree(shapes).query(shapes, "intersects").T
    touching = {(names[first], names[second]) for first, second in pairs if first < second}
    crossings = {tuple(sorted(it.between)) for it in (*scenery.straits, *scenery.canals)}
    assert set(board.connections) == touching | crossings


def test_slots_lie_in_their_territory(any_build):
    board, scenery = any_build
    for it in board.territories:
        assert len(it.slots) >= (1 if it.impassable else 4), it.name
        cores = shapely.buffer(slot_boxes(it), -1)
        assert shapely.contains(scenery.shapes[it.name], cores).all(), it.name


def test_slots_labels_and_income_markers_keep_clear_of_each_other(any_build):
    board = any_build[0]
    things = []
    for it in board.territories:
        things += [(it.name, box) for box in slot_boxes(it)]
        if it.label_lines:
            things.append((f"label of {it.name}", box_about(it.label, *it.label_size)))
        if not (it.water or it.impassable):
            size = INCOME_MARKER_SIZE
            things.append((f"income of {it.name}", box_about(it.income_marker, size, size)))
    names, boxes = zip(*things, strict=True)
    pairs = shapely.STRtree(boxes).query(shapely.buffer(boxes, -0.1), "intersects").T
    assert [(names[first], names[second]) for first, second in pairs if first != second] == []
    assert shapely.contains(shapely.box(0, 0, board.width, board.height), boxes).all()


def test_every_label_lies_on_its_land_or_on_the_water_beside_it(any_build):
    board, scenery = any_build
    land = {it.name: scenery.shapes[it.name] for it in board.territories if not it.water}
    for name, shape in land.items():
        area = board.by_name[name]
        assert area.label_lines or area.impassable, name
        label = box_about(area.label, *area.label_size)
        if area.label_lines and (label & shape).area < 0.7 * label.area:
            seas = [other for other in board.neighbours[name] if other not in land]
            assert any(scenery.shapes[sea].contains(label) for sea in seas), name
            assert shape.distance(label) < (50 if area.impassable else 20), name
            nearest = min(land, key=lambda other: land[other].distance(label))
            assert nearest == name or area.impassable


def test_a_flag_lies_in_its_area_clear_of_the_label_the_income_and_the_first_unit(any_build):
    board, scenery = any_build
    for area in board.territories:
        if not (area.water or area.impassable):
            flag = box_about(area.flag_marker, FLAG_MARKER_SIZE, FLAG_MARKER_HEIGHT)
            others = [
                box_about(area.label, *area.label_size),
                box_about(area.income_marker, INCOME_MARKER_SIZE, INCOME_MARKER_SIZE),
                slot_boxes(area)[0],
            ]
            assert scenery.shapes[area.name].contains(flag), area.name
            assert not shapely.intersects(flag, others).any(), area.name


def test_the_first_slots_of_a_roomy_territory_form_a_group(any_build):
    for it in any_build[0].territories:
        if len(it.slots) == 20:
            gaps = [np.hypot(*np.subtract(*pair)) for pair in combinations(it.slots[:4], 2)]
            assert max(gaps) < 4 * UNIT_SIZE, it.name
