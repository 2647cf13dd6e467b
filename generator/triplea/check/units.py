"""Units whose options contradict each other, and units that start where they cannot be."""

from collections.abc import Iterator

from generator.triplea.check.findings import Findings
from generator.triplea.read.attachments import ParsedAttachment
from generator.triplea.read.game import NOBODY, GameXml, UnitPlacement, is_true
from generator.triplea.read.relations import Relations

_FORBIDDEN = {
    "an air unit": """isSea transportCost carrierCapacity canBlitz canBombard isMarine
        isLandTransportable isLandTransport isAirTransportable isCombatTransport""",
    "a sea unit": """canBlitz isStrategicBomber carrierCost transportCost isMarine isKamikaze
        isLandTransportable isLandTransport isAirTransportable isAirTransport""",
    "a land unit": "canBombard carrierCapacity bombard isAirTransport isCombatTransport isKamikaze",
}
_CONSTRUCTION = (
    "constructionType",
    "constructionsPerTerrPerTypePerTurn",
    "maxConstructionsPerTypePerTerr",
)


def check_units(game: GameXml, report: Findings) -> None:
    for unit in game.units:
        rules = game.unit_rules(unit)
        for fault in _contradictions(rules, game):
            report.add("unit-rules", game.place(rules.line), f'"{unit}" {fault}', unit)
    at_sea: dict[str, list[UnitPlacement]] = {}
    relations = Relations(game)
    for placement in game.placements:
        if placement.quantity <= 0 or not game.unit_rules(placement.unit).name:
            continue
        if placement.territory in game.seas:
            at_sea.setdefault(placement.territory, []).append(placement)
        elif reason := _fault_on_land(placement, game, relations):
            _report("misplaced-unit", placement, reason, game, report)
    for stacks in at_sea.values():
        _check_cargo(stacks, game, report)
        _check_decks(stacks, game, report)


def _has(rules: ParsedAttachment, option: str) -> bool:
    unset = ("false", "-1", "none", "0" if option == "isMarine" else "")
    return (rules.get(option) or "false").lower() not in unset


def _contradictions(rules: ParsedAttachment, game: GameXml) -> Iterator[str]:
    is_ship = rules.is_on("isSea")
    sort = "an air unit" if rules.is_on("isAir") else "a sea unit" if is_ship else "a land unit"
    for option in _FORBIDDEN[sort].split():
        if _has(rules, option):
            yield f"is {sort}, and so cannot have {option}"
    if rules.is_on("isCombatTransport"):
        if rules.number("transportCapacity") < 1:
            yield "has isCombatTransport, but no transportCapacity"
    elif is_ship and _has(rules, "transportCapacity"):
        is_armed = rules.number("attack") > 0 or rules.number("defense") > 0
        if is_armed and is_true(game.properties.get("Transport Casualties Restricted")):
            yield 'is an armed transport, which "Transport Casualties Restricted" forbids'
    if not rules.is_on("isFactory"):
        is_built = rules.is_on("isConstruction")
        for option in _CONSTRUCTION:
            if _has(rules, option) != is_built:
                present, absent = ("isConstruction", option)[:: 1 if is_built else -1]
                yield f"has {present}, but not {absent}"
        if is_built and rules.number(_CONSTRUCTION[1]) > rules.number(_CONSTRUCTION[2], 2**31):
            yield f"has more {_CONSTRUCTION[1]} than {_CONSTRUCTION[2]}"
    can_be_damaged = rules.is_on("canBeDamaged", "isFactory")
    if can_be_damaged and rules.number("maxDamage", 2) < 1:
        yield "can be damaged, but its maxDamage is below 1"
    if rules.is_on("canDieFromReachingMaxDamage") and not can_be_damaged:
        yield "has canDieFromReachingMaxDamage, but not canBeDamaged"


def _fault_on_land(stack: UnitPlacement, game: GameXml, relations: Relations) -> str | None:
    if game.unit_rules(stack.unit).is_on("isSea"):
        return "which is land"
    if stack.owner == NOBODY:
        return None
    holder = game.owners.get(stack.territory, NOBODY)
    if holder == NOBODY:
        return "which nobody owns"
    if stack.territory in game.impassable and holder != stack.owner:
        return "which is impassable"
    if holder in game.players and relations.at_war(stack.owner, holder):
        return f'which belongs to its enemy "{holder}"'
    return None


def _check_cargo(stacks: list[UnitPlacement], game: GameXml, report: Findings) -> None:
    """The engine loads each unit, in the order given, on the first transport with room."""
    holds: list[tuple[int, int]] = []
    for stack in stacks:
        if (rules := game.unit_rules(stack.unit)).is_on("isSea"):
            holds.append((stack.quantity, rules.number("transportCapacity", -1)))
    is_loaded = any("Init" in step.delegate for step in game.steps)
    for stack in stacks:
        if (rules := game.unit_rules(stack.unit)).is_on("isSea", "isAir"):
            continue
        cost = rules.number("transportCost", -1)
        if cost < 0 or not load_cargo(holds, stack.quantity, cost):
            code = "stranded-cargo" if is_loaded else "misplaced-unit"
            _report(code, stack, "with no transport to carry it", game, report)


def load_cargo(holds: list[tuple[int, int]], units: int, cost: int) -> bool:
    """`holds` are runs of ships with the same room left, so that no quantity is too large."""
    after = []
    for ships, room in holds:
        if room < cost or not units:
            after.append((ships, room))
            continue
        each = room // cost if cost else units
        full = min(ships, units // each)
        units -= full * each
        part = int(full < ships and units > 0)
        after += [(full, room - each * cost), (part, room - units * cost)]
        after.append((ships - full - part, room))
        units *= 1 - part
    holds[:] = [run for run in after if run[0]]
    return units == 0


def _check_decks(stacks: list[UnitPlacement], game: GameXml, report: Findings) -> None:
    room = sum(
        stack.quantity * max(0, game.unit_rules(stack.unit).number("carrierCapacity"))
        for stack in stacks
    )
    for stack in stacks:
        if (rules := game.unit_rules(stack.unit)).is_on("isAir"):
            cost = rules.number("carrierCost", -1)
            room -= stack.quantity * max(0, cost)
            if cost < 0 or room < 0:
                _report("misplaced-unit", stack, "with no carrier to land on", game, report)


def _report(code: str, stack: UnitPlacement, fault: str, game: GameXml, report: Findings) -> None:
    message = f'"{stack.unit}" of "{stack.owner}" starts in "{stack.territory}", {fault}'
    place = game.place(stack.element.sourceline)
    report.add(code, place, message, stack.unit, stack.owner, stack.territory)
