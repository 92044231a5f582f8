//! Wording that the panel and the plain text share.

use crate::game::{Basis, Game};
use crate::prediction::{Action, ActionKind, Choice, Combatant, Outcome, Prediction, Reason};
use crate::source::external::Emulator;
use crate::view::Status;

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

/// How an action is listed.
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

/// A score, or its range.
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

/// Such as "Miltank Lv20".
pub fn name_and_level(pokemon: &Combatant) -> String {
    format!("{} Lv{}", pokemon.name, pokemon.level)
}

/// What the odds take for granted, unless the ROM is known to be retail.
pub fn basis(game: Game, basis: Basis) -> Option<String> {
    match basis {
        Basis::Retail => None,
        Basis::Modified => Some(format!("Modified ROM: {game}'s AI, its own tables.")),
        Basis::Assumed => Some(format!("ROM unchecked: assuming retail {game}.")),
    }
}

/// For a state that was saved at the menu.
pub const ALREADY_ROLLED: &str = "This state has the enemy's move already rolled, so it repeats. \
    Save earlier, while a message waits for a button.";

/// For once the game has done something that the model says it can't.
pub const CONTRADICTED: &str = "The enemy did something impossible, so this ROM's AI is not the one modelled. Don't trust these odds.";

/// For when the recording can't go on.
pub fn recording_stopped(cause: &str) -> String {
    format!("Recording has stopped: {cause}.")
}

/// For when play went unseen.
pub const GAP: &str = "gap: turns may be missing";

/// What the user has to do to be found.
pub fn how_to_connect(emulator: Emulator) -> &'static str {
    match emulator {
        Emulator::Mgba => "Tools > Scripting, then File > Load script",
        Emulator::BizHawk => "Tools > Lua Console, then Script > Open Script",
        Emulator::RetroArch => "Settings > Network > Network Commands: on, then restart it",
        Emulator::Gse => "Just run it (0.5 or later)",
    }
}

/// What a status means, where there is more to say than the odds themselves.
pub fn status(status: &Status) -> Option<String> {
    Some(match status {
        Status::Searching => "Looking for an emulator.".into(),
        Status::Connected(emulator) => format!("{emulator} is there. Waiting for its game to run."),
        Status::Lost(emulator) => format!("The link to {emulator} is lost. It resumes by itself."),
        Status::Unidentified(emulator) => format!(
            "{emulator} doesn't show its ROM, so the game will be known by its first battle menu. \
             Only an English Gold, Silver or Crystal is recognised: not the Japanese, Korean or \
             European releases."
        ),
        Status::Refused(cause) | Status::NoOdds(cause) => format!("No odds: {cause}."),
        Status::NoBattle | Status::Choosing | Status::Playing | Status::Replaying { .. } => {
            return None;
        }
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
