"""Builds one language's pack."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import articles, dictionaries, pack, readings, translations
from .context import Context
from .english import rows as english
from .languages import ENGLISH, Language
from .pack import Level, Row
from .spelling import lower

_CORRECTED_RANK = 1
_DOUBTFUL_RANK = 9


def build(context: Context, language: Language, folder: Path) -> list[Row]:
    """Writes words.tsv and blocked.txt into the folder, and returns the rows."""
    tag = language.tag
    if language is ENGLISH:
        found = english.rows(context)
    else:
        found = dictionaries.merge(context, language, translations.rows(context, language))
    rows = pack.arrange(map(context.illustrated, _corrected(context, tag, found)), tag)
    rows = readings.added(context, tag, articles.added(context, tag, rows))
    # The English block lists are long enough without Wiktionary's slang.
    senses = {} if language is ENGLISH else context.lexicon.omw.words(language.omw)
    blocked = context.decency.blocked(language, senses) - context.decisions.words[tag, "keep"]
    pack.write(folder, tag, rows, blocked - {lower(row.word, tag) for row in rows})
    return rows


def _corrected(context: Context, tag: str, rows: list[Row]) -> Iterator[Row]:
    """Applies the review of single words."""
    decisions = context.decisions
    for row in rows:
        if correction := decisions.corrections.get((tag, row.word)):
            concept = correction.concept if correction.concept in context.concepts else ""
            # A gloss that only adds to the old one keeps its concept.
            if not concept and correction.gloss.split()[0].rstrip(",") == row.clue:
                concept = row.concept
            same = concept == row.concept
            basic = same or not concept or concept in decisions.beginner
            yield replace(
                row,
                clue=correction.gloss,
                concept=concept,
                source="model",
                level=row.level if basic else max(row.level, Level.MEDIUM),
                rank=row.rank if same else _CORRECTED_RANK,
            )
        elif row.word in decisions.words[tag, "hard"]:
            yield replace(row, level=Level.HARD, rank=_DOUBTFUL_RANK)
        else:
            yield row
