//! Bad input, long runs and a hostile system.
//!
//! `MINDREADER_FUZZ=100` makes each fuzz test a hundred times as long, and `MINDREADER_TURNS` says
//! how many turns `watch` is put through.

mod checks;
mod files;
mod mutate;
mod ram;
mod scenarios;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
mod system;
mod text;

use std::fmt::Debug;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use fastrand::Rng;

fn setting(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |number| number.parse().expect(variable))
}

/// Runs a trial for each seed. A trial hands each of its inputs to the [`Fuzzer`].
fn fuzz(usual_trials: u64, mut trial: impl FnMut(&mut Rng, &mut Fuzzer)) {
    const HANG: Duration = Duration::from_secs(120);
    let name = std::thread::current().name().unwrap_or_default().to_owned();
    let (began, seeds) = channel::<u64>();
    std::thread::spawn(move || {
        let mut seed = 0;
        loop {
            match seeds.recv_timeout(HANG) {
                Ok(next) => seed = next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        writeln!(std::io::stderr(), "{name} hangs on seed {seed}").ok();
        std::process::abort();
    });

    let mut fuzzer = Fuzzer::default();
    for seed in 0..usual_trials * setting("MINDREADER_FUZZ", 1) {
        began.send(seed).unwrap();
        fuzzer.seed = seed;
        trial(&mut Rng::with_seed(seed), &mut fuzzer);
    }
    let Fuzzer { inputs, accepted, faults, .. } = fuzzer;
    println!("{inputs} inputs, {accepted} accepted, {faults} faults");
    assert_eq!(faults, 0);
    assert!(inputs / 50 < accepted && accepted < inputs, "the inputs are too alike");
}

#[derive(Default)]
struct Fuzzer {
    seed: u64,
    inputs: u64,
    accepted: u64,
    faults: u64,
}

impl Fuzzer {
    /// Says whether `check` accepted the input. A panic is a fault, and the run goes on.
    fn feed(&mut self, input: impl Debug, check: impl FnOnce() -> Option<()>) -> bool {
        let outcome = catch_unwind(AssertUnwindSafe(check));
        if outcome.is_err() {
            println!("seed {}: {input:?}", self.seed);
            self.faults += 1;
        }
        let is_accepted = matches!(outcome, Ok(Some(())));
        self.inputs += 1;
        self.accepted += u64::from(is_accepted);
        is_accepted
    }
}
