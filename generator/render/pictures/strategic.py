"""The painted board and the pieces of a strategic game, from the cache where possible.

The drawing libraries take longer to import than a cached build takes, so each is imported late.
"""

from functools import partial

from generator.base.cache import Files, cached
from generator.base.progress import Progress
from generator.game.strategic.compiler import StrategicGame
from generator.game.strategic.emblems import VICTORY_CITY, convoy_coin
from generator.model.game import IMPASSABLE
from generator.model.rule_language import NOBODY, REFEREE
from generator.render.pictures.decorations import decoration_lines
from generator.render.pictures.unit_variants import unit_variants
from generator.scenario.strategic.advances import in_play
from generator.scenario.strategic.model import StrategicScenario


def painted_board(game: StrategicGame, progress: Progress) -> Files:
    """Its national borders are those of the start, as the engine cannot redraw them."""
    homelands = sorted(sorted(nation.territories) for nation in game.scenario.nations.values())

    def make() -> Files:
        from generator.render.art.atlas.tiles import paint_board

        painting = partial(progress, "Painting the board")
        painting(0)
        return paint_board(game.board, game.scenery(), painting, homelands)

    files = cached("tiles", (game.board_key, homelands), make)
    # The engine marks a capital only if the rules treat it as one, so minors' flags go as
    # decorations, as do the coins of convoys.
    lines = decoration_lines(emblem for emblem in game.emblems if emblem.picture != VICTORY_CITY)
    return files | {"decorations.txt": files["decorations.txt"] + lines}


def piece_files(game: StrategicGame, progress: Progress) -> Files:
    """Units, flags and coins. Edit mode can give any unit to any owner, so each gets them all."""
    scenario = game.scenario
    colours = {owner: colour for owner, colour in game.colours.items() if owner != IMPASSABLE}
    flags = {nation.player: nation.flag for nation in scenario.nations.values()}
    minors = [minor.player for minor in scenario.minors]
    units = scenario.settings.units
    pictures = {
        name: _own_picture(scenario, name) or unit.picture or name for name, unit in units.items()
    }
    damageable = [name for name, unit in units.items() if unit.can_be_damaged]
    incomes = sorted(set(scenario.income.values()) - {0})

    def make() -> Files:
        from generator.render.art.flags import flag_files, minor_marker_png
        from generator.render.art.markers import income_png, resource_files
        from generator.render.art.own_units import own_unit_png
        from generator.render.art.units import unit_png

        def draw(picture: str | bytes, colour: str, damaged: bool) -> bytes:
            if isinstance(picture, bytes):
                return own_unit_png(picture, colour, damaged)
            return unit_png(picture, colour, damaged)

        files = resource_files() | {f"PUs/{value}.png": income_png(value) for value in incomes}
        for done, (owner, colour) in enumerate(colours.items()):
            progress("Drawing units and flags", done / len(colours))
            files |= flag_files(owner, flags.get(owner), colour)
            if owner in minors:
                files[f"misc/flag_{owner}.png"] = minor_marker_png(flags[owner], colour)
            for name, picture in pictures.items() if owner != REFEREE else ():
                files[f"units/{owner}/{name}.png"] = draw(picture, colour, False)
                if name in damageable:
                    files[f"units/{owner}/{name}_hit.png"] = draw(picture, colour, True)
        return files

    plain = cached("pieces", (colours, flags, minors, pictures, damageable, incomes), make)
    return plain | _advanced_units(game, plain) | _markers(game)


def _advanced_units(game: StrategicGame, plain: Files) -> Files:
    """Only the powers have technology."""
    settings = game.scenario.settings
    wanted = {
        f"units/{power}/{name}{state}.png": (plain[path], marks)
        for unit, variants in unit_variants(settings.units, in_play(settings)).items()
        for name, marks in variants.items()
        for power in game.seats
        for state in ("", "_hit", "_disabled")
        if (path := f"units/{power}/{unit}{state}.png") in plain
    }

    def make() -> Files:
        from generator.render.art.badges import with_badges

        return {path: with_badges(*recipe) for path, recipe in wanted.items()}

    return cached("advanced-units", wanted, make) if wanted else {}


def _markers(game: StrategicGame) -> Files:
    """Of victory cities, convoys and research. Any power, or nobody, may come to hold a convoy."""
    has_tokens = bool(game.research and game.research.has_tokens)
    if not (game.victory_cities or game.convoys or has_tokens):
        return {}
    flags = {power.player: power.flag for power in game.scenario.powers} | {NOBODY: None}
    holders = {owner: (flag, game.colours[owner]) for owner, flag in flags.items() if game.convoys}
    incomes = sorted({convoy.ipc for convoy in game.scenario.settings.rules.convoys.values()})

    def make() -> Files:
        from generator.render.art.markers import convoy_png, income_png, victory_city_png
        from generator.render.art.research_token import research_token_files

        files = {f"flags/{owner}_convoy.png": convoy_png(*look) for owner, look in holders.items()}
        files |= {convoy_coin(ipc): income_png(ipc) for ipc in incomes}
        files |= {VICTORY_CITY: victory_city_png()} if game.victory_cities else {}
        return files | (research_token_files() if has_tokens else {})

    return cached(
        "marker-pictures", (holders, incomes, bool(game.victory_cities), has_tokens), make
    )


def _own_picture(scenario: StrategicScenario, unit: str) -> bytes | None:
    file = scenario.own_file("units", f"{unit}.png")
    if file is None:
        return None
    from generator.render.art.own_units import read_picture

    return read_picture(file)
