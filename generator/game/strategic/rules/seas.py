"""Keeps the sea in order after what the other rules do to it."""

from generator.game.strategic.rules.diplomacy import Status, has_status
from generator.game.strategic.rules.events import is_due, moments_of
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import (
    NOBODY,
    AnyOf,
    Assign,
    Attacked,
    Block,
    HasUnits,
    News,
    Not,
    Remove,
)
from generator.model.rulebook import Moment, Rulebook


def add_open_seas(situation: Situation, book: Rulebook) -> None:
    """Ships can change hands only in a zone that can be owned, and a victor would then keep it."""
    open_seas = [zone for zone in situation.seas if zone not in situation.rules.convoys]
    for power in situation.scenario.powers:
        released = tuple(Assign(zone, power.player, NOBODY) for zone in open_seas)
        name = f"The {power.player} own no sea"
        book.apart(power.player, Moment.AFTER_BATTLES, Block(name, released))


def add_lost_cargo(situation: Situation, book: Rulebook) -> None:
    """Troops whose transport was disbanded or changed sides would stand in the sea for ever."""
    scenario, cargo = situation.scenario, situation.cargo_types
    if not (cargo and situation.transport_types):
        return
    drownings = tuple(
        Block(
            f"Troops are adrift in {zone}",
            (Remove(team, (zone,), cargo),),
            when=(
                HasUnits(team, (zone,), cargo),
                Not(HasUnits(team, (zone,), situation.transport_types)),
            ),
        )
        for team in (players(scenario.powers_of(side)) for side in scenario.sides)
        for zone in situation.seas
    )
    is_out = AnyOf(tuple(has_status(power, Status.OUT) for power in scenario.powers))
    search = Block("A power is out", (Block("Troops look for their ships", drownings),), (is_out,))
    for power in scenario.powers if situation.rules.capitals else ():
        capitals = tuple(enemy.capital for enemy in situation.enemies_of(power))
        stormed = (Attacked(power.player, capitals),)
        book.at(power.player, Moment.AFTER_BATTLES, News(Weight.SMALL_NEWS, stormed, (search,)))
    for name, event in scenario.settings.events.items():
        for power, moment in moments_of(situation, event) if event.then.collapses else ():
            due = is_due(situation, name)
            book.at(power.player, moment, News(Weight.SMALL_NEWS, due, (search,)))
