"""Research, and the advances that it brings. The engine knows what each of them does."""

from collections.abc import Iterator, Sequence

from generator.base.diagnostics import diagnostic
from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.features.technology_note import technology_note
from generator.model.attachment import Attachment, Option
from generator.model.game import Research
from generator.scenario.strategic.advances import improved_by, in_play, is_on_foot, open_to_research
from generator.scenario.strategic.combat_tables import Ruleset
from generator.scenario.strategic.economy_tables import Advance, Technology
from generator.scenario.strategic.model import StrategicScenario

_ENGINE_NAMES = {
    Advance.JET_POWER: "jetPower",
    Advance.ROCKETS: "rocket",
    Advance.SUPER_SUBMARINES: "superSub",
    Advance.LONG_RANGE_AIRCRAFT: "longRangeAir",
    Advance.COMBINED_BOMBARDMENT: "destroyerBombard",
    Advance.HEAVY_BOMBERS: "heavyBomber",
    Advance.SHIPYARDS: "shipyards",
    Advance.RADAR: "aARadar",
    Advance.IMPROVED_ARTILLERY: "improvedArtillerySupport",
    Advance.PARATROOPERS: "paratroopers",
    Advance.INCREASED_PRODUCTION: "increasedFactoryProduction",
    Advance.WAR_BONDS: "warBonds",
    Advance.MECHANISED_INFANTRY: "mechanizedInfantry",
}
_OF_LAND_AND_PRODUCTION = (
    Advance.IMPROVED_ARTILLERY,
    Advance.ROCKETS,
    Advance.PARATROOPERS,
    Advance.INCREASED_PRODUCTION,
    Advance.WAR_BONDS,
    Advance.MECHANISED_INFANTRY,
)
# For the carrier and for its passenger. 1.9 lacks the newer name of `isInfantry`.
_RIDES = {
    Advance.PARATROOPERS: (
        (Option("isAirTransport", "true"), Option("transportCapacity", 1)),
        Option("isAirTransportable", "true"),
    ),
    Advance.MECHANISED_INFANTRY: (
        (Option("isLandTransport", "true"),),
        Option("isInfantry", "true"),
    ),
}


def add_technology(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    settings = scenario.settings
    if (rule := settings.rules.technology) is None:
        return
    advances, has_tokens = in_play(settings), settings.ruleset is Ruleset.V3
    charts = _charts(open_to_research(settings), has_tokens)
    mechanics.research = Research(
        advances=[_ENGINE_NAMES[advance] for advance in advances],
        charts={name: [_ENGINE_NAMES[advance] for advance in own] for name, own in charts.items()},
        has_tokens=has_tokens and bool(charts),
        shipyard_prices=_shipyard_prices(scenario),
    )
    switches = {
        "Tech Development": bool(charts),
        # It also decides whether jets gain in attack or in defence.
        "WW2V3 Tech Model": has_tokens,
        "Use Shipyards": Advance.SHIPYARDS in advances,
        "All Rockets Attack": Advance.ROCKETS in advances,
        "LHTR Heavy Bombers": has_tokens and Advance.HEAVY_BOMBERS in advances,
    }
    mechanics.switches |= {name: True for name, is_on in switches.items() if is_on}
    if Advance.HEAVY_BOMBERS in advances:
        mechanics.switches["Heavy Bomber Dice Rolls"] = 2
    if charts:
        mechanics.optional_switches.append("Low Luck for Technology")
    elif "cost" in rule.model_fields_set:
        place = scenario.document.place("rules", "technology", "cost")
        message = "cost has no effect: no advance can be researched"
        mechanics.warnings.append(diagnostic("no-effect", place, message))
    mechanics.attachments += _knowledge(scenario, rule)
    mechanics.attachments += _improved_support(scenario)
    _add_rides(scenario, mechanics)
    mechanics.notes.append(technology_note(settings, rule, charts))


def _charts(advances: Sequence[Advance], has_tokens: bool) -> dict[str, list[Advance]]:
    charts: dict[str, list[Advance]] = {}
    for advance in advances:
        kind = "Land and Production" if advance in _OF_LAND_AND_PRODUCTION else "Air and Naval"
        charts.setdefault(f"{kind if has_tokens else 'Technology'} Advances", []).append(advance)
    return charts


def _shipyard_prices(scenario: StrategicScenario) -> dict[tuple[str, int], int]:
    units = scenario.settings.units
    if Advance.SHIPYARDS not in in_play(scenario.settings):
        return {}
    return {
        (ship, price): price - (price + 3) // 6
        for ship in improved_by(Advance.SHIPYARDS, units)
        for price in (units[ship].cost, *units[ship].prices.values())
    }


def _knowledge(scenario: StrategicScenario, rule: Technology) -> Iterator[Attachment]:
    for power in scenario.powers:
        known = (Option(_ENGINE_NAMES[each], "true") for each in rule.known.get(power.name, ()))
        options = (Option("techCost", rule.cost), *known)
        yield Attachment("techAttachment", power.player, "TechAttachment", "player", options)


def _add_rides(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    units = scenario.settings.units
    for advance, (carries, rides) in _RIDES.items():
        if advance in in_play(scenario.settings):
            for name in improved_by(advance, units):
                mechanics.unit_options[name] += carries
            for name in (name for name, unit in units.items() if is_on_foot(unit)):
                mechanics.unit_options[name].append(rides)


def _improved_support(scenario: StrategicScenario) -> Iterator[Attachment]:
    """The engine doubles only the support that is marked for it."""
    if Advance.IMPROVED_ARTILLERY in in_play(scenario.settings):
        marked = (Option("impArtTech", "true"),)
        for gun in improved_by(Advance.IMPROVED_ARTILLERY, scenario.settings.units):
            label = f"supportAttachment_{gun}"
            yield Attachment(label, gun, "UnitSupportAttachment", "unitType", marked)
