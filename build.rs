//! The data folders are embedded, so a file that is added to one must rebuild the program.

fn main() {
    let mut folders = vec!["config/languages", "migrations"];
    // A test build reads these from disk.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        folders.extend(["config/locales", "src/sandbox/page", "src/render/web"]);
    }
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
    }
}
