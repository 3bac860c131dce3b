//! Finds the title and the header above a list.

use std::sync::Arc;

use super::table::{self, TOP_ROWS};
use super::{Row, Shape};
use crate::language::{Language, Languages};
use crate::locale::Phrase;
use crate::text::zawgyi;

const ANSWER: &str = "word words answer answers term terms front vocab vocabulary expression spelling entry solution palabra palabras respuesta \
    mot mots réponse wort wörter begriff antwort palavra parola слово слова ответ 단어 낱말 정답 単語 答え 词语 单词 生词 汉字 hanzi kanji 漢字 \
    noun verb infinitive nomen substantiv infinitiv nom verbe infinitif sustantivo verbo infinitivo \
    答案 शब्द उत्तर كلمة الكلمة စကားလုံး စာလုံး ဝေါဟာရ အဖြေ คำศัพท์ từ";
const CLUE: &str = "clue clues hint definition definitions meaning meanings translation back question description gloss pista significado \
    definición traducción indice définition traduction sens hinweis bedeutung übersetzung erklärung dica definição tradução \
    перевод значение определение подсказка 뜻 의미 힌트 열쇠 문제 意味 ヒント カギ 意思 释义 线索 \
    अर्थ संकेत معنى المعنى التعريف အဓိပ္ပာယ် အဓိပ္ပါယ် အနက် သဲလွန်စ မေးခွန်း ความหมาย nghĩa";
const READING: &str = "reading readings pronunciation romanisation romanization transliteration transcription romaji pinyin furigana kana \
    yomi 読み よみ ふりがな 拼音 발음 lectura pronunciación транскрипция उच्चारण အသံထွက်";
const OTHER: &str = "id no no. # nr number index comment comments instructions render notes note tags tag example examples sentence level \
    lesson unit chapter topic category pos part type audio image picture date extra nº n° № 번호 비고 예문 番号 備考 例文 \
    week page article artikel artículo plural gender genus 품사 品詞 词性 序号 备注 例句 क्रम رقم စဉ် အမှတ်စဉ် နံပါတ် မှတ်ချက်";

#[derive(Clone)]
pub enum Heading {
    Answer,
    Clue,
    Reading,
    Language(Arc<Language>),
    /// A column that is known to be none of these.
    Other,
    Unknown,
}

#[derive(Default)]
pub struct Header(pub Vec<Heading>);

impl Header {
    pub fn language_of(&self, column: usize) -> Option<Arc<Language>> {
        match self.0.get(column)? {
            Heading::Language(language) => Some(language.clone()),
            _ => None,
        }
    }
}

/// The header, if there is one, and the rows of the list itself.
pub fn split<'a>(
    rows: &'a [Row],
    shape: Shape,
    languages: &Languages,
    notes: &mut Vec<Phrase>,
) -> (Header, &'a [Row]) {
    if shape == Shape::Inline {
        return (Header::default(), rows);
    }
    let titles = title_rows(rows, shape);
    let widest = rows.iter().map(Row::filled).max().unwrap_or(0);
    // Above a header, a short row or one set apart is a title whatever it looks like.
    let is_preamble = |index: usize| {
        index < titles
            || rows[index].filled() < widest
            || rows[index + 1].line > rows[index].line + 1
    };
    let candidates = (0..rows.len().saturating_sub(1).min(TOP_ROWS))
        .take_while(|&index| index == 0 || is_preamble(index - 1));
    let found = candidates
        .filter_map(|index| Some((index, as_header(&rows[index], widest, languages)?)))
        .next();
    let above_numbers = || {
        let index = table::row_above_numbers(rows, table::numbering(rows)?)?;
        // No known word proves it a header, so it is reported with the titles.
        Some((
            index + 1,
            index + 1,
            Header(
                rows[index]
                    .fields
                    .iter()
                    .map(|field| heading(field, languages))
                    .collect(),
            ),
        ))
    };
    let (skipped, first, header) = match found {
        Some((index, header)) => (index + usize::from(widest == 1), index + 1, header),
        None => above_numbers().unwrap_or((titles, titles, Header::default())),
    };
    notes.extend(rows[..skipped].iter().map(Row::as_heading));
    (header, &rows[first..])
}

fn title_rows(rows: &[Row], shape: Shape) -> usize {
    const MOST: usize = 4;
    let gap_after = |index: usize| {
        rows.get(index + 1)
            .is_some_and(|next| next.line > rows[index].line + 1)
    };
    let gaps = (0..rows.len()).filter(|&index| gap_after(index)).count();
    let is_clued = rows.iter().filter(|row| row.filled() > 1).count() * 2 > rows.len();
    let is_title = |index: usize| match &rows[index] {
        row if is_clued && row.filled() == 1 => {
            shape == Shape::Table
                || reads_like_title(row.field(0))
                || (gap_after(index) && gaps <= 2)
        }
        row => gap_after(index) && gaps <= 2 && reads_like_title(row.field(0)),
    };
    (0..rows.len().saturating_sub(2).min(MOST))
        .take_while(|&index| is_title(index))
        .count()
}

fn reads_like_title(text: &str) -> bool {
    text.split(' ').count() > 2 || text.contains(char::is_numeric)
}

/// One known name is not enough: `word: a unit of language` is an entry.
fn as_header(row: &Row, widest: usize, languages: &Languages) -> Option<Header> {
    let headings: Vec<Heading> = row
        .fields
        .iter()
        .map(|field| heading(field, languages))
        .collect();
    let count =
        |test: fn(&Heading) -> bool| headings.iter().filter(|heading| test(heading)).count();
    let known = count(|heading| !matches!(heading, Heading::Unknown));
    let same_language =
        matches!(&headings[..], [Heading::Language(a), Heading::Language(b)] if a.tag == b.tag);
    // 단어,word and Korean,한국어 are entries of a list about language.
    let is_translation = same_language
        || (row.filled() == 2
            && (count(|h| matches!(h, Heading::Answer)) == 2
                || count(|h| matches!(h, Heading::Clue)) == 2));
    let telling = count(|heading| {
        matches!(
            heading,
            Heading::Answer | Heading::Clue | Heading::Language(_)
        )
    });
    let is_header = match widest {
        1 => {
            count(|heading| matches!(heading, Heading::Answer)) == 1
                && (row.field(0).ends_with('s') || row.field(0).eq_ignore_ascii_case("word"))
        }
        _ => known >= 2 && telling > 0 && !is_translation,
    };
    is_header.then_some(Header(headings))
}

fn heading(field: &str, languages: &Languages) -> Heading {
    let name = if zawgyi::is_surely_zawgyi(field) {
        zawgyi::convert(field)
    } else {
        field.to_lowercase()
    };
    let words: Vec<&str> = name
        .split([' ', '_', '(', ')', ':', '*', '/'])
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() || words.len() > 3 {
        return Heading::Unknown;
    }
    let language = words
        .iter()
        .filter(|word| word.len() > 3 || words.len() == 1)
        .find_map(|word| languages.named(word));
    let is_in = |names: &str| {
        names
            .split(' ')
            .any(|known| known == words[0] || (language.is_some() && words.contains(&known)))
    };
    let named = [
        (READING, Heading::Reading),
        (OTHER, Heading::Other),
        (CLUE, Heading::Clue),
        (ANSWER, Heading::Answer),
    ];
    match (named.into_iter().find(|(names, _)| is_in(names)), language) {
        (Some((_, Heading::Answer)) | None, Some(language)) => Heading::Language(language.clone()),
        (Some((_, heading)), _) => heading,
        (None, None) => Heading::Unknown,
    }
}
