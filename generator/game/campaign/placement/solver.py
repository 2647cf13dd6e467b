"""Places an order of battle on a map of hexes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType

from generator.base.diagnostics import Faults, refusal
from generator.game.campaign.placement.model import Stacking, Stance
from generator.game.campaign.placement.occupancy import Occupancy, Piece, PieceGroup
from generator.game.campaign.placement.tactics import Commander, posture_of
from generator.game.campaign.placement.zones import UnknownError, Zones
from generator.model.hex_map import HexMap
from generator.scenario.campaign.model import Pin
from generator.scenario.order_of_battle.model import Counter, OrderOfBattle
from generator.scenario.order_of_battle.placement import LeastPerHex, MostPerHex, Near, NearBorder

ATTEMPTS = 12
_USUAL_STACKING = Stacking()


def place(
    counters: Sequence[Counter],
    hex_map: HexMap,
    stance: Stance,
    seed: int,
    pins: Mapping[int, Pin] = MappingProxyType({}),
    stacking: Stacking = _USUAL_STACKING,
    standing: Iterable[tuple[Counter, str]] = (),
) -> tuple[str, ...]:
    """The number of each counter's hex. Raises InputError for all that cannot be obeyed.

    `pins` is keyed by a counter's index. `standing` holds an ally's counters and their hexes,
    which take up room. What arrives after turn 1 is stacked only with that turn's arrivals, and a
    counter that replaces others gets the hex of the first.
    """
    faults = Faults()
    zones = Zones(hex_map, stance, stacking)
    pieces = _pieces(counters, zones, stance, faults)
    turns: dict[int, list[Piece]] = defaultdict(list)
    for piece in (*pieces, *(Piece(ally, None, at) for ally, at in standing)):
        if not piece.counter.replaces:
            turns[max(piece.counter.turn, 1)].append(piece)
    pinned = {pieces[index]: pin for index, pin in pins.items()}
    for piece, pin in pinned.items():
        if piece.counter.replaces:
            _refuse(piece, pin, str(piece.counter.placement[0]), faults)
    for turn, arrivals in turns.items():
        occupancy = Occupancy(hex_map, stacking)
        for piece in arrivals:
            if piece.hex is not None:
                occupancy.stacks[piece.hex].append(piece)
        for piece in filter(pinned.__contains__, arrivals):
            _pin(piece, pinned[piece], zones, occupancy, faults)
        waiting = [(piece, piece.group) for piece in arrivals if piece.group and piece.hex is None]
        waiting.sort(key=_urgency)
        dice = Random(f"{seed} {turn}")
        # Limits per hex and stacking limits can interlock so that the order of choosing matters.
        attempts: list[Faults] = []
        while len(attempts) < ATTEMPTS and all(attempts):
            attempts.append(unsolved := Faults())
            _deploy(
                waiting,
                occupancy,
                Commander(hex_map, stance.attacking, f"{seed} {turn} {len(attempts)}"),
                unsolved,
            )
            _check_least(arrivals, pinned, occupancy, unsolved)
            dice.shuffle(waiting)
        if all(attempts):
            faults.extend(attempts[0])
    faults.raise_if_any()
    return _with_successors(pieces)


def legal_hexes(
    counter: Counter,
    hex_map: HexMap,
    stance: Stance,
    seed: int,
    stacking: Stacking = _USUAL_STACKING,
) -> tuple[str, ...]:
    """Where a counter may stand on an empty map, the best first. Raises InputError if nowhere."""
    faults, occupancy = Faults(), Occupancy(hex_map, stacking)
    (piece,) = _pieces([counter], Zones(hex_map, stance, stacking), stance, faults)
    if piece.group is None:
        faults.raise_if_any()
        return ()
    if not (hexes := occupancy.open_to(piece, piece.group)):
        raise refusal("illegal-set-up", counter.place, _why_not(piece, piece.group, occupancy))
    commander = Commander(hex_map, stance.attacking, str(seed))
    return tuple(commander.ranked(piece, piece.group, hexes))


def _pieces(
    counters: Sequence[Counter], zones: Zones, stance: Stance, faults: Faults
) -> list[Piece]:
    groups: dict[object, PieceGroup] = {}
    pieces = []
    for counter in counters:
        key = (counter.formation, counter.turn, counter.placement)
        try:
            if key not in groups and not counter.replaces:
                groups[key] = _group(counter, zones, stance)
        except UnknownError as unknown:
            faults.add("illegal-set-up", counter.place, str(unknown))
        pieces.append(Piece(counter, groups.get(key)))
        if key in groups:
            groups[key].members.append(pieces[-1])
    return pieces


def _group(counter: Counter, zones: Zones, stance: Stance) -> PieceGroup:
    placement = counter.placement
    rules = zones.rules(placement)
    borders = next((term.borders for term in placement if isinstance(term, NearBorder)), None)
    return PieceGroup(
        rules=rules,
        hexes=sorted(frozenset.intersection(*(hexes for _, hexes in rules))),
        front=zones.front(borders or stance.enemies),
        guards_border=borders is not None,
        rallies=[str(at.hex) for term in placement if isinstance(term, Near) for at in term.spots],
        least=max((term.count for term in placement if isinstance(term, LeastPerHex)), default=0),
        most=min((term.count for term in placement if isinstance(term, MostPerHex)), default=None),
    )


def _pin(piece: Piece, pin: Pin, zones: Zones, occupancy: Occupancy, faults: Faults) -> None:
    number = zones.typed(pin.hex)
    if number is None:
        faults.add("illegal-set-up", pin.place, f'the hex "{pin.hex[:80]}" is not on the board')
    elif piece.group is not None:
        broken = [words for words, hexes in piece.group.rules if number not in hexes]
        broken = broken or [words for words, _ in occupancy.full(piece, number)]
        if broken:
            _refuse(piece, pin, broken[0], faults)
        else:
            occupancy.put(piece, number)
            piece.fixed = True


def _refuse(piece: Piece, pin: Pin, rule: str, faults: Faults) -> None:
    counter = piece.counter
    message = f'"{counter.label}" cannot be pinned to "{pin.hex}": that breaks the rule "{rule}"'
    faults.add("illegal-set-up", pin.place, f"{message} (the counter is at {counter.place})")


def _urgency(entry: tuple[Piece, PieceGroup]) -> tuple[bool, int, int, int]:
    """Those with one hex or with hexes to fill go first; then by posture, the strongest first."""
    piece, group = entry
    free = len(group.hexes) > 1 and not group.least
    return free, posture_of(piece), len(group.hexes), -piece.counter.defence


def _deploy(
    waiting: list[tuple[Piece, PieceGroup]],
    occupancy: Occupancy,
    commander: Commander,
    faults: Faults,
) -> None:
    for piece, _ in waiting:
        occupancy.lift(piece)
    for number, stack in occupancy.stacks.items():
        for piece in stack:
            commander.note(piece, number)
    for piece, group in waiting:
        if hexes := occupancy.open_to(piece, group):
            occupancy.put(piece, commander.ranked(piece, group, hexes)[0])
        elif not occupancy.make_room(piece, group):
            faults.add("illegal-set-up", piece.counter.place, _why_not(piece, group, occupancy))
        if piece.hex is not None:
            commander.note(piece, piece.hex)


def _why_not(piece: Piece, group: PieceGroup, occupancy: Occupancy) -> str:
    label, where = piece.counter.label, "; ".join(words for words, _ in group.rules)
    if not group.hexes:
        return f'"{label}" cannot be placed: no hex is "{where}"'
    limit, _ = next(occupancy.full(piece, group.hexes[0]))
    return f'there is no room for "{label}" in any hex "{where}" ({group.hexes[0]}: {limit})'


def _check_least(
    pieces: list[Piece], pinned: Mapping[Piece, Pin], occupancy: Occupancy, faults: Faults
) -> None:
    for group in dict.fromkeys(piece.group for piece in pieces if piece.group):
        if not (short := occupancy.short(group)):
            continue
        rule, first = f"at least {group.least} per hex", group.members[0].counter
        spare = [
            piece
            for piece in group.members
            if piece.fixed and len(occupancy.fellows(group, piece.hex or "")) > group.least
        ]
        if spare and len(group.members) >= group.least * len(group.hexes):
            _refuse(spare[-1], pinned[spare[-1]], rule, faults)
        else:
            message = f'"{first.formation}" cannot put "{rule}": {short[0]} is left short'
            faults.add("illegal-set-up", first.place, message)


def _with_successors(pieces: list[Piece]) -> tuple[str, ...]:
    order = OrderOfBattle(tuple(piece.counter for piece in pieces))
    piece_of = {id(piece.counter): piece for piece in pieces}
    for piece in sorted(pieces, key=lambda piece: piece.counter.turn):
        for earlier in order.replaced_by(piece.counter)[:1]:
            piece.hex = piece_of[id(earlier)].hex
    if lost := [piece.counter.label for piece in pieces if piece.hex is None]:
        raise ValueError(f"the counters that {lost} replace were not given")
    return tuple(piece.hex for piece in pieces if piece.hex)
