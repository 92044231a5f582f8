//! The help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::style::{heading, labelled, scrolled, wrapped};
use super::{Mode, PanelState};

const PANEL_KEYS: [(&str, &str); 5] = [
    ("d", "all choices, damage and thresholds"),
    ("e", "export the battle as a scenario"),
    ("PgUp PgDn", "scroll"),
    ("?", "close this help"),
    ("q", "quit"),
];
const LIVE_KEYS: [(&str, &str); 2] =
    [("r", "reveal the move already rolled"), ("p", "keep it revealed, with its frame")];
const REPLAY_KEYS: [(&str, &str); 3] =
    [("← →", "step by turn"), ("[ ] or b n", "step by fight"), ("Home End", "first and last turn")];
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
    match state.mode {
        Mode::Replay => keys.extend(REPLAY_KEYS),
        Mode::Watch { .. } => keys.extend(LIVE_KEYS),
        Mode::Play { .. } | Mode::Demo => keys.extend(PACE_KEYS.into_iter().chain(LIVE_KEYS)),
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
