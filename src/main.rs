//! The `segitiga` program. It all lives in the library, where the tests can reach it.

fn main() -> std::process::ExitCode {
    segitiga::cli::main()
}
