//! The help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::style::{heading, labelled, scrolled, wrapped};
use super::{Control, Mode, PanelState};

const READING: &str = "The odds hold if you pick a move, and are current while the badge says \
    YOUR MOVE. A trainer starts each move at 20, applies its rules, and picks among the \
    lowest scores. Each rule shows its change, and how often it applies. A switch or an item \
    cancels the move. For each of your choices, faint, KO and status are this turn's chances \
    that you faint, that the enemy does, and that you get a status. Win bounds the chance to win \
    the fight with best play from there, and ★ marks the best found so far.";

pub fn draw(state: &mut PanelState, area: Rect, buffer: &mut Buffer) {
    let mut lines = vec![heading("Keys", "", area.width)];
    for (key, meaning) in keys(state) {
        lines.extend(labelled(format!("{key:11}").bold(), &meaning, area.width));
    }
    lines.extend([Line::default(), heading("Reading the panel", "", area.width)]);
    lines.extend(wrapped(READING, area.width));
    Text::from(scrolled(lines, &mut state.scroll, area.height)).render(area, buffer);
}

/// Each key that works here, and what it does.
fn keys(state: &PanelState) -> Vec<(String, String)> {
    use Control::*;
    let bound = |controls: &[Control], meaning: &str| (state.keys.label(controls), meaning.into());
    let fixed = |keys: &str, meaning: &str| (keys.to_owned(), meaning.to_owned());
    let select = state.keys.label(&[Next, Previous]);
    let mut keys = match state.mode {
        Mode::Play { slot } => vec![
            bound(&[Left, Up, Down, Right], "the pad"),
            bound(&[A, B, L, R], "A, B, L, R"),
            bound(&[Start, Select], "Start, Select"),
            bound(&[SaveState, LoadState], &format!("save, load the state in slot {slot}")),
            bound(&[Retry], "retry the fight with fresh luck"),
            fixed("1-9", "choose the slot"),
            fixed("Ctrl+R", "reset"),
            fixed(&select, "select an action"),
        ],
        _ => vec![fixed(&format!("↑↓ or {select}"), "select an action")],
    };
    if matches!(state.mode, Mode::Play { .. } | Mode::Demo) {
        keys.extend([bound(&[Pause], "pause"), bound(&[FastForward], "fast-forward")]);
    }
    if state.mode == Mode::Replay {
        keys.extend([
            fixed("← →", "step by turn"),
            fixed("[ ] or b n", "step by fight"),
            fixed("Home End", "first and last turn"),
        ]);
    } else {
        keys.extend([
            bound(&[Reveal], "reveal the move already rolled"),
            bound(&[Pin], "keep it revealed, with its frame"),
            bound(&[Export], "export the battle as a scenario"),
        ]);
    }
    keys.extend([
        bound(&[Details], "all choices, damage and thresholds"),
        fixed("PgUp PgDn", "scroll"),
        bound(&[Help], "close this help"),
        bound(&[Quit], "quit"),
    ]);
    keys
}
