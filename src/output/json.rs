//! JSON for scripts, one object a line. `docs/json.md` describes it.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::prediction::{Outcome, Prediction};

/// A line of `watch --json`.
#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum LiveEvent<'a> {
    /// A turn's menu has opened.
    Decision {
        /// Its odds.
        #[serde(flatten)]
        prediction: &'a Prediction,
        /// The emulator's frame number, where it shows one.
        #[serde(skip_serializing_if = "Option::is_none")]
        frame: Option<u64>,
        /// Whether a state was loaded after the enemy's move was rolled.
        reloaded: bool,
        /// Whether this ROM has already done something that the odds said it couldn't.
        contradicted: bool,
    },
    /// More trials have refined that turn's measured odds.
    Refined(&'a Prediction),
    /// The enemy's choice is known.
    Outcome(&'a Outcome),
    /// Play went unseen, so an outcome or whole turns may be missing.
    Gap,
}

/// A line of `predict --vary`.
#[derive(Debug, Serialize)]
pub struct Varied<'a> {
    /// What was varied.
    pub vary: &'a str,
    /// Its value here.
    pub value: i16,
    /// The odds with that value.
    #[serde(flatten)]
    pub prediction: &'a Prediction,
}

/// The line in place of a prediction that could not be made.
#[derive(Debug, Serialize)]
pub struct Failure {
    /// The cause.
    pub error: String,
}

/// Writes one line.
pub fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    write_value(out, value)?;
    writeln!(out)
}

/// Writes part of a line.
pub(super) fn write_value(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, NoControls))?)
}

/// JSON lets DEL and the C1 controls go unescaped, but a terminal obeys them.
struct NoControls;

impl Formatter for NoControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|letter| match letter {
            _ if letter.is_control() => write!(out, "\\u{:04x}", u32::from(letter)),
            _ => write!(out, "{letter}"),
        })
    }
}
