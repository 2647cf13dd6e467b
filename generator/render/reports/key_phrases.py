"""What a player calls each key of scenario.toml. `*` stands for a name, and `{0}` repeats it."""

from generator.base.toml_lines import KeyPath

TOPICS = {
    "rules": "Rules",
    "victory": "Rules",
    "events": "Rules",
    "ruleset": "Rules",
    "switches": "Rules",
    "order": "Rules",
    "leaders": "Rules",
    "calendar": "Rules",
    "weights": "Weights",
    "baseline": "Weights",
    "amendments": "Weights",
    "armies": "Weights",
    "units": "Unit types",
    "nations": "Nations",
    "minor_colours": "Nations",
    "owners": "Land",
    "income": "Land",
    "occupied": "Land",
    "terrain": "Land",
}
OTHER_TOPIC = "Names and notes"

_PHRASES = {
    "order": "Order of play",
    "calendar": "Turns have dates",
    "calendar.year": "The year of turn 1",
    "calendar.starts_in": "The season of turn 1",
    "calendar.seasons": "The turns of a year",
    "ruleset": "The basic rules",
    "switches.*": 'The switch "{0}"',
    "rules.wars.*": "Enemies of the side {0}",
    "rules.battle_rounds": "Battles are limited",
    "rules.battle_rounds.land": "Most rounds in a battle on land",
    "rules.battle_rounds.sea": "Most rounds in a battle at sea",
    "rules.bases.extra_move": "Moves that a base adds",
    "rules.bases.scramble": "Aircraft that an air base scrambles",
    "rules.bids": "The game has bids",
    "rules.bids.*": "Bid of {0}",
    "rules.technology": "The game has technology",
    "rules.technology.advances": "Advances that can be researched",
    "rules.technology.known.*": "Advances that {0} starts with",
    "rules.technology.cost": "IPC for a die of research",
    "rules.objectives.*": 'The objective "{0}" applies',
    "rules.objectives.*.power": 'The objective "{0}" pays',
    "rules.objectives.*.holds": 'The objective "{0}" is for holding',
    "rules.objectives.*.count": 'Areas needed for the objective "{0}"',
    "rules.objectives.*.allies": 'Areas of allies count for the objective "{0}"',
    "rules.objectives.*.ipc": 'IPC for the objective "{0}"',
    "rules.victory_cities": "Victory cities",
    "rules.convoys.*": "{0} is a convoy zone",
    "rules.convoys.*.power": "The convoy in {0} pays",
    "rules.convoys.*.ipc": "Income of the convoy in {0}",
    "events.*": 'The event "{0}"',
    "rules.recruiting": "Friendly minors can be recruited",
    "rules.recruiting.help_ai": "Minors within an AI's reach join it unasked",
    "rules.attacks": "Minors can be attacked",
    "rules.attacks.forbidden_to": "Powers that may not attack minors",
    "rules.pact": "The pact applies",
    "rules.pact.power": "The power that makes the pact",
    "rules.pact.takes": "The pact needs the conquest of",
    "rules.pact.by_turn": "The pact's conquest is due by",
    "rules.pact.partner": "The partner in the pact",
    "rules.pact.cedes": "The pact hands over",
    "rules.limited_war.*": "{0} starts with a limited war",
    "rules.limited_war.*.against": "At first {0} fights only",
    "rules.limited_war.*.turn": "{0} fights all its enemies from",
    "rules.entry.*": "{0} starts at peace",
    "rules.entry.*.turn": "{0} enters the war on",
    "rules.entry.*.attack_on": "{0} goes to war over an attack on",
    "rules.entry.*.invasion_of": "{0} goes to war over an invasion of",
    "rules.capitals": "A die decides what follows the fall of a capital",
    "rules.capitals.minors": "The die is rolled for a minor's capital too",
    "rules.capitals.die.*.treasury": "A capital falls and the die shows {0}, its treasury",
    "rules.capitals.die.*.forces": "A capital falls and the die shows {0}, its forces",
    "rules.schedule.*": "{0} joins by itself on",
    "rules.second_game": "There is a second game, with minors on a schedule",
    "rules.second_game.name": "Name of the second game",
    "rules.second_game.schedule.*": "In the second game, {0} joins by itself on",
    "rules.government.captured_on": "The government is captured on a roll of up to",
    "rules.government.points": "Victory points for capturing the government",
    "rules.surrender.on": "Cut-off units surrender on a roll of up to",
    "rules.garrison.region": "The garrison's region",
    "rules.garrison.around": "The garrison's region lies around",
    "rules.garrison.rivers": "Rivers that bound the garrison's region",
    "rules.garrison.re": "RE in the garrison",
    "rules.garrison.points": "Victory points for each RE missing from the garrison",
    "victory.last_turn": "The last turn",
    "victory.major_city": "Victory points a turn for a major city",
    "victory.dot_city": "Victory points a turn for a dot city",
    "victory.fortress": "Victory points a turn for a fortress",
    "rules.government.*": "{0}'s government can flee or be captured",
    "rules.government.*.captured_on": "{0}'s government is captured on a roll of up to",
    "rules.government.*.points": "Victory points for capturing {0}'s government",
    "rules.government.*.surrender_on": "{0}'s cut-off units surrender on a roll of up to",
    "rules.government.*.supply": "Areas that supply {0}",
    "rules.exile.*": "{0}'s units can go into exile",
    "rules.exile.*.points": "Victory points for each of {0}'s units in exile",
    "rules.exile.*.paid_to": "The points for {0}'s exiles go to",
    "rules.garrison.*": "{0} must keep a garrison",
    "rules.garrison.*.area": "{0} must keep its garrison in",
    "rules.garrison.*.units": "Units in {0}'s garrison",
    "rules.garrison.*.points": "Victory points for each unit missing from {0}'s garrison",
    "rules.garrison.*.until": "{0}'s garrison is needed until the intervention of",
    "rules.ipc_per_point": "IPC paid for a victory point",
    "leaders": "Powers that minors join first",
    "armies.*": 'The army "{0}" comes from an order of battle',
    "armies.*.units.*.points": 'Strength that makes one {1} in the army "{0}"',
    "weights.armies.*": 'Size of the army "{0}"',
    "victory.hexes.*": "Victory points a turn for {0}",
    "victory.head_start": "The attacker's score at the start",
    "victory.decided_by": "The lead that ends the game early",
    "victory.*": 'The victory "{0}" applies',
    "victory.*.side": 'The victory "{0}" goes to',
    "victory.*.holds": 'The victory "{0}" is for holding',
    "victory.*.count": 'Areas needed for the victory "{0}"',
    "victory.*.cities": 'Victory cities needed for the victory "{0}"',
    "victory.*.income": 'Income needed for the victory "{0}"',
    "victory.*.from_turn": 'The victory "{0}" counts from',
    "weights.basis": "Basis of the starting forces",
    "weights.strengths": "The table of strengths",
    "weights.spread": "Where added units stand",
    "weights.multiplier": "All forces, in turns of income",
    "weights.split.*": "Share of {0} forces",
    "weights.mix.*": "Weight of {0} in its class",
    "weights.quality.*.*": "Quality of {0}'s {1} forces",
    "amendments.*": 'The amendment "{0}" applies',
    "amendments.*.at_least.*": 'The least {1} in the amendment "{0}"',
    "units.*": "There is a unit {0}",
    "units.*.buyable": "Powers can build {0}",
    "units.*.from_turn": "{0} can be bought from",
    "units.*.prices.*": "Price of {0} for {1}",
    "units.*.limit": "Most {0} that a power may build up to",
    "units.*.construction": "{0} is built without a factory",
    "units.*.construction.per_area": "Most {0} in one area",
    "units.*.construction.per_turn": "Most {0} built in an area in a turn",
    "units.*.airlifts": "Room on {0} for paratroops",
    "units.*.support": "{0} supports other units",
    "units.*.support.units": "Units that {0} supports",
    "units.*.support.attack": "Attack that {0} adds",
    "units.*.support.defence": "Defence that {0} adds",
    "units.*.support.count": "How many units {0} supports",
    "units.*.hits": "Hits that destroy {0}",
    "units.*.size": "Room that {0} takes on a transport",
    "units.*.carries": "Room on {0} for ground units",
    "units.*.aircraft": "Room on {0} for aircraft",
    "nations.*": "There is a nation {0}",
    "nations.*.player": "{0}'s name in TripleA",
    "nations.*.city": "Capital city of {0}",
    "nations.*.ai_attacks_from": "The AI may attack {0} from",
    "minor_colours.*": "Colour of minors on the side {0}",
    "owners.*": "Owner of {0}",
    "income.*": "Income of {0}",
    "occupied.*": "{0} starts occupied by",
    "terrain.*": "There is a terrain {0}",
    "terrain.*.areas": "Areas of {0}",
    "terrain.*.attack.*": "Added to the attack of {1} in {0}",
    "terrain.*.defence.*": "Added to the defence of {1} in {0}",
    "terrain.*.stops_blitz": "No unit blitzes through {0}",
    "terrain.*.closed_to": "Units that cannot enter {0}",
    "seed": "Seed of the set-up",
    "movement.divisor": "Movement is divided by",
    "combat.rounds": "Rounds in a battle",
    "movement.cost.*": "Cost of entering a {0} hex",
    "movement.stops": "Ground that no unit blitzes",
    "stacking.attack": "Full stacks that may attack one hex",
    "stacking.points": "Victory points for a hex that the enemy overstacks",
    "rules.government.ai_leaves_within": "The AI evacuates the government with the enemy within",
    "armies.*.formations": "Formations of the {0} army",
    "armies.*.also": "Further counters of the {0} army",
    "armies.*.without": "Counters left out of the {0} army",
    "sizes.*": "RE of the size {0}",
    "armies.*.pins.*": "The {0} {1} is pinned to",
    "aliases.*": 'The spelling "{0}" means',
}
_BOARD_PARTS = {
    "land": "The area",
    "seas": "The sea zone",
    "outlines": "The outline of",
    "cuts": "The border",
    "lenses": "The enlargement around",
}
_UNSET = {
    "advances": "the usual",
    "count": "all",
    "colour": "the usual",
    "picture": "its own",
    "turn": "no fixed turn",
}


def subject(keys: KeyPath) -> str:
    """A key without a phrase of its own is still told, as "Cost of infantry" is."""
    names = list(map(str, keys))
    for pattern, phrase in _PHRASES.items():
        parts = pattern.split(".")
        pairs = list(zip(parts, names, strict=False))
        if len(parts) == len(names) and all(part in ("*", name) for part, name in pairs):
            return phrase.format(*(name for part, name in pairs if part == "*"))
    if names[0] == "baseline" and len(names) > 1:
        return f"{subject(('weights', *names[1:]))}, as the force table has it"
    if names[0] in ("units", "nations") and len(names) == 3:
        return f"{plain(names[2]).capitalize()} of {names[1]}"
    if names[0] in _BOARD_PARTS and len(names) > 1:
        names[:2] = [f"{_BOARD_PARTS[names[0]]} {names[1]}"]
    text = ", ".join(map(plain, names))
    return text[0].upper() + text[1:]


def plain(key: object) -> str:
    return str(key).replace("_", " ")


def is_turn(keys: KeyPath) -> bool:
    return keys[-1] in ("turn", "by_turn", "from_turn", "ai_attacks_from") or keys[-2:-1] == (
        "schedule",
    )


def spoken(value: object, key: object = "") -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.12g}"
        case None:
            return _UNSET.get(str(key), "none")
        case list() | tuple():
            return ", ".join(map(spoken, value)) or "none"
        case dict():
            details = _details(value)
            return f"yes ({details})" if details else "yes"
    return str(value) or "none"


def _details(table: dict[str, object]) -> str:
    told = []
    for name, setting in table.items():
        if isinstance(setting, dict):
            told += [f"{plain(name)} ({inner})" for inner in filter(None, [_details(setting)])]
        elif setting and (name, setting) != ("from_turn", 1):
            told.append(plain(name) if setting is True else f"{plain(name)} {spoken(setting)}")
    return "; ".join(told)
