"""What the text and the page both say."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from generator.tasks.playtest.figures import share
from generator.tasks.playtest.results import Length, Occurrence, Playtest, Share

CAUTION = (
    "AI play only approximates human play: TripleA's AIs plan one turn at a time, and do not "
    "know a map's special rules or how it is won. Use these figures to compare settings and to "
    "find what breaks. Where two intervals overlap widely, the difference may be chance."
)
UNDECIDED = "Undecided"


class Terms(Protocol):
    """The terms on which games were played."""

    @property
    def ai(self) -> str: ...
    @property
    def engine(self) -> str: ...
    @property
    def rounds(self) -> int: ...
    @property
    def settings(self) -> Mapping[str, str]: ...
    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]: ...


def method(playtest: Playtest) -> str:
    return terms_text(playtest, playtest.sweep)


def terms_text(terms: Terms, sweep: str | None = None) -> str:
    words = (
        f"Every side played by the {terms.ai.title()} AI of TripleA {terms.engine}. "
        f"A game that nobody has won after round {terms.rounds} is undecided."
    )
    if terms.settings:
        words += f" With {', '.join(f'{k}={value}' for k, value in terms.settings.items())}."
    if sweep:
        words += f" Compares values of {sweep}."
    return f"{words} {_line_up(terms)}".rstrip()


def _line_up(terms: Terms) -> str:
    """Who is on which side. Empty where each player stands alone, under its own name."""
    teams = {side: players for side, players in terms.sides.items() if players != (side,)}
    return " ".join(f"{side}: {', '.join(players)}." for side, players in teams.items())


def outcomes(playtest: Playtest) -> dict[str, list[Share]]:
    """For each side, and then for the undecided games, the share under each setting."""
    balances = playtest.balances
    sides = dict.fromkeys(side for balance in balances for side in balance.wins)
    wins = {
        side: [balance.wins.get(side, share(0, balance.finished)) for balance in balances]
        for side in sides
    }
    return {**wins, UNDECIDED: [balance.undecided for balance in balances]}


def has_income(playtest: Playtest) -> bool:
    return any(any(series) for balance in playtest.balances for series in balance.income.values())


def commonest(settings: Sequence[Mapping[str, Occurrence]]) -> dict[str, list[Occurrence | None]]:
    """Each name with its occurrence under each setting."""
    rows = {name: [setting.get(name) for setting in settings] for each in settings for name in each}
    return dict(sorted(rows.items(), key=lambda row: -sum(cell.games for cell in row[1] if cell)))


def share_text(share: Share) -> str:
    return f"{share.games}, {share.share:.0%} ({share.low * 100:.0f}-{share.high:.0%})"


def length_text(length: Length | None) -> str:
    if length is None:
        return "-"
    spread = f" ({length.shortest}-{length.longest})" if length.shortest < length.longest else ""
    return f"{length.median:g}{spread}"


def occurrence_text(occurrence: Occurrence | None) -> str:
    return "0" if occurrence is None else f"{occurrence.games} ({occurrence.round:g})"


def troubles(playtest: Playtest) -> Iterator[tuple[str, dict[str, Path]]]:
    """A sentence and its files for each game that failed, and one for those that only warned."""
    for game in playtest.games:
        if game.failure:
            at = f" at {game.setting}" if playtest.sweep else ""
            cause = game.failure.splitlines()[0]
            files = {"log": game.log, "last save": game.save}
            yield (
                f"Game {game.number}{at} failed in round {game.rounds + 1}: {cause}",
                {kind: file for kind, file in files.items() if file},
            )
    if logs := [game.log for game in playtest.games if game.log and not game.failure]:
        yield (
            f"TripleA logged warnings or errors in {len(logs)} of the games that finished.",
            {"first log": logs[0]},
        )
