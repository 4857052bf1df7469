//! Who gets which score.

use fastrand::Rng;

use super::*;

/// A table in which P is always inside. Each row is the cells of `header`, and the answer `+` or `-`
/// for right or wrong. Rows are separated by `|`.
fn class_of(header: &str, rows: &str) -> Class {
    let rows = rows.split('|').enumerate().map(|(index, row)| {
        let (cells, mark) = row.split_at(row.len() - 1);
        let answer = if mark == "+" { "inside" } else { "outside" };
        format!("{cells},0,0,{},0,0,3,1,1,{answer}\n", 4 + index)
    });
    marked(format!(
        "{header},ax,ay,bx,by,cx,cy,px,py,answer\n{}",
        String::from_iter(rows)
    ))
}

/// The scores' rows, separated by `|`, and the messages.
fn scores(class: &Class, grouping: Grouping) -> (String, String) {
    let scores = class.scores(grouping);
    let file = scores.file(&Format::PLAIN);
    let doubts = scores.doubts.iter().map(|it| it.in_file("t").to_string());
    let rows = text(&file).replace(",right,answered,problems,percent", "");
    (rows.trim_end().replace('\n', "|"), doubts.collect())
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
        (
            SHEET,
            "1,1,Ani+|1,2,Ani+|1,1,Eko-",
            "name,version|Ani,1,2,2,2,100|Eko,1,0,1,1,0",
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
        // No versions.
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
            "Ani,1,1-|Ani,1,2+|Eko,2,1+|Ani,1,1+",
            "Ani,1,,,,|Eko,2,1,1,1,100",
            "lines 2, 5: no score for `Ani, Version 1`",
        ),
        (
            SHEET,
            "Ani,1,1+|Eko,1,2+|Eko,2,1+",
            "Ani,1,,,,|Eko,2,1,1,1,100",
            "lines 2, 3:",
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
            "Ani,1,,,,|Anni,1,,,,",
            "line 4:",
        ),
        (
            SHEET,
            "Ani,1,1+|Ani,,2+|Eko,2,1+",
            "Ani,1,,,,|Ani,,,,,|Eko,2,1,1,1,100",
            "no version",
        ),
        (
            "version,problem",
            "1,1+|1,2+|2,1+|1,1-",
            "1,,,,|2,1,1,1,100",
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
        let (rows, doubts) = scores(&class_of(header, rows), STUDENTS);
        assert_eq!(rows.split_once('|').unwrap().1, expected);
        assert!(doubts.contains(words), "{doubts}");
    }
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

/// One row of a generated class.
struct Row {
    student: usize,
    name: String,
    version: usize,
    problem: usize,
    is_right: Option<bool>,
}

/// The name as a tired teacher might type it, or leave it out.
fn retyped(name: &str, random: &mut Rng) -> String {
    let mut letters = Vec::from_iter(name.chars());
    let at = random.usize(1..letters.len());
    match random.usize(..6) {
        0 => return name.to_uppercase(),
        1 => return format!(" {} ", name.replace(' ', "  ")),
        2 => return String::new(),
        3 => _ = letters.remove(at),
        4 => letters.swap(at - 1, at),
        _ => letters.insert(at, random.lowercase()),
    }
    letters.into_iter().collect()
}

/// A class's rows, and whether every student has a version of their own.
fn generated_class(random: &mut Rng) -> (Vec<Row>, bool) {
    const NAMES: [&str; 12] = [
        "Ani",
        "Andi",
        "Budi",
        "Rudi",
        "Eko",
        "Eka",
        "Siti Nur",
        "Siti Nurul",
        "Dewi",
        "Putri",
        "Putra",
        "Wayan",
    ];
    let (students, problems) = (random.usize(2..12), random.usize(5..9));
    let versions = [students, students, 1, 3][random.usize(..4)];
    let is_named_once = random.usize(..4) == 0;
    let mut rows = Vec::new();
    for student in 0..students {
        let name = NAMES[random.usize(..NAMES.len())];
        let slip_at = random.usize(1..2 * problems);
        rows.extend((0..problems).map(|problem| Row {
            student,
            name: match problem {
                1.. if is_named_once => String::new(),
                _ if problem == slip_at => retyped(name, random),
                _ => name.into(),
            },
            version: 1 + student % versions,
            problem: 1 + problem,
            is_right: (random.usize(..8) > 0).then(|| random.bool()),
        }));
    }
    match random.usize(..6) {
        0 => rows.sort_by_key(|row| row.name.to_lowercase()),
        1 => rows.sort_by_key(|row| row.problem),
        2 => rows.sort_by_key(|row| row.is_right),
        3 => random.shuffle(&mut rows),
        _ => {}
    }
    (rows, versions >= students)
}

fn table_of(rows: &[Row], random: &mut Rng) -> String {
    let heading = ["Nama", "Peserta"][random.usize(..2)];
    let mut table =
        format!("row,class,{heading},note,version,problem,ax,ay,bx,by,cx,cy,px,py,answer\n");
    for (number, row) in (1..).zip(rows) {
        let Row {
            name,
            version,
            problem,
            ..
        } = row;
        let note = ["", "", "", "neat", "ask again"][random.usize(..5)];
        let answer = row
            .is_right
            .map_or("-", |right| if right { "hit" } else { "miss" });
        table +=
            &format!("{number},X-1,{name},{note},{version},{problem},0,0,4,0,0,3,1,1,{answer}\n");
    }
    table
}

#[test]
fn a_generated_class_gets_its_scores_back_or_a_message_that_names_the_rows() {
    let (mut sharing, mut scored_while_sharing) = (0, 0);
    for seed in 0..400 {
        let mut random = Rng::with_seed(seed);
        let (rows, has_own_versions) = generated_class(&mut random);
        let table = table_of(&rows, &mut random);
        let class = marked(table.clone());
        let scores = class.scores(STUDENTS);
        let students = class.roster().students;
        let mut doubts = scores.doubts.iter();

        let mut all = Vec::from_iter(students.iter().flat_map(|student| student.rows.clone()));
        all.sort_unstable();
        assert!(all.into_iter().eq(0..rows.len()), "seed {seed}");
        for (student, score) in students.iter().zip(&scores.list) {
            let Some(count) = score.count else {
                assert!(!has_own_versions, "seed {seed}:\n{table}");
                let message = doubts.next().unwrap().in_file("t").to_string();
                let numbers = Vec::from_iter(message.split([' ', ',', ':']).flat_map(str::parse));
                let is_named = |row: &usize| numbers.contains(&(row + 2));
                assert!(student.rows.iter().any(is_named), "seed {seed}: {message}");
                continue;
            };
            let owner = rows[student.rows[0]].student;
            let own = Vec::from_iter((0..rows.len()).filter(|&row| rows[row].student == owner));
            assert_eq!(student.rows, own, "seed {seed}:\n{table}");
            let with = |mark| {
                own.iter()
                    .filter(|&&row| rows[row].is_right == mark)
                    .count() as u64
            };
            assert_eq!(
                (count.right, count.wrong()),
                (with(Some(true)), with(Some(false)))
            );
            scored_while_sharing += if has_own_versions { 0 } else { own.len() };
        }
        sharing += if has_own_versions { 0 } else { rows.len() };
    }
    // Giving up on every shared version would pass the checks above.
    assert!(
        3 * scored_while_sharing > sharing,
        "{scored_while_sharing} of {sharing}"
    );
}
