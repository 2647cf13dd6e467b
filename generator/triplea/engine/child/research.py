"""A scripted human's research, sent to the delegate as the game window sends it."""

from generator.triplea.engine.child.jvm import JavaObject, triplea
from generator.triplea.engine.child.lookup import by_name, find
from generator.triplea.engine.child.steps import Steps
from generator.triplea.engine.errors import EngineError, Refused


class ResearchOrders:
    def __init__(self, data: JavaObject, steps: Steps) -> None:
        self._data = data
        self._steps = steps

    def roll(self, dice: int, aim: str | None) -> None:
        """Where research is by tokens, `dice` more are bought, and all that are held are rolled."""
        remote = self._steps.remote("research", "ITechDelegate")
        player = self._steps.current.getPlayerId()
        charts = by_name(player.getTechnologyFrontierList().getFrontiers())
        has_tokens = self._is_on("WW2V3 Tech Model")
        held = int(player.getResources().getQuantity("techTokens")) if has_tokens else 0
        if dice < 0 or dice + held < 1:
            raise EngineError("Research needs at least one die.")
        target = None
        if has_tokens:
            target = find("chart", aim or next(iter(charts)), charts)
        elif self._is_on("WW2V2") or self._is_on("Selectable Tech Roll"):
            target = triplea("engine.data.TechnologyFrontier")("", self._data)
            target.addAdvance(self._advance(player, charts, aim))
        results = remote.rollTech(dice + held, target, dice if has_tokens else 0, None)
        if results.isError():
            raise Refused(str(results.getErrorString()))

    def _advance(
        self, player: JavaObject, charts: dict[str, JavaObject], aim: str | None
    ) -> JavaObject:
        offered = {str(a.getProperty()): a for chart in charts.values() for a in chart.getTechs()}
        advance = find("advance", aim or "", offered)
        if aim in known_advances(self._data, player):
            raise Refused(f'{player.getName()} already have "{aim}"')
        return advance

    def _is_on(self, switch: str) -> bool:
        return bool(self._data.getProperties().get(switch, False))


def known_advances(data: JavaObject, player: JavaObject) -> frozenset[str]:
    """By their names in the game XML."""
    knowledge = player.getAttachment("techAttachment")
    advances = data.getTechnologyFrontier().getTechs() if knowledge is not None else ()
    return frozenset(str(each.getProperty()) for each in advances if each.hasTech(knowledge))
