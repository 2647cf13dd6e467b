"""Minors that join the side they lean to on a fixed turn."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.handover import join_side
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import Announce, Block, News, Owns, Provided, Turns
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.model import Nation


def add_schedule(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    by_turn: dict[int, list[Nation]] = {}
    for name, turn in situation.rules.schedule.items():
        minor = scenario.nations[name]
        by_turn.setdefault(turn, []).append(minor)
    if not by_turn:
        return
    for turn, minors in by_turn.items():
        book.at(scenario.powers[0].player, Moment.TURN_START, _joinings(situation, minors, turn))
    lines = (
        "At the start of these turns, whatever is still neutral of a minor joins the side that it "
        "leans to.",
        *(
            sentence(f"{scenario.turn_name(turn)}: {listed(minor.name for minor in minors)}")
            for turn, minors in sorted(by_turn.items())
        ),
    )
    book.notes.append(Note("The schedule", lines))


def _joinings(situation: Situation, minors: list[Nation], turn: int) -> News:
    """One message names them all; the history tells of each."""
    sides = [
        f"{listed(names)} joins the {side}"
        for side in situation.scenario.sides
        if (names := [minor.name for minor in minors if minor.side == side])
    ]
    told = Announce(
        f"schedule {turn} {' '.join(players(minors))}",
        f"It is {situation.scenario.turn_name(turn)}.\n"
        + "\n".join(f"What is still neutral of {joining}." for joining in sides),
    )
    land = tuple(area for minor in minors for area in minor.territories)
    announcement = Block(f"The schedule for turn {turn}", (told,), when=(Turns(turn, turn),))
    due = (Turns(turn), Owns(players(minors), land))
    joinings = (_joins(situation, minor) for minor in minors)
    return News(Weight.MINOR_TAKES_A_SIDE, due, (announcement, *joinings))


def _joins(situation: Situation, minor: Nation) -> Provided:
    joins = join_side(situation, minor, minor.side, f"{minor.player} keep to the schedule")
    return Provided((Owns((minor.player,), minor.territories),), (joins,))
