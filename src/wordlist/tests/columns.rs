//! Which side holds the answers, and when the reader asks.

use super::*;

#[test]
fn only_the_entries_that_have_their_clue_first_are_turned_round() {
    let text = "사과:apple; 학교:school; 고양이:cat; 호랑이:tiger; river:flows";
    assert_eq!(
        entries("en", text),
        [
            "apple=사과",
            "school=학교",
            "cat=고양이",
            "tiger=호랑이",
            "river=flows"
        ]
    );
    assert!(
        notes("en", text).contains("clues seem to come first")
            && !notes("ko", text).contains("come first")
    );
}

#[test]
fn columns_that_cannot_be_told_apart_are_asked_about() {
    let text = "apple,fruit\ndog,animal\nrose,flower";
    let list = read("en", text).unwrap();
    assert_eq!(
        (list.likely_ways, list.ways[1].first()),
        (2, "fruit = apple")
    );
    assert_eq!(read("en", &text.replace(',', ": ")).unwrap().likely_ways, 1);
    let chosen = Sheet::from_text(text).unwrap().read(
        &LEXICON,
        &Hints {
            column: Some(1),
            ..Hints::default()
        },
    );
    assert_eq!(chosen.unwrap().words[0].spelling, "fruit");
    assert_eq!(
        entries("es", "cat,gato\ndog,perro\nhouse,casa")[0],
        "gato=cat"
    );
}

#[test]
fn an_english_list_is_turned_for_foreign_words_but_not_for_rare_ones() {
    assert_eq!(
        entries("en", "gato - cat\nperro - dog\nventana - window")[0],
        "cat=gato"
    );
    assert_eq!(
        entries("en", "Smaug - dragon\nFrodo - hero\nMordor - land")[0],
        "Smaug=dragon"
    );
    assert_eq!(entries("en", "water: H2O\nmethane: CH4")[0], "water=H2O");
}

#[test]
fn an_unlikely_choice_of_columns_is_offered_and_obeyed() {
    let text = "perro,dog\ngato,cat\ncasa,house\nlibro,book";
    assert_eq!(read("es", text).unwrap().ways[1].first(), "dog = perro");
    let hints = Hints {
        language: Some(LEXICON.languages.get("es")),
        column: Some(1),
        ..Hints::default()
    };
    let words = Sheet::from_text(text)
        .unwrap()
        .read(&LEXICON, &hints)
        .unwrap()
        .words;
    assert_eq!(
        Preview::new(&words).text(),
        "dog = perro · cat = gato · house = casa"
    );
}

#[test]
fn common_words_after_an_article_are_the_clues_of_rare_ones() {
    let text = "yangon:a city\nmandalay:a royal city\nbagan:temple town";
    assert_eq!(entries("en", text)[0], "yangon=a city");
}
