//! Seeded classes, typed as a tired teacher might. Each student gets their true score or none.

use fastrand::Rng;

use super::super::roster::Roster;
use super::super::sheets::Cells;
use super::*;

/// One row of a generated class. P is always inside, so `hit` is the right answer.
#[derive(Clone)]
struct Row {
    student: usize,
    name: String,
    set: &'static str,
    version: String,
    problem: usize,
    answer: &'static str,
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

/// A class's rows, and whether every student has a version of their own. Each set has two or more
/// students, and the last set may have unused sheets, which have numbers beyond the students'.
fn generated_class(random: &mut Rng) -> (Vec<Row>, usize, bool) {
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
    let students = random.usize(2..12);
    let has_two_sets = students >= 4 && random.bool();
    let sizes = [random.usize(5..9), random.usize(5..9)];
    let versions = [usize::MAX, usize::MAX, 1, 3][random.usize(..4)];
    let unused = if versions == usize::MAX {
        random.usize(..3)
    } else {
        0
    };
    let is_named_once = random.usize(..4) == 0;
    let mut rows = Vec::new();
    for student in 0..students + unused {
        let (set, place) = if has_two_sets {
            (student % 2, student / 2)
        } else {
            (0, student)
        };
        let name = NAMES[random.usize(..NAMES.len())];
        let slip_at = random.usize(1..2 * sizes[set]);
        rows.extend((0..sizes[set]).map(|problem| Row {
            student,
            name: match problem {
                _ if student >= students => String::new(),
                1.. if is_named_once => String::new(),
                _ if problem == slip_at => retyped(name, random),
                _ => name.into(),
            },
            set: ["H2G5A", "V9M8J"][set],
            version: (1 + place % versions).to_string(),
            problem: 1 + problem,
            answer: match random.usize(..8) {
                _ if student >= students => "",
                0 => "-",
                1..4 => "miss",
                _ => "hit",
            },
        }));
    }
    (rows, students, versions >= students)
}

/// Deletes or mistypes up to three rows. They have different problem numbers, since no table can
/// show that one student's row has taken the place of another's.
fn damage(rows: &mut Vec<Row>, students: usize, random: &mut Rng) -> Vec<Row> {
    let mut problems = [1, 2, 3, 4, 5];
    random.shuffle(&mut problems);
    let mut damaged = Vec::new();
    for &problem in &problems[..random.usize(..4)] {
        let student = random.usize(..students);
        let at = rows
            .iter()
            .position(|row| (row.student, row.problem) == (student, problem));
        let at = at.unwrap();
        damaged.push(rows[at].clone());
        match random.usize(..4) {
            0 => _ = rows.remove(at),
            1 => rows[at].version = ["", "1", "2", "11", "l"][random.usize(..5)].into(),
            2 => rows[at].set = ["", "H2G5", "H2G5A"][random.usize(..3)],
            _ => rows[at].answer = "boundry",
        }
        damaged.extend(rows.get(at).filter(|row| row.problem == problem).cloned());
    }
    damaged
}

fn table_of(rows: &[Row], random: &mut Rng) -> String {
    let heading = ["Nama", "Peserta"][random.usize(..2)];
    let mut table =
        format!("row,class,{heading},remark,set,version,problem,ax,ay,bx,by,cx,cy,px,py,answer\n");
    for (number, row) in (1..).zip(rows) {
        let Row {
            name,
            set,
            version,
            problem,
            answer,
            ..
        } = row;
        let remark = ["", "", "", "neat", "ask again"][random.usize(..5)];
        table += &format!(
            "{number},X-1,{name},{remark},{set},{version},{problem},0,0,4,0,0,3,1,1,{answer}\n"
        );
    }
    table
}

/// The rows of each sheet that marking finds, with its score if it has one.
fn found_in(table: &str) -> Vec<(Vec<usize>, Option<Count>)> {
    let mut marker = Marker::new(Table::open(table.as_bytes(), None).unwrap(), "answer").unwrap();
    let rows = Vec::from_iter(std::iter::from_fn(|| marker.next_row().unwrap()));
    let sheets = Roster::new(&Cells::new(&marker, &rows, None), None).sheets;
    let scores = Scores::new(&marker, &rows, STUDENTS).list;
    assert_eq!(sheets.len(), scores.len());
    let found = sheets.into_iter().zip(scores);
    found
        .map(|(sheet, score)| (sheet.rows, score.count.ok()))
        .collect()
}

/// A slip can spell a classmate's name, as `Ani` for `Andi`. If the classmate's own row for that
/// problem has lost its name or its place too, the table is exactly that of a class in which the row
/// is the classmate's. No marking can tell those apart, so these students' scores may be wrong.
fn mistaken_students(written: &[Row], rows: &[Row]) -> Vec<usize> {
    let firsts = Vec::from_iter(written.iter().filter(|row| row.problem == 1));
    let has_labels = |row: &Row, first: &Row| {
        (&row.name, row.set, &row.version) == (&first.name, first.set, &first.version)
    };
    let mut students = Vec::new();
    for row in rows
        .iter()
        .filter(|row| row.name != firsts[row.student].name)
    {
        for classmate in firsts
            .iter()
            .filter(|first| !first.name.is_empty() && has_labels(row, first))
        {
            let is_own = |own: &Row| {
                (own.student, own.problem) == (classmate.student, row.problem)
                    && has_labels(own, classmate)
            };
            if !rows.iter().any(is_own) {
                students.extend([row.student, classmate.student]);
            }
        }
    }
    students
}

/// Checks one class. Returns how many students share an undamaged version, and how many of those
/// have a score.
fn check_class(seed: u64) -> (usize, usize) {
    let (mut sharing, mut scored_while_sharing) = (0, 0);
    let mut random = Rng::with_seed(seed);
    let (written, students, has_own_versions) = generated_class(&mut random);
    let mut rows = written.clone();
    let damaged = damage(&mut rows, students, &mut random);
    match random.usize(..6) {
        0 => rows.sort_by_key(|row| row.name.to_lowercase()),
        1 => rows.sort_by_key(|row| row.problem),
        2 => rows.sort_by_key(|row| row.answer),
        3 => random.shuffle(&mut rows),
        _ => {}
    }
    let table = table_of(&rows, &mut random);
    let found = found_in(&table);

    let mistaken = mistaken_students(&written, &rows);
    let mut scored = Vec::new();
    for (own, count) in &found {
        let Some(count) = count else { continue };
        let student = rows[own[0]].student;
        let answers = written.iter().filter(|row| row.student == student);
        let with = |word| answers.clone().filter(|row| row.answer == word).count() as u64;
        let truth = (with("hit"), with("miss"), answers.clone().count() as u64);
        let is_true = truth == (count.right, count.wrong(), count.problems)
            && own.iter().all(|&row| rows[row].student == student)
            && student < students;
        assert!(
            is_true || mistaken.contains(&student),
            "seed {seed}, rows {own:?}:\n{table}"
        );
        scored.push(student);
    }
    for (index, row) in rows.iter().enumerate() {
        let is_listed = found.iter().any(|(own, _)| own.contains(&index));
        assert!(is_listed || ["", "-"].contains(&row.answer), "seed {seed}");
    }

    // Giving up would pass the checks above. So an untouched version of one's own must have a
    // score, and so must many of those that are shared.
    let is_touched = |row: &Row| damaged.iter().any(|it| it.version == row.version);
    for row in written
        .iter()
        .filter(|row| row.problem == 1 && row.student < students && !is_touched(row))
    {
        let is_scored = scored.contains(&row.student);
        assert!(
            is_scored || !has_own_versions,
            "seed {seed}, student {}:\n{table}",
            row.student
        );
        sharing += usize::from(!has_own_versions);
        scored_while_sharing += usize::from(!has_own_versions && is_scored);
    }
    (sharing, scored_while_sharing)
}

#[test]
fn a_generated_class_gets_its_true_scores_or_none() {
    let (sharing, scored): (Vec<_>, Vec<_>) = (0..1_000).map(check_class).unzip();
    let [sharing, scored] = [sharing, scored].map(|counts| counts.iter().sum::<usize>());
    assert!(2 * scored > sharing, "{scored} of {sharing}");
}

/// Each of these has faults that coincide in a way that fewer than one class in a thousand has.
#[test]
fn a_class_with_a_rare_mix_of_faults_gets_its_true_scores_or_none() {
    for seed in [
        1_311, 1_475, 3_175, 3_796, 5_868, 7_314, 8_157, 16_479, 22_351, 23_730, 23_936, 28_360,
        29_220, 40_475, 63_614, 70_835, 84_974, 91_217, 112_202, 148_663, 164_905, 182_529,
        193_662, 1_043_869, 2_068_594, 3_070_535,
    ] {
        check_class(seed);
    }
}
