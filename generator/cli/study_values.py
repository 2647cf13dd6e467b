"""Reads what is typed after --sweep, --vary and --target."""

import re

import click

# A comma in quotes, in a list or in a table belongs to its value.
_VALUE = re.compile(r"""(?:"[^"]*"|\[[^\]]*\]|\{[^}]*\}|[^,])+""")
_NUMBER = r"\s*([-+]?\d{0,12}\.?\d{1,12})\s*"


def parse_sweep(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, list[str]] | None:
    if not given:
        return None
    if len(given) > 1:
        raise click.BadParameter("a study sweeps one key; fix the others with --set")
    key, _, listed = given[0].partition("=")
    values = [value.strip() for value in _VALUE.findall(listed) if value.strip()]
    if not key.strip() or not values:
        raise click.BadParameter(f'"{given[0]}" should be KEY=A,B,C, like weights.multiplier=4,6,8')
    return key.strip(), values


def parse_range(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, float, float]:
    if len(given) > 1:
        raise click.BadParameter("tune varies one key; fix the others with --set")
    found = re.fullmatch(rf"(.*\S)\s*={_NUMBER}\.\.{_NUMBER}", given[0])
    if not found:
        raise click.BadParameter(
            f'"{given[0]}" should be KEY=LOW..HIGH with two numbers, like weights.multiplier=4..7.5'
        )
    return found[1].strip(), float(found[2]), float(found[3])


def parse_target(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, float] | None:
    if not given:
        return None
    if len(given) > 1:
        raise click.BadParameter("one value can aim at the share of only one side")
    found = re.fullmatch(rf"(.*\S)\s*={_NUMBER}%?", given[0])
    if not found:
        raise click.BadParameter(f'"{given[0]}" should be SIDE=PERCENT, like Axis=50')
    return found[1].strip(), float(found[2])
