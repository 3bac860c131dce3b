"""Nouns' definite articles. A wrong one is worse than none, so a doubtful noun has none."""

import re
from collections import defaultdict
from dataclasses import replace

from .context import Context
from .pack import WITH_ARTICLES, Row
from .sources import wikdict
from .spelling import fold

#: Two dictionaries each, because one may lack the homograph that has another gender.
_DICTIONARIES = {"de": ("deu-fra", "deu-swe"), "fr": ("fra-deu", "fra-ita")}
_BY_GENDER = {
    "de": {"masc": "der", "fem": "die", "neut": "das"},
    "fr": {"masc": "le", "fem": "la"},
}
#: WikDict marks neither French plurals nor the h and y that refuse elision.
_UNSETTLED_FRENCH = re.compile("[hy].*|.*[sx]|.*s-.*")


def added(context: Context, tag: str, rows: list[Row]) -> list[Row]:
    """The rows with their articles: from the review, else WikDict."""
    if tag not in WITH_ARTICLES:
        return rows
    known = _from_wikdict(context, tag)
    nouns = {row.word: known.get(row.word, "") for row in rows if _is_noun(row, tag)}
    reviewed = context.decisions.articles
    return [
        replace(row, article=reviewed.get((tag, row.word), nouns.get(row.word, ""))) for row in rows
    ]


def _is_noun(row: Row, tag: str) -> bool:
    if row.concept:
        return row.concept.endswith("-n")
    return tag == "de" and row.word[0].isupper()


def _from_wikdict(context: Context, tag: str) -> dict[str, str]:
    """The articles of the nouns whose entries all have the same gender."""
    genders: dict[str, set[str]] = defaultdict(set)
    for pair in _DICTIONARIES.get(tag, ()):
        for word, gender in wikdict.genders(context.cache.package(f"dict-freedict-{pair}")):
            genders[word].add(gender)
    return {word: _article(word, own.pop(), tag) for word, own in genders.items() if len(own) == 1}


def _article(word: str, gender: str, tag: str) -> str:
    if tag == "fr" and _UNSETTLED_FRENCH.fullmatch(word):
        return ""
    if tag == "fr" and fold(word)[0] in "aeiou":
        return "l'"
    return _BY_GENDER[tag].get(gender, "")
