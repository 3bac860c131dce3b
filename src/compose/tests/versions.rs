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
            let required = puzzle.required();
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

#[test]
fn a_short_list_in_lower_case_has_versions_that_cannot_be_copied() {
    let recipe = Recipe {
        lower_case: true,
        ..Recipe::default()
    };
    let job = list_job(
        "es",
        "perro:dog gato:cat vaca:cow oveja:sheep caballo:horse cerdo:pig pato:duck",
        recipe,
    );
    let first = Arc::new(compose(&LEXICON, &job).unwrap().puzzle);
    let all = crate::compose::versions(&LEXICON, &job, first, 4).unwrap();
    let key = |puzzle: &Puzzle| -> BTreeSet<String> {
        let answers = puzzle.answers.iter().enumerate();
        answers
            .map(|(index, answer)| {
                format!(
                    "{} {:?} {}",
                    puzzle.number(index),
                    answer.direction,
                    answer.word.spelling
                )
            })
            .collect()
    };
    for pair in all.windows(2) {
        assert!(key(&pair[0]).intersection(&key(&pair[1])).count() <= 2);
    }
}
