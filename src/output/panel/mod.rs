//! The live panel. This file only divides the screen; each part has a file of its own.

mod actions;
mod bars;
mod bench;
mod choices;
mod combatants;
mod details;
mod fight;
mod help;
mod history;
mod keymap;
mod reasons;
mod screens;
mod state;
mod style;

pub use keymap::{Control, Keymap, NAMED_KEYS};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Color;
use ratatui::text::Text;
use ratatui::widgets::Widget;
pub use state::{Advice, Gesture, Mode, Page, PanelState};

use self::style::{Tense, rows, wrapped};
use crate::view::View;

/// The narrowest that the panel is designed for.
pub const STRIP_WIDTH: u16 = 45;
const WIDE: u16 = 76;
/// The space between two columns.
const GUTTER: u16 = 3;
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
            details::draw(&turn.prediction, Tense::of(view), state, body, buffer);
        }
        Some(turn) => fight::draw(view, turn, state, body, buffer),
        None => screens::draw(&view.status, &state.mode, body, buffer),
    }
    if !state.colour {
        for position in area.positions() {
            buffer[position].set_fg(Color::Reset);
        }
    }
}
