//! Joins a page's template, script, sentences, data and fonts into one file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_quoted_attribute;
use regex::{Captures, Regex};
use rust_embed::Embed;
use serde_json::Value;

use crate::locale::Locale;
use crate::text::pattern;
use crate::typeset;

#[derive(Embed)]
#[folder = "src/render/web"]
struct Web;

const MOST_BYTES: usize = 400_000;
/// The gaps that a script's sentence may have, which the script fills.
const GAPS: [&str; 6] = ["word", "clue", "count", "total", "row", "column"];
/// The fields of a page's data that are never shown.
const UNSEEN: [&str; 2] = ["rules", "accepted"];
/// Those that the device's fonts must draw if a page would be too large.
const LESSER: [&str; 2] = ["clue", "notes"];

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{([\w-]+)\}\}"));
static SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\bsay\("([\w-]+)""#));

pub struct Page<'a> {
    /// Of its template, its style and the folder of its scripts.
    pub name: &'a str,
    pub title: &'a str,
    pub language: &'a str,
    pub locale: Locale,
}

impl Page<'_> {
    pub fn write(&self, mut data: Value) -> String {
        let script = self.script();
        let ids = SENTENCE
            .captures_iter(&script)
            .map(|found| found[1].to_owned());
        let sentences: BTreeMap<String, String> =
            ids.map(|id| (id.clone(), self.with_gaps(&id))).collect();
        data["text"] = serde_json::json!(sentences);
        let frame = self.fill(&script, &Value::Null, "");
        let with_fonts = |skipped: &[&str]| {
            let mut texts = vec![frame.as_str()];
            add_texts(&data, skipped, &mut texts);
            self.fill(&script, &data, &font_faces(texts))
        };
        let page = with_fonts(&UNSEEN);
        if page.len() < MOST_BYTES {
            return page;
        }
        with_fonts(&[UNSEEN, LESSER].concat())
    }

    fn script(&self) -> String {
        let folder = format!("{}/", self.name);
        let mut names: Vec<_> = Web::iter()
            .filter(|name| name.starts_with(&folder))
            .collect();
        names.sort();
        names.iter().map(|name| file(name)).collect()
    }

    fn with_gaps(&self, id: &str) -> String {
        self.locale.with_gaps(id, &GAPS)
    }

    /// In one pass, so that no text of a user's is ever read as a placeholder.
    fn fill(&self, script: &str, data: &Value, fonts: &str) -> String {
        let text = |text: &str| encode_quoted_attribute(text).into_owned();
        let fill = |placeholder: &Captures<'_>| match &placeholder[1] {
            "title" => text(self.title),
            "language" => text(self.language),
            "locale" => text(self.locale.tag()),
            "direction" if typeset::is_right_to_left(&self.locale.label("locale-name")) => {
                text("rtl")
            }
            "direction" => text("ltr"),
            "style" => file(&format!("{}.css", self.name)),
            "fonts" => fonts.to_owned(),
            "script" => script.to_owned(),
            "data" => data.to_string().replace('<', "\\u003c"),
            id => text(&self.locale.label(id)),
        };
        let template = file(&format!("{}.html", self.name));
        PLACEHOLDER.replace_all(&template, fill).into_owned()
    }
}

fn add_texts<'a>(data: &'a Value, skipped: &[&str], texts: &mut Vec<&'a str>) {
    match data {
        Value::String(text) => texts.push(text),
        Value::Array(items) => items
            .iter()
            .for_each(|item| add_texts(item, skipped, texts)),
        Value::Object(fields) => {
            let shown = fields
                .iter()
                .filter(|(name, _)| !skipped.contains(&name.as_str()));
            shown.for_each(|(_, field)| add_texts(field, skipped, texts));
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

/// They come before the device's own, since a phone may draw Burmese as Zawgyi.
fn font_faces(texts: Vec<&str>) -> String {
    let mut style = String::new();
    let mut names = Vec::new();
    for (index, font) in typeset::subsets(texts).iter().enumerate() {
        let bytes = BASE64_STANDARD.encode(font);
        style += &format!(
            "@font-face {{ font-family: own{index}; src: url(data:font/otf;base64,{bytes}); }}\n"
        );
        names.push(format!("own{index}"));
    }
    format!("{style}:root {{ --fonts: {}; }}", names.join(", "))
}

fn file(name: &str) -> String {
    Web::get(name)
        .map(|file| String::from_utf8_lossy(&file.data).into_owned())
        .unwrap_or_default()
}
