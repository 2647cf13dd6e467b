"""From the records of games to the figures of a study."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean, median

from generator.tasks.playtest.history import (
    capitals_fallen,
    rules_fired,
    triggers_fired,
    up_to_round,
)
from generator.tasks.playtest.players import Lineup
from generator.tasks.playtest.results import Balance, Length, Occurrence, PlayedGame, Share
from generator.tasks.playtest.trial import Trial

_Z = NormalDist().inv_cdf(0.975)


def share(games: int, of: int) -> Share:
    """Wilson's interval, which stays honest for few games and for a clean sweep."""
    if not of:
        return Share(games=0, share=0, low=0, high=1)
    centre = (games + _Z**2 / 2) / (of + _Z**2)
    reach = _Z * sqrt(games * (of - games) / of + _Z**2 / 4) / (of + _Z**2)
    low, high = (round(min(1, max(0, end)), 4) for end in (centre - reach, centre + reach))
    return Share(games=games, share=round(games / of, 4), low=low, high=high)


def played_game(trial: Trial, number: int) -> PlayedGame:
    record, lineup = trial.records[number], trial.subject.lineup
    winner = None if record.failure else lineup.winning_side(record.winners)
    incomes = [lineup.incomes(position) for position in record.positions]

    rounds = max(0, len(record.positions) - 1)
    history = up_to_round(record.history, rounds)

    def kept(suffix: str) -> Path | None:
        file = trial.store.file(number, suffix)
        return file if file.is_file() and file.stat().st_size else None

    return PlayedGame(
        number=number,
        setting=trial.setting,
        outcome="failed" if record.failure else "won" if winner else "undecided",
        winner=winner,
        rounds=rounds,
        value={
            p: tuple(lineup.value(position, p) for position in record.positions)
            for p in lineup.players
        },
        income={player: tuple(income[player] for income in incomes) for player in lineup.players},
        capitals=capitals_fallen(record, lineup),
        rules=rules_fired(history),
        triggers=triggers_fired(history, trial.subject.triggers),
        failure=record.failure,
        history=kept(".txt"),
        log=kept(".log"),
        save=kept(".tsvg"),
        seconds=round(record.seconds, 2),
        engine_seconds=round(record.engine_seconds, 2),
    )


def balance(setting: str | None, games: Sequence[PlayedGame], lineup: Lineup) -> Balance:
    finished = [game for game in games if game.outcome != "failed"]
    wins = Counter(game.winner for game in finished if game.winner)
    lengths = [game.rounds for game in finished if game.winner]
    rounds = range(max((game.rounds + 1 for game in finished), default=0))
    return Balance(
        setting=setting,
        finished=len(finished),
        failed=len(games) - len(finished),
        wins={side: share(wins[side], len(finished)) for side in (*lineup.sides, *wins)},
        undecided=share(len(finished) - len(lengths), len(finished)),
        length=_length(lengths),
        playing=tuple(sum(game.rounds >= round for game in finished) for round in rounds),
        value={p: _means([game.value[p] for game in finished], rounds) for p in lineup.players},
        income={p: _means([game.income[p] for game in finished], rounds) for p in lineup.players},
        capitals=_occurrences(
            {capital: (round,) for capital, round in game.capitals.items()} for game in finished
        ),
        rules=_occurrences(game.rules for game in finished),
        triggers=_occurrences(game.triggers for game in finished),
    )


def _length(rounds: Sequence[int]) -> Length | None:
    if not rounds:
        return None
    return Length(shortest=min(rounds), median=median(rounds), longest=max(rounds))


def _means(series: Sequence[Sequence[int]], rounds: range) -> tuple[float, ...]:
    return tuple(round(fmean(values[n] for values in series if n < len(values)), 1) for n in rounds)


def _occurrences(games: Iterable[Mapping[str, Sequence[int]]]) -> dict[str, Occurrence]:
    """The commonest first, and of those the earliest."""
    by_name = defaultdict(list)
    for game in games:
        for name, rounds in game.items():
            by_name[name].append(rounds)
    found = {
        name: Occurrence(
            games=len(each), times=sum(map(len, each)), round=median(rounds[0] for rounds in each)
        )
        for name, each in by_name.items()
    }
    return dict(
        sorted(found.items(), key=lambda entry: (-entry[1].games, entry[1].round, entry[0]))
    )
