//! The status moves that have a rule of their own.

use crate::gen9::battle::{Conditions, Fighter, Weather};
use crate::gen9::data::{Ability, Category, Item, Move, Status};
use crate::utopia::judge::Judge;
use crate::utopia::questions::{HEALING, SLEEP_TIER};

/// The moves of General Moves AI 15.
pub const NUISANCES: [Move; 7] = [
    Move::LeechSeed,
    Move::Attract,
    Move::ConfuseRay,
    Move::ThunderWave,
    Move::FakeTears,
    Move::Tickle,
    Move::FocusEnergy,
];

/// General Moves AI 3.
pub fn imprison(j: &mut Judge) {
    match j.user.moves.iter().any(|own| j.foe.moves.iter().any(|other| other.name == own.name)) {
        true => j.add(5, "you share a move with it"),
        false => j.add(-15, "you share no move with it"),
    }
}

/// General Moves AI 4.
pub fn trick(j: &mut Judge) {
    match j.user.held_item() {
        Item::ToxicOrb | Item::FlameOrb | Item::BlackSludge => j.add(7, "its item would hurt you"),
        Item::IronBall | Item::LaggingTail | Item::StickyBarb => {
            j.add(7, "its item would hinder you")
        }
        _ => j.add(3, "it holds nothing harmful"),
    }
}

/// General Moves AI 5 and 5.1.
pub fn recovery(j: &mut Judge) {
    if j.readings.pick(HEALING, [true, false]) {
        j.add(6, "if it decides to heal");
        let needs_sun = matches!(j.data.id, Move::MorningSun | Move::Synthesis | Move::Moonlight);
        let is_sunny = j.user.weather().is_some_and(Weather::is_sunny);
        j.add_if(needs_sun && is_sunny, 7, "if it decides to heal, in the sun");
    }
    match j.user.hp_percent() {
        100.0 => j.add(-20, "it has full HP"),
        85.0.. => j.add(-10, "it has 85% HP or more"),
        _ => {}
    }
}

/// General Moves AI 7.
pub fn will_o_wisp(j: &mut Judge) {
    burn(j, [2, 3, -5]);
}

/// What Will-O-Wisp gets always, and on one roll with and without a physical move to weaken.
pub fn burn(j: &mut Judge, [always, with, without]: [i16; 3]) {
    j.add(always, "Will-O-Wisp always gets this");
    match j.foe_has(Category::Physical) {
        true => j.may_add(37, with, "you have a physical move"),
        false => j.may_add(37, without, "you have no physical move"),
    }
}

/// General Moves AI 9.
pub fn destiny_bond(j: &mut Judge) {
    let (hp, is_a_repeat) = (j.user.hp_percent(), j.just_used(&[Move::DestinyBond]));
    if hp <= 50.0 && is_a_repeat {
        j.may_add(50, -55, "it has half its HP or less, and just used it");
    }
    j.add_if(hp <= 25.0 && !is_a_repeat, 20, "it has 25% HP or less");
}

/// General Moves AI 10.
pub fn sleep(j: &mut Judge) {
    let is_slower = !j.is_faster();
    let hp = match j.user.hp_percent() {
        80.0 => j.readings.pick(SLEEP_TIER, [79.0, 81.0]),
        50.0 => j.readings.pick(SLEEP_TIER, [51.0, 49.0]),
        hp => hp,
    };
    match hp {
        80.0.. => j.add(35, "it has over 80% HP"),
        50.0.. => j.add(20, "it has 50% to 80% HP"),
        _ => j.add_if(is_slower, 5, "it is under half its HP, and slower"),
    }
    j.add_if(is_slower, 10, "it is slower");
}

/// General Moves AI 11.
pub fn screen(j: &mut Judge) {
    let blocked = if j.data.id == Move::Reflect { Category::Physical } else { Category::Special };
    if j.foe_has(blocked) {
        j.add(15, "you have a move that it would weaken");
        j.add_if(j.user.item() == Item::LightClay, 8, "it holds Light Clay");
    }
}

/// General Moves AI 12.
pub fn hazard(j: &mut Judge) {
    const SPIKES: [Move; 2] = [Move::Spikes, Move::ToxicSpikes];
    if j.user.history.first_turn {
        j.add(12, "it is its first turn");
        j.may_add(75, 3, "it is its first turn");
        let hangs_on = j.user.ability() == Ability::Sturdy || j.user.item() == Item::FocusSash;
        j.add_if(hangs_on && j.user.has_full_hp(), 20, "its Sturdy or Focus Sash is intact");
    } else {
        j.add(3, "it is past its first turn");
        j.may_add(75, 1, "it is past its first turn");
    }
    if SPIKES.contains(&j.data.id) && j.just_used(&SPIKES) && j.foe.knows(Move::RapidSpin) {
        j.may_add(50, -35, "it just laid spikes, and you know Rapid Spin");
    }
}

/// General Moves AI 13: Tailwind and Trick Room.
pub fn speed_control(j: &mut Judge) {
    let is_slower = !j.is_faster();
    j.add_if(is_slower, 20, "it is slower");
}

/// General Moves AI 14.
pub fn protect(j: &mut Judge) {
    let suffers = |who: Fighter| who.is_poisoned() || who.status == Some(Status::Burn);
    let opens = !j.is_doubles() && j.is_round_one();
    j.add_if(opens, -3, "it is round 1");
    j.add_if(suffers(j.user), -5, "it is poisoned or burned");
    j.add_if(suffers(j.foe), 2, "you are poisoned or burned");
    if j.just_used(&[Move::Protect, Move::KingsShield]) {
        j.may_add(50, -20, "it protected itself last turn");
    }
}

/// General Moves AI 15.
pub fn nuisance(j: &mut Judge) {
    if !j.just_used(&NUISANCES) {
        let is_faster = j.is_faster();
        j.add_if(j.user.hp_percent() > 50.0, 3, "it has over half its HP");
        j.add_if(is_faster, 5, "it is faster");
    }
}

/// General Moves AI 16.
pub fn substitute(j: &mut Judge) {
    j.add_if(j.user.hp_percent() <= 50.0, -80, "it has half its HP or less");
    if j.just_used(&[Move::Substitute]) {
        j.may_add(50, -25, "it used it last turn");
    }
    j.add_if(j.foe.status == Some(Status::Sleep), 3, "you are asleep");
    let drains = j.foe.is(Conditions::SEEDED) && j.is_faster();
    j.add_if(drains, 3, "you are seeded, and it is faster");
}

/// General Moves AI 20.
pub fn encore(j: &mut Judge) {
    if j.foe.history.last_move.as_ref().is_none_or(|last| last.is_attack()) {
        return;
    }
    if j.is_faster() {
        j.add(7, "you used a status move, and it is faster");
    } else {
        j.add(5, "you used a status move, and are faster");
        j.may_add(50, 1, "you used a status move, and are faster");
    }
}
