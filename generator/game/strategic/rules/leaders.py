"""Finds the power that a minor joins, or that gains for its side."""

from collections.abc import Callable, Iterable

from generator.game.strategic.rules.diplomacy import has_not_collapsed, in_the_war
from generator.game.strategic.rules.situation import Situation
from generator.model.rule_language import AllOf, Block, Condition, FirstOf, Known, Statement
from generator.scenario.strategic.model import Nation


def leaders(situation: Situation, sides: Iterable[str]) -> dict[Nation, tuple[Condition, ...]]:
    """When each power leads, as the first of the `sides` that is in the war.

    It is read once at a moment: after powers have entered, and before a die takes any out.
    Only a collapse can come between two readings.
    """
    found: dict[Nation, tuple[Condition, ...]] = {}
    for power in (power for side in sides for power in situation.scenario.powers_of(side)):
        able = in_the_war(situation, power)
        found[power] = (Known(f"{power.player} can lead", AllOf(able)),) if able else ()
        found[power] += has_not_collapsed(situation, power)
        if not able:
            break
    return found


def with_leader(
    situation: Situation,
    sides: Iterable[str],
    name: str,
    then: Callable[[Nation], Iterable[Statement]],
) -> FirstOf:
    able = leaders(situation, sides)
    return FirstOf(tuple(Block(name, tuple(then(power)), able[power]) for power in able))


def protectors(situation: Situation, minor: Nation, attacker: Nation) -> list[str]:
    """The sides that an attacked minor would join: its own leaning before other enemies."""
    enemies = situation.scenario.enemy_sides(attacker.side)
    return sorted(enemies, key=lambda side: side != minor.side)
