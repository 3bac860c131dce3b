"""The Open Multilingual Wordnet: words from Wiktionary, linked to WordNet's concepts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

#: National wordnets that fill out the two languages in which Wiktionary is thin.
_NATIONAL = {"tha": "tha/wn-data-tha.tab", "ind": "msa/wn-data-ind.tab"}


@dataclass(frozen=True)
class Headword:
    """The English Wiktionary sense under which a concept's translations were listed."""

    word: str
    #: The short heading of its translation table.
    heading: str
    #: How many translations confirmed the link.
    matches: int


class Omw:
    """Translations, how many languages have each concept, and the concepts' headwords."""

    def __init__(self, corpora: Path) -> None:
        self._corpora = corpora
        self.languages: Counter[str] = Counter()
        for path in (corpora / "extended_omw/wikt").glob("wn-wikt-*.tab"):
            self.languages.update({concept for concept, _, _ in _lemmas(path)})
        self.headwords: dict[str, list[Headword]] = defaultdict(list)
        links = corpora / "extended_omw/wordnetwiktionaryalignments-2013-02-19.tsv"
        for line in links.read_text("utf-8").split("\n")[1:]:
            parts = line.split("\t")
            if len(parts) == 14:
                self.headwords[parts[0]].append(Headword(parts[5], parts[6], int(parts[10])))

    def words(self, code: str) -> dict[str, list[str]]:
        """Each concept's words in one language, in Wiktionary's order."""
        return _read(self._corpora / f"extended_omw/wikt/wn-wikt-{code}.tab")

    def national(self, code: str) -> dict[str, list[str]]:
        """The same from the language's own wordnet, where one is used."""
        return _read(self._corpora / "omw-1.4" / _NATIONAL[code]) if code in _NATIONAL else {}


def _read(path: Path) -> dict[str, list[str]]:
    """The words of the file's own language, which is that of its first word.

    Albanian follows Spanish in the Spanish file. The file's name cannot be the test, because the
    Arabic file's words are labelled with another code.
    """
    lemmas = list(_lemmas(path))
    words: dict[str, list[str]] = defaultdict(list)
    for concept, label, word in lemmas:
        if label == lemmas[0][1]:
            words[concept].append(word)
    return dict(words)


def _lemmas(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each line's concept, its label (such as "spa:lemma") and its word."""
    for line in path.read_text("utf-8").split("\n"):
        parts = line.split("\t")
        if len(parts) == 3 and parts[1].endswith("lemma"):
            yield parts[0].replace("-s", "-a"), parts[1], parts[2]
