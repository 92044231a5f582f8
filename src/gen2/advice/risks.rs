//! What each of the player's choices risks this turn.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::playout::{dice, each_end_of_turn, roll_turn};
use super::{Place, Plan};
use crate::gen2::battle::Conditions;
use crate::gen2::data::{Effect, Move, Tables};
use crate::gen2::fight::{Choice, Events, Fight, Question, Target, Unplayable};
use crate::prediction::{Action, ActionKind, Risk};
use crate::slots::PartySlot;

/// Under a second's worth. Metronome or Beat Up on both sides can have minutes' worth.
const MOST_OUTCOMES: u32 = 1_000_000;
/// How often such a turn is rolled instead: enough for ±0.2 point.
const ROLLS: u64 = 250_000;

/// A row for each choice that the game allows: moves, then items, then switches. One that may lead
/// to something [`Unplayable`] has none.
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
        if let Ok(risk) = row(tables, fight, choice, Risk::new(action, target), cancel) {
            rows.push((choice, risk?));
        }
    }
    Some(rows)
}

/// Fills in a `blank` row, unless that is cancelled.
fn row(
    tables: &Tables,
    fight: &Fight,
    choice: Choice,
    blank: Risk,
    cancel: &AtomicBool,
) -> Result<Option<Risk>, Unplayable> {
    let (mut sum, mut left) = (Sum { risk: blank.clone(), total: 0.0 }, MOST_OUTCOMES);
    let mut add = |_: &Fight, _: &Place, events: Events, odds: f64| {
        sum.add(events, odds);
        left -= 1;
        let must_stop = left == 0 || cancel.load(Ordering::Relaxed);
        if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    if each_end_of_turn(tables, &Plan::NONE, fight, Place::new(fight), choice, &mut add)?.is_break()
    {
        sum = Sum { risk: Risk { sampled: true, ..blank }, total: 0.0 };
        for number in 0..ROLLS {
            if cancel.load(Ordering::Relaxed) {
                return Ok(None);
            }
            sum.add(roll_turn(tables, fight, choice, &mut dice(number))?, 1.0);
        }
    }
    Ok(Some(sum.shares()))
}

struct Sum {
    risk: Risk,
    total: f64,
}

impl Sum {
    fn add(&mut self, events: Events, weight: f64) {
        let share = |happened: bool| if happened { weight } else { 0.0 };
        self.total += weight;
        self.risk.player_faints += share(events.player_fainted.is_some());
        self.risk.enemy_faints += share(events.enemy_fainted.is_some());
        self.risk.player_status += share(events.player_status.is_some());
        self.risk.player_confused += share(events.player_confused);
    }

    /// Dividing also brings what is certain to exactly 1.
    fn shares(self) -> Risk {
        let Self { mut risk, total } = self;
        risk.player_faints /= total;
        risk.enemy_faints /= total;
        risk.player_status /= total;
        risk.player_confused /= total;
        risk
    }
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
