"""Where each counter of a campaign stands, for `forces`."""

import json
from collections import Counter
from itertools import groupby

from generator.base.tables.delimited import as_csv
from generator.game.campaign.setup import CampaignSetup, Posting
from generator.model.reports import ForceRow
from generator.render.reports.columns import RULE, columns, page


def where(posting: Posting) -> str:
    counter, first = posting.counter, posting.hexes[0].name
    if counter.replaces:
        return f"turn {counter.turn}, for {' + '.join(counter.replaces)}"
    return f"turn {counter.turn}, {first}" if counter.turn else first


def force_rows(setup: CampaignSetup) -> tuple[ForceRow, ...]:
    stacks: dict[tuple[str, str], list[Posting]] = {}
    for posting in setup.at_start:
        stacks.setdefault((posting.kind.army.name, posting.hexes[0].name), []).append(posting)
    return tuple(
        ForceRow(
            nation=army,
            territory=territory,
            units=dict(Counter(posting.kind.code for posting in stack)),
            value=sum(posting.kind.value for posting in stack),
        )
        for (army, territory), stack in stacks.items()
    )


def set_up_report(setup: CampaignSetup, form: str) -> str:
    """`form` is table, csv or json. The figures are the engine's."""
    campaign = setup.campaign
    if form == "table":
        return _table(setup)
    rows = [
        {
            "army": posting.kind.army.name,
            "formation": posting.counter.formation,
            "turn": posting.counter.turn,
            "counter": posting.counter.label,
            **posting.kind.rating._asdict(),
            "hex": None if posting.counter.replaces else posting.hexes[0].name,
            "unit_type": posting.kind.code,
        }
        for posting in setup.postings
    ]
    if form == "csv":
        return as_csv([*rows[:1], *(row.values() for row in rows)])
    return json.dumps({"id": campaign.id, "name": campaign.name, "counters": rows}, indent=2) + "\n"


def _table(setup: CampaignSetup) -> str:
    lines = []
    for army, own in groupby(setup.postings, lambda posting: posting.kind.army):
        postings = list(own)
        rows = [("Counter", "Hex", "Att", "Def", "Move"), RULE]
        for formation, members in groupby(postings, lambda posting: posting.counter.formation):
            rows.append((formation,))
            rows += [
                (f"  {posting.counter.label}", where(posting), *map(str, posting.kind.rating))
                for posting in members
            ]
        first = [posting.kind.rating for posting in postings if not posting.counter.turn]
        sums = (
            str(sum(rating.attack for rating in first)),
            str(sum(rating.defence for rating in first)),
        )
        rows += [RULE, ("At first", f"{len(first)} counters", *sums)]
        # A formation's name may be longer than the column of counters, and need not widen it.
        laid_out = iter(columns([row for row in rows if len(row) > 1 or row is RULE], names=2))
        waits = ", once it intervenes" if army.waits else ""
        lines += [f"{army.name} army, played by the {army.side.player}{waits}", ""]
        lines += [next(laid_out) if len(row) > 1 or row is RULE else row[0] for row in rows]
        lines.append("")
    return page(lines)
