"""A small board with outlines from GeoJSON, and what bad input does to it."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
import shapely
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.base.diagnostics import InputError
from generator.board.regions.build import build_regions
from generator.board.regions.geojson import land_geojson


def faults_of(read, text=""):
    with pytest.raises(InputError) as caught:
        build_regions(read(text))
    return [(Path(it.place.file).name, it.place.line, it.message) for it in caught.value.faults]


def test_connections_of_the_islands(islands_regions):
    assert islands_regions[0].neighbours == {
        "West Isle": ("Enclave", "Headland", "Lower Sea Zone", "Upper Sea Zone"),
        "Enclave": ("West Isle",),
        "East Isle": ("Headland", "Lower Sea Zone", "Upper Sea Zone"),
        "Headland": ("East Isle", "Upper Sea Zone", "West Isle"),
        "Upper Sea Zone": ("East Isle", "Headland", "Lower Sea Zone", "West Isle"),
        "Lower Sea Zone": ("East Isle", "Upper Sea Zone", "West Isle"),
    }


def test_a_board_comes_out_the_same_each_time(islands_with, islands_regions):
    assert build_regions(islands_with())[0] == islands_regions[0]


def test_printed_geojson_can_be_read_back(islands_with, islands_regions, tmp_path):
    (tmp_path / "all.json").write_text(json.dumps(land_geojson(islands_with())), "utf-8")
    land = "".join(f'"{name}".geojson = "all.json"\n' for name in islands_with().land)
    board, _ = build_regions(islands_with(f"cuts = false\n[land]\n{land}"))
    assert board.connections == islands_regions[0].connections


def test_a_channel_and_a_canal(islands_with):
    line = "line = [[2, 3], [2, -3]]"
    board, scenery = build_regions(
        islands_with(f"""
        channels.Kiel = {{ width = 12, {line} }}
        [canals.Kiel]
        seas = ["upper sea zone", "Lower Sea Zone"]
        held_by = ["headland"]
        {line}
        """)
    )
    assert len(board.by_name["Headland"].rings) == 2
    assert board.canals[0].held_by == ("Headland",)
    assert scenery.canals[0].between == ("Upper Sea Zone", "Lower Sea Zone")


def test_water_that_no_sea_reaches_is_a_lake(islands_with):
    lake = 'from = ["West Isle"], outline = [[-3, 1.5], [-2, 1.5], [-2, 2], [-3, 2]]'
    board, scenery = build_regions(islands_with(f"cuts.Lake = {{ {lake} }}"))
    assert len(scenery.lakes.geoms) == 1
    assert scenery.shapes["West Isle"].contains(scenery.lakes)
    assert len(board.territories) == 6


def test_a_sea_inside_a_sea_does_not_overlap_it(islands_with):
    board, _ = build_regions(
        islands_with("""
        sea_lines.Pool.line = [[4.4, 0], [6.4, 0], [6.4, 2.5], [4.4, 2.5], [4.4, 0]]
        seas."Pool Sea Zone".at = [5.4, 1]
        """)
    )
    centre = board.by_name["Pool Sea Zone"].centre
    rings = [(it.name, shapely.Polygon(ring)) for it in board.territories for ring in it.rings]
    assert [name for name, ring in rings if shapely.intersects_xy(ring, *centre)] == [
        "Pool Sea Zone"
    ]


def test_fingerprint_follows_content_alone(islands_with, tmp_path):
    first = islands_with().fingerprint
    assert islands_with("# a comment\nview.scale = 1.0").fingerprint == first
    assert islands_with("view.scale = 1.1").fingerprint != first
    outlines = tmp_path / "isles.geojson"
    outlines.write_text(outlines.read_text("utf-8").replace("[4, 2.5]", "[4, 2.4]"), "utf-8")
    assert islands_with().fingerprint != first


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("width = 90000", "less than or equal to 12288"),
        ('kind = "hexes"', "'regions'"),
        ("view.centre = [10, 100]", "less than or equal to 90"),
        ('land.Enclave.countries = ["Polnd"]', 'unknown country "Polnd"; the nearest is "Poland"'),
        ('land.Enclave.provinces.Spain = ["Cadis"]', 'the nearest is "Cadiz"'),
        ('land.Enclave.joins = "Enclave"', 'unknown land territory "Enclave"'),
        ('land."A, B" = {}', "cannot carry the name"),
        ('land."Dry Sea Zone" = {}', "for sea"),
        ("seas.Ocean.at = [0, 0]", 'must end in "Sea Zone"'),
        ('cuts.Enclave.to = "Enclav"', 'the nearest is "Enclave"'),
        ('straits.Narrows.between = ["Enclave", "enclave"]', "connected to itself"),
        ('land.Enclave.geojson = "../isles.geojson"', "outside the scenario folder"),
        ("land.Enclave.geojson = 'C:\\isles.geojson'", "outside the scenario folder"),
        ('land.Enclave.geojson = "none.geojson"', 'there is no file "none.geojson"'),
        ("land.Atlantis = {}", '"Atlantis" has no ground'),
        ('land.Far.countries = ["Iceland"]', '"Far" is off the board'),
        ("land.Enclave.slots = 20", "of the 20 unit slots that it needs"),
        ("cuts.Enclave.outline = [[-4, 0], [-2, 1], [-2, 0], [-4, 1]]", "itself at [-3.00, 0.50]"),
        ('cuts.Miss = { from = ["Enclave"], outline = [[8, 8], [9, 8], [9, 9]] }', "encloses no"),
        ('seas."Upper Sea Zone".at = [2, 2]', 'is on land, in "Headland"'),
        ('seas."Upper Sea Zone".at = [60, 2]', "is off the board"),
        ('seas."Third Sea Zone".at = [5, 3]', 'is in "Upper Sea Zone": no unbroken sea line'),
        ('straits.Dry.between = ["East Isle", "Headland"]', "already touch"),
        (
            'canals.Dry = { seas = ["Upper Sea Zone", "Lower Sea Zone"], held_by = ["Enclave"],'
            " line = [[2, 3], [2, 0]] }",
            'does not reach "Lower Sea Zone"',
        ),
        (
            'insets.X = { frame = [9, 9, 5, 5], shows = ["Enclave"], centre = [0, 0],'
            " at = [0, 0], scale = 1 }",
            "give left, top, right and bottom",
        ),
    ],
)
def test_a_fault_is_reported_at_its_line(islands_with, text, message):
    found = faults_of(islands_with, f"\n{text}")
    assert [it[:2] for it in found if message in it[2]] == [("variant.toml", 2)], found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "sea_lines.Middle.line = [[-9, -0.05], [9, -0.05]]\nshortest_border = 60",
            "touch for only",
        ),
        ("sea_lines.Corner.line = [[5, 6], [5, 2], [9, 2]]", "is in no sea zone"),
        ("land.Enclave.countries = ['Malta']\nland.Headland.countries = ['Malta']", "already part"),
    ],
)
def test_faults_between_two_things(islands_with, text, message):
    assert any(message in found[2] for found in faults_of(islands_with, text))


def test_all_faults_come_in_one_run(islands_with):
    text = 'land.Enclave.countries = ["X"]\ncuts.Enclave.to = "Y"\nland.Headland.geojson = "z"'
    assert [line for _, line, _ in faults_of(islands_with, text)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "this is not JSON"),
        ("[" * 100_000, "not GeoJSON"),
        ("[1]", "not GeoJSON"),
        ('{"type": "Point", "coordinates": [0, 0]}', 'not "Point"'),
        ('{"type": "Polygon", "coordinates": []}', "no polygon"),
        ('{"type": "Polygon", "coordinates": [[[0, 0], [1, 1], [0, 0]]]}', "fewer than three"),
        ('{"type": "Polygon", "coordinates": [[[500000, 0]]]}', "not a longitude"),
        ('{"type": "Polygon", "coordinates": [[[NaN, 0]]]}', "not a longitude"),
        ('{"type": "Polygon", "coordinates": [[["a", 0]]]}', "not GeoJSON"),
    ],
    ids=range(9),
)
def test_bad_geojson(islands_with, tmp_path, content, message):
    (tmp_path / "isles.geojson").write_text(content, "utf-8")
    [(file, _, said)] = faults_of(islands_with)
    assert file == "isles.geojson"
    assert message in said


def positions(reach):
    return st.lists(st.integers(-reach * 2, reach * 2).map(lambda n: n / 2), min_size=2, max_size=2)


ZOOMS = st.sampled_from([0.3, 1, 1.5, 20, [0.3, 20], [3, 0.5]])
LINES = st.lists(positions(6) | positions(90), min_size=3, max_size=4)
CHANGES = {
    "view.centre = {}": positions(3) | st.sampled_from([[180, 0], [0, 90]]),
    "view.scale = {}": st.sampled_from([0.05, 0.5, 2, 50]),
    "width = {}": st.sampled_from([256, 777]),
    "seas = {}": st.just("false"),
    "lenses.A = {{ centre = [1, 1], radius = 200, zoom = {} }}": ZOOMS,
    "land.Headland.enlarge = {}": ZOOMS,
    "land.Headland.pad = {}": st.sampled_from([5, 100]),
    "land.Headland.label = {}": st.sampled_from(["''", "'-'", f"'{'W' * 60}'"]),
    "land.Headland.label_at = {}": positions(6) | positions(90),
    "land.Enclave.impassable = {}": st.just("true"),
    "cuts.Headland.outline = {}": LINES,
    "sea_lines.A = {{ curved = true, line = {} }}": LINES,
    "channels.A = {{ width = 30, line = {} }}": LINES,
    "insets.A = {{ shows=['Enclave'], centre=[-3, 0], at=[120, 120], scale=1, frame={} }}": (
        st.sampled_from([[0, 0, 250, 250], [0, 0, 1500, 900], [600, 300, 700, 400]])
    ),
}


@pytest.mark.slow
@settings(
    max_examples=100, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
@given(st.data())
def test_odd_settings_give_a_whole_board_or_a_fault(islands_with, data):
    keys = data.draw(st.lists(st.sampled_from(list(CHANGES)), min_size=1, max_size=3, unique=True))
    text = "\n".join(key.format(data.draw(CHANGES[key])) for key in keys)
    with suppress(InputError):
        board, scenery = build_regions(islands_with(text))
        assert sum(shape.area for shape in scenery.shapes.values()) == board.width * board.height
        assert scenery.relief().size == (board.width, board.height)
