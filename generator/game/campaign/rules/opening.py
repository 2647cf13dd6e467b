"""The first message of a campaign, and the date of each later turn."""

from generator.game.campaign.setup import CampaignSetup
from generator.model.rule_language import Announce, Block, Turns
from generator.model.rulebook import Moment, Rulebook

_VIEW_HEIGHT = 1010  # what TripleA's panels leave of a screen of 1080 lines
_HEXES_OF_A_FRONT = 8


def add_opening(setup: CampaignSetup, book: Rulebook) -> None:
    campaign, last = setup.campaign, setup.settings.victory.last_turn
    front = _HEXES_OF_A_FRONT * campaign.board.tables.grid.pixels
    zoom = 100 * _VIEW_HEIGHT // front // 5 * 5
    start = ' Begin with "Your first game".' if setup.settings.lessons else ""
    lines = (
        f"Welcome to {campaign.name}. It is {campaign.turn_name(1)}.",
        f"The side with more Victory Points after turn {last} wins.\n"
        "Hexes with a red sign earn them, and the Resources tab shows them.",
        *([f"To see an army's front, set View > Map Zoom to {zoom}%."] if zoom < 100 else []),
        f"The rules are under Help > Game Notes.{start}",
    )
    welcome = Block("The game begins", (Announce("welcome", "\n\n".join(lines)),))
    book.apart(setup.attacker, Moment.GAME_START, welcome)
    for turn in range(2, last + 1) if setup.settings.calendar else ():
        date = Announce(f"date {turn}", f"It is {campaign.turn_name(turn)}.", to=())
        dated = Block(f"Turn {turn}", (date,), (Turns(turn, turn),))
        book.apart(setup.attacker, Moment.TURN_START, dated)
