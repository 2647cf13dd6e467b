"""Variants as people might write them, by seed. Some are sound, and some are not."""

import json
from random import Random

from support.paths import ISLANDS
from support.random_features import FEATURES, key
from support.stages import load_scenario

_WORDS = ["Red", "Blue", "Moors", "Cats", "north", "Z", "Ost-Block", "a_b", "Kings", "Rebels", "X9"]
_ODD_NAMES = ["", " ", "two words", "R&D <1>", "Zo\u00eb", "Neutral", "a:b", "infantry", "all"]
_ABILITIES = {
    "ground": ["supports", "supported", "blitzes"],
    "sea": ["submerges", "stops submarines", "bombards"],
    "air": ["bombs", "lands on carriers"],
    "facility": ["anti-aircraft", "produces"],
}
_FORCES_FATES = ["join ally", "fight on", "disband", "join captor"]


def random_variant(seed, parent_folder):
    """One in eight extends a world scenario, which takes longer to build than the islands."""
    dice = Random(seed)
    parent = ISLANDS.as_posix() if seed % 8 else dice.choice(["world_1939", "world_1939_poland"])
    base, settings = load_scenario(parent), {}
    for change in (_weights, _names, _units, _rules, _switched_off, _removal):
        # Most of these are refused, so every other variant has only features.
        if seed % 2 and dice.random() < 0.55:
            settings |= change(dice, base)
    for feature in dice.sample(FEATURES, 4):
        settings |= feature(dice, base)
    folder = parent_folder / f"random_{seed}"
    folder.mkdir()
    lines = [f"{path} = {json.dumps(value)}" for path, value in settings.items()]
    text = "\n".join(["format = 1", f'extends = "{parent}"', *lines])
    (folder / "scenario.toml").write_text(text, "utf-8")
    (folder / "forces.csv").write_text(_rows(dice, base), "utf-8")
    return folder


def _name(dice):
    return (
        dice.choice(_ODD_NAMES)
        if dice.random() < 0.08
        else dice.choice(_WORDS) + str(dice.randrange(99))
    )


def _weights(dice, base):
    unit_class = dice.choice(["ground", "sea", "air"])
    return {
        "weights.multiplier": dice.choice([0, 0.5, 3, 7.7, 20]),
        "weights.basis": dice.choice(["published", "formula"]),
        key("weights", "split", unit_class): dice.choice([0, 10, 80]),
        key("weights", "mix", dice.choice(list(base.settings.units))): dice.choice([0, 3]),
        key("weights", "quality", dice.choice(list(base.nations)), unit_class): dice.choice([0, 2]),
    }


def _names(dice, base):
    renamed = dice.sample(list(base.nations), 3)
    settings = {key("nations", nation, "player"): _name(dice) for nation in renamed}
    if base.id == "islands":
        sides = {side: dice.choice([_name(dice), *_ODD_NAMES[:5]]) for side in base.sides}
        for name, nation in base.nations.items():
            settings[key("nations", name, "side")] = sides[nation.side]
        for name, victory in base.settings.victory.items():
            settings[key("victory", name, "side")] = sides[victory.side]
    return settings | {"name": f"{_name(dice)} at war"}


def _units(dice, base):
    settings = {}
    for number in range(dice.randint(1, 3)):
        unit_class, name = dice.choice([*_ABILITIES, "ground"]), _name(dice)
        table = {
            "code": f"U{number}",
            "class": unit_class,
            "picture": "fort",
            "cost": dice.randint(1, 20),
            "attack": dice.randint(0, 6),
            "defence": dice.randint(0, 6),
            "move": dice.randint(0, 3),
            "hits": dice.choice([1, 1, 2]),
            "buyable": dice.random() < 0.7,
            "abilities": [ability for ability in _ABILITIES[unit_class] if dice.random() < 0.35],
        }
        table |= {"size": dice.randint(0, 2)} if unit_class in ("ground", "facility") else {}
        table |= (
            {"carries": dice.randint(0, 2), "aircraft": dice.randint(0, 2)}
            if unit_class == "sea"
            else {}
        )
        settings |= {key("units", name, part): value for part, value in table.items()}
    return settings


def _rules(dice, base):
    power, other = dice.sample(base.powers, 2)
    minor = dice.choice(base.minors)
    capitals = {}
    for face in "123456":
        capitals[f"rules.capitals.die.{face}.treasury"] = dice.choice(
            ["to ally", "lost", "captured"]
        )
        capitals[f"rules.capitals.die.{face}.forces"] = dice.choice(_FORCES_FATES)
    pact = {
        "rules.pact.power": base.powers[0].name,
        "rules.pact.partner": next(iter(base.settings.rules.entry)),
        "rules.pact.takes": other.capital,
        "rules.pact.cedes": [minor.capital],
    }
    government = {
        key("rules", "government", power.name, "points"): 3,
        key("rules", "exile", power.name, "points"): 1,
    }
    garrison = {key("rules", "garrison", power.name, "area"): power.capital}
    chosen = dice.sample([capitals, pact, government, garrison], dice.randint(1, 4))
    return {key: value for rule in chosen for key, value in rule.items()}


def _switched_off(dice, _base):
    rules = dice.sample(["recruiting", "attacks", "schedule", "second_game", "entry"], 2)
    return {f"rules.{rule}": False for rule in rules}


def _removal(dice, base):
    gone, heir = dice.choice(base.minors), dice.choice(base.powers)
    if dice.random() < 0.3:
        return {key("units", dice.choice(list(base.settings.units))): False}
    return {
        key("nations", gone.name): False,
        key("nations", heir.name, "territories"): [*heir.territories, *gone.territories],
    }


def _rows(dice, base):
    lines = ["action,nation,territory," + ",".join(base.settings.units)]
    for force in dice.sample(base.table, dice.randint(0, 2)):
        counts = (
            dice.choice([1, 2, 30]) if unit in force.units else "" for unit in base.settings.units
        )
        action = dice.choice(["set", "set", "add", "add", "remove"])
        lines.append(",".join(map(str, [action, force.nation, force.territory, *counts])))
    return "\n".join(lines)
