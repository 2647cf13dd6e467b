"""A saved game asks the installed map for texts and objectives by name."""

import pytest

from generator.base.templates import Templates
from generator.tasks.passes import compile_game, load
from generator.triplea.read.properties import read_properties
from generator.triplea.write.package import text_files
from generator.triplea.write.script import write_script

pytestmark = pytest.mark.slow

OTHER_RULES = {
    "rules.pact": False,
    "rules.schedule.Spain": 2,
    "rules.attacks.forbidden_to": ["USA"],
    "rules.entry.USA.turn": 3,
}
OTHER_WORDS = {"calendar.year": 1066, "nations.Poland.city": "Warszawa"}


def script(scenario="world_1939", **settings):
    game = compile_game(load(scenario, settings)).game
    return write_script(game, game.editions[0])


@pytest.fixture(scope="module")
def world():
    return script()


def of_kind(script, kind):
    return {each.name: each.options for each in script.attachments if each.java_class == kind}


def test_a_condition_keeps_its_name_and_meaning_when_other_rules_change(world):
    before, after = (of_kind(each, "RulesAttachment") for each in (world, script(**OTHER_RULES)))
    shared = before.keys() & after.keys()
    assert len(shared) > 0.8 * len(before)
    # The ships counted there are those of whoever may attack, and the British now may.
    assert [name for name in shared if before[name] != after[name]] == [
        "conditionAttachment_Fleets_lie_still_in_Tyrrhenian_Sea_Zone"
    ]


def test_a_rule_leaves_the_names_of_other_rules_triggers_alone(world):
    without = of_kind(script(**{"rules.pact": False}), "TriggerAttachment")
    lost = of_kind(world, "TriggerAttachment").keys() - without.keys()
    of_the_pact = {name for name in lost if "pact" in name or "Decisions" in name}
    # Without it the Russians gain no coast, and so no waters of their own.
    assert of_the_pact
    assert {name for name in lost - of_the_pact if "Sea_Zone" not in name} == set()


def test_an_objective_keeps_its_name_when_its_terms_change(world):
    changed = script(**{"victory.germany_holds_out.from_turn": 9, "rules.entry.USA.turn": 3})
    assert changed.texts["objectives"].keys() == world.texts["objectives"].keys()
    assert changed.texts["objectives"] != world.texts["objectives"]


@pytest.mark.parametrize("scenario", ["world_1939", "world_1939_poland"])
def test_a_key_does_not_change_with_its_wording(scenario):
    before, after = script(scenario), script(scenario, **OTHER_WORDS)
    for file in ("notifications", "actionstext"):
        assert after.texts[file].keys() == before.texts[file].keys()
    assert after.texts["notifications"] != before.texts["notifications"]


@pytest.mark.parametrize(
    ("scenario", "count"),
    [("world_1939", 368), ("early_war", 368), ("world_1939_poland", 488), ("poland_1939_hex", 29)],
)
def test_the_first_releases_keys_are_all_there(scenario, count):
    """A variant has those of its parent too."""
    game = compile_game(load(scenario)).game
    files = text_files(game, Templates(game.folders))
    texts = files["map/notifications.properties"] + files["map/actionstext.properties"]
    assert sum(key.startswith("text_") for key in read_properties(texts)) == count
