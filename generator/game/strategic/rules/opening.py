"""The first message of a game, and the date of each later round."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.zoom import overview_zoom
from generator.model.rule_language import Announce, Block, Turns
from generator.model.rulebook import Moment, Rulebook

# Each date is a trigger. This many follow the last turn that the terms of victory name.
_TURNS_TO_PLAY_ON = 30


def add_opening(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    first = scenario.powers[0].player
    welcome = Announce("welcome", "\n".join(_welcome(situation)))
    book.apart(first, Moment.GAME_START, Block("The game begins", (welcome,)))
    if not scenario.settings.calendar:
        return
    last = max((victory.from_turn for victory in scenario.settings.victory.values()), default=1)
    for turn in range(2, last + _TURNS_TO_PLAY_ON + 1):
        date = Announce(f"date {turn}", f"It is {scenario.turn_name(turn)}.", to=())
        book.apart(first, Moment.TURN_START, Block(f"Turn {turn}", (date,), (Turns(turn, turn),)))


def _welcome(situation: Situation) -> list[str]:
    scenario, rules = situation.scenario, situation.rules
    paragraphs = [f"Welcome to {scenario.name}. It is {scenario.turn_name(1)}."]
    paragraphs += _recruiting(situation)
    targets = ["a minor"] * bool(rules.attacks and scenario.minors)
    targets += ["a power at peace"] * bool(rules.entry)
    if targets:
        paragraphs.append(sentence(f"attack {' or '.join(targets)}, and it joins your enemies"))
    zoom = overview_zoom(scenario, situation.board)
    overview = f"For an overview, set View > Map Zoom to {zoom}%.\n" if zoom < 100 else ""
    paragraphs.append(f"{overview}The rules are under Help > Game Notes.")
    return [f"{paragraph}\n" for paragraph in paragraphs[:-1]] + paragraphs[-1:]


def _recruiting(situation: Situation) -> list[str]:
    """All get one text, since players who share a screen would be shown each side's."""
    scenario = situation.scenario
    leanings = {minor.side for minor in scenario.minors}
    sides = [side for side in scenario.sides if side in leanings]
    if not (situation.rules.recruiting and sides):
        return []
    how = (
        "To recruit a minor that leans to your side, move a ground unit into it\n"
        "in your non-combat move."
    )
    if len(sides) < len(scenario.sides):
        how = (
            f"Minors lean only to the {listed(sides)}.\n"
            "To recruit one, a power of its side moves a ground unit into it\n"
            "in the non-combat move."
        )
    return [f"{how} Each of its areas is recruited by itself."]
