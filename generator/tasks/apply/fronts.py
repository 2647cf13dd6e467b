"""Weighs a player's land by the enemies beside it, its capital and factories, and its income."""

from generator.game.strategic.forces.claims import ENEMY, LIKELY_ENEMY, on_land
from generator.tasks.apply.game_view import GameView


def front_weights(view: GameView, player: str) -> dict[str, float]:
    game, land = view.game, view.land(player)
    capitals = game.capitals.get(player, ())
    works = {
        placement.territory
        for placement in game.placements
        if game.unit_rules(placement.unit).is_on("isFactory", "canProduceUnits")
    }
    dangers = _dangers(view, player)
    considerations = (
        {area: (sum(dangers.get(near, 0) for near in game.neighbours[area]), "") for area in land},
        {area: ((area in capitals) + (area in works), "") for area in land},
        {area: (view.production(area), "") for area in land},
    )
    claims = on_land(*considerations)
    weights = {area: float(claims[area].share) for area in land if area in claims}
    return weights or {view.home(player): 1}


def _dangers(view: GameView, player: str) -> dict[str, int]:
    """The territories from which an attack may come."""
    game = view.game
    rivals = {
        other: ENEMY if view.relations.at_war(player, other) else LIKELY_ENEMY
        for other in view.buyers | game.players_with_step("MoveDelegate")
        if not view.relations.are_allied(player, other)
    }
    landings = {
        placement.territory: LIKELY_ENEMY
        for placement in game.placements
        if placement.owner in rivals
        and placement.territory in game.seas
        and game.unit_rules(placement.unit).number("transportCapacity") > 0
    }
    return landings | {
        area: danger for other, danger in rivals.items() for area in view.land(other)
    }
