"""National objectives, which the engine pays with a power's income."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.wording import as_title, some_of
from generator.model.attachment import Attachment, Option, distinct_words, joined
from generator.model.rule_language import Owns
from generator.model.rulebook import Note, Objective
from generator.scenario.strategic.economy_tables import NationalObjective
from generator.scenario.strategic.model import StrategicScenario

NATIONAL_OBJECTIVES = "National objectives"
_WHEN_PAID = "An objective is paid with the income at the end of each turn, in peace or war."


def add_national_objectives(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    lines = []
    for name, rule in scenario.settings.rules.objectives.items():
        power = scenario.nations[rule.power]
        # The engine's own test for allies would count the minors that only lean to the side.
        holders = scenario.powers_of(power.side) if rule.allies else (power,)
        held = Owns(
            tuple(each.player for each in holders), rule.holds, rule.count or len(rule.holds)
        )
        options = [
            Option("objectiveValue", rule.ipc),
            Option("directOwnershipTerritories", joined(held.areas), held.count),
            Option("players", joined(held.players)),
        ]
        if len(holders) > 1:
            options.append(Option("conditions", _still_in_play(power.player, mechanics)))
        label = f"objectiveAttachment_{distinct_words(name)}"
        mechanics.attachments.append(_rules(label, power.player, *options))
        lines.append(text := _text(name, rule))
        mechanics.objectives.append(Objective(f"national {name}", NATIONAL_OBJECTIVES, text, held))
    if lines:
        mechanics.switches["National Objectives"] = True
        mechanics.notes.append(Note(NATIONAL_OBJECTIVES, (*lines, _WHEN_PAID)))


def _still_in_play(player: str, mechanics: Mechanics) -> str:
    """A power that has left the game owns nothing, and must not be paid for its allies' land."""
    label = f"conditionAttachment_{player}_own_land"
    mechanics.attachments.append(
        _rules(label, player, Option("directOwnershipTerritories", "map", 1))
    )
    return label


def _rules(label: str, player: str, *options: Option) -> Attachment:
    return Attachment(label, player, "RulesAttachment", "player", options)


def _text(name: str, rule: NationalObjective) -> str:
    areas = some_of(rule.holds, rule.count or len(rule.holds))
    holder = "the powers of its side hold" if rule.allies else "it holds"
    return f"{as_title(name)}: {rule.power} gains {rule.ipc} IPC if {holder} {areas}."
