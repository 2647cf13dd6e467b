"""Joins attachments that two features give to one thing under one name."""

from collections.abc import Iterable

from generator.model.attachment import Attachment


def merged(attachments: Iterable[Attachment]) -> list[Attachment]:
    """The engine would keep only the last. A later option replaces those of its name."""
    found: dict[tuple[str, str, str], Attachment] = {}
    for attachment in attachments:
        key = (attachment.name, attachment.kind, attachment.attach_to)
        if earlier := found.get(key):
            restated = {option.name for option in attachment.options}
            kept = (option for option in earlier.options if option.name not in restated)
            found[key] = earlier._replace(options=(*kept, *attachment.options))
        else:
            found[key] = attachment
    return list(found.values())
