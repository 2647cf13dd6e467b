"""Merges neighbours into compact groups, the cheapest pair first (Ward's method)."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from math import inf


@dataclass(eq=False)
class Group:
    members: list[int]
    area: float
    weight: float
    """Groups come out smaller where there is more of it."""
    x: float
    y: float
    kinds: dict[tuple[str, ...], float] = field(default_factory=dict)
    """The area of each kind in it, such as a sea's name. Groups of one kind merge sooner."""
    links: dict["Group", float] = field(default_factory=dict, repr=False)
    """The groups that it may merge with, and the length of its border with each."""

    @property
    def kind(self) -> tuple[str, ...]:
        return max(self.kinds, key=self.kinds.__getitem__)


Reluctance = Callable[[Group, Group], float]
"""Multiplies the cost of a merger. Infinity forbids it."""


class Merger:
    def __init__(self, groups: list[Group], reluctance: Reluctance, girth: int) -> None:
        self.groups = dict.fromkeys(groups)
        self._reluctance, self._girth = reluctance, girth
        self._queue: list[tuple[float, int, Group, Group]] = []
        self._order = count()
        for group in groups:
            self._offer(group)

    def cheapest(self) -> tuple[float, Group, Group] | None:
        while self._queue:
            cost, _, one, other = self._queue[0]
            if one in self.groups and other in self.groups:
                return cost, one, other
            heapq.heappop(self._queue)
        return None

    def reduce_to(self, number: int) -> None:
        while len(self.groups) > number and (best := self.cheapest()):
            self.merge(*best[1:])

    def absorb(self, is_too_small: Callable[[Group], bool]) -> None:
        """Merges each such group with the best of those that it touches."""
        waiting = sorted(self.groups, key=lambda group: group.area)
        for group in waiting:
            touched = [other for other, border in group.links.items() if border]
            if group in self.groups and touched and is_too_small(group):
                best = min(touched, key=lambda other: self.cost(group, other))
                if self.cost(group, best) < inf:
                    waiting.append(self.merge(group, best))

    def cost(self, one: Group, other: Group) -> float:
        squared = self._across(one, other) ** 2 + (other.y - one.y) ** 2 + 1
        density = (one.weight + other.weight) / (one.area + other.area)
        return (
            squared
            * density
            * one.area
            * other.area
            / (one.area + other.area)
            * self._reluctance(one, other)
        )

    def merge(self, one: Group, other: Group) -> Group:
        share = other.area / (one.area + other.area)
        both = Group(
            one.members + other.members,
            one.area + other.area,
            one.weight + other.weight,
            one.x + share * self._across(one, other),
            one.y + share * (other.y - one.y),
        )
        for part in (one, other):
            for kind, area in part.kinds.items():
                both.kinds[kind] = both.kinds.get(kind, 0) + area
            for third, length in part.links.items():
                if third not in (one, other):
                    both.links[third] = third.links[both] = both.links.get(third, 0) + length
        self.remove(one)
        self.remove(other)
        self.groups[both] = None
        self._offer(both)
        return both

    def remove(self, group: Group) -> None:
        del self.groups[group]
        for other in group.links:
            other.links.pop(group, None)

    def _offer(self, group: Group) -> None:
        for other in group.links:
            if (cost := self.cost(group, other)) < inf:
                heapq.heappush(self._queue, (cost, next(self._order), group, other))

    def _across(self, one: Group, other: Group) -> float:
        across, girth = other.x - one.x, self._girth
        return (across + girth / 2) % girth - girth / 2 if girth else across
