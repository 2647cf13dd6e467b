"""What a player reads of a campaign: the game notes, and the tooltip of each unit."""

from html import escape

from generator.base.english import listed
from generator.game.campaign.markers import Purpose, markers
from generator.game.campaign.plain_names import spelled_out
from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.unit_lists import traits
from generator.game.campaign.unit_types import CounterType
from generator.model.game import Page
from generator.model.rulebook import Rulebook
from generator.scenario.order_of_battle.model import Arm

_MOST_NAMED = 4
_MARKER_TEXT = {
    Purpose.POINT: "The Victory Points of the {player}. The Resources tab shows them too.",
    Purpose.NO_POINTS: "The {player} have no Victory Points yet.",
    Purpose.GOVERNMENT: "The government of the {player}",
    Purpose.TRAIN: "A train. In the non-combat move, select it together with its load.",
    Purpose.FLAK: "The hex's own anti-aircraft guns: one shot at attacking aircraft",
    Purpose.HOLD: "The AI keeps its units in this hex.",
}


def game_notes(setup: CampaignSetup, book: Rulebook) -> Page:
    campaign, settings = setup.campaign, setup.settings
    values = {
        "name": campaign.name,
        "description": settings.description,
        "credits": settings.credits,
        "lessons": settings.lessons,
        "rules": book.notes,
        "armies": {
            f"{army.name} army, played by the {army.side.player}": [
                (spelled_out(kind.sample), len(kind.counters), *kind.rating, traits(kind))
                for kind in setup.kinds
                if kind.army is army
            ]
            for army in campaign.armies.values()
        },
    }
    return Page("campaign_notes.html", values)


def tooltips(setup: CampaignSetup) -> dict[str, str]:
    lines = {
        marker.name: [_MARKER_TEXT[marker.purpose].format(player=marker.player)]
        for marker in markers(setup)
        if marker.purpose in _MARKER_TEXT
    }
    for kind in setup.all_kinds:
        figures = "Attack {}, defence {}, movement {}".format(*kind.rating)
        lines[kind.name] = [_who(kind), figures, traits(kind)]
    return {
        f"tooltip.unit.{name}": "<br>".join(escape(line, quote=False) for line in text if line)
        for name, text in lines.items()
    }


def _who(kind: CounterType) -> str:
    """The historical units, if they are few. The chart names them all."""
    what = f"{kind.army.name} {spelled_out(kind.sample)}"
    if kind.lost:
        return f"{what} after {kind.lost} hit{'s' * (kind.lost > 1)}"
    ids = list(dict.fromkeys(counter.id for counter in kind.counters if counter.id))
    is_named = kind.arm is Arm.GROUND and 0 < len(ids) <= _MOST_NAMED
    return f"{what} {listed(ids, 'or')}" if is_named else what
