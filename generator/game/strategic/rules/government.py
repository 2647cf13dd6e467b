"""A government that can be evacuated or captured, and the surrenders that follow."""

from collections.abc import Iterator

from generator.base.english import listed, sentence
from generator.game.strategic.rules.diplomacy import has_not_collapsed, in_the_war
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.points import award, ipc
from generator.game.strategic.rules.seats import played_by_the_ai
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    Announce,
    AnyOf,
    Block,
    Condition,
    Flag,
    HasUnits,
    News,
    Not,
    Owns,
    Pay,
    Provided,
    Remove,
    SetFlag,
)
from generator.model.rulebook import Choice, Moment, Note, Objective, Rulebook
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Government
from generator.scenario.strategic.unit_types import UnitClass
from generator.scenario.values import DIE_FACES

SUPPLY_RANGE = 4


def is_gone(power: Nation) -> Flag:
    """Evacuated or captured."""
    return Flag(f"Government of the {power.player} is gone")


def fled_unbidden(power: Nation) -> Flag:
    """Evacuated by the game, on behalf of the AI."""
    return Flag(f"Government of the {power.player} fled unbidden")


def _has_left(power: Nation) -> Flag:
    """Gone, or on the run and about to be."""
    return Flag(f"Government of the {power.player} has left")


def add_governments(situation: Situation, book: Rulebook) -> None:
    for name, rule in situation.rules.government.items():
        power = situation.scenario.nations[name]
        # Surrender comes first: it follows only from a government that went in an earlier turn.
        _add_surrender(situation, book, power, rule)
        _add_evacuation(situation, book, power)
        for captor in situation.enemies_of(power):
            book.at(captor.player, Moment.AFTER_BATTLES, _capture(situation, power, captor, rule))
        text = f"The government of {people(power)} has left {power.city}, or has been captured."
        book.objectives.append(
            Objective(f"government {power.player}", "Governments", text, _has_left(power))
        )
        book.notes.append(_note(situation, power, rule))


def _add_evacuation(situation: Situation, book: Rulebook, power: Nation) -> None:
    gone, left = is_gone(power), _has_left(power)
    told = f"The government of {people(power)} has gone into exile."
    evacuate = Block(
        f"{power.player} evacuate the government",
        (Announce(f"government {power.player} evacuated", told, ()), SetFlag(left), SetFlag(gone)),
    )
    book.at(power.player, Moment.TURN_START, Provided((left, Not(gone)), (evacuate,)))
    _offer_evacuation(situation, book, power, evacuate)
    if threat := _enemy_beside(situation, power, power.capital):
        prudent = (Not(left), *played_by_the_ai(situation, book, power), threat)
        flees = Block(
            "The enemy is at the gates", (evacuate, SetFlag(fled_unbidden(power))), prudent
        )
        book.at(power.player, Moment.AFTER_COMBAT_MOVE, flees)


def _offer_evacuation(situation: Situation, book: Rulebook, power: Nation, evacuate: Block) -> None:
    """Only while the enemy could reach the capital in a turn, by land or from the sea."""
    if not situation.ground_types:
        return
    reach = situation.longest_move(situation.ground_types)
    near = tuple(situation.distances([power.capital], situation.land, reach))
    enemies = players(situation.enemies_of(power))
    threats = [HasUnits(enemies, near, situation.ground_types)]
    if situation.transport_types and (coast := situation.seas_beside(power.capital)):
        voyage = situation.longest_move(situation.transport_types)
        waters = tuple(situation.distances(coast, situation.seas, voyage))
        threats.append(HasUnits(enemies, waters, situation.transport_types))
    stays = Flag(f"Government of the {power.player} stays for this turn")
    is_open = (
        Not(_has_left(power)),
        Not(stays),
        *in_the_war(situation, power),
        AnyOf(tuple(threats)),
    )
    gains = ["It can no longer be captured."]
    if power.name in situation.rules.exile:
        gains.append("Your units may escape into neutral minors, for victory points.")
    gains.append("From your next turn, units that are cut off may surrender.")
    book.choices += [
        Choice(
            power.player, "evacuate", "Evacuate the government", "\n".join(gains), is_open, evacuate
        ),
        Choice(
            power.player,
            "stay",
            f"Stay in {power.city}",
            f"Nothing changes, but it may be captured if {power.city} falls.\n"
            '"No Actions" does the same.',
            is_open,
            Block(f"The government stays in {power.city}", (SetFlag(stays),)),
        ),
    ]
    asked_again = Block(f"The government may leave {power.city}", (SetFlag(stays, False),))
    book.apart(power.player, Moment.AFTER_NONCOMBAT_MOVE, asked_again)


def _capture(situation: Situation, power: Nation, captor: Nation, rule: Government) -> News:
    captured = Flag(f"Government of the {power.player} is captured")
    government, key = f"the government of {people(power)}", f"government {power.player}"
    prize = f", for {award(situation, rule.points)}" if rule.points else ""
    both = players((captor, power))
    told = sentence(f"{people(captor)} have captured {government}{prize}")
    caught = (
        Announce(f"{key} captured by {captor.player}", told, both),
        SetFlag(captured),
        SetFlag(is_gone(power)),
        Pay(captor.player, ipc(situation, rule.points)),
    )
    escapes = Announce(
        f"{key} escapes", sentence(f"{government} has escaped from {power.city}"), both
    )
    question, odds = (
        f"Is the government of the {power.player} captured",
        (rule.captured_on, DIE_FACES),
    )
    reached = Block(
        f"{captor.player} reach the government",
        (
            SetFlag(_has_left(power)),
            Block(question, caught, odds=odds),
            Block("The government escapes", (escapes,), (Not(captured),)),
        ),
        has_not_collapsed(situation, power),
    )
    taken = (Not(_has_left(power)), Owns((captor.player,), (power.capital,)))
    return News(Weight.MINOR_FALLS, (*taken, *reached.when), (reached,))


def _add_surrender(situation: Situation, book: Rulebook, power: Nation, rule: Government) -> None:
    scenario = situation.scenario
    friends = players(scenario.powers_of(power.side))
    units = scenario.settings.units
    troops = tuple(n for n, unit in units.items() if unit.unit_class is not UnitClass.FACILITY)
    gave_up, rolls = Flag(f"{power.player} have surrendered"), []
    for area in power.territories:
        threat = _enemy_beside(situation, power, area)
        if threat is None or not rule.surrender_on:
            continue
        paths = _supply_paths(situation, (area,), rule.supply or (power.capital,))
        lines = tuple(Owns(friends, path, len(path)) for path in paths)
        cut_off = (Not(AnyOf(lines)),) if lines else ()
        rolls.append(
            Block(
                f"Do the {power.player} who are cut off in {area} surrender",
                (Remove((power.player,), (area,), troops), SetFlag(gave_up)),
                when=(HasUnits((power.player,), (area,), troops), threat, *cut_off),
                odds=(rule.surrender_on, DIE_FACES),
            )
        )
    told = Announce(
        f"surrender {power.player}",
        f"Cut off from supply, units of {people(power)} surrender. The history names them.",
        players((power, *situation.enemies_of(power))),
    )
    report = Block(f"{power.player} surrender", (told, SetFlag(gave_up, False)), (gave_up,))
    if rolls:
        event = News(Weight.SMALL_NEWS, (is_gone(power),), (*rolls, report))
        book.at(power.player, Moment.TURN_START, event)


def _enemy_beside(situation: Situation, power: Nation, area: str) -> Condition | None:
    beside = situation.land_beside(area)
    if not (beside and situation.ground_types):
        return None
    return HasUnits(players(situation.enemies_of(power)), beside, situation.ground_types)


def _supply_paths(
    situation: Situation, path: tuple[str, ...], sources: tuple[str, ...]
) -> Iterator[tuple[str, ...]]:
    """The ways on from `path` to a source. One with a short cut in it would add nothing."""
    if path[-1] in sources:
        yield path
    elif len(path) <= SUPPLY_RANGE:
        passed = {*path, *(area for step in path[:-1] for area in situation.land_beside(step))}
        for area in situation.land_beside(path[-1]):
            if area not in passed:
                yield from _supply_paths(situation, (*path, area), sources)


def _note(situation: Situation, power: Nation, rule: Government) -> Note:
    sources = listed(rule.supply or (power.capital,), "or")
    lines = (
        f"It sits in {power.city}, and {people(power)} may evacuate it as their turn begins, "
        "whenever enemy troops are within a move of it.",
        f"If {power.city} is taken first, it is captured on a roll of {rule.captured_on} or less, "
        f"for {award(situation, rule.points)}. Otherwise it escapes, and goes into exile in the "
        "power's next turn.",
        "In each later turn, units in a home area that is cut off and next to enemy ground units "
        f"surrender on a roll of {rule.surrender_on} or less.",
        f"An area is cut off unless its side holds a line of at most {SUPPLY_RANGE} moves from it "
        f"to {sources}.",
    )
    caveats = (f"The AI evacuates when enemy ground units stand next to {power.capital}.",)
    return Note(f"The government of {people(power)}", lines, caveats)
