//! Divides a table's rows into sheets. Where it is in doubt it leaves rows apart, and `faults` then
//! finds that their sheets are not whole.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Name, group, odd_rows};
use super::{MarkedRow, Marker};

/// Comparing every part of a sheet with every other would take quadratic time. A class needs far
/// fewer comparisons than this, unless the column that was named holds no names.
const MOST_COMPARISONS: usize = 1_000_000;

/// A class's table, with its cells in the form in which they are compared. A row is known by its index.
pub struct Cells<'a> {
    pub marker: &'a Marker<'a>,
    pub rows: &'a [MarkedRow],
    /// The cells of the worksheet's columns, the teacher's, and the one that the scores are by.
    pub columns: Vec<Vec<Name>>,
    /// What stands for a column that the table lacks.
    blanks: Vec<Name>,
    /// The `set` column, if the table holds more than one set.
    pub set: Option<usize>,
    /// The `version` column, if anything is in it.
    pub version: Option<usize>,
    /// Each row's problem number or, in a table that has none, its coordinates.
    pub problems: Vec<Name>,
    pub first_problem: Name,
    pub is_numbered: bool,
}

impl<'a> Cells<'a> {
    pub fn new(marker: &'a Marker<'a>, rows: &'a [MarkedRow], by: Option<usize>) -> Self {
        let known = &marker.columns;
        let mut columns = vec![Vec::new(); marker.table.header.width()];
        let compared = known.added.iter().copied().chain(by);
        for column in compared.chain(known.of_worksheet()) {
            let cells = rows.iter().map(|row| row.record.cell(column));
            columns[column] = cells.map(Name::of).collect();
        }
        let values = |column: usize| different(&columns[column]).len();
        let problem = known.problem.filter(|&column| values(column) > 0);
        let points = |row| Name::of(marker.points(row).as_bytes());
        let problems = match problem {
            Some(column) => columns[column].clone(),
            None => rows.iter().map(points).collect(),
        };
        let first_problem = different(&problems).pop_first().cloned();
        Self {
            marker,
            rows,
            blanks: vec![Name::default(); rows.len()],
            set: known.set.filter(|&column| values(column) > 1),
            version: known.version.filter(|&column| values(column) > 0),
            problems,
            first_problem: first_problem.unwrap_or_default(),
            is_numbered: problem.is_some(),
            columns,
        }
    }

    pub fn column(&self, column: Option<usize>) -> &[Name] {
        column.map_or(&self.blanks, |column| &self.columns[column])
    }

    /// The problems that these rows have. If a third or more recur, they are two students'
    /// sheets, and lack a problem that they have only once.
    pub fn problems_of(&self, rows: &[usize]) -> BTreeSet<&Name> {
        let copies = group(rows, &self.problems);
        let most = copies.values().map(Vec::len).max().unwrap_or(0);
        let has_two_sheets = 3 * rows.len() >= 4 * copies.len();
        let sheets = if has_two_sheets { most } else { 1 };
        let complete = copies.into_iter().filter(|(_, rows)| rows.len() >= sheets);
        different(complete.map(|(problem, _)| problem))
    }

    /// The different problems of these rows.
    pub fn all_problems(&self, rows: &[usize]) -> BTreeSet<&Name> {
        different(rows.iter().map(|&row| &self.problems[row]))
    }

    /// Those of the rows that have the same problem as another of them.
    pub fn repeated(&self, rows: &[usize]) -> Vec<usize> {
        let copies = group(rows, &self.problems);
        let is_repeated = |problem: &Name| !problem.is_blank() && copies[problem].len() > 1;
        let mut repeated = rows.to_vec();
        repeated.retain(|&row| is_repeated(&self.problems[row]));
        repeated
    }

    /// The rows of each sheet. A version in which no problem is repeated is one sheet.
    pub fn sheets(&self, names: &[Name]) -> Vec<Vec<usize>> {
        let all = Vec::from_iter(0..self.rows.len());
        let mut sheets = Vec::new();
        for set in group(&all, self.column(self.set)).into_values() {
            for (version, rows) in group(&set, self.column(self.version)) {
                if !version.is_blank() && self.repeated(&rows).is_empty() {
                    sheets.push(rows);
                } else {
                    sheets.extend(self.divide(&rows, names));
                }
            }
        }
        sheets
    }

    /// Divides rows by their names.
    pub fn divide(&self, rows: &[usize], names: &[Name]) -> Vec<Vec<usize>> {
        let mut piles = BTreeMap::<&Name, Vec<usize>>::new();
        let runs = self.runs_in_printed_order(rows, names);
        for run in runs.unwrap_or_else(|| rows.chunks(1).collect()) {
            let named = run.iter().find(|&&row| !names[row].is_blank());
            let name = &names[*named.unwrap_or(&run[0])];
            piles.entry(name).or_default().extend(run);
        }
        self.join_slips(piles.into_iter().collect(), rows)
    }

    /// The runs of adjacent rows of one sheet, unless the table has been sorted. A row with no name
    /// has that of its run. A sheet starts at the first problem or, with no numbers, at a name.
    fn runs_in_printed_order<'r>(
        &self,
        rows: &'r [usize],
        names: &[Name],
    ) -> Option<Vec<&'r [usize]>> {
        let first = self.all_problems(rows).pop_first();
        let starts_sheet = |row: usize| match self.is_numbered {
            true => Some(&self.problems[row]) == first,
            false => !names[row].is_blank(),
        };
        let sheets = Vec::from_iter(rows.chunk_by(|_, &next| !starts_sheet(next)));
        let is_in_order = |sheet: &&[usize]| match self.is_numbered {
            true => {
                sheet.is_sorted_by(|&row, &next| self.problems[row] < self.problems[next])
                    && odd_rows(sheet, names).is_empty()
            }
            false => sheet.len() == sheets[0].len(),
        };
        // Rows above the first sheet's start may be there because sorting puts blanks first.
        let runs = sheets.iter().flat_map(|sheet| {
            sheet.chunk_by(|row, &next| row + 1 == next && starts_sheet(sheet[0]))
        });
        let is_sorted_by_name = rows.is_sorted_by_key(|&row| names[row].text());
        (!is_sorted_by_name && sheets.iter().all(is_in_order)).then(|| runs.collect())
    }

    /// Adds the rows of a misspelt or blank name to the only larger pile that lacks any of them.
    fn join_slips(&self, mut piles: Vec<(&Name, Vec<usize>)>, rows: &[usize]) -> Vec<Vec<usize>> {
        let size = self.all_problems(rows).len();
        // Where each student has other problems, only a name that is on one row can be a slip.
        let is_shared = self.is_numbered && size < rows.len();
        let most_rows = if is_shared { size / 2 } else { 1 };
        // A blank name sorts first, and goes last: it fits every pile that is still short.
        let mut slips = Vec::from_iter((0..piles.len()).rev());
        slips.retain(|&index| {
            let (name, pile) = &piles[index];
            pile.len() <= most_rows
                && (is_shared || !name.is_blank())
                && self.repeated(pile).is_empty()
        });
        for &index in affordable(&slips, piles.len()) {
            let (name, slip) = (piles[index].0, std::mem::take(&mut piles[index].1));
            let problems = self.all_problems(&slip);
            let mut homes = (0..piles.len()).filter(|&home| {
                let (other, pile) = &piles[home];
                pile.len() >= slip.len() + usize::from(!is_shared)
                    && !other.is_blank()
                    && name.fits(other)
                    && !self.problems_of(pile).is_superset(&problems)
            });
            let home = homes.next().filter(|_| homes.next().is_none());
            let home = home.filter(|&at| self.problems_of(&piles[at].1).is_disjoint(&problems));
            piles[home.unwrap_or(index)].1.extend(slip);
        }
        let mut sheets = Vec::from_iter(piles.into_iter().map(|(_, pile)| pile));
        sheets.retain(|sheet| !sheet.is_empty());
        sheets.iter_mut().for_each(|sheet| sheet.sort_unstable());
        sheets
    }
}

/// As many of the first `items` as there is time to compare with so many `others`.
pub fn affordable<T>(items: &[T], others: usize) -> &[T] {
    &items[..items.len().min(MOST_COMPARISONS / others.max(1))]
}

/// The different values among these, apart from blanks.
pub fn different<'a>(values: impl IntoIterator<Item = &'a Name>) -> BTreeSet<&'a Name> {
    BTreeSet::from_iter(values.into_iter().filter(|value| !value.is_blank()))
}
