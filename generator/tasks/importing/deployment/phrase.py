"""One line of a deployment, as tokens that rules rewrite step by step."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from generator.tasks.importing.deployment.lexicon import Meaning
from generator.tasks.importing.deployment.tokens import Token, TokenKind, shape
from generator.tasks.importing.log import ImportLog, Line, quoted


class LineRole(Enum):
    LIST = auto()
    """Names, stacks or both."""
    PROSE = auto()
    GROUP_HEADING = auto()
    """Such as "True Neutrals", which ends the list of the nation above it."""
    UNKNOWN_HEADING = auto()
    """A few words that may name a place or a nation."""
    BREAK = auto()
    """It has been reported, and what follows it does not go with the place above."""


@dataclass
class Phrase:
    line: Line
    tokens: list[Token]
    is_vague: bool = False
    """Unknown words follow its name, so that it may mean another place."""

    @property
    def shape(self) -> str:
        return shape(self.tokens)

    def text(self, token: Token) -> str:
        return self.line.text[token.start : token.end]

    def between(self, first: Token, second: Token) -> str:
        return self.line.text[first.end : second.start]

    def rewrite(self, pattern: str, change: Callable[[list[Token]], list[Token]]) -> None:
        """Puts `change(run)` in the place of each run of tokens whose kinds match `pattern`."""
        tokens, done = [], 0
        for found in re.finditer(pattern, self.shape):
            tokens += self.tokens[done : found.start()]
            tokens += change(self.tokens[found.start() : found.end()])
            done = found.end()
        self.tokens = tokens + self.tokens[done:]

    def drop(self, pattern: str) -> None:
        self.rewrite(pattern, lambda _: [])

    def leave_out(self, run: list[Token], report: ImportLog) -> list[Token]:
        if re.search("[^<>:,]", shape(run)):
            report.note(self.line.number, "left out", f"the remark {quoted(self.text(span(run)))}")
        return []

    def unknown_place(self, run: list[Token]) -> list[Token]:
        meaning = Meaning(unknown=self.text(span(run)))
        return [Token(TokenKind.NAME, run[0].start, run[-1].end, meaning=meaning)]


def span(run: list[Token]) -> Token:
    return Token(TokenKind.UNKNOWN, run[0].start, run[-1].end)
