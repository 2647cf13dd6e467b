"""The pictures of a game's start position. The board without pieces is cached by its colours."""

from io import BytesIO

from PIL import Image

from generator.base.cache import Files, cached
from generator.model.game import Game
from generator.render.art.preview import Sprite, backdrop, with_sprites

_JPEG_QUALITY = 76
_JPEG_SIDE = 2800


def start_position(game: Game, pictures: Files) -> Image.Image:
    sprites = [Sprite(pictures[emblem.picture], emblem.corner) for emblem in game.emblems]
    for stack in game.stacks:
        picture = pictures[f"units/{stack.force.nation}/{stack.unit}.png"]
        sprites.append(Sprite(picture, stack.position, stack.count))
    return with_sprites(bare_board(game, pictures), sprites, game.display.count_foot)


def bare_board_jpeg(game: Game, pictures: Files) -> bytes:
    """For the chart, which draws the pieces itself."""

    def make() -> bytes:
        image = bare_board(game, pictures)
        image.thumbnail((_JPEG_SIDE, _JPEG_SIDE))
        jpeg = BytesIO()
        image.save(jpeg, "JPEG", quality=_JPEG_QUALITY, optimize=True)
        return jpeg.getvalue()

    return cached("chart-board", _board_inputs(game), make)


def bare_board(game: Game, pictures: Files) -> Image.Image:
    def make() -> tuple[tuple[int, int], bytes]:
        image = backdrop(game.board, pictures, game.land_colours)
        return image.size, image.tobytes()

    return Image.frombytes("RGB", *cached("bare-board", _board_inputs(game), make))


def _board_inputs(game: Game) -> object:
    """Who holds what decides the national borders, even between nations of one colour."""
    return game.board_key, game.land_colours, [player.territories for player in game.players]
