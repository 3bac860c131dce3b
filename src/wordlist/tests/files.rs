//! Workbooks, stored lists, and formats that are refused by name.

use super::*;
use crate::upload::{Upload, open};

fn sheet(bytes: &[u8]) -> Result<Sheet, Phrase> {
    match open(bytes, &LEXICON, None)? {
        Upload::List(sheet) => Ok(sheet),
        Upload::Puzzle(_) => panic!("a puzzle"),
    }
}

/// Each has a cover, and two sheets of words.
#[test]
fn the_sheets_of_a_workbook_are_its_lessons() {
    let files: [&[u8]; 2] = [
        include_bytes!("../../../tests/cases/wordlists/course.xls"),
        include_bytes!("../../../tests/cases/wordlists/course.ods"),
    ];
    for bytes in files {
        let read = |name: Option<&str>| {
            let hints = Hints {
                sheet: name.map(str::to_owned),
                ..Hints::default()
            };
            let words = sheet(bytes)?.read(&LEXICON, &hints)?.words;
            let entry = |word: &Word| format!("{}/{}={}", word.lesson, word.spelling, word.clue);
            Ok::<_, Phrase>(words.iter().map(entry).collect::<Vec<_>>().join(" "))
        };
        assert_eq!(
            read(None).unwrap(),
            "Food/사과=apple Food/소금=salt & spice Food/열=10 Town/학교=school Town/은행=bank"
        );
        assert_eq!(read(Some("town")).unwrap(), "/학교=school /은행=bank");
        assert!(
            read(Some("Sky"))
                .unwrap_err()
                .to_string()
                .ends_with("Cover, Food, Town")
        );
    }
}

/// A sheet for each style, with one word. The style `hidden` hides it.
fn ods(styles: &[&str]) -> Vec<u8> {
    let mut content = String::from(
        r#"<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
        <style:style style:name="shown"><style:table-properties table:display="true"/></style:style>"#,
    );
    for (number, style) in styles.iter().enumerate() {
        content += &format!(
            r#"<table:table table:name="Week {number}" table:style-name="{style}"><table:table-row>
            <table:table-cell><text:p>사과</text:p></table:table-cell>
            <table:table-cell><text:p>apple</text:p></table:table-cell>
            </table:table-row></table:table>"#
        );
    }
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    zip.start_file("content.xml", options).unwrap();
    std::io::Write::write_all(&mut zip, content.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_hidden_sheet_is_not_read() {
    let tables = container::ods::read(&ods(&["shown", "hidden", "shown"])).unwrap();
    let names: Vec<&str> = tables.iter().map(|table| table.name.as_str()).collect();
    assert_eq!(names, ["Week 0", "Week 2"]);
}

#[test]
fn a_workbook_at_the_limit_of_sheets_is_read_and_a_longer_one_refused() {
    let read = |sheets| container::ods::read(&ods(&vec!["shown"; sheets]));
    let most = limits::WORKBOOK_SHEETS;
    assert_eq!(read(most).unwrap().len(), most);
    assert!(matches!(read(most + 1), Err(why) if why.id == "file-too-many-sheets"));
}

#[test]
fn an_xls_file_that_repeats_a_long_string_is_refused_before_it_is_built() {
    let bytes = include_bytes!("../../../tests/cases/wordlists/repeats.xls");
    assert_eq!(sheet(bytes).unwrap_err().id, "file-unpacks-too-big");
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let cases: [(&[u8], &str); 7] = [
        (b"%PDF-1.7\n", "pdf"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "png"),
        (b"{\\rtf1 cat: a pet}", "RTF"),
        (b"<!DOCTYPE html><p>cat: a pet", "HTML"),
        (b"<?xml version='1.0'?><crossword-compiler>", "jpz"),
        (b"<ACROSS PUZZLE>\n<TITLE>", "Across Lite"),
        (
            b"Title: Small\n\nAT\nN#\n\nA1. Near ~ AT\n\nD1. One ~ AN",
            "xd",
        ),
    ];
    for (bytes, name) in cases {
        assert!(
            sheet(bytes).unwrap_err().to_string().contains(name),
            "{name}"
        );
    }
    assert!(sheet(b"BMW: a car\nMZ: a motorbike").is_ok());
}

#[test]
fn records_need_not_be_strict_json() {
    let text = "[\n  {word: 'gato', meaning: 'cat'},\n  {word: 'perro', meaning: 'dog'},\n]";
    assert_eq!(entries("es", text), ["gato=cat", "perro=dog"]);
    assert_eq!(
        Sheet::from_text(r#"[{"word": "gato""#).unwrap_err().id,
        "file-bad-json"
    );
}

#[test]
fn a_list_that_the_first_release_kept_is_read() {
    let kept = r#"{"rows": [{"line": 1, "fields": ["cat", "a pet"]}], "shape": "typed", "headings": [], "settings": {"chosen_sheet": null}}"#;
    let sheet: Sheet = serde_json::from_str(kept).unwrap();
    let word = sheet
        .read(&LEXICON, &Hints::default())
        .unwrap()
        .words
        .remove(0);
    assert_eq!([word.spelling, word.clue], ["cat", "a pet"]);
}

#[test]
fn a_damaged_xls_file_is_refused() {
    let bytes = include_bytes!("../../../tests/cases/wordlists/damaged.xls");
    assert_eq!(sheet(bytes).unwrap_err().id, "file-damaged");
}
