use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::game::tests::{ONE, TWO, game_of, play};
use crate::language::Languages;
use crate::puzzle::Direction::{Across, Down, DownAcross};
use crate::vocabulary::Lexicon;

fn read_picture(path: &str) -> bitmap::Bitmap {
    let mut decoder = ::png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
    decoder.set_transformations(::png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    bitmap::Bitmap {
        width: frame.width,
        height: frame.height,
        bytes,
    }
}

/// Holds a board against its picture in `tests/pictures/`. `UPDATE_PICTURES=1` writes them anew.
fn check_picture(name: &str, game: &Game) {
    let path = format!("{}/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"));
    let drawn = raster::paint(&grid::board(&game.view()), 0.6);
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(&path, png::encode(&drawn)).unwrap();
    }
    let wanted = read_picture(&path);
    assert_eq!(
        (drawn.width, drawn.height),
        (wanted.width, wanted.height),
        "{name}"
    );
    // Another processor may round an edge to the next shade.
    let changed = drawn
        .bytes
        .iter()
        .zip(&wanted.bytes)
        .filter(|(a, b)| a.abs_diff(**b) > 70)
        .count();
    assert_eq!(changed, 0, "{name} differs from {path}");
}

#[test]
fn boards_match_their_reference_pictures() {
    let pairs = [
        ("en", "star", "sun"),
        ("es", "ñandú", "ñu"),
        ("ko", "한국어", "한글"),
        ("ja", "がっこう", "がくせい"),
        ("my", "မြန်မာ", "မြင်း"),
        ("hi", "विद्यार्थी", "विज्ञान"),
        ("ta", "கொக்கு", "கொடி"),
        ("th", "น้ำแข็ง", "น้ำตา"),
        ("ar", "مدرسة", "موز"),
        ("he", "שלום", "שמש"),
    ];
    for (tag, across, down) in pairs {
        let length = |word| {
            crate::text::cut(&Languages::built_in().get(tag), word)
                .cells
                .len()
        };
        let mut game = game_of(
            tag,
            (length(across), length(down)),
            None,
            &[(across, 0, 0, Across), (down, 0, 0, Down)],
        );
        play(&mut game, ONE, across).unwrap();
        play(&mut game, TWO, down).unwrap();
        check_picture(tag, &game);
    }
    let mut search = game_of(
        "en",
        (4, 4),
        Some("X"),
        &[
            ("star", 0, 0, Across),
            ("sun", 0, 0, DownAcross),
            ("owl", 3, 0, Across),
        ],
    );
    play(&mut search, ONE, "star a1").unwrap();
    play(&mut search, TWO, "a1 c3").unwrap();
    check_picture("word-search", &search);
}

fn latin() -> Game {
    game_of(
        "es",
        (4, 3),
        None,
        &[("ni ño", 0, 0, Across), ("nos", 0, 0, Down)],
    )
}

fn reread(bytes: &[u8]) -> Result<Puzzle, Phrase> {
    let unverified = if puz::looks_like(bytes) {
        puz::read(bytes)
    } else {
        ipuz::read(&String::from_utf8_lossy(bytes))
    }?;
    static LEXICON: std::sync::LazyLock<Lexicon> =
        std::sync::LazyLock::new(|| Lexicon::new(Languages::built_in()));
    import::finish(unverified, &LEXICON, None)
}

#[test]
fn puzzle_files_read_back_as_they_were_written() {
    let search = game_of("my", (3, 2), Some("က"), &[("မြန်မာ", 0, 0, Across)]);
    for game in [latin(), search] {
        let read = reread(ipuz::write(&game.puzzle).as_bytes()).unwrap();
        assert_eq!(
            (&read.grid, &read.answers, &read.language),
            (
                &game.puzzle.grid,
                &game.puzzle.answers,
                &game.puzzle.language
            )
        );
    }
    let read = reread(&puz::write(&latin().puzzle).unwrap()).unwrap();
    assert_eq!(
        (
            &read.grid,
            &*read.answers[0].word.lengths,
            &*read.answers[0].word.clue
        ),
        (&latin().puzzle.grid, "2,2", "a clue")
    );
}

fn changed(change: impl Fn(&mut crate::puzzle::UnverifiedPuzzle)) -> Puzzle {
    let mut unverified = Puzzle::clone(&latin().puzzle).into();
    change(&mut unverified);
    Puzzle::try_from(unverified).unwrap()
}

#[test]
fn a_constructors_marks_are_kept_drawn_and_played() {
    let at = |row, column| [crate::puzzle::Position { row, column }].into();
    let puzzle = changed(|puzzle| {
        puzzle.extras = crate::puzzle::Extras {
            notes: "Look at the <rings> & more".into(),
            circled: at(0, 0),
            shaded: at(0, 2),
            given: at(1, 0),
        };
    });
    assert_eq!(
        reread(ipuz::write(&puzzle).as_bytes()).unwrap().extras,
        puzzle.extras
    );
    let through_puz = reread(&puz::write(&puzzle).unwrap()).unwrap();
    assert_eq!(
        (&through_puz.extras.notes, through_puz.extras.circled.len()),
        (&puzzle.extras.notes, 2)
    );
    let game = Game::new(Arc::new(puzzle), latin().language).replayed([]);
    check_picture("marks", &game);
    assert_eq!(
        game.judge(ONE, "nos", crate::text::Medium::Form, 0)
            .unwrap()
            .points,
        2
    );
    assert_eq!(
        game.view().cells_of(&game.view().clues[1]),
        [None, Some("O".into()), None]
    );
}

#[test]
fn a_puz_file_with_a_latin_1_grid_takes_any_clue() {
    for clue in ["It’s small", "아이"] {
        let bytes =
            puz::write(&changed(|puzzle| puzzle.answers[0].word.clue = clue.into())).unwrap();
        assert_eq!(
            (&*reread(&bytes).unwrap().answers[0].word.clue, bytes[0x18]),
            (clue, b'1')
        );
    }
}

#[test]
fn a_puz_file_is_read_with_its_quirks() {
    let written = puz::write(&changed(|puzzle| {
        puzzle.answers[1].word.clue = "<i>3<sup>2</sup></i> &amp; us".into()
    }))
    .unwrap();
    let rebus = [
        &b"GRBS\x0C\0\0\0\x02"[..],
        &[0; 12],
        b"RTBL\x07\0\0\0 1:ONE;\0",
    ]
    .concat();
    let mut bytes = [b"monday.puz\n", &written[..], &rebus].concat();
    // The last square of the solution.
    bytes[11 + 0x34 + 11] = b':';
    let word = &reread(&bytes).unwrap().answers[1].word;
    assert_eq!(
        (&*word.spelling, word.cells.len(), &*word.clue),
        ("ONEOS", 3, "3² & us")
    );
    let unsolved: Vec<u8> = written
        .iter()
        .enumerate()
        .map(|(at, &byte)| {
            if (0x34..0x40).contains(&at) && byte != b'.' {
                b'X'
            } else {
                byte
            }
        })
        .collect();
    assert!(
        reread(&unsolved)
            .unwrap_err()
            .to_string()
            .contains("solution")
    );
}

#[test]
fn each_part_of_a_linked_clue_names_them_all() {
    let mut file: serde_json::Value = serde_json::from_str(&ipuz::write(&latin().puzzle)).unwrap();
    file["clues"]["Across"][0]["continued"] =
        serde_json::json!([{ "direction": "Down", "number": 1 }]);
    let read = reread(file.to_string().as_bytes()).unwrap();
    assert!(
        read.answers
            .iter()
            .all(|answer| answer.word.clue == "1→ + 1↓: a clue")
    );
}

#[test]
fn what_a_format_cannot_hold_is_refused_by_name() {
    assert_eq!(
        puz::write(&game_of("ko", (2, 1), None, &[("사과", 0, 0, Across)]).puzzle)
            .unwrap_err()
            .id,
        "puz-cell-unfit"
    );
    let barred = ipuz::write(&latin().puzzle).replace(
        r#""puzzle":[[1,"#,
        r#""puzzle":[[{"cell":1,"style":{"barred":"T"}},"#,
    );
    assert!(
        reread(barred.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("bars between cells")
    );
}

#[test]
fn clue_numbers_can_be_read_at_the_height_that_discord_shows() {
    let game = game_of(
        "en",
        (15, 15),
        None,
        &[("cat", 0, 0, Across), ("cow", 0, 0, Down)],
    );
    let board = grid::board(&game.view());
    let sizes: Vec<f32> = board
        .items
        .iter()
        .filter_map(|item| match item.shape {
            scene::Shape::Text { size, .. } => Some(size * 350.0 / board.height),
            _ => None,
        })
        .collect();
    assert!(matches!(sizes[..], [pixels] if pixels >= 10.0), "{sizes:?}");
}

#[test]
fn a_worksheet_is_refused_past_a_page_for_a_clue_or_its_pages_in_all() {
    let pages = |clue: &str, copies: usize| {
        let mut view = latin().view();
        view.clues[0].text = clue.to_owned();
        view.clues = vec![view.clues[0].clone(); copies];
        let pages = worksheet::pages(&view, &[], ExportOptions::default(), None);
        pages.map(|pages| pages.len()).map_err(|refusal| refusal.id)
    };
    let longest = "語".repeat(crate::limits::CLUE_CHARACTERS);
    assert!(pages(&longest, 40).unwrap() > 5);
    assert_eq!(pages(&longest, 200), Err("print-too-long"));
    assert_eq!(pages(&"ဪ".repeat(300), 1), Err("print-clue-too-tall"));
}

#[test]
fn a_clue_stays_text_in_pages_and_ipuz() {
    let game = latin();
    let mut unverified = crate::puzzle::UnverifiedPuzzle::from(Puzzle::clone(&game.puzzle));
    unverified.answers[0].word.clue = "</script><b>{{title}} & co".into();
    unverified.title = "<i>".into();
    let puzzle = Arc::new(Puzzle::try_from(unverified).unwrap());
    let page = html::player(&puzzle, &game.language, &html::Links::default());
    assert!(page.contains(r"\u003c/script>\u003cb>{{title}} & co") && !page.contains("<i>"));
    assert_eq!(
        reread(ipuz::write(&puzzle).as_bytes()).unwrap().answers,
        puzzle.answers
    );
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_puzzle_file_is_refused_or_can_be_drawn(is_puz: bool, damage in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"\0\x01\xFF019#.,:\"[]{}A "[..])), 1..4)) {
        static GAME: std::sync::LazyLock<Game> = std::sync::LazyLock::new(latin);
        let mut bytes = if is_puz { puz::write(&GAME.puzzle).unwrap() } else { ipuz::write(&GAME.puzzle).into_bytes() };
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(puzzle) = reread(&bytes) {
            prop_assert!(!export(&Arc::new(puzzle), &GAME.language, Format::Text, ExportOptions::default()).unwrap().is_empty());
        }
    }
}
