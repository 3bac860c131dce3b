use super::*;
use crate::game::tests::game_of;
use crate::puzzle::Direction::Across;
use crate::render::scene::Shape;

fn texts(page: &Scene) -> Vec<String> {
    let text = |shape: &Shape| match shape {
        Shape::Text { line, .. } => Some(line.runs.iter().map(|run| run.text.as_str()).collect()),
        _ => None,
    };
    page.items
        .iter()
        .filter_map(|item| text(&item.shape))
        .collect()
}

#[test]
fn a_heading_is_repeated_where_its_clues_run_on() {
    let mut view = game_of("en", (3, 1), None, &[("cat", 0, 0, Across)]).view();
    view.clues = vec![view.clues[0].clone(); 300];
    let pages = pages(&view, &[], ExportOptions::default(), None).unwrap();
    assert!(pages.len() > 1);
    for page in &pages {
        assert_eq!(
            texts(page).iter().filter(|text| *text == "Across").count(),
            1
        );
    }
    let clues = pages
        .iter()
        .flat_map(texts)
        .filter(|text| text.starts_with("a clue"));
    assert_eq!(clues.count(), 300);
}

#[test]
fn a_sheet_and_its_key_run_the_same_way() {
    let game = game_of("ar", (3, 1), None, &[("قمر", 0, 0, Across)]);
    for (clue, solved, is_right_to_left) in [
        ("🌙", "🌙", true),
        ("moon", "moon", false),
        ("___ جميل · moon", "قمر جميل · moon", false),
        ("في السماء", "في السماء", true),
    ] {
        let (mut sheet, mut key) = (game.view(), game.solution());
        (sheet.clues[0].text, key.clues[0].text) = (clue.into(), solved.into());
        assert_eq!(
            [is_mirrored(&sheet), is_mirrored(&key)],
            [is_right_to_left; 2],
            "{clue}"
        );
    }
}

#[test]
fn parts_that_run_different_ways_get_their_own_lines() {
    assert_eq!(
        by_direction("قمر جميل · moon: قمر", Some("قمر")),
        ["قمر جميل", "moon: ", "قمر"]
    );
    assert_eq!(by_direction("Der ___ · moon", None), ["Der ___ · moon"]);
}
