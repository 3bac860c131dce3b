use super::*;
use crate::compose::choices::Class;

/// With the first cell of each word shown.
fn offered(job: &Job) -> Result<Puzzle, Phrase> {
    let puzzle = compose(&LEXICON, job)?.puzzle;
    let patterns = vec![vec![true]; puzzle.answers.len()];
    with_choices(&LEXICON, job, puzzle, &patterns)
}

fn decoys(answer: &Answer) -> Vec<&String> {
    let choices = answer.choices.as_ref().unwrap();
    let mut labels = Vec::from_iter(&choices.labels);
    labels.remove(choices.right);
    labels
}

#[test]
fn decoys_are_alike_in_kind_and_length_and_mean_something_else() {
    let mut places = BTreeSet::new();
    for tag in ["es", "ko", "de", "hi"] {
        let job = job(tag, 1, Recipe::default());
        let vocabulary = LEXICON.vocabulary(&job.language);
        let puzzle = offered(&job).unwrap();
        let (mut alike, mut all) = (0, 0);
        for answer in puzzle.required() {
            let choices = answer.choices.as_ref().unwrap();
            assert_eq!(choices.labels[choices.right], answer.word.spelling);
            assert_eq!(BTreeSet::from_iter(&choices.labels).len(), 4);
            places.insert(choices.right);
            let own = vocabulary.find(&answer.word.spelling).unwrap();
            for decoy in decoys(answer) {
                let term = vocabulary.find(decoy).unwrap();
                assert!(
                    own.concept.is_empty() || term.concept != own.concept,
                    "{decoy}"
                );
                assert_ne!(term.clue, own.clue);
                assert!(
                    puzzle
                        .answers
                        .iter()
                        .all(|other| other.word.spelling != *decoy)
                );
                let length = term.word(&job.language).unwrap().cells.len();
                alike += usize::from(
                    length == answer.word.cells.len() && Class::of(term) == Class::of(own),
                );
                all += 1;
            }
        }
        assert!(10 * alike >= 9 * all, "{tag}: {alike} of {all}");
    }
    assert_eq!(places.len(), 4);
}

#[test]
fn a_letter_that_is_shown_seldom_gives_the_answer_away() {
    for tag in ["es", "ru"] {
        let job = job(tag, 1, Recipe::default());
        let puzzle = offered(&job).unwrap();
        let is_given_away = |answer: &&Answer| {
            let cells = |decoy: &String| Word::new(&job.language, decoy, "").unwrap().cells;
            decoys(answer)
                .into_iter()
                .all(|decoy| cells(decoy)[0] != answer.word.cells[0])
        };
        let count = puzzle.required().filter(is_given_away).count();
        assert!(2 * count < puzzle.required().count(), "{tag}: {count}");
    }
}

#[test]
fn a_lists_synonyms_are_never_offered_for_each_other() {
    let list = "bara:big bere:large,_big biri:cat boro:dog buru:fish byry:bird";
    let puzzle = offered(&list_job("qaa", list, Recipe::default())).unwrap();
    for answer in puzzle
        .answers
        .iter()
        .filter(|answer| answer.word.clue.contains("big"))
    {
        assert!(
            decoys(answer)
                .iter()
                .all(|decoy| !["bara", "bere"].contains(&decoy.as_str()))
        );
    }
}

#[test]
fn capitals_do_not_mark_the_answer_out() {
    let puzzle = offered(&list_job("es", "Gato:cat PERRO:dog", Recipe::default())).unwrap();
    for answer in puzzle.required() {
        let capitals = |word: &str| word.chars().filter(|c| c.is_uppercase()).count();
        assert!(
            decoys(answer)
                .iter()
                .all(|decoy| capitals(decoy) == capitals(&answer.word.spelling))
        );
    }
}

#[test]
fn too_few_words_for_four_choices_are_refused() {
    let refusal = offered(&list_job("qaa", "bara:big biri:cat", Recipe::default())).unwrap_err();
    assert_eq!(refusal.id, "match-too-few-choices");
}
