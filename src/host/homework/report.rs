//! What a homework's setter may see of the class's work.

use crate::compose::Recipe;
use crate::game::Time;
use crate::game::report::{ClassReport, Pupil};
use crate::game::schedule::Timetable;
use crate::host::daily::{DailySummary, puzzle_of};
use crate::host::{Actor, GameRequest, Host, Origin, Result, ranking};
use crate::id::{DailyId, MemberId};
use crate::locale::phrase;
use crate::store::Daily;

/// About as many as a puzzle usually has.
const MISSES_IN_A_GAME: usize = 15;

pub struct HomeworkReport {
    pub homework: DailySummary,
    pub class: ClassReport,
    /// Those who did the setter's earlier homework in the channel, and have not begun this one.
    pub absent: Vec<MemberId>,
    pub closes_at: Time,
    pub zone: Timetable,
    /// Why it has not been posted, if a try has failed.
    pub failure: Option<String>,
}

impl Host {
    /// Its words count as shown to the member, once anybody has begun.
    pub async fn homework_report(&self, actor: &Actor, id: DailyId) -> Result<HomeworkReport> {
        let homework = self.own_homework(actor, id).await?;
        let class = self.class_report(actor, &homework).await?;
        if !class.pupils.is_empty() {
            let language = self.lexicon.languages.get(&homework.config.language);
            self.note_shown(
                actor.member,
                &language,
                &ranking::keys(&language, &class.words),
            )
            .await?;
        }
        Ok(HomeworkReport {
            homework: self.summary(&homework).await?,
            class,
            absent: self.store.absent_pupils(&homework).await?,
            closes_at: homework.closes_at,
            zone: Timetable::in_zone(&homework.config.zone)?,
            failure: homework.failure,
        })
    }

    /// The request for a game of the words that the class missed most.
    pub async fn class_misses(&self, actor: &Actor, id: DailyId) -> Result<GameRequest> {
        let homework = self.own_homework(actor, id).await?;
        if self.clock.now() < homework.closes_at {
            return Err(phrase!("homework-still-open").into());
        }
        let class = self.class_report(actor, &homework).await?;
        let missed = class.most_missed().into_iter().take(MISSES_IN_A_GAME);
        let words: Vec<_> = missed.map(|(word, _)| word.clone()).collect();
        if words.len() < 2 {
            return Err(phrase!("homework-no-misses").into());
        }
        let config = homework.config;
        Ok(GameRequest {
            recipe: Recipe {
                clues: config.recipe.clues,
                ..Recipe::default()
            },
            language: Some(config.language),
            origin: Origin::Misses(words),
            ..GameRequest::default()
        })
    }

    async fn class_report(&self, actor: &Actor, homework: &Daily) -> Result<ClassReport> {
        let _turn = self.workers.turn(actor).await?;
        self.class_of(homework, usize::MAX).await
    }

    /// From the `most` copies that were begun first.
    pub(in crate::host) async fn class_of(
        &self,
        daily: &Daily,
        most: usize,
    ) -> Result<ClassReport> {
        let blank = self.new_game(puzzle_of(daily)?);
        let mut pupils = Vec::new();
        for id in self.store.copies_of(daily.id).await?.into_iter().take(most) {
            let Some(saved) = self.store.game(id).await? else {
                continue;
            };
            let record = saved.record;
            pupils.push(Pupil::of(
                &blank.replayed(saved.moves),
                record.starter,
                record.started_at,
            ));
        }
        Ok(ClassReport::new(&blank, pupils))
    }
}
