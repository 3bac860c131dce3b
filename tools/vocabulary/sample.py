"""Prints entries of generated puzzles, to be labelled: python -m vocabulary.sample PROGRAM."""

import argparse
import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

SEED = 20270101
LANGUAGES = ("en", "es", "fr", "de", "it", "pt", "ru", "ko", "ja", "zh", "ar", "hi", "th", "my")
#: The options that make each kind of entry.
KINDS = {
    "easy": ("--level", "easy"),
    "hard": ("--level", "hard"),
    "sentence": ("--clues", "sentences"),
}
PUZZLES = 5
ENTRIES = 30


def entries(program: Path, tag: str, kind: str, seed: int) -> Iterator[tuple[str, str, str]]:
    """The word, reading and clue of each required entry of a few free-form puzzles."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzle.ipuz"
        for number in range(PUZZLES):
            options = ("--language", tag, *KINDS[kind], "--seed", str(seed + number))
            command = (str(program), "crossword", *options, "--output", str(path))
            subprocess.run(command, check=True, capture_output=True)
            for answer in json.loads(path.read_text("utf-8"))["crossglot:answers"]:
                word = answer["word"]
                shown = (answer.get("cue", {}).get("sentence"), word["clue"])
                if not answer.get("bonus"):
                    yield word["spelling"], word.get("reading", ""), " — ".join(filter(None, shown))


def main() -> None:
    """Prints the sample as tab-separated columns under a header."""
    parser = argparse.ArgumentParser(prog="vocabulary.sample", description="Samples puzzles.")
    parser.add_argument("program", type=Path, help="a build of crossglot")
    parser.add_argument("--seed", type=int, default=SEED, help=f"default: {SEED}")
    arguments = parser.parse_args()
    print("language", "kind", "word", "reading", "clue", sep="\t")
    for tag in LANGUAGES:
        for kind in KINDS:
            pool = sorted(set(entries(arguments.program, tag, kind, arguments.seed)))
            for entry in random.Random(f"{arguments.seed} {tag} {kind}").sample(pool, ENTRIES):
                print(tag, kind, *entry, sep="\t")


if __name__ == "__main__":
    main()
