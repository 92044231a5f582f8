//! The sum of many ends of a fight, each with its weight: its odds, or 1 for a playout.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::gen2::advice::Place;
use crate::gen2::advice::playout::Verdict;
use crate::gen2::data::Item;
use crate::gen2::fight::{Fight, Pack};
use crate::odds::interval;
use crate::slots::PartySlot;

#[derive(Default)]
pub struct Tally {
    /// 0 if the weights are exact odds.
    pub playouts: u64,
    /// The odds of the lines that were too long or unlikely to follow.
    pub unsettled: f64,
    pub won: f64,
    /// Of the wins.
    pub turns: Weights<u16>,
    /// Of the wins, for the Pokémon that ends on the field.
    pub hp: Weights<u16>,
    /// With who was on the enemy's side.
    pub losses: Weights<(Verdict, PartySlot)>,
    /// Each weight is times the number used.
    pub items: Weights<Item>,
    pub improvised: f64,
    pub turns_played: u64,
}

pub type Weights<T> = FxHashMap<T, f64>;

fn add<T: Eq + Hash>(weights: &mut Weights<T>, value: T, weight: f64) {
    *weights.entry(value).or_default() += weight;
}

impl Tally {
    /// Adds a fight that began with this `pack`.
    pub fn add(
        &mut self,
        pack: &Pack,
        (end, place, verdict): (&Fight, &Place, Verdict),
        turns: u16,
        weight: f64,
    ) {
        if verdict == Verdict::Won {
            self.won += weight;
            add(&mut self.turns, turns, weight);
            add(&mut self.hp, end.battle.player.hp.current, weight);
        } else {
            add(&mut self.losses, (verdict, end.battle.enemy.party.active), weight);
        }
        for (item, count) in pack.iter().filter(|_| *pack != end.pack) {
            add(&mut self.items, item, weight * f64::from(count - end.pack.count(item)));
        }
        self.improvised += if place.improvised { weight } else { 0.0 };
    }

    /// Joins two sets of playouts. The weights are whole numbers, so the order makes no difference.
    pub fn merge(&mut self, other: Self) {
        fn join<T: Eq + Hash>(own: &mut Weights<T>, other: Weights<T>) {
            other.into_iter().for_each(|(value, weight)| add(own, value, weight));
        }
        self.playouts += other.playouts;
        self.turns_played += other.turns_played;
        self.won += other.won;
        self.improvised += other.improvised;
        join(&mut self.turns, other.turns);
        join(&mut self.hp, other.hp);
        join(&mut self.losses, other.losses);
        join(&mut self.items, other.items);
    }

    /// A weight as a share of the whole.
    pub fn share(&self, weight: f64) -> f64 {
        if self.playouts > 0 {
            return weight / self.playouts as f64;
        }
        // Dividing by the sum makes what is certain exactly 1.
        weight / (self.won + self.losses.values().sum::<f64>() + self.unsettled)
    }

    /// Where the chance to win lies: for certain, or else with 95% confidence. A fight whose end is
    /// not known may have been won.
    pub fn interval(&self) -> [f64; 2] {
        match self.playouts {
            0 => [self.won, self.won + self.unsettled].map(|weight| self.share(weight)),
            playouts => {
                let [least, most] =
                    [self.won, self.won + self.unknown()].map(|won| interval(won as u64, playouts));
                [least[0], most[1]]
            }
        }
    }

    fn unknown(&self) -> f64 {
        let unknown = self.losses.iter().filter(|((verdict, _), _)| *verdict == Verdict::Unknown);
        unknown.map(|(_, weight)| weight).sum()
    }
}
