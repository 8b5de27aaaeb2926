//! The `hasard` program.

fn main() -> std::process::ExitCode {
    hasard::main()
}
