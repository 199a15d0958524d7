//! Trimmed averages, as speed-solvers keep them.

/// A figure, or a game that was not finished, which is worse than any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attempt {
    Done(u64),
    Dnf,
}

impl Attempt {
    pub fn figure(self) -> Option<u64> {
        if let Self::Done(figure) = self { Some(figure) } else { None }
    }
}

/// The average of each run of `count` attempts, without its best and worst twentieth: one at each
/// end of 5 or 12, and five of 100. Any DNF that is left makes it a DNF.
pub fn rolling(attempts: &[Attempt], count: usize) -> Vec<Attempt> {
    let trim = count.div_ceil(20);
    let average = |run: &[Attempt]| {
        let mut run = run.to_vec();
        run.sort_unstable();
        let kept = &run[trim..count - trim];
        let sum: Option<u128> = kept.iter().map(|it| it.figure().map(u128::from)).sum();
        sum.map_or(Attempt::Dnf, |sum| Attempt::Done((sum / kept.len() as u128) as u64))
    };
    attempts.windows(count).map(average).collect()
}

#[cfg(test)]
mod tests {
    use super::Attempt::{Dnf, Done};
    use super::*;

    #[test]
    fn one_dnf_is_dropped_from_five_and_two_are_not() {
        let attempts = [Done(10), Done(20), Dnf, Done(30), Done(70), Dnf, Done(5), Done(8)];
        assert_eq!(rolling(&attempts, 5), [Done(40), Dnf, Dnf, Done(36)]);
        assert_eq!(rolling(&attempts, 12), []);
    }

    #[test]
    fn a_hundred_drop_five_at_each_end() {
        let attempts: Vec<_> = (1..=95).map(|it| Done(it * 2)).chain([Dnf; 6]).collect();
        assert_eq!(rolling(&attempts, 100), [Done(101), Dnf]);
    }
}
