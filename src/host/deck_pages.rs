//! Looking at a deck. The words that a member sees count as shown to them.

use super::{Actor, Deck, Error, Host, Result, ranking};
use crate::locale::Locale;
use crate::text::Word;
use crate::vocabulary::Syllabus;
use crate::wordlist::to_csv;

const PAGE_WORDS: usize = 20;

pub struct DeckPage {
    /// In the order of their lessons.
    pub words: Vec<Word>,
    /// Counted from 0.
    pub page: usize,
    pub pages: usize,
    pub lessons: DeckLessons,
}

pub enum DeckLessons {
    /// Each one's label, and how many words it has.
    Named(Vec<(String, usize)>),
    /// So many runs of twenty words.
    Runs(usize),
}

#[derive(Clone, Copy)]
pub enum DeckPlace<'a> {
    Page(usize),
    Lesson(&'a str),
}

impl Host {
    pub async fn deck_page(
        &self,
        actor: &Actor,
        deck: &Deck,
        place: DeckPlace<'_>,
    ) -> Result<DeckPage> {
        let _turn = self.workers.turn(actor).await?;
        let all = self.store.deck_words(deck.id).await?;
        let syllabus = Syllabus::of_list(&all);
        let pages = all.len().div_ceil(PAGE_WORDS).max(1);
        let page = match place {
            DeckPlace::Page(page) => page % pages,
            DeckPlace::Lesson(name) => {
                let earlier = &syllabus.lessons[..syllabus.select(name)?[0]];
                earlier
                    .iter()
                    .map(|lesson| lesson.words.len())
                    .sum::<usize>()
                    / PAGE_WORDS
            }
        };
        let lessons = lessons_of(&syllabus, Locale::or_english(&actor.locale));
        let on_page = syllabus.in_order().skip(page * PAGE_WORDS).take(PAGE_WORDS);
        let words: Vec<Word> = on_page.map(|index| all[index].clone()).collect();
        let language = self.lexicon.languages.get(&deck.language);
        self.note_shown(actor.member, &language, &ranking::keys(&language, &words))
            .await?;
        Ok(DeckPage {
            words,
            page,
            pages,
            lessons,
        })
    }

    /// The deck as CSV.
    pub async fn export_deck(&self, actor: &Actor, deck: &Deck) -> Result<Vec<u8>> {
        self.admit(actor)?;
        let turn = self.workers.turn(actor).await?;
        let words = self.store.deck_words(deck.id).await?;
        let language = self.lexicon.languages.get(&deck.language);
        let export = move || {
            (
                to_csv(&language, &words),
                ranking::keys(&language, &words),
                language,
            )
        };
        let (csv, keys, language) = turn.run(export).await?;
        self.note_shown(actor.member, &language, &keys).await?;
        csv.map_err(Error::fault)
    }
}

fn lessons_of(syllabus: &Syllabus, locale: Locale) -> DeckLessons {
    if syllabus.is_unnamed() {
        return DeckLessons::Runs(syllabus.lessons.len());
    }
    let lessons = syllabus.lessons.iter();
    DeckLessons::Named(
        lessons
            .map(|lesson| (lesson.label(locale), lesson.words.len()))
            .collect(),
    )
}
