"""TripleA 2.6 and later."""

from pathlib import Path

from generator.triplea.engine.child.adapter import Methods, silence_ai_log
from generator.triplea.engine.child.jvm import (
    JavaObject,
    call_either,
    implement,
    java,
    java_path,
    triplea,
    unwrap,
)
from generator.triplea.engine.errors import EngineError
from generator.triplea.engine.model import AiLevel

_AI_TYPES = {"easy": "WEAK_AI", "fast": "FAST_AI", "hard": "PRO_AI"}
_MAP_LOADER = "engine.framework.map.file.system.loader"


class Adapter2:
    def __init__(self) -> None:
        self.move_validator = triplea("triplea.delegate.move.validation.MoveValidator")
        # Windows and macOS keep preferences outside the scratch home. Under a node of our own,
        # the user's settings are neither read nor changed.
        settings = triplea("triplea.settings.ClientSetting")
        preferences = java("java.util.prefs.Preferences").userRoot().node("triplea-generator")
        settings.setPreferences(preferences)
        for pause in (settings.aiMovePauseDuration, settings.aiCombatStepPauseDuration):
            pause.setValue(java("java.lang.Integer")(0))
        silence_ai_log("triplea.ai.pro.logging.ProLogSettings", "logEnabled")

    def find_games(self, map_id: str) -> dict[str, tuple[str, JavaObject]]:
        installed = unwrap(_installed_maps().findInstalledMapByName(map_id))
        if installed is None:
            return {}
        files = {n: unwrap(installed.getGameXmlFilePath(n)) for n in installed.getGameNames()}
        return {name: (str(f.getFileName()), f) for name, f in files.items() if f is not None}

    def parse(self, handle: JavaObject) -> JavaObject:
        return unwrap(triplea("engine.data.gameparser.GameParser").parse(handle, False))

    def load(self, path: Path) -> JavaObject:
        return unwrap(triplea("engine.framework.GameDataManager").loadGame(java_path(path)))

    def resources(self, data: JavaObject) -> JavaObject:
        root = unwrap(_installed_maps().findContentRootForMapName(data.getMapName()))
        if root is None:
            raise EngineError(f'The map "{data.getMapName()}" is not installed.')
        return triplea("triplea.ResourceLoader")(java("java.util.Collections").singletonList(root))

    def default_ai(self, player: JavaObject) -> AiLevel | None:
        if player.isDefaultTypeAi():
            return "hard"
        return "idle" if player.isDefaultTypeDoesNothing() else None

    def ai_player(self, name: str, level: AiLevel) -> JavaObject:
        if level == "idle":
            seat = triplea("engine.framework.startup.mc.HeadedPlayerTypes").DOES_NOTHING_PLAYER
        else:
            seat = getattr(triplea("engine.framework.startup.ui.PlayerTypes"), _AI_TYPES[level])
        return seat.newPlayerWithName(name)

    def human_player(self, player: JavaObject, methods: Methods) -> JavaObject:
        interface = triplea("engine.player.Player")
        own = {
            "getGamePlayer": lambda: player,
            "getPlayerLabel": lambda: "Human",
            "isAi": lambda: False,
        }
        retreat = next(m for m in interface.class_.getMethods() if m.getName() == "retreatQuery")
        wrapped: Methods = {}
        if retreat.getReturnType().getSimpleName() == "Optional":
            optional = java("java.util.Optional").ofNullable
            wrapped = {"retreatQuery": lambda *query: optional(methods["retreatQuery"](*query))}
        return implement([interface], {**methods, **own, **wrapped})

    def start(self, data: JavaObject, players: JavaObject, display: Methods) -> JavaObject:
        resources = self.resources(data)
        launch = implement(
            [triplea("engine.framework.startup.launcher.LaunchAction")],
            {"promptGameStop": lambda *_: True},
        )
        server = triplea("engine.framework.ServerGame")(
            data,
            players,
            java("java.util.HashMap")(),
            triplea("net.Messengers")(triplea("net.LocalNoOpMessenger")()),
            triplea("net.websocket.ClientNetworkBridge").NO_OP_SENDER,
            launch,
        )
        data.getGameLoader().startGame(server, players, launch, None)
        server.setResourceLoader(resources)
        server.setDisplay(implement([triplea("engine.display.IDisplay")], display))
        server.setSoundChannel(java("org.triplea.sound.HeadlessSoundChannel")())
        return server

    def stop(self, server: JavaObject) -> None:
        server.stopGame()
        server.getResourceLoader().close()
        triplea("engine.framework.GameShutdownRegistry").runShutdownActions()

    def delegates(self, data: JavaObject) -> list[JavaObject]:
        return list(data.getDelegates())

    def remote(self, server: JavaObject, delegate: JavaObject) -> JavaObject:
        return server.getMessengers().getRemote(server.getRemoteName(delegate))

    def move(
        self,
        remote: JavaObject,
        units: JavaObject,
        route: JavaObject,
        transports: JavaObject,
        airlift: JavaObject,
    ) -> JavaObject:
        cargo = java("java.util.HashMap")()
        if not transports.isEmpty():
            cargo = triplea("triplea.util.TransportUtils").mapTransports(route, units, transports)
        description = triplea("engine.data.MoveDescription")(units, route, cargo, airlift)
        return remote.performMove(description)

    def battles(self, remote: JavaObject) -> JavaObject:
        listing = call_either(remote, "getBattles", "getBattleListing")
        return call_either(listing, "getBattles", "getBattlesMap")

    def units(self, holder: JavaObject) -> list[JavaObject]:
        return list(holder.getUnits())

    def integer_map(self) -> JavaObject:
        return java("org.triplea.java.collections.IntegerMap")()

    def casualties(self, default: JavaObject) -> JavaObject:
        return triplea("triplea.delegate.data.CasualtyDetails")(default, False)

    def save(self, server: JavaObject, path: Path) -> None:
        server.saveGame(java_path(path))

    def unit_image_name(self, unit_type: JavaObject, player: JavaObject, damaged: bool) -> str:
        key = triplea("triplea.image.UnitImageFactory$ImageKey").builder()
        return str(key.type(unit_type).player(player).damaged(damaged).build().getBaseImageName())

    def nobody(self, data: JavaObject) -> JavaObject:
        return data.getPlayerList().getNullPlayer()


def _installed_maps() -> JavaObject:
    """What the desktop program finds after its start-up, which unpacks and describes maps."""
    folder = triplea("engine.ClientFileSystemHelper").getUserMapsFolder()

    def prepare(chore: JavaObject) -> JavaObject:
        builder = chore.builder().downloadedMapsFolder(folder)
        return builder.progressIndicator(lambda task: task.run()).build()

    prepare(triplea(f"{_MAP_LOADER}.ZippedMapsExtractor")).unzipMapFiles()
    describer = java("org.triplea.map.description.file.MapDescriptionYamlGeneratorRunner")
    prepare(describer).generateYamlFiles()
    return triplea(f"{_MAP_LOADER}.InstalledMapsListing").parseMapFiles()
