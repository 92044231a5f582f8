//! What must hold of every prediction, on seeded random input.

use fastrand::Rng;
use mindreader::game::{Basis, Gen2Game};
use mindreader::gen2::describe;
use mindreader::gen2::edition::Edition;
use mindreader::gen2::turns::Tracker;
use mindreader::prediction::{Choice, Figure, Prediction};
use mindreader::source::Wram;

use crate::support::corpus;
use crate::support::memory::Memory;

fn predict(wram: &Wram) -> Option<Prediction> {
    let (edition, battle) = Edition::read(None, wram).ok()?;
    describe::predict(edition, &battle).ok()
}

/// A corpus state with some bytes changed, at or near the ones that it uses.
fn damaged(rng: &mut Rng, states: &[corpus::State]) -> Box<Wram> {
    let mut wram = rng.choice(states).unwrap().wram.clone();
    let used: Vec<_> = (0..Wram::SIZE - 4).filter(|&index| wram.0[index] != 0).collect();
    for _ in 0..rng.u8(1..30) {
        let small = rng.bool();
        wram.0[rng.choice(&used).unwrap() + rng.usize(..4)] =
            if small { rng.u8(..8) } else { rng.u8(..) };
    }
    wram
}

fn textbook(choice: &Choice) -> f64 {
    let Figure::Known(likelihood) = choice.figure else { panic!("{choice:?}") };
    likelihood.textbook
}

#[test]
fn damaged_ram_gives_an_error_or_odds_that_sum_to_one() {
    let mut rng = Rng::with_seed(2);
    let mut answered = 0;
    for states in [&*corpus::CRYSTAL, &*corpus::GOLD].repeat(5_000) {
        let Some(prediction) = predict(&damaged(&mut rng, states)) else { continue };
        let total: f64 = prediction.choices().iter().map(textbook).sum();
        assert!((total - 1.0).abs() < 1e-12, "{prediction:?}");
        answered += 1;
    }
    assert!((1_000..9_000).contains(&answered), "{answered} were answered");
}

#[test]
fn noise_gets_no_odds() {
    let mut rng = Rng::with_seed(3);
    let mut wram = Wram([0; Wram::SIZE]);
    for _ in 0..2_000 {
        rng.fill(&mut wram.0);
        assert_eq!(predict(&wram), None);
    }
}

#[test]
fn the_tracker_takes_any_run_of_frames() {
    let mut rng = Rng::with_seed(4);
    let mut tracker = Tracker::new(Edition::retail(Gen2Game::Crystal, Basis::Retail));
    let events: usize =
        (0..5_000).map(|_| tracker.observe(&damaged(&mut rng, &corpus::CRYSTAL)).len()).sum();
    assert!(events > 5_000);
}

#[test]
fn the_move_already_rolled_changes_no_prediction() {
    for state in corpus::all().step_by(7) {
        let mut wram = state.wram.clone();
        let mut memory = Memory { version: state.game.into(), wram: &mut wram };
        for spoiler in ["wCurEnemyMove", "wCurEnemyMoveNum"] {
            memory.set(spoiler, &[memory.get(spoiler) ^ 1]);
        }
        assert_eq!(predict(&wram).unwrap(), predict(&state.wram).unwrap());
    }
}

#[test]
fn the_reasons_account_for_each_score_and_for_all_other_odds() {
    for prediction in corpus::all().map(|state| predict(&state.wram).unwrap()) {
        for choice in prediction.choices() {
            let Some([low, high]) = choice.score.map(|range| range.map(f64::from)) else {
                let sign = |why: &str| if why.ends_with("instead") { -1.0 } else { 1.0 };
                let odds: f64 = choice.reasons.iter().map(|r| sign(&r.why) * r.odds).sum();
                assert!((odds - textbook(choice)).abs() < 1e-9, "{choice:?}");
                continue;
            };
            let changes = choice.reasons.iter().map(|r| f64::from(r.change.unwrap_or(0)) * r.odds);
            let mean = 20.0 + changes.sum::<f64>();
            assert!(low - 1e-9 <= mean && mean <= high + 1e-9, "{choice:?}");
        }
    }
}
