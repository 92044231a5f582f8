//! Plain text, for `predict` and for when there is no terminal.

mod actions;
mod advice;
mod bench;
mod damage;
mod items;
mod trainer;

use std::io::{self, Write};

pub use trainer::trainer;

use super::wording;
use crate::prediction::{Combatant, Outcome, Prediction};

/// Writes a prediction with all its reasons.
pub fn prediction(out: &mut impl Write, prediction: &Prediction) -> io::Result<()> {
    let weather = prediction.weather.map(|weather| format!(", {weather}")).unwrap_or_default();
    writeln!(out, "{}: {}{weather}", prediction.game, prediction.opponent)?;
    if let Some(basis) = wording::basis(prediction.game, prediction.basis) {
        writeln!(out, "  {basis}")?;
    }
    for enemy in std::iter::once(&prediction.enemy).chain(&prediction.enemy_partner) {
        writeln!(out, "  Enemy  {}", combatant(enemy))?;
    }
    for player in prediction.player.iter().chain(&prediction.player_partner) {
        writeln!(out, "  You    {}", combatant(player))?;
    }
    writeln!(out)?;
    actions::write(out, prediction)?;
    bench::write(out, prediction)?;
    items::write(out, prediction)?;
    prediction.damage.iter().try_for_each(|attacks| damage::attacks(out, prediction, attacks))?;
    prediction.thresholds.iter().try_for_each(|bands| damage::thresholds(out, bands))?;
    advice::write(out, prediction)?;
    if !prediction.caveats.is_empty() {
        writeln!(out)?;
    }
    prediction.caveats.iter().try_for_each(|caveat| writeln!(out, "  {}", wording::caveat(caveat)))
}

/// Writes, on one line, the odds that more trials have given.
pub fn refined(out: &mut impl Write, prediction: &Prediction) -> io::Result<()> {
    let choices = wording::by_odds(prediction);
    let trials = choices.iter().find_map(|choice| choice.measured).map_or(0, |it| it.trials);
    let shares: Vec<_> = (choices.iter())
        .map(|one| format!("{} {}", wording::action(&one.action), wording::figure(one.figure)))
        .collect();
    writeln!(out, "  After {trials} trials: {}", shares.join(", "))
}

/// Writes what the enemy chose.
pub fn outcome(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    let (action, verdict) = (wording::action(&outcome.action), wording::verdict(outcome));
    writeln!(out, "  It chose: {action} ({verdict})")
}

fn combatant(pokemon: &Combatant) -> String {
    let hp = format!("{}/{} HP", pokemon.hp, pokemon.max_hp);
    let mut parts = vec![wording::name_and_level(pokemon), hp];
    parts.extend(pokemon.status.map(str::to_owned));
    parts.extend(pokemon.conditions.iter().cloned());
    parts.join(", ")
}
