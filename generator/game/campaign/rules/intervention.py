"""An army that waits joins the attacker once the government is gone."""

from generator.base.english import listed
from generator.game.campaign.rules.government import GONE
from generator.game.campaign.setup import CampaignSetup, bystander
from generator.model.rule_language import (
    Announce,
    Assign,
    Block,
    Deploy,
    Flag,
    Not,
    SetFlag,
    Statement,
)
from generator.model.rulebook import Moment, Note, Objective, Rulebook

INTERVENED = Flag("An army has intervened")


def add_intervention(setup: CampaignSetup, book: Rulebook) -> None:
    rule = setup.settings.rules.intervention
    if rule is None:
        return
    army, attacker = setup.campaign.armies[rule.army], setup.attacker
    ready = (
        posting
        for posting in setup.postings
        if posting.kind.army is army and not posting.counter.turn
    )
    body: tuple[Statement, ...] = (
        Announce("intervention", f"The {army.name} army intervenes. The {attacker} command it."),
        SetFlag(INTERVENED),
        Assign(None, bystander(army), attacker),
        *(Deploy(attacker, posting.hexes[0].name, ((posting.kind.name, 1),)) for posting in ready),
    )
    book.at(attacker, Moment.TURN_START, Block("Intervention", body, (GONE, Not(INTERVENED))))
    marched = f"The {army.name} army has intervened."
    book.objectives.append(Objective("intervention", "The campaign", marched, INTERVENED))
    lines = (
        f"In the first turn of the {attacker} after the government is evacuated or captured, the "
        f"{army.name} army appears in {listed(army.land)}. It and that land are theirs to command.",
        "Until then, nobody may enter that land.",
    )
    book.notes.append(Note(f"The {army.name} intervention", lines))
