"""What the engine's convoy zones need in a game in which powers enter and leave the war."""

from generator.game.strategic.rules.diplomacy import Status, has_status, is_in_game
from generator.game.strategic.rules.entry import wake
from generator.game.strategic.rules.news import Weight, weigh
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.wording import people
from generator.model.rule_language import NOBODY, Assign, Block, News, Owns
from generator.model.rulebook import Moment, Rulebook
from generator.scenario.strategic.model import Nation


def add_convoy_rules(situation: Situation, book: Rulebook) -> None:
    convoys = situation.rules.convoys.items()
    for power in situation.scenario.powers:
        if zones := tuple(zone for zone, convoy in convoys if convoy.power == power.name):
            _restore(situation, book, power, zones)
            for enemy in situation.enemies_of(power):
                if situation.starts_at_peace(enemy):
                    _spare(book, power, enemy, zones)
                if situation.starts_at_peace(power):
                    _go_to_war(situation, book, power, enemy, zones)


def _restore(situation: Situation, book: Rulebook, power: Nation, zones: tuple[str, ...]) -> None:
    """A move wins a zone only from an enemy, and a disbanded captor leaves it to nobody."""
    strangers = (
        other
        for other in situation.scenario.powers
        if other.side != power.side and not situation.are_enemies(power, other)
    )
    holders = (NOBODY, *players((*situation.allies_of(power), *strangers)))
    restored = tuple(Assign(zone, holder, power.player) for zone in zones for holder in holders)
    in_play = (is_in_game(power),)
    name = f"Convoys of the {power.player} sail again"
    book.apart(power.player, Moment.TURN_START, Block(name, restored, in_play))


def _spare(book: Rulebook, power: Nation, enemy: Nation, zones: tuple[str, ...]) -> None:
    """The engine has ships take the zone in which they lie, even those of a power at peace."""
    returned = tuple(Assign(zone, enemy.player, power.player) for zone in zones)
    when = (has_status(enemy, Status.AT_PEACE), is_in_game(power))
    name = f"The {enemy.player} let convoys of the {power.player} pass"
    book.apart(enemy.player, Moment.AFTER_BATTLES, Block(name, returned, when))


def _go_to_war(
    situation: Situation, book: Rulebook, power: Nation, enemy: Nation, zones: tuple[str, ...]
) -> None:
    """The engine names no defender of a zone without ships, so this is no attack to it."""
    cause = f"{people(enemy)} have taken a convoy zone"
    woken = wake(situation, power, f"convoy taken by {enemy.player}", cause)
    when = (has_status(power, Status.AT_PEACE), Owns((enemy.player,), zones))
    weight = weigh(situation, Weight.POWER_ENTERS, power)
    book.at(enemy.player, Moment.AFTER_BATTLES, News(weight, when, (woken,)))
