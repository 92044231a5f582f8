//! Crystal states of the corpus, with the moves that the real AI picked in them on Gambatte.

use std::collections::BTreeMap;

use mindreader::gen2::ai::{self, Action};
use mindreader::gen2::edition::Edition;
use mindreader::odds::Likelihood;
use mindreader::slots::MoveSlot;
use serde::Deserialize;

use crate::support::corpus::CRYSTAL;

#[derive(Deserialize)]
struct Line {
    index: usize,
    trials: f64,
    picks: BTreeMap<String, f64>,
}

/// One move of one state.
pub struct Pick {
    pub model: Likelihood,
    /// The share of the trials that picked it.
    pub share: f64,
    /// The standard error of that.
    pub noise: f64,
}

/// The same 60 states, measured twice by separate programs.
pub const SAMPLES: [&str; 2] = [
    include_str!("../../data/crystal-console.jsonl"),
    include_str!("../../data/crystal-console-again.jsonl"),
];

pub fn read(sample: &str) -> Vec<Pick> {
    let lines = sample.lines();
    let mut all = Vec::new();
    for Line { index, trials, picks } in lines.map(|line| serde_json::from_str(line).unwrap()) {
        let (edition, battle) = Edition::read(None, &CRYSTAL[index].wram).unwrap();
        let forecast = ai::forecast(edition.tables, &battle, None).unwrap();
        for slot in MoveSlot::all() {
            let model = forecast.of(Action::Move(slot));
            let share = picks.get(&format!("move:{}", slot.number())).unwrap_or(&0.0) / trials;
            if share > 0.0 || model.is_possible() {
                all.push(Pick { model, share, noise: (share * (1.0 - share) / trials).sqrt() });
            }
        }
    }
    all
}

/// The root mean square of a figure for each pick, in points.
pub fn rms(picks: &[Pick], figure: impl Fn(&Pick) -> f64) -> f64 {
    100.0 * (picks.iter().map(|pick| figure(pick).powi(2)).sum::<f64>() / picks.len() as f64).sqrt()
}
