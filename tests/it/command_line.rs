//! The commands that make and read files.

use std::io::Write;

use tempfile::TempDir;

use crate::harness::run;

pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

#[track_caller]
pub fn output(folder: &TempDir, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(
        output.status.success(),
        "{arguments}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn refusal(folder: &TempDir, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert_eq!(output.status.code(), Some(1), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn cells_and_guesses_answer_by_output_and_exit_code() {
    let folder = folder_with(&[]);
    assert_eq!(
        output(&folder, "cells --language my မြန်မာ ရေ"),
        "မြ|န်|မာ\nရေ\n"
    );
    assert_eq!(
        output(&folder, "cells --language ne --encoding preeti g]kfn"),
        "ने|पा|ल\n"
    );
    assert_eq!(
        [
            "cells -l es --guess arbol árbol",
            "cells -l es --guess ano año",
            "cells",
            "crossword -l en -o a.doc"
        ]
        .map(|call| run(&folder, call).status.code().unwrap()),
        [0, 1, 2, 2]
    );
    assert!(
        output(&folder, "languages")
            .lines()
            .any(|line| line.starts_with("ksw\t"))
    );
}

#[test]
fn anki_packages_and_workbooks_are_read() {
    let folder = folder_with(&[
        ("modern", include_bytes!("../cases/wordlists/modern.apkg")),
        ("legacy", include_bytes!("../cases/wordlists/legacy.apkg")),
        (
            "text",
            include_bytes!("../cases/wordlists/anki_notes_all.txt"),
        ),
        ("book", include_bytes!("../cases/wordlists/lesson.xlsx")),
        ("both.csv", b"apple,fruit\ndog,animal"),
    ]);
    for package in ["modern", "legacy"] {
        assert!(
            output(&folder, &format!("words {package} --json")).contains(r#""lesson":"Week 1""#)
        );
    }
    assert!(output(&folder, "words text").starts_with("도서관\tlibrary place with \"books\"\n"));
    assert_eq!(
        [
            output(&folder, "words modern"),
            output(&folder, "words legacy")
        ],
        [(); 2].map(|()| output(&folder, "words text"))
    );
    assert_eq!(
        output(&folder, "words book"),
        "မြန်မာ\ta country\nရေ\twater\nဆယ်\t10\n"
    );
    let doubt = String::from_utf8(run(&folder, "words both.csv").stderr).unwrap();
    assert!(doubt.contains("(2) fruit = apple"), "{doubt}");
    for option in ["--way 2", "--clue-column 1"] {
        assert!(output(&folder, &format!("words both.csv {option}")).starts_with("fruit\tapple"));
    }
    let json = output(&folder, "words both.csv --json");
    assert!(
        json.starts_with(r#"{"spelling":"apple","cells":["A","#),
        "{json}"
    );
    assert_eq!(
        output(&folder, "words both.csv --column 2"),
        "fruit\tapple\nanimal\tdog\n"
    );
}

fn zip_bomb(name: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(
        name,
        zip::write::SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    (0..101).for_each(|_| zip.write_all(&vec![0; 1 << 20]).unwrap());
    zip.finish().unwrap().into_inner()
}

/// The caps are far above what is needed. They catch work that grows faster than the file.
#[cfg(target_os = "linux")]
#[test]
fn files_at_and_past_the_limits_are_refused_within_a_cap_on_memory_and_time() {
    let filled = |start: &str, unit: &str| {
        (start.to_owned() + &unit.repeat((24 << 20) / unit.len())).into_bytes()
    };
    let cases = [
        (zip_bomb("collection.anki21"), "100 MB"),
        (zip_bomb("xl/sharedStrings.xml"), "100 MB"),
        (vec![b'a'; (25 << 20) + 1], "25 MB"),
        (filled("", "a\n"), "20000 words"),
        (filled("", "a;"), "20000 words"),
        (filled("", "a "), "30 cells"),
        (filled("a,b\n", ","), "not a word list"),
        (filled("[\"a\"", ",1"), "8 MB"),
        (filled("#html:true\n", "{{c1::?}}"), "no letters"),
        (filled("", &format!("ေရ:{}\n", "ေရ".repeat(140))), "16 MB"),
        (
            format!("ေရ:{}\n", "ေရ".repeat(140))
                .repeat(15_000)
                .into_bytes(),
            "2 MB",
        ),
        (
            format!("[{}0]", "{\"\":0},".repeat(1_000_000)).into_bytes(),
            "200000 values",
        ),
    ];
    for (bytes, cause) in cases {
        let folder = folder_with(&[("list", &bytes)]);
        let capped = "ulimit -d 400000 && ulimit -t 60 && exec \"$0\" words list";
        let output = std::process::Command::new("sh")
            .args(["-c", capped, env!("CARGO_BIN_EXE_crossglot")])
            .current_dir(&folder)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(cause),
            "expected {cause}: {said}"
        );
    }
}

#[test]
fn an_operator_adds_languages_and_alphabets_without_recompiling() {
    let folder = folder_with(&[
        ("crossglot.toml", include_bytes!("../../config/crossglot.example.toml")),
        ("languages/sq/language.toml", b"name = \"Albanian\"\ndigraphs = [\"SH\"]"),
        ("languages/sq/words.tsv", b"shi\train\npeshk\tfish\nishull\tisland"),
        (
            "alphabets.json",
            br#"{"alphabet_aliases": {"signs": ["maths"]}, "signs": {"ranges": [[60, 62], [43, 215, 247]]}}"#,
        ),
        ("sums.json", r#"{"language": "maths", "size": [5, 4], "words": "sums.txt"}"#.as_bytes()),
        ("sums.txt", "+×÷\n<<>".as_bytes()),
    ]);
    assert_eq!(
        output(&folder, "--config crossglot.toml cells -l Albanian peshk"),
        "P|E|SH|K\n"
    );
    assert!(
        output(&folder, "--config crossglot.toml crossword -l sq --key").contains("fish: peshk")
    );
    let search = output(&folder, "--config crossglot.toml wordsearch sums.json");
    assert!(
        search
            .lines()
            .skip(2)
            .take(4)
            .all(|row| row.split(' ').count() == 5 && row.chars().all(|c| "<=>+×÷ ".contains(c))),
        "{search}"
    );
    std::fs::write(folder.path().join("crossglot.toml"), "colour = 1").unwrap();
    assert!(refusal(&folder, "--config crossglot.toml languages").starts_with("crossglot.toml: "));
}

#[test]
fn a_call_that_cannot_do_what_it_says_is_told_so() {
    let folder = folder_with(&[]);
    let remarks = |call: &str| String::from_utf8(run(&folder, call).stderr).unwrap();
    assert!(remarks("wordsearch -l en --style mini").contains("--style does not apply"));
    assert!(remarks("crossword").contains("LIST|--language"));
    assert!(remarks("backup copy.db").contains("no database at crossglot.db"));
    let offers_style =
        |command: &str| output(&folder, &format!("{command} --help")).contains("--style");
    assert_eq!(["crossword", "wordsearch"].map(offers_style), [true, false]);
}

#[test]
fn a_refusal_writes_no_file() {
    let folder = folder_with(&[]);
    assert!(refusal(&folder, "crossword --language ko -o a.png -o a.puz").contains("Use .ipuz"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    assert!(
        output(
            &folder,
            "crossword --language tr --case lower --key --seed 1"
        )
        .lines()
        .nth(2)
        .unwrap()
        .chars()
        .all(|c| !c.is_uppercase())
    );
}

#[test]
fn no_file_that_is_read_is_overwritten() {
    let list = b"star: it twinkles\ntower: a tall building\n";
    let folder = folder_with(&[("lesson.txt", list), ("fill.txt", list)]);
    for call in [
        "crossword lesson.txt -o a.png -o ./lesson.txt",
        "crossword -l en --dictionary fill.txt -o fill.txt",
    ] {
        assert!(refusal(&folder, call).contains("would destroy it"));
    }
    for name in ["lesson.txt", "fill.txt"] {
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), list);
    }
}

#[test]
fn an_option_or_a_word_that_is_not_honoured_is_named() {
    let folder = folder_with(&[("themes.txt", b"cat: a pet\nelephant: it has a trunk\n")]);
    let remarks = |call: &str| String::from_utf8(run(&folder, call).stderr).unwrap();
    let told = remarks("crossword -l en --key --versions 2 -o a.ipuz -o a.pdf");
    assert_eq!(
        told,
        "--key does not apply to a.ipuz.\n--versions does not apply to a.ipuz.\n"
    );
    assert!(output(&folder, "crossword a.ipuz --title Friday").starts_with("Friday\n"));
    let told = remarks("crossword themes.txt -l en --style mini --seed 1");
    assert!(told.contains("no place in the grid: elephant"), "{told}");
}

#[test]
fn a_page_with_its_fonts_stays_under_400_kb() {
    let rare =
        |from: u32, count| -> String { (from..from + count).filter_map(char::from_u32).collect() };
    let line = |index: u32| {
        format!(
            "{}\t{}\n",
            rare(0x4E00 + 2 * index, 3),
            rare(0x7000 + 99 * index, 99)
        )
    };
    let list: String = (0..40).map(line).collect();
    let folder = folder_with(&[("han.txt", list.as_bytes())]);
    for words in [
        "han.txt -l zh",
        "-l my --lesson 6 --clues hi",
        "-l ko-jamo --clues pictures",
    ] {
        output(&folder, &format!("crossword {words} --seed 1 -o a.html"));
        let page = std::fs::read_to_string(folder.path().join("a.html")).unwrap();
        assert!(
            page.contains("@font-face") && page.len() < 400_000,
            "{words}: {}",
            page.len()
        );
    }
}
