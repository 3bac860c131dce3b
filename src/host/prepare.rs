//! From a request to a puzzle that is ready to be played.

use std::sync::Arc;

use super::lists::{Read, read_surely};
use super::secrets::{Audience, Secrets};
use super::workers::Turn;
use super::{Actor, Deck, GameRequest, Host, Origin, Remake, Result, Settings};
use crate::compose::{self, Composed, Job, Recipe, Sequel, Series, Source};
use crate::game::{MatchRules, matches};
use crate::id::MemberId;
use crate::language::Language;
use crate::limits::PUZZLE_WORDS;
use crate::locale::{Phrase, phrase};
use crate::puzzle::{Kind, Puzzle};
use crate::text::Word;
use crate::vocabulary::{CueKind, Lexicon};
use crate::wordlist::abridged;

/// A front end can hold one, and see nothing of it.
pub struct Prepared {
    pub(super) puzzle: Arc<Puzzle>,
    /// What to tell the member. They name words only if those are the member's own.
    pub(super) notes: Vec<Phrase>,
    pub(super) read: Option<Read>,
    pub(super) deck: Option<Deck>,
    pub(super) supplier: Option<MemberId>,
    pub(super) is_ranked: bool,
    pub(super) rematch: GameRequest,
    /// Other grids to offer, if too many of its words stand apart.
    pub(super) remakes: Vec<Remake>,
    pub(super) sequel: Option<Sequel>,
}

/// How words are drawn from a deck or the vocabulary.
pub(super) struct Draw {
    pub audience: Audience,
    pub seed: u64,
    /// For a daily, what its words follow on from.
    pub series: Option<Series>,
}

impl Draw {
    pub fn at_random(audience: Audience) -> Self {
        Self {
            audience,
            seed: rand::random(),
            series: None,
        }
    }
}

/// The words that a request names, once they are fetched or read.
struct Supply {
    language: Arc<Language>,
    source: Source,
    deck: Option<Deck>,
    notes: Vec<Phrase>,
    read: Option<Read>,
}

impl Host {
    pub(super) async fn prepare(
        &self,
        actor: &Actor,
        request: &GameRequest,
        draw: Draw,
    ) -> Result<Prepared> {
        if let Origin::Imported(puzzle) = &request.origin {
            let mut prepared = hosted_as_it_is(puzzle, actor.member);
            if let Some(of_match) = request.of_match {
                self.make_match_of(actor, &mut prepared, of_match, draw.seed)
                    .await?;
            }
            return Ok(prepared);
        }
        let turn = self.workers.turn(actor).await?;
        let settings = self.settings_at(&actor.place).await?;
        let Supply {
            language,
            source,
            deck,
            mut notes,
            read,
        } = self
            .supply(actor, request, draw.audience, &settings, &turn)
            .await?;
        let readers_locale = match draw.audience {
            Audience::Member => &actor.locale,
            Audience::Channel | Audience::Daily | Audience::Class => &actor.place.locale,
        };
        let recipe = self.full_recipe(request, &settings, readers_locale);
        let mut rematch = GameRequest {
            recipe: recipe.clone(),
            language: Some(language.tag.clone()),
            is_practice: request.is_practice,
            of_match: request.of_match,
            ..GameRequest::default()
        };
        let mut remakes = Vec::from_iter(language.in_letters.clone().map(Remake::InLetters));
        if request.of_match.is_none() {
            remakes.push(Remake::WordSearch);
        }
        let mut job = Job {
            language,
            recipe,
            source,
            seed: draw.seed,
            review: request.review.clone(),
            blocked: settings.blocked.clone(),
            ..Job::default()
        };
        job.deck_name = deck.as_ref().map(|deck| deck.name.clone());
        let (composed, reviewed, sequel) = self
            .compose(actor, job, request, draw, &turn)
            .await?
            .map_err(|refusal| refusal.with_details(abridged(notes.clone())))?;
        let words = required_words(&composed.puzzle);
        let is_own_list = matches!(request.origin, Origin::Sheet(_));
        notes.extend(if is_own_list {
            composed.notes
        } else {
            composed.public_notes
        });
        if !composed.is_scattered || request.is_practice {
            remakes.clear();
        }
        if request.is_practice {
            notes.push(phrase!(
                "note-practice",
                count = reviewed.min(words.len()),
                total = words.len()
            ));
        }
        rematch.origin = match &request.origin {
            Origin::Vocabulary | Origin::Deck(_) => {
                rematch.next_lesson.clone_from(&composed.next_lesson);
                request.origin.clone()
            }
            Origin::Sheet(_) | Origin::Seen(_) | Origin::Misses(_) | Origin::Imported(_) => {
                rematch.recipe.lesson = None;
                Origin::Seen(words)
            }
        };
        let supplier = match &deck {
            Some(deck) => Some(deck.owner),
            None => is_own_list.then_some(actor.member),
        };
        Ok(Prepared {
            puzzle: Arc::new(composed.puzzle),
            is_ranked: !matches!(request.origin, Origin::Seen(_) | Origin::Misses(_))
                && request.review.is_empty(),
            notes,
            read,
            deck,
            supplier,
            rematch,
            remakes,
            sequel,
        })
    }

    /// Readies someone's finished puzzle for a match.
    async fn make_match_of(
        &self,
        actor: &Actor,
        prepared: &mut Prepared,
        rules: MatchRules,
        seed: u64,
    ) -> Result<()> {
        if prepared.puzzle.kind == Kind::WordSearch {
            return Err(phrase!("match-needs-crossword").into());
        }
        prepared.rematch.of_match = Some(rules);
        if rules.has_choices {
            let job = Job {
                language: self.lexicon.languages.get(&prepared.puzzle.language),
                blocked: self.settings_at(&actor.place).await?.blocked.clone(),
                seed,
                ..Job::default()
            };
            let (lexicon, puzzle) = (self.lexicon.clone(), Puzzle::clone(&prepared.puzzle));
            let turn = self.workers.turn(actor).await?;
            let work = move || with_choices(&lexicon, &job, puzzle);
            prepared.puzzle = Arc::new(turn.run(work).await??);
        }
        Ok(())
    }

    async fn supply(
        &self,
        actor: &Actor,
        request: &GameRequest,
        audience: Audience,
        settings: &Settings,
        turn: &Turn<'_>,
    ) -> Result<Supply> {
        let languages = &self.lexicon.languages;
        let named = languages.find_given(request.language.as_deref())?;
        let mut supply = Supply {
            language: named.clone().unwrap_or_default(),
            source: Source::Vocabulary,
            deck: None,
            notes: Vec::new(),
            read: None,
        };
        match &request.origin {
            Origin::Vocabulary if named.is_none() => {
                let last = self
                    .language_to_continue(actor, request.is_practice, audience)
                    .await?;
                let usual = last.as_deref().or(settings.language.as_deref());
                supply.language = languages.get(usual.unwrap_or("en"));
                // Going on in the same language is no surprise, unless the server has another.
                if last.is_none()
                    || settings
                        .language
                        .as_ref()
                        .is_some_and(|own| Some(own) != last.as_ref())
                {
                    let language = supply.language.as_argument();
                    supply
                        .notes
                        .push(phrase!("note-language-assumed", language = language));
                }
            }
            Origin::Vocabulary | Origin::Imported(_) => {}
            Origin::Seen(words) if supply.language.base.is_some() => {
                supply.source = Source::List(recut(words.clone(), &supply.language));
            }
            Origin::Seen(words) => supply.source = Source::List(words.clone()),
            Origin::Misses(words) => {
                supply.source = Source::Deck(recut(words.clone(), &supply.language))
            }
            Origin::Deck(name) => {
                let deck = self.deck_named(actor, name).await?;
                let own = languages.get(&deck.language);
                let mut words = self.store.deck_words(deck.id).await?;
                supply.language = match named {
                    Some(variant)
                        if variant.tag != own.tag && variant.base_tag() == own.base_tag() =>
                    {
                        let language = variant.clone();
                        words = turn.run(move || recut(words, &language)).await?;
                        variant
                    }
                    _ => own,
                };
                supply.source = Source::Deck(words);
                supply.deck = Some(deck);
            }
            Origin::Sheet(sheet) => {
                let sheet = sheet.clone();
                let lexicon = self.lexicon.clone();
                let hints = self.reading_hints(request, settings)?;
                let list = turn
                    .run(move || read_surely(&sheet, &lexicon, &hints))
                    .await??;
                supply.read = Some(Read::of(&list));
                supply.language = list.language;
                supply.source = Source::List(list.words);
                supply.notes = list.notes;
            }
        }
        Ok(supply)
    }

    /// Practice, and anything at home, goes on in the language that was last played.
    pub(super) async fn language_to_continue(
        &self,
        actor: &Actor,
        is_practice: bool,
        audience: Audience,
    ) -> Result<Option<String>> {
        if is_practice || actor.place.server.is_home() {
            return self.practice_language(actor, audience).await;
        }
        Ok(None)
    }

    /// Settles which words may go in, and makes the puzzle. Gives also how many were due for review.
    async fn compose(
        &self,
        actor: &Actor,
        job: Job,
        request: &GameRequest,
        draw: Draw,
        turn: &Turn<'_>,
    ) -> Result<std::result::Result<(Composed, usize, Option<Sequel>), Phrase>> {
        let player = (draw.audience == Audience::Member).then_some(actor.member);
        let secrets: Secrets = self
            .secrets(actor.place.server, &job.language, player)
            .await?;
        let mut met = None;
        if request.is_practice {
            met = Some(self.words_met(actor, draw.audience, &job.language).await?);
        }
        let lexicon = self.lexicon.clone();
        let now = self.clock.now();
        let has_choices = request.of_match.is_some_and(|rules| rules.has_choices);
        let work = move || {
            if let Some(series) = draw.series {
                let used = secrets.barred_from(&job, draw.audience)?;
                let (composed, sequel) =
                    compose::next_in_series(&lexicon, Job { used, ..job }, series)?;
                return Ok((composed, 0, Some(sequel)));
            }
            let mut job = job.narrowed(&lexicon)?;
            job.used = secrets.barred_from(&job, draw.audience)?;
            job.review
                .retain(|word| !job.used.contains(&word.key(&job.language)));
            let reviewed = match met {
                Some(met) => met.fill(&mut job, &lexicon, now)?,
                None => 0,
            };
            let mut composed = compose::compose(&lexicon, &job)?;
            if has_choices {
                composed.puzzle = with_choices(&lexicon, &job, composed.puzzle)?;
            }
            Ok((composed, reviewed, None))
        };
        turn.run(work).await
    }

    /// What the member left open is settled by their file, and then by the server.
    fn full_recipe(&self, request: &GameRequest, settings: &Settings, locale: &str) -> Recipe {
        let mut recipe = request.recipe.clone();
        if let Origin::Sheet(sheet) = &request.origin {
            recipe.adopt(&sheet.settings);
        }
        let usual = settings.clues.as_deref().unwrap_or(locale);
        let meanings = match CueKind::find(&self.lexicon, usual) {
            Some(_) => locale,
            None => usual,
        };
        recipe.clues.get_or_insert_with(|| usual.to_owned());
        recipe.meanings.get_or_insert_with(|| meanings.to_owned());
        recipe
    }
}

fn with_choices(
    lexicon: &Lexicon,
    job: &Job,
    puzzle: Puzzle,
) -> std::result::Result<Puzzle, Phrase> {
    let patterns = matches::patterns(&puzzle, &job.language);
    compose::with_choices(lexicon, job, puzzle, &patterns)
}

/// The words in the cells of another variant of their language.
fn recut(words: Vec<Word>, language: &Language) -> Vec<Word> {
    let words = words.into_iter().map(|word| word.recut(language));
    words.flatten().collect()
}

fn hosted_as_it_is(puzzle: &Puzzle, supplier: MemberId) -> Prepared {
    let mut words = required_words(puzzle);
    words.truncate(PUZZLE_WORDS);
    Prepared {
        rematch: GameRequest {
            recipe: Recipe {
                kind: puzzle.kind,
                ..Recipe::default()
            },
            language: Some(puzzle.language.clone()),
            origin: Origin::Seen(words),
            ..GameRequest::default()
        },
        notes: compose::undrawable_clues(puzzle).collect(),
        puzzle: Arc::new(puzzle.clone()),
        read: None,
        deck: None,
        supplier: Some(supplier),
        is_ranked: true,
        remakes: Vec::new(),
        sequel: None,
    }
}

/// Every word but the bridges.
pub(super) fn required_words(puzzle: &Puzzle) -> Vec<Word> {
    puzzle
        .required()
        .map(|answer| answer.word.clone())
        .collect()
}
