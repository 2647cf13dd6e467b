"""TripleA 1.9."""

from functools import lru_cache
from pathlib import Path

from generator.triplea.engine.child.adapter import Methods, silence_ai_log
from generator.triplea.engine.child.jvm import (
    JavaObject,
    implement,
    java,
    java_path,
    private_method,
    set_private,
    triplea,
)
from generator.triplea.engine.errors import EngineError
from generator.triplea.engine.model import AiLevel

_DEFAULT_AIS: dict[str, AiLevel] = {"AI": "hard", "DoesNothing": "idle"}
_AI_LABELS = {
    "easy": "Easy (AI)",
    "fast": "Fast (AI)",
    "hard": "Hard (AI)",
    "idle": "Does Nothing (AI)",
}


class Adapter19:
    def __init__(self) -> None:
        self.move_validator = triplea("triplea.delegate.MoveValidator")
        # Saving the setting would change the user's own on Windows and macOS.
        settings = triplea("triplea.settings.ClientSetting")
        set_private(settings, settings.AI_PAUSE_DURATION, "defaultValue", "0")
        silence_ai_log("triplea.ai.proAI.logging.ProLogSettings", "EnableAILogging")

    def find_games(self, map_id: str) -> dict[str, tuple[str, JavaObject]]:
        maps = Path(str(triplea("engine.ClientFileSystemHelper").getUserMapsFolder()))
        zips = triplea("triplea.ResourceLoader").getMapZipFileCandidates(map_id)
        for place in (maps / map_id, *(Path(str(file)) for file in zips)):
            if place.exists():
                files = [place, *place.glob("**/games/*")]
                return _games_in(place, tuple(file.stat().st_mtime_ns for file in files))
        return {}

    def parse(self, handle: JavaObject) -> JavaObject:
        try:
            handle.fullyParseGameData()
        except triplea("engine.data.GameParseException"):
            return None
        return handle.getGameData()

    def load(self, path: Path) -> JavaObject:
        try:
            return triplea("engine.framework.GameDataManager").loadGame(java_path(path).toFile())
        except java("java.io.IOException") as error:
            error.printStackTrace()
            return None

    def resources(self, data: JavaObject) -> JavaObject:
        name = data.getProperties().get("mapName")
        loader = triplea("triplea.ResourceLoader")
        # For a missing map the engine would offer a download, in a window.
        if not private_method(loader, "getPaths")(None, name):
            raise EngineError(f'The map "{name}" is not installed.')
        return loader.getMapResourceLoader(name)

    def default_ai(self, player: JavaObject) -> AiLevel | None:
        return _DEFAULT_AIS.get(player.getDefaultType())

    def ai_player(self, name: str, level: AiLevel) -> JavaObject:
        types = java("java.util.Collections").singletonMap(name, _AI_LABELS[level])
        return triplea("triplea.TripleA")().createPlayers(types).iterator().next()

    def human_player(self, player: JavaObject, methods: Methods) -> JavaObject:
        interfaces = ["engine.gamePlayer.IGamePlayer", "triplea.player.ITripleAPlayer"]
        own: Methods = {"getPlayerId": lambda: player, "getType": lambda: "Human"}
        return implement([triplea(name) for name in interfaces], {**methods, **own})

    def start(self, data: JavaObject, players: JavaObject, display: Methods) -> JavaObject:
        self.resources(data).close()
        # The texts of the game before would stay in use for ten seconds.
        for texts in ("NotificationMessages", "UserActionText", "PoliticsText"):
            set_private(
                triplea(f"triplea.ui.{texts}"), None, "timestamp", java("java.time.Instant").EPOCH
            )
        messenger = triplea("net.HeadlessServerMessenger")()
        server_game = triplea("engine.framework.ServerGame")
        server = server_game(
            data, players, java("java.util.HashMap")(), triplea("net.Messengers")(messenger)
        )
        data.getGameLoader().startGame(server, players, True)
        server.addDisplay(implement([triplea("triplea.ui.display.ITripleADisplay")], display))
        # The engine would take every seat but its window's for an AI's.
        set_private(server_game, server, "needToInitialize", java("java.lang.Boolean").FALSE)
        changes = triplea("engine.data.changefactory.ChangeFactory")
        ai = triplea("triplea.ai.AbstractAI")
        roles = {s.getName(): f"AI:{s.getType()}" for s in players if isinstance(s, ai)}
        for player in data.getPlayerList().getPlayers():
            role = roles.get(player.getName(), "Human:Human")
            data.performChange(changes.changePlayerWhoAmIChange(player, role))
        return server

    def stop(self, server: JavaObject) -> None:
        server.stopGame()
        triplea("triplea.ai.proAI.ProAI").gameOverClearCache()

    def delegates(self, data: JavaObject) -> list[JavaObject]:
        return list(data.getDelegateList())

    def remote(self, server: JavaObject, delegate: JavaObject) -> JavaObject:
        return server.getRemoteMessenger().getRemote(server.getRemoteName(delegate))

    def move(
        self,
        remote: JavaObject,
        units: JavaObject,
        route: JavaObject,
        transports: JavaObject,
        airlift: JavaObject,
    ) -> JavaObject:
        return remote.move(units, route, transports, airlift)

    def battles(self, remote: JavaObject) -> JavaObject:
        return remote.getBattles().getBattles()

    def units(self, holder: JavaObject) -> list[JavaObject]:
        return list(holder.getUnits().getUnits())

    def integer_map(self) -> JavaObject:
        return triplea("util.IntegerMap")()

    def casualties(self, default: JavaObject) -> JavaObject:
        return triplea("triplea.delegate.dataObjects.CasualtyDetails")(default, False)

    def save(self, server: JavaObject, path: Path) -> None:
        server.saveGame(java_path(path).toFile())

    def unit_image_name(self, unit_type: JavaObject, player: JavaObject, damaged: bool) -> str:
        name = private_method(triplea("triplea.image.UnitImageFactory"), "getBaseImageName")
        boolean = java("java.lang.Boolean")
        return str(name(None, unit_type, player, boolean(damaged), boolean.FALSE))

    def nobody(self, data: JavaObject) -> JavaObject:
        return triplea("engine.data.PlayerID").NULL_PLAYERID


@lru_cache(maxsize=4)
def _games_in(place: Path, _change_times: tuple[int, ...]) -> dict[str, tuple[str, JavaObject]]:
    """What the game chooser lists. It parses every game to do so, hence the cache."""
    chooser = triplea("engine.framework.ui.NewGameChooserModel")
    read = private_method(chooser, "populateFromDirectory" if place.is_dir() else "populateFromZip")
    entries = read(None, java_path(place).toFile())
    return {e.getGameName(): (e.getLocation().rpartition("/")[2], e) for e in entries}
