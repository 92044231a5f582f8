//! A review as CSV: one row a turn.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::prediction::ActionKind;
use crate::review::Row;

/// The first line.
pub const HEADER: &str =
    "file,number,frame,opponent,turn,enemy,wild,kind,slot,name,probability,textbook,repeat\n";

/// Writes a turn.
pub fn turn(out: &mut impl Write, row: &Row) -> io::Result<()> {
    let (kind, name) =
        row.action.as_ref().map(|action| (action.kind, as_text(&action.name))).unzip();
    let slot = match kind {
        Some(ActionKind::Move { slot } | ActionKind::Switch { slot }) => Some(slot),
        _ => None,
    };
    let [file, opponent, enemy] = [&row.file, &row.opponent, &row.enemy].map(|text| as_text(text));
    let place = (file, row.number, row.frame, opponent, row.turn, enemy, row.wild);
    let outcome = (kind.map(<&str>::from), slot, name, row.probability, row.textbook, row.repeat);

    let mut line = Vec::new();
    csv::WriterBuilder::new()
        .has_headers(false)
        .buffer_capacity(256)
        .from_writer(&mut line)
        .serialize((place, outcome))?;
    out.write_all(&line)
}

/// A spreadsheet would run text that starts like a formula, and a terminal would obey control codes.
fn as_text(text: &str) -> Cow<'_, str> {
    let formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if !formula && !text.contains(char::is_control) {
        return text.into();
    }
    format!("{}{}", if formula { "'" } else { "" }, text.replace(char::is_control, "\u{fffd}"))
        .into()
}
