//! All the languages of an installation, and finding one by any of its names.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use icu_normalizer::DecomposingNormalizerBorrowed;
use include_dir::{Dir, include_dir};

use super::{Glossary, Language, Romanisation, alphabets};
use crate::locale::{Phrase, phrase, shorten};

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/config/languages");

pub static BUILT_IN: LazyLock<Languages> = LazyLock::new(Languages::built_in);

const RULES: &str = "language.toml";

#[derive(Clone)]
pub struct Languages {
    /// A built-in language's rules are read when it is first used.
    by_tag: BTreeMap<String, OnceLock<Arc<Language>>>,
    glossary: OnceLock<Glossary>,
}

/// What an operator's folder for one language holds.
#[derive(Default)]
pub struct Folder {
    pub rules: Option<String>,
    pub words: Vec<String>,
    pub blocked: Option<String>,
    pub romanisation: Option<Romanisation>,
}

impl Languages {
    pub fn built_in() -> Self {
        let by_tag = EMBEDDED
            .dirs()
            .filter(|folder| file_in(folder, RULES).is_some())
            .filter_map(|folder| folder.path().to_str())
            .map(|tag| (tag.to_owned(), OnceLock::new()))
            .collect();
        Self {
            by_tag,
            glossary: OnceLock::new(),
        }
    }

    fn insert(&mut self, language: Language) {
        self.by_tag
            .insert(language.tag.clone(), Arc::new(language).into());
        self.glossary.take();
    }

    pub fn glossary(&self) -> &Glossary {
        self.glossary.get_or_init(|| Glossary::new(self.all()))
    }

    fn known(&self, tag: &str) -> Option<&Arc<Language>> {
        let read = || {
            let rules = embedded(tag, RULES).and_then(|rules| toml::from_str(rules).ok());
            Arc::new(Language {
                tag: tag.into(),
                names: translated_names(tag),
                ..rules.unwrap_or_default()
            })
        };
        Some(self.by_tag.get(tag)?.get_or_init(read))
    }

    /// Adds a language, or adds to one that exists. Its rules, if given, replace the old ones.
    pub fn add_folder(&mut self, tag: &str, folder: Folder) -> Result<(), toml::de::Error> {
        let mut language = match &folder.rules {
            Some(rules) => Language {
                tag: tag.into(),
                ..toml::from_str(rules)?
            },
            None => Language::clone(&self.get(tag)),
        };
        if language.names.is_empty() {
            language.names = translated_names(tag);
        }
        if language.name.is_empty() {
            language.name = tag.into();
        }
        if language.native.is_empty() {
            language.native = language.name.clone();
        }
        language
            .extra_words
            .extend(folder.words.into_iter().map(Arc::from));
        language.extra_blocked.extend(folder.blocked.map(Arc::from));
        if let Some(rules) = folder.romanisation {
            language.romanisation = Some(Arc::new(rules)).into();
        }
        self.insert(language);
        Ok(())
    }

    /// Adds the alphabets that name no known language: a bare alphabet has no rules to offer.
    pub fn add_alphabets(&mut self, json: &str) -> Result<(), serde_json::Error> {
        for alphabet in alphabets::read(json)? {
            match self.named(&alphabet.tag) {
                Some(known) => {
                    let mut known = Language::clone(known);
                    known.aliases.extend(alphabet.aliases);
                    self.insert(known);
                }
                None => self.insert(alphabet),
            }
        }
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Language>> {
        self.by_tag.keys().filter_map(|tag| self.known(tag))
    }

    /// The language of a tag that was accepted earlier.
    pub fn get(&self, tag: &str) -> Arc<Language> {
        self.known(tag)
            .cloned()
            .unwrap_or_else(|| Arc::new(Language::unknown(tag)))
    }

    pub fn knows(&self, tag: &str) -> bool {
        self.by_tag.contains_key(tag)
    }

    /// A known language, by its tag, any of its names or an alias. A label is found by its first half.
    pub fn named(&self, name: &str) -> Option<&Arc<Language>> {
        self.known(name).or_else(|| {
            let name = loose(name.split(" · ").next().unwrap_or(name));
            self.all()
                .find(|language| names(language).any(|known| known == name))
        })
    }

    /// The language that a user means. Any well-formed tag is one, with safe defaults.
    pub fn find(&self, name: &str) -> Result<Arc<Language>, Phrase> {
        if let Some(language) = self.named(name) {
            return Ok(language.clone());
        }
        let parsed = name.trim().parse::<unic_langid::LanguageIdentifier>().ok();
        let Some(tag) = parsed.filter(|tag| tag.language.as_str().len() <= 3 && name.len() <= 35)
        else {
            return Err(phrase!("unknown-language", name = shorten(name, 40)));
        };
        let script = tag.script.as_ref().map(|script| script.as_str());
        let with_script =
            script.and_then(|script| self.named(&format!("{}-{script}", tag.language)));
        let base = self
            .named(tag.language.as_str())
            .filter(|base| script.is_none_or(|script| base.uses_script(script)));
        Ok(with_script
            .or(base)
            .cloned()
            .unwrap_or_else(|| self.get(&tag.to_string())))
    }

    pub fn find_given(&self, name: Option<&str>) -> Result<Option<Arc<Language>>, Phrase> {
        name.map(|name| self.find(name)).transpose()
    }

    /// The languages that match what has been typed so far, the closest first.
    pub fn search(&self, typed: &str) -> Vec<&Arc<Language>> {
        let typed = loose(typed);
        let closeness = |name: String| {
            [
                name == typed,
                name.starts_with(&typed),
                name.contains(&typed),
            ]
        };
        let rank = |language| {
            Some((
                names(language)
                    .filter_map(|name| closeness(name).iter().position(|is| *is))
                    .min()?,
                language,
            ))
        };
        let mut found: Vec<_> = self.all().filter_map(rank).collect();
        found.sort_by_key(|(rank, language)| {
            (*rank, language.file("words.tsv").is_none(), &language.name)
        });
        found.into_iter().map(|(_, language)| language).collect()
    }

    /// The language to assume for a list in this script.
    pub fn for_script(
        &self,
        script: Option<&str>,
        preferred: Option<&Arc<Language>>,
    ) -> Arc<Language> {
        let Some(script) = script else {
            return self.get("und");
        };
        let leads =
            |language: &&Arc<Language>| language.scripts.first().is_some_and(|own| own == script);
        let preferred = preferred
            .filter(|language| !language.scripts.is_empty() && language.uses_script(script));
        let main = || {
            self.all()
                .filter(leads)
                .find(|language| language.main_for_script)
        };
        preferred
            .or_else(main)
            .cloned()
            .unwrap_or_else(|| self.get("und"))
    }
}

impl Language {
    /// A file of this language's embedded folder.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        embedded(self.base_tag(), name)
    }
}

fn embedded(tag: &str, name: &str) -> Option<&'static str> {
    let mut folders = EMBEDDED.dirs();
    file_in(
        folders.find(|folder| folder.path().as_os_str() == tag)?,
        name,
    )
}

fn file_in(folder: &'static Dir<'static>, name: &str) -> Option<&'static str> {
    let mut files = folder.files();
    files
        .find(|file| file.path().ends_with(name))?
        .contents_utf8()
}

/// The tag's row of `names.tsv`, under the locales of its first row.
fn translated_names(tag: &str) -> BTreeMap<String, String> {
    let mut rows = include_str!("../../config/languages/names.tsv").lines();
    let is_own = |row: &&str| {
        row.strip_prefix(tag)
            .is_some_and(|rest| rest.starts_with('\t'))
    };
    let locales = rows.next().map(|row| row.split('\t'));
    let names = rows.find(is_own).map(|row| row.split('\t'));
    let pairs = locales
        .into_iter()
        .flatten()
        .zip(names.into_iter().flatten())
        .skip(1);
    pairs
        .filter(|(_, name)| !name.is_empty())
        .map(|(locale, name)| (locale.into(), name.into()))
        .collect()
}

pub(super) fn names(language: &Arc<Language>) -> impl Iterator<Item = String> {
    let own = [&language.tag, &language.name, &language.native];
    own.into_iter()
        .chain(&language.aliases)
        .chain(language.names.values())
        .map(|name| loose(name))
}

/// Without case or accents, so that `espanol` finds Español.
pub fn loose(name: &str) -> String {
    let decomposed = DecomposingNormalizerBorrowed::new_nfkd()
        .normalize(name.trim())
        .to_lowercase();
    decomposed
        .replace('_', "-")
        .chars()
        .filter(|c| !('\u{300}'..='\u{36F}').contains(c))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_folder_has_valid_rules() {
        let folders = EMBEDDED.dirs().filter_map(|folder| folder.path().to_str());
        for tag in folders.filter(|name| *name != "licenses") {
            let rules = toml::from_str::<Language>(embedded(tag, RULES).expect(tag));
            assert!(rules.is_ok(), "{tag}: {rules:?}");
            if let Some(Err(error)) = embedded(tag, "latin.txt").map(str::parse::<Romanisation>) {
                panic!("{tag}/latin.txt, {error}");
            }
        }
    }

    #[test]
    fn no_name_stands_for_two_languages() {
        let languages = Languages::built_in();
        for language in languages.all() {
            for label in crate::locale::Locale::all().map(|locale| language.label(locale)) {
                assert_eq!(languages.find(&label).unwrap().tag, language.tag, "{label}");
            }
        }
    }

    #[test]
    fn a_language_is_found_by_any_of_its_names() {
        let languages = Languages::built_in();
        let cases = [
            ("KO", "ko"),
            ("korean", "ko"),
            ("한국어", "ko"),
            ("Korean · 한국어", "ko"),
            ("espanol", "es"),
            ("영어", "en"),
            ("japonés", "ja"),
            ("အင်္ဂလိပ်", "en"),
            ("pt_BR", "pt"),
            ("zh-TW", "zh-Hant"),
            ("zh-Hant-TW", "zh-Hant"),
            ("hi-Latn", "hi-Latn"),
            ("yo", "yo"),
            ("hiragana", "ja-Hira"),
        ];
        for (name, tag) in cases {
            assert_eq!(languages.find(name).unwrap().tag, tag);
        }
        for name in ["klingon", "", "../en", "e"] {
            assert!(languages.find(name).is_err(), "{name}");
        }
    }
}
