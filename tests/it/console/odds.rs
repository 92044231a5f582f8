//! The console's odds, against what the real code does on an emulator.

use mindreader::gen2::ai::{self, Action, Redraw};
use mindreader::gen2::edition::Edition;
use mindreader::slots::MoveSlot;

use super::picks::{self, rms};
use crate::support::corpus::{self, CRYSTAL, GOLD, State};

#[test]
fn the_error_is_little_more_than_the_samples_own_noise() {
    for (sample, most) in picks::SAMPLES.into_iter().zip([1.3, 1.1]) {
        let picks = picks::read(sample);
        let noise = rms(&picks, |pick| pick.noise);
        assert!(rms(&picks, |pick| pick.model.probability - pick.share) < most * noise);
        assert!(rms(&picks, |pick| pick.model.textbook - pick.share) > 3.0 * noise);
    }
}

#[test]
fn ties_fall_as_they_do_on_gambatte() {
    // Each is of 150,000 trials, with a standard error of 0.13.
    for measured in [
        [51.3, 48.7, 0.0, 0.0],
        [49.9, 0.0, 50.1, 0.0],
        [48.4, 0.0, 0.0, 51.6],
        [0.0, 51.6, 48.4, 0.0],
        [0.0, 50.1, 0.0, 49.9],
        [0.0, 0.0, 51.5, 48.5],
        [31.7, 34.0, 34.4, 0.0],
        [33.7, 34.5, 0.0, 31.8],
        [34.4, 0.0, 31.8, 33.8],
        [0.0, 31.8, 33.7, 34.6],
        [24.8, 25.0, 24.9, 25.2],
    ] {
        let tie = Redraw(std::array::from_fn(|low| if measured[low % 4] > 0.0 { 0 } else { 55 }));
        for (parts, measured) in tie.derived().unwrap().into_iter().zip(measured) {
            let derived = 200.0 * f64::from(parts) / f64::from(Redraw::PARTS);
            assert!((derived - measured).abs() < 0.3, "{derived} for {measured} in {tie:?}");
        }
    }
}

#[test]
fn the_table_has_every_loop_and_is_what_the_generator_gives() {
    let all = Redraw::all();
    assert!(all.iter().all(|redraw| redraw.derived().is_some()));
    for redraw in all.into_iter().step_by(31) {
        for (kept, fresh) in redraw.derived().unwrap().into_iter().zip(redraw.derive(20_000)) {
            assert!(kept.abs_diff(fresh) < Redraw::PARTS / 200, "{redraw:?}");
        }
    }
}

fn move_odds(state: &State) -> Vec<f64> {
    let (edition, battle) = Edition::read(None, &state.wram).unwrap();
    let odds = ai::odds_given(edition.tables, &battle, None).unwrap();
    MoveSlot::all().map(|slot| odds.of(Action::Move(slot))).collect()
}

/// Each share is of 40,000 runs of the real code, and is too far from the textbook to pass for it.
#[test]
fn a_streak_psywave_and_a_wild_pick_are_as_measured() {
    for (state, slot, measured) in
        [(&GOLD[3633], 2, 57.3), (&CRYSTAL[1732], 3, 5.7), (&CRYSTAL[2730], 3, 31.7)]
    {
        let odds = 100.0 * move_odds(state)[slot - 1];
        assert!((odds - measured).abs() < 0.4, "{odds} in state {}", state.answers.index);
    }
}

#[test]
fn a_random_replacement_is_uneven() {
    // From 100,000 runs of each game's own loop.
    for (state, measured) in
        [(&CRYSTAL[6421], &[55.3, 44.7][..]), (&GOLD[2467], &[38.1, 31.4, 30.5])]
    {
        let (edition, battle) = Edition::read(None, &state.wram).unwrap();
        let odds = ai::replacement(edition.tables, &battle).unwrap().odds.console;
        assert_eq!(odds.iter().len(), measured.len());
        assert!(odds.iter().zip(measured).all(|((_, odds), it)| (100.0 * odds - it).abs() < 0.45));
    }
}

#[test]
fn the_same_things_are_possible_and_the_odds_sum_to_one() {
    for state in corpus::all() {
        let (edition, battle) = Edition::read(None, &state.wram).unwrap();
        let forecast = ai::forecast(edition.tables, &battle, Some(&battle)).unwrap();
        assert!(forecast.iter().all(|(_, odds)| odds.probability > 0.0));
        assert_eq!(forecast.console.iter().len(), forecast.textbook.iter().len());
        let total: f64 = forecast.console.iter().map(|(_, odds)| odds).sum();
        assert!((total - 1.0).abs() < 1e-12, "state {}", state.answers.index);
    }
}
