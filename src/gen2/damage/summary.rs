//! Both sides' attacks, as they are shown.

use super::Hit;
use super::knockout::{chances, hits_of, powers_of};
use crate::gen2::battle::{Battle, Conditions, Who};
use crate::gen2::data::{Effect, Tables};
use crate::prediction::{Attack, Damage, Faster, Words};

/// The least and the most, and then the same on a critical hit.
type Ranges = [[u16; 2]; 2];

/// What each attack of each side would do now.
pub fn summarise(tables: &Tables, battle: &Battle) -> Damage {
    let faster = match battle.player.stats.speed.cmp(&battle.enemy.stats.speed) {
        std::cmp::Ordering::Greater => Faster::Player,
        std::cmp::Ordering::Less => Faster::Enemy,
        std::cmp::Ordering::Equal => Faster::Tie,
    };
    let [player, enemy] = Who::BOTH.map(|who| {
        (battle.side(who).moves.slots())
            .filter_map(|(slot, id)| attack(slot.number(), Hit::new(tables, battle, who, id)))
            .collect()
    });
    Damage { enemy, player, faster }
}

fn attack(slot: u8, hit: Hit) -> Option<Attack> {
    // What it has stored is not among what is read, so any figure would be too low.
    if hit.effect == Effect::Bide && hit.attacker().is(Conditions::BIDING) {
        return None;
    }
    let [[min, max], [crit_min, crit_max]] =
        if hit.is_retort() { hit.given_back().unwrap_or_default() } else { ranges(hit)? };
    // How much a Substitute can take is not among what is read, and Future Sight can't be repeated.
    let is_direct = !hit.is_retort()
        && hit.effect != Effect::FutureSight
        && !hit.target().is(Conditions::SUBSTITUTE);
    Some(Attack {
        slot,
        name: hit.tables.move_data(hit.id).name.clone(),
        place: None,
        min,
        max,
        crit_min,
        crit_max,
        ko: (is_direct && !hit.target().hp.is_zero()).then(|| chances(hit)),
        note: note(hit),
    })
}

/// Over every hit and power that one use can have. `None` if it is no attack.
fn ranges(hit: Hit) -> Option<Ranges> {
    if !hit.is_attack() {
        return None;
    }
    let variants = hits_of(hit).into_iter().flat_map(|(hit, _)| powers_of(hit));
    Some(widest(variants.map(|(hit, _)| [hit, hit.at_its_worst()].map(|hit| hit.rolls().range()))))
}

fn widest(all: impl Iterator<Item = Ranges>) -> Ranges {
    let span = |[low, high]: [u16; 2], [min, max]: [u16; 2]| [low.min(min), high.max(max)];
    all.reduce(|one, other| [0, 1].map(|index| span(one[index], other[index]))).unwrap_or_default()
}

fn note(hit: Hit) -> Option<Words> {
    Some(match hit.effect {
        _ if hit.has_no_effect() => "no effect".into(),
        Effect::Ohko if hit.attacker().level < hit.target().level => {
            "fails on a higher level".into()
        }
        Effect::MultiHit => "2-5 hits".into(),
        Effect::DoubleHit | Effect::PoisonMultiHit => "2 hits".into(),
        Effect::TripleKick => "1-3 hits, rising".into(),
        Effect::BeatUp => "a hit for each well member".into(),
        Effect::Rollout | Effect::FuryCutter => {
            format!("hit {}, doubling", hit.nth.min(4) + 1).into()
        }
        Effect::Rage => format!("×{}", u16::from(hit.attacker().counts.rage) + 1).into(),
        Effect::Magnitude => "Magnitude 4-10".into(),
        Effect::Present => "or heals".into(),
        Effect::HiddenPower => format!("{:?} {}", hit.kind, hit.power).into(),
        Effect::Return | Effect::Frustration | Effect::Reversal => {
            format!("power {}", hit.power).into()
        }
        Effect::FalseSwipe => "leaves 1 HP".into(),
        Effect::FutureSight => "two turns later".into(),
        Effect::Pursuit => "doubled on a switch".into(),
        Effect::DreamEater => "if the target sleeps".into(),
        Effect::Snore => "if the user sleeps".into(),
        _ if hit.is_retort() => retort_note(hit),
        _ => return None,
    })
}

fn retort_note(hit: Hit) -> Words {
    let usual = match hit.given_back() {
        None => "no hit to give back",
        Some(_) if hit.effect == Effect::Bide => "twice each hit taken",
        Some(_) => "twice the hit taken",
    };
    match hit.fatal_miss() {
        Some(id) => format!("{usual}; a KO if {} misses", hit.tables.move_data(id).name).into(),
        None => usual.into(),
    }
}
