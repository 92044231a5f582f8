//! What each of the player's choices risks this turn.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::playout::each_end_of_turn;
use super::{Place, Plan};
use crate::gen2::battle::{Conditions, PartySlot};
use crate::gen2::data::{Effect, Move, Tables};
use crate::gen2::fight::{Choice, Events, Fight, Question, Target};
use crate::prediction::{Action, ActionKind, Risk};

/// A row for each choice that the game allows: moves, then items, then switches.
pub fn risks(tables: &Tables, fight: &Fight) -> Vec<Risk> {
    let rows = rows(tables, fight, &AtomicBool::new(false)).unwrap_or_default();
    rows.into_iter().map(|(_, risk)| risk).collect()
}

/// The same, each with its choice, unless they are cancelled.
pub fn rows(tables: &Tables, fight: &Fight, cancel: &AtomicBool) -> Option<Vec<(Choice, Risk)>> {
    let has_sense =
        is_under_way(fight) || matches!(fight.question(), Question::Replacement | Question::Shift);
    let mut rows = Vec::new();
    for choice in fight.choices(tables).filter(|_| has_sense) {
        let (action, target) = name(tables, fight, choice);
        let mut risk = Risk::new(action, target);
        let mut total = 0.0;
        let mut sum = |_: &Fight, _: &Place, events: Events, odds: f64| {
            let share = |happened: bool| if happened { odds } else { 0.0 };
            total += odds;
            risk.player_faints += share(events.player_fainted.is_some());
            risk.enemy_faints += share(events.enemy_fainted.is_some());
            risk.player_status += share(events.player_status.is_some());
            risk.player_confused += share(events.player_confused);
            if cancel.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        match each_end_of_turn(tables, &Plan::NONE, fight, Place::new(fight), choice, &mut sum) {
            Ok(ControlFlow::Break(())) => return None,
            Ok(ControlFlow::Continue(())) => {}
            Err(_) => continue,
        }
        // So that what is certain comes to exactly 1.
        risk.player_faints /= total;
        risk.enemy_faints /= total;
        risk.player_status /= total;
        risk.player_confused /= total;
        rows.push((choice, risk));
    }
    Some(rows)
}

/// A scenario may give an enemy no HP, to ask only who comes next.
pub fn is_under_way(fight: &Fight) -> bool {
    fight.question() == Question::Turn
        && !fight.battle.player.hp.is_zero()
        && !fight.battle.enemy.hp.is_zero()
}

/// The action, and whom or what it is for.
fn name(tables: &Tables, fight: &Fight, choice: Choice) -> (Action, Option<String>) {
    let player = &fight.battle.player;
    let of_move = |id: Option<Move>| id.map_or("Fight", |id| &tables.move_data(id).name);
    let of_member = |slot: PartySlot| {
        player.party.get(slot).map_or("", |one| &tables.species(one.species).name)
    };
    let (kind, name) = match choice {
        Choice::Move(slot) | Choice::Forget(slot) => {
            (ActionKind::Move { slot: slot.number() }, of_move(player.moves.get(slot)))
        }
        Choice::Item(item, _) => (ActionKind::Item { id: item.number() }, &*tables.item(item).name),
        Choice::Switch(slot) => (ActionKind::Switch { slot: slot.number() }, of_member(slot)),
        Choice::Run => (ActionKind::Flee, "Run"),
        Choice::Continue if fight.question() != Question::Turn => (ActionKind::Fight, "Stay in"),
        Choice::Continue if player.is(Conditions::RECHARGING) => (ActionKind::Locked, "Recharge"),
        Choice::Continue if player.is(Conditions::LOCKED_IN | Conditions::ENCORED) => {
            (ActionKind::Locked, of_move(player.last_move))
        }
        Choice::Continue => (ActionKind::Struggle, "Struggle"),
    };
    let passes = |id: Move| tables.move_data(id).effect == Effect::BatonPass;
    let target = match choice {
        Choice::Item(_, Target::Member(slot)) => Some(of_member(slot)),
        Choice::Item(_, Target::Move(_, slot)) => Some(of_move(player.moves.get(slot))),
        Choice::Move(slot) if player.moves.get(slot).is_some_and(passes) => {
            player.party.bench().next().map(|(slot, _)| of_member(slot))
        }
        _ => None,
    };
    (Action { kind, name: name.to_owned() }, target.map(str::to_owned))
}
