"""Cleans a source's spelling of a word, and rejects what is no well-formed word."""

import re
import unicodedata

from .languages import Language

LONGEST = 24

_POINTS = re.compile("[\u0300\u0301\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652\u0670\u0640]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u00ad\ufeff]")
_REPAIRS = {
    "fa": {"ي": "ی", "ك": "ک", "\u200c": " "},
    "ur": {"ي": "ی", "ك": "ک"},
    "th": {"\u0e4d\u0e32": "\u0e33", "เเ": "แ"},
    "lo": {"\u0ecd\u0eb2": "\u0eb3", "ເເ": "ແ"},
    "my": {"ဥ်": "ဉ်", "၀": "ဝ"},
    "uk": {"ʼ": "'"},
}

_BURMESE_LETTER = "[\u1000-\u102a\u103f]"
_BURMESE_BLOCK = (
    f"(?:င\u103a\u1039)?{_BURMESE_LETTER}(?:\u1039[\u1000-\u1021])?\u103b?\u103c?\u103d?\u103e?"
    "(?:\u1031[\u102b\u102c]\u1037?\u103a|\u1031[\u102b\u102c]?|\u102d\u102f?"
    "|[\u102b\u102c\u102e\u102f\u1030\u1032])?\u1036?\u1037?\u1038?"
)
_BURMESE_FINAL = "[\u1000-\u1021]\u1037?\u103a\u1038?"
_INDIC_DOUBLE_SIGN = "|".join(
    f"[{chr(block + 0x3E)}-{chr(block + 0x4D)}]{{2}}" for block in range(0x900, 0xD80, 0x80)
)
_WELL_FORMED = {
    "my": re.compile(f"{_BURMESE_BLOCK}(?:{_BURMESE_FINAL}|{_BURMESE_BLOCK})*"),
    "km": re.compile(
        "(?:[\u1780-\u17b3][\u17c9\u17ca]?(?:\u17d2[\u1780-\u17b3]){0,2}[\u17c9\u17ca\u17cc]?"
        "[\u17b6-\u17c5]?[\u17c6-\u17c8\u17cb\u17cd-\u17d0]{0,2})+"
    ),
}
_MALFORMED = re.compile(
    _INDIC_DOUBLE_SIGN
    # Thai and Lao: a tone before its vowel, two tones, a mark on a leading vowel.
    + "|[\u0e48-\u0e4b][\u0e31\u0e34-\u0e39\u0e48-\u0e4b]|[\u0e40-\u0e44\u0e32][\u0e47-\u0e4b]"
    + "|[\u0ec8-\u0ecb][\u0eb1\u0eb4-\u0ebc\u0ec8-\u0ecd]|[\u0ec0-\u0ec4\u0eb2][\u0ec8-\u0ecb]"
    # Hebrew final letters inside a word.
    + "|[ךםןףץ][א-ת]"
)


def lower(word: str, tag: str) -> str:
    """Lower case, with Turkish dotted and dotless I."""
    if tag == "tr":
        word = word.replace("İ", "i").replace("I", "ı")
    return word.lower()


def fold(text: str) -> str:
    """Lower case without accents, for comparing a clue with its answer."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("ı", "i").replace("œ", "oe"))
    return "".join(c for c in letters if not "\u0300" <= c <= "\u036f")


def clean(text: str, language: Language) -> str | None:
    """The word as a pack spells it, or None when it is not a word in the language's letters."""
    word = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip().replace("’", "'")
    word = _POINTS.sub("", word)
    for wrong, right in _REPAIRS.get(language.tag, {}).items():
        word = word.replace(wrong, right)
    if not language.shortest <= len(word) <= LONGEST or _MALFORMED.search(word):
        return None
    grammar = _WELL_FORMED.get(language.tag)
    for piece in re.split("[ '-]", lower(word, language.tag)):
        if not re.fullmatch(f"[{language.letters}]+", piece):
            return None
        if unicodedata.category(piece[0]).startswith("M") or re.search(r"(.)\1\1", piece):
            return None
        if grammar and not grammar.fullmatch(piece):
            return None
    return word


def is_common_word(word: str, tag: str) -> bool:
    """False for names, abbreviations and phrases. Vietnamese spaces its syllables."""
    rest = word[1:] if tag == "de" else word
    return rest == rest.lower() and word.count(" ") <= (1 if tag in ("vi", "fa") else 0)


def katakana(kana: str) -> str:
    """The same kana in katakana."""
    return "".join(chr(ord(c) + 0x60) if "ぁ" <= c <= "ゖ" else c for c in kana)


def has_kanji(word: str) -> bool:
    """Whether a Japanese word needs a reading."""
    return bool(re.search("[\u4e00-\u9fff々]", word))
