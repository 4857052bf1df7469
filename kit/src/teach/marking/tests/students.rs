//! Who gets which score.

use super::*;

/// A table in which P is always inside. Each row is the cells of `header`, and the answer: `+` is right,
/// `-` wrong, `_` blank and `?` unreadable. Rows are separated by `|`.
fn class_of(header: &str, rows: &str) -> Class {
    let rows = rows.split('|').enumerate().map(|(index, row)| {
        let (cells, mark) = row.split_at(row.len() - 1);
        let answer = match mark {
            "+" => "inside",
            "-" => "outside",
            "_" => "",
            _ => "boundry",
        };
        format!("{cells},0,0,{},0,0,3,1,1,{answer}\n", 4 + index)
    });
    marked(format!(
        "{header},ax,ay,bx,by,cx,cy,px,py,answer\n{}",
        String::from_iter(rows)
    ))
}

/// The scores' rows without their notes, and then the notes. Both are separated by `|`.
fn scores(class: &Class, grouping: Grouping) -> (String, String) {
    let file = class.scores(grouping).file(&Format::PLAIN, Lang::English);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(&file[..]);
    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    for record in reader.records() {
        let mut cells = Vec::from_iter(record.unwrap().iter().map(String::from));
        if matches!(grouping, Grouping::Students(_)) {
            notes.extend(
                cells
                    .pop()
                    .filter(|note| !note.is_empty() && note != "note"),
            );
        }
        rows.push(
            cells
                .join(",")
                .replace(",right,answered,problems,percent", ""),
        );
    }
    (rows.join("|"), notes.join("|"))
}

#[test]
fn students_are_found_from_versions_problems_and_names() {
    const SHEET: &str = "version,problem,name";
    for (header, rows, expected) in [
        // Namesakes, slips, and a name on the first row only.
        (
            SHEET,
            "1,1,Budi+|2,1,Budi-",
            "name,version|Budi,1,1,1,1,100|Budi,2,0,1,1,0",
        ),
        (
            SHEET,
            "1,1,Budi+|1,2,budi+|1,3,Bdi-",
            "name,version|Budi,1,2,3,3,67",
        ),
        (
            SHEET,
            "1,1,Bdi+|1,2,Budi+|1,3,Budi-|1,4,+",
            "name,version|Budi,1,3,4,4,75",
        ),
        (
            SHEET,
            "1,1,Ani+|1,2,+|1,1,Eko-|1,2,+",
            "name,version|Ani,1,2,2,2,100|Eko,1,1,2,2,50",
        ),
        // Similar names on one version, and a sorted table with a blank and a slip.
        (
            SHEET,
            "1,1,Ani+|1,2,Ani+|1,1,Andi-|1,2,Andi-",
            "name,version|Ani,1,2,2,2,100|Andi,1,0,2,2,0",
        ),
        (
            SHEET,
            "1,1,Ani+|1,1,Eko-|1,2,Eka-|1,2,+",
            "name,version|Ani,1,2,2,2,100|Eko,1,0,2,2,0",
        ),
        // A problem that fewer than half of the sheets have, and sets of different lengths.
        (
            SHEET,
            "1,1,Ani+|1,2,Ani+|2,1,Eko-|3,1,Ika+",
            "name,version|Ani,1,2,2,2,100|Eko,2,0,1,1,0|Ika,3,1,1,1,100",
        ),
        (
            "set,version,problem",
            "A,1,1+|A,1,2_|B,1,1-",
            "set,version|A,1,1,1,2,50|B,1,0,1,1,0",
        ),
        // An unused sheet is no student, but an absent student and a nameless one are.
        (
            SHEET,
            "1,1,Ani_|2,1,_|3,1,+",
            "name,version|Ani,1,0,0,1,0|,3,1,1,1,100",
        ),
        (
            "No,Peserta,version,problem",
            "11,Ani,1,1+|12,Eko,2,1-|13,,3,1_",
            "No,Peserta,version|11,Ani,1,1,1,1,100|12,Eko,2,0,1,1,0",
        ),
        (
            "Kelas,No,Nama,version,problem",
            "X-1,1,Ani,1,1+|X-1,1,Ani,1,2+|X-2,7,Ani,1,1-|,,,1,2+",
            "Kelas,No,Nama,version|X-1,1,Ani,1,2,2,2,100|X-2,7,Ani,1,1,2,2,50",
        ),
        (
            "row,Peserta,remark,version,problem",
            "1,Ani,neat,1,1+|2,Ani,late,1,2+|3,Eko,,1,1-|4,Eko,,1,2+",
            "Peserta,version|Ani,1,2,2,2,100|Eko,1,1,2,2,50",
        ),
        (
            "remark,version,problem",
            "neat,1,1+|late,1,2+",
            "version|1,2,2,2,100",
        ),
        (
            "set,version,problem",
            "A,1,1+|B,1,1-",
            "set,version|A,1,1,1,1,100|B,1,0,1,1,0",
        ),
        ("set,version,problem", "A,1,1+|,1,2-", "version|1,1,2,2,50"),
        (
            "kelas,version,problem",
            "X-1,1,1+|X-1,2,1_",
            "kelas,version|X-1,1,1,1,1,100",
        ),
        // No versions.
        (
            "name,problem",
            "Ani,1+|Ani,2+|Eko,3-|Eko,4+|Budi,5-|Budi,6-",
            "name|Ani,2,2,2,100|Eko,1,2,2,50|Budi,0,2,2,0",
        ),
        (
            "name",
            "Ani+|Ani+|Ani-|Eko+",
            "name|Ani,2,3,3,67|Eko,1,1,1,100",
        ),
        (
            "name,kelas",
            "Ani,A+|,+|Ani,B-|,+",
            "name,kelas|Ani,A,2,2,2,100|Ani,B,1,2,2,50",
        ),
        (
            "name,topic",
            "Ani,x+|Ani,x+|Ani,y-|Ani,y-",
            "name|Ani,2,4,4,50",
        ),
        (
            "name",
            "Ani+|Andi-|ani +|Andi+|Andy+",
            "name|Ani,2,2,2,100|Andi,2,3,3,67",
        ),
        ("name", "Ani+|+|Eko-|+", "name|Ani,2,2,2,100|Eko,1,2,2,50"),
        (
            "No,Peserta",
            "1,Ani+|2,Ani+|3,Eko-|4,Eko+",
            "Peserta|Ani,2,2,2,100|Eko,1,2,2,50",
        ),
    ] {
        let found = scores(&class_of(header, rows), STUDENTS);
        assert_eq!(found, (expected.into(), String::new()), "{rows}");
    }
}

#[test]
fn where_the_table_cannot_tell_the_rows_are_named_and_the_rest_are_scored() {
    const SHEET: &str = "name,version,problem";
    for (header, rows, expected, words) in [
        (
            SHEET,
            "Ani,1,1-|Ani,1,2+|Eko,2,1+|Ani,1,1+|Eko,2,2+",
            "Ani,1,,,,|Eko,2,2,2,2,100",
            "lines 2, 5: the same problem",
        ),
        (
            SHEET,
            "Ani,1,1+|Eko,1,2+|Eko,2,1+|Eko,2,2+",
            "Ani,1,,,,|Eko,2,2,2,2,100",
            "line 3: column `name` has `Eko`",
        ),
        (
            SHEET,
            "Ani,1,1+|Ani,1,1-|Andi,1,1+",
            "Ani,1,,,,|Andi,1,1,1,1,100",
            "lines 2, 3:",
        ),
        (
            SHEET,
            "Ani,1,1+|Eko,1,1+|,1,2+|,1,2-",
            "Ani,1,,,,|Eko,1,,,,|,1,,,,",
            "lines 4, 5:",
        ),
        (
            SHEET,
            "Ani,1,1+|Ani,1,2+|Anni,1,1-",
            "Ani,1,2,2,2,100|Anni,1,,,,",
            "problem 2 is missing",
        ),
        (
            SHEET,
            "Ani,1,1+|Ani,,2+|Eko,2,1+|Eko,2,2+",
            "Ani,1,,,,|Ani,,,,,|Eko,2,2,2,2,100",
            "line 3: column `version` is empty",
        ),
        (
            "name,version",
            "Ani,1+|Ani,-|Eko,2+",
            "Ani,1,,,,|Ani,,,,,|Eko,2,1,1,1,100",
            "line 3: column `version` is empty",
        ),
        // A sheet that is alone in its table, and whose stray row has no name to know it by.
        (
            "set,version,problem",
            "A,1,1+|A,1,2+|B,1,3-",
            "A,1,,,,|B,1,,,,",
            "line 4: column `set` has `B`",
        ),
        // An unused sheet shows what is missing.
        (
            SHEET,
            "Ani,1,1+|,2,1_|,2,2_",
            "Ani,1,,,,",
            "problem 2 is missing",
        ),
        // A row that is lost from a shared version costs only its own student a score.
        (
            SHEET,
            "Rina,1,1+|,1,2+|Dina,1,1+|Eko,1,1-|,1,2+",
            "Rina,1,2,2,2,100|Dina,1,,,,|Eko,1,1,2,2,50",
            "problem 2 is missing",
        ),
        (
            "name",
            "Ani+|Ani?|Ani?|Eko+|Ani?",
            "Ani,,,,|Eko,1,1,1,100",
            "lines 3, 4, 6: column `answer`: `boundry` is not an answer",
        ),
        (
            "version,problem",
            "1,1+|1,2+|2,1+|1,1-|2,2+",
            "1,,,,|2,2,2,2,100",
            "lines 2, 5:",
        ),
        (
            "name,problem",
            "Ani,1+|Eko,1+|Ani,1-",
            "Ani,,,,|Eko,1,1,1,100",
            "lines 2, 4:",
        ),
        (
            "name",
            "Ani+|+|Eko+|Eko+",
            "Ani,,,,|,,,,|Eko,2,2,2,100",
            "line 3:",
        ),
    ] {
        let (rows, notes) = scores(&class_of(header, rows), STUDENTS);
        assert_eq!(rows.split_once('|').unwrap().1, expected);
        assert!(notes.contains(words), "{notes}");
    }
}

#[test]
fn a_sheet_that_is_not_whole_has_a_note_in_place_of_its_score() {
    const ONE_SHEET: &str = "If they are one sheet, write the same on each";
    let version =
        format!("line 6: column `version` has `11`, but other rows have `1`. {ONE_SHEET}");
    let set = "line 6: column `set` is empty. Fill it in, to show which sheet each row belongs to";
    let deleted = include_str!("../../../../tests/data/tables/rows-deleted.csv");
    let missing = "problems 4, 5 are missing. Put their rows back, even if they have no answer";
    let long_name = deleted
        .replace("Budi", "Budi Santoso")
        .replace(" Santoso,H2G5A,1,2", ",H2G5A,1,2");
    let name = format!(
        "line 6: column `name` has `Budi`, but other rows have `Budi Santoso`. {ONE_SHEET}"
    );
    for (table, rows, notes) in [
        (
            deleted,
            "name,version|Rina,1,,,,|Budi,1,3,5,5,60",
            missing.into(),
        ),
        (
            include_str!("../../../../tests/data/tables/version-mistyped.csv"),
            "name,version|Rina,1,,,,|Rina,11,,,,|Budi,2,1,5,5,20",
            format!("{version}|{version}"),
        ),
        (
            include_str!("../../../../tests/data/tables/set-left-blank.csv"),
            "name,set,version|Rina,H2G5A,1,,,,|Rina,,1,,,,|Budi,V9M8J,2,1,5,5,20",
            format!("{set}|{set}"),
        ),
        (
            include_str!("../../../../tests/data/tables/namesakes-in-two-classes.csv"),
            "name,kelas|Ani,A,5,5,5,100|Budi,A,4,5,5,80|Ani,B,1,5,5,20|Cici,B,1,5,5,20",
            String::new(),
        ),
        (
            &long_name,
            "name,version|Rina,1,,,,|Budi Santoso,1,,,,|Budi,1,,,,",
            format!("{missing}|{name}|{name}"),
        ),
        (
            &long_name.replace("Rina,H2G5A,1", "Rina,H2G5A,2"),
            "name,version|Rina,2,,,,|Budi Santoso,1,,,,",
            format!("{missing}|{name}"),
        ),
    ] {
        assert_eq!(scores(&marked(table), STUDENTS), (rows.into(), notes));
    }
}

/// The rows of a sheet of five right answers under `name,set,version,problem`, apart from some.
fn sheet_without(labels: &str, left_out: &[usize]) -> String {
    let problems = (1..=5).filter(|problem| !left_out.contains(problem));
    Vec::from_iter(problems.map(|problem| format!("{labels},{problem}+"))).join("|")
}

#[test]
fn two_faults_that_hide_each_other_give_no_score() {
    let sheet = sheet_without;
    for (parts, words) in [
        // Rows of two students, with one wrong set, look like that set's only sheet.
        (
            vec![
                sheet("Eka,A,1", &[4]),
                sheet("Eko,B,1", &[2]),
                "Eko,,1,2+|Eka,,1,4+".into(),
            ],
            "column `set` is empty",
        ),
        // Another Budi's row has taken the place of one whose name is misspelt or left out.
        (
            vec![
                sheet("Budi,A,1", &[]),
                "Bdui,A,1,4-".into(),
                sheet("Budi,A,2", &[4]),
            ],
            "lines 5, 7: the same problem",
        ),
        (
            vec![
                sheet("Budi,A,1", &[]),
                ",A,1,4-".into(),
                sheet("Budi,A,2", &[4]),
            ],
            "lines 5, 7: the same problem",
        ),
        // Ani lacks both of the nameless rows, but one of them could be Eko's.
        (
            vec![
                ",A,1,4-|,A,1,2+".into(),
                sheet("Ani,A,1", &[2, 4]),
                sheet("Eko,A,1", &[2]),
            ],
            "column `name` is empty",
        ),
    ] {
        let rows = format!("{}|{}", parts.join("|"), sheet("Wayan,A,1", &[]));
        let (scores, notes) = scores(&class_of("name,set,version,problem", &rows), STUDENTS);
        let scored = Vec::from_iter(
            scores
                .split('|')
                .skip(1)
                .filter(|row| !row.ends_with(",,,,")),
        );
        assert!(
            scored.len() == 1 && scored[0].starts_with("Wayan"),
            "{scores}"
        );
        assert!(notes.contains(words), "{notes}");
    }
}

#[test]
fn remarks_are_not_taken_for_the_names_of_two_namesakes() {
    let rows = "Eko,neat,1,1+|Eko,,1,2+|Eko,,2,1+|Eko,late,2,2-|,,3,1_|,spare,3,2_";
    let (scores, _) = scores(&class_of("Peserta,remark,version,problem", rows), STUDENTS);
    let labels = "Peserta,remark,version";
    assert_eq!(
        scores,
        format!("{labels}|Eko,neat,1,2,2,2,100|Eko,late,2,1,2,2,50")
    );
}

#[test]
fn a_column_with_a_value_for_each_row_gives_no_scores_even_in_a_long_table() {
    let rows = (0..5_000).map(|row| format!("{row},1,{},0,0,4,0,0,3,1,1,hit\n", 1 + row % 10));
    let header = "row,version,problem,ax,ay,bx,by,cx,cy,px,py,answer\n";
    let class = marked(header.to_owned() + &String::from_iter(rows));
    assert_eq!(class.scores(Grouping::Students(Some(0))).empty(), 5_000);
}

#[test]
fn totals_count_every_row_but_those_of_unused_sheets() {
    let class = class_of(
        "name,version,problem",
        "Ani,1,1+|Ani,1,2?|Eko,2,1-|,3,1_|,3,2_",
    );
    let (totals, _) = scores(&class, Grouping::Totals(2));
    assert_eq!(totals, "problem|1,1,2,2,50|2,0,0,1,0");
    assert_eq!(class.scores(STUDENTS).overall.numbers(), [1, 2, 2, 50]);
}

#[test]
fn a_students_marks_are_in_the_sheets_order_even_in_a_sorted_table() {
    let scores = class_of("version,problem", "1,10-|1,2+").scores(STUDENTS);
    assert_eq!(scores.list[0].marks, [Some(true), Some(false)]);
}

#[test]
fn a_total_counts_the_rows_that_leave_out_their_students_class() {
    let rows = "X-1,Ani,1,1+|,,1,2+|x-1,Eko,2,1-|,,2,2+|X-2,Ani,3,1-|X-2,Ani,3,2-";
    let (totals, _) = scores(
        &class_of("class,name,version,problem", rows),
        Grouping::Totals(0),
    );
    assert_eq!(totals, "class|X-1,3,4,4,75|X-2,0,2,2,0");
}
