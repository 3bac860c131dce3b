"""What is known about English words and the concepts behind them."""

import math
from collections import Counter

from .decisions import Decisions
from .fetch import Cache
from .frequency import zipf
from .sources import scowl
from .sources.omw import Omw
from .sources.wordnet import Synset, WordNet

UNLISTED = 99


class Lexicon:
    """WordNet, its translations, SCOWL and the review, joined."""

    def __init__(self, cache: Cache, decisions: Decisions) -> None:
        self.decisions = decisions
        self.wordnet = WordNet(cache.package("nltk_data") / "wordnet")
        self.omw = Omw(cache.package("nltk_data"))
        self.spellings = scowl.read(cache.package("scowl"))
        self._ranked: dict[str, list[Synset]] = {}

    def size(self, word: str) -> int:
        """The smallest SCOWL list with the word: 35 is a small dictionary, 70 a large one."""
        return self.spellings.get(word, UNLISTED)

    def senses(self, word: str, pos: str = "nvar") -> list[Synset]:
        """The word's senses, the most familiar first."""
        if word not in self._ranked:
            found = self.wordnet.senses_of(word)
            self._ranked[word] = sorted(found, key=lambda s: -self.familiarity(word, s))
        return [synset for synset in self._ranked[word] if synset.pos in pos]

    def is_main_sense(self, word: str, synset: Synset) -> bool:
        """Whether this is the word's most familiar sense in its part of speech."""
        return self.senses(word, synset.pos)[:1] == [synset]

    def familiarity(self, word: str, synset: Synset) -> float:
        """Mostly how many languages translate the sense, and then how often it was tagged.

        Translations listed under another headword count for less: many languages translate
        "testicle", which does not make it a familiar sense of "egg".
        """
        if self.decisions.core.get(synset.id) == word:
            return 100.0
        headwords = {headword.word for headword in self.omw.headwords.get(synset.id, ())}
        languages = self.omw.languages[synset.id]
        translated = math.log1p(languages if word in headwords else min(languages, 20) / 10)
        tagged = math.log1p(self.wordnet.tagged.get((word.lower(), synset.id), 0))
        first = self.wordnet.senses_of(word, synset.pos)[:1] == [synset]
        return translated + 0.6 * tagged + 0.7 * first + 0.3 * (synset.lemmas[0] == word)

    def usual_pos(self, word: str) -> str:
        """The part of speech that the word most often has, or nothing if WordNet lacks it."""
        counts: Counter[str] = Counter()
        for synset in self.wordnet.senses_of(word):
            counts[synset.pos] += 1 + self.wordnet.tagged.get((word, synset.id), 0)
        return counts.most_common(1)[0][0] if counts else ""

    def is_countable(self, word: str) -> bool:
        """Whether the word is mainly a noun, and common enough in the plural."""
        senses = self.senses(word, "n")
        if not senses or senses[0].field == "noun.substance" or word.endswith(("ing", "ness")):
            return False
        if self.usual_pos(word) != "n":
            return False
        plurals = [word + "s", word + "es", word[:-1] + "ies"]
        plurals += self.wordnet.irregular.get((word, "n"), [])
        return max(zipf(plural, "en") for plural in plurals) >= zipf(word, "en") - 1.25
