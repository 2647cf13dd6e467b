"""What differs between two campaigns, in a player's words."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator.game.campaign.setup import CampaignSetup, Posting
from generator.model.reports import Difference
from generator.render.reports import key_phrases
from generator.render.reports.campaign_forces import where
from generator.render.reports.differences import board_differences, changes
from generator.scenario.campaign.model import Campaign

_NOTES = ("name", "description", "credits", "own_figures", "lessons")


def campaign_differences(old: CampaignSetup, new: CampaignSetup) -> tuple[Difference, ...]:
    before, after = _counters(old), _counters(new)
    settings = list(_settings(old.campaign, new.campaign))
    return (
        *(setting for setting in settings if setting.topic != key_phrases.OTHER_TOPIC),
        *board_differences(old.campaign.board, new.campaign.board),
        *_figures(before, after),
        *_hexes(before, after),
        *(setting for setting in settings if setting.topic == key_phrases.OTHER_TOPIC),
    )


def _settings(old: Campaign, new: Campaign) -> Iterator[Difference]:
    for keys, before, after in changes(_in_effect(old), _in_effect(new)):
        told = [key_phrases.spoken(before), key_phrases.spoken(after)]
        if isinstance(before, dict):
            told = ["yes", "no"]
        elif isinstance(after, dict):
            told[0] = "no"
        topic = key_phrases.OTHER_TOPIC if keys[0] in _NOTES else "Rules"
        yield Difference(topic, key_phrases.subject(keys), *told)


def _in_effect(campaign: Campaign) -> dict[str, Any]:
    data = campaign.settings.model_dump(exclude={"format", "extends"})
    for name, army in campaign.armies.items():
        data["armies"][name] |= {
            "land": army.land,
            "rail_capacity": army.order.rail_capacity,
            "air_repair": army.order.air_repair,
        }
    return data


def _counters(setup: CampaignSetup) -> dict[str, Posting]:
    """By a name that is the same in both campaigns; namesakes are numbered."""
    found, uses = {}, Counter[str]()
    for posting in setup.postings:
        name = f"{posting.kind.army.name} {posting.counter.label}"
        uses[name] += 1
        found[name if uses[name] == 1 else f"{name} ({uses[name]})"] = posting
    return found


def _figures(old: dict[str, Posting], new: dict[str, Posting]) -> Iterator[Difference]:
    for name in old | new:
        before, after = (
            "-".join(map(str, version[name].kind.rating)) if name in version else "none"
            for version in (old, new)
        )
        if before != after:
            yield Difference("Counters", name, before, after)


def _hexes(old: dict[str, Posting], new: dict[str, Posting]) -> Iterator[Difference]:
    for name in filter(new.__contains__, old):
        if where(old[name]) != where(new[name]):
            yield Difference("Set-up", name, where(old[name]), where(new[name]))
