//! Imports go one way, and the pure modules stay pure.

use std::path::{Path, PathBuf};

use regex::Regex;

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => [path.to_owned()]
            .into_iter()
            .filter(|path| {
                path.extension().is_some_and(|ending| ending == "rs") && !path.ends_with("tests.rs")
            })
            .collect(),
    }
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let library = std::fs::read_to_string(root.join("lib.rs"))
        .unwrap()
        .replace('\r', "");
    let (declared, imported) = (
        Regex::new(r"(?m)^mod (\w+);").unwrap(),
        Regex::new(r"\bcrate::([a-z_]+)").unwrap(),
    );
    let effects = Regex::new(
        r"\b(tokio|sqlx|serenity|reqwest|axum)::|std::(fs|env|net|time)\b|Timestamp::now|rand::(random|rng)",
    )
    .unwrap();
    let (mut above, mut is_pure, mut files) = (Vec::new(), true, 0);
    for group in library.split("\n\n") {
        is_pure &= !group.contains("may have effects");
        let modules: Vec<String> = declared
            .captures_iter(group)
            .map(|found| found[1].to_owned())
            .collect();
        for module in &modules {
            let single = root.join(format!("{module}.rs"));
            for path in sources(&if single.exists() {
                single
            } else {
                root.join(module)
            }) {
                let code = std::fs::read_to_string(&path).unwrap();
                for import in imported.captures_iter(&code) {
                    assert!(
                        import[1] == *module || above.contains(&import[1].to_owned()),
                        "{} imports {}",
                        path.display(),
                        &import[1]
                    );
                }
                assert!(
                    !is_pure || !effects.is_match(&code),
                    "{} has effects",
                    path.display()
                );
                files += 1;
            }
        }
        above.extend(modules);
    }
    assert_eq!(
        files + 2,
        sources(&root).len(),
        "every file but lib.rs and main.rs is in a layer"
    );
}
