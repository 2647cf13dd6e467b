"""The steps of a round, and the step on which each moment of the rules falls."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from generator.model.rule_language import (
    REFEREE,
    Block,
    Condition,
    FirstOf,
    News,
    Provided,
    Statement,
    Turns,
)
from generator.model.rulebook import Moment, Rulebook

_DELEGATES = {
    "initDelegate": ("InitializationDelegate", "Setting Up"),
    "userActions": ("UserActionDelegate", "Decisions"),
    "purchase": ("PurchaseDelegate", "Purchase Units"),
    "move": ("MoveDelegate", "Combat Move"),
    "battle": ("BattleDelegate", "Combat"),
    "place": ("PlaceDelegate", "Place Units"),
    "endTurn": ("EndTurnDelegate", "Turn Complete"),
    "endTurnWithoutIncome": ("NoPUEndTurnDelegate", "Turn Complete"),
    "endRound": ("EndRoundDelegate", "Round Complete"),
}
_OF_BIDS = {
    "bid": ("BidPurchaseDelegate", "Bid Purchase"),
    "placeBid": ("BidPlaceDelegate", "Bid Placement"),
}
# The engine looks for the first of these by its name.
_OF_RESEARCH = {
    "tech": ("TechnologyDelegate", "Research Technology"),
    "techActivation": ("TechActivationDelegate", "Activate Technology"),
}
LATE_CHOICES = "LateUserActions"
_MOBILISATION = "MobilisationEndTurn"
SET_UP = "gameInitDelegate"
_END_OF_ROUND = "endRoundStep"


class TurnStep(Struct, frozen=True):
    """The engine tells what a step is for by the end of its name."""

    name: str
    delegate: str
    player: str | None = None
    display: str | None = None
    max_runs: int | None = None
    properties: Mapping[str, str] = {}


def step_name(player: str, ending: str) -> str:
    return f"{player[0].lower()}{player[1:]}{ending}"


def delegates(book: Rulebook) -> dict[str, tuple[str, str]]:
    """The Java class and the title of each."""
    of_bids = _OF_BIDS if book.has_bids else {}
    return _DELEGATES | of_bids | (_OF_RESEARCH if book.has_research else {})


def steps(powers: Sequence[str], book: Rulebook) -> list[TurnStep]:
    turns = (step for player in powers for step in _turn(player, book))
    # The engine skips the steps of a player whose bid is 0.
    bids = (
        TurnStep(step_name(player, ending), delegate, player, max_runs=1)
        for player in (powers if book.has_bids else ())
        for ending, delegate in (("Bid", "bid"), ("BidPlace", "placeBid"))
    )
    return [
        TurnStep(SET_UP, "initDelegate", max_runs=1),
        *bids,
        *turns,
        TurnStep(_END_OF_ROUND, "endRound"),
    ]


def when(player: str, moment: Moment, book: Rulebook) -> str:
    """A trigger's `when` option."""
    is_initial = moment is Moment.INITIAL_PHASE and not _referee_rolls(player, book)
    if moment is Moment.TURN_START or is_initial:
        return f"before:{_turn(player, book)[0].name}"
    return {
        Moment.GAME_START: f"after:{SET_UP}",
        Moment.INITIAL_PHASE: f"after:{step_name(player, 'InitialUserActions')}",
        Moment.AFTER_MOBILISATION: f"after:{step_name(player, _MOBILISATION)}",
        Moment.BEFORE_PURCHASE: f"before:{step_name(player, 'Purchase')}",
        Moment.BEFORE_COMBAT_MOVE: f"before:{step_name(player, 'CombatMove')}",
        Moment.AFTER_COMBAT_MOVE: f"after:{step_name(player, 'CombatMove')}",
        Moment.AFTER_BATTLES: f"after:{step_name(player, 'Battle')}",
        Moment.AFTER_LATE_CHOICES: f"before:{step_name(player, 'NonCombatMove')}",
        Moment.AFTER_NONCOMBAT_MOVE: f"after:{step_name(player, 'NonCombatMove')}",
        Moment.ROUND_END: f"before:{_END_OF_ROUND}",
    }[moment]


def _referee_rolls(player: str, book: Rulebook) -> bool:
    return any(map(_rolls, book.scripts.get((player, Moment.INITIAL_PHASE), ())))


def _rolls(statement: Statement | News) -> bool:
    if isinstance(statement, FirstOf):
        return any(map(_rolls, statement.blocks))
    if isinstance(statement, Block) and statement.odds:
        return True
    return isinstance(statement, Block | Provided | News) and any(map(_rolls, statement.body))


def _turn(player: str, book: Rulebook) -> list[TurnStep]:
    is_refereed = _referee_rolls(player, book)

    def step(ending: str, delegate: str, display: str | None = None) -> TurnStep:
        return TurnStep(step_name(player, ending), delegate, player, display)

    def decisions(ending: str, after_battles: bool) -> list[TurnStep]:
        own = [c for c in book.choices if c.player == player and c.after_battles == after_battles]
        if not own:
            return []
        last = _last_turn(choice.when for choice in own)
        return [TurnStep(step_name(player, ending), "userActions", player, max_runs=last)]

    def mobilisation() -> list[TurnStep]:
        # Units create others only in a step that ends a turn.
        script = book.scripts.get((player, Moment.AFTER_MOBILISATION))
        if not script:
            return []
        last = _last_turn(
            statement.when if isinstance(statement, Block) else () for statement in script
        )
        # Rules hang on a turn's first step, so that one must never drop out.
        last = last if is_refereed else None
        name, quiet = step_name(player, _MOBILISATION), {"skipPosting": "true"}
        return [TurnStep(name, "endTurnWithoutIncome", player, "Mobilisation", last, quiet)]

    def trade(ending: str, delegate: str) -> list[TurnStep]:
        return [step(ending, delegate)] if book.has_economy else []

    def research() -> list[TurnStep]:
        both = [step("Tech", "tech"), step("TechActivation", "techActivation")]
        return both if book.has_research else []

    hidden = TurnStep(
        step_name(player, "InitialUserActions"), "userActions", REFEREE, "Initial Phase"
    )
    return [
        *([hidden] if is_refereed else []),
        *mobilisation(),
        *decisions("UserActions", after_battles=False),
        *research(),
        *trade("Purchase", "purchase"),
        # Units that changed hands as the turn began are marked as having moved.
        TurnStep(
            step_name(player, "CombatMove"),
            "move",
            player,
            properties={"resetUnitStateAtStart": "true"},
        ),
        step("Battle", "battle"),
        *decisions(LATE_CHOICES, after_battles=True),
        step("NonCombatMove", "move", "Non Combat Move"),
        *trade("Place", "place"),
        step("EndTurn", "endTurn" if book.has_economy else "endTurnWithoutIncome"),
    ]


def _last_turn(tests: Iterable[tuple[Condition, ...]]) -> int | None:
    """After which none of them can hold, so that the history is spared the step."""
    limits = [next((part.last for part in test if isinstance(part, Turns)), None) for test in tests]
    return None if None in limits else max(filter(None, limits))
