"""Romanisations from the beginners' course."""

from dataclasses import replace

from .context import Context
from .decisions import course
from .pack import Row

_ROMANISED = ("th", "my", "hi", "ar")


def added(context: Context, tag: str, rows: list[Row]) -> list[Row]:
    """The rows with the course's readings, except for homographs that are read differently."""
    if tag not in _ROMANISED:
        return rows
    homographs = context.decisions.words[tag, "no-reading"]
    readings = {word: own.reading for word, own in course(tag).items() if word not in homographs}
    return [replace(row, reading=readings.get(row.word, "")) for row in rows]
