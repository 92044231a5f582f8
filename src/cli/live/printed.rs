//! The live loop with no panel: prints each turn as it happens.

use std::io::{self, Write};

use anyhow::Result;
use tokio::sync::mpsc::Receiver;

use crate::cli::say;
use crate::output::json::{self, LiveEvent};
use crate::output::text;
use crate::session::{Followed, Session, Update};
use crate::source::Event;

/// Runs until the source ends.
pub async fn run(mut session: Session, mut events: Receiver<Event>, as_json: bool) -> Result<()> {
    let mut announced = None;
    while let Some(event) = events.recv().await {
        let updates = session.take(event);
        if std::mem::replace(&mut announced, session.followed()) != announced {
            announce(announced);
        }
        for update in updates {
            print(&update, as_json)?;
        }
    }
    Ok(())
}

fn announce(followed: Option<Followed>) {
    match followed {
        Some(Followed { game, assumed: false }) => say(format_args!("Following {game}.")),
        Some(Followed { game, .. }) => say(format_args!("Unknown ROM: assuming {game}'s rules.")),
        None => {}
    }
}

fn print(update: &Update, as_json: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match update {
        Update::Decision(turn) if as_json => json::write(&mut out, &LiveEvent::Decision(turn))?,
        Update::Outcome(outcome) if as_json => json::write(&mut out, &LiveEvent::Outcome(outcome))?,
        Update::Decision(prediction) => {
            writeln!(out)?;
            text::prediction(&mut out, prediction)?;
        }
        Update::Outcome(outcome) => text::outcome(&mut out, outcome)?,
        Update::Status(status) => text::status(status).into_iter().for_each(say),
        Update::Notice(notice) => say(notice),
    }
    out.flush()
}
