"""The set-up chart of a redeployed map."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.base.english import listed
from generator.base.names import Names
from generator.base.templates import Templates
from generator.model.board import UNIT_SIZE, Point
from generator.model.rulebook import Note
from generator.render.chart.model import (
    Chart,
    ChartArea,
    ChartBoard,
    ChartNation,
    ChartStack,
    ChartUnit,
)
from generator.render.chart.page import render_chart
from generator.tasks.apply.game_view import MONEY, GameView
from generator.tasks.apply.matching import Matching
from generator.tasks.apply.redeployment import Redeployment, Stacks, stacks_of
from generator.triplea.read.attachments import whole_number
from generator.triplea.read.game import NOBODY
from generator.triplea.read.package import POLYGONS, Package
from generator.triplea.read.points import PointsEntry, read_points
from generator.triplea.read.properties import colour_of, read_values

_PLAIN_COLOUR = "#c9c4b8"
_LARGEST_PICTURE = 100_000


def chart_page(
    package: Package, view: GameView, matching: Matching, plan: Redeployment, name: str, table: str
) -> bytes:
    looks = _Looks(package)
    stacks, original = plan.stacks + stacks_of(plan.kept), stacks_of(view.game.placements)
    chart = Chart(
        name=name,
        description=f"{view.game.name}, with starting forces by the Gilbert method.",
        nations=list(_nations(view, matching, looks, stacks | original)),
        units=[_unit(view, unit) for unit in view.game.units],
        areas=list(_areas(view, looks)),
        stacks=_on_the_board(stacks, looks),
        original=_on_the_board(original, looks),
        board=looks.board(),
        rules=[_method_note(matching, plan, table)],
        credits=[
            f"The board, the rules and any pictures of its own are those of {view.game.name}."
        ],
    )
    return render_chart(chart, Templates())


def _on_the_board(stacks: Stacks, looks: "_Looks") -> list[ChartStack]:
    found, used = [], Counter[str]()
    for (player, area, unit), count in stacks.items():
        corner = looks.slot(area, used[area])
        found.append(ChartStack(nation=player, area=area, unit=unit, count=count, corner=corner))
        used[area] += 1
    return found


class _Looks:
    """What the map's files say of how it is drawn."""

    def __init__(self, package: Package) -> None:
        self._package = package
        values = read_values(self._read("map.properties"))
        self._properties = {key: value.strip() for key, value in values.items()}
        self.polygons = read_points(self._read(POLYGONS), rings=True).entries
        self.centres = read_points(self._read("centers.txt"), single=True).entries
        self._slots = read_points(self._read("place.txt")).entries
        scale = re.fullmatch(
            r"0?\.\d{1,9}|[12](\.\d{1,9})?", self._properties.get("units.scale", "")
        )
        width = whole_number(self._properties.get("units.width")) or UNIT_SIZE
        self._unit_size = max(1, round(width * float(scale[0] if scale else 1)))

    def _read(self, name: str) -> bytes:
        path = self._package.in_other_case(name)
        return self._package.read_to_parse(path) if path else b""

    def picture(self, *names: str) -> bytes | None:
        found = (content for content in map(self._read, names) if content.startswith(b"\x89PNG"))
        return next((content for content in found if len(content) <= _LARGEST_PICTURE), None)

    def colour(self, player: str) -> str:
        return colour_of(player, self._properties) or _PLAIN_COLOUR

    def slot(self, area: str, index: int) -> Point | None:
        """As in TripleA, stacks without a slot follow the last in a row."""
        if not (slots := _points(self._slots.get(area)) or _points(self.centres.get(area))):
            return None
        x, y = slots[min(index, len(slots) - 1)]
        return x + max(0, index - len(slots) + 1) * self._unit_size, y

    def board(self) -> ChartBoard | None:
        width, height = (
            whole_number(self._properties.get(f"map.{dimension}"))
            for dimension in ("width", "height")
        )
        if not width or not height:
            return None
        return ChartBoard(width=width, height=height, unit_size=self._unit_size)


def _points(entry: PointsEntry | None) -> list[Point]:
    return entry.points if entry else []


def _nations(
    view: GameView, matching: Matching, looks: _Looks, stacks: Stacks
) -> Iterator[ChartNation]:
    game = view.game
    in_turn = [step.player for step in game.steps if step.delegate == "MoveDelegate"]
    holders = {player for player, _, _ in stacks} | set(game.owners.values())
    treasuries: Counter[str | None] = Counter()
    for given in game.all("resourceGiven"):
        if given.get("resource") == MONEY:
            treasuries[given.get("player")] += whole_number(given.get("quantity")) or 0
    for player in filter(holders.__contains__, dict.fromkeys([*in_turn, *game.players, NOBODY])):
        pictures = {unit: _unit_picture(player, unit, matching, looks) for unit in game.units}
        yield ChartNation(
            name=player,
            camp=min(view.relations.alliances.get(player) or [player]),
            colour=looks.colour(player),
            is_power=player in in_turn,
            treasury=treasuries[player],
            flag=looks.picture(f"flags/{player}.png"),
            pictures={unit: png for unit, png in pictures.items() if png},
        )


def _unit_picture(player: str, unit: str, matching: Matching, looks: _Looks) -> bytes | None:
    """Where the map relies on TripleA's stock art, ours stands in."""
    if own := looks.picture(f"units/{player}/{unit}.png", f"units/{unit}.png"):
        return own
    from generator.model.silhouettes import SILHOUETTES
    from generator.render.art.units import unit_png

    kind = Names("picture", SILHOUETTES).get(unit) or matching.kinds.get(unit) or unit
    return unit_png(kind, looks.colour(player), False) if kind in SILHOUETTES else None


def _unit(view: GameView, unit: str) -> ChartUnit:
    rules = view.game.unit_rules(unit)
    return ChartUnit(
        name=unit,
        unit_class=view.classes[unit],
        cost=view.costs.get(unit, 0),
        attack=rules.number("attack"),
        defence=rules.number("defense"),
        move=rules.number("movement"),
    )


def _areas(view: GameView, looks: _Looks) -> Iterator[ChartArea]:
    game = view.game
    for name in game.territories:
        owner = game.owners.get(name) if game.owners.get(name) in game.players else None
        rings = looks.polygons[name].groups if name in looks.polygons else []
        yield ChartArea(
            name=name,
            owner=owner,
            income=view.production(name),
            water=name in game.seas,
            impassable=name in game.impassable,
            is_capital=name in game.capitals.get(owner or "", ()),
            neighbours=sorted(game.neighbours[name] - game.impassable),
            rings=[tuple(ring) for ring in rings if ring],
            centre=next(iter(_points(looks.centres.get(name))), None),
        )


def _method_note(matching: Matching, plan: Redeployment, table: str) -> Note:
    lines = [
        f"From an income of {plan.income}, the method asks for forces worth "
        f"{float(sum(plan.targets.values())):.0f}; those deployed are worth "
        f'{sum(plan.values.values())}. National strengths are from the table "{table}".',
        *(f"{player}: {listed(nations)}." for player, nations in matching.redeployed.items()),
        "Owners, facilities, treasuries and the rules are as in the original.",
    ]
    return Note("The method", tuple(lines))
