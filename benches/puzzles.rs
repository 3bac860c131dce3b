//! The generators, the list reader and the board, through the public API.

use crossglot::{Format, Level, Options, Puzzle, Style, Words};
use divan::Bencher;

const ENGLISH: &str = "monkey gorilla poodle raccoon tiger leopard horse donkey zebra buffalo camel giraffe mammoth hamster rabbit beaver koala panda otter skunk";
const KOREAN: &str = "원숭이 고릴라 강아지 여우 고양이 사자 호랑이 표범 얼룩말 사슴 돼지 염소 낙타 기린 코끼리 하마 토끼 다람쥐 박쥐 수달";

fn main() {
    divan::main();
}

fn list(language: &str) -> Words {
    let entries =
        if language == "ko" { KOREAN } else { ENGLISH }.replace(' ', ":a clue\n") + ":a clue";
    Words::read(entries.as_bytes(), Some(language)).unwrap()
}

/// Times `make` with a new seed in each run.
fn seeded(
    bencher: Bencher<'_, '_>,
    words: &Words,
    mut options: Options,
    make: fn(&Words, &Options) -> Result<Puzzle, crossglot::Error>,
) {
    bencher.bench_local(|| {
        options.seed += 1;
        make(words, &options).unwrap()
    });
}

#[divan::bench(args = ["en", "ko"], sample_count = 10)]
fn crossword_of_twenty_words(bencher: Bencher<'_, '_>, language: &str) {
    seeded(
        bencher,
        &list(language),
        Options::default(),
        Puzzle::crossword,
    );
}

#[divan::bench(args = ["en", "ko", "my"], sample_count = 30)]
fn crossword_from_the_vocabulary(bencher: Bencher<'_, '_>, language: &str) {
    seeded(
        bencher,
        &Words::built_in(language).unwrap(),
        Options::default(),
        Puzzle::crossword,
    );
}

#[divan::bench(args = [Style::Mini, Style::British, Style::American], sample_count = 20)]
fn symmetric_crossword(bencher: Bencher<'_, '_>, style: Style) {
    let mut options = Options::default();
    options.style = style;
    seeded(
        bencher,
        &Words::built_in("en").unwrap(),
        options,
        Puzzle::crossword,
    );
}

#[divan::bench(args = [10, 12, 15], sample_count = 10)]
fn word_search_of_twenty_words(bencher: Bencher<'_, '_>, side: usize) {
    let mut options = Options::default();
    (options.size, options.level) = (Some((side, side)), Some(Level::Hard));
    seeded(bencher, &list("en"), options, Puzzle::word_search);
}

#[divan::bench(args = [2_000, 20_000], sample_count = 10)]
fn read_a_deck(bencher: Bencher<'_, '_>, words: u32) {
    let syllable = |number: u32| char::from_u32(0xAC00 + number).unwrap();
    let deck: String = (0..words)
        .map(|number| {
            format!(
                "{}{}다,meaning {number}\n",
                syllable(number / 200),
                syllable(number % 200)
            )
        })
        .collect();
    bencher.bench_local(|| Words::read(deck.as_bytes(), Some("ko")).unwrap());
}

/// The worst case: 15x15 with every cell filled in.
#[divan::bench(args = ["American crossword", "Korean word search"])]
fn draw_and_encode_a_board(bencher: Bencher<'_, '_>, which: &str) {
    let mut options = Options::default();
    (options.style, options.size) = (Style::American, Some((15, 15)));
    let puzzle = if which.starts_with("American") {
        Puzzle::crossword(&Words::built_in("en").unwrap(), &options)
    } else {
        Puzzle::word_search(&list("ko"), &options)
    }
    .unwrap();
    println!(
        "({} KB)",
        puzzle.render_with_key(Format::Board).unwrap().len() / 1000
    );
    bencher.bench_local(|| puzzle.render_with_key(Format::Board));
}
