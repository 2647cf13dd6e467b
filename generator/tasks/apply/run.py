"""`apply` from end to end."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from generator.base.diagnostics import (
    Diagnostic,
    Faults,
    InputError,
    Place,
    as_faults,
    diagnostic,
    refusal,
)
from generator.base.progress import Progress
from generator.base.saving import replace_file, writing_to
from generator.base.signature import save_signed
from generator.base.tables.rules import MAX_COUNT
from generator.base.text import doubtful_letters, read_bytes
from generator.scenario.strategic.strengths import Strengths
from generator.scenario.strategic.weight_tables import Spread
from generator.tasks.apply.capital_spread import deploy_to_capitals
from generator.tasks.apply.chart import chart_page
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.host_spread import deploy_as_host
from generator.tasks.apply.matching import Matching, draft, match
from generator.tasks.apply.naming import id_and_name
from generator.tasks.apply.redeployment import Redeployment
from generator.tasks.apply.repackaging import repackaged
from generator.tasks.apply.results import AppliedMap
from generator.tasks.apply.shortfalls import shortfalls
from generator.tasks.apply.weighting import read_spread, read_weights
from generator.tasks.apply.xml_editing import rewritten
from generator.triplea.check.own_output import rule_findings, with_its_code
from generator.triplea.check.run import check_package
from generator.triplea.read.choosing import choose_game
from generator.triplea.read.package import Package
from generator.triplea.write.archive import top_folder, zipped


def apply_method(
    package: Package,
    output: Path,
    *,
    game_name: str | None,
    strengths: Strengths,
    mapping: Path | None,
    settings: Mapping[str, object],
    id: str | None,
    force: bool,
    progress: Progress,
) -> AppliedMap:
    game, warnings = choose_game(package, game_name)
    map_id, name = id_and_name(game, id)
    view, faults = GameView(game), Faults()
    matching = match(view, strengths, read_spread(settings), mapping, faults)
    weights = read_weights(settings, matching, strengths, faults)
    if faults or weights is None:
        raise faults.error()
    warnings += [
        *strengths.warnings,
        *(doubtful_letters(read_bytes(mapping), str(mapping)) if mapping else ()),
    ]
    mapping_file = mapping or output / f"{map_id}.mapping.toml"
    if mapping is None:
        warnings += _offer_draft(mapping_file, matching, view, strengths)
    advice = "here" if mapping else "in this file, and give that with --mapping"
    if not matching.redeployed:
        message = "no player who has land and units with a price stands for a nation"
        raise refusal("unmatched", Place(str(mapping_file)), f"{message}; match one {advice}")
    warnings += _unmatched_players(matching, view, Place(str(mapping_file)), advice)

    deploy = deploy_to_capitals if weights.spread is Spread.CAPITAL else deploy_as_host
    plan = deploy(view, matching, strengths, weights)
    _refuse_huge_stacks(plan)
    progress("Copying the map", 0)
    xml = rewritten(game, plan, map_id, name)
    files = repackaged(package, game, xml, map_id, name, output.resolve())
    errors = [finding for finding in rule_findings(files) if finding.severity == "error"]
    _refuse_new_errors(errors, package, game.path)
    warnings += shortfalls(plan, view, matching, strengths, weights.spread)
    warnings += [replace(with_its_code(error), severity="warning") for error in errors]
    progress("Drawing the chart", 0)
    applied = AppliedMap(
        id=map_id,
        game=name,
        zip=output / f"{top_folder(map_id)}.zip",
        chart=output / f"{map_id}.html",
        mapping=mapping_file,
        nations=matching.redeployed,
        income=plan.income,
        target=float(sum(plan.targets.values())),
        value=sum(plan.values.values()),
        warnings=as_faults(warnings),
        targets={player: float(plan.target_of(player)) for player in matching.redeployed},
        values={player: plan.value_of(player) for player in matching.redeployed},
        original_values={
            player: view.value(player, view.forces[player]) for player in matching.redeployed
        },
    )
    if package.source and applied.zip.resolve() == package.source.resolve():
        raise refusal(
            "in-the-way",
            Place(str(applied.zip)),
            "this is the original; give another --id or folder",
        )
    contents = {
        applied.zip: zipped(map_id, files),
        applied.chart: chart_page(package, view, matching, plan, name, strengths.title),
    }
    save_signed(contents, output, force)
    return applied


def _refuse_new_errors(errors: list[Diagnostic], package: Package, game: str) -> None:
    """Those that the original has too are not ours, and the copy is no worse for them."""
    found = check_package(package, board=False) if errors else ()
    inherited = {(finding.code, finding.names) for finding in found}
    if new := [error for error in errors if (error.code, error.names) not in inherited]:
        raise InputError(
            diagnostic(
                "unusable-map",
                package.place(game),
                f"no copy was made; it would have an error: {with_its_code(error).message}",
            )
            for error in new
        )


def _unmatched_players(
    matching: Matching, view: GameView, mapping: Place, advice: str
) -> Iterator[Diagnostic]:
    for player in matching.unmatched:
        if player in matching.nations:
            message = f'no nation matches the player "{player}", so it keeps its forces'
            yield diagnostic("keeps-forces", mapping, f"{message}; you can match it {advice}")
        else:
            message = f'"{player}" has no land, or no unit to buy, so it keeps its forces'
            yield diagnostic("keeps-forces", view.game.place(), message)


def _offer_draft(
    file: Path, matching: Matching, view: GameView, strengths: Strengths
) -> list[Diagnostic]:
    """A draft is the user's to edit, and so is never replaced."""
    # The draft of a run with another spread was not edited either.
    drafts = (
        draft(match(view, strengths, spread, None, Faults()), view, strengths).encode()
        for spread in Spread
    )
    with writing_to(file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            replace_file(file, draft(matching, view, strengths).encode())
        elif file.read_bytes() not in drafts:
            return [
                diagnostic(
                    "unused-file",
                    Place(str(file)),
                    "this mapping was not used; give it with --mapping",
                )
            ]
    return []


def _refuse_huge_stacks(plan: Redeployment) -> None:
    for (player, territory, unit), count in plan.stacks.items():
        if count > MAX_COUNT:
            message = f'these weights give "{player}" more than the limit of {MAX_COUNT} '
            raise refusal("over-limit", Place("--set"), f'{message}{unit} in "{territory}"')
