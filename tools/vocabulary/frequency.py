"""Word frequencies from wordfreq. They choose and order words; no pack holds them."""

import math
from functools import cache

import wordfreq


@cache
def _table(tag: str) -> dict[str, float]:
    if tag not in wordfreq.available_languages():
        return {}
    return dict(wordfreq.get_frequency_dict(tag))


def is_measured(tag: str) -> bool:
    """Whether frequencies are known for the language's dictionary words."""
    # The Vietnamese list counts syllables.
    return tag != "vi" and bool(_table(tag))


def lists_rare_words(tag: str) -> bool:
    """Whether the language's list is long enough that a word missing from it is truly rare."""
    return tag in _long_lists()


@cache
def _long_lists() -> frozenset[str]:
    return frozenset(wordfreq.available_languages("large"))


def zipf(word: str, tag: str) -> float:
    """The base-10 logarithm of uses in a billion words, or 0 for an unlisted word."""
    key = word.casefold()
    if tag == "ko" and len(key) > 1:
        # The Korean list counts stems.
        key = key.removesuffix("하다") if len(key) > 3 else key.removesuffix("다")
    share = _table(tag).get(key)
    return round(math.log10(share) + 9, 2) if share else 0.0
