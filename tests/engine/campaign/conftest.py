"""Scripted play on the board of September 1939, with a human in each seat."""

import pytest
from support.stages import game_of

import generator

CAMPAIGN, CORRIDOR = "poland_1939_hex", "poland_1939_corridor"
EVACUATE = "userActionAttachment_Evacuate_the_government"


class Play:
    """A game in which hexes go by their numbers."""

    def __init__(self, game, setup):
        self.game = game
        self.names = {number: place.name for number, place in setup.map.hexes.items()}
        self._read = 0
        self._head_start = setup.settings.victory.head_start
        self.is_current = bool(game.holding("Referee", ["conditionAttachment_Seats_are_known"]))
        self.must_claim = False

    def __getattr__(self, name):
        return getattr(self.game, name)

    def go(self, step, round=None):
        """In an old engine, a human Poland says so as its first turn begins."""
        steps = self.steps()
        is_past = (round or 1) > 1 or steps.index(step) >= steps.index("polesUserActions")
        if self.must_claim and is_past:
            self.must_claim = False
            self.advance_to("polesUserActions")
            self.take_action("userActionAttachment_A_human_plays_the_Poles")
        if (self.state().step, self.state().round) != (step, round or self.state().round):
            self.advance_to(step, round)
        return self.state()

    def put(self, number, owner=None, **units):
        """Leaves only these units, by player, in the hex."""
        self.arrange(self.names[number], owner=owner, clear=True, add=units)

    def clear(self, *players):
        """Takes the players' counters off the board."""
        stacks = (it for it in self.state().stacks if it.owner in players)
        for territory in {it.territory for it in stacks if "City-AA" not in it.unit_type}:
            self.arrange(territory, clear=True)

    def march(self, units, *numbers):
        self.move(units, *(self.names[number] for number in numbers))

    def at(self, number, owner=None):
        return self.state().units(self.names[number], owner)

    def owner(self, number):
        return self.state().owners[self.names[number]]

    def score(self):
        """What the Germans and the Poles have gained. The box and the Resources tab must agree."""
        state = self.state()
        tokens, points = state.units("Record Box"), state.resources["Victory-Points"]
        scores = tuple(tokens.get(f"{it}-Victory-Point", 0) for it in ("German", "Polish"))
        assert scores == (points["Germans"], points["Poles"])
        zeros = [f"{it}-Score-of-Zero" in tokens for it in ("German", "Polish")]
        assert zeros == [not score for score in scores]
        assert set(state.treasuries.values()) == {0}
        assert "tally" not in tokens
        return scores[0] - self._head_start, scores[1]

    def news(self):
        """The notices since the last call."""
        notices = [message.text for message in self.messages() if message.kind == "notice"]
        notices = [text for text in notices if not text.startswith(("Welcome", "Trigger"))]
        fresh, self._read = notices[self._read :], len(notices)
        return fresh

    def evacuate_government(self):
        self.go("polesUserActions")
        self.take_action(EVACUATE)


@pytest.fixture(scope="session")
def setup():
    return game_of(CAMPAIGN).setup


@pytest.fixture(scope="session")
def installed(triplea):
    for scenario in (CAMPAIGN, CORRIDOR):
        generator.install(scenario, triplea.maps_dir)
    return triplea


@pytest.fixture
def start(installed, setup):
    """Starts a game, and fails the test if the engine complains or shows a cryptic dialog."""
    known_errors, plays = len(installed.error_output()), []

    def check_dialogs():
        for message in plays.pop().messages() if plays else ():
            assert message.kind in ("notice", "offer", "victory", "question")
            assert "Trigger" not in message.text or "Is the government captured" in message.text

    def start(*, settings=None, saved=None, scenario=CAMPAIGN, **seats):
        check_dialogs()
        if settings:
            generator.install(scenario, installed.maps_dir, settings=settings, id="hex_variant")
        map_id = "hex_variant" if settings else scenario
        game = installed.load(saved, **seats) if saved else installed.new_game(map_id, **seats)
        plays.append(play := Play(game, setup))
        play.must_claim = not (play.is_current or saved or "Poles" in seats.get("ai", ()))
        return play

    yield start
    check_dialogs()
    assert installed.error_output()[known_errors:] == ""


@pytest.fixture
def play(start):
    return start()
