//! The parts of a prediction: choices, reasons, replacements and caveats.

use super::figures::{figure, percent, range};
use crate::game::{Basis, Family, Game};
use crate::prediction::{
    Action, ActionKind, Candidate, Caveat, Choice, Combatant, Prediction, Reason, Replacement,
    Target,
};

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

/// The actions from likeliest to least likely. Equals keep their order.
pub fn by_odds(prediction: &Prediction) -> Vec<&Choice> {
    let mut choices: Vec<_> = prediction.choices().iter().collect();
    choices.sort_by_key(|choice| {
        let [low, high] = choice.figure.bounds().map(|odds| (odds * 1e12).round() as u64);
        (choice.place.map(|place| place.position), std::cmp::Reverse((high, low)))
    });
    choices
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
