"""Writes the gazetteer: countries, provinces, regions, towns and seas, with other spellings."""

import csv
import json
import re
from collections import defaultdict

import shapely
from sources import plain, read, read_points

from generator.base.names import fold
from generator.scenario.boards.gazetteer import GEODATA

LANGUAGES = ("en", "de", "es", "fr", "pt", "it", "nl", "pl", "ru")
# These have so many provinces that a board is better written in their regions.
HAVE_REGIONS = ("France", "Italy", "Japan", "Latvia", "Slovenia", "Spain", "United Kingdom")
SAME_TOWN = 0.2  # degrees between a port and the town that it serves


def spellings(name, record, *keys):
    fields = {key.lower(): value for key, value in record.items()}
    written = (fields.get(key) or "" for key in (*keys, *(f"name_{code}" for code in LANGUAGES)))
    found = {}
    for other in (part.strip() for text in written for part in text.split("|")):
        if not re.search("[?/\ufffd]", other):
            found.setdefault(fold(other), other)
    return [other for folded, other in found.items() if folded not in ("", fold(name))]


def write_names(folder, provinces):
    names, regions, others = defaultdict(list), defaultdict(dict), defaultdict(dict)
    for country, province in provinces:
        names[country].append(province)
    country_of = {}
    for record, _ in read(folder, "admin_0_countries"):
        country = country_of[record["ADM0_A3"]] = plain(record["ADMIN"])
        others[country][""] = spellings(country, record.as_dict(), "name", "name_long", "abbrev")
    for record, _ in read(folder, "admin_1_states_provinces_lakes"):
        country, province = country_of.get(record["adm0_a3"]), plain(record["name"])
        if (country, province) in provinces:
            others[country][province] = spellings(province, record.as_dict(), "name_alt")
            if country in HAVE_REGIONS and (region := _region(record)):
                regions[country].setdefault(region, set()).add(province)
    for country, groups in regions.items():
        taken = set(map(fold, names[country]))
        regions[country] = {
            f"{region} Region" if fold(region) in taken else region: sorted(members)
            for region, members in sorted(groups.items())
            if len(members) > 1
        }
    _write_json("names.json", names)
    _write_json("regions.json", dict(sorted(regions.items())))
    _write_json("spellings.json", {c: {k: v for k, v in others[c].items() if v} for c in names})


def _region(record):
    if record["admin"] != "United Kingdom":
        return plain(record["region"])
    if record["geonunit"] != "England":
        return record["geonunit"]
    is_a_direction = set(record["region"].split()) <= {"North", "South", "East", "West"}
    return f"{record['region']} England" if is_a_direction else record["region"]


def _write_json(name, table):
    lines = ",\n".join(
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in table.items()
    )
    (GEODATA / name).write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")


def write_towns(folder, provinces):
    towns = [
        {"name": plain(town["NAME"]).strip(), "at": at, "people": max(town["POP_MAX"], 0)}
        | {"others": spellings(town["NAME"], town, "nameascii", "namepar", "namealt")}
        for town, at in read_points(folder, "populated_places")
    ]
    near = shapely.STRtree([town["at"] for town in towns])
    for port, at in read_points(folder, "ports"):
        name, close = plain(port["name"]).strip(), near.query(at, "dwithin", SAME_TOWN)
        if same := [index for index in close if fold(towns[index]["name"]) == fold(name)]:
            towns[same[0]]["port"] = True
        else:
            towns.append({"name": name, "at": at, "people": 0, "others": [], "port": True})
    keys = list(provinces)
    homes = shapely.STRtree(list(provinces.values())).nearest([town["at"] for town in towns])
    rows = {
        (*keys[home], fold(town["name"])): [
            *(town["name"], *keys[home], f"{town['at'].x:.3f}", f"{town['at'].y:.3f}"),
            *(int(town["people"]), "yes" * town.get("port", False), "/".join(town["others"])),
        ]
        for town, home in sorted(zip(towns, homes, strict=True), key=lambda two: two[0]["people"])
    }
    headings = ["town", "country", "province", "longitude", "latitude", "people", "port", "also"]
    _write_csv("towns.csv", headings, sorted(rows.values(), key=lambda row: (-row[5], row[:3])))


def write_seas(folder):
    """Returns their shapes, in the order of the file: the smallest first."""
    seas = [
        (record, geometry)
        for record, geometry in read(folder, "geography_marine_polys")
        if record["name"] and record["featurecla"] not in ("river", "reef", "lagoon")
    ]
    seas.sort(key=lambda sea: sea[1].area)
    rows = []
    for record, geometry in seas:
        name = plain(record["name_en"] or record["name"])
        name = plain(record["name"]).title() if record["featurecla"] == "ocean" else name
        largest = max(shapely.get_parts(geometry), key=lambda part: part.area)
        x, y = shapely.maximum_inscribed_circle(largest).coords[0]
        others = spellings(name, record.as_dict(), "namealt", "label")
        rows.append([name[0].upper() + name[1:], f"{x:.2f}", f"{y:.2f}", "/".join(others)])
    _write_csv("seas.csv", ["sea", "longitude", "latitude", "also"], rows)
    return [geometry for _, geometry in seas]


def _write_csv(name, headings, rows):
    with (GEODATA / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([headings, *rows])
