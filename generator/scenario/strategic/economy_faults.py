"""Rules of income and purchase that the engine cannot play."""

from generator.base.diagnostics import Faults
from generator.base.english import listed
from generator.scenario.strategic.advances import in_play, is_given, lacking_for
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability, UnitClass


def check_economy(scenario: StrategicScenario, faults: Faults) -> None:
    _check_purchase_lists(scenario, faults)
    _check_constructions(scenario, faults)
    _check_technology(scenario, faults)
    _check_objectives(scenario, faults)
    _check_convoys(scenario, faults)


def _check_purchase_lists(scenario: StrategicScenario, faults: Faults) -> None:
    units, place = scenario.settings.units, scenario.document.place
    for_sale = [name for name, unit in units.items() if unit.buyable]
    if not for_sale:
        faults.add("missing-entry", place("units"), "at least one unit must be buyable")
        return
    for power in scenario.powers:
        turns = {name: u.from_turn for name, u in units.items() if u.is_sold_to(power.name)}
        if not turns:
            faults.add(
                "missing-entry",
                place("units", for_sale[0], "buyable"),
                f'"{power.name}" can buy nothing: add it to the list "buyable" of some unit',
            )
        elif turns[first := min(turns, key=turns.__getitem__)] > 1:
            faults.add(
                "contradiction",
                place("units", first, "from_turn"),
                f'from_turn = "{turns[first]}": {power.name} can buy nothing before then; '
                "let it buy some unit from turn 1",
            )


def _check_constructions(scenario: StrategicScenario, faults: Faults) -> None:
    for name, unit in scenario.settings.units.items():
        if (rule := unit.construction) is None:
            continue
        keys = ("units", name, "construction")
        place = scenario.document.place(*keys)
        if unit.unit_class in (UnitClass.SEA, UnitClass.AIR):
            message = (
                f'"{name}" needs a factory: only ground units and facilities are constructions'
            )
            faults.add("invalid-value", place, message)
        elif Ability.PRODUCES in unit.abilities:
            message = f'"{name}" produces, so it is already built one to an area; remove this key'
            faults.add("contradiction", place, message)
        elif rule.per_turn > rule.per_area:
            faults.add(
                "contradiction",
                scenario.document.place(*keys, "per_turn"),
                f'per_turn = "{rule.per_turn}": an area holds only {rule.per_area}; raise per_area',
            )


def _check_technology(scenario: StrategicScenario, faults: Faults) -> None:
    settings = scenario.settings
    if (technology := settings.rules.technology) is None:
        return
    lists = {("known", power): own for power, own in technology.known.items()}
    for keys, advances in [(("advances",), technology.advances or ()), *lists.items()]:
        for index, advance in enumerate(advances):
            place = scenario.document.place("rules", "technology", *keys, index)
            if is_given(advance, settings.units):
                message = f'with "airlifts" every power has "{advance}": leave the advance out'
                faults.add("contradiction", place, message)
            elif lacking := lacking_for(advance, settings.units):
                message = f'"{advance}" needs {listed(lacking)}: add one, or leave the advance out'
                faults.add("contradiction", place, message)
    if not in_play(settings):
        cause = (
            "none of the usual advances improves a unit of this game"
            if technology.advances is None
            else "there is no advance"
        )
        faults.add(
            "missing-entry",
            scenario.document.place("rules", "technology"),
            f'{cause}: list some, as in advances = ["war bonds"], or remove rules.technology',
        )


def _check_objectives(scenario: StrategicScenario, faults: Faults) -> None:
    for name, objective in scenario.settings.rules.objectives.items():
        if (objective.count or 0) > len(objective.holds):
            faults.add(
                "invalid-value",
                scenario.document.place("rules", "objectives", name, "count"),
                f'count = "{objective.count}": only {len(objective.holds)} areas are listed',
            )


def _check_convoys(scenario: StrategicScenario, faults: Faults) -> None:
    rules = scenario.settings.rules
    for zone, convoy in rules.convoys.items():
        place = scenario.document.place("rules", "convoys", zone)
        if zone not in scenario.board.seas:
            message = f'"{zone}" is land: a convoy needs a sea zone, and land has its "income"'
            faults.add("invalid-value", place, message)
        elif convoy.power in rules.entry:
            side = scenario.nations[convoy.power].side
            present = (force.nation for force in scenario.table if force.territory == zone)
            for stranger in (name for name in present if scenario.nations[name].side != side):
                faults.add(
                    "contradiction",
                    place,
                    f'ships of {stranger} start in "{zone}", which would end the peace of '
                    f"{convoy.power} at once: move them, or choose another zone",
                )
