//! Autocomplete, by the name of the option that is being typed.

use crate::discord::call::Call;
use crate::game::schedule;
use crate::host::{Deck, Error, Result};
use crate::locale::{phrase, shorten};
use crate::vocabulary::{Clues, CueKind, TOPICS, topic_name};

/// What to offer for a time zone before anything is typed.
const COMMON_ZONES: &str = "UTC America/Los_Angeles America/Chicago America/New_York America/Mexico_City America/Sao_Paulo Europe/London \
    Europe/Paris Europe/Berlin Europe/Moscow Africa/Cairo Africa/Lagos Africa/Nairobi Asia/Dubai Asia/Kolkata Asia/Yangon Asia/Bangkok \
    Asia/Jakarta Asia/Shanghai Asia/Seoul Asia/Tokyo Australia/Sydney";

/// Pairs of what is shown and what is sent.
pub async fn suggest(call: &Call) -> Result<Vec<(String, String)>> {
    let Some((option, typed)) = call.options.focused() else {
        return Ok(Vec::new());
    };
    let lexicon = &call.host().lexicon;
    let lower = typed.trim().to_lowercase();
    let same = |text: &str| (text.to_owned(), text.to_owned());
    let matches = |(shown, sent): &(String, String)| {
        shown.to_lowercase().contains(&lower) || sent.contains(&lower)
    };
    let languages = || {
        lexicon
            .languages
            .search(typed)
            .into_iter()
            .map(|language| (language.label(call.locale), language.tag.clone()))
    };
    let suggestions: Vec<(String, String)> = match option {
        "language" => languages().collect(),
        "clues" => {
            let pictures = call.locale.plain(&phrase!("choice-pictures"));
            let cues = CueKind::ALL.map(|kind| (kind.label(call.locale), kind.name().to_owned()));
            std::iter::once((pictures, Clues::PICTURES.to_owned()))
                .chain(cues)
                .filter(matches)
                .chain(languages())
                .collect()
        }
        "due" => {
            let days = call.host().suggest_due(&call.actor).await?;
            days.into_iter().filter(matches).collect()
        }
        "homework" => {
            let homework = call.host().suggest_homework(&call.actor).await?;
            homework.into_iter().filter(matches).collect()
        }
        "lesson" => lessons(call, typed).await?,
        "topic" => {
            let (lexicon, named) = (lexicon.clone(), call.options.owned("language"));
            let of_language = move || {
                Some(
                    lexicon
                        .vocabulary(lexicon.languages.named(&named?)?)
                        .topics(),
                )
            };
            let topics = call
                .host()
                .draw(of_language)
                .await?
                .unwrap_or(TOPICS.to_vec());
            topics
                .into_iter()
                .map(|topic| (topic_name(topic, call.locale), topic.to_owned()))
                .filter(matches)
                .collect()
        }
        "deck" | "name" => {
            let decks = call.host().decks(&call.actor).await?;
            decks
                .iter()
                .filter(|deck| Deck::name_key(&deck.name).contains(&Deck::name_key(typed)))
                .map(|deck| same(&deck.name))
                .collect()
        }
        "timezone" if lower.is_empty() => COMMON_ZONES.split(' ').map(same).collect(),
        "timezone" => schedule::zones_like(typed)
            .map(|zone| same(&zone))
            .collect(),
        "unblock" => call
            .host()
            .settings(call.actor.place.server)
            .await?
            .blocked
            .iter()
            .map(|word| same(word))
            .filter(matches)
            .collect(),
        _ => Vec::new(),
    };
    Ok(suggestions
        .into_iter()
        .filter(|(_, sent)| sent.chars().count() <= 100)
        .map(|(shown, sent)| (shorten(&shown, 100), sent))
        .collect())
}

async fn lessons(call: &Call, typed: &str) -> Result<Vec<(String, String)>> {
    let options = &call.options;
    // A list is not read until the command is sent.
    if (options.has("words") || options.has("file")) && !options.has("name") {
        return Ok(Vec::new());
    }
    let deck = options.text("deck").or(options.text("name"));
    let language = options.text("language");
    match call
        .host()
        .suggest_lessons(&call.actor, deck, language, typed)
        .await
    {
        // The deck or the language is mistyped, which the command will say.
        Err(Error::Refused(_)) => Ok(Vec::new()),
        suggestions => suggestions,
    }
}
