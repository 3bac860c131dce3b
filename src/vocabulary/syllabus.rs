//! The lessons of the course or of a list, and finding those that a user names.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::Vocabulary;
use crate::language::loose;
use crate::locale::{Argument, Locale, Phrase, phrase, shorten};
use crate::text::{Word, ascii_digits, pattern};

/// Words to a lesson, in a list that names none.
const RUN: usize = 20;
const FIRST_SUGGESTED: usize = 18;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern("[0-9]+"));
static RANGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[^0-9]*([0-9]+)\s*(?:\p{Pd}|[~～]|\.\.)\s*([0-9]+)[^0-9]*$"));

pub struct Syllabus {
    /// In the order that they are taught in.
    pub lessons: Vec<Lesson>,
}

pub struct Lesson {
    pub number: Option<usize>,
    title: Title,
    /// It repeats the words of other lessons.
    pub is_exam: bool,
    /// Indices into the list's words, or the vocabulary's terms.
    pub words: Vec<usize>,
}

enum Title {
    /// The message `lesson-NUMBER`.
    OfCourse,
    Own(String),
    Absent,
}

impl Lesson {
    pub fn name(&self, locale: Locale) -> Option<String> {
        match &self.title {
            Title::OfCourse => Some(locale.label(&format!("lesson-{}", self.number?))),
            Title::Own(name) => Some(name.clone()),
            Title::Absent => None,
        }
    }

    /// `Lesson 3 · Questions`, or a name that has the number in it already.
    pub fn label(&self, locale: Locale) -> String {
        let name = self.name(locale);
        let Some(number) = self.number else {
            return name.unwrap_or_default();
        };
        let numbered = locale.plain(&phrase!("lesson-number", number = number));
        match name {
            Some(name) if name == number.to_string() => numbered,
            Some(name) if number_in(&name) == Some(number) => name,
            Some(name) => format!("{numbered} · {name}"),
            None => numbered,
        }
    }

    /// Whether this is its name, or the number that its name has.
    pub fn is_called(&self, name: &str) -> bool {
        let Title::Own(own) = &self.title else {
            return false;
        };
        let number = ascii_digits(name).parse().ok();
        loose(own) == loose(name)
            || (number.is_some() && number == self.number && number == number_in(own))
    }

    /// What to give the `lesson` option for it.
    pub fn choice(&self) -> String {
        match self.number {
            Some(number) => number.to_string(),
            None => self.name(Locale::english()).unwrap_or_default(),
        }
    }
}

impl Syllabus {
    /// The course's lessons, and after them the levels of the language's exam.
    pub fn of_course(vocabulary: &Vocabulary) -> Self {
        let terms = &vocabulary.terms;
        let course = vocabulary.course();
        let taught: FxHashMap<&str, usize> = (terms.iter().map(|term| term.spelling))
            .zip(0..)
            .filter(|(spelling, _)| course.find(spelling).is_some())
            .collect();
        let mut lessons = Vec::new();
        for words in course.words.chunk_by(|a, b| a.lesson == b.lesson) {
            let indices = words.iter().filter_map(|word| taught.get(word.spelling));
            lessons.push(Lesson {
                number: Some(words[0].lesson),
                title: Title::OfCourse,
                is_exam: false,
                words: indices.copied().collect(),
            });
        }
        for exam in &vocabulary.exams {
            let is_listed = |&index: &usize| terms[index].has_tag(exam) && !terms[index].is_spare();
            lessons.push(Lesson {
                number: None,
                title: Title::Own(exam.clone()),
                is_exam: true,
                words: (0..terms.len()).filter(is_listed).collect(),
            });
        }
        Self { lessons }
    }

    /// The list's own lessons. Words that are in none follow, in runs of twenty.
    pub fn of_list(words: &[Word]) -> Self {
        let mut named: Vec<(&str, Vec<usize>)> = Vec::new();
        let mut places: FxHashMap<&str, usize> = FxHashMap::default();
        let mut loose_words = Vec::new();
        for (index, word) in words.iter().enumerate() {
            if word.lesson.is_empty() {
                loose_words.push(index);
                continue;
            }
            let place = *places.entry(&word.lesson).or_insert_with(|| {
                named.push((&word.lesson, Vec::new()));
                named.len() - 1
            });
            named[place].1.push(index);
        }
        let numbers = numbers_of(named.iter().map(|(name, _)| *name));
        let mut lessons: Vec<Lesson> = (named.into_iter().zip(numbers))
            .map(|((name, words), number)| Lesson {
                number,
                title: Title::Own(name.to_owned()),
                is_exam: false,
                words,
            })
            .collect();
        if lessons.iter().all(|lesson| lesson.number.is_some()) {
            lessons.sort_by_key(|lesson| lesson.number);
        }
        let last = lessons.iter().filter_map(|lesson| lesson.number).max();
        for (run, number) in loose_words.chunks(RUN).zip(last.unwrap_or(0) + 1..) {
            match lessons.last_mut() {
                // One word makes no puzzle.
                Some(before) if run.len() == 1 && loose_words.len() > 1 => before.words.extend(run),
                _ => lessons.push(Lesson {
                    number: Some(number),
                    title: Title::Absent,
                    is_exam: false,
                    words: run.to_vec(),
                }),
            }
        }
        Self { lessons }
    }

    /// The places of the lessons that a number, a range or a name stands for. There is at least one.
    pub fn select(&self, asked: &str) -> Result<Vec<usize>, Phrase> {
        let asked = ascii_digits(asked.trim());
        let found = if let Some(range) = RANGE.captures(&asked) {
            let between = || self.between(&range[1], &range[2]);
            self.named_exactly(&asked).or_else(between)
        } else if asked.bytes().all(|byte| byte.is_ascii_digit()) {
            self.between(&asked, &asked)
                .or_else(|| self.named_exactly(&asked))
        } else {
            self.named(&asked)
        };
        found.ok_or_else(|| self.refusal(&asked))
    }

    /// The places of the lessons to go through. A numbered lesson leads on to the rest; a range and an exam's level stand alone.
    pub fn onwards(&self, first: &str) -> Result<Vec<usize>, Phrase> {
        let places = self.select(first)?;
        if Self::is_range(first) || self.lessons[places[0]].number.is_none() {
            return Ok(places);
        }
        let rest = places[0]..self.lessons.len();
        Ok(rest.filter(|&place| !self.lessons[place].is_exam).collect())
    }

    pub fn is_range(asked: &str) -> bool {
        RANGE.is_match(&ascii_digits(asked))
    }

    /// A list may call a lesson `1-2`.
    fn named_exactly(&self, asked: &str) -> Option<Vec<usize>> {
        let has_name = |lesson: &Lesson| matches!(&lesson.title, Title::Own(name) if loose(name) == loose(asked));
        Some(vec![self.lessons.iter().position(has_name)?])
    }

    fn between(&self, first: &str, last: &str) -> Option<Vec<usize>> {
        let range = first.parse::<usize>().ok()?..=last.parse().ok()?;
        let (lowest, highest) = self.numbers()?;
        let is_inside = |&place: &usize| {
            let number = self.lessons[place].number;
            number.is_some_and(|number| range.contains(&number))
        };
        let places: Vec<usize> = (0..self.lessons.len()).filter(is_inside).collect();
        (lowest <= *range.start() && *range.end() <= highest && !places.is_empty())
            .then_some(places)
    }

    /// By its whole name or label, in any language, or else by some whole words of it.
    fn named(&self, asked: &str) -> Option<Vec<usize>> {
        let asked = words_of(asked);
        let find = |is_match: &dyn Fn(&[String]) -> bool| {
            Locale::all().find_map(|locale| {
                self.lessons.iter().position(|lesson| {
                    let names = lesson
                        .name(locale)
                        .into_iter()
                        .chain([lesson.label(locale)]);
                    names
                        .map(|name| words_of(&name))
                        .any(|name| is_match(&name))
                })
            })
        };
        let letters = Some(asked.concat()).filter(|letters| !letters.is_empty())?;
        let is_whole = |name: &[String]| name.concat() == letters;
        let is_part = |name: &[String]| name.windows(asked.len()).any(|words| words == asked);
        Some(vec![find(&is_whole).or_else(|| find(&is_part))?])
    }

    /// Every word, the first lesson's first.
    pub fn in_order(self) -> impl Iterator<Item = usize> {
        self.lessons.into_iter().flat_map(|lesson| lesson.words)
    }

    /// Whether the lessons are only runs of a list that names none.
    pub fn is_unnamed(&self) -> bool {
        self.lessons
            .iter()
            .all(|lesson| matches!(lesson.title, Title::Absent))
    }

    /// The lesson that follows one. A range has none, and the course does not lead on to an exam.
    pub fn after(&self, places: &[usize]) -> Option<&Lesson> {
        let [place] = places else {
            return None;
        };
        self.lessons
            .get(place + 1)
            .filter(|next| next.number.is_some())
    }

    /// The lowest and the highest.
    fn numbers(&self) -> Option<(usize, usize)> {
        let numbers = || self.lessons.iter().filter_map(|lesson| lesson.number);
        numbers().min().zip(numbers().max())
    }

    fn refusal(&self, asked: &str) -> Phrase {
        let (first, last) = self.numbers().unwrap_or((1, 1));
        if self.lessons.len() == 1 {
            return phrase!("one-lesson-only", number = first);
        }
        let mut refusal = phrase!(
            "unknown-lesson",
            lesson = shorten(asked, 40),
            first = first,
            last = last,
            range = format!("{first}-{}", last.min(first + 2))
        );
        let (numbered, unnumbered): (Vec<&Lesson>, Vec<&Lesson>) =
            (self.lessons.iter()).partition(|lesson| lesson.number.is_some());
        let names = |locale| {
            let examples = numbered.iter().take(3).chain(unnumbered.iter().take(6));
            let names: Vec<String> = examples.filter_map(|lesson| lesson.name(locale)).collect();
            names.join(", ")
        };
        if !names(Locale::english()).is_empty() {
            let names = Argument::translated(names);
            refusal = refusal.with_details([phrase!("lesson-names", names = names)]);
        }
        refusal
    }

    /// Pairs of a label and a choice, for what has been typed so far.
    pub fn suggest(&self, typed: &str, locale: Locale) -> Vec<(String, String)> {
        let typed = ascii_digits(typed.trim());
        if let Ok(places) = self.select(&typed)
            && places.len() > 1
        {
            return vec![(self.label(&places, locale), typed.to_string())];
        }
        let letters = words_of(&typed).concat();
        let mut lessons: Vec<&Lesson> = self.lessons.iter().collect();
        // Only the first few are shown, and a name is harder to guess at than a later number.
        if let Some(later) = lessons.get_mut(FIRST_SUGGESTED..) {
            later.sort_by_key(|lesson| lesson.number.is_some());
        }
        let is_match = |lesson: &&Lesson| {
            let labels = [lesson.label(locale), lesson.label(Locale::english())];
            labels
                .iter()
                .any(|label| words_of(label).concat().contains(&letters))
        };
        let matches = lessons.into_iter().filter(is_match);
        matches
            .map(|lesson| (lesson.label(locale), lesson.choice()))
            .collect()
    }

    /// The label of one lesson, or of a range.
    pub fn label(&self, places: &[usize], locale: Locale) -> String {
        if let [place] = places {
            return self.lessons[*place].label(locale);
        }
        let numbers = || {
            places
                .iter()
                .filter_map(|&place| self.lessons[place].number)
        };
        locale.plain(&phrase!(
            "lesson-range",
            first = numbers().min().unwrap_or_default(),
            last = numbers().max().unwrap_or_default()
        ))
    }
}

/// A book's own numbers, if most names have one and no two share it. Otherwise they count from 1.
fn numbers_of<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Option<usize>> {
    let own: Vec<Option<usize>> = names.map(number_in).collect();
    let numbered = own.iter().flatten().count();
    let different = own.iter().flatten().collect::<BTreeSet<_>>().len();
    if 2 * numbered > own.len() && different == numbered {
        return own;
    }
    (1..=own.len()).map(Some).collect()
}

fn number_in(name: &str) -> Option<usize> {
    let number: u16 = NUMBER.find(&ascii_digits(name))?.as_str().parse().ok()?;
    Some(number.into())
}

/// Without case, accents or punctuation.
fn words_of(name: &str) -> Vec<String> {
    let name = loose(name);
    let is_break = |c: char| !c.is_alphanumeric() && !crate::text::is_mark(c);
    let words = name.split(is_break).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}
