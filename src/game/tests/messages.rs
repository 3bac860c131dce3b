//! Cutting messages into answers, and telling them from chat.

use super::*;
use crate::compose::{Job, Recipe, compose};
use crate::vocabulary::Lexicon;

fn counted(game: &Game, message: &str) -> Vec<String> {
    let parts = game.sieve().parts(message, Medium::Chat).into_iter();
    parts
        .filter(|part| part.may_count)
        .map(|part| part.text)
        .collect()
}

#[test]
fn a_message_may_hold_several_answers() {
    let cases: [(Game, &str, &[&str]); 11] = [
        (ring(), " ||CAT|| ", &["CAT"]),
        (ring(), "cat, dog; web", &["cat", "web"]),
        (ring(), "cat\nweb", &["cat", "web"]),
        (ring(), "cat web", &["cat", "web"]),
        (ring(), "1a cat 3a web", &["1a cat", "3a web"]),
        (ring(), "my cat is on the web", &[]),
        (ring(), "is it that one?", &[]),
        (ring(), "cat, I have no idea", &[]),
        (search(), "a1, e1", &["a1, e1"]),
        (search(), "apple a1, ape a3", &["apple a1", "ape a3"]),
        (search(), "apple a1 ape a3", &["apple a1", "ape a3"]),
    ];
    for (game, message, answers) in cases {
        assert_eq!(counted(&game, message), answers, "{message}");
    }
}

#[test]
fn a_sieve_passes_whatever_the_game_would_answer() {
    let single = |tag, word| game_of(tag, (4, 2), None, &[(word, 0, 0, Across)]);
    let games = [
        ring(),
        search(),
        single("ko", "학교"),
        single("ja", "すし"),
        single("my", "မြန်မာ"),
    ];
    let texts =
        "cat|1a cat|apple|appel|ape a1|a1 e1|feline|hakgyo|학교|학고|sushi|スシ|ျမန္မာ|မြန်မာ";
    for game in games {
        let is_answered = |text: &&str| game.judge(ONE, text, Medium::Chat, 0) != Err(Miss::Wrong);
        let answered: Vec<&str> = texts.split('|').filter(is_answered).collect();
        assert!(answered.len() > 1);
        for text in answered {
            assert_eq!(counted(&game, text), [text]);
        }
    }
}

/// Each puzzle hears all the English lines, and those of its own language.
#[test]
fn ordinary_chat_is_seldom_close() {
    let lexicon = Lexicon::new(Languages::built_in());
    let chat = include_str!("../../../tests/cases/chat.tsv")
        .lines()
        .skip(1);
    let chat: Vec<(&str, &str)> = chat.filter_map(|row| row.split_once('\t')).collect();
    let (mut heard, mut close) = (0, Vec::new());
    for tag in "en es fr de pt ru ko ja zh hi ar th my".split(' ') {
        for seed in 0..3 {
            let job = Job {
                language: lexicon.languages.get(tag),
                recipe: Recipe {
                    kind: Kind::WordSearch,
                    ..Recipe::default()
                },
                seed,
                ..Job::default()
            };
            let game = Game::new(
                Arc::new(compose(&lexicon, &job).unwrap().puzzle),
                job.language,
            );
            for (_, line) in chat.iter().filter(|(own, _)| ["en", tag].contains(own)) {
                heard += 1;
                let is_close = |text: &String| {
                    matches!(game.judge(ONE, text, Medium::Chat, 0), Err(Miss::Close(_)))
                };
                if counted(&game, line).iter().any(is_close) {
                    close.push(format!("{tag}: {line}"));
                }
            }
        }
    }
    println!("{} of {heard} lines were close: {close:?}", close.len());
    assert!(close.len() * 1000 <= heard);
}

#[test]
fn talk_is_no_wrong_guess_and_a_barred_romanisation_is_named() {
    let miss = |strictness, text, medium| {
        let rules = Rules {
            strictness,
            ..Rules::default()
        };
        let sieve = game_of("ko", (4, 2), None, &[("학교", 0, 0, Across)])
            .with_rules(rules)
            .sieve();
        sieve.miss(&sieve.parts(text, medium)[0], medium)
    };
    assert_eq!(
        miss(Strictness::Lenient, "see you all later", Medium::Chat),
        None
    );
    assert_eq!(
        miss(Strictness::Lenient, "sagwa", Medium::Chat),
        Some(Miss::Wrong)
    );
    assert_eq!(
        miss(Strictness::Script, "hakgyo", Medium::Form),
        Some(Miss::NeedsScript)
    );
}
