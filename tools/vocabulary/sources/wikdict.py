"""WikDict's Polish and Greek words and German and French genders, in FreeDict's dictd format."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from ..frequency import zipf
from ..pack import Level
from .entry import Entry

_HEAD = re.compile(r"^(\S+) (?:/[^\n]*/ )?<(\w+)>\n", re.MULTILINE)
_NOUN = re.compile(r"([^/<\n]+) (?:/[^\n]*/ )?<n(?:, ([^>]+))?>\n")
_OFFENSIVE = re.compile(r"wulgar|obraźl|pogardl|obelż|seks|χυδαί|υβριστ|μειωτ")
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_RAREST = 2.9


def entries(share: Path, tag: str) -> Iterator[Entry]:
    """Nouns, verbs, adjectives and adverbs in some use, clued in their first sense."""
    for article in _articles(share / "dictd"):
        head = _HEAD.match(article)
        if not head or head[2] not in ("n", "v", "adj", "adv") or _OFFENSIVE.search(article):
            continue
        lines = article[head.end() :].splitlines()
        senses = [line for at, line in enumerate(lines) if at == 0 or re.match(r"\d+\. ", line)]
        glosses = [re.sub(r"^\d+\. | \d+\.$", "", sense).split(", ") for sense in senses]
        if not glosses or zipf(head[1], tag) < _RAREST:
            continue
        first = tuple(f"to {g.removeprefix('to ')}" if head[2] == "v" else g for g in glosses[0])
        everything = tuple(gloss for sense in glosses for gloss in sense)
        yield Entry(head[1], "wikdict", first, everything, Level.HARD)


def genders(share: Path) -> Iterator[tuple[str, str]]:
    """Each noun entry's headword, with "masc", "fem", "neut" or nothing."""
    for article in _articles(share / "dictd"):
        if head := _NOUN.match(article):
            yield head[1], head[2] or ""


def _articles(folder: Path) -> Iterator[str]:
    data = gzip.decompress(next(folder.glob("*.dict.dz")).read_bytes())
    for line in next(folder.glob("*.index")).read_text("utf-8").splitlines():
        start, length = map(_number, line.split("\t")[1:3])
        yield data[start : start + length].decode("utf-8")


def _number(digits: str) -> int:
    return sum(_BASE64.index(digit) * 64**place for place, digit in enumerate(reversed(digits)))
