"""The languages that get a pack, and the letters that each may use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    """A language's codes in the sources, and its letters as a regex character class."""

    tag: str
    omw: str
    letters: str
    #: False when the pack holds only picture words.
    full: bool = True
    #: The fewest code points in an answer.
    shortest: int = 2


_A = "a-z"
_HAN = "\u4e00-\u9fff"
_DEVANAGARI = "\u0901-\u0939\u093c\u093e-\u094d"
_PERSIAN = "\u0621-\u0624\u0626-\u0628\u062a-\u063a\u0641\u0642\u0644-\u0646\u0648پچژکگی"

ENGLISH = Language("en", "eng", _A, shortest=3)
OTHERS = (
    Language("es", "spa", _A + "áéíóúüñ"),
    Language("fr", "fra", _A + "àâæçéèêëîïôœùûüÿ"),
    Language("de", "deu", _A + "äöüßé"),
    Language("it", "ita", _A + "àèéìòù"),
    Language("pt", "por", _A + "áàâãçéêíóôõú"),
    Language("nl", "nld", _A + "éèêëïöü"),
    Language("pl", "pol", _A + "ąćęłńóśźż"),
    Language("tr", "tur", "a-pr-vyzçğıöşüâîû"),
    Language("ru", "rus", "а-яё"),
    Language("uk", "ukr", "а-щьюяґєії"),
    Language("el", "ell", "α-ωάέήίόύώϊϋΐΰ"),
    Language("he", "heb", "\u05d0-\u05ea"),
    Language("ar", "arb", "\u0621-\u063a\u0641-\u064a"),
    Language("fa", "fas", _PERSIAN + "ه"),
    Language("ur", "urd", _PERSIAN + "ٹڈڑںھہے"),
    Language("hi", "hin", _DEVANAGARI),
    Language("bn", "ben", "\u0981-\u09b9\u09bc\u09be-\u09ce"),
    Language("ta", "tam", "\u0b83-\u0bcd"),
    Language("te", "tel", "\u0c02\u0c03\u0c05-\u0c39\u0c3e-\u0c4d"),
    Language("ne", "nep", _DEVANAGARI),
    Language("my", "mya", "\u1000-\u1021\u1023-\u1027\u1029-\u1032\u1036-\u103f"),
    Language("th", "tha", "\u0e01-\u0e2e\u0e30-\u0e39\u0e40-\u0e45\u0e47-\u0e4c"),
    Language("lo", "lao", "\u0e81-\u0eae\u0eb0-\u0ec4\u0ec8-\u0ecd\u0edc\u0edd"),
    Language("km", "khm", "\u1780-\u17a2\u17a5-\u17b3\u17b6-\u17d0\u17d2"),
    Language("ko", "kor", "\uac00-\ud7a3", shortest=1),
    Language("ja", "jpn", "\u3041-\u3093\u30a1-\u30f4ー々" + _HAN, shortest=1),
    Language("zh", "cmn", _HAN, shortest=1),
    Language("vi", "vie", "a-eg-ik-vxyàáâãèéêìíòóôõùúýăđĩũơư\u1ea1-\u1ef9"),
    Language("id", "ind", _A),
    Language("sw", "swa", _A),
    Language("am", "amh", "\u1200-\u135a"),
    Language("cs", "ces", _A + "áčďéěíňóřšťúůýž", full=False),
    Language("hu", "hun", _A + "áéíóöőúüű", full=False),
    Language("cy", "cym", _A + "âêîôûŵŷï", full=False),
    Language("hr", "hbs", _A + "čćđšž", full=False),
    Language("sv", "swe", _A + "åäöé", full=False),
    Language("fi", "fin", _A + "åäö", full=False),
    Language("mr", "mar", _DEVANAGARI, full=False),
    Language("pa", "pan", "\u0a02-\u0a4d\u0a59-\u0a5e\u0a70\u0a71", full=False),
    Language("gu", "guj", "\u0a81-\u0ab9\u0abe-\u0acd", full=False),
    Language("kn", "kan", "\u0c82-\u0cb9\u0cbe-\u0ccd", full=False),
    Language("ml", "mal", "\u0d02-\u0d39\u0d3e-\u0d4d\u0d57\u0d7a-\u0d7e", full=False),
    Language("si", "sin", "\u0d82-\u0ddf\u0df2", full=False),
    Language("shn", "shn", "\u1000-\u103e\u1062\u1075-\u108a", full=False),
    Language("ka", "kat", "\u10d0-\u10f0", full=False),
    Language("hy", "hye", "\u0561-\u0587", full=False),
    Language("ps", "pus", _PERSIAN + "هټډړږښګڼځڅېۍي", full=False),
    Language("zh-Hant", "cmn", _HAN, full=False, shortest=1),
)
