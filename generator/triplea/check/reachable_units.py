"""Which units and technologies each player can come to have."""

from collections.abc import Iterator

from generator.triplea.check.names import STOCK_TECHNOLOGIES
from generator.triplea.check.players import PURCHASES
from generator.triplea.read.attachments import ParsedAttachment
from generator.triplea.read.game import NOBODY, GameXml, ParsedStep, children, is_true

OwnedUnit = tuple[str, str]
"""An owner and a unit."""

_GROWTH = (
    "createsUnitsList",
    "whenHitPointsDamagedChangesInto",
    "whenHitPointsRepairedChangesInto",
)


def holdings(game: GameXml) -> dict[OwnedUnit, str]:
    """Each with the way in which it comes about, to follow "which it"."""
    found: dict[OwnedUnit, str] = {}
    waiting = list(_first_holdings(game))[::-1]
    captors = sorted({step.player for step in game.steps if _is_combat_move(step)})
    movers = game.players_with_step("MoveDelegate")
    gives = game.may_be_on("Give Units By Territory")
    yields = game.may_be_on("Capture Units On Entering Territory")
    sheltered = _out_of_reach(game)
    is_taken: set[str] = set()
    while waiting:
        owner, unit, how = waiting.pop()
        is_known = unit in game.units and (owner in game.players or owner == NOBODY)
        if not is_known or (owner, unit) in found:
            continue
        found[owner, unit] = how
        rules = game.unit_rules(unit)
        later = [
            (owner, gained, "can gain") for option in _GROWTH for gained in rules.fields(option)
        ]
        if (giver := game.attachment("player", owner, "playerAttachment")) is not None:
            takers = {*giver.fields("giveUnitControl")} & {*rules.fields("canBeGivenByTerritoryTo")}
            later += [(taker, unit, "can be given") for taker in sorted(takers) if gives]
            takers = {*giver.fields("captureUnitOnEnteringBy")} & movers
            takers &= {*rules.fields("canBeCapturedOnEnteringBy")}
            later += [(taker, unit, "can capture") for taker in sorted(takers) if yields]
        if unit not in is_taken and unit not in sheltered:
            is_taken.add(unit)
            later += [
                (captor, prize, "can capture")
                for captor in captors
                for prize in _prizes(rules, captor)
            ]
        waiting[:0] = later
    return found


def _is_combat_move(step: ParsedStep) -> bool:
    if step.delegate not in ("MoveDelegate", "SpecialMoveDelegate"):
        return False
    if "combatMove" in step.properties:
        return is_true(step.properties["combatMove"])
    return step.name.endswith("CombatMove") and not step.name.endswith("NonCombatMove")


def _out_of_reach(game: GameXml) -> set[str]:
    """The units that only ever stand where nobody can enter, as the markers in a box do."""
    is_open = {name for name, beside in game.neighbours.items() if beside} - game.impassable
    exposed = {stack.unit for stack in game.placements if stack.territory in is_open}
    bought = {
        result.get("resourceOrUnit", "")
        for rule in game.all("productionRule")
        for result in children(rule, "result")
    }
    bought.update(held.get("unitType", "") for held in game.all("heldUnits"))
    for trigger in game.attachments_of("TriggerAttachment"):
        for name, value, _ in trigger.options:
            if name == "purchase":
                bought.update(value.split(":"))
            elif name == "placement" and not is_open.isdisjoint(fields := value.split(":")):
                exposed.update(fields)
    closed = game.territories.keys() - is_open
    for unit in game.units:
        rules = game.unit_rules(unit)
        for option in (*_GROWTH, "whenCapturedChangesInto"):
            exposed.update(rules.fields(option))
        allowed = rules.fields("unitPlacementOnlyAllowedIn")
        if unit in bought and not (allowed and closed.issuperset(allowed)):
            exposed.add(unit)
    return game.units.keys() - exposed


def _first_holdings(game: GameXml) -> Iterator[tuple[str, str, str]]:
    for placement in game.placements:
        yield placement.owner, placement.unit, "starts with"
    for held in game.all("heldUnits"):
        yield held.get("player", ""), held.get("unitType", ""), "starts with"
    frontiers = {player: [frontier] for player, frontier in game.player_frontiers.items()}
    rules = {name: list(own) for name, own in game.frontiers.items()}
    for trigger in game.attachments_of("TriggerAttachment"):
        for name, value, _ in trigger.options:
            if name == "productionRule":
                frontier, _, rule = value.partition(":")
                rules.setdefault(frontier, []).append(rule)
            elif name in ("frontier", "placement", "purchase"):
                for player in trigger.fields("players") or [trigger.target]:
                    if name == "frontier":
                        frontiers.setdefault(player, []).append(value)
                    else:
                        yield from ((player, unit, "can gain") for unit in value.split(":"))
    production = game.named("productionRule")
    for player in sorted(game.players_with_step(*PURCHASES)):
        for rule in (rule for name in frontiers.get(player, ()) for rule in rules.get(name, ())):
            for result in children(production[rule], "result") if rule in production else ():
                yield player, result.get("resourceOrUnit", ""), "can buy"


def _prizes(rules: ParsedAttachment, captor: str) -> list[str]:
    """What a captor gets for the unit."""
    if not rules.is_on("isInfrastructure", "isFactory", "isAA") or rules.is_on("isSea", "isAir"):
        return []
    doomed = rules.values("destroyedWhenCapturedBy") + rules.values("destroyedWhenCapturedFrom")
    if any(captor in entry.split(":") or entry.startswith("FROM:") for entry in doomed):
        return []
    changes = [change.split(":") for change in rules.values("whenCapturedChangesInto")]
    own = [change[3::2] for change in changes if change[1:2] in ([captor], ["any"])]
    return [unit for units in own for unit in units] if own else [rules.target]


def technologies(game: GameXml) -> dict[str, set[str]]:
    """The stock technologies that each player has or can get."""
    stock = {name: element.get("tech") or name for name, element in game.named("techname").items()}
    is_open = game.may_be_on("Tech Development")
    researchers = game.players_with_step("TechnologyDelegate") if is_open else set()
    found: dict[str, set[str]] = {player: set() for player in game.players}
    for player in researchers if not game.all("technology") else ():
        found[player] |= _default_technologies(game)
    for listing in game.all("playerTech"):
        if (player := listing.get("player", "")) in researchers:
            names = (element.get("name", "") for category in listing for element in category)
            found[player] |= {stock.get(name, name) for name in names}
    for player, own in found.items():
        if (start := game.attachment("player", player, "techAttachment")) is not None:
            own |= {name for name in STOCK_TECHNOLOGIES if start.is_on(name)}
    return found


def _default_technologies(game: GameXml) -> set[str]:
    if is_true(game.properties.get("WW2V3")):
        return set(STOCK_TECHNOLOGIES)
    return {"jetPower", "superSub", "longRangeAir", "rocket", "heavyBomber", "industrialTechnology"}
