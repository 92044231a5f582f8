//! Wording that the panel and the plain text share.

use crate::prediction::{Action, ActionKind, Choice, Combatant, Outcome, Prediction, Reason};
use crate::session::Status;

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

/// A bar of up to `width` cells, in eighths. Anything possible shows.
pub fn bar(odds: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((odds * 8.0 * width as f64).round() as usize).max(usize::from(odds > 0.0));
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

pub fn action(action: &Action) -> String {
    let name = &action.name;
    match action.kind {
        ActionKind::Switch { .. } => format!("Switch: {name}"),
        ActionKind::Item { .. } => format!("Use {name}"),
        ActionKind::Locked => format!("{name} (locked)"),
        ActionKind::Move { .. } | ActionKind::Flee | ActionKind::Struggle => name.clone(),
    }
}

/// How likely an outcome was.
pub fn verdict(outcome: &Outcome) -> String {
    let likelihood = outcome.likelihood;
    if likelihood.is_possible() { percent(likelihood.probability) } else { "IMPOSSIBLE".into() }
}

/// The actions from likeliest to least likely. Equals keep their order.
pub fn by_odds(prediction: &Prediction) -> Vec<&Choice> {
    let mut choices: Vec<_> = prediction.actions.iter().collect();
    choices.sort_by_key(|choice| {
        std::cmp::Reverse((choice.likelihood.probability * 1e12).round() as u64)
    });
    choices
}

pub fn score([low, high]: [u8; 2]) -> String {
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}

/// The start of a reason's line: the change in score, and how often it applies.
pub fn reason_figures(reason: &Reason) -> String {
    let change = reason.change.map(|change| format!("{change:+}")).unwrap_or_default();
    format!("{change:>3} {:>6}", percent(reason.odds))
}

/// The rest of a reason's line.
pub fn reason_cause(reason: &Reason) -> String {
    reason.layer.map_or_else(|| reason.why.to_owned(), |layer| format!("{layer}: {}", reason.why))
}

/// Who comes in next, and why.
pub fn replacement(prediction: &Prediction) -> Option<(String, &'static str)> {
    let names = match prediction.replacement.as_slice() {
        [] => return None,
        [only] => only.name.clone(),
        several => (several.iter())
            .map(|next| format!("{} {}", next.name, percent(next.likelihood.probability)))
            .collect::<Vec<_>>()
            .join(", "),
    };
    Some((names, prediction.replacement[0].why))
}

pub fn name_and_level(pokemon: &Combatant) -> String {
    format!("{} Lv{}", pokemon.name, pokemon.level)
}

/// What a status means, where there is more to say than the odds themselves.
pub fn status(status: &Status) -> Option<String> {
    Some(match status {
        Status::Searching => "Looking for mGBA.".into(),
        Status::Connected => "mGBA is there. Waiting for its game to run.".into(),
        Status::Lost => "The link to mGBA is lost. It resumes once the script runs again.".into(),
        Status::UnknownRom(hash) => format!(
            "This ROM ({hash}) is not an English Gold, Silver or Crystal, so there are no odds. \
             If you know that it has the same AI and tables, name the game with --game."
        ),
        Status::NoOdds(cause) => format!("No odds: {cause}."),
        Status::NoBattle | Status::Choosing | Status::Playing => return None,
    })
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
