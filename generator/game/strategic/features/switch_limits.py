"""The engine's switches that a scenario cannot set freely, each with the reason."""

from typing import NamedTuple


class Risk(NamedTuple):
    usual: bool | int
    otherwise: str


RESERVED = {
    **dict.fromkeys(("WW2V2", "WW2V3"), "ruleset"),
    "Two hit battleship": "units.battleship.hits",
    "Land Battle Rounds": "rules.battle_rounds.land",
    "Sea Battle Rounds": "rules.battle_rounds.sea",
    "Scramble Rules In Effect": 'the abilities "air base" and "scrambles"',
    "Units May Give Bonus Movement": "rules.bases.extra_move",
    **dict.fromkeys(("Tech Development", "WW2V3 Tech Model", "Use Shipyards"), "rules.technology"),
    "National Objectives": "rules.objectives",
    **dict.fromkeys(
        ("Economic Victory", "Honorable Surrender", "Projection of Power", "Total Victory"),
        "the tables under victory",
    ),
}
"""With the key that decides it."""

NEEDED = {
    "Use Triggers": "the special rules and victory are made of triggers",
    "Capture Units On Entering Territory": "no unit could join another nation",
    "On Entering Units Destroyed Instead Of Captured": (
        "units that join another nation would be destroyed"
    ),
    "Movement By Territory Restricted": "nothing else keeps a power at peace in its own land",
    "Pacific Theater": "TripleA would judge victory by the players of another game",
}
"""With what would go wrong if it were changed."""

_DECLINED = "a battle that you decline still counts as an attack on a neutral"
RISKY = {
    "AA Territory Restricted": Risk(
        True, "a neutral's guns fire at aircraft that only pass over it"
    ),
    "Unit Placement In Enemy Seas": Risk(
        True, "under the v3 rules, a neutral's ships keep a power from building in their sea zone"
    ),
    "Sea Battles May Be Ignored": Risk(False, _DECLINED),
    "Land Battles May Be Ignored": Risk(False, _DECLINED),
    "Neutrals Are Impassable": Risk(
        False, "nobody can enter the land of a nation that has laid down its arms"
    ),
    "Abandoned Territories May Be Taken Over Immediately": Risk(
        False, "a capital that its defenders leave falls without a battle, and so without a die"
    ),
    "Multiply PUs": Risk(
        1, "incomes and the payments of the special rules are larger than the notes say"
    ),
}

WITHOUT_EFFECT = {
    **dict.fromkeys(
        ("Use Politics", "Alliances Can Chain Together", "Relationships Last Extra Rounds"),
        "political actions",
    ),
    **dict.fromkeys(
        (
            "Use Kamikaze Suicide Attacks",
            "Kamikaze Suicide Attacks Done By Current Territory Owner",
            "Kamikaze Suicide Attacks Only Where Battles Are",
        ),
        "kamikaze zones",
    ),
    **dict.fromkeys(
        ("Airborne Attacks Only In Enemy Territories", "Airborne Attacks Only In Existing Battles"),
        "a step for airborne attacks",
    ),
    **dict.fromkeys(
        (
            "Defending Suicide and Munition Units Do Not Fire",
            "Suicide and Munition Casualties Restricted",
        ),
        "units that die as they attack",
    ),
    **dict.fromkeys(
        (
            "Air Battle Attackers Can Retreat",
            "Air Battle Defenders Can Retreat",
            "Air Battle Rounds",
            "Battles May Be Preceeded By Air Battles",
            "Raids May Be Preceeded By Air Battles",
        ),
        "interceptors and escorts",
    ),
    "Use Fuel Cost": "fuel",
    "Give Units By Territory": "areas that hand units over",
    "Territories Are Assigned Randomly": "a step for a random start",
    "Units Can Be Changed On Capture": "units that change when captured",
    "Units Can Be Destroyed Instead Of Captured": "units that are destroyed when captured",
    "Convoy Blockades Roll Dice For Cost": "blockade zones",
}
"""With what the map would need."""

NOT_IN_1_9 = frozenset(
    {
        "All Units Can Attack From Contested Territories",
        "Enter Territories With Higher Movement Costs Then Remaining Moves",
        "Land Battles May Be Ignored",
        "Target Rockets Sequentially and After SBR",
        "Units Can Load In Hostile Sea Zones",
    }
)
AT_LEAST_ONE = frozenset(
    {
        "Air Battle Rounds",
        "Heavy Bomber Dice Rolls",
        "Multiply PUs",
        "maxFactoriesPerTerritory",
    }
)
