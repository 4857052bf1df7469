//! Finds the students in a class's table, and the columns that say who they are (docs/check.md).

use std::cmp::Reverse;

use super::faults;
use super::names::{Name, group, odd_rows};
use super::notes::Fault;
use super::sheets::{Cells, different};

/// The words in a heading that say what its column holds.
const NAME: [&str; 2] = ["name", "nama"];
const CLASS: [&str; 2] = ["class", "kelas"];

pub struct Sheet {
    /// Indices into the table's rows, in order.
    pub rows: Vec<usize>,
    /// Empty for a whole sheet.
    pub faults: Vec<Fault>,
}

pub struct Roster {
    /// In the order of their first rows, and without the unused ones.
    pub sheets: Vec<Sheet>,
    /// The columns that say who a student is: the teacher's own, and then the set and the version.
    pub labels: Vec<usize>,
}

impl Roster {
    /// `name` is the column of the students' names, if the teacher has said which that is.
    pub fn new(cells: &Cells, name: Option<usize>) -> Self {
        let name = name.or_else(|| likely_name_column(cells));
        let names = cells.column(name);
        let mut sheets = cells.sheets(names);
        let mut labels = Vec::from_iter(name);
        let mut others =
            Vec::from_iter(filled_columns(cells).filter(|&column| Some(column) != name));
        for &column in &others {
            let before = sheets.len();
            sheets = separate_namesakes(cells, sheets, column);
            labels.extend((sheets.len() > before).then_some(column));
        }
        sheets.sort_unstable();

        let printed = Vec::from_iter(cells.set.into_iter().chain(cells.version));
        let keys = [&printed[..], &labels].concat();
        // An unused sheet still shows which problems its set has.
        let faults = faults::find(cells, &sheets, name, &keys);
        let sheets = (sheets.into_iter().zip(faults)).map(|(rows, faults)| Sheet { rows, faults });
        let is_used = |&row: &usize| !names[row].is_blank() || !cells.rows[row].is_unanswered();
        let sheets = Vec::from_iter(sheets.filter(|sheet| sheet.rows.iter().any(is_used)));

        others.retain(|&column| is_label(&sheets, &cells.columns[column]));
        labels.extend(others);
        labels.sort_unstable();
        labels.dedup();
        labels.extend(printed);
        Self { sheets, labels }
    }
}

/// The columns that the teacher added, if anything is in them.
fn filled_columns(cells: &Cells) -> impl Iterator<Item = usize> {
    let added = cells.marker.columns.added.iter().copied();
    added.filter(|&column| !cells.columns[column].iter().all(Name::is_blank))
}

fn is_headed(cells: &Cells, column: usize, words: [&str; 2]) -> bool {
    let heading = cells.marker.table.header.name(column).to_lowercase();
    words.iter().any(|word| heading.contains(word))
}

/// A column headed `name` or `nama` is preferred. Otherwise it is one with about as many values as
/// there are students: a class has too few, a row number too many, and a remark comes and goes.
fn likely_name_column(cells: &Cells) -> Option<usize> {
    let mut all = cells.sheets(cells.column(None));
    let is_answered = |rows: &[usize]| rows.iter().any(|&row| !cells.rows[row].is_unanswered());
    let (answered, unused): (Vec<_>, Vec<_>) =
        all.iter().cloned().partition(|rows| is_answered(rows));
    let [answered, unused] = [answered.concat(), unused.concat()];
    // A few rows with a mistyped set or version do not count as a sheet.
    let size = (all.iter().map(|rows| cells.all_problems(rows).len())).max()?;
    all.retain(|rows| 2 * rows.len() > size || !cells.is_numbered);
    let versions = Vec::from_iter(all.iter().filter(|rows| is_answered(rows)));
    let copies = |rows: &[usize]| group(rows, &cells.problems).values().map(Vec::len).max();
    let students: usize = versions.iter().filter_map(|rows| copies(rows)).sum();
    let is_one_sheet = |rows: &&Vec<usize>| cells.version.is_some() && copies(rows) == Some(1);
    let own = Vec::from_iter(all.iter().filter(is_one_sheet));
    let is_start = |row: usize| cells.is_numbered && cells.problems[row] == cells.first_problem;

    let merits = filled_columns(cells).filter_map(|column| {
        let names = &cells.columns[column];
        let is_filled = |row: &&usize| !names[**row].is_blank();
        // Unlike a remark, a name is on its sheet's first row, and is the same on the others.
        let is_remark = |rows: &[usize]| {
            let starts_blank = rows.iter().any(|row| is_start(*row) && !is_filled(&row));
            (starts_blank && rows.iter().any(|row| is_filled(&row)))
                || !odd_rows(rows, names).is_empty()
        };
        let remarks = own.iter().filter(|rows| is_remark(rows)).count();
        let values = different(answered.iter().map(|&row| &names[row])).len();
        let is_plausible = 2 * values >= versions.len()
            && (values <= 2 * students || !cells.is_numbered)
            && 4 * remarks <= all.len()
            && !numbers_rows(names)
            && !is_headed(cells, column, CLASS);
        let is_headed_name = is_headed(cells, column, NAME);
        let starts = (answered.iter()).filter(|&&row| is_start(row) || !cells.is_numbered);
        let at_starts = different(starts.map(|&row| &names[row])).len();
        let on_unused = unused.iter().filter(is_filled).count();
        let merit = (
            at_starts.saturating_sub(remarks),
            Reverse((on_unused, column)),
        );
        (is_headed_name || is_plausible).then_some((is_headed_name, merit, column))
    });
    merits.max().map(|(.., column)| column)
}

/// Whether a column holds the numbers from 1 to the number of rows, in any order.
fn numbers_rows(column: &[Name]) -> bool {
    let numbers = different(column)
        .into_iter()
        .map(|value| value.text().parse());
    numbers.eq((1..=column.len()).map(Ok))
}

/// Two students with one name and one version may still differ in this column, such as the class.
fn separate_namesakes(cells: &Cells, sheets: Vec<Vec<usize>>, column: usize) -> Vec<Vec<usize>> {
    let values = &cells.columns[column];
    let count_values = |rows: &[usize]| different(rows.iter().map(|&row| &values[row])).len();
    let is_constant = |rows: &[usize]| count_values(rows) == 1 && !values[rows[0]].is_blank();
    let has_repeats = |rows: &[usize]| cells.is_numbered && !cells.repeated(rows).is_empty();
    // Unlike a remark, such a column has one value on most sheets, from their first row.
    let plain = sheets
        .iter()
        .filter(|rows| rows.len() > 1 && !has_repeats(rows));
    let constant = plain.clone().filter(|rows| is_constant(rows));
    let is_label = match plain.count() {
        // With no such sheet to go by, it must be filled in throughout.
        0 => !values.iter().any(Name::is_blank),
        count => 2 * constant.count() >= count,
    };
    if !is_label && !is_headed(cells, column, CLASS) {
        return sheets;
    }
    let separate = |rows: Vec<usize>| {
        if count_values(&rows) < 2 || (cells.is_numbered && !has_repeats(&rows)) {
            return vec![rows];
        }
        let parts = cells.divide(&rows, values);
        // A value that is on one row only is a slip, unless the students have a row each.
        let is_student = |part: &Vec<usize>| {
            is_constant(part) && !has_repeats(part) && (part.len() > 1 || rows.len() == 2)
        };
        if parts.iter().all(is_student) {
            parts
        } else {
            vec![rows]
        }
    };
    sheets.into_iter().flat_map(separate).collect()
}

/// A column says who a student is if most students have a value in it, and no whole sheet has two.
fn is_label(sheets: &[Sheet], values: &[Name]) -> bool {
    let has_value = |sheet: &&Sheet| sheet.rows.iter().any(|&row| !values[row].is_blank());
    let varies =
        |sheet: &Sheet| sheet.faults.is_empty() && !odd_rows(&sheet.rows, values).is_empty();
    2 * sheets.iter().filter(has_value).count() >= sheets.len() && !sheets.iter().any(varies)
}
