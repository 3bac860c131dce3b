"""What the bilingual dictionaries have in common."""

import re
from dataclasses import dataclass

from ..pack import Level


@dataclass(frozen=True)
class Entry:
    """A headword with its English translations."""

    word: str
    source: str
    #: The translations of the sense to clue, best first.
    glosses: tuple[str, ...]
    #: The translations of every sense, for the decency check.
    all_glosses: tuple[str, ...]
    level: Level
    reading: str = ""
    #: True when the dictionary cannot say which sense is the usual one.
    needs_support: bool = False


def unbracketed(text: str) -> str:
    """The text without its bracketed remarks."""
    while (shorter := re.sub(r"\([^()]*\)|\{[^{}]*\}", "", text)) != text:
        text = shorter
    return " ".join(text.split())
