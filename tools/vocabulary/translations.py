"""A language's words for the shared concepts: each in its likeliest sense, with a level."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher

from .concepts import Concept
from .context import Context
from .frequency import is_measured, lists_rare_words, zipf
from .languages import Language
from .pack import Level, Row
from .sources import cldr
from .spelling import clean, fold, is_common_word, lower

#: How a dictionary spells each part of speech. Wiktionary lists some nouns under verbs.
_SHAPES = {
    ("de", "n"): "[A-ZÄÖÜ].*",
    ("de", "v"): "[a-zäöü].*n",
    ("de", "a"): "[a-zäöü].*",
    ("de", "r"): "[a-zäöü].*",
    ("es", "v"): ".*r(se)?",
    ("pt", "v"): ".*r(-se)?",
    ("fr", "v"): ".*re?",
    ("it", "v"): ".*r(e|si)",
    ("nl", "v"): ".*n",
    ("pl", "v"): ".*[ćc]",
    ("tr", "v"): ".*m[ae]k",
    ("ru", "v"): ".*(ть|ти|чь)(ся|сь)?",
    ("uk", "v"): ".*ти(ся|сь)?",
    ("hi", "v"): ".*ना",
    ("ur", "v"): ".*نا",
    ("fa", "v"): ".*[دت]ن",
    ("ko", "v"): ".+다",
    ("ko", "a"): ".+다",
}
#: The German for a number is a noun in WordNet, but has no capital.
_NUMBERS = "noun.quantity"
#: The review of Spanish stops at this frequency. Arabic dictionary forms are rarer in text than
#: their words are.
_RAREST = {"es": 2.5, "ar": 1.0}
#: A word this much commoner than its English gloss has some other, commoner meaning.
_SUSPICIOUS_GAP = 1.3
#: National wordnets list rare and loose translations too, so theirs come last.
_LOOSE_RANK = 9
#: Unspaced languages in which CLDR often describes the picture: "train seen from the front".
_DESCRIPTIVE_NAMES = ("km", "lo", "my")
#: How derived phrases and royal vocabulary begin.
_THAI_PHRASES = ("การ", "ความ", "ซึ่ง", "อย่าง", "ที่", "ทาง", "พระ", "ฉลอง", "ทรง")


@dataclass(frozen=True)
class _Sense:
    concept: Concept
    source: str
    #: 0 for the best word for the concept.
    rank: int


def rows(context: Context, language: Language) -> list[Row]:
    """One row for each decent word that translates a shared concept."""
    listed = wiktionary(context, language)
    senses: dict[str, list[_Sense]] = defaultdict(list)
    for concept, words in _ranked(context, language, listed).items():
        for rank, (word, source) in enumerate(words):
            senses[word].append(_Sense(context.concepts[concept], source, rank))
    everything = [listed]
    if language.full:
        national = _cleaned(context, language, context.lexicon.omw.national(language.omw))
        everything.append(national)
        for word, sense in _loose_senses(context, language, national).items():
            senses.setdefault(word, [sense])
    unfit = tainted(context, language, *everything)
    refused = context.decisions.words[language.tag, "block"]
    refused = refused | context.decisions.words[language.tag, "drop"]
    found = []
    for word, options in senses.items():
        sense = max(options, key=lambda s: _likelihood(context, language, word, s, options))
        everyday = sense.rank == 0 and sense.concept.id in context.decisions.core
        key = lower(word, language.tag)
        if key not in refused and word not in refused and (everyday or key not in unfit):
            found.append(_row(context, language, word, sense))
    return found


def wiktionary(context: Context, language: Language) -> dict[str, list[str]]:
    """The well-formed words that Wiktionary lists for each concept, shared or not."""
    return _cleaned(context, language, context.lexicon.omw.words(language.omw))


def tainted(context: Context, language: Language, *sources: dict[str, list[str]]) -> set[str]:
    """Lower-case words that are on a block list, or have an offensive or unfit sense."""
    decency = context.decency
    return decency.listed(language) | {
        lower(word, language.tag)
        for source in sources
        for concept, words in source.items()
        if concept in decency.offensive or context.decisions.struck.get(concept) == "unfit"
        for word in words
    }


def _cleaned(
    context: Context, language: Language, source: dict[str, list[str]]
) -> dict[str, list[str]]:
    cleaned: dict[str, list[str]] = defaultdict(list)
    for concept, texts in source.items():
        words = cleaned[context.decisions.aliases.get(concept, concept)]
        for text in texts:
            word = clean(text, language)
            if word and word not in words and is_common_word(word, language.tag):
                words.append(word)
    return dict(cleaned)


def _ranked(
    context: Context, language: Language, listed: dict[str, list[str]]
) -> dict[str, list[tuple[str, str]]]:
    """Each shared concept's words and their sources, best first."""
    tag = language.tag
    names = _picture_names(context, language, listed)
    ranked = {}
    for concept in context.concepts.values():
        words = [
            word
            for word in (listed.get(concept.id, ()) if language.full else ())
            if _has_shape(word, tag, concept)
            and (not lists_rare_words(tag) or zipf(word, tag) >= _RAREST.get(tag, 2.0))
        ]
        scores = {
            word: _commonness(word, tag, concept) - 0.35 * at for at, word in enumerate(words)
        }
        sources = dict.fromkeys(words, "omw")
        written = context.decisions.translations[tag].get(concept.id)
        for word, source, score in ((names.get(concept.id), "cldr", 10), (written, "model", 20)):
            if word:
                sources.setdefault(word, source)
                scores[word] = score
        best_first = sorted(scores, key=lambda word: (-scores[word], word))
        ranked[concept.id] = [(word, sources[word]) for word in best_first]
    return ranked


def _has_shape(word: str, tag: str, concept: Concept) -> bool:
    shape = _SHAPES.get((tag, concept.synset.pos))
    return not shape or concept.synset.field == _NUMBERS or bool(re.fullmatch(shape, word))


def _commonness(word: str, tag: str, concept: Concept) -> float:
    """The word's frequency, less whatever it seems to owe to another meaning."""
    if not is_measured(tag):
        return 0.0
    own, ceiling = zipf(word, tag), zipf(concept.head, "en") + 0.6
    return own if own <= ceiling else 2 * ceiling - own


def _picture_names(
    context: Context, language: Language, listed: dict[str, list[str]]
) -> dict[str, str]:
    """CLDR's name for a picture when it is one word, else a keyword that Wiktionary confirms."""
    tag = language.tag
    annotations = cldr.annotations(context.cache.package("cldr-annotations-full"), tag)
    names = {}
    for concept, picture in context.decisions.pictures.items():
        annotation = annotations.get(cldr.bare(picture.emoji))
        if not annotation or concept not in context.concepts:
            continue
        known = listed.get(concept, [])
        name = clean(annotation.name, language)
        keywords = [word for word in known if word in annotation.keywords]
        if name and tag in _DESCRIPTIVE_NAMES:
            keywords += [word for word in known if word in name]
        if name and name in known:
            names[concept] = name
        elif keywords and (language.full or not picture.named or not name or " " in name):
            names[concept] = keywords[0]
        elif name and picture.named and is_common_word(name, tag):
            names[concept] = name
    return names


def _loose_senses(
    context: Context, language: Language, national: dict[str, list[str]]
) -> dict[str, _Sense]:
    """Words whose senses in the national wordnet mostly share the head of one main concept."""
    senses: dict[str, list[str]] = defaultdict(list)
    for sense, words in national.items():
        for word in words:
            senses[word].append(sense)
    synsets = context.lexicon.wordnet.synsets
    found = {}
    for word, own in senses.items():
        if is_measured(language.tag) and zipf(word, language.tag) < 2.8:
            continue
        if not 3 <= len(word) <= 12 or word.startswith(_THAI_PHRASES):
            continue
        votes = {
            concept.id: sum(concept.head in synsets[c].lemmas for c in own if c in synsets)
            for c in own
            if (concept := context.concepts.get(c)) and concept.main
        }
        best = max(votes, key=lambda c: (votes[c], context.concepts[c].languages), default=None)
        if best and votes[best] >= 0.4 * len(own):
            found[word] = _Sense(context.concepts[best], "omw", rank=_LOOSE_RANK)
    return found


def _likelihood(
    context: Context, language: Language, word: str, sense: _Sense, options: list[_Sense]
) -> float:
    """How likely this is the sense that a speaker thinks of first."""
    concept = sense.concept
    score = math.log(max(concept.languages, 20 if sense.source != "omw" else 1))
    score += 0.5 * concept.main + 0.7 * (concept.id in context.decisions.beginner)
    score += 0.3 * sum(other.concept.head == concept.head for other in options)
    score -= 0.7 * min(sense.rank, 3)
    if context.decisions.translations[language.tag].get(concept.id) == word:
        score += 9
    if is_measured(language.tag):
        score -= 0.5 * abs(zipf(word, language.tag) - zipf(concept.head, "en"))
    return score


def _level(context: Context, language: Language, word: str, sense: _Sense) -> Level:
    concept, tag = sense.concept, language.tag
    english = zipf(concept.head, "en")
    if sense.rank == 0 and concept.id in context.decisions.core:
        written = context.decisions.translations[tag].get(concept.id) == word
        if not written and zipf(word, tag) > max(english + _SUSPICIOUS_GAP, 5.5):
            return Level.HARD
        return Level.EASY if concept.id in context.decisions.beginner else Level.MEDIUM
    settled = concept.main or concept.id in context.decisions.glosses
    if sense.rank > 0 or not settled or concept.languages < 14 or english < 3.2:
        return Level.HARD
    if not is_measured(tag):
        return Level.MEDIUM
    own = zipf(word, tag)
    if not 3.3 <= own <= english + _SUSPICIOUS_GAP:
        return Level.HARD
    cognate = SequenceMatcher(None, fold(word), concept.head).ratio() >= 0.8
    return Level.EASY if cognate and own >= 4 else Level.MEDIUM


def _row(context: Context, language: Language, word: str, sense: _Sense) -> Row:
    concept, tag = sense.concept, language.tag
    commonness = zipf(word, tag) if is_measured(tag) else zipf(concept.head, "en")
    level = _level(context, language, word, sense)
    return Row(word, concept.gloss, level, sense.source, commonness, concept.id, rank=sense.rank)
