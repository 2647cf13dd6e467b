"""Reads what happened out of the lines of TripleA's history panel, which every map fills."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import groupby, takewhile

from generator.tasks.playtest.job import Record
from generator.tasks.playtest.players import Lineup
from generator.triplea.read.game import GameXml

RoundsByName = dict[str, tuple[int, ...]]

_ROUND = re.compile(r"Round: (\d+)")
_NOTE = re.compile(r"Note to players .*?: (.*)")
_ACTION = re.compile(r"(.+) succeeds on action: (.+?)(?:: .*)?")
_OBJECTIVE = re.compile(r"(Objective .*?): (.+?) met a national objective")
_CAPTURE = re.compile(r"(.+?) takes? (.+) from (.+)")
_MARKUP = re.compile(r"<[^<>]*>")
# An aside after the last sentence, such as what a die showed, makes no other rule of it.
_ASIDE = re.compile(r"(?<=[.!]) \([^()]*\)$")
_NO_EVENT = re.compile(r"Welcome to .*|It is turn \d+ \([^()]*\)\.")


def up_to_round(history: Iterable[str], last: int) -> list[str]:
    """A game that is cut off has already begun the first step of the next round."""
    return list(takewhile(lambda line: line != f"Round: {last + 1}", history))


def rules_fired(history: Iterable[str]) -> RoundsByName:
    """What players would notice: announcements, national objectives and political actions."""
    return _firings((_rule(line), round) for round, line in _events(history))


def _rule(line: str) -> str | None:
    if note := _NOTE.fullmatch(line):
        text = _ASIDE.sub("", " ".join(unescape(_MARKUP.sub(" ", note[1])).split()))
        return None if _NO_EVENT.fullmatch(text) else text
    if action := _ACTION.fullmatch(line):
        return f"{action[1]}: {action[2]}"
    objective = _OBJECTIVE.match(line)
    return f"{objective[2]}: {objective[1]}" if objective else None


def trigger_names(game: GameXml) -> frozenset[str]:
    """As the history spells them."""
    return frozenset(
        _spelling(trigger.name) for trigger in game.attachments_of("TriggerAttachment")
    )


def _spelling(name: str) -> str:
    return " ".join(re.sub("^triggerAttachment", "Trigger ", name).replace("_", " ").split())


def triggers_fired(history: Iterable[str], names: frozenset[str]) -> RoundsByName:
    """The triggers that changed something."""

    def trigger(line: str) -> str | None:
        name = " ".join(line.partition(": ")[0].split())
        return name.removeprefix("Trigger ") if name in names else None

    return _firings((trigger(line), round) for round, line in _events(history))


def capitals_fallen(record: Record, lineup: Lineup) -> dict[str, int]:
    """The history shows a capital that was retaken at once; the positions, one lost to a rule."""
    takings = [
        (round, taken[2], taken[1])
        for round, line in _events(record.history)
        if (taken := _CAPTURE.fullmatch(line)) and taken[2] in lineup.capitals
    ]
    takings += [
        (round, capital, position.owners[capital])
        for round, position in enumerate(record.positions)
        for capital in lineup.capitals
        if capital in position.owners
    ]
    falls = [
        taking
        for taking in sorted(takings)
        if lineup.are_enemies(taking[2], lineup.capitals[taking[1]])
    ]
    first = {capital: round for round, capital, _ in reversed(falls)}
    # One that the enemy holds from the start has not fallen in this game.
    return {capital: first[capital] for capital in lineup.capitals if first.get(capital)}


def _events(history: Iterable[str]) -> Iterator[tuple[int, str]]:
    round = 1
    for line in history:
        if heading := _ROUND.fullmatch(line):
            round = int(heading[1])
        else:
            yield round, line.strip()


def _firings(lines: Iterable[tuple[str | None, int]]) -> RoundsByName:
    """One firing writes a line for each of its effects, one after another."""
    rounds = defaultdict(list)
    for (name, round), _ in groupby(lines):
        if name:
            rounds[name].append(round)
    return {name: tuple(found) for name, found in rounds.items()}
