//! The `crossglot` program.

fn main() -> std::process::ExitCode {
    crossglot::run_command_line()
}
