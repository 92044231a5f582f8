//! What holds of any fight.

use fastrand::Rng;
use mindreader::gen2::data::{Move, Tables, Version};
use mindreader::gen2::fight::{Cause, Choice, Ending, Fight, Outcome, Question, Unplayable};
use mindreader::gen2::ram::RamMap;
use mindreader::slots::{MoveSlot, PartySlot};
use rustc_hash::FxHashMap;

use super::random;
use crate::support::corpus;
use crate::support::memory::Memory;
use crate::support::states::whitney;

fn crystal() -> &'static Tables {
    Tables::of(Version::Crystal)
}

/// Shows `check` each step of some made-up fights: the fight before, the choice, and what followed.
fn each_step(fights: u64, mut check: impl FnMut(&Fight, Choice, &Outcome)) {
    for seed in 0..fights {
        let rng = &mut Rng::with_seed(seed);
        let mut fight = random::fight(rng, crystal(), None);
        for _ in 0..60 {
            let Some(choice) = random::choice(rng, crystal(), &fight) else { break };
            let before = fight;
            match fight.play(crystal(), choice, rng) {
                Err(Unplayable::BeatUpOverruns) => break,
                events => check(&before, choice, &Outcome { fight, events: events.unwrap() }),
            }
        }
    }
}

#[test]
fn the_odds_add_up_and_include_whatever_is_rolled() {
    each_step(25, |before, choice, rolled| {
        let (mut total, mut found) = (0.0, false);
        let tally =
            |outcome: &Outcome, odds| (total, found) = (total + odds, found || outcome == rolled);
        before.each_outcome(crystal(), choice, tally).unwrap();
        assert!(found && (total - 1.0_f64).abs() < 1e-9, "{choice:?} in {before:?}");
    });
}

#[test]
fn rolling_gives_the_exact_odds() {
    const ROLLS: u32 = 20_000;
    let fight = RamMap::of(Version::Crystal).fight(&whitney(&[])).unwrap();
    let (choice, rng) = (Choice::Move(MoveSlot::FIRST), &mut Rng::with_seed(1));
    let mut rolled = FxHashMap::<Outcome, f64>::default();
    for _ in 0..ROLLS {
        let mut fight = fight;
        let events = fight.play(crystal(), choice, rng).unwrap();
        *rolled.entry(Outcome { fight, events }).or_default() += 1.0;
    }
    let mut outcomes = fight.outcomes(crystal(), choice).unwrap();
    outcomes.retain(|&(_, odds)| odds > 0.005);
    assert!(outcomes.len() > 5);
    for (outcome, odds) in outcomes {
        let expected = odds * f64::from(ROLLS);
        assert!((rolled[&outcome] - expected).abs() < 4.0 * expected.sqrt());
    }
}

#[test]
fn every_faint_has_a_cause() {
    let mut causes = Vec::new();
    each_step(1000, |before, choice, Outcome { fight, events }| {
        for (was, is, cause) in [
            (&before.battle.player, &fight.battle.player, events.player_fainted),
            (&before.battle.enemy, &fight.battle.enemy, events.enemy_fainted),
        ] {
            let mut members = was.party.iter().zip(is.party.iter());
            let fell = members.any(|((_, was), (_, is))| !was.hp.is_zero() && is.hp.is_zero());
            // One can be revived, or healed from 0 HP, in the same step.
            assert!(!fell || cause.is_some(), "{choice:?} in {before:?}");
            causes.extend(cause);
        }
        let standing = fight.battle.player.party.iter().any(|(_, member)| !member.hp.is_zero());
        assert!(fight.question() != Question::Over(Ending::Lost) || !standing);
    });
    let explosion = Cause::OwnMove(Move::Explosion);
    for cause in [Cause::Poison, Cause::Burn, Cause::Confusion, Cause::Spikes, explosion] {
        assert!(causes.contains(&cause), "{cause:?}");
    }
}

#[test]
fn a_choice_that_is_not_allowed_changes_nothing() {
    let start = RamMap::of(Version::Crystal).fight(&whitney(&[])).unwrap();
    let active: PartySlot = start.battle.player.party.active;
    for choice in
        [Choice::Run, Choice::Continue, Choice::Switch(active), Choice::Forget(MoveSlot::FIRST)]
    {
        let mut fight = start;
        assert_eq!(fight.play(crystal(), choice, &mut Rng::new()), Err(Unplayable::NotAllowed));
        assert_eq!(start.outcomes(crystal(), choice), Err(Unplayable::NotAllowed));
        assert_eq!(fight, start);
    }
}

#[test]
fn the_move_that_a_trainer_has_picked_is_not_read() {
    let (version, mut wram) = (Version::Crystal, whitney(&[]));
    let start = RamMap::of(version).fight(&wram).unwrap();
    let mut memory = Memory { version, wram: &mut wram };
    memory.set("wCurEnemyMoveNum", &[2]);
    memory.set("wCurEnemyMove", &[Move::Stomp as u8]);
    memory.set("wEnemyMoveStruct", &[Move::Stomp as u8]);
    assert_eq!(RamMap::of(version).fight(&wram).unwrap(), start);
}

#[test]
fn every_state_of_the_corpus_plays_on() {
    let rng = &mut Rng::with_seed(1);
    for state in corpus::all() {
        let tables = Tables::of(state.game.into());
        let battle = RamMap::of(tables.version).battle(&state.wram).unwrap();
        let mut fight = Fight::new(tables, battle);
        let first = random::choice(rng, tables, &fight).unwrap();
        fight.play(tables, first, rng).unwrap();
        // An edited state can lead to one that hangs the game's AI, but never to a panic.
        for _ in 0..10 {
            let Some(choice) = random::choice(rng, tables, &fight) else { break };
            assert_ne!(fight.play(tables, choice, rng), Err(Unplayable::NotAllowed));
        }
    }
}
