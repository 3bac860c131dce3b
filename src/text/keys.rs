//! Whether a guess is a word, or close to it.

use std::sync::Arc;

use super::fold::{accented_key, is_latin, is_letter, key, latin_key, marked};
use super::guess::{BRACKETS, Guess, Latin, Medium, Typed, in_words};
use super::normal::normalise;
use super::pinyin::{Likeness, Pinyin};
use super::slip::{self, Slip};
use super::{Word, could_spell, romaji};
use crate::language::{Language, Phonetic, Romanisation, main_script};

/// How a guess fits a word. Less is better.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Fit {
    /// In its own script, just as it was typed.
    Typed,
    /// From Zawgyi, from the wrong keyboard, or without its brackets.
    Converted,
    /// With this many spellings that are not the usual ones.
    Romanised(usize),
    /// A romanisation that the clue itself prints, as it may for a loan word.
    Clue,
    /// It fits the clue, but not the grid.
    Synonym,
    Close(Slip),
}

impl Fit {
    pub fn is_right(self) -> bool {
        self < Self::Clue
    }
}

/// A word's keys, worked out once so that judging a message is a few comparisons.
#[derive(Clone, Debug)]
pub struct Keys {
    /// A line for each, which starts with its [`Form`]. Every open game keeps its keys in memory,
    /// and a string for each would take five times the room.
    lines: Box<str>,
    romanisation: Option<Arc<Romanisation>>,
}

#[derive(Clone, Copy)]
#[repr(u8)]
enum Form {
    Native = b'=',
    /// Absent if they are the same as the native ones.
    Accented = b'`',
    /// With accents, of another word that has the same key.
    Rival = b'!',
    Article = b'a',
    /// Parted by spaces. Absent where each cell is one character of the key.
    Cells = b'c',
    /// As the rules of romanisation take it.
    Written = b'w',
    Reading = b'r',
    Pinyin = b'p',
    KanaSound = b'k',
    Synonym = b's',
    WrittenSynonym = b'y',
}

impl Keys {
    pub fn new(language: &Language, word: &Word) -> Self {
        let written = Word::grid_form(language, &word.spelling, &word.reading);
        let has_reading = !word.reading.is_empty()
            && (written == word.reading
                || could_spell(language, &word.spelling, &word.reading) != Some(false));
        let mut spellings: Vec<String> = Vec::new();
        let mut lines = Lines::default();
        for spelling in word.spellings() {
            spellings.extend([spelling.to_owned(), in_words(language, spelling)]);
            if let Some((article, rest)) = language.articles.split(spelling) {
                lines.add(Form::Article, article);
                spellings.extend([rest.to_owned(), in_words(language, rest)]);
            }
        }
        lines.add(Form::Article, &word.article);
        if has_reading && is_latin(&word.reading) {
            lines.add_latin_reading(language, word);
        }
        if has_reading && (written == word.reading || !is_latin(&word.reading)) {
            spellings.push(word.reading.clone());
        }
        spellings.dedup();
        lines.add_native(language, word, &spellings);
        if language.phonetic == Some(Phonetic::Kana) {
            for kana in spellings.iter().filter(|form| romaji::is_kana(form)) {
                lines.add(Form::KanaSound, &romaji::sound_of_kana(kana));
            }
        }
        let romanisation = language.romanisation(written);
        if let Some(rules) = &romanisation {
            let prepare = |text: &str| rules.prepare(&normalise(text, language.zawgyi), is_letter);
            for spelling in &spellings {
                lines.add(Form::Written, &prepare(spelling));
            }
            for synonym in &word.synonyms {
                lines.add(Form::WrittenSynonym, &prepare(synonym));
            }
        }
        for rival in &word.rivals {
            lines.add(Form::Rival, &marked(rival));
        }
        for synonym in &word.synonyms {
            lines.add(Form::Synonym, &key(language, synonym));
        }
        Self {
            lines: lines.0.join("\n").into(),
            romanisation,
        }
    }

    pub fn fit_with_clue(&self, guess: &Guess<'_>, clue: &str) -> Option<Fit> {
        match self.fit(guess)? {
            Fit::Romanised(_) if guess.is_printed_in(clue) => Some(Fit::Clue),
            fit => Some(fit),
        }
    }

    /// Whether the text is the word in its own script.
    pub fn is_spelling(&self, language: &Language, text: &str) -> bool {
        self.has(Form::Native, &key(language, text))
    }

    pub fn fit(&self, guess: &Guess<'_>) -> Option<Fit> {
        let romanised = guess
            .latin
            .as_ref()
            .and_then(|latin| self.romanised(guess, latin));
        // A grid of pinyin has no tones, so the key alone would take a wrong one.
        if guess.language.phonetic == Some(Phonetic::Pinyin) && self.has_other_tone(guess) {
            return Some(Fit::Close(Slip::Tone));
        }
        let is_rival = |rival| rival == marked(&BRACKETS.replace_all(guess.text, ""));
        let converted = guess
            .converted
            .iter()
            .any(|key| self.has(Form::Native, key))
            && !self.all(Form::Rival).any(is_rival);
        let fits = [
            self.typed(&guess.whole),
            self.with_article(guess),
            converted.then_some(Fit::Converted),
            romanised,
            self.is_synonym(guess).then_some(Fit::Synonym),
        ];
        let best = fits.into_iter().flatten().min();
        best.or_else(|| self.slip(guess).map(Fit::Close))
    }

    fn has_other_tone(&self, guess: &Guess<'_>) -> bool {
        let likeness = |reading| Pinyin::new(reading).compare(&Pinyin::new(guess.text));
        self.all(Form::Pinyin)
            .map(likeness)
            .any(|likeness| likeness == Likeness::OtherTone)
    }

    fn all(&self, form: Form) -> impl Iterator<Item = &str> {
        let lines = self.lines.split('\n');
        lines.filter_map(move |line| line.strip_prefix(char::from(form as u8)))
    }

    fn has(&self, form: Form, key: &str) -> bool {
        self.all(form).any(|own| own == key)
    }

    fn typed(&self, typed: &Typed<'_>) -> Option<Fit> {
        if !self.has(Form::Native, &typed.key) {
            return None;
        }
        let form = match self.all(Form::Accented).next() {
            Some(_) => Form::Accented,
            None => Form::Native,
        };
        match &typed.accented {
            _ if self
                .all(Form::Rival)
                .any(|rival| rival == marked(typed.text)) =>
            {
                Some(Fit::Close(Slip::Mark))
            }
            Some(accented) if !self.has(form, accented) => Some(Fit::Close(Slip::Mark)),
            _ => Some(Fit::Typed),
        }
    }

    /// A word whose article is not known takes any.
    fn with_article(&self, guess: &Guess<'_>) -> Option<Fit> {
        let (article, rest) = guess.bare.as_ref()?;
        let fit = self.typed(rest)?;
        let agrees = |own| guess.language.articles.agree(own, article);
        if self.all(Form::Article).next().is_none() || self.all(Form::Article).any(agrees) {
            Some(fit)
        } else {
            Some(Fit::Close(Slip::Article))
        }
    }

    fn romanised(&self, guess: &Guess<'_>, latin: &Latin) -> Option<Fit> {
        let is_sound = |sound: &String| self.has(Form::KanaSound, sound);
        if self.has(Form::Reading, &latin.key) || latin.kana_sounds.iter().any(is_sound) {
            return Some(Fit::Romanised(0));
        }
        let is_shortened = |own| latin.kana_sounds.contains(&romaji::with_short_vowels(own));
        if self.all(Form::KanaSound).any(is_shortened) {
            return Some(Fit::Romanised(1));
        }
        if let Some(reading) = self.all(Form::Pinyin).next() {
            return match Pinyin::new(reading).compare(&Pinyin::new(guess.text)) {
                Likeness::Same => Some(Fit::Romanised(0)),
                Likeness::OtherTone => Some(Fit::Close(Slip::Tone)),
                Likeness::Different => None,
            };
        }
        self.liberties(Form::Written, latin, 0).map(Fit::Romanised)
    }

    fn liberties(&self, form: Form, latin: &Latin, most_slips: usize) -> Option<usize> {
        let rules = self.romanisation.as_ref()?;
        let distance = |word| rules.distance(word, &latin.letters, most_slips);
        Some(self.all(form).filter_map(distance).min()?.liberties)
    }

    fn is_synonym(&self, guess: &Guess<'_>) -> bool {
        let is_romanised =
            |latin| self.liberties(Form::WrittenSynonym, latin, 0).is_some() && !guess.is_talk();
        let bare = guess.bare.as_ref().map_or(&guess.whole, |(_, rest)| rest);
        self.has(Form::Synonym, &guess.whole.key)
            || self.has(Form::Synonym, &bare.key)
            || guess.latin.as_ref().is_some_and(is_romanised)
    }

    /// Short words are all close to each other, and the more so the more chat they are compared with.
    fn slip(&self, guess: &Guess<'_>) -> Option<Slip> {
        let (fewest_characters, fewest_letters) = match guess.medium {
            Medium::Chat => (4, 5),
            Medium::Form => (2, 3),
        };
        let slip = match &guess.latin {
            Some(latin) if latin.letters.len() < fewest_letters => None,
            Some(latin) if self.is_a_letter_off(latin) => Some(Slip::Letter),
            _ => self.native_slip(guess, fewest_characters),
        };
        slip.filter(|_| !guess.is_talk())
    }

    fn is_a_letter_off(&self, latin: &Latin) -> bool {
        let is_off = |own: &str, typed: &str| slip::between(own, typed).is_some();
        let is_sound_off = |own| latin.kana_sounds.iter().any(|sound| is_off(own, sound));
        self.all(Form::Reading).any(|own| is_off(own, &latin.key))
            || self
                .all(Form::Pinyin)
                .any(|own| is_off(&latin_key(own), &latin.key))
            || self.all(Form::KanaSound).any(is_sound_off)
            || self.liberties(Form::Written, latin, 1).is_some()
    }

    fn native_slip(&self, guess: &Guess<'_>, fewest_characters: usize) -> Option<Slip> {
        let typed = &guess
            .bare
            .as_ref()
            .map_or(&guess.whole, |(_, rest)| rest)
            .key;
        // A character of Chinese or Japanese tells more than a letter.
        let weight = |c: char| {
            if c >= '\u{3040}' && !('ㄱ'..='ㅣ').contains(&c) {
                3
            } else {
                2
            }
        };
        let is_long = |text: &str| text.chars().map(weight).sum::<usize>() >= 2 * fewest_characters;
        let in_key = |own: &str| match slip::between(own, typed)? {
            Slip::Mark if typed.chars().count() > 1 => Some(Slip::Mark),
            slip => (is_long(own) && is_long(typed)).then_some(slip),
        };
        let in_cells = || {
            let cells: Vec<&str> = self.all(Form::Cells).next()?.split(' ').collect();
            let is_off = cells.len() > 2
                && !typed.is_ascii()
                && slip::odd_cell(&cells, guess.cells()).is_some();
            is_off.then_some(Slip::Cell)
        };
        self.all(Form::Native)
            .filter_map(in_key)
            .min()
            .or_else(in_cells)
    }
}

#[derive(Default)]
struct Lines(Vec<String>);

impl Lines {
    fn add(&mut self, form: Form, text: &str) {
        let line = format!("{}{}", char::from(form as u8), text.replace('\n', " "));
        if !text.is_empty() && !self.0.contains(&line) {
            self.0.push(line);
        }
    }

    fn add_native(&mut self, language: &Language, word: &Word, spellings: &[String]) {
        let in_grid = key(language, &word.cells.concat());
        let native: Vec<String> = spellings.iter().map(|form| key(language, form)).collect();
        let accented: Vec<String> = spellings
            .iter()
            .map(|form| accented_key(language, form))
            .collect();
        for key in native.iter().chain([&in_grid]) {
            self.add(Form::Native, key);
        }
        if accented != native {
            for key in &accented {
                self.add(Form::Accented, key);
            }
        }
        if in_grid.chars().count() > word.cells.len() && !in_grid.is_ascii() {
            self.add(Form::Cells, &word.cells.join(" "));
        }
    }

    fn add_latin_reading(&mut self, language: &Language, word: &Word) {
        let reads_in_pinyin = matches!(language.phonetic, None | Some(Phonetic::Pinyin));
        if reads_in_pinyin && main_script([word.spelling.as_str()]) == Some("Hani") {
            self.add(Form::Pinyin, &word.reading);
        } else {
            self.add(Form::Reading, &latin_key(&word.reading));
        }
    }
}
