"""Aircraft that carry paratroops."""

from generator.base.english import listed
from generator.game.strategic.features.idle_keys import warn_of_unit
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Attachment, Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability

_AIRLIFTS = "Paratroopers Can Move During Non Combat"
_DEEP_DROPS = "Paratroopers Can Attack Deep Into Enemy Territory"


def add_air_transport(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    """After the scenario's own switches, which may change how far paratroops go."""
    units = scenario.settings.units
    room = {name: unit.airlifts for name, unit in units.items() if unit.airlifts}
    sizes = {name: units[name].size for name in scenario.units_that(Ability.PARACHUTES)}
    aircraft = [name for name in room if any(size <= room[name] for size in sizes.values())]
    troops = [name for name in sizes if any(sizes[name] <= most for most in room.values())]
    for name in (name for name in room if name not in aircraft):
        cause = f'no unit of size {room[name]} or less has the ability "{Ability.PARACHUTES}"'
        warn_of_unit(scenario, mechanics, name, "airlifts", f"airlifts has no effect: {cause}")
    for name in (name for name in sizes if name not in troops):
        cause = f'"{Ability.PARACHUTES}" has no effect: no aircraft has airlifts = {sizes[name]}'
        warn_of_unit(scenario, mechanics, name, "abilities", cause)
    if not aircraft:
        return
    for name in aircraft:
        carrying = (Option("isAirTransport", "true"), Option("transportCapacity", room[name]))
        mechanics.unit_options[name] += carrying
        mechanics.unit_traits[name].append(f"carries paratroops up to size {room[name]} in all")
    for name in troops:
        mechanics.unit_options[name].append(Option("isAirTransportable", "true"))
        mechanics.unit_traits[name].append("can be carried by air")
    mechanics.switches.setdefault(_AIRLIFTS, True)
    _grant_the_advance(scenario, mechanics)
    mechanics.notes.append(_note(aircraft, troops, mechanics))


def _grant_the_advance(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    """The engine knows air transport only as a technology."""
    advance = (Option("paratroopers", "true"),)
    mechanics.attachments += (
        Attachment("techAttachment", power.player, "TechAttachment", "player", advance)
        for power in scenario.powers
    )


def _note(aircraft: list[str], troops: list[str], mechanics: Mechanics) -> Note:
    switches = mechanics.switches
    reach = "any enemy area" if switches.get(_DEEP_DROPS) else "the first enemy area on their way"
    lines = [
        f"Move {listed(troops, 'or')} together with {listed(aircraft, 'or')}, from an area where "
        "both began the turn.",
        f"In the combat move, the troops drop into {reach}, and attack it.",
    ]
    if switches[_AIRLIFTS]:
        lines.append("In the non-combat move, they are flown to friendly land.")
    caveat = "The AI never loads an aircraft: its paratroops fight on foot."
    return Note("Air transport", tuple(lines), (caveat,))
