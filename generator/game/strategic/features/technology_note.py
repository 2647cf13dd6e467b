"""Research and its advances, as the game notes tell them."""

from collections.abc import Iterator, Mapping, Sequence

from generator.base.english import listed, sentence
from generator.model.rulebook import Note
from generator.scenario.strategic.advances import improved_by, in_play, is_on_foot
from generator.scenario.strategic.combat_tables import Ruleset
from generator.scenario.strategic.economy_tables import Advance, Technology
from generator.scenario.strategic.tables import ScenarioFile

_EFFECTS = {
    Advance.JET_POWER: "each {unit} defends at +1",
    Advance.ROCKETS: (
        "in each turn, one {unit} in each area can fire at an enemy factory up to 3 moves away, "
        "and does the harm of one die of bombing"
    ),
    Advance.SUPER_SUBMARINES: "each {unit} attacks at +1",
    Advance.LONG_RANGE_AIRCRAFT: "each {unit} moves 2 farther",
    Advance.COMBINED_BOMBARDMENT: "each {unit} bombards",
    Advance.HEAVY_BOMBERS: "each {unit} rolls two dice when it attacks or bombs",
    Advance.SHIPYARDS: "ships cost a sixth less",
    Advance.RADAR: "each {unit} hits aircraft on 2 or less",
    Advance.IMPROVED_ARTILLERY: "each {unit} supports two units",
    Advance.PARATROOPERS: "each {unit} can carry one {rider} into the first enemy area on its way",
    Advance.INCREASED_PRODUCTION: (
        "where an area's income is 3 or more and limits its {unit}, that builds 2 more units"
    ),
    Advance.WAR_BONDS: "one die of IPC is added to each turn's income",
    Advance.MECHANISED_INFANTRY: "each {unit} can take one {rider} along",
}
_EFFECTS_IN_V3 = _EFFECTS | {
    Advance.JET_POWER: "each {unit} attacks at +1",
    Advance.HEAVY_BOMBERS: "each {unit} rolls two dice and keeps the better, and bombs at +1",
}
_RESEARCH = {
    Ruleset.REVISED: (
        "Before it buys units, a power may choose an advance and roll dice for it, at {cost} IPC "
        "each. With a 6 it has the advance at once."
    ),
    Ruleset.V3: (
        "Before it buys units, a power may buy research tokens at {cost} IPC each, choose a chart, "
        "and roll a die for each token that it has. With a 6 it gives up its tokens, and at once "
        "has one of the chart's advances, by chance. Otherwise it keeps them for its next turn."
    ),
}
_AI_RESEARCH = {
    Ruleset.REVISED: "The AI does no research. It uses the advances that it starts with.",
    Ruleset.V3: "The Hard and Fast AIs buy a token now and then. The Easy AI does no research.",
}


def technology_note(
    settings: ScenarioFile, rule: Technology, charts: Mapping[str, Sequence[Advance]]
) -> Note:
    lines = [_RESEARCH[settings.ruleset].format(cost=rule.cost)] if charts else []
    lines += [f"{name}: {listed(advances)}." for name, advances in charts.items()]
    lines += [f"{power} starts with {listed(own)}." for power, own in rule.known.items() if own]
    caveats = [_AI_RESEARCH[settings.ruleset]] if charts else []
    if Advance.ROCKETS in in_play(settings) and (settings.rules.attacks or settings.rules.entry):
        caveats.append("A power at peace fires no rockets, and rockets bring nobody into the war.")
    return Note("Technology", (*lines, *_effects(settings)), tuple(caveats))


def _effects(settings: ScenarioFile) -> Iterator[str]:
    effects = _EFFECTS_IN_V3 if settings.ruleset is Ruleset.V3 else _EFFECTS
    riders = [name for name, unit in settings.units.items() if is_on_foot(unit)]
    for advance in in_play(settings):
        improved = improved_by(advance, settings.units)
        names = {"unit": improved, "rider": riders}
        told = {key: listed(units, "or") for key, units in names.items() if units}
        effect = effects[advance].format(**told)
        if advance is Advance.INCREASED_PRODUCTION and settings.has_factory_damage:
            effect += "; repairs cost half"
        yield sentence(f"{advance}: {effect}")
