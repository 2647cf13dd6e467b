import pytest
from support.stages import load_scenario

LIST = '["Germany", "USSR"]'


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('units.armour.buyable = ["Germny"]', 'the nearest is "Germany"'),
        ('units.armour.buyable = ["France"]', '"France" is a minor'),
        ('units.armour.buyable = ["Germany", "Germans"]', "names the same thing twice"),
        ("units.armour.buyable = 7", "should be a valid boolean"),
        ("units.armour.prices.Germany = 0", "greater than or equal to 1"),
        ("units.armour.prices.Italy = 4", '"Italy" is a minor'),
        ("units.armour.limit = 0", "greater than or equal to 1"),
        ("units.armour.from_turn = 0", "greater than or equal to 1"),
        ("units.armour.upkeep = -1", "greater than or equal to 0"),
        ("units.fighter.construction = {}", "only ground units and facilities"),
        ("units.factory.construction = {}", "already built one to an area"),
        ("units.aaGun.construction.per_turn = 2", "raise per_area"),
        ("rules.bids.France = 3", '"France" is a minor'),
        ("rules.bids.Germany = 1000", "less than or equal to 999"),
        ('rules.technology.advances = ["jet powr"]', 'the nearest is "jet power"'),
        ("rules.technology.advances = []", "there is no advance"),
        ('rules.technology.known.USA = ["combined bombardment"]', "does not yet bombard"),
        ('rules.objectives.a = { power = "USA", holds = ["Sahara"], ipc = 1 }', "is impassable"),
        ('rules.objectives.a = { power = "USA", holds = ["Baltic"], ipc = 1 }', "is a sea zone"),
        ('rules.objectives.a = { power = "USA", holds = ["Iran"], count = 2, ipc = 1 }', "only 1"),
        ('rules.objectives.a = { power = "USA", holds = ["Iran"] }', '"ipc" is missing'),
        ('rules.victory_cities = ["Sahara"]', "is impassable"),
        ('rules.victory_cities = ["Berlin", "Germany"]', "names the same thing twice"),
        ('rules.convoys.Malta = { power = "USA" }', "a convoy needs a sea zone"),
        ('rules.convoys.Azores = { power = "Italy" }', '"Italy" is a minor'),
        ('rules.convoys.Danish = { power = "USSR" }', "would end the peace of USSR"),
    ],
)
def test_a_slip_is_refused_once_at_its_line(variant, faults_of, line, told):
    (fault,) = faults_of(variant(f"\n{line}"))
    assert fault.startswith("scenario.toml:4:")
    assert told in fault


def test_an_advance_needs_its_unit(variant, faults_of):
    toml = 'units.bomber = false\nrules.technology.advances = ["radar", "heavy bombers"]'
    (fault,) = faults_of(variant(toml))
    assert fault.startswith("scenario.toml:4:")
    assert '"heavy bombers" needs a unit with the ability "bombs"' in fault


def test_paratroopers_are_no_advance_beside_air_transport(variant, faults_of):
    toml = 'units.bomber.airlifts = 1\nrules.technology.advances = ["paratroopers"]'
    (fault,) = faults_of(variant(toml))
    assert 'every power has "paratroopers"' in fault


def test_every_power_must_be_able_to_buy_something(variant, faults_of, world_scenario):
    buyers = '["Germany", "UK", "USSR"]'
    toml = "\n".join(f"units.{unit}.buyable = {buyers}" for unit in world_scenario.settings.units)
    (fault,) = faults_of(variant(toml))
    assert fault.startswith("scenario.toml:3:")
    assert '"USA" can buy nothing' in fault


def test_every_power_must_be_able_to_buy_on_turn_1(variant, faults_of, world_scenario):
    late = (f"units.{unit}.from_turn = 3" for unit in world_scenario.settings.units)
    toml = "\n".join(line for line in late if "infantry" not in line)
    (fault,) = faults_of(variant(f'{toml}\nunits.infantry.buyable = ["Germany", "UK", "USSR"]'))
    assert fault.startswith("scenario.toml:3:")
    assert 'from_turn = "3": USA can buy nothing before then' in fault


@pytest.mark.parametrize(
    ("written", "buyable"),
    [("false", False), ("[]", False), ("true", True), ('"Americans"', ("USA",))],
)
def test_a_variant_replaces_a_list_of_buyers(variant, written, buyable):
    variant(f"units.armour.buyable = {LIST}", name="parent")
    child = variant(f"units.Arm.buyable = {written}", extends="parent")
    assert load_scenario(child).settings.units["armour"].buyable == buyable


def test_a_variant_can_respell_or_remove_what_the_keys_name(variant):
    parent = """
        units.armour.prices = { Germany = 4, USSR = 4 }
        rules.bids = { Germany = 9, USSR = 3 }
        rules.technology.known = { Germany = ["radar"], USSR = ["radar"] }
        rules.convoys.Azores = { power = "USA" }
        rules.convoys.Sargasso = { power = "USA" }
    """
    child = """
        units.tank.prices = { Germans = 6, Russians = false, USA = false }
        rules.bids = { Germans = 5, Soviets = false }
        rules.technology.known = { Germans = ["rockets"], Russians = false }
        rules.convoys."Azores Sea Zone".ipc = 4
        rules.convoys."Sargasso Sea Zone" = false
    """
    variant(parent, name="parent")
    settings = load_scenario(variant(child, extends="parent")).settings
    rules = settings.rules
    assert (settings.units["armour"].prices, rules.bids) == ({"Germany": 6}, {"Germany": 5})
    assert rules.technology.known == {"Germany": ("rockets",)}
    assert {zone: convoy.ipc for zone, convoy in rules.convoys.items()} == {"Azores Sea Zone": 4}
