"""The studio as a user meets it: the real command, and its page in a browser."""

import json
import os
import re
import subprocess
import sys
import tomllib
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit
from zipfile import ZipFile

from lxml import etree
from playwright.sync_api import expect

from generator import build

LAPTOP = {"width": 1366, "height": 660}  # what a browser leaves of 768 pixels
PATIENCE = 180_000  # milliseconds; a board may have to be painted first


class RunningStudio:
    def __init__(self, folder, home, *words):
        self.folder, self.home = folder, home
        self.process = subprocess.Popen(
            [sys.executable, "-m", "generator", "studio", "--no-browser", *words],
            cwd=folder,
            env=os.environ | {"HOME": str(home), "USERPROFILE": str(home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        self.url = urlsplit(self.address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

    def request(self, method, path, body=None, headers=()):
        """A path without a leading slash lies below the token."""
        connection = HTTPConnection(self.url.hostname, self.url.port, timeout=PATIENCE / 1000)
        whole = path if path.startswith("/") else self.url.path + path
        content = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, whole, content, dict(headers))
        reply = connection.getresponse()
        reply.content = reply.read()
        connection.close()
        return reply

    def get(self, path):
        return json.loads(self.request("GET", f"api/{path}").content)

    def post(self, path, **body):
        return json.loads(self.request("POST", f"api/{path}", body).content)


class Desk:
    """One tab of a browser."""

    def __init__(self, browser, studio):
        self.studio, self.complaints = studio, []
        self.page = page = browser.new_page(viewport=LAPTOP)
        expect.set_options(timeout=PATIENCE)
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._hear)
        self.canvas, self.panel = page.locator("canvas"), page.locator("aside.panel")
        self.dialog, self.toast = page.locator("dialog[open]").last, page.locator(".toast")

    def _hear(self, message):
        is_refusal = re.search(r"status of 4\d\d|ERR_CONNECTION|ERR_EMPTY", message.text)
        if message.type == "error" and not is_refusal:
            self.complaints.append(message.text)

    def go(self, route=""):
        self.page.goto(f"{self.studio.address.partition('#')[0]}#{route}")

    def open(self, key):
        self.go(f"map/{quote(key)}")
        self.settle()

    @property
    def key(self):
        return self.page.evaluate("location.hash").partition("/")[2]

    @property
    def state(self):
        return self.studio.get(f"scenarios/{self.key}/state")

    @property
    def territories(self):
        board = self.studio.get(f"scenarios/{self.key}/board")
        return {territory["name"]: territory for territory in board["territories"]}

    def saved(self):
        expect(self.page.locator(".bar .status")).not_to_have_text("Saving…")

    def settle(self):
        """Until the studio has nothing left to do, and the map shows it."""
        expect(self.page.locator(".bar .status:not(.busy)")).to_be_attached()
        self.frame()

    def frame(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, name, within=None):
        self.button(name, within).click()

    def tab(self, name):
        self.press(name, self.page.locator("nav.tabs"))

    def enter(self, field, text):
        field.fill(str(text))
        field.press("Tab")
        self.saved()

    def answer(self, name=None):
        """Agrees to the open dialog."""
        box = self.dialog.element_handle()
        if name:
            self.dialog.get_by_label("Name", exact=True).fill(name)
        self.dialog.locator("button.primary").click()
        box.wait_for_element_state("hidden")

    def find(self, territory):
        self.page.get_by_label("Find a territory").fill(territory)
        self.page.keyboard.press("Enter")
        self.frame()

    def field(self, *keys, file="scenario.toml"):
        """Unfolds the way to it."""
        ids = ["/".join(map(quote, (file, *keys[:depth]))) for depth in range(1, len(keys) + 1)]
        for id in ids:
            if (fold := self.page.locator(f'details[id="{id}"]:not([open]) > summary')).count():
                fold.click()
                expect(self.page.locator(f'details[id="{id}"] > .inside')).to_be_visible()
        return self.page.locator(f'[id="{ids[-1]}"]')

    def view(self):
        """The point of the board that is in the middle, and the scale."""
        self.frame()
        return tuple(map(float, self.canvas.get_attribute("data-view").split()))

    def on_screen(self, spot):
        """Of a point of the board, or of a territory."""
        x, y = self.territories[spot]["centre"] if isinstance(spot, str) else spot
        (middle_x, middle_y, scale), box = self.view(), self.canvas.bounding_box()
        return (
            box["x"] + box["width"] / 2 + (x - middle_x) * scale,
            box["y"] + box["height"] / 2 + (y - middle_y) * scale,
        )

    def click(self, spot):
        self.page.mouse.click(*self.on_screen(spot))

    def drag(self, start, end):
        self.drag_on_screen(self.on_screen(start), self.on_screen(end))

    def drag_on_screen(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def stack(self, territory, unit=None):
        """The point of the board at which to take hold of it."""
        stacks = (s for s in self.state["position"]["stacks"] if s["territory"] == territory)
        x, y = [stack for stack in stacks if unit in (None, stack["unit"])][-1]["at"]
        return x + 20, y + 20


def settings_of(folder, file="scenario.toml"):
    return tomllib.loads((folder / file).read_text("utf-8"))


def files_of(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def xml_in(archive):
    """The first game of a built map."""
    with ZipFile(archive) as files:
        name = min((name for name in files.namelist() if name.endswith(".xml")), key=len)
        return etree.fromstring(files.read(name))


def built_xml(folder):
    return xml_in(build(folder, folder.parent.parent / "built").zip)


def placed(xml, territory):
    stacks = xml.xpath("//unitPlacement[@territory=$name]", name=territory)
    return {stack.get("unitType"): int(stack.get("quantity")) for stack in stacks}


def option(xml, owner, name):
    path = "//attachment[@attachTo=$owner]/option[@name=$name]/@value"
    return xml.xpath(path, owner=owner, name=name)[0]


def neighbours(xml, territory):
    return {*xml.xpath("//connection[@t1=$n]/@t2 | //connection[@t2=$n]/@t1", n=territory)}
