//! The limits that users meet. Each refusal names the one that it enforces.

pub const FILE_MEGABYTES: usize = 25;
pub const UNPACKED_MEGABYTES: usize = 100;
pub const MEGABYTE: usize = 1 << 20;
pub const DECK_WORDS: usize = 20_000;
/// The text of a list as it is read, and of a deck as it is stored.
pub const LIST_MEGABYTES: usize = 16;
/// A list that waits on a button, compressed.
pub const PENDING_MEGABYTES: usize = 4;
pub const DECKS_IN_SERVER: usize = 200;
pub const SERVER_DECK_MEGABYTES: usize = 64;
/// Of the decks that a member keeps outside any server.
pub const HOME_DECK_MEGABYTES: usize = 8;
pub const JSON_VALUES: usize = 200_000;
/// Hidden sheets do not count.
pub const WORKBOOK_SHEETS: usize = 100;
pub const WORKSHEET_PAGES: usize = 12;
pub const PUZZLE_WORDS: usize = 60;
pub const CROSSWORD_SIDE: usize = 30;
/// One column for each letter from A to Z.
pub const WORD_SEARCH_SIDE: usize = 26;
pub const WORD_CELLS: usize = 30;
/// Of a clue, and of an example sentence.
pub const CLUE_CHARACTERS: usize = 300;
/// Of a lesson's name, and of a word's gender, plural or part of speech.
pub const LESSON_CHARACTERS: usize = 60;
/// Of the notes of a finished puzzle.
pub const NOTES_CHARACTERS: usize = 1000;
/// Longer than any word of [`WORD_CELLS`] cells, so longer text is never worth cutting.
pub const SPELLING_CHARACTERS: usize = 200;
pub const PUZZLES_A_MINUTE: usize = 10;
pub const BLOCKED_WORDS: usize = 500;
/// Of one message, and of one form or `/guess`. The rest are not judged.
pub const ANSWERS_IN_CHAT: usize = 20;
pub const ANSWERS_IN_FORM: usize = 200;
/// For each member in a game. After these, there is one more every [`SECONDS_A_WRONG_GUESS`].
pub const WRONG_GUESSES: i64 = 200;
pub const SECONDS_A_WRONG_GUESS: i64 = 15;
/// For each member and word.
pub const TRIES_WITH_TILES: usize = 3;
/// How far off homework may be due.
pub const HOMEWORK_DAYS: i64 = 90;
/// In a server.
pub const OPEN_HOMEWORKS: usize = 50;
/// For each member and round of a match, typed and with tiles together.
pub const TRIES_IN_ROUND: usize = 3;
pub const ROUND_SECONDS: std::ops::RangeInclusive<usize> = 5..=120;
/// Each has a colour.
pub const TEAMS: std::ops::RangeInclusive<usize> = 2..=6;
/// Of one puzzle, in one PDF.
pub const VERSIONS: usize = 30;
