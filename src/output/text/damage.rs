//! What each attack does, and the HP values at which the enemy's odds change.

use std::io::{self, Write};

use crate::output::wording::{self, percent};
use crate::prediction::{Attack, Combatant, Damage, Prediction, Target, Thresholds};

pub fn attacks(out: &mut impl Write, prediction: &Prediction, damage: &Damage) -> io::Result<()> {
    let enemies = [Some(&prediction.enemy), prediction.enemy_partner.as_ref()];
    let players = [prediction.player.as_ref(), prediction.player_partner.as_ref()];
    let rows: Vec<_> = (damage.enemy.iter().map(|one| (label("Its", one, enemies, players), one)))
        .chain(damage.player.iter().map(|one| (label("Your", one, players, enemies), one)))
        .collect();
    let all = || rows.iter().map(|(_, attack)| attack);
    let width = rows.iter().map(|(label, _)| label.chars().count()).fold(17, usize::max);
    let knockouts =
        if all().any(|attack| attack.ko.is_some()) { "  KO in 1      2      3      4" } else { "" };
    writeln!(out, "\n  {:<1$} {2:>7} {3:>8}{knockouts}", "Damage", width, "hit", "critical")?;
    for (label, attack @ Attack { ko, note, .. }) in &rows {
        let [hit, critical] = wording::damage_ranges(attack);
        let chances: String =
            ko.iter().flatten().map(|&odds| format!(" {:>6}", percent(odds))).collect();
        let note = note.as_deref().unwrap_or_default();
        let row = format!("  {label:<width$} {hit:>7} {critical:>8}  {chances:<28}  {note}");
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "  {}", wording::faster(damage.faster))
}

type Pair<'a> = [Option<&'a Combatant>; 2];

/// Such as "Its  Stomp", or in doubles "Its  Miltank's Stomp on Croconaw".
fn label(whose: &str, attack: &Attack, own: Pair, foes: Pair) -> String {
    let name = |pair: Pair, position: u8| {
        Some(pair.get(usize::from(position) - 1)?.as_ref()?.name.clone())
    };
    let user = attack.place.and_then(|place| name(own, place.position));
    let target = attack.place.and_then(|place| match place.target? {
        Target::Ally => name(own, 3 - place.position),
        Target::Player(position) => name(foes, position),
    });
    let user = user.map(|user| format!("{user}'s ")).unwrap_or_default();
    let target = target.map(|target| format!(" on {target}")).unwrap_or_default();
    format!("{whose:<4} {user}{}{target}", attack.name)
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
