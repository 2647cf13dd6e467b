"""Land that starts occupied, and goes back to its own nation when it is freed."""

from generator.base.english import listed
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.occupation import home_nations


def add_occupied_land(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    """It is among the occupier's territories already."""
    if not scenario.settings.occupied:
        return
    homes = home_nations(scenario.settings)
    taken: dict[tuple[str, str], list[str]] = {}
    for area, power in scenario.settings.occupied.items():
        home = scenario.nations[homes[area]]
        mechanics.territory_options[area].append(Option("originalOwner", home.player))
        taken.setdefault((power, home.name), []).append(area)
    lines = [f"{power} holds {listed(areas)}, of {home}." for (power, home), areas in taken.items()]
    are_powers = {scenario.nations[home].is_power for _, home in taken}
    if True in are_powers:
        lines.append(
            "An ally that takes a power's area from the enemy gives it back, if that power holds "
            "its capital."
        )
    if False in are_powers:
        lines.append("A minor has no turn of its own, so its area goes to the power that frees it.")
    lines.append("A factory in occupied land builds no more units than the area's income.")
    mechanics.notes.append(Note("Occupied land", tuple(lines)))
