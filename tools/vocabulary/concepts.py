"""The concepts that languages share, each with a short English gloss."""

import re
from dataclasses import dataclass

from .frequency import zipf
from .lexicon import Lexicon
from .sources.wordnet import Synset

FEWEST_LANGUAGES = 8
FEWEST_FOR_A_SECONDARY_SENSE = 14


@dataclass(frozen=True)
class Concept:
    """A WordNet concept that enough languages translate."""

    synset: Synset
    #: Its usual English word.
    head: str
    gloss: str
    languages: int
    #: Whether the head has no more familiar sense in this part of speech.
    main: bool

    @property
    def id(self) -> str:
        """The synset's id."""
        return self.synset.id


def candidates(lexicon: Lexicon) -> dict[str, Concept]:
    """Every widely translated concept with a well-known English word, before the review."""
    concepts = {}
    aliases = lexicon.decisions.aliases
    counts = lexicon.omw.languages.copy()
    for alias, concept in aliases.items():
        counts[concept] = max(counts[concept], counts.pop(alias, 0))
    for synset in lexicon.wordnet.synsets.values():
        languages = counts[synset.id]
        core = lexicon.decisions.core.get(synset.id)
        if not core and (languages < FEWEST_LANGUAGES or synset.related("@i")):
            continue
        if words := [core] if core else _english_words(lexicon, synset):
            main = bool(core) or lexicon.is_main_sense(words[0], synset)
            gloss = lexicon.decisions.glosses.get(synset.id) or _gloss(lexicon, synset, words, main)
            if main or languages >= FEWEST_FOR_A_SECONDARY_SENSE:
                concepts[synset.id] = Concept(synset, words[0], gloss, languages, main)
    return concepts


def _english_words(lexicon: Lexicon, synset: Synset) -> list[str]:
    """The Wiktionary headwords that the translations came from, best first."""
    scores: dict[str, float] = {}
    for headword in lexicon.omw.headwords.get(synset.id, ()):
        word = headword.word
        if word not in synset.lemmas:
            continue
        if " " in word:
            known = lexicon.omw.languages[synset.id] >= 18
            known &= all(lexicon.size(part) <= 35 for part in word.split())
        else:
            known = lexicon.size(word) <= 50 and zipf(word, "en") >= 2.4 and len(word) > 1
        if known:
            commonness = 2.5 if " " in word else min(zipf(word, "en"), 5)
            score = headword.matches / 4 + commonness + lexicon.is_main_sense(word, synset)
            scores[word] = max(score, scores.get(word, 0))
    return sorted(scores, key=lambda word: -scores[word])


def _gloss(lexicon: Lexicon, synset: Synset, words: list[str], main: bool) -> str:
    """One or two synonyms; a secondary sense without a synonym gets a bracket."""
    head = words[0]
    synonyms = [
        word
        for word in words[1:]
        if zipf(word, "en") >= 3.3
        and lexicon.is_main_sense(word, synset)
        and word[:3] != head[:3]
        and " " not in word
    ]
    shown = [head, *synonyms[:1]]
    gloss = ", ".join(f"to {word}" if synset.pos == "v" else word for word in shown)
    if main or len(shown) > 1:
        return gloss
    headwords = sorted(lexicon.omw.headwords[synset.id], key=lambda h: -h.matches)
    heading = next(h.heading for h in headwords if h.word == head)
    heading = re.sub(r"^(to|an?|the) ", "", heading[:1].lower() + heading[1:].rstrip("."))
    if re.fullmatch(r"[a-z][a-z ,'-]{2,35}", heading) and head[:4] not in heading:
        return f"{gloss} ({heading})"
    return gloss
