//! The little words that may stand before an answer: articles, and English `to`.

use serde::Deserialize;

/// Groups of articles that can stand before the same word, such as `der ein`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Articles(Vec<String>);

impl Articles {
    /// The article that begins the text, and what follows it. `il/la` is one article.
    pub fn split<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let text = text.trim();
        let mut pieces = text.split_inclusive([' ', '\'', '’', '\u{A0}']);
        let (article, rest) = text.split_at(pieces.next()?.len());
        let is_split = self.is_article(article) && rest.chars().any(char::is_alphanumeric);
        is_split.then(|| (article.trim(), rest.trim()))
    }

    pub fn is_article(&self, text: &str) -> bool {
        !self.0.is_empty() && choices(text).all(|article| self.groups_of(&article).next().is_some())
    }

    /// Whether a word that takes one of these takes the other too.
    pub fn agree(&self, first: &str, second: &str) -> bool {
        let shares_group = |own: String| {
            let mut groups = self.groups_of(&own);
            groups.any(|group| choices(second).any(|other| holds(group, &other)))
        };
        choices(first).any(shares_group)
    }

    fn groups_of(&self, article: &str) -> impl Iterator<Item = &String> {
        self.0.iter().filter(move |group| holds(group, article))
    }
}

fn holds(group: &str, article: &str) -> bool {
    group.split(' ').any(|own| own == article)
}

fn choices(text: &str) -> impl Iterator<Item = String> {
    text.split('/')
        .map(|article| article.trim().to_lowercase().replace('’', "'"))
}
