use super::*;

#[test]
fn versions_ask_the_same_in_different_grids() {
    for (tag, kind) in [
        ("de", Kind::Crossword),
        ("ko", Kind::Crossword),
        ("es", Kind::WordSearch),
    ] {
        let recipe = Recipe {
            kind,
            lesson: Some("6".into()),
            count: Some(8),
            clues: Some("sentences".into()),
            ..Recipe::default()
        };
        let job = job(tag, 1, recipe);
        let first = Arc::new(compose(&LEXICON, &job).unwrap().puzzle);
        let asked = |puzzle: &Puzzle| -> BTreeSet<String> {
            let required = puzzle.answers.iter().filter(|answer| !answer.bonus);
            required
                .map(|answer| format!("{} {}", answer.word.spelling, answer.clue()))
                .collect()
        };
        let all = crate::compose::versions(&LEXICON, &job, first.clone(), 4).unwrap();
        assert_eq!(
            BTreeSet::from_iter(all.iter().map(|puzzle| &puzzle.grid)).len(),
            4
        );
        assert!(
            all.iter()
                .all(|puzzle| asked(puzzle) == asked(&first) && puzzle.title == first.title)
        );
    }
}

#[test]
fn too_few_grids_are_refused() {
    let job = list_job("en", "cat:pet cow:moos", Recipe::default());
    let first = Arc::new(compose(&LEXICON, &job).unwrap().puzzle);
    let refusal = crate::compose::versions(&LEXICON, &job, first, 9).unwrap_err();
    assert_eq!(refusal.id, "too-few-versions");
}
