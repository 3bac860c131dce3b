"""Everything that the pack builders share."""

from dataclasses import replace

from .concepts import candidates
from .decency import Decency
from .decisions import Decisions
from .fetch import Cache
from .lexicon import Lexicon
from .pack import Row
from .sources import cldr
from .topics import topics_of


class Context:
    """The sources, the review, and the shared concepts that passed it."""

    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self.decisions = Decisions()
        self.lexicon = Lexicon(cache, self.decisions)
        self.decency = Decency(cache, self.lexicon)
        self.concepts = {
            concept.id: concept
            for concept in candidates(self.lexicon).values()
            if self.decency.is_shareable(concept.synset)
            and not self.decency.is_offensive_text(concept.gloss)
        }
        known = cldr.known_emoji(cache.package("unicode-data"))
        if unknown := {picture.emoji for picture in self.decisions.pictures.values()} - known:
            raise ValueError(f"not fully qualified emoji of Unicode 15.0: {sorted(unknown)}")

    def illustrated(self, row: Row) -> Row:
        """The row with its concept's topics, and its picture if it is one of the best words."""
        picture = self.decisions.pictures.get(row.concept) if row.rank <= 1 else None
        topics = topics_of(self.lexicon, row.concept)
        return replace(row, topics=topics, picture=picture.emoji if picture else "")
