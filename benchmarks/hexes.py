"""Times a cold build of the hex board, one of ten times the hexes, the counters and the solver.

Usage: python benchmarks/hexes.py
"""

import time
from dataclasses import replace
from io import BytesIO

from PIL import Image

from generator.base.bundled import MAPS
from generator.base.diagnostics import Faults
from generator.base.toml_file import read_toml
from generator.board.hexes.build import build_hexes
from generator.game.campaign.placement.model import Stance
from generator.game.campaign.placement.solver import place
from generator.render.art.counters.drawing import counter_png
from generator.render.art.counters.faces import Face, Wear, symbol_of
from generator.render.art.hexes.tiles import paint_hex_board
from generator.render.art.png import encode_png
from generator.scenario.boards.hexes_file import read_hexes
from generator.scenario.order_of_battle.load import read_order_of_battle

FINER = 10**0.5


def timed(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def cold_build(document):
    faults = Faults()
    file = read_hexes(document, faults)
    faults.raise_if_any()
    board, hex_map, scenery = build_hexes(file)
    return hex_map, paint_hex_board(board, scenery, lambda share: None)


def encoding_time(files):
    total = 0
    for path, data in files.items():
        if path.startswith("reliefTiles/"):
            tile = Image.open(BytesIO(data)).copy()
            total += timed(lambda tile=tile: encode_png(tile))[0]
    return total


def with_finer_hexes(document):
    """The same ground, without all that is given by hex number."""
    data = dict(document.data)
    grid = data["grid"]
    at = [round(it * FINER) + 10 for it in grid["at"]]
    data["grid"] = grid | {"kilometres": grid["kilometres"] / FINER, "at": at}
    data["towns"] = {
        name: {key: town[key] for key in town.keys() - {"hex", "suburbs"}}
        for name, town in data["towns"].items()
    }
    data["land"] = {
        name: land
        | {"hexes": []}
        | ({"depth": round(land["depth"] * FINER) + 1} if "depth" in land else {})
        for name, land in data["land"].items()
    }
    # Hexes this small leave a thin peninsula at sea, and the margin is narrower in kilometres.
    data["railways"] = {
        name: [stop for stop in route if isinstance(stop, str) and stop != "Hel"]
        for name, route in data["railways"].items()
        if sum(isinstance(stop, str) for stop in route) > 1
    }
    for key in ("fortifications", "fortified_hexsides", "airfields"):
        del data[key]
    return replace(document, data=data)


def main():
    document = read_toml(MAPS / "poland_1939_hex" / "board.toml")
    seconds, (hex_map, files) = timed(lambda: cold_build(document))
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"{len(hex_map.hexes):,} hexes: {seconds:.1f} s CPU, {megabytes:.1f} MB (target: 25 MB)")
    print(f"  {seconds / encoding_time(files):.1f} times its tile encoding (target: 3)")

    counters = read_order_of_battle(
        MAPS / "orders_of_battle" / "poland_1939.csv", Faults()
    ).counters
    stance = Stance(("Poland",), ("Germany", "Slovakia"))
    placing, _ = timed(lambda: place(counters, hex_map, stance, seed=1))
    print(f"Placing {len(counters)} counters: {placing:.2f} s CPU (target: 0.2)")
    faces = [Face(symbol_of(it), f"{it.attack}-{it.defence}", it.size or "") for it in counters]
    sides = (Wear.FRESH, Wear.WEAKENED)
    drawing, _ = timed(lambda: [counter_png(it, "#a03028", wear) for it in faces for wear in sides])
    print(f"Drawing {2 * len(faces)} counters: {drawing:.2f} s CPU (target: 0.5)")

    longer, (finer_map, _) = timed(lambda: cold_build(with_finer_hexes(document)))
    more = len(finer_map.hexes) / len(hex_map.hexes)
    print(f"{len(finer_map.hexes):,} hexes, {more:.1f} times as many: {longer:.1f} s CPU")
    print(f"  {longer / seconds:.1f} times the cost (target: about {more:.0f})")


if __name__ == "__main__":
    main()
