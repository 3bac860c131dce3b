"""SCOWL: which English spellings are real, and how well known they are."""

from pathlib import Path

_LISTS = ("english-words", "american-words", "british-words")


def read(share: Path) -> dict[str, int]:
    """Each word with the size of the smallest list that holds it, from 10 (commonest) to 70."""
    sizes: dict[str, int] = {}
    for size in (10, 20, 35, 40, 50, 55, 60, 70):
        for name in _LISTS:
            for word in (share / f"dict/scowl/{name}.{size}").read_text("utf-8").split():
                sizes.setdefault(word, size)
    return sizes
