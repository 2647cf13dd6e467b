"""The defender's units score by leaving for neutral countries, once those are open."""

from collections.abc import Iterator

from generator.base.english import listed
from generator.game.campaign.rules.record_box import award, for_each_unit, points_text
from generator.game.campaign.rules.stacking import most_in_a_hex
from generator.game.campaign.setup import NEUTRALS, CampaignSetup, names
from generator.game.campaign.unit_types import CounterType
from generator.model.rule_language import (
    REFEREE,
    Announce,
    Block,
    Deploy,
    Effect,
    HasUnits,
    Remove,
    Statement,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.campaign.model import RECORD_BOX
from generator.scenario.order_of_battle.model import Arm


def add_evacuation(setup: CampaignSetup, book: Rulebook) -> None:
    rule, abroad = setup.settings.rules.evacuation, setup.held_by(NEUTRALS)
    if rule is None or not abroad:
        return
    player, refuges, stacking = setup.defender, names(abroad), setup.settings.stacking

    def scored(kinds: list[CounterType], most: int, *effects: Effect) -> Iterator[Block]:
        leaving = HasUnits((player,), refuges, names(kinds))
        return for_each_unit(f"{player} evacuate a unit", leaving, most, *effects)

    scoring: list[Block] = []
    for halves, kinds in setup.by_size(player).items():
        limits = {stacking.divisions if kind.is_division else stacking.smaller for kind in kinds}
        scoring += scored(
            kinds,
            most_in_a_hex(setup, sum(limits)),
            *award(setup, player, halves * rule.points_per_re // 2),
        )
    for kind in setup.kinds_of(player, Arm.AIR):
        # It waits in the box, so that it is not taken for shot down and repaired.
        interned = Deploy(REFEREE, RECORD_BOX, ((kind.name, 1),))
        gain = award(setup, player, rule.points_per_aircraft)
        scoring += scored([kind], len(kind.counters), interned, *gain)

    news = Announce(
        "evacuation",
        f"Units of the {player} reach neutral ground. They score {points_text(rule.points_per_re)} "
        f"for each RE,\nand {rule.points_per_aircraft} for each air unit.",
    )
    body: tuple[Statement, ...] = (news, *scoring, Remove((player,), refuges))
    evacuate = Block("Evacuation", body, (HasUnits((player,), refuges),))
    book.at(player, Moment.AFTER_NONCOMBAT_MOVE, evacuate)

    lines = (
        f"Once the government is evacuated or captured, the {player} may move units into "
        f"{listed(sorted({hex.country for hex in abroad}), 'or')} in their non-combat move. Those "
        "units leave the game.",
        f"They score {points_text(rule.points_per_re)} for each RE of ground units, and "
        f"{rule.points_per_aircraft} for each air unit.",
    )
    caveats = ("Aircraft may land in any neutral hex, not only at an airbase.",)
    book.notes.append(Note("Evacuation", lines, caveats))
