//! What an attack gets for its damage.

use super::estimate::NEVER;
use super::judge::{ALWAYS, GOOD, Judge, KO, WEAK};
use super::moves::{self, SCREEN_BREAKERS};
use crate::gen9::data::{Ability, Flags, Item, Move, MoveData, Stage};
use crate::lucid::questions;

pub const PALAFIN: &str = "Palafin always pivots, to become Hero";

pub fn score(j: &mut Judge) {
    let seen = j.seen();
    let hits = seen.hits_to_ko(j.foe);
    if hits != NEVER && hits == j.hits_to_win() {
        compare(j, hits);
    }
    if hits == 1 {
        knock_out(j);
    } else if seen.critical >= j.foe.hp.into() && !seen.is_endured && j.rolls(50) {
        // `AI_TryToFaintWithCrit`. Unlike the book, it doesn't ask whether another move KOs.
        j.add(GOOD, "a critical hit would KO");
    }
    if !j.me.battle().doubles && !j.is_faster() && j.is_in_ko_range() && j.me.priority(j.data) > 0 {
        j.add(ALWAYS, "it is slower and in KO range, and this has priority");
    }
}

/// `AI_CalcFaintScore`.
fn knock_out(j: &mut Judge) {
    let is_singles = !j.me.battle().doubles;
    let pivots = is_singles && moves::is_pivot(j.data) && j.has_a_bench();
    if pivots && moves::is_palafin_zero(j.me) {
        return j.add(ALWAYS, PALAFIN);
    }
    j.add(KO, "it sees a KO");
    if moves::is_safe_spread(j.me, j.data) {
        j.add(GOOD, "the KO is by a spread move");
    } else if is_singles && (j.is_faster() || j.me.priority(j.data) > 0) {
        j.add(GOOD, "it expects to move first");
    }
    if pivots && j.rolls(50) {
        j.add(GOOD, "it can switch out with the KO");
    }
    if j.data.has(Flags::TARGET_LEAVES) {
        j.add(WEAK, "the KO is by a move that forces a switch");
    }
}

/// `AI_CompareDamagingMoves`, for a move that needs the fewest hits.
fn compare(j: &mut Judge, hits: u32) {
    let (seen, all, own) = (j.sight.of(j.me, j.foe), &j.me.pokemon().moves, j.slot);
    let foe = j.foe;
    let rivals = (0..all.len()).filter(|&slot| slot != own && seen[slot].hits_to_ko(foe) == hits);
    if hits == 1 && rivals.clone().next().is_some() {
        // `AI_WhichMoveBetter`
        let mut rank = |slot: usize| (!has_drawback(j, &all[slot]), has_perk(j, &all[slot]));
        let own = rank(own);
        let is_best = rivals.into_iter().all(|slot| rank(slot) <= own);
        let why = ["another KO has better side effects", "no other KO has better side effects"];
        return j.add(if is_best { WEAK } else { 0 }, why[usize::from(is_best)]);
    }

    let mut is_passed_over = [false; 4];
    for rival in rivals {
        match [own, rival].map(|slot| has_drawback(j, &all[slot])) {
            [true, false] => is_passed_over[own] = true,
            [false, true] => is_passed_over[rival] = true,
            _ => {}
        }
    }
    let rest = seen.iter().zip(is_passed_over).filter(|&(_, passed_over)| !passed_over);
    // Game bug: a move that was passed over still gets it by tying the strongest.
    if rest.map(|(seen, _)| seen.damage).max() == Some(seen[own].damage) {
        let any = is_passed_over.contains(&true);
        j.add(
            WEAK,
            if any { "it is the strongest with no drawback" } else { "it is the strongest" },
        );
    } else if is_passed_over[own] {
        j.add(0, "it has a drawback, and another move needs no more hits");
    }
}

/// `AI_IsMoveEffectInMinus`.
fn has_drawback(j: &mut Judge, data: &MoveData) -> bool {
    let ability = j.me.ability();
    let hurts = data.has(Flags::RECOIL | Flags::CRASH)
        || matches!(data.id, Move::MindBlown | Move::SteelBeam | Move::Chloroblast);
    if hurts {
        return !matches!(ability, Ability::MagicGuard | Ability::RockHead | Ability::FieryCharge);
    }
    if data.has(Flags::USER_FAINTS) {
        return true;
    }
    let drops = moves::own_stages(data).iter().filter(|&(_, by)| by < 0).map(|(stat, _)| stat);
    match drops.clone().count() {
        _ if j.me.item() == Item::WhiteHerb => false,
        0 => j.read(questions::RECHARGE, [data.has(Flags::RECHARGES), false]),
        1 if drops.eq([Stage::Speed]) => !j.me.battle().field.trick_room,
        _ => ability != Ability::Contrary,
    }
}

/// `AI_IsMoveEffectInPlus`.
fn has_perk(j: &Judge, data: &MoveData) -> bool {
    let traps = data.has(Flags::BINDS)
        || matches!(data.id, Move::SpiritShackle | Move::AnchorShot | Move::ThousandWaves);
    let sprays = j.me.item() == Item::ThroatSpray && data.has(Flags::SOUND);
    if moves::is_safe_spread(j.me, data) || sprays || traps || data.has(Flags::TARGET_LEAVES) {
        return true;
    }
    let (side, values_speed) = (j.foe.side(), !j.me.battle().field.trick_room);
    match data.id {
        id if SCREEN_BREAKERS.contains(&id) => {
            side.reflect || side.light_screen || side.aurora_veil
        }
        Move::FellStinger => j.can_raise(Stage::Attack),
        Move::Pursuit | Move::KnockOff | Move::StoneAxe | Move::CeaselessEdge => true,
        _ if !moves::is_guaranteed(j.me, data) => false,
        _ => match own_boost(j, data) {
            Some((stat, _)) => j.can_raise(stat) && (stat != Stage::Speed || values_speed),
            None => data.target_stages[Stage::Speed] < 0 && values_speed,
        },
    }
}

/// The stat that an attack raises, and by how much. The AI sees no change of two stats at once.
pub fn own_boost(j: &Judge, data: &MoveData) -> Option<(Stage, i8)> {
    let mut changes = moves::own_stages(data).iter();
    let (stat, by) = changes.next().filter(|_| changes.next().is_none())?;
    let by = by * j.me.ability().stage_factor().signum();
    (by > 0).then_some((stat, by))
}
