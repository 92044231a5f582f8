//! The live loop with no panel: prints each turn as it happens.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use tokio::io::AsyncWriteExt;
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, sleep_until};

use super::recorder::Recorded;
use crate::cli::say;
use crate::output::json::{self, LiveEvent};
use crate::output::{text, wording};
use crate::source::Event;
use crate::view::Update;

const TIME_BETWEEN_REFINEMENTS: Duration = Duration::from_secs(2);

/// Runs until the source ends.
pub async fn run(live: &mut Recorded, mut events: Receiver<Event>, form: Form) -> Result<()> {
    // tokio writes from another thread, so a full pipe doesn't keep signals from being heard.
    let mut out = tokio::io::stdout();
    let mut refinement_due = Instant::now();
    loop {
        let updates = tokio::select! {
            event = events.recv() => {
                let Some(event) = event else { return Ok(()) };
                live.take(event)
            }
            () = sleep_until(refinement_due), if live.session.is_measuring() => {
                refinement_due = Instant::now() + TIME_BETWEEN_REFINEMENTS;
                live.session.refine().into_iter().collect()
            }
        };
        for update in updates {
            if let Update::Decision(_) = update {
                refinement_due = Instant::now() + TIME_BETWEEN_REFINEMENTS;
            }
            let (mut result, contradicted) = (Vec::new(), live.session.view().contradicted);
            form.write(&mut result, &update, contradicted)?;
            if !result.is_empty() {
                out.write_all(&result).await?;
                out.flush().await?;
            }
            if let Some(message) = message(update, contradicted) {
                say(message);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    Json,
}

impl Form {
    pub fn of(json_flag: bool) -> Self {
        if json_flag { Self::Json } else { Self::Text }
    }

    /// Writes an update, if it is a result.
    pub fn write(
        self,
        out: &mut impl Write,
        update: &Update,
        contradicted: bool,
    ) -> io::Result<()> {
        match self {
            Self::Text => as_text(out, update),
            Self::Json => as_json_line(out, update, contradicted),
        }
    }
}

fn as_json_line(out: &mut impl Write, update: &Update, contradicted: bool) -> io::Result<()> {
    let event = match update {
        Update::Decision(turn) => LiveEvent::Decision {
            prediction: &turn.prediction,
            frame: turn.frame,
            reloaded: turn.reloaded,
            contradicted,
        },
        Update::Refined(prediction) => LiveEvent::Refined(prediction),
        Update::Outcome(outcome) => LiveEvent::Outcome(outcome),
        Update::Gap => LiveEvent::Gap,
        _ => return Ok(()),
    };
    json::write(out, &event)
}

fn as_text(out: &mut impl Write, update: &Update) -> io::Result<()> {
    match update {
        Update::Decision(turn) => {
            writeln!(out).and_then(|()| text::prediction(out, &turn.prediction))
        }
        Update::Refined(prediction) => text::refined(out, prediction),
        Update::Outcome(outcome) => text::outcome(out, outcome),
        Update::Gap => writeln!(out, "\n({})", wording::GAP),
        _ => Ok(()),
    }
}

fn message(update: Update, contradicted: bool) -> Option<String> {
    match update {
        Update::Decision(_) | Update::Outcome(_) if contradicted => {
            Some(wording::CONTRADICTED.into())
        }
        Update::Decision(turn) if turn.reloaded => Some(wording::ALREADY_ROLLED.into()),
        Update::Following(game, basis) => {
            wording::basis(game, basis).or(Some(format!("Following {game}.")))
        }
        Update::Status(status) => wording::status(&status),
        Update::RecordingStopped(cause) => Some(wording::recording_stopped(&cause)),
        Update::Notice(notice) => Some(notice),
        Update::Alert(alert) => alert,
        _ => None,
    }
}
