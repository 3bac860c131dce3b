"""The beginners' course in course/, as rows of a pack and as the pack's course.tsv."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .context import Context
from .decisions import table
from .frequency import is_measured, zipf
from .pack import Level, Row, gives_away, write_table

#: Ahead of any dictionary's best word for the concept.
_COURSE_RANK = -1
_COLUMNS = ("lesson", "word", "gender", "marked", "also", "sentence")


@dataclass(frozen=True)
class Course:
    """One language's course. It is empty for a language that has none."""

    tag: str
    entries: list[dict[str, str]]

    @staticmethod
    def of(tag: str) -> "Course":
        """Reads course/<tag>.tsv."""
        return Course(tag, table(f"course/{tag}.tsv", missing_ok=True))

    def rows(self, context: Context) -> Iterator[Row]:
        """A row for each word. The words were chosen one by one, so no list bars them."""
        concepts = {concept["concept"]: concept for concept in table("course/concepts.tsv")}
        topics = {lesson["lesson"]: lesson["topic"] for lesson in table("course/lessons.tsv")}
        for entry in self.entries:
            word = entry["word"]
            concept = concepts.get(entry["concept"], {})
            synset = concept.get("wordnet", "")
            # A lesson on food has verbs and plates too, so a concept's own topics come first.
            own_topics = context.decisions.topics.get(synset)
            lesson_topics = tuple(filter(None, [topics[entry["lesson"]]]))
            reading = entry.get("reading", "")
            yield Row(
                word=word,
                clue=entry.get("gloss") or self._clue(word, concept),
                level=Level[(entry.get("level") or concept.get("level") or "easy").upper()],
                source="model",
                commonness=zipf(word, self.tag) if is_measured(self.tag) else 5.0,
                concept=synset or entry["concept"],
                topics=own_topics or lesson_topics,
                picture=concept.get("picture", ""),
                reading="" if reading == word else reading,
                article=entry.get("article", ""),
                rank=_COURSE_RANK,
            )

    def _clue(self, word: str, concept: dict[str, str]) -> str:
        """The gloss, or the definition for a word that is spelt like it, as `hotel` is."""
        if self.tag == "en" or gives_away(concept["gloss"], word):
            return concept["definition"]
        return concept["gloss"]

    def write(self, folder: Path) -> None:
        """Writes course.tsv, in the order that the words are taught in."""
        if self.entries:
            entries = sorted(self.entries, key=lambda entry: int(entry["lesson"]))
            rows = ([entry.get(column, "") for column in _COLUMNS] for entry in entries)
            write_table(folder / "course.tsv", [_COLUMNS, *rows])
