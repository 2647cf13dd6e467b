"""A scripted human's orders, sent to the delegates as the game window sends them."""

from itertools import pairwise

from generator.triplea.engine.child.adapter import Adapter
from generator.triplea.engine.child.jvm import (
    JavaObject,
    call_either,
    java,
    java_list,
    triplea,
    unwrap,
)
from generator.triplea.engine.child.lookup import Lookup
from generator.triplea.engine.child.seats import Seats
from generator.triplea.engine.child.steps import Steps
from generator.triplea.engine.errors import EngineError, Refused
from generator.triplea.engine.model import Units


class Orders:
    def __init__(
        self, adapter: Adapter, data: JavaObject, lookup: Lookup, seats: Seats, steps: Steps
    ) -> None:
        self._adapter = adapter
        self._data = data
        self._lookup = lookup
        self._seats = seats
        self._steps = steps

    @property
    def _player(self) -> JavaObject:
        return self._steps.current.getPlayerId()

    def move(self, units: Units, names: list[str], bomb: bool) -> None:
        if len(names) < 2 or not units:
            raise EngineError("A move needs units, a start and an end.")
        stops = [self._lookup.territory(name) for name in names]
        remote = self._steps.remote("move", "IMoveDelegate")
        moving = java_list(self._movers(units, stops[0]))
        route = self._route(stops, moving)
        is_boarding = stops[-1].isWater() and not stops[0].isWater()
        transports = java_list(self._transports(stops[-1]) if is_boarding else ())
        self._seats.bombs = bomb
        _obey(self._adapter.move(remote, moving, route, transports, self._airlift(moving)))

    def fight(self, name: str | None, retreat: bool, scramble: bool) -> None:
        territory = None if name is None else self._lookup.territory(name)
        steps = self._steps
        self._end_combat_move()
        if not (steps.is_for("IBattleDelegate") and steps.is_human_turn):
            raise EngineError(f'No scripted player can fight in "{steps.current.getName()}".')
        tracker = steps.current.getDelegate().getBattleTracker()
        self._seats.retreats, self._seats.scrambles = retreat, scramble
        try:
            steps.begin()
            if name and not steps.battles(territory) and not tracker.wasBattleFought(territory):
                raise Refused(f"There is no battle in {name}")
            steps.fight(territory)
        finally:
            self._seats.retreats = self._seats.scrambles = False

    def buy(self, units: Units) -> None:
        remote = self._steps.remote("buy", "IPurchaseDelegate")
        rules = list(self._player.getProductionFrontier().getRules())
        purchase = self._adapter.integer_map()
        for unit_type, count in self._lookup.counts(units):
            rule = next((r for r in rules if r.getResults().getInt(unit_type) == 1), None)
            if rule is None:
                raise Refused(f"{self._player.getName()} cannot buy {unit_type.getName()}")
            purchase.add(rule, count)
        _obey(remote.purchase(purchase))

    def repair(self, points: Units, name: str) -> None:
        present = self._adapter.units(self._lookup.territory(name))
        remote = self._steps.remote("repair", "IPurchaseDelegate")
        frontier = self._player.getRepairFrontier()
        rules = list(frontier.getRules()) if frontier else []
        worst_first = sorted(present, key=lambda unit: -unit.getUnitDamage())
        repairs = java("java.util.HashMap")()
        for unit_type, count in self._lookup.counts(points):
            kind = unit_type.getName()
            (unit,) = self._lookup.pick({kind: 1}, self._player, worst_first, f"in {name}")
            rule = next((r for r in rules if r.getResults().getInt(unit_type) == 1), None)
            if rule is None:
                raise Refused(f"{self._player.getName()} cannot repair {kind}")
            # The engine would take the money; it is the window that sets this limit.
            if count > unit.getUnitDamage():
                raise Refused(f"The {kind} in {name} has {unit.getUnitDamage()} damage")
            repairs.put(unit, self._adapter.integer_map())
            repairs.get(unit).add(rule, count)
        _obey(remote.purchaseRepair(repairs))

    def place(self, units: Units, name: str) -> None:
        territory = self._lookup.territory(name)
        remote = self._steps.remote("place", "IAbstractPlaceDelegate")
        bought = self._adapter.units(self._player)
        placed = java_list(self._lookup.pick(units, self._player, bought, "to place"))
        modes = triplea("triplea.delegate.remote.IAbstractPlaceDelegate$BidMode")
        is_bid = triplea("triplea.delegate.GameStepPropertiesHelper").isBid(self._data)
        _obey(remote.placeUnits(placed, territory, modes.BID if is_bid else modes.NOT_BID))

    def take_action(self, name: str) -> None:
        remote = self._steps.remote("take an action", "IUserActionDelegate", "IPoliticsDelegate")
        offered = self._steps.actions()
        if name not in offered:
            raise Refused(f'"{name}" is not among the actions on offer: {sorted(offered)}')
        remote.attemptAction(offered[name])

    def _end_combat_move(self) -> None:
        """Go on to this player's battle step, if the combat move is under way."""
        steps = self._steps
        helper = triplea("triplea.delegate.GameStepPropertiesHelper")
        if steps.is_for("IMoveDelegate") and not helper.isNonCombatMove(self._data, True):
            this_round = steps.round
            while not steps.is_for("IBattleDelegate") and steps.round == this_round:
                steps.advance()

    def _movers(self, units: Units, start: JavaObject) -> list[JavaObject]:
        """Those with the most movement left, loaded ships first, and all that they carry."""
        present = self._adapter.units(start)
        carriers = [unit.getTransportedBy() for unit in present]
        ranked = sorted(
            present, key=lambda unit: (-float(str(unit.getMovementLeft())), unit not in carriers)
        )
        chosen = self._lookup.pick(units, self._player, ranked, f"in {start.getName()}")
        return chosen + [u for u in present if u.getTransportedBy() in chosen and u not in chosen]

    def _airlift(self, units: JavaObject) -> JavaObject:
        """The paratroops aboard each air transport among the units."""
        aircraft = [unit for unit in units if _has(unit, "AirTransport")]
        troops = [unit for unit in units if _has(unit, "AirTransportable")]
        aboard = java("java.util.HashMap")()
        if aircraft and troops:
            loading = triplea("triplea.util.TransportUtils").mapTransportsToLoad
            for unit, transport in loading(java_list(troops), java_list(aircraft)).items():
                aboard.putIfAbsent(transport, java_list())
                aboard.get(transport).add(unit)
        return aboard

    def _route(self, stops: list[JavaObject], units: JavaObject) -> JavaObject:
        territories = stops[:1]
        for start, end in pairwise(stops):
            if self._data.getMap().getNeighbors(start).contains(end):
                territories.append(end)
                continue
            is_grounded = not all(_has(unit, "Air") for unit in units)
            leg = unwrap(
                self._adapter.move_validator.getBestRoute(
                    start, end, self._data, self._player, units, is_grounded
                )
            )
            if leg is None or start == end:
                raise Refused(f"There is no way from {start.getName()} to {end.getName()}")
            territories += leg.getSteps()
        if len(set(territories)) < len(territories):
            raise Refused("A route cannot pass through a territory twice; make two moves")
        return triplea("engine.data.Route")(java_list(territories))

    def _transports(self, sea_zone: JavaObject) -> list[JavaObject]:
        """The player's own transports, or failing those the allies'."""
        relationships = self._data.getRelationshipTracker()
        friendly = [
            unit
            for unit in self._adapter.units(sea_zone)
            if _attachment(unit).getTransportCapacity() > 0
            and not _has(unit, "Air")
            and relationships.isAllied(unit.getOwner(), self._player)
        ]
        return [unit for unit in friendly if unit.getOwner() == self._player] or friendly


def _attachment(unit: JavaObject) -> JavaObject:
    return unit.getType().getAttachment("unitAttachment")


def _has(unit: JavaObject, trait: str) -> bool:
    return bool(call_either(_attachment(unit), f"getIs{trait}", f"is{trait}"))


def _obey(answer: JavaObject) -> None:
    if refusal := unwrap(answer):
        raise Refused(str(refusal))
