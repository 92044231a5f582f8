//! A trainer's party, items and AI.

use std::io::{self, Write};

use crate::prediction::{TrainerListing, TrainerMember};

/// Writes one trainer, and a blank line.
pub fn trainer(out: &mut impl Write, listing: &TrainerListing) -> io::Result<()> {
    writeln!(out, "{}", listing.trainer)?;
    for (slot, TrainerMember { species, level, item, moves }) in (1..).zip(&listing.party) {
        let holding = item.as_ref().map(|item| format!(" @ {item}")).unwrap_or_default();
        let row = format!(
            "  {slot} {:<18} {}{holding}",
            format!("{species} Lv{level}"),
            moves.join(", ")
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    for (label, list) in [("Items", &listing.items), ("AI", &listing.ai)] {
        if !list.is_empty() {
            writeln!(out, "  {label}: {}", list.join(", "))?;
        }
    }
    writeln!(out)
}
