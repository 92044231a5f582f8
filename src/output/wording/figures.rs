//! Odds and ranges, as numbers and as bars.

use crate::prediction::{Figure, Measured, Outcome};

/// A percentage that is 0% only if impossible, and 100% only if certain.
pub fn percent(odds: f64) -> String {
    // Odds that sum to 1 can miss it by rounding error.
    const CERTAIN: f64 = 1.0 - 1e-14;
    match odds {
        ..=0.0 => "0%".into(),
        ..0.001 => "<0.1%".into(),
        ..=0.999 => format!("{:.1}%", odds * 100.0),
        ..CERTAIN => ">99.9%".into(),
        _ => "100%".into(),
    }
}

/// A percentage, or the range that the rules leave open.
pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Known(likelihood) => percent(likelihood.probability),
        Figure::Open { low, high } => format!("{} to {}", percent(low), percent(high)),
    }
}

/// A solid bar for what is sure, and a shaded one for what is open.
pub fn figure_bar(figure: Figure, width: usize) -> String {
    match figure.bounds() {
        [low, high] if low == high => bar(low, width),
        bounds => {
            let [low, high] = bounds.map(|odds| (odds * width as f64).round() as usize);
            "█".repeat(low) + &"░".repeat(high - low)
        }
    }
}

/// A bar of up to `width` cells, in eighths. Anything possible shows.
fn bar(odds: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((odds * 8.0 * width as f64).round() as usize).max(usize::from(odds > 0.0));
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

/// A number, or its range.
pub fn range<T: PartialEq + std::fmt::Display>([low, high]: [T; 2]) -> String {
    match low.to_string() {
        only if low == high => only,
        low if low.starts_with('-') => format!("{low} to {high}"),
        low => format!("{low}-{high}"),
    }
}

/// How likely an outcome was.
pub fn verdict(outcome: &Outcome) -> String {
    let likelihood = outcome.likelihood;
    if likelihood.is_possible() { percent(likelihood.probability) } else { "IMPOSSIBLE".into() }
}

/// What guides would say, where that is not what a console does.
pub fn textbook(figure: Figure) -> Option<String> {
    let Figure::Known(odds) = figure else { return None };
    Some(percent(odds.textbook)).filter(|textbook| *textbook != percent(odds.probability))
}

/// What follows that.
pub const BY_THE_TEXTBOOK: &str = "if rolls were independent";

/// How a share was arrived at.
pub fn trials(measured: Measured) -> String {
    let [low, high] = measured.interval.map(percent);
    format!("measured in {} trials ({low} to {high})", measured.trials)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_claims_certainty() {
        let shown = [0.0, 1e-9, 0.0004, 0.5, 0.9996, 1.0 - 1e-9, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.1%", "<0.1%", "50.0%", ">99.9%", ">99.9%", "100%"]);
    }

    #[test]
    fn only_the_impossible_has_no_bar() {
        assert_eq!([0.0, 1e-9, 0.55, 1.0].map(|odds| bar(odds, 4)), ["", "▏", "██▎", "████"]);
    }
}
