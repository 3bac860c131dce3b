//! A server's decks: finding one, adding to it, and who may.

use std::collections::HashMap;

use super::{GameRequest, Host, Origin, Result};
use crate::compose::admit;
use crate::game::MemberId;
use crate::language::Language;
use crate::limits::{DECK_WORDS, DECKS_IN_SERVER};
use crate::locale::{Phrase, phrase, shorten};
use crate::store::{Deck, Id};
use crate::text::Word;
use crate::wordlist::{WordList, abridged, to_csv};

pub struct Added {
    pub deck: Deck,
    pub new_words: usize,
    /// Words that the deck had already, which now have the list's clue.
    pub updated_words: usize,
    pub replaced_words: usize,
    pub notes: Vec<Phrase>,
}

impl Host {
    pub async fn find_deck(&self, server: Id, name: &str) -> Result<Option<Deck>> {
        Ok(named(self.store.decks(server).await?, name))
    }

    pub async fn deck(&self, server: Id, name: &str) -> Result<Deck> {
        Ok(self
            .find_deck(server, name)
            .await?
            .ok_or_else(|| phrase!("unknown-deck", name = shorten(name, 60)))?)
    }

    /// Makes the deck, adds to it, or `replaces` its words. `blank` says whose it would be if it is new.
    pub async fn add_to_deck(
        &self,
        blank: Deck,
        is_moderator: bool,
        order: &GameRequest,
        replaces: bool,
    ) -> Result<Added> {
        let Origin::Sheet(sheet) = order.origin.clone() else {
            return Err(phrase!("file-is-a-puzzle").into());
        };
        // The turn also keeps two additions in one server from overwriting each other.
        let turn = self.workers.turn(blank.server).await?;
        let decks = self.store.decks(blank.server).await?;
        let adder = blank.owner;
        let is_full = decks.len() >= DECKS_IN_SERVER;
        let mut hints = self.hints(order, &*self.settings(blank.server).await?)?;
        let (mut deck, old) = match named(decks, &blank.name) {
            None if is_full => {
                return Err(phrase!("too-many-decks", limit = DECKS_IN_SERVER).into());
            }
            None => (blank, Vec::new()),
            Some(deck) => {
                Self::check_may_change(&deck, adder, is_moderator)?;
                let language = self.lexicon.languages.get(&deck.language);
                if hints
                    .language
                    .replace(language.clone())
                    .is_some_and(|named| named.tag != language.tag)
                {
                    return Err(
                        phrase!("deck-other-language", language = language.as_argument()).into(),
                    );
                }
                let words = if replaces {
                    Vec::new()
                } else {
                    self.store.deck_words(&deck).await?
                };
                (deck, words)
            }
        };
        let (lexicon, before) = (self.lexicon.clone(), old.len());
        let merge = move || -> Result<_> {
            let WordList {
                language,
                mut words,
                mut notes,
            } = sheet.read(&lexicon, &hints)?;
            let listed = words.len() + notes.iter().filter(|note| note.id == "note-line").count();
            words.retain(|word| {
                admit(&language, word)
                    .map_err(|reason| notes.push(reason))
                    .is_ok()
            });
            if replaces && words.len() < listed {
                return Err(phrase!("deck-not-replaced")
                    .with_details(abridged(notes))
                    .into());
            }
            Ok((
                language.tag.clone(),
                words.len(),
                merged(&language, old, words),
                notes,
            ))
        };
        let (language, read, words, notes) = turn.run(merge).await??;
        if read == 0 {
            return Err(phrase!("list-empty").with_details(abridged(notes)).into());
        }
        if words.len() > DECK_WORDS {
            return Err(phrase!("list-too-long", limit = DECK_WORDS).into());
        }
        let replaced_words = if replaces { deck.size } else { 0 };
        (deck.language, deck.size) = (language, words.len());
        self.store.note_insider(deck.server, deck.id, adder).await?;
        self.store.save_deck(&deck, words).await?;
        Ok(Added {
            new_words: deck.size - before,
            updated_words: read - (deck.size - before),
            replaced_words,
            deck,
            notes,
        })
    }

    pub fn check_may_change(deck: &Deck, member: MemberId, is_moderator: bool) -> Result<()> {
        if deck.owner == member || is_moderator {
            Ok(())
        } else {
            Err(phrase!("deck-not-yours", name = &deck.name).into())
        }
    }

    pub async fn export_deck(&self, deck: &Deck) -> Result<Vec<u8>> {
        let turn = self.workers.turn(deck.server).await?;
        let words = self.store.deck_words(deck).await?;
        turn.run(move || to_csv(&words))
            .await?
            .map_err(|error| super::Error::Fault(error.into()))
    }
}

fn named(decks: Vec<Deck>, name: &str) -> Option<Deck> {
    decks
        .into_iter()
        .find(|deck| Deck::name_key(&deck.name) == Deck::name_key(name))
}

fn merged(language: &Language, mut words: Vec<Word>, more: Vec<Word>) -> Vec<Word> {
    let places: HashMap<String, usize> = words
        .iter()
        .enumerate()
        .map(|(index, word)| (word.key(language), index))
        .collect();
    for word in more {
        match places.get(&word.key(language)) {
            Some(&index) if !word.clue.is_empty() => words[index] = word,
            Some(_) => {}
            None => words.push(word),
        }
    }
    words
}
