//! Lucid's AI, after its published source, whose routines are named beside their rules.
//!
//! `estimate` and `sight` are what it sees. `scoring` takes each move through `failure`, `attacks`,
//! `set_up` and `effects`, which share `ailments` and `drops`, and `choice` draws among the best.
//! `teamwork` is for doubles, and `switching` weighs the bench.

mod ailments;
mod attacks;
mod choice;
mod drops;
mod effects;
mod estimate;
mod failure;
mod judge;
mod ledger;
mod moves;
mod scoring;
mod set_up;
mod sight;
mod switching;
mod teamwork;

pub use self::choice::pick;
pub use self::estimate::{NEVER, Seen};
use self::judge::Scene;
pub use self::ledger::{Cause, Ledger};
pub use self::moves::{COUNTERS, UNMODELLED, lays_a_hazard};
use self::sight::Sight;
pub use self::switching::{Matchup, best};
use super::memory::Memory;
use crate::dice::every_outcome;
use crate::gen9::battle::{Battle, Fighter, Team};
use crate::gen9::naming::Deed;
use crate::gen9::readings::Readings;
use crate::odds::Odds;
use crate::prediction::Target;

/// The AI at the start of a turn, with all that needs no roll worked out.
pub struct Mind<'a> {
    pub battle: &'a Battle,
    pub memory: &'a Memory,
    imagined: Battle,
    sight: Sight,
}

impl<'a> Mind<'a> {
    pub fn new(battle: &'a Battle, memory: &'a Memory) -> Self {
        let imagined = estimate::imagined(battle);
        Self { battle, memory, sight: Sight::new(&imagined), imagined }
    }

    /// What it sees in a move, before any roll.
    pub fn sees(&self, me: Fighter, slot: usize, target: Fighter) -> Seen {
        self.sight.of(me, target)[slot]
    }

    /// The odds of what each position does, on one reading.
    pub fn turn(&self, readings: &mut Readings, ledger: &mut Ledger) -> [Odds<Deed>; 2] {
        let mut turn = [Odds::new(), Odds::new()];
        every_outcome(|dice| {
            let sight = &self.sight.settled(self.battle, dice, readings);
            // What the Pokémon before this one chose. The first has none before it.
            let mut earlier = Odds::certain(None);
            for me in self.battle.fighters(Team::Enemy) {
                let mut picks = Odds::new();
                if let Some((pick, why)) = self.retreat(me, sight, dice, readings) {
                    picks.add(pick, 1.0);
                    if readings.is_likeliest() {
                        ledger.entry((me.position(), pick)).record((0, why), None, dice.odds());
                    }
                } else {
                    for (partners_choice, odds) in earlier.iter() {
                        let scene = Scene { me, sight, memory: self.memory, partners_choice };
                        let given = choice::choose(scene, dice.odds() * odds, readings, ledger);
                        given.iter().for_each(|(pick, own)| picks.add(pick, odds * own));
                    }
                }
                picks
                    .iter()
                    .for_each(|(pick, odds)| turn[me.position()].add(pick, odds * dice.odds()));
                earlier =
                    picks.iter().map(|(pick, odds)| (as_partner_sees(me, pick), odds)).collect();
            }
        });
        turn
    }
}

/// No rule asks about an ordinary attack, so those are all one to the partner.
fn as_partner_sees(me: Fighter, pick: Deed) -> judge::PartnersChoice {
    let Deed::Move { slot, target } = pick else { return None };
    let foe = if let Some(Target::Player(number)) = target {
        Some(usize::from(number) - 1)
    } else {
        None
    };
    (!me.moves[slot].is_attack() || teamwork::is_joint(me.moves[slot].id)).then_some((slot, foe))
}
