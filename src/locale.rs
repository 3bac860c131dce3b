//! Every sentence that a user reads, as a [`Phrase`] that is put into words by a [`Locale`].
//!
//! The sentences live in `config/locales/<tag>.ftl`. A phrase also serves as the refusal of every
//! layer, so that an error reaches each reader in their own language.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "config/locales"]
struct Files;

/// Builds a [`Phrase`]: `phrase!("word-too-long", word = spelling, limit = 30)`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase::new($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use phrase;

/// A sentence that is not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
    /// Further lines, such as the words that were left out.
    details: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text that may come from a user, and is escaped for the medium.
    Text(String),
    /// Text that the program made, such as a mention.
    Markup(String),
    /// Text in each language of the interface, by its tag.
    Translated(BTreeMap<&'static str, String>),
    Number(i64),
    Phrase(Phrase),
}

impl Argument {
    pub fn translated(text: impl Fn(Locale) -> String) -> Self {
        Self::Translated(
            Locale::all()
                .map(|locale| (locale.tag(), text(locale)))
                .collect(),
        )
    }
}

impl Phrase {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self {
            id,
            arguments,
            details: Vec::new(),
        }
    }

    pub fn with_details(mut self, details: impl IntoIterator<Item = Phrase>) -> Self {
        self.details.extend(details);
        self
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Locale::english().plain(self))
    }
}

impl std::error::Error for Phrase {}

/// One language of the interface.
#[derive(Clone, Copy)]
pub struct Locale(&'static Catalogue);

struct Catalogue {
    tag: String,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en"));

static TRANSLATIONS: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut catalogues: Vec<Catalogue> = Files::iter()
        .filter_map(|name| name.strip_suffix(".ftl").map(Catalogue::new))
        .filter(|catalogue| catalogue.tag != ENGLISH.tag)
        .collect();
    catalogues.sort_by(|a, b| a.tag.cmp(&b.tag));
    catalogues
});

impl Locale {
    pub fn english() -> Self {
        Self(&ENGLISH)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(&*ENGLISH)
            .chain(TRANSLATIONS.iter())
            .map(Self)
    }

    /// The translation for a tag such as `es-419`, if there is one.
    pub fn find(tag: &str) -> Option<Self> {
        Self::all().find(|locale| tag.split('-').next() == Some(locale.tag()))
    }

    pub fn or_english(tag: &str) -> Self {
        Self::find(tag).unwrap_or_else(Self::english)
    }

    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    /// The phrase for a medium that has no markup.
    pub fn plain(self, phrase: &Phrase) -> String {
        self.format(phrase, str::to_owned)
    }

    pub fn format(self, phrase: &Phrase, escape: fn(&str) -> String) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &phrase.arguments {
            let value: FluentValue<'_> = match argument {
                Argument::Text(text) => escape(text).into(),
                Argument::Markup(markup) => markup.as_str().into(),
                Argument::Translated(texts) => {
                    escape(texts.get(self.tag()).map_or("", String::as_str)).into()
                }
                Argument::Number(number) => (*number).into(),
                Argument::Phrase(inner) => self.format(inner, escape).into(),
            };
            arguments.set(*name, value);
        }
        let details = phrase
            .details
            .iter()
            .map(|detail| format!("\n{}", self.format(detail, escape)));
        [self.sentence(phrase.id, Some(&arguments))]
            .into_iter()
            .chain(details)
            .collect()
    }

    /// A message without arguments, by an id that is put together at run time.
    pub fn label(self, id: &str) -> String {
        self.sentence(id, None)
    }

    /// What an option's value is called.
    pub fn choice(self, name: &str) -> String {
        self.label(&format!("choice-{name}"))
    }

    /// A message for a script to complete, with `{name}` for each of these arguments.
    pub fn with_gaps(self, id: &str, names: &[&str]) -> String {
        let gaps = names.iter().map(|&name| (name, format!("{{{name}}}")));
        self.sentence(id, Some(&gaps.collect()))
    }

    /// English stands in for a translation that is missing or broken.
    fn sentence(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let sentence = [self, Self::english()]
            .into_iter()
            .find_map(|locale| locale.own_sentence(id, arguments));
        debug_assert!(
            sentence.is_some(),
            "{id} and its arguments do not match the English catalogue"
        );
        sentence.unwrap_or_else(|| id.to_owned())
    }

    pub fn own_sentence(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = self.0.bundle.get_or_init(|| self.0.compile());
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

impl Catalogue {
    fn new(tag: &str) -> Self {
        Self {
            tag: tag.to_owned(),
            bundle: OnceLock::new(),
        }
    }

    fn compile(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
        // Isolation marks would show in terminals and break Discord's markup around a placeholder.
        bundle.set_use_isolating(false);
        let source = Files::get(&format!("{}.ftl", self.tag))
            .map(|file| String::from_utf8_lossy(&file.data).into_owned())
            .unwrap_or_default();
        let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

/// Cuts text to at most `limit` characters, ending in an ellipsis if any was lost.
pub fn shorten(text: &str, limit: usize) -> String {
    use unicode_segmentation::UnicodeSegmentation;
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |cluster: &&str| {
        used += cluster.chars().count();
        used < limit
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// The choice that stands for this value.
pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names
        .iter()
        .find(|(_, known)| *known == value)
        .map_or("", |(name, _)| name)
}

impl<T: AsRef<str> + ?Sized> From<&T> for Argument {
    fn from(text: &T) -> Self {
        Self::Text(text.as_ref().to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<i64> for Argument {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
