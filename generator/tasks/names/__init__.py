"""`names`: finds what board.toml can name."""
