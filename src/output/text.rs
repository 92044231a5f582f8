//! Plain text, for `predict` and for when there is no terminal.

use std::io::{self, Write};

use super::wording::{self, percent};
use crate::prediction::{Combatant, Outcome, Prediction};

/// Writes a prediction with all its reasons.
pub fn prediction(out: &mut impl Write, prediction: &Prediction) -> io::Result<()> {
    let weather = prediction.weather.map(|weather| format!(", {weather}")).unwrap_or_default();
    writeln!(out, "{}: {}{weather}", prediction.game, prediction.opponent)?;
    if let Some(basis) = wording::basis(prediction.game, prediction.basis) {
        writeln!(out, "  {basis}")?;
    }
    writeln!(out, "  Enemy  {}", combatant(&prediction.enemy))?;
    writeln!(out, "  You    {}\n", combatant(&prediction.player))?;

    for choice in wording::by_odds(prediction) {
        let odds = choice.likelihood.probability;
        let score = choice.score.map(|range| format!("score {}", wording::score(range)));
        let row = format!(
            "  {:<21} {:>6}  {:<20}  {}",
            wording::action(&choice.action),
            percent(odds),
            wording::bar(odds, 20),
            score.unwrap_or_default(),
        );
        writeln!(out, "{}", row.trim_end())?;
        for reason in &choice.reasons {
            let (figures, cause) = (wording::reason_figures(reason), wording::reason_cause(reason));
            writeln!(out, "    {figures}  {cause}")?;
        }
    }
    if prediction.actions.iter().any(|choice| choice.score.is_some()) {
        writeln!(out, "\n  Every move starts at 20, and the lowest score wins.")?;
    }
    if let Some((names, why)) = wording::replacement(prediction) {
        writeln!(out, "  Next in: {names} ({why})")?;
    }
    Ok(())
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
