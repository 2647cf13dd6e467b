"""Adds each stack to a row, or names it in a fault. There is no third way."""

from dataclasses import dataclass

from generator.tasks.importing.deployment.lexicon import Lexicon, Meaning
from generator.tasks.importing.deployment.ownership import Ownership
from generator.tasks.importing.deployment.phrase import Phrase
from generator.tasks.importing.deployment.row_builder import RowBuilder
from generator.tasks.importing.deployment.tokens import Token, TokenKind
from generator.tasks.importing.log import ImportLog, quoted

_LONGEST_NAME = 80
_LONGEST_LIST = 1000
_MOST_PLACES = 50


@dataclass
class Destination:
    names: list[Meaning]
    nation: str | None = None
    """Where the line itself says whose the units are."""


class StackPlacer:
    def __init__(self, lexicon: Lexicon, owners: Ownership, report: ImportLog) -> None:
        self._lexicon = lexicon
        self._game = lexicon.game
        self._owners = owners
        self._report = report
        self.rows = RowBuilder(report)
        self.has_stacks = False

    def place(
        self, phrase: Phrase, stacks: list[Token], where: Destination, *, in_brackets: bool
    ) -> None:
        self.has_stacks = True
        names = list({str(name): name for name in where.names}.values())
        known = [name for name in names if not name.unknown]
        says_each = len(names) > 1 and any(token.kind is TokenKind.EACH for token in phrase.tokens)
        if not names:
            self._refuse(phrase, stacks, "no known territory goes with it")
            return
        if len(names) > _MOST_PLACES:
            self._refuse(phrase, stacks, f"it is for more than {_MOST_PLACES} places at once")
            return
        starting = [stack for stack in stacks if not stack.arrival]
        for words in dict.fromkeys(stack.arrival for stack in stacks if stack.arrival):
            reason = (
                f"it comes later ({quoted(words)}), and a force table holds starting units only"
            )
            self._refuse(phrase, [stack for stack in stacks if stack.arrival == words], reason)
        for name in names:
            if name.unknown:
                reason = self._lexicon.unknown_territory(name.unknown[:_LONGEST_NAME])
                self._refuse(phrase, starting, reason, "unknown-name")
        # Without "each", the names may be the parts of one that is not known.
        if len(known) < len(names) and not says_each:
            return
        for stack in starting if known else ():
            if stack.flaw:
                self._refuse(phrase, [stack], stack.flaw)
        sound = [stack for stack in starting if not stack.flaw]
        if sound and len(names) > 1 and not says_each:
            areas = quoted(", ".join(map(str, names)))
            message = f"put {_listed(phrase, sound)} in each of {areas}"
            self._report.note(phrase.line.number, "doubt", message)
        for name in known if sound else ():
            self._add(phrase, sound, name, where.nation, in_brackets)

    def _add(
        self,
        phrase: Phrase,
        stacks: list[Token],
        name: Meaning,
        nation: str | None,
        in_brackets: bool,
    ) -> None:
        line, game = phrase.line.number, self._game
        territory = name.territory or game.capitals.get(name.nation or "")
        if territory is None:
            self._refuse(phrase, stacks, f"no territory is named, and {name} has no capital")
            return
        if not name.territory:
            message = f'no territory is named; put the units in "{territory}"'
            self._report.note(line, "doubt", message)
            if name.nation != self._owners.heading:
                nation = name.nation
                if not self._owners.is_firm:
                    self._owners.end()
                    self._owners.suggest(name.nation or "")
        if nation is None and self._owners.stranger:
            reason = game.nations.unknown(self._owners.stranger)
            self._refuse(phrase, stacks, f"it is listed under the {reason}", "unknown-name")
            return
        if nation is None and not all(stack.meaning.nation for stack in stacks):
            nation = self._owners.nation_in(territory, line, in_brackets=in_brackets)
        for stack in stacks:
            if owner := stack.meaning.nation or nation:
                self.rows.add(line, owner, territory, stack.meaning.unit or "", stack.count)
        if nation is None:
            unowned = [stack for stack in stacks if not stack.meaning.nation]
            self._refuse(phrase, unowned, "no nation goes with it; write one on a line above")

    def _refuse(
        self, phrase: Phrase, stacks: list[Token], reason: str, code: str = "not-understood"
    ) -> None:
        if stacks:
            message = f"left out {_listed(phrase, stacks)}: {reason}"
            self._report.fault(phrase.line.number, message, code)


def _listed(phrase: Phrase, stacks: list[Token]) -> str:
    return quoted(", ".join(map(phrase.text, stacks)), _LONGEST_LIST)
