"""Attacks above the stacking limit, and the way through the hex that they have won."""

from generator.game.campaign.markers import Purpose, marker
from generator.game.campaign.rules.record_box import (
    TALLY,
    award,
    cancelling,
    holds,
    points_text,
    put,
    take,
)
from generator.game.campaign.rules.seats import known_to_be_the_ai
from generator.game.campaign.setup import CampaignSetup
from generator.model.attachment import joined
from generator.model.rule_language import (
    Announce,
    AnyOf,
    Attacked,
    Block,
    ForEach,
    HasUnits,
    Not,
    SetPlayerOption,
    Statement,
)
from generator.model.rulebook import Moment, Note, Rulebook

_MOST_FINED = 15


def add_stacking(setup: CampaignSetup, book: Rulebook) -> None:
    for side in setup.campaign.sides:
        if setup.stacks(side.player):
            _open_breaches(setup, book, side.player)
    book.notes.append(_note(setup))


def most_in_a_hex(setup: CampaignSetup, limit: int) -> int:
    """The winners of an attack, and a full stack on its way through."""
    return limit * (setup.settings.stacking.attack + 1)


def _open_breaches(setup: CampaignSetup, book: Rulebook, player: str) -> None:
    """The engine has one limit for passing and for stopping, so stopping is fined instead."""
    stacks, everywhere = setup.stacks(player).values(), tuple(setup.owners)
    crowd, enemy = marker(setup, Purpose.CROWD).name, setup.enemy_of(player)

    def limits(is_lifted: bool) -> tuple[SetPlayerOption, ...]:
        values = (
            joined(most_in_a_hex(setup, limit) if is_lifted else limit, "owned", types)
            for types, limit in stacks
        )
        return tuple(SetPlayerOption(player, "movementLimit", value) for value in ("", *values))

    def counted(token: str) -> tuple[Block, ...]:
        over = (HasUnits((player,), everywhere, types, limit + 1) for types, limit in stacks)
        return tuple(Block("A hex is overstacked", (put(token, 1),), (ForEach(o),)) for o in over)

    # One more than the count, so that the token also tells that the limit is lifted.
    lifting: tuple[Statement, ...] = (*limits(is_lifted=True), put(crowd, 1), *counted(crowd))
    full = AnyOf(tuple(HasUnits((player,), everywhere, types, limit) for types, limit in stacks))
    # The AI plans no moves through a breach, and would only pile its units up.
    when = (Not(known_to_be_the_ai(player)), Attacked(player, everywhere), full)
    book.at(player, Moment.AFTER_BATTLES, Block("Reserves may pass through", lifting, when))

    points = setup.settings.stacking.points
    news = Announce(
        f"overstacked {player}",
        f"The {player} have overstacked in their non-combat move.\n"
        f"The {enemy} score {points_text(points)} for each such hex.",
    )
    fines = (
        Block("Overstacking is fined", award(setup, enemy, points), (holds(TALLY, count),))
        for count in range(1, _MOST_FINED + 1)
    )
    judged: tuple[Statement, ...] = (
        put(TALLY, 1),
        *counted(TALLY),
        *cancelling("The winners may stay", (TALLY, crowd), 4 * _MOST_FINED),
        Block("Overstacking", (news, *fines), (holds(TALLY, 1),)),
        take(TALLY),
    )
    body = (*limits(is_lifted=False), *(judged if points else ()), take(crowd))
    book.at(
        player, Moment.AFTER_NONCOMBAT_MOVE, Block("The limit returns", body, (holds(crowd, 1),))
    )


def _note(setup: CampaignSetup) -> Note:
    rule = setup.settings.stacking
    cost = points_text(rule.points)
    fine = f" Each further hex that is overstacked when that move ends gives the enemy {cost}."
    lines = (
        f"A hex holds {rule.divisions} divisions or corps and {rule.smaller} smaller ground units "
        "of each side. No unit may enter or pass through a hex that is full.",
        f"Attacks add up: {rule.attack * rule.divisions} divisions and "
        f"{rule.attack * rule.smaller} smaller units may attack one hex, from any number of "
        "hexes, with any number of aircraft.",
        "The winners may leave a hex overstacked. They all stay and all defend it, at no cost, "
        "and it counts as full until enough of them have left.",
        "In the non-combat move after a battle, your units may pass through full and overstacked "
        f"hexes, so reserves can follow through a breach.{fine if rule.points else ''}",
    )
    return Note("Stacking", lines)
