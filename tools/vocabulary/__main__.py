"""The command line: python -m vocabulary --cache FOLDER [LANGUAGE ...]."""

import argparse
from collections import Counter
from pathlib import Path

from .build import build
from .context import Context
from .fetch import Cache
from .languages import ENGLISH, OTHERS
from .names import write_names
from .pack import Level


def main() -> None:
    """Rebuilds the chosen packs and prints their sizes as rows of a Markdown table."""
    languages = {language.tag: language for language in (ENGLISH, *OTHERS)}
    packs = Path(__file__).resolve().parents[2] / "config/languages"
    parser = argparse.ArgumentParser(prog="vocabulary", description="Rebuilds the word packs.")
    parser.add_argument("tags", nargs="*", metavar="LANGUAGE", help="default: every language")
    parser.add_argument("--cache", type=Path, required=True, help="where packages are kept")
    parser.add_argument("--output", type=Path, default=packs, help="default: config/languages")
    arguments = parser.parse_args()
    if unknown := set(arguments.tags) - languages.keys():
        parser.error(f"no pack for {' '.join(sorted(unknown))}; choose from {' '.join(languages)}")

    cache = Cache(arguments.cache)
    write_names(cache.package("cldr-localenames-full"), packs.parent, arguments.output)
    context = Context(cache)
    print("| Language | Course | Easy | Medium | Hard | Spare |\n|---|--:|--:|--:|--:|--:|")
    for tag in arguments.tags or languages:
        rows = build(context, languages[tag], arguments.output / tag)
        levels = Counter(row.level for row in rows if not row.is_spare)
        taught = sum(row.is_in_course for row in rows)
        spare = sum(row.is_spare for row in rows)
        counts = (taught, *(levels[level] for level in Level), spare)
        print(f"| {tag} | {' | '.join(f'{count:,}' for count in counts)} |", flush=True)


if __name__ == "__main__":
    main()
