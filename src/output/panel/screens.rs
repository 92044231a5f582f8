//! What the panel shows when there is no turn to show.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Mode;
use super::style::{labelled, wrapped};
use crate::output::wording;
use crate::session::Status;

pub fn draw(status: &Status, mode: &Mode, area: Rect, buffer: &mut Buffer) {
    let message = wording::status(status).unwrap_or_else(|| match status {
        Status::NoBattle => "Start a battle. The odds appear with its menu.".into(),
        _ => "A battle is under way. The odds appear with its next menu.".into(),
    });
    let mut lines = vec![Line::default()];
    lines.extend(wrapped(&message, area.width));
    if let (Status::Searching | Status::Lost, Mode::Watch { script }) = (status, mode) {
        let load = script.as_ref().map_or_else(
            || "Run `mindreader script mindreader.lua`, and load that file.".into(),
            |path| {
                format!(
                    "Load this file:\n{}",
                    path.display().to_string().replace(char::is_control, "?")
                )
            },
        );
        let steps = [
            "Open your game in mGBA 0.10 or later.",
            "Choose Tools > Scripting, then File > Load script.",
            &load,
        ];
        for (number, step) in (1..).zip(steps) {
            lines.push(Line::default());
            lines.extend(labelled(format!("{number}. ").bold(), step, area.width));
        }
        lines.push(Line::default());
        let others = "No emulator? `mindreader play ROM` has one built in, \
                      and `mindreader demo` needs nothing.";
        lines.extend(wrapped(others, area.width).into_iter().map(Stylize::dim));
    }
    Text::from(lines).render(area, buffer);
}
