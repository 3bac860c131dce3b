"""A pack's rows, the rules that every clue obeys, and the files' format."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

from .spelling import fold, katakana

#: The packs that have an `article` column.
WITH_ARTICLES = ("de", "es", "fr", "it", "pt", "nl")
#: The tag of a row that only a dense grid may use.
SPARE = "spare"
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
    #: 0 for the best word for the concept, and less for the course's.
    rank: int = 0
    tags: tuple[str, ...] = ()
    #: A clue for fluent solvers.
    second: str = ""

    @property
    def is_spare(self) -> bool:
        """Whether only a dense grid may use it."""
        return SPARE in self.tags

    @property
    def is_in_course(self) -> bool:
        """Whether a lesson of the course teaches it."""
        return self.rank < 0

    def tagged(self, tag: str) -> "Row":
        """The row with one more tag."""
        return self if tag in self.tags else replace(self, tags=(*self.tags, tag))

    def fields(self) -> dict[str, str]:
        """The row by column, in the file's order."""
        return {
            "word": self.word,
            "concept": self.concept,
            "level": self.level.name.lower(),
            "topics": ",".join(self.topics),
            "picture": self.picture,
            "reading": self.reading,
            "stem": self.stem,
            "article": self.article,
            "source": self.source,
            "clue": self.clue,
            "tags": ",".join(self.tags),
            "second": self.second,
        }


def gloss_concept(gloss: str) -> str:
    """The concept of a word that is known only by its gloss."""
    return "gloss-" + re.sub("[^a-z]+", "-", gloss.lower()).strip("-")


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
    """Usable rows, easy first and then commonest first, with one row for each spelling.

    The course may teach two words that a grid cannot tell apart, such as `Essen` and `essen`.
    """
    ordered = sorted(_behind_the_best(filter(is_usable, rows)), key=_order)
    seen = {key for row in ordered if row.is_in_course for key in _keys(row, tag)}
    kept = []
    for row in ordered:
        if row.is_in_course or seen.isdisjoint(_keys(row, tag)):
            seen |= _keys(row, tag)
            kept.append(row)
    return kept


def _keys(row: Row, tag: str) -> set[str]:
    keys = {row.word.casefold().replace(" ", "").replace("-", "")}
    if tag == "ja":
        keys.add(katakana(row.reading or row.word))
    return keys


def _order(row: Row) -> tuple[Level, bool, float, int, str]:
    return row.level, row.is_spare, -row.commonness, row.rank, "\t".join(row.fields().values())


def _behind_the_best(rows: Iterable[Row]) -> Iterator[Row]:
    """Within a level, keeps a concept's lesser words after its best, the one that clues it."""
    best: dict[str, Row] = {}
    for row in sorted(rows, key=lambda r: (r.rank, _order(r))):
        leader = best.setdefault(row.concept, row) if row.concept else row
        if row.level == leader.level:
            yield replace(row, commonness=min(row.commonness, leader.commonness))
        else:
            yield row


def write(folder: Path, tag: str, rows: Sequence[Row], blocked: Iterable[str]) -> None:
    """Writes words.tsv and blocked.txt."""
    folder.mkdir(parents=True, exist_ok=True)
    columns = list(rows[0].fields())
    if tag not in WITH_ARTICLES:
        columns.remove("article")
    if tag != "en":
        columns.remove("second")
    fields = ([row.fields()[column] for column in columns] for row in rows)
    write_table(folder / "words.tsv", [columns, *fields])
    write_table(folder / "blocked.txt", ([word] for word in sorted(blocked)))


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """Writes tab-separated rows, without the empty fields at their ends."""
    text = "".join("\t".join(row).rstrip("\t") + "\n" for row in rows)
    path.write_text(text, encoding="utf-8", newline="\n")
