"""A search as one HTML page with its plot, which loads nothing and runs nothing."""

from dataclasses import dataclass
from math import sqrt

from generator.base.signature import SIGNATURE
from generator.base.templates import Templates
from generator.tasks.playtest.wording import terms_text
from generator.tasks.tune import wording
from generator.tasks.tune.results import Tuning
from generator.tasks.tune.scale import Scale, number_text

_WIDTH, _HEIGHT = 880, 380
_MOST_TICKS = 12
_SMALLEST_DOT, _LARGEST_DOT = 3, 13


@dataclass(frozen=True)
class TriedDot:
    x: float
    y: float
    radius: float
    title: str


def tuning_page(tuning: Tuning) -> bytes:
    is_whole = all(isinstance(estimate.value, int) for estimate in tuning.curve)
    scale = Scale(*tuning.range, is_whole)

    def x(value: float) -> float:
        return round(_WIDTH * scale.place(value), 1)

    def y(share: float) -> float:
        return round(_HEIGHT * (1 - share), 1)

    most = max(10, *(each.finished for each in tuning.tried))
    dots = [
        TriedDot(
            x(each.value),
            y(each.wins / each.finished),
            round(max(_SMALLEST_DOT, _LARGEST_DOT * sqrt(each.finished / most)), 1),
            f"At {number_text(each.value)}: won {each.wins} of {each.finished}",
        )
        for each in tuning.tried
        if each.finished
    ]
    low, high = tuning.interval
    answer = None
    if tuning.value is not None:
        kind = "value" if tuning.line else "guess"
        answer = {
            "x": x(tuning.value),
            "label": f"best {kind}: {number_text(tuning.value)}",
            "left": 0 if low is None else x(low),
            "right": _WIDTH if high is None else x(high),
        }
    text = Templates().render(
        "tune.html",
        signature=SIGNATURE.decode(),
        tuning=tuning,
        wording=wording,
        terms=terms_text(tuning),
        width=_WIDTH,
        height=_HEIGHT,
        across={number_text(value): x(value) for value in scale.round_values(_MOST_TICKS)},
        up={f"{quarter / 4:.0%}": y(quarter / 4) for quarter in range(5)},
        curve=[(x(each.value), y(each.share)) for each in tuning.curve],
        band=[
            *((x(each.value), y(each.low)) for each in tuning.curve),
            *((x(each.value), y(each.high)) for each in reversed(tuning.curve)),
        ],
        target=y(tuning.percent / 100),
        dots=dots,
        answer=answer,
    )
    return text.encode(errors="replace")
