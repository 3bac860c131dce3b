"""CLDR's names and keywords for emoji, and Unicode's list of emoji."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Annotation:
    """What one language calls an emoji."""

    name: str
    keywords: tuple[str, ...]


def bare(emoji: str) -> str:
    """The emoji as CLDR keys it, without variation selectors."""
    return emoji.replace("\ufe0f", "")


def annotations(package: Path, tag: str) -> dict[str, Annotation]:
    """The annotations of one language, by bare emoji."""
    text = (package / f"annotations/{tag}/annotations.json").read_text("utf-8")
    return {
        emoji: Annotation(entry["tts"][0], tuple(entry.get("default", ())))
        for emoji, entry in json.loads(text)["annotations"]["annotations"].items()
        if "tts" in entry
    }


def known_emoji(share: Path) -> set[str]:
    """Every fully qualified emoji of the pinned Unicode version."""
    lines = (share / "unicode/emoji/emoji-test.txt").read_text("utf-8").splitlines()
    return {line.split("# ")[1].split()[0] for line in lines if "; fully-qualified" in line}
