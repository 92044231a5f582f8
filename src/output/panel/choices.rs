//! The player's choices, and what each does.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::style::{heading, spread};
use super::{Advice, WIDE};
use crate::output::wording::{self, percent};
use crate::prediction::{Action, ActionKind, Attack, Faster, Prediction, Risk, Win};

/// The rows that the heading and four moves take.
pub const MOVES_ALONE: usize = 5;

/// A heading and as many rows as there is `room` for. The best choice is never the one left out.
pub fn lines(
    prediction: &Prediction,
    advice: &Advice,
    room: usize,
    width: u16,
) -> Vec<Line<'static>> {
    let Some(damage) = prediction.damage.as_ref().filter(|_| room > 1) else { return Vec::new() };
    let title = match damage.faster {
        Faster::Player => "You: faster",
        Faster::Enemy => "You: slower",
        Faster::Tie => "You: as fast",
    };
    let titles = figures(["faint", "KO", "status", "win"].map(str::to_owned), width);
    let damage_width = damage_cell(&[], None, width).chars().count() - 2;
    let mut lines = vec![heading(title, &format!("{:<damage_width$}{titles}", "damage"), width)];

    let row = |name: String, action: &Action, risk: Option<&Risk>| {
        let cells = risk.map(|risk| {
            let [faints, knockout, status] =
                [risk.player_faints, risk.enemy_faints, risk.player_status].map(percent);
            [faints, knockout, status, risk.win.map(|win| chance(win, width)).unwrap_or_default()]
        });
        let right = damage_cell(&damage.player, Some(action), width)
            + &figures(cells.unwrap_or_default(), width);
        let is_best = risk.is_some_and(|risk| risk.best);
        let line = spread(
            format!("{} {name}", if is_best { "★" } else { " " }).into(),
            right.into(),
            width,
        );
        if is_best { line.spans.into_iter().map(Stylize::bold).collect() } else { line }
    };
    if advice.risks.is_empty() {
        lines.extend(damage.player.iter().map(|Attack { slot, name, .. }| {
            row(
                name.clone(),
                &Action { kind: ActionKind::Move { slot: *slot }, name: name.clone() },
                None,
            )
        }));
    }
    lines
        .extend(advice.risks.iter().map(|risk| row(wording::risk(risk), &risk.action, Some(risk))));
    if let Some(best) = advice.risks.iter().position(|risk| risk.best).filter(|&at| at + 1 >= room)
    {
        lines.swap(room - 1, best + 1);
    }
    lines.truncate(room);
    lines
}

/// A narrow panel leaves the status to the page of details.
fn figures([faints, knockout, status, win]: [String; 4], width: u16) -> String {
    if width >= WIDE {
        format!("{faints:>7}{knockout:>7}{status:>7}{win:>16}")
    } else {
        format!("{faints:>7}{knockout:>7}{win:>7}")
    }
}

fn chance(win: Win, width: u16) -> String {
    if width >= WIDE || win.is_settled() {
        wording::win(&win)
    } else {
        format!("≥{:.0}%", (win.low * 100.0).floor())
    }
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
