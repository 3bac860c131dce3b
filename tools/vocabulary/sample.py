"""Prints a seeded sample of the packs, to be labelled: python -m vocabulary.sample [--seed N]."""

import argparse
import csv
import random
from collections.abc import Iterator
from pathlib import Path

SEED = 20261225
LEVELS = ("easy", "medium")
#: How many rows each language gives at each level.
SIZES = {"en": 50} | dict.fromkeys(("es", "de", "ru", "ko", "ja", "zh", "hi", "ar", "my"), 10)
COLUMNS = ("level", "word", "reading", "source", "clue")

_PACKS = Path(__file__).resolve().parents[2] / "config/languages"


def draw(tag: str, seed: int) -> Iterator[dict[str, str]]:
    """One pack's sampled rows. A change to one pack or level leaves the other draws as they are."""
    with (_PACKS / tag / "words.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    for level in LEVELS:
        pool = [row for row in rows if row["level"] == level]
        yield from random.Random(f"{seed} {tag} {level}").sample(pool, SIZES[tag])


def main() -> None:
    """Prints the sample as tab-separated columns under a header."""
    parser = argparse.ArgumentParser(prog="vocabulary.sample", description="Samples the packs.")
    parser.add_argument("--seed", type=int, default=SEED, help=f"default: {SEED}")
    seed = parser.parse_args().seed
    print("language", *COLUMNS, sep="\t")
    for tag in SIZES:
        for row in draw(tag, seed):
            print(tag, *(row[column] for column in COLUMNS), sep="\t")


if __name__ == "__main__":
    main()
