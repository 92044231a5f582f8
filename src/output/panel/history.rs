//! This fight's past turns, newest first.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::style::{heading, spread};
use crate::output::wording;
use crate::view::{Status, Turn, View};

/// Its width in a wide panel.
pub const WIDTH: u16 = 28;
/// The fewest rows that it gets in a narrow panel.
pub const SHORTEST: u16 = 2;
/// The width at which there is room to name the enemy's Pokémon.
const ROOMY: u16 = 40;

pub fn lines(view: &View, area: Rect) -> Vec<Line<'static>> {
    let turns = &view.turns;
    let still_open = matches!(&view.status, Status::Choosing | Status::Playing)
        && turns.back().is_some_and(|turn| turn.outcome.is_none() && !turn.gap_follows);
    let past = turns.iter().rev().skip(usize::from(still_open)).take(area.height.into());
    let mut lines = vec![heading("This fight", "", area.width)];
    for turn in past {
        lines.extend(turn.gap_follows.then(|| format!("   {}", wording::GAP).dim().into()));
        lines.push(row(turn, area.width));
    }
    if lines.len() == 1 {
        lines.push("No turns yet.".dim().into());
    }
    lines
}

fn row(turn: &Turn, width: u16) -> Line<'static> {
    let mut left = Line::from(format!("{:>2} ", turn.number).dim());
    if width >= ROOMY {
        left.push_span(format!("{:<11}", turn.prediction.enemy.name).dim());
    }
    let Some(outcome) = &turn.outcome else {
        let is_uneventful = turn.prediction.actions.is_none() && !turn.gap_follows;
        left.push_span(if is_uneventful { "no replacement" } else { "not seen" }.dim());
        return left;
    };
    left.push_span(wording::action(&outcome.action));
    let verdict = wording::verdict(outcome);
    let verdict =
        if outcome.likelihood.is_possible() { verdict.into() } else { verdict.light_red().bold() };
    spread(left, verdict.into(), width)
}
