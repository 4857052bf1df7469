//! Marks a program's replies, group by group.

use super::advice::advice;
use super::evidence::{Evidence, Outcome};
use super::fault::Fault;
use super::groups::Group;
use super::printed::visible;
use super::{Case, Reply};
use crate::words::Phrase;

pub struct Verdict<'a> {
    pub groups: Vec<GroupVerdict<'a>>,
}

pub struct GroupVerdict<'a> {
    pub group: &'static Group,
    pub right: usize,
    pub total: usize,
    /// The group's simplest case that is wrong or has no answer.
    pub example: Option<Failed<'a>>,
}

pub struct Failed<'a> {
    pub case: &'a Case,
    pub printed: Option<String>,
    /// Whether the case itself is what the program failed on. It is not if the program never got
    /// this far, or if the fault is in how it prints.
    pub is_to_blame: bool,
    /// `None` unless the evidence fits one of the usual faults.
    pub cause: Option<Phrase>,
}

impl<'a> Verdict<'a> {
    /// There is one reply for each case. If they are out of step with the cases, they still get
    /// their marks, but no case is blamed.
    pub fn new(cases: &'a [Case], replies: &[Reply], is_out_of_step: bool) -> Self {
        let marked = cases.iter().zip(replies);
        let marked: Vec<_> = marked
            .map(|(case, reply)| (case, reply, Outcome::of(case, reply)))
            .collect();
        // Each later group has faults of its own, which are no evidence about any other group.
        let evidence_for = |group: &Group| {
            let relevant = marked
                .iter()
                .filter(|(case, ..)| case.group.is_basic || case.group.name == group.name);
            let known = relevant.filter_map(|&(case, _, outcome)| Some((case, outcome?)));
            Evidence(known.collect())
        };
        let failed = |&(case, reply, outcome): &(&'a Case, &Reply, Option<Outcome>)| {
            let outcome = outcome.filter(|_| !is_out_of_step);
            let fault = |outcome| Fault::behind(case, outcome, &evidence_for(case.group));
            Failed {
                case,
                printed: match reply {
                    Reply::Line(line) => Some(visible(line)),
                    Reply::Crash | Reply::Missing => None,
                },
                is_to_blame: outcome.is_some(),
                cause: outcome.and_then(fault).map(advice),
            }
        };

        let groups = marked.chunk_by(|(case, ..), (next, ..)| case.group.name == next.group.name);
        let groups = groups.map(|marked| {
            let wrong = marked.iter().filter(|row| row.2 != Some(Outcome::Right));
            GroupVerdict {
                group: marked[0].0.group,
                right: marked.len() - wrong.clone().count(),
                total: marked.len(),
                example: wrong.map(failed).next(),
            }
        });
        Self {
            groups: groups.collect(),
        }
    }

    pub fn right(&self) -> usize {
        self.groups.iter().map(|group| group.right).sum()
    }

    pub fn total(&self) -> usize {
        self.groups.iter().map(|group| group.total).sum()
    }
}
