//! One entry's word: what its brackets, its labels and its other forms mean.

use std::sync::LazyLock;

use regex::Regex;

use super::notation::{self, Bracket, forms};
use super::table::tidy;
use crate::language::{Label, Language, Phonetic, main_script, script_of};
use crate::limits::{CLUE_CHARACTERS, LESSON_CHARACTERS, SPELLING_CHARACTERS};
use crate::locale::{Phrase, phrase, shorten};
use crate::text::{self, Fit, Guess, Keys, Medium, Strictness, Word, could_spell, is_label};

pub(super) const ALTERNATIVES: usize = 8;

/// Anki's ruby text: `日本[にほん] 語[ご]`.
static FURIGANA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r" ?([^ \[\]]+)\[([^\]]*)\]").expect("a valid pattern"));

/// `el/la estudiante`: two articles before one noun.
static TWO_ARTICLES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(\p{Latin}{1,3}) ?/ ?(\p{Latin}{1,3}) ([^/,]+)").expect("a valid pattern")
});

/// `[sagwa] apple`, `(sagwa) apple` or `sagwa - apple`, where a clue was expected.
static LEADING_READING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\[(]?([^\])]+?)(?:[\])]\s*[-–:]?|\s[-–=]\s|:)\s*(.+)$").expect("a valid pattern")
});

/// An entry as its list gives it.
#[derive(Default)]
pub(super) struct Fields<'a> {
    pub answer: &'a str,
    pub clue: &'a str,
    pub reading: &'a str,
    pub variant: &'a str,
    pub article: &'a str,
    pub gender: &'a str,
    pub plural: &'a str,
    pub part: &'a str,
    pub example: &'a str,
    pub lesson: &'a str,
}

/// A word that is being taken apart. Until the end, its spelling holds all its forms.
struct Entry<'a> {
    language: &'a Language,
    word: Word,
}

/// One entry by itself, as `word` or `word: clue`.
pub fn lone_word(language: &Language, text: &str) -> Result<Word, Phrase> {
    let split = ["\t", " - ", " = ", ": "]
        .iter()
        .find_map(|separator| text.split_once(separator));
    // With no clue at all, a bracket would be taken for one.
    let (answer, clue) = split.unwrap_or((text, "…"));
    let mut word = Fields {
        answer: answer.trim(),
        clue: clue.trim(),
        ..Fields::default()
    }
    .word(language)?;
    if split.is_none() {
        word.clue.clear();
    }
    Ok(word)
}

/// The text without its ruby, and with the ruby in its place.
pub(super) fn furigana(text: &str) -> (String, String) {
    (
        FURIGANA.replace_all(text, "$1").into_owned(),
        FURIGANA.replace_all(text, "$2").into_owned(),
    )
}

impl Fields<'_> {
    pub fn word(&self, language: &Language) -> Result<Word, Phrase> {
        if self.answer.is_empty() {
            return Err(phrase!("word-missing", clue = shorten(self.clue, 40)));
        }
        let (clue, example) = notation::split_example(self.clue);
        let word = Word {
            spelling: without_markup(&self.answer.replace("<br>", "/")),
            clue: text::nfc(&without_markup(clue)).into_owned(),
            reading: bare_reading(self.reading),
            article: Some(self.article)
                .filter(|article| language.articles.is_article(article))
                .unwrap_or_default()
                .to_owned(),
            plural: self.plural.to_owned(),
            part: self.part.to_owned(),
            example: without_markup(if self.example.is_empty() {
                example
            } else {
                self.example
            }),
            lesson: self.lesson.to_owned(),
            ..Word::default()
        };
        let mut entry = Entry { language, word };
        if !entry.take_labels(self.gender) {
            self.gender.clone_into(&mut entry.word.gender);
        }
        // Anything longer is refused as a word, and is not worth searching.
        if entry.word.spelling.len() <= 4 * SPELLING_CHARACTERS {
            entry.take_furigana();
            entry.take_brackets();
            entry.take_trailing_labels();
            entry.take_second_script();
            entry.take_variant(self.variant);
            entry.take_from_clue();
        }
        entry.finish()
    }
}

/// Text copied from a web page may keep its markup, whose slashes would read as alternatives.
fn without_markup(text: &str) -> String {
    let has_markup = ["</", "<br", "&nbsp;", "[sound:"]
        .iter()
        .any(|sign| text.contains(sign));
    if has_markup {
        tidy(&super::container::anki::plain(text, true))
    } else {
        text.to_owned()
    }
}

/// Without the brackets or slashes round it. A dash stands for none.
fn bare_reading(field: &str) -> String {
    let reading = match field.starts_with(['[', '/']) {
        true => field.trim_matches(['[', ']', '/']).to_owned(),
        false => furigana(&without_markup(field)).1,
    };
    let is_one = reading.contains(char::is_alphabetic) && reading.len() <= SPELLING_CHARACTERS;
    if is_one { reading } else { String::new() }
}

impl Entry<'_> {
    fn take_furigana(&mut self) {
        if !FURIGANA.is_match(&self.word.spelling) {
            return;
        }
        let (spelling, reading) = furigana(&self.word.spelling);
        if could_spell(self.language, &spelling, &reading) == Some(true) {
            (self.word.spelling, self.word.reading) = (spelling, reading);
        }
    }

    /// A bracket is a reading, another spelling, an article, a plural, or a remark that goes into the clue.
    fn take_brackets(&mut self) {
        let written = self.word.spelling.clone();
        let bare = notation::without_brackets(&written);
        if let ("", [only]) = (bare.as_str(), &notation::brackets(&written)[..]) {
            only.text.clone_into(&mut self.word.spelling);
        }
        if bare.is_empty() || bare == written {
            return;
        }
        self.word.spelling = bare;
        let has_clue = !self.word.clue.is_empty();
        for bracket in notation::brackets(&written).iter().take(ALTERNATIVES) {
            let text = bracket.text;
            let is_reading = written[bracket.whole.clone()].starts_with('/')
                || notation::is_phonetic(text)
                || self.is_respelling(&written[bracket.whole.clone()])
                || if has_clue {
                    self.could_spell(text)
                } else {
                    self.surely_spells(text)
                };
            let (label, rest) = text.split_once(' ').unwrap_or_default();
            if self.is_han_spelling(text) {
                self.take_variant(text);
            } else if is_reading && self.word.reading.is_empty() {
                self.word.reading = text.to_owned();
            } else if self.language.articles.is_article(text)
                && (bracket.whole.start == 0 || has_clue)
            {
                self.word.article = text.to_owned();
            } else if is_ending(text) {
                self.take_ending(text);
            } else if self.language.grammar_label(label) == Some(Label::Plural)
                && !is_label(self.language, rest)
            {
                self.word.plural = rest.to_owned();
            } else if !text.is_empty() {
                let is_labelled = self.take_labels(text);
                self.word.clue = match self.word.clue.as_str() {
                    "" if is_labelled && text.len() < 5 => String::new(),
                    "" => text.to_owned(),
                    clue => format!("{clue} ({text})"),
                };
                self.take_optional_part(&written, bracket, is_labelled);
            }
        }
    }

    /// Korean dictionaries show a sound in Hangul: `국물[궁물]`.
    fn is_respelling(&self, bracket: &str) -> bool {
        self.language.phonetic == Some(Phonetic::Hangul)
            && bracket.starts_with('[')
            && bracket.len() == self.first_form().len() + 2
            && main_script([bracket]) == Some("Hang")
            && !is_label(self.language, bracket.trim_matches(['[', ']']))
    }

    /// `sich freuen` is right for `(sich) freuen`, and `colour` for `colo(u)r`.
    fn take_optional_part(&mut self, written: &str, bracket: &Bracket<'_>, is_label: bool) {
        let (before, text, after) = (
            &written[..bracket.whole.start],
            bracket.text,
            &written[bracket.whole.end..],
        );
        let is_inside_word = !before.is_empty() && !before.ends_with(' ');
        let is_part = main_script([text]) == main_script([self.word.spelling.as_str()])
            && !text.contains(['.', ',', '/', ';']);
        if is_part && (is_inside_word || !is_label) {
            self.word
                .alternatives
                .push(notation::without_brackets(&format!(
                    "{before}{text}{after}"
                )));
        }
    }

    /// `escalier m.` and `borrow v.` Without its dot a label must be a gender's, since `art` is a word too.
    fn take_trailing_labels(&mut self) {
        while let Some((rest, last)) = self.word.spelling.rsplit_once(' ') {
            let labels = notation::labels(last, |word| self.language.grammar_label(word))
                .unwrap_or_default();
            let is_gender = matches!(
                labels.first(),
                Some(Label::Masculine | Label::Feminine | Label::Neuter | Label::Plural)
            );
            let is_marked = (last.ends_with('.') && !notation::is_sentence(&self.word.spelling))
                || (is_gender && last.len() <= 3 && !last.is_empty());
            if labels.is_empty()
                || labels.contains(&Label::Placeholder)
                || !is_marked
                || !last.starts_with(char::is_lowercase)
            {
                return;
            }
            let (rest, last) = (
                rest.trim_end_matches([',', ' ']).to_owned(),
                last.to_owned(),
            );
            self.take_labels(&last);
            self.word.spelling = rest;
        }
    }

    /// `約束 やくそく`, in either order.
    fn take_second_script(&mut self) {
        let written = self.word.spelling.clone();
        let mut forms = forms(&written);
        let Some((first, second)) = forms
            .next()
            .and_then(|form| form.split_once(' '))
            .filter(|_| self.language.phonetic == Some(Phonetic::Kana))
        else {
            return;
        };
        let is_reading = |(spelling, kana): &(&str, &str)| {
            Word::grid_form(self.language, spelling, kana) == *kana
                && kana.chars().count() >= spelling.chars().count()
                && could_spell(self.language, spelling, kana) == Some(true)
        };
        if let Some((spelling, kana)) = [(first, second), (second, first)]
            .into_iter()
            .find(is_reading)
        {
            self.word.spelling = [spelling]
                .into_iter()
                .chain(forms)
                .collect::<Vec<_>>()
                .join("/");
            self.word.reading = kana.to_owned();
        }
    }

    /// False if the text is not all labels.
    fn take_labels(&mut self, text: &str) -> bool {
        let label = |word: &str| {
            self.language
                .grammar_label(word)
                .or_else(|| crate::language::BUILT_IN.glossary().label(word))
        };
        let labels = notation::labels(text, label).unwrap_or_default();
        for label in &labels {
            let (field, value) = match label {
                Label::Masculine => (&mut self.word.gender, "m"),
                Label::Feminine => (&mut self.word.gender, "f"),
                Label::Neuter => (&mut self.word.gender, "n"),
                Label::Part => (&mut self.word.part, text.trim_matches(['.', '(', ')'])),
                Label::Plural | Label::Remark | Label::Placeholder => continue,
            };
            if field.is_empty() {
                value.clone_into(field);
            }
        }
        // `m/f` says more than either.
        if labels.contains(&Label::Masculine) && labels.contains(&Label::Feminine) {
            self.word.gender = "m/f".to_owned();
        }
        !labels.is_empty()
    }

    /// Kanji beside kana are the spelling, and the kana its reading. Any other variant is one more right answer.
    fn take_variant(&mut self, variant: &str) {
        let is_kanji =
            self.language.phonetic == Some(Phonetic::Kana) && self.is_han_spelling(variant);
        if is_kanji {
            self.word.reading = self.first_form().to_owned();
            self.word.spelling = notation::without_brackets(variant);
        } else if variant.contains(char::is_alphabetic) && variant != self.word.spelling {
            self.word
                .alternatives
                .extend(forms(variant).take(ALTERNATIVES).map(str::to_owned));
        }
    }

    fn is_han_spelling(&self, text: &str) -> bool {
        let has_han = |text: &str| text.chars().any(|c| script_of(c) == Some("Hani"));
        let (own, other) = (self.first_form(), notation::headword(text));
        let is_beside_kana = main_script([own]) == Some("Kana") && !has_han(own);
        is_beside_kana
            && has_han(&other)
            && !is_label(self.language, text)
            && could_spell(self.language, &other, own) == Some(true)
    }

    /// A clue may begin with the reading, or with a label.
    fn take_from_clue(&mut self) {
        let clue = self.word.clue.clone();
        let set_off = LEADING_READING.captures(&clue).filter(|found| {
            (clue.starts_with('[') && self.could_spell(&found[1])) || self.surely_spells(&found[1])
        });
        // With nothing to set it off, it takes tones or another script to show where it ends.
        let run_on = || {
            let ends: Vec<usize> = clue.match_indices(' ').map(|(at, _)| at).take(4).collect();
            let is_reading = |&at: &usize| {
                clue[..at].split(' ').all(|word| !word.is_ascii()) && self.could_spell(&clue[..at])
            };
            ends.into_iter()
                .rfind(is_reading)
                .map(|at| (clue[..at].to_owned(), clue[at + 1..].to_owned()))
        };
        if self.word.reading.is_empty() {
            let is_han = self
                .word
                .spelling
                .chars()
                .any(|c| script_of(c) == Some("Hani"));
            let found = set_off.map(|found| (found[1].to_owned(), found[2].to_owned()));
            if let Some((reading, rest)) = found.or_else(|| is_han.then(run_on)?) {
                (self.word.reading, self.word.clue) = (reading, rest);
            }
        }
        let first = self
            .word
            .clue
            .split(' ')
            .next()
            .unwrap_or_default()
            .to_owned();
        if first.ends_with(['.', ')']) && first != self.word.clue {
            self.take_labels(&first);
        }
    }

    fn take_ending(&mut self, ending: &str) {
        if self.language.capital_nouns && self.word.plural.is_empty() {
            self.word.plural = ending.to_owned();
        }
    }

    fn could_spell(&self, text: &str) -> bool {
        text.len() <= 4 * SPELLING_CHARACTERS
            && could_spell(self.language, self.first_form(), text) == Some(true)
    }

    /// Where the text might as well be the clue, it must be kana or Hangul, have tones, or follow the rules exactly.
    fn surely_spells(&self, text: &str) -> bool {
        let (language, spelling) = (self.language, self.first_form());
        let is_romanisation = || {
            let keys = Keys::new(language, &Word::new(language, spelling, "").ok()?);
            keys.fit(&Guess::new(
                language,
                text,
                Strictness::Lenient,
                Medium::Form,
            )?)
        };
        let has_tones = text.contains(|c: char| !c.is_ascii() || c.is_ascii_digit());
        self.could_spell(text)
            && (has_tones || matches!(is_romanisation(), Some(Fit::Romanised(_))))
    }

    fn first_form(&self) -> &str {
        forms(&self.word.spelling)
            .next()
            .unwrap_or(&self.word.spelling)
    }

    /// The first form goes into the grid.
    fn finish(mut self) -> Result<Word, Phrase> {
        let language = self.language;
        let mut written = std::mem::take(&mut self.word.spelling);
        if TWO_ARTICLES
            .captures(&written)
            .is_some_and(|found| language.articles.is_article(&found[1]))
        {
            written = TWO_ARTICLES.replace(&written, "$1 $3/$2 $3").into_owned();
        }
        let mut forms = forms(&written);
        let first = forms.next().unwrap_or(&written);
        let spelling = self.clean(first);
        if language.phonetic.is_some() {
            self.word.reading = notation::headword(&self.word.reading);
        }
        let cut = Word::new(language, &spelling, &self.word.reading)?.with_bare_cells(language);
        let mut alternatives = Vec::new();
        for form in forms.take(2 * ALTERNATIVES) {
            let is_plural = language.capital_nouns
                && written.contains(',')
                && language.articles.split(first).is_some()
                && !form.ends_with("in");
            match form.as_bytes() {
                _ if language.articles.is_article(form) && !language.articles.is_article(first) => {
                    self.word.article = form.to_owned()
                }
                _ if language.grammar_label(form) == Some(Label::Placeholder)
                    || first != spelling
                        && notation::without_placeholders(language, first) != first => {}
                _ if is_ending(form) => self.take_ending(form),
                _ if form.len() <= 4
                    && cut.cells.len() > 2
                    && language
                        .own_label(form)
                        .is_some_and(|label| label < Label::Part) =>
                {
                    self.take_labels(form);
                }
                // The ending of `alto/a`.
                [b'a'..=b'z'] if cut.cells.len() > 2 => {}
                _ if is_plural => self.take_ending(form),
                _ => alternatives.push(self.clean(form)),
            }
        }
        let word = self.word;
        alternatives.extend(word.alternatives);
        alternatives.retain(|form| *form != cut.spelling);
        let short = |text: &str| shorten(text, LESSON_CHARACTERS);
        let alternatives = alternatives.iter().take(ALTERNATIVES);
        Ok(Word {
            alternatives: alternatives
                .map(|form| shorten(&text::nfc(form), SPELLING_CHARACTERS))
                .collect(),
            article: if language.articles.split(&cut.spelling).is_some() {
                String::new()
            } else {
                short(&word.article)
            },
            clue: word.clue,
            example: shorten(&word.example, CLUE_CHARACTERS),
            lesson: short(&word.lesson),
            gender: short(&word.gender),
            plural: short(&word.plural),
            part: short(&word.part),
            ..cut
        })
    }

    /// One form, without what a dictionary adds to it or a picture beside it.
    fn clean(&self, form: &str) -> String {
        let is_picture = |c: char| {
            c >= '\u{2190}'
                && !c.is_alphanumeric()
                && script_of(c).is_none()
                && !self.language.alphabet.contains(&c)
                && !('\u{3000}'..='\u{30FF}').contains(&c)
                && !('\u{FF00}'..='\u{FFEF}').contains(&c)
        };
        let form = if form.contains(char::is_alphabetic) {
            form.trim_matches(is_picture).trim()
        } else {
            form
        };
        let form = notation::without_placeholders(self.language, form);
        notation::with_cyrillic_vowels(&notation::without_homograph_number(&form))
    }
}

/// As in `die Lampe, -n` or `der Apfel, ¨-`.
fn is_ending(form: &str) -> bool {
    form.starts_with(['-', '–', '¨']) || form.starts_with("\"-")
}
