//! The player's choices, and what each does.

use ratatui::text::Line;

use super::style::{heading, spread};
use super::{Advice, WIDE};
use crate::output::wording;
use crate::prediction::{Action, ActionKind, Attack, Faster, Prediction};

pub fn lines(prediction: &Prediction, _: &Advice, width: u16) -> Vec<Line<'static>> {
    let Some(damage) = &prediction.damage else { return Vec::new() };
    let title = match damage.faster {
        Faster::Player => "You (faster)",
        Faster::Enemy => "You (slower)",
        Faster::Tie => "You (speed tie)",
    };
    let mut lines = vec![heading(title, "", width)];
    for Attack { slot, name, .. } in &damage.player {
        let action = Action { kind: ActionKind::Move { slot: *slot }, name: name.clone() };
        let cell = damage_cell(&damage.player, Some(&action), width);
        lines.push(spread(format!("  {name}").into(), cell.into(), width));
    }
    lines
}

/// What an action does to its target, if it is one of these attacks. All cells are of one width.
pub fn damage_cell(attacks: &[Attack], action: Option<&Action>, width: u16) -> String {
    let is_it = |attack: &&Attack| {
        action.is_some_and(|action| match action.kind {
            ActionKind::Move { slot } => slot == attack.slot,
            ActionKind::Locked => action.name == attack.name,
            _ => false,
        })
    };
    let attack = attacks.iter().find(is_it);
    let [hit, _] = attack.map(wording::damage_ranges).unwrap_or_default();
    if width >= WIDE {
        format!("{hit:>8}  {:<11}", attack.and_then(wording::knockout).unwrap_or_default())
    } else {
        format!("{hit:>8}")
    }
}
