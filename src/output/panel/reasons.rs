//! Why the selected action has its odds.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::style::{heading, labelled, wrapped};
use crate::output::wording;
use crate::prediction::{Choice, Reason};

/// The fewest rows that it gets.
pub const SHORTEST: u16 = 3;

pub fn lines(choice: &Choice, width: u16) -> Vec<Line<'static>> {
    let title = format!("Why {}", wording::action(&choice.action));
    let note = if choice.score.is_some() { "lowest score wins" } else { "" };
    [vec![heading(title, note, width)], body(choice, width)].concat()
}

fn body(choice: &Choice, width: u16) -> Vec<Line<'static>> {
    if let Some(measured) = choice.measured {
        return wrapped(&format!("It was {}.", wording::trials(measured)), width);
    }
    let mut lines = match choice.score {
        _ if !choice.reasons.is_empty() => {
            choice.reasons.iter().flat_map(|reason| one(reason, width)).collect()
        }
        Some([start, _]) => wrapped(&format!("No rule moves its score from {start}."), width),
        None if choice.figure.is_possible() => wrapped("This is by the retail rules.", width),
        None => wrapped("It can't pick this move now.", width),
    };
    if let Some(odds) = wording::textbook(choice.figure) {
        let note = wrapped(&format!("{odds} {}.", wording::BY_THE_TEXTBOOK), width);
        lines.extend(note.into_iter().map(Stylize::dim));
    }
    lines
}

/// What makes the action likelier stands out, as that is what the player must beware of.
fn one(reason: &Reason, width: u16) -> Vec<Line<'static>> {
    let figures = format!("{} ", wording::reason_figures(reason));
    let figures = if matches!(reason.change, Some(..0)) { figures.bold() } else { figures.into() };
    labelled(figures, &wording::reason_cause(reason), width)
}
