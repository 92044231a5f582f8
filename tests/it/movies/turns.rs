//! The moments of a replay, from scripts of the routines that the game runs.

use mindreader::game::{Basis, Gen2Game};
use mindreader::gen2::ai::Action;
use mindreader::gen2::data::Version;
use mindreader::gen2::edition::Edition;
use mindreader::gen2::symbols::{Symbol, Symbols};
use mindreader::gen2::turns::{Moment, replay};
use mindreader::source::movie::Breakpoint;

use super::build::{Bk2, FRAME, handover, instruction, machine};
use crate::support::memory::{Memory, symbol};
use crate::support::states::whitney;

/// A routine, and the fields that change just before it.
type Call<'a> = (&'a str, &'a [(&'a str, &'a [u8])]);

const CHOOSE: Call = ("AIChooseMove", &[]);
const CHOOSE_WILD: Call = ("AIChooseMove", &[("wBattleMode", &[1])]);
const COMMIT: Call = ("DetermineMoveOrder", &[("wCurEnemyMoveNum", &[1])]);
const WEIGH: Call = ("AI_SwitchOrTryItem", &[]);
const PLAYER_MOVES: Call = ("PlayerTurn_EndOpponentProtectEndureDestinyBond", &[]);
const TRY_FLEE: Call = ("TryEnemyFlee", &[]);
const EXIT: Call = ("ExitBattle", &[]);

/// Makes one call in each frame from frame 1.
fn moments(calls: &[Call]) -> String {
    let (game, version) = (Gen2Game::Crystal, Version::Crystal);
    let (mut wram, mut rom) = (whitney(&[]), handover(0));
    for (frame, (routine, edits)) in (1..).zip(calls) {
        edits.iter().for_each(|(name, bytes)| Memory { version, wram: &mut wram }.set(name, bytes));
        let Symbol { bank, address } = symbol(version, routine);
        rom.extend(instruction(frame * FRAME, Breakpoint { bank, address }, &wram));
    }
    let (movie, mut seen) = (Bk2::idle(10).of(&rom), Vec::new());
    let edition = Edition::retail(game, Basis::Retail);
    replay(&movie, machine(&rom), &Symbols::of(game), edition, |moment| seen.push(word(moment)))
        .unwrap();
    assert_eq!(seen.pop().unwrap(), "progress 10");
    seen.join(", ")
}

fn word(moment: Moment) -> String {
    match moment {
        Moment::BattleBegan => "began".into(),
        Moment::TurnOpened { frame, .. } => format!("turn {frame}"),
        Moment::Settled { action, when_due } => {
            let action = match action {
                Action::Move(slot) => format!("move {}", slot.number()),
                Action::Switch(slot) => format!("switch {}", slot.number()),
                Action::Item(item) => format!("item {}", item.number()),
                other => format!("{other:?}"),
            };
            if when_due.is_some() { action } else { action + " unweighed" }
        }
        Moment::BattleEnded { .. } => "ended".into(),
        Moment::Reset => "reset".into(),
        Moment::Progress { frame } => format!("progress {frame}"),
    }
}

#[test]
fn a_trainer_moves_switches_or_uses_an_item() {
    let with_potion: Call = ("AIChooseMove", &[("wEnemyTrainerItem1", &[17])]);
    let switch: Call =
        ("PursuitSwitch", &[("wEnemyIsSwitching", &[1]), ("wEnemySwitchMonIndex", &[2])]);
    let used: Call = (PLAYER_MOVES.0, &[("wEnemyTrainerItem1", &[0])]);
    for (next, choice) in [(PLAYER_MOVES, "move 2"), (switch, "switch 2"), (used, "item 17")] {
        let seen = moments(&[with_potion, COMMIT, WEIGH, next, EXIT]);
        assert_eq!(seen, format!("began, turn 1, {choice}, ended"));
    }
}

#[test]
fn a_wild_pokemon_stays_flees_or_never_gets_the_chance() {
    let (stay, flee): (Call, Call) = (("TryEnemyFlee.Stay", &[]), ("TryEnemyFlee.Flee", &[]));
    assert_eq!(
        moments(&[CHOOSE_WILD, COMMIT, TRY_FLEE, stay, CHOOSE, COMMIT, TRY_FLEE, flee, EXIT]),
        "began, turn 1, move 2, turn 5, Flee, ended"
    );
    assert_eq!(
        moments(&[CHOOSE_WILD, COMMIT, WEIGH, PLAYER_MOVES, EXIT]),
        "began, turn 1, move 2 unweighed, ended"
    );
}

#[test]
fn a_recharging_enemy_is_locked_in_whatever_its_slot() {
    let recharging: Call = ("AIChooseMove", &[("wEnemySubStatus1", &[0, 0, 0, 1 << 5])]);
    assert_eq!(moments(&[recharging, COMMIT, WEIGH, PLAYER_MOVES]), "began, turn 1, Locked");
}

#[test]
fn an_escape_or_a_reset_leaves_a_turn_unsettled() {
    assert_eq!(
        moments(&[CHOOSE_WILD, EXIT, CHOOSE, COMMIT, ("Reset", &[]), CHOOSE]),
        "began, turn 1, ended, began, turn 3, reset, began, turn 6"
    );
}

#[test]
fn a_link_battle_is_passed_over_but_a_corrupt_one_is_not() {
    let after = |choose| moments(&[choose, COMMIT, WEIGH, PLAYER_MOVES, CHOOSE, EXIT]);
    assert_eq!(after(("AIChooseMove", &[("wLinkMode", &[3])])), "");
    assert_eq!(
        after(("AIChooseMove", &[("wTrainerClass", &[255])])),
        "began, turn 1, turn 5, ended"
    );
}
