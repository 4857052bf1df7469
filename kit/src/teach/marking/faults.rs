//! Only a whole, readable sheet gets a score. This finds what keeps a sheet from being one
//! (docs/check.md).

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Name, group, odd_rows, usual};
use super::notes::{self, Fault};
use super::parts::{Part, Parts};
use super::sheets::{Cells, affordable};

/// The faults of each sheet. `keys` are the columns by which the sheets were told apart.
pub fn find(
    cells: &Cells,
    sheets: &[Vec<usize>],
    name: Option<usize>,
    keys: &[usize],
) -> Vec<Vec<Fault>> {
    let names = cells.column(name);
    let parts = Parts::new(cells, sheets, names);
    let owned = Vec::from_iter(parts.list.iter().zip(parts.owners()));
    let expected = expected_problems(cells, &owned);
    let expected_of = |part: &Part| expected.get(part.set).into_iter().flatten().copied();
    let (mut strays, mut incomplete) = (Vec::new(), Vec::new());
    for &(part, owner) in &owned {
        strays.extend(owner.map(|_| part));
        let has_gap = expected_of(part).any(|problem| !part.problems.contains(problem));
        incomplete.extend((owner.is_some() || has_gap).then_some(part));
    }
    let [strays, incomplete] = [&strays, &incomplete].map(|list| affordable(list, sheets.len()));
    let named = parts.list.iter().filter(|part| !part.name.is_blank());
    let most_rows = named.map(|part| part.rows.len()).fold(2, usize::max);

    let faults = owned.iter().map(|&(part, owner)| {
        let mut faults = notes::unreadable(cells.rows, part.rows);
        let present = cells.all_problems(part.rows);
        let mut missing = Vec::from_iter(expected_of(part).filter(|it| !present.contains(it)));
        // Rows that only might be this sheet's take nothing from it, if it is whole without them.
        let is_needed = |stray: &Part| match cells.is_numbered {
            true => {
                (part.has_name_of(stray) && part.problems.is_disjoint(&stray.problems))
                    || missing.iter().any(|it| stray.problems.contains(it))
            }
            false => part.has_name_of(stray) || part.rows.len() < most_rows,
        };
        let own_strays = strays.iter().copied().filter(|stray| {
            is_needed(stray) && (stray.rows.iter()).any(|&row| parts.could_own(part, stray, row))
        });
        if let Some(other) = owner.or_else(|| own_strays.max_by_key(|it| part.likeness(it))) {
            missing.retain(|problem| !other.problems.contains(problem));
            faults.extend(mismatch_of_parts(cells, part, other, keys));
        }
        faults.extend(notes::missing(&missing));
        if let Some(name) = name {
            for odd in group(&odd_rows(part.rows, names), names).into_values() {
                faults.push(notes::mismatch(cells, name, &odd, part.rows));
            }
        }
        let mut rows = part.rows.to_vec();
        if cells.is_numbered && faults.is_empty() {
            rows.extend(displaced_rows(cells, names, part, incomplete));
            rows.sort_unstable();
        }
        // With no numbers a problem may be set twice, but a whole sheet twice is two students.
        let rows = cells.repeated(&rows);
        let is_twice = rows.len() == part.rows.len() && part.problems.len() > 1;
        if is_twice || (cells.is_numbered && !rows.is_empty()) {
            faults.push(notes::repeated(rows));
        }
        faults
    });
    faults.collect()
}

/// For each set, the problems that at least half of its sheets have. A stray is no sheet, and its
/// rows count in its owner's set too.
fn expected_problems<'a>(
    cells: &'a Cells,
    owned: &[(&Part<'a>, Option<&Part<'a>>)],
) -> BTreeMap<&'a Name, BTreeSet<&'a Name>> {
    let mut sets = BTreeMap::<&Name, (usize, Vec<usize>)>::new();
    for (part, owner) in owned.iter().filter(|_| cells.is_numbered) {
        let larger = owner.filter(|owner| part.is_smaller_than(owner));
        let (sheets, rows) = sets.entry(part.set).or_default();
        *sheets += usize::from(larger.is_none() && !part.problems.is_empty());
        rows.extend(part.rows);
        if let Some(owner) = larger.filter(|owner| owner.set != part.set) {
            sets.entry(owner.set).or_default().1.extend(part.rows);
        }
    }
    sets.retain(|_, (sheets, _)| *sheets > 0);
    let common = |(sheets, rows): (usize, Vec<usize>)| {
        let mut copies = group(&rows, &cells.problems);
        copies.retain(|problem, rows| 2 * rows.len() >= sheets && !problem.is_blank());
        copies.into_keys().collect()
    };
    BTreeMap::from_iter(sets.into_iter().map(|(set, all)| (set, common(all))))
}

/// A sheet may look whole because a namesake's row, with a mistyped set or version, has taken the
/// place of its own. Then its own is left over, and the namesake lacks that problem.
fn displaced_rows(cells: &Cells, names: &[Name], sheet: &Part, incomplete: &[&Part]) -> Vec<usize> {
    let (here, mut namesakes): (Vec<&Part>, Vec<&Part>) =
        (incomplete.iter()).partition(|part| part.has_set_and_version_of(sheet));
    namesakes.retain(|part| !part.name.is_blank() && part.name.fits(sheet.name));
    let is_displaced = |&row: &usize| {
        let lacks = |part: &&Part| !part.problems.contains(&cells.problems[row]);
        names[row].fits(sheet.name) && namesakes.iter().any(lacks)
    };
    let left_over = (here.iter()).filter(|part| 2 * part.rows.len() <= sheet.rows.len());
    let rows = left_over.flat_map(|part| part.rows).copied();
    rows.filter(is_displaced).collect()
}

/// Names the first column in which two parts differ, and the rows of the blank or smaller one.
fn mismatch_of_parts(cells: &Cells, part: &Part, other: &Part, keys: &[usize]) -> Option<Fault> {
    let value = |part: &Part, column: usize| usual(part.rows, &cells.columns[column]);
    let differs = |&&column: &&usize| value(part, column) != value(other, column);
    let &column = keys.iter().find(differs).or(keys.last())?;
    let is_odd = value(part, column).is_blank()
        || (part.is_smaller_than(other) && !value(other, column).is_blank());
    let (odd, rest) = if is_odd { (part, other) } else { (other, part) };
    Some(notes::mismatch(cells, column, odd.rows, rest.rows))
}
