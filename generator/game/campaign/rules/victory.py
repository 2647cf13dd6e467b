"""Points for cities and fortresses, and the winner after the last turn."""

from generator.base.english import listed
from generator.game.campaign.markers import Marker, Purpose
from generator.game.campaign.rules.record_box import award, holds, points_text, take
from generator.game.campaign.setup import CampaignSetup, names, worth
from generator.model.hex_map import Hex
from generator.model.rule_language import Block, FirstOf, ForEach, Owns, Turns, Win
from generator.model.rulebook import Moment, Note, Objective, Rulebook

_SCORE_BITS = 20


def add_victory(setup: CampaignSetup, book: Rulebook) -> None:
    prizes: dict[int, list[Hex]] = {}
    for hex in setup.held_by(setup.defender):
        if points := worth(hex, setup.settings.victory):
            prizes.setdefault(points, []).append(hex)
    prizes = dict(sorted(prizes.items(), reverse=True))

    for points, hexes in prizes.items():
        for player in (setup.attacker, setup.defender):
            held = ForEach(Owns((player,), names(hexes)))
            score = Block(
                f"{player} score for a hex worth {points}", award(player, points), (held,)
            )
            book.at(setup.defender, Moment.ROUND_END, score)
        book.objectives += [
            Objective(
                f"hex {hex.number}",
                f"Held by the {setup.attacker}",
                f"{hex.name}: {points_text(points)} a turn",
                Owns((setup.attacker,), (hex.name,)),
            )
            for hex in hexes
        ]
    book.at(setup.defender, Moment.ROUND_END, _verdict(setup))
    book.notes.insert(0, _note(setup, prizes))


def _verdict(setup: CampaignSetup) -> Block:
    """Equal scores cancel, a power of two at a time, so that only the lead is left."""
    last, sides = setup.settings.victory.last_turn, (setup.attacker, setup.defender)
    tokens = [Marker(Purpose.POINT, player).name for player in sides]
    cancelling = (
        Block(
            f"{2**bit} points of each side cancel",
            tuple(take(token, 2**bit) for token in tokens),
            tuple(holds(token, 2**bit) for token in tokens),
        )
        for bit in reversed(range(_SCORE_BITS))
    )

    def wins(player: str, key: str, how: str) -> tuple[Win]:
        ending = f"The campaign ends with {setup.campaign.turn_name(last)}."
        return (Win((player,), key, f"{ending} The {player} win, {how}."),)

    ahead = (
        Block(
            f"{player} win",
            wins(player, f"victory {player}", "with more victory points"),
            (holds(token, 1),),
        )
        for player, token in zip(sides, tokens, strict=True)
    )
    tie = Block(
        "The scores are level", wins(setup.defender, "victory on a tie", "as the scores are level")
    )
    return Block("The campaign ends", (*cancelling, FirstOf((*ahead, tie))), (Turns(last, last),))


def _note(setup: CampaignSetup, prizes: dict[int, list[Hex]]) -> Note:
    last = setup.campaign.turn_name(setup.settings.victory.last_turn)
    lines = (
        f"The game ends after {last}. The side with more victory points wins, and a tie goes to "
        f"the {setup.defender}.",
        *(
            f"After each turn, whoever holds one of these scores {points_text(points)} for it: "
            f"{listed(names(hexes))}."
            for points, hexes in prizes.items()
        ),
        'The score stands in the box beside the board, and as "PUs" in the Players or Stats tab. '
        "When the game ends, the box keeps only the winner's lead.",
    )
    return Note("Victory", lines)
