"""Keeps a small navy of use: rounding may leave it without a transport, or without an escort."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations_with_replacement

_MOST_TRADED = 3


def with_transport_and_escort(
    ships: Counter[str], costs: Mapping[str, int], transports: set[str], escorts: set[str]
) -> Counter[str]:
    """Trades the fewest ships for others of the same value, of the types in `costs`."""

    def is_of_use(navy: Iterable[str]) -> bool:
        return not (transports.isdisjoint(navy) or escorts.isdisjoint(navy))

    if is_of_use(ships) or not is_of_use(costs):
        return ships
    by_value: dict[int, list[Counter[str]]] = defaultdict(list)
    for group in _groups(costs):
        by_value[sum(costs[ship] for ship in group.elements())].append(group)
    trades = (
        (given.total() + taken.total(), ships - given + taken)
        for groups in by_value.values()
        for given in groups
        if given <= ships
        for taken in groups
    )
    useful = (trade for trade in trades if is_of_use(trade[1]))
    return min(useful, key=lambda trade: trade[0], default=(0, ships))[1]


def _groups(types: Iterable[str]) -> Iterator[Counter[str]]:
    for size in range(1, _MOST_TRADED + 1):
        yield from map(Counter, combinations_with_replacement(types, size))
