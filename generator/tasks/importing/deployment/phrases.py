"""Groups a line's tokens into stacks and names, and tells a deployment from prose."""

import re
from dataclasses import replace
from typing import NamedTuple

from generator.base.names import fold
from generator.base.suggestions import unknown_name
from generator.base.tables.rules import MAX_COUNT
from generator.tasks.importing.deployment.later_units import LaterUnits
from generator.tasks.importing.deployment.lexicon import Lexicon, Meaning
from generator.tasks.importing.deployment.phrase import LineRole, Phrase, span
from generator.tasks.importing.deployment.place_names import (
    expand_short_names,
    join_compound_names,
    keep_unknown_seas_whole,
    mark_unknown_places,
    read_bracketed_names,
)
from generator.tasks.importing.deployment.spelling import words_of
from generator.tasks.importing.deployment.tokens import Token, TokenKind, shape
from generator.tasks.importing.deployment.unit_words import is_sized_factory
from generator.tasks.importing.log import ImportLog, quoted

_STACK = "[Na]x?:?P?U|<Nx?>U|U[:x]{0,9}N(?!x?U[^N:x<]|x?U$)|U<x?Nx?>|(?<=P,)U,N$"
_ODD_STACK = "(?:[NB]x?P?W{1,3}U?|W{1,2}(?:xN|<N>))"
_TOTAL = re.compile(r"(grand )?(sub)?totals?\b|sum\b", re.IGNORECASE)
_STARTS_AS_A_ROW = "S|P(?:,+P)*[:S<]|W{1,4}(<[^<>]*>)?:"
# "Controls X, Y and Z", up to a heading or a row that has run into it.
_HOLDINGS = r"c(?:(?!P[<:f]{0,9}\$|P:?[NaU:])[PW,f])*"
_MOST_STRAY_WORDS = 2
_LONGEST_QUOTE = 400


class Surroundings(NamedTuple):
    place_is_open: bool
    has_begun: bool
    following: str
    """The kinds of the next line's tokens."""


class PhraseReader:
    def __init__(self, lexicon: Lexicon, report: ImportLog) -> None:
        self._lexicon = lexicon
        self._report = report
        self._later = LaterUnits(report)

    def read(self, phrase: Phrase, around: Surroundings) -> LineRole:
        """What is left of a list are names, stacks, unknown words and marks."""
        line = phrase.line
        if _TOTAL.match(line.text):
            self._report.note(line.number, "left out", f"the total {quoted(line.text)}")
            return LineRole.BREAK
        phrase.rewrite(_HOLDINGS, lambda run: phrase.leave_out(run, self._report))
        outside_lists = re.sub(f"(?<![^,:]){_ODD_STACK}(?=,)|<[^<>]*>", "", phrase.shape)
        stray_words = outside_lists.count(TokenKind.UNKNOWN)
        is_wordy = stray_words > _MOST_STRAY_WORDS
        heading = _closing_heading(phrase)
        asides = self._group(phrase, around)
        if _is_deployment(phrase, around, has_asides=bool(asides)):
            if is_wordy and not re.match(_STARTS_AS_A_ROW, phrase.shape):
                text = quoted(line.text, _LONGEST_QUOTE)
                self._report.fault(line.number, f"this may be a deployment: {text}")
                if not heading:
                    return LineRole.BREAK
                phrase.tokens = [heading]
                return LineRole.LIST
            self._tidy(phrase)
        elif phrase.shape.startswith(TokenKind.NAME) and not is_wordy:
            self._keep_heading(phrase)
        elif heading:
            phrase.leave_out([Token(TokenKind.UNKNOWN, 0, heading.start)], self._report)
            phrase.tokens = [heading]
        elif any(not re.search("[0-9]", aside) or "area" in aside.lower() for aside in asides):
            return LineRole.PROSE if is_wordy else LineRole.GROUP_HEADING
        elif _is_unknown_heading(phrase):
            return LineRole.UNKNOWN_HEADING
        elif stray_words or re.search("[PNB]", phrase.shape):
            return LineRole.PROSE
        else:
            self._keep_heading(phrase)
        self._note(phrase, asides)
        return LineRole.LIST

    def _group(self, phrase: Phrase, around: Surroundings) -> list[str]:
        """Makes names and stacks. Gives the asides, which it takes out."""
        asides = _take_asides(phrase)
        keep_unknown_seas_whole(phrase, self._lexicon)
        phrase.drop("f|(?<!P)(?<!P:)0")
        phrase.drop("^[:,x]*(?:N:*(?=P[^UW]))?")
        expand_short_names(phrase, self._lexicon)
        phrase.rewrite(_STACK, _stack)
        # Without a count beside it, a word that merely resembles a unit is just a word.
        phrase.rewrite("U", lambda run: [span(run)] if run[0].guessed else run)
        join_compound_names(phrase, self._lexicon)
        self._later.read(phrase, around.following)
        return asides + _take_asides(phrase)

    def _keep_heading(self, phrase: Phrase) -> None:
        def remark(run: list[Token]) -> list[Token]:
            return phrase.leave_out(run, self._report)

        phrase.rewrite("<[^<>]*>", remark)
        phrase.is_vague = TokenKind.UNKNOWN in phrase.shape
        phrase.rewrite("[^P:,0].*", remark)

    def _tidy(self, phrase: Phrase) -> None:
        number, report, game = phrase.line.number, self._report, self._lexicon.game

        def flawed(run: list[Token], flaw: str) -> list[Token]:
            return [replace(span(run), kind=TokenKind.STACK, flaw=flaw)]

        def unknown_unit(run: list[Token]) -> list[Token]:
            words = [token for token in run if token.kind in "WU"]
            return flawed(run, unknown_name("unit", phrase.text(span(words))[:80], game.columns))

        def before_stack(run: list[Token]) -> list[Token]:
            """In "1 blimp Town: 2 Inf", the last word at least names a place."""
            is_name = shape(run).endswith("WW") and phrase.text(run[-1])[0].isupper()
            return [*unknown_unit(run[:-1]), *phrase.unknown_place(run[-1:])] if is_name else run

        def lone_unit(run: list[Token]) -> list[Token]:
            text = phrase.text(run[0])
            if re.search("[a-z]s$|men$", text):
                return run
            report.reread(number, text, f"1 {text}")
            return [replace(run[0], kind=TokenKind.STACK, count=1)]

        def lacking(run: list[Token]) -> list[Token]:
            unit = run[0].meaning.unit
            if unit is None or unit in game.columns:
                return run
            alike = [name for name in game.columns if fold(unit) in fold(name)]
            choices = ", ".join(alike or game.columns)
            return flawed(
                run, f"unknown unit {quoted(unit)} in {game.title}; choose from {choices}"
            )

        read_bracketed_names(phrase, self._lexicon, report)
        phrase.rewrite(
            "<(?:(?![NB]x?P?W|WxN)[^<>SU])*>",
            lambda run: (
                run if "N" in shape(run) and len(run) < 5 else phrase.leave_out(run, report)
            ),
        )
        phrase.rewrite("(?<!W)<x?Nx?>", lambda run: phrase.leave_out(run, report))
        phrase.rewrite(
            "Bx?[UW]|U[:x]{0,9}B",
            lambda run: flawed(run, f"it needs a whole number from 0 to {MAX_COUNT}"),
        )
        phrase.rewrite("Nx?W+(?=:?S)", before_stack)
        phrase.rewrite("Nx?P?W+U?|(?<![^:,SP])W{1,3}U?(?:xN|<x?Nx?>(?!:))", unknown_unit)
        phrase.rewrite("<x?Nx?>", lambda run: phrase.leave_out(run, report))
        phrase.rewrite("(?<![^:,P<])U(?![^,>iP<])", lone_unit)
        phrase.rewrite("[NB](?=:+S)|^[NB](?=S)", phrase.unknown_place)
        phrase.rewrite("U", lambda run: flawed(run, "it has no count"))
        phrase.rewrite("[NB]", lambda run: flawed(run, "it has no unit"))
        phrase.rewrite("S", lacking)
        phrase.drop("[ax]")
        phrase.rewrite("S<e?S(?:,?S)*e?>|SS(?:,S)*e", lambda run: self._with_cargo(phrase, run))
        mark_unknown_places(phrase, report)

    def _with_cargo(self, phrase: Phrase, run: list[Token]) -> list[Token]:
        """Two carriers "with 2 fighters each" have four."""
        ship, *cargo = (token for token in run if token.kind is TokenKind.STACK)
        ships = self._lexicon.game.ships
        is_cargo = all(stack.meaning.unit not in ships for stack in cargo)
        if TokenKind.EACH not in shape(run) or ship.meaning.unit not in ships or not is_cargo:
            return run
        loads = [replace(stack, count=stack.count * ship.count, guessed=True) for stack in cargo]
        return [ship, *loads]

    def _note(self, phrase: Phrase, asides: list[str]) -> None:
        number = phrase.line.number
        for aside in asides:
            if re.search("[0-9]", aside):
                home = "scenario.toml" if self._lexicon.game.owners_are_fixed else "the game's XML"
                message = f"{quoted(aside)} belongs in {home}, not in a force table"
                self._report.note(number, "left out", message)
        for token in phrase.tokens:
            written, meaning = phrase.text(token), token.meaning
            if token.kind is TokenKind.NAME and phrase.line.text[: token.start][-1:].isalpha():
                self._report.note(number, "repair", f"began a new line at {quoted(written)}")
            if token.kind is TokenKind.STACK and meaning.unit:
                is_plainer = is_sized_factory(written) and not is_sized_factory(meaning.unit)
                if token.guessed or is_plainer:
                    self._report.reread(number, written, f"{token.count} {meaning.unit}")
            elif token.kind is TokenKind.NAME and words_of(written) != words_of(str(meaning)):
                self._report.reread(number, written, written if token.is_zone else meaning)


def _is_deployment(phrase: Phrase, around: Surroundings, *, has_asides: bool) -> bool:
    """Whether a line holds units, or something that its writer may have meant for units."""
    kinds = phrase.shape
    bare = re.sub("<[^<>]*>", "", kinds)
    is_below_place = around.place_is_open and not has_asides
    is_above_row = re.match("(?:[PW]{1,4}[:,<]{0,3})?[Na]x?U", around.following)
    odd_stack = f"{_ODD_STACK}(?:,|i[PW]|$)"
    return bool(
        (kinds.startswith("P:W") and not phrase.tokens[0].meaning.nation)
        or re.search("S|Bx?U|U[:x]{0,9}B|P:[^P]*U|P:?[NB]x?W{1,3}(?:[,:]|$)", kinds)
        or re.match("(?:P[:,]*)+(?:[NBU]|W[:,]*[NU]$|W{1,2}xN)", bare)
        or re.search("[NB][:,]*U|U[:,]*[NB]|P:W{1,2}[x:<]*[NB]|P:[^PW]*[NB]", kinds)
        or re.match(f"{_ODD_STACK}(?:,{_ODD_STACK})*i[PW,]{{1,3}}$", kinds)
        or (re.fullmatch("[U,]+", bare) and is_below_place)
        or (re.match(f"{odd_stack}|[NB]x?W{{1,2}}U", bare) and is_below_place)
        or (re.match(odd_stack, kinds) and is_below_place)
        or (
            re.match(f"[PW]{{1,4}}(?:,[PW]{{1,4}})*(?::?{odd_stack}|:U|:[NB]:|:W{{1,2}}<N>)", kinds)
            and (around.has_begun or is_above_row)
            and not _ends_sentence(phrase.line.text.rstrip("."))
        )
        or (re.match("W{1,4}:(?:[NB]x?W{1,2}U?(?:,|$)|U|[NB]:|WxN)", bare) and around.has_begun)
    )


def _closing_heading(phrase: Phrase) -> Token | None:
    """A nation with its income is a heading, even where it has run into the prose above."""
    found = re.search(r"P[<:f]{0,9}\$[f>]*$", phrase.shape)
    name = phrase.tokens[found.start()] if found else None
    return name if name and name.meaning.nation else None


def _is_unknown_heading(phrase: Phrase) -> bool:
    text = phrase.line.text
    is_bare = re.fullmatch("[WP]{1,4}(?:<[^<>]*>)?:?", phrase.shape)
    has_figure = re.search("[0-9]", text.partition("(")[0])
    return bool(is_bare and not has_figure and not _ends_sentence(text))


def _ends_sentence(text: str) -> bool:
    return bool(re.search(r"[a-z]{3}[.!?](?: |$)", text))


def _take_asides(phrase: Phrase) -> list[str]:
    asides = [phrase.text(token) for token in phrase.tokens if token.kind is TokenKind.ASIDE]
    phrase.drop(r"\$")
    return asides


def _stack(run: list[Token]) -> list[Token]:
    by_kind = {token.kind: token for token in run}
    unit, count = (
        by_kind[TokenKind.UNIT],
        by_kind.get(TokenKind.COUNT) or by_kind[TokenKind.ARTICLE],
    )
    nation = by_kind[TokenKind.NAME].meaning.nation if TokenKind.NAME in by_kind else None
    if TokenKind.NAME in by_kind and not nation:
        return [replace(span(run), kind=TokenKind.STACK, flaw="it names no nation of this game")]
    meaning = Meaning(nation=nation, unit=unit.meaning.unit)
    return [Token(TokenKind.STACK, run[0].start, run[-1].end, count.count, meaning, unit.guessed)]
