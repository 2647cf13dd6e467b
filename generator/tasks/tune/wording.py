"""What the text and the page both say of a search."""

from collections.abc import Iterator
from math import log

from generator.base.english import listed
from generator.tasks.tune.results import Estimate, TriedValue, Tuning
from generator.tasks.tune.scale import number_text

CAUTION = (
    "AI play only approximates human play: TripleA's AIs plan one turn at a time, and do not know "
    "a map's special rules or how it is won. Take the value as a start for your own games."
)
_MANY_UNDECIDED = 0.1
_ENOUGH_TO_SEE_A_TREND = 40
# Twice the log of a likelihood ratio that luck passes about once in a thousand times.
_SURPRISE = 11


def question(tuning: Tuning) -> str:
    low, high = map(number_text, tuning.range)
    return (
        f"Which {tuning.key}, from {low} to {high}, gives {tuning.side} "
        f"{tuning.percent:g}% of the games?"
    )


def headline(tuning: Tuning) -> str:
    if tuning.line:
        return f"Best value: {number_text(tuning.value or 0)}"
    if tuning.verdict == "outside":
        low, high = map(number_text, tuning.range)
        return f"The target is out of reach from {low} to {high}"
    return "Too few games to tell"


def explanation(tuning: Tuning) -> list[str]:
    """The paragraphs under the headline."""
    tell = {"found": _found, "outside": _outside, "unsure": _unsure}[tuning.verdict]
    return [" ".join(tell(tuning)), *_caveats(tuning)]


def games_text(tuning: Tuning) -> str:
    earlier = f", {tuning.earlier} of them kept from earlier runs" if tuning.earlier else ""
    return f"{_games(tuning.finished)}{earlier}"


def estimate_at(tuning: Tuning, value: float) -> Estimate:
    return next(estimate for estimate in tuning.curve if estimate.value == value)


def share_text(estimate: Estimate) -> str:
    return f"{estimate.share:.0%} ({estimate.low * 100:.0f}-{estimate.high:.0%})"


def table(tuning: Tuning) -> list[list[str]]:
    """The headings, and a row for each value that was tried."""
    columns = {
        "Value": [number_text(each.value) for each in tuning.tried],
        "Games": [str(each.finished) for each in tuning.tried],
        f"Won by {tuning.side}": [str(each.wins) for each in tuning.tried],
    }
    if any(each.undecided for each in tuning.tried):
        columns["Undecided"] = [str(each.undecided) for each in tuning.tried]
    if any(each.failed for each in tuning.tried):
        columns["Failed"] = [str(each.failed) for each in tuning.tried]
    columns["Likely share of wins"] = [
        share_text(estimate_at(tuning, each.value)) for each in tuning.tried
    ]
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def _found(tuning: Tuning) -> Iterator[str]:
    low, high = (number_text(end or 0) for end in tuning.interval)
    there = estimate_at(tuning, tuning.value or 0)
    yield f"The right value very likely lies between {low} and {high} (its 95% interval)."
    yield _expectation(tuning, there)
    if not there.low <= (aim := tuning.percent / 100) <= there.high:
        across = [each for each in tuning.curve if (each.share < aim) != (there.share < aim)]
        if across:
            other = min(across, key=lambda each: abs(each.value - there.value))
            yield f"At {number_text(other.value)}, expect about {other.share:.0%}:"
            yield f"the step is so large that neither gives just {tuning.percent:g}%."
    yield from _trend(tuning)


def _outside(tuning: Tuning) -> Iterator[str]:
    first, last = tuning.curve[0], tuning.curve[-1]
    amount = "less" if first.share < tuning.percent / 100 else "more"
    yield f"All through this range, {tuning.side} would win {amount} than {tuning.percent:g}%:"
    yield f"about {first.share:.0%} at {number_text(first.value)},"
    yield f"and {last.share:.0%} at {number_text(last.value)}."
    if tuning.beyond:
        end = number_text((first if tuning.beyond == "below" else last).value)
        if tuning.beyond in tuning.room:
            yield f"Try a range that goes {tuning.beyond} {end}, or vary another key."
        else:
            yield f"This key cannot go {tuning.beyond} {end}, so vary another,"
            yield "such as a bid for the side that loses."
    else:
        yield "The games do not show which way would help. Try a much wider range, or another key."


def _unsure(tuning: Tuning) -> Iterator[str]:
    (low, high), (least, most) = tuning.interval, map(number_text, tuning.range)
    start = f"below {least}" if low is None else number_text(low)
    end = f"above {most}" if high is None else number_text(high)
    if tuning.value is None:
        yield "The right value seems to lie outside the range, but that is not yet sure."
        ends = tuning.curve[0], tuning.curve[-1]
        there = min(ends, key=lambda end: abs(end.share - tuning.percent / 100))
    else:
        yield f"The best guess so far is {number_text(tuning.value)},"
        yield f"but the right value could be anywhere from {start} to {end}."
        there = estimate_at(tuning, tuning.value)
    yield _expectation(tuning, there)
    yield from _trend(tuning)
    if tuning.is_rising is None and tuning.finished >= _ENOUGH_TO_SEE_A_TREND:
        yield "So far the value has made no clear difference, and another key may do more."
    is_open = {"below": low is None, "above": high is None}
    wider = ", or with a wider range" if any(is_open[way] for way in tuning.room) else ""
    more = max(_ENOUGH_TO_SEE_A_TREND, 2 * tuning.finished)
    yield f"Give the command again with --games {more}{wider}. The games so far still count."


def _trend(tuning: Tuning) -> Iterator[str]:
    if tuning.is_rising is not None:
        yield f"A {'higher' if tuning.is_rising else 'lower'} value helps {tuning.side}."


def _caveats(tuning: Tuning) -> Iterator[str]:
    undecided = sum(each.undecided for each in tuning.tried)
    if undecided > _MANY_UNDECIDED * tuning.finished:
        yield (
            f"Nobody won {undecided} of the {_games(tuning.finished)}, and those count against "
            f"{tuning.side}. A higher --rounds may decide them, but starts afresh."
        )
    if odd := [each for each in tuning.tried if _is_off_the_curve(tuning, each)]:
        yield (
            f"The games at {listed(number_text(each.value) for each in odd)} do not fit a steady "
            "rise or fall, so this result may mislead. Try a narrower range."
        )
    if failed := [each for each in tuning.tried if each.failed]:
        yield (
            f"{_games(sum(each.failed for each in failed))} crashed or hung, and did not count. "
            f"The same command makes up for that. The first log is in {failed[0].folder}"
        )


def _is_off_the_curve(tuning: Tuning, tried: TriedValue) -> bool:
    if not tried.finished:
        return False
    estimate, seen = estimate_at(tuning, tried.value), tried.wins / tried.finished
    outcomes = ((seen, estimate.share), (1 - seen, 1 - estimate.share))
    surprise = sum(share * log(share / max(due, 0.0001)) for share, due in outcomes if share)
    return 2 * tried.finished * surprise > _SURPRISE


def _expectation(tuning: Tuning, estimate: Estimate) -> str:
    return (
        f"At {number_text(estimate.value)}, expect {tuning.side} to win about "
        f"{estimate.share:.0%} of the games ({estimate.low:.0%} to {estimate.high:.0%})."
    )


def _games(count: int) -> str:
    return f"{count} game{'s' * (count != 1)}"
