"""Which concepts and words are unfit for a puzzle that anyone may see."""

import re

from .fetch import Cache
from .languages import ENGLISH, Language
from .lexicon import Lexicon
from .sources import blocklists
from .sources.wordnet import Synset
from .spelling import clean, lower

_OFFENSIVE_USAGE = {"ethnic slur", "obscenity", "disparagement"}
_OFFENSIVE_TEXT = re.compile(
    r"\b(offensive (term|name|slang|word)|derogatory|disparaging term|ethnic slur|obscene"
    r"|vulgar (slang|term)|sexual(ly)?\b|sex (act|organ|partner|appeal)|have sex|genital|penis"
    r"|vagina|testic|testes|anus\b|rectum|feces|faeces|fecal|excrement|urin(e|at)|defecat"
    r"|prostitut|masturbat|homosexual|buttocks|copulat|erotic|pornograph|orgasm|semen\b|brothel"
    r"|adulter(y|er|ous)|promiscu|castrat|lewd|lustful|woman's breast)",
    re.IGNORECASE,
)
_GRIM_TEXT = re.compile(
    r"\b(genocide|suicide|murder|massacre|slaughter|tortur|rape[ds]?\b|slave|terroris|corpse"
    r"|dead body|behead|execut(ion|ed) (by|of a)|put to death|nazi|racis|racial|negro|gyps(y|ies)"
    r"|retard|crippl|insane|deform|heroin\b|cocaine|marijuana|narcotic|abortion|menstru|vomit"
    r"|naked|nude|caste\b|savage|uncivilized|effeminate|illegitimate|eskimo|oriental|mutilat)",
    re.IGNORECASE,
)
#: Alphabetic filler spells shorter strings too often for them to be blocked.
_SHORTEST_BLOCKED = 3


class Decency:
    """The block lists, WordNet's own labels and the review, as questions to ask of a word."""

    def __init__(self, cache: Cache, lexicon: Lexicon) -> None:
        self._cache = cache
        self._lexicon = lexicon
        self._decisions = decisions = lexicon.decisions
        synsets = lexicon.wordnet.synsets
        # The patterns misjudge a few innocent concepts, such as the kidney and the igloo.
        kept = (lexicon.senses(word)[:1] for word in decisions.words["en", "keep"])
        cleared = {synset.id for senses in kept for synset in senses} - decisions.struck.keys()
        cleared |= decisions.core.keys()
        #: Concepts that taint every word that has them as a sense.
        self.offensive = {c for c, verdict in decisions.struck.items() if verdict == "offensive"}
        self.offensive |= {s.id for s in synsets.values() if self._is_labelled_offensive(s)}
        self.offensive -= cleared
        #: Concepts that are no subject for a puzzle.
        self.unfit = {c for c, verdict in decisions.struck.items() if verdict == "unfit"}
        self.unfit |= {s.id for s in synsets.values() if _GRIM_TEXT.search(s.definition)}
        self.unfit -= cleared | decisions.people
        self._listed_english = self.listed(ENGLISH) - decisions.words["en", "keep"]

    def listed(self, language: Language) -> set[str]:
        """The language's words on the public block lists or the model-written one."""
        tag = language.tag
        words = blocklists.naughty_words(self._cache.package("naughty-words"), tag)
        words += blocklists.cuss(self._cache.package("cuss"), tag)
        cleaned = (clean(word, language) for word in [*words, *self._decisions.words[tag, "block"]])
        return {lower(word, tag) for word in cleaned if word and " " not in word}

    def blocked(self, language: Language, translations: dict[str, list[str]]) -> set[str]:
        """What filler must never spell: listed words, and words with only offensive senses."""
        tainted: set[str] = set()
        innocent: set[str] = set()
        for concept, words in translations.items():
            verdict = self._decisions.struck.get(concept)
            found = tainted if verdict == "offensive" and concept in self.offensive else innocent
            found.update(lower(w, language.tag) for text in words if (w := clean(text, language)))
        candidates = self.listed(language) | {
            word for word in tainted - innocent if " " not in word
        }
        written = self._decisions.words[language.tag, "block"]
        shortest = 2 if language.shortest == 1 else _SHORTEST_BLOCKED
        return {word for word in candidates if len(word) >= shortest or word in written}

    def is_shareable(self, synset: Synset) -> bool:
        """Whether a concept may have words outside English, where people come from a list."""
        decisions = self._decisions
        if synset.id in decisions.core:
            return True
        if synset.id in decisions.struck or synset.id in self.offensive or synset.id in self.unfit:
            return False
        return synset.field != "noun.person" or synset.id in decisions.people

    def is_decent_english(self, word: str) -> bool:
        """False for a listed word, one with any offensive sense, and one that is mainly grim."""
        if word in self._decisions.words["en", "keep"]:
            return True
        if word in self._listed_english or word in self._decisions.words["en", "drop"]:
            return False
        senses = self._lexicon.senses(word)
        if senses and senses[0].id in self.unfit:
            return False
        return not any(synset.id in self.offensive for synset in senses)

    def is_decent_text(self, text: str) -> bool:
        """Whether a source's definition or translation may be shown."""
        return not (self.is_offensive_text(text) or _GRIM_TEXT.search(text))

    def is_offensive_text(self, text: str) -> bool:
        """Whether a definition or translation is of an offensive, sexual or excretory sense."""
        words = re.findall("[a-z]+", text.lower())
        return bool(_OFFENSIVE_TEXT.search(text)) or not self._listed_english.isdisjoint(words)

    def _is_labelled_offensive(self, synset: Synset) -> bool:
        usages = (self._lexicon.wordnet.synsets[usage].lemmas[0] for usage in synset.related(";u"))
        if _OFFENSIVE_USAGE.intersection(usages):
            return True
        # Botany and zoology speak of sex, and farming of gelding, without offence.
        natural = synset.field in ("noun.plant", "noun.animal")
        return not natural and bool(_OFFENSIVE_TEXT.search(synset.definition))
