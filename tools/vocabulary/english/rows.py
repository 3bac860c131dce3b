"""Assembles the English pack: written clues first, then definitions, then inflections."""

import re
from collections.abc import Iterator

from ..context import Context
from ..frequency import zipf
from ..pack import Level, Row, is_usable
from ..sources.wordnet import Synset
from . import definitions
from .agreement import agree
from .forms import Form, inflect

#: Grids need short words most, so those may come from a larger list and be rarer.
_SHORT = 5
#: How far behind its most familiar sense a word's other senses are still fair.
_FAIR_GAP = 0.7
#: Too low a rank for a picture: a candle shows "candle", but not "taper".
_SYNONYM_RANK = 2


def rows(context: Context) -> list[Row]:
    """Every decent English word that has a fair clue."""
    found = {row.word: row for row in _written(context)}
    forms = _inflections(context)
    for word in context.lexicon.spellings:
        wanted = word not in found and word not in forms and _is_answer(context, word)
        if wanted and (row := _defined(context, word)):
            found[word] = row
    for word, origins in forms.items():
        if word in found or not _is_answer(context, word):
            continue
        if not all(context.decency.is_decent_english(stem) for stem, _ in origins):
            continue
        options = (_inflected(context, word, s, form, found.get(s)) for s, form in origins)
        if row := next(filter(None, options), None) or _defined(context, word):
            found[word] = row
    return list(found.values())


def _is_answer(context: Context, word: str) -> bool:
    largest, rarest = (60, 1.9) if len(word) <= _SHORT else (50, 2.0)
    size = context.lexicon.size(word)
    known = size <= largest and zipf(word, "en") >= (1.2 if size <= 35 else rarest)
    shaped = re.fullmatch("[a-z]{3,15}", word) and re.search("[aeiouy]", word)
    return bool(known and shaped) and context.decency.is_decent_english(word)


def _fair_senses(context: Context, word: str, pos: str = "nvar") -> list[Synset]:
    lexicon = context.lexicon
    senses = lexicon.senses(word)
    return [
        synset
        for synset in senses
        if synset.pos in pos
        and lexicon.familiarity(word, synset)
        >= lexicon.familiarity(word, lexicon.senses(word, pos)[0]) - _FAIR_GAP
        and synset.id not in context.decency.unfit
        and not _is_borrowed(context, word, synset)
        and synset.id not in context.decency.offensive
    ]


def _is_borrowed(context: Context, word: str, synset: Synset) -> bool:
    """Whether a sense really belongs to another word, as "animal" does and not to "brute"."""
    lexicon = context.lexicon
    first = lexicon.wordnet.senses_of(word, synset.pos)[0] == synset
    tagged = lexicon.wordnet.tagged.get((word, synset.id), 0) > 0
    return synset.lemmas[0] != word and not first and not tagged


def _written(context: Context) -> Iterator[Row]:
    for word, written in context.decisions.clues.items():
        if all(context.decency.is_decent_english(w) for w in (word, written.stem) if w):
            concept = "" if written.stem else _concept(context, word)
            commonness = zipf(word, "en")
            rank = _rank(context, word, concept)
            level, stem = written.level, written.stem
            yield Row(word, written.clue, level, "model", commonness, concept, stem=stem, rank=rank)


def _concept(context: Context, word: str) -> str:
    """The word's most familiar sense, which gives it its topics and its translations."""
    senses = context.lexicon.senses(word)
    if not senses or word in context.decisions.words["en", "no-concept"]:
        return ""
    concept = context.decisions.aliases.get(senses[0].id, senses[0].id)
    if concept in context.concepts:
        return concept if word.islower() or concept in context.decisions.core else ""
    own = word.islower() and senses[0].lemmas[0] == word
    return concept if own and concept not in context.decisions.struck else ""


def _rank(context: Context, word: str, concept: str) -> int:
    shared = context.concepts.get(concept)
    return 0 if not shared or shared.head == word else _SYNONYM_RANK


def _defined(context: Context, word: str) -> Row | None:
    lexicon = context.lexicon
    for synset in _fair_senses(context, word):
        if clue := next(definitions.clues(context, word, synset), None):
            commonness = zipf(word, "en")
            only_sense = len(lexicon.senses(word)) == 1
            agreed = synset == lexicon.senses(word)[0] == lexicon.wordnet.senses_of(word)[0]
            sure = (only_sense or agreed) and synset.id in context.concepts
            common = commonness >= 3.0 and lexicon.size(word) <= 35
            plain = definitions.is_plain(clue) and synset.lemmas[0] == word
            level = Level.MEDIUM if sure and common and plain else Level.HARD
            rank = _rank(context, word, synset.id)
            return Row(word, clue, level, "wordnet", commonness, synset.id, rank=rank)
    return None


def _inflections(context: Context) -> dict[str, list[tuple[str, Form]]]:
    """Each inflected spelling with its lemmas, in each lemma's usual part of speech first."""
    lexicon = context.lexicon
    forms: dict[str, list[tuple[str, Form]]] = {}
    for lemma in lexicon.spellings:
        if lexicon.size(lemma) > 60 or not lexicon.senses(lemma):
            continue
        for form in sorted(Form, key=lambda f: f.pos != lexicon.usual_pos(lemma)):
            word = inflect(lexicon, lemma, form) if lexicon.senses(lemma, form.pos) else None
            # A form that is a noun of its own, such as "buffer", is clued as that noun.
            own = word and form.pos == "a" and lexicon.senses(word, "nv")
            if word and word != lemma and not own:
                forms.setdefault(word, []).append((lemma, form))
    return forms


def _inflected(context: Context, word: str, stem: str, form: Form, base: Row | None) -> Row | None:
    if not _is_answer(context, stem):
        return None
    for clue, source in _stem_clues(context, stem, form, base):
        if agreeing := agree(context.lexicon, clue, form):
            row = Row(word, agreeing, Level.HARD, source, zipf(word, "en"), stem=stem)
            if is_usable(row):
                return row
    return None


def _stem_clues(
    context: Context, stem: str, form: Form, base: Row | None
) -> Iterator[tuple[str, str]]:
    """The lemma's clues in the form's part of speech, with their sources."""
    lexicon = context.lexicon
    if base and base.source == "model" and not base.stem and _reads_as(context, base, form.pos):
        yield base.clue, "model"
    for synset in _fair_senses(context, stem, form.pos)[:2]:
        if form is Form.PLURAL and synset.field in ("noun.attribute", "noun.state"):
            continue
        if lexicon.usual_pos(stem) == form.pos or lexicon.familiarity(stem, synset) >= 1:
            for clue in definitions.clues(context, stem, synset):
                yield clue, "wordnet"


def _reads_as(context: Context, row: Row, pos: str) -> bool:
    """Whether a written clue, which names no part of speech, is for this one."""
    lexicon = context.lexicon
    possible = {synset.pos for synset in lexicon.senses(row.word)}
    opening = row.clue.split()[0].lower().rstrip(",")
    if pos == "v":
        return lexicon.usual_pos(opening) == "v" and "v" in possible
    if pos == "n" and "v" in possible and lexicon.senses(opening, "v"):
        return False
    return lexicon.usual_pos(row.word) == pos
