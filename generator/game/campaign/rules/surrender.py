"""Once the government is gone, units without supply next to the enemy may give up."""

from functools import cache

from generator.base.english import listed
from generator.base.names import fold
from generator.game.campaign.rules.government import GONE
from generator.game.campaign.rules.news import Weight, told_later
from generator.game.campaign.setup import NEUTRALS, CampaignSetup, is_fortress, names
from generator.model.hex_grid import cell_of
from generator.model.hex_map import Hex
from generator.model.rule_language import (
    AllOf,
    Announce,
    AnyOf,
    Block,
    Condition,
    HasUnits,
    Known,
    Not,
    Owns,
    Remove,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.campaign.tables import Surrender
from generator.scenario.order_of_battle.model import Arm
from generator.scenario.values import DIE_FACES

_SECTOR_SIDE = 4


def add_surrender(setup: CampaignSetup, book: Rulebook) -> None:
    rule = setup.settings.rules.surrender
    if rule is None:
        return
    attacker, defender = (setup.attacker,), (setup.defender,)
    exempt = set(map(fold, rule.no_zone_of_control))
    ground = setup.kinds_of(setup.attacker, Arm.GROUND)
    controllers = names(kind for kind in ground if fold(kind.sample.type) not in exempt)
    if not controllers:
        return
    troops = names(setup.kinds_of(setup.defender, *Arm))
    cut_off = _cut_off(setup, rule.supply_range)
    news = f"Cut off from supply, units of the {setup.defender} surrender. The history names them."
    due = told_later(book, setup.defender, Weight.SURRENDER, Announce("surrender", news))
    noted = Block("A surrender is noted", (due,))

    def zone(*sector: Hex) -> HasUnits:
        numbers = {number for hex in sector for number in (hex.number, *hex.neighbours)}
        return HasUnits(
            attacker, names(map(setup.map.hexes.__getitem__, sorted(numbers))), controllers
        )

    def roll(hex: Hex) -> Block:
        here = (hex.name,)
        # Markers do not surrender. Naming the troops for every hex would add megabytes.
        kinds = troops if hex.fortification or hex.number in setup.prizes else ()
        exposed = (HasUnits(defender, here, kinds), zone(hex), *cut_off[hex.number])
        lost = (Remove(defender, here, kinds), noted)
        return Block(f"Surrender in {hex.name}", lost, exposed, (rule.on, DIE_FACES))

    # Tracing every line of supply takes the engine seconds, so it looks only where the sides meet.
    sectors: dict[tuple[int, int], list[Hex]] = {}
    for number in cut_off:
        column, row = cell_of(number)
        sector = sectors.setdefault((column // _SECTOR_SIDE, row // _SECTOR_SIDE), [])
        sector.append(setup.map.hexes[number])
    checks = (
        Block(
            f"Supply near {sector[0].name}",
            tuple(map(roll, sector)),
            (HasUnits(defender, names(sector)), zone(*sector)),
        )
        for sector in sectors.values()
    )
    check = Block("Supply is traced", tuple(checks), (GONE,))
    book.at(setup.defender, Moment.INITIAL_PHASE, check)
    book.notes.append(_note(setup, rule))


def _cut_off(setup: CampaignSetup, reach: int) -> dict[str, tuple[Condition, ...]]:
    """For each hex where the defender can stay, what must hold for it to be without supply."""
    hexes = {n: hex for n, hex in setup.map.hexes.items() if setup.owners[hex.name] != NEUTRALS}
    home = setup.held_by(setup.defender)
    sources = (hex.number for hex in home if hex.rank in ("major", "dot") or is_fortress(hex))
    steps = setup.map.steps_from(sources, lambda _, there: there.number in hexes)

    def onward(number: str, left: int) -> tuple[Condition, ...]:
        near = (
            neighbour for neighbour in hexes[number].neighbours if steps.get(neighbour, left) < left
        )
        return tuple(line(neighbour, left - 1 if steps[neighbour] else 0) for neighbour in near)

    @cache
    def line(number: str, left: int) -> Condition:
        """The hex is held, and so is a way of at most `left` steps from it to a source."""
        held = Owns((setup.defender,), (hexes[number].name,))
        whole = AllOf((held, AnyOf(onward(number, left)))) if left else held
        return Known(f"Supply at {number} within {left}", whole)

    def lines(number: str) -> tuple[Condition, ...]:
        own = (line(number, 0),) if steps.get(number) == 0 else ()
        return (*own, *onward(number, reach))

    return {n: (Not(AnyOf(found)),) if (found := lines(n)) else () for n in hexes}


def _note(setup: CampaignSetup, rule: Surrender) -> Note:
    but = f" but {listed(rule.no_zone_of_control)}" if rule.no_zone_of_control else ""
    lines = (
        f"In each turn of the {setup.defender} after the one in which the government went, a "
        "six-sided die is rolled for each hex of theirs that is without supply and in an enemy "
        f"zone of control. On {rule.on} or less, all their units there surrender.",
        f"A hex is supplied if a line of at most {rule.supply_range} hexes, all held by the "
        f"{setup.defender}, leads from it to one of their own major cities, dot cities or "
        "fortresses.",
        f"Every ground unit{but} has a zone of control: its own hex and those next to it.",
    )
    return Note(
        "Supply and surrender", lines, ("A zone of control does not cut a line of supply.",)
    )
