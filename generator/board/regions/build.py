"""Builds a board of regions: real ground, shared out among named territories."""

import numpy as np
import shapely

from generator.board.faces import as_multiline
from generator.board.regions import decoration
from generator.board.regions.plan import plan_board
from generator.board.regions.relief import Relief
from generator.board.regions.scenery import Border, Scenery
from generator.model.board import Board
from generator.scenario.boards.regions_file import RegionsFile


def build_regions(board_file: RegionsFile) -> tuple[Board, Scenery]:
    """Raises InputError for the faults that only geometry shows."""
    plan = plan_board(board_file)
    plan.flaws.raise_if_any()
    by_wet_sides: list[list[Border]] = [[], [], []]
    for border in plan.borders:
        by_wet_sides[sum(name in board_file.seas for name in border.between)].append(border)
    inland, shores, offshore = by_wet_sides
    coasts = as_multiline(np.array([shore.line for shore in shores], object))
    islets = decoration.visible_islets(plan.parts.islets, plan.dry)
    dry_shapes = {name: plan.parts.shapes[name] for name in plan.land.shapes}
    return plan.board, Scenery(
        shapes=plan.parts.shapes,
        lakes=plan.lakes,
        rivers=decoration.find_rivers(plan.panels, board_file.extract, plan.dry),
        islets=decoration.clear_of_labels(islets, plan.board.territories),
        coasts=as_multiline(shapely.line_merge(coasts)),
        land_borders=tuple(inland),
        sea_borders=tuple(offshore),
        straits=tuple(plan.straits),
        canals=tuple(plan.canals),
        insets=tuple(
            shapely.box(*inset.frame) for inset in board_file.tables.insets.values() if inset.framed
        ),
        graticule=decoration.graticule(plan.panels),
        relief=Relief(plan.panels, dry_shapes, plan.land.enlargements),
    )
