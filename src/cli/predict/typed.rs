//! Hands a scenario to its game.

use anyhow::{Result, bail};

use crate::game::{Family, Game};
use crate::prediction::Prediction;
use crate::scenario::Scenario;
use crate::{gen3, gen4, lucid, utopia};

pub fn predict(scenario: &Scenario, named: Option<Game>) -> Result<Prediction> {
    let game = scenario.game(named)?;
    Ok(match game.family() {
        Family::Gen2 => bail!("{game} takes no scenarios yet"),
        Family::Gen3 => gen3::predict(game, scenario)?,
        Family::Gen4 => gen4::predict(game, scenario)?,
        Family::Lucid => lucid::predict(scenario)?,
        Family::Utopia => utopia::predict(scenario)?,
    })
}
