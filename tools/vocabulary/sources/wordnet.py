"""Princeton WordNet 3.0, read from its database files."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True)
class Synset:
    """One concept. Its id is the offset and part of speech, such as 02084071-n."""

    id: str
    #: The lexicographer file, such as noun.animal.
    field: str
    lemmas: tuple[str, ...]
    definition: str
    pointers: tuple[tuple[str, str], ...]

    @property
    def pos(self) -> str:
        """n, v, a or r."""
        return self.id[-1]

    def related(self, *symbols: str) -> list[str]:
        """The targets of the pointers with these symbols, such as @ for hypernyms."""
        return [target for symbol, target in self.pointers if symbol in symbols]


class WordNet:
    """Synsets, each lemma's senses in WordNet's order, tag counts and irregular forms."""

    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, list[str]] = defaultdict(list)
        #: How often a (lemma, synset) was tagged in the sense-tagged corpus.
        self.tagged: dict[tuple[str, str], int] = {}
        #: The irregular forms of a (lemma, part of speech).
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._ancestors: dict[str, frozenset[str]] = {}
        fields = [line.split()[1] for line in _lines(folder / "lexnames")]
        for pos, name in _FILES.items():
            for line in _lines(folder / f"data.{name}"):
                synset = _parse(line, pos, fields)
                self.synsets[synset.id] = synset
            for line in _lines(folder / f"index.{name}"):
                parts = line.split()
                offsets = parts[-int(parts[2]) :]
                self.senses[parts[0].replace("_", " ")] += [f"{o}-{pos}" for o in offsets]
            for line in _lines(folder / f"{name}.exc"):
                form, *lemmas = line.split()
                for lemma in lemmas:
                    self.irregular[lemma, pos].append(form)
        for line in _lines(folder / "index.sense"):
            key, offset, _, count = line.split()
            lemma, _, rest = key.partition("%")
            self.tagged[lemma.replace("_", " "), f"{offset}-{_SENSE_KEY_POS[rest[0]]}"] = int(count)

    def senses_of(self, word: str, pos: str = "nvar") -> list[Synset]:
        """The senses in which the word is spelt exactly so, capitals included."""
        found = (self.synsets[sense] for sense in self.senses.get(word.lower(), ()))
        return [synset for synset in found if synset.pos in pos and word in synset.lemmas]

    def ancestors(self, concept: str) -> frozenset[str]:
        """The concept and everything that it is a kind or an instance of."""
        if concept not in self._ancestors:
            # WordNet 3.0 has a cycle among its verbs, which this first entry ends.
            self._ancestors[concept] = frozenset({concept})
            parents = self.synsets[concept].related("@", "@i")
            self._ancestors[concept] = frozenset({concept}).union(*map(self.ancestors, parents))
        return self._ancestors[concept]


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _parse(line: str, pos: str, fields: list[str]) -> Synset:
    head, _, gloss = line.partition(" | ")
    parts = head.split()
    end = 4 + 2 * int(parts[3], 16)
    lemmas = (re.sub(r"\(\w+\)$", "", lemma).replace("_", " ") for lemma in parts[4:end:2])
    pointers = (
        (parts[at], f"{parts[at + 1]}-{parts[at + 2].replace('s', 'a')}")
        for at in range(end + 1, end + 1 + 4 * int(parts[end]), 4)
    )
    definition = gloss.partition('"')[0].strip(" ;:")
    field = fields[int(parts[1])]
    return Synset(f"{parts[0]}-{pos}", field, tuple(lemmas), definition, tuple(pointers))
