//! The help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::style::{heading, labelled, scrolled, wrapped};
use super::{Mode, PanelState};

const PANEL_KEYS: [(&str, &str); 4] = [
    ("PgUp PgDn", "scroll"),
    ("r", "reveal the move already rolled"),
    ("?", "close this help"),
    ("q", "quit"),
];
const PACE_KEYS: [(&str, &str); 2] = [("Space", "pause"), ("Tab", "fast-forward")];
const READING: &str = "The odds hold if you pick a move, and are current while the badge says \
    YOUR MOVE. A trainer starts each move at 20, applies its rules, and picks evenly among the \
    lowest scores. Each rule shows its change, and how often it applies. A switch or an item \
    cancels the move.";

pub fn draw(state: &mut PanelState, area: Rect, buffer: &mut Buffer) {
    let states;
    let mut keys = Vec::new();
    if let Mode::Play { slot } = state.mode {
        states = format!("save, load the state in slot {slot}");
        keys.extend([
            ("←↑↓→ x z", "the pad, A, B"),
            ("Enter Bksp", "Start, Select"),
            ("s l", states.as_str()),
            ("t", "retry the fight with fresh luck"),
            ("1-9", "choose the slot"),
            ("Ctrl+R", "reset"),
            ("j k", "select an action"),
        ]);
    } else {
        keys.push(("↑↓ or j k", "select an action"));
    }
    if !matches!(state.mode, Mode::Watch { .. }) {
        keys.extend(PACE_KEYS);
    }
    keys.extend(PANEL_KEYS);

    let mut lines = vec![heading("Keys", "", area.width)];
    for (key, meaning) in keys {
        lines.extend(labelled(format!("{key:11}").bold(), meaning, area.width));
    }
    lines.extend([Line::default(), heading("Reading the panel", "", area.width)]);
    lines.extend(wrapped(READING, area.width));
    Text::from(scrolled(lines, &mut state.scroll, area.height)).render(area, buffer);
}
