//! Imports go one way, the pure modules stay pure, and front ends see only what the host shows them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use regex::Regex;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The files of a module, tests aside, each with its code without comments.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    fn files(path: &Path) -> Vec<PathBuf> {
        if path.ends_with("tests") || path.ends_with("tests.rs") {
            return Vec::new();
        }
        match std::fs::read_dir(path) {
            Ok(entries) => entries
                .flat_map(|entry| files(&entry.unwrap().path()))
                .collect(),
            Err(_) if path.extension().is_some_and(|ending| ending == "rs") => {
                vec![path.to_owned()]
            }
            Err(_) => Vec::new(),
        }
    }
    let single = root().join(format!("{module}.rs"));
    let top = if single.exists() {
        single
    } else {
        root().join(module)
    };
    let comment = Regex::new(r"(?m)^\s*//.*$").unwrap();
    let read = |path: PathBuf| {
        let code = std::fs::read_to_string(&path).unwrap();
        (path, comment.replace_all(&code, "").into_owned())
    };
    files(&top).into_iter().map(read).collect()
}

#[track_caller]
fn must_not_name(module: &str, pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    let sources = sources(module);
    assert!(!sources.is_empty());
    for (path, code) in sources {
        let found = pattern.find(&code).map(|found| found.as_str());
        assert_eq!(found, None, "in {}", path.display());
    }
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let library = std::fs::read_to_string(root().join("lib.rs"))
        .unwrap()
        .replace('\r', "");
    let declared = Regex::new(r"(?m)^mod (\w+);").unwrap();
    let imported = Regex::new(r"\bcrate::(?:([a-z_]+)|\{([^}]*)\})").unwrap();
    let effects = r"\b(tokio|sqlx|serenity|reqwest|axum)::|std::(fs|env|net|time)\b|Timestamp::now|rand::(random|rng)";
    let mut above = Vec::new();
    let mut is_pure = true;
    let mut files = 0;
    for group in library.split("\n\n") {
        is_pure &= !group.contains("may have effects");
        let modules: Vec<String> = declared
            .captures_iter(group)
            .map(|found| found[1].to_owned())
            .collect();
        for module in &modules {
            for (path, code) in sources(module) {
                for import in imported.captures_iter(&code) {
                    for name in names(import.get(1).or(import.get(2)).unwrap().as_str()) {
                        assert!(
                            name == *module || above.contains(&name),
                            "{} imports {name}",
                            path.display()
                        );
                    }
                }
                files += 1;
            }
            if is_pure {
                must_not_name(module, effects);
            }
        }
        above.extend(modules);
    }
    assert_eq!(
        files + 2,
        sources("").len(),
        "every file but lib.rs and main.rs is in a layer"
    );
}

#[test]
fn only_the_host_reaches_the_store() {
    for front_end in ["discord", "sandbox", "cli"] {
        must_not_name(front_end, r"\bstore::|\bStore\b|\bsqlx::");
    }
}

#[test]
fn a_front_end_cannot_name_a_game_or_a_hidden_puzzle() {
    // `Goal::Game` and `Button::Answer` are variants, not those types.
    let hidden = r"(^|[^:\w]|\b(game|puzzle)::)(Game|Puzzle|UnverifiedPuzzle)\b|Origin::(Imported|Seen)|\.review\b";
    for front_end in ["discord", "sandbox"] {
        must_not_name(front_end, hidden);
    }
}

#[test]
fn the_host_knows_nothing_of_discord() {
    must_not_name("host", r"\b(serenity|reqwest)\b");
}

#[test]
fn a_front_ends_files_import_each_other_in_no_circle() {
    for front_end in ["discord", "sandbox"] {
        let mut graph = imports(front_end);
        assert!(
            graph.values().flatten().count() > graph.len(),
            "the imports were not found"
        );
        // Whatever imports nothing that is left cannot be in a circle.
        while let Some(leaf) = graph
            .keys()
            .find(|file| graph[*file].iter().all(|other| !graph.contains_key(other)))
        {
            graph.remove(&leaf.clone());
        }
        assert_eq!(graph, BTreeMap::new());
    }
}

/// The first name of each path in `a` or `a::B, c`.
fn names(list: &str) -> Vec<String> {
    let first = |path: &str| path.split("::").next().unwrap().trim().to_owned();
    list.split(',')
        .map(first)
        .filter(|name| !name.is_empty())
        .collect()
}

/// For each file of a module, the others that it imports. An item of a folder is its `mod.rs`'s.
fn imports(module: &str) -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let path = Regex::new(&format!(
        r"\b(super|crate::{module})::((?:\w+::)*)(?:(\w+)|\{{([^}}]*)\}})"
    ))
    .unwrap();
    let child = Regex::new(r"(?m)^(?:pub )?mod (\w+);").unwrap();
    let mut graph = BTreeMap::new();
    for (file, code) in sources(module) {
        let folder = file.parent().unwrap();
        let mut targets = BTreeSet::new();
        for found in path.captures_iter(&code) {
            let start = match &found[1] {
                "super" if file.ends_with("mod.rs") => folder.parent().unwrap().to_owned(),
                "super" => folder.to_owned(),
                _ => root().join(module),
            };
            for name in names(found.get(3).or(found.get(4)).unwrap().as_str()) {
                targets.insert(resolve(&start, &format!("{}{name}", &found[2])));
            }
        }
        targets.extend(
            child
                .captures_iter(&code)
                .map(|found| resolve(folder, &found[1])),
        );
        targets.remove(&file);
        graph.insert(file, targets);
    }
    graph
}

fn resolve(folder: &Path, path: &str) -> PathBuf {
    let (first, rest) = path.split_once("::").unwrap_or((path, ""));
    let file = folder.join(format!("{first}.rs"));
    if file.exists() {
        file
    } else if !first.is_empty() && folder.join(first).join("mod.rs").exists() {
        resolve(&folder.join(first), rest)
    } else {
        folder.join("mod.rs")
    }
}
