"""Writes the rules' conditions as attachments, each named after what it says."""

from collections import Counter

from generator.model.attachment import Attachment, Option, distinct_words, joined, words
from generator.model.rule_language import (
    REFEREE,
    AllOf,
    AnyOf,
    Attacked,
    Condition,
    Flag,
    ForEach,
    FreeOfEnemies,
    HasUnits,
    Invaded,
    Known,
    NoMoreThanNoted,
    Not,
    Owns,
    PlayedByAI,
    Related,
    SeatsAreUnknown,
    Turns,
)
from generator.triplea.write.references import NAMED_CONDITION
from generator.triplea.write.seats import SEATS_ARE_KNOWN

Scope = dict[Condition, str]
"""The attachments that one reading of the game's state shares, by their condition."""

# Triggers change these, or they must be read at one time for all, so they are never copied.
_Single = Flag | Known | NoMoreThanNoted | PlayedByAI


class ConditionWriter:
    """The engine reads a condition when a trigger first needs it, and keeps the answer until that
    moment of the game is over. So whatever must see a change gets an attachment of its own.
    """

    def __init__(self) -> None:
        self.attachments: list[Attachment] = []
        self.seats: dict[str, str] = {}
        """The condition that tells whether the AI plays, for each player of whom a rule asks."""
        self._steady: Scope = {}
        self._labels: Counter[str] = Counter()

    def name(self, condition: Condition, scope: Scope, reader: str = "") -> str:
        """`reader` is the rule that asks."""
        is_steady = _is_steady(condition)
        known = self._steady if is_steady else scope
        if condition not in known:
            reader = "" if is_steady else reader
            options = self._options(condition, scope, reader)
            known[condition] = self._attach(_label(condition, reader), options)
            if isinstance(condition, PlayedByAI):
                self.seats[condition.player] = known[condition]
        return known[condition]

    def objective(self, key: str, condition: Condition) -> str:
        """Its name stays when its terms change, since a saved game is asked for it by name."""
        label = f"{NAMED_CONDITION}Objective_{distinct_words(key)}"
        return self._attach(label, self._options(_referred_to(condition), {}, label))

    def _attach(self, label: str, options: tuple[Option, ...]) -> str:
        self._labels[label] += 1
        mark = "_" if label.startswith(NAMED_CONDITION) else "#"
        name = f"{label}{mark}{self._labels[label]}" if self._labels[label] > 1 else label
        self.attachments.append(Attachment(name, REFEREE, "RulesAttachment", "player", options))
        return name

    def _options(self, condition: Condition, scope: Scope, reader: str) -> tuple[Option, ...]:
        match condition:
            case Known(name, inner):
                return self._options(_referred_to(inner), {}, name)
            case ForEach(inner):
                areas, *others = self._options(inner, scope, reader)
                return (areas._replace(times="each"), *others)
            case Owns(players, areas, count):
                owned = Option("directOwnershipTerritories", joined(areas), count)
                return (owned, Option("players", joined(players)))
            case HasUnits(players, areas, types, at_least, and_no_more):
                present = Option("directPresenceTerritories", joined(areas), 1)
                bounded = (present._replace(name="directExclusionTerritories"),) * and_no_more
                kinds = (Option("unitPresence", joined(types), at_least),) if types else ()
                return (present, *bounded, *kinds, Option("players", joined(players)))
            case Invaded(player):
                present = Option("enemyPresenceTerritories", "controlled", 1)
                return (present, Option("players", player))
            case FreeOfEnemies(player, area):
                return (Option("enemyExclusionTerritories", area, 1), Option("players", player))
            case NoMoreThanNoted(players, area, _):
                bounded_there = Option("directExclusionTerritories", area, 1)
                whose = Option("players", joined(players))
                return (Option("switch", "false"), bounded_there, whose)
            case PlayedByAI(player):
                return (Option("players", player),)
            case SeatsAreUnknown():
                return self._options(Not(SEATS_ARE_KNOWN), scope, reader)
            case Related(first, second, relation):
                return (Option("relationship", joined(first, second, relation)),)
            case Attacked(attacker, areas, defender):
                battle = joined(attacker, defender or "any", "any", "currentRound", areas)
                return (Option("battle", battle),)
            case Turns(first, last):
                return (Option("rounds", first if first == last else f"{first}-{last or '+'}"),)
            case Flag():
                return (Option("switch", "false"),)
            case Not(inner):
                is_inverted = isinstance(inner, Not | SeatsAreUnknown)
                whole = AllOf((inner,)) if is_inverted else _referred_to(inner)
                return (*self._options(whole, scope, reader), Option("invert", "true"))
            case AllOf() | AnyOf():
                return self._list(condition, scope, reader)

    def _list(self, whole: AllOf | AnyOf, scope: Scope, reader: str) -> tuple[Option, ...]:
        names = joined(self.name(part, scope, reader) for part in whole.conditions)
        either = (Option("conditionType", "OR"),) if isinstance(whole, AnyOf) else ()
        return (Option("conditions", names), *either)


def _referred_to(condition: Condition) -> Condition:
    return AllOf((condition,)) if isinstance(condition, _Single) else condition


def _label(condition: Condition, reader: str) -> str:
    match condition:
        case Flag(name):
            return NAMED_CONDITION + distinct_words(name)
        case PlayedByAI(player):
            return NAMED_CONDITION + distinct_words(f"The AI plays the {player}")
        case NoMoreThanNoted(_, area, _):
            return NAMED_CONDITION + distinct_words(f"Fleets lie still in {area}")
    return f"for_{words(reader)}"


def _is_steady(condition: Condition) -> bool:
    """Whether its answer stays the same throughout one moment of the game."""
    if isinstance(condition, Not):
        return _is_steady(condition.condition)
    if isinstance(condition, AllOf | AnyOf):
        return all(map(_is_steady, condition.conditions))
    return isinstance(condition, (Turns, Attacked, SeatsAreUnknown, _Single))
