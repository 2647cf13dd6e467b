"""Times the studio in Chromium, on variants of the world and the globe, with a warm cache.

Usage: python benchmarks/studio.py [ROUNDS]
"""

import os
import re
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from playwright.sync_api import expect
from support.browser import chromium
from support.studio import Desk, RunningStudio

import generator
from generator.board.panels import Panels
from generator.scenario.boards.towns import find_town
from generator.tasks.passes import load

TARGETS = {"usable": 1500, "units": 150, "weight": 150, "outline": 1000}
TOWNS = ["Tours", "Poitiers", "Bordeaux", "La Rochelle", "Nevers", "Dijon"]
# Each resolves, by the page's own clock, in the frame after the page shows the change.
WHEN_THERE = """(selector) => new Promise((done) => {
    const look = () => document.querySelector(selector) ? done(performance.now())
        : requestAnimationFrame(look);
    look();
})"""
WATCH = """([event, selector]) => {
    const read = () => document.querySelector(selector).outerHTML.replace(/data-art=".*?"/, "");
    window.lapse = new Promise((done) => addEventListener(event, ({ timeStamp }) => {
        const before = read();
        const look = () => read() === before ? requestAnimationFrame(look)
            : done(performance.now() - timeStamp);
        requestAnimationFrame(look);
    }, { once: true, capture: true }));
}"""
PAN = """async () => {
    const [canvas, times] = [document.querySelector("canvas"), []];
    for (let frame = 0; frame < 240; frame++) {
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", shiftKey: true }));
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
}"""


def lapse(desk, event, selector, act):
    desk.settle()
    desk.page.evaluate(WATCH, [event, selector])
    act()
    return desk.page.evaluate("lapse")


def one_visit(browser, folder, town, found):
    """With a server that has only just started."""
    began = perf_counter()
    with RunningStudio(folder.parent, folder.parent / "home", folder.name) as studio:
        found["server's start"].append((perf_counter() - began) * 1000)
        page = (desk := Desk(browser, studio)).page
        page.goto(studio.address, wait_until="commit")
        usable = ".editor:has(.side) canvas[data-board]"
        found["usable"].append(page.evaluate(WHEN_THERE, usable))
        found["painted"].append(page.evaluate(WHEN_THERE, 'canvas[data-art]:not([data-art=""])'))
        desk.find("Germany")
        desk.settle()
        found["frame"] += page.evaluate(PAN)
        for _ in range(3):
            found["units"].append(
                lapse(desk, "click", ".sides", desk.button("One more infantry").click)
            )
        desk.tab("Weigh")
        slider = page.get_by_label("Size of all forces: Turns of income")
        for _ in range(3):
            found["weight"].append(lapse(desk, "input", ".sides", lambda: slider.press("PageUp")))

        desk.tab("Board")
        desk.find("Vichy France")
        desk.press("Add provinces")
        expect(page.locator(".hint")).to_contain_text("Click each")
        spot = Panels(load(folder).scenario.board.tables).locate([find_town(town).at])[0]
        page.mouse.move(*desk.on_screen(spot))
        expect(page.locator("canvas:hover"), f"{town} is out of sight").to_be_visible(timeout=2000)
        desk.frame()
        found["outline"].append(lapse(desk, "pointerup", "canvas", lambda: desk.click(spot)))
        began = perf_counter()
        expect(desk.canvas).not_to_have_attribute("data-board", re.compile("sketched"))
        found["the exact outline, after that"].append((perf_counter() - began) * 1000)
        desk.settle()
        found["slots and art, after that"].append((perf_counter() - began) * 1000)
        while desk.state["undo"]:
            studio.post(f"scenarios/{desk.key}/undo")
        page.close()


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 5
    with TemporaryDirectory() as scratch, chromium() as browser:
        os.environ["TRIPLEA_GEN_CACHE"] = str(Path(scratch, "cache"))
        for parent, allowance in (("world_1939", 1), ("globe_1939", 3)):
            folder = generator.new_variant(Path(scratch, f"my_{parent}"), parent)
            found = defaultdict(list)
            for number, town in enumerate(TOWNS[: rounds + 1]):
                one_visit(browser, folder, town, found if number else defaultdict(list))
            frames = found.pop("frame")
            print(parent)
            for name, times in found.items():
                target = f" (target: {TARGETS[name] * allowance})" if name in TARGETS else ""
                print(f"  {name}: {median(times):.0f} ms{target}")
            slow = quantiles(frames, n=20)[-1]
            print(f"  a frame of a pan: {median(frames):.0f} ms; 95% within {slow:.0f} ms")
