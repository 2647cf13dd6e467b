"""Gives conditions and triggers their last names, which follow from what they say."""

from collections import Counter
from collections.abc import Iterator

from generator.model.attachment import Attachment, digest
from generator.triplea.write.references import NAMED_CONDITION, label_of, renamed

_MOST_UNSEEN_REPEATS = 30
_DIGITS = 6


def named(attachments: list[Attachment]) -> Iterator[Attachment]:
    names: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for attachment in attachments:
        options, label = renamed(attachment, names), label_of(attachment.name)
        if attachment.java_class == "RulesAttachment" and not label.startswith(NAMED_CONDITION):
            # No player sees it, and long names would be a tenth of the file.
            label = f"if_{digest(repr((label, options)))[:_DIGITS]}"
        repeats = uses[label]
        uses[label] += 1
        # The history does not show underscores at the end of a name.
        mark = "_" * repeats if repeats <= _MOST_UNSEEN_REPEATS else f"__{repeats + 1}"
        names[attachment.name] = label + mark
        yield attachment._replace(name=label + mark, options=options)
