//! A server's decks, and who may change one.

use serde::{Deserialize, Serialize};

use super::lists::{Read, read_surely};
use super::{Actor, Deck, GameRequest, Host, Origin, Result};
use crate::compose::admit;
use crate::id::DeckId;
use crate::language::Language;
use crate::limits::{
    DECK_WORDS, DECKS_IN_SERVER, HOME_DECK_MEGABYTES, LESSON_CHARACTERS, LIST_MEGABYTES, MEGABYTE,
    SERVER_DECK_MEGABYTES,
};
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::store::DeckWords;
use crate::text::{Word, without_bidi_controls};
use crate::vocabulary::Syllabus;
use crate::wordlist::{Distinct, WordList, abridged, too_much_text};

pub struct Added {
    pub deck: Deck,
    pub new_words: usize,
    /// Words that the deck had already, which now have the list's clue.
    pub updated_words: usize,
    pub replaced_words: usize,
    /// How many the deck has, or 0 if it names none.
    pub lessons: usize,
    pub notes: Vec<Phrase>,
    pub read: Read,
    pub addition: Addition,
}

/// What it takes to undo adding a list to a deck. It is stored with the request.
#[derive(Clone, Deserialize, Serialize)]
pub struct Addition {
    deck: DeckId,
    /// The list made the deck, and so chose its language.
    pub is_first: bool,
    /// The words that were there before, which come first.
    kept: usize,
    size: usize,
    /// Those of them that the list changed, as they were.
    changed: Vec<(usize, Word)>,
}

pub struct Removed {
    pub fed_a_daily: bool,
}

/// A deck's words after a list was added.
struct Merged {
    language: std::sync::Arc<Language>,
    words: DeckWords,
    size: usize,
    lessons: usize,
    /// The keys of the list's own words.
    added: Vec<String>,
    changed: Vec<(usize, Word)>,
    notes: Vec<Phrase>,
    read: Read,
}

impl Host {
    /// In order of name.
    pub async fn decks(&self, actor: &Actor) -> Result<Vec<Deck>> {
        Ok(self.store.decks(actor.place.server).await?)
    }

    pub async fn deck_named(&self, actor: &Actor, name: &str) -> Result<Deck> {
        let found = named(self.decks(actor).await?, name);
        Ok(found.ok_or_else(|| phrase!("unknown-deck", name = shorten(name, 60)))?)
    }

    pub async fn deck(&self, actor: &Actor, id: DeckId) -> Result<Deck> {
        let found = self
            .decks(actor)
            .await?
            .into_iter()
            .find(|deck| deck.id == id);
        Ok(found.ok_or_else(|| phrase!("deck-gone"))?)
    }

    /// Lets a front end refuse before a list is typed or a removal confirmed. A free name is anyone's.
    pub async fn check_may_change_deck(&self, actor: &Actor, name: &str) -> Result<()> {
        if Deck::name_key(name).is_empty() {
            return Err(phrase!("deck-needs-name").into());
        }
        match named(self.decks(actor).await?, name) {
            Some(deck) => check_may_change(actor, &deck),
            None => Ok(()),
        }
    }

    /// Makes the deck, adds to it, or `replaces` its words. An `earlier` reading of the list is undone.
    pub async fn add_to_deck(
        &self,
        actor: &Actor,
        name: &str,
        request: &GameRequest,
        replaces: bool,
        earlier: Option<&Addition>,
    ) -> Result<Added> {
        self.admit(actor)?;
        let Origin::Sheet(sheet) = request.origin.clone() else {
            return Err(phrase!("file-is-a-puzzle").into());
        };
        let server = actor.place.server;
        // The turn also keeps two additions in one server from overwriting each other.
        let turn = self.workers.turn(actor).await?;
        let mut hints = self.reading_hints(request, &*self.settings_at(&actor.place).await?)?;
        let existing = self.deck_to_add_to(actor, name).await?;
        let mut old_words = Vec::new();
        if earlier.is_some_and(|earlier| {
            existing.as_ref().map(|deck| (deck.id, deck.size)) != Some((earlier.deck, earlier.size))
        }) {
            return Err(phrase!("deck-changed").into());
        }
        let is_first = earlier.map_or(existing.is_none(), |earlier| earlier.is_first);
        if !is_first && let Some(deck) = existing.as_ref() {
            let language = self.lexicon.languages.get(&deck.language);
            if hints
                .language
                .is_some_and(|named| named.tag != language.tag)
            {
                return Err(
                    phrase!("deck-other-language", language = language.as_argument()).into(),
                );
            }
            hints.language = Some(language);
            if !replaces {
                old_words = self.store.deck_words(deck.id).await?;
            }
        }
        if let Some(earlier) = earlier {
            earlier.undo(&mut old_words);
        }
        let kept = old_words.len();
        let lexicon = self.lexicon.clone();
        let lesson = request.recipe.lesson.clone();
        let work = move || {
            merge(
                old_words,
                read_surely(&sheet, &lexicon, &hints)?,
                lesson,
                replaces,
            )
        };
        let Merged {
            language,
            words,
            size,
            lessons,
            added,
            changed,
            notes,
            read,
        } = turn.run(work).await??;
        let old_size = existing
            .as_ref()
            .filter(|_| earlier.is_none())
            .map_or(kept, |deck| deck.size);
        let is_new = existing.is_none();
        let deck = match existing {
            Some(deck) => Deck {
                size,
                language: language.tag.clone(),
                ..deck
            },
            None => Deck {
                id: DeckId(actor.request.0),
                server,
                name: without_bidi_controls(name),
                owner: actor.member,
                language: language.tag.clone(),
                size,
            },
        };
        let limit = if server.is_home() {
            HOME_DECK_MEGABYTES
        } else {
            SERVER_DECK_MEGABYTES
        };
        if self.store.bytes_beside(&deck).await? + words.bytes() > limit * MEGABYTE {
            return Err(phrase!("decks-too-big", limit = limit).into());
        }
        if is_new {
            self.cut_off_dailies(actor, name).await?;
        }
        self.store
            .note_contributor(server, deck.id, actor.member)
            .await?;
        self.note_shown(actor.member, &language, &added).await?;
        self.store.save_deck(&deck, words).await?;
        if let Some(name) = actor.known_name() {
            self.store.save_name(server, actor.member, name).await?;
        }
        let new_words = deck.size - kept;
        Ok(Added {
            addition: Addition {
                deck: deck.id,
                is_first,
                kept,
                size,
                changed,
            },
            read,
            deck,
            new_words,
            updated_words: added.len() - new_words,
            replaced_words: old_size - kept,
            lessons,
            notes,
        })
    }

    /// `None` if it would be a new one.
    async fn deck_to_add_to(&self, actor: &Actor, name: &str) -> Result<Option<Deck>> {
        let decks = self.decks(actor).await?;
        let is_full = decks.len() >= DECKS_IN_SERVER;
        let found = named(decks, name);
        match &found {
            Some(deck) => check_may_change(actor, deck)?,
            None if is_full => {
                return Err(phrase!("too-many-decks", limit = DECKS_IN_SERVER).into());
            }
            None => {}
        }
        Ok(found)
    }

    pub async fn remove_deck(&self, actor: &Actor, deck: &Deck) -> Result<Removed> {
        check_may_change(actor, deck)?;
        self.store.delete_deck(deck).await?;
        let fed = self.schedules_of_deck(deck.server, &deck.name).await?;
        Ok(Removed {
            fed_a_daily: !fed.is_empty(),
        })
    }
}

impl Addition {
    fn undo(&self, words: &mut Vec<Word>) {
        words.truncate(self.kept);
        for (index, before) in self.changed.iter().rev() {
            if let Some(word) = words.get_mut(*index) {
                word.clone_from(before);
            }
        }
    }
}

fn named_lessons(words: &[Word]) -> usize {
    let syllabus = Syllabus::of_list(words);
    if syllabus.is_unnamed() {
        0
    } else {
        syllabus.lessons.len()
    }
}

fn check_may_change(actor: &Actor, deck: &Deck) -> Result<()> {
    if deck.owner != actor.member && !actor.is_moderator() {
        return Err(phrase!("deck-not-yours", name = &deck.name).into());
    }
    Ok(())
}

fn named(decks: Vec<Deck>, name: &str) -> Option<Deck> {
    decks
        .into_iter()
        .find(|deck| Deck::name_key(&deck.name) == Deck::name_key(name))
}

/// A list that `replaces` a deck must be whole, or words would be lost. A `lesson` is given to all its words.
fn merge(
    words: Vec<Word>,
    list: WordList,
    lesson: Option<String>,
    replaces: bool,
) -> Result<Merged> {
    let read = Read::of(&list);
    let WordList {
        language,
        mut refused,
        mut notes,
        words: listed,
        ..
    } = list;
    let mut words = Distinct::new(&language, words);
    let (mut added, mut changed) = (Vec::new(), Vec::new());
    let lesson = lesson.map(|name| lesson_called(&name, &words.words));
    for mut word in listed {
        if let Some(lesson) = &lesson {
            word.lesson.clone_from(lesson);
        }
        if let Err(reason) = admit(&language, &word) {
            notes.push(reason);
            refused += 1;
            continue;
        }
        added.push(word.key(&language));
        match words.find(&word) {
            Some(_) if word.clue.is_empty() && word.lesson.is_empty() => {}
            Some(index) => {
                let old = &words.words[index];
                let updated = match word.clue.as_str() {
                    "" => Word {
                        lesson: word.lesson,
                        ..old.clone()
                    },
                    _ => with_details_of(word, old),
                };
                changed.push((index, std::mem::replace(&mut words.words[index], updated)));
            }
            None => words.push(word),
        }
    }
    let words = words.into_words();
    if replaces && refused > 0 {
        return Err(phrase!("deck-not-replaced")
            .with_details(abridged(notes))
            .into());
    }
    if added.is_empty() {
        return Err(phrase!("list-empty").with_details(abridged(notes)).into());
    }
    if words.len() > DECK_WORDS {
        return Err(phrase!("list-too-long", limit = DECK_WORDS).into());
    }
    let stored = DeckWords::new(&words)?;
    if stored.bytes() > LIST_MEGABYTES * MEGABYTE {
        return Err(too_much_text().into());
    }
    Ok(Merged {
        language,
        words: stored,
        size: words.len(),
        lessons: named_lessons(&words),
        added,
        changed,
        notes,
        read,
    })
}

/// `3` means the deck's own `Unit 3`, if it has one.
fn lesson_called(name: &str, words: &[Word]) -> String {
    let syllabus = Syllabus::of_list(words);
    let known = syllabus
        .lessons
        .iter()
        .find(|lesson| lesson.is_called(name));
    let own_name = known.and_then(|lesson| lesson.name(Locale::english()));
    own_name.unwrap_or_else(|| {
        shorten(
            &without_bidi_controls(name).replace(char::is_control, " "),
            LESSON_CHARACTERS,
        )
    })
}

/// A corrected clue must not cost a word its lesson or its example.
fn with_details_of(word: Word, old: &Word) -> Word {
    let or_old = |own: String, old: &String| if own.is_empty() { old.clone() } else { own };
    Word {
        example: or_old(word.example, &old.example),
        lesson: or_old(word.lesson, &old.lesson),
        gender: or_old(word.gender, &old.gender),
        plural: or_old(word.plural, &old.plural),
        part: or_old(word.part, &old.part),
        ..word
    }
}
