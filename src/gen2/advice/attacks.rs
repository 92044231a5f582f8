//! A runner's rules of thumb about attacks. They only pick moves: no figure rests on them.

use crate::gen2::battle::{Battle, Conditions, Weather, Who};
use crate::gen2::damage::Hit;
use crate::gen2::data::{Effect, Move, Tables};
use crate::gen2::fight::{Choice, Fight};
use crate::slots::MoveSlot;

/// The usable move that gets the most done in a turn.
pub fn strongest(tables: &Tables, fight: &Fight) -> Option<MoveSlot> {
    let battle = &fight.battle;
    (battle.player.moves.slots())
        .filter(|&(slot, _)| fight.allows(tables, Choice::Move(slot)))
        .map(|(slot, id)| (slot, worth(tables, battle, id)))
        .reduce(|best, other| if other.1 > best.1 { other } else { best })
        .map(|(slot, _)| slot)
}

/// Whether `victim` could faint to one attack, and has no sure KO to land before that.
pub fn is_in_range(tables: &Tables, battle: &Battle, victim: Who, critical: bool) -> bool {
    let blows = |who: Who, critical| {
        let side = battle.side(who);
        let usable = side.moves.slots().filter(|&(slot, _)| side.pp_left(slot) > 0);
        usable.map(move |(_, id)| (id, damage(tables, battle, who, id, critical)))
    };
    let (own, foe) = (battle.side(victim), battle.side(victim.other()));
    let strikes_first = || {
        own.stats.speed > foe.stats.speed
            && !own.status.is_helpless()
            && blows(victim, false)
                .any(|(id, [least, _])| least >= foe.hp.current && delay(tables, battle, id) == 0)
    };
    blows(victim.other(), critical).any(|(_, [_, most])| most >= own.hp.current) && !strikes_first()
}

/// The share of the enemy's HP that a move takes each turn, and as much again for a KO.
fn worth(tables: &Tables, battle: &Battle, id: Move) -> f32 {
    let (data, hp) = (tables.move_data(id), f32::from(battle.enemy.hp.current.max(1)));
    let [least, most] = damage(tables, battle, Who::Player, id, false).map(f32::from);
    let knockout = ((most + 1.0 - hp) / (most + 1.0 - least)).clamp(0.0, 1.0);
    let is_sure = data.effect == Effect::AlwaysHit || battle.player.is(Conditions::X_ACCURACY);
    let accuracy = if is_sure { 1.0 } else { f32::from(data.accuracy) / 255.0 };
    let appeal = match data.effect {
        Effect::Selfdestruct => 0.01,
        Effect::HyperBeam => 0.49 + knockout / 2.0,
        Effect::RecoilHit | Effect::JumpKick | Effect::Rampage | Effect::Rollout => 0.9,
        Effect::PriorityHit => 1.01,
        _ => 1.0,
    };
    let turns = 1.0 + f32::from(delay(tables, battle, id));
    accuracy * appeal * (knockout + (least.midpoint(most) / hp).min(1.0)) / turns
}

/// The least and the most that a typical use does.
fn damage(tables: &Tables, battle: &Battle, who: Who, id: Move, critical: bool) -> [u16; 2] {
    let (data, hit) = (tables.move_data(id), Hit::new(tables, battle, who, id));
    let hits = match data.effect {
        _ if !hit.is_attack() => return [0; 2],
        Effect::Counter | Effect::MirrorCoat => return [0; 2],
        Effect::DreamEater if !battle.side(who.other()).status.is_asleep() => return [0; 2],
        Effect::Snore if !battle.side(who).status.is_asleep() => return [0; 2],
        Effect::MultiHit => 3,
        Effect::DoubleHit | Effect::PoisonMultiHit | Effect::TripleKick => 2,
        _ => 1,
    };
    let mut hit = if critical { hit.at_its_worst() } else { hit };
    let powers = hit.drawn_powers();
    hit.power = powers.get(powers.len() / 2).map_or(hit.power, |&(power, _)| power);
    let spared = battle.side(who.other()).hp.current.saturating_sub(1);
    let cap = if data.effect == Effect::FalseSwipe { spared } else { u16::MAX };
    hit.rolls().range().map(|damage| damage.saturating_mul(hits).min(cap))
}

/// Turns between picking a move and its blow.
fn delay(tables: &Tables, battle: &Battle, id: Move) -> u8 {
    match tables.move_data(id).effect {
        Effect::Solarbeam => (battle.weather != Some(Weather::Sun)).into(),
        Effect::Fly | Effect::RazorWind | Effect::SkullBash | Effect::SkyAttack => 1,
        Effect::FutureSight => 2,
        _ => 0,
    }
}
