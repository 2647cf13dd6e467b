"""Reads a deployment line by line, and puts each stack in the territory that it goes with."""

import re
from dataclasses import dataclass

from generator.model.forces import Deployment
from generator.tasks.importing.deployment.game_names import GameNames, other_names
from generator.tasks.importing.deployment.grids import without_grids
from generator.tasks.importing.deployment.lexicon import Lexicon, Meaning
from generator.tasks.importing.deployment.ownership import Ownership
from generator.tasks.importing.deployment.phrase import LineRole, Phrase
from generator.tasks.importing.deployment.phrases import PhraseReader, Surroundings
from generator.tasks.importing.deployment.placing import Destination, StackPlacer
from generator.tasks.importing.deployment.tokens import Token, TokenKind, tokenize
from generator.tasks.importing.deployment.wrapping import unwrapped
from generator.tasks.importing.log import ImportLog, Line, quoted

# A line is a series of these: names that stacks go "in", names that stacks follow, and the rest.
_STEP = re.compile(r"(?P<where>ie?(?:P(?:,+P)*(?!:*S)|P))|(?P<names>P(?:,+P)*)|.")
_LEADS_ON = re.compile(r"(?:[,+&;:]|\band)$")

# A heading such as "Home Fleet" is that of a part of one nation's list.
_FORCE_WORDS = re.compile(r"(?i)nav[ya]|fleet|marin|ship|\b(?:sea|land|air|army|unit|zone)")
_FLEET_LABEL = re.compile(r"(?i)(?:at )?(?:sea|nav[ya]l?|fleet)\b[a-z ]{0,20}(?=[:\t-])")
_OTHERS = re.compile(r"(?i)\b(?:minor|neutral|other|countries|nations)")
_MOST_HEADING_WORDS = 12


@dataclass
class _Opening(Destination):
    """Names that have been read, and that the next stacks will go to."""

    line: int = 0
    has_units: bool = False
    is_row: bool = False
    """Whether its own line holds units."""
    vague_text: str = ""


def read_deployment(lines: list[Line], game: GameNames, report: ImportLog) -> Deployment:
    lexicon = Lexicon(game)
    grouper = PhraseReader(lexicon, report)
    reader = _Reader(lexicon, report)
    phrases = [
        Phrase(line, tokenize(line.text, lexicon))
        for line in unwrapped(without_grids(lines, lexicon, report), lexicon, report)
    ]
    marked = []
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        below = following.shape.replace(TokenKind.FILLER, "") if following else ""
        role = grouper.read(phrase, Surroundings(reader.place_is_open, reader.has_begun, below))
        marked.append((phrase.line, role not in (LineRole.LIST, LineRole.BREAK)))
        if role is LineRole.LIST:
            reader.read(phrase)
        else:
            reader.pass_over(phrase, role)
    reader.close()
    report.skip_prose(marked)
    game.check(reader.placer.rows.forces_by_line, report.faults)
    return reader.placer.rows.forces


class _Reader:
    def __init__(self, lexicon: Lexicon, report: ImportLog) -> None:
        self._game = lexicon.game
        self._report = report
        self._owners = Ownership(lexicon.game, report)
        self.placer = StackPlacer(lexicon, self._owners, report)
        self._opening: _Opening | None = None
        self._leads_on = False
        self._brackets = 0

    @property
    def has_begun(self) -> bool:
        return bool(self.placer.has_stacks or self._owners.heading or self._is_at_known_name)

    @property
    def place_is_open(self) -> bool:
        return self._opening is not None and self.has_begun

    @property
    def _is_on_land(self) -> bool:
        """Whether the stacks that were read last went to a land territory."""
        here = self._opening
        return bool(here and here.has_units and here.names[0].territory in self._game.owners)

    @property
    def _is_at_known_name(self) -> bool:
        return self._opening is not None and not self._opening.names[0].unknown

    def pass_over(self, phrase: Phrase, role: LineRole) -> None:
        if role is LineRole.BREAK and not self._is_at_known_name:
            self._opening = None  # it was a place, and no heading
        self.close()
        if role is LineRole.GROUP_HEADING:
            self._owners.end()
        elif role is LineRole.UNKNOWN_HEADING:
            name = Meaning(unknown=phrase.line.text.partition("(")[0].strip(" :-"))
            self._opening = _Opening([name], line=phrase.line.number)
        elif role is LineRole.PROSE and self._speaks_of_others(phrase):
            self._owners.interrupt()
        elif role is LineRole.PROSE:
            self._owners.pass_prose()

    def _speaks_of_others(self, phrase: Phrase) -> bool:
        """As "Now for the minor countries" does, unlike a paragraph of rules."""
        nations = {token.meaning.nation for token in phrase.tokens} - {None, self._owners.heading}
        is_short = len(phrase.line.text.split()) <= _MOST_HEADING_WORDS
        return is_short and bool(nations or _OTHERS.search(phrase.line.text))

    def read(self, phrase: Phrase) -> None:
        kinds, line = phrase.shape, phrase.line.number
        if len(re.findall("P[:<>]*S", kinds)) > 1:
            self._report.note(line, "repair", "read several territories that run together")
        names_follow = self._has_places_last(phrase)
        label = _FLEET_LABEL.match(phrase.line.text) if kinds.startswith("S") else None
        if label and self._is_on_land:
            self._opening = _Opening([Meaning(unknown=label[0].strip())], line=line)
        stacks: list[Token] = []
        outside = None
        self._brackets = 0
        for step in _STEP.finditer(kinds):
            tokens = phrase.tokens[step.start() : step.end()]
            names = [token.meaning for token in tokens if token.kind is TokenKind.NAME]
            if step[0] == TokenKind.STACK:
                stacks += tokens
            elif stacks and (step["where"] or (names and names_follow)):
                self._send(phrase, stacks, names)
            elif names:
                self._put(phrase, stacks)
                self._open(phrase, self._without_owner(phrase, tokens, names))
            elif step[0] == TokenKind.UNKNOWN:
                self._report.fault(line, f"did not understand {quoted(phrase.text(tokens[0]))}")
            elif step[0] == TokenKind.EMPTY and self._opening:
                self._opening.has_units = True
            elif step[0] == TokenKind.OPEN:
                self._put(phrase, stacks)
                outside = self._opening
                self._brackets += 1
            elif step[0] == TokenKind.CLOSE:
                self._put(phrase, stacks)
                self._opening = outside if outside and outside.has_units else self._opening
                self._brackets = 0
        self._put(phrase, stacks)
        self._leads_on = bool(_LEADS_ON.search(phrase.line.text))

    def close(self, *, is_firm: bool = True) -> None:
        """Names that no units followed were a heading."""
        opening, self._opening = self._opening, None
        if opening is None or opening.has_units:
            return
        for name in opening.names:
            others = map(self._game.nations.get, other_names(name.territory or ""))
            if nation := name.nation or next(filter(None, others), None):
                if opening.vague_text and self._owners.heading not in (None, nation):
                    message = f"took {quoted(opening.vague_text)} for the heading of {nation}"
                    self._report.note(opening.line, "doubt", message)
                self._owners.head(nation, is_firm=is_firm)
            elif name.unknown and other_names(name.unknown) and not opening.vague_text:
                self._owners.end(stranger=name.unknown)
            elif name.unknown and _FORCE_WORDS.search(name.unknown):
                self._owners.pass_prose()
            elif name.unknown:
                self._owners.interrupt()
            else:
                self._report.note(opening.line, "doubt", f'found no units for "{name}"')
                if owner := self._game.owners.get(name.territory or ""):
                    self._owners.suggest(owner)

    def _has_places_last(self, phrase: Phrase) -> bool:
        """As "2 Inf - Town" has. A wrapped line may end with the next heading instead."""
        kinds = phrase.shape
        if not re.fullmatch("(?:S[S,:]*P,*)+", kinds):
            return False
        last = phrase.tokens[kinds.rindex(TokenKind.NAME)].meaning
        continues_list = self._opening and self._opening.has_units and TokenKind.COLON not in kinds
        may_be_heading = last.nation or (self._leads_on and not last.unknown)
        return not (continues_list and may_be_heading)

    def _open(self, phrase: Phrase, names: list[Meaning]) -> None:
        last, line = self._opening, phrase.line.number
        nation = names[0].nation if len(names) == 1 else None
        if nation and last and last.line == line and not last.has_units:
            first = last.names[0]
            if not (first.nation or other_names(first.unknown or "")):
                self._name_owner(last, nation, names[0])
                return
        self.close()
        vague_text = phrase.line.text if phrase.is_vague else ""
        self._opening = _Opening(names, line=line, vague_text=vague_text)

    def _name_owner(self, opening: _Opening, nation: str, name: Meaning) -> None:
        """A nation that follows a place. Under a heading, it counts for this row alone."""
        if not self._owners.is_firm:
            self._owners.head(nation, is_firm=False)
            return
        opening.nation = nation
        if name.territory and nation != self._owners.heading:
            message = f'took "{name}" for the owner of the units in "{opening.names[0]}"'
            self._report.note(opening.line, "doubt", message)

    def _without_owner(
        self, phrase: Phrase, tokens: list[Token], names: list[Meaning]
    ) -> list[Meaning]:
        """A nation and then a territory are one place, unless the line says "each" or "and"."""
        nation = names[0].nation
        if len(names) != 2 or nation is None or TokenKind.EACH in phrase.shape:
            return names
        territory = names[1].territory
        owner = self._game.owners.get(territory or "")
        is_pair = re.search("and|[&+]", phrase.between(tokens[0], tokens[-1]), re.IGNORECASE)
        if names[0].territory and (is_pair or (owner and owner != nation)):
            return names
        if not (territory or names[1].unknown):
            return names
        self.close()
        self._owners.head(nation, is_firm=self._owners.heading == nation and self._owners.is_firm)
        if owner and names[0].territory not in (None, territory):
            message = f'took "{nation}" for the owner of "{names[1]}", and not for a territory'
            self._report.note(phrase.line.number, "doubt", message)
        return names[1:]

    def _send(self, phrase: Phrase, stacks: list[Token], names: list[Meaning]) -> None:
        """Stacks that stand before their territory."""
        line, here = phrase.line.number, self._opening
        is_own = here and here.line == line and not here.has_units
        if here and is_own and len(stacks) > 1:
            # "Land: 1 Inf, 1 Sub in Sea" sends only the ship away.
            ashore = [stack for stack in stacks if stack.meaning.unit not in self._game.ships]
            is_on_land = here.names[0].territory in self._game.owners
            is_to_sea = names[0].territory not in self._game.owners
            if is_to_sea and ashore and is_on_land and len(ashore) < len(stacks):
                stacks[:] = [stack for stack in stacks if stack.meaning.unit in self._game.ships]
                self._put(phrase, ashore)
            elif here.names[0].territory not in (None, names[0].territory):
                text = quoted(phrase.line.text[stacks[0].start : stacks[-1].end])
                self._report.note(line, "doubt", f'put all of {text} in "{names[0]}"')
        if here and not here.has_units:
            self.close(is_firm=not is_own or self._owners.heading == here.names[0].nation)
            if is_own:
                self._opening = _Opening(here.names, line=line, has_units=True, is_row=True)
        elif here and here.line != line:
            self.close()
        self.placer.place(phrase, stacks, Destination(names), in_brackets=self._brackets > 0)
        stacks.clear()

    def _put(self, phrase: Phrase, stacks: list[Token]) -> None:
        """Stacks that follow their territory."""
        opening, line = self._opening, phrase.line.number
        if not stacks:
            return
        if opening and opening.vague_text:
            opening.names = [Meaning(unknown=opening.vague_text.rstrip(" :-"))]
        if opening and opening.line < line and opening.is_row and not self._leads_on:
            if not opening.names[0].unknown:
                message = (
                    f'this line names no place; put its units in "{opening.names[0]}", as above'
                )
                self._report.note(line, "doubt", message)
        elif opening and opening.line == line:
            opening.is_row = True
        if opening:
            opening.has_units = True
        destination = opening or Destination([])
        self.placer.place(phrase, stacks, destination, in_brackets=self._brackets > 0)
        stacks.clear()
