//! Finds the rows that a mistyped name, set or version may have parted from their sheet.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Name, group, usual};
use super::sheets::{Cells, affordable};

/// Rows that were taken for a sheet, but may be only part of one.
pub struct Part<'a> {
    pub rows: &'a [usize],
    pub name: &'a Name,
    pub set: &'a Name,
    pub version: &'a Name,
    pub problems: BTreeSet<&'a Name>,
}

impl Part<'_> {
    /// Of two parts of one sheet, the smaller is taken for the mistyped one.
    pub fn is_smaller_than(&self, other: &Self) -> bool {
        (self.rows.len(), other.rows[0]) < (other.rows.len(), self.rows[0])
    }

    pub fn has_name_of(&self, other: &Self) -> bool {
        self.name == other.name && !self.name.is_blank()
    }

    pub fn has_set_and_version_of(&self, other: &Self) -> bool {
        (self.set, self.version) == (other.set, other.version)
    }

    /// The greater this is, the likelier the two are one sheet.
    pub fn likeness(&self, other: &Self) -> impl Ord + use<> {
        let (version, set) = (self.version == other.version, self.set == other.set);
        (self.has_name_of(other), version, set, other.rows.len())
    }
}

pub struct Parts<'a> {
    cells: &'a Cells<'a>,
    names: &'a [Name],
    pub list: Vec<Part<'a>>,
    /// How many rows each set has, and how many different problems.
    set_sizes: BTreeMap<&'a Name, (usize, usize)>,
    /// False where each student has other problem numbers.
    numbers_recur: bool,
}

impl<'a> Parts<'a> {
    pub fn new(cells: &'a Cells, sheets: &'a [Vec<usize>], names: &'a [Name]) -> Self {
        let list = Vec::from_iter(sheets.iter().map(|rows| Part {
            rows,
            name: usual(rows, names),
            set: &cells.column(cells.set)[rows[0]],
            version: &cells.column(cells.version)[rows[0]],
            problems: cells.problems_of(rows),
        }));
        let rows = sheets.concat();
        let sets = group(&rows, cells.column(cells.set)).into_iter();
        let sizes = sets.map(|(set, rows)| (set, (rows.len(), cells.all_problems(&rows).len())));
        Self {
            cells,
            names,
            list,
            set_sizes: sizes.collect(),
            numbers_recur: !cells.repeated(&rows).is_empty(),
        }
    }

    /// A part is a stray if each of its rows could belong to some other part. This gives each
    /// stray's likeliest owner.
    pub fn owners(&self) -> Vec<Option<&Part<'a>>> {
        let problems = &self.cells.problems;
        let numbered = |part: &Part<'a>| {
            let rows = part.rows.iter().copied();
            rows.filter(|&row| !problems[row].is_blank())
        };
        // Only a part that lacks a sheet's start can own one, so whole sheets need few comparisons.
        let all = Vec::from_iter(&self.list);
        let startless = Vec::from_iter(self.list.iter().filter(|part| !self.has_start(part)));
        let owner_of_first_row = |part: &Part<'a>| {
            let row = numbered(part).min_by_key(|&row| &problems[row])?;
            let candidates = match self.has_start(part) {
                true => affordable(&startless, all.len()),
                false => affordable(&all, startless.len()),
            };
            let candidates = candidates.iter().copied();
            let owners = candidates.filter(|owner| self.could_own(owner, part, row));
            owners.max_by_key(|owner| part.likeness(owner))
        };
        let mut owners = Vec::from_iter(self.list.iter().map(owner_of_first_row));
        let candidates = affordable(&all, owners.iter().flatten().count());
        for (part, owner) in self.list.iter().zip(&mut owners) {
            *owner = owner.filter(|owner| {
                let all = || [owner].into_iter().chain(candidates);
                numbered(part).all(|row| all().any(|owner| self.could_own(owner, part, row)))
            });
        }
        owners
    }

    /// Whether a part has the first problem or, with no numbers, its name and version.
    fn has_start(&self, part: &Part) -> bool {
        match self.cells.is_numbered {
            true => part.problems.contains(&self.cells.first_problem),
            false => !part.name.is_blank() && !self.lacks_version(part),
        }
    }

    fn lacks_version(&self, part: &Part) -> bool {
        self.cells.version.is_some() && part.version.is_blank()
    }

    /// Whether this row of `part` could be missing from `owner`.
    pub fn could_own(&self, owner: &Part<'a>, part: &Part<'a>, row: usize) -> bool {
        if !self.cells.is_numbered {
            // With no numbers, only an empty version or name shows that rows may belong elsewhere.
            let is_answered = |&row: &usize| !self.cells.rows[row].is_unanswered();
            return match (self.lacks_version(part), part.name.is_blank()) {
                (true, is_nameless) => {
                    !owner.version.is_blank() && (is_nameless || owner.has_name_of(part))
                }
                (false, true) => {
                    !owner.name.is_blank()
                        && owner.has_set_and_version_of(part)
                        && part.rows.iter().any(is_answered)
                }
                (false, false) => false,
            };
        }
        let is_short = || {
            let ((set_rows, _), (_, size)) = (self.set_sizes[part.set], self.set_sizes[owner.set]);
            match part.is_smaller_than(owner) {
                true => part.rows.len() < size || part.problems.is_disjoint(&owner.problems),
                // A set that would not fill one of the owner's sheets is mistyped.
                false => set_rows < size,
            }
        };
        let (version, set) = (part.version == owner.version, part.set == owner.set);
        !owner.problems.is_empty()
            && !owner.problems.contains(&self.cells.problems[row])
            && is_short()
            && (part.has_name_of(owner)
                || (version && set && self.numbers_recur)
                || ((version || set) && self.names[row].fits(owner.name)))
    }
}
