use super::*;

#[test]
fn symmetric_grids_obey_their_style_and_vary() {
    let cases = [
        (Style::British, "en", 30),
        (Style::British, "ja", 2),
        (Style::British, "ar", 2),
        (Style::Mini, "en", 4),
        (Style::American, "en", 1),
    ];
    for (style, tag, count) in cases {
        let check = |seed| {
            let puzzle = made(&job(
                tag,
                seed,
                Recipe {
                    style,
                    ..Recipe::default()
                },
            ))
            .puzzle;
            let blocks: Vec<bool> = puzzle.grid.iter().flatten().map(Option::is_none).collect();
            assert!(blocks.iter().eq(blocks.iter().rev()) && is_connected(&puzzle));
            assert!(spellings(&puzzle).len() == puzzle.answers.len() && puzzle.answers.len() <= 78);
            for answer in &puzzle.answers {
                let is_checked = |square| {
                    puzzle
                        .answers
                        .iter()
                        .filter(|other| other.positions().any(|own| own == square))
                        .count()
                        == 2
                };
                let marks: String = answer
                    .positions()
                    .map(|square| if is_checked(square) { 'c' } else { 'u' })
                    .collect();
                let allowed = if style == Style::British {
                    (marks.len() + usize::from(marks.len() >= 9)) / 2
                } else {
                    0
                };
                assert!(
                    marks.len() >= 3
                        && !marks.contains("uu")
                        && marks.matches('u').count() <= allowed,
                    "{tag} {style:?} {seed}"
                );
            }
            blocks
        };
        let patterns: BTreeSet<Vec<bool>> = (0..count).into_par_iter().map(check).collect();
        assert!(count < 30 || patterns.len() >= 25);
    }
}

#[test]
fn theme_words_are_seated_and_reported() {
    let recipe = Recipe {
        style: Style::British,
        ..Recipe::default()
    };
    let job = list_job("en", "yangon:1 mandalay:2 bagan:3", recipe);
    let seated = |seed| {
        let Composed { puzzle, notes, .. } = made(&Job {
            seed,
            ..job.clone()
        });
        let themes = ["yangon", "mandalay", "bagan"].into_iter();
        let count = themes
            .filter(|word| spellings(&puzzle).contains(*word))
            .count();
        assert!(
            notes[0]
                .to_string()
                .starts_with(&format!("Seated {count} of 3"))
        );
        count
    };
    assert!((0..6).into_par_iter().map(seated).sum::<usize>() >= 14);
}

#[test]
fn a_pattern_is_mirrored_filled_or_shown_impossible() {
    let fill = |pattern: &str, dictionary: &str| {
        compose(
            &LEXICON,
            &Job {
                pattern: Some(pattern.parse()?),
                dictionary: Some(dictionary.into()),
                ..job("en", 1, Recipe::default())
            },
        )
    };
    assert_eq!(
        runs(
            &fill("...\n.#.\n...", "CAT\nCOW;60\nWEB\nTUB\nDOG")
                .unwrap()
                .puzzle
                .grid
        ),
        ["CAT", "COW", "TUB", "WEB"]
    );
    assert_eq!(
        fill("...\n.#.\n...", "CAT\nTAT\nDOG").err().unwrap().id,
        "fill-impossible"
    );
    assert_eq!(
        fill("...\n.x.", "CAT").err().unwrap().id,
        "pattern-malformed"
    );
    assert_eq!(
        "#....\n.....\n.....".parse::<Pattern>(),
        "#....\n.....\n.....\n.....\n....#".parse()
    );
}

#[test]
fn a_style_that_a_language_cannot_fill_is_refused() {
    assert_eq!(
        compose(
            &LEXICON,
            &job(
                "ko",
                1,
                Recipe {
                    style: Style::Mini,
                    ..Recipe::default()
                }
            )
        )
        .err()
        .unwrap()
        .id,
        "style-unfillable"
    );
}
