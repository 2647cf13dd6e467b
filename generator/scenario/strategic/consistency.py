"""Faults that no single value shows: tables that contradict one another."""

from generator.base.diagnostics import Faults
from generator.base.names import fold
from generator.base.toml_file import Document
from generator.scenario.strategic.combat_faults import check_combat
from generator.scenario.strategic.economy_faults import check_economy
from generator.scenario.strategic.event_faults import check_events
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.rule_faults import check_rules
from generator.scenario.strategic.side_faults import check_sides, check_victories
from generator.scenario.strategic.weight_tables import check_baseline
from generator.scenario.values import Vocabulary

# The generated game gives these names to things of its own.
RESERVED_NAMES = ("Neutral", "Impassable", "Referee", "PUs", "any", "none")


def check_scenario(scenario: StrategicScenario, faults: Faults) -> None:
    _check_nations(scenario, faults)
    check_sides(scenario, faults)
    check_victories(scenario, faults)
    check_events(scenario, faults)
    check_combat(scenario, faults)
    check_economy(scenario, faults)
    _check_identifiers(scenario, faults)
    check_rules(scenario, faults)
    check_baseline(scenario.settings.baseline, scenario.document, scenario.vocabulary, faults)
    _check_aliases(scenario.settings.aliases, scenario.document, scenario.vocabulary, faults)


def _check_nations(scenario: StrategicScenario, faults: Faults) -> None:
    place = scenario.document.place
    for power in scenario.powers:
        if power.is_true_neutral:
            faults.add(
                "missing-entry",
                place("nations", power.name),
                f'the power "{power.name}" needs a side',
            )
    owners: dict[str, str] = {}
    for name, nation in scenario.settings.nations.items():
        for index, area in enumerate(nation.territories):
            if owners.setdefault(area, name) != name:
                faults.add(
                    "given-twice",
                    place("nations", name, "territories", index),
                    f'"{area}" already belongs to {owners[area]}',
                )
    for area in scenario.vocabulary.land.names:
        if area not in owners:
            faults.add(
                "missing-entry",
                place("nations"),
                f'no nation owns "{area}"; give it to one, or make it impassable in board.toml',
            )


def _check_identifiers(scenario: StrategicScenario, faults: Faults) -> None:
    """TripleA keeps players and units in one name space, and Windows ignores letter case."""
    units = scenario.settings.units
    named = [
        *(
            (nation.player, ("nations", name, "player"))
            for name, nation in scenario.nations.items()
        ),
        *((name, ("units", name)) for name in units),
        *(
            (u.code, ("units", name, "code"))
            for name, u in units.items()
            if fold(u.code) != fold(name)
        ),
    ]
    taken = dict.fromkeys(map(fold, RESERVED_NAMES), "the game itself")
    for name, keys in named:
        if fold(name) in taken:
            message = f'the name "{name}" is already used by {taken[fold(name)]}'
            faults.add("invalid-name", scenario.document.place(*keys), message)
        taken.setdefault(fold(name), ".".join(keys))


def _check_aliases(
    aliases: dict[str, str], document: Document, vocabulary: Vocabulary, faults: Faults
) -> None:
    kinds = (vocabulary.territories, vocabulary.nations, vocabulary.units, vocabulary.leanings)
    for alias, name in aliases.items():
        if not any(names.get(alias) for names in kinds):
            valid = [known for names in kinds for known in names.names]
            faults.unknown(document.place("aliases", alias), "name", name, valid)
