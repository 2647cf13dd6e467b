"""Units that make chosen others stronger in battle."""

from generator.base.diagnostics import diagnostic
from generator.base.english import listed
from generator.game.strategic.features.idle_keys import warn_of_unit
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Attachment, Option, joined
from generator.model.rulebook import Note
from generator.scenario.strategic.combat_tables import Support
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability, UnitClass, UnitType


def add_support(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    units = scenario.settings.units
    supports = {name: unit.support for name, unit in units.items() if unit.support}
    for name, support in supports.items():
        # Minors never attack, but they do defend.
        for side, bonus, nations in (
            ("offence", support.attack, scenario.powers),
            ("defence", support.defence, tuple(scenario.nations.values())),
        ):
            if bonus:
                players = [nation.player for nation in nations]
                label, kind = f"supportAttachment_{name}_in_{side}", f"{name} support"
                mechanics.attachments.append(
                    support_attachment(label, name, support, side, kind, players)
                )
        mechanics.unit_traits[name].append(_trait(support))
        for other in support.units:
            if not _can_meet(units[name], units[other]):
                cause = f'its support of "{other}" has no effect: the two never share a battle'
                warn_of_unit(scenario, mechanics, name, "support", cause)
    if not supports:
        return
    circular = [name for name in supports if name in _reached_from(name, scenario)]
    for name in circular:
        message = (
            f'"{name}" supports its own kind, or a unit that supports it in turn, so TripleA 1.9 '
            "cannot load the saves, and its AI may hang"
        )
        place = scenario.document.place("units", name, "support")
        mechanics.warnings.append(diagnostic("old-engine", place, message))
    lines = (
        *(f"Each {name} {_trait(support)}." for name, support in supports.items()),
        "A unit gains once from each kind of unit that supports it.",
    )
    caveats = ("TripleA 1.9 cannot load a saved game with these rules.",) if circular else ()
    mechanics.notes.append(Note("Support", lines, caveats))


def support_attachment(
    label: str, supporter: str, support: Support, side: str, kind: str, players: list[str]
) -> Attachment:
    """`side` is "offence" or "defence". Bonuses of one `kind` do not add up."""
    options = (
        Option("unitType", joined(support.units)),
        Option("faction", "allied"),
        Option("side", side),
        Option("dice", "strength"),
        Option("bonus", support.attack if side == "offence" else support.defence),
        Option("number", support.count),
        Option("bonusType", kind),
        Option("players", joined(players)),
    )
    return Attachment(label, supporter, "UnitSupportAttachment", "unitType", options)


def _trait(support: Support) -> str:
    bonuses = {"attack": support.attack, "defence": support.defence}
    gift = listed(f"+{bonus} in {role}" for role, bonus in bonuses.items() if bonus)
    many = "one" if support.count == 1 else f"up to {support.count}"
    return f"gives {gift} to {many} {listed(support.units, 'or')}"


def _can_meet(one: UnitType, other: UnitType) -> bool:
    classes = {one.unit_class, other.unit_class}
    return UnitClass.SEA not in classes or classes <= {UnitClass.SEA, UnitClass.AIR}


def _reached_from(start: str, scenario: StrategicScenario) -> set[str]:
    """The unit types that a saved game holds within this one: see triplea/write/save_order.py."""
    reached: set[str] = set()
    waiting = [start]
    while waiting:
        found = _named_by(scenario.settings.units[waiting.pop()], scenario) - reached
        reached |= found
        waiting += found
    return reached


def _named_by(unit: UnitType, scenario: StrategicScenario) -> set[str]:
    named = set(unit.support.units if unit.support else ())
    if Ability.SUPPORTS in unit.abilities:
        named.update(scenario.units_that(Ability.SUPPORTED))
    return named
