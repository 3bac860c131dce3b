//! The next puzzle of a series, from what the earlier ones had.

mod history;
mod newspaper;
mod plan;
mod stock;

pub use history::History;
pub use plan::FEWEST_WORDS as FEWEST_DAILY_WORDS;

use super::lesson::Lesson;
use super::{Composed, Composer, Job, Source, compose};
use crate::locale::{Locale, Phrase, name_of, phrase, shorten};
use crate::puzzle::Kind;
use crate::puzzle::symmetric::Style;
use crate::vocabulary::Lexicon;
use plan::{Plan, Wish};
use stock::Stock;

/// A word that has come this often lately is no longer a bridge, which leaves room for its reviews.
const MOST_TIMES_AS_BRIDGE: usize = 4;
const BRIDGE_REST: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub history: History,
    /// Of the puzzle to be made.
    pub number: usize,
    /// Days for each lesson. Without it, a lesson lasts until its words have all come up.
    pub pace: Option<usize>,
}

/// What came of making a series' next puzzle.
pub struct Sequel {
    pub history: History,
    /// How many of the words are new. `None` in a grid that has no reviews.
    pub new_words: Option<usize>,
    /// This is the first puzzle for which the source had nothing new.
    pub has_just_run_out: bool,
}

/// `job.used` holds the words of open puzzles, which come only if there are too few others.
pub fn next_in_series(
    lexicon: &Lexicon,
    mut job: Job,
    series: Series,
) -> Result<(Composed, Sequel), Phrase> {
    job.recipe.check()?;
    let Series {
        mut history,
        number,
        pace,
    } = series;
    let locale = Locale::or_english(job.recipe.clues(lexicon)?.tag());
    let recipe = &job.recipe;
    let is_newspaper = recipe.kind == Kind::Crossword && recipe.style != Style::Freeform;
    let is_ordered = recipe.lesson.is_some() || pace.is_some();
    let source = serde_json::json!([
        job.language.base_tag(),
        job.deck_name,
        recipe.lesson,
        recipe.topic,
        recipe.level,
        pace
    ]);
    let days = history.follow(source.to_string(), is_ordered);
    let mut theme;
    let mut planned = Vec::new();
    let (mut new_words, mut has_run_out) = (None, false);
    if is_newspaper && !is_ordered && matches!(job.source, Source::Vocabulary) {
        theme = Some(newspaper_theme(&Composer::new(lexicon, &job)?, locale)?);
    } else {
        let pace = pace.map(|pace| (pace.max(1), days));
        let plan = job.take_planned_words(lexicon, &history, pace, !is_newspaper, locale)?;
        planned.extend(plan.words.iter().map(|word| word.key(&job.language)));
        has_run_out = plan.has_run_out;
        new_words = (!is_newspaper).then_some(plan.new_words);
        theme = plan.theme;
        if plan.new_words == 0 {
            theme.get_or_insert_with(|| locale.plain(&phrase!("theme-review")));
        }
    }
    let book = job
        .deck_name
        .as_deref()
        .unwrap_or(job.language.name_in(locale));
    let parts = [Some(format!("#{number}")), Some(book.to_owned()), theme];
    let title: Vec<String> = parts.into_iter().flatten().collect();
    job.recipe.title = Some(shorten(&title.join(" · "), 100));
    let composed = match is_newspaper {
        true => newspaper::make(lexicon, &job, &mut history)?,
        false => compose(lexicon, &job)?,
    };
    let answers = composed.puzzle.answers.iter();
    let seated: Vec<String> = answers
        .map(|answer| answer.word.key(&job.language))
        .collect();
    // A full grid seats only a few of its themes, so the rest wait their turn. Otherwise a word
    // counts as taught even if it found no seat, so that it holds up no other.
    if is_newspaper && planned.iter().any(|key| seated.contains(key)) {
        planned.retain(|key| seated.contains(key));
    }
    for key in planned {
        history.note_taught(key);
    }
    history.close_day(seated);
    let has_just_run_out = history.note_run_out(has_run_out);
    Ok((
        composed,
        Sequel {
            history,
            new_words,
            has_just_run_out,
        },
    ))
}

fn newspaper_theme(composer: &Composer<'_>, locale: Locale) -> Result<String, Phrase> {
    if let Some(topic) = composer.topic()? {
        return Ok(crate::vocabulary::topic_name(topic, locale));
    }
    Ok(locale.choice(name_of(&Style::NAMES, composer.job.recipe.style)))
}

impl Job {
    /// Makes the day's words the job's source.
    fn take_planned_words(
        &mut self,
        lexicon: &Lexicon,
        history: &History,
        pace: Option<(usize, usize)>,
        has_reviews: bool,
        locale: Locale,
    ) -> Result<Plan, Phrase> {
        let secrets = std::mem::take(&mut self.used);
        let composer = Composer::new(lexicon, self)?;
        let wanted = composer.usual_count();
        let stock = Stock::new(&composer, wanted, locale)?;
        let wish = Wish {
            language: &self.language,
            wanted,
            may_grow: has_reviews && self.recipe.count.is_none(),
            has_reviews,
            pace,
            secrets: &secrets,
        };
        let mut plan = plan::choose(&stock, history, &wish);
        self.used = secrets;
        if has_reviews {
            self.used
                .extend(history.worn(MOST_TIMES_AS_BRIDGE, BRIDGE_REST));
        }
        for word in &plan.words {
            self.used.remove(&word.key(&self.language));
        }
        self.recipe.lesson = None;
        self.recipe.topic = None;
        self.recipe.count = Some(plan.words.len().max(2));
        self.source = Source::Deck(plan.words.clone());
        self.lesson = Some(Lesson {
            earlier: std::mem::take(&mut plan.known),
            terms: stock.terms,
            ..Lesson::default()
        });
        Ok(plan)
    }
}

#[cfg(test)]
mod tests;
