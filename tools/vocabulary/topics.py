"""A concept's topics: as labelled for core concepts, else by its place in WordNet."""

from .lexicon import Lexicon

TOPICS = (
    *("animals", "food", "nature", "body", "people", "clothes", "home", "school", "work"),
    *("travel", "city", "sport", "arts", "time", "colours", "technology"),
)


def topics_of(lexicon: Lexicon, concept: str) -> tuple[str, ...]:
    """The topics, in the order of `TOPICS`."""
    if concept not in lexicon.wordnet.synsets:
        return ()
    ancestors = lexicon.wordnet.ancestors(concept)
    found = {topic for root, topic in lexicon.decisions.topic_roots if root in ancestors}
    labelled = lexicon.decisions.topics.get(concept)
    if labelled is not None:
        found = set(labelled)
    return tuple(topic for topic in TOPICS if topic in found)
