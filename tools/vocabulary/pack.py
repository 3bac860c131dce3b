"""A pack's rows, the rules that every clue obeys, and the files' format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

from .spelling import fold, katakana

HEADER = "word\tconcept\tlevel\ttopics\tpicture\treading\tstem\tsource\tclue"
#: The packs that have an `article` column, before `source`.
WITH_ARTICLES = ("de", "es", "fr", "it", "pt", "nl")
LONGEST_CLUE = 80
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Level(IntEnum):
    """How early a learner meets a word."""

    EASY = 0
    MEDIUM = 1
    HARD = 2


@dataclass(frozen=True)
class Row:
    """One line of words.tsv. `commonness` and `rank` only order the rows."""

    word: str
    clue: str
    level: Level
    source: str
    commonness: float
    concept: str = ""
    topics: tuple[str, ...] = ()
    picture: str = ""
    reading: str = ""
    stem: str = ""
    article: str = ""
    #: 0 for the best word for the concept.
    rank: int = 0

    def line(self, with_article: bool = False) -> str:
        """The row's columns, in the order of `HEADER`."""
        head = (self.word, self.concept, self.level.name.lower(), ",".join(self.topics))
        article = (self.article,) if with_article else ()
        tail = (*article, self.source, self.clue)
        return "\t".join((*head, self.picture, self.reading, self.stem, *tail))


def gives_away(clue: str, answer: str) -> bool:
    """Whether the clue holds the answer, as it is written or as a German grid spells it."""
    spellings = {answer, answer.lower().translate(_UMLAUTS)}
    return any(_holds(clue, spelling) for spelling in spellings)


def _holds(clue: str, answer: str) -> bool:
    """Whether a word of the clue is the answer, or holds an answer of four or more letters."""
    key = re.sub(r"[ '-]", "", fold(answer))
    text = fold(clue)
    words = re.findall(r"[^\W\d_]+", text) + re.sub(r"[^\w ]", "", text).split()
    if len(key) >= 4:
        return key in re.sub(r"\W", "", text)
    return key in words


def is_usable(row: Row) -> bool:
    """Whether the clue is whole, short enough, and keeps the answer and its stem secret."""
    clue = row.clue
    return (
        0 < len(clue) <= LONGEST_CLUE
        and clue.count("(") == clue.count(")")
        and not any(gives_away(clue, secret) for secret in (row.word, row.stem) if secret)
    )


def arrange(rows: Iterable[Row], tag: str) -> list[Row]:
    """Usable rows, easy first and then commonest first, with one row for each spelling."""
    seen: set[str] = set()
    kept = []
    for row in sorted(_behind_the_best(filter(is_usable, rows)), key=_order):
        keys = {row.word.casefold().replace(" ", "").replace("-", "")}
        if tag == "ja":
            keys.add(katakana(row.reading or row.word))
        if seen.isdisjoint(keys):
            seen |= keys
            kept.append(row)
    return kept


def _order(row: Row) -> tuple[Level, float, int, str]:
    return row.level, -row.commonness, row.rank, row.line()


def _behind_the_best(rows: Iterable[Row]) -> Iterator[Row]:
    """Within a level, keeps a concept's lesser words after its best, the one that clues it."""
    best: dict[str, Row] = {}
    for row in sorted(rows, key=lambda r: (r.rank, _order(r))):
        leader = best.setdefault(row.concept, row) if row.concept else row
        if row.level == leader.level:
            yield replace(row, commonness=min(row.commonness, leader.commonness))
        else:
            yield row


def write(folder: Path, tag: str, rows: Iterable[Row], blocked: Iterable[str]) -> None:
    """Writes words.tsv and blocked.txt."""
    folder.mkdir(parents=True, exist_ok=True)
    with_article = tag in WITH_ARTICLES
    header = HEADER.replace("source", "article\tsource") if with_article else HEADER
    words = [header, *(row.line(with_article) for row in rows)]
    files = {"words.tsv": words, "blocked.txt": sorted(blocked)}
    for name, lines in files.items():
        text = "".join(f"{line}\n" for line in lines)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
