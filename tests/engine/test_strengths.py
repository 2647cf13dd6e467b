from pathlib import Path

from generator import install


def test_the_game_starts_with_the_forces_of_a_table_of_strengths(triplea, variant):
    lines = 'weights = { basis = "formula", multiplier = 30, split.sea = 0, strengths = "might" }'
    folder = variant(lines, name="mighty", extends=(Path(__file__).parent / "iberia").as_posix())
    (folder / "might.csv").write_text("nation,ground\nSpain,1\nPortugal,6", encoding="utf-8")
    install(folder, triplea.maps_dir)
    state = triplea.new_game("mighty").state()
    assert [state.units(area)["infantry"] for area in ("Spain", "Portugal", "France")] == [5, 30, 3]
