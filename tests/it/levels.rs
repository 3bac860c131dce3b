//! `crossglot levels`.

use serde_json::Value;
use tempfile::TempDir;

use crate::command_line::{folder_with, output, refusal};

fn read(folder: &TempDir, name: &str) -> String {
    std::fs::read_to_string(folder.path().join("site").join(name)).unwrap()
}

fn listed(folder: &TempDir, field: &str) -> Vec<Value> {
    let index: Value = serde_json::from_str(&read(folder, "index.json")).unwrap();
    let levels = index["levels"].as_array().unwrap();
    levels.iter().map(|level| level[field].clone()).collect()
}

#[test]
fn levels_differ_rise_and_can_be_added_to() {
    let folder = folder_with(&[]);
    output(&folder, "levels --count 3 --out site --language ko");
    let old = ["003.ipuz", "002.html"].map(|name| read(&folder, name));
    output(&folder, "levels --count 5 --out site --language ko");
    assert_eq!(
        ["003.ipuz", "002.html"].map(|name| read(&folder, name)),
        old
    );
    assert_eq!(listed(&folder, "words"), [5, 6, 7, 8, 9]);
    assert!(read(&folder, "003.html").contains("004.html"));
    assert!(read(&folder, "index.html").contains("005.html"));
}

#[test]
fn someones_own_files_are_not_overwritten() {
    for name in ["index.html", "002.html"] {
        let folder = folder_with(&[(&format!("site/{name}"), b"mine")]);
        assert!(refusal(&folder, "levels --count 2 --out site -l es").contains(name));
        assert_eq!(read(&folder, name), "mine");
        assert_eq!(
            std::fs::read_dir(folder.path().join("site"))
                .unwrap()
                .count(),
            1
        );
    }
}

#[test]
fn a_site_keeps_to_one_language_and_one_kind() {
    let folder = folder_with(&[]);
    output(&folder, "levels --count 1 --out site -l es");
    for other in ["-l de", "-l es --wordsearch"] {
        let told = refusal(&folder, &format!("levels --count 2 --out site {other}"));
        assert!(told.contains("Crossword · Spanish"), "{told}");
    }
    assert_eq!(listed(&folder, "number"), [1]);
}

#[test]
fn a_site_that_runs_out_of_puzzles_has_an_index_and_no_dead_link() {
    let folder = folder_with(&[("two.txt", b"cat: a pet\ncow: it moos\n")]);
    assert!(refusal(&folder, "levels two.txt --count 9 --out site").contains("no new puzzle"));
    let last = listed(&folder, "page").pop().unwrap();
    let last = last.as_str().unwrap();
    assert!(read(&folder, "index.html").contains(last));
    assert!(read(&folder, last).contains(r#""next":null"#));
}

#[test]
fn levels_follow_a_lists_lessons() {
    let list = "word,clue,lesson\ncat,a pet,Animals\ncow,it moos,Animals\nred,like blood,Colours\ngreen,like grass,Colours\ngrey,like ash,Colours\n";
    let folder = folder_with(&[("book.csv", list.as_bytes())]);
    let told = refusal(&folder, "levels book.csv --lesson 1 --count 3 --out site");
    assert!(told.contains("no lesson left for level 3"), "{told}");
    assert_eq!(
        listed(&folder, "lesson"),
        ["Lesson 1 · Animals", "Lesson 2 · Colours"]
    );
    assert_eq!(listed(&folder, "words"), [2, 3]);
}

#[test]
fn a_site_goes_on_from_the_lesson_that_is_named_and_can_be_renamed() {
    let folder = folder_with(&[]);
    for more in [
        "1 --count 1",
        "1 --count 2",
        "7 --count 3",
        "7 --count 3 --title Clase",
    ] {
        output(&folder, &format!("levels -l es --out site --lesson {more}"));
    }
    let number = |label: Value| {
        label
            .as_str()
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        Vec::from_iter(listed(&folder, "lesson").into_iter().map(number)),
        ["1", "2", "7"]
    );
    assert!(read(&folder, "index.html").contains("Clase"));
}
