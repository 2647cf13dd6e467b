"""Kinds of terrain, which change how units fight in an area and which may enter it."""

from collections.abc import Iterator

from generator.base.diagnostics import diagnostic
from generator.base.english import listed
from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.wording import as_title
from generator.model.attachment import Attachment, Option, joined
from generator.model.rulebook import Note
from generator.scenario.strategic.combat_tables import Terrain
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability, UnitClass


def add_terrain(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    kinds = scenario.settings.terrain
    blitzers = scenario.units_that(Ability.BLITZES)
    for name, terrain in kinds.items():
        mechanics.effects.append(name)
        for area in terrain.areas:
            mechanics.territory_options[area].append(Option("territoryEffect", name))
        # The engine needs the attachment, which may not be empty, even for a mere label.
        nothing = Option("combatDefenseEffect", next(iter(scenario.settings.units)), 0)
        options = tuple(_options(terrain, blitzers)) or (nothing,)
        mechanics.attachments.append(
            Attachment(
                "territoryEffectAttachment",
                name,
                "TerritoryEffectAttachment",
                "territoryEffect",
                options,
            )
        )
        for keys, cause in _idle_keys(terrain, scenario):
            place = scenario.document.place("terrain", name, *keys)
            message = f"{'.'.join(('terrain', name, *keys))} has no effect: {cause}"
            mechanics.warnings.append(diagnostic("no-effect", place, message))
    if kinds:
        lines = (
            *(_line(name, terrain) for name, terrain in kinds.items()),
            "Point at an area, and the status bar names its terrain.",
        )
        mechanics.notes.append(Note("Terrain", lines))


def _options(terrain: Terrain, blitzers: list[str]) -> Iterator[Option]:
    for option, changes in (
        ("combatOffenseEffect", terrain.attack),
        ("combatDefenseEffect", terrain.defence),
    ):
        yield from (Option(option, unit, change) for unit, change in changes.items() if change)
    if terrain.stops_blitz and blitzers:
        yield Option("noBlitz", joined(blitzers))
    if terrain.closed_to:
        yield Option("unitsNotAllowed", joined(terrain.closed_to))


def _effects(terrain: Terrain) -> list[str]:
    effects = [
        f"{unit} {verb} at {change:+}"
        for verb, changes in (("attacks", terrain.attack), ("defends", terrain.defence))
        for unit, change in changes.items()
        if change
    ]
    if terrain.stops_blitz:
        effects.append("no unit blitzes through")
    if terrain.closed_to:
        effects.append(f"no {listed(terrain.closed_to, 'or')} can enter")
    return effects


def _line(name: str, terrain: Terrain) -> str:
    effects = "; ".join(_effects(terrain)) or "no effect"
    return f"{as_title(name)} ({', '.join(terrain.areas)}): {effects}."


def _idle_keys(
    terrain: Terrain, scenario: StrategicScenario
) -> Iterator[tuple[tuple[str, ...], str]]:
    if not _effects(terrain):
        yield (), "give it attack, defence, stops_blitz or closed_to"
    if terrain.stops_blitz and not scenario.units_that(Ability.BLITZES):
        yield ("stops_blitz",), f'no unit has the ability "{Ability.BLITZES}"'
    is_wet = {area in scenario.board.seas for area in terrain.areas}
    for key, changes in (("attack", terrain.attack), ("defence", terrain.defence)):
        for unit in changes:
            unit_class = scenario.settings.units[unit].unit_class
            if unit_class is UnitClass.FACILITY:
                yield (key, unit), "a facility does not fight"
            elif unit_class is not UnitClass.AIR and (unit_class is UnitClass.SEA) not in is_wet:
                yield (key, unit), f"a {unit_class} unit fights in none of these areas"
