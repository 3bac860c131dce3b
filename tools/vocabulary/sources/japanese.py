"""EDICT's common words, levelled by the JLPT lists."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ..pack import Level
from .entry import Entry, unbracketed

_LEVELS = {5: Level.EASY, 4: Level.EASY, 3: Level.MEDIUM, 2: Level.MEDIUM, 1: Level.HARD}
_LINE = re.compile(r"(\S+) (?:\[(\S+)\] )?/(.*)/")
_OFFENSIVE = {"vulg", "derog", "X", "sens"}
_NO_ANSWER = {
    *("exp", "prt", "suf", "pref", "n-suf", "n-pref", "ctr", "conj", "int", "aux", "aux-v"),
    *("abbr", "arch", "obs", "obsc", "sl", "col", "ik", "iK", "ok", "oK", "io", "adj-pn"),
}


def entries(edict: Path, openjlpt: Path) -> Iterator[Entry]:
    """Each common word, clued in its first sense unless a beginners' list teaches another."""
    taught = _jlpt(openjlpt)
    for line in (edict / "edict/edict").read_text("euc_jp", "replace").splitlines():
        match = _LINE.fullmatch(line)
        if not match or not line.endswith("/(P)/") or _tags(match[3]) & _OFFENSIVE:
            continue
        word, reading = match[1], match[2] or ""
        senses = _senses(match[3].removesuffix("/(P)"))
        in_kana = bool(reading) and "uk" in _tags(senses[0][0])
        listed = taught.get((word, reading)) or (taught.get((reading, "")) if in_kana else None)
        level, meanings = listed or (Level.HARD, [])
        agreed = [s for m in meanings for s in senses if m in map(unbracketed, s)]
        # The beginners' lists name the sense to learn first; the later ones list rare senses too.
        guided = bool(agreed) and level is Level.EASY
        sense = agreed[0] if guided else senses[0]
        if _tags(sense[0]) & _NO_ANSWER:
            continue
        glosses = [_untagged(gloss) for gloss in sense]
        if guided:
            glosses.sort(key=lambda gloss: unbracketed(gloss) not in meanings)
        yield Entry(
            word=reading if in_kana else word,
            source="jlpt" if listed else "edict",
            glosses=tuple(glosses),
            all_glosses=tuple(_untagged(gloss) for each in senses for gloss in each),
            level=level if agreed else Level.HARD,
            reading="" if in_kana else reading,
        )


def exam_levels(openjlpt: Path) -> dict[tuple[str, str], int]:
    """The first level that lists each word and reading. A word may be written in its kana alone."""
    levels: dict[tuple[str, str], int] = {}
    in_kana: dict[str, set[int]] = defaultdict(set)
    for number, word, reading, _ in _listed(openjlpt):
        levels.setdefault((word, reading), number)
        in_kana[reading].add(number)
    # Homophones of different levels leave the kana's own level unknown.
    return {(kana, ""): own.pop() for kana, own in in_kana.items() if len(own) == 1} | levels


def _jlpt(package: Path) -> dict[tuple[str, str], tuple[Level, list[str]]]:
    taught: dict[tuple[str, str], tuple[Level, list[str]]] = {}
    for number, word, reading, meanings in _listed(package):
        taught.setdefault((word, reading), (_LEVELS[number], meanings))
    return taught


def _listed(package: Path) -> Iterator[tuple[int, str, str, list[str]]]:
    """Each entry's level, spelling, reading if that differs, and meanings, from N5 on."""
    for number in _LEVELS:
        with (package / f"openjlpt/data/csv/vocab-n{number}.csv").open(encoding="utf-8") as file:
            for row in csv.DictReader(file):
                meanings = [m.strip() for m in re.split("[;,]", unbracketed(row["meanings"]))]
                word, reading = (row[column].split("/")[0] for column in ("word", "reading"))
                yield number, word, "" if reading == word else reading, meanings


def _senses(text: str) -> list[list[str]]:
    senses: list[list[str]] = []
    for gloss in text.split("/"):
        if not senses or re.match(r"(\(\S+\) )*\(\d+\) ", gloss):
            senses.append([])
        senses[-1].append(gloss)
    return senses


def _tags(text: str) -> set[str]:
    return {tag for group in re.findall(r"\(([\w,-]+)\)", text) for tag in group.split(",")}


def _untagged(gloss: str) -> str:
    return re.sub(r"^(?:[({]\S+[)}] )+", "", gloss)
