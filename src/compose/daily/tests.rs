use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::*;
use crate::compose::Recipe;
use crate::compose::tests::{LEXICON, job};
use crate::puzzle::{Dice, Puzzle};
use crate::text::Word;
use crate::vocabulary::Level;

struct Run {
    job: Job,
    series: Series,
}

impl Run {
    fn new(job: Job, pace: Option<usize>) -> Self {
        Self {
            job,
            series: Series {
                pace,
                ..Series::default()
            },
        }
    }

    fn next(&mut self) -> (Puzzle, Sequel) {
        self.series.number += 1;
        self.job.seed += 1;
        let (composed, sequel) =
            next_in_series(&LEXICON, self.job.clone(), self.series.clone()).unwrap();
        let stored = serde_json::to_string(&sequel.history).unwrap();
        self.series.history = serde_json::from_str(&stored).unwrap();
        (composed.puzzle, sequel)
    }

    fn keys(&self, puzzle: &Puzzle) -> Vec<String> {
        let required = puzzle.required();
        required
            .map(|answer| answer.word.key(&self.job.language))
            .collect()
    }
}

/// Spanish words with clues, in lessons of this many.
fn deck(size: usize, lesson: usize) -> Job {
    let job = job("es", 0, Recipe::default());
    let vocabulary = LEXICON.vocabulary(&job.language);
    let terms = vocabulary
        .terms
        .iter()
        .filter(|term| term.spelling.len() == 6 && term.spelling.is_ascii());
    let word = |(index, word): (usize, Word)| Word {
        clue: format!("clue {index}"),
        lesson: format!("Unit {}", index / lesson + 1),
        ..word
    };
    let words = terms.filter_map(|term| term.word(&job.language)).take(size);
    Job {
        source: Source::Deck(words.enumerate().map(word).collect()),
        deck_name: Some("Book".into()),
        ..job
    }
}

#[test]
fn a_small_deck_is_never_a_scrap_and_tells_once_that_it_has_run_out() {
    let mut run = Run::new(deck(32, 20), None);
    let mut met = BTreeSet::new();
    for day in 1..=8 {
        let (puzzle, sequel) = run.next();
        assert_eq!(run.keys(&puzzle).len(), 15);
        met.extend(run.keys(&puzzle));
        assert_eq!(sequel.has_just_run_out, day == 4);
        assert_eq!(puzzle.title.ends_with("Review"), day >= 4);
    }
    assert_eq!(met.len(), 32);
}

#[test]
fn a_theme_that_found_no_seat_in_a_full_grid_is_not_taught() {
    let words = "apple:fruit house:home water:drink bread:loaf chair:seat table:desk";
    let mut job = crate::compose::tests::list_job("en", words, Recipe::default());
    let Source::List(words) = job.source else {
        panic!("not a list");
    };
    let keys: Vec<String> = words.iter().map(|word| word.key(&job.language)).collect();
    job.source = Source::Deck(words);
    job.recipe.style = Style::Mini;
    let mut run = Run::new(job, None);
    let (puzzle, sequel) = run.next();
    for key in keys {
        assert_eq!(
            sequel.history.is_taught(&key),
            run.keys(&puzzle).contains(&key)
        );
    }
}

#[test]
fn a_paced_daily_starts_at_its_lesson_and_gets_through_each_in_time() {
    let mut job = deck(80, 20);
    job.recipe.lesson = Some("2".into());
    let mut run = Run::new(job, Some(3));
    let mut met = BTreeMap::new();
    for day in 0..9 {
        let (puzzle, _) = run.next();
        let unit = format!("Unit {}", day / 3 + 2);
        assert_eq!(puzzle.title, format!("#{} · Book · {unit}", day + 1));
        for answer in puzzle.required() {
            assert!(answer.word.lesson <= unit);
            met.insert(answer.word.spelling.clone(), answer.word.lesson.clone());
        }
        if day % 3 == 2 {
            assert_eq!(met.values().filter(|lesson| **lesson == unit).count(), 20);
        }
    }
    assert!(run.next().1.has_just_run_out);
}

#[test]
fn what_the_channel_missed_comes_back_first_and_never_on_the_next_day() {
    let mut run = Run::new(job("es", 0, Recipe::default()), None);
    for _ in 0..12 {
        run.next();
    }
    let puzzle = run.next().0;
    let keys = run.keys(&puzzle);
    for key in &keys[..3] {
        run.series.history.note_missed(key, 4, 4);
    }
    let puzzle = run.next().0;
    assert!(run.keys(&puzzle).iter().all(|key| !keys.contains(key)));
    let puzzle = run.next().0;
    assert!(keys[..3].iter().all(|key| run.keys(&puzzle).contains(key)));
}

#[test]
fn words_of_open_puzzles_and_of_an_older_schedule_are_not_taught_anew() {
    let mut first = Run::new(job("es", 0, Recipe::default()), None);
    let puzzle = first.next().0;
    let keys = BTreeSet::from_iter(first.keys(&puzzle));
    let mut beside = Run::new(
        Job {
            used: keys.clone(),
            ..first.job.clone()
        },
        None,
    );
    let mut upgraded = Run::new(first.job.clone(), None);
    upgraded.series.history.adopt(keys.clone());
    for run in [&mut beside, &mut upgraded] {
        let puzzle = run.next().0;
        assert!(run.keys(&puzzle).iter().all(|key| !keys.contains(key)));
    }
}

#[test]
fn a_harder_daily_keeps_its_level_and_goes_by_topics() {
    let recipe = Recipe {
        level: Some(Level::Hard),
        ..Recipe::default()
    };
    let mut run = Run::new(job("es", 0, recipe), None);
    let vocabulary = LEXICON.vocabulary(&run.job.language);
    let mut themes = BTreeSet::new();
    for _ in 0..20 {
        let (puzzle, _) = run.next();
        themes.extend(puzzle.title.rsplit(" · ").next().map(str::to_owned));
        for answer in puzzle.required() {
            assert_eq!(
                vocabulary.find(&answer.word.spelling).unwrap().level,
                Level::Hard
            );
        }
    }
    assert!(themes.len() > 2, "{themes:?}");
}

/// Four learners, who each skip one day in seven. A word's half-life grows most from a recall that was difficult.
struct Learners {
    dice: Dice,
    /// For each learner, a word's half-life and the day on which it was last met.
    words: [BTreeMap<String, (f32, usize)>; 4],
}

fn recall((half_life, last): (f32, usize), day: usize) -> f32 {
    0.5_f32.powf((day - last) as f32 / half_life)
}

impl Learners {
    /// Gives how many played, and how many of them missed each word.
    fn play(&mut self, keys: &[String], day: usize) -> (usize, Vec<usize>) {
        let (mut players, mut misses) = (0, vec![0; keys.len()]);
        for (learner, words) in self.words.iter_mut().enumerate() {
            if self.dice.one_in(7) {
                continue;
            }
            players += 1;
            let first = 1.5 + learner as f32;
            for (key, missed) in keys.iter().zip(&mut misses) {
                let old = words.get(key).map_or(first, |word| word.0);
                let chance = words.get(key).map_or(0.0, |&word| recall(word, day));
                let mut half_life = old * (2.0 + 3.0 * (1.0 - chance));
                if self.dice.unit() >= chance {
                    *missed += 1;
                    half_life = first.max(old / 2.0);
                }
                words.insert(key.clone(), (half_life, day));
            }
        }
        (players, misses)
    }

    fn retained(&self, day: usize) -> f32 {
        let words = self.words.iter().flat_map(BTreeMap::values);
        words.map(|&word| recall(word, day)).sum::<f32>() / 4.0
    }
}

struct Figures {
    /// In the worst 60 days.
    on_level: f32,
    most_times: usize,
    /// A week after the last day.
    retained: f32,
    same_pattern_twice: usize,
    connected: f32,
}

impl std::fmt::Display for Figures {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:.1}% easy, ", 100.0 * self.on_level)?;
        write!(
            out,
            "at most {} times, {:.0} retained, ",
            self.most_times, self.retained
        )?;
        write!(out, "{:.0}% connected, ", 100.0 * self.connected)?;
        write!(out, "{} patterns repeated", self.same_pattern_twice)
    }
}

/// Without `is_planned`, each day draws words that have not come up, and starts over when too few are left.
fn simulate(tag: &str, style: Style, days: usize, is_planned: bool) -> Figures {
    let recipe = Recipe {
        style,
        level: Some(Level::Easy),
        ..Recipe::default()
    };
    let mut run = Run::new(job(tag, 0, recipe), None);
    let mut learners = Learners {
        dice: Dice::new(1),
        words: Default::default(),
    };
    let mut puzzles = Vec::new();
    for day in 0..days {
        let puzzle = if is_planned {
            run.next().0
        } else {
            unplanned(&mut run)
        };
        let keys = run.keys(&puzzle);
        let (players, misses) = learners.play(&keys, day);
        for (key, missed) in keys.iter().zip(misses).filter(|(_, missed)| *missed > 0) {
            run.series.history.note_missed(key, missed, players);
        }
        puzzles.push(puzzle);
    }
    let vocabulary = LEXICON.vocabulary(&run.job.language);
    let easy: BTreeSet<&str> = (vocabulary.terms.iter())
        .filter(|term| term.level == Level::Easy && !term.is_spare())
        .map(|term| term.spelling)
        .collect();
    let required =
        |puzzles: &[Puzzle]| -> usize { puzzles.iter().map(|puzzle| run.keys(puzzle).len()).sum() };
    let (mut on_level, mut most_times) = (1.0_f32, 0);
    for window in puzzles.windows(60) {
        let mut times: BTreeMap<&str, usize> = BTreeMap::new();
        let mut count = 0;
        for answer in window.iter().flat_map(|puzzle| &puzzle.answers) {
            *times.entry(&answer.word.spelling).or_default() += 1;
            count += usize::from(!answer.bonus && easy.contains(answer.word.spelling.as_str()));
        }
        on_level = on_level.min(count as f32 / required(window) as f32);
        most_times = times.into_values().fold(most_times, usize::max);
    }
    let is_same = |pair: &&[Puzzle]| newspaper::pattern(&pair[0]) == newspaper::pattern(&pair[1]);
    let apart: usize = puzzles.iter().map(Puzzle::words_apart).sum();
    Figures {
        on_level,
        most_times,
        retained: learners.retained(days + 6),
        same_pattern_twice: puzzles.windows(2).filter(is_same).count(),
        connected: 1.0 - apart as f32 / required(&puzzles) as f32,
    }
}

fn unplanned(run: &mut Run) -> Puzzle {
    run.job.seed += 1;
    let fresh = compose(&LEXICON, &run.job)
        .ok()
        .map(|composed| composed.puzzle);
    let puzzle = fresh.filter(|puzzle| run.keys(puzzle).len() >= FEWEST_DAILY_WORDS);
    let puzzle = puzzle.unwrap_or_else(|| {
        run.job.used.clear();
        compose(&LEXICON, &run.job).unwrap().puzzle
    });
    let keys = run.keys(&puzzle);
    run.job.used.extend(keys);
    puzzle
}

/// `DAYS=365` runs the whole year, in every language of the table in the docs.
#[test]
fn a_simulated_daily_keeps_its_level_and_teaches_more_than_a_draw() {
    let days = std::env::var("DAYS").map_or(60, |days| days.parse().unwrap());
    let all = [
        ("es", Style::Freeform),
        ("zh", Style::Freeform),
        ("ko", Style::Freeform),
        ("my", Style::Freeform),
        ("en", Style::Mini),
    ];
    let series = if days > 60 { &all[..] } else { &all[..1] };
    series.par_iter().for_each(|&(tag, style)| {
        let [planned, drawn] =
            [true, false].map(|is_planned| simulate(tag, style, days, is_planned));
        println!("{tag} planned: {planned}\n{tag} drawn: {drawn}");
        assert!(planned.most_times <= 6 && planned.same_pattern_twice == 0);
        // Only about a hundred minis can be made of easy words alone, and minis have no reviews.
        if style == Style::Freeform {
            assert!(planned.on_level >= 0.97 && planned.retained > drawn.retained);
        }
    });
}
