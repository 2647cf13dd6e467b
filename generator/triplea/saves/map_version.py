"""One version of a map, of which each part is parsed only when it is asked for."""

import re
from contextlib import suppress
from functools import cached_property

from generator.triplea.check.objectives import game_names
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import POLYGONS, Package
from generator.triplea.read.points import PointsEntry, read_points
from generator.triplea.read.properties import read_values
from generator.triplea.read.xml_file import MalformedXml

_CONNECTION = re.compile(rb"<connection\s[^<>]*")


class MapVersion:
    def __init__(self, package: Package) -> None:
        self.package = package
        self._texts: dict[str, dict[str, str]] = {}

    def file(self, name: str) -> bytes:
        """A file of the content folder; empty if there is none."""
        package = self.package
        return package.read_to_parse(package.content + name) if package.has(name) else b""

    def texts(self, name: str) -> dict[str, str]:
        if name not in self._texts:
            self._texts[name] = read_values(self.file(name))
        return self._texts[name]

    @cached_property
    def games(self) -> dict[str, GameXml]:
        """By the name that a save has. Nobody has a save of one that does not load."""
        games = []
        for path in self.package.game_files:
            with suppress(MalformedXml):
                games.append(GameXml(self.package, path))
        names = game_names(self.package, games)
        return {names[game.path]: game for game in games}

    @cached_property
    def outlines(self) -> dict[str, PointsEntry]:
        return read_points(self.file(POLYGONS), rings=True).entries

    @cached_property
    def written_connections(self) -> list[list[bytes]]:
        """Those of each game, found in a small part of the time that parsing it takes."""
        files = map(self.package.read_to_parse, self.package.game_files)
        return [_CONNECTION.findall(file) for file in files]

    @cached_property
    def pictures(self) -> set[str]:
        paths, content = self.package.paths, self.package.content
        return {path.removeprefix(content) for path in paths if path.endswith((".png", ".gif"))}
