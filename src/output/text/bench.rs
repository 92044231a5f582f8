//! Who comes in next, and how the bench was weighed.

use std::io::{self, Write};

use crate::output::wording::{self, by_position, whose};
use crate::prediction::{Prediction, Replacement};

pub fn write(out: &mut impl Write, prediction: &Prediction) -> io::Result<()> {
    for group in by_position(&prediction.replacement) {
        let position = group[0].position;
        next_in(out, prediction, "Next in", group)?;
        for candidate in prediction.candidates.iter().filter(|one| one.position == position) {
            let (figures, cause) = wording::candidate(candidate);
            writeln!(out, "    {figures}  {cause}")?;
        }
    }
    if !prediction.knockouts.is_empty() {
        writeln!(out, "\n  By what lands the KO")?;
    }
    for knockout in &prediction.knockouts {
        let label = format!("  {}", knockout.name);
        by_position(&knockout.replacement)
            .try_for_each(|group| next_in(out, prediction, &label, group))?;
    }
    Ok(())
}

fn next_in(
    out: &mut impl Write,
    prediction: &Prediction,
    label: &str,
    group: &[Replacement],
) -> io::Result<()> {
    let Some((names, why)) = wording::replacement(group) else { return Ok(()) };
    writeln!(out, "  {label}{}: {names} ({why})", whose(prediction, group[0].position))
}
