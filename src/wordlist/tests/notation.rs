//! What one entry holds, and when two are the same word.

use super::*;

#[test]
fn a_bracket_is_a_reading_only_if_it_could_spell_the_word() {
    let cases = [
        ("ko", "사과 (n.): apple", "사과=apple (n.)"),
        ("ko", "사과[n]: apple", "사과=apple (n)"),
        ("ko", "사과: [n] apple", "사과=[n] apple"),
        ("ko", "사과 (fruit): apple", "사과=apple (fruit)"),
        ("ko", "사과 (n.) (sagwa): apple", "사과 (sagwa)=apple (n.)"),
        ("zh", "猫 (noun): cat", "猫=cat (noun)"),
        ("zh", "猫 (mao): cat", "猫 (mao)=cat"),
        ("zh", "猫 (māo):", "猫 (māo)="),
        ("ja", "勉強 (する): study", "勉強=study (する)"),
        ("ja", "猫 (neko): cat", "猫 (neko)=cat"),
        ("hi", "पानी (paani): water", "पानी (paani)=water"),
        ("hi", "पानी (m): water", "पानी (m)=water (m)"),
        ("it", "(il/la) cantante: singer", "il/la cantante=singer"),
        ("en", "bold: <b>this</b> tag", "bold=<b>this</b> tag"),
        ("en", "listen (to): hear", "listen=hear (to)"),
        ("ko", "국물[궁물]: broth", "국물 (궁물)=broth"),
        ("de", "Hund, der\tdog\nHund, der\tdog", "der Hund=dog"),
    ];
    for (tag, text, entry) in cases {
        assert_eq!(entries(tag, text), [entry]);
    }
}

#[test]
fn articles_and_optional_parts_take_no_cells() {
    let cases = [
        ("de", "Der Hund", "HUND", None),
        ("fr", "l'eau", "EAU", None),
        ("en", "to climb", "CLIMB", None),
        ("es", "El Salvador", "ELSALVADOR", None),
        ("en", "colo(u)r", "COLOR", Some("colour")),
        ("de", "(sich) freuen", "FREUEN", Some("sich freuen")),
        ("de", "Hund (m)", "HUND", None),
    ];
    for (tag, spelling, cells, in_full) in cases {
        let word = read(tag, &format!("{spelling}: a clue"))
            .unwrap()
            .words
            .remove(0);
        assert_eq!(
            (
                word.cells.concat().as_str(),
                word.alternatives.first().map(String::as_str)
            ),
            (cells, in_full)
        );
    }
}

#[test]
fn readings_and_alternatives_are_kept() {
    assert_eq!(
        entries("ja", "学校,がっこう,school\n猫,ねこ,cat"),
        ["学校 (がっこう)=school", "猫 (ねこ)=cat"]
    );
    assert_eq!(
        entries("hi", "water,paani,पानी\nbook,kitaab,किताब"),
        ["पानी (paani)=water", "किताब (kitaab)=book"]
    );
    assert_eq!(
        entries(
            "",
            "사과 (sagwa) - apple\n학교 - hakgyo - school\n물: [mul] water"
        ),
        [
            "사과 (sagwa)=apple",
            "학교 (hakgyo)=school",
            "물 (mul)=water"
        ]
    );
    let list = read("ja", "日本[にほん] 語[ご]:Japanese\n猫 (ねこ):cat").unwrap();
    assert_eq!(
        [list.words[0].cells.concat(), list.words[1].cells.concat()],
        ["ニホンゴ", "ネコ"]
    );
    assert_eq!(
        read("en", "colour/color:hue").unwrap().words[0].alternatives,
        ["color"]
    );
    assert_eq!(
        read("en", "one/1:a number").unwrap().words[0].alternatives,
        ["1"]
    );
}

#[test]
fn articles_and_endings_do_not_mislead() {
    assert_eq!(
        entries("es", "el perro\tdog\nla casa\thouse\nel gato\tcat")[0],
        "el perro=dog"
    );
    for header in ["", "Article,Noun,English\n"] {
        let text = format!(
            "{header}der,Hund,dog\ndie,Katze,cat\ndas,Pferd,horse\nder,Tisch,table\ndie,Schule,school"
        );
        assert_eq!(entries("de", &text)[0], "der Hund=dog");
    }
    let list = read(
        "es",
        "el/la estudiante - student\nalto/a - tall\nbajo/-a - short\nel/la profesor/a - teacher",
    )
    .unwrap();
    let forms: Vec<String> = list
        .words
        .iter()
        .map(|word| format!("{} {:?}", word.spelling, word.alternatives))
        .collect();
    assert_eq!(
        forms,
        [
            r#"el estudiante ["la estudiante"]"#,
            r#"alto ["alta"]"#,
            r#"bajo ["baja"]"#,
            r#"el profesor ["la profesora"]"#
        ]
    );
}

#[test]
fn words_that_differ_stay_different() {
    let cases = [
        ("es", "hablo: I speak\nhabló: she spoke\nHABLO: I talk", 2),
        ("es", "café: coffee\ncafe: coffee", 1),
        (
            "ja",
            "橋 (はし): bridge\n箸 (はし): chopsticks\nはし: bridge",
            2,
        ),
        ("zh", "行 (xíng): to walk\n行 (háng): row", 2),
        ("de", "der See: lake\ndie See: sea\nSee: lake", 2),
        ("ar", "عَلَم: flag\nعِلْم: science", 2),
    ];
    for (tag, text, count) in cases {
        assert_eq!(entries(tag, text).len(), count, "{text}");
    }
}

#[test]
fn a_word_does_not_score_for_its_rival() {
    use crate::text::{Guess, Keys, Medium, Strictness};
    let list = read("es", "hablo: I speak\nhabló: she spoke\ncafé: coffee").unwrap();
    let scores = |word: usize, typed| {
        let guess = Guess::new(&list.language, typed, Strictness::Lenient, Medium::Form).unwrap();
        let fit = Keys::new(&list.language, &list.words[word]).fit(&guess);
        fit.is_some_and(|fit| fit.is_right())
    };
    assert!(scores(0, "HABLO") && scores(1, "habló") && scores(2, "cafe"));
    assert!(!scores(0, "habló") && !scores(1, "hablo") && !scores(1, "hablo (v)"));
}

#[test]
fn a_dictionarys_notation_takes_no_cells() {
    let cases = [
        ("ko", "사과05", "사과"),
        ("fr", "inviter qn", "inviter"),
        ("fr", "prêter ([qch] à [qqn])", "prêter"),
        ("de", "auf jdn. warten", "warten"),
        ("en", "look sth up", "look up"),
        ("en", "vitamin A", "vitamin A"),
        ("ru", "молокó", "молоко\u{301}"),
        ("ja", "約束 やくそく", "約束"),
    ];
    for (tag, written, spelling) in cases {
        let word = lone_word(&LEXICON.languages.get(tag), written).unwrap();
        assert_eq!(word.spelling, spelling);
    }
    let word = &read("de", "der Hund, die Hunde - dog\ndas Ei, -er - egg")
        .unwrap()
        .words[0];
    assert_eq!((&*word.plural, word.alternatives.len()), ("die Hunde", 0));
}
