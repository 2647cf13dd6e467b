"""Weighs a player's land by the enemies beside it, its capital and factories, and its income."""

from generator.tasks.apply.game_view import GameView

_ENEMY, _LIKELY_ENEMY = 2, 1


def front_weights(view: GameView, player: str) -> dict[str, float]:
    """Half goes by enemies, and a quarter by each of the others, as for a scenario."""
    game, land = view.game, view.land(player)
    capitals = game.capitals.get(player, ())
    works = {
        placement.territory
        for placement in game.placements
        if game.unit_rules(placement.unit).is_on("isFactory", "canProduceUnits")
    }
    dangers = _dangers(view, player)
    considerations = (
        (2, [sum(dangers.get(other, 0) for other in game.neighbours[area]) for area in land]),
        (1, [(area in capitals) + (area in works) for area in land]),
        (1, [view.production(area) for area in land]),
    )
    weights = dict.fromkeys(land, 0.0)
    for portion, amounts in considerations:
        whole = sum(amounts) or 1
        for area, amount in zip(land, amounts, strict=True):
            weights[area] += portion * amount / whole
    return {area: weight for area, weight in weights.items() if weight} or {view.home(player): 1}


def _dangers(view: GameView, player: str) -> dict[str, int]:
    """The territories from which an attack may come."""
    game = view.game
    rivals = {
        other: _ENEMY if view.relations.at_war(player, other) else _LIKELY_ENEMY
        for other in view.buyers | game.players_with_step("MoveDelegate")
        if not view.are_allied(player, other)
    }
    landings = {
        placement.territory: _LIKELY_ENEMY
        for placement in game.placements
        if placement.owner in rivals
        and placement.territory in game.seas
        and game.unit_rules(placement.unit).number("transportCapacity") > 0
    }
    return landings | {
        area: danger for other, danger in rivals.items() for area in view.land(other)
    }
