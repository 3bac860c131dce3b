"""The model-labelled decisions in review/, and the model-written clues/."""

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


class Decisions:
    """Every review file. docs/vocabulary.md describes their columns."""

    def __init__(self) -> None:
        self.struck = {r["concept"]: r["verdict"] for r in table("review/struck.tsv")}
        self.glosses = {r["concept"]: r["gloss"] for r in table("review/glosses.tsv")}
        self.people = {r["concept"] for r in table("review/people.tsv")}
        core = table("review/core.tsv")
        self.core = {r["concept"]: r["word"] for r in core}
        self.beginner = {r["concept"] for r in core if r["level"] == "easy"}
        self.topics = {r["concept"]: tuple(filter(None, r["topics"].split(","))) for r in core}
        self.pictures = {
            r["concept"]: Picture(r["picture"], r["named"] == "yes") for r in core if r["picture"]
        }
        #: Senses that the sources filed a core concept's translations under, and that concept.
        self.aliases = {a: r["concept"] for r in core for a in r["also"].split(",") if a}
        self.topic_roots = [(r["concept"], r["topic"]) for r in table("review/topics.tsv")]
        self.words: dict[tuple[str, str], set[str]] = defaultdict(set)
        for row in table("review/words.tsv"):
            self.words[row["language"], row["verdict"]].update(row["words"].split(","))
        self.corrections = {
            (r["language"], r["word"]): Correction(r["concept"], r["gloss"])
            for r in table("review/corrections.tsv")
        }
        self.translations: dict[str, dict[str, str]] = defaultdict(dict)
        for row in table("review/translations.tsv"):
            self.translations[row["language"]][row["concept"]] = row["word"]
        self.articles = {
            (r["language"], word): r["article"]
            for r in table("review/articles.tsv")
            for word in r["words"].split(",")
        }
        self.clues = {
            r["word"]: WrittenClue(Level[r["level"].upper()], r["stem"], r["clue"])
            for path in sorted(_HERE.glob("clues/*.tsv"))
            for r in table(f"clues/{path.name}")
        }


def table(name: str, missing_ok: bool = False) -> list[dict[str, str]]:
    """The rows of a file under this folder. A row may leave out its last fields."""
    if missing_ok and not (_HERE / name).exists():
        return []
    with (_HERE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
