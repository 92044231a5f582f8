//! `predict --advice`, `--best` and `--plan`.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};

use crate::cli::args::Advice;
use crate::gen2::advice::{self, Plan, Questions};
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;
use crate::prediction::Prediction;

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
