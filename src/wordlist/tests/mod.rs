mod corpus;
mod files;
mod properties;

use std::sync::LazyLock;

use super::*;
use crate::language::Languages;
use crate::vocabulary::Lexicon;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(Languages::built_in()));

fn read(tag: &str, text: &str) -> Result<WordList, Phrase> {
    let language = (!tag.is_empty()).then(|| LEXICON.languages.get(tag));
    Sheet::from_text(text)?.read(
        &LEXICON,
        &Hints {
            language,
            ..Hints::default()
        },
    )
}

fn entries(tag: &str, text: &str) -> Vec<String> {
    let list = read(tag, text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    list.words
        .iter()
        .map(|word| format!("{}={}", word.display(), word.clue))
        .collect()
}

fn notes(tag: &str, text: &str) -> String {
    read(tag, text)
        .unwrap()
        .notes
        .iter()
        .map(|note| format!("{note}\n"))
        .collect()
}

#[test]
fn one_list_reads_the_same_however_it_is_laid_out() {
    let layouts = [
        "사과:apple, red\n학교:school\n물:water",
        "1. 사과 - apple, red\r\n2. 학교 = school\r\n\r\n3. 물：water\r\n",
        "• 사과\tapple, red\n• 학교\tschool\n• 물\twater",
        "사과:apple, red; 학교=school; 물:water;",
        "사과,apple, red\n학교,school\n물,water",
        "사과 apple, red\n학교 school\n물 water",
        "1. 사과\n   - apple, red\n2. 학교\n   - school\n3. 물:\n\twater",
        "사과: apple, red\n 학교: school\n물: water\n 물: water",
        "Food:\n- 사과: apple, red\n\nOther things:\n- 학교: school\n- 물: water",
        "a. 사과-apple, red\n② 학교 -school\n(က) 물 / water",
        "| Word | Clue |\n|---|:-:|\n| 사과 | apple, red |\n| 학교 | school |\n| 물 | water |",
        "사과(apple, red); 학교 (school); 물(water)",
        "\u{FEFF}Week 1,\n,\nEnglish,Korean\n\"apple, red\",사과\n,\nschool,학교\nwater,물",
        "sep=;\napple, red;사과\nschool;학교\nwater;물",
        "Fruit and things\n\n사과;apple, red;\n학교;school;\n물;water;",
        "No.\tWord\tMeaning\tNotes\n1\t사과\tapple, red\tx\n2\t학교\tschool\n3\t물\twater",
        "Question,Answers,Comment,Instructions,Render as\n\"apple, red\",사과,,Type it,Text\nschool,학교,c,,\nwater,물,,,",
        r#"{"words": ["사과:apple, red", ["학교", "school"], "물:water"]}"#,
        "```json\n// Week 1\n[\"<b>사과</b>:apple, red\", \"학교:school\", \"물:water\"]\n```",
        "#separator:tab;\napple, red;사과\nschool;학교\nwater;물",
        "#separator:Semicolon;;\n#html:true;;\n#tags column:3;;\n<b>사과</b>;apple,<br>red;t\n학교;school;t\n물[sound:a.mp3];water;t",
    ];
    for text in layouts {
        for tag in ["ko", ""] {
            assert_eq!(
                entries(tag, text),
                ["사과=apple, red", "학교=school", "물=water"],
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_list_that_lost_its_line_breaks_is_refused_rather_than_misread() {
    for text in [
        "cat: a pet owl: a bird cow: it moos",
        "사과 - apple, red 학교 - school 물 - water 곰 - bear 집 - house",
        "사과 apple 물 water 곰 bear",
    ] {
        assert_eq!(Sheet::from_text(text).unwrap_err().id, "list-on-one-line");
    }
    assert_eq!(entries("en", "noon: 12:00: midday"), ["noon=12:00: midday"]);
    assert_eq!(entries("en", "sum: a = b = c;"), ["sum=a = b = c"]);
}

#[test]
fn files_are_read_in_the_encoding_that_they_were_saved_in() {
    let text = "사과,apple\n학교,school\n";
    let utf16 =
        |to: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to).collect::<Vec<_>>();
    let files = [
        utf16(u16::to_le_bytes, text),
        utf16(u16::to_be_bytes, &format!("\u{FEFF}{text}")),
        encoding_rs::EUC_KR.encode(text).0.into(),
    ];
    for bytes in files {
        assert_eq!(
            decode(&bytes, Some(&LEXICON.languages.get("ko"))).unwrap(),
            text
        );
    }
    assert_eq!(
        decode(b"ni\xF1o,boy\nma\xF1ana,morning", None).unwrap(),
        "niño,boy\nmañana,morning"
    );
    assert_eq!(
        decode(&[text.as_bytes(), b"\xFF"].concat(), None)
            .unwrap_err()
            .id,
        "file-bad-encoding"
    );
}

#[test]
fn spaces_part_a_clue_only_if_the_whole_list_says_so() {
    assert_eq!(
        entries("en", "polar bear\nsea lion\nfox"),
        ["polar bear=", "sea lion=", "fox="]
    );
    assert_eq!(
        entries("en", "owl A night bird\nfox Sly, red animal"),
        ["owl=A night bird", "fox=Sly, red animal"]
    );
    assert_eq!(
        entries("en", "owl, polar bear, fox"),
        ["owl=", "polar bear=", "fox="]
    );
}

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
        ("hi", "पानी (m): water", "पानी=water (m)"),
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
fn rows_that_give_no_word_are_reported_by_line() {
    let text = format!(
        "cat:pet\n\nCAT:feline\n???:what\n{}:long\ndog:pet",
        "a".repeat(31)
    );
    assert_eq!(entries("en", &text), ["cat=pet; feline", "dog=pet"]);
    let notes = notes("en", &text);
    assert!(
        ["Line 3", "Line 4", "Line 5", "30 cells"]
            .iter()
            .all(|part| notes.contains(part)),
        "{notes}"
    );
}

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
        "el/la estudiante - student\nalto/a - tall\nbajo/-a - short",
    )
    .unwrap();
    let forms: Vec<String> = list
        .words
        .iter()
        .map(|word| format!("{} {:?}", word.spelling, word.alternatives))
        .collect();
    assert_eq!(
        forms,
        [r#"el estudiante ["la estudiante"]"#, "alto []", "bajo []"]
    );
}

#[test]
fn a_line_above_bullets_is_a_title_only_if_it_reads_like_one() {
    let count = |first: &str| entries("en", &format!("{first}\n- apple\n- pear\n- plum")).len();
    assert_eq!(
        [
            "Unit 3",
            "Words for Monday",
            "Fruit:",
            "fig",
            "fig: a sweet fruit"
        ]
        .map(count),
        [3, 3, 3, 4, 4]
    );
}

#[test]
fn a_stray_quote_swallows_no_row() {
    assert_eq!(
        entries("ko", "사과\t\"apple\n학교\tschool"),
        ["사과=\"apple", "학교=school"]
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
fn anki_exports_agree() {
    let exports = [
        include_str!("../../../tests/cases/wordlists/anki_notes_all.txt"),
        include_str!("../../../tests/cases/wordlists/anki_notes_plain.txt"),
        include_str!("../../../tests/cases/wordlists/anki_cards.txt"),
    ];
    let wanted = [
        "도서관=library place with \"books\"",
        "學校 (학교)=school; \"academy\" second line",
        "पुस्तक=book",
        "사과=나는 ___ (fruit)를 먹어요",
        "#태그=hashtag",
    ];
    for export in exports {
        assert_eq!(entries("", export), wanted);
    }
}

#[test]
fn a_zawgyi_list_is_converted_unless_overruled_or_not_burmese() {
    let text = "ျမန္မာ:a country\nေရ:water\nအေမ:mother";
    assert_eq!(
        entries("my", text),
        ["မြန်မာ=a country", "ရေ=water", "အမေ=mother"]
    );
    assert!(notes("my", text).contains("Zawgyi"));
    assert_eq!(entries("mnw", text), ["အေမ=mother"]);
    let overruled = Hints {
        encoding: Some(Encoding::Unicode),
        ..Hints::default()
    };
    assert_eq!(
        Sheet::from_text(text)
            .unwrap()
            .read(&LEXICON, &overruled)
            .unwrap()
            .words
            .len(),
        1
    );
}

#[test]
fn of_a_mixed_list_only_the_zawgyi_is_converted() {
    let unicode = [
        "ကျောင်း",
        "စာအုပ်",
        "မြန်မာ",
        "ပန်းသီး",
        "ကြောင်",
        "ခွေး",
        "ထမင်း",
        "ရေ",
    ];
    let zawgyi = [
        "ေက်ာင္း",
        "စာအုပ္",
        "ျမန္မာ",
        "ပန္းသီး",
        "ေၾကာင္",
        "ေခြး",
        "ထမင္း",
        "ေရ",
    ];
    // Every mix, but those in which the only Unicode words could as well be Zawgyi.
    for mix in (0..256).filter(|mix| mix & 0b110_1001 != 0b110_1001 || *mix == 255) {
        let word = |index: usize| {
            if mix >> index & 1 == 1 {
                zawgyi[index]
            } else {
                unicode[index]
            }
        };
        let text = (0..8).map(word).collect::<Vec<_>>().join("\n");
        assert_eq!(
            entries("my", &text),
            unicode.map(|word| format!("{word}=")),
            "{text}"
        );
    }
    assert!(notes("my", "စာအုပ်\nထမင်း\nေခြး").ends_with(": ခွေး\n"));
}

#[test]
fn a_teachers_table_is_read_by_its_numbering_whatever_its_header_says() {
    let layouts = [
        "Lesson\nက,ခ,ဂ\n၁,ကြောင်,cat\n၂,ခွေး,dog\n၃,ဆရာ၊ ဆရာမ,teacher",
        "x,y,z\n(၁),cat,ကြောင်\n(၂),dog,ခွေး\n(၃),teacher,ဆရာ",
        "စဥ္,စကားလုံး,အဓိပၸာယ္\n၁။,ေၾကာင္,cat\n၂။,ေခြး,dog\n၃။,ဆရာ,teacher",
        "စဉ်,အဖြေ,သဲလွန်စ\nအပိုင်း (က),,\n1,ကြောင်,cat\n2,ခွေး,dog\n,လူများ,\n3,ဆရာ,teacher\n4,,\n5,,",
        "Pets,,,People,\nWord,Clue,,Word,Clue\nကြောင်,cat,,ဆရာ,teacher\nခွေး,dog,,,",
        "No,Word,Clue\n1,ကြောင်,cat\n2,ခွေး,dog\n3,ဆရာ,teacher\n,စုစုပေါင်း,၃ လုံး",
        "Intro,ကြောင်,cat\n1,ခွေး,dog\n1,ဆရာ,teacher",
        "ကြောင် cat, ခွေး dog, ဆရာ teacher",
        "No,Word,Clue,,No,Word,Clue\n1,ကြောင်,cat,,3,ဆရာ,teacher\n2,ခွေး,dog,,,,",
        "ဝေါဟာရ,အဓိပ္ပါယ်\nကြောင်,cat\nခွေး,dog\nဆရာ,teacher",
        "သင်ခန်းစာ ၁ - ဝေါဟာရများ\n၁။ ကြောင် - cat\n၂။ ခွေး - dog\n၃။ ဆရာ - teacher",
    ];
    for text in layouts {
        assert_eq!(
            entries("", text),
            ["ကြောင်=cat", "ခွေး=dog", "ဆရာ=teacher"],
            "{text}"
        );
    }
    let skipped = notes("my", layouts[3]);
    assert!(
        skipped.lines().count() == 5 && skipped.contains("Line 5: “လူများ”"),
        "{skipped}"
    );
    assert_eq!(
        entries("ko", "1,하나\n2,둘\n3,셋"),
        ["하나=1", "둘=2", "셋=3"]
    );
}

#[test]
fn a_deck_at_the_limit_is_read_and_a_longer_one_refused() {
    let deck = |words: usize| {
        (0..words)
            .map(|number| format!("w{number}:clue\n"))
            .collect::<String>()
    };
    assert_eq!(
        read("en", &deck(limits::DECK_WORDS)).unwrap().words.len(),
        limits::DECK_WORDS
    );
    assert!(
        matches!(read("en", &deck(limits::DECK_WORDS + 1)), Err(why) if why.id == "list-too-long")
    );
}

#[test]
fn unclosed_markup_and_bidi_controls_are_dropped() {
    let list = format!(
        "#html:true\ncat\ta \u{202E}pet\u{2066}\ndog\tit barks{}",
        "<style><!---->".repeat(1000)
    );
    let words = read("en", &list).unwrap().words;
    assert_eq!([&words[0].clue, &words[1].clue], ["a pet", "it barks"]);
}

#[test]
fn commas_in_a_json_string_are_no_values() {
    let commas = ",".repeat(limits::JSON_VALUES);
    assert!(parse_json(&format!(r#"["\"{commas}"]"#)).is_ok());
    let refusal = parse_json(&format!(r#"["\\"{commas}]"#)).unwrap_err();
    assert_eq!(refusal.id, "file-too-many-values");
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
