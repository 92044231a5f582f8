//! A review as one JSON object. The turns come first, so that none has to be kept.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::output::json::write_value;
use crate::review::{Conclusion, Row, Summary, Surprise};

/// An object that is being written.
#[derive(Debug, Default)]
pub struct Object {
    begun: bool,
}

impl Object {
    /// Writes a turn.
    pub fn turn(&mut self, out: &mut impl Write, row: &Row) -> io::Result<()> {
        out.write_all(if self.begun { b"," } else { b"{\"turns\":[" })?;
        self.begun = true;
        write_value(out, row)
    }

    /// Writes the rest, with a verdict. Only a movie has `frames`.
    pub fn finish_verifying(
        self,
        out: &mut impl Write,
        summary: &Summary,
        frames: Option<u64>,
        conclusion: &Conclusion,
    ) -> io::Result<()> {
        let (verdict, error) = match conclusion {
            Conclusion::Verified => ("verified", None),
            Conclusion::Impossible => ("impossible", None),
            Conclusion::Inconclusive(cause) => ("none", Some(("error", json!(cause)))),
        };
        let mut extra = vec![
            ("verdict", json!(verdict)),
            ("covers", json!("the AI's choices only")),
            ("frames", json!(frames)),
            ("last_decision", json!(summary.last_turn())),
        ];
        extra.extend(error);
        self.finish(out, summary, &extra)
    }

    /// Writes the rest, with any `extra` fields.
    pub fn finish(
        self,
        out: &mut impl Write,
        summary: &Summary,
        extra: &[(&str, Value)],
    ) -> io::Result<()> {
        let surprise = |it: &Surprise| json!({"bits": it.bits, "expected": it.expected, "spread": it.spread()});
        let fields = [
            ("trainer_turns", json!(summary.trainer_turns)),
            ("wild_turns", json!(summary.wild_turns)),
            ("impossible", json!(summary.impossible.len())),
            ("abandoned", json!(summary.abandoned)),
            ("repeats", json!(summary.repeats)),
            ("not_judged", json!(summary.not_judged)),
            ("state_loads", json!(summary.jumps)),
            ("rom_assumed", json!(summary.assumed)),
            ("gaps", json!(summary.gaps)),
            ("surprise", surprise(&summary.surprise)),
            ("trainer_surprise", surprise(&summary.trainer_surprise)),
            ("fights", json!(summary.fights())),
            ("calibration", json!(summary.calibration.bins())),
            ("least_likely", json!(summary.unlikeliest)),
            ("impossible_turns", json!(summary.impossible)),
        ];
        out.write_all(if self.begun { b"]" } else { b"{\"turns\":[]" })?;
        for (name, value) in fields.iter().chain(extra) {
            write!(out, ",\"{name}\":")?;
            write_value(out, value)?;
        }
        writeln!(out, "}}")
    }
}
