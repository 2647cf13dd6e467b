"""What a saved game, which holds its own rules, would miss if its map were replaced."""
