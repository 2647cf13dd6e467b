"""The real TripleA, driven from Python for tests and playtests. See docs/contributing/engine.md."""

from generator.triplea.engine.discovery import Engine, find_engine
from generator.triplea.engine.errors import EngineError, EngineLost, EngineNotFound, Refused
from generator.triplea.engine.model import AiLevel, DieFace, GameState, Message, Roll, Stack
from generator.triplea.engine.process import EngineProcess
from generator.triplea.engine.running_game import RunningGame

__all__ = [
    "AiLevel",
    "DieFace",
    "Engine",
    "EngineError",
    "EngineLost",
    "EngineNotFound",
    "EngineProcess",
    "GameState",
    "Message",
    "Refused",
    "Roll",
    "RunningGame",
    "Stack",
    "find_engine",
]
