//! `predict --advice`, `--best` and `--plan`.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};

use crate::gen2::advice::{self, Plan, Questions};
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;
use crate::prediction::Prediction;

#[derive(clap::Args, Debug, Default)]
#[group(id = "any_advice")]
pub struct Advice {
    /// Add the HP values at which the odds change, and what each of your choices risks this turn
    #[arg(long)]
    pub advice: bool,

    /// Also search for best play, and give each choice's chance to win. It takes a few seconds
    #[arg(long)]
    pub best: bool,

    /// Play out the whole fight by a plan, such as "X Attack twice, then Strength; Potion below 20 HP"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub plan: Option<String>,

    /// Find the lowest starting HP at which the plan wins this often
    #[arg(long, value_name = "PERCENT", requires = "plan", value_parser = percentage)]
    pub win: Option<f64>,

    /// Play the plan this many times [default: exact if small, or else enough for ±0.3 point]
    #[arg(long, value_name = "N", requires = "plan", value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    pub playouts: Option<u32>,
}

impl Advice {
    /// Whether anything here was asked for.
    pub fn is_asked(&self) -> bool {
        self.advice || self.best || self.plan.is_some()
    }

    /// Adds what was asked for to the prediction of this fight.
    pub fn fill(&self, tables: &Tables, fight: &Fight, prediction: &mut Prediction) -> Result<()> {
        if let Some(text) = &self.plan {
            let plan = Plan::read(tables, fight, text)?;
            let asked = Questions { playouts: self.playouts, wanted: self.win };
            let report = advice::judge(tables, fight, &plan, asked);
            prediction.plan =
                Some(report.context("a plan starts at the menu, with both Pokémon standing")?);
        }
        if self.best {
            let keep = |risks: &[_]| prediction.risks = risks.to_vec();
            let strategy = advice::search(tables, fight, &AtomicBool::new(false), keep);
            prediction.strategy = strategy.unwrap_or_default();
        } else if self.advice {
            prediction.risks = advice::risks(tables, fight);
        }
        Ok(())
    }
}

/// Such as "95" or "99.5%". Less than 1 with no sign is a share, as in the JSON.
fn percentage(text: &str) -> Result<f64, &'static str> {
    let number: f64 = text.trim_end_matches('%').trim().parse().unwrap_or(f64::NAN);
    let share = if number < 1.0 && !text.ends_with('%') { number } else { number / 100.0 };
    (share > 0.0 && share < 1.0).then_some(share).ok_or("give a percentage above 0 and below 100")
}
