"""The ordinary features of a game, with random values, as dotted keys."""

import json


def key(*parts):
    return ".".join(map(json.dumps, parts))


def _of_class(dice, base, wanted):
    units = base.settings.units
    return dice.choice([name for name in units if units[name].unit_class == wanted])


def _provinces(base):
    return [area for nation in base.nations.values() for area in nation.territories[1:]]


def sides(dice, base):
    return {key("nations", dice.choice(base.powers[2:]).name, "side"): "Third"}


def purchases(dice, base):
    unit, power = _of_class(dice, base, "ground"), dice.choice(base.powers).name
    return {
        key("units", unit, "buyable"): [power],
        key("units", unit, "prices", power): dice.randint(1, 9),
        key("units", unit, "limit"): dice.choice([1, 30]),
        key("units", _of_class(dice, base, "sea"), "upkeep"): dice.randint(0, 3),
    }


def constructions(dice, _base):
    table = {"code": "Tch", "class": "ground", "cost": 2, "defence": 2}
    per_area = {"units.trench.construction.per_area": dice.randint(1, 3)}
    return {key("units", "trench", name): value for name, value in table.items()} | per_area


def bids(dice, base):
    return {key("rules", "bids", dice.choice(base.powers).name): dice.choice([0, 9])}


def technology(dice, _base):
    return {"rules.technology.cost": dice.randint(1, 9), "ruleset": dice.choice(["revised", "v3"])}


def goals(dice, base):
    power, areas = dice.choice(base.powers), dice.sample(list(base.owners), 3)
    return {
        "rules.objectives.goal.power": power.name,
        "rules.objectives.goal.holds": areas[:2],
        "rules.objectives.goal.ipc": 4,
        "rules.victory_cities": areas,
        "victory.new.side": base.powers[0].side,
        **dice.choice(
            [{"victory.new.cities": 3}, {"victory.new.income": sum(base.income.values())}]
        ),
    }


def convoys(dice, base):
    zone = dice.choice(base.board.seas)
    return {key("rules", "convoys", zone, "power"): dice.choice(base.powers).name}


def combat(dice, base):
    unit, aircraft = _of_class(dice, base, "ground"), _of_class(dice, base, "air")
    return {
        "ruleset": "v3",
        "switches.Kamikaze_Airplanes": dice.random() < 0.5,
        "rules.battle_rounds.land": dice.randint(1, 3),
        "terrain.hills.areas": dice.sample(list(base.owners), 2),
        key("terrain", "hills", "defence", unit): 1,
        key("units", aircraft, "support", "units"): [unit],
        key("units", aircraft, "support", "attack"): 1,
        key("units", unit, "abilities"): ["amphibious"],
    }


def occupation(dice, base):
    areas = _provinces(base)
    return {key("occupied", dice.choice(areas)): base.powers[0].name} if areas else {}


def events(dice, base):
    power, area = dice.choice(base.powers), dice.choice(base.minors).territories[-1]
    cause = dice.choice([("turn",), ("taken", power.capital), ("at_war",)])
    value = {"turn": 1, "taken": power.side, "at_war": [power.name]}[cause[0]]
    return {
        key("events", "R&D <1>", "when", *cause): value,
        key("events", "R&D <1>", "then", "message"): "Zo\u00eb: 100% {sure} <b>",
        key("events", "R&D <1>", "then", "areas", area): power.name,
        key("events", "R&D <1>", "then", "joins", dice.choice(base.minors).name): power.side,
        key("events", "R&D <1>", "then", "ipc", power.name): dice.choice([-99, 5]),
        key(
            "events", "R&D <1>", "then", "units", power.name, area, _of_class(dice, base, "ground")
        ): 2,
    }


FEATURES = (
    *(sides, purchases, constructions, bids, technology),
    *(goals, convoys, combat, occupation, events),
)
