//! The stage that keeps costing a player the most.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Reviewed;
use crate::sliding::rules::Stage;

/// How many of the last solves are weighed. Fewer show no habit.
pub const SOLVES_WEIGHED: RangeInclusive<usize> = 3..=12;

#[derive(Serialize, Deserialize)]
pub struct Weakness {
    pub stage: Stage,
    /// How many solves were weighed.
    pub solves: usize,
    /// The moves that it wastes, on average, in a solve that has this stage.
    pub usual_waste: usize,
    /// Where it wasted moves, the worst first.
    pub positions: Vec<Reviewed>,
}

/// The stage that wasted the most moves over `solves`, if there are enough of those and any did.
pub fn weakest(solves: &[Vec<Reviewed>]) -> Option<Weakness> {
    SOLVES_WEIGHED.contains(&solves.len()).then_some(())?;
    let mut by_stage = BTreeMap::<Stage, Vec<&Reviewed>>::new();
    for reviewed in solves.iter().flatten().filter(|reviewed| reviewed.can_be_tried()) {
        by_stage.entry(reviewed.played.stage).or_default().push(reviewed);
    }
    let waste = |all: &[&Reviewed]| all.iter().map(|reviewed| reviewed.waste()).sum::<usize>();
    let (stage, all) = by_stage.into_iter().rev().max_by_key(|(_, all)| waste(all))?;
    let usual_waste = (waste(&all) + all.len() / 2) / all.len();
    let mut positions: Vec<_> = all.into_iter().filter(|it| it.waste() > 0).cloned().collect();
    positions.sort_by_key(|reviewed| Reverse(reviewed.waste()));
    (usual_waste > 0).then_some(Weakness { stage, solves: solves.len(), usual_waste, positions })
}
