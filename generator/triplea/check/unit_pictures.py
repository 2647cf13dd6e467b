"""Unit pictures, for every owner and state that play can reach."""

from itertools import product

from generator.triplea.check.findings import Findings, quoted
from generator.triplea.check.pictures import Pictures
from generator.triplea.check.reachable_units import holdings, technologies
from generator.triplea.read.attachments import ParsedAttachment
from generator.triplea.read.game import GameXml, is_true
from generator.triplea.read.package import Package


def check_unit_pictures(game: GameXml, pictures: Pictures, report: Findings) -> None:
    known = {player: frozenset(own) for player, own in technologies(game).items()}
    names: dict[tuple[str, frozenset[str]], list[str]] = {}
    for (owner, unit), how in holdings(game).items():
        if (state := (unit, known.get(owner, frozenset()))) not in names:
            names[state] = _picture_names(game, *state)
        missing = [
            f"{name}.png"
            for name in names[state]
            if not pictures.exists(f"units/{owner}/{name}.png", f"units/{name}.png")
        ]
        if missing:
            message = f'"{owner}" {how} "{unit}", but units/{owner} has no {quoted(missing)}'
            place = game.place(game.units[unit].sourceline)
            report.add("missing-unit-image", place, message, owner, unit, *missing, once=True)


def check_picture_names(package: Package, games: list[GameXml], pictures: Pictures) -> None:
    """Finds a unit's picture in other letter case, even where its owner cannot get the unit yet."""
    units = {unit for game in games for unit in game.units}
    wanted = {f"{unit}.png".lower(): f"{unit}.png" for unit in sorted(units)}
    for path in sorted(package.paths):
        folder, _, file = path.removeprefix(package.content).rpartition("/")
        is_misspelt = file.lower() in wanted and file.removesuffix(".png") not in units
        if is_misspelt and folder.partition("/")[0] == "units":
            pictures.exists(f"{folder}/{wanted[file.lower()]}")


def _picture_names(game: GameXml, unit: str, known: frozenset[str]) -> list[str]:
    """The unit's pictures, without folder or ending, for an owner with these technologies."""
    rules = game.unit_rules(unit)
    is_bomber = rules.is_on("isStrategicBomber")
    is_air = rules.is_on("isAir")
    is_armed = rules.number("attack") > 0 or rules.number("defense") > 0
    is_flak = rules.is_on("isAA", "isAAforCombatOnly", "isAAforBombingThisUnitOnly")
    marks = [
        ("_rockets", rules.is_on("isAA", "isRocket") and "rocket" in known),
        ("_r", is_flak and "aARadar" in known),
        ("_lr", is_air and "longRangeAir" in known),
        ("_jp", is_air and not is_bomber and is_armed and "jetPower" in known),
        ("_hb", is_air and is_bomber and "heavyBomber" in known),
        ("_ss", rules.is_on("isSub") and is_armed and "superSub" in known),
        (
            "_it",
            rules.is_on("isFactory", "canProduceUnits")
            and not known.isdisjoint({"industrialTechnology", "increasedFactoryProduction"}),
        ),
    ]
    choices = [("", mark) for mark, applies in marks if applies]
    choices = choices if not unit.endswith(("_hit", "_disabled")) else []
    names = (unit + "".join(parts) for parts in product(*choices, _states(game, rules)))
    return [name.replace("aaGun_rockets", "rockets") if unit == "aaGun" else name for name in names]


def _has_bombing(game: GameXml) -> bool:
    return is_true(
        game.properties.get("Damage From Bombing Done To Units Instead Of Territories")
    ) and any(game.unit_rules(unit).is_on("isStrategicBomber", "isRocket") for unit in game.units)


def _states(game: GameXml, rules: ParsedAttachment) -> list[str]:
    changes = len(rules.values("whenHitPointsDamagedChangesInto"))
    survives_hits = rules.number("hitPoints", 1 + rules.is_on("isTwoHit")) > 1 + changes
    is_bombed = rules.is_on("canBeDamaged", "isFactory") and _has_bombing(game)
    most_working = rules.number("maxOperationalDamage", -1)
    if not rules.is_on("isFactory", "canProduceUnits") and rules.number("maxDamage", 2) > 0:
        survivable = rules.number("maxDamage", 2) - rules.is_on("canDieFromReachingMaxDamage")
        is_bombed = is_bombed and survivable > 0
        most_working = most_working if most_working < survivable else -1
    states = ["", "_hit"] if survives_hits or (is_bombed and most_working != 0) else [""]
    return [*states, "_disabled"] if is_bombed and most_working >= 0 else states
