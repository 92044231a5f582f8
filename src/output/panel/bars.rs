//! The header, which says whether the odds are current, and the footer, which lists the keys.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::style::{alarm, spread, wrapped};
use super::{Control, Mode, PanelState};
use crate::game::Basis;
use crate::output::wording;
use crate::source::Pace;
use crate::view::{Status, View};

pub fn header(view: &View, state: &PanelState, width: u16) -> Vec<Line<'static>> {
    let mut title = Line::default();
    match view.turns.back() {
        Some(turn) => {
            title.push_span(turn.prediction.opponent.clone().bold());
            title.push_span(format!(" · {}", turn.prediction.game).dim());
        }
        None => {
            title.push_span("mindreader".bold());
            title.extend(view.following.map(|(game, _)| format!(" · {game}").dim()));
        }
    }
    let pace = match state.pace {
        Pace::Paused => "paused ",
        Pace::Normal => "",
        Pace::Fast => "fast ",
    };
    let mut lines = vec![spread(title, Line::from(vec![pace.bold(), badge(&view.status)]), width)];
    if view.contradicted {
        lines.extend(alarm(wording::CONTRADICTED, width));
    } else if let Some((game, basis)) = view.following {
        let note = wording::basis(game, basis).map(Line::from);
        lines.extend(
            note.map(|note| if basis == Basis::Modified { note.dim() } else { note.bold() }),
        );
    }
    let stopped = state.recording_stopped.as_deref().map(wording::recording_stopped);
    lines.extend(stopped.iter().chain(&state.alert).flat_map(|trouble| alarm(trouble, width)));
    lines
}

fn badge(status: &Status) -> Span<'static> {
    match status {
        Status::Choosing => " YOUR MOVE ".green().bold().reversed(),
        Status::Playing => "turn in progress".into(),
        Status::NoBattle | Status::Unidentified(_) => "no battle".into(),
        Status::Searching => "no emulator yet".into(),
        Status::Connected(_) => "no game running".into(),
        Status::Lost(_) => " CONNECTION LOST ".light_red().bold().reversed(),
        Status::Refused(_) => " UNKNOWN ROM ".light_red().bold().reversed(),
        Status::Replaying { fight, of } => format!(" FIGHT {fight} OF {of} ").bold().reversed(),
        Status::NoOdds(_) => " NO ODDS ".light_red().bold().reversed(),
    }
}

pub fn footer(state: &PanelState, width: u16) -> Vec<Line<'static>> {
    if let Some(notice) = &state.notice {
        return wrapped(notice, width).into_iter().map(Stylize::bold).collect();
    }
    use Control::*;
    let bound = |control, meaning| (state.keys.label(&[control]), meaning);
    let select = ("↑↓".to_owned(), "select");
    let own = match state.mode {
        Mode::Watch { .. } => vec![select, bound(Reveal, "reveal")],
        Mode::Replay => vec![("←→".into(), "turn"), ("[ ]".into(), "fight"), select],
        Mode::Demo => {
            vec![select, bound(Pause, "pause"), bound(FastForward, "fast"), bound(Reveal, "reveal")]
        }
        Mode::Play { .. } => {
            vec![bound(A, "A"), bound(B, "B"), bound(Start, "Start"), bound(FastForward, "fast")]
        }
    };
    let shared = [bound(Help, "help"), bound(Quit, "quit"), bound(Details, "details")];
    let mut line = Line::default();
    for (key, meaning) in shared.into_iter().chain(own) {
        let hint = [key.bold(), format!(" {meaning}").dim(), "  ".into()];
        if line.width() + hint[0].width() + hint[1].width() <= usize::from(width) {
            line.extend(hint);
        }
    }
    vec![line]
}
