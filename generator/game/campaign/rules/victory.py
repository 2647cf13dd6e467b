"""Points for the hexes that a side holds, and the winner."""

from collections.abc import Iterator

from generator.base.english import listed
from generator.game.campaign.markers import Purpose, marker
from generator.game.campaign.rules.record_box import (
    TALLY,
    award,
    cancelling,
    holds,
    holds_exactly,
    points_text,
    put,
    take,
)
from generator.game.campaign.setup import CampaignSetup
from generator.model.rule_language import (
    AllOf,
    Announce,
    AnyOf,
    Block,
    Condition,
    FirstOf,
    Flag,
    Known,
    Not,
    Owns,
    SetFlag,
    Statement,
    Turns,
    Win,
)
from generator.model.rulebook import Moment, Note, Objective, Rulebook

_OVER = Flag("The campaign is over")
_HIGHEST_LEAD = 2**16 - 1


def add_victory(setup: CampaignSetup, book: Rulebook) -> None:
    attacker, sides = setup.attacker, (setup.attacker, setup.defender)
    prizes: dict[int, list[str]] = {}
    for number, points in setup.prizes.items():
        name = setup.map.hexes[number].name
        prizes.setdefault(points, []).append(name)
        text, held = f"{name}: {points_text(points)} a turn", Owns((attacker,), (name,))
        book.objectives.append(Objective(f"hex {number}", f"Held by the {attacker}", text, held))

    zeros = (put(marker(setup, Purpose.NO_POINTS, player).name, 1) for player in sides)
    head_start = award(setup, attacker, setup.settings.victory.head_start)
    book.at(attacker, Moment.GAME_START, Block("The score is set", (*zeros, *head_start)))
    body: tuple[Statement, ...] = (
        *_counting(attacker, prizes),
        *_scoring(setup),
        *cancelling("Equal points cancel", [_lead(setup, side) for side in sides], _HIGHEST_LEAD),
        *_early_verdicts(setup),
        _last_verdict(setup),
        take(TALLY),
    )
    book.at(setup.defender, Moment.ROUND_END, Block("The turn is scored", body, (Not(_OVER),)))
    book.notes.insert(0, _note(setup, prizes))


def _counting(attacker: str, prizes: dict[int, list[str]]) -> Iterator[Block]:
    """Leaves a tally for each point that the attacker's hexes are worth."""
    for points, hexes in prizes.items():
        for count in range(1, len(hexes) + 1):
            held, more = (Owns((attacker,), tuple(hexes), n) for n in (count, count + 1))
            exactly = (held, Not(more)) if count < len(hexes) else (held,)
            yield Block(f"Hexes worth {points}", (put(TALLY, count * points),), exactly)


def _scoring(setup: CampaignSetup) -> Iterator[Block]:
    """A message is fixed text, so there is one for each way in which the points can be shared."""
    attacker, defender, total = setup.attacker, setup.defender, sum(setup.prizes.values())
    for won in range(total + 1) if total else ():
        news = Announce(
            f"score {won} to {total - won}",
            f"For the hexes that they hold, the {attacker} score {points_text(won)} "
            f"and the {defender} {total - won}.\n"
            "The Resources tab has the totals, and the Objectives tab the hexes.",
        )
        gains = (*award(setup, attacker, won), *award(setup, defender, total - won))
        yield Block("Points for hexes", (news, *gains), holds_exactly(TALLY, won))


def _lead(setup: CampaignSetup, player: str) -> str:
    return marker(setup, Purpose.LEAD, player).name


def _leads_by(setup: CampaignSetup, player: str, points: int) -> Condition:
    """At least so many, which may be less than none. Equal points must have cancelled."""
    if points > 0:
        return holds(_lead(setup, player), points)
    return Not(holds(_lead(setup, setup.enemy_of(player)), 1 - points))


def _ending(player: str, key: str, text: str, *when: Condition) -> Block:
    return Block(f"{player} win", (SetFlag(_OVER), Win((player,), key, text)), when)


def _early_verdicts(setup: CampaignSetup) -> Iterator[Block]:
    scoring, total = setup.settings.victory, sum(setup.prizes.values())
    if (margin := scoring.decided_by) is None:
        return
    attacker, defender = setup.attacker, setup.defender
    for turn in range(1, scoring.last_turn):
        left = scoring.last_turn - turn
        on_course = (
            AllOf(
                (
                    *([Known(f"Hexes worth {won}", holds(TALLY, won))] if won else []),
                    _leads_by(setup, attacker, margin - left * (2 * won - total)),
                )
            )
            for won in range(total + 1)
        )
        out_of_reach = _leads_by(setup, defender, margin + left * total)
        endings = tuple(
            _ending(
                player,
                f"decided for the {player}",
                f"The campaign is decided, and the {player} win.\n"
                f"{how}, they would end {points_text(margin)} ahead or more.",
                when,
            )
            for player, how, when in (
                (attacker, "Just by keeping what they hold", AnyOf(tuple(on_course))),
                (defender, "Even if they lost every hex", out_of_reach),
            )
        )
        yield Block("Is it decided", endings, (Turns(turn, turn),))


def _last_verdict(setup: CampaignSetup) -> Block:
    last = setup.settings.victory.last_turn
    ends = f"The campaign ends with {setup.campaign.turn_name(last)}."
    ahead = (
        _ending(
            player,
            f"victory {player}",
            f"{ends} The {player} win, with more Victory Points.",
            _leads_by(setup, player, 1),
        )
        for player in (setup.attacker, setup.defender)
    )
    level = f"{ends} The {setup.defender} win, as the scores are level."
    verdict = FirstOf((*ahead, _ending(setup.defender, "victory on a tie", level)))
    return Block("The campaign ends", (verdict,), (Turns(last, last),))


def _note(setup: CampaignSetup, prizes: dict[int, list[str]]) -> Note:
    scoring, attacker, defender = setup.settings.victory, setup.attacker, setup.defender
    lines = [
        f"The game ends after {setup.campaign.turn_name(scoring.last_turn)}. The side with more "
        f"Victory Points wins, and a tie goes to the {defender}.",
        *(
            f"After each turn, whoever holds one of these scores {points_text(points)} for it: "
            f"{listed(hexes)}."
            for points, hexes in prizes.items()
        ),
    ]
    if scoring.head_start:
        lines.append(f"The {attacker} begin with {points_text(scoring.head_start)}.")
    if scoring.decided_by:
        lines.append(
            f"The game ends sooner once it is decided. The {attacker} win at once if they would "
            f"end {scoring.decided_by} points ahead just by keeping what they hold, and the "
            f"{defender} if they would do so even after losing every hex."
        )
    lines += [
        "Both scores stand in the Resources tab and in the box beside the board. The status bar "
        "shows that of the side whose turn it is.",
        'TripleA shows other figures, and none is a score. A hex\'s "AI lure" or "Production" only '
        'tells the AI where to go. "TUV" is attack and defence added up. "PUs" are money, of which '
        "there is none here.",
    ]
    return Note("Victory Points", tuple(lines))
