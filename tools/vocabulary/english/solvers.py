"""What English has for fluent solvers: second clues, and each country's own spellings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..context import Context
from ..decisions import table
from ..pack import SPARE, Row, gives_away

_REMARK_ON_SPELLING = re.compile(r",? \(?(in )?(US|American) spelling\)?| in the US$")


def with_spares(context: Context, rows: Iterable[Row]) -> Iterator[Row]:
    """Filler, and any word whose clue was taken from a dictionary or derived by rule, is spare."""
    filler = {row["word"] for row in table("english/filler.tsv")}
    for row in rows:
        is_written = row.source == "model" and row.word in context.decisions.clues
        is_filler = row.word in filler or row.stem in filler
        yield row if is_written and not is_filler else row.tagged(SPARE)


def with_second_clues(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows with their clues for medium and hard puzzles."""
    clues = {row["word"]: row["clue"] for row in table("english/second.tsv")}
    for row in rows:
        second = clues.get(row.word, "")
        yield row if gives_away(second, row.word) else replace(row, second=second)


def with_both_spellings(rows: Iterable[Row]) -> Iterator[Row]:
    """Tags each spelling that one country uses. A British one that lacks a row gets its twin's."""
    british = {row["american"]: row["british"] for row in table("english/spellings.tsv")}
    by_word = {row.word: row for row in rows}
    for american, word in british.items():
        twin = by_word.get(american)
        if not twin:
            continue
        own = by_word.get(word)
        if not own or (own.is_spare and not twin.is_spare):
            own = replace(
                twin,
                word=word,
                stem=british.get(twin.stem, twin.stem),
                clue=_REMARK_ON_SPELLING.sub("", twin.clue),
            )
        by_word[word] = own.tagged("british")
        by_word[american] = twin.tagged("american")
    return iter(by_word.values())
