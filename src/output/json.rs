//! JSON for scripts, one object a line. `docs/json.md` describes it.

use std::io::{self, Write};

use serde::Serialize;

use crate::prediction::{Outcome, Prediction};

/// A line of `watch --json`.
#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum LiveEvent<'a> {
    /// A turn's menu has opened.
    Decision(&'a Prediction),
    /// The enemy's choice is known.
    Outcome(&'a Outcome),
}

/// The line in place of a prediction that could not be made.
#[derive(Debug, Serialize)]
pub struct Failure {
    /// The cause.
    pub error: String,
}

/// Writes one line.
pub fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
