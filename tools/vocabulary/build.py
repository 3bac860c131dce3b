"""Builds one language's pack."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import dictionaries, pack, translations
from .context import Context
from .english import rows as english
from .languages import ENGLISH, Language
from .pack import Row
from .spelling import lower


def build(context: Context, language: Language, folder: Path) -> list[Row]:
    """Writes words.tsv and blocked.txt into the folder, and returns the rows."""
    tag = language.tag
    if language is ENGLISH:
        found = english.rows(context)
    else:
        found = dictionaries.merge(context, language, translations.rows(context, language))
    rows = pack.arrange(map(context.illustrated, _corrected(context, tag, found)), tag)
    # English senses are tagged by the block lists; its Wiktionary lemmas are mostly innocent.
    senses = {} if language is ENGLISH else context.lexicon.omw.words(language.omw)
    blocked = context.decency.blocked(language, senses) - context.decisions.words[tag, "keep"]
    pack.write(folder, rows, blocked - {lower(row.word, tag) for row in rows})
    return rows


def _corrected(context: Context, tag: str, rows: list[Row]) -> Iterator[Row]:
    """Applies the review of single words. A word whose gloss was wrong loses its concept."""
    for row in rows:
        if gloss := context.decisions.corrections.get((tag, row.word)):
            yield replace(row, clue=gloss, concept="", source="model")
        elif row.word in context.decisions.words[tag, "hard"]:
            yield replace(row, level=pack.Level.HARD, rank=row.rank + 9)
        else:
            yield row
