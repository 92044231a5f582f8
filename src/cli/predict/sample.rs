//! `predict --sample`, and the odds of a ROM that has its own AI.

use std::num::NonZero;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::args::Sampling;
use crate::gen2::battle::Battle;
use crate::gen2::edition::Edition;
use crate::gen2::sample::{Machinery, Picks, Sampler};
use crate::gen2::{ai, describe};
use crate::hints::Hints;
use crate::prediction::Prediction;
use crate::source::Cartridge;
use crate::source::states::Snapshot;

/// For a ROM with its own AI: a 95% interval of one point either way.
const DEFAULT_TRIALS: u64 = 10_000;
/// Each worker's trials between steps of the progress bar.
const BATCH: u64 = 500;
/// Starting a worker costs about as much as this many trials.
const FEWEST_FOR_A_WORKER: u64 = 100;

/// Measures where that is asked for or needed, and keeps its workers from file to file.
pub struct Measurer {
    trials: Option<u64>,
    machinery: Machinery,
    running: Option<(Cartridge, Sampler)>,
}

impl Measurer {
    pub fn new(args: &Sampling) -> Self {
        let machinery = Machinery { core: args.core.clone(), program: None };
        Self { trials: args.sample, machinery, running: None }
    }

    /// For a file that holds no RAM.
    pub fn refuse_scenario(&self) -> Result<()> {
        anyhow::ensure!(self.trials.is_none(), "--sample needs a save state or a RAM dump");
        Ok(())
    }

    pub fn predict(
        &mut self,
        hints: &Hints,
        snapshot: &Snapshot,
        edition: Edition,
        battle: &Battle,
    ) -> Result<Prediction> {
        let Some(trials) = self.trials.or(edition.basis.is_measured().then_some(DEFAULT_TRIALS))
        else {
            return Ok(describe::predict(edition, battle)?);
        };
        let sampler = self.sampler(hints, &snapshot.cartridge, edition, trials)?;
        let mut picks = Picks::default();
        if ai::forced_action(edition.tables, battle)?.is_none() {
            let progress = progress_bar(trials)?;
            while picks.trials() < trials {
                let batch = (trials - picks.trials()).min(BATCH * sampler.workers());
                picks += sampler.measure(&snapshot.wram, batch)?;
                progress.inc(batch);
            }
        }
        Ok(describe::with_picks(edition, battle, picks)?)
    }

    fn sampler(
        &mut self,
        hints: &Hints,
        cartridge: &Cartridge,
        edition: Edition,
        trials: u64,
    ) -> Result<&mut Sampler> {
        let running = match self.running.take().filter(|(known, _)| known == cartridge) {
            Some(running) => running,
            None => {
                let worthwhile = NonZero::new(trials.div_ceil(FEWEST_FOR_A_WORKER) as usize);
                let workers = worthwhile.map_or(Sampler::cpus(), |it| it.min(Sampler::cpus()));
                let rig = hints.rig(cartridge, edition.game)?;
                (cartridge.clone(), Sampler::start(&self.machinery, &rig, workers)?)
            }
        };
        Ok(&mut self.running.insert(running).1)
    }
}

fn progress_bar(trials: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} trial {pos} of {len}, {eta} left")?;
    Ok(ProgressBar::new(trials).with_style(style))
}
