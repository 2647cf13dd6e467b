"""Keeps a power at peace from firing rockets at the humans whom it is shown as at war with."""

from generator.game.strategic.rules.diplomacy import Status, has_status
from generator.game.strategic.rules.situation import Situation
from generator.model.rule_language import Block, SetUnitOption
from generator.model.rulebook import Moment, Rulebook
from generator.scenario.strategic.advances import improved_by, in_play
from generator.scenario.strategic.economy_tables import Advance


def add_rocket_truce(situation: Situation, book: Rulebook) -> None:
    """The engine fires them as the battle step begins."""
    scenario, settings = situation.scenario, situation.scenario.settings
    if Advance.ROCKETS not in in_play(settings):
        return
    guns = tuple(improved_by(Advance.ROCKETS, settings.units))
    for power in (scenario.nations[name] for name in settings.rules.entry):
        at_peace = (has_status(power, Status.AT_PEACE),)
        name = f"The {power.player} fire no rockets"
        for moment, can_fire in (
            (Moment.AFTER_COMBAT_MOVE, "false"),
            (Moment.AFTER_BATTLES, "true"),
        ):
            change = SetUnitOption(guns, "isRocket", can_fire)
            book.apart(power.player, moment, Block(name, (change,), at_peace))
