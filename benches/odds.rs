//! Times the way from RAM to odds for each state of the corpus, and prints the spread over states.
//!
//! Each state is timed once a pass, so the branch predictor never gets to learn one.

#[path = "../tests/it/support/corpus.rs"]
#[expect(dead_code, reason = "the answers are for the tests")]
mod corpus;

use std::hint::black_box;
use std::time::{Duration, Instant};

use mindreader::gen2::edition::Edition;
use mindreader::gen2::{ai, damage, describe, thresholds};
use mindreader::source::Wram;

const PASSES: usize = 21;

fn main() {
    println!("{:<28}{:>10}{:>10}{:>10}", "µs", "median", "99%", "worst");
    measure("RAM to odds", |wram| {
        let (edition, battle) = Edition::read(None, wram).expect("a battle");
        let tables = edition.tables;
        black_box((ai::odds(tables, &battle).expect("odds"), ai::replacement(tables, &battle)));
    });
    measure("RAM to explained, named odds", |wram| {
        let (edition, battle) = Edition::read(None, wram).expect("a battle");
        black_box(describe::predict(edition, &battle).expect("odds"));
    });
    measure("Damage and thresholds", |wram| {
        let (Edition { tables, .. }, battle) = Edition::read(None, wram).expect("a battle");
        black_box((damage::summarise(tables, &battle), thresholds::find(tables, &battle).ok()));
    });
}

fn measure(name: &str, work: impl Fn(&Wram)) {
    let mut times: Vec<Vec<Duration>> = corpus::all().map(|_| Vec::new()).collect();
    for _ in 0..PASSES {
        for (state, times) in corpus::all().zip(&mut times) {
            // Every source hands over a fresh copy, which is therefore in the cache.
            let wram = black_box(state.wram.clone());
            let start = Instant::now();
            work(&wram);
            times.push(start.elapsed());
        }
    }
    let mut typical: Vec<_> = times.iter_mut().map(|times| quantile(times, 0.5)).collect();
    let [median, rare, worst] =
        [0.5, 0.99, 1.0].map(|q| quantile(&mut typical, q).as_secs_f64() * 1e6);
    println!("{name:<28}{median:>10.2}{rare:>10.2}{worst:>10.2}");
}

fn quantile(times: &mut [Duration], share: f64) -> Duration {
    *times.select_nth_unstable(((times.len() - 1) as f64 * share) as usize).1
}
