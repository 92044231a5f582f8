//! The chance that one attack, used again and again, has knocked its target out.

use super::{Hit, Rolls, beat_up_team};
use crate::gen2::battle::Hp;
use crate::gen2::data::{Effect, Held};

const USES: usize = 4;

/// The chance of a KO by each of four uses that all hit, counting critical hits and what the
/// target holds. Nothing else happens between them.
pub fn chances(first: Hit) -> [f64; USES] {
    let mut target = Target::new(&first);
    let (mut hit, mut fainted) = (first, 0.0);
    std::array::from_fn(|used| {
        let is_spent = used > 0 && first.effect == Effect::Selfdestruct;
        if !is_spent && !target.states.is_empty() {
            fainted += target.take_use(hit);
            target.end_turn();
        }
        hit.nth = match first.effect {
            Effect::FuryCutter => hit.nth.saturating_add(1),
            Effect::Rollout if hit.nth < 4 => hit.nth + 1,
            _ => 0,
        };
        if target.states.is_empty() { 1.0 } else { fainted }
    })
}

/// Each hit of one use, with the odds that the use goes on to it from the hit before.
/// pokecrystal `BattleCommand_EndLoop`.
pub fn hits_of(hit: Hit) -> Vec<(Hit, f64)> {
    match hit.effect {
        Effect::DoubleHit | Effect::PoisonMultiHit => vec![(hit, 1.0); 2],
        // Two, three, four or five hits, on 3, 3, 1 and 1 of 8.
        Effect::MultiHit => [1.0, 1.0, 5.0 / 8.0, 2.0 / 5.0, 0.5].map(|odds| (hit, odds)).into(),
        Effect::TripleKick => {
            (0..).zip([1.0, 2.0 / 3.0, 0.5]).map(|(nth, odds)| (Hit { nth, ..hit }, odds)).collect()
        }
        Effect::BeatUp => {
            // The order has no bearing on the total. With the user first, nor has its place.
            let mut team: Vec<_> = beat_up_team(hit.battle, hit.who).collect();
            team.sort_by_key(|&slot| slot != hit.attacker().party.active);
            team.into_iter().map(|slot| (Hit { nth: slot.number() - 1, ..hit }, 1.0)).collect()
        }
        _ => vec![(hit, 1.0)],
    }
}

/// A hit with each power that it may draw, and the odds of that.
pub fn powers_of(hit: Hit) -> impl Iterator<Item = (Hit, f64)> {
    let drawn = hit.drawn_powers();
    (drawn.iter().map(move |&(power, ways)| (Hit { power, ..hit }, f64::from(ways) / 256.0)))
        .chain(drawn.is_empty().then_some((hit, 1.0)))
}

/// Each amount that a hit can do, with its odds.
fn amounts(hit: Hit) -> Vec<(u16, f64)> {
    let critical_odds = f64::from(hit.critical_odds()) / 256.0;
    let mut amounts = Vec::new();
    let mut add = |rolls: Rolls, odds: f64| {
        let each = odds / f64::from(rolls.count());
        let possible = rolls.distinct().filter(|_| odds > 0.0);
        amounts.extend(possible.map(|(damage, ways)| (damage, each * f64::from(ways))));
    };
    for (hit, odds) in powers_of(hit) {
        add(hit.rolls(), odds * (1.0 - critical_odds));
        add(Hit { critical: true, ..hit }.rolls(), odds * critical_odds);
    }
    amounts
}

/// How the target may stand.
#[derive(Clone, Copy)]
struct State {
    hp: u16,
    has_item: bool,
}

struct Target {
    max_hp: u16,
    held: Option<(Held, u8)>,
    /// Those in which it is still up, with their odds.
    states: Vec<(State, f64)>,
    /// Where the next states are summed, by HP and then by whether it has its item.
    sums: Vec<[f64; 2]>,
}

impl Target {
    fn new(hit: &Hit) -> Self {
        let Hp { current, max } = hit.target().hp;
        Self {
            max_hp: max,
            held: hit.tables.held(hit.target().item),
            states: vec![(State { hp: current, has_item: true }, 1.0)],
            sums: vec![[0.0; 2]; usize::from(current.max(max)) + 1],
        }
    }

    /// The odds that this use is the one to make it faint.
    fn take_use(&mut self, hit: Hit) -> f64 {
        let (mut spared, mut fainted) = (Vec::new(), 0.0);
        for (hit, goes_on) in hits_of(hit) {
            if goes_on < 1.0 {
                spared.extend(
                    self.states.iter().map(|&(state, odds)| (state, odds * (1.0 - goes_on))),
                );
                self.states.iter_mut().for_each(|(_, odds)| *odds *= goes_on);
            }
            fainted += self.take_hit(hit);
        }
        self.states.append(&mut spared);
        fainted
    }

    fn take_hit(&mut self, hit: Hit) -> f64 {
        let hangs_on = match self.held {
            _ if hit.effect == Effect::FalseSwipe => 1.0,
            Some((Held::FocusBand, ways)) => f64::from(ways) / 256.0,
            _ => 0.0,
        };
        let heals = 1.0 - powers_of(hit).map(|(_, odds)| odds).sum::<f64>();
        let (mut amounts, mut fainted) = (amounts(hit), 0.0);
        for &(State { hp, has_item }, odds) in &self.states {
            if hit.effect == Effect::SuperFang && !hit.has_no_effect() {
                amounts = vec![((hp / 2).max(1), 1.0)];
            }
            let mut add = |hp: u16, odds| self.sums[usize::from(hp)][usize::from(has_item)] += odds;
            let mut lethal = 0.0;
            for &(damage, share) in &amounts {
                if damage < hp { add(hp - damage, odds * share) } else { lethal += odds * share }
            }
            add(hp.min(1), lethal * hangs_on);
            fainted += lethal * (1.0 - hangs_on);
            let gift = if hit.has_no_effect() { 0 } else { (self.max_hp / 4).max(1) };
            add((hp + gift).min(self.max_hp), odds * heals);
        }
        self.states.clear();
        for (hp, sums) in (0..).zip(&mut self.sums) {
            let states = [false, true].map(|has_item| State { hp, has_item });
            self.states.extend(
                states.into_iter().zip(std::mem::take(sums)).filter(|&(_, odds)| odds > 0.0),
            );
        }
        fainted
    }

    /// pokecrystal `HandleLeftovers` and `HandleHPHealingItem`.
    fn end_turn(&mut self) {
        for (state, _) in &mut self.states {
            let gain = match self.held {
                Some((Held::Leftovers, _)) => (self.max_hp / 16).max(1),
                Some((Held::Berry, gain)) if state.has_item && 2 * state.hp < self.max_hp => {
                    state.has_item = false;
                    gain.into()
                }
                _ => continue,
            };
            state.hp = (state.hp + gain).min(self.max_hp);
        }
    }
}
