"""Writes the rules' statements as triggers.

Triggers on one step fire in no set order, so each moment has a single trigger that calls the rest.
"""

from collections.abc import Sequence
from enum import IntEnum, auto
from html import escape
from typing import NamedTuple

from msgspec.structs import replace

from generator.model import rule_language as rule
from generator.model.attachment import Attachment, Option, distinct_words, joined, words
from generator.model.rule_language import (
    ALWAYS,
    REFEREE,
    AllOf,
    AnyOf,
    Block,
    Compound,
    Effect,
    FirstOf,
    Not,
    Provided,
    Statement,
)
from generator.triplea.write.conditions import ConditionWriter, Scope
from generator.triplea.write.production import Listings
from generator.triplea.write.references import ONLY_WHEN_CALLED, call

_EVERY_UNIT = 9999


class _Stage(IntEnum):
    """One trigger does these in this order, whatever the order of its options."""

    NOTIFICATION = auto()
    PLAYER_OPTION = auto()
    UNIT_OPTION = auto()
    TERRITORY_OPTION = auto()
    EFFECT_OPTION = auto()
    RELATION = auto()
    PURCHASE_LIST = auto()
    OWNERSHIP = auto()
    REMOVAL = auto()
    PLACEMENT = auto()
    RESOURCE = auto()
    VICTORY = auto()


_REPEATABLE = {_Stage.PLAYER_OPTION, _Stage.RELATION, _Stage.PURCHASE_LIST, _Stage.OWNERSHIP}


class _Part(NamedTuple):
    """One effect. A trigger has one value for each of `shared`, so its parts must agree on them."""

    stage: _Stage
    options: tuple[Option, ...]
    shared: tuple[Option, ...] = ()


def dialog_text(text: str) -> str:
    """The engine's dialogs break a line only where they are told to."""
    return escape(text, quote=False).replace("\n", "<br>")


class TriggerWriter:
    def __init__(
        self, audience: Sequence[str], conditions: ConditionWriter, listings: Listings
    ) -> None:
        self.attachments: list[Attachment] = []
        """A trigger comes after those that it calls, as the engine demands."""
        self.messages: dict[str, str] = {}
        self._audience = tuple(audience)
        self._conditions = conditions
        self._listings = listings
        self._written: dict[Block, str] = {}
        self._parts: dict[Effect, _Part] = {}

    def at(self, when: str, block: Block) -> None:
        self._write(block, self._tests(block, {}), when)

    def apart(self, when: str, block: Block) -> None:
        """As many triggers as the block's effects need, which do not call one another."""
        tests, body = self._tests(block, {}), block.body
        while body:
            taken = len(body) - len(self._leading_effects(body)[1]) or len(body)
            self._write(Block(block.name, body[:taken]), tests, when)
            body = body[taken:]

    def name(self, block: Block) -> str:
        """The trigger that runs the block when it is called."""
        if block not in self._written:
            self._written[block] = self._write(block, self._tests(block, {}))
        return self._written[block]

    def _tests(self, holder: Block | Provided, scope: Scope) -> list[str]:
        reader = _first_name(holder)
        return [self._conditions.name(part, scope, reader) for part in holder.when]

    def _write(self, block: Block, tests: Sequence[str], when: str = ONLY_WHEN_CALLED) -> str:
        tests = tests or [self._conditions.name(ALWAYS, {})]
        options = [Option("conditions", joined(tests)), Option("when", when)]
        if block.odds and block.odds[0] < block.odds[1]:
            options.append(Option("chance", joined(*block.odds)))
        own, rest = self._leading_effects(block.body)
        options += [*own, *map(call, self._calls(block.name, rest))]
        name = f"triggerAttachment{words(block.name)}#{len(self.attachments)}"
        self.attachments.append(
            Attachment(name, REFEREE, "TriggerAttachment", "player", tuple(options))
        )
        return name

    def _calls(self, name: str, body: Sequence[Statement]) -> list[str]:
        called: list[str] = []
        while body:
            first, taken = body[0], 1
            if isinstance(first, Block):
                called.append(self.name(first))
            elif isinstance(first, Compound):
                called += self._guarded(first, [], {})
            else:
                taken = len(body) - len(self._leading_effects(body)[1])
                called.append(self._write(Block(name, tuple(body[:taken])), []))
            body = body[taken:]
        return called

    def _guarded(self, compound: Compound, guards: list[str], scope: Scope) -> list[str]:
        """Its triggers, each of which also has the conditions of all that stands round it."""
        if isinstance(compound, FirstOf):
            return self._alternatives(compound, guards)
        if isinstance(compound, Block) and not (guards or compound.when):
            return [self.name(compound)]
        guards = [*guards, *self._tests(compound, scope)]
        if isinstance(compound, Block):
            return [self._write(compound, guards)]
        return [name for inner in compound.body for name in self._guarded(inner, guards, {})]

    def _alternatives(self, choice: FirstOf, guards: list[str]) -> list[str]:
        # The scope is shared, so a later block sees the earlier conditions as they were read.
        scope: Scope = {}
        earlier: list[rule.Condition] = []
        names = []
        for block in choice.blocks:
            none_before = (Not(AnyOf(tuple(earlier))),) if earlier else ()
            names += self._guarded(replace(block, when=(*block.when, *none_before)), guards, scope)
            if not block.when:
                break
            earlier.append(block.when[0] if len(block.when) == 1 else AllOf(block.when))
        return names

    def _leading_effects(
        self, body: Sequence[Statement]
    ) -> tuple[list[Option], Sequence[Statement]]:
        """As many of the first statements as one trigger can do in their order, and the others."""
        shared: dict[str, Option] = {}
        options: list[Option] = []
        stage, taken = 0, 0
        for statement in body:
            if isinstance(statement, Compound):
                break
            part = self._parts.get(statement) or self._parts.setdefault(
                statement, self._part(statement)
            )
            in_order = part.stage > stage or (part.stage == stage and stage in _REPEATABLE)
            if not in_order or (shared and any(shared.get(o.name, o) != o for o in part.shared)):
                break
            for option in part.shared:
                shared[option.name] = option
            options += part.options
            stage, taken = part.stage, taken + 1
        # Without this option, a trigger is for its holder.
        stated = (option for option in shared.values() if (option,) != _players(REFEREE))
        return [*stated, *options], body[taken:]

    def _part(self, effect: Effect) -> _Part:
        match effect:
            case rule.Announce(key, text, to):
                shown = Option("notification", self._message(key, text))
                readers = self._audience if to is None else to or (REFEREE,)
                return _Part(_Stage.NOTIFICATION, (shown,), _players(*readers))
            case rule.SetFlag(flag, raised):
                return self._condition_option(flag, "switch", str(raised).lower())
            case rule.ClaimSeat(player):
                return self._condition_option(rule.PlayedByAI(player), "switch", "false")
            case rule.NoteNumber(noted, None):
                return self._condition_option(noted, "switch", "false")
            case rule.NoteNumber(noted, int(number)):
                armed = self._condition_option(noted, "switch", "true")
                limit = self._condition_option(noted, "unitPresence", joined(number, noted.types))
                return armed._replace(options=armed.options + limit.options)
            case rule.SetPlayerOption(player, option, value):
                return _player_option(player, "PlayerAttachment", "playerAttachment", option, value)
            case rule.Confine(player, areas):
                option, value = "movementRestrictionTerritories", joined(areas)
                return _player_option(player, "RulesAttachment", "rulesAttachment", option, value)
            case rule.SetUnitOption(types, option, value):
                change = Option("unitProperty", option, value)
                return _Part(_Stage.UNIT_OPTION, (Option("unitType", joined(types)), change))
            case rule.SetIncome(area, income):
                change = Option("territoryProperty", "production", income)
                return _Part(_Stage.TERRITORY_OPTION, (Option("territories", area), change))
            case rule.SetEffectOption(terrain, option, value):
                change = Option("territoryEffectProperty", option, value or "-reset-")
                return _Part(_Stage.EFFECT_OPTION, (Option("territoryEffects", terrain), change))
            case rule.Relate(first, second, relation, only_from):
                tie = joined(first, second, only_from or "any", relation)
                return _Part(_Stage.RELATION, (Option("relationshipChange", tie),))
            case rule.Offer(unit, is_for_sale):
                edits = tuple(
                    Option("productionRule", joined(frontier, sale if is_for_sale else f"-{sale}"))
                    for frontier, sale in self._listings[unit]
                )
                return _Part(_Stage.PURCHASE_LIST, edits)
            case rule.Assign(area, old, new, capture):
                transfer = joined(area or "all", old or "any", new, str(capture).lower())
                return _Part(_Stage.OWNERSHIP, (Option("changeOwnership", transfer),))
            case rule.Remove(players, areas, types, at_most):
                removals = tuple(
                    Option("removeUnits", joined(area, types or "all"), at_most or _EVERY_UNIT)
                    for area in areas or ("all",)
                )
                return _Part(_Stage.REMOVAL, removals, _players(*players))
            case rule.Deploy(player, area, units):
                arrivals = tuple(Option("placement", joined(area, unit), n) for unit, n in units)
                return _Part(_Stage.PLACEMENT, arrivals, _players(player))
            case rule.Pay(player, amount, resource):
                payment = (Option("resource", resource), Option("resourceCount", amount))
                return _Part(_Stage.RESOURCE, payment, _players(player))
            case rule.Win(players, key, text):
                victory = Option("victory", self._message(key, text))
                return _Part(_Stage.VICTORY, (victory,), _players(*players))
        raise ValueError(effect)

    def _condition_option(self, condition: rule.Condition, option: str, value: str) -> _Part:
        holder = self._conditions.name(condition, {})
        return _player_option(REFEREE, "RulesAttachment", holder, option, value)

    def _message(self, key: str, text: str) -> str:
        key, text = distinct_words(key), dialog_text(text)
        if self.messages.setdefault(key, text) != text:
            raise ValueError(f'Two messages have the key "{key}"')
        return key


def _first_name(compound: Compound) -> str:
    if isinstance(compound, Block):
        return compound.name
    inner = compound.blocks if isinstance(compound, FirstOf) else compound.body
    return _first_name(inner[0]) if inner else ""


def _players(*players: str) -> tuple[Option, ...]:
    return (Option("players", joined(players)),)


def _player_option(player: str, java_class: str, holder: str, option: str, value: str) -> _Part:
    # Setting a list option adds to the list unless it is reset first.
    is_list = option in ("captureUnitOnEnteringBy", "unitPresence")
    change = Option("playerProperty", option, f"-reset-{value}" if is_list or not value else value)
    target = Option("playerAttachmentName", java_class, holder)
    return _Part(_Stage.PLAYER_OPTION, (change,), (*_players(player), target))
