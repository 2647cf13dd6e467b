"""Ends the game when a side holds the areas that it needs."""

from collections.abc import Iterable

from generator.base.english import listed
from generator.game.strategic.rules.diplomacy import Status, has_status
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.wording import people, some_of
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

VICTORY = "Victory"
# Players may play on after a victory, and are then left alone.
_DECIDED = Flag("The game is decided")
_INCOME_CAVEAT = (
    "Income is looked at last. It is the side's total under Production in the Players tab, and is "
    "not in the Objectives tab."
)
_CONVOY_CAVEAT = (
    "A convoy zone counts towards the income of the side that holds it, even if it pays nobody and "
    "the Players tab leaves it out."
)


def add_victory(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    ways: list[Block] = []
    lines, has_reprieve = [], False
    for key, victory in scenario.victories.items():
        if victory.income:
            lines.append(f"{victory.side}: hold an income of {victory.income} IPC.")
            continue
        winners = players(scenario.powers_of(victory.side))
        areas = victory.holds or situation.rules.victory_cities
        count = victory.count or victory.cities or len(areas)
        goal = some_of(areas, count)
        if victory.cities:
            goal = f"{count} of the {len(areas)} victory cities"
        if victory.from_turn > 1:
            goal += f" at the end of {scenario.turn_name(victory.from_turn)}"
        reached = (Owns(winners, areas, count), Turns(victory.from_turn))
        told = Win(winners, f"victory {key}", f"Victory for the {victory.side}, by holding {goal}.")
        win = Block(
            f"Victory for the {victory.side}", (SetFlag(_DECIDED), told), (*reached, Not(_DECIDED))
        )
        reprieve = _reprieve(situation, book, key, victory.side, areas, win)
        ways += [*reprieve, win]
        has_reprieve |= bool(reprieve)
        lines.append(f"{victory.side}: hold {goal}.")
        book.objectives.append(Objective(f"victory {key}", VICTORY, lines[-1], AllOf(reached)))
    if ways:
        book.at(scenario.powers[-1].player, Moment.ROUND_END, FirstOf(tuple(ways)))
    if lines:
        lines.insert(
            0, "A side wins by meeting one of these when a round ends. The earlier one counts."
        )
        if has_reprieve:
            lines.append(
                "A power that fights on without one of these capitals first gets a turn to strike "
                "back. The game then ends after its battles, unless it has succeeded."
            )
        by_income = any(victory.income for victory in scenario.victories.values())
        caveats = (_INCOME_CAVEAT, *(_CONVOY_CAVEAT,) * bool(situation.rules.convoys))
        book.notes.append(Note(VICTORY, tuple(lines), caveats if by_income else ()))


def _reprieve(
    situation: Situation, book: Rulebook, key: str, side: str, areas: tuple[str, ...], win: Block
) -> list[Block]:
    """A power that lost its capital after its own turn would otherwise never move again."""
    powers = situation.scenario.powers if situation.rules.capitals else ()
    just_fallen = {
        loser: AllOf((has_status(loser, Status.CAPITAL_LOST), AnyOf(assaults)))
        for place, loser in enumerate(powers)
        if loser.side != side and loser.capital in areas
        if (assaults := _assaults(loser, (p for p in powers[place:] if p.side == side)))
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
        f"The {side} will win, unless {people(*just_fallen, conjunction='or')} retake "
        f"{listed((loser.city for loser in just_fallen), 'or')} in the turn that follows.",
    )
    when = (*win.when, AnyOf(tuple(just_fallen.values())))
    return [Block(f"Victory looms for the {side}", (told, SetFlag(looms)), when)]


def _assaults(loser: Nation, captors: Iterable[Nation]) -> tuple[Attacked, ...]:
    return tuple(Attacked(captor.player, (loser.capital,)) for captor in captors)
