"""Units that can be bought only from some turn on."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import people, wrapped
from generator.model.rule_language import Announce, Block, News, Offer, Turns
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.model import Nation, StrategicScenario


def add_new_units(situation: Situation, book: Rulebook) -> None:
    """They start on the lists and are taken off at once, so that no list is empty in the XML."""
    scenario = situation.scenario
    late = {name: u.from_turn for name, u in scenario.settings.units.items() if u.comes_later}
    if not late:
        return
    first, lines = scenario.powers[0].player, []
    withheld = tuple(Offer(unit, is_for_sale=False) for unit in late)
    book.apart(first, Moment.GAME_START, Block("Not yet for sale", withheld))
    for turn in sorted(set(late.values())):
        units = [unit for unit in late if late[unit] == turn]
        text = sentence(f"from {scenario.turn_name(turn)}, {_who_buys(scenario, units)}")
        arrival = Block(
            "New units", (Announce(f"new units {turn}", wrapped(text)), *map(Offer, units))
        )
        book.at(first, Moment.TURN_START, News(Weight.NEW_UNITS, (Turns(turn, turn),), (arrival,)))
        lines.append(text)
    if scenario.settings.rules.bids is not None:
        lines.append("No bid can be spent on these.")
    book.notes.append(Note("New units", tuple(lines)))


def _who_buys(scenario: StrategicScenario, units: list[str]) -> str:
    by_buyers: dict[tuple[Nation, ...], list[str]] = {}
    for name in units:
        unit = scenario.settings.units[name]
        buyers = tuple(power for power in scenario.powers if unit.is_sold_to(power.name))
        by_buyers.setdefault(buyers, []).append(name)
    return "; ".join(
        f"{'every power' if buyers == scenario.powers else people(*buyers)} can buy {listed(own)}"
        for buyers, own in by_buyers.items()
    )
