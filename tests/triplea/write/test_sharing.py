"""A script does the same after sharing and folding, in a model of how the engine reads it."""

from collections import defaultdict
from random import Random

import pytest

from generator.model.rule_language import (
    ALWAYS,
    AllOf,
    AnyOf,
    Assign,
    Block,
    FirstOf,
    Known,
    Not,
    Owns,
    Provided,
    Relate,
    Related,
)
from generator.triplea.write.conditions import ConditionWriter
from generator.triplea.write.folding import folded
from generator.triplea.write.naming import named
from generator.triplea.write.sharing import shared
from generator.triplea.write.triggers import TriggerWriter

PLAYERS, AREAS, TIES = ("P", "Q"), ("North", "South"), ("War", "Allied")
MOMENTS = [f"after:step{number}" for number in range(8)]


def condition(dice, depth=2):
    kind = dice.choice([Owns, Related, *[Not, AllOf, AnyOf, Known] * bool(depth)])
    if kind is Owns:
        return Owns((dice.choice(PLAYERS),), (dice.choice(AREAS),))
    if kind is Related:
        return Related(dice.choice(PLAYERS), "R", dice.choice(TIES))
    inner = condition(dice, depth - 1)
    if kind in (Not, Known):
        return Not(inner) if kind is Not else Known(repr(inner), inner)
    return kind((inner, condition(dice, depth - 1)))


def block(dice, depth, common=()):
    when = tuple(condition(dice) for _ in range(dice.randint(0, 2)))
    body = [
        dice.choice(
            [
                Assign(dice.choice(AREAS), None, dice.choice(PLAYERS)),
                Relate(dice.choice(PLAYERS), "R", dice.choice(TIES)),
            ]
        )
    ]
    for _ in range(dice.randint(0, 3) if depth else 0):
        inner = (block(dice, depth - 1), block(dice, depth - 1))
        body.append(dice.choice([inner[0], FirstOf(inner), Provided((condition(dice),), inner)]))
    return Block(dice.choice("AB"), (*body, *common), when)


def play(attachments):
    """Every change that the moments make, in order."""
    options = {}
    for attachment in attachments:
        options[attachment.name] = own = defaultdict(list)
        for name, value, _ in attachment.options:
            own[name].append(str(value).split(":"))
    state, changes = dict.fromkeys(AREAS, "P") | dict.fromkeys(PLAYERS, "War"), []

    def holds(name):
        own = options[name]
        for part in (part for parts in own["conditions"] for part in parts):
            if part not in read:
                read[part] = holds(part)
        parts = [read[part] for parts in own["conditions"] for part in parts]
        met = any(parts) if own["conditionType"] else all(parts)
        met &= all(state[player] == tie for player, _, tie in own["relationship"])
        for (area,) in own["directOwnershipTerritories"][-1:]:
            met &= [state[area]] == own["players"][-1]
        return met != bool(own["invert"])

    def fire(name):
        for thing, *_, new in (
            *options[name]["relationshipChange"],
            *(transfer[:3] for transfer in options[name]["changeOwnership"]),
        ):
            state[thing] = new
            changes.append((thing, new))
        for callee, *_ in options[name]["activateTrigger"]:
            if holds(callee):
                fire(callee)

    for moment in MOMENTS:
        read = {}
        for name in [name for name in options if moment.split(":") in options[name]["when"]]:
            if holds(name):
                fire(name)
    return changes


@pytest.mark.parametrize("seed", range(60))
def test_a_smaller_script_makes_the_same_changes(seed):
    dice, conditions = Random(seed), ConditionWriter()
    triggers = TriggerWriter(PLAYERS, conditions, {})
    common = tuple(block(dice, 0) for _ in range(4))
    for moment in MOMENTS:
        triggers.at(moment, Block("Moment", (block(dice, 2), block(dice, 0, common))))
    always = conditions.name(ALWAYS, {})
    whole = [*conditions.attachments, *triggers.attachments]
    small = list(named(folded(shared(conditions.attachments, triggers.attachments, always))))
    assert len(small) < 0.8 * len(whole)
    assert play(small) == play(whole) != []
