"""The die for one fallen capital. A trigger can only pass or fail, so it is asked as questions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.game.strategic.rules import handover
from generator.game.strategic.rules.diplomacy import Status, has_status, set_status
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    Announce,
    Block,
    Compound,
    Condition,
    FirstOf,
    Provided,
    Statement,
)
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Capitals, ForcesFate, Outcome, TreasuryFate

# An ally who could inherit, and what must hold for it to do so.
Heirs = Mapping[Nation, tuple[Condition, ...]]


class _Fate(NamedTuple):
    treasury: TreasuryFate | None
    forces: ForcesFate


# The engine quotes these in its dialog for a roll.
_QUESTIONS: Mapping[str, Callable[[_Fate], bool]] = {
    "Is the treasury of the {} captured": lambda fate: fate.treasury is TreasuryFate.CAPTURED,
    "Does the treasury of the {} reach an ally": lambda fate: fate.treasury is TreasuryFate.ALLY,
    "Do the {} fight on": lambda fate: fate.forces is ForcesFate.FIGHT_ON,
    "Do the {} join an ally": lambda fate: fate.forces is ForcesFate.ALLY,
    "Do the {} go over to the enemy": lambda fate: fate.forces is ForcesFate.CAPTOR,
}


@dataclass(frozen=True)
class Fall:
    situation: Situation
    victim: Nation
    captor: Nation
    heirs: Heirs
    undecided: Status
    """The victim's status until its fate, whichever that is, changes it."""

    def roll(self, rule: Capitals) -> Provided:
        return self._if_undecided([self._fate(outcome) for outcome in rule.die.values()])

    def _fate(self, outcome: Outcome) -> _Fate:
        """No roll is spent on a difference that this victim would not feel."""
        if self.victim.is_power:
            return _Fate(outcome.treasury, outcome.forces)
        # A minor has no turn of its own, so it fights on as part of a power.
        forces = ForcesFate.FIGHT_ON if outcome.forces is ForcesFate.ALLY else outcome.forces
        return _Fate(outcome.treasury if self.victim.treasury else None, forces)

    def _if_undecided(self, faces: Sequence[_Fate]) -> Provided:
        return Provided((has_status(self.victim, self.undecided),), self._decide(faces))

    def _decide(self, faces: Sequence[_Fate]) -> tuple[Compound, ...]:
        for question, is_yes in _QUESTIONS.items():
            yes = [face for face in faces if is_yes(face)]
            no = [face for face in faces if not is_yes(face)]
            if yes and no:
                match self._decide(yes):
                    # A call to a lone block would only add a line to the history.
                    case (Block(body=body),) | body:
                        name, odds = question.format(self.victim.player), (len(yes), len(faces))
                        return (Block(name, body, odds=odds), self._if_undecided(no))
        return (self._outcome(faces[0]),)

    def _outcome(self, fate: _Fate) -> Compound:
        name = f"{self.victim.city} falls"
        alone = Block(name, self._effects(fate, None))
        as_ally = ForcesFate.ALLY if self.victim.is_power else ForcesFate.FIGHT_ON
        if not self.heirs or (
            fate.treasury is not TreasuryFate.ALLY and fate.forces is not as_ally
        ):
            return alone
        helped = (Block(name, self._effects(fate, ally), able) for ally, able in self.heirs.items())
        return FirstOf((*helped, alone))

    def _effects(self, fate: _Fate, ally: Nation | None) -> tuple[Statement, ...]:
        victim, captor = self.victim, self.captor
        taker = (
            {TreasuryFate.ALLY: ally, TreasuryFate.CAPTURED: captor}.get(fate.treasury)
            if fate.treasury
            else None
        )
        forces, told = self._forces(fate.forces, ally)
        told = f"{people(victim)} {told}"
        if fate.treasury:
            lot = f"goes to {people(taker)}" if taker else "is lost"
            told = f"the treasury {lot}, and {told}"
        names_captor = fate.treasury is TreasuryFate.CAPTURED or fate.forces is ForcesFate.CAPTOR
        key = ["fall", victim.player, *("to", captor.player) * names_captor, *filter(None, fate)]
        news = Announce(
            " ".join(key + ([ally.player] if ally else [])),
            f"{victim.city} has fallen: {told}.",
            None
            if victim.is_power
            else players((captor, ally) if ally else (captor, *self._leader)),
        )
        if victim.is_power:
            money = handover.take_power_treasury(victim, taker or captor, taker is not None)
            return (news, money, forces)
        return (news, forces, *(handover.take_minor_treasury(victim, taker) if taker else ()))

    @property
    def _leader(self) -> list[Nation]:
        return list(self.heirs)[:1]

    def _forces(self, fate: ForcesFate, ally: Nation | None) -> tuple[Block, str]:
        """What happens to the units and areas, and the same in words."""
        situation, victim = self.situation, self.victim
        spent = () if victim.is_power else handover.empty_treasury(victim)

        def pass_to(heir: Nation) -> Block:
            if not victim.is_power:
                return handover.hand_over(situation, victim, heir)
            name = f"{victim.player} join the {heir.player}"
            return Block(name, handover.absorb(situation, victim, heir))

        if fate is ForcesFate.CAPTOR:
            return pass_to(self.captor), f"go over to {people(self.captor)}"
        if fate is ForcesFate.DISBAND:
            gone: handover.Statements = (*handover.disband(situation, victim), *spent)
            told = "lay down their arms, leaving their land open"
            return Block(f"{victim.player} lay down their arms", gone), told
        if ally and fate is ForcesFate.ALLY:
            return pass_to(ally), f"join {people(ally)}"
        if ally and not victim.is_power:
            return pass_to(ally), f"fight on under {people(ally)}"
        alone: handover.Statements = (set_status(victim, Status.CAPITAL_LOST), *spent)
        return Block(f"{victim.player} fight on", alone), "fight on"
