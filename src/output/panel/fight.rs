//! The page of odds. This file only divides it up.
//!
//! ```text
//!  wide                       narrow
//!  │ enemy    │ player   │    │ enemy    │
//!  │ actions             │    │ player   │
//!  │ next in             │    │ actions  │
//!  │ your choices        │    │ next in  │
//!  │ reasons  │ history  │    │ choices  │
//!                             │ reasons  │
//!                             │ history  │
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::style::{Tense, alarm, rows, scrolled, wrapped};
use super::{
    GUTTER, PanelState, WIDE, actions, bench, choices, combatants, details, history, reasons,
};
use crate::output::wording;
use crate::prediction::Prediction;
use crate::view::{Turn, View};

pub fn draw(view: &View, turn: &Turn, state: &mut PanelState, area: Rect, buffer: &mut Buffer) {
    let (prediction, tense, width) = (&turn.prediction, Tense::of(view), area.width);
    let choices = wording::by_odds(prediction);
    let selected = state.selected % choices.len().max(1);

    let mut upper = warnings(view, turn, width);
    upper.extend(tense.styled(combatants::lines(prediction, width)));
    upper.extend(tense.styled(actions::lines(turn, &choices, selected, tense, width)));
    upper.push(actions::choice_made(turn, state));
    upper.extend(tense.styled(bench::next_in(prediction, width)));
    upper.extend(tense.styled(your_choices(prediction, state, area, upper.len())));
    let [top, lower] = area.layout(&Layout::vertical([rows(&upper), Fill(1)]));
    Text::from(upper).render(top, buffer);

    let why_width = if width >= WIDE { width - history::WIDTH - GUTTER } else { width };
    let mut why = match choices.get(selected) {
        Some(choice) => reasons::lines(choice, why_width),
        None => bench::candidates(prediction, why_width),
    };
    let caveats = prediction.caveats.iter().map(wording::caveat);
    why.extend(caveats.flat_map(|caveat| wrapped(&caveat, why_width)).map(Stylize::dim));
    why.extend(details::nearest_thresholds(&state.advice, why_width));
    let [why_area, past] = reasons_and_history(lower, why.len() as u16);
    let body = scrolled(why.split_off(1), &mut state.scroll, why_area.height.saturating_sub(1));
    Text::from(tense.styled([why, body].concat())).render(why_area, buffer);
    Text::from(history::lines(view, past)).render(past, buffer);
}

fn warnings(view: &View, turn: &Turn, width: u16) -> Vec<Line<'static>> {
    let mut lines = wording::status(&view.status).map_or(Vec::new(), |text| alarm(&text, width));
    if turn.reloaded && view.is_current() {
        lines.extend(wrapped(wording::ALREADY_ROLLED, width).into_iter().map(Stylize::magenta));
    }
    lines
}

/// As many as fit in `area`, of which some rows are `taken`.
fn your_choices(
    prediction: &Prediction,
    state: &PanelState,
    area: Rect,
    taken: usize,
) -> Vec<Line<'static>> {
    let wide = area.width >= WIDE;
    let kept = reasons::SHORTEST + if wide { 1 } else { history::SHORTEST };
    let room = usize::from(area.height.saturating_sub(kept)).saturating_sub(taken);
    // The moves come before the reasons, and the reasons before the items and switches.
    let room = room.min(room.saturating_sub(reasons::SHORTEST.into()).max(choices::MOVES_ALONE));
    let mut lines = choices::lines(prediction, &state.advice, room, area.width);
    if wide && room > lines.len() + 1 {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.insert(0, Line::default());
    }
    lines
}

fn reasons_and_history(area: Rect, rows_of_reasons: u16) -> [Rect; 2] {
    if area.width >= WIDE {
        return area.layout(&Layout::horizontal([Fill(1), Length(history::WIDTH)]).spacing(GUTTER));
    }
    let spare = area.height.saturating_sub(history::SHORTEST);
    area.layout(&Layout::vertical([Length(rows_of_reasons.clamp(spare / 2, spare)), Fill(1)]))
}
