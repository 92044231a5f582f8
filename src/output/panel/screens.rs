//! What the panel shows when there is no turn to show.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use strum::IntoEnumIterator;

use super::Mode;
use super::style::{labelled, wrapped};
use crate::output::wording;
use crate::source::external::Emulator;
use crate::view::Status;

pub fn draw(status: &Status, mode: &Mode, area: Rect, buffer: &mut Buffer) {
    let message = wording::status(status).unwrap_or_else(|| match status {
        Status::NoBattle => "Start a battle. The odds appear with its menu.".into(),
        _ => "A battle is under way. The odds appear with its next menu.".into(),
    });
    let mut lines = vec![Line::default()];
    lines.extend(wrapped(&message, area.width));
    if let (Status::Searching | Status::Lost(_), Mode::Watch { script }) = (status, mode) {
        let script = script.as_ref().map_or_else(
            || "Run `mindreader script FILE` to get it.".into(),
            |path| path.display().to_string().replace(char::is_control, "?"),
        );
        lines.push(Line::default());
        for emulator in Emulator::iter() {
            let label = format!("{:11}", emulator.to_string()).bold();
            lines.extend(labelled(label, wording::how_to_connect(emulator), area.width));
        }
        lines.extend([Line::default(), "The script:".bold().into()]);
        lines.extend(wrapped(&script, area.width));
        lines.push(Line::default());
        let others = "Stuck? Try `mindreader doctor`. `mindreader play ROM` needs no emulator.";
        lines.extend(wrapped(others, area.width).into_iter().map(Stylize::dim));
    }
    Text::from(lines).render(area, buffer);
}
