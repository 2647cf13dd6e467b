"""The keys of scenario.toml for movement, combat and the set-up."""

from generator.base.toml_file import TomlTable


class CombatKeys(TomlTable):
    """The keys at the top of the file."""


class CombatRules(TomlTable):
    """The keys under `[rules]`."""
