"""Bids: IPC that a power spends on units before the game begins."""

from generator.base.english import listed
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario


def add_bids(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    bids = scenario.settings.rules.bids
    if bids is None:
        return
    mechanics.bids = {power.player: bids.get(power.name, 0) for power in scenario.powers}
    given = [f"{ipc} IPC for {power}" for power, ipc in bids.items() if ipc]
    usual = (
        f"The usual bid is {listed(given)}." if given else "No power has a bid unless you agree."
    )
    lines = (
        f"{usual} Set each power's under Game Options, before the game begins.",
        "A power spends its bid on units before the first turn, and keeps what is left. It places "
        "them in its own land, or wherever it has units, and needs no factory.",
    )
    mechanics.notes.append(Note("Bids", lines))
