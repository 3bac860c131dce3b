//! Reads `latin.txt`.

use std::str::FromStr;

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::{Letter, Romanisation, Rule, Step, Table};

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct RuleError {
    line: usize,
    problem: String,
}

#[derive(Default)]
struct Parser {
    rules: Romanisation,
    /// Of the tables so far. The last is being read.
    names: Vec<String>,
    is_in_ignored: bool,
}

impl FromStr for Romanisation {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = DecomposingNormalizerBorrowed::new_nfd().normalize(text);
        let mut parser = Parser::default();
        for (index, line) in text.lines().enumerate() {
            // A dotted circle only carries a mark, so that the file can be read.
            let read = parser.read(line.replace('◌', "").trim());
            read.map_err(|problem| RuleError {
                line: index + 1,
                problem,
            })?;
        }
        if parser.names.last().is_none_or(|name| name != "word") {
            return Err(RuleError {
                line: text.lines().count(),
                problem: "the last table must be [word]".into(),
            });
        }
        Ok(parser.rules)
    }
}

impl Parser {
    fn read(&mut self, line: &str) -> Result<(), String> {
        let heading = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        match heading {
            Some("ignored") => self.is_in_ignored = true,
            Some(name) => {
                self.is_in_ignored = false;
                self.names.push(name.to_owned());
                self.rules.tables.push(Table::default());
            }
            None if line.is_empty() || line.starts_with('#') => {}
            None if self.is_in_ignored => {
                let characters = line.chars().filter(|c| !c.is_whitespace());
                self.rules.ignored.extend(characters);
            }
            None => self.read_rules(line)?,
        }
        Ok(())
    }

    fn read_rules(&mut self, line: &str) -> Result<(), String> {
        let (forms, spelt) = line.split_once('=').ok_or("a rule is `written = spelt`")?;
        for written in forms.split_whitespace() {
            let rule = self.rule(if written == "-" { "" } else { written }, spelt)?;
            let table = self.rules.tables.last_mut();
            table.ok_or("a rule must follow a [table]")?.add(rule);
        }
        Ok(())
    }

    /// Cut at its braces, each side is text and a table's name by turns.
    fn rule(&self, written: &str, spelt: &str) -> Result<Rule, String> {
        let written: Vec<&str> = written.split(['{', '}']).collect();
        let spelt: Vec<&str> = spelt.split(['{', '}']).collect();
        let names = |side: &[&str]| -> Vec<String> {
            side.iter()
                .skip(1)
                .step_by(2)
                .map(|name| name.to_string())
                .collect()
        };
        if written.len() != spelt.len() || names(&written) != names(&spelt) {
            return Err("both sides must name the same tables in the same order".into());
        }
        let mut rule = Rule::new();
        for (index, (written, spelt)) in written.into_iter().zip(spelt).enumerate() {
            if index % 2 == 1 {
                rule.push(Step::Table(self.earlier_table(written)?));
            } else {
                rule.extend(written_steps(written));
                rule.extend(spelt.split_whitespace().map(spelt_step));
            }
        }
        Ok(rule)
    }

    /// No table can name itself or a later one, so matching always ends.
    fn earlier_table(&self, name: &str) -> Result<usize, String> {
        let mut earlier = self.names.iter().take(self.names.len().saturating_sub(1));
        let index = earlier.position(|known| known == name);
        index.ok_or_else(|| format!("{{{name}}} is not an earlier table"))
    }
}

fn written_steps(text: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    for character in text.chars() {
        match (character, steps.last_mut()) {
            ('^', _) => steps.push(Step::WordStart),
            ('$', _) => steps.push(Step::WordEnd),
            (_, Some(Step::Written(text))) => text.push(character),
            _ => steps.push(Step::Written(character.into())),
        }
    }
    steps
}

fn spelt_step(alternatives: &str) -> Step {
    Step::Spelt(alternatives.split('|').map(Letter::all_in).collect())
}

impl Table {
    fn add(&mut self, rule: Rule) {
        let first = match rule.as_slice() {
            [Step::Written(text), ..] | [Step::WordStart, Step::Written(text), ..] => {
                text.chars().next()
            }
            _ => None,
        };
        match first {
            Some(first) => self.by_first_character.entry(first).or_default().push(rule),
            None => self.others.push(rule),
        }
    }
}
