"""A search as plain text and as JSON."""

import json
from dataclasses import asdict

from generator.render.reports.columns import columns, page, wrapped
from generator.tasks.playtest.wording import terms_text
from generator.tasks.tune import wording
from generator.tasks.tune.results import Tuning


def tuning_json(tuning: Tuning) -> str:
    words = {
        "warnings": [*map(str, tuning.warnings)],
        "summary": " ".join([f"{wording.headline(tuning)}.", *wording.explanation(tuning)]),
        "caution": wording.CAUTION,
    }
    return json.dumps(asdict(tuning) | words, indent=2, default=str) + "\n"


def tuning_text(tuning: Tuning) -> str:
    """The answer comes last, where a console leaves it in view."""
    first, *others = map(wrapped, wording.explanation(tuning))
    sections = [
        [tuning.name, *wrapped(terms_text(tuning))],
        [wording.games_text(tuning), *columns(wording.table(tuning), names=0)],
        wrapped(wording.CAUTION),
        wrapped(wording.question(tuning)),
        [wording.headline(tuning), *first],
        *others,
        *([*wrapped(sentence), f"  {line}"] for sentence, line in tuning.steps),
    ]
    return page(line for section in sections for line in (*section, ""))
