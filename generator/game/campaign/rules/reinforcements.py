"""Counters that arrive on later turns: in a hex, or in the place of others."""

from collections.abc import Iterable

from generator.base.english import listed
from generator.game.campaign.plain_names import full_name, spelled_out
from generator.game.campaign.rules.news import Weight
from generator.game.campaign.setup import CampaignSetup, Posting, names
from generator.game.campaign.unit_types import CounterType
from generator.model.hex_map import Hex
from generator.model.rule_language import (
    Announce,
    Block,
    Condition,
    Deploy,
    FirstOf,
    HasUnits,
    News,
    Not,
    Owns,
    Remove,
    SetUnitOption,
    Turns,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.order_of_battle.model import Arm

_MOST_HEXES_TRIED = 25


def add_reinforcements(setup: CampaignSetup, book: Rulebook) -> None:
    due: dict[tuple[int, str], list[Posting]] = {}
    for posting in setup.postings:
        if 0 < posting.counter.turn <= setup.settings.victory.last_turn:
            due.setdefault((posting.counter.turn, posting.kind.player), []).append(posting)
    lines = []
    for (turn, player), postings in sorted(due.items()):
        conversions = dict(
            _conversion(setup, posting) for posting in postings if posting.counter.replaces
        )
        arrivals = (
            arrival(setup, posting.kind.name, player, posting.hexes, _stack_of(setup, posting.kind))
            for posting in postings
            if not posting.counter.replaces
        )
        schedule = [_told(posting) for posting in postings]
        heading = f"Reinforcements for the {player} on {setup.campaign.turn_name(turn)}"
        # The history panel runs the lines of a long message together.
        news = f"{heading}:\n" + ";\n".join(schedule)
        news += ".\nAny whose hex or old units are lost do not come."
        name, now = f"Reinforcements of turn {turn}", (Turns(turn, turn),)
        book.at(player, Moment.INITIAL_PHASE, Block(name, (*arrivals, *conversions), now))
        told = Block(name, (Announce(f"reinforcements {player} {turn}", news, (player,)),))
        book.at(player, Moment.BEFORE_COMBAT_MOVE, News(Weight.REINFORCEMENTS, now, (told,)))
        if conversions:
            book.at(player, Moment.AFTER_MOBILISATION, Block(name, (*conversions.values(),), now))
        lines.append(f"{heading}: {'; '.join(schedule)}.")
    if lines:
        caveats = (
            "A unit arrives in the first of its hexes that its side holds, with room and without "
            "enemy troops; if there is none, it is lost.",
            "A replacement appears where the first unit named stands, even beyond the stacking "
            "limit. The others leave from wherever they are. If one is lost, nothing changes.",
        )
        book.notes.append(Note("Reinforcements", tuple(lines), caveats))


def arrival(
    setup: CampaignSetup,
    unit: str,
    player: str,
    hexes: Iterable[Hex],
    stack: tuple[tuple[str, ...], int] | None = None,
) -> FirstOf:
    """Puts a unit in the first hex that is safe, and that holds less than a `stack` of its kind."""
    enemy = setup.enemy_of(player)

    def attempt(here: tuple[str]) -> Block:
        room = (Not(HasUnits((player,), here, *stack)),) if stack else ()
        safe: tuple[Condition, ...] = (Owns((player,), here), Not(HasUnits((enemy,), here)), *room)
        return Block("A unit arrives", (Deploy(player, *here, ((unit, 1),)),), safe)

    return FirstOf(tuple(attempt((name,)) for name in names(hexes)[:_MOST_HEXES_TRIED]))


def _stack_of(setup: CampaignSetup, kind: CounterType) -> tuple[tuple[str, ...], int] | None:
    return setup.stacks(kind.player).get(kind.is_division) if kind.arm is Arm.GROUND else None


def _conversion(setup: CampaignSetup, posting: Posting) -> tuple[Block, Block]:
    """The first old unit creates the new one in the mobilisation step; then the old ones leave."""
    replaced = posting.kind.army.order.replaced_by(posting.counter)
    old = [
        names((earlier.kind, *earlier.kind.weakened))
        for gone in replaced
        for earlier in setup.postings
        if earlier.counter is gone
    ]
    player, everywhere = (posting.kind.player,), tuple(setup.owners)
    alive: tuple[Condition, ...] = ()
    if len(old) > 1:
        alive = tuple(HasUnits(player, everywhere, steps) for steps in old)
    name = f"Mobilisation of the {spelled_out(posting.counter)}"
    creates = SetUnitOption(old[0], "createsUnitsList", f"1:{posting.kind.name}")
    leave = Remove(player, (), tuple(unit for steps in old for unit in steps))
    return Block(name, (creates,), alive), Block(name, (leave,), alive)


def _told(posting: Posting) -> str:
    counter = posting.counter
    if replaced := posting.kind.army.order.replaced_by(counter):
        return f"{full_name(counter)} in place of {listed(map(full_name, replaced))}"
    return f"{full_name(counter)} {' and '.join(map(str, counter.placement))}".strip()
