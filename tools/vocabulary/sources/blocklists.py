"""The public lists of offensive words."""

import json
import re
from pathlib import Path

_CUSS = {"en": "index", "es": "es", "fr": "fr", "it": "it", "pt": "pt"}


def naughty_words(package: Path, tag: str) -> list[str]:
    """The language's list, if there is one."""
    path = package / f"{tag}.json"
    return list(json.loads(path.read_text("utf-8"))) if path.exists() else []


def cuss(package: Path, tag: str) -> list[str]:
    """The words that the package rates as likely to be meant offensively."""
    if tag not in _CUSS:
        return []
    text = (package / f"{_CUSS[tag]}.js").read_text("utf-8")
    return re.findall(r"^  '?([^':\n]+)'?: 2,?$", text, re.MULTILINE)
