use std::fs;

use crate::Folder;

const ALL: &str = "worksheet --out s.html --key k.html --table t.csv";

#[test]
fn the_table_can_be_filled_in_and_marked_and_is_then_never_replaced() {
    let folder = Folder::new();
    folder.stdout(ALL);
    folder.stdout(&format!("{ALL} --seed 1 --versions 4"));
    let table = fs::read_to_string(folder.path("t.csv")).unwrap();
    assert_eq!(table, include_str!("../data/worksheet-seed-1.csv"));

    let filled = table.replace(",\n", ",inside\n");
    fs::write(folder.path("t.csv"), &filled).unwrap();
    let marked = folder.stdout("check t.csv --mark answer");
    let endings = [",inside,yes", ",boundary,no", ",outside,no"];
    let counts = endings.map(|ending| marked.matches(ending).count());
    assert!(
        counts.iter().sum::<usize>() == 40 && !counts.contains(&0),
        "{marked}"
    );

    folder.assert_fails(ALL, 2, "t.csv has been filled in");
    assert_eq!(fs::read_to_string(folder.path("t.csv")).unwrap(), filled);
}

#[test]
fn a_seed_that_it_chose_makes_the_same_sheet_again() {
    let folder = Folder::new();
    let output = folder
        .command("worksheet --out first.html")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    let (_, seed) = message.split_once("--seed").unwrap();
    folder.stdout(&format!("worksheet --out second.html --seed {seed}"));
    let [first, second] =
        ["first.html", "second.html"].map(|name| fs::read(folder.path(name)).unwrap());
    assert_eq!(first, second);
}

#[test]
fn a_refusal_writes_nothing() {
    let folder = Folder::new();
    for (options, words) in [
        ("--problems 101", "limit of 100"),
        ("--versions 0", "limit of 500"),
        ("--key ./s.html", "named twice"),
        ("--key none/k.html", "folder does not exist"),
    ] {
        folder.assert_fails(&format!("worksheet --out s.html {options}"), 2, words);
    }
    assert_eq!(folder.files(), 0);
}
