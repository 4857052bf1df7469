//! Only a whole, readable sheet gets a score. This finds what keeps a sheet from being one
//! (docs/check.md).

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Name, group, odd_rows, usual_row};
use super::notes::{self, Fault};
use super::sheets::{Cells, MOST_STRAYS};

/// Rows that were taken for a sheet, but may be only part of one.
struct Part<'a> {
    rows: &'a [usize],
    name: &'a Name,
    set: &'a Name,
    version: &'a Name,
    problems: BTreeSet<&'a Name>,
}

impl Part<'_> {
    /// Of two parts of one sheet, the smaller is taken for the mistyped one.
    fn is_smaller_than(&self, other: &Self) -> bool {
        (self.rows.len(), other.rows[0]) < (other.rows.len(), self.rows[0])
    }

    fn has_name_of(&self, other: &Self) -> bool {
        self.name == other.name && !self.name.is_blank()
    }
}

/// The faults of each sheet. `keys` are the columns by which the sheets were told apart.
pub fn find(
    cells: &Cells,
    sheets: &[Vec<usize>],
    name: Option<usize>,
    keys: &[usize],
) -> Vec<Vec<Fault>> {
    let names = cells.column(name);
    let parts = Vec::from_iter(sheets.iter().map(|rows| Part {
        rows,
        name: &names[usual_row(rows, names)],
        set: &cells.column(cells.set)[rows[0]],
        version: &cells.column(cells.version)[rows[0]],
        problems: cells.problems_of(rows),
    }));
    let others = match cells.is_numbered {
        true => other_parts(cells, &parts),
        false => unlabelled_parts(cells, &parts),
    };
    let expected = expected_problems(cells, &parts, &others);

    let faults = parts.iter().zip(others).map(|(part, other)| {
        let mut faults = notes::unreadable(cells.rows, part.rows);
        let mut missing = Vec::new();
        for &(set, problem) in &expected {
            missing
                .extend((set == part.set && !part.problems.contains(problem)).then_some(problem));
        }
        // Rows that only might be this sheet's take nothing from it, if it is whole without them.
        if let Some(other) = other
            && (!cells.is_numbered
                || part.has_name_of(other)
                || part.is_smaller_than(other)
                || missing
                    .iter()
                    .any(|problem| other.problems.contains(problem)))
        {
            missing.retain(|problem| !other.problems.contains(problem));
            faults.extend(mismatch_of_parts(cells, part, other, keys));
        }
        faults.extend(notes::missing(&missing));
        if let Some(name) = name {
            for odd in group(&odd_rows(part.rows, names), names).into_values() {
                faults.push(notes::mismatch(cells, name, &odd, part.rows));
            }
        }
        // With no numbers a problem may be set twice, but a whole sheet twice is two students.
        let rows = cells.repeated(part.rows);
        let is_twice = rows.len() == part.rows.len() && part.problems.len() > 1;
        if is_twice || (cells.is_numbered && !rows.is_empty()) {
            faults.push(notes::repeated(rows));
        }
        faults
    });
    faults.collect()
}

/// For each part, the likeliest rest of its sheet. Every sheet starts at the same problem, so two
/// parts that have no problem in common may be one sheet with a mistyped name, set or version.
fn other_parts<'a>(cells: &Cells, parts: &'a [Part<'a>]) -> Vec<Option<&'a Part<'a>>> {
    let all = Vec::from_iter(parts.iter().filter(|part| !part.problems.is_empty()));
    let first = all.iter().filter_map(|part| part.problems.first()).min();
    let has_first = |part: &Part| part.problems.first() == first;
    let without_first = Vec::from_iter(all.iter().copied().filter(|part| !has_first(part)));
    let numbers_recur = !cells
        .repeated(&Vec::from_iter(0..cells.rows.len()))
        .is_empty();
    let most_tried = if without_first.len() > MOST_STRAYS {
        MOST_STRAYS
    } else {
        all.len()
    };
    let other_part = |part: &Part| {
        let likeness = |other: &&Part| {
            let (version, set) = (part.version == other.version, part.set == other.set);
            (part.has_name_of(other), version, set)
        };
        let could_be_rest = |other: &&Part| {
            let (name, version, set) = likeness(other);
            !part.problems.is_empty()
                && part.problems.is_disjoint(&other.problems)
                && (name
                    || (version && set && numbers_recur)
                    || ((version || set) && part.name.fits(other.name)))
        };
        let candidates = if has_first(part) {
            &without_first
        } else {
            &all
        };
        candidates
            .iter()
            .copied()
            .take(most_tried)
            .filter(could_be_rest)
            .max_by_key(|other| (likeness(other), other.rows.len()))
    };
    parts.iter().map(other_part).collect()
}

/// The same for a table with no problem numbers, where only an empty name or version shows that
/// answers may belong elsewhere. Nameless ones could be those of anyone who has few rows.
fn unlabelled_parts<'a>(cells: &Cells, parts: &'a [Part<'a>]) -> Vec<Option<&'a Part<'a>>> {
    let named = parts.iter().filter(|part| !part.name.is_blank());
    let most_rows = named.map(|part| part.rows.len()).fold(2, usize::max);
    let mut others = vec![None; parts.len()];
    for (index, stray) in parts.iter().enumerate() {
        let lacks_version = cells.version.is_some() && stray.version.is_blank();
        let is_answered = stray
            .rows
            .iter()
            .any(|&row| !cells.rows[row].is_unanswered());
        let lacks_name = stray.name.is_blank() && is_answered;
        if !lacks_version && !lacks_name {
            continue;
        }
        for (place, part) in parts.iter().enumerate() {
            let could_own = match lacks_version {
                true => !part.version.is_blank(),
                false => {
                    (part.set, part.version) == (stray.set, stray.version) && !part.name.is_blank()
                }
            };
            if could_own && (part.has_name_of(stray) || stray.name.is_blank()) {
                others[index] = Some(part);
                if part.has_name_of(stray) || part.rows.len() < most_rows {
                    others[place] = Some(stray);
                }
            }
        }
    }
    others
}

/// Each set, with each problem that at least half of its sheets have. Two parts count as one sheet.
fn expected_problems<'a>(
    cells: &'a Cells,
    parts: &[Part<'a>],
    others: &[Option<&Part<'a>>],
) -> Vec<(&'a Name, &'a Name)> {
    let mut sets = BTreeMap::<&Name, (usize, Vec<usize>)>::new();
    for (part, other) in parts.iter().zip(others).filter(|_| cells.is_numbered) {
        let larger = other.filter(|other| part.is_smaller_than(other));
        let (sheets, rows) = sets.entry(larger.unwrap_or(part).set).or_default();
        *sheets += usize::from(larger.is_none() && !part.problems.is_empty());
        rows.extend(part.rows);
    }
    let mut expected = Vec::new();
    for (set, (sheets, rows)) in sets {
        for (problem, rows) in group(&rows, &cells.problems) {
            expected.extend(
                (2 * rows.len() >= sheets && !problem.is_blank()).then_some((set, problem)),
            );
        }
    }
    expected
}

/// Names the first column in which two parts differ, and the rows of the blank or smaller one.
fn mismatch_of_parts(cells: &Cells, part: &Part, other: &Part, keys: &[usize]) -> Option<Fault> {
    let value = |part: &Part, column: usize| {
        &cells.columns[column][usual_row(part.rows, &cells.columns[column])]
    };
    let differs = |&&column: &&usize| value(part, column) != value(other, column);
    let &column = keys.iter().find(differs).or(keys.last())?;
    let is_odd = value(part, column).is_blank()
        || (part.is_smaller_than(other) && !value(other, column).is_blank());
    let (odd, rest) = if is_odd { (part, other) } else { (other, part) };
    Some(notes::mismatch(cells, column, odd.rows, rest.rows))
}
