//! Wording that the panel and the plain text share.

mod advice;
mod damage;

pub use advice::{risk, win};
pub use damage::{band_hp, band_odds, damage_ranges, faster, knockout};

use crate::game::{Basis, Family, Game};
use crate::prediction::{
    Action, ActionKind, Candidate, Caveat, Choice, Combatant, Figure, Measured, Outcome,
    Prediction, Reason, Replacement, Target,
};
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
        ActionKind::Move { .. } | ActionKind::Flee | ActionKind::Struggle | ActionKind::Fight => {
            name.clone()
        }
    }
}

/// How a choice is listed: its action, and in doubles its target.
pub fn choice(prediction: &Prediction, choice: &Choice) -> String {
    let action = action(&choice.action);
    let target = choice.place.and_then(|place| match place.target? {
        Target::Ally => Some("its ally"),
        Target::Player(1) => Some(&prediction.player.as_ref()?.name),
        Target::Player(_) => Some(&prediction.player_partner.as_ref()?.name),
    });
    target.map_or(action.clone(), |target| format!("{action} at {target}"))
}

/// How likely an outcome was.
pub fn verdict(outcome: &Outcome) -> String {
    let likelihood = outcome.likelihood;
    if likelihood.is_possible() { percent(likelihood.probability) } else { "IMPOSSIBLE".into() }
}

/// The actions from likeliest to least likely. Equals keep their order.
pub fn by_odds(prediction: &Prediction) -> Vec<&Choice> {
    let mut choices: Vec<_> = prediction.choices().iter().collect();
    choices.sort_by_key(|choice| {
        let [low, high] = choice.figure.bounds().map(|odds| (odds * 1e12).round() as u64);
        (choice.place.map(|place| place.position), std::cmp::Reverse((high, low)))
    });
    choices
}

/// A number, or its range.
pub fn range<T: PartialEq + std::fmt::Display>([low, high]: [T; 2]) -> String {
    match low.to_string() {
        only if low == high => only,
        low if low.starts_with('-') => format!("{low} to {high}"),
        low => format!("{low}-{high}"),
    }
}

/// How a game's scores are to be read.
pub fn scoring(game: Game) -> &'static str {
    match game.family() {
        Family::Lucid => "Every move starts at 100, and the highest score wins.",
        Family::Utopia => "Every move starts at 90, and the highest score wins.",
        _ => "Every move starts at 20, and the lowest score wins.",
    }
}

/// The start of a reason's line: the change in score, and how often it applies.
pub fn reason_figures(reason: &Reason) -> String {
    let change = reason.change.map(|change| format!("{change:+}")).unwrap_or_default();
    format!("{change:>3} {:>6}", percent(reason.odds))
}

/// The rest of a reason's line.
pub fn reason_cause(reason: &Reason) -> String {
    reason.layer.map_or_else(|| reason.why.to_string(), |layer| format!("{layer}: {}", reason.why))
}

/// Who comes in next, and why.
pub fn replacement(candidates: &[Replacement]) -> Option<(String, String)> {
    let named = |next: &Replacement| match next.figure.bounds() {
        [1.0, _] => next.name.clone(),
        _ => format!("{} {}", next.name, figure(next.figure)),
    };
    let names: Vec<_> = candidates.iter().map(named).collect();
    let mut causes: Vec<_> = candidates.iter().map(|next| &*next.why).collect();
    causes.dedup();
    (!names.is_empty()).then(|| (names.join(", "), causes.join("; ")))
}

/// In doubles, such as " for Miltank". Otherwise there is no need to say.
pub fn whose(prediction: &Prediction, position: Option<u8>) -> String {
    let enemy = match position {
        Some(1) => Some(&prediction.enemy),
        Some(2) => prediction.enemy_partner.as_ref(),
        Some(_) => prediction.player_partner.as_ref(),
        None => None,
    };
    enemy.map(|enemy| format!(" for {}", enemy.name)).unwrap_or_default()
}

/// Those for each of the enemy's positions in turn.
pub fn by_position(all: &[Replacement]) -> impl Iterator<Item = &[Replacement]> {
    all.chunk_by(|one, other| one.position == other.position)
}

/// A benched Pokémon with its score, and what came of it.
pub fn candidate(candidate: &Candidate) -> (String, String) {
    let Candidate { slot, name, against, score, why, .. } = candidate;
    let against = against.as_ref().map(|name| format!("against {name}, ")).unwrap_or_default();
    (format!("{slot} {name:<11} {:>3}", range(*score)), format!("{against}{why}"))
}

/// What the figures take for granted, or leave out.
pub fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::Condition(text) => format!("Note: {text}"),
        Caveat::Open(text) => format!("Open: {text}"),
        Caveat::Unmodelled(text) => format!("Not modelled: {text}"),
    }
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
        Basis::Measured => Some("Own AI: move odds measured on the ROM.".into()),
        Basis::MovesMeasured => Some("Own AI: moves measured, switches and items unknown.".into()),
        Basis::Published => Some(format!("By {game}'s published rules, not checked in the game.")),
    }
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
