//! The data folders are embedded, so a change in one must rebuild the program.

fn main() {
    for folder in ["config", "migrations", "src/sandbox/page", "src/render/web"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
