"""Movement and battle, which the engine runs nearly by itself, and the notes on them."""

from generator.base.english import listed
from generator.game.campaign.markers import Purpose, markers
from generator.game.campaign.setup import CampaignSetup, names
from generator.model.rule_language import Block, HasUnits, Remove
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.campaign.tables import COMBAT_DIE_FACES, AntiAircraft, Defence
from generator.scenario.order_of_battle.model import Arm

_CAPTURABLE = (Purpose.FLAK, Purpose.TRAIN, Purpose.HOLD)


def add_basics(setup: CampaignSetup, book: Rulebook) -> None:
    book.notes += [_movement(setup), _battle(setup)]
    sides = (setup.attacker, setup.defender)
    for captor, loser in (sides, sides[::-1]):
        # The engine's own option for this names players, and 1.9 then cannot read its saves back.
        own = [marker for marker in markers(setup) if marker.player == loser]
        booty = (
            *(marker.name for marker in own if marker.purpose in _CAPTURABLE),
            *names(setup.kinds_of(loser, Arm.AA)),
        )
        taken = HasUnits((captor,), tuple(setup.owners), booty)
        spiked = Block("Captured equipment is destroyed", (Remove((captor,), (), booty),), (taken,))
        book.apart(captor, Moment.AFTER_BATTLES, spiked)


def add_departures(setup: CampaignSetup, book: Rulebook) -> None:
    lines = (
        "Battles are TripleA's, die by die: there are no odds columns, and no defender retreats.",
        "TripleA has no zones of control: a unit may move past an enemy, so only a line without "
        "gaps, or rough ground, holds a front. There is no weather.",
        "TripleA has no rules for hexsides. A major river counts for the hexes on both its banks, "
        "whichever way a unit comes, and a lesser river counts for nothing.",
        "Supply matters only for surrender. Self-supported units, armour and engineers have no "
        "special effects, and a division that is destroyed leaves no cadre.",
        "Aircraft land in any friendly hex and fight with the ground units. There is no air "
        "combat of its own, no strategic bombing, and no limit to an airbase after the set-up.",
        "The set-up is fixed when the map is built. Another seed, or a pin, changes it.",
    )
    book.notes.append(Note("Where this game is not the board game", lines))
    lacks = (
        "Every hex costs 1 to enter.",
        "A division that is hit keeps its full strength. Its figures turn red, and the hits last.",
    )
    book.notes.append(Note("In TripleA 1.9, and others before 2.7", lacks))
    if own := setup.settings.own_figures:
        book.notes.append(Note("Figures that are this map's own", own))


def _movement(setup: CampaignSetup) -> Note:
    settings = setup.settings
    sizes = ", ".join(f"{size} {re:g}" for size, re in settings.sizes.items())
    lines = [
        f"The {setup.attacker} move first. A turn is a combat move, battles and a non-combat "
        "move; a ground unit moves in only one of the two.",
        "A counter shows attack, defence and movement. Movement is the order of battle's "
        f"divided by {settings.movement.divisor} and rounded up. An aircraft's covers the way "
        "there and back.",
    ]
    if dear := [f"{ground} {cost}" for ground, cost in settings.movement.cost if cost > 1]:
        lines.append(
            f"A hex costs 1 to enter, but: {', '.join(dear)}. Only the highest counts, and a unit "
            "with any movement left may always enter one more hex."
        )
    if settings.movement.cost.river > 1 or settings.defence.river:
        lines.append("A river hex is one on either bank of a major river.")
    lines.append(
        "In the combat move, mobile units take the empty enemy hexes on their way: TripleA calls "
        "that blitzing. Other units stop in the first enemy hex."
    )
    if stops := settings.movement.stops:
        lines.append(
            f"Nobody blitzes in a {listed(stops, 'or')} hex: a move that enters one may take only "
            "the hex where it ends."
        )
    lines.append(f"Sizes in regimental equivalents (RE): {sizes}.")
    return Note("Movement", tuple(lines))


def _battle(setup: CampaignSetup) -> Note:
    settings = setup.settings
    lines = [
        f"Each unit rolls a die of {COMBAT_DIE_FACES} sides, and hits on its strength or less. "
        f"Divisions and corps take {settings.combat.division_hits} hits, and all others one.",
        "Each hit weakens a division for the rest of the game, and its counter shows the new "
        "figures: in red, and on red once the next hit would destroy it.",
        f"A battle lasts at most {settings.combat.rounds} rounds. If both sides remain, the hex is "
        "contested: in its turn the other side must leave, or attack.",
        "Aircraft attack with their tactical bombing strength, at least 1, and defend with their "
        "strength in the air.",
        "Before a battle, each point of AA fires one shot at attacking aircraft, and hits on a 1.",
    ]
    if shots := _figures(settings.anti_aircraft, ""):
        lines.append(f"Some hexes have AA of their own, until they are taken: {shots}.")
    if bonuses := _figures(settings.defence, "+"):
        lines.append(
            f"Each defending ground unit gains: {bonuses}. These add up. Forts, fortresses and "
            "hexsides serve only the side that starts with them."
        )
    caveats = ("A fortified hexside helps its hex against an attack from any direction.",)
    return Note("Battle", tuple(lines), caveats)


def _figures(table: Defence | AntiAircraft, sign: str) -> str:
    return ", ".join(f"{key.replace('_', ' ')} {sign}{value}" for key, value in table if value)
