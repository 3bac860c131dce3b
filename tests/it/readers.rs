//! Other people's readers open what we write.

use std::process::Command;

use crate::harness::run;

#[test]
#[ignore = "needs pdftotext, and the packages of tests/readers/requirements.txt"]
fn independent_readers_open_our_files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("latin.txt"),
        "niño:A <small> boy; oso polar:Arctic bear; sol:Day star",
    )
    .unwrap();
    std::fs::write(
        folder.path().join("wide.txt"),
        "star:별; arrow:Shot from a bow",
    )
    .unwrap();
    for call in [
        "crossword latin.txt --language es --seed 1 --key -o latin.ipuz -o latin.puz -o latin.pdf",
        "crossword wide.txt --language en --seed 1 -o wide.puz",
        "crossword --language hi --seed 1 -o hindi.ipuz",
        "wordsearch --language ko --seed 1 --show words --paper letter -o search.ipuz -o search.pdf",
    ] {
        assert!(run(&folder, call).status.success(), "{call}");
    }
    let script = format!("{}/tests/readers/check.py", env!("CARGO_MANIFEST_DIR"));
    assert!(
        Command::new("python3")
            .arg(script)
            .current_dir(&folder)
            .status()
            .unwrap()
            .success()
    );
}
