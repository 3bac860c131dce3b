"""Builds one language's pack."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import articles, dictionaries, exams, pack, review, translations
from .context import Context
from .course import Course
from .english import rows as english
from .english import solvers
from .languages import ENGLISH, Language
from .pack import Level, Row
from .spelling import lower

_CORRECTED_RANK = 1
_DOUBTFUL_RANK = 9


def build(context: Context, language: Language, folder: Path) -> list[Row]:
    """Writes words.tsv, course.tsv and blocked.txt into the folder, and returns the rows."""
    tag = language.tag
    course = Course.of(tag)
    taught = list(course.rows(context))
    if unusable := [row.word for row in taught if not pack.is_usable(row)]:
        raise ValueError(f"{tag}: the course's clues for {unusable} are too long or hold the word")
    if language is ENGLISH:
        rows = _english(context, taught)
    else:
        rows = _translated(context, language, taught)
    # The English block lists are long enough without Wiktionary's slang.
    senses = {} if language is ENGLISH else context.lexicon.omw.words(language.omw)
    blocked = context.decency.blocked(language, senses) - context.decisions.words[tag, "keep"]
    pack.write(folder, tag, rows, blocked - {lower(row.word, tag) for row in rows})
    course.write(folder)
    return rows


def _english(context: Context, taught: list[Row]) -> list[Row]:
    found = _from_sources(context, "en", english.rows(context))
    rows = pack.arrange([*taught, *solvers.with_spares(context, found)], "en")
    rows = list(solvers.with_second_clues(rows))
    return pack.arrange(solvers.with_both_spellings(rows), "en")


def _translated(context: Context, language: Language, taught: list[Row]) -> list[Row]:
    tag = language.tag
    merged = dictionaries.merge(context, language, translations.rows(context, language))
    found = articles.added(context, tag, _from_sources(context, tag, merged))
    reviewed = review.applied(context, language, found)
    return pack.arrange(exams.tagged(context, tag, [*taught, *reviewed]), tag)


def _from_sources(context: Context, tag: str, rows: list[Row]) -> list[Row]:
    """One row for each spelling, as the review in review/read/ saw them."""
    return pack.arrange(map(context.illustrated, _corrected(context, tag, rows)), tag)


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
