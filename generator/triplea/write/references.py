"""How triggers and conditions name one another."""

from collections.abc import Iterator

from generator.model.attachment import Attachment, Option, joined

NAMED_CONDITION = "conditionAttachment_"
"""Begins the name of one that a trigger changes or the Objectives tab shows. Those stay."""
ONLY_WHEN_CALLED = "before:never"


def call(trigger: str) -> Option:
    # Once; its uses are not counted; its conditions and its odds are tested.
    return Option("activateTrigger", f"{trigger}:1:false:false:true:true")


def listing(conditions: list[str]) -> tuple[Option, ...]:
    return (Option("conditions", joined(conditions)),) if conditions else ()


def listed_conditions(attachment: Attachment) -> list[str]:
    values = (value for name, value, _ in attachment.options if name == "conditions")
    return [name for value in values for name in str(value).split(":")]


def called(attachment: Attachment) -> Iterator[str]:
    calls = (value for name, value, _ in attachment.options if name == "activateTrigger")
    return (str(value).partition(":")[0] for value in calls)


def renamed(attachment: Attachment, names: dict[str, str]) -> tuple[Option, ...]:
    """Its options, with other names for the conditions and triggers in them."""

    def follow(option: Option) -> Option:
        if option.name == "conditions":
            parts = str(option.value).split(":")
            return Option(option.name, ":".join([names.get(part, part) for part in parts]))
        if option.name == "activateTrigger":
            trigger, _, how = str(option.value).partition(":")
            return Option(option.name, f"{names.get(trigger, trigger)}:{how}")
        return option

    return tuple(map(follow, attachment.options))


def label_of(name: str) -> str:
    """A trigger's name without what tells it from its namesakes."""
    return name.partition("#")[0]
