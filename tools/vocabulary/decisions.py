"""The model-labelled decisions in review/, and the model-written clues/ and course/."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .pack import Level

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Picture:
    """An emoji that shows a concept."""

    emoji: str
    #: Whether CLDR's name for the emoji names the concept ("cat"), and not a phrase ("red apple").
    named: bool


@dataclass(frozen=True)
class Correction:
    """The usual meaning of a word that the sources clue in another."""

    concept: str
    gloss: str


@dataclass(frozen=True)
class WrittenClue:
    """A model-written English clue."""

    level: Level
    stem: str
    clue: str


@dataclass(frozen=True)
class CourseWord:
    """What the beginners' course says about a word."""

    #: The concept's part of speech, or nothing for a language's own word.
    part: str
    article: str
    reading: str


class Decisions:
    """Every review file. docs/vocabulary.md describes their columns."""

    def __init__(self) -> None:
        self.struck = {r["concept"]: r["verdict"] for r in _table("review/struck.tsv")}
        self.glosses = {r["concept"]: r["gloss"] for r in _table("review/glosses.tsv")}
        self.people = {r["concept"] for r in _table("review/people.tsv")}
        core = _table("review/core.tsv")
        self.core = {r["concept"]: r["word"] for r in core}
        self.beginner = {r["concept"] for r in core if r["level"] == "easy"}
        self.topics = {r["concept"]: tuple(filter(None, r["topics"].split(","))) for r in core}
        self.pictures = {
            r["concept"]: Picture(r["picture"], r["named"] == "yes") for r in core if r["picture"]
        }
        #: Senses that the sources filed a core concept's translations under, and that concept.
        self.aliases = {a: r["concept"] for r in core for a in r["also"].split(",") if a}
        self.topic_roots = [(r["concept"], r["topic"]) for r in _table("review/topics.tsv")]
        self.words: dict[tuple[str, str], set[str]] = defaultdict(set)
        for row in _table("review/words.tsv"):
            self.words[row["language"], row["verdict"]].update(row["words"].split(","))
        self.corrections = {
            (r["language"], r["word"]): Correction(r["concept"], r["gloss"])
            for r in _table("review/corrections.tsv")
        }
        self.translations: dict[str, dict[str, str]] = defaultdict(dict)
        for row in _table("review/translations.tsv"):
            self.translations[row["language"]][row["concept"]] = row["word"]
        self.articles = {
            (r["language"], word): r["article"]
            for r in _table("review/articles.tsv")
            for word in r["words"].split(",")
        }
        self.clues = {
            r["word"]: WrittenClue(Level[r["level"].upper()], r["stem"] or "", r["clue"])
            for path in sorted(_HERE.glob("clues/*.tsv"))
            for r in _table(f"clues/{path.name}")
        }


def course(tag: str) -> dict[str, CourseWord]:
    """The course's words in one language, by spelling. Not every language has a course."""
    name = f"course/{tag}.tsv"
    if not (_HERE / name).exists():
        return {}
    parts = {r["concept"]: r["part"] for r in _table("course/concepts.tsv")}
    return {
        r["word"]: CourseWord(parts.get(r["concept"], ""), r["article"], r["reading"])
        for r in _table(name)
    }


def _table(name: str) -> list[dict[str, str]]:
    with (_HERE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
