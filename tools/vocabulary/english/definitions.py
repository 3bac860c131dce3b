"""Turns WordNet's definitions into clues."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..context import Context
from ..frequency import zipf
from ..pack import LONGEST_CLUE, gives_away
from ..sources.entry import unbracketed
from ..sources.wordnet import Synset

#: A synonym this like the answer is only another spelling of it.
_RESPELLING = 0.75
#: Where a definition stops defining and starts giving examples.
_AFTERTHOUGHT = re.compile(
    r",? (?:especially|esp\.|usually|typically|often|such as|as (?:in|by|of|with|from|for|if)"
    r"|e\.g\.|i\.e\.|particularly|chiefly|originally|formerly|sometimes)(?= )"
)
_DANGLING = re.compile(
    r"\b(an?|the|of|or|and|to|in|on|by|for|with|from|that|which|who|is|are|as|at|but|used|having"
    r"|made|being|not|more|most|very|such|into|its|one's|be|found)$"
)
_NO_CLUE = re.compile(
    r"[`\d:]|--|\.\.|\betc\b|\be\.g|\b(genus|genera|family [A-Z]\w+|order [A-Z]\w+|terms? (for|of)"
    r"|trade ?(name|mark)|used (of|as an? intens|informally|in comb)|combining form|archaic|slang)"
)
_FILLER = re.compile(
    r"^(?:any|one|either) of (?:various|numerous|several|many|a (?:number|variety) of) "
)


def clues(context: Context, word: str, synset: Synset) -> Iterator[str]:
    """Fair clues for one sense of a word, best first."""
    for text in _texts(context, word, synset):
        fits = 3 <= len(text) <= LONGEST_CLUE and not _NO_CLUE.search(text)
        if fits and context.decency.is_decent_text(text) and not _shares_stem(context, text, word):
            yield text[0].upper() + text[1:]


def synonyms(context: Context, word: str, synset: Synset) -> list[str]:
    """Well-known words that chiefly mean this sense, commonest first."""
    lexicon = context.lexicon
    found = [
        lemma
        for lemma in synset.lemmas
        if lexicon.size(lemma) <= 35
        and lexicon.is_main_sense(lemma, synset)
        and lexicon.usual_pos(lemma) == synset.pos
        and context.decency.is_decent_english(lemma)
        and not _shares_stem(context, lemma, word)
        and SequenceMatcher(None, lemma, word).ratio() < _RESPELLING
    ]
    return sorted(found, key=lambda lemma: -zipf(lemma, "en"))


def is_plain(clue: str) -> bool:
    """Whether a clue is short and in everyday words."""
    words = re.findall("[a-z]+", clue.lower())
    return 2 <= len(words) <= 11 and all(zipf(word, "en") >= 3.3 for word in words)


def _texts(context: Context, word: str, synset: Synset) -> Iterator[str]:
    # A bracket inside a definition may hold the object of its verb, so the rest can dangle.
    first = unbracketed(synset.definition).replace(" ,", ",").split(";")[0].strip(" .,:")
    several = _FILLER.match(first)
    if not several and not first.startswith(("any ", "one of ")):
        whole = "(" not in synset.definition.split(";")[0][1:] or not _DANGLING.search(first)
        if whole:
            yield first
        core = _AFTERTHOUGHT.split(first)[0]
        if len(core.split()) >= 5 and not _DANGLING.search(core) and not core.endswith("ed"):
            yield core
    elif not _DANGLING.search(first):
        yield _FILLER.sub("one of various ", first)
    if same := synonyms(context, word, synset):
        yield ", ".join(same[:2])


def _shares_stem(context: Context, clue: str, word: str) -> bool:
    """Whether a word of the clue is the answer, a part of it, or from the same root."""
    if gives_away(clue, word):
        return True
    irregular = context.lexicon.wordnet.irregular
    for other in re.findall("[a-z]{3,}", clue.lower()):
        stem = re.sub("(?<=...)(ing|ed|es|e|s|y)$", "", other)
        shared = next(
            (at for at, (a, b) in enumerate(zip(word, other, strict=False)) if a != b),
            min(len(word), len(other)),
        )
        if shared >= min(5, max(len(word) - 1, 3)) or (len(stem) >= 4 and stem in word):
            return True
        if other not in ("the", "and", "for") and (word.startswith(stem) or word.endswith(other)):
            return True
        if any(other in irregular.get((word, pos), ()) for pos in "nv"):
            return True
    return False
