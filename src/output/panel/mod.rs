//! The live panel. This file only divides the screen; each part has a file of its own.
//!
//! ```text
//!  wide                       narrow
//!  ┌ header ─────────────┐    ┌ header ──┐
//!  │ enemy    │ player   │    │ enemy    │
//!  │ actions             │    │ player   │
//!  │ next in             │    │ actions  │
//!  │ your choices        │    │ next in  │
//!  │ reasons  │ history  │    │ choices  │
//!  └ footer ─────────────┘    │ reasons  │
//!                             │ history  │
//!                             └ footer ──┘
//! ```

mod actions;
mod bars;
mod bench;
mod choices;
mod combatants;
mod details;
mod help;
mod history;
mod keymap;
mod reasons;
mod screens;
mod state;
mod style;

pub use keymap::{Control, Keymap, NAMED_KEYS};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
pub use state::{Advice, Gesture, Mode, Page, PanelState};

use self::style::{faded_unless, scrolled, wrapped};
use super::wording;
use crate::view::{Turn, View};

/// The narrowest that the panel is designed for.
pub const STRIP_WIDTH: u16 = 45;
const WIDE: u16 = 76;
const GAP: u16 = 3;
const WIDEST: u16 = 110;
const SMALLEST: (u16, u16) = (36, 14);

/// Draws the panel. It changes `state` only to keep the scrolling in range.
pub fn draw(view: &View, state: &mut PanelState, area: Rect, buffer: &mut Buffer) {
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let message = format!("Too small. The panel needs {STRIP_WIDTH}×24.");
        return Text::from(wrapped(&message, area.width)).render(area, buffer);
    }
    let inner = Rect { width: area.width.min(WIDEST), ..area }.inner(Margin::new(1, 0));
    let (header, footer) =
        (bars::header(view, state, inner.width), bars::footer(state, inner.width));
    let [top, body, bottom] =
        inner.layout(&Layout::vertical([rows(&header), Fill(1), rows(&footer)]));
    Text::from(header).render(top, buffer);
    Text::from(footer).render(bottom, buffer);

    match view.turns.back() {
        _ if state.page == Page::Help => help::draw(state, body, buffer),
        Some(turn) if state.page == Page::Details => {
            details::draw(&turn.prediction, view.is_current(), state, body, buffer);
        }
        Some(turn) => fight(view, turn, state, body, buffer),
        None => screens::draw(&view.status, &state.mode, body, buffer),
    }
    if !state.colour {
        for position in area.positions() {
            buffer[position].set_fg(Color::Reset);
        }
    }
}

fn fight(view: &View, turn: &Turn, state: &mut PanelState, area: Rect, buffer: &mut Buffer) {
    let current = view.is_current();
    let wide = area.width >= WIDE;
    let prediction = &turn.prediction;
    let choices = wording::by_odds(prediction);
    let selected = state.selected % choices.len().max(1);

    let mut upper = Vec::new();
    if let Some(message) = wording::status(&view.status) {
        upper.extend(wrapped(&message, area.width).into_iter().map(|line| line.light_red().bold()));
    }
    if turn.reloaded && current {
        upper.extend(
            wrapped(wording::ALREADY_ROLLED, area.width).into_iter().map(|line| line.magenta()),
        );
    }
    upper.extend(combatants::lines(prediction, current, wide, area.width));
    upper.extend(actions::lines(
        turn,
        &choices,
        selected,
        current,
        state.revealed || state.pinned,
        area.width,
    ));
    upper.extend(bench::next_in(prediction, current, area.width));
    let kept = if wide { reasons::SHORTEST + 1 } else { reasons::SHORTEST + history::SHORTEST };
    let room = usize::from(area.height.saturating_sub(kept)).saturating_sub(upper.len());
    // The moves come before the reasons, and the reasons before the items and switches.
    let room = room.min(room.saturating_sub(reasons::SHORTEST.into()).max(choices::MOVES_ALONE));
    let yours = choices::lines(prediction, &state.advice, room, area.width);
    let is_roomy = wide && room > yours.len() + 1;
    upper.extend(is_roomy.then(Line::default));
    let gap = (is_roomy && !yours.is_empty()).then(Line::default);
    upper.extend(faded_unless(current, yours).into_iter().chain(gap));
    let [top, lower] = area.layout(&Layout::vertical([rows(&upper), Fill(1)]));
    Text::from(upper).render(top, buffer);

    let why_width = if wide { lower.width - history::WIDTH - GAP } else { lower.width };
    let mut why = match choices.get(selected) {
        Some(choice) => reasons::lines(choice, why_width),
        None => bench::candidates(prediction, why_width),
    };
    why.extend(details::nearest_thresholds(&state.advice, why_width));
    let [why_area, past] = if wide {
        lower.layout(&Layout::horizontal([Fill(1), Length(history::WIDTH)]).spacing(GAP))
    } else {
        let spare = lower.height.saturating_sub(history::SHORTEST);
        lower.layout(&Layout::vertical([
            Length((why.len() as u16).max(spare / 2).min(spare)),
            Fill(1),
        ]))
    };
    let body = scrolled(why.split_off(1), &mut state.scroll, why_area.height.saturating_sub(1));
    Text::from(faded_unless(current, [why, body].concat())).render(why_area, buffer);
    Text::from(history::lines(view, past)).render(past, buffer);
}

fn rows(lines: &[Line]) -> ratatui::layout::Constraint {
    Max(lines.len() as u16)
}
