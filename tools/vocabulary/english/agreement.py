"""Rewrites a clue so that it agrees with an inflected answer, or declines when unsure."""

import re
from itertools import pairwise

from ..lexicon import Lexicon
from .forms import Form, inflect

_JOINS = {"or", "and", ","}
_RELATIVES = {"that", "who", "which"}
_AFTER_HEAD = _RELATIVES | {
    *("of", "for", "with", "in", "on", "to", "from", "by", "at", "as", "used", "having", "made"),
    *("between", "over", "under", "around", "where", "worn", "without", "into", "about", "like"),
    *("through", "after", "before", "against", "whose", "along", "near", "during", "you", "held"),
    *("containing", "consisting", "resembling", "given", "found", "behind", "across", "above"),
}
_SINGULAR_ONLY = {"it", "its", "itself", "his", "her", "he", "she", "himself", "this"}
_UNCOUNTED = {"quality", "state", "property", "trait", "ability", "one", "lack", "kind", "type"}
_PLURAL_OPENINGS = (
    (r"(someone|somebody|one|anyone) (?=who|that)", "person "),
    (r"(someone|somebody) ", "person "),
    (r"(something|anything) (?=that|which|used|\w+ed\b)", "thing "),
    (r"(an?|the|any) ", ""),
)
_PLURAL_VERBS = {"is": "are", "has": "have", "was": "were", "does": "do"}
_MODALS = {"can", "may", "you", "must", "will", "cannot"}


def agree(lexicon: Lexicon, clue: str, form: Form) -> str | None:
    """The clue in the given form: "Move fast" becomes "Moved fast"."""
    if not re.fullmatch(r"[A-Za-z' ,-]+", clue) or re.search(r", (say|perhaps|for \w+)$", clue):
        return None
    text = clue[0].lower() + clue[1:]
    if form is Form.PLURAL:
        words = _plural(lexicon, text)
    elif form.pos == "v":
        words = _conjugated(lexicon, _split(text.removeprefix("to ")), form)
    else:
        words = _compared(lexicon, _split(text), form)
    if not words:
        return None
    text = " ".join(words).replace(" ,", ",")
    return text[0].upper() + text[1:]


def _split(text: str) -> list[str]:
    return text.replace(",", " ,").split()


def _is_verb(lexicon: Lexicon, word: str) -> bool:
    return bool(lexicon.wordnet.senses_of(word, "v"))


def _conjugated(lexicon: Lexicon, words: list[str], form: Form) -> list[str] | None:
    """Inflects the opening verb or verbs. A possible verb after a later "or" is a doubt."""
    at = 1 if words[0].endswith("ly") and lexicon.usual_pos(words[0]) == "r" else 0
    while True:
        inflected = at < len(words) and _is_verb(lexicon, words[at])
        if not inflected or not (verb := inflect(lexicon, words[at], form)):
            return None
        words[at] = verb
        at += 1
        if at == len(words) or words[at] not in _JOINS:
            break
        while at < len(words) and words[at] in _JOINS:
            at += 1
    for join, word in pairwise(words[at:]):
        if join in _JOINS and (lexicon.usual_pos(word) == "v" or word == "to"):
            return None
        if join == "," and _is_verb(lexicon, word):
            return None
    # "Act of giving" only looks as if it began with a verb.
    if words[at : at + 1] == ["of"]:
        return None
    if form is Form.GERUND and at < len(words) and words[at].endswith("ing"):
        return None
    present = {"is", "are", "has", "you", "your", "yourself"}
    return None if form is not Form.GERUND and present.intersection(words[at:]) else words


def _compared(lexicon: Lexicon, words: list[str], form: Form) -> list[str] | None:
    """Compares a clue that is only a list of adjectives."""
    adverb = "more" if form is Form.COMPARATIVE else "most"
    if any(word not in _JOINS for word in words[1::2]) or words[-1] in _JOINS:
        return None
    if any(lexicon.usual_pos(word) != "a" for word in words[::2]):
        return None
    return [w if w in _JOINS else inflect(lexicon, w, form) or f"{adverb} {w}" for w in words]


def _plural(lexicon: Lexicon, text: str) -> list[str] | None:
    """Makes the head noun plural, with the verb of a clause that hangs on it."""
    if text.startswith("one of various "):
        return _split(text.removeprefix("one of various "))
    for opening, replacement in _PLURAL_OPENINGS:
        text = re.sub(f"^{opening}", replacement, text)
    words = _split(text)
    end = _end_of_head(lexicon, words)
    if end == 0 or _SINGULAR_ONLY.intersection(words) or {"a", "an", "the"} & set(words[:end]):
        return None
    heads = [end - 1]
    for at, word in enumerate(words[:end]):
        if word in _JOINS and at > 0 and lexicon.usual_pos(words[at - 1]) != "a":
            if word == "and" or at != end - 2:
                return None
            heads.append(at - 1)
    for at in heads:
        counted = words[at] not in _UNCOUNTED and lexicon.is_countable(words[at])
        if not counted or not (plural := inflect(lexicon, words[at], Form.PLURAL)):
            return None
        words[at] = plural
    rest = words[end:]
    if rest and rest[0] in _RELATIVES:
        return words[: end + 1] + clause if (clause := _plural_clause(lexicon, rest[1:])) else None
    if _RELATIVES.intersection(rest) or "," in rest or re.search(r"\b(or|and) an? ", text):
        return None
    return words


def _end_of_head(lexicon: Lexicon, words: list[str]) -> int:
    """Where the noun phrase that opens the clue ends, or 0 if that is unclear."""
    for at, word in enumerate(words):
        after_noun = at > 0 and lexicon.usual_pos(words[at - 1]) == "n"
        if word in _AFTER_HEAD:
            return at
        if after_noun and word.endswith(("ed", "ing")) and at + 1 < len(words):
            return at if words[at + 1] in _AFTER_HEAD | {"a", "an", "the"} else 0
    return len(words)


def _base_verb(lexicon: Lexicon, word: str) -> str | None:
    """The plural of a verb in the third person."""
    bases = (word[:-1], word[:-2], word[:-3] + "y")
    matching = (b for b in bases if _is_verb(lexicon, b))
    found = (b for b in matching if inflect(lexicon, b, Form.THIRD_PERSON) == word)
    return _PLURAL_VERBS.get(word) or next(found, None)


def _plural_clause(lexicon: Lexicon, words: list[str]) -> list[str] | None:
    if not words:
        return None
    verb = words[0] if words[0] in _MODALS else _base_verb(lexicon, words[0])
    if not verb or (verb == "are" and words[1:2] in (["a"], ["an"], ["the"])):
        return None
    for before, word in pairwise(words):
        if word in _RELATIVES or (before in _JOINS and _base_verb(lexicon, word)):
            return None
    return [verb, *words[1:]]
