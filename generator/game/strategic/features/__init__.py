"""The ordinary features of a TripleA game, which the engine plays without triggers."""
