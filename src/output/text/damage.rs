//! What each attack does, and the HP values at which the enemy's odds change.

use std::io::{self, Write};

use crate::output::wording::{self, percent};
use crate::prediction::{Attack, Damage, Thresholds};

pub fn attacks(out: &mut impl Write, damage: &Damage) -> io::Result<()> {
    let all = || damage.enemy.iter().chain(&damage.player);
    let width = all().map(|attack| attack.name.chars().count()).fold(12, usize::max);
    let knockouts =
        if all().any(|attack| attack.ko.is_some()) { "  KO in 1      2      3      4" } else { "" };
    writeln!(out, "\n  {:<1$} {2:>7} {3:>8}{knockouts}", "Damage", width + 5, "hit", "critical")?;
    for (whose, attacks) in [("Its", &damage.enemy), ("Your", &damage.player)] {
        for attack @ Attack { name, ko, note, .. } in attacks {
            let [hit, critical] = wording::damage_ranges(attack);
            let chances: String =
                ko.iter().flatten().map(|&odds| format!(" {:>6}", percent(odds))).collect();
            let note = note.as_deref().unwrap_or_default();
            let row = format!(
                "  {whose:<4} {name:<width$} {hit:>7} {critical:>8}  {chances:<28}  {note}"
            );
            writeln!(out, "{}", row.trim_end())?;
        }
    }
    writeln!(out, "  {}", wording::faster(damage.faster))
}

pub fn thresholds(out: &mut impl Write, thresholds: &Thresholds) -> io::Result<()> {
    for (whose, bands) in [("your", &thresholds.player), ("its", &thresholds.enemy)] {
        if bands.len() == 1 {
            writeln!(out, "\n  The odds are the same whatever {whose} HP.")?;
            continue;
        }
        writeln!(out, "\n  By {whose} HP")?;
        for band in bands.iter().rev() {
            let now = if band.current { " (now)" } else { "" };
            writeln!(
                out,
                "    at {}{now}: {}",
                wording::band_hp(band, bands),
                wording::band_odds(band)
            )?;
            band.rules.iter().try_for_each(|rule| writeln!(out, "        {rule}"))?;
        }
    }
    Ok(())
}
