use std::process::Command;

use crate::Folder;

const HEADER: &str = "ax,ay,bx,by,cx,cy,px,py";

/// Only on Linux does the system's language come from a variable.
fn in_indonesian<'a>(command: &'a mut Command, variable: &str, value: &str) -> &'a mut Command {
    if cfg!(target_os = "linux") {
        command.env(variable, value)
    } else {
        command.args(["--lang", "id"])
    }
}

#[test]
fn one_point_takes_negative_numbers_and_the_systems_language() {
    let arguments =
        "check --triangle -375,-25,-375,-175,-225,-175 --point -300,-100 --to -400,-100";
    assert!(Folder::new().stdout(arguments).contains("exact   boundary"));
    let folder = Folder::new();
    let mut command = folder.command(arguments);
    let indonesian = in_indonesian(command.env("LANGUAGE", ""), "LC_ALL", "id_ID.UTF-8")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&indonesian.stdout).contains("eksak   di tepi"));
}

#[test]
fn a_table_gives_a_row_for_each_row() {
    let table = format!("{HEADER},qx,qy\n0,0,0,4,-4,0,1,0,-3,0\n\n3,3,3,3,3,3,3,4.5,3,4.5\n");
    let output = Folder::with("t.csv", &table).stdout("check t.csv");
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!(
        lines[0],
        "line,red,blue,green,yellow,area,angle,exact,swept,t,paper"
    );
    assert!(
        lines[1].starts_with("2,") && lines[1].ends_with(",0,miss,miss,outside,hit,0.25,outside"),
        "{output}"
    );
    assert_eq!(lines[2..], ["4,,,,,miss,miss,outside,miss,,outside"]);
}

#[test]
fn the_originals_areas_come_out_digit_for_digit() {
    let rows = include_str!("../../../tests/data/points.csv")
        .lines()
        .filter_map(|row| row.strip_prefix("0,"));
    let table: String = rows
        .clone()
        .map(|row| format!("25,225,225,225,225,475,{row}\n"))
        .collect();
    let output = Folder::with("t.csv", &format!("{HEADER},blue,green,yellow,hit\n{table}"))
        .stdout("check t.csv");
    let areas = |row: &str| {
        row.split(',')
            .skip(2)
            .take(3)
            .map(|cell| cell.parse().unwrap())
            .collect::<Vec<f32>>()
    };
    assert_eq!(
        output.lines().skip(1).map(areas).collect::<Vec<_>>(),
        rows.map(areas).collect::<Vec<_>>()
    );
}

#[test]
fn bad_input_names_its_place_and_exits_2() {
    let folder = Folder::with("t.csv", &format!("{HEADER}\n0,0,4,0,0,3,x,1\n"));
    folder.assert_fails("check t.csv", 2, "t.csv, line 2: column `px`");
    folder.assert_fails("check none.csv", 2, "none.csv");
    folder.assert_fails(
        "check --triangle 0,0,4,0,0 --point 1,1",
        2,
        "give 6 numbers",
    );
    folder.assert_fails("check --triangle 0,0,4,0,0,3 --point nan,1", 2, "finite");
    folder.assert_fails("check", 2, "--triangle");
}

#[test]
#[cfg(unix)]
fn an_endless_table_ends_quietly_on_a_closed_pipe() {
    let line = format!(
        r#"(echo {HEADER}; yes 0,0,4,0,0,3,1,1) | ("$0" check -; echo "status $?" >&2) | head -n 3"#
    );
    let output = Folder::new().shell(&line);
    assert_eq!(
        (
            String::from_utf8_lossy(&output.stderr).trim(),
            output.stdout.split(|&byte| byte == b'\n').count()
        ),
        ("status 0", 4)
    );
}

/// The exit status, standard output and standard error for a table.
fn checked(table: &str, options: &str) -> (i32, String, String) {
    let folder = Folder::with("t.csv", table);
    let output = folder
        .command(&format!("check t.csv {options}"))
        .output()
        .unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn a_table_says_when_paper_differs_and_paper_gives_the_numbers_as_typed() {
    let table = format!("{HEADER},qx,qy\n0,0,4,0,0,3,0.8,2.4,9,9\n0,0,4,0,0,3,-1,1,2,1\n");
    let (status, out, errors) = checked(&table, "");
    assert!(
        status == 0 && out.contains("hit,hit,outside,miss,,boundary\n"),
        "{out}"
    );
    assert!(
        errors.contains("in 1 of the rows") && errors.contains("--paper"),
        "{errors}"
    );

    let (status, out, errors) = checked(&table, "--paper");
    let expected = [
        "line,red,blue,green,yellow,area,angle,exact,swept,t,paper",
        "2,6,4.8,0,1.2,hit,hit,boundary,hit,0,boundary",
        "3,6,2,5.5,1.5,miss,miss,outside,hit,0.33333333333333333,outside",
    ];
    assert_eq!(out.lines().collect::<Vec<_>>(), expected);
    assert_eq!((status, errors.as_str()), (0, ""));
}

#[test]
fn the_last_column_has_the_answer_for_the_numbers_as_typed() {
    let (status, out, errors) = checked(&format!("{HEADER}\n0,0,4,0,0,3,0.8,2.4\n"), "");
    assert!(out.contains(",exact,paper\n") && out.ends_with(",outside,boundary\n"));
    assert_eq!((status, errors.as_str()), (0, ""));
}

#[test]
fn only_paper_has_a_limit_on_digits() {
    let table = format!("{HEADER}\n0,0,4,0,0,3,0.{},1\n", "3".repeat(101));
    let (status, out, _) = checked(&table, "");
    assert!(status == 0 && out.ends_with(",inside,\n"), "{out}");
    let (status, _, errors) = checked(&table, "--paper");
    assert!(status == 2 && errors.contains("100 digits"), "{errors}");
}

#[test]
fn marking_keeps_every_row_and_column_and_runs_no_formula() {
    let table = "Nama;ax;ay;bx;by;cx;cy;px;py;Jawaban
Ani;0;0;4;0;0;3;0,8;2,4;Di Tepi
=1+1;0;0;4;0;0;3;-1;1;HIT
\"Budi, Jr\";0;0;4;0;0;3;1;1;kena
Siti;0;0;4;0;0;3;1;1
Dewi;0;0;4;0;0;3;satu;1;inside
Eko;0;0;4;0;0;3;1;1;-maybe
Rina;0;0;4;0;0;3;9;9;miss
";
    let expected = "Nama,ax,ay,bx,by,cx,cy,px,py,Jawaban,paper,correct
Ani,0,0,4,0,0,3,\"0,8\",\"2,4\",Di Tepi,boundary,yes
'=1+1,0,0,4,0,0,3,-1,1,HIT,outside,no
\"Budi, Jr\",0,0,4,0,0,3,1,1,kena,inside,yes
Siti,0,0,4,0,0,3,1,1,,inside,
Dewi,0,0,4,0,0,3,satu,1,inside,,
Eko,0,0,4,0,0,3,1,1,'-maybe,,
Rina,0,0,4,0,0,3,9,9,miss,outside,yes
";
    let (status, out, errors) = checked(table, "--mark jawaban");
    assert_eq!((status, out.as_str()), (2, expected));
    for words in [
        "line 6: column `px`",
        "line 7: column `Jawaban`",
        "3 of 5 correct",
    ] {
        assert!(errors.contains(words), "{errors}");
    }
    let (status, out, errors) = checked(table, "--mark answer");
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(errors.contains("Nama, Jawaban"), "{errors}");
}

#[test]
fn errors_and_notices_come_in_the_chosen_language() {
    let folder = Folder::with("t.csv", &format!("{HEADER}\n0,0,4,0,0,3,x,1\n"));
    folder.assert_fails("check t.csv --lang id", 2, "baris 2: kolom `px`");
    let guessed = "check --triangle 0;0;4.000;0;0;3 --point 1,1";
    folder.assert_fails(guessed, 0, "not as 4000");
    let mut command = folder.command("check --triangle 0,0,4 --point 1,1");
    let output = in_indonesian(&mut command, "LANGUAGE", "jv:id:en")
        .output()
        .unwrap();
    crate::assert_ends(&output, 2, "tulis 6 bilangan");
}

const CLASS: &str = "\u{feff}nama;ax;ay;bx;by;cx;cy;px;py;answer\r
Zoë;0;0;4;0;0;3;0,5;1;Inside.\r
@Budi;0;0;4;0;0;3;2;0;True\r
Zoë;0;0;4;0;0;3;2;0;0\r
Zoë;0;0;4;0;0;3;2;0;\r
";

#[test]
fn marks_and_scores_are_saved_as_the_table_was_and_printed_with_commas() {
    let folder = Folder::with("t.csv", CLASS);
    assert_eq!(folder.stdout("check t.csv --mark answer --out m.csv"), "");
    let start = "\u{feff}nama;ax;ay;bx;by;cx;cy;px;py;answer;paper;correct\r\nZoë;0;0;4;0;0;3;0,5;1;Inside.;inside;yes\r\n'@Budi;";
    assert!(folder.text("m.csv").starts_with(start));

    let scores = "nama,right,answered,problems,percent,note\nZoë,1,2,3,33,\n'@Budi,1,1,1,100,\n";
    assert_eq!(
        folder.stdout("check m.csv --mark answer --scores Nama"),
        scores
    );
    folder.stdout("check t.csv --mark answer --scores nama --out s.csv");
    let saved = scores.replace(',', ";").replace('\n', "\r\n");
    assert_eq!(folder.text("s.csv"), format!("\u{feff}{saved}"));
    folder.assert_fails(
        "check t.csv --mark answer --scores name",
        2,
        "no column `name`",
    );
    folder.assert_fails("check t.csv --out x.csv", 2, "--mark");
}

#[test]
fn a_score_belongs_to_a_student_and_none_is_guessed() {
    let table = "class,name,version,problem,ax,ay,bx,by,cx,cy,px,py,answer
X-1,Budi,1,1,0,0,4,0,0,3,1,1,inside
X-1,Bdi,1,2,0,0,4,0,0,3,2,0,outside
X-1,Budi,2,1,0,0,4,0,0,3,1,1,inside
,,2,2,0,0,4,0,0,3,2,0,boundary
";
    const NUMBERS: &str = "right,answered,problems,percent";
    let students =
        format!("class,name,version,{NUMBERS},note\nX-1,Budi,1,1,2,2,50,\nX-1,Budi,2,2,2,2,100,\n");
    for (option, expected) in [
        ("--scores", students.clone()),
        ("--scores name", students.clone()),
        (
            "--scores problem",
            format!("problem,{NUMBERS}\n1,2,2,2,100\n2,1,2,2,50\n"),
        ),
        ("--totals class", format!("class,{NUMBERS}\nX-1,3,4,4,75\n")),
    ] {
        let (status, out, _) = checked(table, &format!("--mark answer {option}"));
        assert_eq!((status, out), (0, expected), "{option}");
    }

    let twice = format!("{table}X-1,Budi,1,1,0,0,4,0,0,3,1,1,outside\n");
    let (status, out, errors) = checked(&twice, "--scores --mark answer");
    assert!(
        status == 2 && out.contains("X-1,Budi,1,,,,,\"lines 2, 6: the same"),
        "{out}"
    );
    assert!(
        errors.contains("t.csv: no score for `X-1, Budi, Version 1`: lines 2, 6:"),
        "{errors}"
    );
}

#[test]
fn the_reason_for_an_empty_score_is_saved_in_the_chosen_language() {
    let folder = Folder::with("t.csv", include_str!("../data/tables/rows-deleted.csv"));
    folder.assert_fails(
        "check t.csv --mark answer --scores --out s.csv --lang id",
        2,
        "`Rina, Paket 1`",
    );
    let saved = folder.text("s.csv");
    assert!(
        saved.contains("\nRina,1,,,,,\"soal 4, 5 tidak ada."),
        "{saved}"
    );
    assert!(saved.ends_with("\nBudi,1,3,5,5,60,\n"), "{saved}");
}

#[test]
fn marking_loses_no_table_and_no_key() {
    let folder = Folder::with("t.csv", CLASS);
    std::fs::write(folder.path("other.csv"), CLASS.replace("Zoë", "Ani")).unwrap();
    folder.stdout("worksheet --out s.html --key k.html");
    let mark = "check t.csv --mark answer --out";
    folder.assert_fails(&format!("{mark} ./t.csv"), 2, "the table itself");
    for name in ["k.html", "new.XLSX"] {
        folder.assert_fails(&format!("{mark} {name}"), 2, "end it with .csv");
    }
    assert_eq!((folder.text("t.csv").as_str(), folder.files()), (CLASS, 4));

    folder.stdout(&format!("{mark} m.csv"));
    folder.stdout(&format!("{mark} m.csv"));
    assert_eq!(folder.files(), 5);
    folder.assert_fails(
        "check other.csv --mark answer --out m.csv",
        0,
        "kept as m-old-1.csv",
    );
    assert!(folder.text("m-old-1.csv").contains("Zoë") && folder.text("m.csv").contains("Ani"));
    folder.assert_fails(&format!("{mark} other.csv"), 0, "kept as other-old-1.csv");
    assert_eq!(folder.text("other-old-1.csv"), CLASS.replace("Zoë", "Ani"));
}

#[test]
#[cfg(unix)]
fn a_table_never_reads_its_own_results() {
    let folder = Folder::with("t.csv", CLASS);
    for arguments in [
        "t.csv >> t.csv",
        "- --mark answer < t.csv >> t.csv",
        "- --mark answer --out t.csv < t.csv",
        "t.csv --mark answer --out /dev/stdout >> t.csv",
    ] {
        let output = folder.shell(&format!(r#""$0" check {arguments}"#));
        crate::assert_ends(&output, 2, "the table itself");
        assert_eq!(folder.text("t.csv"), CLASS);
    }
}
