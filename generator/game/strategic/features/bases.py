"""Air and naval bases, which lengthen moves, and aircraft that scramble from them."""

from generator.base.diagnostics import diagnostic
from generator.base.english import listed
from generator.game.strategic.features.idle_keys import warn_of_unit
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.model.rulebook import Note
from generator.scenario.strategic.combat_tables import Bases
from generator.scenario.strategic.model import Nation, StrategicScenario
from generator.scenario.strategic.unit_types import Ability, UnitClass

_SERVED = {
    Ability.AIR_BASE: (UnitClass.AIR, "aircraft that start their turn in its area"),
    Ability.NAVAL_BASE: (UnitClass.SEA, "ships that start their turn beside its area"),
}


def add_bases(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    """After the scenario's own switches, which may change where aircraft scramble to."""
    ranges = [line for ability in _SERVED for line in _extend_moves(scenario, mechanics, ability)]
    scrambles, caveats = _allow_scrambling(scenario, mechanics)
    if ranges or scrambles:
        mechanics.notes.append(Note("Bases", (*ranges, *scrambles), caveats))
    elif scenario.settings.rules.bases != Bases():
        message = f'rules.bases has no effect: no "{Ability.AIR_BASE}" or "{Ability.NAVAL_BASE}"'
        place = scenario.document.place("rules", "bases")
        mechanics.warnings.append(diagnostic("no-effect", place, f"{message} serves any unit"))


def _extend_moves(scenario: StrategicScenario, mechanics: Mechanics, kind: Ability) -> list[str]:
    unit_class, who = _SERVED[kind]
    extra, bases = scenario.settings.rules.bases.extra_move, scenario.units_that(kind)
    units = scenario.settings.units.items()
    served = [name for name, unit in units if unit.unit_class is unit_class and unit.move]
    for base in bases:
        if not served:
            cause = f'"{kind}" has no effect: no unit of the class {unit_class} moves'
            warn_of_unit(scenario, mechanics, base, "abilities", cause)
        elif extra:
            mechanics.switches["Units May Give Bonus Movement"] = True
            mechanics.unit_options[base] += (Option("givesMovement", u, extra) for u in served)
            mechanics.unit_traits[base].append(f"+{extra} move for {who}")
    if not (bases and served and extra):
        return []
    return [f"With a friendly {listed(bases, 'or')}, {who} move {extra} further."]


def _allow_scrambling(
    scenario: StrategicScenario, mechanics: Mechanics
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Returns the lines and the caveats for the notes."""
    bases, aircraft = scenario.units_that(Ability.AIR_BASE), scenario.units_that(Ability.SCRAMBLES)
    if not (bases and aircraft):
        for name in aircraft:
            cause = f'"{Ability.SCRAMBLES}" has no effect: no unit is an "{Ability.AIR_BASE}"'
            warn_of_unit(scenario, mechanics, name, "abilities", cause)
        return (), ()
    most, switches = scenario.settings.rules.bases.scramble, mechanics.switches
    switches["Scramble Rules In Effect"] = True
    switches.setdefault("Scrambled Units Return To Base", True)
    switches.setdefault("Scramble To Any Amphibious Assault", True)
    for name in bases:
        mechanics.unit_options[name] += (
            Option("isAirBase", "true"),
            Option("maxScrambleCount", most),
        )
        mechanics.unit_traits[name].append(f"scrambles up to {most} aircraft")
    for name in aircraft:
        mechanics.unit_options[name] += (
            Option("canScramble", "true"),
            Option("maxScrambleDistance", 1),
        )
    _warn_of_neutral_bases(scenario, mechanics, bases, aircraft)
    where = "sea zone" if switches.get("Scramble To Sea Only") else "area or sea zone"
    after = "fly back" if switches["Scrambled Units Return To Base"] else "land nearby"
    line = (
        f"When the enemy attacks a neighbouring {where}, up to {most} {listed(aircraft, 'or')} "
        f"from each {listed(bases, 'or')} may scramble. They join the defence, and then {after}."
    )
    caveats = ["The Easy AI never scrambles."]
    if any(_is_open_to_attack(scenario, nation) for nation in scenario.nations.values()):
        caveats.append(
            "A neutral that can be attacked counts as the attacker's enemy, so the defender of a "
            "battle beside its air base may scramble its aircraft too."
        )
    return (line,), tuple(caveats)


def _is_open_to_attack(scenario: StrategicScenario, nation: Nation) -> bool:
    """Whether it is neutral, and yet at war as the engine sees it."""
    rules = scenario.settings.rules
    return nation.name in rules.entry if nation.is_power else rules.attacks is not None


def _warn_of_neutral_bases(
    scenario: StrategicScenario, mechanics: Mechanics, bases: list[str], aircraft: list[str]
) -> None:
    for force in scenario.table:
        is_ready = not any(force.units.keys().isdisjoint(kinds) for kinds in (bases, aircraft))
        if is_ready and _is_open_to_attack(scenario, scenario.nations[force.nation]):
            message = (
                f"{force.nation} starts neutral, but TripleA lets its aircraft in "
                f'"{force.territory}" scramble into the battles of others; '
                "to prevent that, move the aircraft or the base"
            )
            mechanics.warnings.append(diagnostic("bends-rule", force.place, message))
