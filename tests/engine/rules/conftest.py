"""Scripted play on the full map, with a human in every seat."""

import re
from collections import Counter
from pathlib import Path

import pytest

import generator

# Each face of the die for a capital, as the answers to the questions that the engine rolls.
YES, NO = "hit", "miss"
DIE = {1: [NO, YES], 2: [NO, NO], 3: [YES, 1], 4: [YES, 2], 5: [YES, NO, NO], 6: [YES, NO, YES]}
DIE_WITHOUT_TREASURY = {1: [1], 2: [2], 3: [3], 4: [4], 5: [NO, NO], 6: [NO, YES]}
ARMY = {"armour": 30}
BORDERS = {"Russians": ("Baltic States", "Leningrad"), "Americans": ("Canada", "United States")}


class Play:
    """A game, with the sequences of orders that many tests need."""

    def __init__(self, game, knows_seats, ai):
        self.ai = ai
        self.knows_seats = knows_seats
        self.game = game
        self.steps = game.steps()

    def __getattr__(self, name):
        return getattr(self.game, name)

    def go(self, step, round=None):
        """Play on to a step. On 1.9, each player says on the way that it is human."""
        state = self.state()
        here = (state.round, self.steps.index(state.step))
        index = self.steps.index(step)
        there = (round or state.round + (index < here[1]), index)
        for turn in range(here[0], there[0] + 1):
            for position, name in enumerate(self.steps):
                opens_turn = re.fullmatch("[a-z]+UserActions", name)
                if opens_turn and here <= (turn, position) <= there:
                    self.advance_to(name, turn)
                    if self.offers("A_human_plays") and self.state().player not in self.ai:
                        self.choose("A_human_plays")
        self.advance_to(step, there[0])
        return self.state()

    def offers(self, words):
        return [name for name in self.offered_actions() if words in name]

    def choose(self, words):
        (name,) = self.offers(words)
        self.take_action(name)

    def roll(self, *faces, after=(), treasury=True):
        """The next rolls for capitals, which come `after` those of other rules."""
        answers = DIE if treasury else DIE_WITHOUT_TREASURY
        self.chance(*after, *(result for face in faces for result in answers[face]))

    def wake(self, power):
        """Sends a German aircraft against a power at peace, which enters as the move ends."""
        base, target = BORDERS[power]
        self.go("germansCombatMove")
        self.arrange(base, owner="Germans", clear=True, add={"Germans": {"fighter": 1}})
        self.dice({"Germans": "miss"}, others="hit")
        self.move({"fighter": 1}, base, target)

    def storm(self, player, target, base):
        """Sends an army that wins, from a neighbouring area that is made the player's."""
        if self.state().owners[base] != player:
            self.arrange(base, owner=player, clear=True)
        self.arrange(base, add={player: ARMY})
        self.dice({player: "hit"}, others="miss")
        self.move(ARMY, base, target)

    def notices(self):
        """The dialogs since the welcome, but for the engine's dice."""
        shown = (message.text for message in self.messages() if message.kind == "notice")
        return [text for text in shown if not text.startswith(("Trigger Rolling", "Welcome to "))]

    def news(self):
        """The history's notes, which include every dialog."""
        return [line.partition(": ")[2] for line in self.history() if "Note to players" in line]

    def awake(self):
        """Those of the powers that start at peace which have left it."""
        return {power for power in BORDERS if self.relation(power, "Referee") != "At_Peace"}

    def relation(self, first, second):
        return self.state().relationships[first, second]


@pytest.fixture
def start(triplea, engine):
    """Starts a game, and fails the test if the engine complains or shows a cryptic dialog,
    or two in one step.
    """
    known_errors = len(triplea.error_output())
    plays = []

    def start(scenario="world_1939", *, game_name=None, saved=None, **seats):
        if plays:
            check_dialogs(plays.pop())
        map_id = Path(scenario).name
        if not (triplea.maps_dir / map_id).exists():
            generator.install(scenario, triplea.maps_dir)
        game = (
            triplea.load(saved, **seats) if saved else triplea.new_game(map_id, game_name, **seats)
        )
        if not saved:
            game.end_step()
        plays.append(Play(game, engine.family != "1.9", seats.get("ai", {})))
        return plays[-1]

    def check_dialogs(play):
        for message in play.messages():
            assert message.kind != "error"
            is_die = re.match(r"Trigger Rolling .* for Trigger (Is|Do|Does) the ", message.text)
            assert message.kind == "offer" or is_die or "Trigger" not in message.text
        news = (m for m in play.messages() if m.kind == "notice" and "Trigger" not in m.text)
        moments = Counter((message.round, message.step) for message in news)
        assert max(moments.values(), default=0) <= 1, moments

    yield start
    check_dialogs(plays[-1])
    assert triplea.error_output()[known_errors:] == ""


@pytest.fixture
def play(start):
    return start()


@pytest.fixture
def long_war(variant):
    """The world, where the game goes on after London has fallen."""
    return variant("victory.two_capitals.count = 2", name="long_war")
