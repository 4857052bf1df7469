//! Finds the students in a class's table, from its versions, problems and names (docs/check.md).

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::names::{Name, are_one_name};
use super::sheets::{Doubt, Evidence, MOST_INCOMPLETE, Student};
use super::{MarkedRow, Marker};

pub struct Roster {
    /// In the order of their first rows.
    pub students: Vec<Student>,
    /// The columns that say who a student is: the teacher's own, and then the set and the version.
    pub labels: Vec<usize>,
}

impl Roster {
    /// `name` is the column of the students' names, if the teacher has said which that is.
    pub fn new(marker: &Marker, rows: &[MarkedRow], name: Option<usize>) -> Self {
        let search = Search::new(marker, rows);
        let name = name.or_else(|| search.likely_name_column());
        let mut students = search.students(&search.names(name));
        let others = (search.added.iter().copied()).filter(|&column| Some(column) != name);
        for column in others.clone() {
            students = search.separate_namesakes(students, column);
        }
        students.sort_by_key(|student| student.rows[0]);

        let labels = others.filter(|&column| is_label(&students, &search.names(Some(column))));
        let mut labels = Vec::from_iter(labels.chain(name));
        labels.sort_unstable();
        labels.extend(search.set.into_iter().chain(search.version));
        Self { students, labels }
    }
}

/// A class's rows, with what is known of them before any name is looked at.
struct Search<'a> {
    marker: &'a Marker<'a>,
    rows: &'a [MarkedRow],
    /// The columns that the teacher added, if anything is in them.
    added: Vec<usize>,
    /// The `set` column, if the table holds more than one set.
    set: Option<usize>,
    /// The `version` column, if anything is in it.
    version: Option<usize>,
    /// The rows of each set and version.
    versions: BTreeMap<(Name, Name), Vec<usize>>,
    /// For each row, the first row that has the same problem.
    problems: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(marker: &'a Marker<'a>, rows: &'a [MarkedRow]) -> Self {
        let columns = &marker.columns;
        let values = |column| different(&names_in(rows, Some(column)));
        let added = Vec::from_iter(columns.added.iter().copied().filter(|&at| values(at) > 0));
        let set = columns.set.filter(|&column| values(column) > 1);
        let version = columns.version.filter(|&column| values(column) > 0);
        let keys = names_in(rows, set).into_iter().zip(names_in(rows, version));
        let mut versions: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (row, key) in keys.enumerate() {
            versions.entry(key).or_default().push(row);
        }

        // A problem is known by its number or, failing that, by its coordinates.
        let mut first_rows = BTreeMap::new();
        let numbers = names_in(rows, columns.problem).into_iter().enumerate();
        let problems = numbers.map(|(row, number)| {
            let points = number.is_blank().then(|| marker.points(&rows[row]));
            *first_rows.entry((number, points)).or_insert(row)
        });
        Self {
            problems: problems.collect(),
            marker,
            rows,
            added,
            set,
            version,
            versions,
        }
    }

    fn names(&self, column: Option<usize>) -> Vec<Name> {
        names_in(self.rows, column)
    }

    /// A column headed `name` or `nama` is preferred. Of the rest, it is the one that gives the most
    /// students a score. A note or a row number does worse than no column at all.
    fn likely_name_column(&self) -> Option<usize> {
        let merit = |&column: &Option<usize>| {
            let names = self.names(column);
            let heading = column.map(|at| self.marker.table.header.name(at).to_lowercase());
            let heading = heading.unwrap_or_default();
            let is_headed_name = heading.contains("name") || heading.contains("nama");
            let students = self.students(&names);
            let scored = students.iter().filter(|student| student.doubt.is_none());
            let (scored, values) = (scored.count(), different(&names));
            let numbers_rows = column.is_some_and(|column| self.numbers_rows(column));
            let values = if 2 * values >= scored { values } else { 0 };
            (is_headed_name, !numbers_rows, scored, values)
        };
        let added = self.added.iter().copied().map(Some);
        let candidates = [None].into_iter().chain(added);
        candidates.min_by_key(|column| Reverse(merit(column)))?
    }

    /// Whether a column holds the numbers from 1 to the number of rows, in any order.
    fn numbers_rows(&self, column: usize) -> bool {
        let numbers = (self.rows.iter()).flat_map(|row| row.record.text(column).parse::<usize>());
        BTreeSet::from_iter(numbers)
            .into_iter()
            .eq(1..=self.rows.len())
    }

    fn students(&self, names: &[Name]) -> Vec<Student> {
        let problems = &self.problems;
        let evidence = Evidence { names, problems };
        let mut students = Vec::new();
        let mut lost_a_row = BTreeSet::new();
        for ((_, version), rows) in &self.versions {
            if self.version.is_none() {
                students.extend(self.without_versions(evidence, rows));
            } else if version.is_blank() {
                lost_a_row.extend(rows.iter().map(|&row| &names[row]));
                let (rows, doubt) = (rows.clone(), Some(Doubt::NoVersion));
                students.push(Student { rows, doubt });
            } else {
                students.extend(evidence.divide(rows));
            }
        }
        lost_a_row.remove(&Name::default());
        for student in &mut students {
            if (student.rows.iter()).any(|&row| lost_a_row.contains(&names[row])) {
                student.doubt.get_or_insert(Doubt::NoVersion);
            }
        }
        students
    }

    /// If the whole class had the same problems, they are one version. Otherwise only the names tell.
    fn without_versions(&self, evidence: Evidence, rows: &[usize]) -> Vec<Student> {
        let copies = evidence.copies(rows);
        let size = copies.len();
        let is_even = size > 1 && copies.values().min() == copies.values().max();
        let is_numbered = self.marker.columns.problem.is_some();
        if size < rows.len() && (is_numbered || is_even) {
            let students = evidence.divide(rows);
            if is_numbered || students.iter().any(|student| student.rows.len() >= size) {
                return students;
            }
        }
        by_name(evidence, rows)
    }

    /// Two students with one name and one version may still differ in this column, such as the class.
    fn separate_namesakes(&self, students: Vec<Student>, column: usize) -> Vec<Student> {
        let (names, problems) = (&self.names(Some(column)), &self.problems);
        if varies_within_a_sheet(&students, names) {
            return students;
        }
        let evidence = Evidence { names, problems };
        let mut sheet_sizes = vec![0; self.rows.len()];
        for rows in self.versions.values() {
            let size = evidence.copies(rows).len();
            rows.iter().for_each(|&row| sheet_sizes[row] = size);
        }
        let is_whole =
            |part: &Student| part.doubt.is_none() && part.rows.len() == sheet_sizes[part.rows[0]];
        let separate = |student: Student| {
            if let Some(Doubt::Repeated(_)) = student.doubt {
                let parts = evidence.divide(&student.rows);
                if parts.iter().all(is_whole) {
                    return parts;
                }
            }
            vec![student]
        };
        students.into_iter().flat_map(separate).collect()
    }
}

/// Finds the students from their names alone.
fn by_name(evidence: Evidence, rows: &[usize]) -> Vec<Student> {
    let name = |row: usize| &evidence.names[row];
    let is_named = |&row: &usize| !name(row).is_blank();
    // Names at even steps, with blanks between, are each on a student's first row.
    let step = 1 + rows[1..].iter().take_while(|row| !is_named(row)).count();
    let is_named_once = rows.chunks(step).all(|sheet| {
        sheet.len() == step && is_named(&sheet[0]) && !sheet[1..].iter().any(is_named)
    });
    let mut piles: BTreeMap<&Name, Vec<usize>> = BTreeMap::new();
    for sheet in rows.chunks(if is_named_once { step } else { 1 }) {
        piles.entry(name(sheet[0])).or_default().extend(sheet);
    }
    let nameless = piles.remove(&Name::default());

    // A spelling that is on one row only, and is like just one other, is a slip for that one.
    let (single, mut piles): (Vec<_>, Vec<_>) =
        piles.into_iter().partition(|(_, rows)| rows.len() == 1);
    let candidates = if single.len() > MOST_INCOMPLETE {
        0
    } else {
        piles.len()
    };
    for (spelling, row) in single {
        let mut alike = (piles[..candidates].iter_mut()).filter(|(name, _)| name.is_like(spelling));
        let is_same_problem =
            |&other: &usize| evidence.problems[other] == evidence.problems[row[0]];
        match (alike.next(), alike.next()) {
            (Some((_, rows)), None) if !rows.iter().any(is_same_problem) => rows.extend(row),
            _ => piles.push((spelling, row)),
        }
    }

    // A nameless row could belong to anyone who has fewer rows than the others.
    let most_rows = piles.iter().map(|(_, rows)| rows.len()).max();
    let has_nameless = nameless.is_some();
    let mut students = Vec::from_iter(nameless.map(|rows| Student {
        rows,
        doubt: most_rows.map(|_| Doubt::Names),
    }));
    for (_, mut rows) in piles {
        rows.sort_unstable();
        let doubt = (has_nameless && Some(rows.len()) < most_rows).then_some(Doubt::Names);
        students.push(Student { rows, doubt });
    }
    students
}

/// A column says who a student is if most students have a value in it, and none has two.
fn is_label(students: &[Student], names: &[Name]) -> bool {
    let has_value = |student: &&Student| student.rows.iter().any(|&row| !names[row].is_blank());
    2 * students.iter().filter(has_value).count() >= students.len()
        && !varies_within_a_sheet(students, names)
}

fn varies_within_a_sheet(students: &[Student], names: &[Name]) -> bool {
    let mut scored = students.iter().filter(|student| student.doubt.is_none());
    scored.any(|student| !are_one_name(student.rows.iter().map(|&row| &names[row])))
}

/// Each row's cell in a column. With no column, all are blank.
fn names_in(rows: &[MarkedRow], column: Option<usize>) -> Vec<Name> {
    let name = |row: &MarkedRow| column.map(|column| Name::of(row.record.cell(column)));
    rows.iter()
        .map(|row| name(row).unwrap_or_default())
        .collect()
}

/// How many different values there are, apart from blanks.
fn different(names: &[Name]) -> usize {
    BTreeSet::from_iter(names.iter().filter(|name| !name.is_blank())).len()
}
