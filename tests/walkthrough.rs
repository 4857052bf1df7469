//! The Rust that the walkthrough quotes is the real code.

use std::fs;
use std::path::Path;

const ENGLISH: &str = include_str!("../docs/walkthrough.md");
const INDONESIAN: &str = include_str!("../docs/telusur-kode.md");

/// Each starts with its language, and its next line is a comment that names its file.
fn blocks(page: &str) -> Vec<&str> {
    page.split("```").skip(1).step_by(2).collect()
}

/// A quotation leaves out indentation, comments and empty lines.
fn statements<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
    lines.map(str::trim).filter(is_code).collect()
}

#[test]
fn every_quotation_is_in_the_file_that_it_names() {
    assert!(blocks(ENGLISH).len() > 10);
    for block in blocks(ENGLISH) {
        let mut lines = block.lines();
        let is_change = lines.next() == Some("diff");
        let name = lines.next().unwrap().trim_start_matches([' ', '/']);
        let file = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap();

        let quoted = if is_change {
            // The lines that a student will look for: all but those that the change adds.
            let before = lines.filter(|line| !line.starts_with('+'));
            statements(before.map(|line| &line[1..]))
        } else {
            statements(lines)
        };
        let code = statements(file.lines());
        let is_there = code.windows(quoted.len()).any(|run| run == quoted);
        assert!(is_there, "{name} does not have these lines: {quoted:#?}");
    }
}

#[test]
fn both_languages_quote_the_same_code() {
    assert_eq!(blocks(ENGLISH), blocks(INDONESIAN));
}
