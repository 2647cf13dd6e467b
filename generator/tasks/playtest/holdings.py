"""Who held what: for a few moments of the game, each territory's most frequent holder."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from generator.tasks.playtest.job import Record
from generator.tasks.playtest.players import Lineup

_MOMENTS = 4


@dataclass(frozen=True)
class UsualHolder:
    """`player` is None for land that mostly stayed with players who take no part, or nobody."""

    player: str | None
    share: float
    games: dict[str, int]
    """For every holder, the games in which it held the land."""


def holdings(
    records: Sequence[Record], lineup: Lineup, last: int
) -> dict[str, dict[str, UsualHolder]]:
    """By the title of the moment. A game that is over keeps its last position."""
    finished = [record.positions for record in records if not record.failure]
    rounds = sorted({round(last * n / (_MOMENTS - 1)) for n in range(_MOMENTS)}) if finished else []
    titles = {0: "At the start", last: "At the end"}
    return {
        titles.get(n, f"After round {n}"): _holders(
            [positions[min(n, len(positions) - 1)].owners for positions in finished], lineup
        )
        for n in rounds
    }


def _holders(games: Sequence[dict[str, str]], lineup: Lineup) -> dict[str, UsualHolder]:
    found = {}
    for territory in games[0]:
        counts = Counter(owners.get(territory, "") for owners in games)
        holder, most = counts.most_common(1)[0]
        player = holder if holder in lineup.side_of else None
        found[territory] = UsualHolder(player, most / len(games), dict(counts.most_common()))
    return found
