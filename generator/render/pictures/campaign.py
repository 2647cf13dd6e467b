"""The painted board and the counters of a campaign, from the cache where possible."""

from functools import partial

from generator.base.cache import Files, cached
from generator.base.progress import Progress
from generator.game.campaign.compiler import (
    NEUTRAL_COLOUR,
    PRIZE_SIGN_SIZE,
    CampaignGame,
    prize_picture,
)
from generator.game.campaign.markers import Marker, Purpose, markers
from generator.game.campaign.rules.record_box import VICTORY_POINTS
from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.unit_types import CounterType
from generator.model.rule_language import NOBODY, REFEREE
from generator.render.art.counters.faces import Face, Wear, symbol_of
from generator.render.pictures.decorations import decoration_lines
from generator.scenario.order_of_battle.model import Arm

_LONGEST_LABEL = 3
_SCORE_COLOURS = ("#6b1f2a", "#ffe9a8")
_CAPTIONS = {
    VICTORY_POINTS: ("Victory Points", *_SCORE_COLOURS),
    "PUs": ("AI lure", "#00000000", "#8c8c8c"),
}


def painted_hexes(game: CampaignGame, progress: Progress) -> Files:
    def make() -> Files:
        from generator.render.art.hexes.tiles import paint_hex_board

        painting = partial(progress, "Painting the board")
        painting(0)
        return paint_hex_board(game.board, game.scenery(), painting)

    return cached("tiles", game.board_key, make)


def counter_files(game: CampaignGame, progress: Progress) -> Files:
    """Counters, markers and flags. A counter keeps its nation's colour, whoever owns it."""
    setup, size = game.setup, game.board.unit_size
    faces = {}
    for kind in setup.all_kinds:
        wear = Wear.SHATTERED if kind.hits == 1 else Wear.WEAKENED
        faces[kind.name] = (_face(kind), kind.army.colour, wear if kind.lost else Wear.FRESH)
        if kind.hits > 1:
            faces[f"{kind.name}_hit"] = (_face(kind), kind.army.colour, Wear.WEAKENED)
    for marker in markers(setup):
        army = marker.player and setup.campaign.armies[setup.adjective(marker.player)]
        colour = army.colour if army else NEUTRAL_COLOUR
        faces[marker.name] = (_marker_face(setup, marker), colour, Wear.FRESH)
    # A game that was saved before plain_names was set asks for its pictures by the codes.
    pieces: list[CounterType | Marker] = [*setup.kinds, *markers(setup)]
    for piece in () if setup.map.whole else pieces:
        for state in ("", "_hit"):
            if piece.name + state in faces:
                faces[piece.code + state] = faces[piece.name + state]
    owners = {owner: game.colours[owner] for owner in (*setup.owners.values(), REFEREE, NOBODY)}
    flags = {side.player: side.flag for side in setup.campaign.sides}
    prizes = sorted(set(setup.prizes.values()))

    def make() -> Files:
        from generator.render.art.counters.captions import caption_png, prize_png
        from generator.render.art.counters.drawing import counter_png
        from generator.render.art.flags import flag_files

        progress("Drawing counters and flags", 0)
        pictures = {name: counter_png(*look, size) for name, look in faces.items()}
        files = {
            f"resources/{resource}{ending}.png": caption_png(*caption)
            for resource, caption in _CAPTIONS.items()
            for ending in ("", "_large")
        }
        files |= {
            prize_picture(points): prize_png(points, PRIZE_SIGN_SIZE, *_SCORE_COLOURS)
            for points in prizes
        }
        for owner, colour in owners.items():
            files |= flag_files(owner, flags.get(owner), colour)
            files |= {f"units/{owner}/{name}.png": png for name, png in pictures.items()}
        return files

    signs = {"decorations.txt": decoration_lines(game.emblems)} if prizes else {}
    return cached("pieces", (faces, owners, flags, size, prizes), make) | signs


def _face(kind: CounterType) -> Face:
    counter, figures = kind.sample, "-".join(map(str, kind.rating))
    if kind.arm is Arm.AA:
        return Face(symbol_of(counter), f"AA {counter.aa}")
    if kind.arm is Arm.AIR:
        return Face(symbol_of(counter), figures, label=counter.id)
    label = counter.id if len(kind.counters) == 1 and len(counter.id) <= _LONGEST_LABEL else ""
    return Face(symbol_of(counter), figures, counter.size or "", label)


def _marker_face(setup: CampaignSetup, marker: Marker) -> Face:
    return {
        Purpose.POINT: Face("victory", marker.player),
        Purpose.NO_POINTS: Face("victory", "0", label=marker.player),
        Purpose.HOLD: Face(("fortress",), "Hold"),
        Purpose.GOVERNMENT: Face("government"),
        Purpose.TRAIN: Face("train", f"0-0-{setup.settings.movement.rail}"),
        Purpose.FLAK: Face("gun", "City AA"),
    }.get(marker.purpose, Face("victory"))
