"""Runs `apply` on the small map, and reads its result."""

import zipfile
from collections import Counter

from lxml import etree
from support.small_map import before, edited, option, placement, swap, together, written

from generator import apply

STRENGTHS = """nation,ground,sea,air,ground quality,joins,aliases
Westland,2,1,1,,,P
Eastland,1,1,1,,,Q
Hilland,1,0,0,,Eastland,
"""
COSTS = {"infantry": 3, "tank": 5, "fighter": 10, "transport": 7, "battleship": 20}
GROUND, SEA, AIR = ("infantry", "tank"), ("transport", "battleship"), ("fighter",)

FULL_SET_UP = together(
    placement("tank", "Mid", "P", 3),
    placement("infantry", "Mid", "P", 6),
    placement("tank", "A", "P"),
    placement("fighter", "Mid", "P"),
    placement("infantry", "B", "Q", 4),
    placement("battleship", "East Sea Zone", "Q"),
)


def unit_option(unit, name, value):
    start = f'attachTo="{unit}" javaClass="games.strategy.triplea.attachments.UnitAttachment"'
    start += ' type="unitType">'
    return swap(start, start + option(name, value))


def third_player(name, alliance, land="Isle"):
    """One who buys from the same shop, and owns the isle."""
    return together(
        before("<alliance", f'<player name="{name}"/>'),
        before("</playerList>", f'<alliance player="{name}" alliance="{alliance}"/>'),
        before("</sequence>", f'<step name="rPurchase" delegate="purchase" player="{name}"/>'),
        before("</production>", f'<playerProduction player="{name}" frontier="shop"/>'),
        before("</ownerInitialize>", f'<territoryOwner territory="{land}" owner="{name}"/>'),
    )


def applied_to_small_map(folder, *edits, strengths=STRENGTHS, mapping=None, files=None, **options):
    (folder / "table.csv").write_text(strengths, encoding="utf-8")
    if mapping is not None:
        options["mapping"] = folder / "mapping.toml"
        options["mapping"].write_text(mapping, encoding="utf-8")
    host = written(files or edited(*edits), folder / "small")
    return apply(host, folder / "out", strengths=folder / "table.csv", **options)


def files_of(applied):
    with zipfile.ZipFile(applied.zip) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        return {name.removeprefix(f"{applied.id}-master/"): archive.read(name) for name in names}


def xml_of(applied):
    return files_of(applied)[f"map/games/{applied.id}.xml"]


def stacks(applied):
    counts = Counter()
    for stack in etree.fromstring(xml_of(applied)).iter("unitPlacement"):
        key = stack.get("owner"), stack.get("territory"), stack.get("unitType")
        counts[key] += int(stack.get("quantity"))
    return counts


def value(applied, units=COSTS, player=None, costs=COSTS):
    return sum(
        costs[unit] * count
        for (owner, _, unit), count in stacks(applied).items()
        if unit in units and player in (None, owner)
    )
