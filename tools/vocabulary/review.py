"""Applies review/read/, which lists the rows that a model has read and what it made of them."""

from collections.abc import Iterator
from dataclasses import replace

from .context import Context
from .decisions import table
from .frequency import is_measured, zipf
from .languages import Language
from .pack import SPARE, Level, Row, gloss_concept

#: Never the word that clues a concept in another language, if there is a better one.
_ADDED_RANK = 1


def applied(context: Context, language: Language, rows: list[Row]) -> Iterator[Row]:
    """The rows as they were signed, with the words that were added. An unread row is spare."""
    tag = language.tag
    verdicts = {verdict["word"]: verdict for verdict in table(f"review/read/{tag}.tsv")}
    for row in rows:
        verdict = verdicts.pop(row.word, None)
        if not verdict:
            yield row.tagged(SPARE)
        elif verdict["level"] != "out":
            yield _signed(row, verdict, tag)
    barred = context.decency.listed(language)
    for word, verdict in verdicts.items():
        if verdict["gloss"] and verdict["level"] != "out" and word not in barred:
            commonness = zipf(word, tag) if is_measured(tag) else 0.0
            yield _signed(Row(word, "", Level.HARD, "model", commonness), verdict, tag)


def _signed(row: Row, verdict: dict[str, str], tag: str) -> Row:
    row = replace(
        row,
        level=Level[verdict["level"].upper()],
        reading=verdict["reading"] or row.reading,
    )
    gloss = verdict["gloss"]
    if not gloss or gloss == row.clue:
        return row
    topics = tuple(filter(None, verdict["topics"].split(",")))
    if _senses(gloss) & _senses(row.clue):
        return replace(row, clue=gloss, source="model", topics=topics or row.topics)
    # Another sense may have another gender, but WikDict gave only German nouns that have one.
    return replace(
        row,
        clue=gloss,
        source="model",
        concept=gloss_concept(gloss),
        topics=topics,
        picture="",
        article=row.article if tag == "de" else "",
        rank=_ADDED_RANK,
    )


def _senses(gloss: str) -> set[str]:
    """A bracket may have been added to say that the source's sense is not the one meant."""
    return {sense.strip() for sense in gloss.split(",")} - {""}
