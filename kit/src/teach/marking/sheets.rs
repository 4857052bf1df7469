//! Divides the rows of one version among the students who had it.
//!
//! A student's sheet has each of the version's problems once. That, and not the name alone, is what
//! tells a slip from a classmate with a similar name.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Name, are_one_name};

/// With more incomplete sheets than this, the column holds no names, and comparing them all is slow.
pub const MOST_INCOMPLETE: usize = 1_000;

/// The rows of one student, or rows that cannot be given to one.
pub struct Student {
    /// Indices into the table's rows, in order.
    pub rows: Vec<usize>,
    pub doubt: Option<Doubt>,
}

/// Why some rows get no score.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// These of the rows have the same problem as another of them.
    Repeated(Vec<usize>),
    /// The names do not show whose the rows are.
    Names,
    NoVersion,
}

/// What is known of each row of the table, by its index.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub names: &'a [Name],
    /// Rows that have the same problem have the same number here.
    pub problems: &'a [usize],
}

/// Rows that have one name, or slips for it.
#[derive(Default)]
struct Pile<'a> {
    names: Vec<&'a Name>,
    rows: Vec<usize>,
    problems: BTreeSet<usize>,
}

impl Pile<'_> {
    fn add(&mut self, row: usize, evidence: Evidence) {
        self.rows.push(row);
        self.problems.insert(evidence.problems[row]);
    }

    fn has_repeats(&self) -> bool {
        self.rows.len() > self.problems.len()
    }

    fn is_like(&self, other: &Pile) -> bool {
        let is_like_other = |name: &&Name| other.names.iter().any(|other| name.is_like(other));
        self.names.iter().any(is_like_other)
    }
}

impl<'a> Evidence<'a> {
    /// How many of these rows have each problem.
    pub fn copies(self, rows: &[usize]) -> BTreeMap<usize, usize> {
        let mut copies = BTreeMap::new();
        for &row in rows {
            *copies.entry(self.problems[row]).or_default() += 1;
        }
        copies
    }

    /// Finds the students among rows that all have one version.
    pub fn divide(self, rows: &[usize]) -> Vec<Student> {
        let copies = self.copies(rows);
        let (size, sheets) = (copies.len(), copies.into_values().max().unwrap_or(0));
        if sheets == 1 {
            let is_one = are_one_name(rows.iter().map(|&row| &self.names[row]));
            let (rows, doubt) = (rows.into(), (!is_one).then_some(Doubt::Names));
            return vec![Student { rows, doubt }];
        }

        let mut by_name: BTreeMap<&Name, Pile> = BTreeMap::new();
        for (&row, name) in rows.iter().zip(self.names_filled_in(rows, size)) {
            by_name.entry(name).or_default().add(row, self);
        }
        let mut nameless = by_name.remove(&Name::default()).unwrap_or_default();
        let piles = by_name.into_iter().map(|(name, pile)| Pile {
            names: vec![name],
            ..pile
        });
        let is_whole = |pile: &Pile| pile.problems.len() == size && !pile.has_repeats();
        let (mut whole, mut rest): (Vec<_>, Vec<_>) = piles.partition(is_whole);
        if rest.len() > MOST_INCOMPLETE {
            return vec![self.student(rows.into(), true)];
        }
        rest = join_slips(rest);
        if whole.len() + rest.len() == sheets {
            nameless = self.fill_gaps(nameless, &mut rest);
        }

        // An incomplete sheet gets a score only if no other row could belong to it.
        let mut spare = nameless.problems.clone();
        let repeated = rest.iter().flat_map(|pile| self.repeated(&pile.rows));
        spare.extend(repeated.map(|row| self.problems[row]));
        let is_short = |pile: &Pile| pile.problems.len() < size;
        let could_have_more = |pile: &Pile| {
            !spare.is_subset(&pile.problems)
                || (rest.iter()).any(|other| other.problems.is_disjoint(&pile.problems))
                || (is_short(pile) && whole.iter().any(|other| other.is_like(pile)))
        };
        let mut students = Vec::from_iter(
            (rest.iter()).map(|pile| self.student(pile.rows.clone(), could_have_more(pile))),
        );
        for pile in whole.drain(..) {
            let has_stray_slip = (rest.iter()).any(|other| is_short(other) && other.is_like(&pile));
            students.push(self.student(pile.rows, has_stray_slip));
        }
        if students.is_empty() {
            students.push(self.student(nameless.rows, true));
        } else if !nameless.rows.is_empty() {
            let is_own_sheet = is_whole(&nameless) && rest.iter().all(is_whole);
            let doubt = (!is_own_sheet).then_some(Doubt::Names);
            let rows = nameless.rows;
            students.push(Student { rows, doubt });
        }
        students
    }

    /// The name of each row. While the table is in its printed order, sheet after sheet, a row with
    /// no name has that of its sheet. Once it has been sorted, a row's neighbours say nothing.
    fn names_filled_in(self, rows: &[usize], size: usize) -> Vec<&'a Name> {
        let mut names = Vec::from_iter(rows.iter().map(|&row| &self.names[row]));
        let problems = Vec::from_iter(rows.iter().map(|&row| self.problems[row]));
        let is_in_order = problems
            .chunks(size)
            .all(|sheet| *sheet == problems[..size]);
        if is_in_order && (names.chunks(size)).all(|sheet| are_one_name(sheet.iter().copied())) {
            for sheet in names.chunks_mut(size) {
                let written = sheet.iter().copied().find(|name| !name.is_blank());
                for name in sheet.iter_mut().filter(|name| name.is_blank()) {
                    *name = written.unwrap_or(name);
                }
            }
        }
        names
    }

    /// Gives each nameless row to the only pile that lacks its problem, and returns the other rows.
    fn fill_gaps(self, nameless: Pile<'a>, piles: &mut [Pile]) -> Pile<'a> {
        let mut left = Pile::default();
        for row in nameless.rows {
            let problem = self.problems[row];
            let mut lacking = (piles.iter_mut()).filter(|pile| !pile.problems.contains(&problem));
            match (lacking.next(), lacking.next()) {
                (Some(pile), None) => pile.add(row, self),
                _ => left.add(row, self),
            }
        }
        left
    }

    /// Those of the rows that have the same problem as another of them.
    fn repeated(self, rows: &[usize]) -> Vec<usize> {
        let copies = self.copies(rows);
        let is_repeated = |&row: &usize| copies[&self.problems[row]] > 1;
        rows.iter().copied().filter(is_repeated).collect()
    }

    fn student(self, mut rows: Vec<usize>, is_unclear: bool) -> Student {
        rows.sort_unstable();
        let repeated = self.repeated(&rows);
        let doubt = if repeated.is_empty() {
            is_unclear.then_some(Doubt::Names)
        } else {
            Some(Doubt::Repeated(repeated))
        };
        Student { rows, doubt }
    }
}

/// Joins the piles whose names could be slips for one another.
fn join_slips(piles: Vec<Pile>) -> Vec<Pile> {
    let mut joined: Vec<Pile> = Vec::new();
    for mut pile in piles {
        let alike = Vec::from_iter(joined.extract_if(.., |other| other.is_like(&pile)));
        for other in alike {
            pile.names.extend(other.names);
            pile.rows.extend(other.rows);
            pile.problems.extend(other.problems);
        }
        joined.push(pile);
    }
    joined
}
