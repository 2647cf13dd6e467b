"""What units cost their owner in every turn."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario

_NOTE = Note(
    "Upkeep",
    (
        "When a power collects its income, it pays the upkeep of all its units, those just placed "
        "too. If it cannot pay in full, it pays what it has and keeps the units. Minors pay none.",
    ),
    ("The AI does not weigh upkeep when it buys.",),
)


def add_upkeep(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    dues = {name: unit.upkeep for name, unit in scenario.settings.units.items() if unit.upkeep}
    for name, ipc in dues.items():
        mechanics.unit_options[name].append(Option("createsResourcesList", "PUs", -ipc))
        mechanics.unit_traits[name].append(f"upkeep of {ipc} IPC a turn")
    if dues:
        mechanics.notes.append(_NOTE)
