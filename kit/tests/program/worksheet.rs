use std::fs;

use crate::Folder;

const ALL: &str = "worksheet --out s.html --key k.html --table t.csv";

/// The sample is from before sets had codes.
fn table_of_seed_1() -> String {
    let sample = include_str!("../data/worksheet-seed-1.csv").trim_end();
    format!("set,{}\n", sample.replace('\n', "\nK4V9G,"))
}

#[test]
fn the_table_can_be_filled_in_and_marked_and_is_then_never_replaced() {
    let folder = Folder::new();
    folder.stdout(ALL);
    folder.stdout(&format!("{ALL} --seed 1 --versions 4"));
    let table = fs::read_to_string(folder.path("t.csv")).unwrap();
    assert_eq!(table, table_of_seed_1());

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
        ("--key k.pdf", "end it with .html"),
        ("--table t.xlsx", "end it with .csv"),
        ("--key ./s.html", "named twice"),
        ("--key none/k.html", "folder does not exist"),
    ] {
        folder.assert_fails(&format!("worksheet --out s.html {options}"), 2, words);
    }
    assert_eq!(folder.files(), 0);
}

#[test]
fn no_option_writes_over_a_filled_table() {
    let filled = "version;problem;ax;ay;bx;by;cx;cy;px;py;jawaban\n1;1;0;0;4;0;0;3;1;1;inside;\n";
    let folder = Folder::with("class", filled);
    for options in ["class", "s.html --key class", "s.html --table class"] {
        folder.assert_fails(&format!("worksheet --out {options}"), 2, "filled in");
    }
    assert_eq!((folder.text("class").as_str(), folder.files()), (filled, 1));
}

#[test]
fn every_earlier_file_that_would_change_is_kept() {
    let coordinates = "version,problem,ax,ay,bx,by,cx,cy,px,py,answer\n1,1,0,0,4,0,0,3,1,1,\n";
    let folder = Folder::with("t.csv", coordinates);
    fs::write(folder.path("s.html"), "<h1>My exam</h1>").unwrap();
    fs::write(folder.path("k.html"), "<h1>My key</h1>").unwrap();
    for seed in 1..=2 {
        let earlier = ["s.html", "k.html", "t.csv"].map(|name| (name, folder.text(name)));
        let output = folder.command(&format!("{ALL} --seed {seed}")).output();
        for (name, text) in earlier {
            let kept = name.replace('.', &format!("-old-{seed}."));
            crate::assert_ends(output.as_ref().unwrap(), 0, &format!("kept as {kept}"));
            assert_eq!(folder.text(&kept), text);
        }
    }
    folder.stdout(&format!("{ALL} --seed 2"));
    assert_eq!(folder.files(), 9);
}

#[test]
fn a_table_can_have_semicolons() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.stdout(&format!(
            "{ALL} --seed 1 --versions 4 --separator semicolon"
        ));
    }
    assert_eq!(folder.text("t.csv"), table_of_seed_1().replace(',', ";"));
}
