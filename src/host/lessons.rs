//! Suggests lessons while a member types.

use super::secrets::Audience;
use super::{Actor, Host, Result};
use crate::locale::Locale;
use crate::vocabulary::Syllabus;

impl Host {
    /// Pairs of a label and a choice: the deck's lessons, or else those of the language's course.
    pub async fn suggest_lessons(
        &self,
        actor: &Actor,
        deck: Option<&str>,
        language: Option<&str>,
        typed: &str,
    ) -> Result<Vec<(String, String)>> {
        let locale = Locale::or_english(&actor.locale);
        let typed = typed.to_owned();
        if let Some(name) = deck {
            let deck = self.deck_named(actor, name).await?;
            let words = self.store.deck_words(deck.id).await?;
            return self
                .draw(move || Syllabus::of_list(&words).suggest(&typed, locale))
                .await;
        }
        let settings = self.settings_at(&actor.place).await?;
        let last = self
            .language_to_continue(actor, false, Audience::Member)
            .await?;
        let usual = last.as_deref().or(settings.language.as_deref());
        let name = language.or(usual).unwrap_or("en");
        let language = self.lexicon.languages.find(name)?;
        let lexicon = self.lexicon.clone();
        let suggest =
            move || Syllabus::of_course(&lexicon.vocabulary(&language)).suggest(&typed, locale);
        self.draw(suggest).await
    }
}
