//! Why the selected action has its odds.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::style::{faded_unless, heading, labelled, scrolled, wrapped};
use crate::output::wording;
use crate::prediction::{Choice, Reason};

/// The rows needed to show every reason.
pub fn height(choice: &Choice, width: u16) -> u16 {
    1 + body(choice, width).len() as u16
}

pub fn lines(choice: &Choice, current: bool, scroll: &mut usize, area: Rect) -> Vec<Line<'static>> {
    let title = format!("Why {}", wording::action(&choice.action));
    let note = if choice.score.is_some() { "lowest score wins" } else { "" };
    let mut lines = vec![heading(title, note, area.width)];
    lines.extend(scrolled(body(choice, area.width), scroll, area.height.saturating_sub(1)));
    faded_unless(current, lines)
}

fn body(choice: &Choice, width: u16) -> Vec<Line<'static>> {
    if let Some(measured) = choice.measured {
        return wrapped(&format!("It was {}.", wording::trials(measured)), width);
    }
    match choice.score {
        _ if !choice.reasons.is_empty() => {
            choice.reasons.iter().flat_map(|reason| one(reason, width)).collect()
        }
        Some([start, _]) => wrapped(&format!("No rule moves its score from {start}."), width),
        None if choice.figure.is_possible() => wrapped("This is by the retail rules.", width),
        None => wrapped("It can't pick this move now.", width),
    }
}

/// What makes the action likelier stands out, as that is what the player must beware of.
fn one(reason: &Reason, width: u16) -> Vec<Line<'static>> {
    let figures = format!("{} ", wording::reason_figures(reason));
    let figures = if matches!(reason.change, Some(..0)) { figures.bold() } else { figures.into() };
    labelled(figures, &wording::reason_cause(reason), width)
}
