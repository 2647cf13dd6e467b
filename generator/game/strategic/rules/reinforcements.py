"""Units that an army's order of battle brings in after the start, and how it was scaled."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import counted, people
from generator.model.forces import Force
from generator.model.rule_language import Announce, Block, Deploy, FirstOf, Owns, Turns
from generator.model.rulebook import Moment, Note, Rulebook


def add_reinforcements(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    book.notes += [_scale_note(situation, name) for name in scenario.settings.armies]
    lines = []
    for turn, forces in sorted(scenario.arrivals.items()):
        for force in forces:
            nation = scenario.nations[force.nation]
            mover = nation if nation.is_power else scenario.powers[0]
            book.at(mover.player, Moment.TURN_START, _arrival(situation, force, turn))
            where = f"{counted(force.units)} in {force.territory}"
            lines.append(sentence(f"turn {turn}: {people(nation)} raise {where}"))
    if lines:
        caveats = ("If the area is lost, they arrive in the nearest home area that is not.",)
        book.notes.append(Note("Reinforcements", tuple(lines), caveats))


def _scale_note(situation: Situation, name: str) -> Note:
    settings = situation.scenario.settings
    army, scale = settings.armies[name], settings.weights.armies.get(name, 1)
    lines = [
        "Its starting forces are scaled down from an order of battle. A counter's strength is its "
        "attack plus its defence, and each formation stands in the area where most of it lies."
    ]
    for unit, scaled in army.units.items() if scale else ():
        source = (
            f"{listed(scaled.types)} counters"
            if scaled.types
            else f"the remaining {scaled.arm} counters"
        )
        sites = f", with {scaled.fort} for a fort and {scaled.fortress} for a fortress"
        strength = f"{scaled.points / scale:.3g} points of {source}"
        lines.append(
            f"One {unit} for every {strength}{sites if scaled.fort or scaled.fortress else ''}."
        )
    lines.append(f"{army.turns_per_turn} turns of its reinforcements arrive in each turn here.")
    return Note(f"The army of {people(situation.scenario.nations[army.nation])}", tuple(lines))


def _arrival(situation: Situation, force: Force, turn: int) -> FirstOf:
    nation = situation.scenario.nations[force.nation]
    moves = situation.distances([force.territory], situation.land)
    return FirstOf(
        tuple(
            Block(
                f"{nation.player} are reinforced in {area}",
                (
                    Announce(
                        f"reinforcements {nation.player} {turn} for {force.territory} in {area}",
                        sentence(f"{people(nation)} raise {counted(force.units)} in {area}"),
                        to=(),
                    ),
                    Deploy(nation.player, area, tuple(force.units.items())),
                ),
                when=(Turns(turn, turn), Owns((nation.player,), (area,))),
            )
            for area in sorted(nation.territories, key=lambda mover: moves.get(mover, len(moves)))
        )
    )
