//! The panel's look. Text keeps the terminal's own colours, so it reads on light and dark alike.

use ratatui::layout::Constraint;
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::view::View;

/// A section's title, ruled to the full width, with an optional note at the far end.
pub fn heading(title: impl Into<Span<'static>>, note: &str, width: u16) -> Line<'static> {
    let title = title.into().bold();
    let note = if note.is_empty() { String::new() } else { format!(" {note}") };
    let rule = usize::from(width).saturating_sub(title.width() + 1 + note.chars().count());
    Line::from(vec![title, format!(" {}{note}", "─".repeat(rule)).dim()])
}

/// `left` and `right` at either end of a line. If both don't fit, the left is cut short.
pub fn spread(mut left: Line<'static>, right: Line<'static>, width: u16) -> Line<'static> {
    let room = usize::from(width).saturating_sub(right.width());
    let mut left_over = room.saturating_sub(1);
    for span in &mut left.spans {
        span.content = span.content.chars().take(left_over).collect();
        left_over = left_over.saturating_sub(span.width());
    }
    left.push_span(" ".repeat(room.saturating_sub(left.width())));
    left.extend(right.spans);
    left
}

pub fn wrapped(text: &str, width: u16) -> Vec<Line<'static>> {
    textwrap::wrap(text, usize::from(width))
        .into_iter()
        .map(|line| line.into_owned().into())
        .collect()
}

/// A message that must not be missed.
pub fn alarm(text: &str, width: u16) -> Vec<Line<'static>> {
    wrapped(text, width).into_iter().map(|line| line.light_red().bold()).collect()
}

/// `text` wrapped beside a `label`, which is on the first line only.
pub fn labelled(label: Span<'static>, text: &str, width: u16) -> Vec<Line<'static>> {
    let indent = Span::raw(" ".repeat(label.width()));
    let labels = std::iter::once(label).chain(std::iter::repeat(indent.clone()));
    let lines = wrapped(text, width.saturating_sub(indent.width() as u16));
    labels
        .zip(lines)
        .map(|(label, line)| std::iter::once(label).chain(line.spans).collect())
        .collect()
}

/// Whether the odds on show are current.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Present,
    Past,
}

impl Tense {
    pub fn of(view: &View) -> Self {
        if view.is_current() { Self::Present } else { Self::Past }
    }

    /// What is past is greyed out.
    pub fn styled(self, mut lines: Vec<Line<'static>>) -> Vec<Line<'static>> {
        if self == Self::Past {
            let faded = Style::new().fg(Color::Reset).dim().remove_modifier(Modifier::BOLD);
            for span in lines.iter_mut().flat_map(|line| &mut line.spans) {
                span.style = span.style.patch(faded);
            }
        }
        lines
    }
}

/// Room for some lines, if there is that much.
pub fn rows(lines: &[Line]) -> Constraint {
    Constraint::Max(lines.len() as u16)
}

/// The part of `lines` from `scroll` that fits in `height`, ending in a hint if there is more.
pub fn scrolled(lines: Vec<Line<'static>>, scroll: &mut usize, height: u16) -> Vec<Line<'static>> {
    let height = usize::from(height);
    let last_scroll = lines.len().saturating_sub(height);
    *scroll = last_scroll.min(*scroll);
    let mut shown: Vec<_> = lines.into_iter().skip(*scroll).take(height).collect();
    if let Some(last) = shown.last_mut().filter(|_| *scroll < last_scroll) {
        *last = "… more: PgDn".dim().into();
    }
    shown
}
