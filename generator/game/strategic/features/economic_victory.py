"""Victory by income, which no trigger can add up."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.scenario.strategic.model import StrategicScenario

_ENGINE_DEFAULT = 200


def add_economic_victory(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    targets = {terms.side: terms.income for terms in scenario.victories.values() if terms.income}
    if not targets:
        return
    out_of_reach = scenario.whole_income + 1
    mechanics.switches["Economic Victory"] = True
    for nation in scenario.nations.values():
        if nation.is_power or out_of_reach > _ENGINE_DEFAULT:
            target = targets.get(nation.alliance, out_of_reach)
            mechanics.switches[f"{nation.alliance} Economic Victory"] = target
