"""Sorts counters into the engine's unit types, and works out the figures that it plays with."""

import re
from collections import Counter as Tally
from dataclasses import dataclass, replace
from math import ceil

from generator.base.names import unaccented
from generator.game.campaign.placement.model import StackingClass, stacking_class
from generator.game.campaign.plain_names import one_word, spelled_out
from generator.scenario.campaign.model import Army, Campaign
from generator.scenario.campaign.tables import COMBAT_DIE_FACES, CampaignFile
from generator.scenario.order_of_battle.model import Arm, Counter, Rating


@dataclass(frozen=True, eq=False)
class CounterType:
    """A unit type: the counters of one army that play alike."""

    name: str
    code: str
    """Its name in the order of battle's abbreviations."""
    army: Army
    counters: tuple[Counter, ...]
    rating: Rating
    """As the engine has it, and as the picture shows it."""
    hits: int
    halves: int
    """Its size in halves of a regimental equivalent; 0 for aircraft."""
    is_mobile: bool
    lost: int = 0
    """The hits that a counter has taken to become this."""
    weakened: tuple["CounterType", ...] = ()
    """What it becomes after each further hit but the last."""

    @property
    def sample(self) -> Counter:
        return self.counters[0]

    @property
    def arm(self) -> Arm:
        return self.sample.arm

    @property
    def player(self) -> str:
        return self.army.side.player

    @property
    def is_division(self) -> bool:
        return stacking_class(self.sample) is StackingClass.DIVISION

    @property
    def value(self) -> int:
        """What reports, the AI and the battle calculator take it to be worth."""
        return self.rating.attack + self.rating.defence


def kinds_of(campaign: Campaign, army: Army) -> list[CounterType]:
    """The kind of each of the army's counters, in their order."""
    settings, order = campaign.settings, army.order
    # A trigger replaces a whole type at once, so only those that go together may share one.
    fates = {
        id(old): (new.turn, _likeness(new, settings), len(new.replaces) > 1 and new.label)
        for new in order.counters
        for old in order.replaced_by(new)
    }
    keys = [(_likeness(counter, settings), fates.get(id(counter))) for counter in order.counters]
    groups: dict[object, list[Counter]] = {}
    for key, counter in zip(keys, order.counters, strict=True):
        groups.setdefault(key, []).append(counter)

    kinds: dict[object, CounterType] = {}
    codes, words = _Namesakes("_no"), _Namesakes("-No")
    alike = Tally(spelled_out(counters[0]) for counters in groups.values())
    for group, counters in groups.items():
        first = counters[0]
        rating, what = _rating(first, settings), spelled_out(first)
        is_set_apart = id(first) in fates and len(counters) == 1
        code = codes.unique(_code(army, first, rating, is_set_apart))
        strength = f"{rating.attack} {rating.defence}" if alike[what] > 1 else ""
        parts = (what, first.id) if is_set_apart else (strength, what)
        plain = words.unique(one_word(army.name, *parts))
        is_division = stacking_class(first) is StackingClass.DIVISION
        is_ground = first.arm is Arm.GROUND
        whole = CounterType(
            name=plain if settings.plain_names else code,
            code=code,
            army=army,
            counters=tuple(counters),
            rating=rating,
            hits=settings.combat.division_hits if is_division else 1,
            halves=round(2 * settings.sizes[first.size]) if is_ground and first.size else 0,
            is_mobile=_is_mobile(first, settings),
        )
        kinds[group] = replace(whole, weakened=_weakened(whole, plain))
    return [kinds[key] for key in keys]


class _Namesakes:
    """Numbers the names that differ only in letter case, or not at all."""

    def __init__(self, mark: str) -> None:
        self._mark, self._uses = mark, Tally[str]()

    def unique(self, name: str) -> str:
        self._uses[name.casefold()] += 1
        uses = self._uses[name.casefold()]
        return f"{name}{self._mark}{uses}" if uses > 1 else name


def _weakened(whole: CounterType, plain: str) -> tuple[CounterType, ...]:
    """Of three hits, the first costs a quarter of its strength and the second another."""
    steps: tuple[CounterType, ...] = ()
    for lost in range(whole.hits - 1, 0, -1):
        left = whole.hits - lost
        attack, defence = (
            ceil(full * (left + 1) / (whole.hits + 1) - 0.5) or min(full, 1)
            for full in whole.rating[:2]
        )
        state = "Weakened" if lost == 1 else "Shattered" if left == 1 else f"Hit-{lost}-Times"
        name, rating = f"{state}-{plain}", Rating(attack, defence, whole.rating.movement)
        step = replace(
            whole, name=name, code=name, rating=rating, hits=left, lost=lost, weakened=steps
        )
        steps = (step, *steps)
    return steps


def _likeness(counter: Counter, settings: CampaignFile) -> object:
    model = counter.id if counter.arm is Arm.AIR else ""
    traits = (counter.aa, counter.rail_only, _is_mobile(counter, settings))
    return counter.arm, counter.type, counter.size, model, _rating(counter, settings), traits


def _is_mobile(counter: Counter, settings: CampaignFile) -> bool:
    return counter.arm is Arm.GROUND and counter.movement >= max(1, settings.movement.mobile)


def _rating(counter: Counter, settings: CampaignFile) -> Rating:
    attack, defence, moves = counter.attack, counter.defence, counter.movement
    if counter.arm is Arm.AIR:
        # It strikes at the ground with its bombs, and defends with its guns.
        # Its range is a radius, where the engine counts the way there and back.
        attack, defence, moves = max(1, counter.tactical), counter.attack, 2 * moves
    movement = settings.movement
    return Rating(
        min(attack, COMBAT_DIE_FACES),
        min(defence, COMBAT_DIE_FACES),
        movement.rail if counter.rail_only else ceil(moves / movement.divisor),
    )


def _code(army: Army, counter: Counter, rating: Rating, is_set_apart: bool) -> str:
    what = counter.id or counter.type if counter.arm is Arm.AIR else counter.type
    figures = "-".join(map(str, rating)) if counter.arm is Arm.GROUND else ""
    words = (army.name, what, counter.size, counter.id if is_set_apart else figures)
    text = unaccented(" ".join(filter(None, words))).replace(".", "")
    return re.sub(r"[^A-Za-z0-9-]+", "_", text)[:60].strip("_")
