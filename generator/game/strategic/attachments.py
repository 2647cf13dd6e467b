"""The attachments that describe units, territories, canals and players."""

from collections.abc import Iterator

from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.features.support import support_attachment
from generator.model.attachment import Attachment, Option, joined, words
from generator.model.board import Board
from generator.model.forces import Deployment
from generator.model.rulebook import Rulebook
from generator.scenario.strategic.combat_tables import Support
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability, UnitClass, UnitType

_CLASS_SWITCHES = {UnitClass.SEA: "isSea", UnitClass.AIR: "isAir"}
_ABILITY_SWITCHES = {
    Ability.BLITZES: "canBlitz",
    Ability.BOMBS: "isStrategicBomber",
    Ability.SUBMERGES: "isSub",
    Ability.STOPS_SUBMARINES: "isDestroyer",
    Ability.BOMBARDS: "canBombard",
    Ability.ANTI_AIRCRAFT: "isAA",
    Ability.PRODUCES: "isFactory",
}


def unit_attachments(scenario: StrategicScenario, mechanics: Mechanics) -> Iterator[Attachment]:
    units = scenario.settings.units
    powers = [power.player for power in scenario.powers]
    for name, unit in units.items():
        capture = Option("canBeCapturedOnEnteringBy", joined(powers))
        options = (*_unit_options(unit), capture, *mechanics.unit_options[name])
        yield Attachment("unitAttachment", name, "UnitAttachment", "unitType", options)
    supported = tuple(scenario.units_that(Ability.SUPPORTED))
    support = Support.model_construct(units=supported, attack=1)
    for name in scenario.units_that(Ability.SUPPORTS) if supported else ():
        label = f"supportAttachment_{name}"
        yield support_attachment(label, name, support, "offence", "artillery", powers)


def _unit_options(unit: UnitType) -> Iterator[Option]:
    yield Option("movement", unit.move)
    numbers = {
        "attack": unit.attack,
        "defense": unit.defence,
        "hitPoints": unit.hits if unit.hits > 1 else 0,
        "transportCost": unit.size,
        "transportCapacity": unit.carries,
        "carrierCapacity": unit.aircraft,
        "carrierCost": int(Ability.LANDS_ON_CARRIERS in unit.abilities),
    }
    yield from (Option(name, number) for name, number in numbers.items() if number)
    switches = [
        _CLASS_SWITCHES.get(unit.unit_class),
        "isInfrastructure" if unit.unit_class is UnitClass.FACILITY else None,
        *map(_ABILITY_SWITCHES.get, unit.abilities),
    ]
    yield from (Option(switch, "true") for switch in switches if switch)


def territory_attachments(
    scenario: StrategicScenario, board: Board, deployment: Deployment, mechanics: Mechanics
) -> Iterator[Attachment]:
    powers = joined(power.player for power in scenario.powers)
    capitals = {power.capital: power.player for power in scenario.powers}
    units = scenario.settings.units
    industrial = {
        force.territory
        for force in deployment
        if any(Ability.PRODUCES in units[unit].abilities for unit in force.units)
    }
    # The engine lets an original factory build any number of units, whatever its damage.
    is_unlimited = not scenario.settings.has_factory_damage
    for territory in board.territories:
        name = territory.name
        options = [Option("production", scenario.income.get(name, 0))]
        if territory.impassable:
            options.append(Option("isImpassable", "true"))
        else:
            options.append(Option("captureUnitOnEnteringBy", powers))
        if name in capitals:
            options.append(Option("capital", capitals[name]))
        if name in industrial and is_unlimited and name not in scenario.settings.occupied:
            options.append(Option("originalFactory", "true"))
        options += mechanics.territory_options[name]
        yield Attachment(
            "territoryAttachment", name, "TerritoryAttachment", "territory", tuple(options)
        )
    for canal in board.canals:
        passage = (
            Option("canalName", canal.name),
            Option("landTerritories", joined(canal.held_by)),
        )
        label = f"canalAttachment_{words(canal.name)}"
        yield from (
            Attachment(label, s, "CanalAttachment", "territory", passage) for s in canal.seas
        )


def player_attachments(
    scenario: StrategicScenario, book: Rulebook, mechanics: Mechanics
) -> Iterator[Attachment]:
    for nation in scenario.nations.values():
        # Every nation needs the attachment, for triggers to change, and it may not be empty.
        stated = {"destroysPUs": "false", **book.player_options.get(nation.player, {})}
        options = (
            *(Option(*setting) for setting in stated.items()),
            *mechanics.player_options[nation.player],
        )
        yield Attachment("playerAttachment", nation.player, "PlayerAttachment", "player", options)
    is_unlimited = not scenario.settings.has_factory_damage
    for player in dict.fromkeys([*(power.player for power in scenario.powers), *book.confined]):
        # Without this, 2.x warns of a limit on placing that its original factories do not have.
        limits = [Option("unlimitedProduction", str(is_unlimited).lower())]
        if player in book.confined:
            limits += [
                Option("movementRestrictionType", "allowed"),
                Option("movementRestrictionTerritories", joined(book.confined[player])),
            ]
        yield Attachment("rulesAttachment", player, "RulesAttachment", "player", tuple(limits))
