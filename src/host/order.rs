//! From a member's request to a stored game.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Host, LiveGame, Result};
use crate::compose::{self, Job, Recipe, Source};
use crate::game::{DAY, MemberId};
use crate::language::Language;
use crate::locale::{Phrase, phrase};
use crate::puzzle::Puzzle;
use crate::store::{Deck, GameRecord, Id, Settings};
use crate::text::Word;
use crate::wordlist::{Encoding, Hints, Sheet};

/// A request for a puzzle. It is stored while a question is asked, and for "Play again".
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct GameRequest {
    pub recipe: Recipe,
    pub language: Option<String>,
    pub origin: Origin,
    pub column: Option<usize>,
    pub encoding: Option<Encoding>,
    /// Start from the words that the players are forgetting.
    pub is_practice: bool,
    /// Words that must go in.
    pub review: Vec<Word>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Vocabulary,
    Deck(String),
    /// The member's own list, not yet read.
    Sheet(Box<Sheet>),
    /// The words of an earlier game, which everyone has now seen.
    Seen(Vec<Word>),
    /// Someone's finished puzzle, to be hosted as it is.
    Imported(Box<Puzzle>),
}

/// Where a game is to be played, and for whom.
#[derive(Clone, Debug)]
pub struct Actor {
    pub server: Id,
    pub channel: Id,
    pub member: MemberId,
    pub is_solo: bool,
    pub locale: String,
}

pub struct Prepared {
    pub puzzle: Arc<Puzzle>,
    /// What to tell the member. They name words only if those are the member's own.
    pub notes: Vec<Phrase>,
    pub deck: Option<Deck>,
    pub supplier: Option<MemberId>,
    is_ranked: bool,
    rematch: GameRequest,
}

impl Host {
    pub async fn prepare(&self, seating: &Actor, order: &GameRequest) -> Result<Prepared> {
        self.prepare_with(seating, order, rand::random(), BTreeSet::new())
            .await
    }

    pub(super) async fn prepare_with(
        &self,
        seating: &Actor,
        order: &GameRequest,
        seed: u64,
        used: BTreeSet<String>,
    ) -> Result<Prepared> {
        let turn = self.workers.turn(seating.server).await?;
        let settings = self.settings(seating.server).await?;
        let named = self
            .lexicon
            .languages
            .find_given(order.language.as_deref())?;
        let mut job = Job {
            recipe: order.recipe.clone(),
            seed,
            used,
            review: order.review.clone(),
            blocked: settings.blocked.clone(),
            ..Job::default()
        };
        job.recipe.clues = job
            .recipe
            .clues
            .or_else(|| settings.clues.clone())
            .or_else(|| Some(seating.locale.clone()));
        let (mut notes, mut deck) = (Vec::new(), None);
        (job.language, job.source) = match &order.origin {
            Origin::Imported(puzzle) => return Ok(hosted_as_it_is(puzzle, seating.member)),
            Origin::Vocabulary => (
                self.language_or_usual(named, seating, order, &settings, &mut notes)
                    .await?,
                Source::Vocabulary,
            ),
            Origin::Seen(words) => (named.unwrap_or_default(), Source::List(words.clone())),
            Origin::Deck(name) => {
                let found = deck.insert(self.deck(seating.server, name).await?);
                (
                    self.lexicon.languages.get(&found.language),
                    Source::Deck(self.store.deck_words(found).await?),
                )
            }
            Origin::Sheet(sheet) => {
                job.recipe.adopt(&sheet.settings);
                let (sheet, lexicon, hints) = (
                    sheet.clone(),
                    self.lexicon.clone(),
                    self.hints(order, &settings)?,
                );
                let list = turn.run(move || sheet.read(&lexicon, &hints)).await??;
                notes = list.notes;
                (list.language, Source::List(list.words))
            }
        };
        if order.is_practice {
            self.choose_review(seating, &mut job).await?;
        }
        let (lexicon, recipe, language, reviewed) = (
            self.lexicon.clone(),
            job.recipe.clone(),
            job.language.tag.clone(),
            job.review.len(),
        );
        let is_list = matches!(job.source, Source::List(_));
        let made = turn.run(move || compose::compose(&lexicon, &job)).await?;
        let made =
            made.map_err(|refusal| refusal.with_details(crate::wordlist::abridged(notes.clone())))?;
        let is_own = matches!(order.origin, Origin::Sheet(_));
        notes.extend(
            made.notes
                .into_iter()
                .filter(|note| is_own || !compose::names_words(note)),
        );
        if order.is_practice {
            let total = own_words(&made.puzzle).len();
            notes.push(phrase!(
                "note-practice",
                count = reviewed.min(total),
                total = total
            ));
        }
        let origin = if is_list {
            Origin::Seen(own_words(&made.puzzle))
        } else {
            order.origin.clone()
        };
        Ok(Prepared {
            rematch: GameRequest {
                recipe,
                language: Some(language),
                origin,
                is_practice: order.is_practice,
                ..GameRequest::default()
            },
            supplier: deck
                .as_ref()
                .map(|deck| deck.owner)
                .or(is_own.then_some(seating.member)),
            is_ranked: !matches!(order.origin, Origin::Seen(_)) && order.review.is_empty(),
            puzzle: Arc::new(made.puzzle),
            notes,
            deck,
        })
    }

    /// Stores the game under the id of the event that asked for it, so that a repeat starts no second one.
    pub async fn begin(
        &self,
        id: Id,
        seating: &Actor,
        prepared: &Prepared,
    ) -> Result<Option<Arc<LiveGame>>> {
        let now = self.clock.now();
        let record = GameRecord {
            id,
            server: seating.server,
            channel: seating.channel,
            owner: seating.is_solo.then_some(seating.member),
            starter: seating.member,
            supplier: prepared.supplier,
            is_ranked: prepared.is_ranked,
            daily: None,
            deck: prepared.deck.as_ref().map(|deck| deck.id),
            day: now.div_euclid(DAY),
            language: self
                .lexicon
                .languages
                .get(&prepared.puzzle.language)
                .base_tag()
                .to_owned(),
            locale: seating.locale.clone(),
            puzzle: prepared.puzzle.clone(),
            secret_until: 0,
            started_at: now,
        };
        self.open(record, &prepared.rematch).await
    }

    pub(super) fn hints(&self, order: &GameRequest, settings: &Settings) -> Result<Hints> {
        Ok(Hints {
            language: self
                .lexicon
                .languages
                .find_given(order.language.as_deref())?,
            usual_language: settings
                .language
                .as_deref()
                .map(|tag| self.lexicon.languages.get(tag)),
            column: order.column,
            encoding: order.encoding,
        })
    }

    /// Practice goes on in the language of the channel's last game, or else the member's. Anything else
    /// takes the server's.
    async fn language_or_usual(
        &self,
        named: Option<Arc<Language>>,
        seating: &Actor,
        order: &GameRequest,
        settings: &Settings,
        notes: &mut Vec<Phrase>,
    ) -> Result<Arc<Language>> {
        if let Some(language) = named {
            return Ok(language);
        }
        let mut last = None;
        if order.is_practice {
            last = match self
                .latest_puzzle(seating.server, seating.channel, seating.member)
                .await?
            {
                Some(latest) => Some(latest.puzzle.language.clone()),
                None => {
                    self.store
                        .last_studied(seating.server, seating.member)
                        .await?
                }
            };
        }
        let language = self.lexicon.languages.get(
            last.as_deref()
                .or(settings.language.as_deref())
                .unwrap_or("en"),
        );
        notes.push(phrase!(
            "note-language-assumed",
            language = language.as_argument()
        ));
        Ok(language)
    }
}

fn hosted_as_it_is(puzzle: &Puzzle, supplier: MemberId) -> Prepared {
    let mut words = own_words(puzzle);
    words.truncate(crate::limits::PUZZLE_WORDS);
    let recipe = Recipe {
        kind: puzzle.kind,
        ..Recipe::default()
    };
    Prepared {
        rematch: GameRequest {
            recipe,
            language: Some(puzzle.language.clone()),
            origin: Origin::Seen(words),
            ..GameRequest::default()
        },
        notes: compose::undrawable_clues(puzzle).collect(),
        puzzle: Arc::new(puzzle.clone()),
        deck: None,
        supplier: Some(supplier),
        is_ranked: true,
    }
}

fn own_words(puzzle: &Puzzle) -> Vec<Word> {
    puzzle
        .answers
        .iter()
        .filter(|answer| !answer.bonus)
        .map(|answer| answer.word.clone())
        .collect()
}
