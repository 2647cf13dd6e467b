"""Reads the files of a campaign, and checks them against one another."""

from dataclasses import replace
from functools import partial

from generator.base.diagnostics import Faults
from generator.base.names import Names, fold
from generator.scenario.boards.hexes_file import read_hexes
from generator.scenario.campaign.model import RECORD_BOX, Army, Campaign, Pin
from generator.scenario.campaign.selection import selected
from generator.scenario.campaign.tables import CampaignFile, CampaignNames, Role
from generator.scenario.file_warnings import file_warnings
from generator.scenario.inheritance import top_level
from generator.scenario.order_of_battle.load import load_order_of_battle, table_names, tables_of
from generator.scenario.order_of_battle.model import Arm, Feature, OrderOfBattle
from generator.scenario.source import Source

MAX_COUNTERS = 2000


def read_campaign(source: Source, faults: Faults) -> Campaign:
    """Raises InputError with every fault that can be found without the board's geometry."""
    document = source.document
    board = read_hexes(source.board, faults)
    if board is None:
        raise faults.error()
    if RECORD_BOX not in board.tables.boxes:
        message = f'the board needs a box for the score: add [boxes."{RECORD_BOX}"]'
        faults.add("missing-entry", source.board.place("boxes"), message)
    written = top_level(document, "armies")
    names = CampaignNames(
        Names("country", board.countries),
        Names("river", board.rivers),
        Names("army", written if isinstance(written, dict) else ()),
    )
    file = document.validate(CampaignFile, faults, names)
    if file is None:
        raise faults.error()
    campaign = Campaign(
        id=source.id,
        name=source.game_name(file.name),
        folders=source.folders,
        settings=file,
        document=document,
        board=board,
        armies={name: _army(name, file, source, faults) for name in file.armies},
        is_adjusted=source.is_adjusted,
        warnings=file_warnings(
            source.folders,
            tables_of(army.order_of_battle for army in file.armies.values()),
            Names("unit", ()),
        ),
    )
    _check_sides(campaign, faults)
    _check_counters(campaign, faults)
    # An order of battle that could not be read would seem to lack what the rules name.
    if all(army.order.counters for army in campaign.armies.values()) or not faults:
        _check_rules(campaign, faults)
    faults.raise_if_any()
    return campaign


def _army(name: str, file: CampaignFile, source: Source, faults: Faults) -> Army:
    table, document = file.armies[name], source.document
    side = file.attacker if table.side is Role.ATTACKER else file.defender
    place = document.place("armies", name, "order_of_battle")
    order = load_order_of_battle(table.order_of_battle, source.folders, place, faults)
    army = Army(
        name, table.side, side, table.land or side.land, table.colour, OrderOfBattle(()), {}
    )
    if order is None:
        return army
    order = selected(order, table, partial(document.place, "armies", name), faults)
    pins: dict[int, Pin] = {}
    for label, number in table.pins.items():
        place = document.place("armies", name, "pins", label)
        found = [
            i for i, counter in enumerate(order.counters) if fold(counter.label) == fold(label)
        ]
        if not found:
            faults.unknown(place, "counter", label, (counter.label for counter in order.counters))
        # Counters with one label, such as aircraft of one model, are pinned together.
        pins |= dict.fromkeys(found, Pin(number, place))
    return replace(army, order=order, pins=pins)


def _check_sides(campaign: Campaign, faults: Faults) -> None:
    attacker, defender = campaign.sides
    at = campaign.document.place
    if fold(attacker.player) == fold(defender.player):
        faults.add(
            "given-twice", at("defender", "player"), f'both sides are named "{defender.player}"'
        )
    for country in set(attacker.land) & set(defender.land):
        faults.add("given-twice", at("defender", "land"), f'both sides hold "{country}"')
    for role in Role:
        if not any(army.role is role and not army.waits for army in campaign.armies.values()):
            faults.add(
                "missing-entry",
                at("armies"),
                f'no army with side = "{role}" starts in that side\'s land',
            )
    for army in campaign.armies.values():
        held = [country for country in army.land if country in (*attacker.land, *defender.land)]
        if army.waits and held:
            message = f'an army that sets up in "{held[0]}" must keep to its own side\'s land'
            faults.add("contradiction", at("armies", army.name, "land"), message)


def _check_counters(campaign: Campaign, faults: Faults) -> None:
    at = campaign.document.place
    counters = [counter for army in campaign.armies.values() for counter in army.order.counters]
    if len(counters) > MAX_COUNTERS:
        faults.add(
            "over-limit", at("armies"), f"there are more than the limit of {MAX_COUNTERS} counters"
        )
    for counter in counters:
        if counter.arm is Arm.GROUND and counter.size not in campaign.settings.sizes:
            faults.add(
                "missing-entry", at("sizes"), f'the size "{counter.size}" needs a number of RE'
            )


def _check_rules(campaign: Campaign, faults: Faults) -> None:
    rules, at = campaign.settings.rules, campaign.document.place
    defenders = [army for army in campaign.armies.values() if army.role is Role.DEFENDER]
    sites = [site for army in defenders for site in army.order.sites]
    if rules.government and not any(site.feature is Feature.CAPITAL for site in sites):
        tables = (campaign.settings.armies[army.name] for army in defenders)
        files = " or ".join(f'"{table_names(table.order_of_battle)[1]}.csv"' for table in tables)
        message = f"the government needs a capital, in {files or 'the sites of a defending army'}"
        faults.add("missing-entry", at("rules", "government"), message)
    for name in ("surrender", "evacuation", "intervention"):
        if getattr(rules, name) and not rules.government:
            message = f'"{name}" follows the government\'s going, so it needs [rules.government]'
            faults.add("missing-entry", at("rules", name), message)
    if rules.intervention:
        army = campaign.armies[rules.intervention.army]
        if army.role is not Role.ATTACKER or not army.waits:
            message = f'"{army.name}" should be an army of the attacker, in land of its own'
            faults.add("invalid-value", at("rules", "intervention", "army"), message)
    attackers = [army for army in campaign.armies.values() if army.role is Role.ATTACKER]
    types = Names(
        "type of counter", {counter.type for army in attackers for counter in army.order.counters}
    )
    for written in rules.surrender.no_zone_of_control if rules.surrender else ():
        types.resolve(written, at("rules", "surrender", "no_zone_of_control"), faults)
