"""Tells the kind of a unit from what it does."""

from generator.scenario.strategic.unit_types import UnitClass
from generator.tasks.apply.game_view import GameView
from generator.triplea.read.attachments import ParsedAttachment


def kind_by_role(view: GameView, unit: str) -> str:
    rules = view.game.unit_rules(unit)
    if view.classes[unit] is UnitClass.SEA:
        return _kind_of_ship(rules)
    if view.classes[unit] is UnitClass.AIR:
        is_heavy = rules.number("attack") > rules.number("defense")
        return "bomber" if is_heavy or rules.is_on("isAirTransport") else "fighter"
    if rules.is_on("canBlitz") or (rules.number("movement") > 1 and rules.number("attack") > 2):
        return "armour"
    is_gun = rules.is_on("artillery", "isAAforCombatOnly") or _supports_attacks(view, unit)
    return "artillery" if is_gun else "infantry"


def _kind_of_ship(rules: ParsedAttachment) -> str:
    if rules.is_on("isSub", "canEvade"):
        return "submarine"
    if rules.number("carrierCapacity") > 0:
        return "carrier"
    if rules.number("transportCapacity") > 0 and rules.number("attack") <= 0:
        return "transport"
    return "battleship" if rules.number("hitPoints") > 1 or rules.is_on("isTwoHit") else "destroyer"


def _supports_attacks(view: GameView, unit: str) -> bool:
    return any(
        support.target == unit
        and "offence" in support.fields("side")
        and "allied" in support.fields("faction")
        and support.number("bonus") > 0
        for support in view.game.attachments_of("UnitSupportAttachment")
    )
