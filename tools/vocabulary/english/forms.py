"""The inflected forms of English words."""

import re
from enum import Enum
from pathlib import Path

from ..frequency import zipf
from ..lexicon import Lexicon


class Form(Enum):
    """An inflection, with the part of speech that has it."""

    PLURAL = ("n", "s")
    THIRD_PERSON = ("v", "s")
    PAST = ("v", "ed")
    PARTICIPLE = ("v", "en")
    GERUND = ("v", "ing")
    COMPARATIVE = ("a", "er")
    SUPERLATIVE = ("a", "est")

    @property
    def pos(self) -> str:
        """n, v or a."""
        return self.value[0]


_IRREGULAR_VERBS = {
    verb: {Form.PAST: past, Form.PARTICIPLE: participle}
    for line in (Path(__file__).parent / "irregular-verbs.tsv").read_text("utf-8").splitlines()[1:]
    for verb, past, participle in [line.split("\t")]
}
_SPECIAL = {
    ("be", Form.THIRD_PERSON): "is",
    ("be", Form.GERUND): "being",
    ("have", Form.THIRD_PERSON): "has",
    ("person", Form.PLURAL): "people",
    ("human", Form.PLURAL): "humans",
    ("good", Form.COMPARATIVE): "better",
    ("good", Form.SUPERLATIVE): "best",
    ("bad", Form.COMPARATIVE): "worse",
    ("bad", Form.SUPERLATIVE): "worst",
}


def inflect(lexicon: Lexicon, word: str, form: Form) -> str | None:
    """The commonest real spelling of the form, or None when the word lacks it."""
    if special := _SPECIAL.get((word, form)) or _IRREGULAR_VERBS.get(word, {}).get(form):
        return special
    ending = "ed" if form is Form.PARTICIPLE else form.value[1]
    listed = lexicon.wordnet.irregular.get((word, form.pos), [])
    if form is Form.PLURAL:
        spellings = [*listed, re.sub("man$", "men", word), *_regular(word, ending)]
    else:
        spellings = [w for w in listed if w.endswith(ending)] or _regular(word, ending)
    real = [w for w in spellings if w != word and lexicon.size(w) <= 60]
    return max(real, key=lambda w: zipf(w, "en"), default=None)


def _regular(word: str, ending: str) -> list[str]:
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return [word[:-1] + ("ies" if ending == "s" else "i" + ending)]
    if ending == "s":
        if re.search("(s|x|z|sh)$", word):
            return [word + "es"]
        return [word + "s", word + "es"] if word.endswith(("o", "ch")) else [word + "s"]
    if word.endswith("e") and not (ending == "ing" and word.endswith(("ee", "oe", "ye"))):
        return [word[:-1] + ending]
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    return [word + word[-1] + ending if doubles else word + ending]
