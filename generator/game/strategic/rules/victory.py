"""Ends the game when a side holds the areas that it needs."""

from collections.abc import Iterable

from generator.base.english import listed
from generator.game.strategic.rules.diplomacy import Status, has_status
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.rules.wording import people
from generator.model.rule_language import (
    AllOf,
    Announce,
    AnyOf,
    Attacked,
    Block,
    FirstOf,
    Flag,
    News,
    Not,
    Owns,
    SetFlag,
    Turns,
    Win,
)
from generator.model.rulebook import Moment, Note, Objective, Rulebook
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Victory

VICTORY = "Victory"
# Players may play on after a victory, and are then left alone.
_DECIDED = Flag("The game is decided")


def add_victory(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    ways: list[Block] = []
    lines = []
    for key, victory in scenario.settings.victory.items():
        winners = players(scenario.powers_of(victory.side))
        count = victory.count or len(victory.holds)
        goal = listed(victory.holds)
        if count < len(victory.holds):
            goal = f"{count} of {goal}"
        if victory.from_turn > 1:
            goal += f" at the end of {scenario.turn_name(victory.from_turn)}"
        reached = (Owns(winners, victory.holds, count), Turns(victory.from_turn))
        told = Win(winners, f"victory {key}", f"Victory for the {victory.side}, by holding {goal}.")
        win = Block(
            f"Victory for the {victory.side}", (SetFlag(_DECIDED), told), (*reached, Not(_DECIDED))
        )
        ways += [*_reprieve(situation, book, key, victory, win), win]
        lines.append(f"{victory.side}: hold {goal}.")
        book.objectives.append(Objective(f"victory {key}", VICTORY, lines[-1], AllOf(reached)))
    if ways:
        book.at(scenario.powers[-1].player, Moment.ROUND_END, FirstOf(tuple(ways)))
        lines.insert(
            0, "A side wins by meeting one of these when a round ends. The earlier one counts."
        )
        if len(ways) > len(scenario.settings.victory):
            lines.append(
                "A power that fights on without one of these capitals first gets a turn to strike "
                "back. The game then ends after its battles, unless it has succeeded."
            )
        book.notes.append(Note(VICTORY, tuple(lines)))


def _reprieve(
    situation: Situation, book: Rulebook, key: str, victory: Victory, win: Block
) -> list[Block]:
    """A power that lost its capital after its own turn would otherwise never move again."""
    powers = situation.scenario.powers if situation.rules.capitals else ()
    just_fallen = {
        loser: AllOf((has_status(loser, Status.CAPITAL_LOST), AnyOf(assaults)))
        for place, loser in enumerate(powers)
        if loser.side != victory.side and loser.capital in victory.holds
        if (assaults := _assaults(loser, (p for p in powers[place:] if p.side == victory.side)))
    }
    if not just_fallen:
        return []
    looms = Flag(f"Victory {key} looms")
    verdict = (win, Block("The war goes on", (SetFlag(looms, False),)))
    book.at(
        list(just_fallen)[-1].player,
        Moment.AFTER_BATTLES,
        News(Weight.SMALL_NEWS, (looms,), verdict),
    )
    told = Announce(
        f"reprieve {key}",
        f"The {victory.side} will win, unless {people(*just_fallen, conjunction='or')} retake "
        f"{listed((loser.city for loser in just_fallen), 'or')} in the turn that follows.",
    )
    when = (*win.when, AnyOf(tuple(just_fallen.values())))
    return [Block(f"Victory looms for the {victory.side}", (told, SetFlag(looms)), when)]


def _assaults(loser: Nation, captors: Iterable[Nation]) -> tuple[Attacked, ...]:
    return tuple(Attacked(captor.player, (loser.capital,)) for captor in captors)
