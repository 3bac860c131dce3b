use rayon::prelude::*;

use super::*;
use crate::language::Folder;
use crate::typeset;

#[test]
fn every_shipped_word_cuts_and_shapes_and_no_clue_holds_its_answer() {
    let lexicon = Lexicon::new(Languages::built_in());
    let languages: Vec<_> = lexicon.languages.all().cloned().collect();
    let faults_in = |language: &Arc<Language>| {
        let vocabulary = lexicon.vocabulary(language);
        let mut faults = Vec::new();
        let mut cells = std::collections::BTreeMap::new();
        for term in &vocabulary.terms {
            let unfair = [term.spelling, term.lemma()]
                .iter()
                .any(|answer| gives_away(language, term.clue, answer));
            let undrawable =
                typeset::first_uncovered(&[term.spelling, term.clue, term.picture].concat())
                    .is_some();
            match term.word(language) {
                Some(word)
                    if !unfair
                        && !undrawable
                        && term.topics().all(|topic| TOPICS.contains(&topic)) =>
                {
                    cells.extend(word.cells.into_iter().map(|cell| (cell, term.spelling)));
                }
                _ => faults.push(format!("{} {}: {}", language.tag, term.spelling, term.clue)),
            }
        }
        // The language's own name and alphabet stand in where it has no vocabulary.
        cells.extend(
            text::cut(language, &language.native)
                .cells
                .into_iter()
                .map(|cell| (cell, "its name")),
        );
        cells.extend(
            language
                .alphabet
                .iter()
                .map(|symbol| (symbol.to_string(), "its alphabet")),
        );
        cells.extend(
            language
                .digits
                .chars()
                .map(|digit| (digit.to_string(), "its digits")),
        );
        let broken = cells
            .iter()
            .filter(|(cell, _)| typeset::line(cell, &language.tag).is_broken());
        faults.extend(
            broken.map(|(cell, word)| format!("{} {word}: {cell} does not shape", language.tag)),
        );
        faults
    };
    let faults: Vec<String> = languages.par_iter().flat_map(faults_in).collect();
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults.join("\n")
    );
}

#[test]
fn a_clue_comes_in_the_readers_language_or_as_a_picture() {
    let lexicon = Lexicon::new(Languages::built_in());
    let korean = lexicon.languages.get("ko");
    let clue = |clues: &str| {
        let term = *lexicon.vocabulary(&korean).find("코끼리").unwrap();
        Cluer::new(
            &lexicon,
            lexicon.vocabulary(&korean),
            &Clues::find(&lexicon, clues).unwrap(),
        )
        .word(&term)
        .unwrap()
        .clue
    };
    assert!(clue("en").ends_with("elephant"));
    assert!(clue("ru").ends_with("слон"));
    assert_eq!([clue("pictures"), clue("ko")], ["🐘", "🐘"]);
}

#[test]
fn an_operators_dictionaries_join_the_vocabulary() {
    let mut languages = Languages::built_in();
    let mut converter = wiktextract::Converter::default();
    for line in [
        r#"{"word":"ajá","pos":"noun","lang_code":"yo","senses":[{"glosses":["hound"],"tags":["archaic"]},{"glosses":["dog."]}]}"#,
        r#"{"word":"rude","pos":"noun","lang_code":"yo","senses":[{"glosses":["fine"]}]}"#,
        r#"{"word":"rude","pos":"verb","lang_code":"yo","senses":[{"glosses":["bad"],"tags":["vulgar"]}]}"#,
        r#"{"word":"chien","pos":"noun","lang_code":"fr","senses":[{"glosses":["dog"]}]}"#,
    ] {
        converter.read_line(&languages.get("yo"), line).unwrap();
    }
    let words = vec!["omi\twater\r\n".to_owned(), converter.into_table()];
    languages
        .add_folder(
            "yo",
            Folder {
                words,
                ..Folder::default()
            },
        )
        .unwrap();
    let lexicon = Lexicon::new(languages);
    let vocabulary = lexicon.vocabulary(&lexicon.languages.get("yo"));
    let terms: Vec<_> = vocabulary
        .terms
        .iter()
        .map(|term| (term.spelling, term.clue))
        .collect();
    assert_eq!(terms, [("omi", "water"), ("ajá", "dog")]);
}

#[test]
fn an_excerpt_clues_its_words_as_the_whole_vocabulary_does() {
    let lexicon = Lexicon::new(Languages::built_in());
    for tag in ["en", "es"] {
        let language = lexicon.languages.get(tag);
        let whole = lexicon.vocabulary(&language);
        let words: Vec<&str> = whole
            .terms
            .iter()
            .step_by(200)
            .map(|term| term.spelling)
            .collect();
        let excerpt = lexicon.excerpt(&language, &words);
        assert!(excerpt.terms.len() < whole.terms.len() / 10);
        for word in words {
            let clued = |from: &Arc<Vocabulary>| {
                let cluer = Cluer::new(&lexicon, from.clone(), &Clues::English);
                cluer.word(from.find(word).unwrap()).unwrap().clue
            };
            assert_eq!(clued(&excerpt), clued(&whole));
        }
    }
}
