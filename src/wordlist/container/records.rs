//! The tables in a JSON or YAML document. The entries may lie at any depth, so each depth is proposed.

use std::collections::BTreeMap;

use super::json::FileOptions;
use super::node::Node;
use crate::language::{Glossary, Role};
use crate::locale::{Phrase, shorten};
use crate::wordlist::table::{COLUMNS, FIELD_BYTES, ROWS, Row, Style, Table};

const DEPTH: usize = 6;

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Shape {
    /// `["cat: a pet", ["dog", "it barks"]]`
    Lines,
    /// `[{"word": "cat", "clue": "a pet"}]`
    Records,
    /// `{"cat": "a pet"}`
    Pairs,
    /// `{"cat": {"clue": "a pet"}}`
    KeyedRecords,
}

/// Values with their names.
type Fields = Vec<(String, String)>;

struct Finder<'a> {
    glossary: &'a Glossary,
    settings: &'a FileOptions,
    tables: BTreeMap<(usize, Shape), Table>,
}

/// A table that is past a limit comes as its refusal.
pub fn tables(
    root: &Node,
    settings: &FileOptions,
    glossary: &Glossary,
) -> Vec<Result<Table, Phrase>> {
    let mut finder = Finder {
        glossary,
        settings,
        tables: BTreeMap::new(),
    };
    finder.visit(root, 0, "");
    let finish = |((_, shape), table): ((usize, Shape), Table)| {
        let may_have_header = shape == Shape::Lines && table.header.len() > 2;
        let style = if may_have_header {
            Style::Grid
        } else {
            Style::Inline
        };
        let header = if shape == Shape::Lines {
            Vec::new()
        } else {
            table.header
        };
        Ok(Table {
            header,
            ..Table::new(table.rows, style)?
        })
    };
    finder.tables.into_iter().map(finish).collect()
}

impl Finder<'_> {
    fn visit(&mut self, node: &Node, depth: usize, lesson: &str) {
        let title = self.title(node);
        for (key, child) in node.children().filter(|_| depth <= DEPTH) {
            let (shape, fields) = self.entry(node, key, child);
            self.add((depth, shape), fields, lesson);
            match self.glossary.role(key) {
                Some(Role::Other | Role::Example) if depth > 0 => {}
                None if !key.is_empty() && title.is_none() && node.children().nth(1).is_some() => {
                    self.visit(child, depth + 1, key)
                }
                _ => self.visit(
                    child,
                    depth + 1,
                    title.filter(|_| depth > 0).unwrap_or(lesson),
                ),
            }
        }
    }

    /// What a record calls itself, if it may be a lesson that holds entries.
    fn title<'n>(&self, node: &'n Node) -> Option<&'n str> {
        let named = |is_name: &dyn Fn(&str) -> bool| {
            let mut names = node.children().filter(|(key, _)| is_name(key));
            names.find_map(|(_, value)| value.text())
        };
        named(&|key| self.glossary.role(key) == Some(Role::Lesson))
            .or_else(|| named(&|key| ["title", "name"].contains(&key)))
    }

    fn entry(&self, parent: &Node, key: &str, child: &Node) -> (Shape, Fields) {
        let numbered = |values: Vec<String>| {
            (0..)
                .map(|place: usize| place.to_string())
                .zip(values)
                .collect()
        };
        let mut fields = Fields::new();
        match (parent, child) {
            (Node::Map(_), Node::Map(_)) => {
                fields.push((String::new(), key.to_owned()));
                self.flatten(child, "", &mut fields);
                (Shape::KeyedRecords, fields)
            }
            (Node::Map(_), _) => (Shape::Pairs, numbered(vec![key.to_owned(), joined(child)])),
            (_, Node::Map(_)) => {
                self.flatten(child, "", &mut fields);
                (Shape::Records, fields)
            }
            (_, Node::Text(text)) => (Shape::Lines, numbered(self.settings.split(text))),
            (_, Node::List(items)) => (
                Shape::Lines,
                numbered(items.iter().take(COLUMNS).map(joined).collect()),
            ),
        }
    }

    /// An inner record's fields are named by their path. Of a list of them, the first stands for all.
    fn flatten(&self, node: &Node, path: &str, fields: &mut Fields) {
        for (key, value) in node.children().take(2 * COLUMNS) {
            let name = shorten(format!("{path} {key}").trim(), 60);
            let holds_entries =
                matches!(self.glossary.role(key), Some(Role::Answer | Role::Lesson));
            match value {
                _ if fields.len() >= COLUMNS => break,
                Node::Map(_) => self.flatten(value, &name, fields),
                Node::List(items) if matches!(items.first(), Some(Node::Map(_))) => {
                    if !holds_entries {
                        self.flatten(&items[0], &name, fields);
                    }
                }
                _ => fields.push((name, joined(value))),
            }
        }
    }

    fn add(&mut self, place: (usize, Shape), fields: Fields, lesson: &str) {
        let table = self.tables.entry(place).or_default();
        if table.rows.len() > ROWS {
            return;
        }
        let mut row = Row::new(table.rows.len() + 1, Vec::new());
        row.lesson = shorten(lesson, crate::limits::LESSON_CHARACTERS);
        for (name, value) in fields {
            let known = table.header.iter().position(|known| *known == name);
            let column = known.unwrap_or(table.header.len());
            if column < COLUMNS {
                if known.is_none() {
                    table.header.push(name);
                }
                row.fields
                    .resize(row.fields.len().max(column + 1), String::new());
                row.fields[column] = value;
            }
        }
        table.rows.push(row);
    }
}

/// A scalar, or a list's scalars with commas between.
fn joined(node: &Node) -> String {
    let items = node.children().filter_map(|(_, item)| item.text());
    let texts: Vec<&str> = node.text().into_iter().chain(items).take(COLUMNS).collect();
    let text = texts.join(", ");
    text[..text.floor_char_boundary(FIELD_BYTES)].to_owned()
}
