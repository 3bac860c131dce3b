//! Finding the entries among lines, tables and exports.

use super::*;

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
