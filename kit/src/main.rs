//! The `segitiga` command. Its code is in the library, which is also compiled as the web page.

fn main() -> std::process::ExitCode {
    segitiga_kit::main()
}
