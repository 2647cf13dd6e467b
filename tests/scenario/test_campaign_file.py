"""The scenario.toml of a campaign: settings, variants and faults."""

import pytest

from generator import import_text
from generator.base.bundled import MAPS
from generator.base.diagnostics import InputError
from generator.game.campaign.army_placement import sites_off_the_board

pytestmark = pytest.mark.slow

HEX = "poland_1939_hex"


def hexes(setup):
    return {(it.kind.army.name, it.counter.place.line): it.hexes[0].number for it in setup.postings}


def test_a_seed_gives_another_set_up_and_the_same_one_again(setup, set_up):
    assert hexes(set_up({"seed": "1"})) == hexes(setup)
    other = hexes(set_up({"seed": "2"}))
    assert sum(other[key] != number for key, number in hexes(setup).items()) > 40


@pytest.mark.parametrize("written", ["2423", "Hex 2423", 2423])
def test_a_pin_moves_its_counter_and_few_others(setup, set_up, written):
    pinned = set_up({"armies.polish.pins.inf xx 12": written})
    (posting,) = (
        it
        for it in pinned.postings
        if (it.kind.army.name, it.counter.label) == ("Polish", "Inf XX 12")
    )
    assert posting.hexes[0].number == "2423"
    assert len(hexes(pinned).items() - hexes(setup).items()) < 25


@pytest.mark.parametrize(
    ("key", "value", "told"),
    [
        ("armies.Polish.pins.Inf XX 12", "3628", 'breaks the rule "within 3 of 2422"'),
        ("armies.Polish.pins.Inf XX 112", "2423", 'the nearest is "Inf XX 12"'),
        ("armies.Polish.pins.Inf XX 12", "Warsaw", "is not the number of a hex"),
        ("armies.Polish.pins.Inf XX 12", "9999", "is not on the board"),
        ("armies.Polish.order_of_battle", "polen_1939", 'the nearest is "poland_1939"'),
        ("armies.Polish.side", "allies", 'unknown side "allies"'),
        ("armies.Slovak.land", "[Poland]", "must keep to its own side's land"),
        ("attacker.land", "[Germany, Danzig, Slovakia, Polen]", 'the nearest is "Poland"'),
        ("defender.player", "germans", "both sides are named"),
        ("defender.player", "USSR", "already used by the game itself"),
        ("attacker.land", "[Germany, Danzig, Slovakia, Scandinavia]", "has no hex in play"),
        ("calendar.start", "1.9.1939", "is not a date"),
        ("movement.divisor", "0", "greater than or equal to 1"),
        ("sizes.XX", "2.7", "multiple of 0.5"),
        ("calendar.start", "1939", "is not a date"),
        ("victory.last_turn", "ten", "should be a whole number"),
        ("victory.last_trun", "8", 'the nearest is "last_turn"'),
        ("rules.garrison.around", "1326", "is no hex of the defender's land"),
        ("rules.garrison.rivers", "[Wistula]", 'the nearest is "Vistula"'),
        ("rules.intervention.army", "Slovak", "in land of its own"),
        ("rules.surrender.no_zone_of_control", "[Arty]", 'the nearest is "Art"'),
    ],
)
def test_a_wrong_setting_is_refused_at_its_place(faults, key, value, told):
    (fault,) = faults({key: value})
    assert fault.startswith(f"--set {key}: ")
    assert told in fault


def test_rules_that_follow_from_the_government_need_it(faults):
    found = faults({"rules.government": "false", "sizes.Cadre": "false"})
    assert sum("needs [rules.government]" in fault for fault in found) == 3
    assert sum('"Cadre" needs a number of RE' in fault for fault in found) == 1


def test_a_variant_brings_its_own_order_of_battle(variant, set_up):
    folder = variant(
        'armies.Slovak.order_of_battle = "mine.csv"\nmovement.divisor = 1', extends=HEX
    )
    bundled = (MAPS / "orders_of_battle" / "slovakia_1939.csv").read_text("utf-8")
    (folder / "mine.csv").write_text(bundled.replace("Inf,XX,3,4,6", "Inf,XX,15,4,7"), "utf-8")
    setup = set_up({}, folder)
    assert setup.campaign.name == "Poland 1939 (variant)"
    assert "Slovak_Inf_XX_12-4-7" in [kind.code for kind in setup.kinds]


def test_a_board_without_a_box_for_the_score_is_refused(variant, faults):
    folder = variant(extends=HEX, board='boxes."Record Box" = false')
    assert ["needs a box for the score" in fault for fault in faults({}, folder)] == [True]


def test_a_fort_that_the_board_lacks_is_told(setup, variant, set_up):
    assert list(sites_off_the_board(setup)) == []
    folder = variant('armies.Slovak.order_of_battle = "mine.csv"', extends=HEX)
    (folder / "mine.csv").write_bytes(
        (MAPS / "orders_of_battle" / "slovakia_1939.csv").read_bytes()
    )
    (folder / "mine_sites.csv").write_text("feature,name,hexes,improved,value\nfort,,2432,,\n")
    (warning,) = sites_off_the_board(set_up({}, folder))
    assert (warning.place.line, 'no fort in "2432"' in warning.message) == (2, True)


def test_what_needs_a_force_table_says_so():
    with pytest.raises(InputError, match="campaign on hexes, which has no force table"):
        import_text("Berlin: 2 Inf", HEX)
