//! Picks a typical or a rare time out of many.

/// The value that this share of the others is below: 0.5 for the median, and 1 for the worst.
pub fn quantile<T: Copy + PartialOrd>(values: &mut [T], share: f64) -> T {
    let rank = ((values.len() - 1) as f64 * share) as usize;
    *values.select_nth_unstable_by(rank, |one, other| one.partial_cmp(other).expect("no NaN")).1
}
